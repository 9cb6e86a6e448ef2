// The socket's promises: stored before answered, applied once, and ink in order.
#include <stdio.h>

#include "base/json.h"
#include "support/activity_play.h"
#include "support/leglos_play.h"

static Party *drawing(void) {
    Party *party = activity_party(4, "");
    assert_ok(move(performer_of(party), "begin", ""));
    return party;
}

TEST(nothing_is_told_before_it_is_stored_and_the_view_comes_first) {
    Party *party = party_new("leglos", 2, 1);
    Phone *host = party_host(party);
    party->disk_is_stalled = true;
    assert_null(command(host, "sit", "'name':'Third'"));
    assert_null(command(host, "sit", "'name':''"));
    assert_int_equal(seen_size(&party->phones[1], "room.seats"), 2);
    size_t heard = json_array_size(host->heard);
    party->disk_is_stalled = false;
    party_settle(party);
    assert_json(at(host->heard, "%zu.room.mine", heard), "[0,2]");
    assert_json(at(host->heard, "%zu", heard + 1), "{'type':'ok','id':2,'seat':2}");
    assert_refused(at(host->heard, "%zu", heard + 2), "bad_name");
    party_free(party);
}

TEST(the_last_32_commands_are_answered_again_and_never_applied_again) {
    Party *party = party_new("activity", 1, 1);
    Phone *host = party_host(party);
    for (int i = 0; i < 32; i++) {
        assert_ok(command(host, "sit", "'name':'Pupil'"));
    }
    party_crash(party);
    assert_json(at(phone_last(host, "welcome"), "last_id"), "33");
    phone_send(host, "{'type':'sit','id':2,'name':'Again'}");
    assert_json(phone_last(host, "ok"), "{'type':'ok','id':2,'seat':1,'repeat':true}");
    phone_send(host, "{'type':'sit','id':1,'name':'Again'}");
    assert_json(at(phone_last(host, "error"), "code"), "'stale'");
    assert_int_equal(seen_size(host, "room.seats"), 33);
    party_free(party);
}

TEST(a_failed_write_refuses_and_play_goes_on_afterwards) {
    Party *party = leglos_building(3, "");
    Phone *host = party_host(party);
    party->disk_is_full = true;
    assert_refused(lay(party, "large_disk"), "storage");
    assert_refused(phone_last(party_add_phone(party), "error"), "storage");
    party_wait(party, 130000);
    assert_json(seen(host, "game.phase"), "'build'");
    party->disk_is_full = false;
    party_wait(party, 1000);
    assert_json(seen(host, "game.phase"), "'tally'");
    assert_int_equal(seen_int(host, "game.supply.large_disk"), 4);
    party_free(party);
}

TEST(a_second_connection_replaces_the_first) {
    Party *party = party_new("leglos", 1, 1);
    Phone *tab = party_add_phone(party);
    tab->token = party_host(party)->token;
    phone_connect(tab);
    assert_refused(phone_last(party_host(party), "error"), "replaced");
    assert_json(seen(tab, "room.mine"), "[0]");
    party_free(party);
}

TEST(broken_messages_get_an_error_with_their_id_if_they_have_one) {
    Party *party = party_new("leglos", 0, 1);
    Phone *host = party_host(party);
    const char *without_id[] = {"",
                                "{",
                                "[]",
                                "{\"type\":\"sit\"}",
                                "{\"type\":\"sit\",\"id\":1.5}",
                                "{\"id\":1,\"a\":[[[[[[[[[]]]]]]]]]}"};
    for (int i = 0; i < 6; i++) {
        phone_send_text(host, without_id[i]);
        assert_int_equal(phone_count_heard(host, "error"), i + 1);
        assert_null(at(phone_last(host, "error"), "id"));
    }
    phone_send_text(host, "{\"type\":\"sit\",\"id\":7,\"name\":\"a\\u0000\"}");
    assert_json(at(phone_last(host, "error"), "id"), "7");
    assert_refused(command(host, "dance", ""), "unknown_command");
    party_free(party);
}

TEST(twenty_commands_a_second_pass_and_a_flood_does_not) {
    Party *party = party_new("leglos", 1, 1);
    Phone *host = party_host(party);
    for (int i = 0; i < 400; i++) {
        assert_ok(command(host, "options", ""));
        party_wait(party, i < 40 ? 0 : 50);
    }
    for (int i = 0; i < COMMAND_BURST; i++) {
        command(host, "options", "");
    }
    assert_refused(command(host, "options", ""), "too_fast");
    party_free(party);
}

TEST(a_steady_flood_is_closed_though_some_of_it_passes) {
    Party *party = party_new("leglos", 1, 1);
    Phone *host = party_host(party);
    for (int i = 0; i < 2 * MAX_REFUSED_FLOOD; i++) {
        phone_send(host, "{'type':'ping'}");
        party_wait(party, 1);
    }
    assert_int_equal(link_status(host->link), LINK_CLOSING);
    party_free(party);
}

