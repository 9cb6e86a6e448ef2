#include "room/credits.h"

#include "words/family_filter.h"

Credits credits_new(void) {
    return (Credits){.new_names = json_array()};
}

void credits_note_seats(Credits *credits, const Roster *roster) {
    for (int i = 0; i < roster->count; i++) {
        if (roster->seats[i].number >= credits->seat_count) {
            credits->seat_count = roster->seats[i].number + 1;
        }
    }
}

// An earlier release has stored some names without their seats.
static int seat_in(const json_t *number) {
    json_int_t seat = json_is_integer(number) ? json_integer_value(number) : NONE;
    return seat >= 0 && seat <= MAX_SERIAL ? (int)seat : NONE;
}

static int place_of_new_name(const Credits *credits, int seat) {
    for (size_t i = 0; i < json_array_size(credits->new_names); i++) {
        if (seat_in(json_object_get(json_array_get(credits->new_names, i), "seat")) == seat) {
            return (int)i;
        }
    }
    return NONE;
}

void credits_note_rename(Credits *credits, const Seat *seat) {
    if (seat->number >= credits->seat_count) {
        return;
    }
    json_t *names = json_copy(credits->new_names);
    int place = place_of_new_name(credits, seat->number);
    if (place != NONE || json_array_size(names) == MAX_GALLERY_RENAMES) {
        json_array_remove(names, place == NONE ? 0 : (size_t)place);
    }
    json_array_append_new(names, json_pack("{si ss}", "seat", seat->number, "name", seat->name));
    json_decref(credits->new_names);
    credits->new_names = names;
}

static json_t *names_of(const json_t *seats, const Roster *roster) {
    json_t *names = json_array();
    for (size_t i = 0; i < json_array_size(seats); i++) {
        json_array_append_new(names, roster_name_json(roster, seat_in(json_array_get(seats, i))));
    }
    return names;
}

void credits_sign_picture(json_t *picture, const Roster *roster) {
    put_json(picture, "maker", roster_name_json(roster, seat_in(json_object_get(picture, "seat"))));
    put_json(picture, "guessers", names_of(json_object_get(picture, "guesser_seats"), roster));
}

void credits_sign_summary(json_t *summary, const Roster *roster) {
    const json_t *scores = json_object_get(summary, "scores");
    for (size_t i = 0; i < json_array_size(scores); i++) {
        json_t *score = json_array_get(scores, i);
        put_json(score, "names", names_of(json_object_get(score, "seats"), roster));
    }
}

static json_t *name_today(const Credits *credits, int seat, const json_t *stored,
                          const Play *play) {
    if (roster_find(play->roster, seat)) {
        return roster_name_json(play->roster, seat);
    }
    int place = place_of_new_name(credits, seat);
    const json_t *last =
        place == NONE ? stored : json_object_get(json_array_get(credits->new_names, place), "name");
    const char *name = json_is_string(last) ? json_string_value(last) : "";
    bool is_masked = play->family_filter && name_is_rude(&play->spoken, name);
    return is_masked ? masked_name_json(seat) : json_string(name);
}

static void update_names(const Credits *credits, json_t *names, const json_t *seats,
                         const Play *play) {
    for (size_t i = 0; i < json_array_size(names); i++) {
        int seat = seat_in(json_array_get(seats, i));
        json_array_set_new(names, i, name_today(credits, seat, json_array_get(names, i), play));
    }
}

void credits_update_picture(const Credits *credits, json_t *picture, const Play *play) {
    int maker = seat_in(json_object_get(picture, "seat"));
    put_json(picture, "maker", name_today(credits, maker, json_object_get(picture, "maker"), play));
    update_names(credits, json_object_get(picture, "guessers"),
                 json_object_get(picture, "guesser_seats"), play);
}

void credits_update_summary(const Credits *credits, json_t *summary, const Play *play) {
    const json_t *scores = json_object_get(summary, "scores");
    for (size_t i = 0; i < json_array_size(scores); i++) {
        const json_t *score = json_array_get(scores, i);
        update_names(credits, json_object_get(score, "names"), json_object_get(score, "seats"),
                     play);
    }
}

void credits_save(const Credits *credits, json_t *saved) {
    put_int(saved, "credited_seats", credits->seat_count);
    put_json(saved, "new_names", json_incref(credits->new_names));
}

Credits credits_load(Fields *saved) {
    int all_seats = fields_int(saved, "next_seat", 0, MAX_SERIAL);
    Credits credits = credits_new();
    credits.seat_count = fields_int_or(saved, "credited_seats", 0, all_seats, all_seats);
    const json_t *names = fields_array_or_empty(saved, "new_names", MAX_GALLERY_RENAMES);
    for (size_t i = 0; i < json_array_size(names); i++) {
        Fields item = fields_item(saved, names, i);
        int seat = fields_int(&item, "seat", 0, MAX_SERIAL);
        json_array_append_new(credits.new_names, json_pack("{si ss}", "seat", seat, "name",
                                                           fields_text(&item, "name")));
    }
    return credits;
}
