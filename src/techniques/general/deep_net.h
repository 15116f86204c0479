/* A variant's nested nets. Its trials are too dear to try every candidate inside every other, so
 * each inner net is chosen by where the earlier ones found their contradictions. */
#pragma once

#include "techniques/last_resort/nets.h"

/* What has been learnt of a position, and how far the net at hand may still grow. */
typedef struct Blame Blame;

/* Counts a truth that the refutation of an inner net has used. */
void blame_truth(Blame *blame, Constraint truth);
void blame_assumption(Blame *blame, Candidate refuted);

/* What to assume next in a trial that is stuck at this depth. NO_CANDIDATE abandons the net. */
Candidate blame_choose(Blame *blame, const Trial *trial, int depth);

/* Submits one net, unless the work runs out. `settled` is the position with its singles followed,
 * and singles alone refute those in `plain`. */
void deep_net_find(Nets *nets, const Trial *settled, const Candidates *plain);
