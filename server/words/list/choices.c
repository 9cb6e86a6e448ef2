#include "words/list/choices.h"

#include "base/fields.h"
#include "base/text.h"
#include "words/deck.h"
#include "words/list/encoding.h"

const char *const SEPARATOR_NAMES[] = {
    "", "none", "tab", "sign", "semicolon", "bar", "comma", "colon", "number", "gap", "space", NULL,
};

const char *const ROLE_NAMES[] = {
    "unused", "term", "hint", "answers", "mode", "points", "surname", NULL,
};

Separator separator_named(const char *name) {
    int index = text_index(SEPARATOR_NAMES, name);
    return index < 0 ? SEPARATOR_UNKNOWN : (Separator)index;
}

static Separator read_separator(Fields *fields, const char *name, Separator otherwise) {
    return (Separator)fields_choice_or(fields, name, SEPARATOR_NAMES, (int)otherwise);
}

static void read_columns(Fields *fields, ListChoices *choices) {
    const json_t *roles = fields_array_or_empty(fields, "columns", MAX_LIST_COLUMNS);
    for (size_t i = 0; i < json_array_size(roles); i++) {
        int role = text_index(ROLE_NAMES, json_string_value(json_array_get(roles, i)));
        fields_require(fields, "columns", role >= 0);
        choices->roles[choices->role_count++] = (Role)role;
    }
    if (fields_bool_or(fields, "every_cell", false)) {
        choices->term_column = EVERY_CELL;
    }
}

bool choices_read(const json_t *object, ListChoices *choices) {
    Fields fields = fields_of(object);
    if (fields_has(&fields, "language")) {
        choices->language = json_string_value(json_object_get(object, "language"));
        fields_require(&fields, "language", !choices->language || language_find(choices->language));
    }
    if (fields_has(&fields, "encoding")) {
        choices->encoding = fields_text(&fields, "encoding");
        fields_require(&fields, "encoding", encoding_is_known(choices->encoding));
    }
    choices->is_class = fields_bool_or(&fields, "class", false);
    choices->separator = read_separator(&fields, "separator", choices->separator);
    choices->row_separator = read_separator(&fields, "row_separator", choices->row_separator);
    choices->whole = fields_array_or_empty(&fields, "whole", MAX_WHOLE_TEXTS);
    for (size_t i = 0; i < json_array_size(choices->whole); i++) {
        fields_require(&fields, "whole", json_string_length(json_array_get(choices->whole, i)) > 0);
    }
    choices->has_headings = fields_has(&fields, "headings");
    choices->headings = fields_int_or(&fields, "headings", 0, MAX_LIST_HEADINGS, 0);
    choices->has_numbered = fields_has(&fields, "numbered");
    choices->is_numbered = fields_bool_or(&fields, "numbered", false);
    read_columns(&fields, choices);
    return json_is_object(object) && fields_ok(&fields);
}
