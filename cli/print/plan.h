/* What a book is to be: the lines of its description, and then the options that overrule them. */
#pragma once

#include "frame/command.h"
#include "frame/text.h"

typedef enum {
    KEY_VERSION,
    KEY_TITLE,
    KEY_SUBTITLE,
    KEY_AUTHOR,
    KEY_COPYRIGHT,
    KEY_PAPER,
    KEY_FONT,
    KEY_DIGIT_FONT,
    KEY_LANGUAGE,
    KEY_TRANSLATE,
    KEY_LARGE_PRINT,
    KEY_ANSWERS,
    KEY_APPENDIX,
    KEY_SEED,
    KEY_NUMERALS,

    /* These may also stand in a chapter, for that one alone. */
    KEY_PER_PAGE,
    KEY_LEVELS,
    KEY_NOTES,
    KEY_HINTS,
    KEY_ORDER,
    KEY_TEXT,

    /* These only make sense there. */
    KEY_CHAPTER,
    KEY_PUZZLES,
    KEY_LIST,
    KEY_COUNT
} Key;

enum {
    WHOLE_BOOK = -1
};

typedef struct {
    Key key;
    int chapter;   /* from 0, or WHOLE_BOOK */
    uint64_t line; /* 0 for an option */
    char *value;
    bool is_used; /* for a translation; any thread may set it */
} PlanLine;

typedef struct {
    const Call *call;
    const char *path; /* of the description, or NULL */
    PlanLine *lines, *end;
    int chapter_count;
} Plan;

/* A fault ends the program with a message that names its place. */
Plan plan_read(const Call *call);
void plan_free(Plan *plan);
__attribute__((format(printf, 3, 4))) _Noreturn void
plan_fail(const Plan *plan, const PlanLine *line, const char *format, ...);

/* The line that holds for a chapter: its own last, or else the book's; or NULL. */
const PlanLine *plan_line(const Plan *plan, int chapter, Key key);
const char *plan_text(const Plan *plan, int chapter, Key key, const char *fallback);
bool plan_says_yes(const Plan *plan, int chapter, Key key, bool fallback);

/* Whether the book prints the value as it is. */
bool key_is_printed(Key key);

/* What a line `translate` puts in place of the English, or else `usual`. */
const char *plan_reworded(const Plan *plan, const char *english, const char *usual);
const char *plan_language(const Plan *plan);

/* Once the book is written. Another edition may have the phrase, so it is no fault. */
void plan_warn_of_unused_phrases(const Plan *plan);
