/* What the tests of several families of techniques ask for. */
#pragma once

#include "tests/support/unit.h"

#include "proof/proof.h"
#include "tests/support/techniques.h"

static inline TechniqueSet techniques_named(const char *list)
{
    TechniqueSet set = {0};
    assert_null(techniques_select(&set, list));
    return set;
}

static inline Parameters with_max_length(int max_length)
{
    Parameters parameters = DEFAULT_PARAMETERS;
    parameters.max_length = max_length;
    return parameters;
}

typedef struct {
    StepList steps; /* for the caller to free */
    Findings found;
} ProvedSteps;

/* Every step of a technique. Fails the test unless each is proved. */
static inline ProvedSteps proved_steps(Technique technique, const Position *pos,
                                       Parameters parameters)
{
    Workspace work = workspace_new(parameters, NULL);
    ProvedSteps all = {0};
    technique_find(technique, pos, &work, WANT_ALL, &all.steps);
    all.found.cut_short = work.cut_short;
    workspace_free(&work);
    for (int i = 0; i < all.steps.count; i++) {
        assert_null(proof_check(pos, &all.steps.each[i]));
        candidates_add_all(&all.found.placed, &all.steps.each[i].place);
        candidates_add_all(&all.found.eliminated, &all.steps.each[i].eliminate);
    }
    return all;
}

/* The step at one technique's example must be refused under the other's name. */
static inline void assert_cannot_pass_for(Technique own, Technique other)
{
    Position pos;
    Step step = example_step(own, &pos);
    step.technique = other;
    if (!proof_check(&pos, &step))
        fail_msg("%s passes for %s", technique_info(own)->id, technique_info(other)->id);
    step_free(&step);
}
