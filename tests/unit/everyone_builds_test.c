// The rules of Everyone builds, on the real hub. Phone n holds seat n unless a test says otherwise.
#include "base/text.h"
#include "games/wood/pieces.h"
#include "support/party.h"

static Party *gather(int players) {
    return party_new("everyone_builds", players, 1);
}

static Party *begin(Party *party) {
    assert_ok(command(party_host(party), "start", ""));
    assert_ok(move(party_host(party), "begin", ""));
    return party;
}

static bool is_in(Party *party, const char *phase) {
    return text_equal(seen_text(party_host(party), "game.phase"), phase);
}

static const json_t *lay_kind(Phone *phone, const char *kind) {
    return move(phone, "lay", "'kind':'%s','x':%d,'y':1500,'angle':0", kind, phone_device(phone));
}

// What each phone had to build.
typedef struct {
    int numbers[MAX_SEATS];
} Secrets;

// Each phone lays so many sticks and is done. A stick's `x` is its builder's device.
static Secrets build(Party *party, const int *piece_counts) {
    Secrets secrets = {0};
    for (int i = 0; i < party->phone_count; i++) {
        Phone *phone = &party->phones[i];
        secrets.numbers[i] = seen_int(phone, "game.secret.number");
        for (int piece = 0; piece < piece_counts[i]; piece++) {
            assert_ok(lay_kind(phone, "short_stick"));
        }
        assert_ok(move(phone, "done", ""));
    }
    return secrets;
}

static int builder_on_show(Party *party) {
    return seen_int(party_host(party), "game.table.0.x");
}

static const json_t *guess(Phone *phone, int number) {
    return move(phone, "guess", "'number':%d", number);
}

// For the picture of phone n, the first `right_counts[n]` of the other phones are right.
static void guess_all(Party *party, const Secrets *secrets, const int *right_counts) {
    while (is_in(party, "guess")) {
        int builder = builder_on_show(party);
        int number = secrets->numbers[builder];
        for (int i = 0, asked = 0; i < party->phone_count; i++) {
            if (i != builder) {
                bool is_right = asked++ < right_counts[builder];
                assert_ok(guess(&party->phones[i], is_right ? number : number % 16 + 1));
            }
        }
        assert_ok(move(party_host(party), "next", ""));
    }
}

static void assert_scores(Party *party, const char *expected) {
    json_t *scores = json_array();
    for (int i = 0; i < seen_size(party_host(party), "game.players"); i++) {
        int score = seen_int(party_host(party), "game.players.%d.score", i);
        json_array_append_new(scores, json_integer(score));
    }
    assert_json(scores, expected);
    json_decref(scores);
}

TEST(P1_three_to_twenty_play_on_three_devices_or_more) {
    Party *party = gather(2);
    Phone *host = party_host(party);
    assert_refused(command(host, "start", ""), "need_players");
    assert_ok(command(host, "sit", "'name':'Sister'"));
    assert_refused(command(host, "start", ""), "need_devices");
    assert_ok(command(host, "add_computer", ""));
    assert_ok(command(host, "start", ""));
    assert_json(seen(host, "room.settings"), "{'seconds':45,'rounds':3}");
    party_free(party);

    party = gather(20);
    assert_refused(command(party_add_phone(party), "sit", "'name':'Late'"), "no_free_seat");
    party_free(party);
}

TEST(P1_more_than_eight_get_twenty_tiles) {
    for (int players = 8; players <= 9; players++) {
        Party *party = begin(gather(players));
        assert_int_equal(seen_size(party_host(party), "game.board"), players == 8 ? 16 : 20);
        party_free(party);
    }
}

