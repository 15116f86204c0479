/* The checker against every false deduction and missing truth at each technique's example.
 * tests/mutation/ damages steps in all other ways. */
#include "tests/support/unit.h"

#include "proof/proof.h"
#include "search/search.h"
#include "tests/support/techniques.h"
#include "wording/names.h"

static void drop_truth(Step *step, int index)
{
    step->truths.each[index] = step->truths.each[--step->truths.count];
}

static void a_step_needs_each_of_its_truths(void **state)
{
    static const Technique tight[] = {
        TECHNIQUE_HIDDEN_SINGLE, TECHNIQUE_NAKED_TRIPLE, TECHNIQUE_X_WING,   TECHNIQUE_XY_WING,
        TECHNIQUE_AIC,           TECHNIQUE_ALS_XZ,       TECHNIQUE_TRIDAGON, TECHNIQUE_FORCING_NET};
    for (int i = 0; i < COUNT_OF(tight); i++) {
        Position pos;
        Step step = example_step(tight[i], &pos);
        for (int index = 0; index < step.truths.count; index++) {
            Step damaged = step;
            drop_truth(&damaged, index);
            assert_non_null(proof_check(&pos, &damaged));
        }
        step_free(&step);
    }
}

static Candidates solution_of(const Position *pos)
{
    Digits options[CELL_COUNT];
    int8_t solution[CELL_COUNT];
    position_options(pos, options);
    assert_true(search_any(options, solution));
    Candidates true_ones = {0};
    FOR_EACH_CELL (cell, pos->open)
        candidates_add(&true_ones, candidate_at(cell, solution[cell]));
    return true_ones;
}

static void no_step_may_eliminate_a_true_candidate_or_place_a_false_one(void **state)
{
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (!technique_under_test(technique))
            continue;
        Position pos;
        Step step = example_step(technique, &pos);
        Candidates true_ones = solution_of(&pos);
        FOR_EACH_CANDIDATE (candidate, &pos.candidates) {
            Step damaged = step;
            candidates_add(candidates_has(&true_ones, candidate) ? &damaged.eliminate
                                                                 : &damaged.place,
                           candidate);
            if (!proof_check(&pos, &damaged))
                fail_msg("%s is accepted with %s", technique_info(technique)->id,
                         candidate_name(candidate).chars);
        }
        step_free(&step);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_needs_each_of_its_truths),
        cmocka_unit_test(no_step_may_eliminate_a_true_candidate_or_place_a_false_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
