// What the hub asks of a store. Writes are submitted and complete later; reads answer at once.
#pragma once

#include "base/buffer.h"
#include "room/code.h"

// The parts of a room that are too large to write with every snapshot.
typedef enum {
    // `number` is the prompt, and `part` rises through the turn. The body is ink messages
    // with commas between them.
    ROW_INK,
    // `number` is the index in the gallery.
    ROW_KEEPSAKE,
    // The host's list.
    ROW_TERMS,
} RowKind;

typedef struct {
    RowKind kind;
    int number;
    int part;
    char *body;
} Row;

typedef struct {
    Row *items;
    size_t count;
} Rows;

// One room's changes, to be written whole or not at all.
typedef struct Commit {
    RoomCode code;
    bool deletes_room;
    // Deletes the ink and the keepsakes before `rows` are written.
    bool clears_gallery;
    // NULL if only the clock and the rows have changed.
    char *snapshot;
    int64_t clock_ms;
    // Each replaces any row with the same kind, number and part.
    Rows rows;

    // For the store to set and use.
    bool stored;
    struct Commit *next;
} Commit;

typedef enum {
    READ_FOUND,
    READ_MISSING,
    READ_FAILED,
} ReadResult;

typedef struct {
    void *store;
    // The commit must come back through `hub_complete`, but not from within this call.
    void (*submit)(void *store, Commit *commit);
    ReadResult (*read_room)(void *store, RoomCode code, Buffer *snapshot, int64_t *clock_ms);
    // Appends the bodies of all parts in order, with commas between them.
    ReadResult (*read_rows)(void *store, RoomCode code, RowKind kind, int number, Buffer *bodies);
} Storage;

// Takes the body over.
void rows_add(Rows *rows, Row row);
void rows_free(Rows *rows);
void commit_free(Commit *commit);
