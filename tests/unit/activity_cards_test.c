// Which terms Activity Junior deals for each player's level and for chosen topics.
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "games/activity/activity.h"
#include "games/activity/flow.h"
#include "games/activity/result.h"
#include "games/deeds.h"
#include "support/activity_play.h"

enum {
    FAIRNESS_GAMES = 1000,
    GUESSED_PERCENT = 70,
};

// A game of four without a room around it, which makes thousands of turns cheap.
typedef struct {
    Activity game;
    Seat seats[4];
    Roster roster;
    Random random;
    Deeds deeds;
    Play play;
} Table;

static Table *table_new(const char *language, CardLevel level) {
    Table *table = allocate(1, sizeof *table);
    settings_reset(ACTIVITY_GAME.settings, &table->game);
    for (int seat = 0; seat < 4; seat++) {
        table->seats[seat] = (Seat){.number = seat, .team = seat % 2, .cards = level};
    }
    table->roster = (Roster){table->seats, COUNT_OF(table->seats)};
    table->random = random_from_number(1);
    table->play = (Play){.roster = &table->roster,
                         .language = language_find(language),
                         .random = &table->random,
                         .deeds = &table->deeds};
    return table;
}

static void table_free(Table *table) {
    ACTIVITY_GAME.owned->release(&table->game);
    deeds_clear(&table->deeds);
    free(table);
}

static void finish_turn(Table *table, int team) {
    activity_settle_turn(&table->game, team, NONE, &table->play);
    activity_next_turn(&table->game, &table->play);
}

static void assert_suits_level(const Turn *turn, CardLevel level, const Language *language) {
    if (level == CARDS_EASY) {
        assert_int_equal(deck_term(language, turn->card, turn->mode).points, MIN_POINTS);
    } else if (level == CARDS_PICTURES) {
        assert_non_null(deck_picture(language, turn->card, turn->mode));
        assert_string_equal(deck_picture_of(language, turn->term),
                            deck_picture(language, turn->card, turn->mode));
    }
}

// However few terms a topic leaves, the level holds and no two or three terms go round and round.
static void check_topic(const char *code, CardLevel level, Mode mode, int topic) {
    Table *table = table_new(code, level);
    const Turn *turn = &table->game.turn;
    table->game.settings.modes = 1 << mode;
    table->game.settings.topics = 1 << topic;
    activity_start(&table->game, &table->play);
    for (int dealt = 0; dealt < 20; dealt++) {
        assert_suits_level(turn, level, table->play.language);
        if (level == CARDS_ALL) {
            assert_true(deck_topics(table->play.language, turn->card, mode) & 1U << topic);
        }
        finish_turn(table, NONE);
    }
    assert_true(table->game.recap.count >= (level == CARDS_ALL ? 15 : 5));
    table_free(table);
}

TEST(every_topic_can_be_played_at_every_level_in_every_mode) {
    for (int topic = 0; topic < TOPIC_COUNT; topic++) {
        for (CardLevel level = CARDS_ALL; level < CARD_LEVEL_COUNT; level++) {
            for (Mode mode = MODE_DRAW; mode < MODE_COUNT; mode++) {
                check_topic("en", level, mode, topic);
                check_topic("de", level, mode, topic);
            }
        }
    }
}

typedef struct {
    int percent_won;
    // The mean value of the child's cards, less that of the others'.
    double value_gap;
} Fairness;

// Seat 0 has this level, and every performer gets the term across equally often. With `at_face`,
// a card counts only what the deck says.
static Fairness measure_fairness(CardLevel level, bool at_face) {
    Table *table = table_new("en", CARDS_ALL);
    Activity *game = &table->game;
    Turn *turn = &game->turn;
    table->roster.seats[0].cards = level;
    int wins = 0;
    double points[2] = {0};
    int turns[2] = {0};
    for (int played = 0; played < FAIRNESS_GAMES; played++) {
        activity_start(game, &table->play);
        while (game->phase != ACTIVITY_OVER) {
            if (at_face) {
                turn->points = deck_term(table->play.language, turn->card, turn->mode).points;
            }
            points[turn->performer != 0] += turn->points;
            turns[turn->performer != 0]++;
            bool is_open = activity_is_open(game, &table->roster);
            int team = is_open ? random_below(&table->random, 2) : turn->team;
            finish_turn(table, random_below(&table->random, 100) < GUESSED_PERCENT ? team : NONE);
        }
        wins += game->teams[0].position == game->track.finish;
    }
    table_free(table);
    Fairness found = {100 * wins / FAIRNESS_GAMES, points[0] / turns[0] - points[1] / turns[1]};
    printf("%s%s: won %d%%, value %+.2f\n", CARD_LEVEL_NAMES[level],
           at_face ? " at face value" : "", found.percent_won, found.value_gap);
    return found;
}

TEST(a_team_with_a_small_child_wins_as_often_as_the_other) {
    for (CardLevel level = CARDS_EASY; level < CARD_LEVEL_COUNT; level++) {
        Fairness fair = measure_fairness(level, false);
        assert_in_range(fair.percent_won, 45, 55);
        assert_true(fair.value_gap > -0.1 && fair.value_gap < 0.1);
    }
    assert_true(measure_fairness(CARDS_EASY, true).value_gap < -0.5);
}

static void set_all_cards(Party *party, const char *cards) {
    for (int seat = 0; seat < 4; seat++) {
        assert_ok(command(party_host(party), "cards", "'seat':%d,'cards':'%s'", seat, cards));
    }
}

static Party *party_at_level(const char *cards, const char *list, const char *settings) {
    Party *party = party_new("activity", 4, 1);
    set_all_cards(party, cards);
    assert_ok(set_terms(party_host(party), list));
    assert_ok(command(party_host(party), "configure", "'settings':{%s}", settings));
    assert_ok(command(party_host(party), "start", ""));
    return party;
}

