/* Neighbours, and what lies inside a puzzle, each against a naive search. */
#include "generate/dig.h"
#include "grade/waves.h"
#include "grid/canon.h"
#include "research/hash_set.h"
#include "research/hunt/hardness.h"
#include "research/inspect.h"
#include "research/near.h"
#include "search/query.h"
#include "search/search.h"
#include "tests/support/unit.h"

#define CROWDED_PUZZLE                                                                             \
    "........1......234.12.34.......53....46.72...3..4.6782.69..5.28.8....9..2.4..91.7"
#define DEEP_PUZZLE                                                                                \
    "........1..2..3....4.56..3.....1..6..5.2..7..3....8......97.8.6.69..2.5.4.......9"
#define TRIPLE_PUZZLE                                                                              \
    ".................1.23.45.6.......6....4..3....675...3...5.8..4..4..56.2.8.....1.."

static bool is_proper(const Givens *givens)
{
    return search_solve_givens(givens->digits, NULL) == NONET_UNIQUE;
}

static bool is_minimal(const Givens *givens)
{
    FOR_EACH_CELL (cell, given_cells(givens)) {
        Givens fewer = *givens;
        fewer.digits[cell] = NO_DIGIT;
        if (is_proper(&fewer))
            return false;
    }
    return is_proper(givens);
}

static Givens solution_of(const Givens *puzzle)
{
    Givens solution;
    assert_int_equal(search_solve_givens(puzzle->digits, solution.digits), NONET_UNIQUE);
    return solution;
}

/* A minimal puzzle with at least so many givens. */
static Givens some_puzzle(uint64_t seed, int least)
{
    Givens puzzle;
    uint64_t index = 0;
    do
        generate_minimal(seed, index++, puzzle.digits);
    while (given_count(&puzzle) < least);
    return puzzle;
}

static bool clashes(const Givens *givens, Cell cell)
{
    FOR_EACH_CELL (peer, peers_of(cell))
        if (givens->digits[peer] == givens->digits[cell])
            return true;
    return false;
}

static void reach(Givens givens, Move move, Cell from, Cells free, HashSet *classes)
{
    if (!move.removed && !move.added && is_proper(&givens) &&
        (!move.minimal || is_minimal(&givens)))
        hash_set_add(classes, class_hash(&givens));
    for (Cell cell = from; cell < CELL_COUNT; cell++) {
        Givens next = givens;
        Move rest = move;
        if (move.removed && givens.digits[cell] != NO_DIGIT) {
            next.digits[cell] = NO_DIGIT;
            rest.removed--;
            reach(next, rest, rest.removed ? cell + 1 : 0, free | cell_bit(cell), classes);
        } else if (!move.removed && move.added && cells_has(free, cell)) {
            rest.added--;
            for (next.digits[cell] = 0; next.digits[cell] < DIGIT_COUNT; next.digits[cell]++)
                if (!clashes(&next, cell))
                    reach(next, rest, cell + 1, free, classes);
        }
    }
}

static int expect_neighbours(const Givens *seed, Move move)
{
    HashSet classes = {0};
    reach(*seed, move, 0, move.keeps_pattern ? NO_CELLS : ALL_CELLS & ~given_cells(seed), &classes);
    GivensList found = {0};
    assert_int_equal(near_puzzles(seed, move, NULL, &found), NONET_OK);
    assert_int_equal(found.count, classes.count);
    HashSet listed = {0};
    for (int i = 0; i < found.count; i++) {
        const Givens *each = &found.each[i];
        assert_true(hash_set_has(&classes, class_hash(each)) &&
                    hash_set_add(&listed, class_hash(each)));
        assert_true(move.keeps_pattern ? cells_equal(given_cells(each), given_cells(seed))
                                       : givens_hash(each) == class_hash(each));
    }
    free(found.each);
    hash_set_free(&listed);
    hash_set_free(&classes);
    return found.count;
}

static void neighbours_are_those_of_a_plain_loop(void **state)
{
    Givens seed = some_puzzle(1, 23), crowded = givens_of_line(CROWDED_PUZZLE);
    const Move moves[] = {{0, 0, false, false},
                          {1, 1, false, false},
                          {1, 1, false, true},
                          {2, 2, true, false},
                          {3, 3, true, true}};
    for (int i = 0; i < COUNT_OF(moves); i++)
        assert_true(expect_neighbours(&seed, moves[i]) > 0);

    /* Two additions are made at once, or one by one where the givens are many. */
    seed.digits[cells_first(given_cells(&seed))] = NO_DIGIT;
    assert_true(expect_neighbours(&seed, (Move){0, 2, false, false}) > 0);
    Givens *seeds[] = {&seed, &crowded};
    for (int i = 0; i < COUNT_OF(seeds); i++) {
        for (int removals = 1 + i; removals > 0; removals--)
            seeds[i]->digits[cells_first(given_cells(seeds[i]))] = NO_DIGIT;
        assert_true(expect_neighbours(seeds[i], (Move){0, 2, false, true}) > 0);
    }
}

