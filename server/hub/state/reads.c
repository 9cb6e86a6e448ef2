#include "hub/state/reads.h"

#include "base/memory.h"

void reads_submit(Hub *hub, Read read, Read **pending) {
    const Storage *storage = &hub->setup.storage;
    Read *submitted = duplicate(&read, sizeof read);
    if (pending) {
        *pending = submitted;
    }
    storage->read(storage->store, submitted);
    if (!storage->is_shared) {
        reads_complete(hub, submitted);
    }
}

void reads_complete(Hub *hub, Read *read) {
    if (read->waiter) {
        read->then(hub, read);
    }
    read_free(read);
}
