/* Locked candidates and subsets inside a trial. These work on its constraints, since making a
 * Position and a Step for the ordinary finders would cost more than the trial does. */
#pragma once

#include "techniques/shared/trial.h"
#include "techniques/workspace.h"

enum {
    LARGEST_LOCK = 4
};

/* Bases that share no candidate, and as many covers that hold all that the bases have left. The
 * bases use the covers up, so the covers' other candidates are false. */
typedef struct {
    int size;
    uint16_t bases[LARGEST_LOCK], covers[LARGEST_LOCK];
} Lock;

/* Finds the smallest lock that the rules allow and that removes something. */
bool trial_find_lock(const Trial *trial, InnerRules rules, Lock *lock);

/* The undecided candidates that a lock removes. */
Candidates trial_lock_victims(const Trial *trial, const Lock *lock);
