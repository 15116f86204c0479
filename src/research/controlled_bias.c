/* Empties a uniform grid in random order until the next removal would spoil it, and keeps the
 * puzzle only if it is minimal. Any one puzzle of n givens is then met exactly when its cells are
 * the last n of the order.
 *
 * Nearly every try fails, so each grid serves for many, and its small unavoidable sets refuse most
 * of them without a search. Only a grid's first success is used, which loses about one puzzle in
 * 2,000. */
#include "research/inspect.h"
#include "research/sample.h"
#include "search/search.h"

enum {
    MOST_GIVENS = 32,
    TRIES_A_GRID = 256,
    LARGEST_FILTER = 6
};

static bool meets_all(Cells cells, const CellsList *sets)
{
    for (int i = 0; i < sets->count; i++)
        if (!cells_meet(cells, cells_list_at(sets, i)))
            return false;
    return true;
}

typedef struct {
    uint8_t order[MOST_GIVENS];
} Attempt;

static Cells cells_of(const Attempt *attempt, int count)
{
    Cells cells = NO_CELLS;
    for (int i = 0; i < count; i++)
        cells |= cell_bit(attempt->order[i]);
    return cells;
}

static Attempt draw_order(Random *random, uint8_t deck[CELL_COUNT])
{
    Attempt attempt;
    for (int i = 0; i < MOST_GIVENS; i++) {
        int drawn = i + random_below(random, CELL_COUNT - i);
        attempt.order[i] = deck[drawn];
        deck[drawn] = deck[i];
        deck[i] = attempt.order[i];
    }
    return attempt;
}

/* Each round takes a given from every attempt that is still proper. */
static bool dig_all(const Givens *grid, const Attempt *attempts, int count, Givens *puzzle)
{
    int first = TRIES_A_GRID, places[TRIES_A_GRID];
    for (int i = 0; i < count; i++)
        places[i] = i;
    for (int givens = MOST_GIVENS; count; givens--) {
        Givens tried[TRIES_A_GRID];
        nonet_verdict verdicts[TRIES_A_GRID];
        for (int i = 0; i < count; i++)
            tried[i] = givens_within(grid, cells_of(&attempts[places[i]], givens));
        search_solve_many((const int8_t *)tried, (size_t)count, verdicts, NULL);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (verdicts[i] == NONET_UNIQUE) {
                places[kept++] = places[i];
            } else if (givens < MOST_GIVENS && places[i] < first) {
                Givens last = givens_within(grid, cells_of(&attempts[places[i]], givens + 1));
                if (givens_are_minimal(&last)) {
                    first = places[i];
                    *puzzle = last;
                }
            }
        }
        count = kept;
    }
    return first < TRIES_A_GRID;
}

bool controlled_bias_puzzle(Sampler *sampler, Random *random, const Monitor *monitor,
                            Givens *puzzle)
{
    uint8_t deck[CELL_COUNT];
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        deck[cell] = (uint8_t)cell;
    CellsList sets = {0};
    bool found = false;
    for (uint64_t grids = 0; !found && monitor_continue(monitor, grids); grids++) {
        Givens grid = uniform_grid(sampler, random);
        sets.count = 0;
        unavoidable_sets(&grid, LARGEST_FILTER, NULL, &sets); /* a list cut short filters less */
        Attempt attempts[TRIES_A_GRID];
        int count = 0;
        for (int i = 0; i < TRIES_A_GRID; i++) {
            attempts[count] = draw_order(random, deck);
            count += meets_all(cells_of(&attempts[count], MOST_GIVENS), &sets);
        }
        found = dig_all(&grid, attempts, count, puzzle);
    }
    free(sets.each);
    return found;
}
