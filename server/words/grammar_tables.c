// Reads the tables of kinds and items in content/languages/ into a Grammar.
#include "words/grammar.h"

#include <libstemmer.h>
#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/tsv.h"

// Indexed by EndingKind.
static const char *const ENDING_KIND_NAMES[] = {
    "plural", "loose_plural", "action", "inflected", "derived", "loose_derived", NULL,
};

// Indexed by Apostrophe.
static const char *const APOSTROPHE_NAMES[] = {"attaches", "splits", "ignored", NULL};

enum {
    USUAL_SHORTEST_BASE = 3,
};

// Cuts "left>right" in two, and returns the right side.
static const char *split_rule(char *rule) {
    strsep(&rule, ">");
    return rule ? rule : "";
}

static char *fold_affix(const Grammar *grammar, const char *text) {
    return duplicate_text(key_of(&grammar->spellings, text).text);
}

static json_t *set_of_words(const Grammar *grammar, const char *text) {
    Phrase phrase;
    phrase_read(&phrase, &grammar->spellings, text);
    json_t *set = json_object();
    for (int i = 0; i < phrase.count; i++) {
        set_add(set, phrase.words[i].key);
    }
    return set;
}

// A rule reads "ge-t>en" or "^e:Baum Zaun": see docs/reference/words.md.
static void add_ending(Grammar *grammar, EndingKind kind, char *nouns) {
    char *rule = strsep(&nouns, ":");
    const char *base_suffix = split_rule(rule);
    Ending ending = {
        .kind = kind, .changes_vowel = rule[0] == '^', .doubles_letter = rule[0] == '='};
    ending.nouns = nouns ? set_of_words(grammar, nouns) : NULL;
    char *suffix = rule + strspn(rule, "^=");
    ending.prefix = fold_affix(grammar, strchr(suffix, '-') ? strsep(&suffix, "-") : "");
    ending.suffix = fold_affix(grammar, suffix);
    ending.suffix_size = strlen(ending.suffix);
    ending.base_suffix = fold_affix(grammar, base_suffix);
    grammar->endings = grow_array(grammar->endings, grammar->ending_count, sizeof ending);
    grammar->endings[grammar->ending_count++] = ending;
}

static void add_rewrite(const Grammar *grammar, json_t *rewrites, char *rule) {
    Key to = key_of(&grammar->spellings, split_rule(rule));
    json_object_set_new(rewrites, key_of(&grammar->spellings, rule).text, json_string(to.text));
}

// Gives each word of the text the value, and takes the value over.
static void map_words(Grammar *grammar, json_t *map, const char *text, json_t *value) {
    Phrase phrase;
    phrase_read(&phrase, &grammar->spellings, text);
    for (int i = 0; i < phrase.count; i++) {
        json_object_set(map, phrase.words[i].key, value);
        set_add(grammar->simple_words, phrase.words[i].key);
    }
    json_decref(value);
}

static void add_spelling(Spellings *spellings, char *rule) {
    const char *text = split_rule(rule);
    spellings_add(spellings, rule, text);
}

static void add_number(const Grammar *grammar, json_t *numbers, char *rule) {
    const char *digits = split_rule(rule);
    json_t *value = *digits ? json_integer(strtol(digits, NULL, 10)) : json_null();
    json_object_set_new(numbers, key_of(&grammar->spellings, rule).text, value);
}

