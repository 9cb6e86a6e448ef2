// Activity with computer players, on the real hub.
#include <stdio.h>

#include "base/text.h"
#include "games/activity/computer/clues.h"
#include "games/activity/computer/computer.h"
#include "hub/state/open_room.h"
#include "support/activity_play.h"

enum {
    STEP_MS = 500
};

static const char HOUSE[] = "'points':[1000,1400,1000,2600,2600,2600,2600,1400,1000,1400,1800,500,"
                            "2600,1400]";
static const char DOOR[] = "'points':[1600,2600,1600,2000,2000,2000,2000,2600]";

// The host has seat 0 and team 0. `teams` has a digit for each computer.
static Party *with_computers(const char *teams, const char *settings, uint64_t seed) {
    Party *party = party_new("activity", 1, seed);
    Phone *host = party_host(party);
    for (const char *team = teams; *team; team++) {
        assert_ok(command(host, "add_computer", "'team':%c", *team));
    }
    assert_ok(command(host, "configure", "'settings':{%s}", settings));
    assert_ok(command(host, "start", ""));
    return party;
}

static bool is_in(Party *party, const char *phase) {
    return text_equal(seen_text(party_host(party), "game.phase"), phase);
}

static void wait_for(Party *party, const char *phase) {
    for (int waited_ms = 0; !is_in(party, phase); waited_ms += STEP_MS) {
        assert_true(waited_ms <= 70000);
        party_wait(party, STEP_MS);
    }
}

static void draw(Party *party, int stroke, const char *fields) {
    phone_send(party_host(party), "{'type':'ink','seat':0,'prompt':%d,'stroke':%d,'width':2,%s}",
               seen_int(party_host(party), "game.prompt"), stroke, fields);
}

static void draw_line(Party *party, int stroke, int color, const char *points) {
    char fields[200];
    snprintf(fields, sizeof fields, "'color':%d,%s", color, points);
    draw(party, stroke, fields);
}

static Party *solo_drawing(uint64_t seed) {
    Party *party = with_computers("0", "'together':true,'modes':['draw']", seed);
    assert_ok(move(party_host(party), "begin", "'medium':'room'"));
    assert_json(seen(party_host(party), "game.medium"), "'screen'");
    return party;
}

TEST(it_holds_back_on_a_blank_page_guesses_what_it_sees_and_says_when_it_is_lost) {
    Party *party = solo_drawing(1);
    Phone *host = party_host(party);
    draw_line(party, 0, 0, "'points':[5,5,9,9]");
    party_wait(party, 10000);
    assert_int_equal(seen_size(host, "game.guesses") + seen_size(host, "game.stumped"), 0);
    draw(party, 1, "'color':0,'tool':'undo'");
    draw_line(party, 2, 1, HOUSE);
    draw_line(party, 3, 2, DOOR);
    party_wait(party, 30000);
    assert_json(seen(host, "game.guesses.0.text"), "'house'");
    assert_json(seen(host, "game.stumped"), "[1]");
    party_free(party);
}

TEST(undo_clear_and_the_eraser_count) {
    for (int way = 0; way < 3; way++) {
        Party *party = solo_drawing(1);
        draw_line(party, 0, 0, HOUSE);
        if (way < 2) {
            draw(party, 1, way == 0 ? "'color':0,'tool':'undo'" : "'color':0,'tool':'clear'");
        } else {
            draw_line(party, 1, 6, HOUSE);
        }
        party_wait(party, 10000);
        assert_int_equal(seen_size(party_host(party), "game.guesses"), 0);
        draw(party, 2, way == 0 ? "'color':0,'points':[0,0,3000,0]" : "'color':0,'tool':'undo'");
        party_wait(party, 10000);
        assert_true(seen_size(party_host(party), "game.guesses") > 0);
        party_free(party);
    }
}

static void pass_turn(Party *party) {
    assert_ok(move(party_host(party), "pass", ""));
    assert_ok(move(party_host(party), "next", ""));
}

TEST(their_teams_get_only_cards_that_they_know_and_never_act) {
    Party *party = party_new("activity", 3, 1);
    Phone *host = party_host(party);
    assert_ok(command(host, "add_computer", "'team':1"));
    assert_ok(set_terms(host, "photosynthesis\nmitochondrion\n"));
    assert_ok(command(host, "configure", "'settings':{'modes':['act']}"));
    assert_refused(command(host, "start", ""), "no_miming");
    assert_ok(command(host, "configure", "'settings':{'modes':['draw','describe','act']}"));
    assert_ok(command(host, "start", ""));
    int acted = 0;
    while (!is_in(party, "over")) {
        int team = seen_int(host, "game.team");
        Mode mode = text_index(MODE_NAMES, seen_text(host, "game.mode"));
        assert_ok(move(host, "pass", ""));
        const char *term = seen_text(host, "game.result.term");
        assert_true(team == 0 || computers_know(language_find("en"), mode, term));
        acted += mode == MODE_ACT;
        assert_ok(move(host, "award", "'team':%d", team));
        assert_ok(move(host, "next", ""));
    }
    assert_true(acted > 0);
    party_free(party);
}

