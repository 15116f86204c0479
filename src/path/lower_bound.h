/* The proof that a route is shortest. */
#pragma once

#include "path/quest.h"

/* Whether it can show, in about this much work, that no route costs less than `cost`. */
bool no_route_costs_less(const Quest *quest, int cost, uint64_t budget);