typedef struct {
    const Givens *grid;
    const CellsList *sets;
    int small;
} Rivals;

enum {
    SET_SIZE = 12
};

static bool expect_a_set_within(void *context, const Node *solved)
{
    Rivals *rivals = context;
    Cells changed = NO_CELLS;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (solved->cells[cell] != digit_bit(rivals->grid->digits[cell]))
            changed |= cell_bit(cell);
    if (cells_empty(changed) || cells_count(changed) > SET_SIZE)
        return true;
    int within = 0;
    for (int i = 0; i < rivals->sets->count; i++)
        within += cells_within(cells_list_at(rivals->sets, i), changed);
    assert_true(within > 0);
    rivals->small++;
    return true;
}

static void unavoidable_sets_are_minimal_and_none_is_missed(void **state)
{
    Givens puzzle = some_puzzle(4, 0), grid = solution_of(&puzzle);
    CellsList sets = {0};
    assert_int_equal(unavoidable_sets(&grid, SET_SIZE, NULL, &sets), NONET_OK);
    for (int i = 0; i < sets.count; i++) {
        Cells rest = ALL_CELLS & ~cells_list_at(&sets, i);
        Givens open = givens_within(&grid, rest);
        assert_false(is_proper(&open));
        FOR_EACH_CELL (cell, cells_list_at(&sets, i)) {
            Givens closed = givens_within(&grid, rest | cell_bit(cell));
            assert_true(is_proper(&closed));
        }
    }
    Rivals rivals = {&grid, &sets, 0};
    Random random = {1};
    for (int round = 0; round < 1000; round++) {
        Node root;
        node_from_givens(&root, grid.digits);
        for (int i = 0; i < CELL_COUNT; i++)
            root.cells[random_below(&random, CELL_COUNT)] = ALL_DIGITS;
        Reply reply;
        search_query(&root, &(Query){.limit = 200, .each = expect_a_set_within, .context = &rivals},
                     &reply);
    }
    assert_true(rivals.small > sets.count);
    free(sets.each);
}

static bool singles_solve(const Givens *solution, Cells cells)
{
    Givens givens = givens_within(solution, cells);
    Position pos = puzzle_from_givens(givens.digits).position;
    waves_place_all(&pos);
    return position_solved(&pos);
}

static void backdoors_are_all_the_smallest(void **state)
{
    int sizes_seen = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        Givens puzzle = seed ? some_puzzle(seed, 0) : givens_of_line(DEEP_PUZZLE),
               solution = solution_of(&puzzle);
        Cells given = given_cells(&puzzle);
        int counts[3] = {singles_solve(&solution, given)}, size = 0;
        FOR_EACH_CELL (cell, ALL_CELLS & ~given)
            counts[1] += singles_solve(&solution, given | cell_bit(cell));
        FOR_EACH_CELL_PAIR (a, b, counts[1] ? NO_CELLS : ALL_CELLS & ~given)
            counts[2] += singles_solve(&solution, given | cell_bit(a) | cell_bit(b));
        while (size < 2 && !counts[size])
            size++;
        CellsList found = {0};
        assert_int_equal(smallest_backdoors(&puzzle, &solution, NULL, &found), NONET_OK);
        assert_int_equal(found.count, counts[size]);
        for (int i = 0; i < found.count; i++) {
            assert_int_equal(cells_count(cells_list_at(&found, i)), size);
            assert_true(singles_solve(&solution, given | cells_list_at(&found, i)));
        }
        sizes_seen |= 1 << size;
        free(found.each);
    }
    assert_int_equal(sizes_seen, 7);
}

static void gather_minimal(Givens givens, Cell from, GivensList *list)
{
    if (is_minimal(&givens))
        givens_list_add(list, &givens);
    for (Cell cell = from; cell < CELL_COUNT; cell++) {
        Givens fewer = givens;
        fewer.digits[cell] = NO_DIGIT;
        if (givens.digits[cell] != NO_DIGIT && is_proper(&fewer))
            gather_minimal(fewer, cell + 1, list);
    }
}

