// The limits that would take too long to reach over a socket.
#include "base/json.h"
#include "games/ink.h"
#include "hub/state/open_room.h"
#include "room/snapshot.h"
#include "support/activity_play.h"

static int batches_until_full(int points_each) {
    InkLog log = {0};
    InkBatch batch = {.from = NONE, .point_count = points_each};
    while (ink_log_add(&log, &batch) == ACCEPTED) {
        batch.stroke++;
    }
    assert_int_equal(ink_log_add(&log, &batch), REFUSED_TOO_MUCH_INK);
    ink_log_free(&log);
    return batch.stroke;
}

TEST(a_turn_holds_so_many_points_and_batches) {
    assert_int_equal(batches_until_full(100), MAX_INK_POINTS / 100);
    assert_int_equal(batches_until_full(1), MAX_INK_BATCHES);
}

TEST(only_a_server_with_many_connections_says_that_it_is_busy) {
    Party *party = activity_party(4, "");
    Phone *host = party_host(party);
    party->hub->stats.links += MAX_QUIET_CONNECTIONS - 4;
    phone_send(host, "{'type':'ping'}");
    assert_null(at(phone_last(host, "pong"), "busy"));
    party_add_phone(party);
    phone_send(host, "{'type':'ping'}");
    assert_true(json_is_true(at(phone_last(host, "pong"), "busy")));
    party_free(party);
}

TEST(ink_passes_at_its_rate_and_more_gets_one_error) {
    Party *party = activity_party(4, "");
    Phone *performer = performer_of(party);
    assert_ok(move(performer, "begin", ""));
    for (int i = 0; i < INK_BATCH_BURST + 9; i++) {
        send_ink(performer, "'stroke':0,'points':[1,2]");
    }
    party_wait(party, 1000);
    for (int i = 0; i < INK_BATCHES_PER_SECOND; i++) {
        send_ink(performer, "'stroke':0,'points':[1,2]");
    }
    assert_int_equal(phone_count_heard(teammate_of(party), "ink"),
                     INK_BATCH_BURST + INK_BATCHES_PER_SECOND);
    assert_int_equal(phone_count_heard(performer, "error"), 1);
    assert_refused(phone_last(performer, "error"), "too_fast");
    party_free(party);
}

TEST(a_stored_id_that_no_client_could_pass_is_damage) {
    Party *party = party_new("leglos", 1, 1);
    json_t *snapshot = json_loads(memory_store_snapshot(&party->store, party->code), 0, NULL);
    json_array_append_new((json_t *)at(snapshot, "devices.0.answers"), json_integer(INT64_MAX));
    assert_null(room_load(party->code, snapshot));
    json_decref(snapshot);
    party_free(party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_holds_so_many_points_and_batches),
        cmocka_unit_test(only_a_server_with_many_connections_says_that_it_is_busy),
        cmocka_unit_test(ink_passes_at_its_rate_and_more_gets_one_error),
        cmocka_unit_test(a_stored_id_that_no_client_could_pass_is_damage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