TEST(P1_those_who_share_a_device_build_and_guess_as_one) {
    Party *party = gather(3);
    Phone *pair = &party->phones[1];
    assert_ok(command(pair, "sit", "'name':'Sister'"));
    begin(party);
    assert_ok(move(pair, "lay", "'seat':3,'kind':'small_disk','x':1,'y':1,'angle':0"));
    Secrets secrets = build(party, (int[]){1, 1, 1});
    assert_int_equal(seen_int(pair, "game.pictures"), 3);
    while (is_in(party, "guess")) {
        int builder = builder_on_show(party);
        int number = secrets.numbers[builder];
        if (builder == 1) {
            assert_json(seen(pair, "game.artists"), "[1,3]");
            assert_int_equal(seen_size(pair, "game.table"), 2);
            assert_refused(move(pair, "guess", "'seat':3,'number':1"), "not_a_guesser");
            assert_ok(guess(party_host(party), number));
        } else {
            assert_ok(guess(pair, builder == 2 ? number : number % 16 + 1));
            assert_refused(move(pair, "guess", "'seat':3,'number':%d", number), "already_guessed");
        }
        party_wait(party, 12000);
        assert_ok(move(party_host(party), "next", ""));
    }
    // The pair's guess is one point for phone 2, whose picture also has the fewest pieces.
    assert_scores(party, "[1,2,3,2]");
    party_free(party);
}

TEST(P2_each_has_a_secret_number_and_half_the_wood) {
    Party *party = begin(gather(20));
    int counts[21] = {0};
    for (int i = 0; i < 20; i++) {
        counts[seen_int(&party->phones[i], "game.secret.number")]++;
    }
    int different = 0;
    for (int number = 1; number <= 20; number++) {
        different += counts[number] > 0;
    }
    assert_in_range(different, 5, 19);

    Phone *phone = &party->phones[1];
    const char *half = "{'large_disk':2,'small_disk':4,'long_stick':4,'short_stick':7}";
    assert_json(seen(phone, "game.supply"), half);
    for (PieceKind kind = 0; kind < PIECE_KIND_COUNT; kind++) {
        while (seen_int(phone, "game.supply.%s", PIECE_KIND_NAMES[kind]) > 0) {
            assert_ok(lay_kind(phone, PIECE_KIND_NAMES[kind]));
        }
        assert_refused(lay_kind(phone, PIECE_KIND_NAMES[kind]), "no_piece_left");
    }
    assert_int_equal(seen_size(phone, "game.table"), 17);
    assert_json(seen(party_host(party), "game.supply"), half);
    party_free(party);
}

TEST(P3_all_build_unseen_until_the_time_is_up) {
    Party *party = begin(gather(3));
    Phone *builder = &party->phones[1];
    Phone *tv = party_add_phone(party);
    int views = phone_count_heard(party_host(party), "view") + phone_count_heard(tv, "view");
    assert_refused(move(builder, "move", "'piece':0,'x':5,'y':6,'angle':7"), "bad_field");
    assert_ok(lay_kind(builder, "long_stick"));
    assert_ok(lay_kind(builder, "large_disk"));
    assert_ok(move(builder, "move", "'piece':0,'x':5,'y':6,'angle':7"));
    party_wait(party, 10000);
    assert_ok(move(builder, "take_back", ""));
    assert_int_equal(phone_count_heard(party_host(party), "view") + phone_count_heard(tv, "view"),
                     views);
    assert_null(seen(tv, "game.secret"));
    party_wait(party, 34999);
    assert_true(is_in(party, "build"));
    party_wait(party, 1);
    assert_json(seen(tv, "game.table"), "[{'piece':0,'kind':'long_stick','x':5,'y':6,'angle':7}]");
    assert_null(seen(builder, "game.secret"));
    party_free(party);
}

TEST(P3_building_ends_when_all_are_done) {
    Party *party = begin(gather(3));
    Phone *phones = party->phones;
    assert_ok(move(&phones[0], "done", ""));
    assert_refused(lay_kind(&phones[0], "long_stick"), "not_your_turn");
    assert_ok(move(&phones[1], "done", ""));
    assert_ok(move(&phones[0], "done", "'done':false"));
    assert_ok(move(&phones[2], "done", ""));
    assert_ok(lay_kind(&phones[0], "long_stick"));
    assert_ok(move(&phones[0], "done", ""));
    assert_true(is_in(party, "guess"));
    party_free(party);
}

