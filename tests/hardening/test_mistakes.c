/* Callers' mistakes that a binding could pass on get what nonet.h says, and never a crash. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "tests/hardening/scenarios/scenario.h"
#include "tests/support/unit.h"

#define FOR_EACH_ITEM(each, array)                                                                 \
    for (__typeof__ (&(array)[0])(each) = (array); (each) < (array) + COUNT_OF(array); (each)++)
#define assert_refused(call) assert_int_equal(call, NONET_ERROR_ARGUMENT)
#define assert_ok(call) assert_int_equal(call, NONET_OK)

static const int bad_cells[] = {INT_MIN, -1, 81, 128, 256, INT_MAX};
static const int bad_digits[] = {INT_MIN, -1, 0, 10, 257, INT_MAX};
static const int bad_enums[] = {INT_MIN, -1, 99, INT_MAX};
static const size_t bad_indices[] = {100000, (size_t)INT_MAX + 1, SIZE_MAX / 2 + 1, SIZE_MAX};

/* The last is filled in with more letters than any buffer of the library's holds. */
static char long_word[100000];
static const char *const bad_words[] = {
    "", " ", ",", "-", "nonsense", "%s%n", "\xFF\xFE", "99999999999999999999", long_word};

static nonet_puzzle *puzzle;
static nonet_steps *steps;

static nonet_puzzle *parse(const char *text)
{
    nonet_puzzle *parsed;
    assert_ok(nonet_puzzle_parse(text, strlen(text), &parsed, NULL));
    return parsed;
}

static int set_up(void **state)
{
    memset(long_word, 'x', sizeof long_word - 1);
    puzzle = parse(MEDIUM_PUZZLE);
    return nonet_hint(puzzle, NULL, &steps);
}

static int tear_down(void **state)
{
    nonet_steps_free(steps);
    nonet_puzzle_free(puzzle);
    return 0;
}

static void cells_and_digits_out_of_range_change_nothing(void **state)
{
    nonet_puzzle *copy = nonet_puzzle_copy(puzzle);
    FOR_EACH_ITEM (cell, bad_cells) {
        assert_int_equal(nonet_puzzle_digit(copy, *cell), 0);
        assert_false(nonet_puzzle_is_given(copy, *cell));
        assert_int_equal(nonet_puzzle_candidates(copy, *cell), 0);
        assert_refused(nonet_puzzle_enter(copy, *cell, 1));
        assert_refused(nonet_puzzle_eliminate(copy, *cell, 1));
        assert_refused(nonet_puzzle_erase(copy, *cell));
        assert_refused(nonet_puzzle_restore(copy, *cell, 1));
        assert_false(nonet_step_is_blocker(nonet_steps_get(steps, 0), *cell));
        assert_int_equal(nonet_step_places(nonet_steps_get(steps, 0), *cell), 0);
        assert_int_equal(nonet_step_eliminates(nonet_steps_get(steps, 0), *cell), 0);
    }
    FOR_EACH_ITEM (digit, bad_digits)
        assert_refused(nonet_puzzle_enter(copy, 0, *digit));
    assert_refused(nonet_puzzle_eliminate(copy, 0, 1U << 9));
    assert_refused(nonet_puzzle_eliminate(copy, 0, UINT_MAX));
    assert_true(nonet_puzzle_is_given(copy, 2));
    assert_refused(nonet_puzzle_enter(copy, 2, 1));
    assert_refused(nonet_puzzle_eliminate(copy, 2, 1));
    assert_refused(nonet_puzzle_erase(copy, 2));
    assert_refused(nonet_puzzle_restore(copy, 2, 1));
    assert_refused(nonet_puzzle_restore(copy, 0, UINT_MAX));
    for (int cell = 0; cell < 81; cell++)
        assert_int_equal(nonet_puzzle_candidates(copy, cell),
                         nonet_puzzle_candidates(puzzle, cell));
    nonet_puzzle_free(copy);

    assert_refused(nonet_puzzle_from_givens((uint8_t[81]){[80] = 10}, &copy));
    assert_refused(
        nonet_puzzle_from_marks((uint16_t[81]){[80] = 1 << 9}, NONET_BASIS_PENCIL_MARKS, &copy));
    assert_null(copy);
}

