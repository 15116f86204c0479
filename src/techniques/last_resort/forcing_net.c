/* Forcing Net. Singles are followed from an assumption, and each may rest on several earlier ones.
 * If they leave a cell or a house without a candidate, the assumption was wrong. If they give the
 * same result from every candidate of one constraint, that result holds, since one of those is
 * true. */
#include <stdlib.h>
#include <string.h>

#include "techniques/last_resort/lean.h"
#include "techniques/last_resort/nets.h"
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
    Nets nets;
    Offer each[CANDIDATE_COUNT * FORMS_PER_CLAIM];
    int count;
    uint8_t forms[CANDIDATE_COUNT];
} Offers;

static void add_offer(void *context, Goal goal)
{
    Offers *offers = context;
    Nets *nets = &offers->nets;
    uint8_t *forms = &offers->forms[goal.claim.candidate];
    if (!nets->prober.work->halted && *forms < FORMS_PER_CLAIM &&
        goal_prove(nets->derivation, &nets->whole, goal, 0)) {
        int size = truths_count(derivation_truths(nets->derivation));
        int cost = nets->sink->takes_all ? size : nets_cost(nets, goal.claim, size);
        offers->each[offers->count] = (Offer){goal, cost, offers->count};
        offers->count++;
        ++*forms;
    }
}

static int by_cost(const void *a, const void *b)
{
    const Offer *first = a;
    const Offer *second = b;
    return first->cost != second->cost ? first->cost - second->cost : first->order - second->order;
}

static Search submit_offers(Offers *offers, StepSink *sink)
{
    Nets *nets = &offers->nets;
    int attempts = (sink->takes_all ? ATTEMPTS_FOR_ALL : ATTEMPTS_FOR_FIRST) *
                   nets->prober.work->parameters.effort;
    Candidates offered = {0};
    Candidates proved = {0};
    for (int i = 0; i < offers->count && !nets->prober.work->halted; i++) {
        Goal goal = offers->each[i].goal;
        candidates_add(&offered, goal.claim.candidate);
        if (candidates_has(&proved, goal.claim.candidate) ||
            !lean_net(nets->derivation, &nets->whole, goal, attempts))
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
    Offers *offers = work_alloc(work, sizeof *offers);
    if (!offers || !nets_start(&offers->nets, pos, work, sink) ||
        !trial_take_clues(&offers->nets.whole, work))
        return SEARCH_STOP;
    offers->count = 0;
    memset(offers->forms, 0, sizeof offers->forms);
    const Tables *tables = tables_of(pos, work, &offers->nets.whole);
    if (!tables)
        return SEARCH_STOP;
    tables_contradictions(tables, pos, add_offer, offers);
    tables_verities(tables, pos, add_offer, offers);
    qsort(offers->each, (size_t)offers->count, sizeof *offers->each, by_cost);
    return submit_offers(offers, sink);
}
