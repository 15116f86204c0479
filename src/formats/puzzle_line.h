/* A puzzle written on one line as 81 cells or 729 pencil marks, and the ways that goes wrong. */
#pragma once

#include "formats/reading.h"

/* Finds the puzzle among the line's fields. The rest of the line is its note. */
bool puzzle_line_read(Reading *reading, Slice line, const ReadingRules *rules);

/* The same, but quick, and only for the usual line: ordinary cells and then a note. */
bool puzzle_line_read_leading(Reading *reading, Slice line);

/* Reads a text that should be nothing but the puzzle. False if it looks nothing like one. */
bool puzzle_line_read_field(Reading *reading, Slice field, const ReadingRules *rules);

/* Whether a field is long enough, and so made, that it can only be meant as a puzzle. */
bool puzzle_line_is_meant(Slice field);

/* Whether a field is the solution of the puzzle just read. If it is some other grid, the reading
 * gets a warning. */
bool puzzle_line_check_solution(Reading *reading, Slice field);
