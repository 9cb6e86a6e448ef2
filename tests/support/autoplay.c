#include "support/autoplay.h"

#include "base/memory.h"
#include "base/text.h"
#include "games/game.h"

typedef struct {
    const json_t *room;
    const json_t *game;
    bool is_host;
    int mark;
    Random *random;
} Sight;

int int_in(const json_t *object, const char *name) {
    return (int)json_integer_value(json_object_get(object, name));
}

bool text_in_is(const json_t *object, const char *name, const char *text) {
    return text_equal(json_string_value(json_object_get(object, name)), text);
}

int own_maker_seat(const json_t *view) {
    const json_t *game = json_object_get(view, "game");
    const json_t *artist = json_object_get(game, "artist");
    const json_t *maker = artist ? artist : json_object_get(game, "performer");
    const json_t *mine = json_object_get(json_object_get(view, "room"), "mine");
    for (size_t i = 0; i < json_array_size(mine); i++) {
        if (json_equal(json_array_get(mine, i), maker)) {
            return (int)json_integer_value(maker);
        }
    }
    return NONE;
}

static bool one_in(const Sight *sight, int odds) {
    return random_below(sight->random, odds) == 0;
}

static size_t size_in(const json_t *object, const char *name) {
    return json_array_size(json_object_get(object, name));
}

// NULL if the array is empty.
static json_t *any_of(const Sight *sight, const json_t *object, const char *name) {
    int size = (int)size_in(object, name);
    return json_array_get(json_object_get(object, name),
                          size > 0 ? random_below(sight->random, size) : 0);
}

static int any_seat(const Sight *sight) {
    return int_in(any_of(sight, sight->room, "seats"), "seat");
}

static json_t *bare(const char *type) {
    return json_pack("{ss}", "type", type);
}

static json_t *marked(const Sight *sight, const char *type, const char *field) {
    return json_pack("{ss so}", "type", type, field, json_sprintf("%d", sight->mark));
}

static json_t *choose_settings(const Sight *sight) {
    json_t *settings = json_pack("{si}", "seconds", MIN_TIMER_S);
    put_bool(settings, "advanced", one_in(sight, 4));
    put_text(settings, "guessing", one_in(sight, 4) ? "aloud" : "tap");
    put_bool(settings, "short_track", !one_in(sight, 10));
    put_bool(settings, "swap", one_in(sight, 2));
    put_bool(settings, "together", size_in(sight->room, "seats") <= 3 && !one_in(sight, 6));
    put_int(settings, "turns", 3);
    put_int(settings, "rounds", 2);
    put_bool(settings, "all_open", one_in(sight, 4));
    put_index(settings, "minutes", one_in(sight, 4) ? 1 : NONE);
    put_json(settings, "topics", one_in(sight, 4) ? json_pack("[s]", "animals") : json_array());
    put_bool(settings, "replay_missed", one_in(sight, 4));
    return json_pack("{ss so}", "type", "configure", "settings", settings);
}

static json_t *choose_in_lobby(const Sight *sight) {
    bool is_blocked = json_is_string(json_object_get(sight->room, "start_blocker"));
    bool wants_seat = size_in(sight->room, "mine") == 0 && (is_blocked || !sight->is_host);
    if (wants_seat || (is_blocked && one_in(sight, 20))) {
        return marked(sight, "sit", "name");
    }
    if (!sight->is_host) {
        return one_in(sight, 40) ? marked(sight, "add_term", "text") : NULL;
    }
    if (json_is_true(json_object_get(sight->room, "stand_in"))) {
        return is_blocked ? NULL : bare("start");
    }
    bool outgrown = is_blocked && size_in(sight->room, "seats") > 3;
    if (outgrown || int_in(json_object_get(sight->room, "settings"), "seconds") != MIN_TIMER_S) {
        return choose_settings(sight);
    }
    if (is_blocked) {
        return one_in(sight, 40) ? bare("add_computer") : NULL;
    }
    return bare("start");
}

static json_t *lay_marked(const Sight *sight) {
    static const char *const KINDS[] = {"large_disk", "small_disk", "long_stick", "short_stick"};
    return json_pack("{ss ss si si si}", "type", "lay", "kind",
                     KINDS[random_below(sight->random, COUNT_OF(KINDS))], "x", sight->mark, "y",
                     AUTOPLAY_PIECE_Y, "angle", 0);
}

static json_t *choose_as_artist(const Sight *sight) {
    if (size_in(sight->game, "table") == 0 || one_in(sight, 3)) {
        return lay_marked(sight);
    }
    if (one_in(sight, 4)) {
        return bare(one_in(sight, 3) ? "take_back" : "skip");
    }
    if (one_in(sight, 4)) {
        // Drawn first, since compilers differ in the order in which they evaluate arguments.
        const char *type = one_in(sight, 2) ? "miss" : "unmiss";
        return json_pack("{ss si}", "type", type, "guesser", any_seat(sight));
    }
    return json_pack("{ss s[i]}", "type", "award", "seats", any_seat(sight));
}

static json_t *choose_as_performer(const Sight *sight) {
    if (one_in(sight, 3)) {
        return json_pack("{ss si}", "type", "award", "team", int_in(sight->game, "team"));
    }
    if (text_in_is(sight->game, "mode", "describe") && one_in(sight, 3)) {
        return marked(sight, "clue", "text");
    }
    return one_in(sight, 20) ? bare("give_up") : NULL;
}

