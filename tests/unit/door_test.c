// The first lobby is open. After that a newcomer knocks, and someone inside opens.
#include <stdio.h>

#include "base/json.h"
#include "base/memory.h"
#include "support/activity_play.h"
#include "support/leglos_play.h"

static const json_t *answer_door(Phone *opener, const char *verb, const Phone *guest) {
    return command(opener, verb, "'device':%d", phone_device(guest));
}

// A new device in the same browser as `other`.
static Phone *add_twin(Party *party, const Phone *other) {
    char fields[64];
    snprintf(fields, sizeof fields, "'beside':'%s'", other->token.text);
    return party_add_phone_with(party, fields);
}

static bool is_locked(Party *party) {
    return json_is_true(seen(party_host(party), "room.options.locked"));
}

TEST(the_first_start_and_the_call_lock_the_room_and_the_hosts_unlocking_holds) {
    Party *party = party_new("leglos", 3, 1);
    Phone *host = party_host(party);
    assert_false(phone_is_at_door(party_add_knocker(party, NULL)));
    assert_ok(command(host, "start", ""));
    Phone *late = party_add_knocker(party, NULL);
    assert_true(is_locked(party) && phone_is_at_door(late));

    assert_ok(command(host, "options", "'locked':false"));
    assert_false(phone_is_at_door(late));
    party_crash(party);
    assert_ok(command(host, "end", ""));
    assert_ok(command(host, "rematch", ""));
    assert_ok(command(host, "start", ""));
    assert_false(is_locked(party));
    assert_ok(command(host, "options", "'remote':true"));
    assert_true(is_locked(party));
    assert_ok(command(host, "options", "'locked':false"));
    assert_ok(command(host, "options", "'remote':true"));
    assert_false(is_locked(party));
    party_free(party);
}

TEST(a_device_at_the_door_learns_nothing_and_may_only_ping_and_knock) {
    static const char *const ASKED[] = {"get_ink",     "get_terms",   "get_picture",
                                        "get_ticket",  "get_summary", "call_join",
                                        "call_signal", "call_leave",  "ink"};
    Party *party = activity_party(4, "'modes':['draw']");
    assert_ok(command(party_host(party), "options", "'remote':true"));
    Phone *late = party_add_knocker(party, NULL);
    char outside[128];
    snprintf(
        outside, sizeof outside,
        "{'code':'%s','at_door':true,'device':4,'name':null,'host':false,'seats':[],'mine':[]}",
        party->code.text);
    assert_json(seen(late, "room"), outside);
    size_t heard = json_array_size(late->heard);
    assert_ok(move(performer_of(party), "begin", ""));
    send_ink(performer_of(party), "'stroke':0,'points':[1,2]");
    assert_ok(move(teammate_of(party), "guess", "'text':'cat'"));
    party_wait(party, 70000);
    assert_int_equal(json_array_size(late->heard), heard);

    for (size_t i = 0; i < COUNT_OF(ASKED); i++) {
        phone_send(late, "{'type':'%s','index':0}", ASKED[i]);
        assert_int_equal(json_array_size(late->heard), ++heard);
        assert_refused(at(late->heard, "%zu", heard - 1), "at_door");
    }
    assert_refused(command(late, "sit", "'name':'Late'"), "at_door");
    assert_refused(command(late, "claim", "'seat':0"), "at_door");
    phone_send(late, "{'type':'ping'}");
    assert_non_null(phone_last(late, "pong"));
    party_free(party);
}

TEST(whoever_is_let_in_gets_the_drawing_so_far_and_can_sit_down) {
    Party *party = activity_party(4, "'modes':['draw']");
    Phone *host = party_host(party);
    assert_ok(move(performer_of(party), "begin", ""));
    send_ink(performer_of(party), "'stroke':0,'points':[1,2]");
    Phone *late = party_add_knocker(party, NULL);
    assert_json(seen(host, "room.knocks"), "[{'device':4,'name':null}]");
    assert_refused(command(late, "knock", "'name':' '"), "bad_name");
    assert_refused(command(late, "knock", "'name':'Sh1t'"), "rude");
    assert_ok(command(late, "knock", "'name':'Late'"));
    assert_json(seen(host, "room.knocks"), "[{'device':4,'name':'Late'}]");
    assert_json(seen(&party->phones[1], "room.knocks"), "[]");
    assert_refused(answer_door(&party->phones[1], "admit", late), "host_only");
    assert_refused(command(host, "admit", "'device':9"), "bad_field");
    assert_refused(command(host, "admit", "'device':4,'seat':9"), "no_such_seat");
    assert_true(phone_is_at_door(late));

    assert_ok(answer_door(host, "admit", late));
    assert_json(at(phone_last(late, "ink"), "points"), "[1,2]");
    assert_non_null(phone_last(late, "ink_synced"));
    assert_refused(command(late, "knock", "'name':'Late'"), "not_now");
    assert_ok(move(performer_of(party), "give_up", ""));
    assert_ok(command(late, "sit", "'name':'Late'"));
    party_free(party);
}

