/* Reading pictures that are drawn and distorted here, and what the rules may do to a reading. */
#include <stdlib.h>
#include <string.h>

#include "support/random.h"
#include "tests/photo/page.h"
#include "tests/support/unit.h"
#include "vision/transcript.h"

#define GIVENS "3..2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4"
#define OTHER_GIVENS                                                                               \
    "..93.82..............2.1.48...8.7..3.2...9..63...6.1.54.........68......1..58...."
#define BLANKS "................................................................................."

typedef struct {
    nonet_status status;
    char givens[82], entries[82], message[600];
    unsigned candidates[81];
    bool has_marks;
    nonet_photo_reading reading;
} Result;

static Result read_pixels(const uint8_t *pixels, int width, int height, int channels)
{
    Result result = {0};
    nonet_puzzle *puzzle;
    char *message;
    result.status = nonet_puzzle_from_pixels(pixels, width, height, channels, NULL, &puzzle,
                                             &result.reading, &message);
    assert_true((result.status == NONET_OK) == (puzzle != NULL));
    strncpy(result.message, message, sizeof result.message - 1);
    for (Cell cell = 0; puzzle && cell < CELL_COUNT; cell++) {
        char shown = ".123456789"[nonet_puzzle_digit(puzzle, cell)];
        result.givens[cell] = nonet_puzzle_is_given(puzzle, cell) ? shown : '.';
        result.entries[cell] = nonet_puzzle_is_given(puzzle, cell) ? '.' : shown;
        result.candidates[cell] = nonet_puzzle_candidates(puzzle, cell);
        result.has_marks = nonet_puzzle_has_marks(puzzle);
    }
    nonet_puzzle_free(puzzle);
    nonet_free(message);
    return result;
}

static Result read_page(Page page)
{
    uint8_t *rgb = page_draw(&page);
    Result result = read_pixels(rgb, page.width, page.height, 3);
    free(rgb);
    return result;
}

static const char *solution(void)
{
    static nonet_answer answer;
    assert_int_equal(nonet_solve_line(GIVENS, 81, NULL, NULL, &answer), NONET_OK);
    return answer.solution;
}

/* The true digits of every fourth open cell. */
static void some_entries(char entries[82])
{
    memcpy(entries, BLANKS, 82);
    for (Cell cell = 1; cell < CELL_COUNT; cell += 4)
        if (GIVENS[cell] == '.')
            entries[cell] = solution()[cell];
}

static void a_clean_page_is_read_without_a_word(void **state)
{
    Result result = read_page((Page){GIVENS, 400, 300});
    assert_string_equal(result.givens, GIVENS);
    assert_string_equal(result.entries, BLANKS);
    assert_string_equal(result.message, "");
    assert_false(result.has_marks);
    static const int corners[4][2] = {{65, 15}, {335, 15}, {335, 285}, {65, 285}};
    for (int i = 0; i < 8; i++)
        assert_true(abs(result.reading.corners[i / 2][i % 2] - corners[i / 2][i % 2]) <= 2);
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        assert_in_range(result.reading.confidence[cell], 90, 100);
}

static void distorted_pages_are_read(void **state)
{
    static const Page pages[] = {
        {GIVENS, 300, 300, .degrees = 90},
        {GIVENS, 300, 300, .degrees = 180, .theme = &red_print, .blur = 2, .noise = 6},
        {GIVENS, 360, 360, .degrees = 277, .cell_width = 28, .tilt = 0.18F},
        {GIVENS, 400, 400, .degrees = 42, .cell_width = 28, .noise = 10},
        {GIVENS, 360, 360, .cell_width = 32, .bend = 0.4F, .shadow = 0.7F, .blur = 1},
        {GIVENS, 500, 300, .cell_width = 18, .right = 140, .down = -40},
        {GIVENS, 288, 288, .cell_width = 32, .theme = &dark_app}, /* cropped to its frame */
    };
    for (size_t i = 0; i < sizeof pages / sizeof *pages; i++) {
        Result result = read_page(pages[i]);
        assert_string_equal(result.givens, GIVENS);
        assert_string_equal(result.entries, BLANKS);
    }
}

static void screenshots_keep_their_entries_and_marks(void **state)
{
    char entries[82];
    uint16_t marks[81];
    some_entries(entries);
    Random random = {7};
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        marks[cell] = random_below(&random, 512) | 1 << (solution()[cell] - '1');
    const Theme *themes[] = {&light_app, &dark_app, &shaded_app};
    for (int i = 0; i < 3; i++) {
        Result result = read_page((Page){GIVENS, 460, 460, entries, marks, themes[i]});
        assert_string_equal(result.givens, GIVENS);
        assert_string_equal(result.entries, entries);
        for (Cell cell = 0; cell < CELL_COUNT; cell++) {
            unsigned expected = GIVENS[cell] == '.' && entries[cell] == '.' ? marks[cell] : 0;
            FOR_EACH_CELL (peer, peers_of(cell))
                if (GIVENS[peer] != '.' || entries[peer] != '.')
                    expected &= ~(1U << (solution()[peer] - '1'));
            assert_true(result.candidates[cell] == expected || result.reading.doubtful[cell]);
        }
    }
}

