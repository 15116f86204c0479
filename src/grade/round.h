/* One round of solving: all that one technique finds at a position, as sets. */
#pragma once

#include "path/deductions.h"
#include "techniques/finder.h"

/* False if the technique finds nothing. `scratch` is an empty list, and is left empty. */
bool round_find(Technique technique, const Position *pos, Workspace *work, Wanted wanted,
                StepList *scratch, Deductions *round);
