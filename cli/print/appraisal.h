/* All that a book needs to know of one puzzle. Any thread may work it out. */
#pragma once

#include "frame/batch.h"
#include "print/shelf.h"

typedef struct {
    Entry entry;
    double breadth;
    bool needs[MOST_TECHNIQUES];
} Appraisal;

/* Appends to the memo an Appraisal, the texts for shelf_add, and each rule as its clue's index, a
 * space and its statement. Each text is terminated, and an empty one comes last. */
Outcome appraise(Job *job, const nonet_puzzle *puzzle, const Plan *plan, int chapter);

/* The first of the hardest steps of a path, or NULL. Free `steps` in either case. */
const nonet_step *find_key_step(const nonet_puzzle *puzzle, const Plan *plan, nonet_steps **steps);
