/* Solving in rounds, up the scale's ladder. Every build of the engine has one. */
#pragma once

#include "grade/grade.h"
#include "path/deductions.h"

typedef struct {
    Position pos;
    Cells goal; /* it ends when these are filled */
    bool unique_givens;
    bool is_frugal; /* it does without the rule of 45, by far the slowest of the easy rungs */
    GradeScope scope;
    Workspace *work;
    Grade grade;
    uint32_t ticks;
    int top_price;

    int trial_stage; /* it never falls, since the dearest trial is what counts most */
    int8_t solution[CELL_COUNT];
} Climb;

static inline bool climb_arrived(const Climb *climb)
{
    return !cells_meet(climb->pos.open, climb->goal);
}

/* Goes on until it arrives or meets the scope's ceiling, and adds up the grade. */
void climb_run(Climb *climb);

void climb_note_use(Climb *climb, int use, Level level, int count, int open);
void climb_play_round(Climb *climb, int use, Level level, int price, const Deductions *round);

/* Plays a round of the lowest rung between these levels that has one. */
bool climb_try_rungs(Climb *climb, Level lowest, Level highest);

/* What lies below the rungs and above them. Classic puzzles and variants each have their own. */
void climb_place_singles(Climb *climb);
void climb_play_trial(Climb *climb);

#if GENERAL_BUILD
/* NULL sets the workspace's status: memory ran out, or the build has no room for such a grid. */
Geometry *climb_geometry(const Rules *rules, Workspace *work);
#endif
