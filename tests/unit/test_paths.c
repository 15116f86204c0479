/* A path as it is reported, against the plain climb of the ladder. */
#include "tests/support/unit.h"

#include "generate/dig.h"
#include "path/report.h"
#include "proof/proof.h"

static int count_uses(const StepList *path, Technique technique)
{
    int count = 0;
    for (int i = 0; i < path->count; i++)
        count += path->each[i].technique == technique;
    return count;
}

/* Returns how many steps the report tells by another technique. */
static int count_retold(const Puzzle *puzzle, const TechniqueSet *techniques)
{
    Workspace work = workspace_new(DEFAULT_PARAMETERS, NULL);
    Ladder ladder = ladder_of(techniques, true);
    Position pos = puzzle->position;
    StepList climbed = {0};
    ladder_climb(&ladder, &pos, &work, &climbed);
    Report report;
    report_answer(&report, puzzle, ASK_PATH, techniques, &work);
    assert_int_equal(work.parameters.max_length, 0);
    assert_int_equal(report.steps.count, climbed.count);
    assert_int_equal(path_level(&report.steps), path_level(&climbed));
    assert_int_equal(count_uses(&report.steps, TECHNIQUE_ALS_XZ) > 0,
                     count_uses(&climbed, TECHNIQUE_ALS_XZ) > 0);

    int retold = 0;
    pos = puzzle->position;
    for (int i = 0; i < climbed.count; i++) {
        const Step *plain = &climbed.each[i];
        const Step *told = &report.steps.each[i];
        assert_true(candidates_equal(&told->place, &plain->place));
        assert_true(candidates_equal(&told->eliminate, &plain->eliminate));
        if (told->technique != plain->technique) {
            assert_int_equal(plain->technique, TECHNIQUE_ALS_XZ);
            assert_true(techniques->has[told->technique]);
            assert_true(told->truths.count < plain->truths.count);
            assert_null(proof_check(&pos, told));
            retold++;
        }
        step_apply(told, &pos);
    }
    step_list_free(&report.steps);
    step_list_free(&climbed);
    workspace_free(&work);
    return retold;
}

static void large_sets_give_way_to_short_chains_with_the_same_deductions(void **state)
{
    TechniqueSet defaults = techniques_by_default();
    TechniqueSet without_aic = defaults;
    without_aic.has[TECHNIQUE_AIC] = false;
    int retold = 0;
    for (uint64_t index = 0; index < 150; index++) {
        int8_t givens[CELL_COUNT];
        generate_minimal(5, index, givens);
        Puzzle puzzle = puzzle_from_givens(givens);
        int count = count_retold(&puzzle, &defaults);
        if (count)
            count_retold(&puzzle, &without_aic);
        retold += count;
    }
    assert_true(retold > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(large_sets_give_way_to_short_chains_with_the_same_deductions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
