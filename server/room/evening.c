#include "room/evening.h"

#include <string.h>

typedef struct {
    int items[MAX_EVENING_MEMENTOS];
    int count;
} Mementos;

typedef struct {
    int seat;
    int stars;
    Mementos awards;
    Mementos pictures;
} Guest;

static void keep(Mementos *mementos, int item) {
    for (int i = 0; i < mementos->count; i++) {
        if (mementos->items[i] == item) {
            return;
        }
    }
    if (mementos->count == MAX_EVENING_MEMENTOS) {
        memmove(mementos->items, mementos->items + 1, --mementos->count * sizeof(int));
    }
    mementos->items[mementos->count++] = item;
}

static json_t *guest_json(const Guest *guest) {
    json_t *entry = json_object();
    put_int(entry, "seat", guest->seat);
    put_int(entry, "stars", guest->stars);
    json_t *awards = put_array(entry, "awards");
    for (int i = 0; i < guest->awards.count; i++) {
        put_text(append_object(awards), "kind", DEED_NAMES[guest->awards.items[i]]);
    }
    put_json(entry, "pictures", json_ints(guest->pictures.items, guest->pictures.count));
    return entry;
}

static Guest read_guest(Fields *fields, int picture_count) {
    Guest guest = {.seat = fields_int(fields, "seat", 0, MAX_SERIAL)};
    guest.stars = fields_int(fields, "stars", 0, MAX_SERIAL);
    const json_t *awards = fields_array(fields, "awards", MAX_EVENING_MEMENTOS);
    for (size_t i = 0; i < json_array_size(awards); i++) {
        Fields award = fields_item(fields, awards, i);
        keep(&guest.awards, fields_choice(&award, "kind", DEED_NAMES));
    }
    guest.pictures.count = fields_ints(fields, "pictures", picture_count - 1, guest.pictures.items,
                                       MAX_EVENING_MEMENTOS);
    return guest;
}

static const json_t *entry_of_seat(const json_t *entries, int seat) {
    for (size_t i = 0; i < json_array_size(entries); i++) {
        const json_t *entry = json_array_get(entries, i);
        if (json_integer_value(json_object_get(entry, "seat")) == seat) {
            return entry;
        }
    }
    return NULL;
}

// Games count in units of their own, so only the place carries over.
static int stars_for(const json_t *scores, int seat) {
    int own_score = 0;
    int best_beaten = 0;
    bool has_winner = false;
    for (size_t i = 0; i < json_array_size(scores); i++) {
        Fields entry = fields_of(json_array_get(scores, i));
        SeatSet seats = seat_set_read(&entry, "seats");
        int score = fields_int(&entry, "score", 0, MAX_SERIAL);
        bool won = fields_bool(&entry, "won");
        if (won && seat_set_has(&seats, seat)) {
            return STARS_FOR_WIN;
        }
        has_winner |= won;
        own_score = seat_set_has(&seats, seat) ? score : own_score;
        best_beaten = !won && score > best_beaten ? score : best_beaten;
    }
    bool is_second = has_winner && own_score > 0 && own_score == best_beaten;
    return is_second ? STARS_FOR_SECOND : STARS_FOR_PLAYING;
}

// The picture of the seat's most remarkable work, or NONE.
static int best_picture(const EveningGame *game, int seat) {
    Deed best = {.kind = DEED_KIND_COUNT, .picture = NONE};
    for (size_t i = 0; i < json_array_size(game->deeds); i++) {
        Deed deed = deed_of(json_array_get(game->deeds, i));
        bool has_picture = deed.picture != NONE && deed.picture < game->picture_count;
        if (deed.seat == seat && deed_is_own_work(deed.kind) && has_picture &&
            deed.kind < best.kind) {
            best = deed;
        }
    }
    return best.picture;
}

static void add_guests(json_t *players, const json_t *earlier, const Roster *roster,
                       const EveningGame *game) {
    for (int i = 0; i < roster->count; i++) {
        int seat = roster->seats[i].number;
        Fields known = fields_of(entry_of_seat(earlier, seat));
        Guest guest =
            known.object ? read_guest(&known, game->picture_count) : (Guest){.seat = seat};
        const json_t *award = entry_of_seat(game->awards, seat);
        if (award) {
            guest.stars += stars_for(game->scores, seat);
            keep(&guest.awards, deed_of(award).kind);
        }
        if (best_picture(game, seat) != NONE) {
            keep(&guest.pictures, best_picture(game, seat));
        }
        if (guest.stars > 0) {
            json_array_append_new(players, guest_json(&guest));
        }
    }
}

void evening_add_game(Evening *evening, const EveningGame *game) {
    int64_t break_ms = (int64_t)EVENING_BREAK_HOURS * 60 * 60 * 1000;
    bool goes_on = game->ended_at_ms - evening->last_game_at_ms < break_ms;
    const json_t *earlier = goes_on ? evening->players : NULL;
    json_t *players = json_array();
    add_guests(players, earlier, game->roster, game);
    add_guests(players, earlier, game->bench, game);
    json_decref(evening->players);
    *evening = (Evening){goes_on ? evening->games + 1 : 1, game->ended_at_ms, players};
}

json_t *evening_view(const Evening *evening) {
    json_t *view = json_object();
    put_int(view, "games", evening->games);
    put_json(view, "players", evening->players ? json_incref(evening->players) : json_array());
    return view;
}

json_t *evening_save(const Evening *evening) {
    json_t *saved = evening_view(evening);
    put_int(saved, "last_game_at_ms", evening->last_game_at_ms);
    return saved;
}

Evening evening_load(Fields *saved, const char *name, int picture_count) {
    if (!fields_has(saved, name)) {
        return (Evening){0};
    }
    Fields stored = fields_object(saved, name);
    Evening evening = {.games = fields_int(&stored, "games", 0, MAX_SERIAL)};
    evening.last_game_at_ms = fields_count(&stored, "last_game_at_ms");
    evening.players = json_array();
    const json_t *players = fields_array(&stored, "players", MAX_SEATS);
    for (size_t i = 0; i < json_array_size(players); i++) {
        Fields item = fields_item(&stored, players, i);
        Guest guest = read_guest(&item, picture_count);
        json_array_append_new(evening.players, guest_json(&guest));
    }
    return evening;
}
