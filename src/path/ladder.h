/* The techniques that a solver may use, easiest first, and the means to run them. */
#pragma once

#include "techniques/finder.h"

typedef struct {
    Technique rungs[TECHNIQUE_ROWS];
    int count;
    int ordered; /* how many of the first rungs stand where the user put them */
} Ladder;

/* Those of the set that this build has. Uniqueness techniques stay on it only if the givens are
 * proved to have one solution. */
Ladder ladder_of(const TechniqueSet *techniques, bool unique_givens);

/* All of the set, whichever build has them. */
Ladder ladder_of_rows(const TechniqueSet *techniques);

/* The rungs up to and including this level. */
Ladder ladder_up_to(const Ladder *ladder, Level level);

/* The techniques of a list, in its order; within a family or level, easiest first. False if an
 * entry is unknown, and then the ladder stays as it was. */
bool ladder_listed(const char *list, Ladder *ladder);

/* The rungs that `first` has come first, in its order, though singles that it lacks stay ahead. */
Ladder ladder_in_order(const Ladder *ladder, const Ladder *first);

/* Its index among the rungs, or -1. */
int ladder_place_of(const Ladder *ladder, Technique technique);

/* As technique_find. Debug builds also check the proof of each step. */
int ladder_try(Technique technique, const Position *pos, Workspace *work, Wanted wanted,
               StepList *steps);

/* The same, with no chain of more than `most` truths. Other patterns may still be larger. */
int ladder_try_within(Technique technique, int most, const Position *pos, Workspace *work,
                      Wanted wanted, StepList *steps);

/* Appends what the lowest rung with anything to offer finds, and returns how many steps that is. */
int ladder_next(const Ladder *ladder, const Position *pos, Workspace *work, Wanted wanted,
                StepList *steps);

/* The level of its hardest step. */
Level path_level(const StepList *path);
