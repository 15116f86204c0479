/* The path with the least reading. */
#pragma once

#include "path/choice.h"

typedef enum {
    SHORT_PATH_NONE, /* nothing is appended, and the ordinary path must do */
    SHORT_PATH_FOUND,
    SHORT_PATH_PROVED
} ShortPath;

/* It uses no rung above the level of the ordinary path, except those that were added. */
ShortPath short_path(const Ladder *ladder, const Choice *choice, const Position *start,
                     Workspace *work, StepList *path);
