/* Chains through clues. Suppose that the target is true. Each link needs something that the one
 * before it removed: it is a cell or a house with one candidate left, or a tie that rules some out.
 * The last has nothing left, so the target is false. As in a whip, a link may also count on what
 * earlier ones removed. */
#include <limits.h>

#include "step/general/sum_kinds.h"
#include "techniques/general/ties.h"
#include "techniques/shared/goal.h"

enum {
    MOST_NODES = LARGE_BUILD ? 128 : 400,
    MOST_SINGLES = 24, /* that one link may offer */
    VISITS_A_TIE = 6,
    COST_A_LINK = 16,
    WORK_A_NODE = 4,
    WORK_FOR_A_BETTER_CHAIN = 50 * 1000 /* once it has one, it stops at this much more work */
};

/* The end of a chain so far. Its trial's changed cells are those of its last link alone. */
typedef struct {
    Trial trial;
    Candidates parted; /* what it has removed by a clue that makes rivals */
    Inference last;
    int parent, length, cost, single_count;
    bool passes_a_clue;
    uint16_t singles[MOST_SINGLES];
} Node;

typedef struct {
    Node *nodes;
    int count, longest, tie_count;
    int dearest, cost; /* what a chain must cost less than, and what the last one did */
    Candidates reached;
    uint8_t *visits;
    Agenda agenda;
    Inference chain[MOST_CLUE_LINKS];
} ChainSearch;

/* A sum that must first be worked out is as much to read as a link or two. */
static int cost_of_link(const Tie *tie)
{
    return COST_A_LINK + (!tie ? 0 : tie->sum ? tie->sum->cost : cells_count(tie->cells));
}

static bool passes_a_clue(const Node *node, Inference next)
{
    return node->passes_a_clue || next.tie ||
           constraint_count_in(node->trial.pos, next.truth, &node->parted);
}

static Node *add_node(ChainSearch *search, const Node *parent, Inference last)
{
    Node *node = &search->nodes[search->count++];
    *node = *parent;
    node->trial.changed = NO_CELLS;
    node->last = last;
    node->parent = (int)(parent - search->nodes);
    node->length++;
    node->cost += cost_of_link(last.tie);
    node->passes_a_clue = passes_a_clue(parent, last);
    search->agenda.count = 0;
    return node;
}

static void note_singles(const ChainSearch *search, Node *node)
{
    node->single_count = 0;
    for (int i = 0; i < search->agenda.count && node->single_count < MOST_SINGLES; i++)
        node->singles[node->single_count++] = search->agenda.each[i];
}

static void make_true(ChainSearch *search, Node *node, Candidate candidate)
{
    const Position *pos = node->trial.pos;
    FOR_EACH_BOND (bond, pos, candidate_cell(candidate)) {
        Digit own = candidate_digit(candidate);
        unsigned rivals = bond_rivals(pos, bond, own) & trial_options(&node->trial, bond->other);
        if (houses_of(pos, bond->other) & houses_of(pos, candidate_cell(candidate)))
            rivals &= ~(1U << own);
        FOR_EACH_DIGIT (digit, trial_filled(&node->trial, bond->other) ? 0 : rivals)
            candidates_add(&node->parted, candidate_at(bond->other, digit));
    }
    trial_fill(&node->trial, candidate, &search->agenda);
    note_singles(search, node);
}

static int close_chain(ChainSearch *search, const Node *node, Inference last)
{
    int length = node->length + 1;
    search->chain[node->length] = last;
    search->cost = node->cost + cost_of_link(last.tie);
    for (; node->length; node = &search->nodes[node->parent])
        search->chain[node->length - 1] = node->last;
    return length;
}

static bool may_grow(const ChainSearch *search, const Node *node)
{
    return search->count < MOST_NODES && node->length + 1 < search->longest;
}