static void unknown_members_of_enumerations_are_refused(void **state)
{
    nonet_se_rater *rater = nonet_se_rater_new();
    FOR_EACH_ITEM (value, bad_enums) {
        nonet_puzzle *made_up;
        nonet_grade *graded;
        assert_string_equal(nonet_status_message(*value), "unknown status");
        assert_string_equal(nonet_verdict_name(*value), "unknown");
        assert_refused(nonet_puzzle_from_marks((uint16_t[81]){0}, *value, &made_up));
        assert_null(nonet_technique_info("x-wing", *value));
        assert_refused(nonet_se_rater_set_goal(rater, *value));
        assert_refused(nonet_grade_puzzle(puzzle, *value, NULL, &graded));
        char *text = nonet_step_text(nonet_steps_get(steps, 0), *value);
        assert_true(!text || !*text);
        nonet_free(text);
    }
    nonet_se_rater_free(rater);
}

static void there_is_nothing_past_the_last(void **state)
{
    nonet_grade *graded;
    assert_ok(nonet_grade_puzzle(puzzle, NONET_GRADE_VERSION, NULL, &graded));
    nonet_picture *picture = nonet_picture_new();
    assert_ok(nonet_picture_draw(picture, puzzle));
    FOR_EACH_ITEM (index, bad_indices) {
        assert_null(nonet_format_at(*index));
        assert_null(nonet_symmetry_name(*index));
        assert_null(nonet_technique_id(*index));
        assert_null(nonet_level_name(*index));
        assert_null(nonet_steps_get(steps, *index));
        assert_null(nonet_grade_technique(graded, *index, NULL, NULL));
        assert_null(nonet_picture_shape(picture, *index));
    }
    nonet_picture_free(picture);
    nonet_grade_free(graded);
}

static void unknown_names_are_refused(void **state)
{
    nonet_options *options = nonet_options_new();
    nonet_reader *reader = nonet_reader_new();
    FOR_EACH_ITEM (word, bad_words) {
        char *text;
        char line[NONET_FORM_SIZE];
        nonet_verdict verdict;
        nonet_step *step;
        nonet_miner *miner;
        bool uses;
        assert_null(nonet_format_named(*word));
        assert_refused(nonet_puzzle_write(puzzle, *word, NULL, &text));
        assert_int_equal(nonet_puzzle_losses(puzzle, *word, "a note"), 0);
        assert_refused(nonet_reader_set_format(reader, *word));
        nonet_reader_set_file_name(reader, *word);
        assert_refused(nonet_minimize(puzzle, *word, 0, 0, NULL, &verdict, line));
        assert_null(nonet_technique_info(*word, NONET_TECHNIQUE_NAMES));
        assert_refused(nonet_options_only(options, *word));
        assert_refused(nonet_options_with(options, *word));
        assert_refused(nonet_options_without(options, *word));
        assert_false(nonet_options_uses(options, *word));
        assert_false(nonet_steps_cut_short(steps, *word));
        assert_refused(nonet_step_new(puzzle, *word, NULL, &step));
        assert_refused(nonet_case_uses(NULL, *word, &uses));
        assert_refused(nonet_miner_new(*word, NULL, &miner));
        assert_refused(nonet_miner_new("x-wing", *word, &miner));
    }
    assert_true(nonet_options_uses(options, "x-wing"));
    nonet_reader_free(reader);
    nonet_options_free(options);
}

