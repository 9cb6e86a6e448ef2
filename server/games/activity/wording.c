#include "games/activity/wording.h"

#include "games/play_languages.h"
#include "words/table_judge.h"

static Term term_of(const Turn *turn) {
    return (Term){.text = turn->term, .answers = turn->answers};
}

GuessRuling turn_judge_guess(const Turn *turn, const char *guess, const Play *play) {
    Languages table = play_languages(play);
    return table_judge_guess(&table, term_of(turn), guess);
}

// Also with one language, since classmates understand the term in their own.
ClueRuling turn_judge_clue(const Turn *turn, const char *clue, const Play *play) {
    return table_judge_clue(&play->spoken, play_language_of(play, turn->performer), term_of(turn),
                            clue);
}

static json_t *card_view(const char *term, const char *hint, const Concept *concept) {
    json_t *card = json_object();
    put_text(card, "term", term);
    if (concept && concept->picture) {
        put_text(card, "picture", concept->picture);
    }
    if (hint[0]) {
        put_text(card, "hint", hint);
    }
    return card;
}

json_t *turn_secret_view(const Turn *turn, const Play *play) {
    const Concept *concept = deck_concept_of(play->language, turn->term);
    const Language *own = play_own_language(play, turn->performer);
    const char *translation = own == play->language ? NULL : deck_term_for(own, concept);
    if (translation && !play->one_language) {
        json_t *card = card_view(translation, turn->hint, concept);
        put_json(card, "parts", judge_forbidden_parts(own, translation));
        return card;
    }
    json_t *card =
        card_view(turn->term, translation && !turn->hint[0] ? translation : turn->hint, concept);
    put_json(card, "parts", judge_forbidden_parts_with(play->language, turn->term, turn->answers));
    return card;
}

json_t *turn_card_view(const Turn *turn, const Play *play) {
    json_t *card = card_view(turn->term, turn->hint, deck_concept_of(play->language, turn->term));
    put_json(card, "terms", terms_view(turn->term, play));
    return card;
}

json_t *terms_view(const char *term, const Play *play) {
    json_t *terms = json_object();
    put_text(terms, language_code(play->language), term);
    const Concept *concept = play->spoken.count > 1 ? deck_concept_of(play->language, term) : NULL;
    for (int i = 1; i < play->spoken.count; i++) {
        const char *translation = deck_term_for(play->spoken.items[i], concept);
        if (translation) {
            put_text(terms, language_code(play->spoken.items[i]), translation);
        }
    }
    return terms;
}
