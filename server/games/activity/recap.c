#include "games/activity/recap.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "games/activity/piles.h"

static const char *const FATE_NAMES[] = {"guessed", "missed", "waiting", NULL};

static int place_of(const Recap *recap, const char *wanted) {
    const char *text = recap->texts.bytes;
    for (int i = 0; i < recap->count; i++, text = text_list_next(text)) {
        if (text_equal(text, wanted)) {
            return i;
        }
    }
    return NONE;
}

static int least_needed(const Recap *recap) {
    for (int i = 0; i < recap->count; i++) {
        if (recap->words[i].fate == WORD_GUESSED) {
            return i;
        }
    }
    return 0;
}

static void drop_word(Recap *recap, int place) {
    text_list_remove(&recap->texts, place);
    recap->count--;
    memmove(&recap->words[place], &recap->words[place + 1],
            (size_t)(recap->count - place) * sizeof(PlayedWord));
}

static void append_word(Recap *recap, PlayedWord word, const char *text) {
    size_t size = strlen(text) + 1;
    while (recap->count == MAX_RECAP_WORDS || recap->texts.size + size > MAX_RECAP_TEXT_BYTES) {
        drop_word(recap, least_needed(recap));
    }
    text_list_add(&recap->texts, text);
    recap->words = reallocate(recap->words, recap->count + 1, sizeof(PlayedWord));
    recap->words[recap->count++] = word;
}

bool recap_note(Recap *recap, PlayedWord word, const char *text) {
    int place = place_of(recap, text);
    if (place == NONE) {
        append_word(recap, word, text);
        return true;
    }
    if (recap->words[place].fate == WORD_MISSED) {
        return false;
    }
    recap->words[place] = word;
    return true;
}

void recap_set_fate(Recap *recap, const char *text, WordFate fate) {
    int place = place_of(recap, text);
    if (place != NONE) {
        recap->words[place].fate = fate;
    }
}

void recap_keep_missed(Recap *recap) {
    for (int i = recap->count - 1; i >= 0; i--) {
        if (recap->words[i].fate == WORD_GUESSED) {
            drop_word(recap, i);
        } else {
            recap->words[i].fate = WORD_WAITING;
        }
    }
}

int recap_count(const Recap *recap, WordFate fate) {
    int count = 0;
    for (int i = 0; i < recap->count; i++) {
        count += recap->words[i].fate == fate;
    }
    return count;
}

static Term term_of(const PlayedWord *word, const char *text, const Play *play) {
    Term term = {.text = text, .mode = word->mode, .points = word->points};
    if (word->card != NONE && card_exists(word->card, play)) {
        Term listed = card_term(word->card, word->mode, play);
        if (text_equal(listed.text, text)) {
            term.hint = listed.hint;
            term.answers = listed.answers;
        }
    }
    return term;
}

Term recap_term(const Recap *recap, int place, const Play *play) {
    return term_of(&recap->words[place], text_list_at(&recap->texts, place), play);
}

json_t *recap_view(const Recap *recap, const Play *play) {
    json_t *words = json_array();
    const char *text = recap->texts.bytes;
    for (int i = 0; i < recap->count; i++, text = text_list_next(text)) {
        Term term = term_of(&recap->words[i], text, play);
        json_t *entry = append_object(words);
        put_text(entry, "term", text);
        if (term.hint) {
            put_text(entry, "hint", term.hint);
        }
        put_text(entry, "mode", MODE_NAMES[term.mode]);
        put_bool(entry, "guessed", recap->words[i].fate == WORD_GUESSED);
    }
    return words;
}

json_t *recap_save(const Recap *recap) {
    json_t *saved = json_array();
    const char *text = recap->texts.bytes;
    for (int i = 0; i < recap->count; i++, text = text_list_next(text)) {
        const PlayedWord *word = &recap->words[i];
        json_t *entry = append_object(saved);
        put_text(entry, "term", text);
        put_index(entry, "card", word->card);
        put_text(entry, "mode", MODE_NAMES[word->mode]);
        put_int(entry, "points", word->points);
        put_text(entry, "fate", FATE_NAMES[word->fate]);
    }
    return saved;
}

void recap_load(Recap *recap, Fields *fields, const char *name) {
    const json_t *words = fields_array_or_empty(fields, name, MAX_RECAP_WORDS);
    for (size_t i = 0; i < json_array_size(words); i++) {
        Fields item = fields_item(fields, words, i);
        PlayedWord word = {.card = fields_index(&item, "card", CARD_NUMBERS - 1)};
        word.mode = fields_choice(&item, "mode", MODE_NAMES);
        word.points = fields_int(&item, "points", 0, OPEN_ROUND_POINTS);
        word.fate = fields_choice(&item, "fate", FATE_NAMES);
        char text[TEXT_BYTES(MAX_TERM_LENGTH)] = "";
        fields_copy_text(&item, "term", text, sizeof text);
        append_word(recap, word, text);
    }
}

void recap_detach(Recap *recap) {
    recap->words = duplicate_array(recap->words, recap->count, sizeof(PlayedWord));
    recap->texts.bytes = duplicate_array(recap->texts.bytes, recap->texts.size, 1);
}

size_t recap_bytes(const Recap *recap) {
    return recap->count * sizeof(PlayedWord) + recap->texts.size;
}

void recap_free(Recap *recap) {
    free(recap->words);
    free(recap->texts.bytes);
    *recap = (Recap){0};
}
