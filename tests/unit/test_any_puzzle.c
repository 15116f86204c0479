/* The public calls on puzzles of any size and rules, against a plain solver; and that no call takes
 * such a puzzle for the empty classic grid. */
#include <string.h>

#include "api/variant.h"
#include "tests/support/random_rules.h"
#include "tests/support/unit.h"

enum {
    ROUNDS = 60,
    MOST_COUNTED = 50
};

typedef struct {
    nonet_puzzle *puzzle;
    const Rules *rules;
    uint8_t givens[MAX_GRID_CELLS], solution[MAX_GRID_CELLS];
} Sample;

/* Random rules, with about one cell in `one_in` of a solution given. */
static Sample sample(int size, uint64_t seed, int one_in)
{
    Random random = {seed};
    Sample made = {0};
    made.rules = random_rules(size, ~(RuleSet)0, &random, made.solution);
    Variant variant;
    variant_start(&variant, made.rules);
    for (int cell = 0; cell < size * size; cell++)
        if (random_below(&random, one_in) == 0)
            made.givens[cell] = variant.givens[cell] = variant.digits[cell] = made.solution[cell];
    made.puzzle = puzzle_of_variant(&variant);
    rules_release(made.rules);
    return made;
}

static bool count_one(void *count, const char *solution)
{
    ++*(uint64_t *)count;
    return true;
}

static void counts_and_true_candidates_are_the_plain_solver_s(void **state)
{
    for (int round = 0; round < ROUNDS; round++) {
        Sample made = sample(4 + round % 2, (uint64_t)round, 5);
        int cell_count = made.rules->cell_count;
        nonet_limits limits = {.solutions = MOST_COUNTED};
        nonet_tally tally;
        char line[NONET_MAX_CELLS + 1];
        uint64_t listed = 0,
                 expected = (uint64_t)plain_count(made.rules, made.givens, MOST_COUNTED);
        assert_int_equal(nonet_search(made.puzzle, &limits, NULL, &tally, line, sizeof line),
                         NONET_OK);
        assert_int_equal(tally.count, expected);
        assert_int_equal(strlen(line), expected == 1 ? cell_count : 0);
        nonet_search_each(made.puzzle, &limits, NULL, count_one, &listed, &tally);
        assert_int_equal(listed, expected);

        uint32_t digits[NONET_MAX_CELLS];
        nonet_verdict verdict;
        nonet_true_candidates(made.puzzle, NULL, NULL, &verdict, digits, NONET_MAX_CELLS);
        assert_int_equal(verdict, expected == 1 ? NONET_UNIQUE : NONET_MULTIPLE);
        for (int cell = 0; cell < cell_count; cell++) {
            for (int digit = 1; digit <= made.rules->size && !made.givens[cell]; digit++) {
                made.givens[cell] = (uint8_t)digit;
                bool possible =
                    rules_allow(made.rules, made.givens) && plain_count(made.rules, made.givens, 1);
                assert_int_equal(digits[cell] >> (digit - 1) & 1, possible);
                made.givens[cell] = 0;
            }
        }
        nonet_puzzle_free(made.puzzle);
    }
}

static void a_minimal_puzzle_needs_each_given_and_each_clue_not_called_spare(void **state)
{
    int spare_count = 0, needed_count = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Sample made = sample(4 + round % 2, (uint64_t)round, 1);
        nonet_verdict verdict;
        assert_int_equal(nonet_puzzle_minimize(made.puzzle, 1, 0, NULL, &verdict), NONET_OK);
        memcpy(made.givens, made.puzzle->variant->givens, sizeof made.givens);
        assert_int_equal(plain_count(made.rules, made.givens, 2), 1);
        for (int cell = 0; cell < made.rules->cell_count; cell++) {
            uint8_t given = made.givens[cell];
            made.givens[cell] = 0;
            assert_true(!given || plain_count(made.rules, made.givens, 2) == 2);
            made.givens[cell] = given;
        }

        bool spare[MAX_CLUES];
        assert_int_equal(nonet_spare_clues(made.puzzle, NULL, &verdict, spare, MAX_CLUES),
                         NONET_OK);
        for (int out = 0; out < made.rules->clue_count; out++) {
            Rules *rest = rules_new(made.rules->size);
            memcpy(rest->region, made.rules->region, sizeof rest->region);
            for (int i = 0; i < made.rules->clue_count; i++)
                if (i != out)
                    assert_int_equal(rules_add(rest, &made.rules->clues[i], NULL), NONET_OK);
            assert_int_equal(spare[out], rules_allow(rest, made.solution) &&
                                             plain_count(rest, made.givens, 2) == 1);
            ++*(spare[out] ? &spare_count : &needed_count);
            rules_release(rest);
        }
        nonet_puzzle_free(made.puzzle);
    }
    assert_true(spare_count > 0 && needed_count > 0);
}

static void check_finds_a_fault_exactly_when_the_rules_do(void **state)
{
    for (int round = 0; round < 4 * ROUNDS; round++) {
        Sample made = sample(6, (uint64_t)round, 2);
        int cell = 0;
        while (made.givens[cell])
            cell++;
        made.givens[cell] = (uint8_t)(1 + round % 6);
        nonet_puzzle_enter(made.puzzle, cell, made.givens[cell]);
        nonet_clue broken[8];
        size_t count;
        assert_int_equal(nonet_check_rules(made.puzzle, broken, 8, &count), NONET_OK);
        assert_int_equal(count == 0, rules_allow(made.rules, made.givens));
        assert_true(!count || broken[0].cell_count > 0);
        nonet_puzzle_free(made.puzzle);
    }
}

