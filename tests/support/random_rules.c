#include "tests/support/random_rules.h"

#include <string.h>

#include "tests/support/unit.h"

static int wander(const Rules *rules, Random *random, uint16_t *cells, int count)
{
    cells[0] = (uint16_t)random_below(random, rules->cell_count);
    for (int i = 1; i < count;) {
        int next = rules_step(rules, cells[i - 1], random_below(random, 3) - 1,
                              random_below(random, 3) - 1);
        if (next >= 0 && next != cells[i - 1])
            cells[i++] = (uint16_t)next;
    }
    return count;
}

static void look_inward(const Rules *rules, Random *random, Clue *clue, uint16_t *cells)
{
    int sign = random_below(random, 2) ? 1 : -1, along = random_below(random, rules->size);
    int slant = rule_info(clue->rule)->form == FORM_DIAGONAL ? 2 * random_below(random, 2) - 1 : 0;
    int edge = sign > 0 ? 0 : rules->size - 1;
    bool down = random_below(random, 2);
    clue->row_step = (int8_t)(down ? sign : slant);
    clue->column_step = (int8_t)(down ? slant : sign);
    for (int cell = down ? edge * rules->size + along : along * rules->size + edge; cell >= 0;
         cell = rules_step(rules, cell, clue->row_step, clue->column_step))
        cells[clue->cell_count++] = (uint16_t)cell;
}

static int random_value(const Rules *rules, const Clue *clue, Random *random)
{
    switch (clue->rule) {
    case RULE_XV:
        return 5 + 5 * random_below(random, 2);
    case RULE_DIFFERENCE:
    case RULE_RATIO:
    case RULE_WHISPERS:
        return random_below(random, 2) ? NO_VALUE : 1 + random_below(random, 3);
    case RULE_SKYSCRAPER:
        return 1 + random_below(random, rules->size);
    case RULE_LITTLE_KILLER:
        return 1 + random_below(random, clue->cell_count * rules->size * 2 / 3 + 1);
    case RULE_KILLER_CAGE:
    case RULE_SANDWICH:
    case RULE_X_SUM:
        return random_below(random, clue->cell_count * rules->size * 2 / 3 + 2);
    default:
        return NO_VALUE;
    }
}

Clue random_clue(const Rules *rules, Rule rule, Random *random, uint16_t cells[MAX_CLUE_CELLS])
{
    Clue clue = {.rule = rule, .cells = cells};
    switch (rule_info(rule)->form) {
    case FORM_FLAG:
    case FORM_NEGATIVE:
        break;
    case FORM_CELL:
    case FORM_LISTED_CELL:
        clue.cell_count = wander(rules, random, cells, 1);
        break;
    case FORM_EDGE:
        cells[0] = (uint16_t)random_below(random, rules->cell_count - rules->size);
        cells[1] = (uint16_t)(cells[0] +
                              (cells[0] % rules->size < rules->size - 1 && random_below(random, 2)
                                   ? 1
                                   : rules->size));
        clue.cell_count = 2;
        break;
    case FORM_CORNER: {
        int corner = random_below(random, rules->size - 1) * rules->size;
        corner += random_below(random, rules->size - 1);
        for (; clue.cell_count < 4; clue.cell_count++)
            cells[clue.cell_count] =
                (uint16_t)rules_step(rules, corner, clue.cell_count / 2, clue.cell_count % 2);
        for (int i = random_below(random, 4); i >= 0; i--)
            clue.digits[i] = (uint8_t)(1 + random_below(random, rules->size));
        break;
    }
    case FORM_AREA:
        clue.cell_count = wander(rules, random, cells, 1 + random_below(random, 6));
        clue.cell_count = clue_cell_set(&clue, cells);
        break;
    case FORM_TWINS:
        clue.head_count = wander(rules, random, cells, 1 + random_below(random, 2));
        clue.cell_count = 2 * wander(rules, random, cells + clue.head_count, clue.head_count);
        break;
    case FORM_LINE:
        clue.cell_count = wander(rules, random, cells, 2 + random_below(random, 4));
        break;
    case FORM_ARROW:
        clue.head_count = rules->size <= 9 && !random_below(random, 4) ? 2 : 1;
        clue.cell_count =
            wander(rules, random, cells, 4 * clue.head_count - 2 + random_below(random, 3));
        break;
    case FORM_OUTSIDE:
    case FORM_DIAGONAL:
        look_inward(rules, random, &clue, cells);
        break;
    }
    clue.value = random_value(rules, &clue, random);
    return clue;
}

