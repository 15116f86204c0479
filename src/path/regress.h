/* A regression case says what a technique must, or must not, find at one position. */
#pragma once

#include "path/deductions.h"
#include "path/ladder.h"

typedef struct {
    Position position;
    TechniqueSet techniques; /* their steps together must cover the outcome */
    Deductions outcome;      /* if it is empty, any step will do */
    TechniqueSet relatives;  /* each of these must miss a part of the outcome */

    /* No step may make a deduction of the outcome, or any at all if that is empty. With a variant,
     * only the steps of that variant count. */
    bool forbidden;
    NamedForm variant;

    Candidates solution; /* as far as the case states it */
} Case;

typedef enum {
    RULING_PASSED,
    RULING_MISSED,
    RULING_FORBIDDEN,     /* a technique finds what it must not */
    RULING_MATCHED,       /* a relative does as well */
    RULING_UNPROVED,      /* the checker refuses a step */
    RULING_FALSE,         /* a step contradicts the solution */
    RULING_UNSOLVABLE,    /* this and the rest are faults of the case itself */
    RULING_AMBIGUOUS,     /* it asks for uniqueness, of givens with several solutions */
    RULING_WRONG_OUTCOME, /* which contradicts the solution, or is not among the candidates */
    RULING_WRONG_SOLUTION
} RulingKind;

typedef struct {
    RulingKind kind;
    Technique technique;   /* the one at fault, if there is one */
    Deductions deductions; /* those at fault */
    const char *fault;     /* the checker's words */
    bool cut_short;        /* a search stopped at its budget */
} Ruling;

/* The ruling means nothing unless work->status is still NONET_OK. */
Ruling regress_judge(const Case *test, Workspace *work);
