/* The rules' shapes, laid out for the solver, with the sums that follow from them. */
#pragma once

#include "rules/rules.h"
#include "support/bits.h"

/* A variable's possible values. For a cell they are its digits. */
typedef uint32_t Values;

enum {
    MAX_VALUES = 32,
    NO_VARIABLE = -1,
    CELL_WORDS = (MAX_GRID_CELLS + 63) / 64
};

typedef struct {
    uint64_t words[CELL_WORDS];
} CellSet;

typedef struct {
    const uint16_t *each;
    int count;
} CellList;

/* One direction of a table between two variables. */
typedef struct {
    const Values *forward, *backward; /* by a value of `from`, and of `to` */
    uint16_t from, to;
    Values same; /* all ones if the two must also differ */
} Arc;

/* An arc for the swarm, whose shuffles take four digits at a time and give back eight. */
typedef struct {
    uint8_t of_low_four[16], of_next_four[16]; /* the partners of each set of these, up to 8 */
    uint16_t of_nine, with_nine;               /* the partners of 9, and the digits with 9 as one */
} ArcLookup;

/* Cells that all differ, and must hold certain digits: all of them in a house, and otherwise those
 * of whichever set the variable `choice` takes. */
typedef struct {
    CellList cells;
    int choice, set_count;
    const DigitSet *sets;    /* by the choice's value */
    const Values *sets_with; /* by digit */
} Group;

/* A digit that one group must hold, and has no room for outside another, is that other's too.
 * Where the targets lie in no one group, the other is the group itself. */
typedef struct {
    int group, other;
    CellList outside; /* of the group's cells, those that the other lacks */
    CellList targets; /* the cells that see all the rest */
} Overlap;

/* Terms of one weight, whose cells all differ. */
typedef struct {
    CellList cells;
    int weight;
} Run;

typedef struct {
    const Run *runs;
    int run_count, total;
} RunSum;

typedef struct {
    const Rules *rules;
    int cell_count, variable_count, cell_words;
    Values *start;

    CellSet *sees;
    CellList *peers;
    Arc *arcs;
    ArcLookup *lookups; /* by arc */
    int *first_arc;     /* by variable, and one more */

    /* The constraints are numbered through these in turn, and the lowest that is due runs first. */
    Group *groups;
    RunSum *sums;
    Overlap *overlaps;
    int group_count, sum_count, overlap_count, automaton_count, most_states;
    int classic_houses; /* how many of the first groups the swarm sweeps as a classic grid */
    int first_restart;  /* the failures after which the swarm starts again */
    bool is_for_swarm;  /* which needs no choice's arcs, no wakes, and only the peers outside groups
                         */

    uint64_t *wakes; /* for each variable, `constraint_words` of the constraints that it bears on */
    int constraint_words;

    Arena arena;
    bool failed;
} Model;

/* False when memory runs out. It must be freed either way. */
bool model_build(Model *model, const Rules *rules, bool is_for_swarm);
void model_free(Model *model);

/* Zeroed, and freed with the model. NULL sets `failed`. */
void *model_alloc(Model *model, int count, size_t size);

static inline bool cell_set_has(const CellSet *set, int cell)
{
    return set->words[cell / 64] >> cell % 64 & 1;
}

static inline void cell_set_add(CellSet *set, int cell)
{
    set->words[cell / 64] |= (uint64_t)1 << cell % 64;
}

/* The rules' own sums, and then those that the rule of 45 gives, as many as there is room for. */
int derive_sums(Model *model, Sum *sums, int room);
