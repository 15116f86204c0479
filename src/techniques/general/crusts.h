/* Where a sandwich's crusts can stand. */
#pragma once

#include "techniques/general/combinations.h"

/* Whether the cells between two indices of the clue can make its sum, with no crust among them.
 * Also true where they have too many sets of digits to try. */
bool sandwich_can_span(const Position *pos, const Clue *clue, int first, int last);

/* Whether two cells of the clue can be its crusts, by their own candidates. */
bool cells_can_be_crusts(const Position *pos, const Clue *clue, int first, int last);
