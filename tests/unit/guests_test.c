// What a guest can't do to a room, and what the host can do about a guest.
#include "base/json.h"
#include "support/activity_play.h"

TEST(the_host_sees_who_watches_and_can_remove_them_and_let_them_back) {
    Party *party = party_new("leglos", 2, 1);
    Phone *host = party_host(party);
    Phone *watcher = party_add_phone(party);
    assert_json(seen(host, "room.watchers"),
                "[{'device':2,'admitted':false,'connected':true,'name':null,'beside':null}]");
    assert_null(seen(&party->phones[1], "room.watchers"));
    assert_refused(command(&party->phones[1], "kick", "'device':2"), "host_only");
    assert_refused(command(host, "kick", "'device':0"), "not_now");
    assert_refused(command(host, "kick", "'device':3"), "bad_field");

    assert_ok(command(host, "kick", "'device':2"));
    party_crash(party);
    assert_refused(phone_last(watcher, "error"), "kicked");
    assert_json(seen(host, "room.watchers"), "[]");
    assert_ok(command(host, "unban", "'device':2"));
    phone_connect(watcher);
    assert_int_equal(link_status(watcher->link), LINK_OPEN);
    party_free(party);
}

TEST(a_removed_device_loses_all_its_seats) {
    Party *party = party_new("activity", 3, 1);
    assert_ok(command(&party->phones[1], "sit", "'name':'Sister'"));
    assert_ok(command(party_host(party), "kick", "'device':1"));
    assert_int_equal(seen_size(party_host(party), "room.seats"), 2);
    assert_json(seen(party_host(party), "room.banned"), "[{'device':1,'name':'Sister'}]");
    party_free(party);
}

static int seats_taken_by(Phone *phone) {
    while (at(command(phone, "sit", "'name':'Me'"), "seat")) {
    }
    assert_refused(phone_last(phone, "error"), "enough_seats");
    return seen_size(phone, "room.mine");
}

TEST(one_guest_leaves_seats_for_others) {
    const char *games[] = {"leglos", "activity"};
    const int most[] = {4, MAX_SEATS_PER_GUEST};
    for (int i = 0; i < 2; i++) {
        Party *party = party_new(games[i], 2, 1);
        assert_int_equal(seats_taken_by(&party->phones[1]), most[i]);
        assert_ok(command(party_add_phone(party), "sit", "'name':'Next'"));
        party_free(party);
    }
}

TEST(in_play_a_guest_gets_no_seat_on_a_rival_team) {
    Party *party = activity_party(6, "");
    Phone *guest = &party->phones[5];
    int rivals = 1 - team_of(guest);
    assert_refused(command(guest, "sit", "'name':'Spy','team':%d", rivals), "own_team");
    assert_refused(command(guest, "team", "'seat':5,'team':%d", rivals), "not_now");
    assert_ok(command(guest, "leave", "'seat':5"));
    assert_refused(command(guest, "sit", "'name':'Spy','team':%d", rivals), "own_team");
    assert_ok(command(guest, "sit", "'name':'Back'"));
    assert_int_equal(team_of(guest), 1 - rivals);
    party_free(party);
}

TEST(a_flood_of_new_devices_pushes_out_no_known_one) {
    Party *party = party_new("leglos", 2, 1);
    Phone *tv = party_add_phone(party);
    Phone *banned = party_add_phone(party);
    assert_ok(command(party_host(party), "kick", "'device':3"));
    phone_disconnect(tv);
    Phone *flood = party_add_phone(party);
    for (int i = 0; i < 2 * MAX_DEVICES; i++) {
        flood->token = (Token){0};
        phone_connect(flood);
    }
    assert_ok(command(party_host(party), "options", "'locked':true"));
    phone_connect(tv);
    assert_int_equal(link_status(tv->link), LINK_OPEN);
    phone_connect(banned);
    assert_refused(phone_last(banned, "error"), "kicked");
    party_free(party);
}

