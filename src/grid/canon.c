/* The minlex form of givens, built from the top row down.
 *
 * An arrangement is one way to reach the lowest rows known so far: the lines of the grid that
 * became those rows, an order of the columns and the digits' new names. Each arrangement tries
 * every line that may come next, and the lowest results go on.
 *
 * Columns that are blank so far are not ordered yet: one arrangement stands for all their orders,
 * and the first row to fill them sorts them. Likewise for blank stacks. Only where two such columns
 * both get a digit that has no name yet do the orders tie, and the arrangement splits.
 *
 * It needs the digits of each house to differ, so grids with a conflict go to canon_of_marks. */
#include "grid/canon.h"

#include <string.h>

#include "grid/canon_band.h"
#include "grid/canon_layout.h"

/* ---- From one row to the next ---- */

/* Keeps the next rows that equal or beat the best row, and returns how many there are. */
static int try_lines(const Minlex *minlex, const Depth *depth, NextRow *next_rows,
                     uint64_t *best_key)
{
    Bytes blank = depth->blank;
    uint64_t best = depth->best_key;
    int count = 0;
    for (int i = 0; i < depth->arrangement_count; i++) {
        const Arrangement *arrangement = &depth->arrangements[i];
        FOR_EACH_HOUSE (line, arrangement->next) {
            Bytes digits = bytes_look_up(minlex->lines[line], arrangement->places);
            Bytes row = bytes_look_up(arrangement->names, digits) | arrangement->places;
            row = sort_blank_columns(row, blank);
            if (depth->blank_stacks > 1)
                row = sort_blank_stacks(row, depth->blank_stacks);

            uint64_t key = bytes_nine_key(row);
            count &= -(key >= best);
            best = key < best ? key : best;
            next_rows[count] = (NextRow){row, arrangement, line};
            count += key == best;
        }
    }
    *best_key = best;
    return count;
}

/* A new best row voids all that was found below it. */
static void accept_row(Depth *depth, Bytes row)
{
    uint64_t key = depth->best_key = bytes_nine_key(row);
    depth->unnamed = bytes_nine_bits((Bytes)(row >= UNNAMED));
    unsigned movable = depth->unnamed & bytes_nine_bits(depth->blank);
    depth->tied_columns = movable & movable << 1 & ~STACK_STARTS;
    depth->tied_stacks = 0;
    for (int stack = 1; stack < depth->blank_stacks; stack++) {
        bool tied = stack_key(key, stack) && stack_key(key, stack) == stack_key(key, stack - 1);
        depth->tied_stacks |= (unsigned)tied << stack;
    }

    Depth *below = depth + 1;
    below->best_key = NO_KEY;
    below->blank = depth->blank & (Bytes)(row < NAME_STEP);
    below->blank_stacks = bits_count(bytes_nine_bits(below->blank) & STACK_ENDS);
    below->next_name = (uint8_t)(depth->next_name + bits_count(depth->unnamed) * NAME_STEP);
}

static void descend(Minlex *minlex, int row);

static inline void enqueue(Minlex *minlex, int row, Arrangement arrangement)
{
    Depth *depth = &minlex->depths[row];
    depth->arrangements[depth->arrangement_count++] = arrangement;
    if (depth->arrangement_count == BATCH)
        descend(minlex, row);
}

/* Exchanges two runs of `width` lanes. */
static inline Bytes exchange(Bytes places, int left, int right, int width)
{
    Bytes in_left = (Bytes)(LANES - (uint8_t)left < (uint8_t)width);
    Bytes in_right = (Bytes)(LANES - (uint8_t)right < (uint8_t)width);
    uint8_t distance = (uint8_t)(right - left);
    return bytes_look_up(places, LANES + (in_left & distance) - (in_right & distance));
}

/* Every order of a tied run comes once from letting each member in turn stay, or trade places with
 * one of those before it. */
static void split(Minlex *minlex, int row, const NextRow *next_row, Bytes places, unsigned columns,
                  unsigned stacks)
{
    const Depth *depth = &minlex->depths[row];
    if (!columns && !stacks) {
        enqueue(minlex, row + 1, take_line(minlex, row, next_row, places));
        return;
    }
    int width = columns ? 1 : 3;
    unsigned tied = columns ? depth->tied_columns : depth->tied_stacks;
    int member = bits_pop(columns ? &columns : &stacks);
    split(minlex, row, next_row, places, columns, stacks);
    for (int other = member; bits_has(tied, other); other--)
        split(minlex, row, next_row, exchange(places, (other - 1) * width, member * width, width),
              columns, stacks);
}

static void count_winners(Minlex *minlex, Depth *bottom)
{
    if (bottom->best_key == NO_KEY) {
        bottom->best_key = 0;
        minlex->winner = bottom->arrangements[0];
        minlex->winner_count = 0;
    }
    minlex->winner_count += (uint32_t)bottom->arrangement_count;
    bottom->arrangement_count = 0;
}

