#include "hub/api.h"

#include "games/game.h"
#include "games/practice.h"

Refusal api_read_creation(const char *body, size_t size, Creation *creation) {
    json_t *request = json_text_is_modest(body, size) ? json_loadb(body, size, 0, NULL) : NULL;
    Fields fields = fields_of(request);
    creation->game = game_index(fields_text(&fields, "game"));
    creation->language =
        language_find(fields_has(&fields, "language") ? fields_text(&fields, "language") : "en");
    json_decref(request);
    return creation->game != NONE && creation->language ? ACCEPTED : REFUSED_BAD_ROOM;
}

Refusal api_read_list(const char *bytes, size_t size, Buffer *answer) {
    TermReading reading = term_list_read(bytes, size, (ListChoices){0});
    Refusal refusal = reading.problem.cause ? REFUSED_BAD_LIST : ACCEPTED;
    json_t *fields = refusal ? refusal_json(refusal) : json_object();
    buffer_append_text(answer, "{");
    if (refusal) {
        put_json(fields, "problem", note_json(&reading.problem));
    } else {
        buffer_append_text(answer, "\"terms\":");
        term_list_write(&reading.list, answer);
        buffer_append_text(answer, ",");
        json_t *worths = put_array(fields, "worths");
        for (int i = 0; i < (int)reading.list.count; i++) {
            json_array_append_new(worths, json_integer(term_worth(reading.list.terms[i], i + 1)));
        }
        reading_put_warnings(&reading, MAX_PREVIEWED_WARNINGS, fields);
    }
    if (reading.preview) {
        json_object_set(fields, "table", reading.preview);
    }
    buffer_append_json_fields(answer, fields);
    buffer_append_text(answer, "}");
    json_decref(fields);
    term_reading_free(&reading);
    return refusal;
}

static json_t *deck_term_json(const Language *language, int card, Mode mode) {
    Term term = deck_term(language, card, mode);
    json_t *item = json_pack("{ss ss si ss?}", "term", term.text, "mode", MODE_NAMES[mode],
                             "points", term.points, "picture", deck_picture(language, card, mode));
    json_t *topics = put_array(item, "topics");
    for (int topic = 0; topic < TOPIC_COUNT; topic++) {
        if (deck_topics(language, card, mode) & 1U << topic) {
            json_array_append_new(topics, json_string(TOPIC_NAMES[topic]));
        }
    }
    return item;
}

json_t *api_deck(const Language *language) {
    json_t *deck = json_object();
    json_t *cards = put_array(deck, "cards");
    for (int card = 0; card < deck_size(language); card++) {
        json_t *terms = json_array();
        for (Mode mode = MODE_DRAW; mode < MODE_COUNT; mode++) {
            json_array_append_new(terms, deck_term_json(language, card, mode));
        }
        json_array_append_new(cards, terms);
    }
    return deck;
}

Refusal api_practise(const char *body, size_t size, json_t **answer) {
    json_t *request = json_text_is_modest(body, size) ? json_loadb(body, size, 0, NULL) : NULL;
    Fields question = fields_of(request);
    *answer = practice_answer(&question);
    Refusal refusal = *answer ? ACCEPTED : REFUSED_BAD_FIELD;
    if (refusal) {
        *answer = refusal_json(refusal);
        put_text(*answer, "field", question.bad_field);
    }
    json_decref(request);
    return refusal;
}
