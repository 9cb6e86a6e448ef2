// One person with computers: chosen pictures, and a way off a Describe space.
#include <stdio.h>

#include "base/text.h"
#include "games/wood/pictures.h"
#include "support/leglos_play.h"

static const char HOUSE[] =
    "[1000,1400,1000,2600,2600,2600,2600,1400,1000,1400,1800,500,2600,1400]";

static Party *started(const char *game, int people, int computers, const char *settings,
                      uint64_t seed) {
    Party *party = party_new(game, people, seed);
    for (int i = 0; i < computers; i++) {
        assert_ok(command(party_host(party), "add_computer", ""));
    }
    assert_ok(command(party_host(party), "configure", "'settings':{%s}", settings));
    assert_ok(command(party_host(party), "start", ""));
    return party;
}

static void draw_house(Party *party) {
    Phone *host = party_host(party);
    assert_ok(move(host, "begin", ""));
    phone_send(host,
               "{'type':'ink','seat':0,'prompt':%d,'stroke':0,'width':2,'color':0,'points':%s}",
               seen_int(host, "game.prompt"), HOUSE);
    party_wait(party, 60000);
}

TEST(in_a_sprint_the_person_draws_just_the_chosen_pictures_across_a_restart) {
    Party *party =
        started("activity", 1, 1,
                "'together':true,'swap':true,'pictures':['zebra','house','teddy-bear']", 1);
    Phone *host = party_host(party);
    assert_json(seen(host, "room.settings.pictures"), "[]");
    for (size_t space = MIN_POINTS; space + 1 < json_array_size(seen(host, "game.track"));
         space++) {
        assert_json(json_array_get(seen(host, "game.track"), space), "'draw'");
    }
    const char *const terms[] = {"zebra", "house", "teddy bear"};
    for (int turn = 0; turn < 3; turn++) {
        assert_string_equal(seen_text(host, "game.secret.term"), terms[turn]);
        assert_string_equal(seen_text(host, "game.mode"), "draw");
        assert_int_equal(seen_int(host, "game.turns_left"), 2 - turn);
        assert_null(seen(host, "game.chosen"));
        assert_refused(move(host, "swap", ""), "no_swap");
        draw_house(party);
        party_crash(party);
        party_wait(party, 5000);
        assert_ok(move(host, "next", ""));
    }
    assert_json(seen(host, "game.chosen"),
                "[{'name':'zebra','guessed':false},{'name':'house','guessed':true},"
                "{'name':'teddy-bear','guessed':false}]");
    assert_ok(command(host, "rematch", ""));
    assert_ok(command(host, "start", ""));
    assert_int_equal(seen_int(host, "game.turns_left"), 15);
    party_free(party);
}

TEST(unknown_repeated_and_too_many_pictures_are_refused) {
    const char *const cases[][2] = {
        {"activity", "['no such thing']"},
        {"activity", "['cat','cat']"},
        {"activity", "[7]"},
        {"activity", "['ant','bat','bed','bee','bus','cat']"},
        {"activity", "'cat'"},
        {"leglos", "['zigzag']"},
        {"leglos", "['cat','house']"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Party *party = party_new(cases[i][0], 1, 1);
        assert_refused(
            command(party_host(party), "configure", "'settings':{'pictures':%s}", cases[i][1]),
            "bad_field");
        party_free(party);
    }
}

TEST(with_a_second_person_chosen_pictures_are_dropped_since_both_have_seen_them) {
    Party *party = started("activity", 2, 0, "'together':true,'pictures':['zebra']", 1);
    assert_int_equal(seen_int(party_host(party), "game.turns_left"), 15);
    party_free(party);
    party = started("leglos", 2, 1, "'pictures':['cat']", 1);
    assert_int_equal(seen_int(party_host(party), "game.rounds"), 3);
    party_free(party);
}

TEST(any_picture_can_be_built_by_itself_on_a_board_without_look_alikes) {
    for (int picture = 0; picture < PICTURE_COUNT; picture += 7) {
        char settings[100];
        snprintf(settings, sizeof settings, "'pictures':['%s']", picture_name(picture));
        Party *party = started("leglos", 1, 2, settings, (uint64_t)picture);
        Phone *host = party_host(party);
        party_crash(party);
        party_wait(party, 5000);
        assert_ok(move(host, "begin", ""));
        for (int number = 1; number <= seen_size(host, "game.board"); number++) {
            int tile = picture_find(seen_text(host, "game.board.%d.picture", number - 1));
            assert_int_equal(tile == picture, number == secret_number(party));
            assert_true(tile == picture || !pictures_clash(tile, picture));
        }
        solve(party, "1");
        assert_ok(move(host, "next", ""));
        assert_string_equal(seen_text(host, "game.chosen.0.name"), picture_name(picture));
        assert_json(seen(host, "game.chosen.0.guessed"), "true");
        party_free(party);
    }
}

TEST(a_missed_describe_space_becomes_one_to_draw_on) {
    int relieved = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        Party *party = started("activity", 1, 1, "'together':true", seed);
        Phone *host = party_host(party);
        assert_ok(move(host, "begin", ""));
        assert_ok(move(host, "award", "'team':0"));
        assert_ok(move(host, "next", ""));
        relieved += text_equal(seen_text(host, "game.mode"), "describe");
        assert_ok(move(host, "pass", ""));
        assert_ok(move(host, "next", ""));
        assert_string_equal(seen_text(host, "game.mode"), "draw");
        party_free(party);
    }
    assert_true(relieved > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_a_sprint_the_person_draws_just_the_chosen_pictures_across_a_restart),
        cmocka_unit_test(unknown_repeated_and_too_many_pictures_are_refused),
        cmocka_unit_test(
            with_a_second_person_chosen_pictures_are_dropped_since_both_have_seen_them),
        cmocka_unit_test(any_picture_can_be_built_by_itself_on_a_board_without_look_alikes),
        cmocka_unit_test(a_missed_describe_space_becomes_one_to_draw_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