TEST(a_no_reaches_the_one_who_knocked_and_holds) {
    Party *party = leglos_party(3, "");
    Phone *host = party_host(party);
    Phone *stranger = party_add_knocker(party, "Stranger");
    assert_ok(answer_door(host, "decline", stranger));
    assert_refused(phone_last(stranger, "error"), "kicked");
    assert_ok(command(host, "options", "'locked':false"));
    party_crash(party);
    assert_int_equal(link_status(stranger->link), LINK_CLOSING);
    assert_refused(phone_last(add_twin(party, stranger), "error"), "kicked");
    assert_json(seen(host, "room.banned"), "[{'device':3,'name':'Stranger'}]");
    party_free(party);
}

TEST(only_the_hosts_own_tv_needs_no_knock) {
    Party *party = leglos_party(3, "");
    assert_false(phone_is_at_door(add_twin(party, party_host(party))));
    assert_true(phone_is_at_door(add_twin(party, &party->phones[1])));
    assert_true(phone_is_at_door(party_add_phone_with(party, "'beside':'guessed'")));
    party_free(party);
}

TEST(a_removed_player_does_not_come_back_as_a_tv) {
    Party *party = party_new("leglos", 3, 1);
    Phone *host = party_host(party);
    Phone *earlier_tv = add_twin(party, &party->phones[1]);
    assert_ok(command(host, "kick", "'seat':1"));
    assert_refused(phone_last(earlier_tv, "error"), "kicked");
    assert_ok(command(host, "kick", "'seat':2"));
    assert_refused(phone_last(add_twin(party, &party->phones[2]), "error"), "kicked");
    assert_ok(answer_door(host, "kick", add_twin(party, host)));
    assert_int_equal(link_status(host->link), LINK_OPEN);
    party_free(party);
}

TEST(the_host_sees_a_guest_who_is_offline_and_can_keep_them_out) {
    Party *party = party_new("leglos", 2, 1);
    Phone *host = party_host(party);
    Phone *guest = party_add_phone(party);
    phone_disconnect(guest);
    assert_ok(command(host, "options", "'remote':true"));
    assert_json(seen(host, "room.watchers"),
                "[{'device':2,'admitted':false,'connected':false,'name':null,'beside':null}]");
    assert_ok(answer_door(host, "kick", guest));
    phone_connect(guest);
    assert_refused(phone_last(guest, "error"), "kicked");
    party_free(party);
}

TEST(knocks_cannot_bury_the_host_or_push_out_a_guest) {
    Party *party = party_new("leglos", 3, 1);
    Phone *host = party_host(party);
    Phone *tv = party_add_phone(party);
    assert_ok(command(host, "start", ""));
    phone_disconnect(tv);
    Phone *pest = party_add_knocker(party, NULL);
    for (int i = 0; i < ASKING_BURST; i++) {
        assert_ok(command(pest, "knock", "'name':'Pest %d'", i));
    }
    assert_refused(command(pest, "knock", "'name':'Pest'"), "too_fast");
    int heard = 0;
    for (int i = 0; i < 2 * MAX_DEVICES; i++) {
        pest->token = (Token){0};
        phone_connect(pest);
        heard += at(command(pest, "knock", "'name':'Pest'"), "reason") == NULL;
    }
    assert_int_equal(heard, ROOM_ASKING_BURST - ASKING_BURST);
    for (int i = 1; i < MAX_AT_DOOR; i++) {
        party_add_knocker(party, NULL);
    }
    assert_refused(phone_last(party_add_knocker(party, NULL), "error"), "door_full");
    assert_int_equal(seen_size(host, "room.knocks"), MAX_AT_DOOR);
    assert_false(phone_is_at_door(add_twin(party, host)));
    phone_connect(tv);
    assert_false(phone_is_at_door(tv));
    party_free(party);
}

static const char *join_call(Phone *phone) {
    size_t before = json_array_size(phone->heard);
    phone_send(phone, "{'type':'call_join'}");
    const json_t *reason = at(phone->heard, "%zu.reason", before);
    return reason ? as_text(reason) : "joined";
}

TEST(a_seat_is_no_way_into_the_call_and_a_no_holds_until_the_host_admits) {
    Party *party = party_new("leglos", 2, 1);
    Phone *host = party_host(party);
    Phone *visitor = party_add_phone(party);
    assert_ok(command(host, "options", "'remote':true"));
    assert_string_equal(join_call(&party->phones[1]), "joined");
    assert_string_equal(join_call(visitor), "not_admitted");
    assert_ok(command(visitor, "sit", "'name':'Visitor'"));
    assert_string_equal(join_call(visitor), "not_admitted");
    assert_json(seen(host, "room.call.waiting"), "[2]");

    assert_ok(answer_door(host, "decline", visitor));
    assert_json(seen(host, "room.call.waiting"), "[]");
    party_crash(party);
    assert_string_equal(join_call(visitor), "call_declined");
    assert_json(seen(host, "room.outside_call"), "[2]");
    assert_ok(answer_door(host, "admit", visitor));
    assert_string_equal(join_call(visitor), "joined");
    assert_string_equal(join_call(party_add_phone(party)), "joined");
    party_free(party);
}

