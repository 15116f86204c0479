/* What follows from each candidate being true and being false, and the goals that this proves. */
#pragma once

#include "techniques/shared/goal.h"

typedef struct {
    Candidates on, off; /* open candidates only */
    bool broken;        /* it leads to a contradiction, and the sets mean nothing */
} TableEntry;

/* What a trial has turned on and off since it was `before`. */
TableEntry entry_between(const Trial *before, const Trial *after);

typedef struct {
    uint16_t row_of[CANDIDATE_COUNT]; /* of the open candidates */
    TableEntry entries[][2];
} Tables;

static inline const TableEntry *tables_entry(const Tables *tables, Claim claim)
{
    return &tables->entries[tables->row_of[claim.candidate]][claim.holds];
}

/* Closed under the singles of the truths that `start` demands. In scratch memory; NULL if the
 * finder must stop. */
const Tables *tables_of(const Position *pos, Workspace *work, const Trial *start);

typedef void GoalVisitor(void *context, Goal goal);

/* The opposite of each claim whose entry is broken. */
void tables_contradictions(const Tables *tables, const Position *pos, GoalVisitor *visit,
                           void *context);

/* What all the candidates of a constraint agree on, where none of them is broken. */
void tables_verities(const Tables *tables, const Position *pos, GoalVisitor *visit, void *context);

/* What both states of a candidate agree on, where neither is broken. */
void tables_dilemmas(const Tables *tables, const Position *pos, GoalVisitor *visit, void *context);
