/* The digit in the p-th cell of a house says where in that house the digit p is. */
#include "rules/rule.h"

/* Fills in the house, and returns the clue's place in it, from 1. A row indexer names a row, so its
 * house is its column, and the other way round. */
static int house_of(const Rules *rules, const Clue *clue, uint16_t house[MAX_SIZE])
{
    int cell = clue->cells[0], size = rules->size;
    for (int i = 0; i < size; i++)
        house[i] = (uint16_t)(clue->rule == RULE_ROW_INDEXER ? i * size + cell % size
                                                             : cell / size * size + i);
    if (clue->rule == RULE_BOX_INDEXER)
        rules_region_cells(rules, rules->region[cell], house);
    int place = 1;
    while (place < size && house[place - 1] != cell)
        place++;
    return place;
}

enum {
    PLACE_RADIX = MAX_SIZE + 1
};

static bool point_at_each_other(int indexer, int other, int places)
{
    int own_place = places / PLACE_RADIX, other_place = places % PLACE_RADIX;
    return (indexer == other_place) == (other == own_place);
}

static void shape(Shaper *shaper, const Rules *rules, const Clue *clue)
{
    uint16_t house[MAX_SIZE] = {0};
    int place = house_of(rules, clue, house);
    for (int other = 1; other <= rules->size; other++)
        if (other != place)
            shape_pair(shaper, clue->cells[0], house[other - 1], point_at_each_other,
                       place * PLACE_RADIX + other);
}

static bool allows(const Rules *rules, const Clue *clue, const uint8_t *digits)
{
    uint16_t house[MAX_SIZE] = {0};
    int place = house_of(rules, clue, house), named = clue_digit(clue, digits, 0);
    if (!named)
        return true;
    if (digits[house[named - 1]] && digits[house[named - 1]] != place)
        return false;
    for (int other = 1; other <= rules->size; other++)
        if (other != named && digits[house[other - 1]] == place)
            return false;
    return true;
}

static const char *box_fault(const Rules *rules, const Clue *clue)
{
    return rules->region[clue->cells[0]] == NO_REGION ? "lies in no region" : NULL;
}

const RuleInfo row_indexer_rule = {
    .key = "rowindexer",
    .title = "row indexer",
    .statement = "The digit in a cell marked R says in which row of its column the number of its "
                 "own row stands.",
    .form = FORM_LISTED_CELL,
    .shape = shape,
    .allows = allows,
    .look = {.colour = 0x2080E0, .shaded = true, .label = "R", .tag = 'R'},
};

const RuleInfo column_indexer_rule = {
    .key = "columnindexer",
    .title = "column indexer",
    .statement = "The digit in a cell marked C says in which column of its row the number of its "
                 "own column stands.",
    .form = FORM_LISTED_CELL,
    .shape = shape,
    .allows = allows,
    .look = {.colour = 0xE03030, .shaded = true, .label = "C", .tag = 'C'},
};

const RuleInfo box_indexer_rule = {
    .key = "boxindexer",
    .title = "box indexer",
    .statement = "The digit in a cell marked B says in which cell of its box the number of its own "
                 "position stands.",
    .form = FORM_LISTED_CELL,
    .shape = shape,
    .allows = allows,
    .fault = box_fault,
    .look = {.colour = 0x20B040, .shaded = true, .label = "B", .tag = 'B'},
};
