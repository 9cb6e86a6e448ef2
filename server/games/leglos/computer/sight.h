// What a computer player reads from its seat's view. It has no other source.
#pragma once

#include <jansson.h>
#include <stdbool.h>

#include "games/skill.h"
#include "games/wood/pieces.h"

enum {
    MAX_SEEN_TILES = 20
};

typedef enum {
    SEEN_LOOK,
    SEEN_BUILD,
    SEEN_TALLY,
    SEEN_OVER,
} SeenPhase;

typedef struct {
    // NONE for a picture that the content no longer has.
    int picture;
    // It is solved, or somebody's guess at it was wrong.
    bool ruled_out;
} SeenTile;

typedef struct {
    Skill skill;
    SeenPhase phase;
    int64_t prompt;
    int round;
    // Tile n is at index n - 1.
    SeenTile tiles[MAX_SEEN_TILES];
    int tile_count;
    Piece table[TOTAL_PIECES];
    int piece_count;
    int supply[PIECE_KIND_COUNT];
    // How many numbers the artist can still draw after this one.
    int numbers_left;
    // The picture before this one was skipped without a piece.
    bool last_was_unbuilt;
    // The tile's number for the artist, and 0 for anyone else.
    int secret_number;

    bool is_artist;
    bool artist_is_computer;
    bool may_guess;
    // A person who is here may still guess this picture.
    bool races_person;
    // This seat may end the tally, and no person is there whose turn it is to do so.
    bool must_deal;
} Sight;

// Fails on a view without a game of Leg los!.
bool sight_read(const json_t *view, int seat, Sight *sight);
