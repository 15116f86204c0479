/* Passes each change on, cheapest rule first, and says afterwards why a value was lost. */
#include <string.h>

#include "search/variant/learner/engine.h"

static inline Values partners_of(const Values *table, Values values, Values same)
{
    Values partners = 0;
    for (; values; values &= values - 1)
        partners |= table[bits_first(values)] & ~(values & -values & same);
    return partners;
}

/* Few peers still have the digit, and no branch predicts which, so they are listed first. */
static bool take_from_peers(Learner *learner, int cell, Values digit)
{
    CellList peers = learner->model.peers[cell];
    uint16_t holders[MAX_GRID_CELLS];
    int count = 0;
#pragma GCC unroll 4
    for (int i = 0; i < peers.count; i++) {
        holders[count] = peers.each[i];
        if (learner->values[peers.each[i]] & digit)
            count++;
    }
    for (int i = 0; i < count; i++)
        if (!narrow(learner, holders[i], ~digit, because(BY_PEER, cell, bits_first(digit))))
            return false;
    return true;
}

static bool pass_on(Learner *learner, int variable)
{
    const Model *model = &learner->model;
    Values values = learner->values[variable];
    if (is_single(values) && variable < model->cell_count &&
        !take_from_peers(learner, variable, values))
        return false;
    for (int i = model->first_arc[variable]; i < model->first_arc[variable + 1]; i++) {
        const Arc *arc = &model->arcs[i];
        Values lost = learner->values[arc->to] & ~partners_of(arc->forward, values, arc->same);
        if (lost && !narrow(learner, arc->to, ~lost, because(BY_ARC, i, 0)))
            return false;
    }
    const uint64_t *wakes = model->wakes + variable * model->constraint_words;
    for (int word = 0; word < model->constraint_words; word++)
        learner->due[word] |= wakes[word];
    return !learner->watches[variable].count || propagate_clauses(learner, variable);
}

static DigitSet needed_by(const Learner *learner, const Group *group)
{
    DigitSet needed = digits_up_to(learner->model.rules->size);
    if (group->sets)
        FOR_EACH_BIT (value, learner->values[group->choice])
            needed &= group->sets[value];
    return needed;
}

static bool propagate_group(Learner *learner, int index)
{
    const Group *group = &learner->model.groups[index];
    DigitSet once = 0, twice = 0, placed = 0;
    for (int i = 0; i < group->cells.count; i++) {
        DigitSet digits = learner->values[group->cells.each[i]];
        twice |= once & digits;
        once |= digits;
        placed |= is_single(digits) ? digits : 0;
    }
    if (group->sets) {
        DigitSet wanted = partners_of(group->sets, learner->values[group->choice], 0);
        FOR_EACH_BIT (digit, wanted & ~once)
            if (!narrow(learner, group->choice, ~group->sets_with[digit],
                        because(BY_NO_PLACE, index, digit)))
                return false;
    }
    /* A digit with no place at all is given to the last cell, which makes the conflict. */
    FOR_EACH_BIT (digit, needed_by(learner, group) & ~twice & ~placed) {
        int at = 0;
        while (at < group->cells.count - 1 &&
               !bits_has(learner->values[group->cells.each[at]], digit))
            at++;
        if (!narrow(learner, group->cells.each[at], 1U << digit,
                    because(BY_ONLY_PLACE, index, digit)))
            return false;
    }
    return true;
}

static DigitSet digits_among(const Learner *learner, CellList cells)
{
    DigitSet digits = 0;
#pragma GCC unroll 4
    for (int i = 0; i < cells.count; i++)
        digits |= learner->values[cells.each[i]];
    return digits;
}

