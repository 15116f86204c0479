/* Brute force against the oracle, on every instruction set. SEARCH_ROUNDS sets how many batches of
 * random puzzles are compared. */
#include "tests/support/unit.h"

#include <stdlib.h>
#include <string.h>

#include "generate/dig.h"
#include "grid/transform.h"
#include "search/search.h"
#include "tests/support/oracle.h"

enum {
    BATCH = 50,
    COUNT_LIMIT = 6
};

static const char *const instruction_sets[] = {"128", "avx2", "avx512"};

/* It has no solution, and a search that only ever guesses in the narrowest cell takes very many
 * guesses to learn so. */
static const char hidden_contradiction[] =
    "1.....3..2.3.4.1..........2.........3.12.....6.........1....2..........3........1";

typedef struct {
    Digits allowed[CELL_COUNT];
    char line[CANDIDATE_COUNT + 1];
} Sample;

static void write_line(Sample *sample, bool by_marks)
{
    char *out = sample->line;
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        Digits digits = sample->allowed[cell];
        if (!by_marks)
            *out++ = digits == ALL_DIGITS ? ".0"[cell % 2] : digit_char(bits_first(digits));
        for (Digit digit = 0; by_marks && digit < DIGIT_COUNT; digit++)
            *out++ = bits_has(digits, digit) ? digit_char(digit) : '.';
    }
    *out = '\0';
}

static Sample sample_of(const int8_t givens[CELL_COUNT])
{
    Sample sample;
    memcpy(sample.allowed, puzzle_from_givens(givens).allowed, sizeof sample.allowed);
    write_line(&sample, false);
    return sample;
}

static Cell random_given(Random *random, const int8_t givens[CELL_COUNT])
{
    Cell cell = random_below(random, CELL_COUNT);
    while (givens[cell] == NO_DIGIT)
        cell = (cell + 1) % CELL_COUNT;
    return cell;
}

/* A proper puzzle, perhaps with givens dropped or changed, or with candidates struck out. */
static Sample spoil(ProperPuzzle puzzle, Random *random)
{
    for (int drops = random_below(random, 4) - 1; drops > 0; drops--)
        puzzle.givens.digits[random_given(random, puzzle.givens.digits)] = NO_DIGIT;
    if (random_below(random, 3) == 0)
        puzzle.givens.digits[random_given(random, puzzle.givens.digits)] =
            (int8_t)random_below(random, 9);
    Sample sample = sample_of(puzzle.givens.digits);
    if (random_below(random, 4) == 0) {
        for (int strikes = random_below(random, 12); strikes > 0; strikes--)
            sample.allowed[random_below(random, CELL_COUNT)] &= ~digit_bit(random_below(random, 9));
        write_line(&sample, true);
    }
    return sample;
}

static bool repeats_a_digit(const Digits allowed[CELL_COUNT])
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        FOR_EACH_CELL (peer, peers_of(cell))
            if (allowed[cell] == allowed[peer] && bits_count(allowed[cell]) == 1)
                return true;
    return false;
}

static void assert_solves(const char *solution, const Digits allowed[CELL_COUNT])
{
    Digits digits[CELL_COUNT];
    assert_int_equal(strspn(solution, "123456789"), CELL_COUNT);
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        digits[cell] = digit_bit(solution[cell] - '1');
        assert_true(digits[cell] & allowed[cell]);
    }
    assert_false(repeats_a_digit(digits));
}

static nonet_verdict expected_verdict(const Sample *sample, int count, int limit)
{
    if (count == 0)
        return repeats_a_digit(sample->allowed) ? NONET_CONFLICT : NONET_NONE;
    return limit == 1 ? NONET_SOLVABLE : count == 1 ? NONET_UNIQUE : NONET_MULTIPLE;
}

static void assert_same_answer(const nonet_answer *a, const nonet_answer *b)
{
    assert_int_equal(a->verdict, b->verdict);
    assert_int_equal(a->count, b->count);
    assert_string_equal(a->solution, b->solution);
}