static void a_mistake_is_not_mended(void **state)
{
    char entries[82] = BLANKS, givens[82] = GIVENS;
    entries[1] = solution()[1] == '5' ? '7' : '5';
    Result result = read_page((Page){GIVENS, 300, 300, entries, .theme = &light_app});
    assert_string_equal(result.givens, GIVENS);
    assert_string_equal(result.entries, entries);

    givens[1] = '3';
    result = read_page((Page){givens, 300, 300});
    assert_string_equal(result.givens, givens);
    assert_int_equal(result.reading.warnings, NONET_PHOTO_IMPROPER);
    assert_non_null(strstr(result.message, "unsure of r1c1 (3), r1c2 (3)"));
}

static void handwriting_is_flagged(void **state)
{
    char entries[82];
    some_entries(entries);
    Result result = read_page((Page){GIVENS, 360, 360, entries, .scrawled = true, .blur = 1});
    assert_string_equal(result.givens, GIVENS);
    assert_int_equal(result.reading.warnings, NONET_PHOTO_HANDWRITING);
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        assert_true(result.entries[cell] == entries[cell] || result.reading.doubtful[cell]);
}

static Result read_beside(Page page, Page other)
{
    uint8_t *rgb = page_draw(&page);
    page_draw_over(&other, rgb);
    Result result = read_pixels(rgb, page.width, page.height, 3);
    free(rgb);
    return result;
}

static void the_most_prominent_grid_is_read(void **state)
{
    Page page = {GIVENS, 560, 300, .cell_width = 28, .right = -130};
    Result result = read_beside(page, (Page){solution(), 560, 300, .cell_width = 17, .right = 90});
    assert_string_equal(result.givens, GIVENS);
    assert_int_equal(result.reading.warnings, 0);
    result = read_beside(page, (Page){OTHER_GIVENS, 560, 300, .cell_width = 25, .right = 150});
    assert_string_equal(result.givens, GIVENS);
    assert_int_equal(result.reading.warnings, NONET_PHOTO_SEVERAL_GRIDS);
}

static void worse_and_worse_pictures_are_never_misread_silently(void **state)
{
    int read = 0, spoilt = 0;
    for (int blur = 2; blur <= 26; blur += 6) {
        Result result = read_page((Page){GIVENS, 240, 240, .blur = blur, .noise = blur / 2});
        bool right = strcmp(result.givens, GIVENS) == 0 && strcmp(result.entries, BLANKS) == 0;
        assert_true(right || *result.message);
        read += right;
        spoilt += !right;
    }
    assert_true(read > 0 && spoilt > 0);
}

static void every_layout_of_pixels_reads_alike(void **state)
{
    enum {
        SIDE = 220,
        COUNT = SIDE * SIDE
    };
    uint8_t *rgb = page_draw(&(Page){GIVENS, SIDE, SIDE, .theme = &shaded_app});
    static uint8_t grey[COUNT], clear[COUNT][4]; /* black ink on a transparent sheet */
    for (int i = 0; i < COUNT; i++) {
        grey[i] = rgb[3 * i];
        clear[i][3] = 255 - grey[i];
    }
    Result results[] = {read_pixels(rgb, SIDE, SIDE, 3), read_pixels(grey, SIDE, SIDE, 1),
                        read_pixels(*clear, SIDE, SIDE, 4)};
    free(rgb);
    for (int i = 0; i < 3; i++) {
        assert_string_equal(results[i].givens, GIVENS);
        assert_memory_equal(results[i].reading.confidence, results->reading.confidence, 81);
    }
}

static void assert_refused(Result result, nonet_status status, const char *cause)
{
    assert_int_equal(result.status, status);
    assert_non_null(strstr(result.message, cause));
}

static void what_is_no_puzzle_is_refused(void **state)
{
    assert_refused(read_page((Page){BLANKS, 220, 220}), NONET_ERROR_INPUT, "too few digits");
    assert_refused(read_page((Page){GIVENS, 220, 220, .cells = 6}), NONET_ERROR_INPUT, "no 9x9");
    assert_refused(read_page((Page){GIVENS, 300, 300, .cells = 12}), NONET_ERROR_INPUT, "no 9x9");
    assert_refused(read_page((Page){GIVENS, 220, 220, .right = 999, .noise = 50}),
                   NONET_ERROR_INPUT, "no 9x9");
    const uint8_t pixel[4] = {0};
    assert_refused(read_pixels(pixel, 1, 1, 4), NONET_ERROR_INPUT, "too small");
    assert_refused(read_pixels(pixel, 8001, 8000, 1), NONET_ERROR_LIMIT, "64 million");
    assert_refused(read_pixels(pixel, INT32_MAX, INT32_MAX, 4), NONET_ERROR_LIMIT, "64 million");
    assert_refused(read_pixels(pixel, -1, 1, 1), NONET_ERROR_ARGUMENT, "a width");
    assert_refused(read_pixels(pixel, 1, 1, 5), NONET_ERROR_ARGUMENT, "channels");
    assert_refused(read_pixels(NULL, 200, 200, 1), NONET_ERROR_ARGUMENT, "pixels");
}

