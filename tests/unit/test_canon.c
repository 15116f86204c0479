#include "tests/support/unit.h"

#include <string.h>

#include "generate/dig.h"
#include "grid/canon.h"
#include "tests/support/oracle.h"

static Position random_position(Random *random)
{
    Position pos = position_empty();
    for (int move = 0; move < 120; move++) {
        Candidate candidate = random_below(random, CANDIDATE_COUNT);
        if (!position_has(&pos, candidate))
            continue;
        if (move < 20)
            position_give(&pos, candidate);
        else if (move < 30)
            position_place(&pos, candidate);
        else
            position_eliminate(&pos, candidate);
    }
    return pos;
}

static void a_transform_keeps_peers_and_moves_a_whole_position(void **state)
{
    Random random = {1};
    for (int trial = 0; trial < 50; trial++) {
        Transform there = transform_random(&random);
        assert_true(transform_is_symmetry(&there));
        for (Cell cell = 0; cell < CELL_COUNT; cell++)
            assert_true(cells_equal(transform_cells(&there, peers_of(cell)),
                                    peers_of(transform_cell(&there, cell))));

        Position pos = random_position(&random);
        Position image = transform_position(&there, &pos);
        for (Candidate candidate = 0; candidate < CANDIDATE_COUNT; candidate++)
            assert_int_equal(position_has(&image, transform_candidate(&there, candidate)),
                             position_has(&pos, candidate));
        Candidates placed = transform_candidates(&there, &pos.placed);
        assert_true(candidates_equal(&image.placed, &placed));
        assert_true(cells_equal(image.givens, transform_cells(&there, pos.givens)));
    }
}

typedef struct {
    int8_t cells[CELL_COUNT];
} Grid;

static Grid grid_of(const char *line)
{
    Grid grid;
    memset(grid.cells, NO_DIGIT, CELL_COUNT);
    for (Cell cell = 0; line[cell]; cell++)
        if (line[cell] != '.')
            grid.cells[cell] = (int8_t)(line[cell] - '1');
    return grid;
}

/* Some cells of a full grid. */
static Grid random_grid(Random *random, int clues)
{
    Grid puzzle;
    Grid grid;
    generate_minimal(random_next(random), 0, puzzle.cells);
    oracle_count_givens(puzzle.cells, 1, grid.cells);
    uint8_t order[CELL_COUNT] = {0};
    random_order(random, order, CELL_COUNT);
    for (int i = clues; i < CELL_COUNT; i++)
        grid.cells[order[i]] = NO_DIGIT;
    return grid;
}

static Grid image_of(const Transform *transform, const Grid *grid)
{
    Grid image;
    transform_givens(transform, grid->cells, image.cells);
    return image;
}

/* Every order of nine lines that keeps each three together, found by filtering. */
static int list_orders(uint8_t orders[][9], int count, uint8_t order[9], int length, unsigned used)
{
    if (length == 9)
        memcpy(orders[count++], order, 9);
    FOR_EACH_BIT (line, 0x1FF & ~used) {
        order[length] = (uint8_t)line;
        if (length % 3 == 0 || line / 3 == order[length - 1] / 3)
            count = list_orders(orders, count, order, length + 1, used | 1U << line);
    }
    return count;
}

/* Compares the grid under one arrangement, its digits named as they come, with the form. */
__attribute__((no_sanitize("address", "undefined"))) static int
compare_image(const int8_t *cells, const uint8_t *rows, const uint8_t *columns, const int8_t *form)
{
    int8_t names[1 + DIGIT_COUNT] = {0};
    int8_t named = 0;
    for (int row = 0; row < 9; row++) {
        for (int column = 0; column < 9; column++) {
            int digit = cells[rows[row] * 9 + columns[column]] + 1;
            if (digit && !names[digit])
                names[digit] = ++named;
            if (names[digit] - 1 != *form++)
                return names[digit] - 1 - form[-1];
        }
    }
    return 0;
}