TEST(P4_pictures_come_in_random_order_without_the_empty_ones) {
    bool came_first[4] = {0};
    for (int seed = 0; seed < 16; seed++) {
        Party *party = begin(party_new("everyone_builds", 4, seed));
        build(party, (int[]){1, 1, 0, 1});
        assert_int_equal(seen_int(party_host(party), "game.pictures"), 3);
        came_first[seen_int(party_host(party), "game.artist")] = true;
        party_free(party);
    }
    assert_true(came_first[0] && came_first[1] && !came_first[2] && came_first[3]);

    Party *party = begin(gather(3));
    party_wait(party, 45000);
    assert_true(is_in(party, "tally"));
    party_free(party);
}

TEST(P4_one_guess_each_stays_hidden_for_twelve_seconds) {
    Party *party = begin(gather(3));
    Phone *phones = party->phones;
    build(party, (int[]){1, 0, 0});
    assert_refused(guess(&phones[0], 1), "not_a_guesser");
    assert_refused(guess(&phones[1], 17), "bad_field");
    assert_ok(guess(&phones[1], 5));
    assert_refused(guess(&phones[1], 6), "already_guessed");
    assert_refused(move(&phones[0], "next", ""), "not_now");
    party_wait(party, 11999);
    assert_json(seen(&phones[2], "game.guesses"), "[]");
    assert_null(seen(&phones[2], "game.own_guess"));
    assert_int_equal(seen_int(&phones[1], "game.own_guess"), 5);
    party_wait(party, 1);
    assert_json(seen(&phones[2], "game.guesses"), "[{'seats':[1],'number':5}]");
    assert_refused(guess(&phones[2], 5), "old_prompt");
    assert_refused(move(&phones[1], "next", ""), "host_only");
    party_wait(party, 7000);
    assert_true(is_in(party, "tally"));
    party_free(party);
}

TEST(P5_a_right_guess_scores_for_guesser_and_builder) {
    Party *party = begin(gather(4));
    Secrets secrets = build(party, (int[]){0, 0, 0, 1});
    assert_ok(guess(&party->phones[0], secrets.numbers[3]));
    assert_ok(guess(&party->phones[1], secrets.numbers[3] % 16 + 1));
    assert_scores(party, "[0,0,0,0]");
    assert_ok(guess(&party->phones[2], secrets.numbers[3]));
    assert_true(is_in(party, "reveal"));
    assert_scores(party, "[1,0,1,2]");
    party_free(party);
}

TEST(G2_builders_and_guessers_get_awards_and_cheer_once_they_are_done) {
    Party *party = begin(gather(5));
    Phone *host = party_host(party);
    assert_json(seen(host, "room.may_cheer"), "[]");
    Secrets secrets = build(party, (int[]){0, 0, 0, 6, 6});
    assert_json(seen(host, "room.may_cheer"), "[0]");
    guess_all(party, &secrets, (int[]){0, 0, 0, 4, 1});
    assert_ok(command(host, "end", ""));
    assert_string_equal(seen_text(host, "game.awards.0.kind"), "only_one");
    assert_string_equal(seen_text(host, "game.awards.1.kind"), "guessed");
    assert_string_equal(seen_text(host, "game.awards.3.kind"), "clear");
    assert_string_equal(seen_text(host, "game.awards.4.kind"), "built");
    assert_int_equal(seen_int(host, "game.awards.0.picture"),
                     seen_int(host, "game.awards.4.picture"));
    party_free(party);
}

TEST(P6_the_fewest_pieces_that_half_got_score_two_more) {
    Party *party = begin(gather(5));
    Secrets secrets = build(party, (int[]){1, 2, 2, 3, 0});
    guess_all(party, &secrets, (int[]){1, 2, 3, 4, 0});
    // As guessers they have 3, 3, 2, 1 and 1.
    assert_scores(party, "[4,7,7,5,1]");
    party_free(party);
}

