/* Every frame on a killer or a jigsaw is held to its puzzle: its sums and pencil marks to the
 * solution, its step to the technique's finder, and its caption to both. */
#include <nonet.h>
#include <stdio.h>

#include "grid/puzzle.h"
#include "lessons/sketch.h"
#include "tests/support/unit.h"

typedef struct {
    nonet_puzzle *puzzle;
    char solution[CELL_COUNT + 1];
    Sketch sketch;
} Example;

static int total_of(const Example *example, Slice cells)
{
    int total = 0;
    FOR_EACH_CELL (cell, figure_cells(cells))
        total += example->solution[cell] - '0';
    return total;
}

static Digits example_digits(const Example *example, Cells cells)
{
    Digits digits = 0;
    FOR_EACH_CELL (cell, cells)
        digits |= digit_bit(example->solution[cell] - '1');
    return digits;
}

static bool have_each_true_digit(const Example *example, Candidates marks)
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        Digits marked = candidates_digits(&marks, cell_bit(cell));
        if (marked && !(marked & example_digits(example, cell_bit(cell))))
            return false;
    }
    return !candidates_empty(&marks);
}

static bool clause_holds(const Example *example, Clause clause)
{
    Slice rest = clause.object, first = slice_token(&rest, " ");
    if (slice_is(clause.verb, "sum"))
        return total_of(example, first) == slice_number(slice_trim(rest));
    if (slice_is(clause.verb, "same"))
        return example_digits(example, figure_cells(first)) ==
               example_digits(example, figure_cells(rest));
    if (slice_is_any(clause.verb, "pencil keep"))
        return have_each_true_digit(example, figure_candidates(clause.object));
    if (slice_is(clause.verb, "house"))
        return !cells_empty(sketch_houses(example->puzzle->variant->rules, clause.object));
    return slice_is(clause.verb, "set") ? !cells_empty(figure_cells(first))
                                        : slice_is(clause.verb, "result");
}

static bool concludes(const nonet_step *step, const Deductions *outcome)
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        Digits placed = candidates_digits(&outcome->place, cell_bit(cell));
        Digits struck = candidates_digits(&outcome->eliminate, cell_bit(cell));
        if (nonet_step_places(step, cell) != (placed ? bits_first(placed) + 1 : 0) ||
            (!placed && (nonet_step_eliminates(step, cell) & struck) != struck))
            return false;
    }
    return true;
}

/* The step starts from the pencil marks that the whole figure has. */
static bool makes_step(const Example *example, Frame frame)
{
    Deductions outcome;
    Technique technique = frame_step(&frame, &outcome);
    if (technique == NO_TECHNIQUE)
        return false;
    frame.lines = slice_of("");
    Sketch standing = sketch_of(&frame, example->puzzle->variant->rules);
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        Digits marked = candidates_digits(&standing.pencil, cell_bit(cell));
        if (marked)
            nonet_puzzle_eliminate(example->puzzle, cell, ALL_DIGITS & ~marked);
    }
    nonet_options *options = nonet_options_new();
    nonet_steps *steps;
    assert_int_equal(nonet_options_only(options, technique_info(technique)->id), NONET_OK);
    assert_int_equal(nonet_find_steps(example->puzzle, options, &steps), NONET_OK);
    bool made = false;
    for (size_t i = 0; i < nonet_steps_count(steps); i++)
        made |= concludes(nonet_steps_get(steps, i), &outcome);
    nonet_steps_free(steps);
    nonet_options_free(options);
    return made;
}

static int take_number(Slice *words)
{
    Slice figures = slice_head(*words, slice_span(*words, "0123456789"));
    *words = slice_from(*words, figures.length);
    return slice_number(figures);
}

/* Checks "20 + 4 - 14 = 10", where the words start with its first number. */
static bool sum_holds(Slice words)
{
    int total = take_number(&words);
    for (;;) {
        if (slice_skip(&words, " + "))
            total += take_number(&words);
        else if (slice_skip(&words, " - "))
            total -= take_number(&words);
        else
            return !slice_skip(&words, " = ") || take_number(&words) == total;
    }
}

