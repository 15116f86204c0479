/* Nonet's level and score.
 *
 * The puzzle's canonical form is solved in rounds. Singles are placed until none is left; then the
 * lowest rung with anything to offer makes all its deductions at once. So a grade depends on what
 * each technique can deduce, and not on which instance a finder meets first. */
#pragma once

#include "grade/rungs.h"
#include "grid/puzzle.h"
#include "techniques/workspace.h"

enum {
    TICKS_PER_POINT = 13, /* fitted to players' times by scripts/fit_score.py */
    TRIAL_PRICE = 20000
};

/* The rows of a grade's account, easiest first. */
enum {
    USE_HIDDEN_SINGLE,
    USE_NAKED_SINGLE,
    USE_FIRST_RUNG,
    USE_TRIAL = USE_FIRST_RUNG + MAX_RUNGS,
    USE_GUESS,
    USE_COUNT,
    NO_USE = -1
};

typedef struct {
    int count;
    uint32_t points;
} Use;

typedef struct nonet_grade {
    nonet_verdict verdict; /* the rest is set only for NONET_UNIQUE */
    Level level;
    uint32_t score;
    Use uses[USE_COUNT];
    int bottleneck;      /* the highest use, or NO_USE for a full grid */
    int bottleneck_open; /* the open cells when it was first needed */
    int open_left;       /* where grading stopped at a ceiling */
} Grade;

/* How much of a grade is wanted. */
typedef struct {
    /* Grading stops once the level is known to be higher, and gives the next one up. */
    Level ceiling;
    bool scored; /* without it, only the level counts */
} GradeScope;

#define WHOLE_GRADE ((GradeScope){LEVEL_EXTREME, true})

/* The finders' parameters are part of the scale, so the workspace must come from here. */
Workspace grade_workspace(const Monitor *monitor);

/* The grade is void unless work->status is then NONET_OK. */
Grade grade_puzzle(const Puzzle *puzzle, Workspace *work);

/* For givens that are known to have one solution. */
Grade grade_givens(const int8_t givens[CELL_COUNT], GradeScope scope, Workspace *work);

/* No puzzle of this level scores less. */
uint32_t grade_least_score(Level level);

const char *grade_use_name(int use);