static Survey plain_survey(const char *givens, const char *entries)
{
    Survey survey = {0};
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        char shown = givens[cell] == '.' ? entries[cell] : givens[cell];
        survey.sights[cell].is[shown == '.' ? SIGHT_BLANK : shown - '0'] = 1;
    }
    return survey;
}

/* The givens, all seen plainly but for r1c1, whose 3 looks more like an 8. */
static Transcript with_first_cell_misread(float eight)
{
    Survey survey = {0};
    for (Cell cell = 1; cell < CELL_COUNT; cell++)
        survey.sights[cell].is[GIVENS[cell] == '.' ? SIGHT_BLANK : GIVENS[cell] - '0'] = 1;
    survey.sights[0].is[8] = eight;
    survey.sights[0].is[3] = 1 - eight;
    return transcript_of(&survey);
}

static void the_rules_settle_only_a_doubtful_cell(void **state)
{
    Transcript settled = with_first_cell_misread(0.7F), left = with_first_cell_misread(0.95F);
    assert_int_equal(digit_char(settled.digits[0]), '3');
    assert_int_equal(settled.verdict, NONET_UNIQUE);
    assert_true(cells_has(settled.doubtful, 0) && cells_count(settled.doubtful) == 1);
    assert_int_equal(digit_char(left.digits[0]), '8');
    assert_int_equal(left.verdict, NONET_CONFLICT);
    assert_true(cells_has(left.doubtful, 0));
}

static void a_given_stays_one_when_a_clash_turns_it_red(void **state)
{
    const char *givens = OTHER_GIVENS;
    Survey survey = plain_survey(givens, BLANKS);
    survey.sights[0] = survey.sights[2];
    survey.looks[0].ink = survey.looks[2].ink = (Colour){{200, 0, 0}};
    Transcript transcript = transcript_of(&survey);
    assert_int_equal(transcript.verdict, NONET_UNIQUE);
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        assert_int_equal(cells_has(transcript.givens, cell), givens[cell] != '.');
    assert_int_equal(digit_char(transcript.digits[0]), '9');
    assert_true(cells_has(transcript.doubtful, 0) && cells_has(transcript.doubtful, 2));
}

static void thin_entries_are_told_from_bold_givens_whatever_their_digits(void **state)
{
    static const float bold[10] = {0, 2.7F, 2.3F, 2.35F, 2.8F, 2.3F, 2.55F, 2.1F, 2.7F, 2.55F};
    char entries[82];
    some_entries(entries);
    entries[1] = solution()[1] == '5' ? '7' : '5';
    Survey survey = plain_survey(GIVENS, entries);
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        survey.looks[cell].stroke =
            bold[sight_best(&survey.sights[cell])] * (GIVENS[cell] == '.' ? 0.8F : 1);
    Transcript transcript = transcript_of(&survey);
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        assert_int_equal(cells_has(transcript.givens, cell), GIVENS[cell] != '.');
}

static void a_faint_true_mark_is_kept_only_in_an_unclear_cell(void **state)
{
    Survey survey = plain_survey(GIVENS, BLANKS);
    Digit truth = solution()[1] - '1', other = truth == 3 ? 4 : 3;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        survey.sights[cell].marks[solution()[cell] - '1'] = 1;
    survey.sights[1].marks[truth] = 0.1F;
    survey.sights[1].marks[other] = 0.6F;
    Transcript unclear = transcript_of(&survey);
    assert_true(bits_has(unclear.marks[1], truth) && cells_has(unclear.doubtful, 1));
    survey.sights[1].marks[other] = 1;
    assert_int_equal(transcript_of(&survey).marks[1], digit_bit(other));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clean_page_is_read_without_a_word),
        cmocka_unit_test(distorted_pages_are_read),
        cmocka_unit_test(screenshots_keep_their_entries_and_marks),
        cmocka_unit_test(a_mistake_is_not_mended),
        cmocka_unit_test(handwriting_is_flagged),
        cmocka_unit_test(the_most_prominent_grid_is_read),
        cmocka_unit_test(worse_and_worse_pictures_are_never_misread_silently),
        cmocka_unit_test(every_layout_of_pixels_reads_alike),
        cmocka_unit_test(what_is_no_puzzle_is_refused),
        cmocka_unit_test(the_rules_settle_only_a_doubtful_cell),
        cmocka_unit_test(a_given_stays_one_when_a_clash_turns_it_red),
        cmocka_unit_test(thin_entries_are_told_from_bold_givens_whatever_their_digits),
        cmocka_unit_test(a_faint_true_mark_is_kept_only_in_an_unclear_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
