/* The search for a cheaper route. */
#pragma once

#include "path/route.h"

/* Replaces a route to the goal with the cheapest that it finds, in about this much work. */
void route_cheapen(const Quest *quest, uint64_t budget, StepList *route);
