/* Bivalue Oddagon. Round a loop of cells that each see the next, two digits would have to
 * alternate, which an odd loop does not allow. So some cell of the loop takes another digit. */
#include "techniques/exotic/or_chains.h"

enum {
    SHORTEST_LOOP = 5,
    LONGEST_LOOP = 11,
    MOST_GUARDIAN_CELLS = 3,
    MOST_CHAIN_GUARDIANS = 3,
    MOST_ROUNDS = 1 /* of inference in a chain */
};

typedef struct {
    const Position *pos;
    Workspace *work;
    StepSink *sink;
    bool by_chains;
    Impossible loop;
} OddagonSearch;

static Search use_loop(OddagonSearch *search)
{
    impossible_find_guardians(search->pos, &search->loop);
    if (!search->by_chains)
        return impossible_conclude(search->pos, &search->loop, search->sink);
    if (candidates_count(&search->loop.guardians) < 2)
        return SEARCH_CONTINUE;
    return or_forcing_chains(search->pos, &search->loop, MOST_ROUNDS, search->work, search->sink);
}

static int cost_of(const OddagonSearch *search, Cell cell)
{
    int guardians = bits_count(search->pos->digits[cell]) - 2;
    return search->by_chains ? guardians : guardians > 0;
}

/* Only loops without a short cut are followed: any other holds a shorter odd loop. Each is met
 * once, from its lowest cell towards the lower of that cell's two neighbours. */
static Search extend_loop(OddagonSearch *search, int size, Cell cell, Cells available,
                          int allowance)
{
    Cell *cells = search->loop.cells;
    allowance -= cost_of(search, cell);
    if (allowance < 0)
        return SEARCH_CONTINUE;
    if (!work_spend(search->work, 1))
        return SEARCH_STOP;
    cells[size++] = cell;
    if (size > 2 && cell_sees(cell, cells[0])) {
        search->loop.size = size;
        return size >= SHORTEST_LOOP && size % 2 && cells[1] < cell ? use_loop(search)
                                                                    : SEARCH_CONTINUE;
    }
    Cells later = size == 1 ? available : available & ~peers_of(cell);
    if (size == LONGEST_LOOP || !cells_meet(available, peers_of(cells[0])))
        return SEARCH_CONTINUE;
    FOR_EACH_CELL (next, available & peers_of(cell))
        if (extend_loop(search, size, next, later & ~cell_bit(next), allowance) == SEARCH_STOP)
            return SEARCH_STOP;
    return SEARCH_CONTINUE;
}

Search find_bivalue_oddagon(const Position *pos, Workspace *work, StepSink *sink)
{
    OddagonSearch search = {.pos = pos, .work = work, .sink = sink};
    for (int pass = 0; pass < 2; pass++) {
        search.by_chains = pass == 1;
        FOR_EACH_SUBSET (pair, ALL_DIGITS) {
            if (bits_count(pair) != 2)
                continue;
            search.loop.digits = (Digits)pair;
            Cells available = cells_with_all(pos, (Digits)pair);
            FOR_EACH_CELL (start, cells_meet(available, pos->bivalue) ? available : NO_CELLS) {
                available &= ~cell_bit(start);
                if (extend_loop(&search, 0, start, available,
                                search.by_chains ? MOST_CHAIN_GUARDIANS : MOST_GUARDIAN_CELLS) ==
                    SEARCH_STOP)
                    return SEARCH_STOP;
            }
        }
    }
    return SEARCH_CONTINUE;
}
