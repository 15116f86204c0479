/* The state of the search in canon.c: its arrangements, how one takes a further line, and the
 * transformation that a finished one stands for. */
#pragma once

#include "grid/canon.h"
#include "grid/canon_row.h"

enum {
    LINE_COUNT = FIRST_BOX,
    LINE_BITS = 5,

    /* Layouts go down in batches, which bounds the memory that a symmetrical grid needs. */
    BATCH = 32,
    MAX_NEXT_ROWS = BATCH * 6 + 1,

    /* The places that begin a stack, and those that end one. */
    STACK_STARTS = 0111,
    STACK_ENDS = 0444
};

typedef struct {
    Bytes places;   /* for each new column, its place in the original lines */
    Bytes names;    /* by the original digit, with a blank as 0 */
    uint64_t lines; /* those taken, the latest in the lowest bits */
    Houses unused, next;
} Arrangement;

typedef struct {
    Bytes row;
    const Arrangement *arrangement;
    House line;
} NextRow;

/* The arrangements that wait to try for one row, and what follows from the rows above it. */
typedef struct {
    Arrangement arrangements[BATCH];
    int arrangement_count;
    uint64_t best_key;
    Bytes blank;       /* the columns that are blank so far: the first few of each stack */
    int blank_stacks;  /* they come first too */
    uint8_t next_name; /* in the high half of the byte */

    /* Of the best row: its unnamed digits, and the columns and stacks that tie with their left
     * neighbour. */
    unsigned unnamed, tied_columns, tied_stacks;
} Depth;

typedef struct {
    Bytes lines[LINE_COUNT]; /* digits from 1, and 0 for a blank */
    Depth depths[10];
    Arrangement winner;
    uint32_t winner_count;
} Minlex;

static inline Houses band_of(House line)
{
    return 7U << (line - line % 3);
}

/* The arrangement after a next row whose ties have all been settled. */
static inline Arrangement take_line(const Minlex *minlex, int row, const NextRow *next_row,
                                    Bytes places)
{
    const Depth *depth = &minlex->depths[row];
    House line = next_row->line;
    Arrangement arrangement = {places, next_row->arrangement->names,
                               next_row->arrangement->lines << LINE_BITS | line,
                               next_row->arrangement->unused & ~house_bit(line), 0};
    arrangement.unused &= line < FIRST_COLUMN ? ALL_ROWS : ALL_COLUMNS;
    arrangement.next = row % 3 == 2 ? arrangement.unused : arrangement.unused & band_of(line);

    Bytes digits = bytes_look_up(minlex->lines[line], places);
    Bytes name = (Bytes){0} + depth->next_name;
    FOR_EACH_BIT (column, depth->unnamed) {
        Bytes digit = bytes_look_up(digits, (Bytes){0} + (uint8_t)column);
        arrangement.names = bytes_choose((Bytes)(digit == LANES), name, arrangement.names);
        name += NAME_STEP;
    }
    return arrangement;
}

static inline Canon canon_of_winner(const Minlex *minlex)
{
    static const uint8_t factorial[] = {1, 1, 2, 6};
    const Arrangement *winner = &minlex->winner;
    const Depth *bottom = &minlex->depths[9];
    Canon canon = {.automorphisms = minlex->winner_count * factorial[bottom->blank_stacks]};
    unsigned blank = bytes_nine_bits(bottom->blank);
    for (int stack = 0; stack < 3; stack++)
        canon.automorphisms *= factorial[bits_count(blank >> 3 * stack & 7)];

    int spare_name = bottom->next_name / NAME_STEP;
    for (uint8_t i = 0; i < 9; i++) {
        House line = (House)(winner->lines >> LINE_BITS * (8 - i)) & ((1 << LINE_BITS) - 1);
        canon.transform.transposed = line >= FIRST_COLUMN;
        canon.transform.rows[line % 9] = i;
        canon.transform.columns[winner->places[i]] = i;
        int name = winner->names[i + 1];
        canon.transform.digits[i] =
            (uint8_t)((name == UNNAMED ? spare_name++ : name / NAME_STEP) - 1);
    }
    return canon;
}
