/* What is written reads back. */
#include "tests/formats/expect.h"

#include "formats/draft.h"
#include "support/random.h"

static Puzzle random_game(Random *random)
{
    static const char solution[] = A_SOLVED;
    int8_t givens[CELL_COUNT];
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        givens[cell] =
            (int8_t)((A)[cell] != '.' || random_below(random, 5) == 0 ? solution[cell] - '1'
                                                                      : NO_DIGIT);
    Puzzle puzzle = puzzle_from_givens(givens);
    for (int moves = random_below(random, 2) * 12; moves > 0; moves--)
        nonet_puzzle_enter(&puzzle, random_below(random, CELL_COUNT), 1 + random_below(random, 9));
    for (int moves = random_below(random, 2) * 60; moves > 0; moves--)
        nonet_puzzle_eliminate(&puzzle, random_below(random, CELL_COUNT),
                               1U << random_below(random, 9));
    return puzzle;
}

static bool same_position(const Position *a, const Position *b)
{
    return cells_equal(a->givens, b->givens) && candidates_equal(&a->placed, &b->placed) &&
           candidates_equal(&a->candidates, &b->candidates);
}

/* Only its extension tells a SudoCue file with no entries from a grid of pencil marks. */
static nonet_puzzle *read_back(const char *text, const char *format)
{
    if (strcmp(format, "sdx") != 0)
        return parsed(text);
    nonet_reader *reader = nonet_reader_new();
    nonet_reader_set_file_name(reader, "game.sdx");
    for (Slice rest = slice_of(text); rest.length;) {
        Slice line = slice_cut(&rest, '\n');
        nonet_reader_feed(reader, line.chars, line.length);
    }
    nonet_reader_finish(reader);
    assert_int_equal(nonet_reader_next(reader), NONET_RECORD_PUZZLE);
    nonet_puzzle *puzzle = nonet_reader_puzzle(reader);
    nonet_reader_free(reader);
    return puzzle;
}

static const char *const plain_formats[] = {
    "line",  "sdm", "csv", "sukaku", "hodoku", "svl",        "grid",    "pencilmarks",
    "sheet", "sdk", "sdx", "ss",     "qqwing", "sudokuwiki", "exchange"};

static void a_format_reads_back_whole_unless_it_says_what_it_loses(void **state)
{
    Random random = {1};
    for (int round = 0; round < 60; round++) {
        Puzzle game = random_game(&random);
        for (int i = 0; i < COUNT_OF(plain_formats); i++) {
            char *text;
            assert_int_equal(nonet_puzzle_write(&game, plain_formats[i], NULL, &text), NONET_OK);
            nonet_puzzle *back = read_back(text, plain_formats[i]);
            unsigned losses = nonet_puzzle_losses(&game, plain_formats[i], NULL);
            if (!losses && !same_position(&back->position, &game.position))
                fail_msg("%s changed the position:\n%s", plain_formats[i], text);
            if (losses && !(losses & NONET_LOSES_GIVENS)) {
                assert_false(same_position(&back->position, &game.position));
                assert_memory_equal(back->allowed, game.allowed, sizeof game.allowed);
            }
            nonet_puzzle_free(back);
            nonet_free(text);
        }
    }
}

static void a_sheet_of_full_and_empty_rows_reads_back(void **state)
{
    char cells[] = NINE_TIMES(".........") "\n";
    memcpy(cells + cell_at(4, 0), A_SOLVED, DIGIT_COUNT);
    nonet_puzzle *puzzle = parsed(cells);
    char *text;
    assert_int_equal(nonet_puzzle_write(puzzle, "sheet", NULL, &text), NONET_OK);
    expect(text, cells);
    nonet_free(text);
    nonet_puzzle_free(puzzle);
}

static void pencil_mark_formats_keep_the_marks_that_define_a_puzzle(void **state)
{
    Random random = {2};
    for (int round = 0; round < 20; round++) {
        Digits marks[CELL_COUNT];
        for (Cell cell = 0; cell < CELL_COUNT; cell++)
            marks[cell] = (Digits)(1 + random_below(&random, ALL_DIGITS));
        Puzzle sukaku = puzzle_from_marks(marks, NONET_BASIS_PENCIL_MARKS);
        char *text;
        nonet_puzzle_write(&sukaku, round % 2 ? "sukaku" : "pencilmarks", NULL, &text);
        nonet_puzzle *back = parsed(text);
        assert_memory_equal(back->allowed, marks, sizeof marks);
        nonet_puzzle_free(back);
        nonet_free(text);
    }
}

/* Under the sanitizers this also shows that no damage makes a reader stray. */
static void skimming_never_changes_what_damaged_text_is_read_as(void **state)
{
    static const char damage[] = "0159.x-*|+:,;\t \n\"[]#u%=\xE2\x94\x80";
    Random random = {3};
    for (int round = 0; round < 1500; round++) {
        Puzzle game = random_game(&random);
        char *written;
        nonet_puzzle_write(&game, plain_formats[round % COUNT_OF(plain_formats)], NULL, &written);
        Text text = {0};
        text_add(&text, B "\n" B "\n%s\n" A_ZEROS "\n", written);
        for (int edits = 1 + random_below(&random, 4); edits > 0; edits--)
            text.chars[random_below(&random, (int)text.length)] =
                damage[random_below(&random, sizeof damage - 1)];
        Text fed = read_all(slice_of_text(&text), NULL, false);
        Text skimmed = read_all(slice_of_text(&text), NULL, true);
        assert_string_equal(text_chars(&fed), text_chars(&skimmed));
        text_free(&fed);
        text_free(&skimmed);
        text_free(&text);
        nonet_free(written);
    }
}

int test_writing(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_format_reads_back_whole_unless_it_says_what_it_loses),
        cmocka_unit_test(a_sheet_of_full_and_empty_rows_reads_back),
        cmocka_unit_test(pencil_mark_formats_keep_the_marks_that_define_a_puzzle),
        cmocka_unit_test(skimming_never_changes_what_damaged_text_is_read_as),
    };
    return cmocka_run_group_tests_name("writing", tests, NULL, NULL);
}
