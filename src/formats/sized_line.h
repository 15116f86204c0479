/* A puzzle on one line that is not classic: a grid of another size, a killer or a jigsaw. These are
 * tried on what is no classic puzzle, and leave the reading as it was unless they return true. */
#pragma once

#include "formats/reading.h"

/* The whole text is the puzzle. */
bool sized_line_read_field(Reading *reading, Slice field, const ReadingRules *rules);

/* Whatever else is on the line becomes its note. */
bool sized_line_read(Reading *reading, Slice line, const ReadingRules *rules);
