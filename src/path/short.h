/* The path with the least reading. */
#pragma once

#include "path/choice.h"

typedef enum {
    SHORT_PATH_NONE, /* the ladder does not solve the puzzle, and nothing is appended */
    SHORT_PATH_FOUND,
    SHORT_PATH_PROVED
} ShortPath;

/* It uses no rung above the lowest level that solves the puzzle, except those that were added. */
ShortPath short_path(const Ladder *ladder, const Choice *choice, const Position *start,
                     Workspace *work, StepList *path);
