/* Reverse BUG. Take cells that include every given of two digits, with two of them or none in each
 * house. If they all ended as those digits, the other places of the two digits would pair off by
 * themselves, with no given among them, and the digits could be swapped there. */
#include "techniques/uniqueness/deadly.h"

enum {
    MOST_OPEN = 2
};

typedef struct {
    DeadlyEngine *engine;
    Digits pair;
    Cells solved, open; /* the cells that hold, or could hold, one of the pair */
} Reverse;

/* A house that holds one of the cells needs a second. Where that is solved, there is no choice. */
static void close_up(const Reverse *reverse, Cells cells, int open_left)
{
    Houses odd = 0, full = 0;
    for (Cells added = cells; !cells_empty(added);) {
        FOR_EACH_CELL (cell, added) {
            if (full & houses_of(cell))
                return;
            full |= odd & houses_of(cell);
            odd ^= houses_of(cell);
        }
        added = reverse->solved & houses_cells(odd) & ~cells;
        cells |= added;
    }
    if (!odd && full != ALL_HOUSES) {
        Deadly deadly = deadly_of(reverse->engine->pos, cells, reverse->pair);
        deadly_conclude(reverse->engine, &deadly);
    }
    if (!odd || !open_left)
        return;
    FOR_EACH_CELL (cell, reverse->open & house_cells(bits_first(odd)) & ~cells)
        close_up(reverse, cells | cell_bit(cell), open_left - 1);
}

Search find_reverse_bug(const Position *pos, Workspace *work, StepSink *sink)
{
    DeadlyEngine engine = {.pos = pos, .sink = sink};
    for (Digit a = 0; a < DIGIT_COUNT; a++) {
        for (Digit b = a + 1; b < DIGIT_COUNT; b++) {
            Reverse reverse = {&engine, digit_bit(a) | digit_bit(b),
                               pos->placed.with[a] | pos->placed.with[b],
                               cells_with(pos, a) | cells_with(pos, b)};
            close_up(&reverse, reverse.solved & pos->givens, MOST_OPEN);
        }
    }
    return SEARCH_CONTINUE;
}
