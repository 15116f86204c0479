/* A uniqueness step has no proof but its witness, so these tests damage real steps, and require
 * that whatever the checker still accepts is true. */
#include "tests/support/unit.h"

#include <stdio.h>
#include <string.h>

#include "grid/transform.h"
#include "proof/witness/deadly.h"
#include "search/search.h"
#include "tests/support/positions.h"
#include "tests/unit/proved_steps.h"

typedef void StepTest(const Position *pos, Step *step);

static void for_each_step_at(Technique technique, const char *line, StepTest *test)
{
    Position pos = position_of(line);
    StepList steps = proved_steps(technique, &pos, DEFAULT_PARAMETERS).steps;
    for (int i = 0; i < steps.count; i++)
        test(&pos, &steps.each[i]);
    step_list_free(&steps);
}

static void for_each_fixture_step(StepTest *test)
{
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (technique_info(technique)->family != FAMILY_UNIQUENESS)
            continue;
        char line[sizeof(Line)];
        snprintf(line, sizeof line, FIXTURES "/techniques/%s.txt", technique_info(technique)->id);
        FILE *file = fopen(line, "r");
        assert_non_null(file);
        while (fgets(line, sizeof line, file))
            for_each_step_at(technique, line, test);
        fclose(file);
    }
}

static void assert_refused(const Position *pos, const Step *step, const char *damage)
{
    if (!proof_check(pos, step))
        fail_msg("%s is accepted %s at %s", technique_info(step->technique)->id, damage,
                 line_of(pos).chars);
}

static void claim_the_opposite(const Position *pos, Step *step)
{
    Digits options[CELL_COUNT];
    int8_t solution[CELL_COUNT];
    position_options(pos, options);
    assert_int_equal(search_solve(options, solution), NONET_UNIQUE);
    FOR_EACH_CANDIDATE (candidate, &pos->candidates) {
        bool is_true = solution[candidate_cell(candidate)] == candidate_digit(candidate);
        Step damaged = *step;
        damaged.place = damaged.eliminate = (Candidates){0};
        candidates_add(is_true ? &damaged.eliminate : &damaged.place, candidate);
        if (step->technique == TECHNIQUE_GURTH_SYMMETRY)
            damaged.cells = ALL_CELLS;
        assert_refused(pos, &damaged, "with a false deduction");
    }
}

static void no_witness_proves_a_false_deduction(void **state)
{
    for_each_fixture_step(claim_the_opposite);
}

static const int item_ranges[ITEM_KIND_COUNT] = {CANDIDATE_COUNT, CELL_COUNT,       HOUSE_COUNT,
                                                 DIGIT_COUNT,     CONSTRAINT_COUNT, 12};

static void damage_each_item(const Position *pos, Step *step)
{
    for (int i = 0; i < step->witness.item_count; i++) {
        Item *item = &step->witness.items[i];
        int kept = item->value;
        for (int shift = 1; shift <= 2; shift++) {
            item->value = (kept + shift) % item_ranges[item->kind];
            assert_refused(pos, step, "with an item changed");
        }
        item->value = kept;
    }
    while (step->witness.part_count > 0) {
        step->witness.part_count--;
        assert_refused(pos, step, "without its last parts");
    }
}

static void every_item_of_a_witness_is_checked(void **state)
{
    for_each_fixture_step(damage_each_item);
}

/* With one more given in the right place, the twin is no longer a solution. */
static void break_the_twin(const Position *pos, Step *step)
{
    Cells swapped = step->cells;
    if (step->technique == TECHNIQUE_REVERSE_BUG) {
        swapped = NO_CELLS;
        FOR_EACH_DIGIT (digit,
                        part_digits(&step->witness, witness_part(&step->witness, ROLE_PATTERN)))
            swapped |= pos->placed.with[digit] & ~step->cells;
    } else if (step->technique == TECHNIQUE_REVERSE_BUG_LITE) {
        swapped = houses_cells(deadly_line_pair(step->cells)) & ~step->cells;
    } else if (step->technique == TECHNIQUE_GURTH_SYMMETRY) {
        return;
    }
    FOR_EACH_CELL (cell, swapped & ~pos->open & ~pos->givens) {
        Position given = *pos;
        given.givens |= cell_bit(cell);
        assert_refused(&given, step, "with a given where its twin differs");
    }
}

static void a_given_in_the_way_of_the_twin_is_noticed(void **state)
{
    for_each_fixture_step(break_the_twin);
}

/* Every loop and every BUG is also a BUG Lite, and a BUG Lite may be either. */
static void relabel(const Position *pos, Step *step)
{
    Technique own = step->technique;
    for (Technique other = 0; other < TECHNIQUE_COUNT; other++) {
        bool special_case =
            other == TECHNIQUE_BUG_LITE && (own == TECHNIQUE_UNIQUE_LOOP || own == TECHNIQUE_BUG);
        bool same_step =
            own == TECHNIQUE_BUG_LITE && (other == TECHNIQUE_UNIQUE_LOOP || other == TECHNIQUE_BUG);
        step->technique = other;
        if (other != own && !special_case && !same_step &&
            technique_info(other)->family == FAMILY_UNIQUENESS)
            assert_refused(pos, step, "for another technique's step");
    }
}

static void a_step_passes_only_as_its_own_technique(void **state)
{
    for_each_fixture_step(relabel);
}

