// In a list that isn't numbered, "1. Mai", "T. rex" and "7 dwarfs" are terms.
#include <stdlib.h>

#include "base/text.h"
#include "words/list/import.h"
#include "words/list/marks.h"

static const char *skip_number(const char *text) {
    return skip_numbering(text) != text ? skip_numbering(text) : skip_bare_number(text);
}

// "3.", "3" and "c)" are all the third. Without a number, it is 0.
static long ordinal_of(const char *text) {
    const char *label = text + strspn(text, "([");
    return skip_number(text) == text ? 0
           : *label > '9'            ? (*label | ' ') - 'a' + 1
                                     : strtol(label, NULL, 10);
}

// A list is numbered if most terms have a number, and one of them counts on from an earlier one.
// "1. Advent" and "2. Advent" don't: they would be the same term.
void find_numbering(Import *import) {
    const char *first = NULL;
    size_t terms = 0;
    size_t with_number = 0;
    bool counts_on = false;
    for (const Row *row = import->body; row < import->end && !import->is_verbatim; row++) {
        for (const Cell *cell = row->cells; cell < row->cells + row->count && !row->is_section;
             cell++) {
            const char *text = skip_bullet(cell->text);
            bool is_term = import->columns[column_of(cell)].role == ROLE_TERM;
            terms += is_term;
            if (is_term && ordinal_of(text) > 0) {
                with_number++;
                first = first ? first : text;
                counts_on |= ordinal_of(text) - 1 == ordinal_of(first) &&
                             !text_equal(skip_number(text), skip_number(first));
            }
        }
    }
    import->has_numbers = with_number > 0;
    import->is_numbered = import->choices->has_numbered ? import->choices->is_numbered
                                                        : counts_on && 2 * with_number > terms;
}

// Nobody's term starts with "3)", so that is numbering in any list.
const char *without_marks(const Import *import, const char *text) {
    if (import->is_verbatim) {
        return text;
    }
    text = skip_bullet(text);
    const char *rest = skip_number(text);
    return import->is_numbered || memchr(text, ')', (size_t)(rest - text)) ? rest : text;
}
