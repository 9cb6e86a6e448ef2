#include "net/net.h"

#include <stdlib.h>

#include "base/limits.h"
#include "base/memory.h"
#include "net/heap.h"
#include "net/http.h"
#include "net/listener.h"
#include "net/pulse.h"
#include "net/socket.h"
#include "net/turns.h"
#include "net/work_clock.h"

enum {
    // For the database, the loop, and accepting a connection to turn it away.
    SPARE_FILES = 64,
    SWEEP_EVERY_MS = 60000,
    SEND_PACKET_BYTES = 64 * 1024,
};

static bool on_writable(Connection *connection) {
    if (!connection->has_output) {
        return true;
    }
    connection->has_output = false;
    connection->was_writable = true;
    return (connection->stage == STAGE_SOCKET ? socket_on_writable : http_on_writable)(connection);
}

// Returns false to have the connection closed.
static bool dispatch(Connection *connection, enum lws_callback_reasons reason, void *data,
                     size_t size) {
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        http_on_request(connection);
        return true;
    case LWS_CALLBACK_HTTP_BODY:
        connection->bytes_read += size;
        http_on_body(connection, data, size);
        return true;
    case LWS_CALLBACK_HTTP_BODY_COMPLETION:
        http_on_body_end(connection);
        return true;
    case LWS_CALLBACK_HTTP_WRITEABLE:
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return on_writable(connection);
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return socket_on_upgrade(connection, data);
    case LWS_CALLBACK_ESTABLISHED:
        socket_on_open(connection);
        return true;
    case LWS_CALLBACK_RECEIVE_PONG:
        socket_on_sign_of_life(connection);
        return true;
    case LWS_CALLBACK_RECEIVE:
        connection->bytes_read += size;
        socket_on_fragment(connection, data, size);
        return true;
    // After CONNECT, the library would hold the connection open for good.
    case LWS_CALLBACK_RAW_ADOPT:
        return false;
    case LWS_CALLBACK_CLOSED:
    case LWS_CALLBACK_CLOSED_HTTP:
    case LWS_CALLBACK_WSI_DESTROY:
        http_on_close(connection);
        socket_on_close(connection);
        if (reason == LWS_CALLBACK_WSI_DESTROY) {
            lws_set_opaque_user_data(connection->wsi, NULL);
            connection_release(connection);
        }
        return true;
    default:
        return true;
    }
}

static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *data,
                    size_t size) {
    (void)user;
    Connection *connection = wsi ? lws_get_opaque_user_data(wsi) : NULL;
    return !connection || dispatch(connection, reason, data, size) ? 0 : -1;
}

static const struct lws_protocols PROTOCOLS[] = {
    {
        .name = "sandglass",
        .callback = on_event,
        .rx_buffer_size = RECEIVE_BUFFER_BYTES,
        .tx_packet_size = SEND_PACKET_BYTES,
    },
    {0},
};

// Switches the library's pings off. See pulse.h.
static const lws_retry_bo_t IDLE_POLICY = {0};

static struct lws_context_creation_info library_settings(void) {
    return (struct lws_context_creation_info){
        .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS | LWS_SERVER_OPTION_VALIDATE_UTF8,
        // A request moves to the first vhost with its own vhost's port. With the plainer
        // CONTEXT_PORT_NO_LISTEN, that is one of the library's own from version 4.5 on.
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = PROTOCOLS,
        .retry_and_idle_policy = &IDLE_POLICY,
        .max_http_header_data = MAX_HEADER_BYTES,
        .timeout_secs = REQUEST_TIMEOUT_S,
        .timeout_secs_ah_idle = REQUEST_TIMEOUT_S,
        // Over HTTP/2, a socket's request arrives without its path.
        .alpn = "http/1.1",
        .gid = -1,
        .uid = -1,
    };
}

static void on_sweep(uv_timer_t *timer) {
    clients_sweep(&((Net *)timer->data)->clients, net_now_ms());
    heap_give_back();
    // Nobody pays for this.
    work_clock_lap_us();
}

static bool make_https_vhost(Net *net, Buffer *error) {
    const TlsFiles *tls = &net->setup.options.tls;
    struct lws_context_creation_info settings = library_settings();
    settings.vhost_name = "https";
    settings.options |= LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT;
    settings.ssl_cert_filepath = tls->certificate;
    settings.ssl_private_key_filepath = tls->key;
    net->https = (Listener){.net = net, .vhost = lws_create_vhost(net->context, &settings)};
    if (!net->https.vhost) {
        buffer_format(error, "can't serve HTTPS with %s", tls->certificate);
    }
    return net->https.vhost != NULL;
}

static bool start_serving(Net *net, Buffer *error) {
    const NetOptions *options = &net->setup.options;
    bool has_https = options->https_port != NONE;
    lws_set_log_level(0, NULL);
    struct lws_context_creation_info settings = library_settings();
    net->context = lws_create_context(&settings);
    // It comes first, since a TLS handshake moves to the first vhost too.
    if (net->context && has_https && !make_https_vhost(net, error)) {
        return false;
    }
    net->http.net = net;
    net->http.vhost = net->context ? lws_create_vhost(net->context, &settings) : NULL;
    if (!net->http.vhost) {
        buffer_append_text(error, "can't start libwebsockets");
        return false;
    }
    return listener_start(&net->http, options->port, options->may_take_other_port, error) &&
           (!has_https || listener_start(&net->https, options->https_port, false, error));
}

bool net_start(const NetSetup *setup, Net **started, Buffer *error) {
    Net *net = allocate(1, sizeof *net);
    *started = net;
    net->setup = *setup;
    heap_keep_spare();
    // Connections stay below the file limit, at which the loop would spin on those it can't accept.
    net->max_connections = tcp_raise_limit(MAX_CONNECTIONS + SPARE_FILES) - SPARE_FILES;
    net->decks = json_object();
    uv_timer_init(setup->loop, &net->sweep);
    net->sweep.data = net;
    uv_timer_start(&net->sweep, on_sweep, SWEEP_EVERY_MS, SWEEP_EVERY_MS);
    pulse_start(net);
    turns_start(&net->turns, setup->loop);
    return start_serving(net, error);
}

void net_stop(Net *net) {
    listener_stop(&net->http);
    listener_stop(&net->https);
    while (net->connections.head) {
        Connection *connection = lws_container_of(net->connections.head, Connection, in_net);
        // The answers to what has just been stored.
        connection_flush(connection);
        connection_hang_up(connection);
    }
    turns_stop(&net->turns);
    uv_close((uv_handle_t *)&net->pulse, NULL);
    uv_close((uv_handle_t *)&net->sweep, NULL);
}

void net_free(Net *net) {
    if (net->context) {
        lws_context_destroy(net->context);
    }
    clients_free(&net->clients);
    json_decref(net->decks);
    buffer_free(&net->scratch);
    free(net);
}
