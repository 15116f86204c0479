/* Sudoku Explainer's rating, against paths and ratings that the original gave for our own puzzles.
 */
#include <nonet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "generate/dig.h"
#include "se/chains/linear.h"
#include "search/search.h"
#include "support/text.h"
#include "tests/support/nested_sukaku.h"
#include "tests/support/unit.h"

enum {
    LONGEST_LINE = 1024,
    GENERATED_PUZZLES = 150
};

static const char with_chain[] =
    "..8.69..7..9.......5.23.....84...7.5....8..4..9...7.1.5.7.....3....46........3.26";

static const char very_hard[] = NESTED_SUKAKU;
static const char very_hard_step[] =
    "\t10.2\tDynamic Contradiction Forcing Chains (+ Forcing Chains)\t38\tr4c6-8\n";

/* Its first step needs patterns within chains, among more nodes than the usual width holds. */
static const char very_wide[] =
    ".23.5.789123.5..89.....6.........789...4.....123.5.7..123....8..2..5..89123.5.7.9"
    ".234..7.9123.5.78.12.4..78.123.5.7.9123.5....123.5....1.34..789.2345.78......6..."
    ".2345.7..123.5...912345.789.....6....2..5...91......891.34..789.2345.7..1.345.7.9"
    "1......8..2..5.78.1234..78..23.5.7..123.5678.123.567......5...9..34567.9.2345.7.."
    "123.5.7.....45.7.9.234...8912..5.7.9.2....78912..567891..4567...234567..1...5.78."
    ".2..5.7.......6...1.3...789123.5.7.9123.5.7.9...4.....12........2..5.7..1.3.5..8."
    ".23..6.8...3...789......789...4.........5678..2..56789.....678.1.........2....7.9"
    "12.456.89.2.45.7..12.4...8...3...7.9123..6.8.12...6..9..3456....234.6789...4....9"
    ".2.4.6.8912..5.7.912..5..8.1.3...78.123..678.12...6789...4.67...23.5..89...45.7.9";
static const char very_wide_step[] =
    "\t10.1\tDynamic Contradiction Forcing Chains (+)\t133\tr2c8-3\n";

static nonet_puzzle *parse(const char *text)
{
    nonet_puzzle *puzzle;
    assert_int_equal(nonet_puzzle_parse(text, strcspn(text, "\t\n"), &puzzle, NULL), NONET_OK);
    return puzzle;
}

/* Writes a step as the fixtures do. They leave out the hidden singles. */
static void write_step(void *context, const nonet_se_step *step)
{
    Text *path = context;
    if (strcmp(step->rule, "Hidden Single") == 0)
        return;
    text_add(path, "\t%d.%d\t%s\t%d", step->value / 10, step->value % 10, step->rule,
             step->chain_size);
    if (step->digit)
        text_add(path, "\tr%dc%d=%d", step->cell / 9 + 1, step->cell % 9 + 1, step->digit);
    char separator = '\t';
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        FOR_EACH_DIGIT (digit, step->eliminated[cell]) {
            text_add(path, "%cr%dc%d-%d", separator, cell / 9 + 1, cell % 9 + 1, digit + 1);
            separator = ',';
        }
    }
    text_put(path, "\n");
}

static nonet_se_rating rate(const char *text, nonet_se_goal goal, const nonet_options *options,
                            Text *path)
{
    nonet_se_rater *rater = nonet_se_rater_new();
    nonet_puzzle *puzzle = parse(text);
    assert_int_equal(nonet_se_rater_set_goal(rater, goal), NONET_OK);
    if (path)
        nonet_se_rater_set_observer(rater, write_step, path);
    nonet_se_rating rating;
    assert_int_equal(nonet_se_rate(rater, puzzle, options, &rating), NONET_OK);
    nonet_puzzle_free(puzzle);
    nonet_se_rater_free(rater);
    return rating;
}

static void assert_rating(nonet_se_rating rating, int er, int ep, int ed)
{
    assert_int_equal(rating.er, er);
    assert_int_equal(rating.ep, ep);
    assert_int_equal(rating.ed, ed);
}