static Step rectangle_step(Cell corner, Cell opposite)
{
    Step step = {0};
    step_reset(&step, TECHNIQUE_UNIQUE_RECTANGLE);
    step.cells = houses_cells(house_bit(row_of(corner)) | house_bit(row_of(opposite))) &
                 houses_cells(house_bit(column_of(corner)) | house_bit(column_of(opposite)));
    witness_begin(&step.witness, ROLE_PATTERN, 0);
    witness_add_cells(&step.witness, step.cells);
    witness_add_each(&step.witness, ITEM_DIGIT, digit_bit(0) | digit_bit(1));
    witness_begin(&step.witness, ROLE_GUARDIANS, 0);
    witness_add(&step.witness, ITEM_CANDIDATE, candidate_at(opposite, 2));
    step_eliminate_digits(&step, digit_bit(0) | digit_bit(1), cell_bit(opposite));
    return step;
}

static void a_rectangle_needs_exactly_two_boxes(void **state)
{
    FOR_EACH_CELL (opposite, ALL_CELLS & ~house_cells(FIRST_ROW) & ~house_cells(FIRST_COLUMN)) {
        Step step = rectangle_step(0, opposite);
        Position pos = position_empty();
        FOR_EACH_CELL (cell, step.cells)
            for (Digit digit = cell == opposite ? 3 : 2; digit < DIGIT_COUNT; digit++)
                position_eliminate(&pos, candidate_at(cell, digit));
        bool two_boxes = bits_count(houses_meeting(step.cells) & ALL_BOXES) == 2;
        assert_int_equal(proof_check(&pos, &step) == NULL, two_boxes);
        step_free(&step);
    }
}

/* Only the band matters, so the other rows are left empty. */
static void clue_cover_gives_the_textbook_result(void **state)
{
    Position pos = position_of(
        "1..4..5..2..1..4..3..2..1........................................................");
    Workspace work = workspace_new(DEFAULT_PARAMETERS, NULL);
    StepList steps = {0};
    assert_int_equal(
        technique_find(TECHNIQUE_UNIQUENESS_CLUE_COVER, &pos, &work, WANT_FIRST, &steps), 1);
    Candidates expected = candidates_named("318 319 325 326 525 526 532 533");
    assert_true(candidates_equal(&steps.each[0].eliminate, &expected));
    step_list_free(&steps);
    workspace_free(&work);
}

static void gurth_sees_through_a_shuffle_but_needs_every_given(void **state)
{
    Position pos = position_of(technique_info(TECHNIQUE_GURTH_SYMMETRY)->example);
    Findings plain = findings_at(TECHNIQUE_GURTH_SYMMETRY, &pos);
    Random random = {1};
    for (int i = 0; i < 20; i++) {
        Transform shuffle = transform_random(&random);
        Position disguised = transform_position(&shuffle, &pos);
        Findings found = findings_at(TECHNIQUE_GURTH_SYMMETRY, &disguised);
        Candidates placed = transform_candidates(&shuffle, &plain.placed);
        Candidates eliminated = transform_candidates(&shuffle, &plain.eliminated);
        assert_true(candidates_equal(&found.placed, &placed) &&
                    candidates_equal(&found.eliminated, &eliminated));
    }

    Step step = example_step(TECHNIQUE_GURTH_SYMMETRY, &pos);
    int refused = 0;
    FOR_EACH_CELL (cell, pos.givens) {
        Position fewer = pos;
        fewer.givens &= ~cell_bit(cell);
        refused += proof_check(&fewer, &step) != NULL;
    }
    assert_true(refused >= cells_count(pos.givens) - DIGIT_COUNT);
    step_free(&step);
}

static const char *missing_titles[] = {"Unique Rectangle Type 1",
                                       "Unique Rectangle Type 2",
                                       "Unique Rectangle Type 3",
                                       "Unique Rectangle Type 4",
                                       "Unique Rectangle Type 5",
                                       "Unique Rectangle Type 6",
                                       "Hidden Rectangle Type 2",
                                       "Avoidable Rectangle Type 1",
                                       "Avoidable Rectangle Type 2",
                                       "Avoidable Rectangle Type 3",
                                       "Unique Loop Type 1",
                                       "Unique Loop Type 2",
                                       "Unique Loop Type 3",
                                       "Unique Loop Type 4",
                                       "BUG+1",
                                       "BUG Type 1",
                                       "BUG Type 2",
                                       "BUG Type 3",
                                       "BUG Type 4",
                                       "BUG+2",
                                       "BUG+3"};

static void tick_off_title(const Position *pos, Step *step)
{
    for (int i = 0; i < COUNT_OF(missing_titles); i++)
        if (missing_titles[i] && step->variant &&
            strcmp(missing_titles[i], variant_info(step->variant)->title) == 0)
            missing_titles[i] = NULL;
}

static void the_fixtures_show_each_type(void **state)
{
    for_each_fixture_step(tick_off_title);
    for (int i = 0; i < COUNT_OF(missing_titles); i++)
        if (missing_titles[i])
            fail_msg("no fixture gives a %s", missing_titles[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fixtures_show_each_type),
        cmocka_unit_test(no_witness_proves_a_false_deduction),
        cmocka_unit_test(every_item_of_a_witness_is_checked),
        cmocka_unit_test(a_given_in_the_way_of_the_twin_is_noticed),
        cmocka_unit_test(a_step_passes_only_as_its_own_technique),
        cmocka_unit_test(a_rectangle_needs_exactly_two_boxes),
        cmocka_unit_test(clue_cover_gives_the_textbook_result),
        cmocka_unit_test(gurth_sees_through_a_shuffle_but_needs_every_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
