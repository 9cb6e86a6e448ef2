#include "support/activity_play.h"

#include <openssl/evp.h>
#include <string.h>

#include "base/json.h"

static Party *started(Party *party, const char *settings) {
    assert_ok(command(party_host(party), "configure", "'settings':{%s}", settings));
    assert_ok(command(party_host(party), "start", ""));
    return party;
}

Party *activity_party(int players, const char *settings) {
    return started(party_new("activity", players, 1), settings);
}

const json_t *set_terms(Phone *phone, const char *list) {
    unsigned char data[2048];
    EVP_EncodeBlock(data, (const unsigned char *)list, (int)strlen(list));
    return command(phone, "set_terms", "'data':'%s'", data);
}

Party *activity_party_with(const char *list, const char *settings) {
    Party *party = party_new("activity", 4, 1);
    assert_ok(set_terms(party_host(party), list));
    assert_ok(command(party_host(party), "configure", "'settings':{'deck':'own'}"));
    return started(party, settings);
}

Phone *performer_of(Party *party) {
    return &party->phones[seen_int(party_host(party), "game.performer")];
}

int team_of(const Phone *phone) {
    int index = 0;
    while (seen_int(phone, "room.seats.%d.seat", index) != seen_int(phone, "room.mine.0")) {
        index++;
    }
    return seen_int(phone, "room.seats.%d.team", index);
}

static Phone *other_player(Party *party, bool same_team) {
    const Phone *performer = performer_of(party);
    Phone *phone = party->phones;
    while (phone == performer || (team_of(phone) == team_of(performer)) != same_team) {
        phone++;
    }
    return phone;
}

Phone *teammate_of(Party *party) {
    return other_player(party, true);
}

Phone *rival_of(Party *party) {
    return other_player(party, false);
}

const char *secret_term(Party *party) {
    return seen_text(performer_of(party), "game.secret.term");
}

int position_of(Party *party, int team) {
    return seen_int(party_host(party), "game.teams.%d.position", team);
}

void play_turn(Party *party, int team) {
    Phone *performer = performer_of(party);
    assert_ok(move(performer, "begin", ""));
    party_wait(party, 200);
    assert_ok(team == NONE ? move(performer, "give_up", "")
                           : move(performer, "award", "'team':%d", team));
    assert_ok(move(performer, "next", ""));
}

void send_ink(Phone *phone, const char *fields) {
    phone_send(phone, "{'type':'ink','seat':%d,'prompt':%d,'color':0,'width':1,%s}",
               seen_int(phone, "room.mine.0"), seen_int(phone, "game.prompt"), fields);
}