static Givens padded_puzzle(uint64_t seed, int count)
{
    Givens puzzle = some_puzzle(seed, 0), solution = solution_of(&puzzle);
    Random random = {seed};
    Cells cells = given_cells(&puzzle);
    while (cells_count(cells) < count)
        cells |= cell_bit(random_below(&random, CELL_COUNT));
    return givens_within(&solution, cells);
}

static void sub_puzzles_are_those_of_a_plain_walk(void **state)
{
    for (uint64_t seed = 0; seed < 4; seed++) {
        Givens puzzle = padded_puzzle(seed, 30);
        GivensList expected = {0}, found = {0};
        gather_minimal(puzzle, 0, &expected);
        givens_list_sort(&expected);
        assert_int_equal(minimal_sub_puzzles(&puzzle, NULL, &found), NONET_OK);
        assert_true(found.count > 1);
        assert_int_equal(found.count, expected.count);
        assert_memory_equal(found.each, expected.each, (size_t)found.count * sizeof(Givens));
        free(found.each);
        free(expected.each);
    }
}

static int count_fillings(Givens grid, Cells empty)
{
    if (cells_empty(empty))
        return 1;
    Cell cell = cells_first(empty);
    int count = 0;
    for (grid.digits[cell] = 0; grid.digits[cell] < DIGIT_COUNT; grid.digits[cell]++)
        if (!clashes(&grid, cell))
            count += count_fillings(grid, empty & ~cell_bit(cell));
    return count;
}

static void twins_share_the_rest_of_the_solution(void **state)
{
    int total = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        Givens puzzle = padded_puzzle(seed, 42), solution = solution_of(&puzzle);
        Cells given = given_cells(&puzzle);
        Givens rest = givens_within(&solution, ALL_CELLS & ~given);
        GivensList found = {0};
        assert_int_equal(twin_puzzles(&puzzle, &solution, NULL, &found), NONET_OK);
        assert_int_equal(found.count, count_fillings(rest, given) - 1);
        for (int i = 0; i < found.count; i++) {
            Givens other = solution_of(&found.each[i]),
                   other_rest = givens_within(&other, ALL_CELLS & ~given);
            assert_memory_equal(&other_rest, &rest, sizeof rest);
            assert_memory_not_equal(&found.each[i], i ? &found.each[i - 1] : &puzzle,
                                    sizeof puzzle);
        }
        total += found.count;
        free(found.each);
    }
    assert_true(total > 10);
}

typedef struct {
    Givens puzzle;
    uint32_t count;
} Images;

static void expect_same_image(void *context, const Transform *transform)
{
    Images *images = context;
    Givens image;
    assert_true(transform_is_symmetry(transform));
    transform_givens(transform, images->puzzle.digits, image.digits);
    assert_memory_equal(&image, &images->puzzle, sizeof image);
    images->count++;
}

static void automorphisms_are_as_many_as_the_canonical_form_counts(void **state)
{
    Givens grid;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        grid.digits[cell] =
            (int8_t)((3 * cell_row(cell) + cell_row(cell) / 3 + cell_column(cell)) % DIGIT_COUNT);
    Givens without_ones = grid;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (grid.digits[cell] == 0)
            without_ones.digits[cell] = NO_DIGIT;
    const Givens puzzles[] = {grid, without_ones, some_puzzle(1, 0)};
    for (int i = 0; i < COUNT_OF(puzzles); i++) {
        Images images = {puzzles[i], 0};
        list_automorphisms(&puzzles[i], expect_same_image, &images);
        assert_int_equal(images.count, canon_of_givens(puzzles[i].digits).automorphisms);
        assert_int_equal(images.count > 1, i < 2);
    }
}

/* Trials by singles stall on the first, which rates only SE 4.0. The second rates 10.1. */
static void a_puzzle_that_a_triple_opens_is_not_hard(void **state)
{
    Givens triple = givens_of_line(TRIPLE_PUZZLE), deep = givens_of_line(DEEP_PUZZLE);
    assert_true(hardness_of(&triple, -1) * 10 < hardness_of(&deep, -1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neighbours_are_those_of_a_plain_loop),
        cmocka_unit_test(unavoidable_sets_are_minimal_and_none_is_missed),
        cmocka_unit_test(backdoors_are_all_the_smallest),
        cmocka_unit_test(sub_puzzles_are_those_of_a_plain_walk),
        cmocka_unit_test(twins_share_the_rest_of_the_solution),
        cmocka_unit_test(automorphisms_are_as_many_as_the_canonical_form_counts),
        cmocka_unit_test(a_puzzle_that_a_triple_opens_is_not_hard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
