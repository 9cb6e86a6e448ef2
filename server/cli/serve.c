// Wires the store, the hub and the network to one event loop.
#include <signal.h>
#include <stdlib.h>

#include "base/memory.h"
#include "cli/announcement.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/running.h"
#include "cli/window.h"
#include "net/net.h"
#include "net/socket.h"
#include "net/work_clock.h"
#include "store/folder.h"

// The last is the closing of its window.
static const int STOP_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

enum {
    UNSET = -1
};

typedef struct {
    uv_loop_t loop;
    Store *store;
    Hub *hub;
    Net *net;
    uv_signal_t signals[COUNT_OF(STOP_SIGNALS)];
    uv_async_t store_results;
    uv_prepare_t before_waiting;
    uv_check_t after_waiting;
    int64_t woke_at_ms;
    uv_timer_t alarm;
    int64_t alarm_at_ms;
    LoopDelay delay;
    Window window;
} Server;

static void take_news(Hub *hub, const News *news) {
    for (size_t i = 0; i < news->notice_count; i++) {
        hub_hear_of_epoch(hub, news->notices[i].code, news->notices[i].epoch, net_now_ms());
    }
    if (news->has_gap && !hub_is_winding_down(hub)) {
        hub_check_rooms(hub, net_now_ms());
    }
    if (news->has_newcomer && !hub_is_winding_down(hub)) {
        hub_share_rooms(hub, net_now_ms());
    }
}

static void on_store_results(uv_async_t *async) {
    Server *server = async->loop->data;
    StoreResults results = store_take_results(server->store);
    while (results.commits) {
        Commit *commit = results.commits;
        results.commits = commit->next;
        hub_complete(server->hub, commit, net_now_ms());
    }
    take_news(server->hub, &results.news);
    free(results.news.notices);
    while (results.reads) {
        Read *read = results.reads;
        results.reads = read->next;
        hub_complete_read(server->hub, read, net_now_ms());
    }
}

static void notify_loop(void *async) {
    uv_async_send(async);
}

static void note_worst_delay(Server *server, int64_t delay_ms) {
    server->delay.worst_ms = delay_ms > server->delay.worst_ms ? delay_ms : server->delay.worst_ms;
}

static void on_alarm(uv_timer_t *timer) {
    Server *server = timer->loop->data;
    int64_t now_ms = net_now_ms();
    int64_t late_ms = now_ms > server->alarm_at_ms ? now_ms - server->alarm_at_ms : 0;
    server->delay.count++;
    server->delay.total_ms += late_ms;
    note_worst_delay(server, late_ms);
    server->alarm_at_ms = UNSET;
    hub_tick(server->hub, now_ms);
}

// Any event may have changed when the hub next has work.
static void set_alarm(Server *server) {
    int64_t at_ms = hub_next_wake(server->hub);
    if (at_ms == server->alarm_at_ms) {
        return;
    }
    server->alarm_at_ms = at_ms;
    if (at_ms == INT64_MAX) {
        uv_timer_stop(&server->alarm);
        return;
    }
    uv_update_time(&server->loop);
    int64_t wait_ms = at_ms - net_now_ms();
    uv_timer_start(&server->alarm, on_alarm, wait_ms > 0 ? (uint64_t)wait_ms : 0, 0);
}

// The loop's clock has stood still since it woke.
static void after_waiting(uv_check_t *check) {
    Server *server = check->loop->data;
    server->woke_at_ms = (int64_t)uv_now(check->loop);
}

// Whatever has come since the loop woke has had to wait until now.
static void before_waiting(uv_prepare_t *prepare) {
    Server *server = prepare->loop->data;
    note_worst_delay(server, net_now_ms() - server->woke_at_ms);
    set_alarm(server);
}

static void on_signal(uv_signal_t *handle, int number) {
    (void)number;
    uv_stop(handle->loop);
}

// A server without a window may have been started with nohup.
static void watch_signals(Server *server, bool has_window) {
    for (size_t i = 0; i < COUNT_OF(STOP_SIGNALS) - !has_window; i++) {
        uv_signal_init(&server->loop, &server->signals[i]);
        uv_signal_start(&server->signals[i], on_signal, STOP_SIGNALS[i]);
        uv_unref((uv_handle_t *)&server->signals[i]);
    }
}