TEST(the_hosts_rename_holds) {
    Party *party = party_new("leglos", 2, 1);
    Phone *host = party_host(party);
    Phone *guest = &party->phones[1];
    assert_ok(command(host, "rename", "'seat':1,'name':'Ben'"));
    party_crash(party);
    assert_refused(command(guest, "rename", "'seat':1,'name':'Boss'"), "fixed_name");
    assert_ok(command(guest, "rename", "'seat':1,'name':'Ben','animal':7"));
    assert_ok(command(guest, "leave", "'seat':1"));
    assert_ok(command(guest, "sit", "'name':'Boss'"));
    assert_json(seen(host, "room.seats.1.name"), "'Ben'");
    assert_refused(command(guest, "rename", "'seat':2,'name':'Boss'"), "fixed_name");
    party_free(party);
}

TEST(a_name_that_only_looks_like_anothers_counts_as_the_same) {
    Party *party = party_new("leglos", 0, 1);
    assert_ok(command(party_host(party), "sit", "'name':'Mia'"));
    assert_ok(command(party_host(party), "sit", "'name':'M\\u0456a'"));
    assert_json(seen(party_host(party), "room.seats.1.name"), "'M\\u0456a 2'");
    party_free(party);
}

TEST(in_a_seated_class_a_pupil_picks_one_name_and_types_none) {
    Party *party = party_new("activity", 0, 1);
    Phone *teacher = party_host(party);
    for (int i = 0; i < 4; i++) {
        assert_ok(command(teacher, "sit", "'name':'Pupil %d','pupil':true", i));
    }
    Phone *pupil = party_add_phone(party);
    assert_refused(command(pupil, "sit", "'name':'Boss'"), "pick_your_name");
    assert_ok(command(pupil, "claim", "'seat':2"));
    assert_ok(command(teacher, "admit", "'device':1,'seat':2"));
    assert_json(seen(pupil, "room.mine"), "[2]");
    assert_json(seen(teacher, "room.mine"), "[0,1,3]");
    assert_refused(command(pupil, "rename", "'seat':2,'name':'Boss'"), "fixed_name");
    assert_ok(answer_door(teacher, "kick", pupil));
    assert_json(seen(teacher, "room.mine"), "[0,1,2,3]");
    party_free(party);
}

TEST(players_who_sit_out_keep_their_names_and_teams_for_the_next_game) {
    Party *party = party_new("activity", 8, 1);
    Phone *host = party_host(party);
    assert_ok(command(host, "team", "'seat':7,'team':2"));
    json_t *seats = json_deep_copy(seen(host, "room.seats"));
    assert_ok(command(host, "switch_game", "'game':'leglos'"));
    for (int seat = 5; seat < 8; seat++) {
        assert_ok(command(host, "kick", "'seat':%d,'stay':true", seat));
    }
    assert_ok(command(host, "start", ""));
    party_crash(party);
    assert_int_equal(seen_size(host, "game.players"), 5);
    assert_json(seen(host, "room.bench.2.name"), "'Player 8'");
    assert_ok(command(host, "end", ""));
    assert_ok(command(host, "switch_game", "'game':'activity'"));
    assert_true(json_equal(seen(host, "room.seats"), seats));
    json_decref(seats);
    party_free(party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_start_and_the_call_lock_the_room_and_the_hosts_unlocking_holds),
        cmocka_unit_test(a_device_at_the_door_learns_nothing_and_may_only_ping_and_knock),
        cmocka_unit_test(whoever_is_let_in_gets_the_drawing_so_far_and_can_sit_down),
        cmocka_unit_test(a_no_reaches_the_one_who_knocked_and_holds),
        cmocka_unit_test(only_the_hosts_own_tv_needs_no_knock),
        cmocka_unit_test(a_removed_player_does_not_come_back_as_a_tv),
        cmocka_unit_test(the_host_sees_a_guest_who_is_offline_and_can_keep_them_out),
        cmocka_unit_test(knocks_cannot_bury_the_host_or_push_out_a_guest),
        cmocka_unit_test(a_seat_is_no_way_into_the_call_and_a_no_holds_until_the_host_admits),
        cmocka_unit_test(the_hosts_rename_holds),
        cmocka_unit_test(a_name_that_only_looks_like_anothers_counts_as_the_same),
        cmocka_unit_test(in_a_seated_class_a_pupil_picks_one_name_and_types_none),
        cmocka_unit_test(players_who_sit_out_keep_their_names_and_teams_for_the_next_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
