/* Each rule is stated twice, as shapes and as a plain test. These hold the two together. */
#include "tests/support/unit.h"

#include <string.h>

#include "tests/support/random_rules.h"

static bool distinct_holds(const Distinct *distinct, const uint8_t *digits)
{
    DigitSet held = 0;
    for (int i = 0; i < distinct->cell_count; i++)
        held |= digit_set_of(digits[distinct->cells[i]]);
    bool chosen = !distinct->choice_count;
    for (int i = 0; i < distinct->choice_count; i++)
        chosen |= distinct->choices[i] == held;
    return chosen && bits_count(held) == distinct->cell_count;
}

static bool automaton_accepts(const Automaton *automaton, const uint8_t *digits)
{
    int state = 0;
    for (int i = 0; i < automaton->cell_count; i++) {
        const Transition *each = automaton->transitions + automaton->first[i];
        const Transition *end = automaton->transitions + automaton->first[i + 1];
        while (each < end &&
               (each->from != state || !(each->digits & digit_set_of(digits[automaton->cells[i]]))))
            each++;
        if (each == end)
            return false;
        state = each->to;
    }
    assert_int_equal(state, automaton->state_count - 1);
    return true;
}

static bool shapes_hold(const Shapes *shapes, const uint8_t *digits)
{
    bool holds = true;
    for (int i = 0; i < shapes->distinct_count; i++)
        holds &= distinct_holds(&shapes->distincts[i], digits);
    for (int i = 0; i < shapes->automaton_count; i++)
        holds &= automaton_accepts(&shapes->automata[i], digits);
    for (int i = 0; i < shapes->restriction_count; i++)
        holds &= bits_has(shapes->restrictions[i].digits, digits[shapes->restrictions[i].cell] - 1);
    for (int i = 0; i < shapes->pair_count; i++) {
        const Pair *pair = &shapes->pairs[i];
        int a = digits[pair->cells[0]] - 1, b = digits[pair->cells[1]] - 1;
        assert_int_equal(bits_has(pair->table->partners[0][a], b),
                         bits_has(pair->table->partners[1][b], a));
        holds &= bits_has(pair->table->partners[0][a], b);
    }
    for (int i = 0; i < shapes->sum_count; i++) {
        const Sum *sum = &shapes->sums[i];
        int total = 0;
        for (int term = 0; term < sum->term_count; term++)
            total += sum->terms[term].weight * digits[sum->terms[term].cell];
        holds &= total == sum->total;
    }
    return holds;
}

/* A full grid of shifted rows, with its digits renamed, which is quick to make at any size. */
static void fill_by_shifts(int size, Random *random, uint8_t *digits)
{
    uint8_t names[MAX_SIZE];
    random_order(random, names, size);
    int height = usual_box_height(size);
    for (int cell = 0; cell < size * size; cell++) {
        int row = cell / size, shift = row % height * (size / height) + row / height;
        digits[cell] = names[(cell % size + shift) % size] + 1;
    }
}

static void forget_some(uint8_t *digits, int count, Random *random)
{
    for (int cell = 0; cell < count; cell++)
        digits[cell] = random_below(random, 3) ? digits[cell] : 0;
}

static void shapes_and_plain_tests_agree(void **state)
{
    static const int sizes[] = {4, 4, 5, 6, 6, 9, 9, 12, 25};
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        int kept = 0, broken = 0;
        for (int round = 0; round < 90; round++) {
            Random random = random_stream(rule, round);
            Rules *rules = rules_new(sizes[round % COUNT_OF(sizes)]),
                  *bare = rules_new(rules->size);
            uint16_t cells[MAX_CLUE_CELLS];
            Clue clue = random_clue(rules, rule, &random, cells);
            Text why = {0};
            assert_int_equal(rules_add(rules, &clue, &why), NONET_OK);
            assert_int_equal(rules_finish(rules, &why), NONET_OK);
            for (int grid = 0; grid < (rules->size > 9 ? 2 : 20); grid++) {
                uint8_t digits[MAX_GRID_CELLS] = {0};
                if (grid > 3 || rules->size > 6 ||
                    !plain_fill(grid ? bare : rules, digits, &random))
                    fill_by_shifts(rules->size, &random, digits);
                bool holds = rules_allow(rules, digits);
                if (holds != shapes_hold(&rules->shapes, digits))
                    fail_msg("%s, round %d", rule_info(rule)->title, round);
                ++*(holds ? &kept : &broken);
                forget_some(digits, rules->cell_count, &random);
                assert_true(!holds || rules_allow(rules, digits));
            }
            rules_release(rules);
            rules_release(bare);
        }
        if (!kept || !broken)
            fail_msg("%s: %d kept, %d broken", rule_info(rule)->title, kept, broken);
    }
}

static void mixed_rules_have_their_solution(void **state)
{
    for (int round = 0; round < 200; round++) {
        Random random = random_stream(1, round);
        uint8_t solution[MAX_GRID_CELLS];
        Rules *rules =
            random_rules(4 + round % 3, ((RuleSet)1 << RULE_COUNT) - 1, &random, solution);
        assert_true(shapes_hold(&rules->shapes, solution));
        rules_release(rules);
    }
}

static void expect_refusal(Rules *rules, Clue clue, const char *message)
{
    Text why = {0};
    assert_int_equal(rules_add(rules, &clue, &why), NONET_ERROR_INPUT);
    assert_string_equal(text_chars(&why), message);
    text_free(&why);
}

static void a_malformed_rule_is_named(void **state)
{
    Rules *rules = rules_new(6);
    expect_refusal(
        rules,
        (Clue){.rule = RULE_KILLER_CAGE, .value = 9, .cells = (uint16_t[]){7, 36}, .cell_count = 2},
        "the cage at r2c2 has a cell outside the grid");
    expect_refusal(
        rules,
        (Clue){.rule = RULE_KILLER_CAGE, .value = 9, .cells = (uint16_t[]){7, 7}, .cell_count = 2},
        "the cage at r2c2 has a cell twice");
    expect_refusal(rules,
                   (Clue){.rule = RULE_CLONE,
                          .value = NO_VALUE,
                          .cells = (uint16_t[]){0, 1, 9},
                          .cell_count = 3,
                          .head_count = 2},
                   "the clone at r1c1 has parts of unequal size");
    Text why = {0};
    rules->region[0] = 1;
    assert_int_equal(rules_finish(rules, &why), NONET_ERROR_INPUT);
    assert_string_equal(text_chars(&why), "region 1 has 5 cells, not 6");
    text_free(&why);
    rules_release(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(shapes_and_plain_tests_agree),
                                       cmocka_unit_test(mixed_rules_have_their_solution),
                                       cmocka_unit_test(a_malformed_rule_is_named)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
