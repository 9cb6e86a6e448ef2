// Whole games with computer players, on the real hub.
#include "base/text.h"
#include "games/leglos/computer/sight.h"
#include "games/wood/computer/layouts.h"
#include "games/wood/computer/matching.h"
#include "support/leglos_play.h"

enum {
    STEP_MS = 1000,
    LONGEST_GAME_MS = 6 * 150 * 1000,
    // The scripted person guesses this long after the last piece, and gives a picture up after
    // this.
    PERSON_THINKS_MS = 4000,
    PERSON_GIVES_UP_MS = 12000,
};

typedef struct {
    Phone *phone;
    int64_t prompt;
    int piece_count;
    int still_ms;
} Person;

static Party *start_game(int people, int computers, const char *settings, uint64_t seed) {
    Party *party = party_new("leglos", people, seed);
    for (int i = 0; i < computers; i++) {
        assert_ok(command(party_host(party), "add_computer", ""));
    }
    assert_ok(command(party_host(party), "configure", "'settings':{%s}", settings));
    assert_ok(command(party_host(party), "start", ""));
    return party;
}

static bool is_in(const Phone *phone, const char *phase) {
    return text_equal(seen_text(phone, "game.phase"), phase);
}

static void wait_for(Party *party, const char *phase, int limit_ms) {
    for (int waited_ms = 0; !is_in(party_host(party), phase); waited_ms += STEP_MS) {
        assert_true(waited_ms < limit_ms);
        party_wait(party, STEP_MS);
    }
}

static void person_builds(const Person *person, const Sight *sight) {
    const Layout *layout = layout_at(sight->tiles[sight->secret_number - 1].picture, 0);
    const Piece *piece = &layout->pieces[sight->piece_count];
    if (sight->piece_count < layout->count && sight->supply[piece->kind] > 0) {
        assert_ok(move(person->phone, "lay", "'kind':'%s','x':%d,'y':%d,'angle':%d",
                       PIECE_KIND_NAMES[piece->kind], piece->x, piece->y, piece->angle));
    } else if (sight->piece_count == 0 || person->still_ms >= PERSON_GIVES_UP_MS) {
        assert_ok(move(person->phone, "skip", ""));
    }
}

// Knowing every layout, this person is slow but nearly always right.
static void person_guesses(const Person *person, const Sight *sight) {
    Candidate candidates[MAX_SEEN_TILES];
    int count = 0;
    for (int i = 0; i < sight->tile_count; i++) {
        if (!sight->tiles[i].ruled_out) {
            candidates[count++] = (Candidate){sight->tiles[i].picture, i + 1, NONE, 0};
        }
    }
    candidates_score(candidates, count, sight->table, sight->piece_count);
    candidates_sort(candidates, count);
    assert_ok(move(person->phone, "guess", "'number':%d", candidates[0].label));
}

// Does only what a person has to: the computers must begin and deal by themselves.
static void person_plays(Person *person) {
    Sight sight;
    assert_true(sight_read(person->phone->view, 0, &sight));
    bool is_still = person->prompt == sight.prompt && person->piece_count == sight.piece_count;
    *person = (Person){person->phone, sight.prompt, sight.piece_count,
                       is_still ? person->still_ms + STEP_MS : 0};
    const json_t *next_artist = seen(person->phone, "game.next_artist");
    bool is_next = json_is_integer(next_artist) && as_int(next_artist) == 0;
    if (sight.phase == SEEN_LOOK && sight.is_artist) {
        assert_ok(move(person->phone, "begin", ""));
    } else if (sight.phase == SEEN_TALLY && (sight.is_artist || is_next)) {
        assert_ok(move(person->phone, "next", ""));
    } else if (sight.phase == SEEN_BUILD && sight.is_artist) {
        person_builds(person, &sight);
    } else if (sight.phase == SEEN_BUILD && sight.may_guess && sight.piece_count > 0 &&
               person->still_ms == PERSON_THINKS_MS) {
        person_guesses(person, &sight);
    }
}

static void play_to_the_end(Party *party, int crash_every_ms) {
    Person person = {.phone = party_host(party)};
    for (int played_ms = STEP_MS; !is_in(person.phone, "over"); played_ms += STEP_MS) {
        assert_true(played_ms < LONGEST_GAME_MS);
        person_plays(&person);
        party_wait(party, STEP_MS);
        if (played_ms % crash_every_ms == 0) {
            party_crash(party);
        }
        if (json_is_true(seen(person.phone, "room.paused"))) {
            assert_json(seen(person.phone, "room.pause_reason"), "'restart'");
            assert_ok(command(person.phone, "resume", ""));
        }
    }
}

