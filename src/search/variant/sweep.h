/* One pass of every constraint over a vector of branches. It is compiled once for each instruction
 * set. A lane that fails goes on with nonsense in it, and only its first culprit means anything. */
#pragma once

#include <stdlib.h>

#include "search/variant/swarm.h"
#include "search/vector.h"

typedef struct {
    const Model *model;
    uint16_t *digits, *states;
    Vector culprit;
    Vector handed[MAX_SWARM_GROUPS]; /* digits that a group must hold, by an overlap */
} Sweeping;

ALWAYS_INLINE Vector digits_at(const Sweeping *sweep, int cell)
{
    return vector_load(sweep->digits + cell * SWARM_LANES);
}

ALWAYS_INLINE void set_digits(Sweeping *sweep, int cell, Vector digits)
{
    vector_store(sweep->digits + cell * SWARM_LANES, digits);
}

ALWAYS_INLINE void keep_digits(Sweeping *sweep, int cell, Vector keep)
{
    set_digits(sweep, cell, digits_at(sweep, cell) & keep);
}

ALWAYS_INLINE Vector if_single(Vector digits)
{
    return digits & vector_is_zero(digits & (digits - 1));
}

ALWAYS_INLINE void fail_unless_zero(Sweeping *sweep, Vector faults, int constraint)
{
    sweep->culprit |=
        vector_of(constraint + 1) & vector_is_zero(sweep->culprit) & ~vector_is_zero(faults);
}

/* ---- Groups ---- */

typedef struct {
    Vector once, twice, placed, faults;
} Tally;

/* Loads the cells, and takes each placed digit from the others. */
ALWAYS_INLINE Tally load_group(const Sweeping *sweep, const uint16_t *cells, int count,
                               Vector *digits)
{
    Tally tally = {0};
    UNROLLED
    for (int i = 0; i < count; i++) {
        digits[i] = digits_at(sweep, cells[i]);
        Vector single = if_single(digits[i]);
        tally.faults |= tally.placed & single;
        tally.placed |= single;
    }
    UNROLLED
    for (int i = 0; i < count; i++) {
        digits[i] &= ~tally.placed | if_single(digits[i]);
        tally.twice |= tally.once & digits[i];
        tally.once |= digits[i];
    }
    return tally;
}

/* The lanes are close kin in the search, so most sets are dead in all of them, and are dropped. */
ALWAYS_INLINE int list_live_sets(const Group *group, Vector present, Vector wanted, uint16_t *live)
{
    int count = 0;
    for (int value = 0; value < group->set_count; value++) {
        live[count] = (uint16_t)group->sets[value];
        Vector set = vector_of(live[count]);
        count += vector_bits(vector_is_zero((set & ~present) | (wanted & ~set))) != 0;
    }
    return count;
}

/* Tries each set with the singles, naked and hidden, that it would leave. Returns the digits that
 * every set that still fits has. */
ALWAYS_INLINE Vector sift_sets(const Group *group, int count, Vector *digits, Vector present,
                               Vector wanted)
{
    uint16_t live[MAX_SWARM_SETS];
    int live_count = list_live_sets(group, present, wanted, live);
    Vector needed = ~vector_of(0), support[SWARM_SIZE];
    UNROLLED
    for (int i = 0; i < count; i++)
        support[i] = vector_of(0);
    for (int value = 0; value < live_count; value++) {
        Vector set = vector_of(live[value]), within[SWARM_SIZE];
        Vector once = {0}, twice = {0}, placed = {0}, faults = wanted & ~set;
        UNROLLED
        for (int i = 0; i < count; i++) {
            within[i] = digits[i] & set;
            Vector single = if_single(within[i]);
            faults |= (placed & single) | vector_is_zero(within[i]);
            placed |= single;
            twice |= once & within[i];
            once |= within[i];
        }
        Vector fits = vector_is_zero(faults | (once ^ set));
        needed &= set | ~fits;
        UNROLLED
        for (int i = 0; i < count; i++) {
            Vector hidden = within[i] & ~twice;
            support[i] |=
                fits & (hidden | (vector_is_zero(hidden) & vector_shun(within[i], placed)));
        }
    }
    UNROLLED
    for (int i = 0; i < count; i++)
        digits[i] &= support[i];
    return needed;
}

