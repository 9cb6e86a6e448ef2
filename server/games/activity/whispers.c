#include "games/activity/whispers.h"

#include <stdlib.h>

#include "base/memory.h"

void whispers_drop(Whispers *whispers, int seat) {
    int kept = 0;
    for (int i = 0; i < whispers->count; i++) {
        if (whispers->items[i].seat != seat) {
            whispers->items[kept++] = whispers->items[i];
        }
    }
    whispers->count = kept;
}

void whispers_set(Whispers *whispers, const Whisper *whisper) {
    whispers_drop(whispers, whisper->seat);
    whispers->items = reallocate(whispers->items, whispers->count + 1, sizeof(Whisper));
    whispers->items[whispers->count++] = *whisper;
}

static json_t *append_whisper(json_t *array, const Whisper *whisper) {
    json_t *entry = append_object(array);
    put_int(entry, "seat", whisper->seat);
    put_text(entry, "text", whisper->text);
    return entry;
}

json_t *whispers_view(const Whispers *whispers) {
    json_t *view = json_array();
    for (int i = 0; i < whispers->count; i++) {
        const Whisper *whisper = &whispers->items[i];
        put_bool(append_whisper(view, whisper), "right", whisper->verdict == GUESS_RIGHT);
    }
    return view;
}

json_t *whispers_own_view(const Whispers *whispers, const SeatSet *viewer) {
    json_t *view = json_array();
    for (int i = 0; i < whispers->count; i++) {
        if (seat_set_has(viewer, whispers->items[i].seat)) {
            append_whisper(view, &whispers->items[i]);
        }
    }
    return view;
}

json_t *whispers_save(const Whispers *whispers) {
    json_t *saved = json_array();
    for (int i = 0; i < whispers->count; i++) {
        const Whisper *whisper = &whispers->items[i];
        put_text(append_whisper(saved, whisper), "verdict", GUESS_VERDICT_NAMES[whisper->verdict]);
    }
    return saved;
}

void whispers_load(Whispers *whispers, Fields *saved, const char *name) {
    const json_t *stored = fields_array_or_empty(saved, name, MAX_SEATS);
    for (size_t i = 0; i < json_array_size(stored); i++) {
        Fields item = fields_item(saved, stored, i);
        Whisper whisper = {.seat = fields_int(&item, "seat", 0, MAX_SERIAL)};
        whisper.verdict = fields_choice(&item, "verdict", GUESS_VERDICT_NAMES);
        fields_copy_text(&item, "text", whisper.text, sizeof whisper.text);
        whispers_set(whispers, &whisper);
    }
}

void whispers_detach(Whispers *whispers) {
    whispers->items = duplicate_array(whispers->items, whispers->count, sizeof(Whisper));
}

size_t whispers_bytes(const Whispers *whispers) {
    return whispers->count * sizeof(Whisper);
}

void whispers_free(Whispers *whispers) {
    free(whispers->items);
    *whispers = (Whispers){0};
}
