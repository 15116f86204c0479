/* What a search for the least reading is asked. Some techniques are free, and are played whenever
 * they apply. A step of any other is a key, and costs its size. A route is a list of keys, each of
 * which stands where the free techniques have run out. */
#pragma once

#include "path/ease.h"

typedef struct {
    Position start;
    bool to_digit; /* the goal is the next placement, and not the solution */
    Ladder singles, free, keys;
    int least_size; /* of a key that the free techniques would not replace */
    Workspace *work;
} Quest;

/* The ladder's basics are free. Those of its other rungs that are in `keys` are searched; with
 * NULL, all are. */
Quest quest_new(const Position *start, const Ladder *ladder, const TechniqueSet *keys,
                Workspace *work);

/* Places the naked singles, or else the hidden ones. Returns whether there were any. */
bool place_singles(Position *pos);

bool quest_reached(const Quest *quest, const Position *pos);

/* These play the singles, or all that is free, until none applies or the goal is reached. */
void quest_play_singles(const Quest *quest, Position *pos);
void quest_settle(const Quest *quest, Position *pos);

/* Appends the keys of one technique, with no chain longer than `most`. Some may be larger. */
void quest_list(const Quest *quest, Technique technique, int most, const Position *pos,
                StepList *steps);
