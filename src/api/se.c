#include <nonet.h>

#include <stdlib.h>

#include "api/options.h"
#include "se/rate.h"
#include "search/search.h"

struct nonet_se_rater {
    SeRater rater;
    nonet_se_step_fn observer;
    void *context;
};

nonet_se_rater *nonet_se_rater_new(void)
{
    return calloc(1, sizeof(nonet_se_rater));
}

void nonet_se_rater_free(nonet_se_rater *rater)
{
    if (rater)
        se_rater_free(&rater->rater);
    free(rater);
}

nonet_status nonet_se_rater_set_goal(nonet_se_rater *rater, nonet_se_goal goal)
{
    if ((unsigned)goal > NONET_SE_DIAMOND)
        return NONET_ERROR_ARGUMENT;
    rater->rater.goal = goal;
    return NONET_OK;
}

static void pass_on_step(void *context, const Deduction *deduction)
{
    const nonet_se_rater *rater = context;
    nonet_se_step step = {.value = value_tenths(deduction->value),
                          .rule = deduction->name,
                          .chain_size = deduction->size};
    if (deduction->placement != NO_CANDIDATE) {
        step.cell = candidate_cell(deduction->placement);
        step.digit = candidate_digit(deduction->placement) + 1;
    } else {
        FOR_EACH_CANDIDATE (candidate, &deduction->removed)
            step.eliminated[candidate_cell(candidate)] |= digit_bit(candidate_digit(candidate));
    }
    rater->observer(rater->context, &step);
}

void nonet_se_rater_set_observer(nonet_se_rater *rater, nonet_se_step_fn observer, void *context)
{
    rater->observer = observer;
    rater->context = context;
    rater->rater.observer = observer ? pass_on_step : NULL;
    rater->rater.observer_context = rater;
}

nonet_status nonet_se_rate(nonet_se_rater *rater, const nonet_puzzle *puzzle,
                           const nonet_options *options, nonet_se_rating *rating)
{
    if (puzzle->variant)
        return NONET_ERROR_UNSUPPORTED;
    nonet_verdict verdict = search_solve(puzzle->allowed, NULL);
    SeRating found = {.er_rule = "", .ep_rule = "", .ed_rule = ""};
    if (verdict == NONET_UNIQUE) {
        nonet_status status = se_rate(&rater->rater, puzzle, options_monitor(options), &found);
        if (status != NONET_OK)
            return status;
    }
    *rating = (nonet_se_rating){verdict,       found.er,      found.ep,     found.ed,
                                found.er_rule, found.ep_rule, found.ed_rule};
    return NONET_OK;
}
