/* One pass of every constraint over a vector of branches. It is compiled once for each instruction
 * set. A lane that fails goes on with nonsense in it, and only its first culprit means anything. */
#pragma once

#include <stdlib.h>

#include "search/boxes.h"
#include "search/variant/swarm.h"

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

ALWAYS_INLINE void fail_unless_zero(Sweeping *sweep, Vector faults, int constraint)
{
    sweep->culprit |=
        vector_of(constraint + 1) & vector_is_zero(sweep->culprit) & ~vector_is_zero(faults);
}

/* ---- Groups ---- */

/* The classic kernel does the work of the usual houses and their overlaps, cheaply enough to run
 * both before and after the other groups. It lays every failure on a box. */
static void sweep_classic_houses(Sweeping *sweep)
{
    Findings findings[9];
    UNROLLED
    for (int box = 0; box < 9; box++)
        findings[box] = no_findings();
    sweep_boxes(sweep->digits, SWARM_LANES, findings, true);
    UNROLLED
    for (int turn = 0; turn < 9; turn++) {
        int box = box_order[turn];
        fail_unless_zero(sweep, findings_dead(&findings[box]), FIRST_BOX + box);
    }
}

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
        Vector single = lone_digit(digits[i]);
        tally.faults |= tally.placed & single;
        tally.placed |= single;
    }
    UNROLLED
    for (int i = 0; i < count; i++) {
        digits[i] &= ~tally.placed | lone_digit(digits[i]);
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
            Vector single = lone_digit(within[i]);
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

/* A house of nine, with the tricks of search/box.h. */
static Vector sweep_house(Sweeping *sweep, int index)
{
    const uint16_t *cells = sweep->model->groups[index].cells.each;
    Vector digits[SWARM_SIZE], lone[SWARM_SIZE], once = {0}, twice = {0}, placed = {0};
    UNROLLED
    for (int i = 0; i < SWARM_SIZE; i++) {
        digits[i] = digits_at(sweep, cells[i]);
        twice |= once & digits[i];
        once |= digits[i];
    }
    UNROLLED
    for (int i = 0; i < SWARM_SIZE; i++) {
        digits[i] = vector_shun(digits[i], twice);
        lone[i] = lone_digit(digits[i]);
        placed += lone[i];
    }
    Vector unplaced = placed ^ ALL_DIGITS, smallest = once;
    UNROLLED
    for (int i = 0; i < SWARM_SIZE; i++) {
        digits[i] &= unplaced + lone[i];
        smallest = vector_min(smallest, digits[i]);
        set_digits(sweep, cells[i], digits[i]);
    }
    fail_unless_zero(sweep, (~(twice | placed) & ALL_DIGITS) | vector_is_zero(smallest), index);
    return vector_of(ALL_DIGITS);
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
        return sweep->model->groups[index].sets ? sweep_group_of(sweep, index, SWARM_SIZE)
                                                : sweep_house(sweep, index);
    }
}

ALWAYS_INLINE void sweep_overlap(Sweeping *sweep, const Overlap *overlap, Vector needed)
{
    CellList outside = overlap->outside, targets = overlap->targets;
    Vector shared = needed;
    for (int i = 0; i < outside.count; i++)
        shared &= ~digits_at(sweep, outside.each[i]);
    sweep->handed[overlap->other] |= shared;
    for (int i = 0; i < targets.count; i++)
        keep_digits(sweep, targets.each[i], ~shared);
}

static void sweep_groups(Sweeping *sweep)
{
    const Model *model = sweep->model;
    const Overlap *overlap = model->overlaps, *end = overlap + model->overlap_count;
    memset(sweep->handed, 0, (size_t)model->group_count * sizeof(Vector));
    if (model->classic_houses)
        sweep_classic_houses(sweep);
    for (int index = 0; index < model->group_count; index++) {
        Vector needed =
            index < model->classic_houses ? vector_of(ALL_DIGITS) : sweep_group(sweep, index);
        for (; overlap < end && overlap->group == index; overlap++)
            sweep_overlap(sweep, overlap, needed);
    }
    if (model->classic_houses)
        sweep_classic_houses(sweep);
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
            keep_digits(sweep, peers.each[i], ~lone_digit(digits));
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

ALWAYS_INLINE uint16_t *of_state(uint16_t *vectors, int state)
{
    return vectors + state * VECTOR_WIDTH;
}

/* Marks the lanes that reach each state. They are close kin, so most states have none, and this
 * pass and the next step over those. The transitions from one state lie together. */
static void reach_states(const Sweeping *sweep, const Automaton *automaton, uint16_t *reached)
{
    const Transition *each = automaton->transitions;
    vector_store(reached, vector_is_zero(sweep->culprit));
    for (int at = 0; at < automaton->cell_count; at++) {
        Vector digits = digits_at(sweep, automaton->cells[at]);
        const Transition *end = automaton->transitions + automaton->first[at + 1];
        while (each < end) {
            int state = each->from;
            Vector open = digits & vector_load(of_state(reached, state));
            bool is_idle = vector_is_all_zero(open);
            for (; each < end && each->from == state; each++) {
                uint16_t *to = of_state(reached, each->to);
                if (!is_idle)
                    vector_store(to,
                                 vector_load(to) | ~vector_is_zero(open & vector_of(each->digits)));
            }
        }
    }
}

/* Works back from the end, and keeps the digits that lead there from a state that was reached. */
static void sweep_automaton(Sweeping *sweep, const Automaton *automaton, int constraint)
{
    uint16_t *reached = sweep->states, *to_end = of_state(reached, automaton->state_count);
    memset(reached, 0, 2 * (size_t)automaton->state_count * sizeof(Vector));
    reach_states(sweep, automaton, reached);
    vector_store(of_state(to_end, automaton->state_count - 1), ~vector_of(0));
    for (int at = automaton->cell_count - 1; at >= 0; at--) {
        Vector digits = digits_at(sweep, automaton->cells[at]), used = {0};
        const Transition *each = automaton->transitions + automaton->first[at],
                         *end = automaton->transitions + automaton->first[at + 1];
        while (each < end) {
            int state = each->from;
            Vector open = digits & vector_load(of_state(reached, state)), onward = {0};
            bool is_idle = vector_is_all_zero(open);
            for (; each < end && each->from == state; each++)
                if (!is_idle)
                    onward |= vector_of(each->digits) & vector_load(of_state(to_end, each->to));
            used |= open & onward;
            vector_store(of_state(to_end, state), ~vector_is_zero(open & onward));
        }
        set_digits(sweep, automaton->cells[at], used);
    }
    fail_unless_zero(sweep, ~vector_load(to_end), constraint);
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
