// What those who wait can do: whispers and cheers.
#include "games/roster.h"
#include "support/activity_play.h"
#include "support/leglos_play.h"

static Party *performing(int players, const char *settings) {
    Party *party = activity_party(players, settings);
    while (json_is_true(seen(party_host(party), "game.open"))) {
        play_turn(party, NONE);
    }
    assert_ok(move(performer_of(party), "begin", ""));
    return party;
}

static int seat_of(const Phone *phone) {
    return seen_int(phone, "room.mine.0");
}

static void cheer(Phone *phone, int seat, int kind) {
    phone_send(phone, "{'type':'cheer','seat':%d,'kind':%d}", seat, kind);
    party_settle(phone->party);
}

static const char *complaint(const Phone *phone) {
    return as_text(at(phone_last(phone, "error"), "reason"));
}

TEST(A22_a_whisper_is_secret_until_the_result_and_moves_no_pawn) {
    Party *party = performing(4, "");
    Phone *rival = rival_of(party);
    Phone *tv = party_add_phone(party);
    size_t heard[] = {json_array_size(performer_of(party)->heard),
                      json_array_size(teammate_of(party)->heard), json_array_size(tv->heard)};
    assert_ok(move(rival, "whisper", "'text':'first thought'"));
    const json_t *answer = move(rival, "whisper", "'text':'%s'", secret_term(party));
    assert_ok(answer);
    assert_null(at(answer, "verdict"));
    assert_int_equal(seen_size(rival, "game.whispered"), 1);
    assert_null(seen(rival, "game.whispered.0.right"));
    assert_int_equal(json_array_size(performer_of(party)->heard), heard[0]);
    assert_int_equal(json_array_size(teammate_of(party)->heard), heard[1]);
    assert_int_equal(json_array_size(tv->heard), heard[2]);

    party_crash(party);
    assert_ok(command(party_host(party), "resume", ""));
    assert_ok(move(performer_of(party), "give_up", ""));
    assert_int_equal(seen_size(tv, "game.result.whispers"), 1);
    assert_int_equal(seen_int(tv, "game.result.whispers.0.seat"), seat_of(rival));
    assert_string_equal(seen_text(tv, "game.result.whispers.0.text"), secret_term(party));
    assert_true(json_is_true(seen(tv, "game.result.whispers.0.right")));
    assert_int_equal(position_of(party, team_of(rival)), 0);
    assert_refused(move(rival, "whisper", "'text':'late'"), "not_now");

    assert_ok(command(party_host(party), "end", ""));
    assert_string_equal(seen_text(tv, "game.awards.%d.kind", seat_of(rival)), "whispered");
    party_free(party);
}

TEST(A22_only_those_who_may_not_guess_whisper) {
    Party *party = performing(4, "");
    assert_refused(move(teammate_of(party), "whisper", "'text':'cat'"), "not_your_turn");
    assert_refused(move(performer_of(party), "whisper", "'text':'cat'"), "not_your_turn");
    party_free(party);

    party = activity_party(4, "'all_open':true");
    assert_ok(move(performer_of(party), "begin", ""));
    assert_refused(move(rival_of(party), "whisper", "'text':'cat'"), "not_your_turn");
    party_free(party);
}

TEST(a_rude_or_empty_whisper_leaves_the_last_one_standing) {
    Party *party = performing(4, "");
    Phone *rival = rival_of(party);
    assert_ok(move(rival, "whisper", "'text':'no such term'"));
    assert_refused(move(rival, "whisper", "'text':'shit'"), "rude");
    assert_refused(move(rival, "whisper", "'text':' '"), "bad_text");
    assert_ok(move(performer_of(party), "give_up", ""));
    assert_string_equal(seen_text(rival, "game.result.whispers.0.text"), "no such term");
    assert_true(json_is_false(seen(rival, "game.result.whispers.0.right")));
    assert_ok(move(party_host(party), "next", ""));
    assert_int_equal(seen_size(rival, "game.whispered"), 0);
    party_free(party);
}

// Cheering doesn't count here.
static int count_with_a_part(const Party *party) {
    int count = 0;
    for (int i = 0; i < party->phone_count; i++) {
        const Phone *phone = &party->phones[i];
        count += seen(phone, "game.may.give_up") || seen(phone, "game.may.guess") ||
                 seen(phone, "game.may.whisper");
    }
    return count;
}

