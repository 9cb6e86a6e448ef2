#include "support/memory_store.h"

#include <stdio.h>

#include "base/json.h"
#include "base/memory.h"

typedef struct {
    char text[32];
} PartKey;

static PartKey key_of(PartKind kind, int number) {
    PartKey key;
    snprintf(key.text, sizeof key.text, "%d/%d", (int)kind, number);
    return key;
}

MemoryStore memory_store_new(void) {
    return (MemoryStore){.rooms = json_object()};
}

MemoryStore memory_store_join(MemoryStore *other) {
    other->is_shared = true;
    return (MemoryStore){.rooms = json_incref(other->rooms), .is_shared = true};
}

void memory_store_drop_waiting(MemoryStore *store) {
    while (store->waiting) {
        commit_free(memory_store_finish(store, false));
    }
    for (Read *read; (read = store->waiting_reads); read_free(read)) {
        store->waiting_reads = read->next;
    }
}

void memory_store_free(MemoryStore *store) {
    memory_store_drop_waiting(store);
    json_decref(store->rooms);
}

static json_int_t part_at(const json_t *parts, size_t index) {
    return json_integer_value(json_array_get(json_array_get(parts, index), 0));
}

static void write_part(json_t *by_key, const Part *part) {
    PartKey key = key_of(part->kind, part->number);
    json_t *parts = json_object_get(by_key, key.text);
    parts = parts ? parts : put_array(by_key, key.text);
    size_t place = 0;
    while (place < json_array_size(parts) && part_at(parts, place) < part->sequence) {
        place++;
    }
    if (place < json_array_size(parts) && part_at(parts, place) == part->sequence) {
        json_array_remove(parts, place);
    }
    json_array_insert_new(parts, place, json_pack("[is]", part->sequence, part->body));
}

static void erase_part(json_t *by_key, const Part *part) {
    PartKey key = key_of(part->kind, part->number);
    const char *body =
        json_string_value(json_array_get(json_array_get(json_object_get(by_key, key.text), 0), 1));
    json_t *picture = body && part->kind == PART_PICTURE ? json_loads(body, 0, NULL) : NULL;
    const json_t *prompt = json_object_get(picture, "prompt");
    if (prompt) {
        PartKey ink = key_of(PART_INK, (int)json_integer_value(prompt));
        json_object_del(by_key, ink.text);
    }
    json_decref(picture);
    json_object_del(by_key, key.text);
}

static int64_t number_in(const json_t *room, const char *name) {
    return json_integer_value(json_object_get(room, name));
}

static int64_t raise_epoch(const MemoryStore *store, json_t *room) {
    put_int(room, "epoch", number_in(room, "epoch") + store->is_shared);
    return number_in(room, "epoch");
}

CommitOutcome memory_store_write(MemoryStore *store, Commit *commit) {
    json_t *room = json_object_get(store->rooms, commit->code.text);
    if (commit->creates_room ? room != NULL : !room || commit->epoch != number_in(room, "epoch")) {
        return COMMIT_FENCED;
    }
    if (commit->deletes_room) {
        json_object_del(store->rooms, commit->code.text);
        return COMMIT_STORED;
    }
    if (!room) {
        room = put_object(store->rooms, commit->code.text);
        put_object(room, "parts");
        commit->epoch = raise_epoch(store, room);
    }
    put_int(room, "used_at_ms", store->now_ms);
    put_text(room, "tickets", commit->tickets);
    put_int(room, "clock_ms", commit->clock_ms);
    if (commit->snapshot) {
        put_text(room, "snapshot", commit->snapshot);
    }
    for (size_t i = 0; i < commit->parts.count; i++) {
        write_part(json_object_get(room, "parts"), &commit->parts.items[i]);
    }
    for (size_t i = 0; i < commit->erased.count; i++) {
        erase_part(json_object_get(room, "parts"), &commit->erased.items[i]);
    }
    return COMMIT_STORED;
}

Commit *memory_store_finish(MemoryStore *store, bool succeeds) {
    Commit *commit = store->waiting;
    if (commit) {
        store->waiting = commit->next;
        commit->outcome = succeeds ? memory_store_write(store, commit) : COMMIT_FAILED;
    }
    return commit;
}

const char *memory_store_snapshot(const MemoryStore *store, RoomCode code) {
    return json_string_value(json_object_get(json_object_get(store->rooms, code.text), "snapshot"));
}

int64_t memory_store_epoch(const MemoryStore *store, RoomCode code) {
    return number_in(json_object_get(store->rooms, code.text), "epoch");
}

static void submit(void *opaque, Commit *commit) {
    Commit **end = &((MemoryStore *)opaque)->waiting;
    while (*end) {
        end = &(*end)->next;
    }
    commit->next = NULL;
    *end = commit;
}

static ReadResult read_room(const MemoryStore *store, json_t *room, Read *read) {
    const char *snapshot = memory_store_snapshot(store, read->code);
    if (!snapshot) {
        return READ_MISSING;
    }
    const char *tickets = json_string_value(json_object_get(room, "tickets"));
    buffer_append_text(&read->text, snapshot);
    read->clock_ms = number_in(room, "clock_ms");
    read->epoch =
        read->kind == READ_AND_CLAIM ? raise_epoch(store, room) : number_in(room, "epoch");
    read->tickets = tickets ? duplicate_text(tickets) : NULL;
    read->idle_ms = store->now_ms - number_in(room, "used_at_ms");
    read->takes_over = store->is_shared && store->started_at_ms <= number_in(room, "used_at_ms");
    return READ_FOUND;
}

static ReadResult read_parts(const json_t *room, Read *read) {
    PartKey key = key_of(read->part_kind, read->number);
    const json_t *parts = json_object_get(json_object_get(room, "parts"), key.text);
    for (size_t i = 0; i < json_array_size(parts); i++) {
        buffer_append_text(&read->text, i > 0 ? "," : "");
        buffer_append_text(&read->text,
                           json_string_value(json_array_get(json_array_get(parts, i), 1)));
    }
    return parts ? READ_FOUND : READ_MISSING;
}

Read *memory_store_finish_read(MemoryStore *store) {
    Read *read = store->waiting_reads;
    if (read) {
        store->waiting_reads = read->next;
    }
    if (read && !store->reads_fail) {
        json_t *room = json_object_get(store->rooms, read->code.text);
        read->result =
            read->kind == READ_PARTS ? read_parts(room, read) : read_room(store, room, read);
    }
    return read;
}

static void submit_read(void *opaque, Read *read) {
    MemoryStore *store = opaque;
    Read **end = &store->waiting_reads;
    while (*end) {
        end = &(*end)->next;
    }
    *end = read;
    if (!store->is_shared) {
        memory_store_finish_read(store);
    }
}

Storage memory_store_storage(MemoryStore *store) {
    return (Storage){store, submit, submit_read, store->is_shared};
}
