/* A case as a HoDoKu library line: ":CODE:DIGITS:GRID:DELETED:ELIMINATIONS:PLACEMENTS:EXTRA". The
 * code may also be one of our ids, and the last field may name the relatives. */
#pragma once

#include "regress/fields.h"

/* The line is trimmed, and starts with its colon. */
bool hodoku_case_read(Slice text, CaseLine *line, Text *problem);

/* The code is the id of the case's one technique. */
void hodoku_case_write(Text *text, const Case *test);
