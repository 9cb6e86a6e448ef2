// Who is in the call, whose signals reach whom, and what the rules ask of the listeners.
#include "base/buffer.h"
#include "base/json.h"
#include "games/game.h"
#include "support/activity_play.h"
#include "support/leglos_play.h"

static void join(Phone *phone) {
    phone_send(phone, "{'type':'call_join','microphone':true}");
}

static Party *all_in_the_call(Party *party) {
    assert_ok(command(party_host(party), "options", "'remote':true"));
    for (int i = 0; i < party->phone_count; i++) {
        join(&party->phones[i]);
    }
    return party;
}

static Phone *add_admitted_watcher(Party *party) {
    Phone *phone = party_add_phone(party);
    join(phone);
    return phone;
}

static int number_of(const Phone *phone) {
    return as_int(at(phone_last(phone, "call_joined"), "member"));
}

// Returns whether the signal arrived.
static bool signal_to(Phone *sender, Phone *receiver) {
    int before = phone_count_heard(receiver, "call_signal");
    phone_send(sender, "{'type':'call_signal','to':%d,'data':{'sdp':'x'}}", number_of(receiver));
    return phone_count_heard(receiver, "call_signal") > before;
}

// The seats, as bits, whose devices have this flag in the last phone's view.
static int flagged(Party *party, const char *flag) {
    const json_t *members = seen(&party->phones[party->phone_count - 1], "room.call.members");
    int seats = 0;
    for (size_t i = 0; i < json_array_size(members); i++) {
        const json_t *member = json_array_get(members, i);
        seats |= json_is_true(at(member, "%s", flag)) << as_int(at(member, "device"));
    }
    return seats;
}

TEST(only_a_remote_room_has_a_call) {
    Party *party = party_new("leglos", 2, 1);
    Phone *host = party_host(party);
    join(host);
    assert_refused(phone_last(host, "error"), "no_call");
    assert_null(seen(host, "room.call"));

    all_in_the_call(party);
    assert_json(seen(host, "room.call.members.1"),
                "{'member':2,'device':1,'microphone':true,'camera':false,'sends':true,"
                "'silenced':false,'hidden':false,'featured':false}");
    assert_ok(command(host, "options", "'remote':false"));
    assert_false(signal_to(host, &party->phones[1]));
    assert_ok(command(host, "options", "'remote':true"));
    assert_json(seen(host, "room.call"), "{'mesh':true,'members':[],'waiting':[]}");
    party_free(party);
}

TEST(a_signal_goes_from_one_member_to_one_other) {
    Party *party = all_in_the_call(party_new("leglos", 3, 1));
    Phone *phones = party->phones;
    phone_send(&phones[1], "{'type':'call_signal','to':1,'from':3,'data':{'sdp':'x'}}");
    assert_json(phone_last(&phones[0], "call_signal"),
                "{'type':'call_signal','from':2,'data':{'sdp':'x'}}");
    assert_null(phone_last(&phones[2], "call_signal"));
    assert_false(signal_to(&phones[0], &phones[0]));

    Phone *outsider = party_add_phone(party);
    assert_false(signal_to(outsider, &phones[0]));
    assert_refused(phone_last(outsider, "error"), "not_in_call");
    phone_send(&phones[1], "{'type':'call_signal','to':1,'data':'x'}");
    assert_refused(phone_last(&phones[1], "error"), "bad_field");
    phone_send(&phones[2], "{'type':'call_join','camera':1}");
    assert_refused(phone_last(&phones[2], "error"), "bad_field");
    party_free(party);
}

TEST(membership_ends_with_leaving_a_kick_or_the_connection) {
    Party *party = all_in_the_call(party_new("leglos", 4, 1));
    Phone *phones = party->phones;
    phone_send(&phones[1], "{'type':'call_leave'}");
    assert_false(signal_to(&phones[0], &phones[1]));
    assert_ok(command(&phones[0], "kick", "'seat':2"));
    assert_false(signal_to(&phones[2], &phones[0]));
    phone_disconnect(&phones[3]);
    phone_connect(&phones[3]);
    assert_int_equal(seen_size(&phones[0], "room.call.members"), 1);

    join(&phones[3]);
    assert_int_equal(number_of(&phones[3]), 5);
    phone_send(&phones[3], "{'type':'call_join','camera':true}");
    assert_int_equal(number_of(&phones[3]), 5);
    assert_int_equal(flagged(party, "camera"), 1 << 3);
    party_free(party);
}

TEST(signals_have_a_rate_of_their_own) {
    Party *party = all_in_the_call(party_new("leglos", 2, 1));
    Phone *phones = party->phones;
    for (int i = 0; i < CALL_SIGNAL_BURST + 5; i++) {
        assert_int_equal(signal_to(&phones[0], &phones[1]), i < CALL_SIGNAL_BURST);
    }
    assert_int_equal(phone_count_heard(&phones[0], "error"), 1);
    assert_refused(phone_last(&phones[0], "error"), "too_fast");
    assert_ok(command(&phones[0], "options", "'locked':true"));
    party_wait(party, 1000);
    assert_true(signal_to(&phones[0], &phones[1]));
    party_free(party);
}

