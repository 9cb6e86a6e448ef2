// A list on its way from text to terms. Each step fills in what the person has left open.
#pragma once

#include <stdint.h>

#include "words/list/names.h"
#include "words/term_list.h"

typedef struct {
    // It isn't empty, and has single spaces.
    char *text;
    size_t column;
} Cell;

typedef struct {
    int line;
    Cell *cells;
    size_t count;
    // Whether a space follows its first delimiter, as people type it, and whether one follows any.
    bool is_typed;
    bool has_typed_delimiter;
    // "Animals:", "# Animals" or "== Animals".
    bool is_section;
    bool is_list_item;
    bool is_before_gap;
    bool has_quotes;
} Row;

typedef struct {
    Role role;
    // That of its terms, where a mode heads it.
    Mode mode;
    // The kinds of its name in the header.
    int name;
    // Its first cell below the headings, or NULL if it is empty.
    const char *first;
    int first_line;
    // Counts of its first cells, and of those among them that are of each sort.
    size_t cells, modes, numbers, valid_points, repeats, sentences, first_names;
    const char *last;
} Column;

typedef struct {
    const ListChoices *choices;
    TermReading *reading;
    const Names *names;

    Separator separator;
    Separator row_separator;
    // What Anki's first lines say.
    bool is_anki;
    bool has_html;
    bool has_column_names;

    Row *rows;
    size_t row_count;
    size_t cell_count;
    size_t empty_rows;
    // It has the header of a list that the lobby saved, in which no sign is a bullet or a title's.
    bool is_verbatim;

    // The rows before the body are the titles and the header, which may be NULL.
    const Row *body;
    const Row *end;
    const Row *header;

    // The last stands for all the later ones too.
    Column columns[MAX_LIST_COLUMNS + 1];
    size_t width;
    bool is_grid;
    // Whether any term starts with a number, and whether that only counts the terms.
    bool has_numbers;
    bool is_numbered;
} Import;

// The steps, in their order. The first blanks out the lines in which a file describes itself.
void find_separators(Import *import, char *text);
void cut_rows(Import *import, const char *text);
void find_headings(Import *import);
void find_roles(Import *import);
void find_numbering(Import *import);
void take_terms(const Import *import);

void free_rows(Import *import);
// How many of a row's cells are of any of these kinds.
size_t count_kinds(const Import *import, const Row *row, int kinds);
// "Draw, Describe, Act"
bool heads_mode_columns(const Import *import, const Row *row);
// The index in `columns`.
size_t column_of(const Cell *cell);
// The first column that has the role, or NULL.
const Column *column_with(const Import *import, Role role);
// Whether its name in the header gave the column its role.
bool is_named(const Column *column);
// A term without its bullet and its number.
const char *without_marks(const Import *import, const char *text);
