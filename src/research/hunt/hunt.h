/* A hunt: a best-first search among the neighbours of the puzzles that have come farthest. */
#pragma once

#include "generate/generator.h"
#include "generate/judge.h"
#include "research/hunt/pack.h"

typedef enum {
    GOAL_TARGET, /* no record is sought: whatever meets the target is a find */
    GOAL_FEWER_CLUES,
    GOAL_MORE_CLUES,
    GOAL_SE,
    GOAL_BXB
} Goal;

/* It starts zeroed, but for the first four members. The target must have no symmetry. */
typedef struct {
    Request target;
    Goal goal;
    uint64_t seed;
    Monitor monitor;

    GivensList starts;
    Pack pack;

    /* Of this run, not counting what was replayed. A try is about a millisecond's work. */
    uint64_t tries;
    Miss nearest;
} Hunt;

void hunt_free(Hunt *hunt);

/* A known puzzle, which must be proper and in the target's pattern. */
nonet_status hunt_add(Hunt *hunt, const Givens *givens);

nonet_status hunt_round(Hunt *hunt);

/* The goal in whose direction the target lies, or GOAL_TARGET if it lies among common puzzles. */
Goal goal_towards(const Request *target);

/* ---- The requests that the generator's walk does not reach, and a hunt does ---- */

bool request_is_rare(const Request *request);

/* As generator_find. Each index has a hunt of its own. */
nonet_status generator_hunt(Generator *generator, uint64_t index, Draft *found);
