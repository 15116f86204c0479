/* Propagation, in Sudoku Explainer's order: a node that is off is expanded only when no node that
 * is on waits, the inner rules are asked only when none of either does, and the first
 * contradiction ends the run.
 *
 * A node is never smaller than its parents, so a run also ends once all that could still follow
 * would descend from nodes that are too heavy. */
#include <string.h>

#include "se/chains/runner.h"
#include "support/array.h"

static inline bool leaves_light_nodes(const Runner *runner, const Reason *reason)
{
    return runner_wants(runner, reason->size + reason->nested + 1);
}

/* The summed sizes of the distinct inner chains among some ancestors. */
static int nested_size(Runner *runner, const NodeSet *ancestors, int width)
{
    NodeSet victims;
    nodes_common(&victims, ancestors, &runner->lemma_victims, width);
    int size = 0;
    int visit = ++runner->visits;
    for (NodeWalk each = walk_nodes(&victims, width); walk_on(&each);) {
        Reason *reason = &runner->reasons[runner->state[each.node]];
        size += reason->visit != visit ? reason->own_size : 0;
        reason->visit = visit;
    }
    return size;
}

/* In a dynamic chain, the last member of a constraint descends from all the others. */
SPECIALISED void weigh_last_member(Runner *runner, Reason *reason, Members others, int width)
{
    const SeGraph *graph = runner->regime.graph;
    NodeSet ancestors;
    nodes_copy(&ancestors, &graph->members[reason->cause], width);
    int nested = 0;
    int sizes = 0;
    FOR_EACH_BIT (index, others) {
        const Reason *parent = &runner->reasons[runner->state[graph->member[reason->cause][index]]];
        nodes_add_all(&ancestors, &parent->ancestors, width);
        nested |= parent->nested;
        sizes |= parent->size;
    }
    nodes_copy(&reason->ancestors, &ancestors, width);
    reason->size = sizes & HEAVY ? HEAVY : nodes_count(&ancestors, width);
    reason->nested =
        nested && reason->size != HEAVY ? nested_size(runner, &reason->ancestors, width) : 0;
}

static inline Fact fact_on(const Reason *reason, int order)
{
    return (Fact){(uint16_t)reason->size, (uint16_t)reason->nested, (uint16_t)order, reason->parent,
                  reason->cause};
}

static inline Fact fact_off(const Reason *reason, int order)
{
    return (Fact){(uint16_t)(reason->size + 1), (uint16_t)reason->nested, (uint16_t)order,
                  reason->node, reason->node == NO_NODE ? reason->cause : NO_CAUSE};
}

/* Turns on the one member that is left beside `off`. False at a contradiction. */
SPECIALISED bool turn_on(Runner *runner, SeNode node, SeNode off, Constraint constraint,
                         Members bit, Style style, int width)
{
    Reason *reason = &runner->reasons[runner->reason_count];
    reason->node = (uint16_t)node;
    reason->parent = (uint16_t)off;
    reason->cause = (uint16_t)constraint;
    if (style == STYLE_STATIC) {
        reason->size = runner->reasons[runner->state[off]].size + 2;
        reason->nested = 0;
    } else {
        weigh_last_member(runner, reason, runner->regime.graph->marks.in[constraint] ^ bit, width);
    }
    if (runner->state[node] == UNDECIDED) {
        runner->state[node] = TURNED_ON;
        runner->reason_count++;
        return true;
    }
    if (runner_wants(runner, reason->size + reason->nested)) {
        runner->run->clash_node = node;
        runner->run->clash = fact_on(reason, 0);
    }
    return false;
}

SPECIALISED bool expand_off(Runner *runner, SeNode off, Style style, int width)
{
    const SeGraph *graph = runner->regime.graph;
    const SeMembership *within = &graph->within[off];
    Members *marks = runner->marks.in;
    unsigned forced = 0;
#pragma GCC unroll 4
    for (Scope scope = style == STYLE_NISHIO ? IN_BOX : IN_CELL; scope < SCOPE_COUNT; scope++) {
        Members left = marks[within->constraint[scope]] ^ within->bit[scope];
        if (style != STYLE_STATIC)
            marks[within->constraint[scope]] = left;
        /* With none left this reads a stale member, which keeps the loop free of branches. */
        unsigned last = graph->member[within->constraint[scope]][bits_first(left | LAST_MEMBER)];
        forced |= (unsigned)((bits_count(left) == 1) & (runner->state[last] != TURNED_ON)) << scope;
    }
    FOR_EACH_BIT (scope, forced) {
        Constraint constraint = within->constraint[scope];
        Members left = marks[constraint] & ~within->bit[scope];
        SeNode last = first_member(graph, constraint, left);
        if (runner->state[last] != TURNED_ON &&
            !turn_on(runner, last, off, constraint, left, style, width))
            return false;
    }
    return true;
}

