/* The ladder ranks techniques, not instances, so a large ALS-XZ comes before the shortest chain. */
#pragma once

#include "path/ladder.h"

/* Replaces each large ALS-XZ of a path by a short chain with just the same deductions, where the
 * ladder has one. Every position stays as it was, and so does the path's level: a chain is used
 * only if some other step is of its level already. The smallest ALS-XZ stays, so that a puzzle
 * made to need one still shows it. */
void path_retell(const Ladder *ladder, const Position *start, Workspace *work, StepList *path);
