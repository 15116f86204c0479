/* The links of puzz.link, and of the other sites that run its program. */
#pragma once

#include "formats/reading.h"

/* False if the link names no Sudoku. */
bool link_read_puzzlink(Reading *reading, Slice link);
