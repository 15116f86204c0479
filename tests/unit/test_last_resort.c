/* Nets finish any proper puzzle with nothing to spare, and the other last resorts keep to their
 * parameters. */
#include "tests/support/unit.h"

#include <stdio.h>

#include "generate/dig.h"
#include "grade/whip/ratings.h"
#include "grid/puzzle.h"
#include "proof/truths.h"
#include "search/search.h"
#include "techniques/shared/goal.h"
#include "tests/support/positions.h"
#include "tests/unit/proved_steps.h"

static Ladder ladder_with(const char *list)
{
    TechniqueSet set = techniques_named(list);
    return ladder_of(&set, false);
}

/* A generated puzzle that was given more candidates until one level of trials was too few. */
static int read_deep_puzzle(void **state)
{
    static Position deep;
    FILE *file = fopen(FIXTURES "/deep-sukaku.txt", "r");
    if (!file)
        return -1;
    Digits marks[CELL_COUNT] = {0};
    for (Candidate candidate = 0; candidate < CANDIDATE_COUNT; candidate++)
        if (fgetc(file) != '.')
            marks[candidate_cell(candidate)] |= digit_bit(candidate_digit(candidate));
    deep = puzzle_from_marks(marks, NONET_BASIS_PENCIL_MARKS).position;
    *state = &deep;
    return fclose(file);
}

static void assert_no_spare_truth(const Position *pos, const Step *step)
{
    for (int i = 0; i < step->truths.count; i++) {
        Step fewer = *step;
        fewer.truths.each[i] = fewer.truths.each[--fewer.truths.count];
        assert_non_null(truths_check(pos, &fewer, NULL));
    }
}

static void assert_refused_as(const Position *pos, Step step, Technique other)
{
    step.technique = other;
    assert_non_null(proof_check(pos, &step));
}

static void nets_finish_a_deep_pencil_mark_puzzle(void **state)
{
    Position pos = *(const Position *)*state;
    Ladder ladder = ladder_with("singles,forcing-net,nested-forcing-net");
    Workspace work = workspace_new(DEFAULT_PARAMETERS, NULL);
    StepList steps = {0};
    int nested = 0;
    while (!position_solved(&pos)) {
        assert_int_equal(ladder_next(&ladder, &pos, &work, WANT_FIRST, &steps), 1);
        const Step *step = &steps.each[0];
        assert_null(proof_check(&pos, step));
        if (step->technique == TECHNIQUE_FORCING_NET) {
            assert_no_spare_truth(&pos, step);
            assert_refused_as(&pos, *step, TECHNIQUE_NESTED_FORCING_NET);
        } else if (step->technique == TECHNIQUE_NESTED_FORCING_NET) {
            assert_refused_as(&pos, *step, TECHNIQUE_FORCING_NET);
            assert_refused_as(&pos, *step, TECHNIQUE_TABLING);
            nested++;
        }
        step_apply(step, &pos);
        step_list_truncate(&steps, 0);
    }
    assert_true(nested > 0);
    step_list_free(&steps);
    workspace_free(&work);
}

static void every_plain_net_at_a_position_is_lean(void **state)
{
    Position pos = position_of(technique_info(TECHNIQUE_FORCING_NET)->example);
    Workspace work = workspace_new(DEFAULT_PARAMETERS, NULL);
    StepList steps = {0};
    assert_true(technique_find(TECHNIQUE_FORCING_NET, &pos, &work, WANT_ALL, &steps) > 10);
    for (int i = 0; i < steps.count; i++)
        assert_no_spare_truth(&pos, &steps.each[i]);
    step_list_free(&steps);
    workspace_free(&work);
}

static void unbounded_nesting_refutes_just_the_false_candidates(void **state)
{
    const Position *pos = *state;
    Digits options[CELL_COUNT];
    int8_t solution[CELL_COUNT];
    position_options(pos, options);
    assert_int_equal(search_solve(options, solution), NONET_UNIQUE);
    Workspace work = workspace_new(DEFAULT_PARAMETERS, NULL);
    work_set_budget(&work, DEFAULT_BUDGET);
    Prober prober = {&work, INNER_SINGLES, .width = 1};
    Derivation *derivation = derivation_new(&prober);
    Trial start = trial_of(pos);
    Trial settled = start;
    assert_true(trial_follow_singles(&settled));
    Step step = {0};
    FOR_EACH_CELL (cell, pos->open & house_cells(FIRST_BOX)) {
        FOR_EACH_DIGIT (digit, pos->digits[cell]) {
            Goal goal = goal_to_remove(candidate_at(cell, digit));
            ProbeResult result = probe_try(&prober, &settled, goal.claim.candidate, ANY_NESTING);
            assert_int_equal(result, digit == solution[cell] ? PROBE_COMPLETE : PROBE_BROKEN);
            if (result != PROBE_BROKEN)
                continue;
            assert_true(goal_prove(derivation, &start, goal, ANY_NESTING));
            step_reset(&step, TECHNIQUE_TRIAL_AND_ERROR);
            goal_write(derivation, goal, &step);
            assert_null(proof_check(pos, &step));
        }
    }
    step_free(&step);
    workspace_free(&work);
}

