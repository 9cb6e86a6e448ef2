#include "net/request.h"

#include <stdlib.h>
#include <string.h>

#include "base/json.h"
#include "base/limits.h"
#include "base/text.h"
#include "net/own_urls.h"

// A header that is too long reads as empty.
static void copy_header(struct lws *wsi, enum lws_token_indexes name, char *out, size_t capacity) {
    if (lws_hdr_copy(wsi, out, (int)capacity, name) <= 0) {
        out[0] = '\0';
    }
}

static Method method_of(int lws_method) {
    switch (lws_method) {
    case LWSHUMETH_GET:
        return METHOD_GET;
    case LWSHUMETH_HEAD:
        return METHOD_HEAD;
    case LWSHUMETH_POST:
        return METHOD_POST;
    default:
        return METHOD_OTHER;
    }
}

// A proxy may pass the public path on, or strip it.
static void read_target(struct lws *wsi, Request *request) {
    char *target = NULL;
    int size = 0;
    request->method = method_of(lws_http_get_uri_and_method(wsi, &target, &size));
    const char *path = target ? target : "";
    const char *base = request->net->setup.options.public_url.path;
    size_t base_size = strlen(base) - 1;
    if (strncmp(path, base, base_size) == 0 && strchr("/", path[base_size])) {
        path += base_size;
    }
    text_copy(request->path, sizeof request->path, path + (path[0] == '/'));
    size_t end = strlen(request->path);
    if (end > 0 && request->path[end - 1] == '/') {
        request->path[end - 1] = '\0';
    }
}

static bool origin_is_ours(struct lws *wsi, const Request *request) {
    char origin[300];
    copy_header(wsi, WSI_TOKEN_ORIGIN, origin, sizeof origin);
    return lws_hdr_total_length(wsi, WSI_TOKEN_ORIGIN) == 0 ||
           origin_has_host(origin, request->host) ||
           origins_equal(origin, request->net->setup.options.public_url.origin);
}

// The proxy adds the last address. Any before it are the client's own word.
static Address client_of(const Connection *connection) {
    const NetOptions *options = &connection->net->setup.options;
    if (!address_equal(&connection->address, &options->proxy)) {
        return connection->address;
    }
    char list[MAX_HEADER_BYTES];
    copy_header(connection->wsi, WSI_TOKEN_X_FORWARDED_FOR, list, sizeof list);
    const char *last = strrchr(list, ',') ? strrchr(list, ',') + 1 : list;
    Address forwarded;
    return address_parse(last + strspn(last, " "), &forwarded) ? forwarded : connection->address;
}

Request request_read(const Connection *connection) {
    struct lws *wsi = connection->wsi;
    Request request = {.net = connection->net,
                       .client = clients_get(&connection->net->clients, client_of(connection))};
    read_target(wsi, &request);
    copy_header(wsi, WSI_TOKEN_HTTP_URI_ARGS, request.query, sizeof request.query);
    copy_header(wsi, WSI_TOKEN_HOST, request.host, sizeof request.host);
    if (!host_is_valid(request.host)) {
        request.host[0] = '\0';
    }
    request.is_secure = lws_is_ssl(wsi);
    request.is_from_proxy = address_equal(&connection->address, &request.net->setup.options.proxy);
    request.is_local = host_is_local(request.host) && address_is_loopback(&connection->address) &&
                       !request.is_from_proxy;
    request.origin_is_ours = origin_is_ours(wsi, &request);

    char text[128];
    copy_header(wsi, WSI_TOKEN_HTTP_ACCEPT_ENCODING, text, sizeof text);
    request.takes_gzip = strstr(text, "gzip") != NULL;
    request.takes_brotli = strstr(text, "br") != NULL;
    copy_header(wsi, WSI_TOKEN_HTTP_CONTENT_LENGTH, text, sizeof text);
    request.content_length = text[0] ? strtoll(text, NULL, 10) : NONE;
    return request;
}

void request_write_base_url(const Request *request, Buffer *out) {
    const Net *net = request->net;
    if (net->setup.options.public_url.origin[0] || !request->host[0] ||
        (host_is_local(request->host) && net_knows_phone_url(net))) {
        net_write_phone_url(net, out);
    } else {
        buffer_format(out, "%s://%s/", request->is_secure ? "https" : "http", request->host);
    }
}
