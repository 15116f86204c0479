/* Tridagon. Take four boxes in a rectangle, and in each three cells on different rows and columns.
 * If three digits filled them all, each box would turn its rows' order of the digits into its
 * columns' order, and each pair of boxes would keep that order's parity, since sharing lines shifts
 * it cyclically. With an odd number of odd diagonals the parity cannot come back round. */
#include "techniques/exotic/impossible.h"

enum {
    DIAGONALS = 6,
    EVEN_DIAGONALS = 3,
    MOST_GUARDIANS = 8,
    MOST_CHAIN_GUARDIANS = 6,
    MOST_ROUNDS = 8, /* of inference in a chain */
    NO_FIT = 100
};

/* The even ones first. Each gives the column, within the box, for each row. */
static const uint8_t diagonal_columns[DIAGONALS][3] = {{0, 1, 2}, {1, 2, 0}, {2, 0, 1},
                                                       {0, 2, 1}, {1, 0, 2}, {2, 1, 0}};

typedef struct {
    int guardians[9][DIAGONALS]; /* how many each diagonal of each box has */
    int boxes[4];
    Impossible pattern;
} TridagonSearch;

static Cell diagonal_cell(int box, int diagonal, int row)
{
    return house_cell(FIRST_BOX + box, 3 * row + diagonal_columns[diagonal][row]);
}

static void count_guardians(TridagonSearch *search)
{
    Digits digits = search->pattern.digits;

    /* By how many of the three digits a cell has. Worn-down patterns are common and chains are
     * costly, so for those a cell with just one counts as a guardian more. */
    const int penalties[] = {NO_FIT, search->pattern.method != BY_RULES, 0, 0};
    for (int box = 0; box < 9; box++) {
        int in_cell[9];
        for (int place = 0; place < 9; place++) {
            Digits own = search->pattern.pos->digits[house_cell(FIRST_BOX + box, place)];
            in_cell[place] = penalties[bits_count(own & digits)] + bits_count(own & ~digits);
        }
#pragma GCC unroll 6
        for (int diagonal = 0; diagonal < DIAGONALS; diagonal++) {
            const uint8_t *columns = diagonal_columns[diagonal];
            search->guardians[box][diagonal] =
                in_cell[columns[0]] + in_cell[3 + columns[1]] + in_cell[6 + columns[2]];
        }
    }
}

static void choose_diagonals(TridagonSearch *search, int corner, int guardians_left, bool odd)
{
    int box = search->boxes[corner];
    for (int diagonal = 0; diagonal < DIAGONALS; diagonal++) {
        int left = guardians_left - search->guardians[box][diagonal];
        if (left < 0)
            continue;
        for (int row = 0; row < 3; row++)
            search->pattern.cells[3 * corner + row] = diagonal_cell(box, diagonal, row);
        bool now_odd = odd != (diagonal >= EVEN_DIAGONALS);
        if (corner < 3)
            choose_diagonals(search, corner + 1, left, now_odd);
        else if (now_odd)
            impossible_conclude(&search->pattern);
    }
}

/* Each box names the rectangle that avoids its band and its stack. */
static void try_rectangles(TridagonSearch *search)
{
    for (int avoided = 0; avoided < 9; avoided++) {
        int count = 0;
        for (int box = 0; box < 9; box++)
            if (box / 3 != avoided / 3 && box % 3 != avoided % 3)
                search->boxes[count++] = box;
        choose_diagonals(search, 0,
                         search->pattern.method == BY_RULES ? MOST_GUARDIANS : MOST_CHAIN_GUARDIANS,
                         false);
    }
}

Search find_tridagon(const Position *pos, Workspace *work, StepSink *sink)
{
    TridagonSearch search = {
        .pattern = {pos, sink, .most_rounds = MOST_ROUNDS, .size = MOST_PATTERN_CELLS}};
    for (Method method = BY_RULES; method <= BY_WHIPS && !work->halted; method++) {
        search.pattern.method = method;
        FOR_EACH_SUBSET (digits, digits_in(pos, pos->open)) {
            if (bits_count(digits) != 3)
                continue;
            search.pattern.digits = (Digits)digits;
            count_guardians(&search);
            try_rectangles(&search);
        }
    }
    return SEARCH_CONTINUE;
}
