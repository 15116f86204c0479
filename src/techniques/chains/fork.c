#include "techniques/chains/fork.h"

#include "techniques/chains/sweep.h"

enum {
    MOST_TRUTHS = 40,
    WORK_A_TRUTH_WRITTEN = 4
};

static void record(Removals *removals, Digit digit, Cells cells, int cost, Visit by)
{
    FOR_EACH_CELL (cell, cells & ~removals->all.with[digit]) {
        removals->cost[candidate_at(cell, digit)] = (uint8_t)cost;
        removals->by[candidate_at(cell, digit)] = by;
    }
    removals->all.with[digit] |= cells;
}

void fork_record(const Prover *prover, Removals *removals, const ChainNode *node)
{
    const Trace *trace = &prover->trace;
    record(removals, node->digit, node->seen, trace->cost, trace->current);
    if (node->cell != NO_CELL && prover->graph->within_cells)
        FOR_EACH_DIGIT (digit, prover->pos->digits[node->cell] ^ digit_bit(node->digit))
            record(removals, digit, node->cells, trace->cost, trace->current);
    BoundRivals bound;
    list_bound_rivals(prover->graph, node->cell, node->digit, &bound);
    for (int i = 0; i < bound.count; i++)
        record(removals, candidate_digit(bound.each[i]), cell_bit(candidate_cell(bound.each[i])),
               trace->cost, trace->current);
}

void fork_start(const Prover *prover, Removals *removals)
{
    ChainNode node = prover_premise_node(prover);
    removals->all = (Candidates){0};
    if (prover->trace.premise.denied)
        record(removals, node.digit, node.cells, 0, NO_VISIT);
    else
        fork_record(prover, removals, &node);
}

/* The cases that can share the first one's branch: they lie in one house with what removes them. */
static Cells cases_alike(const Position *pos, const Removals *removals, const Candidates *cases,
                         Candidate first, Cells remover)
{
    Digit digit = candidate_digit(first);
    Cells alike = cell_bit(candidate_cell(first));
    FOR_EACH_CELL (cell, cases->with[digit])
        if (removals->by[candidate_at(cell, digit)] == removals->by[first] &&
            houses_holding(pos, alike | remover | cell_bit(cell)))
            alike |= cell_bit(cell);
    return alike;
}

Candidates fork_write_branches(const Prover *prover, const Removals *removals, Candidates cases)
{
    Candidates common = prover->pos->candidates;
    for (Candidate first; (first = candidates_first(&cases)) != NO_CANDIDATE;) {
        Chain chain;
        trace_chain(&prover->trace, removals->by[first], &chain);
        chain_reverse(&chain);
        Cells remover =
            chain.length ? chain_start(&chain)->cells : prover_premise_node(prover).cells;
        ChainNode start = node_at(prover->pos, candidate_digit(first),
                                  cases_alike(prover->pos, removals, &cases, first, remover));
        cases.with[start.digit] &= ~start.cells;

        const ChainNode *end =
            chain_write_branch(prover->pos, prover->step, &start, chain.each, chain.length);
        Candidates rivals = node_rivals(prover->pos, end, prover->graph->within_cells);
        candidates_keep(&common, &rivals);
    }
    return common;
}

typedef struct {
    Constraint constraint;
    int cost;
} Stem;

/* It is no fork if the stem has only one case, or if the premise empties it with no chain. */
static void consider_stem(const Position *pos, const Removals *removals, Constraint constraint,
                          Stem *best)
{
    int cost = 1;
    Candidates cases = open_members(pos, constraint);
    FOR_EACH_CANDIDATE (candidate, &cases)
        cost += removals->cost[candidate];
    if (cost > 1 && cost < best->cost && candidates_count(&cases) > 1)
        *best = (Stem){constraint, cost};
}

static Stem cheapest_stem(const Position *pos, const Removals *removals, int below)
{
    Stem best = {NO_CONSTRAINT, below};
    Candidates left = candidates_except(&pos->candidates, &removals->all);
    FOR_EACH_CELL (cell, pos->open & ~candidates_cells(&left))
        consider_stem(pos, removals, cell_constraint(cell), &best);
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        FOR_EACH_HOUSE (house, houses_meeting(pos, removals->all.with[digit]) &
                                   ~houses_meeting(pos, left.with[digit]))
            consider_stem(pos, removals, house_constraint(house, digit), &best);
    return best;
}

/* Death Blossom shares this search, but has no variants and never splits on a node. */
static bool is_forcing_chain(const Prover *prover)
{
    return prover->sink->technique == TECHNIQUE_FORCING_CHAIN;
}

static void conclude(const Prover *prover, Constraint stem, const Candidates *common_rivals)
{
    Step *step = prover->step;
    if (prover->trace.premise.denied)
        step_place(step, prover->trace.premise.candidate);
    else
        step->eliminate = *common_rivals;
    if (is_forcing_chain(prover))
        step->variant = stem == NO_CONSTRAINT      ? VARIANT_DIGIT_FORCING_CHAIN
                        : constraint_is_cell(stem) ? VARIANT_CELL_FORCING_CHAIN
                                                   : VARIANT_HOUSE_FORCING_CHAIN;
}

