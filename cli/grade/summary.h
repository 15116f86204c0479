/* The histogram of `nonet grade --summary`. */
#pragma once

#include "grade/scale.h"

typedef struct {
    Rating rating;
    uint64_t count;
} Bar;

/* It starts as {0}, and its owner frees the bars. */
typedef struct {
    Bar *bars;
    size_t bar_count;
    uint64_t total;
} Summary;

void summary_add(Summary *summary, const Rating *rating);

/* Graded puzzles come first, by rank, and then the verdicts of the others. */
void summary_put_text(Text *out, const Summary *summary, const Scale *scale);
void summary_put_json(Text *out, const Summary *summary, const Scale *scale);