static void bad_settings_are_refused(void **state)
{
    static const char *const of_options[] = {"notation",   "effort",      "max-length",
                                             "tabling",    "trial-depth", "overlay-level",
                                             "trial-rules"};
    static const char *const of_pictures[] = {"style",  "view",  "digit", "marks",
                                              "labels", "theme", "arrows"};
    static const char *const of_generators[] = {"level",    "score",     "se",        "clues",
                                                "minimal",  "pattern",   "technique", "only",
                                                "symmetry", "work-limit"};
    nonet_options *options = nonet_options_new();
    nonet_picture *picture = nonet_picture_new();
    nonet_generator *generator = nonet_generator_new(UINT64_MAX, NULL);
    FOR_EACH_ITEM (word, bad_words) {
        assert_refused(nonet_options_set(options, *word, "1"));
        assert_refused(nonet_picture_set(picture, *word, "1"));
        assert_refused(nonet_generator_set(generator, *word, "1"));
        FOR_EACH_ITEM (name, of_options)
            assert_refused(nonet_options_set(options, *name, *word));
        FOR_EACH_ITEM (name, of_pictures)
            assert_refused(nonet_picture_set(picture, *name, *word));
        FOR_EACH_ITEM (name, of_generators)
            assert_refused(nonet_generator_set(generator, *name, *word));
    }
    char cells[82];
    assert_ok(nonet_generate(generator, UINT64_MAX, cells, NULL));
    nonet_generator_free(generator);
    nonet_picture_free(picture);
    nonet_options_free(options);
}

static void unreadable_text_is_an_input_error(void **state)
{
    FOR_EACH_ITEM (word, bad_words) {
        nonet_puzzle *read;
        nonet_answer answer;
        bool cells[81];
        uint16_t digits[81];
        assert_int_equal(nonet_puzzle_parse(*word, strlen(*word), &read, NULL), NONET_ERROR_INPUT);
        assert_int_equal(nonet_solve_line(*word, strlen(*word), NULL, NULL, &answer),
                         NONET_ERROR_INPUT);
        assert_true(answer.unreadable);
        assert_int_equal(nonet_puzzle_transform(puzzle, *word), NONET_ERROR_INPUT);
        assert_int_equal(nonet_yas_cells(*word, cells, NULL), NONET_ERROR_INPUT);
        assert_int_equal(nonet_yas_candidates(*word, digits, NULL), NONET_ERROR_INPUT);
    }
}

static void nothing_at_all_is_no_mistake(void **state)
{
    nonet_case *test;
    nonet_puzzle *read;
    size_t width;
    assert_ok(nonet_solve_lines(NULL, NULL, 0, NULL, NULL, NULL));
    assert_int_equal(nonet_check(puzzle, NULL, 0), 0);
    assert_ok(nonet_case_parse(NULL, 0, &test, NULL));
    assert_null(test);
    assert_int_equal(nonet_puzzle_parse(NULL, 0, &read, NULL), NONET_ERROR_INPUT);

    nonet_picture *blank = nonet_picture_new();
    assert_null(nonet_picture_shape(blank, 0));
    char *svg = nonet_picture_svg(blank, "");
    assert_non_null(strstr(svg, "</svg>"));
    nonet_free(svg);
    nonet_picture_free(blank);

    nonet_reader *reader = nonet_reader_new();
    assert_null(nonet_reader_puzzle(reader));
    assert_string_equal(nonet_reader_text(reader), "");
    assert_string_equal(nonet_reader_cells(reader), "");
    assert_ok(nonet_reader_feed(reader, NULL, 0));
    assert_ok(nonet_reader_feed_row(reader, NULL, 0, ','));
    assert_ok(nonet_reader_end(reader));
    assert_ok(nonet_reader_value(reader, NULL, NULL));
    assert_int_equal(nonet_reader_skim(reader, "", 0, SIZE_MAX, &width, &width), 0);
    assert_ok(nonet_reader_finish(reader));
    assert_int_equal(nonet_reader_next(reader), NONET_RECORD_NONE);
    nonet_reader_free(reader);
}

