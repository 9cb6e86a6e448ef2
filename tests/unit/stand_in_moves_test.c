// Which of the host's moves a stand-in has.
#include "base/json.h"
#include "support/activity_play.h"
#include "support/leglos_play.h"

static Phone *stand_in_of(Party *party) {
    phone_disconnect(party_host(party));
    party_wait(party, HOST_MOVES_AFTER_MS);
    assert_json(seen(&party->phones[1], "room.stand_in"), "true");
    return &party->phones[1];
}

TEST(a_stand_in_skips_only_an_artist_who_is_away_and_corrects_nothing) {
    Party *party = leglos_building(4, "'first_artist':2");
    solve(party, "3");
    Phone *stand_in = stand_in_of(party);
    assert_json(seen(stand_in, "game.may"), "{'guess':[1]}");
    assert_refused(move(stand_in, "pass", ""), "host_only");
    phone_disconnect(&party->phones[2]);
    assert_json(seen(stand_in, "game.may.pass"), "[null]");
    assert_ok(move(stand_in, "pass", ""));
    assert_json(seen(stand_in, "game.may"), "{'next':[null]}");
    assert_refused(move(stand_in, "correct", "'attempt':0,'seats':[1]"), "not_your_turn");
    assert_refused(move(stand_in, "correct", "'attempt':0,'seats':[1],'seat':null"), "host_only");
    assert_ok(move(stand_in, "next", ""));
    party_free(party);
}

TEST(a_stand_in_skips_only_a_performer_who_is_away_and_awards_nothing) {
    Party *party = activity_party(4, "");
    while (performer_of(party) != &party->phones[2]) {
        play_turn(party, NONE);
    }
    Phone *stand_in = stand_in_of(party);
    assert_json(seen(stand_in, "game.may"), "{}");
    assert_refused(move(stand_in, "pass", ""), "host_only");
    assert_refused(move(stand_in, "delegate", "'to':0"), "not_your_turn");
    phone_disconnect(&party->phones[2]);
    assert_json(seen(stand_in, "game.may"), "{'delegate':[null],'pass':[null]}");
    assert_ok(move(stand_in, "pass", ""));
    assert_null(seen(stand_in, "game.may.award"));
    assert_refused(move(stand_in, "award", "'team':0,'seat':null"), "host_only");
    assert_ok(move(stand_in, "next", ""));
    party_free(party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stand_in_skips_only_an_artist_who_is_away_and_corrects_nothing),
        cmocka_unit_test(a_stand_in_skips_only_a_performer_who_is_away_and_awards_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
