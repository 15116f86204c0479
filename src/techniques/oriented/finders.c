/* The twelve oriented techniques: what each allows, and the search by increasing length.
 * oriented.h says why their deductions hold. */
#include <assert.h>

#include "techniques/oriented/chain_step.h"
#include "techniques/oriented/search.h"
#include "techniques/shared/goal.h"

enum {
    LONGEST_CHAIN = 16,
    LONGEST_MIXED_T_CHAIN = 12,
    LONGEST_WHIP = 20,
    LONGEST_G_WHIP = 14,
    LONGEST_BRAID = 12
};

/* A path has nets to fall back on, so the first step gets little work. */
enum {
    BUDGET_FOR_FIRST = 100 * 1000,
    BUDGET_FOR_ALL = 10 * 1000 * 1000
};

/* The search with one kind of truth. The hidden chains have two: rows, and columns. */
typedef struct {
    OrientedRules rules;
    OrientedSearch *search;
    uint16_t targets[CANDIDATE_COUNT];
    int target_count;
    uint8_t likely_length[CANDIDATE_COUNT]; /* a target waits for the round that reaches this */
} View;

typedef struct {
    const Position *pos;
    StepSink *sink;
    OrientedQuery query;
    int last_length;

    /* The shortest so far, when only the first step is wanted. */
    OrientedChain chain;
    Candidate target;
} Round;

/* Tries each target at the round's lengths, and keeps those that may have a longer chain. */
static void run_round(Round *round, View *view)
{
    int kept = 0;
    for (int i = 0; i < view->target_count && !round->sink->work->halted &&
                    round->query.enough <= round->query.longest;
         i++) {
        round->query.target = view->targets[i];
        OrientedChain chain;
        OrientedResult result = view->likely_length[view->targets[i]] > round->last_length
                                    ? ORIENTED_TOO_LONG
                                    : oriented_find(view->search, round->query, &chain);
        if (result == ORIENTED_TOO_LONG) {
            view->targets[kept++] = view->targets[i];
        } else if (result == ORIENTED_FOUND && round->sink->wanted == WANT_ALL) {
            oriented_submit(round->pos, round->sink, view->rules, view->targets[i], &chain);
        } else if (result == ORIENTED_FOUND) {
            round->chain = chain;
            round->target = view->targets[i];
            round->query.longest = chain.length - 1;
        }
    }
    view->target_count = kept;
}

/* Most of the work is in showing that a target has no chain of some length. A first step need not
 * be the very shortest, so each target starts at the size of a net that removes it. */
static void estimate_lengths(const Position *pos, Workspace *work, View *view, int longest)
{
    Prober prober = {.work = work,
                     .rules = view->rules.groups ? INNER_INTERSECTIONS : INNER_SINGLES};
    Derivation *derivation = derivation_new(&prober);
    Trial start = trial_of(pos);
    for (int i = 0; i < view->target_count && derivation; i++) {
        int size = goal_size_to_remove(derivation, &start, view->targets[i]);
        view->likely_length[view->targets[i]] = (uint8_t)(size < longest ? size : longest);
    }
}

static Search find_in_views(const Position *pos, Workspace *work, StepSink *sink, View *views,
                            int view_count, int usual_longest)
{
    enum {
        LENGTHS_PER_ROUND = 2
    };
    int longest =
        work_max_length(work, usual_longest, LARGE_BUILD ? usual_longest : sink_most_truths(sink));
    work_set_budget(work, sink->wanted == WANT_FIRST ? BUDGET_FOR_FIRST : BUDGET_FOR_ALL);
    for (View *view = views; view < views + view_count; view++) {
        view->target_count = oriented_targets(pos, work, view->rules, view->targets);
        if (view->target_count == 0)
            continue;
        view->search = oriented_search_new(pos, work, view->rules);
        if (!view->search)
            return SEARCH_STOP;
        if (sink->wanted == WANT_FIRST)
            estimate_lengths(pos, work, view, longest);
    }

    Round round = {.pos = pos, .sink = sink, .target = NO_CANDIDATE};
    for (int shortest = 1; shortest <= longest && !work->halted; shortest += LENGTHS_PER_ROUND) {
        int last = shortest + LENGTHS_PER_ROUND - 1;
        round.last_length = last < longest ? last : longest;
        round.query = (OrientedQuery){.enough = shortest, .longest = round.last_length};
        for (View *view = views; view < views + view_count; view++)
            run_round(&round, view);
        if (round.target != NO_CANDIDATE)
            return oriented_submit(pos, sink, views->rules, round.target, &round.chain);
    }
    return SEARCH_CONTINUE;
}

/* Those that allow rows and columns alone are the hidden chains, which keep to one or the other. */
static const struct {
    int longest;
    OrientedRules rules;
} techniques[TECHNIQUE_COUNT] = {
    [TECHNIQUE_XYT_CHAIN] = {LONGEST_CHAIN, {IN_CELLS, .t_excuses = true}},
    [TECHNIQUE_XYZ_CHAIN] = {LONGEST_CHAIN, {IN_CELLS, .z_excuses = true}},
    [TECHNIQUE_XYZT_CHAIN] = {LONGEST_CHAIN, {IN_CELLS, .t_excuses = true, .z_excuses = true}},
    [TECHNIQUE_HXYT_CHAIN] = {LONGEST_CHAIN, {IN_LINES, .t_excuses = true}},
    [TECHNIQUE_HXYZ_CHAIN] = {LONGEST_CHAIN, {IN_LINES, .z_excuses = true}},
    [TECHNIQUE_HXYZT_CHAIN] = {LONGEST_CHAIN, {IN_LINES, .t_excuses = true, .z_excuses = true}},
    [TECHNIQUE_NRCT_CHAIN] = {LONGEST_MIXED_T_CHAIN, {IN_ANY, .t_excuses = true}},
    [TECHNIQUE_NRCZ_CHAIN] = {LONGEST_CHAIN, {IN_ANY, .z_excuses = true}},
    [TECHNIQUE_NRCZT_CHAIN] = {LONGEST_MIXED_T_CHAIN,
                               {IN_ANY, .t_excuses = true, .z_excuses = true}},
    [TECHNIQUE_WHIP] = {LONGEST_WHIP, {WHIP_RULES}},
    [TECHNIQUE_G_WHIP] = {LONGEST_G_WHIP, {WHIP_RULES, .groups = true}},
    [TECHNIQUE_BRAID] = {LONGEST_BRAID, {WHIP_RULES, .braided = true}},
};

Search find_oriented_chain(const Position *pos, Workspace *work, StepSink *sink)
{
    OrientedRules rules = techniques[sink->technique].rules;
    int longest = techniques[sink->technique].longest;
    assert(longest > 0);
    if (rules.kinds != IN_LINES)
        return find_in_views(pos, work, sink, &(View){.rules = rules}, 1, longest);
    View views[] = {{.rules = rules}, {.rules = rules}};
    views[0].rules.kinds = IN_ROWS;
    views[1].rules.kinds = IN_COLUMNS;
    return find_in_views(pos, work, sink, views, COUNT_OF(views), longest);
}
