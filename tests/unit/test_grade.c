#include "tests/support/unit.h"

#include <stdio.h>
#include <string.h>

#include "generate/dig.h"
#include "grade/grade.h"
#include "grade/sieve.h"
#include "grade/spotting.h"
#include "path/deductions.h"
#include "path/ladder.h"
#include "tests/support/positions.h"
#include "tests/support/techniques.h"

enum {
    PUZZLE_COUNT = 60
};

static ProperPuzzle puzzles[PUZZLE_COUNT];

static int make_puzzles(void **state)
{
    generate_minimal_many(1, 0, PUZZLE_COUNT, SYMMETRY_NONE, puzzles);
    return 0;
}

/* A release that moves one of these to another level needs a new version of the scale, or else
 * `grade` and `explain` disagree. */
static void the_rungs_rise_and_have_the_registrys_levels(void **state)
{
    for (int i = 0; i < grade_rung_count; i++) {
        const Rung *rung = &grade_rungs[i];
        assert_int_equal(rung->level, technique_info(rung->technique)->level);
        assert_true(i == 0 || (rung->price > rung[-1].price && rung->level >= rung[-1].level));
    }
}

static void rungs_that_no_pinned_grade_uses_deduce_what_they_did(void **state)
{
    FILE *file = fopen(FIXTURES "/grade-rungs-1.txt", "r");
    assert_non_null(file);
    Workspace work = grade_workspace(NULL);
    int fired = 0;
    for (Line line; fgets(line.chars, sizeof line.chars, file);) {
        if (line.chars[0] == '#')
            continue;
        Technique technique = technique_with_id(strtok(line.chars, "\t"));
        Position pos = position_of(strtok(NULL, "\t"));
        Candidates pinned = candidates_named(strtok(NULL, "\t"));
        Deductions round = {0};
        workspace_forget(&work);
        fired += technique_deduce(technique, &pos, &work, &round.place, &round.eliminate);
        assert_true(candidates_equal(&round.eliminate, &pinned) && candidates_empty(&round.place));
    }
    assert_true(fired >= 10);
    workspace_free(&work);
    fclose(file);
}

static void the_level_is_the_lowest_that_solves(void **state)
{
    TechniqueSet defaults = techniques_by_default();
    Ladder all = ladder_of(&defaults, true);
    Ladder ladder = ladder_up_to(&all, LEVEL_EXPERT);
    Workspace work = grade_workspace(NULL);
    unsigned levels = 0;
    for (int i = 0; i < PUZZLE_COUNT; i++) {
        Position pos = puzzle_from_givens(puzzles[i].givens.digits).position;
        Technique hardest = climb_lowest_rungs(&ladder, &pos, &work);
        Level level = position_solved(&pos) ? technique_info(hardest)->level : LEVEL_MASTER;
        Grade grade =
            grade_givens(puzzles[i].givens.digits, (GradeScope){LEVEL_EXPERT, false}, &work);
        assert_int_equal(grade.level, level);
        levels |= 1U << level;
    }
    assert_int_equal(bits_count(levels), LEVEL_MASTER + 1);
    workspace_free(&work);
}

static void the_sieve_agrees_with_the_grade(void **state)
{
    Workspace work = grade_workspace(NULL);
    int experts = 0;
    for (int i = 0; i < PUZZLE_COUNT; i++) {
        const int8_t *givens = puzzles[i].givens.digits;
        Level graded = grade_givens(givens, (GradeScope){LEVEL_EXPERT, false}, &work).level;
        for (Level level = LEVEL_BEGINNER; level < LEVEL_EXPERT; level++)
            assert_int_equal(sieve_passes(givens, level, level, &work), level == graded);
        if (sieve_passes(givens, LEVEL_EXPERT, LEVEL_EXPERT, &work)) {
            assert_int_equal(graded, LEVEL_EXPERT);
            experts++;
        }
    }
    assert_true(experts > 0);
    workspace_free(&work);
}

static uint32_t effort_of(const int8_t givens[CELL_COUNT])
{
    Position start = puzzle_from_givens(givens).position;
    Position pos = start;
    Singles singles = {0};
    while (wave_place(&pos, &singles) != WAVE_NONE)
        continue;
    return spotting_effort(&start, &singles);
}

