/* The premise of each deadly pattern: that a solution which kept to it would have a twin with the
 * same givens. deadly.h gives the layout. */
#include "proof/witness/deadly.h"

#include "proof/witness/chain_reader.h"

enum {
    RECTANGLE_CELLS = 4,
    FEWEST_LOOP_CELLS = 6
};

/* clang-format off */
#define PREMISE_ROWS \
    {ROLE_PATTERN, PART_REPEATED, .cells = MANY, .digits = MANY}, \
    {ROLE_GUARDIANS, PART_ONCE, .candidates = MANY}
/* clang-format on */

/* The part after the guardians decides which layout the rest must have. */
static Fault check_layout(const Step *step)
{
    static const PartLayout with_chains[] = {PREMISE_ROWS, BRANCH_ROWS, {0}};
    static const PartLayout with_subset[] = {
        PREMISE_ROWS, {ROLE_SET, PART_ONCE, .cells = MANY, .houses = 1, .digits = MANY}, {0}};
    static const PartLayout with_links[] = {PREMISE_ROWS,
                                            {ROLE_STRONG, PART_OPTIONAL, .constraints = 1},
                                            {ROLE_STRONG, PART_OPTIONAL, .constraints = 1},
                                            {0}};
    const Witness *witness = &step->witness;
    const Part *next = witness_next_part(witness, ANY_ROLE, witness_part(witness, ROLE_GUARDIANS));
    Role role = next ? next->role : ROLE_STRONG;
    return layout_check(step, role == ROLE_BRANCH ? with_chains
                              : role == ROLE_SET  ? with_subset
                                                  : with_links);
}

static Fault read_pattern(const Position *pos, const Step *step, DeadlyWitness *deadly)
{
    const Witness *witness = &step->witness;
    deadly->uniform = true;
    FOR_EACH_PART (part, witness, ROLE_PATTERN) {
        Cells cells = part_cells(witness, part);
        Digits digits = part_digits(witness, part);
        if (cells_empty(cells) || !digits || cells_meet(cells, deadly->cells))
            return "has an empty or repeated piece of its pattern";
        FOR_EACH_CELL (cell, cells)
            if (!(digits & options_at(pos, cell)))
                return "has a cell that can hold no digit of its pattern";
        deadly->uniform &= !deadly->all_digits || digits == deadly->all_digits;
        deadly->cells |= cells;
        deadly->all_digits |= digits;
        FOR_EACH_DIGIT (digit, digits)
            deadly->digits.with[digit] |= cells;
    }
    if (cells_empty(deadly->cells) || !cells_equal(deadly->cells, step->cells))
        return "lacks a pattern on its cells";
    return NULL;
}

static Fault read_links(const Position *pos, const Step *step, DeadlyWitness *deadly)
{
    const Witness *witness = &step->witness;
    Cells sides[2] = {NO_CELLS, NO_CELLS};
    FOR_EACH_PART (part, witness, ROLE_STRONG) {
        Constraint link = part_item(witness, part, ITEM_CONSTRAINT, 0);
        if (link == NO_ITEM || constraint_is_cell(link))
            return "has a link that is no digit in a house";
        Cells places = places_in(pos, constraint_house(link), constraint_digit(link));
        if (cells_empty(places) ||
            !cells_within(places, deadly->digits.with[constraint_digit(link)]))
            return "has a link whose digit is not confined to the pattern";
        sides[deadly->link_count] = constraint_cells(pos, link) & deadly->cells;
        deadly->links[deadly->link_count++] = link;
    }
    if (deadly->link_count == 2)
        deadly->rule = cells_meet(sides[0], sides[1]) ? BY_HIDDEN_CORNER : BY_X_WING;
    else if (deadly->link_count == 1)
        deadly->rule =
            step->technique == TECHNIQUE_HIDDEN_RECTANGLE ? BY_HIDDEN_SIDE : BY_LOCKED_DIGIT;
    return NULL;
}

Fault deadly_read(const Position *pos, const Step *step, DeadlyWitness *deadly)
{
    const Witness *witness = &step->witness;
    *deadly = (DeadlyWitness){.rule = BY_RIVALS};
    Fault fault = check_layout(step);
    if (!fault)
        fault = read_pattern(pos, step, deadly);
    if (fault)
        return fault;

    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        deadly->guardians.with[digit] =
            deadly->cells & cells_with(pos, digit) & ~deadly->digits.with[digit];
    deadly->guarded = candidates_cells(&deadly->guardians);
    if (cells_empty(deadly->guarded) || !proof_lists(step, ROLE_GUARDIANS, &deadly->guardians))
        return "does not list exactly its pattern's guardians";

    if (witness_part(witness, ROLE_BRANCH))
        deadly->rule = BY_CHAINS;
    else if (witness_part(witness, ROLE_SET))
        deadly->rule = BY_SUBSET;
    else
        return read_links(pos, step, deadly);
    return NULL;
}

