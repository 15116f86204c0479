/* Puzzles that lie within a puzzle's own cells: its twins and its minimal sub-puzzles. */
#include "research/inspect.h"
#include "search/query.h"

typedef struct {
    const Givens *puzzle;
    const Monitor *monitor;
    uint64_t tries;
    nonet_status status;
    GivensList *found;
} Gathering;

static bool keep_twin(void *context, const Node *solved)
{
    Gathering *gathering = context;
    Givens grid;
    node_to_solution(solved, grid.digits);
    Givens twin = givens_within(&grid, given_cells(gathering->puzzle));
    return memcmp(&twin, gathering->puzzle, sizeof twin) == 0 ||
           givens_list_add(gathering->found, &twin);
}

nonet_status twin_puzzles(const Givens *puzzle, const Givens *solution, const Monitor *monitor,
                          GivensList *found)
{
    Givens rest = givens_within(solution, ALL_CELLS & ~given_cells(puzzle));
    Node root;
    node_from_givens(&root, rest.digits);
    Gathering gathering = {.puzzle = puzzle, .found = found};
    Reply reply;
    search_query(
        &root,
        &(Query){.limit = UINT64_MAX, .monitor = monitor, .each = keep_twin, .context = &gathering},
        &reply);
    givens_list_sort(found);
    return list_status(found->failed, found->count, reply.status);
}

enum {
    MOST_TRIES = 2 * 1000 * 1000,
    MOST_SPARE_GIVENS = 48
};

/* The kept and undecided givens make a proper puzzle. Some were kept by `choice`, though they could
 * have gone; once the other kept ones imply one of those, nothing further down is minimal. */
static void thin_out(Gathering *gathering, Cells kept, Cells choice, Cells undecided)
{
    if (++gathering->tries == MOST_TRIES)
        gathering->status = NONET_ERROR_LIMIT;
    else if (gathering->tries % 256 == 0 && !monitor_continue(gathering->monitor, gathering->tries))
        gathering->status = NONET_CANCELLED;

    Givens all = givens_within(gathering->puzzle, kept | undecided);
    Cells spare = implied_givens(&all, undecided);
    kept |= undecided & ~spare;
    while (gathering->status == NONET_OK) {
        Givens core = givens_within(gathering->puzzle, kept);
        if (!cells_empty(choice) && !cells_empty(implied_givens(&core, choice)))
            return;
        if (cells_empty(spare)) {
            givens_list_add(gathering->found, &core);
            gathering->status =
                list_status(gathering->found->failed, gathering->found->count, NONET_OK);
            return;
        }
        Cells first = cell_bit(cells_first(spare));
        spare &= ~first;
        thin_out(gathering, kept, choice, spare);
        kept |= first;
        choice |= first;
    }
}

nonet_status minimal_sub_puzzles(const Givens *puzzle, const Monitor *monitor, GivensList *found)
{
    if (cells_count(implied_givens(puzzle, given_cells(puzzle))) > MOST_SPARE_GIVENS)
        return NONET_ERROR_LIMIT;
    Gathering gathering = {.puzzle = puzzle, .monitor = monitor, .found = found};
    thin_out(&gathering, NO_CELLS, NO_CELLS, given_cells(puzzle));
    givens_list_sort(found);
    return gathering.status;
}
