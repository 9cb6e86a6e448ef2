#include "room/awards.h"

#include "games/play_languages.h"

typedef struct {
    // By place in the roster. NULL until that player has one.
    const json_t *chosen[MAX_SEATS];
    int times_given[DEED_KIND_COUNT];
} Ceremony;

// A success goes before an effort, and then the award that has been given least, for variety.
static bool goes_before(const Ceremony *ceremony, const json_t *one, const json_t *other) {
    DeedKind kind = deed_of(one).kind;
    DeedKind other_kind = deed_of(other).kind;
    if ((kind < FIRST_EFFORT) != (other_kind < FIRST_EFFORT)) {
        return kind < FIRST_EFFORT;
    }
    if (ceremony->times_given[kind] != ceremony->times_given[other_kind]) {
        return ceremony->times_given[kind] < ceremony->times_given[other_kind];
    }
    return kind != other_kind ? kind < other_kind : deed_count(one) > deed_count(other);
}

static bool give_next(Ceremony *ceremony, const json_t *deeds, const Roster *roster) {
    const json_t *next = NULL;
    for (size_t i = 0; i < json_array_size(deeds); i++) {
        const json_t *entry = json_array_get(deeds, i);
        if (!ceremony->chosen[roster_index(roster, deed_of(entry).seat)] &&
            (!next || goes_before(ceremony, entry, next))) {
            next = entry;
        }
    }
    if (next) {
        ceremony->chosen[roster_index(roster, deed_of(next).seat)] = next;
        ceremony->times_given[deed_of(next).kind]++;
    }
    return next != NULL;
}

json_t *awards_give(const json_t *deeds, const Roster *roster, int picture_count) {
    Ceremony ceremony = {0};
    while (give_next(&ceremony, deeds, roster)) {
    }
    json_t *awards = json_array();
    for (int i = 0; i < roster->count; i++) {
        const json_t *chosen = ceremony.chosen[i];
        Deed deed =
            chosen ? deed_of(chosen) : (Deed){roster->seats[i].number, DEED_PLAYED, 0, "", NONE};
        deed.picture = deed.picture < picture_count ? deed.picture : NONE;
        if (!seat_is_computer(&roster->seats[i])) {
            json_array_append_new(awards, deed_json(deed, chosen ? deed_count(chosen) : 1));
        }
    }
    return awards;
}

json_t *awards_view(const json_t *awards, const Game *game, const Play *play) {
    json_t *view = json_array();
    for (size_t i = 0; i < json_array_size(awards); i++) {
        json_t *award = json_array_get(awards, i);
        if (roster_find(play->roster, deed_of(award).seat)) {
            json_t *shown = json_copy(award);
            json_object_del(shown, "merit");
            play_add_translations(play, game, shown);
            json_array_append_new(view, shown);
        }
    }
    return view;
}
