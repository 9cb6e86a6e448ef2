#include "games/activity/solo.h"

#include "base/text.h"

// NONE if the language has no such Draw term.
static int card_of(const char *picture, const Language *language) {
    for (int card = 0; card < deck_size(language); card++) {
        if (text_equal(deck_concept(language, card, MODE_DRAW)->drawing, picture)) {
            return card;
        }
    }
    return NONE;
}

void sprint_start(Activity *game, const Play *play) {
    PictureList chosen = picture_list_take(&game->settings.pictures, play->roster);
    game->sprint = (PictureList){0};
    for (int i = 0; i < chosen.count && game->settings.together && !game->is_replay; i++) {
        if (card_of(chosen.names[i], play->language) != NONE) {
            text_copy(game->sprint.names[game->sprint.count++], CHOSEN_NAME_BYTES, chosen.names[i]);
        }
    }
}

bool sprint_draw(Activity *game, const Play *play) {
    int index = game->teams[game->turn.team].turns_dealt - 1;
    bool is_due = index >= 0 && index < game->sprint.count;
    int card = is_due ? card_of(game->sprint.names[index], play->language) : NONE;
    if (card == NONE) {
        return false;
    }
    Term term = deck_term(play->language, card, MODE_DRAW);
    activity_write_card(&game->turn, card, term);
    game->turn.mode = MODE_DRAW;
    game->turn.has_own_mode = true;
    game->turn.points = term.points;
    return true;
}

static bool was_guessed(const Recap *recap, int card) {
    for (int i = 0; i < recap->count; i++) {
        if (recap->words[i].card == card) {
            return recap->words[i].fate == WORD_GUESSED;
        }
    }
    return false;
}

void sprint_show(const Activity *game, const Play *play, json_t *view) {
    for (int i = 0; i < game->sprint.count; i++) {
        const char *name = game->sprint.names[i];
        picture_list_show(view, name, was_guessed(&game->recap, card_of(name, play->language)));
    }
}

void solo_relieve_typing(Activity *game, const Roster *roster) {
    const Turn *turn = &game->turn;
    const Seat *person = roster_only_person(roster);
    bool has_typed_in_vain = person && person->team == turn->team && turn->mode == MODE_DESCRIBE &&
                             turn->outcome.team != turn->team;
    if (has_typed_in_vain && game->settings.modes & 1 << MODE_DRAW) {
        game->track.spaces[game->teams[turn->team].position] = MODE_DRAW;
    }
}