static void start_loop(Server *server) {
    uv_loop_t *loop = &server->loop;
    uv_loop_init(loop);
    loop->data = server;
    uv_async_init(loop, &server->store_results, on_store_results);
    uv_unref((uv_handle_t *)&server->store_results);
    uv_timer_init(loop, &server->alarm);
    uv_prepare_init(loop, &server->before_waiting);
    uv_check_init(loop, &server->after_waiting);
    server->alarm_at_ms = UNSET;
}

static bool prepare_certificate(NetOptions *net, const char *folder, Buffer *error) {
    if (net->https_port == NONE) {
        return true;
    }
    if (net->tls.certificate[0]) {
        return certificate_check(&net->tls, error);
    }
    // With PostgreSQL, nothing else needs the folder.
    folder_make(folder);
    return certificate_keep(folder, &net->listen, &net->tls, error);
}

static bool start_parts(Server *server, const Options *options, Buffer *error) {
    uint8_t seed[RANDOM_SEED_BYTES];
    if (uv_random(NULL, NULL, seed, sizeof seed, 0, NULL) != 0) {
        buffer_append_text(error, "the system gives no random numbers");
        return false;
    }
    StoreSetup store = {options_backend(options), notify_loop, &server->store_results};
    server->store = store_open(&store, error);
    if (!server->store) {
        return false;
    }
    // Only now, so that a signal ends a long wait for a migration.
    watch_signals(server, options->opens_browser);
    if (options->opens_browser) {
        running_forget(options->data);
    }
    HubSetup hub = {store_storage(server->store),
                    random_from_seed(seed),
                    socket_wake,
                    {ice_describe_now, &options->ice},
                    (int64_t)time(NULL) * 1000 - net_now_ms(),
                    work_clock_lap_us};
    server->hub = hub_new(&hub);
    NetSetup net = {options->net, &server->loop, server->hub, server->store, &server->delay};
    return prepare_certificate(&net.options, options->data, error) &&
           net_start(&net, &server->net, error);
}

static void finish_with_store(Server *server) {
    uv_ref((uv_handle_t *)&server->store_results);
    while (store_is_busy(server->store)) {
        uv_run(&server->loop, UV_RUN_ONCE);
    }
    uv_unref((uv_handle_t *)&server->store_results);
}

// Every room is stored before its sockets close, since the devices' next server reads it at once.
static void stop_parts(Server *server) {
    uv_check_stop(&server->after_waiting);
    uv_prepare_stop(&server->before_waiting);
    uv_timer_stop(&server->alarm);
    window_stop(&server->window);
    hub_wind_down(server->hub, net_now_ms());
    finish_with_store(server);
    hub_begin_stopping(server->hub);
    if (server->net) {
        net_stop(server->net);
    }
    uv_run(&server->loop, UV_RUN_DEFAULT);
    finish_with_store(server);
    // Rooms point to the accounts in the net's clients.
    hub_free(server->hub);
    if (server->net) {
        net_free(server->net);
    }
    store_close(server->store);
}

static void close_handle(uv_handle_t *handle, void *unused) {
    (void)unused;
    if (!uv_is_closing(handle)) {
        uv_close(handle, NULL);
    }
}

static void run(Server *server, const Options *options) {
    if (options->opens_browser) {
        window_start(&server->window, &server->loop, server->net, options->data);
    } else {
        announce(server->net, options->always_shows_qr);
    }
    server->woke_at_ms = net_now_ms();
    uv_check_start(&server->after_waiting, after_waiting);
    uv_prepare_start(&server->before_waiting, before_waiting);
    uv_run(&server->loop, UV_RUN_DEFAULT);
}

static int serve(const Options *options, Buffer *error) {
    if (options->operand) {
        buffer_format(error, "unknown command %.*s; see --help",
                      options_printable_size(options->operand), options->operand);
        return EXIT_USAGE;
    }
    Server server = {0};
    start_loop(&server);
    bool started = start_parts(&server, options, error);
    if (started) {
        run(&server, options);
    }
    if (server.store) {
        stop_parts(&server);
    }
    uv_walk(&server.loop, close_handle, NULL);
    uv_run(&server.loop, UV_RUN_DEFAULT);
    uv_loop_close(&server.loop);
    if (!started && options->opens_browser) {
        return window_find_other_or_explain(options->data, error);
    }
    return started ? EXIT_SUCCESS : EXIT_FAILURE;
}

int cli_serve(int argc, char **argv) {
    return options_run(serve, argc, argv);
}