ALWAYS_INLINE Vector sweep_group_of(Sweeping *sweep, int index, int count)
{
    const Group *group = &sweep->model->groups[index];
    Vector digits[SWARM_SIZE];
    Tally tally = load_group(sweep, group->cells.each, count, digits);
    Vector present = tally.once & vector_is_zero(sweep->culprit);
    Vector wanted = sweep->handed[index] | tally.placed;
    Vector needed = group->sets ? sift_sets(group, count, digits, present, wanted)
                                : vector_of((1 << count) - 1);
    Vector alone = needed & ~tally.twice;
    UNROLLED
    for (int i = 0; i < count; i++) {
        Vector hidden = digits[i] & alone;
        tally.faults |= hidden & (hidden - 1);
        set_digits(sweep, group->cells.each[i], hidden | (digits[i] & vector_is_zero(hidden)));
    }
    fail_unless_zero(sweep, tally.faults | (needed & ~tally.once), index);
    return needed;
}

/* With the count a constant, the cells stay in registers. */
static Vector sweep_group(Sweeping *sweep, int index)
{
    switch (sweep->model->groups[index].cells.count) {
    case 1:
        return sweep_group_of(sweep, index, 1);
    case 2:
        return sweep_group_of(sweep, index, 2);
    case 3:
        return sweep_group_of(sweep, index, 3);
    case 4:
        return sweep_group_of(sweep, index, 4);
    case 5:
        return sweep_group_of(sweep, index, 5);
    case 6:
        return sweep_group_of(sweep, index, 6);
    case 7:
        return sweep_group_of(sweep, index, 7);
    case 8:
        return sweep_group_of(sweep, index, 8);
    default:
        return sweep_group_of(sweep, index, SWARM_SIZE);
    }
}

ALWAYS_INLINE void sweep_overlap(Sweeping *sweep, const Overlap *overlap, Vector needed,
                                 int outside_count, int target_count)
{
    const uint16_t *outside = overlap->outside.each, *targets = overlap->targets.each;
    Vector shared = needed;
    _Pragma("GCC unroll 6") for (int i = 0; i < outside_count; i++) shared &=
        ~digits_at(sweep, outside[i]);
    sweep->handed[overlap->other] |= shared;
    _Pragma("GCC unroll 6") for (int i = 0; i < target_count; i++)
        keep_digits(sweep, targets[i], ~shared);
}

static void sweep_groups(Sweeping *sweep)
{
    const Model *model = sweep->model;
    const Overlap *overlap = model->overlaps, *end = overlap + model->overlap_count;
    memset(sweep->handed, 0, (size_t)model->group_count * sizeof(Vector));
    for (int index = 0; index < model->group_count; index++) {
        Vector needed = sweep_group(sweep, index);
        for (; overlap < end && overlap->group == index; overlap++) {
            /* Most are of a box and a line, whose loops are worth unrolling. */
            if (overlap->outside.count == 6 && overlap->targets.count == 6)
                sweep_overlap(sweep, overlap, needed, 6, 6);
            else
                sweep_overlap(sweep, overlap, needed, overlap->outside.count,
                              overlap->targets.count);
        }
    }
}

/* ---- Pairs ---- */

ALWAYS_INLINE Vector by_nibble(const uint8_t table[16], Vector nibbles)
{
    return vector_look_up(table, nibbles & 15);
}

ALWAYS_INLINE Vector partners_of_all(const ArcLookup *lookup, Vector digits)
{
    return by_nibble(lookup->of_low_four, digits) | by_nibble(lookup->of_next_four, digits >> 4) |
           (-(digits >> 8) & lookup->of_nine) |
           (~vector_is_zero(digits & lookup->with_nine) & 1 << 8);
}