static void huge_counts_are_only_limits(void **state)
{
    nonet_answer answer;
    assert_ok(nonet_solve(puzzle, &(nonet_limits){UINT64_MAX, UINT64_MAX}, NULL, &answer));
    assert_int_equal(answer.verdict, NONET_UNIQUE);

    uint8_t ones[81];
    memset(ones, 1, sizeof ones);
    nonet_puzzle *crowded;
    nonet_conflict conflicts[NONET_MAX_CONFLICTS];
    assert_ok(nonet_puzzle_from_givens(ones, &crowded));
    assert_int_equal(nonet_check(crowded, conflicts, SIZE_MAX), 27);
    nonet_puzzle_free(crowded);

    nonet_reader *reader = nonet_reader_new();
    assert_ok(nonet_reader_feed_row(reader, bad_words, SIZE_MAX, ','));
    assert_int_equal(nonet_reader_next(reader), NONET_RECORD_ERROR);
    nonet_reader_free(reader);
}

static void a_built_step_takes_only_what_the_format_has(void **state)
{
    static const char *const keys[] = {"place", "eliminate", "truths", "links", "cells", "assumes"};
    static const char *const part_keys[] = {"candidates", "cells",       "houses",
                                            "digits",     "constraints", "numbers"};
    nonet_step *step;
    assert_ok(nonet_step_new(puzzle, "x-wing", NULL, &step));
    assert_refused(nonet_step_add_to_part(step, "cells", "r1c1"));
    assert_refused(nonet_step_begin_part(step, "base", -1));
    assert_ok(nonet_step_begin_part(step, "base", INT_MAX));
    FOR_EACH_ITEM (word, bad_words) {
        assert_refused(nonet_step_add(step, *word, "r1c1"));
        assert_refused(nonet_step_begin_part(step, *word, 0));
        assert_refused(nonet_step_add_to_part(step, *word, "r1c1"));
        FOR_EACH_ITEM (key, keys)
            assert_int_equal(nonet_step_add(step, *key, *word), NONET_ERROR_INPUT);
        FOR_EACH_ITEM (key, part_keys)
            assert_int_equal(nonet_step_add_to_part(step, *key, *word), NONET_ERROR_INPUT);
    }
    assert_non_null(nonet_step_verify(step));
    assert_null(nonet_step_text(step, NONET_TEXT_SENTENCE));
    assert_null(nonet_step_grid(step, false));
    nonet_picture *picture = nonet_picture_new();
    assert_refused(nonet_picture_draw_step(picture, step));
    nonet_picture_free(picture);
    nonet_step_free(step);
}

static void a_step_applied_elsewhere_leaves_the_filled_cells(void **state)
{
    nonet_step *step;
    assert_ok(nonet_step_new(puzzle, "naked-single", NULL, &step));
    assert_ok(nonet_step_add(step, "place", "1r1c3"));
    assert_ok(nonet_step_add(step, "place", "2r1c1"));
    assert_ok(nonet_step_add(step, "place", "4r1c1"));
    assert_ok(nonet_step_add(step, "eliminate", "9r1c3"));
    nonet_puzzle *copy = nonet_puzzle_copy(puzzle);
    nonet_step_apply(step, copy);
    nonet_step_apply(step, copy);
    assert_int_equal(nonet_puzzle_digit(copy, 2), 9);
    assert_int_equal(nonet_puzzle_digit(copy, 0), 2);
    nonet_puzzle_free(copy);
    nonet_step_free(step);
}

static void ask_for_steps(const nonet_puzzle *improper, nonet_verdict verdict)
{
    static nonet_status (*const questions[])(const nonet_puzzle *, const nonet_options *,
                                             nonet_steps **) = {
        nonet_hint, nonet_explain, nonet_explain_short, nonet_hint_to_digit};
    FOR_EACH_ITEM (question, questions) {
        nonet_steps *found;
        assert_ok((*question)(improper, NULL, &found));
        assert_int_equal(nonet_steps_result(found), NONET_STEPS_IMPROPER);
        assert_int_equal(nonet_steps_verdict(found), verdict);
        nonet_steps_free(found);
    }
    nonet_logic *logic;
    assert_ok(nonet_logic_new(improper, "r9c9", "1r9", NULL, &logic, NULL));
    nonet_logic_free(logic);
    nonet_miner *miner;
    char *present;
    char *absent;
    int easier;
    assert_ok(nonet_miner_new("pointing", NULL, &miner));
    assert_ok(nonet_mine(miner, improper, NULL, &present, &absent, &easier));
    assert_true(!present && !absent);
    nonet_miner_free(miner);
}