/* Each way of asking must give the one answer, and that must be the oracle's. */
static void check_batch(const Sample samples[BATCH], const int counts[BATCH], int limit)
{
    const nonet_limits limits = {.solutions = limit};
    const char *lines[BATCH];
    size_t lengths[BATCH];
    for (int i = 0; i < BATCH; i++)
        lengths[i] = strlen(lines[i] = samples[i].line);

    nonet_answer answers[COUNT_OF(instruction_sets)][BATCH], alone;
    for (int set = 0; set < COUNT_OF(instruction_sets); set++) {
        setenv("NONET_ISA", instruction_sets[set], true);
        assert_int_equal(nonet_solve_lines(lines, lengths, BATCH, &limits, NULL, answers[set]), 0);
        for (int i = 0; i < BATCH; i++) {
            assert_int_equal(nonet_solve_line(lines[i], lengths[i], &limits, NULL, &alone), 0);
            assert_same_answer(&answers[set][i], &alone);
            assert_same_answer(&answers[0][i], &alone);
        }
    }
    for (int i = 0; i < BATCH; i++) {
        const nonet_answer *answer = &answers[0][i];
        assert_int_equal(answer->verdict, expected_verdict(&samples[i], counts[i], limit));
        assert_int_equal(answer->count, counts[i] < limit ? counts[i] : limit);
        if (answer->count == 1)
            assert_solves(answer->solution, samples[i].allowed);
        else
            assert_string_equal(answer->solution, "");
    }
}

static void every_answer_is_the_oracles(void **state)
{
    const char *setting = getenv("SEARCH_ROUNDS");
    long rounds = setting ? strtol(setting, NULL, 10) : 8;
    Random random = {1};
    int verdicts[NONET_GAVE_UP] = {0};
    for (long round = 0; round < rounds; round++) {
        ProperPuzzle puzzles[BATCH];
        generate_minimal_many(1, round * BATCH, BATCH, SYMMETRY_NONE, puzzles);
        Sample samples[BATCH];
        int counts[BATCH];
        for (int i = 0; i < BATCH; i++) {
            samples[i] = spoil(puzzles[i], &random);
            counts[i] = oracle_count(samples[i].allowed, COUNT_LIMIT, NULL);
            nonet_verdict verdict = expected_verdict(&samples[i], counts[i], 2);
            assert_int_equal(search_solve(samples[i].allowed, NULL), verdict);
            assert_int_equal(search_any(samples[i].allowed, NULL), counts[i] > 0);
            verdicts[verdict]++;
        }
        check_batch(samples, counts, 1);
        check_batch(samples, counts, 2);
        check_batch(samples, counts, COUNT_LIMIT);
    }
    for (nonet_verdict verdict = NONET_UNIQUE; verdict <= NONET_CONFLICT; verdict++)
        assert_true(verdicts[verdict] > rounds);
}

static void many_givens_get_the_verdicts_of_each(void **state)
{
    Random random = {2};
    int8_t givens[BATCH][CELL_COUNT], solutions[BATCH][CELL_COUNT], expected[CELL_COUNT];
    for (int i = 0; i < BATCH; i++) {
        generate_minimal(2, i, givens[i]);
        if (i % 2)
            givens[i][random_given(&random, givens[i])] = (int8_t)(random_below(&random, 10) - 1);
    }
    nonet_verdict verdicts[BATCH];
    search_solve_many((int8_t *)givens, BATCH, verdicts, (int8_t *)solutions);
    for (int i = 0; i < BATCH; i++) {
        assert_int_equal(verdicts[i], search_solve_givens(givens[i], NULL));
        assert_int_equal(verdicts[i] == NONET_UNIQUE,
                         oracle_count_givens(givens[i], 2, expected) == 1);
        if (verdicts[i] == NONET_UNIQUE)
            assert_memory_equal(solutions[i], expected, CELL_COUNT);
    }
}

static Sample without_givens(uint64_t index, int drops)
{
    Random random = {index};
    int8_t givens[CELL_COUNT];
    generate_minimal(3, index, givens);
    while (drops--)
        givens[random_given(&random, givens)] = NO_DIGIT;
    return sample_of(givens);
}

