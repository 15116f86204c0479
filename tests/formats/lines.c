/* Puzzles written on one line, and what holds for every layout. */
#include "tests/formats/expect.h"

#include "formats/draft.h"

static void lines_take_any_blank_and_keep_their_notes(void **state)
{
    for (const char *blank = ".0_*xX-"; *blank; blank++)
        expect_drawn(A B, *blank, NINE_TIMES("ooooooooo") "\n", A "\n" B "\n");
    expect("\xEF\xBB\xBF# comment\r\n% comment\r\n\r\n  " A "  \r\n" B, A "\n" B "\n");
    expect(A " ED=7.2/1.2/1.2\n" B "\t3.4\tweek 12\n", A "\tED=7.2/1.2/1.2\n" B "\t3.4\tweek 12\n");
    expect(A ":1:" A_SOLVED "\n" B ";#5 Hard (1012)\n",
           A "\t1:" A_SOLVED "\n" B "\t#5 Hard (1012)\n");
    expect("123456789012 " A_ZEROS "  1.2\n", A "\t123456789012 1.2\n");
    expect(A "\xC2\xA0\n", A "\n");
    expect("[code]" A "[/code]\n\"" B "\",\n", A "\n" B "\n");
    expect(A " see https://example.org/?p=1\n", A "\tsee https://example.org/?p=1\n");
    expect(A " a\x1B[1m\xFF\n", A "\ta [1m\xEF\xBF\xBD\n");
}

static void a_line_may_part_its_cells(void **state)
{
    expect_drawn(A, '0', NINE_TIMES("o o o o o o o o o "), A "\n");
    expect_drawn(A, '.', NINE_TIMES("ooooooooo/"), A "\n");
    expect_drawn(A, '\0', NINE_TIMES("o,o,o,o,o,o,o,o,o,"), A "\n");
    expect_drawn(A, '.', "grid = [" NINE_TIMES("[o,o,o,o,o,o,o,o,\"o\"],") "]", A "\n");
    expect_drawn(A_SOLVED, '.', NINE_TIMES("ooooooooo "), A_SOLVED "\n");
}

static void a_line_of_80_or_82_cells_is_reported_and_the_rest_are_read(void **state)
{
    expect(B "\n" B "\n" A "5\n" A "\n", B "\n" B "\nerror 3: 82 cells, not 81\n" A "\n");
    expect(A_80 "\n" B "\n", "error 1: 80 cells, not 81\n" B "\n");
    expect(A_80 "," A_SOLVED "\n", "error 1: 80 cells, not 81\n");
    expect("7.......1..9.5.....3....58.6..4..97.9...\n...5..4...6...41..3........29..6..2..5...\n",
           "error 1: 40 cells, not 81\nerror 2: 41 cells, not 81\n");
}

static void titles_are_skipped_and_damaged_puzzles_are_not(void **state)
{
    expect("Puzzles of 2024, set 17\n2020-02-01\nSource: https://example.org/a/123\n"
           "-- Puzzle 1 ------------------------------------------------------------\n" A "\n",
           A "\n");
    expect("Grid 01\n" A_ROWS "Grid 02\n" B_ROWS, A "\n" B "\n");
    expect("1.2.2020\n" A_ROWS "\n12\n" B_ROWS, A "\n" B "\n");
    expect("7O......1..9.5.....3....58.6..4..97.9......5..4...6...41..3........29..6..2..5...",
           "error 1: cell 2 is 'O'~\n");
    expect_drawn(A, '?', NINE_TIMES("ooooooooo"), A "\n");
    expect(A_TOP "6OO4..97.\n9......5.\n.4...6...\n" A_BOTTOM, "error 4: ~neither a digit~\n");
}

static void a_stated_count_is_checked(void **state)
{
    expect("2\n" A "\n" B "\n", A "\n" B "\n");
    expect("4\n" A "\n" B "\n" B "\n", A "\n" B "\n" B "\nwarning 1: ~4 puzzles, but it has 3\n");
}

static void of_two_grids_on_a_line_the_header_or_else_the_first_is_the_puzzle(void **state)
{
    expect(A "," A_SOLVED "\n", A "\n");
    expect(B "," A_SOLVED "\n", "warning 1: ~not the puzzle's solution\n" B "\t" A_SOLVED "\n");
    expect("Solution;ID;Puzzle ;rating\n" A_SOLVED ";7;" A ";2,5\n", A "\t7;2,5\n");
    expect("quizzes,solutions\n," A_SOLVED "\n", "error 2: column 1 holds no puzzle\n");
    expect("puzzle,cells\n1," A "\n", A "\t1\n");
}

