#include "words/compound.h"

#include <string.h>

#include "base/text.h"

// Short runs of letters turn up in many words by chance, so they need more proof.
enum {
    SHORTEST_PIECE = 2,
    SHORTEST_STEM = 4,
    SHORTEST_KNOWN_SIDE = 3,
    SHORTEST_UNKNOWN_SIDE = 4,
    SHORTEST_SPLIT_WORD = 7,
    MOST_SWALLOWING_LETTERS = 3,
};

static bool is_simple(const Language *language, const Lemma *word) {
    Entry entry = deck_entry(language, word->text);
    if (entry.in_deck) {
        return !entry.parts[0];
    }
    return lemma_is_in(word, language_grammar(language)->simple_words);
}

static bool is_known_side(const Grammar *grammar, const char *side) {
    return text_length(side) >= SHORTEST_KNOWN_SIDE && grammar_knows(grammar, side) &&
           !set_has(grammar->articles, side);
}

// Finds the known word that the first `size` bytes are, with a link more (Sonnen-) or less
// (Schul-).
static bool find_first_word(const Grammar *grammar, const char *word, size_t size, Key *first) {
    const char *link = NULL;
    json_t *unused = NULL;
    Key side = key_start(word, size);
    json_object_foreach(grammar->links, link, unused) {
        *first = key_start(word, key_ends_with(side.text, link) ? size - strlen(link) : 0);
        if (is_known_side(grammar, first->text)) {
            return true;
        }
        *first = side;
        key_append(first, link);
        if (size >= SHORTEST_UNKNOWN_SIDE && is_known_side(grammar, first->text)) {
            return true;
        }
    }
    return false;
}

static bool can_precede(const Grammar *grammar, const char *word, size_t size, bool is_telling) {
    Key side = key_start(word, size);
    if (is_telling && (text_length(side.text) >= SHORTEST_UNKNOWN_SIDE ||
                       set_has(grammar->prefixes, side.text))) {
        return true;
    }
    return size == 0 || find_first_word(grammar, word, size, &side);
}

static bool can_follow(const Grammar *grammar, const char *side, bool is_telling) {
    const char *link = NULL;
    json_t *unused = NULL;
    json_object_foreach(grammar->links, link, unused) {
        if (key_starts_with(side, link) && is_known_side(grammar, side + strlen(link))) {
            return true;
        }
    }
    return !*side || (is_telling && text_length(side) >= SHORTEST_UNKNOWN_SIDE);
}

static bool is_simple_span(const Grammar *grammar, const char *word, size_t start, size_t end) {
    return json_object_getn(grammar->simple_words, word + start, end - start) != NULL;
}

// Whether the letters belong to a longer word: the Wal of Waldweg, the Ohr of Fernrohr.
static bool is_swallowed(const Grammar *grammar, const char *word, size_t start, size_t end) {
    size_t size = strlen(word);
    if (is_known_side(grammar, word + end) ||
        (end == size && is_known_side(grammar, key_start(word, start).text))) {
        return false;
    }
    for (size_t more = 1; more <= MOST_SWALLOWING_LETTERS; more++) {
        if ((end + more <= size && is_simple_span(grammar, word, start, end + more)) ||
            (more <= start && is_simple_span(grammar, word, start - more, end))) {
            return true;
        }
    }
    return false;
}

static bool has_piece(const Grammar *grammar, const char *word, const char *piece) {
    size_t size = strlen(piece);
    size_t letters = text_length(piece);
    if (letters < SHORTEST_PIECE || strlen(word) <= size) {
        return false;
    }
    bool is_telling = letters >= SHORTEST_KNOWN_SIDE && !set_has(grammar->chance_pieces, piece);
    for (const char *at = strstr(word, piece); at; at = strstr(at + 1, piece)) {
        size_t start = (size_t)(at - word);
        // In the middle of a word, a short piece is nearly always chance.
        bool counts = is_telling && (letters >= SHORTEST_STEM || start == 0 || !at[size]);
        if (can_precede(grammar, word, start, counts) && can_follow(grammar, at + size, counts) &&
            !is_swallowed(grammar, word, start, start + size)) {
            return true;
        }
    }
    return false;
}

// Apfelbäume has no "baum" in it, but its singular does.
static bool any_form_has_piece(const Grammar *grammar, const Lemma *word, const char *piece) {
    for (int i = 0; i < word->base_count; i++) {
        const Base *base = &word->bases[i];
        bool only_adds_letters = key_starts_with(base->text, word->text);
        if (base->kind <= ENDING_INFLECTED && !only_adds_letters &&
            has_piece(grammar, base->text, piece)) {
            return true;
        }
    }
    return has_piece(grammar, word->text, piece);
}

bool may_be_built_on(const Language *language, const Lemma *word, const Lemma *piece) {
    const Grammar *grammar = language_grammar(language);
    // A compound may start with a bare stem: Schwimmbad, Schulbus.
    bool starts_with_stem = text_length(piece->stem) >= SHORTEST_STEM &&
                            key_starts_with(word->text, piece->stem) &&
                            has_piece(grammar, word->text, piece->stem);
    return (starts_with_stem || any_form_has_piece(grammar, word, piece->text)) &&
           !is_simple(language, word);
}

static bool is_content_word(const Grammar *grammar, const char *word) {
    return is_known_side(grammar, word) && !set_has(grammar->function_words, word);
}

bool split_compound(const Language *language, const Lemma *word, Key parts[static 2]) {
    const Grammar *grammar = language_grammar(language);
    size_t size = strlen(word->text);
    if (size < SHORTEST_SPLIT_WORD || is_simple(language, word)) {
        return false;
    }
    for (size_t cut = SHORTEST_KNOWN_SIDE; cut < size; cut++) {
        if (is_content_word(grammar, word->text + cut) &&
            !set_has(grammar->chance_pieces, word->text + cut) &&
            find_first_word(grammar, word->text, cut, &parts[0]) &&
            is_content_word(grammar, parts[0].text)) {
            parts[1] = key_start(word->text + cut, size - cut);
            return true;
        }
    }
    return false;
}