/* Checks "r3c7 is 7" and "r3c7 is 7 or 9", where the words start with the cell. */
static bool mention_holds(const Example *example, Slice words)
{
    char digit = example->solution[cell_at(words.chars[1] - '1', words.chars[3] - '1')];
    words = slice_from(words, 4);
    if (!slice_skip(&words, " is ") || !char_is_digit(slice_at(words, 0)))
        return true;
    return take_number(&words) == digit - '0' ||
           (slice_skip(&words, " or ") && take_number(&words) == digit - '0');
}

static bool caption_holds(const Example *example, Slice caption)
{
    for (size_t i = 0; i < caption.length; i++) {
        Slice rest = slice_from(caption, i);
        bool starts_sum = char_is_digit(*rest.chars) && i > 1 && caption.chars[i - 1] == ' ' &&
                          !char_is_in(caption.chars[i - 2], "+-=");
        bool starts_cell = *rest.chars == 'r' && char_is_digit(slice_at(rest, 1)) &&
                           slice_at(rest, 2) == 'c' && char_is_digit(slice_at(rest, 3));
        if ((starts_sum && !sum_holds(rest)) || (starts_cell && !mention_holds(example, rest)))
            return false;
    }
    return caption.length > 0;
}

static bool frame_holds(const Block *block)
{
    const Frame *frame = &block->frame;
    Example example;
    nonet_tally tally;
    assert_int_equal(
        nonet_puzzle_parse(frame->board.chars, frame->board.length, &example.puzzle, NULL),
        NONET_OK);
    nonet_search(example.puzzle, NULL, NULL, &tally, example.solution, sizeof example.solution);
    assert_int_equal(tally.verdict, NONET_UNIQUE);

    Text caption = {0};
    block_write_words(&caption, block);
    bool holds = caption_holds(&example, slice_of_text(&caption));
    Clause clauses[MAX_CLAUSES];
    int count = frame_clauses(frame, clauses);
    for (int i = 0; i < count; i++)
        holds &= clause_holds(&example, clauses[i]);
    if (block->opens_figure && frame->step.length)
        holds &= makes_step(&example, *frame);
    text_free(&caption);
    nonet_puzzle_free(example.puzzle);
    return holds;
}

static void every_sketch_holds(void **state)
{
    int sketches = 0;
    Lesson lesson;
    for (size_t i = 0; lesson_at(i, &lesson); i++)
        for (Block block = {.rest = lesson.body}; block_next(&block);) {
            if (block.kind != BLOCK_FRAME || !block.frame.is_variant)
                continue;
            if (!frame_holds(&block))
                fail_msg("%s, frame %d", lesson_id(&lesson), block.frame_count);
            sketches++;
        }
    assert_true(sketches > 0);
}

static void a_false_sketch_is_caught(void **state)
{
    static const char *const frames[] = {
        "@step rule-of-45 r3c7:=7\n> sum r3c67 16\nAs 45 - 38 = 7, r3c7 is 7.",
        "> sum r3c67 15\nA wrong total.",
        "> same r3c7 r3c6\nOther digits.",
        "> pencil 12r3c7\nIts digit is missing.",
        "> strike r3c7\nNo such mark.",
        "> set r3c7\nAs 45 - 38 = 8.",
        "> set r3c7\nSo r3c7 is 9.",
        "@step combinations r3c7:=7\n> result\nAnother technique's step."};
    Lesson lesson;
    assert_true(lesson_teaching(technique_row("rule-of-45"), &lesson));
    Block first = {.rest = lesson.body};
    while (!first.frame_count)
        block_next(&first);
    for (size_t i = 0; i < sizeof frames / sizeof *frames; i++) {
        char body[512];
        snprintf(body, sizeof body, "@variant %.*s\n%s\n", (int)first.frame.board.length,
                 first.frame.board.chars, frames[i]);
        Block block = {.rest = slice_of(body)};
        block_next(&block);
        assert_int_equal(frame_holds(&block), i == 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_sketch_holds),
                                       cmocka_unit_test(a_false_sketch_is_caught)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