static void add_item(Grammar *grammar, const char *kind, char *item) {
    int ending_kind = text_index(ENDING_KIND_NAMES, kind);
    if (ending_kind >= 0) {
        add_ending(grammar, (EndingKind)ending_kind, item);
    } else if (text_equal(kind, "stemmer") && !grammar->stemmer) {
        grammar->stemmer = sb_stemmer_new(item, "UTF_8");
    } else if (text_equal(kind, "spelling")) {
        add_spelling(&grammar->spellings, item);
    } else if (text_equal(kind, "letters")) {
        spellings_add(&grammar->spellings, item, item);
        spellings_add(&grammar->own_letters, item, item);
    } else if (text_equal(kind, "apostrophe") && text_index(APOSTROPHE_NAMES, item) >= 0) {
        grammar->spellings.apostrophe = (Apostrophe)text_index(APOSTROPHE_NAMES, item);
    } else if (text_equal(kind, "shortest_base")) {
        grammar->shortest_base = strtoul(item, NULL, 10);
    } else if (text_equal(kind, "vowel")) {
        add_rewrite(grammar, grammar->vowels, item);
    } else if (text_equal(kind, "sound")) {
        rules_add(&grammar->sounds, rule_parse(item));
    } else if (text_equal(kind, "outline")) {
        rules_add(&grammar->outlines, rule_parse(item));
    } else if (text_equal(kind, "variant")) {
        rules_add(&grammar->variants, rule_parse(item));
        rules_add(&grammar->variants_undone, rule_reversed(rule_parse(item)));
    } else if (text_equal(kind, "number")) {
        add_number(grammar, grammar->numbers, item);
    } else if (text_equal(kind, "ordinal")) {
        add_number(grammar, grammar->ordinals, item);
    } else if (text_equal(kind, "slash_ending")) {
        set_add(grammar->slash_endings, item);
    } else if (text_equal(kind, "telling")) {
        set_add(grammar->telling_letters, item);
    } else if (text_equal(kind, "link")) {
        set_add(grammar->links, key_of(&grammar->spellings, item).text);
    } else if (text_equal(kind, "prefix")) {
        set_add(grammar->prefixes, key_of(&grammar->spellings, item).text);
    } else if (text_equal(kind, "chance")) {
        set_add(grammar->chance_pieces, key_of(&grammar->spellings, item).text);
    } else if (text_equal(kind, "innocent")) {
        set_add(grammar->innocent, key_of(&grammar->own_letters, item).text);
    } else if (text_equal(kind, "negation")) {
        set_add(grammar->negations, key_of(&grammar->spellings, item).text);
    } else if (text_equal(kind, "article") && key_ends_with(item, "-")) {
        grammar->attached_article = key_of(&grammar->spellings, item);
    } else if (text_equal(kind, "article")) {
        map_words(grammar, grammar->articles, item, json_true());
        map_words(grammar, grammar->function_words, item, json_true());
    } else if (text_equal(kind, "function")) {
        map_words(grammar, grammar->function_words, item, json_true());
    } else if (text_equal(kind, "common")) {
        map_words(grammar, grammar->simple_words, item, json_true());
    } else if (text_equal(kind, "irregular")) {
        Key base = key_of(&grammar->spellings, split_rule(item));
        map_words(grammar, grammar->irregular, item, json_string(base.text));
        set_add(grammar->simple_words, base.text);
    } else if (text_equal(kind, "unrelated")) {
        json_int_t family = (json_int_t)json_object_size(grammar->families);
        map_words(grammar, grammar->families, item, json_integer(family));
    }
}

static void add_row(void *grammar, const char *kind, const char *items) {
    for (Key item; next_item(&items, &item);) {
        add_item(grammar, kind, item.text);
    }
}

static void visit_file(const Asset *file, GrammarVisitor *visit, void *context) {
    Tsv table = tsv_parse(file ? file->plain.data : "");
    for (size_t row = 0; row < table.rows; row++) {
        visit(context, tsv_cell(&table, row, 0), tsv_cell(&table, row, 1));
    }
    tsv_free(&table);
}

void grammar_load(Grammar *grammar, const char *code) {
    const Asset *emoji = asset_find(&PACKAGED_ASSETS, "emoji/%s.tsv", code);
    *grammar = (Grammar){
        .shortest_base = USUAL_SHORTEST_BASE,
        .articles = json_object(),
        .function_words = json_object(),
        .negations = json_object(),
        .simple_words = json_object(),
        .deck_words = json_object(),
        .links = json_object(),
        .prefixes = json_object(),
        .chance_pieces = json_object(),
        .vowels = json_object(),
        .slash_endings = json_object(),
        .telling_letters = json_object(),
        .numbers = json_object(),
        .ordinals = json_object(),
        .emoji_table = emoji ? emoji->plain.data : "",
        .irregular = json_object(),
        .families = json_object(),
        .innocent = json_object(),
    };
    set_add(grammar->links, "");
    grammar_visit(code, add_row, grammar);
}

void grammar_visit(const char *code, GrammarVisitor *visit, void *context) {
    visit_file(asset_find(&CONTENT_ASSETS, "languages/%s/grammar.tsv", code), visit, context);
    visit_file(asset_find(&CONTENT_ASSETS, "languages/%s/vocabulary.tsv", code), visit, context);
    visit_file(asset_find(&CONTENT_ASSETS, "languages/%s/manners.tsv", code), visit, context);
}

void grammar_visit_all(const char *file, GrammarVisitor *visit, void *context) {
    for (size_t i = 0; i < CONTENT_ASSETS.count; i++) {
        if (key_ends_with(CONTENT_ASSETS.files[i].path, file)) {
            visit_file(&CONTENT_ASSETS.files[i], visit, context);
        }
    }
}

static void add_spelling_row(void *spellings, const char *kind, const char *items) {
    for (Key item; text_equal(kind, "spelling") && next_item(&items, &item);) {
        add_spelling(spellings, item.text);
    }
}

const Spellings *grammar_all_spellings(void) {
    static Spellings spellings;
    if (spellings.count == 0) {
        grammar_visit_all("/grammar.tsv", add_spelling_row, &spellings);
    }
    return &spellings;
}
