/* Bivalue Oddagon. Round a loop of cells that each see the next, two digits would have to
 * alternate, which an odd loop does not allow. So some cell of the loop takes another digit. */
#include "techniques/exotic/impossible.h"

enum {
    SHORTEST_LOOP = 5,
    LONGEST_LOOP = 11,
    MOST_GUARDIAN_CELLS = 3,
    MOST_CHAIN_GUARDIANS = 3,
    MOST_ROUNDS = 1 /* of inference in a chain */
};

static int cost_of(const Impossible *loop, Cell cell)
{
    int guardians = bits_count(loop->pos->digits[cell]) - 2;
    return loop->method == BY_FORCING_CHAINS ? guardians : guardians > 0;
}

/* Only loops without a short cut are followed: any other holds a shorter odd loop. Each is met
 * once, from its lowest cell towards the lower of that cell's two neighbours. */
static void extend_loop(Impossible *loop, int size, Cell cell, Cells available, int allowance)
{
    Cell *cells = loop->cells;
    allowance -= cost_of(loop, cell);
    if (allowance < 0)
        return;
    if (!work_spend(loop->sink->work, 1))
        return;
    cells[size++] = cell;
    if (size > 2 && cell_sees(cell, cells[0])) {
        loop->size = size;
        if (size >= SHORTEST_LOOP && size % 2 && cells[1] < cell)
            impossible_conclude(loop);
        return;
    }
    Cells later = size == 1 ? available : available & ~peers_of(cell);
    if (size == LONGEST_LOOP || !cells_meet(available, peers_of(cells[0])))
        return;
    FOR_EACH_CELL (next, available & peers_of(cell))
        extend_loop(loop, size, next, later & ~cell_bit(next), allowance);
}

Search find_bivalue_oddagon(const Position *pos, Workspace *work, StepSink *sink)
{
    Impossible loop = {pos, sink, .most_rounds = MOST_ROUNDS};
    for (loop.method = BY_RULES; loop.method <= BY_FORCING_CHAINS; loop.method++) {
        int allowance = loop.method == BY_RULES ? MOST_GUARDIAN_CELLS : MOST_CHAIN_GUARDIANS;
        FOR_EACH_SUBSET (pair, ALL_DIGITS) {
            if (bits_count(pair) != 2)
                continue;
            loop.digits = (Digits)pair;
            Cells available = cells_with_all(pos, (Digits)pair);
            FOR_EACH_CELL (start, cells_meet(available, pos->bivalue) ? available : NO_CELLS) {
                available &= ~cell_bit(start);
                extend_loop(&loop, 0, start, available, allowance);
            }
        }
    }
    return SEARCH_CONTINUE;
}