/* With a pair in each cell, and each digit in a house twice or not at all, a house's n cells hold n
 * digits. A solution uses each of them once, and so does the one that switches every cell. */
static Fault check_switchable(const Position *pos, const DeadlyWitness *deadly)
{
    if (cells_meet(deadly->cells, pos->givens))
        return "has a given in its pattern";
    if (cells_meet(deadly->cells, bound_cells(pos)))
        return "has a cell in its pattern on which a clue bears";
    FOR_EACH_CELL (cell, deadly->cells)
        if (bits_count(candidates_digits(&deadly->digits, cell_bit(cell))) != 2)
            return "has a cell without a pair of digits";
    FOR_EACH_HOUSE (house, houses_meeting(pos, deadly->cells)) {
        FOR_EACH_DIGIT (digit, deadly->all_digits) {
            int count = cells_count(deadly->digits.with[digit] & house_cells(pos, house));
            if (count != 0 && count != 2)
                return "has a digit that does not occur exactly twice in a house";
        }
    }
    return NULL;
}

/* Four cells can pair off in every house only as a rectangle over two boxes. In a variant, a house
 * could also join opposite corners, which the rules for rectangles do not expect. */
static Fault check_rectangle(const Position *pos, const DeadlyWitness *deadly)
{
    Fault fault = check_switchable(pos, deadly);
    FOR_EACH_CELL (corner, fault ? NO_CELLS : deadly->cells)
        if (cells_count(deadly->cells & peers_of(pos, corner)) != 2)
            return "has opposite corners that see each other";
    return fault;
}

static Fault is_open_rectangle(const Position *pos, const DeadlyWitness *deadly)
{
    if (cells_count(deadly->cells) != RECTANGLE_CELLS || !deadly->uniform ||
        !cells_within(deadly->cells, pos->open))
        return "is not four open cells on one pair of digits";
    return check_rectangle(pos, deadly);
}

static Fault is_part_solved_rectangle(const Position *pos, const DeadlyWitness *deadly)
{
    if (cells_count(deadly->cells) != RECTANGLE_CELLS || !deadly->uniform ||
        cells_within(deadly->cells, pos->open))
        return "is not four cells on one pair of digits, some of them solved";
    return check_rectangle(pos, deadly);
}

static Fault is_grave(const Position *pos, const DeadlyWitness *deadly)
{
    if (!cells_equal(deadly->cells, pos->open) ||
        !candidates_within(&deadly->digits, &pos->candidates))
        return "does not take two candidates from every open cell";
    return check_switchable(pos, deadly);
}

#if !GENERAL_BUILD
static Fault is_bug_lite(const Position *pos, const DeadlyWitness *deadly)
{
    if (cells_count(deadly->cells) < FEWEST_LOOP_CELLS || !cells_within(deadly->cells, pos->open))
        return "is not six or more open cells";
    return check_switchable(pos, deadly);
}

static Fault is_even_loop(const Position *pos, const DeadlyWitness *deadly)
{
    Cells sides[2] = {cell_bit(cells_first(deadly->cells)), NO_CELLS};
    for (int i = 0; i < cells_count(deadly->cells); i++)
        sides[(i + 1) % 2] |= deadly->cells & cells_seeing_any(pos, sides[i % 2]);
    if (!deadly->uniform || cells_meet(sides[0], sides[1]) ||
        !cells_equal(sides[0] | sides[1], deadly->cells))
        return "is not one loop on which two digits alternate";
    return is_bug_lite(pos, deadly);
}

static bool in_one_chute(Houses lines)
{
    return bits_first(lines) / 3 == bits_second(lines) / 3;
}

/* Four cells lie on two rows and on two columns, and then the two that share a chute count. */
Houses deadly_line_pair(Cells cells)
{
    Houses rows = houses_meeting(cells) & ALL_ROWS, columns = houses_meeting(cells) & ALL_COLUMNS;
    if (!cells_equal(cells, houses_cells(rows) & houses_cells(columns)))
        return 0;
    if (bits_count(columns) != 2)
        return bits_count(rows) == 2 ? rows : 0;
    return bits_count(rows) == 2 && in_one_chute(rows) ? rows : columns;
}

