/* What sums and automata rule out inside a trial, once its singles have run out. Clues between two
 * cells need none of this, since they make rivals. */
#pragma once

#include "techniques/shared/trial.h"

#if GENERAL_BUILD
/* One clue's effect. It rests on all that the clue's cells have lost. */
typedef struct {
    int clue;
    bool is_broken; /* the cells cannot be filled at all */
    Candidates victims;
} ClueEffect;

static inline bool trial_has_clues_due(const Trial *trial)
{
    return trial->follows_clues && !cells_empty(trial->changed);
}

/* Strikes what each clue with a changed cell rules out. False if one is broken. */
bool trial_follow_clues(Trial *trial, Agenda *agenda);

/* Finds the smallest such clue that has an effect, and changes no candidate. */
bool trial_find_clue(Trial *trial, ClueEffect *effect);
#else
#define trial_has_clues_due(trial) false
#define trial_follow_clues(trial, agenda) true
#endif
