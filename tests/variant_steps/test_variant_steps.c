/* Steps under every rule: each holds in every solution, is proved, and can be told. */
#include <string.h>

#include "tests/support/unit.h"
#include "tests/variant_steps/walk.h"

typedef struct {
    long steps, citing[RULE_COUNT];
} Tally;

static void judge(void *context, const Variant *position, const nonet_step *step)
{
    Tally *tally = context;
    const char *fault = nonet_step_verify(step);
    if (fault)
        fail_msg("a step %s: %s", fault, nonet_step_text(step, NONET_TEXT_JSON));
    for (nonet_text kind = NONET_TEXT_WHERE; kind <= NONET_TEXT_NOTATION; kind++) {
        char *text = nonet_step_text(step, kind);
        if (kind != NONET_TEXT_NOTATION && (strpbrk(text, "{|}") || strstr(text, "  ") ||
                                            strstr(text, " .") || strstr(text, " ,")))
            fail_msg("something is missing from: %s", text);
        nonet_free(text);
    }
    tally->steps++;
    for (int clue = 0; clue < position->rules->clue_count; clue++)
        tally->citing[position->rules->clues[clue].rule] += nonet_step_cites(step, (size_t)clue);
}

static void no_step_under_one_rule_removes_a_candidate_of_any_solution(void **state)
{
    Tally tally = {0};
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        for (int round = 0; round < rounds_or(2); round++)
            walk_puzzle(rule, round, judge, &tally);
        if (rule_is_ever_cited(rule) && !tally.citing[rule])
            fail_msg("no step cites the rule %s", rule_info(rule)->key);
    }
    print_message("%ld steps\n", tally.steps);
}

static void nor_does_one_under_a_mix(void **state)
{
    Tally tally = {0};
    for (int round = 0; round < 10 * rounds_or(2); round++)
        walk_puzzle(NO_RULE, round, judge, &tally);
    assert_true(tally.steps > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_step_under_one_rule_removes_a_candidate_of_any_solution),
        cmocka_unit_test(nor_does_one_under_a_mix),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