static bool has_a_digit_for_each_position(const DeadlyWitness *deadly)
{
    return deadly->uniform && 2 * bits_count(deadly->all_digits) == cells_count(deadly->cells);
}

/* Both lines would hold all the digits, and could trade them. Either each cell stays in its box, or
 * two boxes trade a whole side each. */
static Fault is_extended_rectangle(const Position *pos, const DeadlyWitness *deadly)
{
    Houses lines = deadly_line_pair(deadly->cells);
    if (!lines || cells_count(deadly->cells) < FEWEST_LOOP_CELLS ||
        !has_a_digit_for_each_position(deadly))
        return "is not two lines, cut at as many positions as it has digits";
    if (!in_one_chute(lines) && bits_count(houses_meeting(pos, deadly->cells) & ALL_BOXES) != 2)
        return "could not be swapped between its lines without breaking a box";
    return cells_meet(deadly->cells, pos->givens) ? "has a given in its pattern" : NULL;
}

/* Both lines would hold the same digits at their other positions too, and could trade those. */
static Fault is_reverse_bug_lite(const Position *pos, const DeadlyWitness *deadly)
{
    Houses lines = deadly_line_pair(deadly->cells);
    if (!lines || !in_one_chute(lines) || !has_a_digit_for_each_position(deadly))
        return "is not two lines of a band or stack, cut at as many positions as it has digits";
    Cells rest = houses_cells(pos, lines) & ~deadly->cells;
    return cells_empty(rest) || cells_meet(rest, pos->givens)
               ? "leaves nothing of its lines, or a given"
               : NULL;
}

/* The two digits' other places would lie in houses that the pattern does not touch, both digits in
 * each, and could be swapped. */
static Fault is_reverse_bug(const Position *pos, const DeadlyWitness *deadly)
{
    if (!deadly->uniform || bits_count(deadly->all_digits) != 2)
        return "is not on one pair of digits";
    if (candidates_digits(&pos->placed, pos->givens & ~deadly->cells) & deadly->all_digits)
        return "leaves out a given of its digits";
    Houses houses = houses_meeting(pos, deadly->cells);
    FOR_EACH_HOUSE (house, houses)
        if (cells_count(deadly->cells & house_cells(pos, house)) != 2)
            return "does not have exactly two cells in each of its houses";
    return houses == ALL_HOUSES ? "leaves no place of its digits to swap" : NULL;
}
#endif

typedef Fault Premise(const Position *pos, const DeadlyWitness *deadly);

#define RULE(rule) (1U << (rule))
enum {
    GENERAL_RULES = RULE(BY_RIVALS) | RULE(BY_SUBSET) | RULE(BY_LOCKED_DIGIT)
};

/* Why each technique's pattern is deadly, and how it may use the guardians. */
static const struct {
    Premise *premise;
    unsigned rules;
} definitions[TECHNIQUE_COUNT] = {
    [TECHNIQUE_UNIQUE_RECTANGLE] = {is_open_rectangle, GENERAL_RULES | RULE(BY_X_WING)},
    [TECHNIQUE_HIDDEN_RECTANGLE] = {is_open_rectangle,
                                    RULE(BY_HIDDEN_CORNER) | RULE(BY_HIDDEN_SIDE)},
    [TECHNIQUE_AVOIDABLE_RECTANGLE] = {is_part_solved_rectangle, GENERAL_RULES},
    [TECHNIQUE_BUG] = {is_grave, GENERAL_RULES | RULE(BY_CHAINS)},
#if !GENERAL_BUILD
    [TECHNIQUE_BUG_LITE] = {is_bug_lite, GENERAL_RULES},
    [TECHNIQUE_UNIQUE_LOOP] = {is_even_loop, GENERAL_RULES},
    [TECHNIQUE_EXTENDED_RECTANGLE] = {is_extended_rectangle, GENERAL_RULES},
    [TECHNIQUE_REVERSE_BUG_LITE] = {is_reverse_bug_lite, GENERAL_RULES},
    [TECHNIQUE_REVERSE_BUG] = {is_reverse_bug, GENERAL_RULES},
#endif
};

Fault check_deadly_pattern(const Position *pos, const Step *step)
{
    DeadlyWitness deadly;
    Fault fault = deadly_read(pos, step, &deadly);
    if (!fault)
        fault = definitions[step->technique].premise(pos, &deadly);
    if (!fault && !(definitions[step->technique].rules & RULE(deadly.rule)))
        fault = "uses its guardians as another technique would";
    return fault ? fault : deadly_check_rule(pos, step, &deadly);
}
