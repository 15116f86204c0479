/* Almost ALS. n cells of a house with n + 2 digits can do without two of them, but not three. Two
 * almost locked sets that lack z would take x and y from them. So z is in one of the three sets. */
#include "techniques/finder.h"
#include "techniques/shared/als.h"
#include "techniques/shared/spare_sets.h"

enum {
    MOST_CORE_CELLS = 4
};

typedef struct {
    Cells core;
    Cells seeing[DIGIT_COUNT];
    const Position *pos;
    StepSink *sink;
    const AlsList *sets;
    Digits digits;
    int most_cells;

    /* The sets that are restricted with the core on each digit, smallest first. */
    const Als **wings[DIGIT_COUNT];
    int wing_count[DIGIT_COUNT];
} CoreSearch;

typedef struct {
    const Als *als;
    Digit restricted;
} Wing;

static void report(const CoreSearch *search, const Wing wings[2], Digit z)
{
    Step *step = step_begin(search->sink);
    step_write_truth_set(step, ROLE_PIVOT, search->core, search->digits, 0);
    Cells all = search->core;
    for (int i = 0; i < 2; i++) {
        const Als *als = wings[i].als;
        step_write_truth_set(step, ROLE_SET, als->cells, als->digits, 0);
        step_write_places(step, ROLE_RESTRICTED, wings[i].restricted,
                          (search->core | als->cells) &
                              cells_with(search->pos, wings[i].restricted));
        all |= als->cells;
    }
    step_write_places(step, ROLE_COMMON, z, all & cells_with(search->pos, z));
    step_eliminate(step, z, search->seeing[z] & wings[0].als->seeing[z] & wings[1].als->seeing[z]);
    step_submit(search->sink, step);
}

/* Takes the two smallest wings, on different digits, in which the victim sees every z. */
static void try_victim(const CoreSearch *search, Digit z, Cell victim)
{
    Wing best[2] = {0};
    FOR_EACH_DIGIT (x, search->digits ^ digit_bit(z)) {
        int at = 0;
        while (at < search->wing_count[x] && !cells_has(search->wings[x][at]->seeing[z], victim))
            at++;
        if (at == search->wing_count[x])
            continue;
        Wing wing = {search->wings[x][at], x};
        if (!best[0].als || wing.als->size < best[0].als->size) {
            best[1] = best[0];
            best[0] = wing;
        } else if (!best[1].als || wing.als->size < best[1].als->size) {
            best[1] = wing;
        }
    }
    if (best[0].als && best[1].als &&
        cells_count(search->core) + best[0].als->size + best[1].als->size <= search->most_cells)
        report(search, best, z);
}

/* A wing takes x from the core if each of its x sees each of the core's. */
static void try_core(CoreSearch *search)
{
    const AlsList *sets = search->sets;
    FOR_EACH_DIGIT (digit, search->digits) {
        Cells holding = search->core & cells_with(search->pos, digit);
        search->seeing[digit] =
            cells_seeing_all(search->pos, holding) & cells_with(search->pos, digit);
        search->wing_count[digit] = 0;
        for (int i = 0; i < sets->count && !cells_empty(search->seeing[digit]); i++)
            if (cells_within(holding, sets->each[i].seeing[digit]))
                search->wings[digit][search->wing_count[digit]++] = &sets->each[i];
    }
    FOR_EACH_DIGIT (z, search->digits)
        FOR_EACH_CELL (victim, search->seeing[z])
            try_victim(search, z, victim);
}

static void try_house(CoreSearch *search, Workspace *work, House house, const SpareSets *spare,
                      int size)
{
    for (int i = spare->with_one; i < spare->count; i++) {
        search->core = house_members(search->pos, house, spare->each[i].members);
        search->digits = spare->each[i].digits;
        if (cells_count(search->core) != size ||
            bits_first(houses_holding(search->pos, search->core)) != house)
            continue;
        if (work_spend(work, (uint64_t)search->sets->count))
            try_core(search);
    }
}

Search find_almost_als(const Position *pos, Workspace *work, StepSink *sink)
{
    CoreSearch search = {.pos = pos,
                         .sink = sink,
                         .sets = als_list(pos, work),
                         .most_cells = work_max_length(work, CELL_COUNT, sink_most_truths(sink))};
    const SpareSets *spare = spare_sets(pos, work);
    if (!search.sets || !spare)
        return SEARCH_STOP;
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        search.wings[digit] = work_alloc(work, (size_t)search.sets->count * sizeof(const Als *));
        if (!search.wings[digit])
            return SEARCH_STOP;
    }
    for (int size = 1; size <= MOST_CORE_CELLS; size++)
        for (House house = 0; house < HOUSE_COUNT && !work->halted; house++)
            try_house(&search, work, house, &spare[house], size);
    return SEARCH_CONTINUE;
}