SPECIALISED bool expand_on(Runner *runner, int index, Style style)
{
    const SeGraph *graph = runner->regime.graph;
    const Reason *reason = &runner->reasons[index];
    const SeMembership *within = &graph->within[reason->node];
    bool light = leaves_light_nodes(runner, reason);
    int count = runner->off_count;
    Rivals rest = rivals_in(&runner->marks, within);
    for (rest &= style == STYLE_NISHIO ? SAME_DIGIT_RIVALS : ALL_RIVALS; rest; rest &= rest - 1) {
        SeNode rival = first_rival(graph, within, rest);
        unsigned state = runner->state[rival];
        if (state == TURNED_ON) {
            runner->run->clash_node = light ? rival : NO_NODE;
            runner->run->clash = fact_off(reason, 0);
            break;
        }
        unsigned fresh = state == UNDECIDED;
        runner->offs[count] = (uint16_t)rival;
        runner->state[rival] = (uint16_t)(state | ((unsigned)index & -fresh));
        count += (int)fresh;
    }
    runner->light_end = light && count > runner->off_count ? count : runner->light_end;
    runner->off_count = count;
    return !rest;
}

/* Expands nodes until none waits, or none that waits is before `*end`. False at a contradiction. */
SPECIALISED bool propagate(Runner *runner, const int *end, Style style, int width)
{
    for (;;) {
        while (runner->reasons_expanded < runner->reason_count)
            if (!expand_on(runner, runner->reasons_expanded++, style))
                return false;
        if (runner->offs_expanded >= *end)
            return true;
        if (!expand_off(runner, runner->offs[runner->offs_expanded++], style, width))
            return false;
    }
}

bool se_runner_propagate(Runner *runner)
{
    /* Heavy nodes can lead an inner rule to light ones, so a nested run expands them all. */
    const int *end = runner->regime.level ? &runner->off_count : &runner->light_end;
    int width = runner->regime.graph->width;
    switch (runner->regime.style) {
    case STYLE_NISHIO:
        return propagate(runner, end, STYLE_NISHIO, width);
    case STYLE_STATIC:
        return propagate(runner, end, STYLE_STATIC, width);
    default:
        return width == USUAL_WIDTH ? propagate(runner, end, STYLE_DYNAMIC, USUAL_WIDTH)
                                    : propagate(runner, end, STYLE_DYNAMIC, width);
    }
}

static uint16_t keep_lemma(Runner *runner, const Lemma *lemma, const NodeSet *parents)
{
    Run *run = runner->run;
    Lemma *lemmas =
        array_with_room(run->lemmas, run->lemma_count, &run->lemma_room, sizeof *lemmas);
    if (!lemmas) {
        runner->failed = true;
        return NO_CAUSE;
    }
    run->lemmas = lemmas;
    Lemma *kept = &run->lemmas[run->lemma_count];
    kept->size = lemma->size;
    kept->fingerprint = lemma->fingerprint;
    nodes_copy(&kept->support, parents, runner->regime.graph->width);
    return (uint16_t)run->lemma_count++;
}

