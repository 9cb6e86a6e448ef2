// `rooms list` and `rooms delete`, which work while servers run.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "room/snapshot.h"

static bool print_room(const StoredRoom *stored, void *unused) {
    (void)unused;
    char used_at[32] = "";
    const struct tm *fields = gmtime(&(time_t){stored->used_at_s});
    if (fields) {
        strftime(used_at, sizeof used_at, "%Y-%m-%dT%H:%M:%SZ", fields);
    }
    json_t *snapshot = json_loadb(stored->snapshot, stored->snapshot_size, 0, NULL);
    Room *room = snapshot ? room_load((RoomCode){0}, snapshot) : NULL;
    printf("%s\t%s\t%s\t%d\t%s\n", stored->code, room ? room_game(room)->name : "-",
           room ? ROOM_PHASE_NAMES[room->phase] : "damaged", room ? room->roster.count : 0,
           used_at);
    room_free(room);
    json_decref(snapshot);
    return true;
}

static const char USAGE[] = "rooms needs list, or delete and a room's code of 6 consonants";

static Backend *visit_store(const Options *options, Buffer *error) {
    BackendSetup setup = options_backend(options);
    setup.is_visitor = true;
    return store_open_backend(&setup, error);
}

static int list_rooms(const Options *options, Buffer *error) {
    if (options->operand) {
        return options_refuse(USAGE, error);
    }
    Backend *backend = visit_store(options, error);
    if (!backend) {
        return EXIT_FAILURE;
    }
    bool done = backend->calls->list(backend, print_room, NULL);
    if (!done) {
        buffer_format(error, "can't list the rooms: %s", backend->calls->error(backend));
    }
    backend->calls->close(backend);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int delete_room(const Options *options, Buffer *error) {
    RoomCode code;
    if (!options->operand || !code_parse(options->operand, strlen(options->operand), &code)) {
        return options_refuse(USAGE, error);
    }
    Backend *backend = visit_store(options, error);
    if (!backend) {
        return EXIT_FAILURE;
    }
    ReadResult result = backend->calls->delete_room(backend, code);
    if (result == READ_FAILED) {
        buffer_format(error, "can't delete the room: %s", backend->calls->error(backend));
    } else if (result == READ_MISSING) {
        buffer_format(error, "there is no room %s", code.text);
    }
    backend->calls->close(backend);
    return result == READ_FOUND ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int refuse_verb(const Options *options, Buffer *error) {
    (void)options;
    return options_refuse(USAGE, error);
}

int cli_rooms(int argc, char **argv) {
    if (text_equal(argv[1], "list")) {
        return options_run(list_rooms, argc - 1, argv + 1);
    }
    if (text_equal(argv[1], "delete")) {
        return options_run(delete_room, argc - 1, argv + 1);
    }
    return options_run(refuse_verb, argc, argv);
}
