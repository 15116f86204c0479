/* The ways in which an oriented chain can go on from its last right candidate. */
#pragma once

#include "techniques/oriented/oriented.h"

/* A candidate's rivals lie in 20 other cells, 24 houses of other digits and 20 of its own. Under
 * other rules there may be more, and a chain goes on through only so many. */
enum {
    MOST_RIVALS = GENERAL_BUILD ? 32 : 28,
    MOST_DOORS = 64,
    MOST_MOVES = MOST_DOORS + MOST_RIVALS
};

/* A truth that holds rivals of a node, and so may be the next link after it. */
typedef struct {
    uint16_t truth;
    Members spared; /* all but those members, as a mask for the truth's options */
    uint32_t lefts; /* those members, as a bit for each of the node's rivals */
} Door;

typedef struct {
    int rival_count, door_count;
    uint16_t rivals[MOST_RIVALS];
    Door doors[MOST_DOORS];
} Surroundings;

/* What a chain so far leaves, as its search goes back and forth. */
typedef struct {
    OrientedRules rules;
    const Position *pos;
    Trial start;
    bool surveyed[ORIENTED_NODE_COUNT];
    Surroundings around[ORIENTED_NODE_COUNT];

    Candidate target;
    bool idle_groups; /* whether a group may be taken that rules out nothing new */
    Members near_target[CONSTRAINT_COUNT]; /* the members that are its rivals */
    Members unexcused[CONSTRAINT_COUNT];   /* with TRIAL_FILLED where a member is true */
    bool taken[ORIENTED_NODE_COUNT];       /* the target and the right nodes */
} Ground;

/* All the links that have one right node. */
typedef struct {
    OrientedNode right;
    bool closes;
    uint32_t lefts; /* the choices of left candidate, as in a door */
    uint64_t doors; /* a bit for each door that gives some of them */
} Move;

/* The moves from one node, and what it takes to step back from it. */
typedef struct {
    OrientedNode node;
    const Surroundings *around;
    int count;
    Move each[MOST_MOVES];
    Members doors_before[MOST_DOORS], own_before[1 + MOST_HOUSES_A_CELL];
} Moves;

void ground_prepare(Ground *ground, const Position *pos, OrientedRules rules);

/* Starts afresh from a target, which is the first node to enter. */
void ground_aim(Ground *ground, Candidate target);

/* Supposes a node true, and lists the moves from it. */
void ground_enter(Ground *ground, OrientedNode node, Moves *moves);
void ground_leave(Ground *ground, const Moves *moves);

/* For a whip: whether entering the node would leave some truth empty. */
bool ground_would_empty(Ground *ground, OrientedNode node);
