/* Fireworks. A row and a column cross at a pivot. Outside the pivot's box, suppose that each has a
 * digit in at most one cell, its pincer. The box cannot serve both lines unless it uses the pivot,
 * so the pivot or a pincer holds the digit. Three such digits fill the three cells. So do two such
 * digits and two more from the opposite corner, which shares the pincers, fill the four. Each digit
 * then appears only once among the cells, so it also lies on one of its two lines within its box.
 */
#include "techniques/finder.h"

/* For a pincer and each third of its row (or column): the digits that the line still needs, and has
 * nowhere outside that third but in the pincer. */
typedef struct {
    Digits in_row[CELL_COUNT][3], in_column[CELL_COUNT][3];
} Confinement;

typedef struct {
    Cell pivot;
    Digits digits;
} Burst;

static void confine_line(const Position *pos, House line, Digits confined[CELL_COUNT][3])
{
    Digits needed = digits_in(pos, house_cells(line));
    for (int third = 0; third < 3; third++) {
        Digits once = 0;
        Digits twice = 0;
        for (int i = 0; i < 9; i++) {
            Digits digits = i / 3 == third ? 0 : pos->digits[house_cell(line, i)];
            twice |= once & digits;
            once |= digits;
        }
        for (int i = 0; i < 9; i++) {
            Cell cell = house_cell(line, i);
            bool may_be_pincer = i / 3 != third && pos->digits[cell];
            confined[cell][third] =
                may_be_pincer ? needed & ~twice & (pos->digits[cell] | ~once) : 0;
        }
    }
}

static Digits digits_bursting(const Confinement *confined, Cell pivot, Cell in_row, Cell in_column)
{
    return confined->in_row[in_row][cell_column(pivot) / 3] &
           confined->in_column[in_column][cell_row(pivot) / 3];
}

static void submit_firework(StepSink *sink, const Burst *bursts, int count, Cells pincers)
{
    Step *step = step_begin(sink);
    step->variant = count == 1 ? VARIANT_TRIPLE_FIREWORK : VARIANT_QUADRUPLE_FIREWORK;
    Digits all = 0;
    for (int i = 0; i < count; i++) {
        Burst burst = bursts[i];
        Houses lines = houses_of(burst.pivot) & ALL_LINES;
        all |= burst.digits;
        step_eliminate_digits(step, ALL_DIGITS & ~burst.digits, cell_bit(burst.pivot));
        step_eliminate_digits(step, burst.digits,
                              house_cells(box_of(burst.pivot)) & ~houses_cells(lines));
        step_add_house_truths(step, lines, burst.digits);
        witness_begin(&step->witness, ROLE_PIVOT, i);
        witness_add(&step->witness, ITEM_CELL, burst.pivot);
        witness_add_each(&step->witness, ITEM_DIGIT, burst.digits);
    }
    step_eliminate_digits(step, ALL_DIGITS & ~all, pincers);
    step_write_cells(step, ROLE_PINCER, pincers);
    step_submit(sink, step);
}

static void try_quadruples(StepSink *sink, Burst first, Burst second, Cells pincers)
{
    FOR_EACH_SUBSET (one_pair, first.digits) {
        FOR_EACH_SUBSET (other_pair, bits_count(one_pair) == 2 ? second.digits & ~one_pair : 0) {
            Burst bursts[] = {{first.pivot, (Digits)one_pair}, {second.pivot, (Digits)other_pair}};
            if (bits_count(other_pair) == 2)
                submit_firework(sink, bursts, 2, pincers);
        }
    }
}

static void try_pivot(const Position *pos, StepSink *sink, const Confinement *confined, Cell pivot,
                      bool quadruple)
{
    FOR_EACH_CELL (in_row, pos->open & house_cells(row_of(pivot))) {
        if (bits_count(confined->in_row[in_row][cell_column(pivot) / 3]) < (quadruple ? 2 : 3))
            continue;
        FOR_EACH_CELL (in_column, pos->open & house_cells(column_of(pivot))) {
            Burst burst = {pivot, digits_bursting(confined, pivot, in_row, in_column)};
            Cells pincers = cell_bit(in_row) | cell_bit(in_column);
            Cell corner = cell_at(cell_row(in_column), cell_column(in_row));
            if (!quadruple && bits_count(burst.digits) == 3)
                submit_firework(sink, &burst, 1, pincers);
            else if (quadruple && bits_count(burst.digits) >= 2 && corner > pivot &&
                     pos->digits[corner])
                try_quadruples(
                    sink, burst,
                    (Burst){corner, digits_bursting(confined, corner, in_column, in_row)}, pincers);
        }
    }
}

Search find_firework(const Position *pos, Workspace *work, StepSink *sink)
{
    Confinement confined;
    for (int i = 0; i < 9; i++) {
        confine_line(pos, FIRST_ROW + i, confined.in_row);
        confine_line(pos, FIRST_COLUMN + i, confined.in_column);
    }
    for (int quadruple = 0; quadruple <= 1; quadruple++)
        FOR_EACH_CELL (pivot, pos->open)
            try_pivot(pos, sink, &confined, pivot, quadruple);
    return SEARCH_CONTINUE;
}
