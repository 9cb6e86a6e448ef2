#include "hub/lifecycle/lookups.h"

#include "hub/input/hello.h"
#include "hub/lifecycle/loading.h"
#include "hub/state/reads.h"

static void answer(Lookup *lookup, const Room *room, Refusal refusal) {
    json_t *hello = lookup->hello ? json_loadb(lookup->hello, lookup->hello_size, 0, NULL) : NULL;
    lookup->knows_hello = room && hello_device(room, hello) != NONE;
    lookup->refusal = refusal;
    json_decref(hello);
    lookup->done(lookup);
}

static void on_room(Hub *hub, Read *read) {
    Lookup *lookup = read->waiter;
    Room *room = NULL;
    Refusal refusal = loading_parse_room(hub, read, &room);
    answer(lookup, room, refusal);
    room_free(room);
}

void lookups_begin(Hub *hub, Lookup *lookup) {
    const OpenRoom *open = open_room_find(hub, lookup->code);
    if (open && open->committed.room) {
        answer(lookup, open->committed.room, ACCEPTED);
    } else if (hub->is_winding_down) {
        answer(lookup, NULL, REFUSED_STORAGE);
    } else {
        Read read = {.kind = READ_ROOM,
                     .code = lookup->code,
                     .then = on_room,
                     .waiter = lookup,
                     .account = lookup->account};
        reads_submit(hub, read, NULL);
    }
}