static void sweep_pairs(Sweeping *sweep)
{
    const Model *model = sweep->model;
    for (int cell = 0; cell < model->cell_count; cell++) {
        CellList peers = model->peers[cell];
        Vector digits = digits_at(sweep, cell);
        for (int i = 0; i < peers.count; i++)
            keep_digits(sweep, peers.each[i], ~if_single(digits));
        for (int i = model->first_arc[cell], end = model->first_arc[cell + 1]; i < end; i++)
            keep_digits(sweep, model->arcs[i].to, partners_of_all(&model->lookups[i], digits));
    }
}

/* ---- Sums, as in learner/sums.c. Counting down from the top is done on the digits' mirror image.
 * ---- */

ALWAYS_INLINE Vector mirrored(Vector digits)
{
    static const uint8_t reversed[16] = {0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15};
    return by_nibble(reversed, digits) << 5 | by_nibble(reversed, digits >> 4) << 1 |
           (digits >> 8 & 1);
}

ALWAYS_INLINE Vector digit_sum(Vector digits)
{
    static const uint8_t low[16] = {0, 1, 2, 3, 3, 4, 5, 6, 4, 5, 6, 7, 7, 8, 9, 10};
    static const uint8_t high[16] = {0, 5, 6, 11, 7, 12, 13, 18, 8, 13, 14, 19, 15, 20, 21, 26};
    return by_nibble(low, digits) + by_nibble(high, digits >> 4) + (digits >> 8) * 9;
}

