/* Properties of every finder over generated positions: each step is proved and true, and a shuffle
 * leaves the set of deductions as it was. One that restates another deduces the same.
 *
 * NONET_POSITIONS and NONET_SEED make a longer or another run; NONET_TECHNIQUES narrows it. */
#include "tests/support/unit.h"

#include "generate/dig.h"
#include "grid/transform.h"
#include "path/assess.h"
#include "path/deductions.h"
#include "tests/support/positions.h"
#include "tests/support/techniques.h"

/* About a minute's worth, and a few where assertions and sanitizers slow each one down. */
#ifdef NDEBUG
#define POSITIONS 48
#else
#define POSITIONS 8
#endif

static void check_under_a_shuffle(Technique technique, const Position *pos, Random *random)
{
    Transform shuffle = transform_random(random);
    Position shuffled = transform_position(&shuffle, pos);
    Findings found = findings_at(technique, pos);
    Findings again = findings_at(technique, &shuffled);
    Candidates placed = transform_candidates(&shuffle, &found.placed);
    Candidates eliminated = transform_candidates(&shuffle, &found.eliminated);
    bool same = candidates_equal(&placed, &again.placed) &&
                candidates_equal(&eliminated, &again.eliminated);
    if (!same && !found.cut_short && !again.cut_short)
        fail_msg("%s differs between\n%s\n%s", technique_info(technique)->id, line_of(pos).chars,
                 line_of(&shuffled).chars);
}

/* A placement stands for the removal of its rivals, so each side need only leave nothing open. */
static void check_restatement(Technique technique, const Position *pos)
{
    Technique original = technique_with_id(technique_info(technique)->restates);
    Findings found[] = {findings_at(technique, pos), findings_at(original, pos)};
    for (int side = 0; side < 2; side++) {
        Deductions wanted = {found[side].placed, found[side].eliminated};
        Deductions made = {found[!side].placed, found[!side].eliminated};
        Deductions missed = deductions_missed(pos, &wanted, &made);
        if (!deductions_empty(&missed))
            fail_msg("%s is no restatement at %s", technique_info(technique)->id,
                     line_of(pos).chars);
    }
}

typedef struct {
    Random random;
    Workspace work;
    Ladder ladder;
    long positions_left;
} Run;

/* Mostly where the singles have run out, since that is where the other finders work. */
static void check_along_a_path(Run *run, Position pos)
{
    StepList steps = {0};
    bool moving = true;
    while (moving && run->positions_left > 0 && !position_solved(&pos)) {
        step_list_truncate(&steps, 0);
        moving = ladder_next(&run->ladder, &pos, &run->work, WANT_FIRST, &steps);
        bool single = moving && technique_info(steps.each[0].technique)->family == FAMILY_SINGLES;
        if (random_below(&run->random, single ? 500 : 3) == 0) {
            run->positions_left--;
            for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
                if (!technique_under_test(technique))
                    continue;
                check_under_a_shuffle(technique, &pos, &run->random);
                if (technique_info(technique)->restates)
                    check_restatement(technique, &pos);
            }
        }
        if (moving)
            step_apply(&steps.each[0], &pos);
    }
    step_list_free(&steps);
}

static void steps_are_proved_and_survive_a_shuffle(void **state)
{
    uint64_t seed = (uint64_t)test_setting("NONET_SEED", 1);
    TechniqueSet defaults = techniques_by_default();
    Ladder whole = ladder_of(&defaults, true);
    Run run = {{seed},
               workspace_new(DEFAULT_PARAMETERS, NULL),
               ladder_up_to(&whole, LEVEL_MASTER),
               test_setting("NONET_POSITIONS", POSITIONS)};
    for (uint64_t index = 0; run.positions_left > 0; index++) {
        int8_t givens[CELL_COUNT];
        generate_minimal(seed, index, givens);
        check_along_a_path(&run, puzzle_from_givens(givens).position);
    }
    workspace_free(&run.work);
}

static Candidates eliminated_by(Technique technique, const Position *pos, Workspace *work)
{
    Candidates placed, eliminated = {0};
    workspace_forget(work);
    technique_deduce(technique, pos, work, &placed, &eliminated);
    return eliminated;
}

