#include "grid/general/houses.h"

Cells distinct_cells(const Rules *rules, const Distinct *distinct)
{
    Cells cells = NO_CELLS;
    for (int i = 0; i < distinct->cell_count; i++)
        cells |= cell_bit(cell_of_index(rules, distinct->cells[i]));
    return cells;
}

bool geometry_has_house(const Geometry *geometry, Cells cells)
{
    FOR_EACH_HOUSE (house, geometry->houses_at[cells_first(cells)])
        if (cells_equal(geometry->cells_in[house], cells))
            return true;
    return false;
}

/* Takes the first free number from `house` up to `end`. */
static void add_house(Geometry *geometry, House house, House end, Cells cells)
{
    while (house < end && bits_has(geometry->houses, house))
        house++;
    if (house == end || cells_count(cells) != geometry->size || geometry_has_house(geometry, cells))
        return;
    FOR_EACH_CELL (cell, cells)
        if (bits_count(geometry->houses_at[cell]) == MOST_HOUSES_A_CELL)
            return;
    geometry->houses |= house_bit(house);
    geometry->cells_in[house] = cells;
    int index = 0;
    FOR_EACH_CELL (cell, cells) {
        geometry->houses_at[cell] |= house_bit(house);
        geometry->members[house][index++] = (uint16_t)cell;
    }
}

static void add_lines_and_regions(Geometry *geometry)
{
    const Rules *rules = geometry->rules;
    for (House line = 0; line < 2 * rules->size; line++)
        add_house(geometry, line < rules->size ? FIRST_ROW : FIRST_COLUMN, FIRST_BOX,
                  distinct_cells(rules, &rules->shapes.distincts[line]));

    /* Where the usual boxes are the rows, there are none. */
    for (int region = 0; region < rules->size; region++) {
        Cells cells = NO_CELLS;
        for (int index = 0; index < rules->cell_count; index++)
            if (rules->region[index] == region)
                cells |= cell_bit(cell_of_index(rules, index));
        add_house(geometry, FIRST_BOX + region, FIRST_DIAGONAL, cells);
    }
}

static void add_houses_of_clues(Geometry *geometry)
{
    const Rules *rules = geometry->rules;
    for (int i = 0; i < rules->shapes.distinct_count; i++) {
        const Distinct *distinct = &rules->shapes.distincts[i];
        if (distinct->clue == NO_CLUE || distinct->cell_count != rules->size)
            continue;
        Rule rule = rules->clues[distinct->clue].rule;
        Cells cells = distinct_cells(rules, distinct);
        if (rule == RULE_FALLING_DIAGONAL || rule == RULE_RISING_DIAGONAL)
            add_house(geometry, FIRST_DIAGONAL + (rule == RULE_RISING_DIAGONAL), FIRST_GROUP,
                      cells);
        else if (rule == RULE_DISJOINT_GROUPS)
            add_house(geometry, FIRST_GROUP, FIRST_EXTRA_REGION, cells);
        else
            add_house(geometry, FIRST_EXTRA_REGION, FIRST_HIDDEN_WINDOW, cells);
    }
}

/* Some parallel lines hold each digit once a line. If separate houses within them take all but one
 * line's worth of cells, the rest hold each digit once, and so are a house too. */
static void add_remainder(Geometry *geometry, Cells lines)
{
    Cells rest = lines;
    for (House house = FIRST_EXTRA_REGION; house < HOUSE_COUNT; house++)
        if (cells_within(geometry->cells_in[house], rest))
            rest &= ~geometry->cells_in[house];
    add_house(geometry, FIRST_HIDDEN_WINDOW, HOUSE_COUNT, rest);
}

static void add_hidden_windows(Geometry *geometry)
{
    for (House first = FIRST_ROW; first < FIRST_BOX; first += CAPACITY) {
        for (House window = FIRST_EXTRA_REGION; window < FIRST_HIDDEN_WINDOW; window++) {
            Cells lines = NO_CELLS;
            for (House line = first; line < first + geometry->size; line++)
                if (cells_meet(geometry->cells_in[line], geometry->cells_in[window]))
                    lines |= geometry->cells_in[line];
            add_remainder(geometry, lines);
        }
    }
    add_remainder(geometry, geometry->cells);
}

static void seat_cell(Geometry *geometry, Cell cell)
{
    Cells met = cell_bit(cell);
    FOR_EACH_HOUSE (house, geometry->houses_at[cell]) {
        Seat *seat = &geometry->seats[cell][geometry->seat_count[cell]++];
        seat->house = (uint8_t)house;
        for (int index = 0; index < geometry->size; index++) {
            Cell member = geometry->members[house][index];
            seat->index = member == cell ? (uint8_t)index : seat->index;
            seat->unmet |= cells_has(met, member) ? 0 : digit_bit(index);
        }
        met |= geometry->cells_in[house];
    }
    geometry->peers[cell] = met & ~cell_bit(cell);
}

static bool is_rectangle(const Geometry *geometry, House house)
{
    Members rows = 0, columns = 0;
    FOR_EACH_CELL (cell, geometry->cells_in[house]) {
        rows |= digit_bit(cell_row(cell));
        columns |= digit_bit(cell_column(cell));
    }
    return bits_count(rows) * bits_count(columns) == geometry->size;
}

void geometry_add_houses(Geometry *geometry)
{
    add_lines_and_regions(geometry);
    add_houses_of_clues(geometry);
    if (bits_has(geometry->houses, FIRST_EXTRA_REGION))
        add_hidden_windows(geometry);
    FOR_EACH_CELL (cell, geometry->cells)
        seat_cell(geometry, cell);
    FOR_EACH_HOUSE (box, geometry->houses & ALL_BOXES)
        geometry->is_jigsaw |= !is_rectangle(geometry, box);
}
