#include "formats/sudoku_maker_clues.h"

typedef struct {
    Setup *setup;
    const Node *node;
    Rule rule;
} Element;

static int32_t number_at(const Node *node, const char *key)
{
    return slice_number(node_text(node_member(node, key)));
}

static void add_cell(Setup *setup, NewClue *made, const Node *number)
{
    int size = setup->rules->size, cell = slice_number(node_text(number));
    setup_extend(setup, made, cell < 0 ? -1 : cell / size, cell % size);
}

static void add_cells(Setup *setup, NewClue *made, const Node *numbers)
{
    FOR_EACH_MEMBER (number, numbers)
        add_cell(setup, made, number);
}

static bool read_flag(const Element *it)
{
    setup_add_flag(it->setup, it->rule);
    return true;
}

static bool read_each_cell(const Element *it)
{
    const Node *cells = node_member(it->node, "cells");
    FOR_EACH_MEMBER (cell, cells) {
        NewClue made = new_clue(it->rule, NO_VALUE);
        add_cell(it->setup, &made, cell);
        setup_add(it->setup, &made);
    }
    return true;
}

static void add_area(const Element *it, const Node *holder, int value)
{
    NewClue made = new_clue(it->rule, value);
    add_cells(it->setup, &made, node_member(holder, "cells"));
    if (made.clue.cell_count)
        setup_add(it->setup, &made);
}

static bool read_area(const Element *it)
{
    add_area(it, it->node, NO_VALUE);
    return true;
}

static int value_of(const Element *it, const Node *clue)
{
    return setup_value_of(it->setup, it->rule, node_text(node_member(clue, "value")));
}

static bool read_cages(const Element *it)
{
    const Node *cages = node_member(it->node, "cages");
    FOR_EACH_MEMBER (cage, cages) {
        int sum = value_of(it, cage);
        add_area(it, cage, sum ? sum : NO_VALUE);
    }
    return true;
}

static void add_paths(const Element *it, Rule rule, int value)
{
    const Node *paths = node_member(it->node, "lines thermometers");
    FOR_EACH_MEMBER (path, paths) {
        NewClue made = new_clue(rule, value);
        add_cells(it->setup, &made, path);
        if (path->count > 1)
            setup_add(it->setup, &made);
    }
}

static bool read_lines(const Element *it)
{
    int gap = it->rule == RULE_WHISPERS ? number_at(it->node, "mindifference") : NO_VALUE;
    bool is_slow = it->rule == RULE_THERMOMETER && node_is_set(node_member(it->node, "slow"));
    add_paths(it, is_slow ? RULE_SLOW_THERMOMETER : it->rule,
              gap == (it->setup->rules->size + 1) / 2 ? NO_VALUE : gap);
    return !node_is_set(node_member(it->node, "singleregiontotals"));
}

/* Whether the masks, in which digit d is bit d, part the digits as this rule's lines do. */
static bool are_classes_of(const Rules *rules, const Node *masks, Rule rule)
{
    Clue pair = {rule, NO_VALUE, .cells = (uint16_t[]){0, 1}, .cell_count = 2};
    for (int a = 1; a <= rules->size; a++)
        for (int b = 1; b <= rules->size; b++) {
            bool share_mask = false;
            FOR_EACH_MEMBER (mask, masks) {
                int32_t digits = slice_number(node_text(mask));
                share_mask |= digits > 0 && (digits >> a & digits >> b & 1);
            }
            if (share_mask == clue_allows(rules, &pair, (uint8_t[]){(uint8_t)a, (uint8_t)b}))
                return false;
        }
    return true;
}

static bool read_class_lines(const Element *it)
{
    const Node *masks = node_member(it->node, "groups");
    const Rules *rules = it->setup->rules;
    Rule rule = are_classes_of(rules, masks, it->rule)            ? it->rule
                : are_classes_of(rules, masks, RULE_MODULAR_LINE) ? RULE_MODULAR_LINE
                                                                  : RULE_PARITY_LINE;
    if (!are_classes_of(rules, masks, rule))
        return !node_is_set(node_member(it->node, "lines"));
    add_paths(it, rule, NO_VALUE);
    return true;
}

/* Each group's cells hold one digit. */
static bool read_clones(const Element *it)
{
    const Node *groups = node_member(it->node, "groups");
    FOR_EACH_MEMBER (group, groups)
        FOR_EACH_MEMBER (cell, group) {
            NewClue made = new_clue(it->rule, NO_VALUE);
            made.clue.head_count = 1;
            add_cell(it->setup, &made, node_first(group));
            add_cell(it->setup, &made, cell);
            if (cell != node_first(group))
                setup_add(it->setup, &made);
        }
    return true;
}

