// The group's own terms: the host's list, and the few that each guest adds.
#include <stdlib.h>
#include <string.h>

#include "base/base64.h"
#include "base/memory.h"
#include "base/text.h"
#include "room/handlers.h"
#include "words/family_filter.h"

// Takes the array over.
static void replace_preferred_terms(Room *room, json_t *places) {
    json_decref(room->preferred_terms);
    room->preferred_terms = places;
}

static Refusal take_list(Command *command, const char *bytes, size_t size) {
    ListChoices choices = {.language = language_code(command->room->language)};
    TermReading reading = size > 0 ? term_list_read(bytes, size, choices) : (TermReading){0};
    Refusal refusal = reading.problem.cause ? REFUSED_BAD_LIST : ACCEPTED;
    if (refusal) {
        put_json(command->reply, "problem", note_json(&reading.problem));
    } else {
        put_int(command->reply, "count", (int64_t)reading.list.count);
        reading_put_warnings(&reading, MAX_REPORTED_WARNINGS, command->reply);
        room_set_listed_terms(command->room, reading.list);
        command->room->terms_version++;
        replace_preferred_terms(command->room, NULL);
        command->room->presented_term = 0;
        reading.list = (TermList){0};
    }
    term_reading_free(&reading);
    return refusal;
}

Refusal handle_set_terms(Command *command) {
    Buffer bytes = {0};
    bool is_base64 = base64_decode(fields_text(&command->fields, "data"), &bytes);
    fields_require(&command->fields, "data", is_base64);
    Refusal refusal = is_base64 ? take_list(command, bytes.data, bytes.size) : REFUSED_BAD_FIELD;
    buffer_free(&bytes);
    return refusal;
}

static int listed_count(const Room *room) {
    return room->listed_terms ? (int)room->listed_terms->list.count : 0;
}

Refusal handle_prefer_terms(Command *command) {
    int places[MAX_PREFERRED_TERMS];
    int last = listed_count(command->room) - 1;
    int count = fields_ints(&command->fields, "terms", last, places, MAX_PREFERRED_TERMS);
    replace_preferred_terms(command->room, json_ints(places, count));
    return ACCEPTED;
}

Refusal handle_present(Command *command) {
    int last = listed_count(command->room) - 1;
    command->room->presented_term = fields_index(&command->fields, "term", last) + 1;
    return ACCEPTED;
}

static bool has_term(const Room *room, const char *text) {
    TermKey key = term_key(text);
    for (size_t i = 0; i < json_array_size(room->guest_terms); i++) {
        const char *other = json_string_value(json_array_get(room->guest_terms, i));
        if (text_equal(term_key(other).text, key.text)) {
            return true;
        }
    }
    for (size_t i = 0; room->listed_terms && i < room->listed_terms->list.count; i++) {
        if (text_equal(term_key(room->listed_terms->list.terms[i].text).text, key.text)) {
            return true;
        }
    }
    return false;
}

Refusal handle_add_term(Command *command) {
    Room *room = command->room;
    Device *device = &room->devices[command->device];
    char text[TEXT_BYTES(MAX_TERM_LENGTH)];
    if (!text_clean(fields_text(&command->fields, "text"), MAX_TERM_LENGTH, text)) {
        return REFUSED_BAD_TEXT;
    }
    if (!room_is_seated(room, command->device)) {
        return REFUSED_SIT_FIRST;
    }
    if (!room->options.allow_guest_terms) {
        return REFUSED_NO_GUEST_TERMS;
    }
    Languages table = room_languages(room);
    if (room->options.family_filter && text_is_rude(&table, text)) {
        return REFUSED_RUDE;
    }
    if (device->terms_added >= MAX_TERMS_PER_GUEST ||
        json_array_size(room->guest_terms) >= MAX_GUEST_TERMS) {
        return REFUSED_ENOUGH_TERMS;
    }
    // A repeat counts like any other, or the answer would tell what the others added.
    device->terms_added++;
    if (!has_term(room, text)) {
        json_t *terms = json_copy(room->guest_terms);
        json_array_append_new(terms, json_string(text));
        json_decref(room->guest_terms);
        room->guest_terms = terms;
    }
    return ACCEPTED;
}

// Takes the array over.
static void replace_guest_terms(Room *room, json_t *terms) {
    json_decref(room->guest_terms);
    room->guest_terms = terms;
    // Other terms will take the old ones' places, and must not count as seen.
    room->terms_version++;
    if (!room->listed_terms) {
        room_set_listed_terms(room, (TermList){0});
    }
}

Refusal handle_remove_term(Command *command) {
    Room *room = command->room;
    const char *text = fields_text(&command->fields, "text");
    for (size_t i = 0; i < json_array_size(room->guest_terms); i++) {
        if (text_equal(json_string_value(json_array_get(room->guest_terms, i)), text)) {
            replace_guest_terms(room, json_copy(room->guest_terms));
            json_array_remove(room->guest_terms, i);
            room->removed_guest_terms++;
        }
    }
    return ACCEPTED;
}

Refusal handle_clear_guest_terms(Command *command) {
    Room *room = command->room;
    replace_guest_terms(room, json_array());
    room->removed_guest_terms = 0;
    for (int i = 0; i < room->device_count; i++) {
        room->devices[i].terms_added = 0;
    }
    return ACCEPTED;
}