TEST(it_draws_at_a_persons_pace_and_goes_on_after_a_restart) {
    Party *party = with_computers("0", "'together':true,'modes':['draw']", 1);
    Phone *host = party_host(party);
    pass_turn(party);
    wait_for(party, "perform");
    assert_null(seen(host, "game.secret"));
    party_wait(party, 2000);
    int64_t early = hub_stats(party->hub)->ink_points;
    assert_in_range(early, 10, 100);
    party_crash(party);
    party_wait(party, 40000);
    assert_true(hub_stats(party->hub)->ink_points > early);
    Phone *late = party_add_phone(party);
    assert_json(at(phone_last(late, "ink"), "from"), "0");
    assert_true(is_in(party, "perform"));
    party_free(party);
}

TEST(it_types_its_clues_one_by_one_and_forgives_a_misspelling) {
    Party *party = with_computers("0", "'together':true,'modes':['describe']", 1);
    Phone *host = party_host(party);
    pass_turn(party);
    wait_for(party, "perform");
    party_wait(party, 3000);
    assert_int_equal(seen_size(host, "game.clues"), 1);
    party_wait(party, 25000);
    assert_int_equal(seen_size(host, "game.clues"), CLUES_PER_TERM);

    const Language *english = language_find("en");
    int known = 0;
    while (!text_equal(clues_for(english, clues_term_at(english, known), 2),
                       seen_text(host, "game.clues.2.text"))) {
        known++;
    }
    const char *term = clues_term_at(english, known);
    assert_json(at(move(host, "guess", "'text':'%c%s'", term[0], term), "verdict"), "'close'");
    party_wait(party, STEP_MS);
    assert_int_equal(seen_int(host, "game.result.seat"), 0);
    party_free(party);
}

// Of a team of computers' turns.
static int percent_guessed(const char *level) {
    char settings[40];
    snprintf(settings, sizeof settings, "'level':'%s'", level);
    int turns = 0;
    int guessed = 0;
    for (uint64_t seed = 1; turns < 20; seed++) {
        Party *party = with_computers("011", settings, seed);
        Phone *host = party_host(party);
        while (!is_in(party, "over") && turns < 20) {
            if (seen_int(host, "game.team") == 0) {
                pass_turn(party);
                continue;
            }
            wait_for(party, "result");
            turns++;
            guessed += json_is_integer(seen(host, "game.result.team"));
            assert_ok(move(host, "next", ""));
        }
        party_free(party);
    }
    return 100 * guessed / turns;
}

TEST(a_team_of_computers_plays_by_itself_and_is_better_at_a_higher_level) {
    int easy = percent_guessed("easy");
    int hard = percent_guessed("hard");
    assert_in_range(easy, 15, hard - 1);
    assert_in_range(hard, 60, 100);
}

TEST(a_room_whose_people_have_left_or_are_idle_wakes_for_no_computer) {
    Party *party = with_computers("011", "", 1);
    Phone *host = party_host(party);
    while (seen_int(host, "game.performer") != 0) {
        pass_turn(party);
    }
    party_wait(party, 1000);
    assert_true(hub_next_wake(party->hub) > party->now_ms + 60000);
    pass_turn(party);
    wait_for(party, "perform");
    phone_disconnect(host);
    party_wait(party, (int64_t)2 * UNLOAD_AFTER_MS);
    assert_int_equal(hub_stats(party->hub)->open_rooms, 0);
    party_free(party);
}

TEST(looks_wait_while_other_rooms_have_used_them_up) {
    Party *party = solo_drawing(1);
    rate_spend(&party->hub->looks, (Rate){LOOKS_PER_SECOND, 1000, LOOK_BURST},
               (int64_t)20 * LOOKS_PER_SECOND, party->now_ms);
    draw_line(party, 0, 0, HOUSE);
    party_wait(party, 19000);
    assert_int_equal(seen_size(party_host(party), "game.guesses"), 0);
    party_wait(party, 2000);
    assert_int_equal(seen_size(party_host(party), "game.guesses"), 1);
    party_free(party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            it_holds_back_on_a_blank_page_guesses_what_it_sees_and_says_when_it_is_lost),
        cmocka_unit_test(undo_clear_and_the_eraser_count),
        cmocka_unit_test(their_teams_get_only_cards_that_they_know_and_never_act),
        cmocka_unit_test(it_draws_at_a_persons_pace_and_goes_on_after_a_restart),
        cmocka_unit_test(it_types_its_clues_one_by_one_and_forgives_a_misspelling),
        cmocka_unit_test(a_team_of_computers_plays_by_itself_and_is_better_at_a_higher_level),
        cmocka_unit_test(a_room_whose_people_have_left_or_are_idle_wakes_for_no_computer),
        cmocka_unit_test(looks_wait_while_other_rooms_have_used_them_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