static nonet_answer solve(const char *line, uint64_t solutions, uint64_t guesses)
{
    nonet_answer answer;
    nonet_limits limits = {solutions, guesses};
    assert_int_equal(nonet_solve_line(line, strlen(line), &limits, NULL, &answer), NONET_OK);
    return answer;
}

/* Under a limit on guesses every solution is visited, which checks the count by bands. */
static void large_counts_equal_those_made_one_by_one(void **state)
{
    int large = 0;
    for (uint64_t index = 0; index < 8; index++) {
        Sample sample = without_givens(index, 4);
        nonet_answer visited = solve(sample.line, 50000, UINT64_MAX), answers[2];
        const char *lines[] = {sample.line, sample.line};
        nonet_solve_lines(lines, (size_t[]){CELL_COUNT, CELL_COUNT}, 2,
                          &(nonet_limits){.solutions = 50000}, NULL, answers);
        assert_same_answer(&answers[1], &visited);
        large += visited.count > 5000 && visited.count < 50000;
    }
    assert_true(large >= 2);
}

/* The solutions of a grid are those with each digit of one cell. This count needs splitting. */
static void a_huge_count_is_the_sum_of_its_parts(void **state)
{
    Sample sample = without_givens(1, 8);
    uint64_t whole = solve(sample.line, UINT64_MAX, 0).count, sum = 0;
    char *blank = strrchr(sample.line, '.');
    for (*blank = '1'; *blank <= '9'; ++*blank)
        sum += solve(sample.line, UINT64_MAX, 0).count;
    assert_true(whole > 1000000);
    assert_int_equal(sum, whole);
}

typedef struct {
    char solutions[2000][CELL_COUNT + 1];
    int count, wanted;
} Collection;

static bool collect(void *context, const char *solution)
{
    Collection *collection = context;
    memcpy(collection->solutions[collection->count], solution, CELL_COUNT + 1);
    return ++collection->count < collection->wanted;
}

static int compare_lines(const void *a, const void *b)
{
    return strcmp(a, b);
}

static void a_list_has_each_solution_once_and_in_one_order(void **state)
{
    static Collection lists[COUNT_OF(instruction_sets)], start = {.wanted = 3};
    Sample sample = without_givens(0, 2);
    Puzzle puzzle = puzzle_from_marks(sample.allowed, NONET_BASIS_GIVENS);
    int count = oracle_count(sample.allowed, COUNT_OF(start.solutions), NULL);
    assert_in_range(count, 20, COUNT_OF(start.solutions) - 1);

    nonet_answer answer;
    for (int set = 0; set < COUNT_OF(instruction_sets); set++) {
        setenv("NONET_ISA", instruction_sets[set], true);
        lists[set].wanted = count + 1;
        nonet_list_solutions(&puzzle, NULL, NULL, collect, &lists[set], &answer);
        assert_int_equal(lists[set].count, count);
        assert_int_equal(answer.count, count);
    }
    for (int set = 1; set < COUNT_OF(instruction_sets); set++)
        assert_memory_equal(&lists[0], &lists[set], sizeof lists[0]);
    nonet_list_solutions(&puzzle, NULL, NULL, collect, &start, &answer);
    assert_int_equal(answer.count, start.wanted);
    assert_memory_equal(start.solutions, lists[0].solutions, start.wanted * (CELL_COUNT + 1UL));

    qsort(lists[0].solutions, count, CELL_COUNT + 1, compare_lines);
    for (int i = 0; i < count; i++) {
        assert_solves(lists[0].solutions[i], sample.allowed);
        assert_true(i == 0 || strcmp(lists[0].solutions[i - 1], lists[0].solutions[i]) != 0);
    }
}

static void a_hidden_contradiction_takes_few_guesses_however_it_is_turned(void **state)
{
    Random random = {4};
    int8_t givens[CELL_COUNT], image[CELL_COUNT];
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        givens[cell] =
            hidden_contradiction[cell] == '.' ? NO_DIGIT : hidden_contradiction[cell] - '1';
    int stuck = 0;
    for (int i = 0; i < 12; i++) {
        Transform transform = transform_random(&random);
        transform_givens(&transform, givens, image);
        Sample sample = sample_of(image);
        assert_int_equal(solve(sample.line, 2, 20000).verdict, NONET_NONE);
        stuck += solve(sample.line, 2, 5000).verdict == NONET_GAVE_UP;
    }
    assert_true(stuck > 0);
}

