/* The 512-bit sweep of variants through SIMDe, for machines that lack those instructions. */
#define VECTOR_EMULATE_AVX512
#include "tests/support/unit.h"

#include "search/variant/sweep.h"
#include "tests/support/random_rules.h"

#define EVERY_RULE (((RuleSet)1 << RULE_COUNT) - 1)

/* Each lane has a third of the solution's digits, and every other lane a digit that may be wrong.
 */
static void fill_lanes(Lanes *lanes, const Model *model, const uint8_t *solution, Random *random)
{
    for (int lane = 0; lane < SWARM_LANES; lane++) {
        for (int cell = 0; cell < model->cell_count; cell++)
            lanes->digits[cell][lane] =
                random_below(random, 3) ? model->start[cell] : digit_set_of(solution[cell]);
        if (lane % 2)
            lanes->digits[random_below(random, model->cell_count)][lane] = 1;
    }
    lanes->busy = UINT32_MAX;
}

static void thirty_two_lanes_agree_with_eight(void **state)
{
    static const GuessCosts costs;
    int failed = 0, alive = 0;
    for (int round = 0; round < 200; round++) {
        Random random = random_stream(5, round);
        uint8_t solution[MAX_GRID_CELLS];
        Rules *rules = random_rules(round % 2 ? 9 : 6, EVERY_RULE, &random, solution);
        Model model;
        assert_true(model_build(&model, rules, true));
        Lanes wide = {.costs = &costs};
        wide.states = test_malloc(2 * (size_t)model.most_states * sizeof(LaneRow) + 1);
        fill_lanes(&wide, &model, solution, &random);
        Lanes narrow = wide;
        sweep_lanes(&model, &wide);
        swarm_sweep_128(&model, &narrow);
        assert_memory_equal(wide.culprit, narrow.culprit, sizeof(LaneRow));
        for (int lane = 0; lane < SWARM_LANES; lane++) {
            failed += wide.culprit[lane] != 0;
            if (wide.culprit[lane])
                continue;
            alive++;
            assert_int_equal(wide.pick[lane], narrow.pick[lane]);
            for (int cell = 0; cell < model.cell_count; cell++)
                assert_int_equal(wide.digits[cell][lane], narrow.digits[cell][lane]);
        }
        test_free(wide.states);
        model_free(&model);
        rules_release(rules);
    }
    assert_int_equal(VECTOR_WIDTH, 32);
    assert_true(failed > 500 && alive > 500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(thirty_two_lanes_agree_with_eight)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
