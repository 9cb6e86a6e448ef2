#include "games/activity/computer/listener.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "words/language.h"

enum {
    // Each is a search through all the words.
    MOST_MISSPELLINGS = 8,
};

static const float VAGUE_WORTH = 0.25F;
// "It has no legs" still says what kind of thing it is.
static const float DENIED_WORTH = 0.4F;
// For the term whose own opposite is named. A word that only one term has scores about half.
static const float OPPOSITE_TERM_SCORE = 10.0F;

typedef struct {
    const Listener *listener;
    float *scores;
    json_t *seen_words;
    int searches_left;
    // A negation waits for the word that it is about.
    bool is_denying;
} Hearing;

Listener listener_new(const Language *language, int term_count) {
    return (Listener){
        .grammar = language_grammar(language),
        .index = associations_new(language, term_count),
        .terms = json_object(),
        .vague_words = json_object(),
        .negations = json_object(),
        .opposites = json_object(),
    };
}

void listener_add_term(Listener *listener, int term, const char *text) {
    Key key = key_of(&listener->grammar->spellings, text);
    json_object_set_new(listener->terms, key.text, json_integer(term));
}

static void add_words(const Listener *listener, json_t *set, const char *words) {
    Phrase phrase;
    phrase_read(&phrase, &listener->grammar->spellings, words);
    for (int i = 0; i < phrase.count; i++) {
        set_add(set, phrase.words[i].key);
    }
}

static void add_opposites(Listener *listener, const char *these, const char *those) {
    Phrase phrase;
    phrase_read(&phrase, &listener->grammar->spellings, these);
    for (int i = 0; i < phrase.count; i++) {
        const char *key = phrase.words[i].key;
        if (!json_object_get(listener->opposites, key)) {
            json_object_set_new(listener->opposites, key, json_object());
        }
        add_words(listener, json_object_get(listener->opposites, key), those);
    }
}

void listener_learn(Listener *listener, const char *kind, const char *words, const char *others) {
    if (text_equal(kind, "vague")) {
        add_words(listener, listener->vague_words, words);
    } else if (text_equal(kind, "negation")) {
        add_words(listener, listener->negations, words);
    } else if (text_equal(kind, "opposite")) {
        add_opposites(listener, words, others);
        add_opposites(listener, others, words);
    } else if (text_equal(kind, "muddle")) {
        associations_allow_muddles(listener->index, words);
    } else {
        associations_join(listener->index, words);
    }
}

static void count_once(Hearing *hearing, const char *word, float worth) {
    Key stem = associations_stem(hearing->listener->index, word);
    if (!set_has(hearing->seen_words, stem.text)) {
        set_add(hearing->seen_words, stem.text);
        associations_score(hearing->listener->index, word, worth, &hearing->searches_left,
                           hearing->scores);
    }
}

static void add_to_term(Hearing *hearing, const char *name, float score) {
    const json_t *term = json_object_get(hearing->listener->terms, name);
    if (term) {
        hearing->scores[json_integer_value(term)] += score;
    }
}

// "Not hot" is cold. "Not a tiger" is something much like one.
static void take_denied(Hearing *hearing, const char *word) {
    json_t *opposites = json_object_get(hearing->listener->opposites, word);
    const char *opposite = NULL;
    json_t *unused = NULL;
    json_object_foreach(opposites, opposite, unused) {
        add_to_term(hearing, opposite, OPPOSITE_TERM_SCORE);
        count_once(hearing, opposite, 1 / sqrtf((float)json_object_size(opposites)));
    }
    if (!opposites) {
        count_once(hearing, word,
                   json_object_get(hearing->listener->terms, word) ? 1 : DENIED_WORTH);
    }
}

static void take_word(Hearing *hearing, const Word *word) {
    const Listener *listener = hearing->listener;
    // The referee would have refused a clue that names its term.
    add_to_term(hearing, word->key, -INFINITY);
    if (set_has(listener->negations, word->key)) {
        hearing->is_denying = true;
    } else if (!associations_have_use_for(listener->index, word)) {
        return;
    } else if (set_has(listener->vague_words, word->key)) {
        count_once(hearing, word->key, VAGUE_WORTH);
    } else if (hearing->is_denying) {
        hearing->is_denying = false;
        take_denied(hearing, word->key);
    } else {
        count_once(hearing, word->key, 1);
    }
}

void listener_score(const Listener *listener, const char *text,
                    float scores[MAX_ASSOCIATED_TERMS]) {
    memset(scores, 0, MAX_ASSOCIATED_TERMS * sizeof *scores);
    Hearing hearing = {listener, scores, json_object(), MOST_MISSPELLINGS, false};
    // It goes from space to space, as a phrase holds only one clue's worth.
    while (*text) {
        size_t size = strcspn(text, " ");
        Key piece = key_start(text, size);
        Phrase phrase;
        phrase_read(&phrase, &listener->grammar->spellings, piece.text);
        for (int i = 0; i < phrase.count; i++) {
            take_word(&hearing, &phrase.words[i]);
        }
        hearing.is_denying &= !strpbrk(piece.text, ".,;!?");
        text += size + strspn(text + size, " ");
    }
    json_decref(hearing.seen_words);
    for (int term = 0; term < MAX_ASSOCIATED_TERMS; term++) {
        scores[term] = fmaxf(scores[term], 0);
    }
}