/* No image reads lower than the form, and as many equal it as there are automorphisms. */
static void check_against_every_symmetry(Grid grid)
{
    static uint8_t orders[1296][9];
    assert_int_equal(list_orders(orders, 0, (uint8_t[9]){0}, 0, 0), 1296);
    Canon canon = canon_of_givens(grid.cells);
    assert_true(transform_is_symmetry(&canon.transform));
    Grid form = image_of(&canon.transform, &grid);

    Transform transpose = transform_identity();
    transpose.transposed = true;
    uint32_t equal = 0;
    uint32_t lower = 0;
    for (int side = 0; side < 2; side++, grid = image_of(&transpose, &grid)) {
        for (int rows = 0; rows < 1296; rows++) {
            for (int columns = 0; columns < 1296; columns++) {
                int order = compare_image(grid.cells, orders[rows], orders[columns], form.cells);
                equal += order == 0;
                lower += order < 0;
            }
        }
    }
    assert_int_equal(lower, 0);
    assert_int_equal(equal, canon.automorphisms);
}

/* Each row is the one above, shifted. No full grid has more automorphisms. */
static const char SHIFTED_ROWS[] =
    "123456789456789123789123456231564897564897231897231564312645978645978312978312645";

static void forms_agree_with_an_exhaustive_search(void **state)
{
    Random random = {2};
    static const int clue_counts[] = {2, 6, 17, 24, 30, 50, 72, 80, 81};
    for (int i = 0; i < COUNT_OF(clue_counts); i++)
        check_against_every_symmetry(random_grid(&random, clue_counts[i]));
    check_against_every_symmetry(grid_of(SHIFTED_ROWS));
    check_against_every_symmetry(grid_of("1..2..1...3.....3..........4.4...5..1"));
    check_against_every_symmetry(grid_of("12........1........3"));
}

static void symmetrical_grids_have_their_known_counts(void **state)
{
    assert_int_equal(canon_of_givens(grid_of("").cells).automorphisms, 3359232);
    assert_int_equal(canon_of_givens(grid_of("5").cells).automorphisms, 3359232 / 81);
    assert_int_equal(canon_of_givens(grid_of(SHIFTED_ROWS).cells).automorphisms, 648);
    Grid ones = {{0}};
    assert_int_equal(canon_of_givens(ones.cells).automorphisms, 3359232);
}

static void the_two_searches_agree_at_every_density(void **state)
{
    Random random = {3};
    for (int clues = 4; clues < CELL_COUNT + 8; clues++) {
        Grid grid = random_grid(&random, clues);
        Digits marks[CELL_COUNT];
        for (Cell cell = 0; cell < CELL_COUNT; cell++)
            marks[cell] = grid.cells[cell] == NO_DIGIT ? ALL_DIGITS : digit_bit(grid.cells[cell]);
        Canon slow = canon_of_marks(marks);
        Grid expected = image_of(&slow.transform, &grid);
        for (int copy = 0; copy < 5; copy++) {
            Transform shuffle = transform_random(&random);
            grid = image_of(&shuffle, &grid);
            Canon fast = canon_of_givens(grid.cells);
            assert_memory_equal(image_of(&fast.transform, &grid).cells, expected.cells, CELL_COUNT);
            assert_int_equal(fast.automorphisms, slow.automorphisms);
        }
    }
}

static void pencil_marks_have_one_form(void **state)
{
    Random random = {4};
    for (int trial = 0; trial < 10; trial++) {
        Digits marks[CELL_COUNT];
        for (Cell cell = 0; cell < CELL_COUNT; cell++)
            marks[cell] =
                random_below(&random, 10) < trial ? ALL_DIGITS : (Digits)random_below(&random, 512);
        Puzzle puzzle = puzzle_from_marks(marks, NONET_BASIS_PENCIL_MARKS);
        char form[NONET_FORM_SIZE];
        char again[NONET_FORM_SIZE];
        char transform[NONET_TRANSFORM_SIZE];
        nonet_canon(&puzzle, form, NULL, NULL);
        nonet_transform_random(1, (uint64_t)trial, transform);
        assert_int_equal(nonet_puzzle_transform(&puzzle, transform), NONET_OK);
        nonet_canon(&puzzle, again, transform, NULL);
        assert_string_equal(form, again);

        assert_int_equal(nonet_puzzle_transform(&puzzle, transform), NONET_OK);
        for (Candidate each = 0; each < CANDIDATE_COUNT; each++)
            assert_int_equal(form[each] != '.',
                             bits_has(puzzle.allowed[candidate_cell(each)], candidate_digit(each)));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_transform_keeps_peers_and_moves_a_whole_position),
        cmocka_unit_test(forms_agree_with_an_exhaustive_search),
        cmocka_unit_test(symmetrical_grids_have_their_known_counts),
        cmocka_unit_test(the_two_searches_agree_at_every_density),
        cmocka_unit_test(pencil_marks_have_one_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
