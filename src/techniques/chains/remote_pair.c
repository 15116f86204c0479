/* Remote pairs. Along a path of cells that hold the same two digits, each seeing the next, the
 * digits alternate. After an even number of cells the ends differ, so a cell that sees both ends
 * can be neither digit. */
#include "techniques/finder.h"

enum {
    FEWEST_CELLS = 4,
    MOST_CELLS = 18 /* two in each row of a classic grid */
};

typedef struct {
    const Position *pos;
    StepSink *sink;
    Digit digits[2];
    Cells victims;
    Cell cells[MOST_CELLS];
    int length;
} Path;

static void report(const Path *path, Cells victims)
{
    Step *step = step_begin(path->sink);
    for (int i = 0; i < path->length; i++) {
        Digit entered = path->digits[i % 2];
        if (i > 0)
            step_write_weak(path->pos, step, entered,
                            cell_bit(path->cells[i - 1]) | cell_bit(path->cells[i]));
        step_write_across_cell(step, path->cells[i], entered, path->digits[(i + 1) % 2]);
    }
    step_eliminate_digits(step, path->pos->digits[path->cells[0]], victims);
    step_submit(path->sink, step);
}

/* Sets `reached` if some path is as long as wanted. */
static void extend(Path *path, int count, Cells unused, bool *reached)
{
    Cell last = path->cells[count - 1];
    if (count == path->length) {
        *reached = true;
        Cells victims = path->victims & common_peers(path->pos, path->cells[0], last);
        if (!cells_empty(victims) && last > path->cells[0])
            report(path, victims);
        return;
    }
    FOR_EACH_CELL (next, unused & peers_of(path->pos, last)) {
        path->cells[count] = next;
        extend(path, count + 1, unused ^ cell_bit(next), reached);
    }
}

static void find_for_pair(Path *path, Cells pairs, int most_cells)
{
    bool reached = true;
    for (path->length = FEWEST_CELLS;
         reached && path->length <= most_cells && !path->sink->work->halted; path->length += 2) {
        reached = false;
        FOR_EACH_CELL (first, pairs) {
            path->cells[0] = first;
            extend(path, 1, pairs ^ cell_bit(first), &reached);
        }
    }
}

Search find_remote_pair(const Position *pos, Workspace *work, StepSink *sink)
{
    int most_cells = work_max_length(work, MOST_CELLS, MOST_CELLS);
    Cells left = pos->bivalue;
    while (cells_count(left) >= FEWEST_CELLS) {
        Digits digits = pos->digits[cells_first(left)];
        Cells pairs = left & cells_with_all(pos, digits);
        left ^= pairs;
        if (cells_count(pairs) < FEWEST_CELLS)
            continue;
        Path path = {.pos = pos,
                     .sink = sink,
                     .digits = {bits_first(digits), bits_second(digits)},
                     .victims = cells_with_any(pos, digits) & ~pairs};
        if (!cells_empty(path.victims))
            find_for_pair(&path, pairs, most_cells);
    }
    return SEARCH_CONTINUE;
}