TEST(ink_reaches_the_others_once_and_late_comers_get_all) {
    Party *party = drawing();
    Phone *performer = performer_of(party);
    Phone *teammate = teammate_of(party);
    send_ink(performer, "'stroke':0,'from':0,'points':[1,1,2,2]");
    send_ink(performer, "'stroke':0,'from':0,'points':[1,1,2,2]");
    send_ink(performer, "'stroke':0,'from':1,'points':[2,2,3,3]");
    send_ink(performer, "'stroke':0,'from':9,'points':[9,9]");
    send_ink(teammate, "'stroke':1,'points':[7,7]");
    send_ink(performer, "'stroke':1,'points':[7,7],'prompt':99");
    assert_int_equal(phone_count_heard(teammate, "ink"), 2);
    assert_json(at(phone_last(teammate, "ink"), "points"), "[3,3]");
    assert_int_equal(phone_count_heard(performer, "ink"), 0);

    assert_ok(command(party_host(party), "options", "'locked':false"));
    Phone *late = party_add_phone(party);
    assert_json(at(late->heard, "1.type"), "'view'");
    assert_json(at(late->heard, "2.points"), "[1,1,2,2,3,3]");
    assert_json(at(late->heard, "3.type"), "'ink_synced'");
    party_free(party);
}

TEST(ink_off_the_surface_is_refused) {
    Party *party = drawing();
    send_ink(performer_of(party), "'stroke':0,'points':[0,3001]");
    send_ink(performer_of(party), "'stroke':0,'points':[1,2,3]");
    assert_refused(phone_last(performer_of(party), "error"), "bad_field");
    assert_null(phone_last(teammate_of(party), "ink"));
    party_free(party);
}

TEST(a_crash_keeps_the_drawing_and_comes_back_paused) {
    Party *party = drawing();
    Phone *performer = performer_of(party);
    const char *term = secret_term(party);
    for (int i = 0; i < 3; i++) {
        char fields[64];
        snprintf(fields, sizeof fields, "'stroke':0,'points':[%d,0]", i);
        send_ink(performer, fields);
        party_wait(party, 2000);
        party_crash(party);
        assert_json(seen(performer, "room.pause_reason"), "'restart'");
        assert_ok(command(party_host(party), "resume", ""));
    }
    assert_json(at(phone_last(performer, "ink"), "points"), "[0,0,1,0,2,0]");
    assert_string_equal(secret_term(party), term);
    assert_in_range(seen_int(performer, "game.ms_left"), 54000, 57000);
    party_free(party);
}

TEST(an_idle_room_leaves_memory_and_comes_back) {
    Party *party = leglos_building(3, "");
    for (int i = 0; i < 3; i++) {
        phone_disconnect(&party->phones[i]);
    }
    party_wait(party, UNLOAD_AFTER_MS);
    assert_int_equal(hub_stats(party->hub)->open_rooms, 0);
    assert_true(hub_next_wake(party->hub) == INT64_MAX);
    phone_connect(party_host(party));
    assert_int_equal(seen_size(party_host(party), "game.table"), 1);
    assert_json(seen(party_host(party), "game.ticking"), "true");
    party_free(party);
}

TEST(a_closed_room_is_deleted_at_once) {
    Party *party = party_new("leglos", 2, 1);
    assert_ok(command(party_host(party), "close", ""));
    assert_refused(phone_last(&party->phones[1], "error"), "closed");
    assert_null(memory_store_snapshot(&party->store, party->code));
    assert_int_equal(hub_find_room(party->hub, party->code, NULL, party->now_ms),
                     REFUSED_NO_SUCH_ROOM);
    party_free(party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_told_before_it_is_stored_and_the_view_comes_first),
        cmocka_unit_test(the_last_32_commands_are_answered_again_and_never_applied_again),
        cmocka_unit_test(a_failed_write_refuses_and_play_goes_on_afterwards),
        cmocka_unit_test(a_second_connection_replaces_the_first),
        cmocka_unit_test(broken_messages_get_an_error_with_their_id_if_they_have_one),
        cmocka_unit_test(twenty_commands_a_second_pass_and_a_flood_does_not),
        cmocka_unit_test(a_steady_flood_is_closed_though_some_of_it_passes),
        cmocka_unit_test(ink_reaches_the_others_once_and_late_comers_get_all),
        cmocka_unit_test(ink_off_the_surface_is_refused),
        cmocka_unit_test(a_crash_keeps_the_drawing_and_comes_back_paused),
        cmocka_unit_test(an_idle_room_leaves_memory_and_comes_back),
        cmocka_unit_test(a_closed_room_is_deleted_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
