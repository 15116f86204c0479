#include "tests/support/unit.h"

#include <stdlib.h>
#include <string.h>

#include "generate/dig.h"
#include "generate/spare.h"
#include "search/search.h"
#include "tests/support/oracle.h"

static Cells givens_of(const ProperPuzzle *puzzle)
{
    Cells givens = NO_CELLS;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (puzzle->givens.digits[cell] != NO_DIGIT)
            givens |= cell_bit(cell);
    return givens;
}

static void assert_minimal(const ProperPuzzle *puzzle, Symmetry symmetry)
{
    int8_t solution[CELL_COUNT];
    assert_int_equal(oracle_count_givens(puzzle->givens.digits, 2, solution), 1);
    assert_memory_equal(solution, puzzle->solution.digits, CELL_COUNT);
    assert_true(symmetry_holds(symmetry, givens_of(puzzle)));
    FOR_EACH_CELL (given, givens_of(puzzle)) {
        ProperPuzzle fewer = *puzzle;
        FOR_EACH_CELL (cell, symmetry_orbit(symmetry, given))
            fewer.givens.digits[cell] = NO_DIGIT;
        assert_int_equal(oracle_count_givens(fewer.givens.digits, 2, NULL), 2);
    }
}

static void each_symmetry_has_its_images(void **state)
{
    static const struct {
        const char *name;
        int orbit_count;
        int images_of_r1c2[8]; /* a row and a column as two digits */
    } expected[] = {
        {"none", 81, {0}},
        {"rotate180", 41, {98}},
        {"rotate90", 21, {29, 98, 81}},
        {"horizontal", 45, {92}},
        {"vertical", 45, {18}},
        {"diagonal", 45, {21}},
        {"antidiagonal", 45, {89}},
        {"both-axes", 25, {18, 92, 98}},
        {"both-diagonals", 25, {21, 89, 98}},
        {"dihedral", 15, {18, 21, 29, 81, 89, 92, 98}},
    };
    Symmetry symmetry;
    assert_int_equal(COUNT_OF(expected), SYMMETRY_COUNT);
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_true(symmetry_named(expected[i].name, &symmetry));
        Cells orbit = cell_bit(1);
        for (const int *image = expected[i].images_of_r1c2; *image; image++)
            orbit |= cell_bit(cell_at(*image / 10 - 1, *image % 10 - 1));
        assert_true(cells_equal(symmetry_orbit(symmetry, 1), orbit));
        assert_int_equal(symmetry_holds(symmetry, cell_bit(1)), symmetry == SYMMETRY_NONE);
        Orbits orbits;
        symmetry_orbits(symmetry, &orbits);
        assert_int_equal(orbits.count, expected[i].orbit_count);
    }
    assert_false(symmetry_named("spiral", &symmetry));
}

static void generated_puzzles_are_proper_symmetric_and_minimal(void **state)
{
    for (Symmetry symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        ProperPuzzle puzzles[20];
        int count = symmetry == SYMMETRY_NONE ? COUNT_OF(puzzles) : 3;
        generate_minimal_many(5, 0, count, symmetry, puzzles);
        for (int i = 0; i < count; i++)
            assert_minimal(&puzzles[i], symmetry);
    }
}

static void a_puzzle_depends_on_its_seed_and_index_alone(void **state)
{
    ProperPuzzle all[40], later[33];
    setenv("NONET_ISA", "128", true);
    generate_minimal_many(6, 0, COUNT_OF(all), SYMMETRY_NONE, all);
    unsetenv("NONET_ISA");
    generate_minimal_many(6, 7, COUNT_OF(later), SYMMETRY_NONE, later);
    assert_memory_equal(&all[7], later, sizeof later);
    for (int i = 0; i < COUNT_OF(all); i++) {
        int8_t givens[CELL_COUNT];
        generate_minimal(6, i, givens);
        assert_memory_equal(givens, all[i].givens.digits, CELL_COUNT);
        generate_minimal(7, i, givens);
        assert_memory_not_equal(givens, all[i].givens.digits, CELL_COUNT);
    }
}

static void minimising_only_takes_givens_away(void **state)
{
    ProperPuzzle before[18], after[18];
    generate_minimal_many(8, 0, COUNT_OF(before), SYMMETRY_DIHEDRAL, before);
    memcpy(after, before, sizeof after);
    generate_minimise_many(1, 0, COUNT_OF(after), SYMMETRY_ROTATE180, after);
    for (int i = 0; i < COUNT_OF(after); i++) {
        assert_true(cells_within(givens_of(&after[i]), givens_of(&before[i])));
        assert_minimal(&after[i], SYMMETRY_ROTATE180);
    }
}

static void minimal_marks_need_every_elimination(void **state)
{
    ProperPuzzle puzzle;
    generate_minimal_many(9, 0, 1, SYMMETRY_NONE, &puzzle);
    Digits allowed[CELL_COUNT];
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        allowed[cell] = puzzle.givens.digits[cell] == NO_DIGIT
                            ? ALL_DIGITS
                            : digit_bit(puzzle.givens.digits[cell]);
    assert_true(generate_minimise_marks(allowed, &(Random){1}, NULL));

    int8_t solution[CELL_COUNT];
    assert_int_equal(search_solve(allowed, solution), NONET_UNIQUE);
    assert_memory_equal(solution, puzzle.solution.digits, CELL_COUNT);
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        FOR_EACH_DIGIT (digit, ALL_DIGITS & ~allowed[cell]) {
            allowed[cell] ^= digit_bit(digit);
            assert_int_equal(search_solve(allowed, NULL), NONET_MULTIPLE);
            allowed[cell] ^= digit_bit(digit);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_symmetry_has_its_images),
        cmocka_unit_test(generated_puzzles_are_proper_symmetric_and_minimal),
        cmocka_unit_test(a_puzzle_depends_on_its_seed_and_index_alone),
        cmocka_unit_test(minimising_only_takes_givens_away),
        cmocka_unit_test(minimal_marks_need_every_elimination),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