TEST(a_seats_cards_are_set_by_its_device_or_the_host_and_are_stored) {
    Party *party = party_new("activity", 4, 1);
    Phone *guest = &party->phones[1];
    assert_string_equal(seen_text(guest, "room.seats.1.cards"), "all");
    assert_ok(command(guest, "cards", "'seat':1,'cards':'easy'"));
    assert_refused(command(guest, "cards", "'seat':2,'cards':'easy'"), "not_your_seat");
    assert_refused(command(guest, "cards", "'seat':9,'cards':'easy'"), "no_such_seat");
    assert_refused(command(guest, "cards", "'seat':1,'cards':'hard'"), "bad_field");
    assert_refused(command(guest, "cards", "'seat':1"), "bad_field");
    assert_ok(command(party_host(party), "cards", "'seat':2,'cards':'pictures'"));
    party_crash(party);
    assert_string_equal(seen_text(guest, "room.seats.1.cards"), "easy");
    assert_string_equal(seen_text(guest, "room.seats.2.cards"), "pictures");
    party_free(party);
}

TEST(a_shuffle_spreads_the_youngest_over_the_teams) {
    Party *party = party_new("activity", 6, 1);
    Phone *host = party_host(party);
    assert_ok(command(host, "cards", "'seat':1,'cards':'pictures'"));
    assert_ok(command(host, "cards", "'seat':2,'cards':'pictures'"));
    for (int shuffle = 0; shuffle < 20; shuffle++) {
        assert_ok(command(host, "shuffle", ""));
        assert_int_not_equal(team_of(&party->phones[1]), team_of(&party->phones[2]));
    }
    party_free(party);
}

TEST(a_non_reader_gets_the_lists_pictures_first_and_never_the_decks) {
    Party *party = party_at_level("pictures", "a cat\nphotosynthesis\n", "'deck':'own'");
    assert_non_null(seen(performer_of(party), "game.secret.picture"));
    for (int turn = 0; turn < 6; turn++) {
        assert_string_equal(secret_term(party), turn % 2 == 0 ? "a cat" : "photosynthesis");
        play_turn(party, NONE);
    }
    party_free(party);
}

TEST(easy_cards_stay_within_a_list_that_is_played_alone) {
    Party *party = party_at_level("easy", "term,points\nquark,3\nboson,5\n", "'deck':'own'");
    for (int turn = 0; turn < 6; turn++) {
        assert_string_equal(secret_term(party), turn % 2 == 0 ? "quark" : "boson");
        play_turn(party, NONE);
    }
    party_free(party);
}

TEST(a_swap_and_a_turn_handed_on_keep_to_the_performers_level) {
    Party *party = party_at_level("pictures", "", "'swap':true,'topics':['school']");
    Phone *host = party_host(party);
    for (int turn = 0; turn < 20; turn++) {
        int points = seen_int(host, "game.points");
        assert_ok(move(performer_of(party), "swap", ""));
        assert_non_null(seen(performer_of(party), "game.secret.picture"));
        assert_int_equal(seen_int(host, "game.points"), points);
        assert_ok(move(host, "delegate", "'to':%d", seen_int(host, "game.deputies.0")));
        assert_non_null(seen(performer_of(party), "game.secret.picture"));
        play_turn(party, NONE);
    }
    party_free(party);
}

TEST(a_performer_who_changes_to_pictures_gets_one_new_card_of_the_same_value) {
    Party *party = party_at_level("all", "", "'modes':['describe'],'topics':['school']");
    while (seen(performer_of(party), "game.secret.picture")) {
        play_turn(party, NONE);
    }
    int points = seen_int(party_host(party), "game.points");
    set_all_cards(party, "pictures");
    assert_non_null(seen(performer_of(party), "game.secret.picture"));
    assert_int_equal(seen_int(party_host(party), "game.points"), points);
    int prompt = seen_int(party_host(party), "game.prompt");
    set_all_cards(party, "all");
    set_all_cards(party, "pictures");
    assert_int_equal(seen_int(party_host(party), "game.prompt"), prompt);
    party_free(party);
}

TEST(a_replay_is_no_longer_for_a_non_reader) {
    Party *party = activity_party_with("photosynthesis\n", "");
    Phone *host = party_host(party);
    play_turn(party, NONE);
    assert_ok(command(host, "end", ""));
    assert_ok(command(host, "rematch", ""));
    set_all_cards(party, "pictures");
    assert_ok(command(host, "configure", "'settings':{'replay_missed':true}"));
    assert_ok(command(host, "start", ""));
    assert_string_equal(secret_term(party), "photosynthesis");
    assert_int_equal(seen_int(host, "game.turns_left"), 0);
    party_free(party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_topic_can_be_played_at_every_level_in_every_mode),
        cmocka_unit_test(a_team_with_a_small_child_wins_as_often_as_the_other),
        cmocka_unit_test(a_seats_cards_are_set_by_its_device_or_the_host_and_are_stored),
        cmocka_unit_test(a_shuffle_spreads_the_youngest_over_the_teams),
        cmocka_unit_test(a_non_reader_gets_the_lists_pictures_first_and_never_the_decks),
        cmocka_unit_test(easy_cards_stay_within_a_list_that_is_played_alone),
        cmocka_unit_test(a_swap_and_a_turn_handed_on_keep_to_the_performers_level),
        cmocka_unit_test(a_performer_who_changes_to_pictures_gets_one_new_card_of_the_same_value),
        cmocka_unit_test(a_replay_is_no_longer_for_a_non_reader),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
