// What each player has really done in a game, from which the awards follow (rule G2). Games note
// it, and the room keeps it.
#pragma once

#include "games/game.h"

// The more remarkable comes first. Each kind is an award too.
typedef enum {
    // Three or more got the player's wood picture.
    DEED_CLEAR,
    // Got a wood picture that all the others in a group missed.
    DEED_ONLY_ONE,
    // A wood picture of few pieces was guessed.
    DEED_THRIFTY,
    // Got another team's term in an open round.
    DEED_SNATCHED,
    // What the player made was guessed.
    DEED_HARD_TERM,
    DEED_DREW,
    DEED_ACTED,
    DEED_DESCRIBED,
    DEED_BUILT,
    DEED_GUESSED,
    DEED_WHISPERED,
    // From here on they are efforts, which get an award only for want of a success.
    DEED_CLOSE,
    // Performed or built something, guessed or not.
    DEED_DARED,
    // Was in the team that got a term.
    DEED_TEAMED,
    // Made a wrong guess.
    DEED_TRIED,
    // Is true of everyone, and needn't be noted.
    DEED_PLAYED,
    DEED_KIND_COUNT,
    FIRST_EFFORT = DEED_CLOSE,
} DeedKind;

// Indexed by DeedKind, and ends in NULL.
extern const char *const DEED_NAMES[];

typedef struct {
    int seat;
    DeedKind kind;
    // Of a player's deeds of one kind, the first with the most merit stands for all.
    int merit;
    // It must be out by the game's end. It is never a text that a guesser typed.
    const char *term;
    // An index in the gallery, or NONE.
    int picture;
} Deed;

// Arrays with an entry for each seat and kind. Copies of a room share them, so they are replaced
// and never changed. NULL is an empty one.
struct Deeds {
    json_t *settled;
    // Those of the latest result, which a correction may take back.
    json_t *latest;
};

// What came of one wood picture.
typedef struct {
    int piece_count;
    const SeatSet *builders;
    // Those who were right, and those who were wrong.
    const SeatSet *guessers;
    const SeatSet *triers;
} WoodDeeds;

// Settles all that is noted. With `amends_gallery` it drops what was noted since its last call
// instead. A game whose results can't be corrected needn't call it.
void deeds_begin_result(Play *play);
void deeds_note(Play *play, Deed deed);
// These two are for the picture that was last added to `gallery_pictures`.
int deeds_picture_index(const Play *play);
void deeds_note_wood(Play *play, const WoodDeeds *wood);

// A new array of {"seat","kind","count","merit","term","picture"}.
json_t *deeds_all(const Deeds *deeds, const Roster *roster);
Deed deed_of(const json_t *entry);
int deed_count(const json_t *entry);
json_t *deed_json(Deed deed, int count);
bool deed_is_own_work(DeedKind kind);

Deeds deeds_copy(const Deeds *deeds);
void deeds_clear(Deeds *deeds);
json_t *deeds_save(const Deeds *deeds);
Deeds deeds_load(Fields *saved, const char *name);
// A new array of entries like those of `deeds_all`, which is empty if the field is absent.
json_t *deeds_load_entries(Fields *saved, const char *name);
