#include "tests/variant_steps/walk.h"

#include <stdlib.h>
#include <string.h>

#include "tests/support/unit.h"

enum {
    POSITIONS_A_WALK = 4,
    STEPS_OF_A_KIND = 6, /* at each position */
    MOST_CLUES = 14
};

static int number_from(const char *variable, int usual)
{
    const char *text = getenv(variable);
    return text ? (int)strtol(text, NULL, 10) : usual;
}

int rounds_or(int usual)
{
    return number_from("NONET_ROUNDS", usual);
}

static bool clues_allow(const Rules *rules, const uint8_t *digits)
{
    for (int i = 0; i < rules->clue_count; i++)
        if (!clue_allows(rules, &rules->clues[i], digits))
            return false;
    return true;
}

static bool can_complete(const Rules *rules, const DigitSet *options, uint8_t *digits)
{
    int next = -1;
    for (int cell = 0; cell < rules->cell_count; cell++)
        if (!digits[cell] && (next < 0 || bits_count(options[cell]) < bits_count(options[next])))
            next = cell;
    if (next < 0)
        return rules_allow(rules, digits);
    int own_row = next / rules->size, own_column = next % rules->size;
    int8_t region = rules->region[next];
    bool can = false;
    for (unsigned rest = options[next]; rest && !can;) {
        digits[next] = (uint8_t)(bits_pop(&rest) + 1);
        if (!clues_allow(rules, digits))
            continue;
        DigitSet left[MOST_CELLS];
        for (int row = 0, cell = 0; row < rules->size; row++)
            for (int column = 0; column < rules->size; column++, cell++) {
                bool sees = row == own_row || column == own_column ||
                            (region != NO_REGION && rules->region[cell] == region);
                left[cell] = options[cell] & ~(sees ? digit_set_of(digits[next]) : 0);
            }
        can = can_complete(rules, left, digits);
    }
    digits[next] = 0;
    return can;
}

static bool has_solution_with(const Variant *position, int cell, DigitSet wanted)
{
    DigitSet options[MOST_CELLS];
    for (int each = 0; each < position->rules->cell_count; each++)
        options[each] = position->digits[each] ? digit_set_of(position->digits[each])
                                               : position->allowed[each] & ~position->struck[each];
    options[cell] &= wanted;
    return can_complete(position->rules, options, (uint8_t[MOST_CELLS]){0});
}

bool step_is_false(const Variant *position, const nonet_step *step,
                   DigitSet known_false[MOST_CELLS])
{
    for (int cell = 0; cell < position->rules->cell_count; cell++) {
        int placed = nonet_step_places(step, cell);
        DigitSet denied = nonet_step_eliminates(step, cell) | (placed ? ~digit_set_of(placed) : 0);
        if (denied & ~known_false[cell] &&
            has_solution_with(position, cell, denied & ~known_false[cell]))
            return true;
        known_false[cell] |= denied;
    }
    return false;
}

/* Cages seldom overlap in real puzzles, and innies and outies need them not to. */
static bool suits(const Rules *rules, const Clue *clue, const uint8_t *solution)
{
    const RuleInfo *info = rule_info(clue->rule);
    for (int i = 0; clue->rule == RULE_KILLER_CAGE && i < clue->cell_count; i++)
        for (const Clue *other = rules->clues; other < rules->clues + rules->clue_count; other++)
            for (int j = 0; j < other->cell_count; j++)
                if (other->cells[j] == clue->cells[i])
                    return false;
    return !(info->fault && info->fault(rules, clue)) && clue_allows(rules, clue, solution);
}

static void add_true_clues(Rules *rules, Rule rule, Random *random, const uint8_t *solution)
{
    int wanted = rule == RULE_KILLER_CAGE ? MOST_CLUES : 2 + random_below(random, 5);
    for (int tries = 0; tries < 3000 && rules->clue_count < wanted; tries++) {
        uint16_t cells[MAX_CLUE_CELLS];
        Clue clue = random_clue(rules, rule, random, cells);
        if (rule == RULE_KILLER_CAGE && clue.cell_count == 1)
            continue;
        Text why = {0};
        if (suits(rules, &clue, solution))
            assert_int_equal(rules_add(rules, &clue, &why), NONET_OK);
    }
}

