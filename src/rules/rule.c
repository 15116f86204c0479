#include "rules/rule.h"

const RuleInfo *rule_info(Rule rule)
{
    static const RuleInfo *const rows[RULE_COUNT] = {
#define RULE(constant, info) &(info),
#include "rules/rule_list.def"
    };
    return rows[rule];
}

Look clue_look(const Rules *rules, const Clue *clue)
{
    const RuleInfo *info = rule_info(clue->rule);
    Look look = info->look;
    if (info->adjust_look)
        info->adjust_look(rules, clue, &look);
    return look;
}

bool known_digits_differ(const uint8_t *digits, const uint16_t *cells, int count)
{
    DigitSet seen = 0;
    for (int i = 0; i < count; i++) {
        DigitSet digit = digits[cells[i]] ? digit_set_of(digits[cells[i]]) : 0;
        if (seen & digit)
            return false;
        seen |= digit;
    }
    return true;
}

Span span_of(const Rules *rules, const uint8_t *digits, const uint16_t *cells, int count)
{
    Span span = {0, 0};
    for (int i = 0; i < count; i++) {
        int digit = digits[cells[i]];
        span.least += digit ? digit : 1;
        span.most += digit ? digit : rules->size;
    }
    return span;
}

int clue_cell_set(const Clue *clue, uint16_t cells[MAX_CLUE_CELLS])
{
    int count = 0;
    for (int i = 0; i < clue->cell_count; i++) {
        int at = 0;
        while (at < count && cells[at] != clue->cells[i])
            at++;
        if (at == count)
            cells[count++] = clue->cells[i];
    }
    return count;
}

bool edge_has(const Rules *rules, Rule rule, int a, int b)
{
    if (!rule_set_has(rules->used_at[a] & rules->used_at[b], rule))
        return false;
    for (const Clue *clue = rules->clues; clue < rules->clues + rules->clue_count; clue++)
        if (clue->rule == rule && ((clue->cells[0] == a && clue->cells[1] == b) ||
                                   (clue->cells[0] == b && clue->cells[1] == a)))
            return true;
    return false;
}

bool clue_allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    return rule_info(clue->rule)->allows(rules, clue, digits);
}

static bool houses_allow(const Rules *rules, const uint8_t *digits)
{
    for (int index = 0; index < rules->size; index++) {
        uint16_t row[MAX_SIZE], column[MAX_SIZE], region[MAX_SIZE];
        for (int along = 0; along < rules->size; along++) {
            row[along] = (uint16_t)(index * rules->size + along);
            column[along] = (uint16_t)(along * rules->size + index);
        }
        int in_region = rules_region_cells(rules, index, region);
        if (!known_digits_differ(digits, row, rules->size) ||
            !known_digits_differ(digits, column, rules->size) ||
            !known_digits_differ(digits, region, in_region))
            return false;
    }
    return true;
}

bool rules_allow(const Rules *rules, const uint8_t *digits)
{
    for (int i = 0; i < rules->clue_count; i++)
        if (!clue_allows(rules, &rules->clues[i], digits))
            return false;
    return houses_allow(rules, digits);
}
