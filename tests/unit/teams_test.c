// Teams and timers that change while a game goes on.
#include <stdlib.h>

#include "base/json.h"
#include "support/activity_play.h"
#include "support/leglos_play.h"

static int seat_of(const Phone *phone) {
    return seen_int(phone, "room.mine.0");
}

TEST(A20_a_performer_hands_the_turn_to_a_teammate_who_gets_a_new_card) {
    Party *party = activity_party(4, "");
    Phone *shy = performer_of(party);
    Phone *teammate = teammate_of(party);
    const char *first_term = secret_term(party);
    assert_refused(move(shy, "delegate", "'to':%d", seat_of(rival_of(party))), "no_teammate");
    assert_ok(move(shy, "delegate", "'to':%d", seat_of(teammate)));
    assert_ptr_equal(performer_of(party), teammate);
    assert_string_not_equal(secret_term(party), first_term);
    assert_null(seen(shy, "game.secret"));

    party_crash(party);
    assert_refused(move(teammate, "delegate", "'to':%d", seat_of(shy)), "no_teammate");
    assert_ok(move(teammate, "begin", ""));
    assert_refused(move(teammate, "delegate", "'to':%d", seat_of(shy)), "not_now");
    party_free(party);
}

TEST(A21_a_player_of_the_largest_team_joins_one_who_is_left_alone) {
    Party *party = activity_party(5, "");
    Phone *host = party_host(party);
    assert_json(seen(host, "game.teams.1.seats"), "[1,3]");
    assert_ok(command(&party->phones[3], "leave", "'seat':3"));
    assert_json(seen(host, "room.phase"), "'playing'");
    assert_int_equal(seen_size(host, "game.teams.0.seats"), 2);
    assert_int_equal(seen_size(host, "game.teams.1.seats"), 2);
    assert_ok(command(&party->phones[1], "leave", "'seat':1"));
    assert_json(seen(host, "room.phase"), "'over'");
    party_free(party);
}

TEST(where_no_team_can_spare_a_player_the_one_left_alone_joins_another) {
    Party *party = party_new("activity", 6, 1);
    Phone *host = party_host(party);
    assert_ok(command(host, "shuffle", "'teams':3"));
    assert_ok(command(host, "start", ""));
    assert_ok(command(host, "kick", "'seat':5"));
    assert_json(seen(host, "room.phase"), "'playing'");
    assert_int_equal(seen_size(host, "game.teams"), 2);
    assert_int_equal(seen_size(host, "game.teams.0.seats") * seen_size(host, "game.teams.1.seats"),
                     2 * 3);
    party_free(party);
}

TEST(the_host_changes_teams_between_turns) {
    Party *party = activity_party(6, "");
    Phone *host = party_host(party);
    Phone *performer = performer_of(party);
    Phone *mover = teammate_of(party);
    int rivals = 1 - team_of(mover);
    assert_refused(command(host, "team", "'seat':%d,'team':%d", seat_of(performer), rivals),
                   "not_now");
    assert_ok(move(performer, "begin", ""));
    assert_refused(command(host, "team", "'seat':%d,'team':%d", seat_of(mover), rivals), "not_now");
    assert_ok(move(performer, "give_up", ""));
    assert_ok(command(host, "team", "'seat':%d,'team':%d", seat_of(mover), rivals));
    assert_int_equal(seen_size(host, "game.teams.%d.seats", rivals), 4);
    party_free(party);
}

TEST(a_timer_changed_in_a_pause_holds_from_the_next_one) {
    Party *party = leglos_building(3, "");
    Phone *host = party_host(party);
    assert_refused(command(host, "configure", "'settings':{'seconds':200}"), "not_now");
    assert_ok(command(host, "pause", ""));
    assert_refused(command(host, "configure", "'settings':{'advanced':true}"), "not_now");
    assert_ok(command(host, "configure", "'settings':{'seconds':200}"));
    assert_ok(command(host, "resume", ""));
    assert_int_equal(seen_int(host, "game.ms_left"), 120000);
    run_out_round(party);
    assert_ok(move(host, "next", ""));
    assert_ok(move(artist_of(party), "begin", ""));
    assert_int_equal(seen_int(host, "game.ms_left"), 200000);
    party_free(party);
}

TEST(teams_survive_a_switch_of_game_or_of_one_team) {
    const int teams[] = {1, 1, 2, 2};
    Party *party = party_new("activity", 4, 1);
    Phone *host = party_host(party);
    for (int seat = 0; seat < 4; seat++) {
        assert_ok(command(host, "team", "'seat':%d,'team':%d", seat, teams[seat]));
    }
    assert_ok(command(host, "configure", "'settings':{'together':true}"));
    assert_ok(command(host, "switch_game", "'game':'leglos'"));
    party_crash(party);
    assert_ok(command(host, "switch_game", "'game':'activity'"));
    assert_ok(command(host, "configure", "'settings':{'together':false}"));
    for (int seat = 0; seat < 4; seat++) {
        assert_int_equal(team_of(&party->phones[seat]), teams[seat]);
    }
    party_free(party);
}

// Games that were stored before A21 can have one.
TEST(a_stored_team_of_one_sits_out_and_is_offered_no_guess) {
    Party *party = party_new("activity", 5, 1);
    Phone *host = party_host(party);
    assert_ok(set_terms(host, "term,points\nsnowman,6\n"));
    assert_ok(command(host, "configure", "'settings':{'deck':'own'}"));
    assert_ok(command(host, "start", ""));
    json_t *snapshot = json_loads(memory_store_snapshot(&party->store, party->code), 0, NULL);
    put_int((json_t *)at(snapshot, "seats.4"), "team", 2);
    char *text = json_dumps(snapshot, 0);
    put_text(json_object_get(party->store.rooms, party->code.text), "snapshot", text);
    free(text);
    json_decref(snapshot);
    party_crash(party);

    assert_ok(move(performer_of(party), "begin", ""));
    assert_json(seen(&party->phones[4], "game.may"), "{'whisper':[4]}");
    assert_json(seen(host, "game.guessing_teams"), "[0,1]");
    party_free(party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(A20_a_performer_hands_the_turn_to_a_teammate_who_gets_a_new_card),
        cmocka_unit_test(A21_a_player_of_the_largest_team_joins_one_who_is_left_alone),
        cmocka_unit_test(where_no_team_can_spare_a_player_the_one_left_alone_joins_another),
        cmocka_unit_test(the_host_changes_teams_between_turns),
        cmocka_unit_test(a_timer_changed_in_a_pause_holds_from_the_next_one),
        cmocka_unit_test(teams_survive_a_switch_of_game_or_of_one_team),
        cmocka_unit_test(a_stored_team_of_one_sits_out_and_is_offered_no_guess),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
