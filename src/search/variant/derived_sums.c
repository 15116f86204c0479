/* The rule of 45. Whole houses have a known sum, so taking away the cages that lie mostly inside
 * them leaves a known difference between the cells that stick in and those that stick out. */
#include <string.h>

#include "search/variant/model.h"

/* A longer sum prunes too little to pay for itself, unless its cells all differ. */
enum {
    MOST_TERMS = 5
};

typedef struct {
    Model *model;
    Sum *sums;
    int count, room;
    int *cages, cage_count; /* the rules' sums whose weights are all 1 */
    CellSet *cage_cells;
} Deriving;

static int count_common(const Model *model, const CellSet *a, const CellSet *b)
{
    int count = 0;
    for (int word = 0; word < model->cell_words; word++)
        count += __builtin_popcountll(a->words[word] & b->words[word]);
    return count;
}

static bool is_known(const Deriving *work, const Term *terms, int count)
{
    for (const Sum *sum = work->sums; sum < work->sums + work->count; sum++) {
        int same = 0;
        while (sum->term_count == count && same < count &&
               sum->terms[same].cell == terms[same].cell)
            same++;
        if (same == count)
            return true;
    }
    return false;
}

static void keep_sum(Deriving *work, const CellSet *area, const CellSet *covered, int total,
                     int most_terms)
{
    Model *model = work->model;
    Term terms[MAX_SIZE];
    int count = 0;
    for (int word = 0; word < model->cell_words; word++)
        for (uint64_t bits = area->words[word] ^ covered->words[word]; bits; bits &= bits - 1) {
            int cell = word * 64 + __builtin_ctzll(bits);
            if (count == most_terms)
                return;
            terms[count++] = (Term){(uint16_t)cell, cell_set_has(area, cell) ? 1 : -1};
        }
    if (!count || work->count == work->room || is_known(work, terms, count))
        return;
    Term *kept = model_alloc(model, count, sizeof *kept);
    if (kept)
        work->sums[work->count++] =
            (Sum){NO_CLUE, count, memcpy(kept, terms, (size_t)count * sizeof *kept), total};
}

typedef enum {
    WHOLLY_INSIDE, /* which leaves only innies */
    MOSTLY_INSIDE,
    PARTLY_INSIDE, /* which leaves only outies, if cages cover the area */
    TAKING_COUNT
} Taking;

static void derive_from(Deriving *work, const CellSet *area, int houses)
{
    const Model *model = work->model;
    int size = model->rules->size, taken[TAKING_COUNT] = {0};
    CellSet covered[TAKING_COUNT] = {0};
    for (int i = 0; i < work->cage_count; i++) {
        const CellSet *cells = &work->cage_cells[i];
        int inside = count_common(model, area, cells);
        if (!inside)
            continue;
        const Sum *cage = &work->sums[work->cages[i]];
        Taking strictest = inside == cage->term_count      ? WHOLLY_INSIDE
                           : 2 * inside > cage->term_count ? MOSTLY_INSIDE
                                                           : PARTLY_INSIDE;
        for (Taking taking = strictest; taking < TAKING_COUNT; taking++) {
            if (count_common(model, &covered[taking], cells))
                continue;
            for (int word = 0; word < model->cell_words; word++)
                covered[taking].words[word] |= cells->words[word];
            taken[taking] += cage->total;
        }
    }
    for (Taking taking = 0; taking < TAKING_COUNT; taking++)
        keep_sum(work, area, &covered[taking], houses * size * (size + 1) / 2 - taken[taking],
                 taking == WHOLLY_INSIDE && houses == 1 ? size - 1 : MOST_TERMS);
}

static void add_house(CellSet *area, const Distinct *house)
{
    for (int i = 0; i < house->cell_count; i++)
        cell_set_add(area, house->cells[i]);
}

/* Every set of up to `more` further regions, from `first` on. */
static void derive_from_regions(Deriving *work, CellSet area, int houses, int first, int more)
{
    const Shapes *shapes = &work->model->rules->shapes;
    for (int i = first; more && i < shapes->distinct_count && shapes->distincts[i].clue == NO_CLUE;
         i++) {
        CellSet larger = area;
        add_house(&larger, &shapes->distincts[i]);
        derive_from(work, &larger, houses + 1);
        derive_from_regions(work, larger, houses + 1, i + 1, more - 1);
    }
}

static void find_cages(Deriving *work)
{
    for (int i = 0; i < work->count; i++) {
        const Sum *sum = &work->sums[i];
        CellSet cells = {0};
        int term = 0;
        for (; term < sum->term_count && sum->terms[term].weight == 1; term++)
            cell_set_add(&cells, sum->terms[term].cell);
        if (term == sum->term_count) {
            work->cage_cells[work->cage_count] = cells;
            work->cages[work->cage_count++] = i;
        }
    }
}

int derive_sums(Model *model, Sum *sums, int room)
{
    const Shapes *shapes = &model->rules->shapes;
    int size = model->rules->size, count = shapes->sum_count;
    Deriving work = {model,
                     sums,
                     count,
                     room,
                     model_alloc(model, count, sizeof(int)),
                     0,
                     model_alloc(model, count, sizeof(CellSet))};
    if (model->failed)
        return 0;
    memcpy(sums, shapes->sums, (size_t)count * sizeof *sums);
    find_cages(&work);
    if (!work.cage_count)
        return count;

    for (int first = 0; first < 2 * size; first++) {
        CellSet lines = {0};
        for (int last = first; last / size == first / size; last++) {
            add_house(&lines, &shapes->distincts[last]);
            derive_from(&work, &lines, last - first + 1);
        }
    }
    derive_from_regions(&work, (CellSet){0}, 0, 2 * size, size <= 9 ? 3 : 2);
    for (int i = 2 * size; i < shapes->distinct_count; i++)
        if (shapes->distincts[i].clue != NO_CLUE && shapes->distincts[i].cell_count == size) {
            CellSet house = {0};
            add_house(&house, &shapes->distincts[i]);
            derive_from(&work, &house, 1);
        }
    return work.count;
}
