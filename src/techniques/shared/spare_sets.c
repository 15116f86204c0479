#include "techniques/shared/spare_sets.h"

#include <string.h>

enum {
    MOST_CELLS = 9,
    HOUSE_SUBSETS = 1 << MOST_CELLS,
    HALF = 8 * sizeof(Digits)
};

/* A set of cells in the low half, and their digits in the high half. */
#if LARGE_BUILD
typedef uint64_t Subset;
#else
typedef uint32_t Subset;
#endif

static int subset_weight(Subset subset)
{
    return __builtin_popcountll(subset);
}

static void drop_fullest(Subset *cells, int count)
{
    int fullest = 0;
    for (int i = 1; i < count; i++)
        fullest = subset_weight(cells[i]) >= subset_weight(cells[fullest]) ? i : fullest;
    memmove(cells + fullest, cells + fullest + 1, (size_t)(count - 1 - fullest) * sizeof *cells);
}

/* Each open cell doubles the list. Returns how many there are. */
static int list_subsets(const Position *pos, House house, Subset subsets[HOUSE_SUBSETS])
{
    Subset cells[HOUSE_SIZE];
    int open = 0;
    for (int index = 0; index < grid_size(pos) && grid_has_house(pos, house); index++) {
        Subset digits = pos->digits[house_cell(pos, house, index)];
        cells[open] = digits << HALF | 1U << index;
        open += digits != 0;
    }
    if (LARGE_BUILD && open > MOST_CELLS)
        for (; open >= MOST_CELLS; open--)
            drop_fullest(cells, open);
    subsets[0] = 0;
    for (int cell = 0; cell < open; cell++)
        for (int i = 0; i < 1 << cell; i++)
            subsets[(1 << cell) + i] = subsets[i] | cells[cell];
    return 1 << open;
}

static bool find_in_house(const Position *pos, Workspace *work, House house, SpareSets *sets)
{
    Subset subsets[HOUSE_SUBSETS];
    SpareSet with_one[HOUSE_SUBSETS];
    SpareSet with_two[HOUSE_SUBSETS];
    int ones = 0;
    int twos = 0;
    for (int i = 1, count = list_subsets(pos, house, subsets); i < count; i++) {
        /* An entry has a bit for each cell and each digit, and its index one for each cell. Both
         * lists are written, and only the one that it belongs in moves on. */
        int spare = subset_weight(subsets[i]) - 2 * bits_count((unsigned)i);
        with_one[ones] = with_two[twos] =
            (SpareSet){(Members)subsets[i], (Digits)(subsets[i] >> HALF)};
        ones += spare == 1;
        twos += spare == 2;
    }
    SpareSet *each = work_alloc_shared(work, (size_t)(ones + twos) * sizeof *each);
    if (!each)
        return false;
    memcpy(each, with_one, (size_t)ones * sizeof *each);
    memcpy(each + ones, with_two, (size_t)twos * sizeof *each);
    *sets = (SpareSets){each, ones, ones + twos};
    return true;
}

static const void *build_spare_sets(const Position *pos, Workspace *work, int kind)
{
    SpareSets *sets = work_alloc_shared(work, HOUSE_COUNT * sizeof *sets);
    for (House house = 0; sets && house < HOUSE_COUNT; house++)
        if (!find_in_house(pos, work, house, &sets[house]))
            return NULL;
    return sets;
}

const SpareSets *spare_sets(const Position *pos, Workspace *work)
{
    return work_shared(work, pos, build_spare_sets, 0);
}
