#include "formats/sudokupad.h"

#include "formats/setup_nodes.h"

#define OTHER_KEYS                                                                                 \
    "id ce cells cs cellsize re regions ca cages metadata settings t title author rules solution " \
    "vd videos d duration foglight triggereffect"

/* A place is [row, column], from 0. */
static NewClue cells_of(Setup *setup, Rule rule, const Node *places)
{
    NewClue made = new_clue(rule, NO_VALUE);
    FOR_EACH_MEMBER (place, places) {
        bool is_pair = place->count == 2;
        setup_extend(setup, &made, is_pair ? slice_number(node_text(place + 1)) : -1,
                     is_pair ? slice_number(node_text(place + 2)) : -1);
    }
    return made;
}

/* Whether the cells, of which there are as many as the size, lie on one straight line. */
static bool all_lie_on(const NewClue *area, int size, int rows, int columns, int total)
{
    for (int i = 0; i < size; i++)
        if (area->cells[i] / size * rows + area->cells[i] % size * columns != total)
            return false;
    return true;
}

static bool is_row_or_column(const NewClue *area, int size)
{
    return area->clue.cell_count == size && (all_lie_on(area, size, 1, 0, area->cells[0] / size) ||
                                             all_lie_on(area, size, 0, 1, area->cells[0] % size));
}

/* Setting sites add hidden cages so that SudokuPad can show conflicts. */
static void add_hidden_cage(Setup *setup, NewClue *cage)
{
    int size = setup->rules->size;
    bool is_whole = cage->clue.cell_count == size;
    cage->clue.rule = RULE_EXTRA_REGION;
    if (is_whole && all_lie_on(cage, size, 1, -1, 0))
        setup_add_flag(setup, RULE_FALLING_DIAGONAL);
    else if (is_whole && all_lie_on(cage, size, 1, 1, size - 1))
        setup_add_flag(setup, RULE_RISING_DIAGONAL);
    else if (!is_row_or_column(cage, size))
        setup_add(setup, cage);
}

/* A cage that only shows a number is most likely a killer's, which the solution must bear out.
 * Older puzzles keep their metadata in cages that have no cells. Returns whether it is a row or
 * column. */
static bool read_cage(Setup *setup, const Node *cage)
{
    Slice shown = node_text(node_member(cage, "v value"));
    const Node *places = node_member(cage, "ce cells"), *unique = node_member(cage, "unique");
    const Node *sum = node_member(cage, "sum");
    if (setup_take_labelled(setup, shown) || !node_is_set(places) ||
        slice_is_any(shown, FOG_VALUES))
        return false;
    bool is_hidden = node_is_set(node_member(cage, "hidden")), is_unique = node_is_set(unique);
    NewClue made = cells_of(setup, RULE_KILLER_CAGE, places);
    if (is_hidden && !sum) {
        if (is_unique)
            add_hidden_cage(setup, &made);
        return is_unique && is_row_or_column(&made, setup->rules->size);
    }
    int value = setup_value_of(setup, RULE_KILLER_CAGE, sum ? node_text(sum) : shown);
    made.clue.value = value ? value : NO_VALUE;
    if (!is_unique && (unique || !sum))
        setup->drawn = "a cage that does not say what it means";
    if (is_unique || (!unique && value > 0))
        setup_add(setup, &made);
    return false;
}

static void read_cages(Setup *setup, const Node *root)
{
    const Node *cages = node_member(root, "ca cages");
    bool lacks_lines = node_is_set(node_member(node_member(root, "metadata"), "norowcol"));
    int line_count = 0;
    FOR_EACH_MEMBER (cage, cages) {
        lacks_lines |= slice_is(node_text(node_member(cage, "v value")), "norowcol: true");
        line_count += read_cage(setup, cage);
    }
    if (lacks_lines && line_count < 2 * setup->rules->size && !rules_are_classic(setup->rules))
        setup_cannot_read(setup, "its rows and columns may repeat digits");
}

/* A plain 9x9 need not list all of its boxes. */
static void read_regions(Setup *setup, const Node *regions)
{
    int size = setup->rules->size, labels[MAX_GRID_CELLS], count = 0;
    bool is_plain = rules_are_classic(setup->rules);
    for (int cell = 0; cell < size * size; cell++)
        labels[cell] = NO_REGION;
    FOR_EACH_MEMBER (places, regions) {
        NewClue region = cells_of(setup, RULE_EXTRA_REGION, places);
        if (region.clue.cell_count != size) {
            setup_refuse(setup,
                         "a region has %d cells, not %d; a margin for clues that are only drawn "
                         "cannot be read",
                         region.clue.cell_count, size);
            return;
        }
        for (int i = 0; i < size; i++) {
            labels[region.cells[i]] = count;
            is_plain &=
                setup->rules->region[region.cells[i]] == setup->rules->region[region.cells[0]];
        }
        count++;
    }
    if (!is_plain)
        setup_regions(setup, labels);
}

/* A line from corner to corner is how SudokuPad itself knows a diagonal. */
static bool read_diagonal(Setup *setup, const Node *line)
{
    const Node *points = node_member(line, "wp waypoints");
    int size = setup->rules->size, ends[4];
    if (!points || points->count != 2 || points[1].count != 2 || points->size != 7)
        return false;
    for (int i = 0; i < 4; i++) {
        ends[i] = slice_number(node_text(points + 2 + i + i / 2));
        if (ends[i] != 0 && ends[i] != size)
            return false;
    }
    if (ends[0] == ends[2] || ends[1] == ends[3])
        return false;
    setup_add_flag(setup, ends[0] == ends[1] ? RULE_FALLING_DIAGONAL : RULE_RISING_DIAGONAL);
    return true;
}

static void read_drawings(Setup *setup, const Node *root)
{
    FOR_EACH_MEMBER (member, root) {
        Slice key = node_name(member);
        if (!node_is_set(member) || slice_is_any(key, OTHER_KEYS))
            continue;
        if (slice_is_any(key, "l lines")) {
            FOR_EACH_MEMBER (line, member)
                if (!read_diagonal(setup, line))
                    setup->drawn = "lines";
        } else if (slice_is_any(key, "a arrows")) {
            setup->drawn = "arrows";
        } else if (slice_is_any(key, "o overlays u underlays")) {
            setup->drawn = setup->drawn ? setup->drawn : "shapes or text";
        } else {
            setup_cannot_read(setup, "Nonet has no rule for its \"%.40s\"", key.chars);
        }
    }
}

void sudokupad_read(Reading *reading, const Node *root)
{
    const Node *cells[MAX_GRID_CELLS];
    Setup *setup = setup_of_rows(reading, node_member(root, "ce cells"), cells);
    if (!setup)
        return;
    setup->draws_its_rules = setup->words_leave_it_classic = true;
    read_regions(setup, node_member(root, "re regions"));
    for (int cell = 0; cell < setup->rules->cell_count; cell++)
        setup_give(setup, cell,
                   setup_digit_of(setup, cell, node_text(node_member(cells[cell], "v value"))));
    read_cages(setup, root);
    read_drawings(setup, root);
    setup_take_members(setup, root);
    setup_take_members(setup, node_member(root, "metadata"));
}
