// The budgets of work, disk and memory, on a clock that the test turns.
#include "base/buffer.h"
#include "games/game.h"
#include "hub/state/open_room.h"
#include "support/activity_play.h"

// All devices come from this address, which also answers for the room.
static Party *from_address(Party *party, Account *account) {
    party->account = account;
    party_crash(party);
    party_wait(party, RESUME_COUNTDOWN_MS);
    return party;
}

TEST(a_device_has_a_budget_that_reconnecting_does_not_renew_and_then_its_address_pays) {
    Account account = {0};
    Party *party = from_address(party_new("activity", 2, 1), &account);
    Phone *host = party_host(party);
    link_charge(host->link, PLAYER_WORK_BURST + PLAYER_WORK_PER_SECOND, party->now_ms);
    assert_true(rate_is_fresh(&account.work, party->now_ms));
    phone_connect(host);
    assert_false(link_has_own_budget(host->link, party->now_ms));

    link_charge(host->link, ADDRESS_WORK_BURST + ADDRESS_WORK_PER_SECOND, party->now_ms);
    assert_in_range(account_wait_ms(&account, party->now_ms), 1000, 1001);
    assert_true(link_has_own_budget(party->phones[1].link, party->now_ms));
    assert_true(link_has_own_budget(host->link, party->now_ms + 1001));
    party_free(party);
}

static int64_t a_tenth_of_a_second(void) {
    return 100000;
}

TEST(a_room_whose_views_are_dear_gathers_changes_and_refuses_none) {
    Account account = {0};
    Party *party = from_address(party_new("activity", 2, 1), &account);
    party->hub->setup.work_lap_us = a_tenth_of_a_second;
    int renamings = 0;
    while (command(party_host(party), "rename", "'seat':0,'name':'Name %d'", renamings)) {
        assert_in_range(++renamings, 1, 10);
    }
    assert_null(command(&party->phones[1], "rename", "'seat':1,'name':'Gathered'"));
    party_wait(party, 1001);
    const json_t *answer = phone_last(&party->phones[1], "ok");
    assert_int_equal(json_integer_value(json_object_get(answer, "id")), party->phones[1].last_id);
    party_free(party);
}

static void send_full_batch(Phone *phone, int stroke) {
    Buffer text = {0};
    buffer_format(&text, "'stroke':%d,'points':[1,1", stroke);
    for (int i = 1; i < MAX_INK_BATCH_POINTS; i++) {
        buffer_append_text(&text, ",1,1");
    }
    buffer_append_text(&text, "]");
    send_ink(phone, text.data);
    buffer_free(&text);
}

TEST(ink_over_many_turns_and_connections_has_one_budget) {
    Account account = {0};
    Party *party = from_address(activity_party(4, "'modes':['draw']"), &account);
    // As after a long evening of it.
    rate_spend(&account.ink, (Rate){ADDRESS_INK_PER_SECOND, 1000, ADDRESS_INK_BURST},
               ADDRESS_INK_BURST, party->now_ms);
    int64_t began_ms = party->now_ms;
    for (int turn = 0; turn < 4; turn++) {
        Phone *performer = performer_of(party);
        phone_connect(performer);
        assert_ok(move(performer, "begin", ""));
        for (int stroke = 0; stroke < INK_BATCH_BURST; stroke++) {
            send_full_batch(performer, stroke);
        }
        party_wait(party, 1000);
        assert_ok(move(performer, "give_up", ""));
        assert_ok(move(performer, "next", ""));
    }
    int64_t seconds = (party->now_ms - began_ms) / 1000 + 1;
    assert_in_range(hub_stats(party->hub)->ink_points, ROOM_INK_BURST,
                    ROOM_INK_BURST + seconds * (ROOM_INK_PER_SECOND + ADDRESS_INK_PER_SECOND));
    party_free(party);
}

static void ignore_creation(Creation *creation) {
    (void)creation;
}

static Refusal create_room(Party *party, Account *account) {
    Creation creation = {
        .language = language_find("en"), .account = account, .done = ignore_creation};
    hub_create_room(party->hub, &creation, party->now_ms);
    party_settle(party);
    return creation.refusal;
}

TEST(idle_rooms_leave_memory_for_new_ones_and_a_room_in_use_stays) {
    Party *party = party_new("leglos", 1, 1);
    for (int rooms = 0; rooms < MAX_OPEN_ROOMS + 10; rooms++) {
        assert_int_equal(create_room(party, NULL), ACCEPTED);
    }
    assert_in_range(hub_stats(party->hub)->open_rooms, 1, MAX_OPEN_ROOMS);
    assert_in_range(hub_stats(party->hub)->room_bytes, 1, MAX_ROOM_MEMORY + 100000);
    assert_ok(command(party_host(party), "options", ""));
    party_free(party);
}

TEST(an_address_that_has_its_share_of_memory_gets_no_more_but_others_do) {
    Account greedy = {0};
    Account other = {0};
    Party *party = from_address(party_new("activity", 1, 1), &greedy);
    greedy.room_bytes += MAX_ROOM_MEMORY_PER_ADDRESS;
    assert_int_equal(create_room(party, &greedy), REFUSED_SERVER_FULL);
    assert_refused(set_terms(party_host(party), "cat\n"), "server_full");
    assert_ok(command(party_host(party), "options", ""));
    assert_int_equal(create_room(party, &other), ACCEPTED);
    party_free(party);
    assert_int_equal(greedy.room_bytes, MAX_ROOM_MEMORY_PER_ADDRESS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_device_has_a_budget_that_reconnecting_does_not_renew_and_then_its_address_pays),
        cmocka_unit_test(a_room_whose_views_are_dear_gathers_changes_and_refuses_none),
        cmocka_unit_test(ink_over_many_turns_and_connections_has_one_budget),
        cmocka_unit_test(idle_rooms_leave_memory_for_new_ones_and_a_room_in_use_stays),
        cmocka_unit_test(an_address_that_has_its_share_of_memory_gets_no_more_but_others_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