int plain_count(const Rules *rules, uint8_t *digits, int limit)
{
    if (!rules_allow(rules, digits))
        return 0;
    uint8_t *open = memchr(digits, 0, (size_t)rules->cell_count);
    if (!open)
        return 1;
    int count = 0;
    for (*open = 1; *open <= rules->size && count < limit; ++*open)
        count += plain_count(rules, digits, limit - count);
    *open = 0;
    return count;
}

static bool fill_from(const Rules *rules, uint8_t *digits, int cell, Random *random, int *tries)
{
    if (cell == rules->cell_count)
        return true;
    uint8_t order[MAX_SIZE];
    random_order(random, order, rules->size);
    for (int i = 0; i < rules->size && --*tries > 0; i++) {
        digits[cell] = order[i] + 1;
        if (rules_allow(rules, digits) && fill_from(rules, digits, cell + 1, random, tries))
            return true;
    }
    digits[cell] = 0;
    return false;
}

bool plain_fill(const Rules *rules, uint8_t *digits, Random *random)
{
    int tries = 40 * rules->cell_count * rules->size / 3;
    return fill_from(rules, digits, 0, random, &tries);
}

/* Cells that trade regions leave each region its size. */
static void choose_regions(Rules *rules, Random *random)
{
    int kind = random_below(random, 6);
    if (kind == 0)
        memset(rules->region, NO_REGION, sizeof rules->region);
    for (int trades = kind == 1 ? 2 : 0; trades > 0; trades--) {
        int8_t *a = &rules->region[random_below(random, rules->cell_count)];
        int8_t *b = &rules->region[random_below(random, rules->cell_count)], was = *a;
        *a = *b;
        *b = was;
    }
}

static bool is_flag(Rule rule)
{
    return rule_info(rule)->form == FORM_FLAG || rule_info(rule)->form == FORM_NEGATIVE;
}

static void add_true_clue(Rules *rules, Rule rule, Random *random, const uint8_t *solution)
{
    const RuleInfo *info = rule_info(rule);
    for (int tries = 0; tries < 60; tries++) {
        uint16_t cells[MAX_CLUE_CELLS];
        Clue clue = random_clue(rules, rule, random, cells);
        if (!(info->fault && info->fault(rules, &clue)) && clue_allows(rules, &clue, solution)) {
            Text why = {0};
            assert_int_equal(rules_add(rules, &clue, &why), NONET_OK);
            return;
        }
    }
}

Rules *random_rules(int size, RuleSet allowed, Random *random, uint8_t solution[MAX_GRID_CELLS])
{
    for (;;) {
        Text why = {0};
        Rules *rules = rules_new(size);
        assert_non_null(rules);
        choose_regions(rules, random);
        for (Rule rule = 0; rule < RULE_COUNT; rule++)
            if (is_flag(rule) && rule_set_has(allowed, rule) && !random_below(random, 8))
                rules_add(rules, &(Clue){.rule = rule, .value = NO_VALUE}, &why);
        memset(solution, 0, MAX_GRID_CELLS);
        bool filled = plain_fill(rules, solution, random);
        for (Rule rule = 0; filled && rule < RULE_COUNT; rule++)
            if (!is_flag(rule) && rule_set_has(allowed, rule) &&
                random_below(random, __builtin_popcountll(allowed)) < 5)
                for (int clues = 1 + random_below(random, 3); clues > 0; clues--)
                    add_true_clue(rules, rule, random, solution);

        /* A black dot can change what the negative rule forbids. */
        if (filled && rules_allow(rules, solution)) {
            assert_int_equal(rules_finish(rules, &why), NONET_OK);
            return rules;
        }
        rules_release(rules);
    }
}
