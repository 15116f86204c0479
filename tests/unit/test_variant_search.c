/* Both searches against a plain one that knows only the rules' plain tests. */
#include "tests/support/unit.h"

#include "search/variant/learner/learner.h"
#include "search/variant/solver.h"
#include "search/variant/swarm.h"
#include "tests/support/random_rules.h"

#define EVERY_RULE (((RuleSet)1 << RULE_COUNT) - 1)

typedef struct {
    const Rules *rules;
    DigitSet seen[MAX_GRID_CELLS];
} Listing;

static bool check_solution(void *context, const uint8_t *digits)
{
    Listing *listing = context;
    assert_true(rules_allow(listing->rules, digits));
    for (int cell = 0; cell < listing->rules->cell_count; cell++)
        listing->seen[cell] |= digit_set_of(digits[cell]);
    return true;
}

/* Empties some cells, and now and then spoils a given. */
static void make_draft(const Rules *rules, int blanks, Random *random, uint8_t *digits,
                       DigitSet *start)
{
    for (int i = 0; i < blanks; i++)
        digits[random_below(random, rules->cell_count)] = 0;
    if (!random_below(random, 8))
        digits[random_below(random, rules->cell_count)] = 1 + random_below(random, rules->size);
    for (int cell = 0; cell < rules->cell_count; cell++)
        start[cell] = digits[cell] ? digit_set_of(digits[cell]) : digits_up_to(rules->size);
}

static uint64_t learner_total(const Rules *rules, const DigitSet *start, const SolverJob *job)
{
    Learner *learner = learner_new(rules);
    SolverResult result = {0};
    assert_int_equal(learner_count(learner, start, job, &result), NONET_OK);
    learner_free(learner);
    return result.count;
}

static uint64_t restless_total(const Rules *rules, const DigitSet *start, const SolverJob *job)
{
    Model model;
    SolverResult result = {0};
    assert_true(model_build(&model, rules, true));
    model.first_restart = 1;
    assert_int_equal(swarm_count(&model, start, job, &result), NONET_OK);
    model_free(&model);
    return result.count;
}

static void counts_agree_with_a_plain_search(void **state)
{
    int verdicts[3] = {0}, clues[RULE_COUNT] = {0};
    for (int round = 0; round < 400; round++) {
        Random random = random_stream(2, round);
        uint8_t digits[MAX_GRID_CELLS];
        DigitSet start[MAX_GRID_CELLS];
        Rules *rules = random_rules(4 + round % 3, EVERY_RULE, &random, digits);
        make_draft(rules, 45, &random, digits, start);
        Listing listing = {.rules = rules};
        SolverJob job = {.solutions = 100, .each = check_solution, .context = &listing};
        SolverResult result;
        int expected = plain_count(rules, digits, 100);
        assert_int_equal(count_under_rules(rules, start, &job, &result), NONET_OK);
        assert_int_equal(result.count, expected);
        assert_int_equal(learner_total(rules, start, &job), expected);
        assert_int_equal(restless_total(rules, start, &job), expected);
        verdicts[expected < 2 ? expected : 2]++;
        for (int i = 0; i < rules->clue_count; i++)
            clues[rules->clues[i].rule]++;
        rules_release(rules);
    }
    assert_true(verdicts[0] > 10 && verdicts[1] > 10 && verdicts[2] > 10);
    for (Rule rule = 0; rule < RULE_COUNT; rule++)
        if (!clues[rule])
            fail_msg("no puzzle has the rule %s", rule_info(rule)->key);
}

/* These are too open for the plain search, and deep enough for clauses to be learnt and dropped. */
static void the_two_searches_agree_on_open_grids(void **state)
{
    int finished = 0;
    for (int round = 0; round < 60; round++) {
        Random random = random_stream(3, round);
        uint8_t digits[MAX_GRID_CELLS];
        DigitSet start[MAX_GRID_CELLS], possible[MAX_GRID_CELLS];
        Rules *rules = random_rules(round % 2 ? 9 : 6, EVERY_RULE, &random, digits);
        make_draft(rules, 120, &random, digits, start);
        Listing listing = {.rules = rules};
        SolverJob job = {.solutions = 3000, .each = check_solution, .context = &listing};
        SolverResult result, met;
        Solver *solver = solver_new(rules);
        assert_int_equal(solver_count(solver, start, &job, &result), NONET_OK);
        assert_int_equal(learner_total(rules, start, &job), result.count);
        assert_int_equal(restless_total(rules, start, &job), result.count);
        if (result.count < job.solutions) {
            assert_int_equal(solver_true_candidates(solver, start, &job, possible, &met), NONET_OK);
            assert_memory_equal(possible, listing.seen, rules->cell_count * sizeof *possible);
            finished += result.count > 16;
        }
        solver_free(solver);
        rules_release(rules);
    }
    assert_true(finished > 5);
}

static void every_size_can_be_filled(void **state)
{
    for (int size = MIN_SIZE; size <= MAX_SIZE; size++) {
        Rules *rules = rules_new(size);
        assert_int_equal(rules_finish(rules, &(Text){0}), NONET_OK);
        DigitSet start[MAX_GRID_CELLS];
        for (int cell = 0; cell < rules->cell_count; cell++)
            start[cell] = digits_up_to(size);
        Listing listing = {.rules = rules};
        SolverJob job = {.solutions = 2, .each = check_solution, .context = &listing};
        SolverResult result;
        assert_int_equal(count_under_rules(rules, start, &job, &result), NONET_OK);
        assert_int_equal(solver_verdict(&job, &result), NONET_MULTIPLE);
        job.guesses = 1;
        assert_int_equal(count_under_rules(rules, start, &job, &result), NONET_OK);
        assert_int_equal(solver_verdict(&job, &result), NONET_GAVE_UP);
        rules_release(rules);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(counts_agree_with_a_plain_search),
                                       cmocka_unit_test(the_two_searches_agree_on_open_grids),
                                       cmocka_unit_test(every_size_can_be_filled)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
