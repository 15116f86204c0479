/* Finds the oriented chain of one target after another, at one position. */
#pragma once

#include "techniques/oriented/oriented.h"

/* It lives in scratch memory. */
typedef struct OrientedSearch OrientedSearch;

/* NULL if memory ran out. */
OrientedSearch *oriented_search_new(const Position *pos, Workspace *work, OrientedRules rules);

/* The only candidates that can have a chain: those that trial and error removes with the same
 * truths. They are listed by how much their loss gains. Returns how many there are. */
int oriented_targets(const Position *pos, Workspace *work, OrientedRules rules,
                     uint16_t targets[CANDIDATE_COUNT]);

/* The chain is written only on ORIENTED_FOUND. */
OrientedResult oriented_find(OrientedSearch *search, OrientedQuery query, OrientedChain *chain);