/* False if the lemma does not depend on the assumption, and so is left out. */
static bool weigh_lemma(Runner *runner, const Lemma *lemma, Reason *reason)
{
    int width = runner->regime.graph->width;
    NodeSet parents;
    nodes_copy(&parents, &lemma->support, width);
    nodes_remove_all(&parents, &runner->alive, width);
    nodes_copy(&reason->ancestors, &parents, width);
    int nested = 0;
    for (NodeWalk each = walk_nodes(&parents, width); walk_on(&each);) {
        const Reason *parent = &runner->reasons[runner->state[each.node]];
        if (parent->size == HEAVY)
            return true;
        nodes_add_all(&reason->ancestors, &parent->ancestors, width);
        nested |= parent->nested;
    }
    reason->size = nodes_count(&reason->ancestors, width);
    reason->nested = lemma->size + (nested ? nested_size(runner, &reason->ancestors, width) : 0);
    if (!leaves_light_nodes(runner, reason))
        reason->size = HEAVY;
    else if (runner->regime.level >= 2)
        reason->cause = keep_lemma(runner, lemma, &parents);
    return !nodes_empty(&parents, width);
}

void se_runner_add_lemma(Runner *runner, const Lemma *lemma)
{
    int width = runner->regime.graph->width;
    NodeSet victims;
    nodes_common(&victims, &lemma->victims, &runner->alive, width);
    nodes_remove_all(&victims, &runner->lemma_victims, width);
    if (nodes_empty(&victims, width))
        return;

    Reason *reason = &runner->reasons[runner->reason_count];
    reason->size = HEAVY;
    reason->nested = 0;
    reason->own_size = lemma->size;
    reason->visit = 0;
    reason->node = NO_NODE;
    reason->cause = NO_CAUSE;
    if (lemma->size != HEAVY && !weigh_lemma(runner, lemma, reason))
        return;

    nodes_add_all(&runner->lemma_victims, &victims, width);
    for (NodeWalk each = walk_nodes(&victims, width); walk_on(&each);) {
        runner->state[each.node] = (uint16_t)runner->reason_count;
        runner->offs[runner->off_count++] = (uint16_t)each.node;
    }
    if (reason->size != HEAVY)
        runner->light_end = runner->off_count;
    runner->reasons_expanded = ++runner->reason_count;
}

void se_runner_start(Runner *runner, SeNode node, bool on)
{
    const SeGraph *graph = runner->regime.graph;
    runner->marks = graph->marks;
    memset(runner->state, UNDECIDED, (size_t)graph->count * sizeof *runner->state);
    runner->off_count = runner->offs_expanded = runner->light_end = 0;
    runner->reason_count = runner->reasons_expanded = ASSUMPTION + 1;
    runner->reasons[ASSUMPTION].node = NO_NODE;
    runner->reasons[ASSUMPTION].cause = NO_CAUSE;
    if (on) {
        Reason *reason = &runner->reasons[runner->reason_count++];
        nodes_clear(&reason->ancestors, graph->width);
        nodes_add(&reason->ancestors, node);
        reason->size = 1;
        reason->nested = 0;
        reason->node = (uint16_t)node;
        reason->parent = NO_NODE;
        reason->cause = NO_CAUSE;
        runner->state[node] = TURNED_ON;
    } else {
        runner->offs[0] = (uint16_t)node;
        runner->off_count = runner->light_end = 1;
        runner->state[node] = ASSUMPTION;
    }
    if (runner->regime.level) {
        nodes_copy(&runner->alive, &graph->all, graph->width);
        nodes_clear(&runner->lemma_victims, graph->width);
        runner->offs_struck = runner->visits = 0;
        memset(runner->offs_seen, 0, sizeof runner->offs_seen);
    }
}

void se_runner_finish(const Runner *runner)
{
    Run *run = runner->run;
    int width = runner->regime.graph->width;
    nodes_clear(&run->on, width);
    nodes_clear(&run->off, width);
    for (int i = ASSUMPTION + 1; i < runner->reason_count; i++) {
        const Reason *reason = &runner->reasons[i];
        if (reason->node != NO_NODE && runner_wants(runner, reason->size + reason->nested)) {
            nodes_add(&run->on, reason->node);
            run->facts[reason->node] = fact_on(reason, i);
        }
    }
    for (int i = 0; i < runner->light_end; i++) {
        SeNode node = runner->offs[i];
        const Reason *reason = &runner->reasons[runner->state[node]];
        if (leaves_light_nodes(runner, reason)) {
            nodes_add(&run->off, node);
            run->facts[node] = fact_off(reason, i);
        }
    }
    SeNode clash = run->clash_node;
    if (clash != NO_NODE && !nodes_has(&run->on, clash) && !nodes_has(&run->off, clash))
        run->clash_node = NO_NODE;
}
