/* A finder cites every clue that might matter. A reader wants only those that do. */
#pragma once

#include "step/step.h"

#if GENERAL_BUILD
/* Drops each clue without which its step is still proved. The steps follow on from each other, or
 * else all stand at the start. */
void cite_only_needed(const Position *start, StepList *steps, bool is_path);
#else
#define cite_only_needed(start, steps, is_path) ((void)0)
#endif
