#include "techniques/exotic/impossible.h"

#include "techniques/shared/guardians.h"

void impossible_find_guardians(const Position *pos, Impossible *pattern)
{
    Cells cells = NO_CELLS;
    for (int i = 0; i < pattern->size; i++)
        cells |= cell_bit(pattern->cells[i]);
    pattern->guardians = candidates_in(pos, ALL_DIGITS & ~pattern->digits, cells);
}

Step *impossible_begin_step(const Impossible *pattern, StepSink *sink)
{
    Step *step = step_begin(sink);
    witness_begin(&step->witness, ROLE_PATTERN, 0);
    for (int i = 0; i < pattern->size; i++) {
        witness_add(&step->witness, ITEM_CELL, pattern->cells[i]);
        step_add_truth(step, cell_constraint(pattern->cells[i]));
    }
    witness_add_each(&step->witness, ITEM_DIGIT, pattern->digits);
    step_write_candidates(step, ROLE_GUARDIANS, &pattern->guardians);
    return step;
}

typedef struct {
    const Impossible *pattern;
    StepSink *sink;
} Concluding;

static Search submit_conclusion(void *context, const GuardianConclusion *conclusion)
{
    const Concluding *concluding = context;
    if (conclusion->rule == GUARDIAN_LOCKED)
        return SEARCH_CONTINUE;
    Step *step = impossible_begin_step(concluding->pattern, concluding->sink);
    guardians_add_conclusion(step, conclusion);
    return step_submit(concluding->sink, step);
}

Search impossible_conclude(const Position *pos, const Impossible *pattern, StepSink *sink)
{
    if (candidates_count(&pattern->guardians) != 1)
        return guardians_conclude(pos, &pattern->guardians, submit_conclusion,
                                  &(Concluding){pattern, sink});
    Step *step = impossible_begin_step(pattern, sink);
    step->place = pattern->guardians;
    return step_submit(sink, step);
}
