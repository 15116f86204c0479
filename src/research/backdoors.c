/* Tries every set of one size before any of the next. A smallest backdoor has no cell that singles
 * would fill from its others, so only cells that are still open are added. */
#include "research/inspect.h"
#include "techniques/shared/trial.h"

typedef struct {
    const Givens *solution;
    const Monitor *monitor;
    uint64_t tries;
    nonet_status status;
    CellsList *found;
} Knocking;

static void try_sets(Knocking *knock, const Trial *trial, Cells chosen, Cell from, int more)
{
    if (!more) {
        if (!trial->open_cells)
            cells_list_add(knock->found, chosen);
        return;
    }
    for (Cell cell = from; cell < CELL_COUNT && knock->status == NONET_OK; cell++) {
        if (trial_filled(trial, cell_constraint(cell)))
            continue;
        Trial after = *trial;
        trial_assume(&after, candidate_at(cell, knock->solution->digits[cell]));
        if (++knock->tries % 4096 == 0 && !monitor_continue(knock->monitor, knock->tries))
            knock->status = NONET_CANCELLED;
        try_sets(knock, &after, chosen | cell_bit(cell), cell + 1, more - 1);
    }
}

nonet_status smallest_backdoors(const Givens *puzzle, const Givens *solution,
                                const Monitor *monitor, CellsList *found)
{
    Puzzle start = puzzle_from_givens(puzzle->digits);
    Trial trial = trial_of(&start.position);
    trial_follow_singles(&trial);
    Knocking knock = {.solution = solution, .monitor = monitor, .found = found};
    for (int size = 0; !found->count && !found->failed && knock.status == NONET_OK; size++)
        try_sets(&knock, &trial, NO_CELLS, 0, size);
    return list_status(found->failed, found->count, knock.status);
}
