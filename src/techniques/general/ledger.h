/* The sums that are known at a position: those that clues state, and those that follow when some
 * of them are taken away from the total of some houses, or from another. */
#pragma once

#include "techniques/finder.h"
#include "techniques/general/combinations.h"

enum {
    MOST_STATED = 600 /* it passes over any further sums of clues */
};

/* A sum as a clue states it. */
typedef struct {
    int clue;
    bool is_swapped;
    const Sum *shape; /* NULL where cells_with_total gives it */
    Equation open;    /* with the filled cells moved into its total, and its sides as stated */
} Stated;

/* A sum of open cells, with where it comes from. */
typedef struct {
    Equation equation; /* settled */
    Houses houses;
    int stated_count;
    const Stated **stated; /* less all of these; without houses, the first less the others */
    bool is_of_cages;      /* it takes only cages that do not overlap from houses */
    int cost;              /* how much there is to read */
} Known;

typedef struct {
    int count;
    Known *each;
} Ledger;

/* Each is NULL when the finder must stop. */
const Ledger *ledger_of_clues(const Position *pos, Workspace *work);
const Ledger *ledger_of_leftovers(const Position *pos, Workspace *work, int most_cells);

/* Writes a sum's account, and adds its truths and clues. */
void step_write_sum(const Position *pos, Step *step, int index, const Known *sum);

/* Ends a step that rules out these candidates. A cell of its first account that has one left gets
 * it. */
Search step_submit_losses(const Position *pos, StepSink *sink, Step *step,
                          const Candidates *losses);
