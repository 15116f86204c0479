/* The chain rules that a run of level 2 or more applies to the position that its assumption has
 * left. Each node that they can remove is turned off by the first chain that removes it. */
#include "se/chains/inner.h"

#include <stdlib.h>

#include "se/chains/forcing.h"
#include "se/chains/linear.h"
#include "se/chains/runner.h"

typedef enum {
    INNER_NONE,
    INNER_STATIC,
    INNER_MULTIPLE,
    INNER_DYNAMIC,
    INNER_NESTED /* dynamic at level 2 */
} InnerRule;

static const InnerRule rules_by_level[][MOST_CHAIN_RULES] = {
    [2] = {INNER_STATIC},
    [3] = {INNER_STATIC, INNER_MULTIPLE},
    [4] = {INNER_DYNAMIC},
    [5] = {INNER_DYNAMIC, INNER_NESTED},
};

struct InnerSearch {
    Choice choice;
    LinearSearch linear;
    SeGraph graph; /* of the position left, for the chains with branches */
    Forcer forcer;
};

static void free_inner(InnerSearch *inner)
{
    se_linear_free(&inner->linear);
    se_forcer_free(&inner->forcer);
    free(inner);
}

static void start_forcing(Runner *runner)
{
    InnerSearch *inner = runner->inner;
    se_graph_build(&inner->graph, &runner->marks, runner->regime.graph->room);
    se_choice_start(&inner->choice, CHOOSE_FOR_EACH, inner->graph.width);
}

/* False when memory runs out. */
static bool search_inner(Runner *runner, InnerRule rule)
{
    InnerSearch *inner = runner->inner;
    const SeGraph *outer = runner->regime.graph;
    se_choice_start(&inner->choice, CHOOSE_FOR_EACH, outer->width);
    if (rule == INNER_STATIC)
        return se_linear_search(&inner->linear, &(View){outer, &runner->marks, &runner->alive},
                                &inner->choice);
    if (rule == INNER_MULTIPLE) {
        ConstraintList forking;
        se_list_forking(&inner->linear.mixed, &forking);
        if (!forking.count)
            return true;
        start_forcing(runner);
        return se_offer_multiple(&inner->forcer, &inner->graph, &forking, &inner->choice) ==
               NONET_OK;
    }
    start_forcing(runner);
    Regime regime = {&inner->graph, STYLE_DYNAMIC, rule == INNER_NESTED ? 2 : 0,
                     se_apply_inner_chains};
    return se_offer_dynamic(&inner->forcer, regime, &inner->choice, &(Progress){0}) == NONET_OK;
}

static SeNode outer_node(const Runner *runner, InnerRule rule, SeNode node)
{
    if (rule == INNER_STATIC)
        return node;
    Candidate candidate = runner->inner->graph.candidate[node];
    return runner->regime.graph
        ->member[cell_constraint(candidate_cell(candidate))][candidate_digit(candidate)];
}

static void add_lemmas(Runner *runner, InnerRule rule)
{
    InnerSearch *inner = runner->inner;
    const SeGraph *outer = runner->regime.graph;
    Choice *choice = &inner->choice;
    se_choice_sort(choice);
    for (int i = 0; i < choice->count;) {
        const SeChain *chain = &choice->chain_for[choice->victims[i]];
        ChainKey key = choice->key_for[choice->victims[i]];
        Lemma lemma;
        nodes_clear(&lemma.victims, outer->width);
        for (; i < choice->count && choice->key_for[choice->victims[i]] == key; i++)
            nodes_add(&lemma.victims, outer_node(runner, rule, choice->victims[i]));

        /* Only a nested chain has to be traced to learn whether it depends on the assumption. */
        lemma.size = chain->size;
        if (rule != INNER_NESTED && !runner_wants(runner, chain->size + 2))
            lemma.size = HEAVY;
        else if (rule == INNER_STATIC)
            se_linear_trace(&inner->linear, chain, &lemma);
        else
            se_forcing_trace(&inner->forcer, chain, outer, &lemma);
        se_runner_add_lemma(runner, &lemma);
    }
}

void se_apply_inner_chains(Runner *runner)
{
    if (!runner->inner)
        runner->inner = calloc(1, sizeof *runner->inner);
    runner->free_inner = free_inner;
    int known = runner->off_count;
    const InnerRule *rules = rules_by_level[runner->regime.level];
    for (int i = 0; i < MOST_CHAIN_RULES && rules[i] && runner->off_count == known; i++) {
        if (!runner->inner || !search_inner(runner, rules[i])) {
            runner->failed = true;
            return;
        }
        /* A nested chain's lemma omits what its own lemmas rely on, so it may be light anyway. */
        if (rules[i] != INNER_NESTED)
            runner->offs_seen[PATTERN_RULES + i] = known;
        add_lemmas(runner, rules[i]);
    }
}
