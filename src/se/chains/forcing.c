/* Nishio, multiple and dynamic chains: which assumptions each rule tries, and in what batches. */
#include "se/chains/forcing.h"

#include <stdatomic.h>
#include <stdlib.h>

enum {
    FIRST_PARALLEL_LEVEL = 2 /* below it, a whole search is too short to share out */
};

static bool start_search(Forcer *forcer, Regime regime, Choice *choice)
{
    size_t count = (size_t)regime.graph->count;
    forcer->regime = regime;
    forcer->choice = choice;
    if (forcer->fact_room < 2 * count * count) {
        free(forcer->facts);
        forcer->facts = malloc(2 * count * count * sizeof *forcer->facts);
        forcer->fact_room = forcer->facts ? 2 * count * count : 0;
    }
    if (!forcer->runners[0])
        forcer->runners[0] = calloc(1, sizeof(Runner));
    return forcer->facts && forcer->runners[0];
}

static bool make_run(Forcer *forcer, Runner *runner, SeNode node, bool on)
{
    Run *run = &forcer->runs[node][on];
    run->facts = forcer->facts + (size_t)(2 * node + on) * (size_t)forcer->regime.graph->count;
    return se_run(runner, &forcer->regime, node, on, forcer->choice->size_limit, run);
}

static int cell_size(const Marks *marks, const SeMembership *within)
{
    return bits_count(marks->in[within->constraint[IN_CELL]]);
}

/* Unless a node is one of a pair somewhere, its being off sets nothing off by itself. */
static bool has_partner(const SeGraph *graph, SeNode node, Scope first)
{
    bool found = false;
    for (Scope scope = first; scope < SCOPE_COUNT; scope++)
        found |= bits_count(graph->marks.in[graph->within[node].constraint[scope]]) == 2;
    return found;
}

nonet_status se_offer_nishio(Forcer *forcer, const SeGraph *graph, Digits digits, Choice *choice)
{
    if (!start_search(forcer, (Regime){graph, .style = STYLE_NISHIO}, choice))
        return NONET_ERROR_MEMORY;
    for (SeNode node = 0; node < graph->count; node++) {
        if (!(graph->within[node].bit[IN_CELL] & digits))
            continue;
        for (int on = !has_partner(graph, node, IN_BOX); on <= 1; on++) {
            if (!make_run(forcer, forcer->runners[0], node, on))
                return NONET_ERROR_MEMORY;
            se_offer_contradiction(forcer, node, on);
        }
    }
    return NONET_OK;
}

void se_list_forking(const Links *links, ConstraintList *forking)
{
    const SeGraph *graph = links->view.graph;
    const Marks *marks = links->view.marks;
    NodeSet shared[CONSTRAINT_COUNT];
    for (Constraint constraint = 0; constraint < CONSTRAINT_COUNT; constraint++)
        nodes_copy(&shared[constraint], links->view.alive, graph->width);
    for (NodeWalk each = walk_nodes(links->view.alive, graph->width); walk_on(&each);) {
        NodeSet off;
        se_links_consequences(links, each.node, &off);
        for (Scope scope = IN_CELL; scope < SCOPE_COUNT; scope++)
            nodes_keep(&shared[graph->within[each.node].constraint[scope]], &off, graph->width);
    }
    forking->count = 0;
    for (Constraint constraint = 0; constraint < CONSTRAINT_COUNT; constraint++) {
        Members members = marks->in[constraint];
        /* Sudoku Explainer never starts from a bivalue cell, and so misses its regions too. */
        if (bits_several(members) && !nodes_empty(&shared[constraint], graph->width) &&
            cell_size(marks, &graph->within[first_member(graph, constraint, members)]) > 2)
            forking->each[forking->count++] = (uint16_t)constraint;
    }
}

nonet_status se_offer_multiple(Forcer *forcer, const SeGraph *graph, const ConstraintList *forking,
                               Choice *choice)
{
    if (!start_search(forcer, (Regime){graph, .style = STYLE_STATIC}, choice))
        return NONET_ERROR_MEMORY;
    NodeSet made;
    nodes_clear(&made, graph->width);
    for (int i = 0; i < forking->count; i++) {
        Constraint constraint = forking->each[i];
        FOR_EACH_BIT (index, graph->marks.in[constraint]) {
            SeNode node = graph->member[constraint][index];
            if (!nodes_has(&made, node) && !make_run(forcer, forcer->runners[0], node, true))
                return NONET_ERROR_MEMORY;
            nodes_add(&made, node);
        }
        se_offer_fork(forcer, constraint);
    }
    return NONET_OK;
}

