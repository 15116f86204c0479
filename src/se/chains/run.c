#include "se/chains/run.h"

#include <stdlib.h>

#include "se/chains/patterns.h"

void se_runner_free(Runner *runner)
{
    if (runner && runner->inner)
        runner->free_inner(runner->inner);
    free(runner);
}

/* A rule's next lemma depends on a node struck out since that rule last looked, or it would have
 * been found then. So once only heavy nodes are new to every rule, nothing light can follow. */
static bool apply_inner_rules(Runner *runner)
{
    int level = runner->regime.level;
    int last_rule = PATTERN_RULES - 1 + (level >= 2) + (level == 3 || level == 5);
    if (runner->light_end <= runner->offs_seen[last_rule])
        return false;
    for (; runner->offs_struck < runner->off_count; runner->offs_struck++)
        nodes_remove(&runner->alive, runner->offs[runner->offs_struck]);
    se_apply_patterns(runner);
    if (runner->off_count == runner->offs_struck && level >= 2)
        runner->regime.inner_chains(runner);
    return runner->off_count > runner->offs_struck && !runner->failed;
}

bool se_run(Runner *runner, const Regime *regime, SeNode node, bool on, int size_limit, Run *run)
{
    runner->regime = *regime;
    runner->run = run;
    runner->size_limit = size_limit;
    runner->failed = false;
    run->clash_node = NO_NODE;
    run->lemma_count = 0;
    se_runner_start(runner, node, on);
    while (se_runner_propagate(runner) && regime->level && apply_inner_rules(runner))
        continue;
    se_runner_finish(runner);
    return !runner->failed;
}
