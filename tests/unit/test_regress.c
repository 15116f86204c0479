/* Yet Another Sudoku's grammar, and the case reader on damaged lines. */
#include "tests/support/unit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "regress/yas_grammar.h"
#include "support/random.h"
#include "tests/support/positions.h"
#include "wording/names.h"
#include "wording/wording.h"

static void cells_are_read_in_every_form(void **state)
{
    static const char *const forms[][2] = {
        {"r6c5", "r6c5"},           {"r2", "r2c123456789"},
        {"c4", "r123456789c4"},     {"b4", "r456c123"},
        {"b4p6", "r5c3"},           {"r34c245", "r34c245"},
        {"c267r136", "r136c267"},   {"r1c1, R2C2", "r1c1,r2c2"},
        {"r2c!378", "r2c124569"},   {"r!35c6", "r1246789c6"},
        {"b8p!(456)", "r79c456"},   {"b8p!456", "r79c456"},
        {"r5Ib6", "r5c789"},        {"r5Ub6", "r46c789,r5c123456789"},
        {"(r3c7,r8c4)Ib3", "r3c7"}, {"b12p1", "r1c14"},
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        bool listed[CELL_COUNT];
        assert_int_equal(nonet_yas_cells(forms[i][0], listed, NULL), NONET_OK);
        Cells cells = NO_CELLS;
        for (Cell cell = 0; cell < CELL_COUNT; cell++)
            cells |= listed[cell] ? cell_bit(cell) : NO_CELLS;
        assert_string_equal(cells_name(cells).chars, forms[i][1]);
    }
}

static void assert_digits_are(const uint16_t digits[CELL_COUNT], const char *triples)
{
    Candidates expected = candidates_named(triples);
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        assert_int_equal(digits[cell], candidates_digits(&expected, cell_bit(cell)));
}

static void candidates_are_read_in_every_form(void **state)
{
    static const char *const forms[][2] = {
        {"3r6c5", "365"},
        {"3r6", "361 362 363 364 365 366 367 368 369"},
        {"347b6p2", "348 448 748"},
        {"8r3c23", "832 833"},
        {"3c35r3,r9c3,5r1c1", "333 335 393 511"},
        {"1r3c8e;1r9c8o", "138 198"},
        {"34\\5r1c1", "311 411 511"},
        {"\\3(r3c7,r8c4)", "337 384"},
        {"!(1234567)r1c1", "811 911"},
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        uint16_t digits[CELL_COUNT];
        assert_int_equal(nonet_yas_candidates(forms[i][0], digits, NULL), NONET_OK);
        assert_digits_are(digits, forms[i][1]);
    }
}

static void outcomes_are_read_in_every_form(void **state)
{
    static const char *const forms[][3] = {
        {"r3c5:=7", "735", ""},
        {"r3c5-=237", "", "235 335 735"},
        {"r3c78-=2", "", "237 238"},
        {"r3c!(1234567)-=2", "", "238 239"},
        {"r8c4-=!(234567)", "", "184 884 984"},
        {"r3c2:=2; r7c2:=6; r1c1-=4.", "232 672", "411"},
        {"r1c1,r2c2!=5", "", "511 522"},
        {"r1c1-=45;r1c1+=4", "", "511"},
        {"", "", ""},
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        uint16_t place[CELL_COUNT], eliminate[CELL_COUNT];
        assert_int_equal(nonet_yas_outcome(forms[i][0], place, eliminate, NULL), NONET_OK);
        assert_digits_are(place, forms[i][1]);
        assert_digits_are(eliminate, forms[i][2]);
    }
}

static void a_bad_form_is_refused_with_its_place(void **state)
{
    static const char *const forms[][2] = {
        {"r0c1-=2", "expected a number from 1 to 9 at '0c1-=2'"},
        {"r1c1", "expected ':=' or '-=' at the end"},
        {"r1c1?=2", "expected ':=' or '-=' at '?=2'"},
        {"r1c1:=23", "expected one digit to place at '23'"},
        {"r1c!(23-=4", "expected ')' at '-=4'"},
        {"r1c1-=2r2c2-=3", "expected ';' at 'r2c2-=3'"},
        {"(((((((((((((((((r1", "expected cells such as r6c5 at '(r1'"},
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        uint16_t place[CELL_COUNT], eliminate[CELL_COUNT];
        char *message;
        assert_int_equal(nonet_yas_outcome(forms[i][0], place, eliminate, &message),
                         NONET_ERROR_INPUT);
        assert_string_equal(message, forms[i][1]);
        nonet_free(message);
    }
}

static void what_we_write_is_read_back(void **state)
{
    Random random = {1};
    for (int round = 0; round < 200; round++) {
        Step step = {0};
        for (int i = random_below(&random, 30); i >= 0; i--)
            candidates_add(i % 5 ? &step.eliminate : &step.place,
                           random_below(&random, CANDIDATE_COUNT));
        Text text = {0}, problem = {0};
        Deductions read;
        write_outcome(&text, &step, NOTATION_YAS);
        assert_true(yas_read_outcome(slice_of(text.chars), &read, &problem));
        assert_true(candidates_equal(&read.place, &step.place) &&
                    candidates_equal(&read.eliminate, &step.eliminate));

        text_clear(&text);
        write_candidates(&text, &step.place);
        assert_true(yas_read_candidates(slice_of(text.chars), &read.place, &problem));
        assert_true(candidates_equal(&read.place, &step.place));
        text_free(&text);
    }
}

/* Each copy is exactly as long as the line, so that a sanitizer sees any read past its end. */
static void a_damaged_line_is_a_case_or_has_a_cause(void **state)
{
    static const char symbols[] = ":|;,+-=!()x0159rcb #/\0\xff";
    const char *grid = strchr(technique_info(TECHNIQUE_NAKED_PAIR)->example + 6, ':') + 1;
    char lines[2][sizeof(Line)];
    snprintf(lines[0], sizeof lines[0], ":0200-1:6:%.*s:111 145:622 623::", (int)strcspn(grid, ":"),
             grid);
    snprintf(lines[1], sizeof lines[1], "%.*s|r1c1-=1|Exposed Pair|||r2c!(145)-=6|",
             (int)strcspn(grid, ":"), grid);
    Random random = {2};
    int cases = 0;
    for (int round = 0; round < 4000; round++) {
        const char *line = lines[round % 2];
        size_t length =
            round % 3 ? strlen(line) : 1 + (size_t)random_below(&random, (int)strlen(line));
        char *copy = malloc(length), *message;
        assert_non_null(copy);
        memcpy(copy, line, length);
        copy[random_below(&random, (int)length)] = symbols[random_below(&random, sizeof symbols)];
        nonet_case *test;
        nonet_status status = nonet_case_parse(copy, length, &test, &message);
        assert_true(status == NONET_OK
                        ? !message
                        : status == NONET_ERROR_INPUT && !test && strlen(message) > 10);
        nonet_case_result result;
        if (test && cases++ < 200) {
            assert_int_equal(nonet_case_run(test, NULL, &result, NULL), NONET_OK);
            assert_int_not_equal(result, NONET_CASE_UNSOUND);
        }
        nonet_case_free(test);
        nonet_free(message);
        free(copy);
    }
    assert_true(cases > 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_are_read_in_every_form),
        cmocka_unit_test(candidates_are_read_in_every_form),
        cmocka_unit_test(outcomes_are_read_in_every_form),
        cmocka_unit_test(a_bad_form_is_refused_with_its_place),
        cmocka_unit_test(what_we_write_is_read_back),
        cmocka_unit_test(a_damaged_line_is_a_case_or_has_a_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