static json_t *choose_as_guesser(const Sight *sight) {
    if (text_in_is(sight->game, "phase", "perform")) {
        return one_in(sight, 8) ? marked(sight, "guess", "text") : NULL;
    }
    if (size_in(sight->game, "table") == 0 || !one_in(sight, 3)) {
        return NULL;
    }
    int number = int_in(any_of(sight, sight->game, "board"), "number");
    return json_pack("{ss si}", "type", "guess", "number", number);
}

static bool may(const Sight *sight, const char *verb) {
    return json_object_get(json_object_get(sight->game, "may"), verb) != NULL;
}

static json_t *choose_while_all_build(const Sight *sight) {
    if (may(sight, "lay") && (size_in(sight->game, "table") == 0 || one_in(sight, 2))) {
        return lay_marked(sight);
    }
    if (may(sight, "lay")) {
        return bare(one_in(sight, 4) ? "take_back" : "done");
    }
    if (may(sight, "guess")) {
        return choose_as_guesser(sight);
    }
    if (may(sight, "begin")) {
        return bare("begin");
    }
    return may(sight, "next") && one_in(sight, 2) ? bare("next") : NULL;
}

static json_t *choose_move(const Sight *sight, bool is_maker) {
    const json_t *game = sight->game;
    if (text_in_is(sight->room, "game", "everyone_builds")) {
        return choose_while_all_build(sight);
    }
    if (text_in_is(game, "phase", "tally") || text_in_is(game, "phase", "result")) {
        return sight->is_host || is_maker ? bare("next") : NULL;
    }
    if (!is_maker) {
        return choose_as_guesser(sight);
    }
    if (text_in_is(game, "phase", "build")) {
        return choose_as_artist(sight);
    }
    if (text_in_is(game, "phase", "perform")) {
        return choose_as_performer(sight);
    }
    if (size_in(game, "deputies") > 0 && one_in(sight, 10)) {
        return json_pack("{ss sO}", "type", "delegate", "to", any_of(sight, game, "deputies"));
    }
    bool can_swap = json_is_true(json_object_get(game, "can_swap"));
    return bare(can_swap && one_in(sight, 8) ? "swap" : "begin");
}

static json_t *choose_interruption(const Sight *sight) {
    static const char *const TYPES[] = {"claim", "claim", "hand_over", "pause",
                                        "kick",  "leave", "team",      "wipe"};
    if (one_in(sight, 2)) {
        json_t *rename = marked(sight, "rename", "name");
        json_object_set(rename, "seat", any_of(sight, sight->room, "mine"));
        return rename;
    }
    if (one_in(sight, 3)) {
        const char *level = CARD_LEVEL_NAMES[random_below(sight->random, CARD_LEVEL_COUNT)];
        return json_pack("{ss si ss}", "type", "cards", "seat", any_seat(sight), "cards", level);
    }
    if (one_in(sight, 4)) {
        static const char *const NEEDS[] = {"cant_hear", "cant_see", "team_describes"};
        const char *need = NEEDS[random_below(sight->random, COUNT_OF(NEEDS))];
        int seat = any_seat(sight);
        return json_pack("{ss si sb}", "type", "needs", "seat", seat, need, one_in(sight, 2));
    }
    const char *type = TYPES[random_below(sight->random, COUNT_OF(TYPES))];
    int team = random_below(sight->random, 2);
    return json_pack("{ss si si}", "type", type, "seat", any_seat(sight), "team", team);
}

// It lets the device in, or gives it a seat, or says no.
static json_t *answer_knock(const Sight *sight, const json_t *knock) {
    json_t *answer = bare(one_in(sight, 6) ? "decline" : "admit");
    put_int(answer, "device", int_in(knock, "device"));
    put_index(answer, "seat", one_in(sight, 2) ? any_seat(sight) : NONE);
    return answer;
}

static json_t *choose_in_play(const Sight *sight, int maker_seat) {
    const json_t *claim = json_array_get(json_object_get(sight->room, "claims"), 0);
    if (sight->is_host && claim) {
        return json_pack("{ss si sb}", "type", "answer_claim", "device", int_in(claim, "device"),
                         "approve", !one_in(sight, 3));
    }
    if (json_is_true(json_object_get(sight->room, "paused"))) {
        return sight->is_host ? bare("resume") : NULL;
    }
    if (one_in(sight, 80)) {
        return choose_interruption(sight);
    }
    json_t *move = choose_move(sight, maker_seat != NONE);
    if (move) {
        put_int(move, "prompt", int_in(sight->game, "prompt"));
        put_json(move, "seat",
                 maker_seat != NONE ? json_integer(maker_seat)
                                    : json_incref(any_of(sight, sight->room, "mine")));
    }
    return move;
}

json_t *autoplay_choose(const json_t *view, int mark, Random *random) {
    const json_t *room = json_object_get(view, "room");
    Sight sight = {room, json_object_get(view, "game"), json_is_true(json_object_get(room, "host")),
                   mark, random};
    if (json_is_true(json_object_get(room, "at_door"))) {
        bool has_knocked = json_is_string(json_object_get(room, "name"));
        return has_knocked ? NULL : marked(&sight, "knock", "name");
    }
    if (size_in(room, "knocks") > 0 && one_in(&sight, 4)) {
        return answer_knock(&sight, any_of(&sight, room, "knocks"));
    }
    if (text_in_is(room, "phase", "lobby")) {
        return choose_in_lobby(&sight);
    }
    return text_in_is(room, "phase", "playing") ? choose_in_play(&sight, own_maker_seat(view))
                                                : NULL;
}
