/* Yet Another Sudoku's record: "grid|eliminations|name|overrides|pattern|outcome|solution". */
#pragma once

#include "formats/reading.h"

bool svl_read(Reading *reading, Slice line);
void svl_write(Text *text, const Puzzle *puzzle);
