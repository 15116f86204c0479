/* How long people take to spot a run of singles. */
#pragma once

#include "grade/waves.h"

/* The mean time that it takes to notice a single in a box. */
enum {
    SPOTTING_TICKS = 16
};

/* These must be all the singles that follow from the position. Returns the sum, over the
 * position's open cells, of the mean ticks for which each stays open during the run. */
uint32_t spotting_effort(const Position *pos, const Singles *singles);