/* Each lone blank has all four reasons at once, so it is noticed at the sum of their rates. */
static void singles_on_offer_together_are_spotted_side_by_side(void **state)
{
    int8_t givens[CELL_COUNT];
    memcpy(givens, puzzles[0].solution.digits, sizeof givens);
    for (int row = 0; row < 9; row++)
        givens[cell_at(row, row % 3 * 3 + row / 3)] = NO_DIGIT;
    uint32_t expected = 9 * SPOTTING_TICKS * 12 / (12 + 6 + 6 + 1);
    assert_in_range(effort_of(givens), expected * 85 / 100, expected * 115 / 100);
}

static void waves_never_contradict_a_position_that_has_a_solution(void **state)
{
    int contradictions = 0;
    for (int i = 0; i < 6; i++) {
        Position start = puzzle_from_givens(puzzles[i].givens.digits).position;
        FOR_EACH_CANDIDATE (assumed, &start.candidates) {
            Position pos = start;
            position_place(&pos, assumed);
            Wave wave;
            while ((wave = wave_place_both(&pos)) == WAVE_BOTH)
                continue;
            bool holds =
                puzzles[i].solution.digits[candidate_cell(assumed)] == candidate_digit(assumed);
            assert_true(holds ? wave == WAVE_NONE : !position_solved(&pos));
            contradictions += wave == WAVE_CONTRADICTION;
        }
    }
    assert_true(contradictions > 100);
}

static bool cancel(void *context, uint64_t work_done)
{
    ++*(int *)context;
    return false;
}

static void long_calls_can_be_cancelled(void **state)
{
    int calls = 0;
    nonet_options *options = nonet_options_new();
    nonet_options_set_progress(options, cancel, &calls);
    nonet_generator *generator = nonet_generator_new(1, options);
    assert_int_equal(nonet_generator_set(generator, "clues", "17"), NONET_OK);
    char cells[82];
    assert_int_equal(nonet_generate(generator, 0, cells, NULL), NONET_CANCELLED);
    nonet_generator_free(generator);

    generator = nonet_generator_new(1, NULL);
    assert_int_equal(nonet_generator_set(generator, "se", "7.1-7.3"), NONET_OK);
    assert_int_equal(nonet_generate(generator, 0, cells, NULL), NONET_OK);
    nonet_generator_free(generator);
    nonet_puzzle *puzzle;
    assert_int_equal(nonet_puzzle_parse(cells, CELL_COUNT, &puzzle, NULL), NONET_OK);
    nonet_grade *grade;
    assert_int_equal(nonet_grade_puzzle(puzzle, 1, options, &grade), NONET_CANCELLED);
    assert_null(grade);
    assert_int_equal(calls, 2);
    nonet_puzzle_free(puzzle);
    nonet_options_free(options);
}

static void a_generated_puzzle_does_not_depend_on_the_earlier_calls(void **state)
{
    static const uint64_t indices[] = {0, 1, 2, 17, 16, 3, 40, 3};
    static const char *const clue_ranges[] = {"0-", "23-24"};
    for (int request = 0; request < COUNT_OF(clue_ranges); request++) {
        nonet_generator *used = nonet_generator_new(2, NULL);
        nonet_generator_set(used, "clues", clue_ranges[request]);
        for (int i = 0; i < COUNT_OF(indices); i++) {
            nonet_generator *fresh = nonet_generator_new(2, NULL);
            nonet_generator_set(fresh, "clues", clue_ranges[request]);
            char expected[82];
            char got[82];
            assert_int_equal(nonet_generate(fresh, indices[i], expected, NULL), NONET_OK);
            assert_int_equal(nonet_generate(used, indices[i], got, NULL), NONET_OK);
            assert_string_equal(got, expected);
            nonet_generator_free(fresh);
        }
        nonet_generator_free(used);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rungs_rise_and_have_the_registrys_levels),
        cmocka_unit_test(rungs_that_no_pinned_grade_uses_deduce_what_they_did),
        cmocka_unit_test(the_level_is_the_lowest_that_solves),
        cmocka_unit_test(the_sieve_agrees_with_the_grade),
        cmocka_unit_test(singles_on_offer_together_are_spotted_side_by_side),
        cmocka_unit_test(waves_never_contradict_a_position_that_has_a_solution),
        cmocka_unit_test(long_calls_can_be_cancelled),
        cmocka_unit_test(a_generated_puzzle_does_not_depend_on_the_earlier_calls),
    };
    return cmocka_run_group_tests(tests, make_puzzles, NULL);
}
