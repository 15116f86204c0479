#include "grade/variant.h"

#include "search/variant/solver.h"

Grade grade_variant(const Variant *variant, Workspace *work)
{
    const Rules *rules = variant->rules;
    if (!rules_allow(rules, variant->givens))
        return (Grade){.verdict = NONET_CONFLICT, .bottleneck = NO_USE};
    DigitSet start[MAX_GRID_CELLS];
    variant_definition(variant, start);
    SolverJob job = {.solutions = 2, .monitor = work->monitor};
    SolverResult result;
    work->status = count_under_rules(rules, start, &job, &result);
    nonet_verdict verdict = work->status ? NONET_GAVE_UP : solver_verdict(&job, &result);
    if (verdict != NONET_UNIQUE)
        return (Grade){.verdict = verdict, .bottleneck = NO_USE};
    return BUILD_FOR(rules, grade_solvable)(variant, result.first, WHOLE_GRADE, work, NULL);
}