static bool propagate_overlap(Learner *learner, int index)
{
    const Overlap *overlap = &learner->model.overlaps[index];
    const Group *other = &learner->model.groups[overlap->other];
    DigitSet shared = needed_by(learner, &learner->model.groups[overlap->group]) &
                      ~digits_among(learner, overlap->outside);
    if (!shared)
        return true;
    if (other->sets)
        FOR_EACH_BIT (digit, shared)
            if (!narrow(learner, other->choice, other->sets_with[digit],
                        because(BY_OVERLAP, index, digit)))
                return false;
    FOR_EACH_BIT (digit, shared & digits_among(learner, overlap->targets))
        for (int i = 0; i < overlap->targets.count; i++)
            if (!narrow(learner, overlap->targets.each[i], ~(1U << digit),
                        because(BY_OVERLAP, index, digit)))
                return false;
    return true;
}

static bool run_constraint(Learner *learner, int index)
{
    const Model *model = &learner->model;
    if (index < model->group_count)
        return propagate_group(learner, index);
    if ((index -= model->group_count) < model->sum_count)
        return propagate_sum(learner, index);
    if ((index -= model->sum_count) < model->overlap_count)
        return propagate_overlap(learner, index);
    return propagate_automaton(learner, index - model->overlap_count);
}

static int next_change(Learner *learner)
{
    int variable = learner->changed[learner->changed_head++ & learner->changed_mask];
    learner->is_changed[variable] = false;
    return variable;
}

static bool run_until_quiet(Learner *learner)
{
    for (int word = 0; word < learner->model.constraint_words;) {
        if (learner->changed_head != learner->changed_tail) {
            word = 0;
            if (!pass_on(learner, next_change(learner)))
                return false;
        } else if (learner->due[word]) {
            int index = word * 64 + __builtin_ctzll(learner->due[word]);
            learner->due[word] &= learner->due[word] - 1;
            if (!run_constraint(learner, index))
                return false;
        } else {
            word++;
        }
    }
    return true;
}

bool propagate(Learner *learner)
{
    if (run_until_quiet(learner))
        return true;
    while (learner->changed_head != learner->changed_tail)
        next_change(learner);
    memset(learner->due, 0, (size_t)learner->model.constraint_words * sizeof *learner->due);
    return false;
}

static void blame_absence(Learner *learner, CellList cells, int digit, int except)
{
    for (int i = 0; i < cells.count; i++)
        if (cells.each[i] != except)
            blame(learner, cells.each[i], 1U << digit);
}

static void blame_need(Learner *learner, const Group *group, int digit)
{
    if (group->sets)
        blame(learner, group->choice, ~group->sets_with[digit]);
}

static void blame_clause(Learner *learner, Clause *clause, int except)
{
    clause->used_at = learner->conflicts;
    const Literal *literals = learner->literals + clause->first;
    for (int i = 0; i < clause->count; i++)
        if (literals[i].variable != except)
            blame(learner, literals[i].variable, literals[i].values);
}

void explain_narrowing(Learner *learner, const Narrowing *narrowing, Values lost)
{
    const Model *model = &learner->model;
    int index = narrowing->reason.index, digit = narrowing->reason.digit;
    switch ((Cause)narrowing->reason.cause) {
    case BY_DECISION:
        break;
    case BY_PEER:
        blame(learner, index, ~(1U << digit));
        break;
    case BY_ARC:
        blame(learner, model->arcs[index].from,
              partners_of(model->arcs[index].backward, lost, model->arcs[index].same));
        break;
    case BY_ONLY_PLACE:
        blame_need(learner, &model->groups[index], digit);
        blame_absence(learner, model->groups[index].cells, digit, narrowing->variable);
        break;
    case BY_NO_PLACE:
        blame_absence(learner, model->groups[index].cells, digit, NO_VARIABLE);
        break;
    case BY_OVERLAP:
        blame_need(learner, &model->groups[model->overlaps[index].group], digit);
        blame_absence(learner, model->overlaps[index].outside, digit, NO_VARIABLE);
        break;
    case BY_SUM_LOW:
    case BY_SUM_HIGH:
    case BY_SUM_EXACT:
        explain_sum(learner, narrowing, lost);
        break;
    case BY_AUTOMATON:
        explain_automaton(learner, narrowing, lost);
        break;
    case BY_CLAUSE:
        blame_clause(learner, &learner->clauses[index], narrowing->variable);
        break;
    }
}
