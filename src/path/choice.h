/* What the user has said about techniques, and about how steps are to be listed. */
#pragma once

#include "path/ladder.h"

typedef enum {
    SORT_BY_TECHNIQUE,
    SORT_BY_SIZE,
    SORT_BY_PROGRESS
} Sort;

typedef struct {
    TechniqueSet techniques;
    TechniqueSet asked_for; /* those that a list has named, and that are not merely the default */
    TechniqueSet added;     /* those that a short path may use above the ordinary path's level */
    Ladder order;           /* those that are to be tried first */
    Sort sort;
} Choice;
