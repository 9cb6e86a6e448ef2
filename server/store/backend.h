// One kind of database. Every call may block, and all but an unshared `read` come from one thread.
#pragma once

#include <time.h>
#include <uv.h>

#include "hub/storage.h"

enum {
    DAY_S = 24 * 60 * 60,
    // Keeps commands from waiting behind a long sweep.
    EXPIRY_BATCH = 100,
    ERROR_BYTES = 256,
};

typedef struct {
    // The URL of a PostgreSQL database, or NULL for the SQLite file in `folder`.
    const char *database;
    const char *folder;
    int keep_days;
    // For a subcommand, which works beside any server, and waits as long as it takes.
    bool is_visitor;
} BackendSetup;

typedef struct {
    RoomCode code;
    int64_t epoch;
} EpochNotice;

// What others have done to the database.
typedef struct {
    // Rooms that were claimed or deleted.
    EpochNotice *notices;
    size_t notice_count;
    // Notices may have been missed, so every open room must be checked.
    bool has_gap;
    // Another server has joined, and wants its share of the rooms.
    bool has_newcomer;
} News;

// A room as it is stored, which may be damaged. It lasts for the call that gets it.
typedef struct {
    const char *code;
    int64_t used_at_s;
    int64_t clock_ms;
    const char *snapshot;
    size_t snapshot_size;
} StoredRoom;

// Returns whether to go on.
typedef bool RoomVisitor(const StoredRoom *room, void *context);

typedef struct Backend Backend;

typedef struct {
    // Sets the outcome of each commit of a list.
    void (*write)(Backend *backend, Commit *first);
    // Fills in each read of a list.
    void (*read)(Backend *backend, Read *first);
    // Called about once a second. Returns whether writes work, given whether the last one did.
    bool (*check)(Backend *backend, bool is_failing, News *news);
    // Notes today as a day of service, and deletes a few of the rooms that have gone unused for
    // `keep_days` such days. So neither an old backup, a holiday nor a wrong clock loses a room.
    // Returns whether there may be more.
    bool (*expire)(Backend *backend);
    // Visits the rooms in the order of their codes.
    bool (*list)(Backend *backend, RoomVisitor *visit, void *context);
    // Deletes it whichever server owns it.
    ReadResult (*delete_room)(Backend *backend, RoomCode code);
    const char *(*error)(const Backend *backend);
    void (*close)(Backend *backend);

    // Only a shared database has these. The descriptor is readable when there may be news, and -1
    // while there is no connection.
    int (*descriptor)(const Backend *backend);
    void (*listen)(Backend *backend, News *news);
    // Tells the other servers that this one has joined.
    void (*announce)(Backend *backend);
} BackendCalls;

// Each kind's own state begins with this.
struct Backend {
    const BackendCalls *calls;
};

static inline int64_t monotonic_us(void) {
    return (int64_t)(uv_hrtime() / 1000);
}

static inline int64_t monotonic_ms(void) {
    return monotonic_us() / 1000;
}