/* Checks each line of a fixture: a puzzle with its ratings, or the next step of its path. */
static int check_fixture(const char *name, bool with_paths)
{
    FILE *file = fopen(name, "r");
    assert_non_null(file);
    Text path = {0};
    const char *rest = "";
    int puzzles = 0;
    for (char line[LONGEST_LINE]; fgets(line, sizeof line, file);) {
        if (line[0] == '\t') {
            if (strncmp(rest, line, strlen(line)) != 0)
                fail_msg("puzzle %d: expected%sbut the path goes on\n%s", puzzles, line, rest);
            rest += strlen(line);
        } else if (line[0] != '#') {
            assert_string_equal(rest, "");
            text_clear(&path);
            nonet_se_rating rating = rate(line, NONET_SE_ANY, NULL, with_paths ? &path : NULL);
            char figures[32];
            snprintf(figures, sizeof figures, "\t%.1f\t%.1f\t%.1f\n", rating.er / 10.0,
                     rating.ep / 10.0, rating.ed / 10.0);
            assert_string_equal(figures, strchr(line, '\t'));
            rest = text_chars(&path);
            puzzles++;
        }
    }
    assert_string_equal(rest, "");
    text_free(&path);
    fclose(file);
    return puzzles;
}

static void paths_are_the_originals(void **state)
{
    assert_true(check_fixture(FIXTURES "/se/paths.txt", true) >= 35);
}

static void pencil_mark_puzzles_rate_as_in_sukaku_explainer(void **state)
{
    assert_true(check_fixture(FIXTURES "/se/pencil-marks.txt", false) >= 5);
}

static void length_adds_a_tenth_past_each_threshold(void **state)
{
    const int thresholds[] = {4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768};
    for (int i = 0; i < COUNT_OF(thresholds); i++) {
        assert_int_equal(length_bonus(thresholds[i] + 2), i);
        assert_int_equal(length_bonus(thresholds[i] + 3), i + 1);
    }
}

static void static_values_compare_as_the_originals_doubles(void **state)
{
    for (int a = 4; a <= 400; a += 2) {
        for (int b = 4; b <= 400; b += 2) {
            double added[2] = {0, 0};
            for (int i = 0; i < 2; i++)
                for (int tenths = length_bonus(i ? b : a); tenths > 0; tenths--)
                    added[i] += 0.1;
            Value chain = linear_value(KIND_X, PHASE_ON_TO_OFF, a);
            assert_int_equal(chain < linear_value(KIND_Y, PHASE_CYCLE, b),
                             6.6 + added[0] < 6.5 + added[1]);
            assert_int_equal(chain < linear_value(KIND_MIXED, PHASE_CYCLE, b),
                             6.6 + added[0] < 7.0 + added[1]);
        }
    }
}

static void check_against_solution(void *context, const nonet_se_step *step)
{
    const int8_t *solution = context;
    if (step->digit)
        assert_int_equal(step->digit - 1, solution[step->cell]);
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        assert_false(bits_has(step->eliminated[cell], solution[cell]));
}

/* One rater serves them all, so this also shows that nothing leaks from puzzle to puzzle. */
static void every_step_agrees_with_the_solution(void **state)
{
    nonet_se_rater *rater = nonet_se_rater_new();
    for (int index = 0; index < GENERATED_PUZZLES; index++) {
        int8_t givens[CELL_COUNT];
        int8_t solution[CELL_COUNT];
        generate_minimal(121, (uint64_t)index, givens);
        assert_int_equal(search_solve_givens(givens, solution), NONET_UNIQUE);
        char text[CELL_COUNT + 1] = {0};
        for (Cell cell = 0; cell < CELL_COUNT; cell++)
            text[cell] = givens[cell] == NO_DIGIT ? '.' : digit_char(givens[cell]);

        nonet_puzzle *puzzle = parse(text);
        nonet_se_rating rating;
        nonet_se_rater_set_observer(rater, check_against_solution, solution);
        assert_int_equal(nonet_se_rate(rater, puzzle, NULL, &rating), NONET_OK);
        assert_in_range(rating.er, rating.ep, NONET_SE_UNRATED - 1);
        assert_rating(rate(text, NONET_SE_ANY, NULL, NULL), rating.er, rating.ep, rating.ed);
        nonet_puzzle_free(puzzle);
    }
    nonet_se_rater_free(rater);
}