static void a_full_grid_is_a_solution_after_its_puzzle_and_a_puzzle_alone(void **state)
{
    expect(A_SOLVED "\n", A_SOLVED "\n");
    expect(A "\n" A_SOLVED "\nNumber of Givens: 25\n" A "\n" A_SOLVED "\n",
           A "\nwarning 2: ~solution~\n" A "\n");
    expect_drawn(A A_SOLVED B, '.', NINE_TIMES("ooooooooo\n") "\n",
                 A "\nwarning 11: ~solution~\n" B "\n");
    expect(B "\n" A "\n" A_SOLVED "\n", B "\n" A "\n" A_SOLVED "\n");
    expect_as("line", A "\n" A_SOLVED "\n", A "\n" A_SOLVED "\n");
}

#define SUKAKU_NINTH                                                                               \
    "1........"                                                                                    \
    "123456789"                                                                                    \
    ".23......"                                                                                    \
    "...4.6..."                                                                                    \
    "....5...9"                                                                                    \
    "......78."                                                                                    \
    "12......."                                                                                    \
    "..3.....9"                                                                                    \
    ".2.....8."

static void nine_lines_that_could_be_a_wrapped_sukaku_are_asked_about(void **state)
{
    expect(NINE_TIMES(SUKAKU_NINTH "\n"), "error 1: ~Sukaku~\n");
    expect(B "\n" B "\n" NINE_TIMES(SUKAKU_NINTH "\n"), B "\n" B "\nerror 3: ~Sukaku~\n");
    expect(SUKAKU_NINTH "\n" A "\n", SUKAKU_NINTH "\n" A "\n");
    expect_as("line", NINE_TIMES(SUKAKU_NINTH "\n"), NINE_TIMES(SUKAKU_NINTH "\n"));
    expect_as("sukaku", NINE_TIMES(SUKAKU_NINTH "\n"), NINE_TIMES("1........") "\n");
    expect(NINE_TIMES(SUKAKU_NINTH), NINE_TIMES("1........") "\n");
    expect(NINE_TIMES(A), "error 1: 729 characters, but not pencil marks~\n");
}

/* So a hint can check them against the solution, and a wrong one costs no solution. */
static void a_players_notes_do_not_define_the_puzzle(void **state)
{
    nonet_puzzle *puzzle = parsed(A "|r1c2-=6");
    assert_int_equal(puzzle->allowed[1], ALL_DIGITS);
    assert_int_equal(nonet_puzzle_candidates(puzzle, 1), draft_digits_of(slice_of("258")));
    assert_int_equal(nonet_puzzle_candidates(puzzle, 2), draft_digits_of(slice_of("4568")));
    nonet_puzzle_free(puzzle);
}

static void saved_games_keep_givens_entries_and_marks_apart(void **state)
{
    expect(":03111:5:" A_PLAYED "::531::\n", A_PLAYED "\n");
    expect(":0100-x:5:" A_PLAYED ":413 513::\n", A_PLAYED "|r1c3-=45\n");
    expect(A_PLAYED "|r1c3-=4;r1c3-=5|Hidden Pair|||\n", A_PLAYED "|r1c3-=45\n");
    expect(A "|||||" A_SOLVED "|Beginner|375\n" B " // 25\n", A "\tBeginner|375\n" B "\t25\n");
    expect("#AAuthor\n[Puzzle]\n" A_ROWS
           "[State]\n76......1\n..9.5....\n.3....58.\n" A_MIDDLE A_BOTTOM "[Colours]\n" B_ROWS
           "[Puzzle]\n" B_ROWS,
           A_PLAYED "\n" B "\n");
    expect("[Puzzle]\n" A_ROWS "[State]\n" B_ROWS, "error 2: [State] has another digit~\n");
    expect(":0000:x:" A ":41:::\n" A "|r1c3=4\n", "error 1: '41'~\nerror 2: the second field~\n");
}

static void what_a_spreadsheet_did_to_a_number_is_named(void **state)
{
    expect("puzzle,solution\n" B_SHORT ",\n", "error 2: 77 digits, not 81; leading zeros~\n");
    expect("puzzle;solution\n7,00000E+80;7,65983E+80\n", "error 2: ~scientific~text column\n");
    expect("7.00000E+80\n", "error 1: ~scientific~\n");
    expect(B "\n" B "\n700000001009050000000000000000000000000000000000000000000000000000000000"
             "000000000\n",
           B "\n" B "\nerror 3: ~rounded~text column\n");
    expect(A_ZEROS ".0\n", A "\n");

    nonet_reader *reader = nonet_reader_new();
    nonet_reader_set_pad_zeros(reader, true);
    nonet_reader_feed(reader, B_SHORT, strlen(B_SHORT));
    assert_int_equal(nonet_reader_next(reader), NONET_RECORD_PUZZLE);
    assert_string_equal(nonet_reader_cells(reader), B);
    nonet_reader_free(reader);
}

