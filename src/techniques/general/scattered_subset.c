/* Scattered Subset. n cells that all see each other take n different digits. If they have only n
 * between them, each is used, and leaves every cell that sees all its places among them. */
#include "techniques/finder.h"

typedef struct {
    const Position *pos;
    Workspace *work;
    StepSink *sink;
    int size;
} SubsetSearch;

static Search submit_subset(const SubsetSearch *search, Cells cells, Digits digits)
{
    const Position *pos = search->pos;
    if (bits_count(digits) < search->size || houses_holding(pos, cells))
        return SEARCH_CONTINUE;
    Step *step = step_begin(search->sink);
    FOR_EACH_DIGIT (digit, digits)
        step_eliminate(step, digit, cells_seeing_all(pos, cells & cells_with(pos, digit)));
    step_write_truth_set(step, ROLE_SET, cells, digits, 0);
    return step_submit(search->sink, step);
}

static Search add_cell(const SubsetSearch *search, Cells cells, Digits digits, Cells available)
{
    if (cells_count(cells) == search->size)
        return submit_subset(search, cells, digits);
    if (!work_spend(search->work, 1))
        return SEARCH_STOP;
    FOR_EACH_CELL (cell, available) {
        available &= ~cell_bit(cell);
        Digits grown = digits | search->pos->digits[cell];
        if (bits_count(grown) <= search->size &&
            add_cell(search, cells | cell_bit(cell), grown,
                     available & peers_of(search->pos, cell)) == SEARCH_STOP)
            return SEARCH_STOP;
    }
    return SEARCH_CONTINUE;
}

/* With rows, columns and rectangular boxes alone, cells that all see each other share a house. */
static bool may_scatter(const Geometry *geometry)
{
    return geometry->is_jigsaw || geometry->rules->clue_count > 0;
}

Search find_scattered_subset(const Position *pos, Workspace *work, StepSink *sink)
{
    Cells usable = pos->open & ~candidates_cells_sized(&pos->candidates, 1, 1);
    for (int size = 2; size <= sink_most_truths(sink) && may_scatter(pos->geometry); size++)
        if (add_cell(&(SubsetSearch){pos, work, sink, size}, NO_CELLS, 0, usable) == SEARCH_STOP)
            return SEARCH_STOP;
    return SEARCH_CONTINUE;
}
