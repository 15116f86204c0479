/* Cells at the same place in their regions all differ. */
#include "rules/rule.h"

/* Fills groups[place], and returns how many regions there are. */
static int groups_of(const Rules *rules, uint16_t groups[MAX_SIZE][MAX_SIZE])
{
    int count = 0;
    for (int region = 0; region < rules->size; region++) {
        uint16_t cells[MAX_SIZE];
        int size = rules_region_cells(rules, region, cells);
        for (int place = 0; place < size; place++)
            groups[place][count] = cells[place];
        count += size > 0;
    }
    return count;
}

static void shape(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    uint16_t groups[MAX_SIZE][MAX_SIZE];
    int count = groups_of(rules, groups);
    for (int place = 0; place < rules->size; place++)
        shape_distinct(shaper, groups[place], count);
}

static bool allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    uint16_t groups[MAX_SIZE][MAX_SIZE];
    int count = groups_of(rules, groups);
    for (int place = 0; place < rules->size; place++)
        if (!known_digits_differ(digits, groups[place], count))
            return false;
    return true;
}

const RuleInfo disjoint_groups_rule = {
    .key = "disjointgroups",
    .title = "rule of disjoint groups",
    .statement = "Cells at the same position in their boxes hold different digits.",
    .form = FORM_FLAG,
    .shape = shape,
    .allows = allows,
    .look = {.badge = "#.x.....x.x....."},
};