static int total_score(const Phone *phone) {
    int total = 0;
    for (int i = 0; i < seen_size(phone, "game.players"); i++) {
        total += seen_int(phone, "game.players.%d.score", i);
    }
    return total;
}

// The person's part of all points in some games, in percent.
static int person_share(const char *settings, int games) {
    int own = 0;
    int total = 0;
    for (int seed = 1; seed <= games; seed++) {
        Party *party = start_game(1, 2, settings, (uint64_t)seed);
        play_to_the_end(party, LONGEST_GAME_MS);
        assert_true(total_score(party_host(party)) >= 12);
        own += seen_int(party_host(party), "game.players.0.score");
        total += total_score(party_host(party));
        party_free(party);
    }
    return 100 * own / total;
}

TEST(a_slow_person_leads_the_easy_level_and_only_keeps_up_with_the_hard_one) {
    assert_in_range(person_share("'level':'easy'", 4), 42, 100);
    assert_in_range(person_share("'level':'hard'", 4), 25, 40);
}

TEST(a_game_survives_restarts) {
    Party *party = start_game(1, 2, "", 1);
    play_to_the_end(party, 23 * STEP_MS);
    assert_true(total_score(party_host(party)) >= 12);
    party_free(party);
}

TEST(computers_alone_finish_a_game_for_a_watcher) {
    Party *party = start_game(0, 4, "'advanced':true,'seconds':40,'guessing':'aloud'", 1);
    wait_for(party, "over", LONGEST_GAME_MS);
    assert_true(total_score(party_host(party)) >= 8);
    party_free(party);
}

TEST(a_computer_lets_people_study_the_board_and_begins_within_ten_seconds) {
    Party *party = start_game(1, 2, "'first_artist':1", 1);
    party_wait(party, 6000);
    assert_true(is_in(party_host(party), "look"));
    party_wait(party, 3500);
    assert_true(seen_size(party_host(party), "game.table") > 0);
    party_free(party);
}

TEST(a_computer_ends_the_tally_only_when_no_person_is_due_to) {
    Party *party = start_game(1, 2, "'first_artist':1,'seconds':5", 1);
    wait_for(party, "tally", 15000);
    party_wait(party, 10000);
    assert_true(is_in(party_host(party), "tally"));
    wait_for(party, "look", 5000);

    wait_for(party, "tally", 15000);
    assert_int_equal(seen_int(party_host(party), "game.next_artist"), 0);
    party_wait(party, 60000);
    assert_true(is_in(party_host(party), "tally"));
    party_free(party);
}

TEST(a_room_whose_people_have_left_has_no_work) {
    Party *party = start_game(1, 2, "'first_artist':1", 1);
    party_wait(party, 10000);
    phone_disconnect(party_host(party));
    party_wait(party, AWAY_PAUSE_AFTER_MS + SAVE_INTERVAL_MS);
    assert_true(hub_next_wake(party->hub) > party->now_ms + 10000);
    party_wait(party, 5L * UNLOAD_AFTER_MS);
    assert_true(hub_next_wake(party->hub) == INT64_MAX);

    phone_connect(party_host(party));
    assert_true(is_in(party_host(party), "build"));
    play_to_the_end(party, LONGEST_GAME_MS);
    party_free(party);
}

TEST(a_computer_that_is_short_of_wood_ends_its_round_without_a_run_of_skips) {
    int gave_up = 0;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Party *party = start_game(0, 3, "'seconds':600,'level':'hard'", seed);
        const Phone *host = party_host(party);
        wait_for(party, "tally", LONGEST_GAME_MS);
        int unbuilt = 0;
        for (int i = 0; i < seen_size(host, "game.attempts"); i++) {
            unbuilt += seen_size(host, "game.attempts.%d.table", i) == 0;
        }
        assert_in_range(unbuilt, 0, 3);
        gave_up += text_equal(seen_text(host, "game.ended_by"), "gave_up");
        party_free(party);
    }
    assert_true(gave_up > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slow_person_leads_the_easy_level_and_only_keeps_up_with_the_hard_one),
        cmocka_unit_test(a_game_survives_restarts),
        cmocka_unit_test(computers_alone_finish_a_game_for_a_watcher),
        cmocka_unit_test(a_computer_lets_people_study_the_board_and_begins_within_ten_seconds),
        cmocka_unit_test(a_computer_ends_the_tally_only_when_no_person_is_due_to),
        cmocka_unit_test(a_room_whose_people_have_left_has_no_work),
        cmocka_unit_test(a_computer_that_is_short_of_wood_ends_its_round_without_a_run_of_skips),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
