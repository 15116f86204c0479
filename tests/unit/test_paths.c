/* Paths, short paths and hints on generated puzzles, against plainer ways to the same answers. */
#include "tests/support/unit.h"

#include "generate/dig.h"
#include "path/lower_bound.h"
#include "path/report.h"
#include "path/route.h"
#include "proof/proof.h"

typedef struct {
    Puzzle puzzle;
    Choice choice;
    Workspace work;
    Quest quest; /* with the default techniques up to the level asked for */
} Sample;

typedef void Check(Sample *sample);

/* Runs the check on the first few generated puzzles that basics do not solve. */
static void for_puzzles_up_to(Level most, int count, Check *check)
{
    for (uint64_t index = 0; count > 0; index++) {
        int8_t givens[CELL_COUNT];
        generate_minimal(5, index, givens);
        Sample sample = {.puzzle = puzzle_from_givens(givens),
                         .choice.techniques = techniques_by_default(),
                         .work = workspace_new(DEFAULT_PARAMETERS, NULL)};
        Ladder whole = ladder_of(&sample.choice.techniques, true);
        Ladder ladder = ladder_up_to(&whole, most);
        const TechniqueSet *keys = &sample.choice.techniques;
        sample.quest = quest_new(&sample.puzzle.position, &ladder, keys, &sample.work);
        StepList route = {0};
        if (route_climb(&sample.quest, &ladder, &route) && route.count) {
            check(&sample);
            count--;
        }
        step_list_free(&route);
        workspace_free(&sample.work);
    }
}

static Report ask(Sample *sample, Question question)
{
    Report report;
    report_answer(&report, &sample->puzzle, question, &sample->choice, &sample->work);
    assert_int_equal(sample->work.status, NONET_OK);
    assert_int_equal(sample->work.parameters.max_length, 0);
    return report;
}

static void play_proved(const Step *step, Position *pos)
{
    assert_null(proof_check(pos, step));
    step_apply(step, pos);
}

static void check_effort(Sample *sample)
{
    Report report = ask(sample, ASK_PATH);
    Position pos = sample->puzzle.position;
    for (int i = 0; i < report.steps.count; i++) {
        const Step *taken = &report.steps.each[i];
        StepList others = {0};
        workspace_forget(&sample->work);
        for (int rung = 0; rung < sample->quest.keys.count && !is_basic(taken->technique); rung++)
            ladder_try(sample->quest.keys.rungs[rung], &pos, &sample->work, WANT_FIRST, &others);
        for (int other = 0; other < others.count; other++)
            assert_true(step_effort(taken) <= step_effort(&others.each[other]));
        step_list_free(&others);
        play_proved(taken, &pos);
    }
    assert_true(position_solved(&pos));
    report_free(&report);
}

static void no_technique_offers_an_easier_step_than_the_one_taken(void **state)
{
    for_puzzles_up_to(LEVEL_MASTER, 10, check_effort);
}

/* Whether some run of listed keys that costs no more than `funds` reaches the goal. */
static bool is_reachable(const Quest *quest, Position pos, int funds)
{
    quest_settle(quest, &pos);
    bool reached = quest_reached(quest, &pos);
    StepList keys = {0};
    for (int i = 0; i < quest->keys.count && !reached && funds >= 2; i++)
        ladder_try(quest->keys.rungs[i], &pos, quest->work, WANT_ALL, &keys);
    for (int i = 0; i < keys.count && !reached; i++) {
        Position after = pos;
        step_apply(&keys.each[i], &after);
        int left = funds - step_size(&keys.each[i]);
        reached = left >= 0 && is_reachable(quest, after, left);
    }
    step_list_free(&keys);
    return reached;
}

static bool is_solved_without(Sample *sample, const StepList *path, int left_out)
{
    Position pos = sample->puzzle.position;
    for (int i = 0; i <= path->count; i++) {
        quest_play_singles(&sample->quest, &pos);
        if (i == path->count || i == left_out)
            continue;
        Step view = path->each[i];
        if (!is_single(view.technique) && step_replays(&pos, &view, &sample->work))
            step_apply(&view, &pos);
    }
    return position_solved(&pos);
}

static void check_short_path(Sample *sample)
{
    Report report = ask(sample, ASK_SHORT_PATH);
    Report ordinary = ask(sample, ASK_PATH);
    assert_true(path_level(&report.steps) <= path_level(&ordinary.steps));
    assert_true(report.reading <= path_reading(&ordinary.steps));
    report_free(&ordinary);
    Position pos = sample->puzzle.position;
    for (int i = 0; i < report.steps.count; i++) {
        const Step *step = &report.steps.each[i];
        Position settled = pos;
        quest_settle(&sample->quest, &settled);
        if (!is_basic(step->technique))
            assert_true(candidates_meet(&step->eliminate, &settled.candidates) ||
                        candidates_meet(&step->place, &settled.candidates));
        if (!is_single(step->technique))
            assert_false(is_solved_without(sample, &report.steps, i));
        play_proved(step, &pos);
    }
    assert_true(position_solved(&pos));
    report_free(&report);
}

static void a_short_path_has_no_step_to_spare_and_none_that_basics_make(void **state)
{
    for_puzzles_up_to(LEVEL_EXPERT, 8, check_short_path);
}

static int proved_count;

static void check_least(Sample *sample)
{
    Report report = ask(sample, ASK_SHORT_PATH);
    if (report.reading <= 8)
        assert_false(is_reachable(&sample->quest, sample->puzzle.position, report.reading - 1));
    assert_false(no_route_costs_less(&sample->quest, report.reading + 1, UINT32_MAX));
    proved_count += report.shortest;
    report_free(&report);
}

static void nothing_shorter_is_found_by_trying_everything(void **state)
{
    for_puzzles_up_to(LEVEL_HARD, 15, check_least);
    assert_true(proved_count >= 5);
}

static void check_next_digit(Sample *sample)
{
    Position *start = &sample->puzzle.position;
    quest_play_singles(&sample->quest, start);
    Report report = ask(sample, ASK_NEXT_DIGIT);
    Position pos = *start;
    for (int i = 0; i < report.steps.count; i++) {
        assert_true(cells_equal(pos.open, start->open));
        play_proved(&report.steps.each[i], &pos);
    }
    assert_false(cells_equal(pos.open, start->open));

    Quest quest = sample->quest;
    quest.start = *start;
    quest.to_digit = true;
    int reading = path_reading(&report.steps);
    if (reading && reading <= 6)
        assert_false(is_reachable(&quest, *start, reading - 1));
    report_free(&report);
}

static void the_run_to_a_digit_is_the_cheapest(void **state)
{
    for_puzzles_up_to(LEVEL_EXPERT, 15, check_next_digit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_technique_offers_an_easier_step_than_the_one_taken),
        cmocka_unit_test(a_short_path_has_no_step_to_spare_and_none_that_basics_make),
        cmocka_unit_test(nothing_shorter_is_found_by_trying_everything),
        cmocka_unit_test(the_run_to_a_digit_is_the_cheapest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