TEST(blank_looking_names_are_refused_and_equal_ones_told_apart) {
    Party *party = party_new("activity", 0, 1);
    Phone *host = party_host(party);
    const char *blank[] = {"\\u2800", "\\u3164", "\\u115f \\uffa0", "\\ufe0f", "\\u0301"};
    for (int i = 0; i < 5; i++) {
        assert_refused(command(host, "sit", "'name':'%s'", blank[i]), "bad_name");
    }
    const char *longest = "ääääääääääääääääääääääää";
    const char *names[] = {"Mia", "mia", "Mia", longest, longest};
    for (int i = 0; i < 5; i++) {
        assert_ok(command(host, "sit", "'name':'%s'", names[i]));
    }
    assert_json(seen(host, "room.seats.1.name"), "'mia 2'");
    assert_json(seen(host, "room.seats.2.name"), "'Mia 3'");
    assert_json(seen(host, "room.seats.4.name"), "'ääääääääääääääääääääää 2'");
    party_free(party);
}

TEST(nobody_sees_a_rude_name_guess_clue_or_term) {
    Party *party = party_new("activity", 4, 1);
    Phone *host = party_host(party);
    Phone *guest = &party->phones[1];
    assert_json(seen(host, "room.options.family_filter"), "true");
    assert_refused(command(guest, "rename", "'seat':1,'name':'Sh1t'"), "rude");
    assert_refused(command(guest, "add_term", "'text':'Arschloch'"), "rude");
    assert_ok(command(host, "configure", "'settings':{'modes':['describe']}"));
    assert_ok(command(host, "start", ""));
    assert_ok(move(performer_of(party), "begin", ""));
    assert_refused(move(teammate_of(party), "guess", "'text':'f u c k'"), "rude");
    assert_refused(move(performer_of(party), "clue", "'text':'so eine Scheiße'"), "rude");
    assert_int_equal(seen_size(host, "game.guesses") + seen_size(host, "game.clues"), 0);
    party_free(party);
}

TEST(a_name_from_before_the_filter_is_hidden) {
    Party *party = party_new("leglos", 2, 1);
    Phone *host = party_host(party);
    assert_ok(command(host, "options", "'family_filter':false"));
    assert_ok(command(&party->phones[1], "rename", "'seat':1,'name':'Shit'"));
    assert_ok(command(host, "options", "'family_filter':true"));
    party_crash(party);
    assert_json(seen(host, "room.seats.1.name"), "'#2'");
    party_free(party);
}

TEST(the_host_reads_removes_and_switches_off_guests_terms) {
    Party *party = party_new("activity", 4, 1);
    Phone *host = party_host(party);
    Phone *guest = &party->phones[1];
    assert_ok(command(guest, "add_term", "'text':'Our teacher'"));
    assert_ok(command(guest, "add_term", "'text':'Tree house'"));
    assert_refused(command(guest, "remove_term", "'text':'Tree house'"), "host_only");
    assert_ok(command(host, "remove_term", "'text':'Our teacher'"));
    phone_send(host, "{'type':'get_terms'}");
    assert_json(at(phone_last(host, "terms"), "from_guests"), "['Tree house']");

    assert_ok(command(host, "options", "'allow_guest_terms':false"));
    assert_refused(command(guest, "add_term", "'text':'Swing'"), "no_guest_terms");
    assert_ok(command(host, "configure", "'settings':{'deck':'own'}"));
    assert_refused(command(host, "start", ""), "need_terms");
    party_free(party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_host_sees_who_watches_and_can_remove_them_and_let_them_back),
        cmocka_unit_test(a_removed_device_loses_all_its_seats),
        cmocka_unit_test(one_guest_leaves_seats_for_others),
        cmocka_unit_test(in_play_a_guest_gets_no_seat_on_a_rival_team),
        cmocka_unit_test(a_flood_of_new_devices_pushes_out_no_known_one),
        cmocka_unit_test(blank_looking_names_are_refused_and_equal_ones_told_apart),
        cmocka_unit_test(nobody_sees_a_rude_name_guess_clue_or_term),
        cmocka_unit_test(a_name_from_before_the_filter_is_hidden),
        cmocka_unit_test(the_host_reads_removes_and_switches_off_guests_terms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
