#include "step/general/equation.h"

Cells clue_stretch(const Position *pos, const Clue *clue, int first, int end)
{
    Cells cells = NO_CELLS;
    for (int i = first; i < end; i++)
        cells |= cell_bit(cell_of_index(rules_of_grid(pos), clue->cells[i]));
    return cells;
}

Cells cells_with_total(const Position *pos, int clue)
{
    const Rules *rules = rules_of_grid(pos);
    const Clue *own = &rules->clues[clue];
    unsigned crusts = 0;
    switch (own->value > 0 ? own->rule : NO_RULE) {
    case RULE_KILLER_CAGE:
    case RULE_LITTLE_KILLER:
    case RULE_XV:
        return clue_cells(pos, clue);
    case RULE_X_SUM:
        return clue_stretch(pos, own, 0,
                            face_value(pos->value[cell_of_index(rules, own->cells[0])]));
    case RULE_SANDWICH:
        for (int i = 0; i < own->cell_count; i++)
            crusts |= (unsigned)!(options_at(pos, cell_of_index(rules, own->cells[i])) &
                                  ~crust_digits(pos))
                      << i;
        return bits_count(crusts) == 2
                   ? clue_stretch(pos, own, bits_first(crusts) + 1, bits_second(crusts))
                   : NO_CELLS;
    default:
        return NO_CELLS;
    }
}

Places places_among(Cells cells, Cells all)
{
    Places places = 0;
    int place = 0;
    FOR_EACH_CELL (cell, all)
        places |= (Places)cells_has(cells, cell) << place++;
    return places;
}

int placed_total(const Position *pos, Cells cells)
{
    int total = 0;
    FOR_EACH_CELL (cell, cells & ~pos->open)
        total += face_value(pos->value[cell]);
    return total;
}

void equation_add_cell(Equation *equation, Cell cell, int weight)
{
    int sum = equation->weights[cell] += weight;
    equation->left = sum > 0 ? equation->left | cell_bit(cell) : equation->left & ~cell_bit(cell);
    equation->right =
        sum < 0 ? equation->right | cell_bit(cell) : equation->right & ~cell_bit(cell);
}

void equation_add_cells(Equation *equation, Cells cells, int weight)
{
    FOR_EACH_CELL (cell, cells)
        equation_add_cell(equation, cell, weight);
}

void equation_add_houses(Equation *equation, const Position *pos, Houses houses)
{
    FOR_EACH_HOUSE (house, houses) {
        equation_add_cells(equation, house_cells(pos, house), 1);
        equation->total += house_total(pos);
    }
}

void equation_subtract(Equation *equation, const Equation *other)
{
    FOR_EACH_CELL (cell, equation_cells(other))
        equation_add_cell(equation, cell, -other->weights[cell]);
    equation->total -= other->total;
}

void equation_swap_sides(Equation *equation)
{
    Cells left = equation->left;
    equation->left = equation->right;
    equation->right = left;
    equation->total = -equation->total;
    FOR_EACH_CELL (cell, equation_cells(equation))
        equation->weights[cell] = -equation->weights[cell];
}

bool equations_equal(const Equation *a, const Equation *b)
{
    if (a->total != b->total || !cells_equal(equation_cells(a), equation_cells(b)))
        return false;
    FOR_EACH_CELL (cell, equation_cells(a))
        if (a->weights[cell] != b->weights[cell])
            return false;
    return true;
}

void equation_settle(Equation *equation, const Position *pos)
{
    FOR_EACH_CELL (cell, equation_cells(equation) & ~pos->open) {
        equation->total -= equation->weights[cell] * face_value(pos->value[cell]);
        equation->weights[cell] = 0;
    }
    equation->left &= pos->open;
    equation->right &= pos->open;
    if (!cells_empty(equation->right) && (cells_empty(equation->left) || equation->total < 0))
        equation_swap_sides(equation);
}

bool equation_is_plain(const Equation *equation)
{
    FOR_EACH_CELL (cell, equation_cells(equation))
        if (equation->weights[cell] != 1)
            return false;
    return true;
}

bool cells_all_differ(const Position *pos, Cells cells)
{
    FOR_EACH_CELL (cell, cells)
        if (!cells_within(cells & ~cell_bit(cell), peers_of(pos, cell)))
            return false;
    return true;
}

/* The cells of one house, and any others that see them all. */
static Cells group_from(const Position *pos, Cells cells, House house)
{
    Cells group = cells & house_cells(pos, house);
    FOR_EACH_CELL (cell, cells & ~group)
        if (cells_within(group, peers_of(pos, cell)))
            group |= cell_bit(cell);
    return group;
}

static Cells largest_group(const Position *pos, const Equation *equation, Cells cells)
{
    Cells alike = NO_CELLS, largest = NO_CELLS;
    FOR_EACH_CELL (cell, cells)
        if (equation->weights[cell] == equation->weights[cells_first(cells)])
            alike |= cell_bit(cell);
    if (cells_all_differ(pos, alike))
        return alike;
    FOR_EACH_HOUSE (house, houses_meeting(pos, alike)) {
        Cells group = group_from(pos, alike, house);
        if (cells_count(group) > cells_count(largest))
            largest = group;
    }
    return largest;
}

void groups_of_sum(const Position *pos, const Equation *equation, Groups *groups)
{
    groups->count = 0;
    for (Cells rest = equation_cells(equation); !cells_empty(rest); groups->count++) {
        groups->each[groups->count] = largest_group(pos, equation, rest);
        rest &= ~groups->each[groups->count];
    }
}

bool has_few_digit_sets(const Position *pos, Cells cells)
{
    enum {
        MOST_SETS = 20 * 1000
    };
    int digits = bits_count(digits_in(pos, cells)), count = cells_count(cells);
    int64_t sets = 1;
    for (int taken = 0; taken < count && taken < digits; taken++)
        sets = sets * (digits - taken) / (taken + 1);
    return count <= digits && sets <= MOST_SETS;
}

bool has_few_fillings(const Position *pos, Cells cells)
{
    enum {
        MOST_FILLINGS = 9 * 9 * 9 * 9 * 9 * 9
    };
    int fillings = 1;
    FOR_EACH_CELL (cell, cells) {
        fillings *= bits_count(pos->digits[cell]);
        if (fillings > MOST_FILLINGS)
            return false;
    }
    return cells_count(cells) <= HOUSE_SIZE;
}
