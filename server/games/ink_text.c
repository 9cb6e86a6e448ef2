#include "games/ink_text.h"

#include "base/memory.h"

static const char *const TOOL_NAMES[] = {"pen", "undo", "clear", "pose", NULL};

static bool has_points(InkTool tool) {
    return tool == TOOL_PEN || tool == TOOL_POSE;
}

static void read_points(Fields *fields, InkBatch *batch) {
    int count = fields_ints(fields, "points", SURFACE_WIDTH, batch->coordinates,
                            COUNT_OF(batch->coordinates));
    fields_require(fields, "points", count % 2 == 0);
    batch->point_count = count / 2;
    for (int i = 0; i < batch->point_count; i++) {
        fields_require(fields, "points", batch->coordinates[2 * i + 1] <= SURFACE_HEIGHT);
    }
}

bool ink_batch_read(const json_t *message, InkBatch *batch) {
    Fields fields = fields_of(message);
    batch->seat = fields_int(&fields, "seat", 0, MAX_SERIAL);
    batch->prompt = fields_int(&fields, "prompt", 0, MAX_SERIAL);
    batch->stroke = fields_int(&fields, "stroke", 0, MAX_SERIAL);
    batch->from = fields_int_or(&fields, "from", 0, MAX_SERIAL, NONE);
    batch->tool = fields_choice_or(&fields, "tool", TOOL_NAMES, TOOL_PEN);
    batch->color = 0;
    batch->width = 0;
    batch->point_count = 0;
    if (has_points(batch->tool)) {
        batch->color = fields_int(&fields, "color", 0, MAX_INK_COLOR);
        batch->width = fields_int(&fields, "width", 0, MAX_INK_WIDTH);
        read_points(&fields, batch);
    }
    return fields_ok(&fields);
}

bool ink_log_read(InkLog *log, const char *text) {
    // One message at a time, since a whole turn's values would take megabytes.
    for (const char *end = text + strlen(text);; text++) {
        json_error_t stop;
        json_t *message = json_loadb(text, (size_t)(end - text), JSON_DISABLE_EOF_CHECK, &stop);
        InkBatch batch;
        bool is_sound = ink_batch_read(message, &batch) && batch.from != NONE;
        json_decref(message);
        if (!is_sound) {
            return false;
        }
        ink_log_restore(log, &batch);
        text += stop.position;
        if (*text != ',') {
            return text == end;
        }
    }
}

static bool continues(const InkEntry *entry, const InkEntry *first) {
    return entry->stroke == first->stroke && entry->color == first->color &&
           entry->width == first->width;
}

static inline void write_field(Buffer *out, const char *opening, int number) {
    buffer_append_text(out, opening);
    buffer_append_number(out, (uint64_t)number);
}

int ink_log_write(const InkLog *log, int first, Buffer *out) {
    const InkEntry *entry = &log->entries[first];
    int point_count = entry->point_count;
    int next = first + 1;
    while (next < log->count && continues(&log->entries[next], entry) &&
           point_count + log->entries[next].point_count <= MAX_INK_BATCH_POINTS) {
        point_count += log->entries[next++].point_count;
    }

    write_field(out, "{\"type\":\"ink\",\"seat\":", log->seat);
    write_field(out, ",\"prompt\":", log->prompt);
    write_field(out, ",\"stroke\":", entry->stroke);
    write_field(out, ",\"from\":", entry->from);
    write_field(out, ",\"color\":", entry->color);
    write_field(out, ",\"width\":", entry->width);
    if (entry->tool != TOOL_PEN) {
        buffer_format(out, ",\"tool\":\"%s\"", TOOL_NAMES[entry->tool]);
    }
    buffer_append_text(out, ",\"points\":[");
    for (int i = 0; i < point_count; i++) {
        const InkPoint *point = &log->points[entry->first_point + i];
        write_field(out, i > 0 ? "," : "", point->x);
        write_field(out, ",", point->y);
    }
    buffer_append_text(out, "]}");
    return next;
}
