/* Running one technique in a test. */
#pragma once

#include "path/ladder.h"

typedef struct {
    Candidates placed, eliminated;
    bool cut_short;
} Findings;

/* Every deduction of a technique. Fails the test unless each step is proved, agrees with the
 * solution of the givens (if they have just one), and can be put into words and every notation. */
Findings findings_at(Technique technique, const Position *pos);

/* The simplest step of a technique at its own example. The caller frees it. */
Step example_step(Technique technique, Position *pos);

/* Takes the lowest rung again and again, until the position is solved or no rung applies. Returns
 * the highest rung used, or NO_TECHNIQUE. */
Technique climb_lowest_rungs(const Ladder *ladder, Position *pos, Workspace *work);

/* Whether NONET_TECHNIQUES, a list as --only takes, is unset or selects this technique. */
bool technique_under_test(Technique technique);

/* A number from the environment, by which a test is made longer. */
long test_setting(const char *name, long fallback);