/* Nodes whose runs are made together. The size limit stays fixed meanwhile, and only ever spares
 * work, so the chain chosen does not depend on how they are shared out. */
typedef struct {
    Forcer *forcer;
    const uint16_t *nodes;
    int count;
    atomic_int next;
    atomic_bool failed;
} Batch;

static bool needs_off_run(const Regime *regime, SeNode node)
{
    return regime->level > 0 || has_partner(regime->graph, node, IN_CELL);
}

static bool make_runs(Forcer *forcer, Runner *runner, SeNode node)
{
    return make_run(forcer, runner, node, true) &&
           (!needs_off_run(&forcer->regime, node) || make_run(forcer, runner, node, false));
}

static void work_on_batch(void *data, size_t worker)
{
    Batch *batch = data;
    Runner **runner = &batch->forcer->runners[worker];
    for (int index; (index = atomic_fetch_add(&batch->next, 1)) < batch->count;) {
        if (!*runner)
            *runner = calloc(1, sizeof(Runner));
        if (!*runner || !make_runs(batch->forcer, *runner, batch->nodes[index]))
            atomic_store(&batch->failed, true);
    }
}

static bool run_batch(Forcer *forcer, const Monitor *monitor, const uint16_t *nodes, int count)
{
    if (count == 1)
        return make_runs(forcer, forcer->runners[0], nodes[0]);
    Batch batch = {.forcer = forcer, .nodes = nodes, .count = count};
    monitor_for(monitor, (size_t)count, work_on_batch, &batch);
    return !atomic_load(&batch.failed);
}

/* Offers the chains whose last missing runs were this node's. */
static void offer_completed(Forcer *forcer, SeNode node, Marks *waiting)
{
    const SeGraph *graph = forcer->regime.graph;
    const SeMembership *within = &graph->within[node];
    se_offer_contradiction(forcer, node, true);
    if (needs_off_run(&forcer->regime, node)) {
        se_offer_contradiction(forcer, node, false);
        if (cell_size(&graph->marks, within) > 2)
            se_offer_double(forcer, node);
    }
    for (Scope scope = IN_CELL; scope < SCOPE_COUNT; scope++)
        if (!(waiting->in[within->constraint[scope]] ^= within->bit[scope]))
            se_offer_fork(forcer, within->constraint[scope]);
}

nonet_status se_offer_dynamic(Forcer *forcer, Regime regime, Choice *choice, Progress *progress)
{
    const SeGraph *graph = regime.graph;
    if (!start_search(forcer, regime, choice))
        return NONET_ERROR_MEMORY;
    uint16_t nodes[MAX_NODES];
    int count = 0;
    for (SeNode node = 0; node < graph->count; node++)
        if (cell_size(&graph->marks, &graph->within[node]) > 1)
            nodes[count++] = (uint16_t)node;

    const Monitor *monitor = regime.level >= FIRST_PARALLEL_LEVEL ? progress->monitor : NULL;
    int most = monitor && monitor->parallel ? MAX_WORKERS : 1;
    Marks waiting = graph->marks;
    for (int first = 0; first < count; first += most) {
        int size = count - first < most ? count - first : most;
        if (!run_batch(forcer, monitor, &nodes[first], size))
            return NONET_ERROR_MEMORY;
        for (int i = first; i < first + size; i++)
            offer_completed(forcer, nodes[i], &waiting);
        progress->work += (uint64_t)size;
        if (!monitor_continue(monitor, progress->work))
            return NONET_CANCELLED;
    }
    return NONET_OK;
}

void se_forcer_free(Forcer *forcer)
{
    for (SeNode node = 0; node < MAX_NODES; node++) {
        free(forcer->runs[node][false].lemmas);
        free(forcer->runs[node][true].lemmas);
    }
    for (int worker = 0; worker < MAX_WORKERS; worker++)
        se_runner_free(forcer->runners[worker]);
    free(forcer->facts);
}
