/* A case as Yet Another Sudoku writes it:
 * "GRID|ELIMINATIONS|NAME|OVERRIDES|PATTERN|OUTCOME|SOLUTION". The overrides only narrow that
 * program's search, and the pattern is whichever it met first, so neither is read. */
#pragma once

#include "regress/fields.h"

bool yas_case_read(Slice text, CaseLine *line, Text *problem);
