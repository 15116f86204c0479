/* What some steps deduce between them, whatever their proofs. */
#pragma once

#include "step/step.h"

typedef struct {
    Candidates place, eliminate;
} Deductions;

static inline bool deductions_empty(const Deductions *deductions)
{
    return candidates_empty(&deductions->place) && candidates_empty(&deductions->eliminate);
}

static inline void deductions_apply(const Deductions *deductions, Position *pos)
{
    position_eliminate_all(pos, &deductions->eliminate);
    FOR_EACH_CANDIDATE (candidate, &deductions->place)
        position_place(pos, candidate);
}

/* Adds the deductions of every step. */
void deductions_gather(Deductions *deductions, const StepList *steps);

/* The part of `wanted` that `made` leaves open. Placing a candidate counts as removing its rivals,
 * and removing the last rival in one of its constraints counts as placing it. */
Deductions deductions_missed(const Position *pos, const Deductions *wanted, const Deductions *made);
