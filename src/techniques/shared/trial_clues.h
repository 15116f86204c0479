/* What clues rule out inside a trial once its singles have run out, beyond making rivals. */
#pragma once

#include "techniques/shared/trial.h"
#include "techniques/workspace.h"

#if GENERAL_BUILD
/* From now on it follows the position's ties, and must demand all its cells. False if the finder
 * must stop. */
bool trial_take_clues(Trial *trial, Workspace *work);

static inline bool trial_follows_clues(const Trial *trial)
{
    return trial->ties;
}

static inline bool trial_has_clues_due(const Trial *trial)
{
    return trial->ties && !cells_empty(trial->changed);
}

/* Strikes what each tie with a changed cell rules out. False if one is broken. */
bool trial_follow_clues(Trial *trial, Agenda *agenda);
#else
#define trial_take_clues(trial, work) true
#define trial_follows_clues(trial) false
#define trial_has_clues_due(trial) false
#define trial_follow_clues(trial, agenda) true
#endif