static void ask_for_ratings(const nonet_puzzle *improper, nonet_verdict verdict)
{
    nonet_grade *graded;
    assert_ok(nonet_grade_puzzle(improper, NONET_GRADE_VERSION, NULL, &graded));
    assert_int_equal(nonet_grade_verdict(graded), verdict);
    assert_null(nonet_grade_level(graded));
    assert_null(nonet_grade_bottleneck(graded, NULL));
    nonet_grade_free(graded);

    nonet_se_rater *rater = nonet_se_rater_new();
    nonet_se_rating se;
    assert_ok(nonet_se_rate(rater, improper, NULL, &se));
    assert_int_equal(se.verdict, verdict);
    nonet_se_rater_free(rater);

    nonet_verdict said;
    int rating;
    assert_ok(nonet_rate_whip(improper, NULL, &said, &rating));
    assert_true(said == verdict && rating == NONET_RATING_NONE);
    char line[NONET_FORM_SIZE];
    assert_ok(nonet_minimize(improper, NULL, 0, 0, NULL, &said, line));
    assert_true(said == verdict && !*line);

    nonet_generator *generator = nonet_generator_new(0, NULL);
    nonet_puzzle *copy = nonet_puzzle_copy(improper);
    assert_refused(nonet_generator_advance(generator, copy));
    nonet_puzzle_free(copy);
    nonet_generator_free(generator);
}

static void write_and_draw(const nonet_puzzle *improper)
{
    const nonet_format *format;
    for (size_t i = 0; (format = nonet_format_at(i)); i++) {
        char *text;
        assert_int_equal(nonet_puzzle_write(improper, format->name, "", &text),
                         format->writable ? NONET_OK : NONET_ERROR_ARGUMENT);
        nonet_free(text);
    }
    nonet_picture *picture = nonet_picture_new();
    assert_ok(nonet_picture_set(picture, "view", "db"));
    assert_ok(nonet_picture_draw(picture, improper));
    nonet_picture_free(picture);
}

static void any_call_takes_an_improper_puzzle(void **state)
{
    static const struct {
        uint16_t marks; /* of every cell */
        nonet_verdict verdict;
    } kinds[] = {{0, NONET_NONE}, {1, NONET_CONFLICT}, {3, NONET_NONE}, {0x1FF, NONET_MULTIPLE}};
    FOR_EACH_ITEM (kind, kinds) {
        uint16_t marks[81];
        for (int cell = 0; cell < 81; cell++)
            marks[cell] = kind->marks;
        for (nonet_basis basis = NONET_BASIS_SOLVED_CELLS; basis <= NONET_BASIS_PENCIL_MARKS;
             basis++) {
            nonet_puzzle *improper;
            assert_ok(nonet_puzzle_from_marks(marks, basis, &improper));
            ask_for_steps(improper, kind->verdict);
            ask_for_ratings(improper, kind->verdict);
            write_and_draw(improper);
            nonet_puzzle_free(improper);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_and_digits_out_of_range_change_nothing),
        cmocka_unit_test(unknown_members_of_enumerations_are_refused),
        cmocka_unit_test(there_is_nothing_past_the_last),
        cmocka_unit_test(unknown_names_are_refused),
        cmocka_unit_test(bad_settings_are_refused),
        cmocka_unit_test(unreadable_text_is_an_input_error),
        cmocka_unit_test(nothing_at_all_is_no_mistake),
        cmocka_unit_test(huge_counts_are_only_limits),
        cmocka_unit_test(a_built_step_takes_only_what_the_format_has),
        cmocka_unit_test(a_step_applied_elsewhere_leaves_the_filled_cells),
        cmocka_unit_test(any_call_takes_an_improper_puzzle),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
