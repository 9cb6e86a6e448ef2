#include "words/term_list.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "base/fields.h"
#include "base/limits.h"
#include "base/memory.h"
#include "base/text.h"
#include "words/grammar.h"

enum {
    SHORT_TERM_LETTERS = 5,
    LONG_TERM_LETTERS = 12,
    ALLOCATION_OVERHEAD = 16,
};

static const char *duplicate_if_any(const char *text) {
    return text ? duplicate_text(text) : NULL;
}

void term_list_add(TermList *list, Term term) {
    list->terms = grow_array(list->terms, list->count, sizeof term);
    term.text = duplicate_text(term.text);
    term.hint = duplicate_if_any(term.hint);
    term.answers = duplicate_if_any(term.answers);
    list->terms[list->count++] = term;
}

void term_list_free(TermList *list) {
    for (size_t i = 0; i < list->count; i++) {
        free((void *)list->terms[i].text);
        free((void *)list->terms[i].hint);
        free((void *)list->terms[i].answers);
    }
    free(list->terms);
    *list = (TermList){0};
}

static size_t bytes_of(const char *text) {
    return text ? strlen(text) + ALLOCATION_OVERHEAD : 0;
}

size_t term_list_bytes(const TermList *list) {
    size_t bytes = list->count * sizeof(Term);
    for (size_t i = 0; i < list->count; i++) {
        const Term *term = &list->terms[i];
        bytes += bytes_of(term->text) + bytes_of(term->hint) + bytes_of(term->answers);
    }
    return bytes;
}

void term_reading_free(TermReading *reading) {
    term_list_free(&reading->list);
    free(reading->warnings);
    json_decref(reading->preview);
    *reading = (TermReading){0};
}

void reading_refuse(TermReading *reading, Cause cause, int line, const char *detail) {
    if (!reading->problem.cause) {
        reading->problem = note_of(cause, line, detail);
    }
}

void reading_warn(TermReading *reading, Cause cause, int line, const char *detail) {
    // This bounds the work for a file of nothing but repeats.
    if (reading->warning_count == MAX_LISTED_TERMS) {
        reading_refuse(reading, CAUSE_TOO_MANY, line, "");
        return;
    }
    reading->warnings = grow_array(reading->warnings, reading->warning_count, sizeof(Note));
    reading->warnings[reading->warning_count++] = note_of(cause, line, detail);
}

void reading_put_warnings(const TermReading *reading, size_t most, json_t *object) {
    put_int(object, "warning_count", (int64_t)reading->warning_count);
    json_t *warnings = put_array(object, "warnings");
    for (size_t i = 0; i < reading->warning_count && i < most; i++) {
        json_array_append_new(warnings, note_json(&reading->warnings[i]));
    }
}

// Length is the only sign of difficulty that a bare term gives.
int term_worth(Term term, int lot) {
    if (term.points || lot % OPEN_ROUND_ODDS == 0) {
        return term.points ? term.points : OPEN_ROUND_POINTS;
    }
    size_t letters = text_length(term.text);
    return MIN_POINTS + (letters > SHORT_TERM_LETTERS) + (letters >= LONG_TERM_LETTERS);
}

static char *write_letter(const Spellings *spellings, utf8proc_int32_t code, char *out) {
    for (int i = 0; i < spellings->count; i++) {
        if (spellings->signs[i].code == code) {
            return stpcpy(out, spellings->signs[i].text);
        }
    }
    return out + utf8proc_encode_char(code, (utf8proc_uint8_t *)out);
}

TermKey term_key(const char *text) {
    const Spellings *spellings = grammar_all_spellings();
    TermKey key;
    char *out = key.text;
    while (*text && out < key.text + sizeof key.text - sizeof spellings->signs->text) {
        utf8proc_int32_t code = 0;
        text += utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &code);
        if (code != ' ' && code != '-') {
            out = write_letter(spellings, utf8proc_tolower(code), out);
        }
    }
    *out = '\0';
    return key;
}

bool term_is_same(const char *left, const char *right) {
    const Spellings *spellings = grammar_all_spellings();
    return text_equal(key_of(spellings, left).text, key_of(spellings, right).text);
}

// A term's texts have no control characters.
static void write_text(Buffer *out, const char *before, const char *text) {
    if (!text) {
        return;
    }
    buffer_append_text(out, before);
    for (size_t size = 0; text[size = strcspn(text, "\"\\")]; text += size + 1) {
        buffer_append(out, text, size);
        buffer_append(out, (char[]){'\\', text[size]}, 2);
    }
    buffer_append_text(out, text);
    buffer_append_text(out, "\"");
}

// Building and dumping 10,000 objects would take longer than reading the list.
void term_list_write(const TermList *list, Buffer *out) {
    static const char *const POINTS[] = {"null", [MIN_POINTS] = "3", "4", "5", "6"};
    buffer_append_text(out, "[");
    for (size_t i = 0; i < list->count; i++) {
        const Term *term = &list->terms[i];
        write_text(out, i ? ",{\"term\":\"" : "{\"term\":\"", term->text);
        if (term->mode == MODE_NONE) {
            buffer_append_text(out, ",\"mode\":null");
        } else {
            write_text(out, ",\"mode\":\"", MODE_NAMES[term->mode]);
        }
        buffer_append_text(out, ",\"points\":");
        buffer_append_text(out, POINTS[term->points]);
        write_text(out, ",\"hint\":\"", term->hint);
        write_text(out, ",\"answers\":\"", term->answers);
        buffer_append_text(out, "}");
    }
    buffer_append_text(out, "]");
}

static const char *optional_text(Fields *fields, const char *name, size_t max_length, char *out) {
    if (!fields_has(fields, name)) {
        return NULL;
    }
    fields_require(fields, name, text_clean(fields_text(fields, name), max_length, out));
    return out;
}

static bool add_from_json(TermList *list, const json_t *item) {
    Fields fields = fields_of(item);
    char text[TEXT_BYTES(MAX_TERM_LENGTH)];
    char hint[TEXT_BYTES(MAX_HINT_LENGTH)];
    char answers[TEXT_BYTES(MAX_ANSWERS_LENGTH)];
    Term term = {
        .text = text,
        .mode = MODE_NONE,
        .hint = optional_text(&fields, "hint", MAX_HINT_LENGTH, hint),
        .answers = optional_text(&fields, "answers", MAX_ANSWERS_LENGTH, answers),
    };
    fields_require(&fields, "term",
                   text_clean(fields_text(&fields, "term"), MAX_TERM_LENGTH, text));
    if (!json_is_null(json_object_get(item, "mode"))) {
        term.mode = (Mode)fields_choice(&fields, "mode", MODE_NAMES);
    }
    if (!json_is_null(json_object_get(item, "points"))) {
        term.points = fields_int(&fields, "points", MIN_POINTS, OPEN_ROUND_POINTS);
    }
    if (fields_ok(&fields)) {
        term_list_add(list, term);
    }
    return fields_ok(&fields);
}

bool term_list_from_json(const json_t *array, TermList *list) {
    *list = (TermList){0};
    bool valid = json_is_array(array) && json_array_size(array) <= MAX_LISTED_TERMS;
    for (size_t i = 0; valid && i < json_array_size(array); i++) {
        valid = add_from_json(list, json_array_get(array, i));
    }
    if (!valid) {
        term_list_free(list);
    }
    return valid;
}
