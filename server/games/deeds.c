#include "games/deeds.h"

enum {
    // Enough to vary the awards, and few enough to store with every move.
    KINDS_KEPT_PER_SEAT = 3,
    THRIFTY_PIECES = 4,
    LEAST_GROUP = 3,
};

const char *const DEED_NAMES[] = {
    "clear", "only_one",  "thrifty", "snatched", "hard_term", "drew",
    "acted", "described", "built",   "guessed",  "whispered", "close",
    "dared", "teamed",    "tried",   "played",   NULL,
};

bool deed_is_own_work(DeedKind kind) {
    return kind == DEED_CLEAR || kind == DEED_THRIFTY || kind == DEED_DARED ||
           (kind >= DEED_HARD_TERM && kind <= DEED_BUILT);
}

json_t *deed_json(Deed deed, int count) {
    json_t *entry = json_object();
    put_int(entry, "seat", deed.seat);
    put_text(entry, "kind", DEED_NAMES[deed.kind]);
    put_int(entry, "count", count);
    put_int(entry, "merit", deed.merit);
    put_text(entry, "term", deed.term);
    put_index(entry, "picture", deed.picture);
    return entry;
}

static Deed read_deed(Fields *fields) {
    Deed deed = {.seat = fields_int(fields, "seat", 0, MAX_SERIAL)};
    deed.kind = fields_choice(fields, "kind", DEED_NAMES);
    deed.merit = fields_int(fields, "merit", 0, MAX_SERIAL);
    deed.term = fields_text(fields, "term");
    deed.picture = fields_index(fields, "picture", MAX_SERIAL);
    return deed;
}

Deed deed_of(const json_t *entry) {
    Fields fields = fields_of(entry);
    return read_deed(&fields);
}

static int seat_of(const json_t *entry) {
    return (int)json_integer_value(json_object_get(entry, "seat"));
}

int deed_count(const json_t *entry) {
    return (int)json_integer_value(json_object_get(entry, "count"));
}

// A kind that makes way never comes back, so the counts that stay are whole.
static void tally(json_t *entries, Deed deed, int count) {
    int kinds = 0;
    size_t least_place = 0;
    DeedKind least_kind = 0;
    for (size_t i = 0; i < json_array_size(entries); i++) {
        const json_t *entry = json_array_get(entries, i);
        if (seat_of(entry) != deed.seat) {
            continue;
        }
        Deed known = deed_of(entry);
        if (known.kind == deed.kind) {
            Deed best = deed.merit > known.merit ? deed : known;
            json_array_set_new(entries, i, deed_json(best, deed_count(entry) + count));
            return;
        }
        kinds++;
        least_place = known.kind >= least_kind ? i : least_place;
        least_kind = known.kind >= least_kind ? known.kind : least_kind;
    }
    if (kinds < KINDS_KEPT_PER_SEAT) {
        json_array_append_new(entries, deed_json(deed, count));
    } else if (deed.kind < least_kind) {
        json_array_set_new(entries, least_place, deed_json(deed, count));
    }
}

static json_t *of_seated(const json_t *entries, const Roster *roster) {
    json_t *kept = json_array();
    for (size_t i = 0; i < json_array_size(entries); i++) {
        json_t *entry = json_array_get(entries, i);
        if (roster_find(roster, seat_of(entry))) {
            json_array_append(kept, entry);
        }
    }
    return kept;
}

json_t *deeds_all(const Deeds *deeds, const Roster *roster) {
    json_t *all = of_seated(deeds->settled, roster);
    for (size_t i = 0; i < json_array_size(deeds->latest); i++) {
        const json_t *entry = json_array_get(deeds->latest, i);
        if (roster_find(roster, seat_of(entry))) {
            tally(all, deed_of(entry), deed_count(entry));
        }
    }
    return all;
}

void deeds_begin_result(Play *play) {
    Deeds *deeds = play->deeds;
    json_t *settled =
        play->amends_gallery ? json_incref(deeds->settled) : deeds_all(deeds, play->roster);
    deeds_clear(deeds);
    deeds->settled = settled;
}

void deeds_note(Play *play, Deed deed) {
    const Seat *seat = roster_find(play->roster, deed.seat);
    if (!seat || seat_is_computer(seat)) {
        return;
    }
    json_t *latest = of_seated(play->deeds->latest, play->roster);
    tally(latest, deed, 1);
    json_decref(play->deeds->latest);
    play->deeds->latest = latest;
}

int deeds_picture_index(const Play *play) {
    int first = play->amends_gallery ? play->first_amended_picture : play->first_new_picture;
    return first + (int)json_array_size(play->gallery_pictures) - 1;
}

static void note_for_each(Play *play, const SeatSet *seats, DeedKind kind, Deed deed) {
    deed.kind = kind;
    for (int i = 0; i < seats->count; i++) {
        deed.seat = seats->numbers[i];
        deeds_note(play, deed);
    }
}

void deeds_note_wood(Play *play, const WoodDeeds *wood) {
    int right = wood->guessers->count;
    int wrong = wood->triers->count;
    const json_t *pictures = play->gallery_pictures;
    Fields picture = fields_of(json_array_get(pictures, json_array_size(pictures) - 1));
    Deed deed = {.merit = right,
                 .term = fields_text(&picture, "term"),
                 .picture = deeds_picture_index(play)};
    note_for_each(play, wood->builders, right > 0 ? DEED_BUILT : DEED_DARED, deed);
    note_for_each(play, wood->guessers, DEED_GUESSED, deed);
    note_for_each(play, wood->triers, DEED_TRIED, deed);
    if (right > 0 && wood->piece_count <= THRIFTY_PIECES) {
        note_for_each(play, wood->builders, DEED_THRIFTY, deed);
    }
    if (right >= LEAST_GROUP && right > wrong) {
        note_for_each(play, wood->builders, DEED_CLEAR, deed);
    }
    if (right == 1 && wrong >= LEAST_GROUP) {
        note_for_each(play, wood->guessers, DEED_ONLY_ONE, deed);
    }
}

Deeds deeds_copy(const Deeds *deeds) {
    return (Deeds){json_incref(deeds->settled), json_incref(deeds->latest)};
}

void deeds_clear(Deeds *deeds) {
    json_decref(deeds->settled);
    json_decref(deeds->latest);
    *deeds = (Deeds){0};
}

json_t *deeds_save(const Deeds *deeds) {
    json_t *saved = json_object();
    put_json(saved, "settled", deeds->settled ? json_incref(deeds->settled) : json_array());
    put_json(saved, "latest", deeds->latest ? json_incref(deeds->latest) : json_array());
    return saved;
}

json_t *deeds_load_entries(Fields *saved, const char *name) {
    const json_t *stored =
        fields_array_or_empty(saved, name, (size_t)MAX_SEATS * KINDS_KEPT_PER_SEAT);
    json_t *entries = json_array();
    for (size_t i = 0; i < json_array_size(stored); i++) {
        Fields item = fields_item(saved, stored, i);
        Deed deed = read_deed(&item);
        json_array_append_new(entries, deed_json(deed, fields_int(&item, "count", 1, MAX_SERIAL)));
    }
    return entries;
}

Deeds deeds_load(Fields *saved, const char *name) {
    if (!fields_has(saved, name)) {
        return (Deeds){0};
    }
    Fields stored = fields_object(saved, name);
    return (Deeds){deeds_load_entries(&stored, "settled"), deeds_load_entries(&stored, "latest")};
}
