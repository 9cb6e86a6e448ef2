#include "net/api.h"

#include "hub/api.h"
#include "net/password.h"

static void on_created(Creation *creation) {
    Exchange *exchange = (Exchange *)creation;
    if (creation->refusal) {
        response_refuse(&exchange->response, creation->refusal);
    } else {
        client_learn_code(exchange->request.client, creation->code);
        json_t *room =
            json_pack("{ss ss}", "code", creation->code.text, "token", creation->token.text);
        response_set_json(&exchange->response, 201, room);
    }
    exchange_resume(exchange);
}

static bool may_create(const Request *request) {
    int per_hour = request->net->setup.options.rooms_per_hour;
    RateMeter *meter = &request->client->new_rooms;
    return per_hour == 0 || rate_take(meter, (Rate){per_hour, 3600000, per_hour}, net_now_ms());
}

void serve_new_room(Exchange *exchange) {
    const Request *request = &exchange->request;
    Refusal refusal = password_check(request);
    if (!refusal) {
        refusal = api_read_creation(request->body.data, request->body.size, &exchange->creation);
    }
    if (refusal || !may_create(request)) {
        response_refuse(&exchange->response, refusal ? refusal : REFUSED_TOO_MANY_ROOMS);
        return;
    }
    exchange->awaits_hub = true;
    exchange->creation.account = &request->client->account;
    exchange->creation.done = on_created;
    hub_create_room(request->net->setup.hub, &exchange->creation, net_now_ms());
}

void serve_list(Exchange *exchange) {
    const Buffer *body = &exchange->request.body;
    Refusal refusal =
        api_read_list(body->data ? body->data : "", body->size, &exchange->response.body);
    response_set(&exchange->response, response_status_of(refusal), "application/json");
}

void serve_practice(Exchange *exchange) {
    const Buffer *body = &exchange->request.body;
    json_t *answer = NULL;
    Refusal refusal = api_practise(body->data ? body->data : "", body->size, &answer);
    response_set_json(&exchange->response, response_status_of(refusal), answer);
}

// A deck never changes, so all answers share one text.
static Bytes deck_text(Net *net, const Language *language) {
    const char *code = language_code(language);
    if (!json_object_get(net->decks, code)) {
        json_t *deck = api_deck(language);
        Buffer text = {0};
        buffer_append_json(&text, deck);
        put_text(net->decks, code, text.data);
        buffer_free(&text);
        json_decref(deck);
    }
    const json_t *text = json_object_get(net->decks, code);
    return (Bytes){json_string_value(text), json_string_length(text)};
}

void serve_deck(Exchange *exchange) {
    const Language *language = language_find(exchange->rest);
    if (language) {
        response_set(&exchange->response, 200, "application/json");
        exchange->response.embedded = deck_text(exchange->request.net, language);
    } else {
        response_refuse(&exchange->response, REFUSED_NOT_FOUND);
    }
}
