/* The samplers' distributions. NONET_SAMPLES sets the number of puzzles, for a sharper test. */
#include "research/inspect.h"
#include "research/sample.h"
#include "search/query.h"
#include "search/search.h"
#include "tests/support/unit.h"

static Sampler sampler;

static void the_table_counts_every_band(void **state)
{
    Split splits[BOX_SPLITS];
    int count = 0;
    for (int first = 1; first <= ALL_DIGITS; first += 2) {
        Digits rest = ALL_DIGITS & ~first;
        for (Digits second = 0; second <= ALL_DIGITS && bits_count(first) == 3; second++)
            if (bits_count(second) == 3 && !(second & first) &&
                bits_first(second) == bits_first(rest))
                splits[count++] = (Split){{first, second, rest & ~second}};
    }
    assert_int_equal(count, BOX_SPLITS);

    /* With one box fixed, the next has 56 ways to part its digits into rows, and each of the six
     * rows of three has 6 orders. An odd count would be rounded down, and so be missed here. */
    int total = 0, most = 0;
    for (int i = 0; i < BOX_SPLITS * BOX_SPLITS; i++) {
        int bands = count_bands(
            &sampler, (Split[]){splits[0], splits[i / BOX_SPLITS], splits[i % BOX_SPLITS]});
        total += bands;
        most = bands > most ? bands : most;
    }
    assert_int_equal(total, 56 * 6 * 6 * 6 * 6 * 6 * 6);
    assert_int_equal(most, MOST_BANDS);
}

/* ---- Uniform grids ---- */

enum {
    GRIDS = 2200,
    CHANCE_SCORE = 4 * 4 /* four deviations, squared */
};

static int rectangles(const Givens *grid)
{
    CellsList sets = {0};
    unavoidable_sets(grid, 4, NULL, &sets);
    free(sets.each);
    return sets.count;
}

typedef struct {
    Random *random;
    int seen;
    Node chosen;
} Lottery;

static bool draw_lot(void *context, const Node *solved)
{
    Lottery *lottery = context;
    if (!random_below(lottery->random, ++lottery->seen))
        lottery->chosen = *solved;
    return true;
}

/* One of all the grids that agree with this one outside a band or stack. */
static Givens refilled(const Givens *grid, Random *random)
{
    Node root;
    node_from_givens(&root, grid->digits);
    int chute = random_below(random, 6);
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (cell_row(cell) / 3 == chute || cell_column(cell) / 3 == chute - 3)
            root.cells[cell] = ALL_DIGITS;
    Lottery lottery = {.random = random};
    Reply reply;
    search_query(&root, &(Query){.limit = UINT64_MAX, .each = draw_lot, .context = &lottery},
                 &reply);
    Givens other;
    node_to_solution(&lottery.chosen, other.digits);
    return other;
}

/* Refilling a part of a uniform grid at random gives another uniform grid, so it changes no mean.
 * This is the square of how many deviations the change in the rectangles lies from 0. */
static double bias_score(Givens (*draw)(Random *))
{
    Random random = {1};
    double sum = 0, squares = 0;
    for (int i = 0; i < GRIDS; i++) {
        Givens grid = draw(&random), other = refilled(&grid, &random);
        assert_int_equal(search_solve_givens(grid.digits, NULL), NONET_UNIQUE);
        int change = rectangles(&other) - rectangles(&grid);
        sum += change;
        squares += change * change;
    }
    return sum * sum / squares;
}

static Givens draw_uniform(Random *random)
{
    return uniform_grid(&sampler, random);
}

/* The usual way: the solver's first completion of a few random givens. */
static Givens draw_by_solving(Random *random)
{
    Givens grid = draw_uniform(random);
    Cells kept = NO_CELLS;
    while (cells_count(kept) < 11)
        kept |= cell_bit(random_below(random, CELL_COUNT));
    grid = givens_within(&grid, kept);
    Node root;
    node_from_givens(&root, grid.digits);
    Reply reply;
    search_query(&root, &(Query){.limit = 1}, &reply);
    node_to_solution(&reply.solution, grid.digits);
    return grid;
}

static void grids_pass_a_test_that_a_biased_sampler_fails(void **state)
{
    double uniform = bias_score(draw_uniform), solved = bias_score(draw_by_solving);
    print_message("squared deviations: uniform %.1f, by solving %.1f\n", uniform, solved);
    assert_true(uniform < CHANCE_SCORE);
    assert_true(solved > CHANCE_SCORE);
}

static void each_digit_is_as_common_in_each_cell(void **state)
{
    int counts[CANDIDATE_COUNT] = {0};
    Random random = {2};
    for (int i = 0; i < GRIDS; i++) {
        Givens grid = draw_uniform(&random);
        for (Cell cell = 0; cell < CELL_COUNT; cell++)
            counts[candidate_at(cell, grid.digits[cell])]++;
    }
    for (int i = 0; i < CANDIDATE_COUNT; i++) /* the deviation is about 15 */
        assert_in_range(counts[i], GRIDS / DIGIT_COUNT - 70, GRIDS / DIGIT_COUNT + 70);
}

/* ---- Controlled bias ---- */

/* Berthier's 5,926,343 puzzles have a mean of 25.667 clues, and top-down generators' have 24.38. */
static void clue_counts_agree_with_the_published_ones(void **state)
{
    const double mean = 25.667, variance = 1.25;
    const char *asked = getenv("NONET_SAMPLES");
    int count = asked ? (int)strtol(asked, NULL, 10) : 8;
    Random random = {3};
    double off = 0;
    for (int i = 0; i < count; i++) {
        Givens puzzle;
        assert_true(controlled_bias_puzzle(&sampler, &random, NULL, &puzzle));
        assert_int_equal(search_solve_givens(puzzle.digits, NULL), NONET_UNIQUE);
        assert_true(givens_are_minimal(&puzzle));
        off += given_count(&puzzle) - mean;
    }
    print_message("mean of %d puzzles: %.3f clues\n", count, mean + off / count);
    assert_true(off * off < 3 * 3 * variance * count);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_counts_every_band),
        cmocka_unit_test(grids_pass_a_test_that_a_biased_sampler_fails),
        cmocka_unit_test(each_digit_is_as_common_in_each_cell),
        cmocka_unit_test(clue_counts_agree_with_the_published_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