static void check_used_workspace(Technique technique, const Position *pos, Workspace *used)
{
    Workspace fresh = workspace_new(DEFAULT_PARAMETERS, NULL);
    Candidates expected = eliminated_by(technique, pos, &fresh);
    Candidates found = eliminated_by(technique, pos, used);
    assert_true(candidates_equal(&found, &expected));
    workspace_free(&fresh);
}

/* Some finders pass over what has not changed since they found nothing, also at another puzzle. */
static void a_used_workspace_finds_what_a_new_one_does(void **state)
{
    TechniqueSet defaults = techniques_by_default();
    Ladder whole = ladder_of(&defaults, true), ladder = ladder_up_to(&whole, LEVEL_EXPERT);
    Workspace used = workspace_new(DEFAULT_PARAMETERS, NULL);
    StepList steps = {0};
    for (uint64_t index = 0; index < 10; index++) {
        int8_t givens[CELL_COUNT];
        generate_minimal(1, index, givens);
        Position pos = puzzle_from_givens(givens).position;
        for (; ladder_next(&ladder, &pos, &used, WANT_FIRST, &steps);
             step_list_truncate(&steps, 0)) {
            for (int rung = 0; rung < ladder.count; rung++)
                check_used_workspace(ladder.rungs[rung], &pos, &used);
            step_apply(&steps.each[0], &pos);
        }
    }
    step_list_free(&steps);
    workspace_free(&used);
}

/* An undo can give a victim back to a pattern whose own cells are as they were. */
static void a_wing_is_found_again_after_an_undo(void **state)
{
    int undone = 0;
    for (uint64_t index = 0; index < 200; index++) {
        int8_t givens[CELL_COUNT];
        generate_minimal(1, index, givens);
        Position before = puzzle_from_givens(givens).position, after = before;
        Workspace used = workspace_new(DEFAULT_PARAMETERS, NULL);
        Candidates victims = eliminated_by(TECHNIQUE_WXYZ_WING, &before, &used);
        FOR_EACH_CANDIDATE (victim, &victims)
            position_eliminate(&after, victim);
        check_used_workspace(TECHNIQUE_WXYZ_WING, &after, &used);
        check_used_workspace(TECHNIQUE_WXYZ_WING, &before, &used);
        undone += !candidates_empty(&victims);
        workspace_free(&used);
    }
    assert_true(undone >= 10);
}

/* Here a part of one pattern is a pattern too, and the order of search decides which is met. */
static void nested_cover_patterns_survive_a_shuffle(void **state)
{
    Position pos = position_of(":0000:x:26+5..+1.97+1.+3+7.+54+6.7...6..+5+1+93+72.+61.54...5+7+6+"
                               "3.+5.61+3..7.+6...73...8+7.+6..51+3+3...+18+7.6::::");
    Random random = {1};
    for (int i = 0; i < 6; i++)
        check_under_a_shuffle(TECHNIQUE_BASE_COVER_SETS, &pos, &random);
}

/* A minimal puzzle that loses a clue has several solutions. */
static void uniqueness_is_never_assumed_of_an_ambiguous_puzzle(void **state)
{
    uint64_t seed = (uint64_t)test_setting("NONET_SEED", 1);
    TechniqueSet uniqueness = {0};
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++)
        uniqueness.has[technique] = technique_info(technique)->assumes == ASSUME_UNIQUE;
    for (long index = 0; index < test_setting("NONET_POSITIONS", 50); index++) {
        int8_t givens[CELL_COUNT];
        generate_minimal(seed, (uint64_t)index, givens);
        Puzzle puzzle = puzzle_from_givens(givens);
        assert_true(puzzle_assess(&puzzle).unique_givens);
        givens[cells_first(puzzle.position.givens)] = NO_DIGIT;
        puzzle = puzzle_from_givens(givens);
        Assessment assessment = puzzle_assess(&puzzle);
        assert_int_equal(assessment.verdict, NONET_MULTIPLE);
        assert_int_equal(ladder_of(&uniqueness, assessment.unique_givens).count, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_are_proved_and_survive_a_shuffle),
        cmocka_unit_test(a_used_workspace_finds_what_a_new_one_does),
        cmocka_unit_test(a_wing_is_found_again_after_an_undo),
        cmocka_unit_test(nested_cover_patterns_survive_a_shuffle),
        cmocka_unit_test(uniqueness_is_never_assumed_of_an_ambiguous_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
