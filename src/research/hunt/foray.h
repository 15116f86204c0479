/* One round of a hunt, and the forays that it is made of. */
#pragma once

#include "research/hunt/hunt.h"

enum {
    FORAYS = 32,
    STARTS_A_ROUND = 32,
    PATTERN_STARTS = 4,

    CLUE_MERIT = 1000,      /* what one clue is worth */
    MISS_MERIT = 100 * 1000 /* and one demand that is met */
};

/* One neighbourhood of a member. A member loses some merit with each that is searched, so the wide
 * ones wait until the narrow ones of its equals are done. */
typedef struct {
    int removed, added;
    int tries; /* what it costs; 0 after the last */
    int32_t loss;
} Stage;

typedef struct {
    Member member;
    bool is_judged;
    Miss miss;
    Ratings ratings;
} Catch;

typedef struct {
    Catch *catches;
    int count, capacity;
    uint64_t tries;
    nonet_status status;
} Foray;

typedef struct {
    const Hunt *hunt;
    Request target; /* the hunt's, made to ask for the goal's rating */
    Goal way;       /* the hunt's goal, or the one that leads to its target */
    const Stage *stages;
    Monitor monitor; /* with no parallel-for, as the forays have the cores */
    int32_t floor;   /* the merit that a neighbour must exceed */
    int centre_count;
    Member centres[FORAYS];
    Foray forays[FORAYS + PATTERN_STARTS]; /* those after the centres' bring new starts */
} Round;

static inline bool seeks_hardness(const Round *round)
{
    return round->way == GOAL_SE || round->way == GOAL_BXB;
}

static inline bool has_pattern(const Round *round)
{
    return !cells_empty(round->target.pattern);
}

static inline int32_t nearness(Miss miss)
{
    return (int32_t)((miss.demand + 1) * MISS_MERIT -
                     (miss.by < MISS_MERIT ? miss.by : MISS_MERIT));
}

/* The known puzzles come in a few each round, so that a long list does not overflow the pack. */
static inline uint64_t first_start(const Hunt *hunt)
{
    return hunt->pack.rounds * STARTS_A_ROUND;
}

/* A nonet_task_fn on a Round. It writes only to its own foray. */
void run_foray(void *data, size_t index);
