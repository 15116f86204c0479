/* Sudoku Explainer 1.2.1's rating: ask the rules in its order, apply the first deduction, repeat.
 */
#pragma once

#include "grid/puzzle.h"
#include "se/deduction.h"
#include "support/monitor.h"

/* In tenths. */
typedef struct {
    int er, ep, ed;
    const char *er_rule, *ep_rule, *ed_rule; /* of the first step with each value; "" for none */
} SeRating;

typedef void SeObserver(void *context, const Deduction *deduction);

/* It starts zeroed, and keeps its memory from one puzzle to the next. */
typedef struct {
    nonet_se_goal goal;
    SeObserver *observer; /* may be NULL */
    void *observer_context;
    struct Chainer *chainer;
} SeRater;

/* Rates the puzzle as it was set, which must have exactly one solution. */
nonet_status se_rate(SeRater *rater, const Puzzle *puzzle, const Monitor *monitor,
                     SeRating *rating);
void se_rater_free(SeRater *rater);
