/* A chute is a band or a stack: three parallel lines that cross three boxes in nine segments. Each
 * digit takes one segment on each line and in each box, which it can do in six ways: its strands.
 */
#pragma once

#include "grid/position.h"

enum {
    CHUTE_COUNT = 6,
    STRAND_COUNT = 6,
    STRANDS_A_SLOPE = 3
};

static inline Houses chute_lines(int chute)
{
    return 7U << 3 * chute;
}

/* Segments are numbered line by line, from 0 to 8. */
static inline Cells chute_segment(int chute, int segment)
{
    int box = chute < 3 ? 3 * chute + segment % 3 : 3 * (segment % 3) + chute - 3;
    return house_cells(3 * chute + segment / 3) & house_cells(FIRST_BOX + box);
}

/* The segment that a strand takes on a line. Strands 0 to 2 slope one way, and 3 to 5 the other. */
static inline int strand_segment(int strand, int line)
{
    return 3 * line + (strand < STRANDS_A_SLOPE ? strand + line : strand - line) % 3;
}

static inline Cells strands_cells(int chute, unsigned strands)
{
    Cells cells = NO_CELLS;
    FOR_EACH_BIT (strand, strands)
        for (int line = 0; line < 3; line++)
            cells |= chute_segment(chute, strand_segment(strand, line));
    return cells;
}
