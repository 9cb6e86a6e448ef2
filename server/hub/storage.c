#include "hub/storage.h"

#include <stdlib.h>

#include "base/memory.h"

const char *const PART_KIND_NAMES[] = {
    [PART_INK] = "ink",
    [PART_PICTURE] = "keepsake",
    [PART_SUMMARY] = "summary",
    [PART_TERMS] = "terms",
};

void parts_add(Parts *parts, Part part) {
    parts->items = reallocate(parts->items, parts->count + 1, sizeof(Part));
    parts->items[parts->count++] = part;
}

void parts_free(Parts *parts) {
    for (size_t i = 0; i < parts->count; i++) {
        free(parts->items[i].body);
    }
    free(parts->items);
    *parts = (Parts){0};
}

bool commit_erases(const Commit *commit, PartKind kind, int number) {
    for (size_t i = 0; i < commit->erased.count; i++) {
        if (commit->erased.items[i].kind == kind && commit->erased.items[i].number == number) {
            return true;
        }
    }
    return false;
}

void commit_free(Commit *commit) {
    free(commit->snapshot);
    free(commit->tickets);
    parts_free(&commit->parts);
    parts_free(&commit->erased);
    free(commit);
}

void read_free(Read *read) {
    buffer_free(&read->text);
    free(read->tickets);
    free(read);
}

json_t *read_json(const Read *read) {
    bool has_text = read->result == READ_FOUND && read->text.data;
    return has_text ? json_loadb(read->text.data, read->text.size, 0, NULL) : NULL;
}
