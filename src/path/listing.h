/* Every step at one position, with what each leads to. */
#pragma once

#include "path/choice.h"

typedef struct {
    nonet_finish finish;
    int progress; /* the digits that it and the singles after it place */
} Prospect;

/* Sorts the steps, which all stand at `pos`, and returns the prospect of each for the caller to
 * free. NULL if memory runs out. */
Prospect *listing_appraise(const Position *pos, Sort sort, Workspace *work, StepList *steps);
