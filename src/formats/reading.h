/* What one line, grid or document turned out to be, and the queue in which such findings wait for
 * the reader's caller. */
#pragma once

#include "formats/assumed.h"
#include "formats/draft.h"
#include "rules/variant.h"

/* The kinds of layout that content tells apart. Forcing a format admits only its own. */
typedef enum {
    LAYOUT_ANY,
    LAYOUT_LINE,
    LAYOUT_SUKAKU,
    LAYOUT_HODOKU,
    LAYOUT_SVL,
    LAYOUT_GRID,
    LAYOUT_LINK,
    LAYOUT_JSON,
    LAYOUT_XML
} Layout;

/* What the caller has settled about the input. */
typedef struct {
    const char *format; /* NULL unless one is forced */
    Layout layout;
    bool sdx; /* among pencil marks, a lone digit is a given */
    bool pad_zeros;
    Assumed assumed;
    char symbols[MAX_SIZE + 1]; /* the digits of one size, or "" */
} ReadingRules;

static inline bool rules_force(const ReadingRules *rules, const char *format)
{
    return rules->format && strcmp(rules->format, format) == 0;
}

/* Such a 9x9 is read as the other sizes are. */
static inline bool rules_name_nine_symbols(const ReadingRules *rules)
{
    return rules->symbols[0] && strlen(rules->symbols) == DIGIT_COUNT;
}

typedef struct Setup Setup;

typedef struct {
    nonet_record kind;
    Layout layout;
    Draft draft;
    Setup *setup;        /* which outlasts a refusal, as its reader may still be using it */
    bool has_setup;      /* the puzzle is that, and not the draft */
    Text text;           /* the note or the message, as it was found */
    Text payload;        /* the document inside a link */
    const char *warning; /* to go with a puzzle, or NULL */
} Reading;

void reading_clear(Reading *reading);
void reading_free(Reading *reading);
void reading_swap(Reading *a, Reading *b);

/* Each returns true, as a format's reader does for anything that it recognises. */
bool reading_accept(Reading *reading, Layout layout);
bool reading_accept_cells(Reading *reading, const char cells[CELL_COUNT], Layout layout);
__attribute__((format(printf, 2, 3))) bool reading_refuse(Reading *reading, const char *format,
                                                          ...);

/* These are for the formats that are read only as classic 9x9. */
bool reading_refuse_size(Reading *reading, int side);
bool reading_refuse_count(Reading *reading, size_t cell_count); /* by size, if it is one */
bool reading_refuse_rule(Reading *reading, const char *rule);

bool reading_refuse_zero(Reading *reading);

/* Reads pencil marks, unless blanks among them suggest that a cell of several digits is a slip. */
bool reading_take_pencil_marks(Reading *reading, const Digits marks[CELL_COUNT], Cell several,
                               const ReadingRules *rules);

#define RULES_IN_WORDS "the puzzle comes with rules in words, which are not applied"

/* Adds to the note, after the separator if there is something before it. */
void reading_add_note(Reading *reading, Slice note, char separator);

/* The side of another common size of Sudoku that has this many cells, or 0. */
int reading_other_side(size_t cell_count);

typedef struct {
    nonet_record kind;
    uint64_t line;
    const Variant *variant; /* NULL for a classic puzzle, which is the draft */
    Draft draft;
    const char *text;
    Slice payload;
} Record;

typedef struct {
    ReadingRules rules;
    Text queue;
    size_t taken;
    Text variants; /* those of the records in the queue, each with a hold on its rules */
    size_t variants_taken;
    Variant taken_variant;
    uint64_t count; /* of puzzles and errors so far */
    bool told_givens_unknown;
    const char *told_of_symbols; /* the last such warning, which a list need not repeat */
} Records;

void records_free(Records *records);
void records_add(Records *records, Reading *reading, uint64_t line);
void records_warn(Records *records, const char *message, uint64_t line);

/* What it points to lasts until the records next change. False if none is waiting. */
bool records_take(Records *records, Record *record);

static inline bool records_waiting(const Records *records)
{
    return records->taken < records->queue.length;
}
