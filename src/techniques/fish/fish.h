/* Fish. Each of n base houses needs the digit, and each of n cover houses takes it only once. If
 * the covers hold every place of the bases, the bases use them all up: the digit goes nowhere else
 * in a cover, and never where two covers cross. A place that no cover holds, or that two bases
 * share, spoils the count and is a fin. Either a fin is true or the count holds, so whatever sees
 * every fin is still removed.
 *
 * The searches only propose bases and covers. What they amount to is decided here. */
#pragma once

#include "techniques/finder.h"

enum {
    LARGEST_FISH = 7
};

typedef struct {
    Digit digit;
    Houses bases, covers; /* as many of each, and none in both */
} Fish;

/* The technique for so many parallel lines without fins, or NO_TECHNIQUE. */
Technique basic_fish(int size);

/* Submits the fish if it removes something and is of the kind that the sink is collecting. */
void fish_submit(const Position *pos, StepSink *sink, Fish fish);
