/* The strings of Interactive Sudoku Solver: items such as ".Cage~10~R1C1~R1C2", in any order. */
#pragma once

#include "formats/reading.h"

bool iss_starts(Slice text);

/* The text must start as iss_starts asks, and have no white space. Returns true. */
bool iss_read(Reading *reading, Slice text);

/* Its page shows one item on each line, and these gather such lines into one puzzle. */
typedef struct {
    Text items;
    uint64_t first_line;
    bool has_givens;
} IssLines;

/* False if the line is not one item, which ends those before it. */
bool iss_take_line(IssLines *lines, Records *records, Slice line, uint64_t number);
void iss_close(IssLines *lines, Records *records);
