/* There is one engine: a classic puzzle gets the same steps from each build. */
#include <string.h>

#include "api/engine.h"
#include "tests/support/unit.h"
#include "tests/variant_steps/walk.h"

/* The techniques that every build has, or else only one of them. */
static nonet_options *options_for(const char *only)
{
    nonet_options *options = nonet_options_new();
    for (Technique technique = 0; technique < TECHNIQUE_ROWS; technique++)
        if (technique_info(technique)->covers != COVERS_ANY)
            assert_int_equal(nonet_options_without(options, technique_info(technique)->id),
                             NONET_OK);
    assert_int_equal(only ? nonet_options_only(options, only) : NONET_OK, NONET_OK);
    return options;
}

static nonet_puzzle *as_variant(const nonet_puzzle *classic)
{
    Text why = {0};
    Rules *rules = rules_new(9);
    assert_int_equal(rules_finish(rules, &why), NONET_OK);
    Variant variant;
    variant_start(&variant, rules);
    variant.has_marks = nonet_puzzle_has_marks(classic);
    for (int cell = 0; cell < rules->cell_count; cell++) {
        variant.digits[cell] = (uint8_t)nonet_puzzle_digit(classic, cell);
        variant.givens[cell] = nonet_puzzle_is_given(classic, cell) ? variant.digits[cell] : 0;
        if (!variant.digits[cell])
            variant.struck[cell] = digits_up_to(9) & ~nonet_puzzle_candidates(classic, cell);
    }
    nonet_puzzle *puzzle = puzzle_of_variant(&variant);
    rules_release(rules);
    return puzzle;
}

static void compare(const Engine *engine, Question question, const char *line, const char *only)
{
    nonet_puzzle *classic;
    assert_int_equal(nonet_puzzle_parse(line, strlen(line), &classic, NULL), NONET_OK);
    nonet_puzzle *variant = as_variant(classic);
    nonet_options *options = options_for(only);
    nonet_steps *expected, *found;
    assert_int_equal(built_engine.call_answer(question, classic, options, &expected), NONET_OK);
    assert_int_equal(engine->call_answer(question, variant, options, &found), NONET_OK);
    /* Above nine, notation sets the numbers of rows and columns apart. */
    nonet_text last = engine == &large_built_engine ? NONET_TEXT_SENTENCE : NONET_TEXT_OUTCOME;
    assert_ptr_equal(engine_of(found), engine);
    assert_true(nonet_steps_count(expected) > 0);
    assert_int_equal(nonet_steps_count(found), nonet_steps_count(expected));
    for (size_t i = 0; i < nonet_steps_count(found); i++)
        for (nonet_text kind = NONET_TEXT_TITLE; kind <= last; kind++) {
            char *a = nonet_step_text(nonet_steps_get(found, i), kind);
            char *b = nonet_step_text(nonet_steps_get(expected, i), kind);
            assert_string_equal(a, b);
            nonet_free(a);
            nonet_free(b);
        }
    nonet_steps_free(expected);
    nonet_steps_free(found);
    nonet_options_free(options);
    nonet_puzzle_free(variant);
    nonet_puzzle_free(classic);
}

/* From the generator: easy, medium, expert, master and extreme. */
static const char *const puzzles[] = {
    ".1......44....128..3...5....278....1.8.3.2.9...3....5....27.1.5....1.64...4......",
    "..93.82..............2.1.48...8.7..3.2...9..63...6.1.54.........68......1..58....",
    "3....75.6....3.1...6.....8..1......7..6451..9.3..........3.4..14.58.2........6...",
    ".......92....523.6.3...61...8...3..4..2......3...81...94....5......4.7.8.16.3....",
    "..7..5..4.2.9...8..3..2..56........5.....9...1..38.....1.5.....39......7..8...469"};

static void paths_are_the_same(void **state)
{
    for (int i = 0; i < COUNT_OF(puzzles); i++) {
        compare(&small_built_engine, ASK_PATH, puzzles[i], NULL);
        /* The large build has tighter budgets, which extreme techniques reach. */
        if (i < COUNT_OF(puzzles) - 1)
            compare(&large_built_engine, ASK_PATH, puzzles[i], NULL);
    }
    compare(&small_built_engine, ASK_SHORT_PATH, puzzles[2], NULL);
}

static void each_technique_finds_the_same_at_its_example(void **state)
{
    for (Technique technique = 0; technique < TECHNIQUE_ROWS; technique++) {
        const TechniqueInfo *info = technique_info(technique);
        if (info->covers == COVERS_ANY)
            compare(&small_built_engine, info->level < LEVEL_MASTER ? ASK_ALL_STEPS : ASK_HINT,
                    info->example, info->id);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_the_same),
        cmocka_unit_test(each_technique_finds_the_same_at_its_example),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
