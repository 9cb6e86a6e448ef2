#include "words/compound.h"

#include <string.h>

// Short runs of letters turn up in many words by chance, so they need more proof.
enum {
    SHORTEST_KNOWN_SIDE = 3,
    SHORTEST_TELLING_PIECE = 4,
    SHORTEST_UNKNOWN_SIDE = 4,
    SHORTEST_UNKNOWN_SIDE_OF_SHORT_PIECE = 5,
    SHORTEST_SPLIT_WORD = 7,
    LONGEST_LINK = 3,
};

static bool is_simple(const Language *language, const Lemma *word) {
    Entry entry = language_entry(language, word->text);
    if (entry.in_deck) {
        return !entry.parts[0];
    }
    return lemma_is_in(word, language_grammar(language)->simple_words);
}

static bool is_known_side(const Grammar *grammar, const char *side) {
    return strlen(side) >= SHORTEST_KNOWN_SIDE && grammar_knows(grammar, side) &&
           !set_has(grammar->articles, side);
}

static bool is_link(const Grammar *grammar, const char *text, size_t size) {
    return json_object_getn(grammar->links, text, size) != NULL;
}

// Finds the known word that the first `size` bytes are, but for a link such as the n of Sonnen-.
static bool find_first_word(const Grammar *grammar, const char *word, size_t size, Key *first) {
    for (size_t link = 0; link <= LONGEST_LINK && link < size; link++) {
        *first = key_start(word, size - link);
        if (is_link(grammar, word + size - link, link) && is_known_side(grammar, first->text)) {
            return true;
        }
    }
    return false;
}

static bool can_precede(const Grammar *grammar, const char *word, size_t size, size_t piece_size) {
    Key side = key_start(word, size);
    bool is_telling = piece_size >= SHORTEST_TELLING_PIECE;
    if (is_telling && (size >= SHORTEST_UNKNOWN_SIDE || set_has(grammar->prefixes, side.text))) {
        return true;
    }
    return size == 0 || find_first_word(grammar, word, size, &side);
}

static bool can_follow(const Grammar *grammar, const char *side, size_t piece_size) {
    size_t size = strlen(side);
    for (size_t link = 0; link <= LONGEST_LINK && link < size; link++) {
        if (is_link(grammar, side, link) && is_known_side(grammar, side + link)) {
            return true;
        }
    }
    if (piece_size >= SHORTEST_TELLING_PIECE) {
        return size == 0 || size >= SHORTEST_UNKNOWN_SIDE;
    }
    return size == 0 ||
           (piece_size >= SHORTEST_KNOWN_SIDE && size >= SHORTEST_UNKNOWN_SIDE_OF_SHORT_PIECE);
}

static bool has_piece(const Grammar *grammar, const char *word, const char *piece) {
    size_t size = strlen(piece);
    if (size < 2 || strlen(word) <= size) {
        return false;
    }
    for (const char *at = strstr(word, piece); at; at = strstr(at + 1, piece)) {
        if (can_precede(grammar, word, (size_t)(at - word), size) &&
            can_follow(grammar, at + size, size)) {
            return true;
        }
    }
    return false;
}

// Apfelbäume has no "baum" in it, but its singular does.
static bool any_form_has_piece(const Grammar *grammar, const Lemma *word, const char *piece) {
    for (int i = 0; i < word->base_count; i++) {
        if (word->bases[i].kind <= ENDING_INFLECTED &&
            has_piece(grammar, word->bases[i].text, piece)) {
            return true;
        }
    }
    return has_piece(grammar, word->text, piece);
}

bool may_be_built_on(const Language *language, const Lemma *word, const Lemma *piece) {
    const Grammar *grammar = language_grammar(language);
    // A compound may start with a bare stem: Schwimmbad, Schulbus.
    bool starts_with_stem = strlen(piece->stem) >= SHORTEST_TELLING_PIECE &&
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
            find_first_word(grammar, word->text, cut, &parts[0]) &&
            is_content_word(grammar, parts[0].text)) {
            parts[1] = key_start(word->text + cut, size - cut);
            return true;
        }
    }
    return false;
}
