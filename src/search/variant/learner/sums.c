/* Sums by their bounds, and exactly once two cells are left.
 *
 * Both bounds are found by one routine. Seen from the low side, a cell of positive weight is
 * counted up from digit 1, and one of negative weight down from the top; from the high side it is
 * the other way round. A cell's rank is how far along that count its first possible digit is. */
#include "search/variant/learner/engine.h"

static inline int rank_of(Values digits, bool upward, int size)
{
    return upward ? bits_first(digits) : __builtin_clz(digits) - (32 - size);
}

static inline Values first_ranks(int count, bool upward, int size)
{
    Values all = digits_up_to(size);
    return count >= size ? all : upward ? digits_up_to(count) : all & ~(all >> count);
}

typedef struct {
    uint64_t ranks; /* those that the run's cells take at best, as they must differ */
    int sum;
} Packing;

static inline Packing pack(const Learner *learner, const Run *run, bool upward, int size)
{
    Packing packing = {0, 0};
    for (int i = 0; i < run->cells.count; i++) {
        int rank = rank_of(learner->values[run->cells.each[i]], upward, size);
        rank += __builtin_ctzll(~(packing.ranks >> rank));
        packing.ranks |= (uint64_t)1 << rank;
        packing.sum += rank;
    }
    return packing;
}

/* How far the total lies from the nearest that the cells can make on this side. */
static inline int slack_of(const Learner *learner, const RunSum *sum, bool from_low,
                           Packing *packings)
{
    int size = learner->model.rules->size, bound = 0;
    for (int i = 0; i < sum->run_count; i++) {
        const Run *run = &sum->runs[i];
        bool upward = (run->weight > 0) == from_low;
        packings[i] = pack(learner, run, upward, size);
        bound += run->weight * (upward ? run->cells.count + packings[i].sum
                                       : run->cells.count * size - packings[i].sum);
    }
    return from_low ? sum->total - bound : bound - sum->total;
}

/* A cell that moves on frees at most the last rank of the unbroken stretch that it is in. */
static inline int freed_rank(const Packing *packing, int rank)
{
    return rank + __builtin_ctzll(~(packing->ranks >> rank)) - 1;
}

static bool bound_side(Learner *learner, int index, bool from_low)
{
    const RunSum *sum = &learner->model.sums[index];
    Reason reason = because(from_low ? BY_SUM_LOW : BY_SUM_HIGH, index, 0);
    Packing packings[MAX_CLUE_CELLS];
    int size = learner->model.rules->size, slack = slack_of(learner, sum, from_low, packings);
    if (slack < 0) {
        int cell = sum->runs[0].cells.each[0];
        return narrow(learner, cell, ~learner->values[cell], reason);
    }
    for (int i = 0; i < sum->run_count; i++) {
        const Run *run = &sum->runs[i];
        int weight = abs(run->weight), room = weight == 1 ? slack : slack / weight;
        bool upward = (run->weight > 0) == from_low;
        for (int at = 0; room < size - 1 && at < run->cells.count; at++) {
            int cell = run->cells.each[at];
            int last =
                freed_rank(&packings[i], rank_of(learner->values[cell], upward, size)) + room;
            Values lost = learner->values[cell] & ~first_ranks(last + 1, upward, size);
            if (lost && !narrow(learner, cell, ~lost, reason))
                return false;
        }
    }
    return true;
}

typedef struct {
    int count, rest; /* the open cells, and what they must add up to */
    Term terms[2];
} OpenTerms;

/* A count of 3 means more than two. */
static inline OpenTerms open_terms(const Learner *learner, const RunSum *sum, int always_open)
{
    OpenTerms open = {.rest = sum->total};
    for (const Run *run = sum->runs; run < sum->runs + sum->run_count; run++)
        for (int i = 0; i < run->cells.count; i++) {
            int cell = run->cells.each[i];
            if (is_single(learner->values[cell]) && cell != always_open)
                open.rest -= run->weight * (bits_first(learner->values[cell]) + 1);
            else if (open.count++ == 2)
                return open;
            else
                open.terms[open.count - 1] = (Term){(uint16_t)cell, (int16_t)run->weight};
        }
    return open;
}

