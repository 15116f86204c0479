/* What lies behind the step handle. */
#pragma once

#include "api/engine.h"
#include "wording/wording.h"

struct nonet_step {
    const Engine *engine; /* first, and NULL in the classic build */
    Puzzle before;
    Step *step;
    TextStyle style;
    bool built;           /* by the caller, so nothing about it can be trusted */
    unsigned claims;      /* of a built step: a bit for each Assumption that it declares */
    Candidates *blockers; /* that a built step claims, or NULL */
};

#if GENERAL_BUILD
/* Reads a caller's puzzle, and keeps a copy of its handle. It must be closed, even on failure. */
nonet_status puzzle_open(Puzzle *puzzle, const nonet_puzzle *handle);
void puzzle_close(Puzzle *puzzle);

/* The puzzle after a step. It shares the geometry, and has a handle of its own to be dropped. */
bool puzzle_after(Puzzle *after, const nonet_step *step);
void puzzle_drop(Puzzle *after);

/* Between the engine's cells and those of nonet.h. NO_CELL for one outside the grid. */
Cell cell_of_caller(const Position *pos, int cell);
int cell_for_caller(const Position *pos, Cell cell);
#else
static inline nonet_status puzzle_open(Puzzle *puzzle, const nonet_puzzle *handle)
{
    *puzzle = *handle;
    return NONET_OK;
}

static inline bool puzzle_after(Puzzle *after, const nonet_step *step)
{
    *after = step->before;
    engine_step_apply(step, after);
    return true;
}

#define puzzle_close(puzzle) ((void)0)
#define puzzle_drop(after) ((void)0)
#define cell_of_caller(pos, cell) ((cell) >= 0 && (cell) < CELL_COUNT ? (cell) : NO_CELL)
#define cell_for_caller(pos, cell) (cell)
#endif

/* Whether wording and pictures may rely on its witness. */
static inline bool step_handle_is_sound(const nonet_step *step)
{
    return !step->built || !nonet_step_verify(step);
}
