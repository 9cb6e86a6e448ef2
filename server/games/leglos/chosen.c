#include "games/leglos/chosen.h"

#include "base/text.h"

enum {
    // To find a board without a look-alike of the picture. The first mostly has none.
    MOST_DEALS = 20,
};

int chosen_start(Leglos *game, const Roster *roster) {
    game->chosen = picture_list_take(&game->settings.pictures, roster);
    if (game->chosen.count == 0) {
        return NONE;
    }
    // So the first round is the last.
    for (int i = 0; i < game->player_count; i++) {
        game->players[i].was_artist = true;
    }
    return roster_only_person(roster)->number;
}

static bool suits(const Board *board, const char *name) {
    for (int i = 0; i < board->count; i++) {
        if (text_equal(board->tiles[i], name) ||
            pictures_clash(picture_find(board->tiles[i]), picture_find(name))) {
            return false;
        }
    }
    return true;
}

void chosen_place(Leglos *game, Random *random) {
    if (game->chosen.count == 0) {
        return;
    }
    const char *name = game->chosen.names[0];
    Board *board = &game->round.board;
    for (int deal = 0; deal < MOST_DEALS && !suits(board, name); deal++) {
        *board = board_deal(board->count, &(SeenPictures){0}, random);
    }
    if (chosen_number(game) == 0) {
        text_copy(board->tiles[random_below(random, board->count)], PICTURE_NAME_BYTES, name);
    }
}

int chosen_number(const Leglos *game) {
    const Board *board = &game->round.board;
    for (int i = 0; i < board->count && game->chosen.count > 0; i++) {
        if (text_equal(board->tiles[i], game->chosen.names[0])) {
            return i + 1;
        }
    }
    return 0;
}

void chosen_show(const Leglos *game, json_t *view) {
    if (game->chosen.count > 0) {
        const Attempt *attempt = round_attempt_of(&game->round, chosen_number(game));
        picture_list_show(view, game->chosen.names[0], attempt && attempt->guessers.count > 0);
    }
}
