// What the hub asks of a store. Writes are submitted and complete later, and so are the reads of a
// store that several servers share.
//
// In such a store a room has one owner: the server that has claimed it last. Each claim gives the
// room a higher epoch, and a commit that names an older one is not stored.
#pragma once

#include "base/buffer.h"
#include "hub/account.h"
#include "room/code.h"

// The parts of a room that are too large to write with every snapshot.
typedef enum {
    // `number` is the prompt, and `sequence` rises through the turn. The body is ink messages
    // with commas between them.
    PART_INK,
    // `number` is the index in the gallery, for these two.
    PART_PICTURE,
    PART_SUMMARY,
    // The host's list.
    PART_TERMS,
} PartKind;

// As they are stored.
extern const char *const PART_KIND_NAMES[];

typedef struct {
    PartKind kind;
    int number;
    int sequence;
    char *body;
} Part;

typedef struct {
    Part *items;
    size_t count;
} Parts;

typedef enum {
    // Certainly not stored.
    COMMIT_FAILED,
    COMMIT_STORED,
    // Not stored, since the room is deleted or has another owner, or a new room's code is taken.
    COMMIT_FENCED,
    // The answer was lost. It is stored before the room's next claim, or never.
    COMMIT_UNKNOWN,
} CommitOutcome;

// One room's changes, to be written whole or not at all.
typedef struct Commit {
    RoomCode code;
    // That of the claim. The store sets it for a new room.
    int64_t epoch;
    // No other commit may bring a room into being.
    bool creates_room;
    bool deletes_room;
    // NULL if only the clock and the parts have changed.
    char *snapshot;
    int64_t clock_ms;
    // For the next owner, in place of the earlier ones. NULL if there are none.
    char *tickets;
    // Each replaces any part with the same kind, number and sequence.
    Parts parts;
    // These have no body. After `parts` are written, all parts of each one's kind and number are
    // deleted, and with a picture the ink of its "prompt".
    Parts erased;

    // For the store to set and use.
    CommitOutcome outcome;
    struct Commit *next;
} Commit;

typedef enum {
    // The snapshot and the clock.
    READ_ROOM,
    // The same, for the room's new owner, with all the other fields of a Read.
    READ_AND_CLAIM,
    // Only the epoch, and only from a shared store.
    READ_EPOCH,
    // The bodies of all parts of one kind and number in order, with commas between them.
    READ_PARTS,
} ReadKind;

typedef enum {
    READ_FAILED,
    READ_FOUND,
    READ_MISSING,
} ReadResult;

typedef struct Hub Hub;

typedef struct Read {
    ReadKind kind;
    RoomCode code;
    PartKind part_kind;
    int number;

    // For the store to set and use. It appends to `text`.
    ReadResult result;
    Buffer text;
    int64_t clock_ms;
    int64_t epoch;
    char *tickets;
    // The time since the room's last commit.
    int64_t idle_ms;
    // This server was already at work then, so it takes over and doesn't come back from a restart.
    bool takes_over;
    struct Read *next;

    // The hub's own. `then` is not called once `waiter` is NULL.
    void (*then)(Hub *hub, struct Read *read);
    void *waiter;
    // Who pays for the work of taking it in: the link if there is one, or else the account.
    struct Link *link;
    Account *account;
    // For a picture: its frame's key, and how much of `text` was there before the read.
    int64_t key;
    size_t kept;
} Read;

typedef struct {
    void *store;
    // The commit must come back through `hub_complete`, but not from within this call.
    void (*submit)(void *store, Commit *commit);
    // A shared store gives the read back in the same way, through `hub_complete_read`. Any other
    // fills it in at once.
    void (*read)(void *store, Read *read);
    bool is_shared;
} Storage;

// Takes the body over.
void parts_add(Parts *parts, Part part);
void parts_free(Parts *parts);
bool commit_erases(const Commit *commit, PartKind kind, int number);
void commit_free(Commit *commit);
void read_free(Read *read);
// A new value from a read of one part, or NULL if that is missing or damaged.
json_t *read_json(const Read *read);
