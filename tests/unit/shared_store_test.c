// A hub on a store that other servers share. The simulation covers the races; these are the times.
#include "base/json.h"
#include "support/activity_play.h"

// The next hub is another server's, which has run all along.
static void fail_over(Party *party, int64_t gap_ms) {
    party->store.is_shared = true;
    party_crash_for(party, gap_ms);
}

static const char *ticket_of(Phone *phone) {
    phone_send(phone, "{'type':'get_ticket'}");
    return as_text(at(phone_last(phone, "ticket"), "ticket"));
}

static Phone *arrive_with(Party *party, const char *ticket) {
    json_t *field = json_sprintf("'ticket':'%s'", ticket);
    Phone *phone = party_add_phone_with(party, json_string_value(field));
    json_decref(field);
    return phone;
}

TEST(a_timer_runs_on_after_a_quick_takeover_and_waits_after_a_slow_one) {
    Party *party = activity_party(4, "'seconds':60");
    assert_ok(move(performer_of(party), "begin", ""));
    fail_over(party, TAKEOVER_WITHIN_MS - 1);
    assert_json(seen(party_host(party), "room.paused"), "false");
    assert_int_equal(seen_int(party_host(party), "game.ms_left"), 60000);
    fail_over(party, TAKEOVER_WITHIN_MS);
    assert_json(seen(party_host(party), "room.pause_reason"), "'restart'");
    party_free(party);
}

TEST(a_ticket_keeps_its_lifetime_from_server_to_server) {
    Party *party = party_new("leglos", 2, 1);
    fail_over(party, 0);
    const char *first = ticket_of(&party->phones[0]);
    const char *second = ticket_of(&party->phones[1]);
    party_wait(party, TICKET_LIFETIME_MS / 3);
    fail_over(party, TICKET_LIFETIME_MS / 3);
    fail_over(party, TICKET_LIFETIME_MS / 3 - 1);
    assert_json(seen(arrive_with(party, first), "room.mine"), "[0]");
    fail_over(party, 1);
    assert_refused(phone_last(arrive_with(party, second), "error"), "bad_ticket");
    party_free(party);
}

static int count_moved(const Party *party) {
    int count = 0;
    for (int i = 0; i < party->phone_count; i++) {
        count += link_farewell(party->phones[i].link) == REFUSED_MOVED;
    }
    return count;
}

TEST(a_newcomer_makes_one_device_connect_again_but_not_the_performer) {
    Party *party = activity_party(4, "");
    fail_over(party, 0);
    Phone *performer = performer_of(party);
    phone_connect(performer);
    hub_share_rooms(party->hub, party->now_ms);
    party_wait(party, SHARE_AFTER_MS - 1);
    assert_int_equal(count_moved(party), 0);
    party_wait(party, 1);
    assert_int_equal(count_moved(party), 1);
    assert_int_equal(link_status(performer->link), LINK_OPEN);
    party_free(party);
}

TEST(a_newcomer_breaks_off_no_call) {
    Party *party = party_new("leglos", 3, 1);
    fail_over(party, 0);
    assert_ok(command(party_host(party), "options", "'remote':true"));
    phone_send(party_host(party), "{'type':'call_join','microphone':true,'camera':false}");
    assert_non_null(phone_last(party_host(party), "call_joined"));
    hub_share_rooms(party->hub, party->now_ms);
    party_wait(party, SHARE_AFTER_MS);
    assert_int_equal(count_moved(party), 0);
    party_free(party);
}

TEST(a_picture_that_is_wiped_while_it_is_read_is_not_sent) {
    Party *party = activity_party(4, "'modes':['draw']");
    Phone *host = party_host(party);
    assert_ok(move(performer_of(party), "begin", ""));
    send_ink(performer_of(party), "'stroke':0,'points':[1,2]");
    assert_ok(move(performer_of(party), "give_up", ""));
    assert_ok(command(host, "end", ""));
    fail_over(party, 0);
    Phone *guest = &party->phones[1];
    party->reads_are_stalled = true;
    phone_send(guest, "{'type':'get_picture','index':0}");
    assert_ok(command(host, "wipe", "'index':0"));
    party->reads_are_stalled = false;
    party_settle(party);
    assert_null(phone_last(guest, "picture"));
    assert_refused(phone_last(guest, "error"), "wiped");
    party_free(party);
}

TEST(a_commit_for_a_deleted_room_closes_it_and_is_not_answered) {
    Party *party = party_new("leglos", 1, 1);
    json_object_clear(party->store.rooms);
    assert_null(command(party_host(party), "sit", "'name':'Late'"));
    assert_refused(phone_last(party_host(party), "error"), "moved");
    assert_null(memory_store_snapshot(&party->store, party->code));
    party_free(party);
}

TEST(a_check_of_the_rooms_that_fails_is_tried_again) {
    Party *party = party_new("leglos", 1, 1);
    json_object_clear(party->store.rooms);
    party->disk_is_full = true;
    hub_check_rooms(party->hub, party->now_ms);
    party_settle(party);
    party->disk_is_full = false;
    party_wait(party, 1000);
    assert_refused(phone_last(party_host(party), "error"), "moved");
    party_free(party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_timer_runs_on_after_a_quick_takeover_and_waits_after_a_slow_one),
        cmocka_unit_test(a_ticket_keeps_its_lifetime_from_server_to_server),
        cmocka_unit_test(a_newcomer_makes_one_device_connect_again_but_not_the_performer),
        cmocka_unit_test(a_newcomer_breaks_off_no_call),
        cmocka_unit_test(a_picture_that_is_wiped_while_it_is_read_is_not_sent),
        cmocka_unit_test(a_commit_for_a_deleted_room_closes_it_and_is_not_answered),
        cmocka_unit_test(a_check_of_the_rooms_that_fails_is_tried_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
