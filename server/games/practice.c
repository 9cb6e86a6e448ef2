#include "games/practice.h"

#include <stdlib.h>

#include "base/text.h"
#include "games/activity/computer/clues.h"
#include "games/activity/computer/hand.h"
#include "games/ink_text.h"
#include "words/judge.h"

enum {
    // A computer in a game has several tries too.
    IDEAS_PER_LOOK = 3,
    // Less ink than this, in the surface's units, is still a blank page.
    LEAST_INK = 500,
};

static const float LEAST_CHANCE = 0.05F;

typedef struct {
    const Language *language;
    char term[TEXT_BYTES(MAX_TERM_LENGTH)];
    char answers[TEXT_BYTES(MAX_ANSWERS_LENGTH)];
} Word;

static GuessRuling judge(const Word *word, const char *guess) {
    return judge_guess_with(word->language, word->term, word->answers, guess);
}

// A list may say "the cat" where computers know "cat". NULL if they don't know the word.
static const char *thing_for(const Word *word) {
    if (things_name_of(word->language, word->term)) {
        return word->term;
    }
    for (int i = 0; i < things_count(word->language); i++) {
        const char *known = things_at(word->language, i).term;
        if (judge(word, known).verdict == GUESS_RIGHT) {
            return known;
        }
    }
    return NULL;
}

static json_t *show_word(const Word *word) {
    json_t *answer = json_object();
    put_text(answer, "picture", deck_picture_of(word->language, word->term));
    const char *thing = thing_for(word);
    put_json(answer, "ink", thing ? hand_draw_all(word->language, thing) : json_array());
    json_t *clues = put_array(answer, "clues");
    for (int i = 0; clues_for(word->language, word->term, i); i++) {
        json_array_append_new(clues, json_string(clues_for(word->language, word->term, i)));
    }
    return answer;
}

static json_t *judge_typed(const Word *word, Fields *question) {
    char guess[TEXT_BYTES(MAX_GUESS_LENGTH)];
    bool is_text = text_clean(fields_text(question, "guess"), MAX_GUESS_LENGTH, guess);
    fields_require(question, "guess", is_text);
    return is_text ? json_pack("{ss}", "verdict", GUESS_VERDICT_NAMES[judge(word, guess).verdict])
                   : NULL;
}

static InkLog read_lines(Fields *question) {
    InkLog log = {0};
    const json_t *lines = fields_array(question, "lines", MAX_JSON_VALUES);
    for (size_t i = 0; i < json_array_size(lines); i++) {
        json_t *message = json_pack("{si si si si si sO}", "seat", 0, "prompt", 0, "stroke", (int)i,
                                    "color", 0, "width", 0, "points", json_array_get(lines, i));
        InkBatch batch;
        fields_require(question, "lines",
                       ink_batch_read(message, &batch) && ink_log_add(&log, &batch) == ACCEPTED);
        json_decref(message);
    }
    return log;
}

// It names the word if that is among its ideas, and otherwise its first.
static json_t *look_at_lines(const Word *word, Fields *question) {
    InkLog log = read_lines(question);
    Paper *paper = paper_read(&log);
    Hunch hunches[HUNCHES];
    bool has_seen = fields_ok(question) && paper->length >= LEAST_INK &&
                    things_recognise(word->language, paper, hunches);
    free(paper);
    ink_log_free(&log);
    const char *idea = has_seen ? hunches[0].term : NULL;
    bool is_right = false;
    for (int i = 0; has_seen && i < IDEAS_PER_LOOK && !is_right; i++) {
        is_right = hunches[i].chance >= LEAST_CHANCE &&
                   judge(word, hunches[i].term).verdict == GUESS_RIGHT;
        idea = is_right ? hunches[i].term : idea;
    }
    return json_pack("{ss? ss}", "idea", idea, "verdict",
                     GUESS_VERDICT_NAMES[is_right ? GUESS_RIGHT : GUESS_WRONG]);
}

static Word read_word(Fields *question) {
    Word word = {.language = language_find(fields_text(question, "language"))};
    fields_require(question, "language", word.language != NULL);
    fields_require(question, "term",
                   text_clean(fields_text(question, "term"), MAX_TERM_LENGTH, word.term));
    if (fields_has(question, "answers")) {
        const char *answers = fields_text(question, "answers");
        fields_require(question, "answers", text_clean(answers, MAX_ANSWERS_LENGTH, word.answers));
    }
    return word;
}

json_t *practice_answer(Fields *question) {
    Word word = read_word(question);
    if (!fields_ok(question)) {
        return NULL;
    }
    json_t *answer = fields_has(question, "guess")   ? judge_typed(&word, question)
                     : fields_has(question, "lines") ? look_at_lines(&word, question)
                                                     : show_word(&word);
    if (!fields_ok(question)) {
        json_decref(answer);
        return NULL;
    }
    return answer;
}
