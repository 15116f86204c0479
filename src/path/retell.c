#include "path/retell.h"

enum {
    FEWEST_CELLS = 5, /* in a pair of sets that is worth replacing */
    MOST_LINKS = 4    /* in a chain that reads better */
};

static bool is_a_plain_chain(Technique technique)
{
    return technique == TECHNIQUE_AIC || technique == TECHNIQUE_CONTINUOUS_LOOP ||
           technique == TECHNIQUE_GROUPED_AIC;
}

static Ladder chains_within(const Ladder *ladder, Level level)
{
    Ladder lower = ladder_up_to(ladder, level);
    Ladder chains = {.count = 0};
    for (int i = 0; i < lower.count; i++)
        if (is_a_plain_chain(lower.rungs[i]))
            chains.rungs[chains.count++] = lower.rungs[i];
    return chains;
}

static Step *step_alike(const StepList *steps, const Step *model)
{
    for (int i = 0; i < steps->count; i++)
        if (candidates_equal(&steps->each[i].eliminate, &model->eliminate) &&
            candidates_equal(&steps->each[i].place, &model->place))
            return &steps->each[i];
    return NULL;
}

static void retell_step(const Ladder *chains, const Position *pos, Workspace *work, Step *step)
{
    StepList found = {0};
    Step *chain = NULL;
    workspace_forget(work);
    for (int i = 0; i < chains->count && !chain; i++) {
        ladder_try(chains->rungs[i], pos, work, WANT_ALL, &found);
        chain = step_alike(&found, step);
    }
    if (chain) {
        Step sets = *step;
        *step = *chain;
        *chain = sets;
    }
    step_list_free(&found);
}

static const Step *smallest_als_xz(const StepList *path)
{
    const Step *smallest = NULL;
    for (int i = 0; i < path->count; i++)
        if (path->each[i].technique == TECHNIQUE_ALS_XZ &&
            (!smallest || path->each[i].truths.count < smallest->truths.count))
            smallest = &path->each[i];
    return smallest;
}

void path_retell(const Ladder *ladder, const Position *start, Workspace *work, StepList *path)
{
    Ladder chains = chains_within(ladder, path_level(path));
    const Step *kept = smallest_als_xz(path);
    if (!chains.count || !kept)
        return;

    /* Whether the path itself was cut short must outlast these searches. */
    bool cut_short = work->cut_short;
    Parameters asked = work->parameters;
    work->parameters.max_length = work_max_length(work, MOST_LINKS, MOST_LINKS);
    Position pos = *start;
    for (int i = 0; i < path->count; i++) {
        Step *step = &path->each[i];
        if (step->technique == TECHNIQUE_ALS_XZ && step->truths.count >= FEWEST_CELLS &&
            step != kept)
            retell_step(&chains, &pos, work, step);
        step_apply(step, &pos);
    }
    workspace_forget(work);
    work->parameters = asked;
    work->cut_short = cut_short;
}