/* Takes the arrangements that wait for this row down to the bottom. */
static void descend(Minlex *minlex, int row)
{
    Depth *depth = &minlex->depths[row];
    if (!depth->arrangement_count)
        return;
    if (row == 9) {
        count_winners(minlex, depth);
        return;
    }
    NextRow next_rows[MAX_NEXT_ROWS];
    uint64_t key;
    int count = try_lines(minlex, depth, next_rows, &key);
    if (key < depth->best_key)
        accept_row(depth, next_rows[0].row);
    for (int i = 0; i < count; i++) {
        Bytes places = next_rows[i].row & PLACE_MASK;
        if (depth->tied_columns | depth->tied_stacks)
            split(minlex, row, &next_rows[i], places, depth->tied_columns, depth->tied_stacks);
        else
            enqueue(minlex, row + 1, take_line(minlex, row, &next_rows[i], places));
    }
    depth->arrangement_count = 0;
    descend(minlex, row + 1);
}

/* ---- The first row ---- */

/* For each line that crosses these nine: its three boxes' numbers of clues, sorted, as one number.
 * The first row depends on nothing else. */
static Bytes crossing_weights(const Bytes lines[9])
{
    Bytes counts[3];
    for (int i = 0; i < 3; i++)
        counts[i] = 3 + (Bytes)(lines[3 * i] == 0) + (Bytes)(lines[3 * i + 1] == 0) +
                    (Bytes)(lines[3 * i + 2] == 0);
    Bytes least = bytes_min(bytes_min(counts[0], counts[1]), counts[2]);
    Bytes most = bytes_max(bytes_max(counts[0], counts[1]), counts[2]);
    Bytes middle = counts[0] + counts[1] + counts[2] - least - most;
    return least * 16 + middle * 4 + most;
}

static Houses sparsest_lines(const Minlex *minlex)
{
    Bytes rows = crossing_weights(&minlex->lines[FIRST_COLUMN]);
    Bytes columns = crossing_weights(&minlex->lines[FIRST_ROW]);
    Bytes lower = bytes_min(rows, columns);
    uint8_t least = lower[0];
    for (int i = 1; i < 9; i++)
        least = lower[i] < least ? lower[i] : least;
    return bytes_nine_bits((Bytes)(rows == least)) << FIRST_ROW |
           bytes_nine_bits((Bytes)(columns == least)) << FIRST_COLUMN;
}

/* In a full grid every line and every order of the columns ties for the first row. */
static void start_full(Minlex *minlex, const Arrangement *empty)
{
    accept_row(&minlex->depths[0], (Bytes){0} + UNNAMED);
    BandStart starts[MAX_BAND_STARTS];
    int count = lowest_band_starts(minlex->lines, starts);
    for (const BandStart *start = starts; start < starts + count; start++) {
        Bytes places = {0};
        memcpy(&places, start->places, sizeof start->places);
        NextRow next_row = {.arrangement = empty, .line = start->top};
        Arrangement arrangement = take_line(minlex, 0, &next_row, places);
        arrangement.next = house_bit(start->second);
        enqueue(minlex, 1, arrangement);
    }
    descend(minlex, 1);
}

static void search_from_top(Minlex *minlex, bool full)
{
    for (int row = 0; row < COUNT_OF(minlex->depths); row++)
        minlex->depths[row].arrangement_count = 0;
    Depth *top = &minlex->depths[0];
    top->best_key = NO_KEY;
    top->blank = (Bytes)(LANES < 9);
    top->blank_stacks = 3;
    top->next_name = NAME_STEP;

    Arrangement empty = {LANES, (Bytes)(LANES != 0) & UNNAMED, 0, ALL_LINES,
                         sparsest_lines(minlex)};
    if (full) {
        start_full(minlex, &empty);
    } else {
        enqueue(minlex, 0, empty);
        descend(minlex, 0);
    }
}

/* ---- The whole grid ---- */

static Canon canon_of_conflict(const int8_t givens[CELL_COUNT])
{
    Digits marks[CELL_COUNT];
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        marks[cell] = givens[cell] == NO_DIGIT ? ALL_DIGITS : digit_bit(givens[cell]);
    return canon_of_marks(marks);
}

Canon canon_of_givens(const int8_t givens[CELL_COUNT])
{
    uint8_t clues[CELL_COUNT];
    int clue_count = 0;
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        clues[clue_count] = (uint8_t)cell;
        clue_count += givens[cell] != NO_DIGIT;
    }

    Minlex minlex;
    memset(minlex.lines, 0, sizeof minlex.lines);
    Houses taken[DIGIT_COUNT] = {0};
    for (int i = 0; i < clue_count; i++) {
        Cell cell = clues[i];
        Digit digit = (uint8_t)givens[cell];
        if (taken[digit] & houses_of(cell))
            return canon_of_conflict(givens);
        taken[digit] |= houses_of(cell);
        minlex.lines[row_of(cell)][cell_column(cell)] = (uint8_t)(digit + 1);
        minlex.lines[column_of(cell)][cell_row(cell)] = (uint8_t)(digit + 1);
    }
    search_from_top(&minlex, clue_count == CELL_COUNT);
    return canon_of_winner(&minlex);
}
