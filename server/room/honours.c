#include "room/honours.h"

#include "room/awards.h"

enum {
    // A JSON object of six fields.
    ENTRY_BYTES = 900,
};

Honours honours_copy(const Honours *honours) {
    json_incref(honours->evening.players);
    return (Honours){deeds_copy(&honours->deeds), json_incref(honours->awards), honours->evening};
}

void honours_free(Honours *honours) {
    honours_begin_game(honours);
    json_decref(honours->evening.players);
}

size_t honours_bytes(const Honours *honours) {
    size_t deeds = json_array_size(honours->deeds.settled) + json_array_size(honours->deeds.latest);
    return ENTRY_BYTES *
           (deeds + json_array_size(honours->awards) + json_array_size(honours->evening.players));
}

void honours_begin_game(Honours *honours) {
    deeds_clear(&honours->deeds);
    json_decref(honours->awards);
    honours->awards = NULL;
}

void honours_end_game(Honours *honours, EveningGame game) {
    json_t *deeds = deeds_all(&honours->deeds, game.roster);
    honours_begin_game(honours);
    honours->awards = awards_give(deeds, game.roster, game.picture_count);
    game.deeds = deeds;
    game.awards = honours->awards;
    if (json_array_size(deeds) > 0) {
        evening_add_game(&honours->evening, &game);
    }
    json_decref(deeds);
}

void honours_save(const Honours *honours, json_t *saved) {
    put_json(saved, "deeds", deeds_save(&honours->deeds));
    put_json(saved, "awards", honours->awards ? json_incref(honours->awards) : json_array());
    put_json(saved, "evening", evening_save(&honours->evening));
}

Honours honours_load(Fields *saved, int picture_count) {
    Honours honours = {.deeds = deeds_load(saved, "deeds")};
    honours.awards = deeds_load_entries(saved, "awards");
    honours.evening = evening_load(saved, "evening", picture_count);
    return honours;
}