/* The mill runs out of patience with these, and leaves them to the crew. */
static void a_batch_finishes_the_puzzles_that_get_stuck(void **state)
{
    enum {
        COUNT = 24
    };
    Random random = {4};
    int8_t sparse[CELL_COUNT], givens[COUNT][CELL_COUNT];
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        sparse[cell] =
            hidden_contradiction[cell] == '.' ? NO_DIGIT : hidden_contradiction[cell] - '1';
    for (int i = 0; i < COUNT; i += 2) {
        Transform transform = transform_random(&random);
        transform_givens(&transform, sparse, givens[i]);
        generate_minimal(4, i, givens[i + 1]);
    }
    for (int set = 0; set < COUNT_OF(instruction_sets); set++) {
        setenv("NONET_ISA", instruction_sets[set], true);
        nonet_verdict verdicts[COUNT] = {0};
        search_solve_many(givens[0], COUNT, verdicts, NULL);
        for (int i = 0; i < COUNT; i++)
            assert_int_equal(verdicts[i], i % 2 ? NONET_UNIQUE : NONET_NONE);
    }
}

static bool cancel(void *context, uint64_t work_done)
{
    return false;
}

static void a_search_cut_short_says_nothing_of_the_puzzle(void **state)
{
    char empty[CELL_COUNT + 1] = {0};
    memset(empty, '.', CELL_COUNT);
    assert_int_equal(solve(empty, 2, 3).verdict, NONET_GAVE_UP);
    assert_int_equal(solve(empty, 1, 3).verdict, NONET_GAVE_UP);

    nonet_options *options = nonet_options_new();
    nonet_options_set_progress(options, cancel, NULL);
    const char *lines[] = {empty, empty};
    const nonet_limits limits[] = {{.solutions = 40000}, {.solutions = UINT64_MAX}};
    for (int i = 0; i < COUNT_OF(limits); i++) {
        nonet_answer answers[2];
        assert_int_equal(nonet_solve_lines(lines, (size_t[]){CELL_COUNT, CELL_COUNT}, 2, &limits[i],
                                           options, answers),
                         NONET_CANCELLED);
        assert_int_equal(answers[0].verdict, NONET_GAVE_UP);
        assert_int_equal(answers[1].verdict, NONET_GAVE_UP);
    }
    nonet_options_free(options);
}

static void a_bad_line_spoils_only_its_own_answer(void **state)
{
    Sample good = without_givens(0, 0), marks = good;
    write_line(&marks, true);
    marks.line[4] = '6';
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        Sample bad = good;
        bad.line[cell] = "/:x \xB1"[cell % 5];
        const char *lines[] = {bad.line, good.line, marks.line, good.line};
        const size_t lengths[] = {CELL_COUNT, CELL_COUNT - 1, CANDIDATE_COUNT, CELL_COUNT};
        nonet_answer answers[4];
        assert_int_equal(nonet_solve_lines(lines, lengths, 4, NULL, NULL, answers),
                         NONET_ERROR_INPUT);
        for (int i = 0; i < 4; i++) {
            assert_int_equal(answers[i].unreadable, i < 3);
            assert_int_equal(answers[i].verdict, i < 3 ? NONET_GAVE_UP : NONET_UNIQUE);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_answer_is_the_oracles),
        cmocka_unit_test(many_givens_get_the_verdicts_of_each),
        cmocka_unit_test(large_counts_equal_those_made_one_by_one),
        cmocka_unit_test(a_huge_count_is_the_sum_of_its_parts),
        cmocka_unit_test(a_list_has_each_solution_once_and_in_one_order),
        cmocka_unit_test(a_hidden_contradiction_takes_few_guesses_however_it_is_turned),
        cmocka_unit_test(a_batch_finishes_the_puzzles_that_get_stuck),
        cmocka_unit_test(a_search_cut_short_says_nothing_of_the_puzzle),
        cmocka_unit_test(a_bad_line_spoils_only_its_own_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