TEST(P6_a_guesser_who_says_nothing_counts_too) {
    Party *party = begin(gather(4));
    Secrets secrets = build(party, (int[]){1, 0, 0, 0});
    assert_ok(guess(&party->phones[1], secrets.numbers[0]));
    party_wait(party, 19000);
    assert_true(is_in(party, "tally"));
    assert_scores(party, "[1,1,0,0]");
    party_free(party);
}

TEST(P7_the_top_score_wins_and_equal_scores_share) {
    Party *party = gather(3);
    Phone *host = party_host(party);
    assert_ok(command(host, "configure", "'settings':{'rounds':2}"));
    begin(party);
    Secrets secrets = build(party, (int[]){1, 0, 0});
    guess_all(party, &secrets, (int[]){1, 0, 0});
    assert_ok(move(host, "next", ""));
    assert_ok(move(host, "begin", ""));
    secrets = build(party, (int[]){0, 1, 0});
    guess_all(party, &secrets, (int[]){0, 1, 0});
    assert_json(seen(host, "game.winners"), "[]");
    assert_ok(move(host, "next", ""));
    assert_scores(party, "[4,4,0]");
    assert_json(seen(host, "game.winners"), "[0,1]");

    phone_send(host, "{'type':'get_picture','index':1}");
    assert_json(at(phone_last(host, "picture"), "picture.guesser_seats"), "[0]");
    phone_send(host, "{'type':'get_summary','index':0}");
    assert_json(at(phone_last(host, "summary"), "summary.scores.1.won"), "true");
    party_free(party);
}

TEST(a_restart_keeps_felts_and_guesses_and_goes_on_by_itself) {
    Party *party = begin(gather(3));
    Phone *phone = &party->phones[1];
    assert_ok(lay_kind(phone, "long_stick"));
    int number = seen_int(phone, "game.secret.number");
    party_crash(party);
    party_wait(party, RESUME_COUNTDOWN_MS);
    assert_int_equal(seen_int(phone, "game.secret.number"), number);
    build(party, (int[]){0, 0, 0});
    assert_ok(guess(&party->phones[2], number));
    party_crash(party);
    party_wait(party, RESUME_COUNTDOWN_MS);
    assert_ok(guess(party_host(party), number));
    assert_scores(party, "[1,2,1]");
    party_free(party);
}

TEST(the_timer_waits_only_when_everyone_is_gone) {
    Party *party = begin(gather(3));
    assert_ok(lay_kind(&party->phones[2], "long_stick"));
    phone_disconnect(&party->phones[2]);
    party_wait(party, 45000);
    assert_true(is_in(party, "guess"));
    phone_disconnect(&party->phones[1]);
    phone_disconnect(&party->phones[0]);
    party_wait(party, 30000);
    phone_connect(party_host(party));
    assert_true(is_in(party, "guess"));
    assert_json(seen(party_host(party), "game.ticking"), "true");
    party_free(party);
}

TEST(a_stand_in_keeps_the_game_going) {
    Party *party = gather(3);
    assert_ok(command(party_host(party), "start", ""));
    phone_disconnect(party_host(party));
    for (int second = 0; second < 120 && !seen(&party->phones[1], "game.may.begin"); second++) {
        party_wait(party, 1000);
        phone_send(&party->phones[1], "{'type':'ping'}");
    }
    assert_ok(move(&party->phones[1], "begin", ""));
    assert_refused(command(&party->phones[1], "wipe", ""), "host_only");
    party_free(party);
}

TEST(nobody_waits_for_a_player_who_has_left) {
    Party *party = begin(gather(5));
    Phone *host = party_host(party);
    assert_ok(lay_kind(host, "long_stick"));
    assert_ok(lay_kind(&party->phones[4], "long_stick"));
    for (int i = 0; i < 4; i++) {
        assert_ok(move(&party->phones[i], "done", ""));
    }
    assert_ok(command(host, "kick", "'seat':4"));
    assert_int_equal(seen_int(host, "game.pictures"), 1);
    assert_ok(guess(&party->phones[1], 1));
    assert_ok(guess(&party->phones[2], 1));
    assert_ok(command(&party->phones[3], "leave", "'seat':3"));
    assert_true(is_in(party, "reveal"));
    assert_ok(command(host, "kick", "'seat':2"));
    assert_true(is_in(party, "over"));
    assert_int_equal(seen_int(host, "room.gallery"), 1);
    party_free(party);
}