static void goals_stop_the_puzzles_that_miss_them(void **state)
{
    const char *pearl =
        "1..........7..5.69.5..6..24...1...9.........339..8.5.2..4..7.....39..4..61.5.....";
    const char *diamond =
        "..52.874....7.513.......8.......6...869...5..35..9......4...9..9...2.....72.....8";
    assert_rating(rate(with_chain, NONET_SE_PEARL, NULL, NULL), NONET_SE_UNRATED, 12, 12);
    assert_rating(rate(with_chain, NONET_SE_DIAMOND, NULL, NULL), NONET_SE_UNRATED, 12, 12);
    assert_rating(rate(pearl, NONET_SE_PEARL, NULL, NULL), 34, 34, 26);
    assert_rating(rate(pearl, NONET_SE_DIAMOND, NULL, NULL), NONET_SE_UNRATED, 0, 26);
    assert_rating(rate(diamond, NONET_SE_DIAMOND, NULL, NULL), 26, 26, 26);

    nonet_se_rater *rater = nonet_se_rater_new();
    assert_int_equal(nonet_se_rater_set_goal(rater, (nonet_se_goal)3), NONET_ERROR_ARGUMENT);
    nonet_se_rater_free(rater);
}

static void an_improper_puzzle_gets_its_verdict(void **state)
{
    char text[CELL_COUNT + 1] = {0};
    memset(text, '.', CELL_COUNT);
    text[0] = '1';
    assert_int_equal(rate(text, NONET_SE_ANY, NULL, NULL).verdict, NONET_MULTIPLE);
    text[1] = '1';
    nonet_se_rating rating = rate(text, NONET_SE_ANY, NULL, NULL);
    assert_int_equal(rating.verdict, NONET_CONFLICT);
    assert_rating(rating, 0, 0, 0);
    assert_string_equal(rating.er_rule, "");
}

static void run_backwards(void *context, size_t count, nonet_task_fn task, void *data)
{
    ++*(int *)context;
    while (count-- > 0)
        task(data, count);
}

static bool until_first_step(void *context, uint64_t work_done)
{
    const Text *path = context;
    return path->length == 0;
}

static void check_first_step(const char *text, const char *step, nonet_options *options)
{
    Text path = {0};
    nonet_se_rater *rater = nonet_se_rater_new();
    nonet_puzzle *puzzle = parse(text);
    nonet_se_rater_set_observer(rater, write_step, &path);
    nonet_options_set_progress(options, until_first_step, &path);
    nonet_se_rating rating;
    assert_int_equal(nonet_se_rate(rater, puzzle, options, &rating), NONET_CANCELLED);
    assert_memory_equal(text_chars(&path), step, strlen(step));
    nonet_puzzle_free(puzzle);
    nonet_se_rater_free(rater);
    text_free(&path);
}

static void nested_steps_are_the_originals_with_or_without_a_parallel_for(void **state)
{
    nonet_options *options = nonet_options_new();
    check_first_step(very_wide, very_wide_step, options);
    check_first_step(very_hard, very_hard_step, options);
    int calls = 0;
    nonet_options_set_parallel(options, run_backwards, &calls);
    check_first_step(very_hard, very_hard_step, options);
    assert_true(calls > 0);
    nonet_options_free(options);
}

static bool count_down(void *context, uint64_t work_done)
{
    return --*(int *)context > 0;
}

static void a_cancelled_rater_can_be_used_again(void **state)
{
    nonet_se_rater *rater = nonet_se_rater_new();
    nonet_puzzle *puzzle = parse(very_hard);
    nonet_options *options = nonet_options_new();
    nonet_se_rating rating;
    for (int allowed = 1; allowed <= 100; allowed += 99) {
        int left = allowed;
        nonet_options_set_progress(options, count_down, &left);
        assert_int_equal(nonet_se_rate(rater, puzzle, options, &rating), NONET_CANCELLED);
        assert_int_equal(left, 0);
    }
    nonet_puzzle_free(puzzle);
    puzzle = parse(with_chain);
    assert_int_equal(nonet_se_rate(rater, puzzle, NULL, &rating), NONET_OK);
    assert_rating(rating, 72, 12, 12);
    assert_string_equal(rating.er_rule, "Forcing Chain");
    nonet_options_free(options);
    nonet_puzzle_free(puzzle);
    nonet_se_rater_free(rater);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_the_originals),
        cmocka_unit_test(pencil_mark_puzzles_rate_as_in_sukaku_explainer),
        cmocka_unit_test(length_adds_a_tenth_past_each_threshold),
        cmocka_unit_test(static_values_compare_as_the_originals_doubles),
        cmocka_unit_test(every_step_agrees_with_the_solution),
        cmocka_unit_test(goals_stop_the_puzzles_that_miss_them),
        cmocka_unit_test(an_improper_puzzle_gets_its_verdict),
        cmocka_unit_test(nested_steps_are_the_originals_with_or_without_a_parallel_for),
        cmocka_unit_test(a_cancelled_rater_can_be_used_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
