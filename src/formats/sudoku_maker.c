#include "formats/sudoku_maker.h"

#include "formats/sudoku_maker_clues.h"

/* The types that are more than a list of clues. */
enum {
    GIVENS = 0,
    REGIONS = 1,
    NON_CONSECUTIVE = 15,
    DIFFERENCE = 200,
    RATIO = 201,
    XV = 202,
    SCRIPT = 1000,
    FIRST_DRAWING = 2000,
    LAST_DRAWING = 2002,
    ROWS_AND_COLUMNS = 2003,
    FOG_LIGHTS = 4000,
    FOG_TRIGGERS = 4001
};

static int32_t number_or(const Node *node, const char *key, int32_t fallback)
{
    const Node *member = node_member(node, key);
    return member ? slice_number(node_text(member)) : fallback;
}

static int type_of(const Node *constraint)
{
    return node_is_set(node_member(constraint, "disabled")) ? GIVENS
                                                            : number_or(constraint, "type", -1);
}

static Setup *start_grid(Reading *reading, const Node *puzzle)
{
    int32_t size = number_or(puzzle, "size width", DIGIT_COUNT);
    bool is_custom = slice_is(node_text(node_member(puzzle, "type")), "custom");
    int32_t height = number_or(puzzle, "height", size), least = number_or(puzzle, "mindigit", 1);
    int32_t most = number_or(puzzle, "maxdigit", is_custom ? DIGIT_COUNT : size);
    if (height == size && least == 1 && most == size)
        return setup_start(reading, size);
    reading_refuse(reading,
                   "this is a %dx%d grid with the digits %d to %d, but a grid must be square, "
                   "with digits from 1 to its size",
                   height, size, least, most);
    return NULL;
}

/* A grid that is full holds the setter's solution, and no player's entries. */
static void read_cells(Setup *setup, const Node *cells)
{
    int cell_count = setup->rules->cell_count, cell = 0;
    if (cells->count != (uint32_t)cell_count) {
        setup_refuse(setup, "the grid has %u cells, not %d", (unsigned)cells->count, cell_count);
        return;
    }
    FOR_EACH_MEMBER (each, cells) {
        int digit = setup_digit_of(setup, cell, node_text(node_member(each, "value")));
        setup_give(setup, cell, node_is_set(node_member(each, "given")) ? digit : 0);
        setup->solution[cell++] = (uint8_t)digit;
    }
    if (!memchr(setup->solution, 0, (size_t)cell_count))
        return;
    cell = 0;
    FOR_EACH_MEMBER (each, cells) {
        int32_t marks = number_or(each, "candidates", 0); /* digit d is bit d */
        setup_enter(setup, cell, setup->solution[cell]);
        setup_note(setup, cell++, marks > 0 ? (DigitSet)marks >> 1 : 0);
    }
}

static void read_regions(Setup *setup, const Node *numbers)
{
    int labels[MAX_GRID_CELLS], cell = 0;
    if (!numbers || numbers->count != (uint32_t)setup->rules->cell_count) {
        setup_refuse(setup, "the regions must have a number for each cell");
        return;
    }
    FOR_EACH_MEMBER (number, numbers)
        labels[cell++] = slice_number(node_text(number));
    setup_regions(setup, labels);
}

static DigitSet value_bit(int value)
{
    return value >= 1 && value <= MAX_SIZE ? digit_set_of(value) : digit_set_of(MAX_SIZE + 1);
}

/* The values that no two neighbours may show, unless a clue lies between them. */
static DigitSet barred_values(const Node *constraints, int type)
{
    DigitSet values = 0;
    FOR_EACH_MEMBER (constraint, constraints) {
        const Node *list = type_of(constraint) == type ? node_member(constraint, "negative") : NULL;
        FOR_EACH_MEMBER (value, list)
            values |= value_bit(slice_number(node_text(value)));
    }
    return values;
}

static DigitSet ratios_in_use(const Rules *rules)
{
    DigitSet ratios = 0;
    for (const Clue *clue = rules->clues; clue < rules->clues + rules->clue_count; clue++)
        ratios |= clue->rule == RULE_RATIO ? value_bit(clue_value(clue, 2)) : 0;
    return ratios ? ratios : value_bit(2);
}

static void add_negative(Setup *setup, Rule rule, DigitSet barred, DigitSet ours)
{
    if (barred == ours)
        setup_add_flag(setup, rule);
    else if (barred)
        setup_cannot_read(setup, "it bars other values than the %s does", rule_info(rule)->title);
}

static void read_negatives(Setup *setup, const Node *constraints)
{
    add_negative(setup, RULE_NON_CONSECUTIVE, barred_values(constraints, DIFFERENCE), value_bit(1));
    add_negative(setup, RULE_NEGATIVE_RATIO, barred_values(constraints, RATIO),
                 ratios_in_use(setup->rules));
    add_negative(setup, RULE_NEGATIVE_XV, barred_values(constraints, XV),
                 value_bit(5) | value_bit(10));
}

static void report_unknown(Setup *setup, int type)
{
    static const struct {
        int type;
        const char *name;
    } names[] = {{16, "global entropy"},
                 {304, "look-and-say cages"},
                 {404, "region sum lines with one total for each region"},
                 {405, "sequence lines"},
                 {406, "lines with their own groups of digits"},
                 {504, "numbered rooms"}};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (names[i].type == type)
            setup_cannot_read(setup, "Nonet has no rule for its %s", names[i].name);
    setup_cannot_read(setup, "Nonet has no rule for its constraint of type %d", type);
}

static void read_constraints(Setup *setup, const Node *constraints, bool has_lines)
{
    bool is_non_consecutive = false;
    FOR_EACH_MEMBER (constraint, constraints) {
        int type = type_of(constraint);
        if (type == REGIONS)
            read_regions(setup, node_member(constraint, "regions"));
        else if (type == NON_CONSECUTIVE)
            is_non_consecutive = true;
        else if (type == ROWS_AND_COLUMNS)
            has_lines = !node_is_set(node_member(constraint, "areas"));
        else if (type == SCRIPT)
            setup_cannot_read(setup, "a rule is given only as a script, which is never run");
        else if (type >= FIRST_DRAWING && type <= LAST_DRAWING)
            setup->drawn = "a cosmetic line, cage or symbol";
        else if (type != GIVENS && type != FOG_LIGHTS && type != FOG_TRIGGERS &&
                 !sudoku_maker_read_clues(setup, type, constraint))
            report_unknown(setup, type);
    }
    read_negatives(setup, constraints);
    if (is_non_consecutive)
        setup_bar_all_consecutive(setup);
    if (!has_lines)
        setup_cannot_read(setup, "its rows and columns may repeat digits");
}

bool sudoku_maker_read(Reading *reading, const Node *root)
{
    const Node *puzzle = node_member(root, "puzzle"), *cells = node_member(puzzle, "cells");
    if (!node_member(root, "formatversion") || !node_is_list(cells))
        return false;
    Setup *setup = start_grid(reading, puzzle);
    if (!setup)
        return true;
    setup->draws_its_rules = true;
    memset(setup->rules->region, NO_REGION, (size_t)setup->rules->cell_count);
    read_cells(setup, cells);
    read_constraints(setup, node_member(puzzle, "constraints"),
                     !slice_is(node_text(node_member(puzzle, "type")), "custom"));
    setup_add_words(setup, node_text(node_member(puzzle, "comment")));
    setup_take_metadata(setup, slice_of("author"), node_text(node_member(puzzle, "author")));
    return true;
}