static bool read_arrows(const Element *it)
{
    const Node *bulbs = node_member(it->node, "bulbswitharrows");
    FOR_EACH_MEMBER (bulb, bulbs) {
        const Node *paths = node_member(bulb, "arrows");
        FOR_EACH_MEMBER (path, paths) {
            NewClue made = new_clue(it->rule, NO_VALUE);
            add_cells(it->setup, &made, node_member(bulb, "bulbcells"));
            made.clue.head_count = made.clue.cell_count;
            FOR_EACH_MEMBER (cell, path)
                if (cell != node_first(path))
                    add_cell(it->setup, &made, cell);
            if (path->count > 1)
                setup_add(it->setup, &made);
        }
    }
    return true;
}

/* In each row the edges to the left of its cells are numbered first, and then those below them. */
static bool read_edges(const Element *it)
{
    const Node *clues = node_member(it->node, "clues");
    int size = it->setup->rules->size, usual = it->rule == RULE_DIFFERENCE ? 1 : 2;
    FOR_EACH_MEMBER (clue, clues) {
        int edge = number_at(clue, "edge"), value = value_of(it, clue);
        int row = edge / (2 * size), column = edge % size, is_below = edge / size % 2;
        NewClue made = new_clue(it->rule, value == usual ? NO_VALUE : value);
        setup_extend(it->setup, &made, row, column - !is_below);
        setup_extend(it->setup, &made, row + is_below, column);
        setup_add(it->setup, &made);
    }
    return true;
}

static bool read_corners(const Element *it)
{
    const Node *clues = node_member(it->node, "clues");
    int across = it->setup->rules->size + 1;
    FOR_EACH_MEMBER (clue, clues) {
        const Node *digits = node_member(clue, "digits");
        int corner = number_at(clue, "corner");
        NewClue made = new_clue(it->rule, NO_VALUE);
        for (int i = 0; i < 4; i++)
            setup_extend(it->setup, &made, corner / across - 1 + i / 2,
                         corner % across - 1 + i % 2);
        FOR_EACH_MEMBER (digit, digits)
            setup_list_digit(it->setup, &made, node_text(digit));
        if (made.clue.digits[0])
            setup_add(it->setup, &made);
    }
    return true;
}

/* A little killer says only whether its diagonal rises, so it looks the way that leads inside. */
static bool read_outside(const Element *it)
{
    const Node *clues = node_member(it->node, "clues");
    int size = it->setup->rules->size;
    FOR_EACH_MEMBER (each, clues) {
        int place = number_at(each, "outercell");
        int row = place / (size + 2) - 1, column = place % (size + 2) - 1;
        int slope = number_at(each, "diagonal") == 1 ? -1 : 1;
        int down = row < 0 ? 1 : row == size ? -1 : column < 0 ? slope : -slope;
        Clue clue = {it->rule, value_of(it, each), .row_step = (int8_t)down,
                     .column_step = (int8_t)(down * slope)};
        if (clue.value != NO_VALUE)
            setup_add_outside(it->setup, clue, row, column);
    }
    return true;
}

static const struct {
    int type;
    Rule rule;
    bool (*read)(const Element *it);
} readers[] = {
    {10, RULE_FALLING_DIAGONAL, read_flag},
    {11, RULE_RISING_DIAGONAL, read_flag},
    {12, RULE_ANTI_KING, read_flag},
    {13, RULE_ANTI_KNIGHT, read_flag},
    {14, RULE_DISJOINT_GROUPS, read_flag},
    {100, RULE_EVEN, read_each_cell},
    {101, RULE_ODD, read_each_cell},
    {102, RULE_MAXIMUM, read_each_cell},
    {103, RULE_MINIMUM, read_each_cell},
    {200, RULE_DIFFERENCE, read_edges},
    {201, RULE_RATIO, read_edges},
    {202, RULE_XV, read_edges},
    {300, RULE_THERMOMETER, read_lines},
    {301, RULE_KILLER_CAGE, read_cages},
    {302, RULE_CLONE, read_clones},
    {303, RULE_QUADRUPLE, read_corners},
    {305, RULE_EXTRA_REGION, read_area},
    {400, RULE_RENBAN, read_lines},
    {401, RULE_WHISPERS, read_lines},
    {402, RULE_PALINDROME, read_lines},
    {403, RULE_BETWEEN_LINE, read_lines},
    {404, RULE_REGION_SUM_LINE, read_lines},
    {406, RULE_ENTROPIC_LINE, read_class_lines},
    {407, RULE_LOCKOUT_LINE, read_lines},
    {408, RULE_ARROW, read_arrows},
    {409, RULE_DOUBLE_ARROW, read_lines},
    {500, RULE_LITTLE_KILLER, read_outside},
    {501, RULE_SANDWICH, read_outside},
    {502, RULE_X_SUM, read_outside},
    {503, RULE_SKYSCRAPER, read_outside},
    {600, RULE_ROW_INDEXER, read_each_cell},
    {601, RULE_COLUMN_INDEXER, read_each_cell},
};

bool sudoku_maker_read_clues(Setup *setup, int type, const Node *constraint)
{
    for (int i = 0; i < COUNT_OF(readers); i++)
        if (readers[i].type == type)
            return readers[i].read(&(Element){setup, constraint, readers[i].rule});
    return false;
}
