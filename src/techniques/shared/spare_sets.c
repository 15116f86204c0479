#include "techniques/shared/spare_sets.h"

#include <string.h>

enum {
    HOUSE_SUBSETS = 1 << 9
};

/* Each open cell doubles the list. An entry has its cells in the low half and their digits in the
 * high half. Returns how many there are. */
static int list_subsets(const Position *pos, House house, uint32_t subsets[HOUSE_SUBSETS])
{
    uint32_t cells[9];
    int open = 0;
    for (int index = 0; index < 9; index++) {
        uint32_t digits = pos->digits[house_cell(house, index)];
        cells[open] = digits << 16 | 1U << index;
        open += digits != 0;
    }
    subsets[0] = 0;
    for (int cell = 0; cell < open; cell++)
        for (int i = 0; i < 1 << cell; i++)
            subsets[(1 << cell) + i] = subsets[i] | cells[cell];
    return 1 << open;
}

static bool find_in_house(const Position *pos, Workspace *work, House house, SpareSets *sets)
{
    uint32_t subsets[HOUSE_SUBSETS];
    SpareSet with_one[HOUSE_SUBSETS];
    SpareSet with_two[HOUSE_SUBSETS];
    int ones = 0;
    int twos = 0;
    for (int i = 1, count = list_subsets(pos, house, subsets); i < count; i++) {
        /* An entry has a bit for each cell and each digit, and its index one for each cell. Both
         * lists are written, and only the one that it belongs in moves on. */
        int spare = bits_count(subsets[i]) - 2 * bits_count((unsigned)i);
        with_one[ones] = with_two[twos] =
            (SpareSet){(uint16_t)subsets[i], (Digits)(subsets[i] >> 16)};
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
