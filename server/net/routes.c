#include "net/routes.h"

#include <string.h>

#include "base/json.h"
#include "base/limits.h"
#include "base/memory.h"
#include "base/text.h"
#include "net/api.h"
#include "net/invite.h"
#include "net/metrics.h"
#include "net/pages.h"

static void serve_page(Exchange *exchange) {
    pages_serve_app(exchange, ACCEPTED);
}

static void serve_health(Exchange *exchange) {
    response_set(&exchange->response, 200, "text/plain");
    buffer_append_text(&exchange->response.body, "ok\n");
}

static void serve_readiness(Exchange *exchange) {
    const NetSetup *setup = &exchange->request.net->setup;
    if (hub_is_winding_down(setup->hub) || store_stats(setup->store).is_failing) {
        response_refuse(&exchange->response, REFUSED_STORAGE);
        return;
    }
    // The proxy is about to send rooms here, if it doesn't yet.
    if (exchange->request.is_from_proxy) {
        store_announce_if_new(setup->store);
    }
    serve_health(exchange);
}

static void serve_metrics(Exchange *exchange) {
    response_set(&exchange->response, 200, "text/plain; version=0.0.4");
    metrics_write(exchange->request.net, &exchange->response.body);
}

static void answer_about_room(Exchange *exchange, RoomCode code, Refusal refusal) {
    const char *tail = exchange->rest + strcspn(exchange->rest, "/");
    bool as_qr = text_equal(tail, "/qr.svg");
    if (!*tail || text_equal(tail, "/tv")) {
        pages_serve_app(exchange, refusal);
    } else if (refusal) {
        response_refuse(&exchange->response, refusal);
    } else if (as_qr || text_equal(tail, "/invite")) {
        serve_invite(exchange, code, as_qr);
    } else if (text_equal(tail, "/ws")) {
        response_refuse(&exchange->response, REFUSED_NO_UPGRADE);
    } else {
        pages_serve_app(exchange, REFUSED_NOT_FOUND);
    }
}

static void on_looked_up(Lookup *lookup) {
    Exchange *exchange = (Exchange *)lookup;
    client_settle_code(exchange->request.client, lookup->code, exchange->code_try, lookup->refusal,
                       net_now_ms());
    answer_about_room(exchange, lookup->code, lookup->refusal);
    exchange_resume(exchange);
}

static void serve_room(Exchange *exchange) {
    Client *client = exchange->request.client;
    RoomCode code;
    if (!code_parse(exchange->rest, strcspn(exchange->rest, "/"), &code)) {
        answer_about_room(exchange, code, REFUSED_NO_SUCH_ROOM);
        return;
    }
    exchange->code_try = client_try_code(client, code, net_now_ms());
    if (exchange->code_try == CODE_BARRED) {
        answer_about_room(exchange, code, REFUSED_TOO_MANY_CODES);
        return;
    }
    exchange->awaits_hub = true;
    exchange->lookup = (Lookup){.code = code, .account = &client->account, .done = on_looked_up};
    hub_look_up(exchange->request.net->setup.hub, &exchange->lookup, net_now_ms());
}

static void redirect_to_room(Exchange *exchange, const char *text, const char *tail) {
    RoomCode code;
    if (!code_parse(text, strlen(text), &code)) {
        pages_serve_app(exchange, REFUSED_NOT_FOUND);
        return;
    }
    response_set(&exchange->response, 302, "text/plain");
    buffer_format(&exchange->response.headers, "Location: %sr/%s%s\r\n",
                  exchange->request.net->setup.options.public_url.path, code.text, tail);
}

static void serve_short_tv(Exchange *exchange) {
    redirect_to_room(exchange, exchange->rest, "/tv");
}

typedef struct {
    // One that ends in a slash matches all below it.
    const char *path;
    Method method;
    void (*serve)(Exchange *exchange);
} Route;

static const Route ROUTES[] = {
    {"", METHOD_GET, serve_page},
    {"tv", METHOD_GET, serve_page},
    {"print", METHOD_GET, serve_page},
    {"timer", METHOD_GET, serve_page},
    {"r/", METHOD_GET, serve_room},
    {"tv/", METHOD_GET, serve_short_tv},
    {"healthz", METHOD_GET, serve_health},
    {"readyz", METHOD_GET, serve_readiness},
    {"metrics", METHOD_GET, serve_metrics},
    {"api/rooms", METHOD_POST, serve_new_room},
    {"api/terms", METHOD_POST, serve_list},
    {"api/deck/", METHOD_GET, serve_deck},
    {"api/practice", METHOD_POST, serve_practice},
};

static const Route *find_route(const char *path) {
    for (size_t i = 0; i < COUNT_OF(ROUTES); i++) {
        size_t size = strlen(ROUTES[i].path);
        bool is_folder = size > 0 && ROUTES[i].path[size - 1] == '/';
        if (strncmp(path, ROUTES[i].path, size) == 0 && (is_folder || !path[size])) {
            return &ROUTES[i];
        }
    }
    return NULL;
}

int64_t routes_body_limit(const Request *request) {
    const Route *route = find_route(request->path);
    return route && route->serve == serve_list ? MAX_TERM_LIST_BYTES : MAX_MESSAGE_BYTES;
}

void routes_answer(Exchange *exchange) {
    const Request *request = &exchange->request;
    const Route *route = find_route(request->path);
    Method wanted = route ? route->method : METHOD_GET;
    if ((request->method == METHOD_POST) != (wanted == METHOD_POST)) {
        response_refuse(&exchange->response, route ? REFUSED_WRONG_METHOD : REFUSED_NOT_FOUND);
    } else if (route) {
        exchange->rest = request->path + strlen(route->path);
        route->serve(exchange);
    } else if (!pages_serve_file(exchange)) {
        redirect_to_room(exchange, request->path, "");
    }
}
