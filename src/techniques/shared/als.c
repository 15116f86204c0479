#include "techniques/shared/als.h"

#include "techniques/shared/sets.h"
#include "techniques/shared/spare_sets.h"

/* A house's cells in three runs of three, tabulated by which of a run's cells are meant. Looking a
 * set up needs no loop over its cells, whose length the processor could not predict. */
typedef struct {
    Cells cells[3][8], seeing[3][8];
    Members places[DIGIT_COUNT];
} HouseTables;

static void tabulate(const Position *pos, House house, HouseTables *tables)
{
    *tables = (HouseTables){0};
    for (int run = 0; run < 3; run++) {
        tables->seeing[run][0] = ALL_CELLS;
        for (unsigned members = 1; members < 8; members++) {
            Cell cell = house_cell(house, 3 * run + bits_first(members));
            tables->cells[run][members] =
                tables->cells[run][members & (members - 1)] | cell_bit(cell);
            tables->seeing[run][members] =
                tables->seeing[run][members & (members - 1)] & peers_of(cell);
        }
    }
    tabulate_house(pos, house, true, tables->places);
}

static void describe(const Position *pos, const HouseTables *tables, SpareSet set, Als *als)
{
    als->cells = tables->cells[0][set.members & 7] | tables->cells[1][set.members >> 3 & 7] |
                 tables->cells[2][set.members >> 6];
    als->digits = set.digits;
    als->size = bits_count(set.members);
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        als->with[digit] = als->seeing[digit] = NO_CELLS;
    unsigned seen = 0;
    FOR_EACH_DIGIT (digit, set.digits) {
        unsigned with = set.members & tables->places[digit];
        als->with[digit] = als->cells & cells_with(pos, digit);
        als->seeing[digit] = tables->seeing[0][with & 7] & tables->seeing[1][with >> 3 & 7] &
                             tables->seeing[2][with >> 6] & cells_with(pos, digit);
        seen |= (unsigned)!cells_empty(als->seeing[digit]) << digit;
    }
    als->seen_digits = (Digits)seen;
}

/* A set that several houses hold belongs to the first of them. */
static bool is_first_house(House house, unsigned members)
{
    if (!house_is_box(house))
        return house < FIRST_COLUMN || bits_count(members) > 1;
    int first = bits_first(members);
    return (members & ~(0007U << first / 3 * 3)) && (members & ~(0111U << first % 3));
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
                is_first_house(house, spare[house].each[i].members);
    for (int size = 0; size <= MAX_ALS_SIZE; size++)
        list->count_up_to[size] = next[size + 1] += next[size];
    list->count = list->count_up_to[MAX_ALS_SIZE];

    Als *sets = work_alloc_shared(work, (size_t)list->count * sizeof *sets);
    if (!sets)
        return NULL;
    list->each = sets;
    for (House house = 0; house < HOUSE_COUNT; house++) {
        HouseTables tables;
        tabulate(pos, house, &tables);
        for (int i = 0; i < spare[house].with_one; i++) {
            SpareSet set = spare[house].each[i];
            if (!is_first_house(house, set.members))
                continue;
            Als *als = &sets[next[bits_count(set.members)]++];
            als->house = house;
            describe(pos, &tables, set, als);
        }
    }
    return list;
}

const AlsList *als_list(const Position *pos, Workspace *work)
{
    return work_shared(work, pos, build_list, 0);
}