/* Adds the links that can follow a node. Returns the chain's length if one of them ends it. */
static int extend(ChainSearch *search, const Node *node)
{
    const Trial *trial = &node->trial;
    if (node->cost + COST_A_LINK >= search->dearest)
        return 0;
    for (int i = 0; i < node->single_count; i++) {
        Inference single = {NULL, node->singles[i]};
        unsigned left = trial_options(trial, single.truth);
        if (!left && passes_a_clue(node, single))
            return close_chain(search, node, single);
        if (!left || trial_filled(trial, single.truth) || !may_grow(search, node))
            continue;
        Candidate last = trial_member(trial, single.truth, bits_first(left));
        if (candidates_has(&search->reached, last))
            continue;
        candidates_add(&search->reached, last);
        make_true(search, add_node(search, node, single), last);
    }
    for (int i = 0; i < search->tie_count; i++) {
        Tie *tie = &trial->ties->each[i];
        TieEffect effect;
        if (tie == node->last.tie || !cells_meet(tie->cells, trial->changed) ||
            node->cost + cost_of_link(tie) >= search->dearest ||
            !tie_has_effect(tie, trial, &effect))
            continue;
        if (effect.is_broken)
            return close_chain(search, node, (Inference){tie, NO_CONSTRAINT});
        if (search->visits[i] == VISITS_A_TIE || !may_grow(search, node))
            continue;
        search->visits[i]++;
        Node *next = add_node(search, node, (Inference){tie, NO_CONSTRAINT});
        FOR_EACH_CANDIDATE (victim, &effect.victims)
            trial_strike(&next->trial, victim, &search->agenda);
        note_singles(search, next);
    }
    return 0;
}

/* Breadth first, so the first chain to end is the shortest that it meets. 0 if there is none. */
static int find_chain(ChainSearch *search, const Trial *start, Candidate target)
{
    Node *root = search->nodes;
    *root = (Node){.trial = *start};
    root->trial.changed = NO_CELLS;
    search->count = 1;
    search->reached = (Candidates){0};
    search->agenda.count = 0;
    for (int i = 0; i < search->tie_count; i++)
        search->visits[i] = 0;
    make_true(search, root, target);
    int length = 0;
    for (int i = 0; i < search->count && !length; i++)
        length = extend(search, &search->nodes[i]);
    return length;
}

/* A chain is part of its target's trial, so it can end only where that breaks. To search
 * for the shortest chains costs less than to find that out. */
static const void *build_targets(const Position *pos, Workspace *work, int kind)
{
    Trial trial = trial_of(pos);
    Candidates *targets = work_alloc_shared(work, sizeof *targets);
    if (!targets || !trial_take_clues(&trial, work) || !trial_follow_singles(&trial))
        return NULL;
    *targets = (Candidates){0};
    FOR_EACH_CANDIDATE (candidate, &pos->candidates)
        if (!trial_allows(&trial, candidate))
            candidates_add(targets, candidate);
    Prober prober = {.work = work};
    probe_all(&prober, &trial, targets);
    return work->halted ? NULL : targets;
}

static Search try_targets(ChainSearch *search, const Trial *start, Derivation *derivation,
                          StepSink *sink)
{
    Workspace *work = sink->work;
    const Candidates *targets = search->longest == 1
                                    ? &start->pos->candidates
                                    : work_shared(work, start->pos, build_targets, 0);
    if (!targets)
        return SEARCH_STOP;
    uint64_t enough_work = UINT64_MAX;
    FOR_EACH_CANDIDATE (target, targets) {
        search->dearest = sink->holding ? sink->held_cost : INT_MAX;
        int length = find_chain(search, start, target);
        if (!work_spend(work, (uint64_t)search->count * WORK_A_NODE) || work->spent > enough_work)
            return SEARCH_STOP;
        if (!length)
            continue;
        derivation_begin(derivation, start);
        if (!derivation_add_chain(derivation, target, search->chain))
            continue;
        if (!sink->holding && !sink->takes_all)
            enough_work = work->spent + WORK_FOR_A_BETTER_CHAIN;
        Step *step = step_begin_at_cost(sink, search->cost);
        goal_write(derivation, goal_to_remove(target), step);
        if (step_submit(sink, step) == SEARCH_STOP)
            return SEARCH_STOP;
    }
    return SEARCH_CONTINUE;
}

Search find_clue_chain(const Position *pos, Workspace *work, StepSink *sink)
{
    Trial start = trial_of(pos);
    if (!cells_meet(bound_cells(pos), pos->open) || !trial_take_clues(&start, work))
        return SEARCH_STOP;
    Prober prober = {.work = work};
    Derivation *derivation = derivation_new(&prober);
    ChainSearch search = {.nodes = work_alloc(work, MOST_NODES * sizeof(Node)),
                          .tie_count = start.ties ? start.ties->count : 0};
    search.visits = work_alloc(work, (size_t)search.tie_count + 1);
    if (!derivation || !search.nodes || !search.visits)
        return SEARCH_STOP;
    int most = most_clue_links(sink->technique);
    int longest = work_max_length(work, most, most);
    search.longest = sink->takes_all || longest > MOST_SHORT_LINKS ? longest : 1;
    for (; search.longest <= longest && !sink_has_step(sink); search.longest++)
        if (try_targets(&search, &start, derivation, sink) == SEARCH_STOP)
            return SEARCH_STOP;
    return SEARCH_CONTINUE;
}