TEST(signals_never_cost_a_slow_reader_its_connection) {
    Party *party = all_in_the_call(party_new("leglos", 2, 1));
    Buffer text = {0};
    buffer_format(&text, "{\"type\":\"call_signal\",\"to\":2,\"data\":{\"sdp\":\"%30000s\"}}", "");
    for (size_t sent = 0; sent < 2 * (size_t)MAX_QUEUE_BYTES; sent += text.size) {
        hub_receive(party->hub, party->phones[0].link, text.data, text.size, party->now_ms);
    }
    assert_int_equal(link_status(party->phones[1].link), LINK_OPEN);
    buffer_free(&text);
    party_free(party);
}

TEST(past_eight_devices_only_the_performer_sends) {
    Party *party = all_in_the_call(party_new("activity", MAX_MESH_DEVICES, 1));
    assert_int_equal(flagged(party, "sends"), 0xFF);
    Phone *ninth = add_admitted_watcher(party);
    assert_json(seen(ninth, "room.call.mesh"), "false");
    assert_int_equal(flagged(party, "sends"), 1 << 0);

    assert_ok(command(party_host(party), "start", ""));
    for (int turn = 0; turn < 2; turn++) {
        assert_int_equal(flagged(party, "sends"), 1 << seen_int(ninth, "game.performer"));
        assert_true(signal_to(ninth, performer_of(party)));
        assert_true(signal_to(performer_of(party), ninth));
        assert_false(signal_to(ninth, rival_of(party)));
        play_turn(party, NONE);
    }
    while (party->phone_count <= MAX_CALL_DEVICES) {
        add_admitted_watcher(party);
    }
    assert_refused(phone_last(&party->phones[MAX_CALL_DEVICES], "error"), "call_full");
    assert_int_equal(seen_size(ninth, "room.call.members"), MAX_CALL_DEVICES);
    party_free(party);
}

static void check_turn(const char *modes, const char *medium, Spotlight expected) {
    Party *party = all_in_the_call(activity_party(4, modes));
    int performer = 1 << seen_int(party_host(party), "game.performer");
    assert_int_equal(flagged(party, "silenced") | flagged(party, "hidden"), 0);
    assert_ok(move(performer_of(party), "begin", "'medium':'%s'", medium));
    assert_int_equal(flagged(party, "silenced"), expected.silenced * performer);
    assert_int_equal(flagged(party, "hidden"), expected.hidden * performer);
    assert_int_equal(flagged(party, "featured"), expected.featured * performer);
    assert_ok(move(performer_of(party), "give_up", ""));
    assert_int_equal(
        flagged(party, "silenced") | flagged(party, "hidden") | flagged(party, "featured"), 0);
    party_free(party);
}

TEST(a7_a9_the_performer_is_silent_in_draw_and_act_and_unseen_in_draw) {
    check_turn("'modes':['draw']", "screen", (Spotlight){.silenced = true, .hidden = true});
    check_turn("'modes':['act']", "room", (Spotlight){.silenced = true, .featured = true});
    check_turn("'modes':['act']", "screen", (Spotlight){.silenced = true});
    check_turn("'modes':['describe']", "room", (Spotlight){0});
}

TEST(l15_the_artist_is_silent_and_unseen_while_the_sand_runs) {
    Party *party = all_in_the_call(leglos_building(3, ""));
    assert_int_equal(flagged(party, "silenced"), 1 << 0);
    assert_int_equal(flagged(party, "hidden"), 1 << 0);
    assert_ok(command(party_host(party), "pause", ""));
    assert_int_equal(flagged(party, "silenced") | flagged(party, "hidden"), 0);
    assert_ok(command(party_host(party), "resume", ""));
    assert_int_equal(flagged(party, "silenced"), 1 << 0);
    run_out_round(party);
    assert_int_equal(flagged(party, "silenced") | flagged(party, "hidden"), 0);
    party_free(party);
}

TEST(a_device_without_a_seat_waits_for_the_host_and_is_then_shown_to_all) {
    Party *party = all_in_the_call(party_new("leglos", 2, 1));
    Phone *host = party_host(party);
    assert_ok(command(host, "options", "'locked':false"));
    Phone *visitor = party_add_phone(party);
    phone_send(visitor, "{'type':'call_join'}");
    assert_refused(phone_last(visitor, "error"), "not_admitted");
    assert_null(phone_last(visitor, "call_joined"));
    assert_json(seen(host, "room.call.waiting"), "[2]");
    assert_refused(command(&party->phones[1], "admit", "'device':2"), "host_only");

    assert_ok(command(host, "admit", "'device':2"));
    phone_send(visitor, "{'type':'call_join'}");
    assert_int_equal(seen_int(&party->phones[1], "room.call.members.2.device"), 2);
    assert_true(signal_to(host, visitor));
    assert_ok(command(host, "kick", "'device':2"));
    assert_int_equal(seen_size(&party->phones[1], "room.call.members"), 2);
    assert_false(signal_to(host, visitor));
    party_free(party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_remote_room_has_a_call),
        cmocka_unit_test(a_signal_goes_from_one_member_to_one_other),
        cmocka_unit_test(membership_ends_with_leaving_a_kick_or_the_connection),
        cmocka_unit_test(signals_have_a_rate_of_their_own),
        cmocka_unit_test(signals_never_cost_a_slow_reader_its_connection),
        cmocka_unit_test(past_eight_devices_only_the_performer_sends),
        cmocka_unit_test(a7_a9_the_performer_is_silent_in_draw_and_act_and_unseen_in_draw),
        cmocka_unit_test(l15_the_artist_is_silent_and_unseen_while_the_sand_runs),
        cmocka_unit_test(a_device_without_a_seat_waits_for_the_host_and_is_then_shown_to_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