/* The digits of the other open cell that go with some of these in the one on `side`. */
static Values partners_in_sum(const Learner *learner, const OpenTerms *open, int side,
                              Values digits)
{
    Term own = open->terms[side], other = open->terms[!side];
    bool differ = cell_set_has(&learner->model.sees[own.cell], other.cell);
    Values partners = 0;
    FOR_EACH_BIT (bit, digits) {
        int rest = open->rest - own.weight * (bit + 1);
        int digit = abs(other.weight) == 1 ? rest * other.weight : rest / other.weight;
        if (digit * other.weight == rest && digit >= 1 && digit <= learner->model.rules->size &&
            !(differ && digit == bit + 1))
            partners |= digit_set_of(digit);
    }
    return partners;
}

bool propagate_sum(Learner *learner, int index)
{
    OpenTerms open = open_terms(learner, &learner->model.sums[index], NO_VARIABLE);
    if (open.count != 2)
        return bound_side(learner, index, true) && bound_side(learner, index, false);
    for (int side = 0; side < 2; side++) {
        int other = open.terms[!side].cell;
        Values partners =
            partners_in_sum(learner, &open, side, learner->values[open.terms[side].cell]);
        if (!narrow(learner, other, partners | ~learner->values[other],
                    because(BY_SUM_EXACT, index, 0)))
            return false;
    }
    return true;
}

/* The narrowing left at most one other cell open. */
static void explain_exact(Learner *learner, const RunSum *sum, int narrowed, Values lost)
{
    OpenTerms open = open_terms(learner, sum, narrowed);
    int side = open.terms[0].cell != narrowed,
        other = open.count == 2 ? open.terms[!side].cell : -1;
    for (const Run *run = sum->runs; run < sum->runs + sum->run_count; run++)
        for (int i = 0; i < run->cells.count; i++) {
            int cell = run->cells.each[i];
            if (cell == other)
                blame(learner, cell, partners_in_sum(learner, &open, side, lost));
            else if (cell != narrowed)
                blame(learner, cell, ~learner->values[cell]);
        }
}

/* With the lost digits put back, the bound overshoots. Whatever it overshoots by lets cells off. */
static void explain_bound(Learner *learner, const RunSum *sum, bool from_low, int narrowed,
                          Values lost)
{
    int size = learner->model.rules->size;
    Packing packings[MAX_CLUE_CELLS];
    Values held = learner->values[narrowed];
    learner->values[narrowed] = lost;
    int spare = -slack_of(learner, sum, from_low, packings) - 1;
    learner->values[narrowed] = held;
    for (int i = 0; i < sum->run_count; i++) {
        const Run *run = &sum->runs[i];
        bool upward = (run->weight > 0) == from_low;
        for (int at = 0; at < run->cells.count; at++) {
            int cell = run->cells.each[at];
            if (cell == narrowed)
                continue;
            int rank = rank_of(learner->values[cell], upward, size);
            int root_rank = rank_of(learner->root[cell], upward, size);
            int cost = abs(run->weight) * (freed_rank(&packings[i], rank) - root_rank);
            if (rank > root_rank && cost <= spare)
                spare -= cost;
            else
                blame(learner, cell, first_ranks(rank, upward, size));
        }
    }
}

void explain_sum(Learner *learner, const Narrowing *narrowing, Values lost)
{
    const RunSum *sum = &learner->model.sums[narrowing->reason.index];
    if (narrowing->reason.cause == BY_SUM_EXACT)
        explain_exact(learner, sum, narrowing->variable, lost);
    else
        explain_bound(learner, sum, narrowing->reason.cause == BY_SUM_LOW, narrowing->variable,
                      lost);
}
