/* Allan Barker's notation for sets: n23 is the cell r2c3, r46 is the 6 in row 4, and c5(139) is the
 * 1, the 3 and the 9 in column 5. */
#pragma once

#include "techniques/set_logic/diagram.h"
#include "wording/names.h"

#define SET_SEPARATORS " \t\r\n,;{}"

void write_barker_sets(Text *out, const ConstraintList *sets);

/* "2 truths {r25 r65}, 2 links {c65 c95}, rank 0", and any triplets. */
void write_diagram(Text *out, const Position *pos, const Diagram *diagram);

/* The same for any step. Where its targets need different links, it adds the rank for one alone. */
void write_step_as_diagram(Text *out, const Position *pos, const Step *step);

/* Reads sets in that notation, or as steps name them (r2c3, 6r4) with any number of digits in each
 * place (r2c34, 139c5, 5r26). Returns NULL, or else where the first unreadable word starts. */
const char *read_sets(const char *text, ConstraintList *sets);
