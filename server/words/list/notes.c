#include "words/list/notes.h"

#include "base/english.h"
#include "base/text.h"

// In the order of Cause. Their sentences are in terms.json.
static const char *const KEYS[] = {
    "",           "workbook",  "document",  "pdf",         "photo",         "not_text",
    "encoding",   "too_big",   "too_many",  "too_long",    "bad_points",    "bad_mode",
    "open_quote", "empty",     "no_column", "bad_choices", "too_long",      "repeated",
    "no_term",    "odd_value", "shortened", "heading",     "maybe_heading", "unused_column",
    "pairs",      "grid",      "one_term",
};

Note note_of(Cause cause, int line, const char *detail) {
    Note note = {.cause = cause, .line = line};
    text_copy(note.detail, sizeof note.detail - strlen("…"), detail);
    size_t size = strlen(note.detail);
    text_copy(note.detail + size, sizeof "…", detail[size] ? "…" : "");
    return note;
}

static void write_sentence(const Note *note, const char *kind, Buffer *message) {
    Buffer key = {0};
    buffer_format(&key, "%s.%s", kind, KEYS[note->cause]);
    json_t *values = json_pack("{ss}", "detail", note->detail);
    buffer_append_text(message, " ");
    english_write("terms", key.data, values, message);
    json_decref(values);
    buffer_free(&key);
}

void note_write_message(const Note *note, Buffer *message) {
    buffer_format(message, "Line %d:", note->line);
    if (note->cause >= CAUSE_LONG_ROW) {
        write_sentence(note, "warning", message);
    } else {
        write_sentence(note, "problem", message);
        write_sentence(note, "remedy", message);
    }
}

json_t *note_json(const Note *note) {
    Buffer message = {0};
    note_write_message(note, &message);
    json_t *json = json_pack("{si ss ss ss}", "line", note->line, "cause", KEYS[note->cause],
                             "detail", note->detail, "message", message.data);
    buffer_free(&message);
    return json;
}
