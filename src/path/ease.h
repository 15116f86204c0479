/* How hard a step is for a person: its technique, and how much there is to read. */
#pragma once

#include "path/ladder.h"

/* Singles, pointing, claiming and subsets. Solvers on the forums do not trouble to list them. */
bool is_basic(Technique technique);

static inline bool is_single(Technique technique)
{
    return technique_info(technique)->family == FAMILY_SINGLES;
}

/* Its truths, or the cells of its deadly pattern if those are more. */
int step_size(const Step *step);

/* The sizes of the steps that are not basics. */
int path_reading(const StepList *path);

/* The one measure of ease, in rungs of the ladder. Less is easier. */
enum {
    RUNGS_A_TRUTH = 25
};
int step_effort(const Step *step);

/* Appends the step of least effort, and returns whether there is one. Rungs that the user has put
 * in order are taken in that order, whatever the size of their steps. */
bool ease_next(const Ladder *ladder, const Position *pos, Workspace *work, StepList *steps);

/* Takes that step again and again, until the position is solved or no rung applies. */
void ease_climb(const Ladder *ladder, Position *pos, Workspace *work, StepList *steps);
