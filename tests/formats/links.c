/* The sites' links, as far as they need no JSON parser. */
#include "tests/formats/expect.h"

#include "formats/lz_string.h"
#include "support/bits.h"

#define A_PACKED "vALJth5IQO9Hx0PYa4LrK2TQMZ"
#define MASKS_AFTER_FIRST_CELL                                                                     \
    "20900000000000030000g10011000000000009000000001181002100000h0000g14100g1000000"               \
    "0000001100000h000000210000000h03000009000000000000000005g1000021000005000011000000"

static void links_are_decoded(void **state)
{
    expect("https://sudokuexchange.com/play/?d=2&s=" A_ZEROS "\n", A "\n");
    expect("sudokuexchange.com/play/?s=" A_PACKED "&d=1 Tuesday\n", A "\tTuesday\n");
    expect("Try <https://www.sudokuwiki.org/sudoku.htm?bd=%37" A_80 ">\n", A "\n");
    expect("https://www.sudokuwiki.org/sudoku.htm?bd=41" MASKS_AFTER_FIRST_CELL "\n",
           A_PLAYED "|r1c3-=4\n");
    expect("https://sudokupad.app/scf" A_PACKED "*tSix**extra*aWill\n", A "\n");
    expect("https://app.crackingthecryptic.com/sudoku/?puzzleid=scf" A_PACKED "\n", A "\n");
}

static void links_without_a_puzzle_are_refused_by_name(void **state)
{
    expect("https://www.sudokuwiki.org/jigsaw.aspx?bd=" A "\n", "error 1: ~own shapes~\n");
    expect("https://www.sudokuwiki.org/sudoku.htm?bd=47" MASKS_AFTER_FIRST_CELL "\n",
           "error 1: ~r1c1\n");
    expect("https://sudokupad.app/abcde12345\nhttps://sudoku.coach/en/s/Ab12\n",
           "error 1: ~holds no puzzle~export~\nerror 2: ~holds no puzzle~export~\n");
    expect("https://www.f-puzzles.com/?load=N4IgzglgXgpiBcBOANCA5gJ\n", "error 1: ~cut short\n");
    expect("https://example.org/?p=" A_ZEROS "\n", "error 1: ~unknown site~\n");
}

/* The packed forms are what the lz-string package makes of these texts. */
static void lz_string_agrees_with_its_package(void **state)
{
    static const char *const cases[][2] = {
        {"aaaaaaaaaaab", "IY14EZA="},
        {"{size:9,grid:[[{},{},{},{}]]}", "N4ZwlgXgpgXAnAGgOYCcwBMYG0vAL4L6EH4C6peQA==="},
        {"a\\u20ac\\u20ac\\u00e9", "IaGoIRLo"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text text = {0};
        assert_int_equal(lz_string_unpack(&text, slice_of(cases[i][1]), 100), NONET_OK);
        assert_string_equal(text_chars(&text), cases[i][0]);
        text_clear(&text);
        lz_string_pack(&text, slice_of(cases[i][0]));
        if (!strchr(cases[i][0], '\\'))
            assert_string_equal(text_chars(&text), cases[i][1]);
        assert_int_equal(lz_string_unpack(&text, slice_of(cases[i][1]), 2), NONET_ERROR_LIMIT);
        text_free(&text);
    }
}

int test_links(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(links_are_decoded),
        cmocka_unit_test(links_without_a_puzzle_are_refused_by_name),
        cmocka_unit_test(lz_string_agrees_with_its_package),
    };
    return cmocka_run_group_tests_name("links", tests, NULL, NULL);
}
