/* Yet Another Sudoku's forms for cells, candidates and outcomes. Spaces and letter case do not
 * matter. Each reader takes the whole text, and on failure writes the cause.
 *
 *   numbers     347, or !347 or !(347) for all the others
 *   area        r6c5, r34c245, c267r136, r2, c4, b4, b4p6, r2c!378, or (cells)
 *   cells       areas joined by U (union), I (intersection) or commas
 *   candidates  3r6c5, 347b6p2, 3c35r38,r9c3,5r1c1: digits hold until the next ones
 *   outcome     r3c5:=7;r3c789-=237;r8c456-=!(237), where != is -=, and += takes one back */
#pragma once

#include "regress/fields.h"

bool yas_read_cells(Slice text, Cells *cells, Text *problem);
bool yas_read_candidates(Slice text, Candidates *candidates, Text *problem);

/* It may be empty, and may end with a full stop. */
bool yas_read_outcome(Slice text, Deductions *outcome, Text *problem);