static void zero_beside_dots_and_no_nine_is_asked_about(void **state)
{
    const char *from_zero =
        "6.......0..8.4.....2....47.5..3..86.8......4..3...5...30..2........18..5..1..4...\n";
    expect(from_zero, "error 1: ~0 to 8~\n");
    expect_as("line", from_zero, "6..........8.4~\n");
}

static void other_sizes_are_read_or_named(void **state)
{
    expect("12.4.4..2..3....\n", "12.4.4..2..3....\n");
    expect("12.4\n.4..\n2..3\n....\n", "12.4.4..2..3....\n");
    expect("12.4\n.4..\n2..3\n", "error 1: ~4x4~\n");
    expect(NINE_TIMES("1a..b.c.9..3...7"), NINE_TIMES("1A..B.C.9..3...7") "\n");
    expect(NINE_TIMES("1a..b.c.9..3...d"), "error 1: r2c4 is 'D'~12x12~\n");
    expect_drawn(A, '.', "o,o,o,o,o,o,o,o,o,,,,,,,\n", A "\n");
}

static void a_repeated_digit_parses_and_is_a_conflict(void **state)
{
    nonet_puzzle *puzzle = parsed("550000000" NINE_TIMES("00000000"));
    nonet_conflict conflicts[NONET_MAX_CONFLICTS];
    assert_int_equal(nonet_check(puzzle, conflicts, NONET_MAX_CONFLICTS), 2);
    assert_int_equal(conflicts[0].cells[1], 1);
    nonet_puzzle_free(puzzle);
}

static void a_line_is_valid_just_when_its_puzzle_has_no_conflict(void **state)
{
    assert_true(nonet_line_is_valid(A_SOLVED));
    assert_false(nonet_line_is_valid(NINE_TIMES("999999999")));
    for (Cell a = 0; a < CELL_COUNT; a++) {
        for (Cell b = 0; b < a; b++) {
            char cells[] = NINE_TIMES(".0.0.0.0.");
            cells[a] = cells[b] = digit_char((a + b) % DIGIT_COUNT);
            assert_int_equal(nonet_line_is_valid(cells), !cell_sees(a, b));
        }
    }
}

static void a_forced_format_admits_no_other(void **state)
{
    expect_as("hodoku", A "\n" A_ROWS, "error 1: ~as hodoku\nerror 2: ~as hodoku\n");
    expect_as("sdx", "7 16 5 9 8 3 4 2 1\n" MARKS_AFTER_FIRST_ROW, "7.5983421~\n");
    assert_int_equal(nonet_puzzle_write(NULL, "euler", NULL, &(char *){NULL}),
                     NONET_ERROR_ARGUMENT);
}

static void parsing_wants_exactly_one_puzzle(void **state)
{
    static const char *const cases[][2] = {{"", "no puzzle found"},
                                           {A "\r" B, "there is more than one puzzle"},
                                           {A_80, "80 cells, not 81"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        nonet_puzzle *puzzle;
        char *message;
        assert_int_equal(nonet_puzzle_parse(cases[i][0], strlen(cases[i][0]), &puzzle, &message),
                         NONET_ERROR_INPUT);
        assert_null(puzzle);
        assert_string_equal(message, cases[i][1]);
        nonet_free(message);
    }
}

int test_lines(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_take_any_blank_and_keep_their_notes),
        cmocka_unit_test(a_line_may_part_its_cells),
        cmocka_unit_test(a_line_of_80_or_82_cells_is_reported_and_the_rest_are_read),
        cmocka_unit_test(titles_are_skipped_and_damaged_puzzles_are_not),
        cmocka_unit_test(a_stated_count_is_checked),
        cmocka_unit_test(of_two_grids_on_a_line_the_header_or_else_the_first_is_the_puzzle),
        cmocka_unit_test(a_full_grid_is_a_solution_after_its_puzzle_and_a_puzzle_alone),
        cmocka_unit_test(nine_lines_that_could_be_a_wrapped_sukaku_are_asked_about),
        cmocka_unit_test(a_players_notes_do_not_define_the_puzzle),
        cmocka_unit_test(saved_games_keep_givens_entries_and_marks_apart),
        cmocka_unit_test(what_a_spreadsheet_did_to_a_number_is_named),
        cmocka_unit_test(zero_beside_dots_and_no_nine_is_asked_about),
        cmocka_unit_test(other_sizes_are_read_or_named),
        cmocka_unit_test(a_repeated_digit_parses_and_is_a_conflict),
        cmocka_unit_test(a_line_is_valid_just_when_its_puzzle_has_no_conflict),
        cmocka_unit_test(a_forced_format_admits_no_other),
        cmocka_unit_test(parsing_wants_exactly_one_puzzle),
    };
    return cmocka_run_group_tests_name("lines", tests, NULL, NULL);
}
