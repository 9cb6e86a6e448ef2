#include "words/list/marks.h"

#include <ctype.h>
#include <string.h>

#include "words/phrase.h"

#define DIGITS "0123456789"

enum {
    LONGEST_NUMBERING = 5
};

static const char *skip_spaces(const char *text) {
    return text + strspn(text, " ");
}

size_t match_any(const char *text, const char *const *marks) {
    for (; *marks; marks++) {
        if (**marks == *text && key_starts_with(text, *marks)) {
            return strlen(*marks);
        }
    }
    return 0;
}

const char *skip_bullet(const char *text) {
    // The last two are the bullets of Word's symbol fonts.
    static const char *const BULLETS[] = {
        "-", "*", "+ ", "> ", "[ ]", "[]", "[x]", "[X]", "•", "◦",      "‣",      "⁃",
        "∙", "·", "●",  "○",  "▪",   "▫",  "■",   "□",   "►", "▶",      "➢",      "➤",
        "→", "–", "—",  "☐",  "☑",   "✓",  "✔",   "★",   "❖", "\uF0B7", "\uF0A7", NULL,
    };
    if (!strchr("-*+>[\xC2\xE2\xEF", text[0]) ||
        (text[0] == '-' && isdigit((unsigned char)text[1]))) {
        return text;
    }
    const char *rest = skip_spaces(text + match_any(text, BULLETS));
    return rest == text ? text : skip_spaces(rest + match_any(rest, BULLETS));
}

const char *skip_numbering(const char *text) {
    const char *label = text + (*text == '(' || *text == '[');
    bool is_letter = isalpha((unsigned char)*label);
    if (is_letter ? isalpha((unsigned char)label[1]) : !isdigit((unsigned char)*label)) {
        return text;
    }
    size_t digits = strspn(label, DIGITS);
    const char *mark = label + (is_letter ? 1 : digits);
    size_t mark_size = key_starts_with(mark, " - ") ? 2 : strspn(mark, ".):]");
    const char *rest = mark + mark_size;
    // "2.5 metres" and "U.S.A." have none.
    bool runs_on = is_letter ? *rest && *rest != ' ' && *rest != '\t' : strspn(rest, DIGITS) > 0;
    bool valid = digits <= LONGEST_NUMBERING && mark_size > 0 && !runs_on;
    return valid ? skip_spaces(rest) : text;
}

const char *skip_bare_number(const char *text) {
    const char *rest = text + strspn(text, DIGITS);
    return *rest == ' ' ? skip_spaces(rest) : text;
}

const char *skip_marks(const char *text) {
    return skip_numbering(skip_bullet(text));
}

void remove_bold_marks(char *text) {
    char *mark = strstr(text, "**");
    char *end = mark ? strstr(mark + 2, "**") : NULL;
    if (end) {
        memmove(end, end + 2, strlen(end + 2) + 1);
        memmove(mark, mark + 2, strlen(mark + 2) + 1);
    }
}

void remove_html(char *text) {
    static const char *const ENTITIES[] = {"&nbsp;", "&amp;", "&lt;",   "&gt;",
                                           "&quot;", "&#39;", "&#x27;", NULL};
    static const char *const BREAKS[] = {"<br", "<div", "<p", "<li", NULL};
    char *out = text;
    while (*text) {
        size_t size = *text == '&' ? match_any(text, ENTITIES) : 0;
        if (*text == '<' || (*text == '[' && key_starts_with(text, "[sound:"))) {
            bool breaks_line = match_any(text, BREAKS) > 0;
            text += strcspn(text, *text == '<' ? ">" : "]");
            text += *text != '\0';
            if (breaks_line) {
                *out++ = ' ';
            }
        } else if (size > 0) {
            // An entity's first letter tells which it is.
            *out++ = " &<>\"'"[strcspn("nalgq#", (char[]){text[1], '\0'})];
            text += size;
        } else {
            *out++ = *text++;
        }
    }
    *out = '\0';
}

void remove_guards(char *text) {
    char *out = text;
    for (char previous = ','; *text; previous = *text++) {
        bool is_guard =
            *text == '\'' && strchr(",;", previous) && text[1] && strchr("'=+-@" DIGITS, text[1]);
        if (!is_guard) {
            *out++ = *text;
        }
    }
    *out = '\0';
}

void remove_stray_spaces(char *text) {
    char *out = text;
    for (const char *next = text; *next; next++) {
        if ((unsigned char)*next > ' ') {
            *out++ = *next;
        } else if (out > text && (unsigned char)next[1] > ' ') {
            *out++ = ' ';
        }
    }
    *out = '\0';
}
