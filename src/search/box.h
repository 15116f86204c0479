/* The deductions that the search makes, on one box in every lane at once. They are plain logic
 * with no branch, table or shuffle.
 *
 * A triad is the three cells that a box shares with a row or a column, and its value is the digits
 * that they still allow. Boxes tell each other nothing but their triads. That is enough for locked
 * candidates, and with the singles of each box it yields the singles of rows and columns too. */
#pragma once

#include "grid/cells.h"
#include "support/vector.h"

typedef struct {
    Vector line[3];
} Triads;

/* What the boxes visited so far have shown about each lane. */
typedef struct {
    Vector housed;   /* lacks a digit that has no place, or whose only place another digit needs */
    Vector smallest; /* zero once a cell is empty */
    Vector filled;   /* the digits that every box has placed */
    Vector progress; /* the sum of all placed digits, which grows with each new one */
} Findings;

ALWAYS_INLINE Findings no_findings(void)
{
    Vector all = vector_of(ALL_DIGITS);
    return (Findings){.housed = all, .smallest = all, .filled = all};
}

ALWAYS_INLINE Vector findings_dead(const Findings *findings)
{
    return (Vector)(findings->housed != ALL_DIGITS) | vector_is_zero(findings->smallest);
}

/* It means nothing in a dead lane. */
ALWAYS_INLINE Vector findings_solved(const Findings *findings)
{
    return (Vector)(findings->filled == ALL_DIGITS);
}

ALWAYS_INLINE Triads row_triads(const Vector cells[9])
{
    return (Triads){{cells[0] | cells[1] | cells[2], cells[3] | cells[4] | cells[5],
                     cells[6] | cells[7] | cells[8]}};
}

ALWAYS_INLINE Triads column_triads(const Vector cells[9])
{
    return (Triads){{cells[0] | cells[3] | cells[6], cells[1] | cells[4] | cells[7],
                     cells[2] | cells[5] | cells[8]}};
}

/* What two boxes of a band or stack leave to the third. It can have a digit in one line only if
 * they can have it in the other two, one each. */
ALWAYS_INLINE Triads triads_left_by(Triads a, Triads b)
{
    return (Triads){{(a.line[1] & b.line[2]) | (a.line[2] & b.line[1]),
                     (a.line[2] & b.line[0]) | (a.line[0] & b.line[2]),
                     (a.line[0] & b.line[1]) | (a.line[1] & b.line[0])}};
}

ALWAYS_INLINE Vector in_several_triads(Triads triads)
{
    return (triads.line[0] & triads.line[1]) | ((triads.line[0] | triads.line[1]) & triads.line[2]);
}

/* A cell's digit if it has just one, and else zero. x ^ (x - 1) is the lowest bit and all below it,
 * which exceeds x - 1 by x when x has one bit and falls short of it when x has more. */
ALWAYS_INLINE Vector lone_digit(Vector cell)
{
    return vector_excess(cell ^ (cell - 1), cell - 1);
}

/* Keeps to what the other boxes leave, then applies hidden and naked singles. */
ALWAYS_INLINE void narrow_box(Vector cells[9], Triads rows, Triads columns, Findings *findings)
{
    UNROLLED
    for (int i = 0; i < 9; i++)
        cells[i] &= rows.line[i / 3] & columns.line[i % 3];

    /* A digit in one row and one column of the box has one place. */
    Vector several = in_several_triads(row_triads(cells)) | in_several_triads(column_triads(cells));
    Vector lone[9], placed = {0};
    UNROLLED
    for (int i = 0; i < 9; i++) {
        cells[i] = vector_shun(cells[i], several);
        lone[i] = lone_digit(cells[i]);
        placed += lone[i];
    }

    /* Adding the digits lets each cell add its own back. If two are equal the sum carries, which
     * does no harm, since the lane is dead: the two empty each other, or leave a digit homeless. */
    Vector unplaced = placed ^ ALL_DIGITS;
    UNROLLED
    for (int i = 0; i < 9; i++) {
        cells[i] &= unplaced + lone[i];
        findings->smallest = vector_min(findings->smallest, cells[i]);
    }
    findings->housed &= several | placed;
    findings->filled &= placed;
    findings->progress += placed;
}
