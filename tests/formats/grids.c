/* Puzzles written in nine rows. */
#include "tests/formats/expect.h"

#include "formats/draft.h"

static void a_garbled_first_row_is_told_from_a_title(void **state)
{
    expect("No. 1234\n" A_ROWS, A "\n");
    expect("7,,n/a,,,,,,1\n" A_EIGHT_ROWS, "error 1: ~neither a digit~\n");
}

static void grids_are_read_in_any_frame(void **state)
{
    static const char *const pictures[] = {
        "ooooooooo\n",
        "o o o o o o o o o\n\n",
        "ooo ooo ooo\nooo ooo ooo\nooo ooo ooo\n\n",
        "ooo!ooo!ooo\nooo!ooo!ooo\nooo!ooo!ooo\n---!---!---\n",
        ".-------.-------.-------.\n| o o o | o o o | o o o |\n",
        ":=======+=======+=======:\n r | o o o | o o o | o o o | r\n",
        "├───┼───┼───┤\n│ooo│ooo│ooo│\n│ooo│ooo│ooo│\n│ooo│ooo│ooo│\n",
        "| o | o | o | o | o | o | o | o | o |\n",
        "[o, o, o, o, o, o, o, o, o],\n",
        " [o o o o o o o o o]\n",
        "> ooooooooo  # remark\n",
        "\to\to\to\t|\to\to\to\t|\to\to\to\n",
    };
    for (int i = 0; i < COUNT_OF(pictures); i++) {
        expect_drawn(C, '.', pictures[i], C "\n");
        expect_drawn(A B, '0', pictures[i], A "\n" B "\n");
    }
    expect("1 2 3 4 5 6 7 8 9\n" A_ROWS, A "\n");
}

static void a_missing_row_spoils_no_other_grid(void **state)
{
    expect(A_EIGHT_ROWS "\n" B_ROWS, "error 1: the grid has 8 rows, not 9\n" B "\n");
    expect(A_TOP "\n6..4..97.\n9......5.\n\n" A_BOTTOM "\n" A_TOP "\n" A_MIDDLE "\n" A_BOTTOM,
           "error 1: the grid has 8 rows, not 9\n" A "\n");
    expect(A_EIGHT_ROWS B_ROWS, "error 1: the grid has 17 rows, not 9\n");
    expect(A_EIGHT_ROWS "..2..5....\n" B_ROWS, "error 9: the row has 10 cells, not 9\n" B "\n");
}

static void dashes_are_a_row_only_where_they_are_the_blanks(void **state)
{
    expect(A_TOP "---------\n" A_MIDDLE "---------\n" A_BOTTOM, A "\n");
    expect_drawn(C, '-', "ooooooooo\n", C "\n");
    expect_drawn(A, '-', "ooooooooo\nooooooooo\nooooooooo\n---------\n", A "\n");
    expect("---------\n" A_EIGHT_ROWS, "error 2: the grid has 8 rows, not 9\n");
}

static void a_rule_of_81_dashes_is_no_puzzle_but_81_dots_are(void **state)
{
    expect(NINE_TIMES("---------") "\n" NINE_TIMES("*********") "\n", "");
    expect(NINE_TIMES(".........") "\n" NINE_TIMES("000000000") "\n",
           NINE_TIMES(".........") "\n" NINE_TIMES(".........") "\n");
}

static void spaces_are_blanks_only_in_a_frame(void **state)
{
    expect_drawn(C, ' ', "|ooo|ooo|ooo|\n", C "\n");
    expect_drawn(A, ' ', "| o o o | o o o | o o o |\n", A "\n");
    expect(A_TOP "6  4  97 \n9......5.\n.4...6...\n" A_BOTTOM, "error 4: the row has 4 cells~\n");
}

static void a_spreadsheet_grid_keeps_its_empty_fields_and_rows(void **state)
{
    expect_drawn(C, '\0', "o,o,o,o,o,o,o,o,o\n", C "\n");
    expect_drawn(C, '\0', "o;o;o;o;o;o;o;o;o;\n", C "\n");
    expect_drawn(C, '\0', "o\to\to\to\to\to\to\to\to\n", C "\n");
    expect_drawn(A, '0', "o.0,o.0,o.0,o.0,o.0,o.0,o.0,o.0,o.0\n", A "\n");
    expect_drawn(A B, '\0', "Grid,,,,,,,,\n,,,,,,,,\n" NINE_TIMES("o,o,o,o,o,o,o,o,o\n"),
                 A "\n" B "\n");
    expect_drawn(C, '\0', NINE_TIMES("o,o,o,o,o,o,o,o,o\n") ",,,,,,,,\n", "error 1: ~unclear~\n");
}

static void nine_tokens_are_pencil_marks_and_three_are_cells(void **state)
{
    expect_drawn(A_SOLVED, '.', "ooo ooo ooo\n", A_SOLVED "\n");
    expect("76 5 9 8 3 4 2 1\n" MARKS_AFTER_FIRST_ROW, "error 1: the row has 8 cells, not 9\n");
    expect("76 . 5 9 8 3 4 2 1\n" MARKS_AFTER_FIRST_ROW, "error 1: r1c1 has several digits~\n");

    nonet_puzzle *puzzle = parsed("#67 76* a15+2 | 39-4 (18)9 u3 | 4 2 1B\n" MARKS_AFTER_FIRST_ROW);
    static const char *const expected[] = {"67", "67", "125", "39", "189", "3", "4", "2", "1"};
    for (Cell cell = 0; cell < COUNT_OF(expected); cell++)
        assert_int_equal(puzzle->allowed[cell], draft_digits_of(slice_of(expected[cell])));
    nonet_puzzle_free(puzzle);
}

static void a_lone_digit_among_pencil_marks_is_placed_but_not_known_as_given(void **state)
{
    const char *grid = "#67 67 5 9 8 3 4 2 1\n" MARKS_AFTER_FIRST_ROW;
    expect(grid, "warning 1: ~givens are unknown~\n..5983421~\n");
    nonet_puzzle *puzzle = parsed(grid);
    assert_int_equal(nonet_puzzle_basis(puzzle), NONET_BASIS_SOLVED_CELLS);
    nonet_puzzle_free(puzzle);
    expect("u7 16 5 9 8 3 4 2 1\n" MARKS_AFTER_FIRST_ROW, "+7.5983421~\n");
}

int test_grids(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_garbled_first_row_is_told_from_a_title),
        cmocka_unit_test(grids_are_read_in_any_frame),
        cmocka_unit_test(a_missing_row_spoils_no_other_grid),
        cmocka_unit_test(dashes_are_a_row_only_where_they_are_the_blanks),
        cmocka_unit_test(a_rule_of_81_dashes_is_no_puzzle_but_81_dots_are),
        cmocka_unit_test(spaces_are_blanks_only_in_a_frame),
        cmocka_unit_test(a_spreadsheet_grid_keeps_its_empty_fields_and_rows),
        cmocka_unit_test(nine_tokens_are_pencil_marks_and_three_are_cells),
        cmocka_unit_test(a_lone_digit_among_pencil_marks_is_placed_but_not_known_as_given),
    };
    return cmocka_run_group_tests_name("grids", tests, NULL, NULL);
}