TEST(each_of_twelve_has_a_part_in_every_turn) {
    Party *party = activity_party(12, "");
    for (int turn = 0; turn < 24; turn++) {
        assert_ok(move(performer_of(party), "begin", ""));
        assert_int_equal(count_with_a_part(party), 12);
        assert_ok(move(performer_of(party), "give_up", ""));
        assert_ok(move(party_host(party), "next", ""));
    }
    party_free(party);
}

TEST(G1_a_cheer_reaches_every_device_inside) {
    Party *party = performing(4, "");
    Phone *tv = party_add_phone(party);
    assert_ok(command(party_host(party), "options", "'locked':true"));
    Phone *outside = party_add_knocker(party, "Late");
    Phone *rival = rival_of(party);
    cheer(rival, seat_of(rival), 5);
    assert_int_equal(as_int(at(phone_last(tv, "cheer"), "seat")), seat_of(rival));
    assert_int_equal(as_int(at(phone_last(tv, "cheer"), "kind")), 5);
    assert_int_equal(phone_count_heard(rival, "cheer"), 1);
    assert_int_equal(phone_count_heard(performer_of(party), "cheer"), 1);
    assert_int_equal(phone_count_heard(outside, "cheer"), 0);

    cheer(outside, seat_of(rival), 0);
    assert_string_equal(complaint(outside), "at_door");
    cheer(tv, seat_of(rival), 0);
    assert_string_equal(complaint(tv), "not_your_seat");
    cheer(rival, seat_of(rival), 6);
    assert_string_equal(complaint(rival), "bad_field");
    assert_int_equal(phone_count_heard(tv, "cheer"), 1);
    party_free(party);
}

TEST(G1_nobody_cheers_while_performing_or_building) {
    Party *parties[] = {performing(4, ""), leglos_building(3, "")};
    Phone *makers[] = {performer_of(parties[0]), artist_of(parties[1])};
    for (int i = 0; i < 2; i++) {
        assert_int_equal(seen_size(makers[i], "room.may_cheer"), 0);
        cheer(makers[i], seat_of(makers[i]), 0);
        assert_string_equal(complaint(makers[i]), "not_now");
        assert_ok(move(party_host(parties[i]), "pass", ""));
        cheer(makers[i], seat_of(makers[i]), 0);
        assert_int_equal(phone_count_heard(makers[i], "cheer"), 1);
        party_free(parties[i]);
    }
}

TEST(G1_the_host_can_switch_cheers_off) {
    Party *party = leglos_building(3, "");
    Phone *guest = &party->phones[1];
    assert_json(seen(guest, "room.may_cheer"), "[1]");
    assert_ok(command(party_host(party), "options", "'cheers':false"));
    assert_json(seen(guest, "room.may_cheer"), "[]");
    cheer(guest, 1, 0);
    assert_int_equal(phone_count_heard(guest, "cheer"), 0);
    party_free(party);
}

TEST(cheers_are_limited_for_each_device_and_for_the_room) {
    Party *party = party_new("activity", 12, 1);
    Phone *host = party_host(party);
    for (int i = 0; i <= CHEER_BURST; i++) {
        cheer(host, 0, 0);
    }
    assert_int_equal(phone_count_heard(host, "cheer"), CHEER_BURST);
    assert_string_equal(complaint(host), "too_fast");
    for (int i = CHEER_BURST; i < 12 * CHEER_BURST; i++) {
        cheer(&party->phones[i / CHEER_BURST], i / CHEER_BURST, 0);
    }
    assert_int_equal(phone_count_heard(host, "cheer"), ROOM_CHEER_BURST);
    party_wait(party, 1000);
    cheer(host, 0, 0);
    assert_int_equal(phone_count_heard(host, "cheer"), ROOM_CHEER_BURST + 1);
    party_free(party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(A22_a_whisper_is_secret_until_the_result_and_moves_no_pawn),
        cmocka_unit_test(A22_only_those_who_may_not_guess_whisper),
        cmocka_unit_test(a_rude_or_empty_whisper_leaves_the_last_one_standing),
        cmocka_unit_test(each_of_twelve_has_a_part_in_every_turn),
        cmocka_unit_test(G1_a_cheer_reaches_every_device_inside),
        cmocka_unit_test(G1_nobody_cheers_while_performing_or_building),
        cmocka_unit_test(G1_the_host_can_switch_cheers_off),
        cmocka_unit_test(cheers_are_limited_for_each_device_and_for_the_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
