#include "games/play_languages.h"

Languages play_languages(const Play *play) {
    return play->one_language ? languages_of_one(play->language) : play->spoken;
}

const Language *play_own_language(const Play *play, int seat) {
    const Seat *player = roster_find(play->roster, seat);
    return player && player->language ? player->language : play->language;
}

const Language *play_language_of(const Play *play, int seat) {
    return play->one_language ? play->language : play_own_language(play, seat);
}

void play_add_translations(const Play *play, const Game *game, json_t *object) {
    if (play->spoken.count > 1) {
        const char *term = json_string_value(json_object_get(object, "term"));
        put_json(object, "terms", game->translate(term, play));
    }
}
