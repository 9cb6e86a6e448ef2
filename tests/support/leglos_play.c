#include "support/leglos_play.h"

#include "base/text.h"
#include "games/wood/pieces.h"

Party *leglos_party(int players, const char *settings) {
    Party *party = party_new("leglos", players, 1);
    assert_ok(command(party_host(party), "configure", "'settings':{'first_artist':0}"));
    assert_ok(command(party_host(party), "configure", "'settings':{%s}", settings));
    assert_ok(command(party_host(party), "start", ""));
    return party;
}

Party *leglos_building(int players, const char *settings) {
    Party *party = leglos_party(players, settings);
    assert_ok(move(artist_of(party), "begin", ""));
    assert_ok(lay(party, "short_stick"));
    return party;
}

Phone *artist_of(Party *party) {
    return &party->phones[seen_int(party_host(party), "game.artist")];
}

int secret_number(Party *party) {
    return seen_int(artist_of(party), "game.secret.number");
}

int wrong_number(Party *party) {
    int number = 1;
    while (number == secret_number(party) ||
           seen_size(party_host(party), "game.board.%d.cubes", number - 1) > 0) {
        number++;
    }
    return number;
}

const json_t *lay(Party *party, const char *kind) {
    return move(artist_of(party), "lay", "'kind':'%s','x':2000,'y':1500,'angle':90", kind);
}

void solve(Party *party, const char *seats) {
    PieceKind kind = SHORT_STICK;
    while (seen_int(artist_of(party), "game.supply.%s", PIECE_KIND_NAMES[kind]) == 0) {
        kind--;
    }
    assert_ok(lay(party, PIECE_KIND_NAMES[kind]));
    assert_ok(move(artist_of(party), "award", "'seats':[%s]", seats));
}

void run_out_round(Party *party) {
    if (text_equal(seen_text(party_host(party), "game.phase"), "look")) {
        assert_ok(move(artist_of(party), "begin", ""));
    }
    party_wait(party, 1000L * seen_int(party_host(party), "room.settings.seconds"));
    assert_json(seen(party_host(party), "game.phase"), "'tally'");
}
