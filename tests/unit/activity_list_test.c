// A class's own list over several games: how they end, who performs, and which term comes when.
#include "base/buffer.h"
#include "base/json.h"
#include "base/text.h"
#include "games/roster.h"
#include "support/activity_play.h"

static Party *lobby_with(int players, int words, const char *settings) {
    Party *party = party_new("activity", players, 1);
    Buffer list = {0};
    buffer_append_text(&list, "term,points\n");
    for (int i = 0; i < words; i++) {
        buffer_format(&list, "word%c%c,5\n", 'a' + i / 26, 'a' + i % 26);
    }
    assert_ok(set_terms(party_host(party), list.data));
    buffer_free(&list);
    assert_ok(command(party_host(party), "configure", "'settings':{'deck':'own',%s}", settings));
    return party;
}

static bool is_over(Party *party) {
    return text_equal(seen_text(party_host(party), "room.phase"), "over");
}

static void start(Party *party) {
    if (is_over(party)) {
        assert_ok(command(party_host(party), "rematch", ""));
    }
    assert_ok(command(party_host(party), "start", ""));
}

static int host_sees(Party *party, const char *field) {
    return seen_int(party_host(party), "game.%s", field);
}

TEST(a_game_of_words_deals_each_once_and_goes_on_beyond_the_finish) {
    Party *party = lobby_with(4, 30, "'ends_with':'words','all_open':true,'short_track':true");
    Phone *host = party_host(party);
    for (int game = 0; game < 2; game++) {
        start(party);
        for (int left = 29; left >= 0; left--) {
            assert_int_equal(host_sees(party, "turns_left"), left);
            if (left == 20) {
                party_crash(party);
                assert_ok(move(host, "delegate", "'to':%d", host_sees(party, "deputies.0")));
            }
            play_turn(party, left >= 14 ? 0 : 1);
        }
        assert_int_equal(seen_size(host, "game.words"), 30);
        assert_int_equal(position_of(party, 0), 80);
        assert_json(seen(host, "game.winners"), "[0]");
    }
    party_free(party);
}

TEST(a_game_of_words_reaches_those_of_every_mode_and_those_among_the_decks) {
    const char *decks[] = {"own", "mixed"};
    for (int i = 0; i < 2; i++) {
        Party *party = lobby_with(4, 1, "'ends_with':'words'");
        Phone *host = party_host(party);
        assert_ok(set_terms(host, "term,mode\nquark,describe\nboson,act\nlepton,act\n"));
        assert_ok(command(host, "configure", "'settings':{'deck':'built_in'}"));
        assert_refused(command(host, "start", ""), "need_own_deck");
        assert_ok(command(host, "configure", "'settings':{'deck':'%s'}", decks[i]));
        start(party);
        int own = 0;
        while (!is_over(party)) {
            own += text_index((const char *[]){"quark", "boson", "lepton", NULL},
                              secret_term(party)) >= 0;
            play_turn(party, NONE);
        }
        assert_int_equal(own, 3);
        party_free(party);
    }
}

TEST(a_game_of_performers_counts_down_to_the_last_one) {
    for (int players = 8; players <= 11; players++) {
        Party *party = lobby_with(players, 30, "'ends_with':'performers'");
        for (int game = 0; game < 2; game++) {
            assert_ok(command(party_host(party), "shuffle", "'teams':4"));
            start(party);
            SeatSet performers = {0};
            for (int left = host_sees(party, "turns_left"); left >= 0; left--) {
                assert_true(performers.count < players);
                assert_int_equal(host_sees(party, "turns_left"), left);
                seat_set_add(&performers, host_sees(party, "performer"));
                play_turn(party, NONE);
            }
            assert_int_equal(performers.count, players);
            assert_ok(command(party_host(party), "rematch", ""));
        }
        party_free(party);
    }
}

TEST(the_turns_go_on_from_game_to_game) {
    Party *party = lobby_with(12, 30, "'seconds':60");
    SeatSet performers = {0};
    for (int game = 0; game < 3; game++) {
        start(party);
        for (int turn = 0; turn < 4; turn++) {
            seat_set_add(&performers, host_sees(party, "performer"));
            play_turn(party, NONE);
        }
        assert_ok(command(party_host(party), "end", ""));
        party_crash(party);
    }
    assert_int_equal(performers.count, 12);
    party_free(party);
}

TEST(a_short_list_keeps_its_words_apart) {
    Party *party = lobby_with(4, 5, "'seconds':60");
    start(party);
    json_t *last_turns = json_object();
    for (int turn = 0; turn < 60; turn++) {
        const json_t *last = json_object_get(last_turns, secret_term(party));
        assert_true(!last || turn - json_integer_value(last) >= 4);
        put_int(last_turns, secret_term(party), turn);
        play_turn(party, NONE);
    }
    json_decref(last_turns);
    party_free(party);
}

