#include "net/api.h"

#include "games/game.h"

static void on_created(Creation *creation) {
    Exchange *exchange = (Exchange *)creation;
    if (creation->refusal) {
        response_refuse(&exchange->response, creation->refusal);
    } else {
        json_t *room =
            json_pack("{ss ss}", "code", creation->code.text, "token", creation->token.text);
        response_set_json(&exchange->response, 201, room);
    }
    http_resume(exchange);
}

static bool read_wish(const Buffer *body, Creation *creation) {
    json_t *wish = body->data ? json_loadb(body->data, body->size, 0, NULL) : NULL;
    Fields fields = fields_of(wish);
    creation->game = game_index(fields_text(&fields, "game"));
    creation->language =
        language_find(fields_has(&fields, "language") ? fields_text(&fields, "language") : "en");
    json_decref(wish);
    return creation->game != NONE && creation->language;
}

static bool may_create(const Request *request) {
    int per_hour = request->net->setup.options.rooms_per_hour;
    RateMeter *meter = &clients_get(&request->net->clients, request->client)->new_rooms;
    return per_hour == 0 || rate_take(meter, (Rate){per_hour, 3600000, per_hour}, net_now_ms());
}

void api_create_room(Exchange *exchange, const char *rest) {
    (void)rest;
    const Request *request = &exchange->request;
    if (!read_wish(&request->body, &exchange->creation)) {
        response_refuse(&exchange->response, REFUSED_BAD_ROOM);
    } else if (!may_create(request)) {
        response_refuse(&exchange->response, REFUSED_TOO_MANY_ROOMS);
    } else {
        exchange->awaits_hub = true;
        exchange->creation.done = on_created;
        hub_create_room(request->net->setup.hub, &exchange->creation, net_now_ms());
    }
}

// A long list costs the loop some milliseconds, and this route needs no token.
static bool may_read_list(const Request *request) {
    static const Rate LIST_RATE = {LISTS_PER_MINUTE, 60000, LISTS_PER_MINUTE};
    RateMeter *meter = &clients_get(&request->net->clients, request->client)->read_lists;
    return rate_take(meter, LIST_RATE, net_now_ms()) &&
           hub_may_read_list(request->net->setup.hub, request->body.size, net_now_ms());
}

void api_read_terms(Exchange *exchange, const char *rest) {
    (void)rest;
    if (!may_read_list(&exchange->request)) {
        response_refuse(&exchange->response, REFUSED_TOO_FAST);
        return;
    }
    const Buffer *body = &exchange->request.body;
    TermReading reading = term_list_read(body->data ? body->data : "", body->size);
    if (reading.problem) {
        json_t *refusal = refusal_json(REFUSED_BAD_LIST);
        json_object_set(refusal, "problem", reading.problem);
        response_set_json(&exchange->response, response_status_of(REFUSED_BAD_LIST), refusal);
    } else {
        json_t *list = json_pack("{so sO}", "terms", term_list_json(&reading.list), "warnings",
                                 reading.warnings);
        response_set_json(&exchange->response, 200, list);
    }
    term_reading_free(&reading);
}

void api_serve_deck(Exchange *exchange, const char *rest) {
    const Language *language = language_find(rest);
    if (!language) {
        response_refuse(&exchange->response, REFUSED_NOT_FOUND);
        return;
    }
    json_t *deck = json_object();
    json_t *cards = put_array(deck, "cards");
    for (int card = 0; card < deck_size(language); card++) {
        Term terms[MODE_COUNT];
        for (Mode mode = MODE_DRAW; mode < MODE_COUNT; mode++) {
            terms[mode] = deck_term(language, card, mode);
        }
        json_array_append_new(cards, term_list_json(&(TermList){terms, MODE_COUNT}));
    }
    response_set_json(&exchange->response, 200, deck);
}
