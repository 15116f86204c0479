/* Singles, a whole wave at a time. A wave is all the hidden or naked singles of one position, so it
 * depends on no order of search. Unlike a Trial, this works on the Position that finders read, and
 * grading goes back and forth between the two too often to convert it each time. */
#pragma once

#include "grid/position.h"

typedef enum {
    WAVE_NONE,
    WAVE_HIDDEN,
    WAVE_NAKED, /* only when there is no hidden single */
    WAVE_BOTH,
    WAVE_CONTRADICTION
} Wave;

/* The singles that were placed, in order. */
typedef struct {
    int count;
    uint16_t each[CELL_COUNT];
} Singles;

/* Places the next wave, and appends it to the list. */
Wave wave_place(Position *pos, Singles *singles);

/* Places the hidden and the naked singles together, as WAVE_BOTH. */
Wave wave_place_both(Position *pos);

/* Places singles until there is none, in a position that has a solution. */
void waves_place_all(Position *pos);