/* NULL if it finds no grid that keeps the rule. */
static Rules *rules_of_one_kind(int size, Rule rule, Random *random, uint8_t *solution)
{
    Text why = {0};
    Rules *rules = rules_new(size);
    ClueForm form = rule_info(rule)->form;
    bool is_flag = form == FORM_FLAG || form == FORM_NEGATIVE;
    if (is_flag)
        rules_add(rules, &(Clue){.rule = rule, .value = NO_VALUE}, &why);
    memset(solution, 0, MAX_GRID_CELLS);
    if (!plain_fill(rules, solution, random)) {
        rules_release(rules);
        return NULL;
    }
    if (!is_flag)
        add_true_clues(rules, rule, random, solution);
    assert_int_equal(rules_finish(rules, &why), NONET_OK);
    return rules;
}

static Rules *rules_for(Rule rule, int round, Random *random, uint8_t *solution)
{
    if (rule == NO_RULE)
        return random_rules(4 + round % 3, ~(RuleSet)0, random, solution);
    Rules *rules = NULL;
    for (int tries = 0; !rules && tries < 300; tries++)
        rules = rules_of_one_kind(6 - (round + tries) % 3, rule, random, solution);
    if (!rules)
        fail_msg("no small grid keeps the rule %s", rule_info(rule)->key);
    return rules;
}

static void visit_steps(const Variant *position, StepVisitor *visit, void *context, Variant *after)
{
    nonet_puzzle *puzzle = puzzle_of_variant(position);
    nonet_options *options = nonet_options_new();
    nonet_steps *steps;
    assert_int_equal(nonet_options_with(options, "whip,braid,clue-whip,forcing-net"), NONET_OK);
    assert_int_equal(nonet_options_set(options, "max-length", "5"), NONET_OK);
    assert_int_equal(nonet_find_steps(puzzle, options, &steps), NONET_OK);
    assert_true(nonet_steps_result(steps) != NONET_STEPS_MISTAKE &&
                nonet_steps_result(steps) != NONET_STEPS_IMPROPER);
    DigitSet known_false[MOST_CELLS] = {0};
    size_t count = nonet_steps_count(steps);
    for (size_t i = 0; i < count; i++) {
        const nonet_step *step = nonet_steps_get(steps, i);
        const char *technique = nonet_step_technique(step);
        if (i >= STEPS_OF_A_KIND &&
            strcmp(technique, nonet_step_technique(nonet_steps_get(steps, i - STEPS_OF_A_KIND))) ==
                0)
            continue;
        if (step_is_false(position, step, known_false))
            fail_msg("a step is false: %s", nonet_step_text(step, NONET_TEXT_JSON));
        visit(context, position, step);
        for (int cell = 0; i < 4 && cell < position->rules->cell_count; cell++)
            after->struck[cell] |= nonet_step_eliminates(step, cell);
    }
    nonet_steps_free(steps);
    nonet_options_free(options);
    nonet_puzzle_free(puzzle);
}

/* Between positions it takes the easiest eliminations, enters some digits of one solution, and
 * strikes out some others. */
void walk_puzzle(Rule rule, int round, StepVisitor *visit, void *context)
{
    Random random = {(uint64_t)number_from("NONET_SEED", 1) << 32 |
                     (uint64_t)(round * 64 + rule + 1)};
    uint8_t solution[MAX_GRID_CELLS];
    Variant position;
    variant_start(&position, rules_for(rule, round, &random, solution));
    int size = position.rules->size;
    position.has_marks = true;
    for (int turn = 0; turn < POSITIONS_A_WALK; turn++) {
        for (int i = 0; i < (turn ? size / 3 : (rule == RULE_KILLER_CAGE ? 0 : 4 * size - 15));
             i++) {
            int cell = random_below(&random, size * size);
            position.digits[cell] = solution[cell];
            position.givens[cell] = turn ? position.givens[cell] : solution[cell];
        }
        for (int i = 0; i < 2 * size; i++) {
            int cell = random_below(&random, size * size);
            position.struck[cell] |=
                digit_set_of(1 + random_below(&random, size)) & ~digit_set_of(solution[cell]);
        }
        Variant after = position;
        visit_steps(&position, visit, context, &after);
        position = after;
    }
    rules_release(position.rules);
}

bool rule_is_ever_cited(Rule rule)
{
    return rule != RULE_FALLING_DIAGONAL && rule != RULE_RISING_DIAGONAL &&
           rule != RULE_DISJOINT_GROUPS && rule != RULE_ODD && rule != RULE_EVEN;
}
