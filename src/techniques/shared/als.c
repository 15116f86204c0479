#include "techniques/shared/als.h"

#include <assert.h>

#include "techniques/shared/spare_sets.h"

static void describe(const Position *pos, Cells cells, Digits digits, Als *als)
{
    assert(bits_count(digits) == cells_count(cells) + 1);
    als->cells = cells;
    als->digits = digits;
    als->seen_digits = 0;
    als->size = cells_count(cells);
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        als->with[digit] = als->seeing[digit] = cells & cells_with(pos, digit);
    FOR_EACH_DIGIT (digit, digits) {
        als->seeing[digit] = cells_seeing_all(pos, als->with[digit]) & cells_with(pos, digit);
        als->seen_digits |= (unsigned)!cells_empty(als->seeing[digit]) << digit;
    }
}

/* A set that several houses hold belongs to the first of them. */
static bool is_first_house(const Position *pos, House house, unsigned members)
{
    return bits_count(members) > SEGMENT_SIZE ||
           bits_first(houses_holding(pos, house_members(pos, house, members))) == house;
}

static const void *build_list(const Position *pos, Workspace *work, int kind)
{
    const SpareSets *spare = spare_sets(pos, work);
    AlsList *list = work_alloc_shared(work, sizeof *list);
    if (!spare || !list)
        return NULL;
    int next[MAX_ALS_SIZE + 2] = {0};
    for (House house = 0; house < HOUSE_COUNT; house++)
        for (int i = 0; i < spare[house].with_one; i++)
            next[bits_count(spare[house].each[i].members) + 1] +=
                is_first_house(pos, house, spare[house].each[i].members);
    for (int size = 0; size <= MAX_ALS_SIZE; size++)
        list->count_up_to[size] = next[size + 1] += next[size];
    list->count = list->count_up_to[MAX_ALS_SIZE];

    Als *sets = work_alloc_shared(work, (size_t)list->count * sizeof *sets);
    if (!sets)
        return NULL;
    list->each = sets;
    for (House house = 0; house < HOUSE_COUNT; house++) {
        for (int i = 0; i < spare[house].with_one; i++) {
            SpareSet set = spare[house].each[i];
            if (!is_first_house(pos, house, set.members))
                continue;
            Als *als = &sets[next[bits_count(set.members)]++];
            describe(pos, house_members(pos, house, set.members), set.digits, als);
            als->house = house;
        }
    }
    return list;
}

const AlsList *als_list(const Position *pos, Workspace *work)
{
    return work_shared(work, pos, build_list, 0);
}