static void write_stem_fork(const Prover *prover, const Removals *removals, Constraint stem)
{
    Step *step = prover->step;
    step_write_constraint(step, ROLE_STEM, stem);
    step_add_truth(step, stem);
    Candidates cases = open_members(prover->pos, stem);
    Candidates common = fork_write_branches(prover, removals, cases);
    Candidates without_chains = rivals_of_all(prover->pos, &cases);
    candidates_remove_all(&common, &without_chains);
    conclude(prover, stem, &common);
}

static void write_split_chain(const Prover *prover)
{
    Chain chain;
    trace_chain(&prover->trace, prover->trace.current, &chain);
    Constraint stem = chain_write_split(prover->pos, prover->step, &chain);
    Candidates common =
        nodes_common_rivals(prover->pos, chain_start(&chain), chain_end(&chain), true);
    conclude(prover, stem, &common);
}

/* Branches may share truths, so a stem that costs more may yet make the smaller step. */
static void submit_other_stems(Prover *prover, const Removals *removals, Stem cheapest)
{
    int most = cheapest.cost + cheapest.cost / 2;
    most = most < prover->trace.most_cost ? most : prover->trace.most_cost;
    Candidates left = candidates_except(&prover->pos->candidates, &removals->all);
    Cells cells_left = candidates_cells(&left);
    for (Constraint constraint = 0; constraint < CONSTRAINT_COUNT; constraint++) {
        Cells cells =
            constraint_is_cell(constraint) ? cells_left : left.with[constraint_digit(constraint)];
        if (cells_meet(cells, constraint_cells(prover->pos, constraint)) ||
            constraint == cheapest.constraint || constraint_filled(prover->pos, constraint))
            continue;
        Stem stem = {NO_CONSTRAINT, most + 1};
        consider_stem(prover->pos, removals, constraint, &stem);
        if (stem.constraint == NO_CONSTRAINT)
            continue;
        prover->step = step_begin(prover->sink);
        write_stem_fork(prover, removals, constraint);
        step_submit(prover->sink, prover->step);
        prover->trace.work += (uint64_t)stem.cost * WORK_A_TRUTH_WRITTEN;
    }
}

/* Once a single chain refutes the premise, no dearer removal can be part of a cheaper fork. */
static int fork_attempt(Prover *prover)
{
    Trace *trace = &prover->trace;
    Removals removals;
    fork_start(prover, &removals);
    const ChainNode *node;
    while ((node = trace_next(trace)) && !(is_forcing_chain(prover) && trace_refutes(trace, node)))
        fork_record(prover, &removals, node);

    Stem stem = cheapest_stem(prover->pos, &removals, node ? trace->cost : trace->most_cost + 1);
    if (stem.constraint == NO_CONSTRAINT && !node)
        return 0;
    if (prover->work->parameters.every_stem && prover->sink->wanted == WANT_ALL)
        submit_other_stems(prover, &removals, stem);
    prover->step = step_begin(prover->sink);
    if (stem.constraint == NO_CONSTRAINT)
        write_split_chain(prover);
    else
        write_stem_fork(prover, &removals, stem.constraint);
    return stem.cost;
}

/* Forcing chains. A cell has some digit, a digit has some place in a house, and a node is true or
 * false. Whatever follows from every case holds. */
static const ChainRules forcing_rules = {GRAPH_WHOLE, fork_attempt, .most_cost = MOST_TRUTHS};

/* Death Blossom. Whichever candidate of the stem is true takes a digit from its petal, an almost
 * locked set, which then holds z. */
static const ChainRules blossom_rules = {GRAPH_SETS, fork_attempt,
                                         .demand = {.fewest_links = 1, .no_more_links = true},
                                         .only_eliminates = true};

Search find_fork(const Position *pos, Workspace *work, StepSink *sink)
{
    ChainRules rules = sink->technique == TECHNIQUE_FORCING_CHAIN ? forcing_rules : blossom_rules;
    if (rules.graph == GRAPH_WHOLE && work->parameters.without_sets)
        rules.graph = GRAPH_GROUPS;
    Prover prover;
    Sweep sweep;
    if (!prover_start(&prover, pos, work, sink, &rules) ||
        !sweep_from_truth(&sweep, pos, work, prover.graph))
        return SEARCH_STOP;
    for (int links = 1; links <= prover.most_links && !work->halted; links++) {
        if (links > 1)
            sweep_weak_links(&sweep);
        if (!sweep_strong_links(&sweep))
            break;
        Candidates targets = sweep_contradicting(&sweep);
        if (work_spend(work, 2 * sweep_work(&sweep)) && sweep_emptying(&sweep, work, &targets))
            prover_offer(&prover, targets, links);
    }
    prover_finish(&prover);
    return SEARCH_CONTINUE;
}
