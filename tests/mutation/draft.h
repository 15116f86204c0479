/* A step and its position as the step format lists them, in a form that is easy to damage. */
#pragma once

#include "api/step.h"

typedef enum {
    FIELD_TECHNIQUE,
    FIELD_PLACE,
    FIELD_ELIMINATE,
    FIELD_TRUTHS,
    FIELD_LINKS,
    FIELD_CELLS,
    FIELD_ASSUMES,
    FIELD_ROLE,
    FIELD_INDEX,
    FIELD_PART_CANDIDATES, /* a part's lists are in the order of ItemKind */
    FIELD_PART_CELLS,
    FIELD_PART_HOUSES,
    FIELD_PART_DIGITS,
    FIELD_PART_CONSTRAINTS,
    FIELD_PART_NUMBERS,
    FIELD_PARTS,
    FIELD_POSITION,
    FIELD_COMBINED,
    FIELD_COUNT
} Field;

typedef struct {
    Field field;
    int value;
} DraftEntry;

typedef struct {
    Candidates candidates;
    Cells givens;
    int8_t value[CELL_COUNT];
    nonet_basis basis;
} Board;

enum {
    MOST_ENTRIES = 4096
};

/* The step's own lists come first. Each part is then its role, its index and its items. */
typedef struct {
    Board board;
    Technique technique;
    int count;
    DraftEntry entries[2 * MOST_ENTRIES];
} Draft;

/* A draft as verify would have read it. */
typedef struct {
    nonet_step handle;
    Step step;
} Built;

const char *field_name(Field field);

/* ITEM_NUMBER for a role, an index and an assumption too. */
ItemKind field_kind(Field field);

static inline bool field_is_in_a_part(Field field)
{
    return field >= FIELD_PART_CANDIDATES && field <= FIELD_PART_NUMBERS;
}

/* False if the step has more than MOST_ENTRIES. */
bool draft_of_step(Draft *draft, const Position *pos, const Step *step);
void draft_copy(Draft *to, const Draft *from);
void draft_insert(Draft *draft, int at, DraftEntry entry);
void draft_remove(Draft *draft, int at, int count);

int draft_count(const Draft *draft, Field field);

/* Where the nth entry of a field stands; the end of the draft if there is none. */
int draft_find(const Draft *draft, Field field, int nth);

/* Where the first part after this place starts, or the end of the draft. */
int draft_next_part(const Draft *draft, int at);

/* `built` is {0} or has been built before. Free its step after the last use. */
void draft_build(const Draft *draft, Built *built);

/* Whether two have the same position, and whether they say the same in every other way too. */
bool built_at_same_position(const Built *a, const Built *b);
bool built_alike(const Built *a, const Built *b);

/* The entries that differ, for a person to read. */
void draft_write_change(Text *out, const Draft *before, const Draft *after);
