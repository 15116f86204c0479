/* What each technique's wording provides. The position is the one before the step. */
#pragma once

#include "wording/claims.h"

/* Both are given only steps that the checker accepts. */
typedef struct {
    /* Whole sentences that teach why the step holds, ending with its result. */
    void (*tell)(Speech *out, const Position *pos, const Step *step);

    /* The pattern alone, on one line. The title goes before it and the outcome after. */
    void (*pattern)(Text *out, const Position *pos, const Step *step, Notation notation);
} Wording;

#define EVERY_ROW
#define TECHNIQUE(constant, finder, checker, wording, ...) extern const Wording wording;
#include "step/catalogue.def"