TEST(a_latecomer_guesses_at_once_but_not_in_the_middle_of_a_picture) {
    Party *party = begin(gather(3));
    Phone *late = party_add_phone(party);
    assert_ok(command(late, "sit", "'name':'Late'"));
    assert_null(seen(late, "game.secret"));
    assert_ok(lay_kind(party_host(party), "long_stick"));
    party_wait(party, 45000);
    assert_ok(guess(late, 1));
    assert_refused(command(party_add_phone(party), "sit", "'name':'Later'"), "join_later");
    party_free(party);
}

static Phone *take_over(Party *party, int seat) {
    phone_disconnect(&party->phones[seat]);
    Phone *fresh = party_add_knocker(party, "New");
    assert_ok(
        command(party_host(party), "admit", "'device':%d,'seat':%d", phone_device(fresh), seat));
    return fresh;
}

TEST(a_new_device_gets_a_new_number_and_time_to_build_it) {
    Party *party = gather(3);
    assert_ok(command(&party->phones[1], "sit", "'name':'Sister'"));
    begin(party);
    assert_ok(lay_kind(&party->phones[1], "long_stick"));
    assert_ok(lay_kind(party_host(party), "long_stick"));
    int number = seen_int(&party->phones[1], "game.secret.number");
    int prompt = seen_int(party_host(party), "game.prompt");
    party_wait(party, 40000);
    Phone *fresh = take_over(party, 1);
    assert_int_not_equal(seen_int(fresh, "game.secret.number"), number);
    assert_json(seen(fresh, "game.table"), "[]");
    assert_json(seen(fresh, "game.may.lay"), "[1,3]");
    assert_int_equal(seen_int(fresh, "game.ms_left"), 22500);
    assert_int_equal(seen_int(fresh, "game.prompt"), prompt);
    assert_int_equal(seen_size(party_host(party), "game.table"), 1);
    party_free(party);
}

TEST(a_builder_on_a_new_device_still_cannot_guess_the_own_picture) {
    Party *party = begin(gather(3));
    build(party, (int[]){0, 1, 0});
    Phone *fresh = take_over(party, 1);
    assert_int_equal(seen_size(fresh, "game.table"), 1);
    assert_refused(guess(fresh, 1), "not_a_guesser");
    party_free(party);
}

TEST(a_wiped_picture_leaves_every_screen_and_misses_the_gallery) {
    Party *party = begin(gather(4));
    Phone *host = party_host(party);
    assert_refused(command(host, "wipe", ""), "not_now");
    Secrets secrets = build(party, (int[]){1, 1, 1, 0});
    assert_ok(guess(&party->phones[3], secrets.numbers[builder_on_show(party)]));
    assert_ok(command(host, "wipe", ""));
    assert_json(seen(host, "game.attempts.0.wiped"), "true");
    assert_scores(party, "[0,0,0,0]");
    party_wait(party, 12000);
    assert_ok(command(host, "wipe", "'attempt':1"));
    assert_json(seen(host, "game.table"), "[]");
    assert_refused(command(host, "wipe", "'attempt':2"), "bad_field");
    party_wait(party, 7000 + 19000);
    assert_json(seen(host, "game.attempts.1.table"), "[]");
    assert_int_equal(seen_size(host, "game.attempts.2.table"), 1);
    assert_ok(move(host, "next", ""));
    assert_int_equal(seen_int(host, "room.gallery"), 1);
    party_free(party);
}

TEST(in_a_call_the_builder_is_silent_while_the_picture_is_guessed) {
    Party *party = gather(3);
    Phone *host = party_host(party);
    assert_ok(command(host, "options", "'remote':true"));
    phone_send(host, "{'type':'call_join','microphone':true}");
    begin(party);
    assert_json(seen(host, "room.call.members.0.silenced"), "false");
    build(party, (int[]){1, 0, 0});
    assert_json(seen(host, "room.call.members.0.silenced"), "true");
    party_wait(party, 12000);
    assert_json(seen(host, "room.call.members.0.silenced"), "false");
    party_free(party);
}

