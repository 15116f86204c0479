/* Chains and forks whose every link is an almost locked set. A set that loses one digit must hold
 * all its others, and so takes a restricted common digit away from the next set. */
#include "techniques/chains/alternating.h"
#include "techniques/chains/fork.h"

/* ALS-XY-Wing. The middle set cannot lose both its restricted digits, so an outer set loses one,
 * and holds z. */
Search find_als_xy_wing(const Position *pos, Workspace *work, StepSink *sink)
{
    static const ChainRules rules = {.graph = GRAPH_SETS,
                                     .demand = {.fewest_links = 3, .no_more_links = true},
                                     .attempt = alternating_attempt};
    return alternating_search(pos, work, sink, &rules);
}

/* ALS-XY-Chain. If the first set lacks z, each set locks the next, and the last holds z. */
Search find_als_xy_chain(const Position *pos, Workspace *work, StepSink *sink)
{
    static const ChainRules rules = {.graph = GRAPH_SETS,
                                     .demand = {.fewest_links = 4},
                                     .attempt = alternating_attempt,
                                     .loop = VARIANT_ALS_XY_LOOP};
    return alternating_search(pos, work, sink, &rules);
}

/* Death Blossom. Whichever candidate of the stem is true takes a digit from its petal, which then
 * holds z. */
Search find_death_blossom(const Position *pos, Workspace *work, StepSink *sink)
{
    static const ChainRules rules = {.graph = GRAPH_SETS,
                                     .demand = {.fewest_links = 1, .no_more_links = true},
                                     .attempt = fork_attempt};
    return fork_search(pos, work, sink, &rules);
}
