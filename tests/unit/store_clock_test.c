// When the real SQLite store deletes unused rooms, under a date that the test sets.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "store/folder.h"
#include "store/sqlite.h"
#include "support/check.h"

enum {
    KEEP_DAYS = 3,
    FIRST_DAY = 20000,
};

static const RoomCode CODE = {"KTRWMB"};
static time_t today;

// Takes the place of the C library's, whose parameter has a reserved name.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
time_t time(time_t *copy) {
    (void)copy;
    return today * DAY_S + DAY_S / 2;
}

typedef struct {
    char folder[sizeof "store-XXXXXX"];
    Backend *backend;
} Machine;

static Machine start_machine(void) {
    Machine machine = {.folder = "store-XXXXXX"};
    Buffer error = {0};
    BackendSetup setup = {.folder = mkdtemp(machine.folder), .keep_days = KEEP_DAYS};
    machine.backend = sqlite_open(&setup, &error);
    assert_non_null(machine.backend);
    return machine;
}

static void remove_machine(Machine *machine) {
    machine->backend->calls->close(machine->backend);
    char spare[100];
    snprintf(spare, sizeof spare, "%s/spare-space", machine->folder);
    unlink(spare);
    unlink(folder_database(machine->folder).text);
    assert_int_equal(rmdir(machine->folder), 0);
}

static void create_room(Backend *backend, time_t day) {
    today = day;
    Commit commit = {.code = CODE, .creates_room = true, .snapshot = "{}"};
    backend->calls->write(backend, &commit);
    assert_int_equal(commit.outcome, COMMIT_STORED);
}

static bool survives(Backend *backend, time_t day) {
    today = day;
    backend->calls->expire(backend);
    Read read = {.kind = READ_ROOM, .code = CODE};
    backend->calls->read(backend, &read);
    buffer_free(&read.text);
    return read.result == READ_FOUND;
}

// However often it sweeps on each day, and however far apart the days are.
TEST(a_room_lasts_its_days_of_service_and_no_more) {
    const time_t steps[] = {1, 7, 400};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        Machine machine = start_machine();
        create_room(machine.backend, FIRST_DAY);
        for (int served = 0; served <= KEEP_DAYS; served++) {
            assert_true(survives(machine.backend, FIRST_DAY + served * steps[i]));
            assert_true(survives(machine.backend, FIRST_DAY + served * steps[i]));
        }
        assert_false(survives(machine.backend, FIRST_DAY + (KEEP_DAYS + 1) * steps[i]));
        remove_machine(&machine);
    }
}

TEST(a_room_from_a_day_when_the_clock_was_far_behind_is_kept) {
    Machine machine = start_machine();
    for (int served = 0; served <= 2 * KEEP_DAYS; served++) {
        survives(machine.backend, FIRST_DAY + served);
    }
    create_room(machine.backend, 1);
    assert_true(survives(machine.backend, 1));
    assert_true(survives(machine.backend, FIRST_DAY + 2 * KEEP_DAYS));
    remove_machine(&machine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_room_lasts_its_days_of_service_and_no_more),
        cmocka_unit_test(a_room_from_a_day_when_the_clock_was_far_behind_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