static nonet_puzzle *anti_knight(const char *unread)
{
    Rules *rules = rules_new(9);
    rules_add(rules, &(Clue){.rule = RULE_ANTI_KNIGHT, .value = NO_VALUE}, NULL);
    assert_int_equal(rules_finish(rules, NULL), NONET_OK);
    rules->unread = unread;
    Variant variant;
    variant_start(&variant, rules);
    nonet_puzzle *puzzle = puzzle_of_variant(&variant);
    rules_release(rules);
    return puzzle;
}

static void a_rule_of_the_whole_grid_is_broken_at_each_pair(void **state)
{
    nonet_puzzle *puzzle = anti_knight(NULL);
    static const int entries[][2] = {{2, 5}, {13, 5}, {40, 1}, {59, 7}, {70, 7}};
    for (int i = 0; i < COUNT_OF(entries); i++)
        nonet_puzzle_enter(puzzle, entries[i][0], entries[i][1]);
    nonet_clue broken[4];
    size_t count;
    nonet_check_rules(puzzle, broken, 4, &count);
    assert_int_equal(count, 2);
    for (size_t i = 0; i < count; i++) {
        assert_string_equal(broken[i].rule, "antiknight");
        assert_int_equal(broken[i].cell_count, 2);
        assert_int_equal(broken[i].cells[1] - broken[i].cells[0], 11);
    }
    nonet_puzzle_free(puzzle);
}

#define REFUSES(call) assert_int_equal(call, NONET_ERROR_UNSUPPORTED)

static void classic_calls_refuse_it(void **state)
{
    nonet_puzzle *puzzle = anti_knight(NULL);
    nonet_answer answer;
    nonet_verdict verdict;
    char form[NONET_FORM_SIZE] = "x", *lines[2];
    int number;
    REFUSES(nonet_solve(puzzle, NULL, NULL, &answer));
    REFUSES(nonet_list_solutions(puzzle, NULL, NULL, count_one, NULL, &answer));
    nonet_canon(puzzle, form, NULL, NULL);
    assert_string_equal(form, "");
    REFUSES(nonet_minimize(puzzle, NULL, 0, 0, NULL, &verdict, form));
    REFUSES(nonet_puzzle_transform(puzzle, "t"));
    REFUSES(nonet_rate_whip(puzzle, NULL, &verdict, &number));
    REFUSES(nonet_rate_braid(puzzle, NULL, &verdict, &number));
    REFUSES(nonet_rate_depth(puzzle, NULL, &verdict, &number));
    const char *unreadable = "";
    REFUSES(nonet_logic_new(puzzle, "r1c1", "", NULL, &(nonet_logic *){NULL}, &unreadable));
    assert_null(unreadable);
    assert_int_not_equal(nonet_check(puzzle, NULL, 0), 0);

    nonet_se_rater *rater = nonet_se_rater_new();
    REFUSES(nonet_se_rate(rater, puzzle, NULL, &(nonet_se_rating){0}));
    nonet_se_rater_free(rater);
    nonet_miner *miner;
    nonet_miner_new("x-wing", NULL, &miner);
    REFUSES(nonet_mine(miner, puzzle, NULL, &lines[0], &lines[1], &number));
    nonet_miner_free(miner);
    nonet_generator *generator = nonet_generator_new(1, NULL);
    REFUSES(nonet_generator_advance(generator, puzzle));
    nonet_generator_free(generator);
    nonet_puzzle_free(puzzle);
}

static void an_unread_rule_stops_every_verdict(void **state)
{
    nonet_puzzle *puzzle = anti_knight("a rule in words");
    nonet_tally tally;
    nonet_verdict verdict;
    char line[NONET_MAX_CELLS + 1];
    uint32_t digits[NONET_MAX_CELLS];
    assert_string_equal(nonet_puzzle_unread(puzzle), "a rule in words");
    REFUSES(nonet_check_rules(puzzle, NULL, 0, &(size_t){0}));
    REFUSES(nonet_search(puzzle, NULL, NULL, &tally, line, sizeof line));
    REFUSES(nonet_search_each(puzzle, NULL, NULL, count_one, NULL, &tally));
    REFUSES(nonet_true_candidates(puzzle, NULL, NULL, &verdict, digits, NONET_MAX_CELLS));
    REFUSES(nonet_puzzle_minimize(puzzle, 0, 0, NULL, &verdict));
    REFUSES(nonet_spare_clues(puzzle, NULL, &verdict, NULL, 0));
    nonet_puzzle_free(puzzle);
}

static void too_little_room_is_refused(void **state)
{
    nonet_puzzle *puzzle = anti_knight(NULL);
    char line[81];
    uint32_t digits[80];
    assert_int_equal(nonet_search(puzzle, NULL, NULL, &(nonet_tally){0}, line, sizeof line),
                     NONET_ERROR_ARGUMENT);
    assert_int_equal(nonet_true_candidates(puzzle, NULL, NULL, &(nonet_verdict){0}, digits, 80),
                     NONET_ERROR_ARGUMENT);
    nonet_puzzle_free(puzzle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_and_true_candidates_are_the_plain_solver_s),
        cmocka_unit_test(a_minimal_puzzle_needs_each_given_and_each_clue_not_called_spare),
        cmocka_unit_test(check_finds_a_fault_exactly_when_the_rules_do),
        cmocka_unit_test(a_rule_of_the_whole_grid_is_broken_at_each_pair),
        cmocka_unit_test(classic_calls_refuse_it),
        cmocka_unit_test(an_unread_rule_stops_every_verdict),
        cmocka_unit_test(too_little_room_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