ALWAYS_INLINE Vector digit_count(Vector digits)
{
    static const uint8_t counts[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return by_nibble(counts, digits) + by_nibble(counts, digits >> 4) + (digits >> 8 & 1);
}

/* Two to the power of each, or 0 where that leaves room for any digit. */
ALWAYS_INLINE Vector stretch_for(Vector room)
{
    static const uint8_t powers[16] = {1, 2, 4, 8, 16, 32, 64, 128};
    return by_nibble(powers, vector_min(room, vector_of(8))) & 0xFF;
}

/* The first digit from `lowest` on that is not taken. */
ALWAYS_INLINE Vector next_free(Vector taken, Vector lowest)
{
    return (taken + lowest) & ~taken;
}

ALWAYS_INLINE void sweep_sum_side(Sweeping *sweep, const RunSum *sum, bool from_low, int constraint)
{
    typedef int16_t Signed __attribute__((vector_size(sizeof(Vector))));
    Vector lowest[SWARM_CELLS], taken[SWARM_CELLS], all_taken = {0};
    Vector slack = vector_of(from_low ? sum->total : -sum->total);
    for (int r = 0, term = 0; r < sum->run_count; r++) {
        const Run *run = &sum->runs[r];
        bool upward = (run->weight > 0) == from_low;
        Vector packed = {0};
        for (int i = 0; i < run->cells.count; i++, term++) {
            Vector digits = digits_at(sweep, run->cells.each[i]);
            digits = upward ? digits : mirrored(digits);
            lowest[term] = digits & -digits;
            packed |= next_free(packed, lowest[term]);
        }
        all_taken |= taken[r] = packed;
        slack -= (digit_sum(packed) - vector_of(upward ? 0 : 10 * run->cells.count)) *
                 vector_of(abs(run->weight));
    }
    fail_unless_zero(sweep, (Vector)((Signed)slack < 0) | all_taken >> SWARM_SIZE, constraint);
    for (int r = 0, term = 0; r < sum->run_count; r++) {
        const Run *run = &sum->runs[r];
        bool upward = (run->weight > 0) == from_low;
        Vector stretch =
            stretch_for(abs(run->weight) == 1 ? slack : slack / vector_of(abs(run->weight)));
        for (int i = 0; i < run->cells.count; i++, term++) {
            Vector keep = next_free(taken[r], lowest[term]) * stretch - 1;
            keep_digits(sweep, run->cells.each[i], upward ? keep : mirrored(keep));
        }
    }
}

static void sweep_sums(Sweeping *sweep)
{
    const Model *model = sweep->model;
    for (int i = 0; i < model->sum_count; i++) {
        sweep_sum_side(sweep, &model->sums[i], true, model->group_count + i);
        sweep_sum_side(sweep, &model->sums[i], false, model->group_count + i);
    }
}

/* ---- Automata ---- */

static void sweep_automaton(Sweeping *sweep, const Automaton *automaton, int constraint)
{
    uint16_t *to_end = sweep->states, *from_start = to_end + automaton->state_count * VECTOR_WIDTH;
    memset(to_end, 0, 2 * (size_t)automaton->state_count * sizeof(Vector));
    vector_store(from_start - VECTOR_WIDTH, ~vector_of(0));
    vector_store(from_start, ~vector_of(0));
    for (int at = automaton->cell_count - 1; at >= 0; at--) {
        Vector digits = digits_at(sweep, automaton->cells[at]);
        for (int i = automaton->first[at]; i < automaton->first[at + 1]; i++) {
            Transition each = automaton->transitions[i];
            Vector open = vector_load(to_end + each.to * VECTOR_WIDTH) &
                          ~vector_is_zero(digits & vector_of(each.digits));
            vector_store(to_end + each.from * VECTOR_WIDTH,
                         vector_load(to_end + each.from * VECTOR_WIDTH) | open);
        }
    }
    fail_unless_zero(sweep, ~vector_load(to_end), constraint);
    for (int at = 0; at < automaton->cell_count; at++) {
        Vector digits = digits_at(sweep, automaton->cells[at]), used = {0};
        for (int i = automaton->first[at]; i < automaton->first[at + 1]; i++) {
            Transition each = automaton->transitions[i];
            Vector on_way = digits & vector_of(each.digits) &
                            vector_load(from_start + each.from * VECTOR_WIDTH) &
                            vector_load(to_end + each.to * VECTOR_WIDTH);
            used |= on_way;
            vector_store(from_start + each.to * VECTOR_WIDTH,
                         vector_load(from_start + each.to * VECTOR_WIDTH) |
                             ~vector_is_zero(on_way));
        }
        set_digits(sweep, automaton->cells[at], used);
    }
}

/* ---- Where to guess ---- */

static void pick_cells(Sweeping *sweep, Lanes *lanes, int lane)
{
    /* Costs are logarithms, so this divides a cell's weight by the square of its size. */
    static const uint8_t size_costs[16] = {0, 0, 0, 18, 32, 42, 50, 58, 64, 70};
    const GuessCosts *costs = lanes->costs;
    Vector candidates = {0}, pick = vector_of(NO_PICK), fewest = ~vector_of(0);
    for (int cell = 0; cell < sweep->model->cell_count; cell++) {
        Vector digits = digits_at(sweep, cell), count = digit_count(digits);
        Vector cost = by_nibble(size_costs, count) + costs->of_cell[cell] +
                      (vector_is_zero(digits & costs->hot_digit) & costs->if_not_hot);
        pick = vector_min(pick, cost << PICK_CELL_BITS | vector_of(cell) | (Vector)(count == 1));
        fewest = vector_min(fewest, digits);
        candidates += count;
    }
    fail_unless_zero(sweep, vector_is_zero(fewest), NO_PICK - 1);
    vector_store(lanes->candidates + lane, candidates);
    vector_store(lanes->pick + lane, pick);
    vector_store(lanes->culprit + lane, sweep->culprit);
}

static inline void sweep_lanes(const Model *model, Lanes *lanes)
{
    for (int lane = 0; lane < SWARM_LANES; lane += VECTOR_WIDTH) {
        if (!(lanes->busy >> lane & UINT32_MAX >> (SWARM_LANES - VECTOR_WIDTH)))
            continue;
        Sweeping sweep;
        sweep.model = model;
        sweep.digits = (uint16_t *)lanes->digits + lane;
        sweep.states = lanes->states;
        sweep.culprit = vector_load(lanes->culprit + lane);
        sweep_pairs(&sweep);
        sweep_sums(&sweep);
        for (int i = 0; i < model->automaton_count; i++)
            sweep_automaton(&sweep, &model->rules->shapes.automata[i],
                            model->group_count + model->sum_count + i);
        sweep_groups(&sweep);
        pick_cells(&sweep, lanes, lane);
    }
}
