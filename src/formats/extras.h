/* What came with a variant besides its clues, kept so that converting it loses none of that. It
 * lasts as long as the rules that point to it. */
#pragma once

#include <stdbool.h>

/* The keys under which f-puzzles keeps drawings. */
typedef enum {
    DRAWN_LINE,
    DRAWN_CIRCLE,
    DRAWN_RECTANGLE,
    DRAWN_TEXT,
    DRAWN_CAGE,
    DRAWN_KIND_COUNT
} DrawnKind;

static inline const char *drawn_key(DrawnKind kind)
{
    return (const char *[]){"line", "circle", "rectangle", "text", "cage"}[kind];
}

/* Any of these may be NULL. */
typedef struct Extras {
    const char *author, *words;
    const char *drawings[DRAWN_KIND_COUNT]; /* each is the members of a JSON list */
    const char *members;                    /* of the JSON object, which Nonet has no use for */
} Extras;