static Candidates deductions_with(Technique technique, const Position *pos, Parameters parameters)
{
    ProvedSteps all = proved_steps(technique, pos, parameters);
    step_list_free(&all.steps);
    candidates_add_all(&all.found.eliminated, &all.found.placed);
    return all.found.eliminated;
}

/* The wider parameters never find less, and find more at some generated position. */
static void assert_stronger(Technique technique, Parameters narrow, Parameters wide)
{
    Ladder ladder = ladder_with("singles");
    Workspace work = workspace_new(DEFAULT_PARAMETERS, NULL);
    bool found_more = false;
    for (uint64_t index = 0; index < 200 && !found_more; index++) {
        int8_t givens[CELL_COUNT];
        generate_minimal(9, index, givens);
        Position pos = puzzle_from_givens(givens).position;
        climb_lowest_rungs(&ladder, &pos, &work);
        if (candidates_count(&pos.candidates) > 130)
            continue;
        Candidates fewer = deductions_with(technique, &pos, narrow);
        Candidates more = deductions_with(technique, &pos, wide);
        assert_true(candidates_within(&fewer, &more));
        found_more = !candidates_equal(&fewer, &more);
    }
    workspace_free(&work);
    assert_true(found_more);
}

static void each_parameter_widens_its_technique(void **state)
{
    const Parameters usual = DEFAULT_PARAMETERS;
    Parameters other = usual;
    other.tabling_nets = false;
    assert_stronger(TECHNIQUE_TABLING, other, usual);
    other.overlay_level = 3;
    assert_stronger(TECHNIQUE_PATTERN_OVERLAY, usual, other);
    other.trial_rules = INNER_INTERSECTIONS;
    assert_stronger(TECHNIQUE_TRIAL_AND_ERROR, usual, other);
    Parameters subsets = other;
    subsets.trial_rules = INNER_SUBSETS;
    assert_stronger(TECHNIQUE_TRIAL_AND_ERROR, other, subsets);
    Parameters deeper = usual;
    deeper.trial_depth = 2;
    assert_stronger(TECHNIQUE_TRIAL_AND_ERROR, usual, deeper);
}

static void guesses_finish_a_puzzle_but_prove_nothing(void **state)
{
    Position pos = *(const Position *)*state;
    Ladder ladder = ladder_with("singles,guessing");
    Workspace work = workspace_new(DEFAULT_PARAMETERS, NULL);
    assert_int_equal(climb_lowest_rungs(&ladder, &pos, &work), TECHNIQUE_GUESSING);
    assert_true(position_solved(&pos));
    workspace_free(&work);

    Step guess = example_step(TECHNIQUE_GUESSING, &pos);
    assert_non_null(proof_check(&pos, &guess));
    step_free(&guess);
}

static bool cancel(void *context, uint64_t work_done)
{
    return false;
}

static void a_deep_puzzle_has_no_whip_rating_and_can_be_cancelled(void **state)
{
    Workspace work = workspace_new(DEFAULT_PARAMETERS, NULL);
    assert_int_equal(rating_whip(*state, &work), NONET_RATING_NONE);
    assert_int_equal(rating_braid(*state, &work), NONET_RATING_NONE);
    assert_int_equal(rating_depth(*state, &work), 2);
    workspace_free(&work);

    work = workspace_new(DEFAULT_PARAMETERS, &(Monitor){.progress = cancel});
    assert_int_equal(rating_depth(*state, &work), NONET_RATING_GAVE_UP);
    assert_int_equal(work.status, NONET_CANCELLED);
    workspace_free(&work);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nets_finish_a_deep_pencil_mark_puzzle),
        cmocka_unit_test(every_plain_net_at_a_position_is_lean),
        cmocka_unit_test(unbounded_nesting_refutes_just_the_false_candidates),
        cmocka_unit_test(each_parameter_widens_its_technique),
        cmocka_unit_test(guesses_finish_a_puzzle_but_prove_nothing),
        cmocka_unit_test(a_deep_puzzle_has_no_whip_rating_and_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, read_deep_puzzle, NULL);
}
