#include "games/leglos/board.h"

#include "base/text.h"

typedef struct {
    int pictures[ADVANCED_TILES];
    int count;
} Deal;

static bool fits(const Deal *deal, int picture, bool strictly) {
    for (int i = 0; i < deal->count; i++) {
        int other = deal->pictures[i];
        if (strictly ? pictures_clash(other, picture) : other == picture) {
            return false;
        }
    }
    return true;
}

void leglos_deal_board(Leglos *game, Random *random) {
    int pile[PICTURE_COUNT];
    for (int i = 0; i < PICTURE_COUNT; i++) {
        pile[i] = i;
    }
    random_shuffle(random, pile, PICTURE_COUNT);

    int wanted = game->settings.advanced ? ADVANCED_TILES : BASIC_TILES;
    Deal deal = {0};
    // The second pass is for edited content with so many look-alikes that the first falls short.
    for (int i = 0; i < 2 * PICTURE_COUNT && deal.count < wanted; i++) {
        int picture = pile[i % PICTURE_COUNT];
        bool strictly = i < PICTURE_COUNT;
        if (!(strictly && game->picture_seen[picture]) && fits(&deal, picture, strictly)) {
            deal.pictures[deal.count++] = picture;
        }
    }

    game->round.tile_count = deal.count;
    for (int i = 0; i < deal.count; i++) {
        game->picture_seen[deal.pictures[i]] = true;
        text_copy(game->round.board[i], PICTURE_NAME_BYTES, picture_name(deal.pictures[i]));
    }
}
