/* Forcing Net. Singles are followed from an assumption, and each may rest on several earlier ones.
 * If they leave a cell or a house without a candidate, the assumption was wrong. If they give the
 * same result from every candidate of one constraint, that result holds, since one of those is
 * true. */
#include <stdlib.h>

#include "techniques/last_resort/contest.h"
#include "techniques/last_resort/lean.h"
#include "techniques/last_resort/tables.h"

enum {
    FORMS_PER_CLAIM = 4,
    ATTEMPTS_FOR_FIRST = 8,
    ATTEMPTS_FOR_ALL = 128
};

typedef struct {
    Goal goal;
    int cost, order;
} Offer;

typedef struct {
    Prober prober;
    Derivation *derivation;
    Trial start;
    Wanted wanted;
    Offer offers[CANDIDATE_COUNT * FORMS_PER_CLAIM];
    int offer_count;
    uint8_t forms[CANDIDATE_COUNT];
} Nets;

static Search add_offer(void *context, Goal goal)
{
    Nets *nets = context;
    uint8_t *forms = &nets->forms[goal.claim.candidate];
    if (*forms < FORMS_PER_CLAIM && goal_prove(nets->derivation, &nets->start, goal, 0)) {
        int size = truths_count(derivation_truths(nets->derivation));
        int cost = nets->wanted == WANT_ALL ? size : contest_cost(&nets->start, goal.claim, size);
        nets->offers[nets->offer_count] = (Offer){goal, cost, nets->offer_count};
        nets->offer_count++;
        ++*forms;
    }
    return nets->prober.stopped ? SEARCH_STOP : SEARCH_CONTINUE;
}

static int by_cost(const void *a, const void *b)
{
    const Offer *first = a;
    const Offer *second = b;
    return first->cost != second->cost ? first->cost - second->cost : first->order - second->order;
}

static Search submit_offers(Nets *nets, StepSink *sink)
{
    int attempts = (nets->wanted == WANT_ALL ? ATTEMPTS_FOR_ALL : ATTEMPTS_FOR_FIRST) *
                   nets->prober.work->parameters.effort;
    Candidates offered = {0};
    Candidates proved = {0};
    for (int i = 0; i < nets->offer_count && !nets->prober.stopped; i++) {
        Goal goal = nets->offers[i].goal;
        candidates_add(&offered, goal.claim.candidate);
        if (candidates_has(&proved, goal.claim.candidate) ||
            !lean_net(nets->derivation, &nets->start, goal, attempts))
            continue;
        candidates_add(&proved, goal.claim.candidate);
        Step *step = step_begin(sink);
        step->variant = goal.cases == NO_CONSTRAINT ? VARIANT_FORCING_NET_CONTRADICTION
                                                    : VARIANT_FORCING_NET_VERITY;
        goal_write(nets->derivation, goal, step);
        if (step_submit(sink, step) == SEARCH_STOP)
            return SEARCH_STOP;
    }
    nets->prober.work->cut_short |= !candidates_equal(&offered, &proved);
    return SEARCH_CONTINUE;
}

Search find_forcing_net(const Position *pos, Workspace *work, StepSink *sink)
{
    Trial start = trial_of(pos);
    Nets *nets = work_alloc(work, sizeof *nets);
    const Tables *tables = tables_of(pos, work, &start);
    if (!nets || !tables)
        return SEARCH_STOP;
    nets->prober = (Prober){.work = work};
    nets->derivation = derivation_new(&nets->prober);
    nets->start = start;
    nets->wanted = sink->wanted;
    nets->offer_count = 0;
    FOR_EACH_CANDIDATE (candidate, &pos->candidates)
        nets->forms[candidate] = 0;
    if (!nets->derivation || tables_contradictions(tables, pos, add_offer, nets) == SEARCH_STOP ||
        tables_verities(tables, pos, add_offer, nets) == SEARCH_STOP)
        return SEARCH_STOP;
    qsort(nets->offers, (size_t)nets->offer_count, sizeof *nets->offers, by_cost);
    return submit_offers(nets, sink);
}