TEST(preferred_terms_come_first_even_if_the_room_has_seen_them) {
    Party *party = lobby_with(4, 6, "'ends_with':'words'");
    Phone *host = party_host(party);
    assert_refused(command(host, "prefer_terms", "'terms':[6]"), "bad_field");
    assert_refused(command(&party->phones[1], "prefer_terms", "'terms':[]"), "host_only");
    assert_ok(command(host, "prefer_terms", "'terms':[4,1]"));
    party_crash(party);
    for (int game = 0; game < 2; game++) {
        start(party);
        assert_string_equal(secret_term(party), "wordae");
        play_turn(party, NONE);
        assert_string_equal(secret_term(party), "wordab");
        play_turn(party, NONE);
        assert_ok(command(host, "end", ""));
    }
    party_free(party);
}

TEST(a_term_that_was_described_instead_stays_so) {
    Party *party = activity_party_with("because\n", "'modes':['draw']");
    Phone *host = party_host(party);
    assert_json(seen(performer_of(party), "game.secret.can_describe"), "true");
    assert_refused(move(teammate_of(party), "describe_instead", ""), "not_your_turn");
    assert_ok(move(performer_of(party), "describe_instead", ""));
    assert_refused(move(performer_of(party), "describe_instead", ""), "not_now");
    assert_ok(move(host, "pass", ""));
    assert_json(seen(host, "game.result.described"), "true");
    party_crash(party);
    assert_ok(move(host, "next", ""));
    assert_string_equal(seen_text(host, "game.mode"), "describe");
    party_free(party);
}

TEST(neither_the_decks_terms_nor_a_lists_own_mode_give_way_to_describing) {
    Party *parties[] = {activity_party(4, ""),
                        activity_party_with("term,mode\ncat,draw\n", "'modes':['draw']")};
    for (int i = 0; i < 2; i++) {
        assert_null(seen(performer_of(parties[i]), "game.secret.can_describe"));
        assert_refused(move(performer_of(parties[i]), "describe_instead", ""), "not_now");
        party_free(parties[i]);
    }
}

TEST(computers_get_only_own_terms_and_sit_out_when_they_know_none) {
    Party *party = lobby_with(3, 4, "'ends_with':'words'");
    Phone *host = party_host(party);
    assert_ok(command(host, "add_computer", ""));
    assert_refused(command(host, "start", ""), "unknown_to_computers");
    assert_ok(set_terms(host, "cat\nquark\nboson\nlepton\ngluon\n"));
    for (int game = 0; game < 2; game++) {
        start(party);
        for (int left = 4; left >= 0; left--) {
            assert_int_equal(host_sees(party, "turns_left"), left);
            bool is_for_computers = host_sees(party, "team") == 1;
            assert_ok(move(host, "pass", ""));
            assert_true(!is_for_computers ||
                        text_equal(seen_text(host, "game.result.term"), "cat"));
            assert_ok(move(host, "next", ""));
        }
        assert_int_equal(seen_size(host, "game.words"), 5);
        assert_ok(command(host, "rematch", ""));
        assert_ok(command(host, "configure", "'settings':{'replay_missed':true}"));
    }
    party_free(party);
}

TEST(the_host_presents_one_term_at_a_time_until_the_start) {
    Party *party = party_new("activity", 4, 1);
    Phone *host = party_host(party);
    Phone *guest = &party->phones[1];
    assert_refused(command(host, "present", "'term':0"), "bad_field");
    assert_ok(set_terms(host, "term,hint\nbecause,weil\ncat,Katze\n"));
    assert_refused(command(guest, "present", "'term':0"), "host_only");
    assert_ok(command(host, "present", "'term':0"));
    party_crash(party);
    assert_json(seen(guest, "room.presented"), "{'index':0,'term':'because','hint':'weil'}");
    assert_ok(command(host, "present", "'term':null"));
    assert_null(seen(guest, "room.presented"));
    assert_ok(command(host, "present", "'term':1"));
    assert_non_null(seen(guest, "room.presented.picture"));
    start(party);
    assert_null(seen(guest, "room.presented"));
    party_free(party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_of_words_deals_each_once_and_goes_on_beyond_the_finish),
        cmocka_unit_test(a_game_of_words_reaches_those_of_every_mode_and_those_among_the_decks),
        cmocka_unit_test(a_game_of_performers_counts_down_to_the_last_one),
        cmocka_unit_test(the_turns_go_on_from_game_to_game),
        cmocka_unit_test(a_short_list_keeps_its_words_apart),
        cmocka_unit_test(preferred_terms_come_first_even_if_the_room_has_seen_them),
        cmocka_unit_test(a_term_that_was_described_instead_stays_so),
        cmocka_unit_test(neither_the_decks_terms_nor_a_lists_own_mode_give_way_to_describing),
        cmocka_unit_test(computers_get_only_own_terms_and_sit_out_when_they_know_none),
        cmocka_unit_test(the_host_presents_one_term_at_a_time_until_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
