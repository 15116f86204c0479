/* Positions for tests, read without the library's own readers. */
#pragma once

#include "grid/position.h"

/* Reads 81 cells, or a HoDoKu library line. Aborts on anything else. */
Position position_of(const char *line);

/* Reads digit-row-column triples such as "537 148", up to a colon or the end. */
Candidates candidates_named(const char *triples);

typedef struct {
    char chars[4096];
} Line;

/* As a HoDoKu library line, for failure messages. */
Line line_of(const Position *pos);