TEST(computers_build_and_mostly_guess_each_others_pictures) {
    Party *party = gather(0);
    Phone *host = party_host(party);
    for (int i = 0; i < 4; i++) {
        assert_ok(command(host, "add_computer", ""));
    }
    assert_ok(command(host, "start", ""));
    int right = 0;
    while (is_in(party, "look")) {
        assert_ok(move(host, "begin", ""));
        for (int step = 0; step < 4 * 60 && !is_in(party, "tally"); step++) {
            party_wait(party, 250);
        }
        assert_int_equal(seen_size(host, "game.attempts"), 4);
        for (int i = 0; i < 4; i++) {
            right += seen_size(host, "game.attempts.%d.seats", i);
        }
        assert_ok(move(host, "next", ""));
    }
    assert_in_range(right, 18, 36);
    party_free(party);
}

TEST(a_seventh_player_may_sit_down_for_the_larger_game) {
    Party *party = party_new("leglos", 6, 1);
    Phone *host = party_host(party);
    Phone *seventh = party_add_phone(party);
    assert_json(seen(host, "room.rules.larger_game"), "{'game':'everyone_builds','max_seats':20}");
    assert_refused(command(seventh, "sit", "'name':'Seventh'"), "no_free_seat");
    assert_ok(command(seventh, "sit", "'name':'Seventh','outgrow':true"));
    assert_refused(command(host, "start", ""), "too_many_players");
    assert_ok(command(host, "switch_game", "'game':'everyone_builds'"));
    begin(party);
    assert_int_equal(seen_size(host, "game.players"), 7);
    party_free(party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(P1_three_to_twenty_play_on_three_devices_or_more),
        cmocka_unit_test(P1_more_than_eight_get_twenty_tiles),
        cmocka_unit_test(P1_those_who_share_a_device_build_and_guess_as_one),
        cmocka_unit_test(P2_each_has_a_secret_number_and_half_the_wood),
        cmocka_unit_test(P3_all_build_unseen_until_the_time_is_up),
        cmocka_unit_test(P3_building_ends_when_all_are_done),
        cmocka_unit_test(P4_pictures_come_in_random_order_without_the_empty_ones),
        cmocka_unit_test(P4_one_guess_each_stays_hidden_for_twelve_seconds),
        cmocka_unit_test(P5_a_right_guess_scores_for_guesser_and_builder),
        cmocka_unit_test(G2_builders_and_guessers_get_awards_and_cheer_once_they_are_done),
        cmocka_unit_test(P6_the_fewest_pieces_that_half_got_score_two_more),
        cmocka_unit_test(P6_a_guesser_who_says_nothing_counts_too),
        cmocka_unit_test(P7_the_top_score_wins_and_equal_scores_share),
        cmocka_unit_test(a_restart_keeps_felts_and_guesses_and_goes_on_by_itself),
        cmocka_unit_test(the_timer_waits_only_when_everyone_is_gone),
        cmocka_unit_test(a_stand_in_keeps_the_game_going),
        cmocka_unit_test(nobody_waits_for_a_player_who_has_left),
        cmocka_unit_test(a_latecomer_guesses_at_once_but_not_in_the_middle_of_a_picture),
        cmocka_unit_test(a_new_device_gets_a_new_number_and_time_to_build_it),
        cmocka_unit_test(a_builder_on_a_new_device_still_cannot_guess_the_own_picture),
        cmocka_unit_test(a_wiped_picture_leaves_every_screen_and_misses_the_gallery),
        cmocka_unit_test(in_a_call_the_builder_is_silent_while_the_picture_is_guessed),
        cmocka_unit_test(computers_build_and_mostly_guess_each_others_pictures),
        cmocka_unit_test(a_seventh_player_may_sit_down_for_the_larger_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
