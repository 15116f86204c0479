/* Templates and the pattern overlay. Each digit that takes part has a `layout` part: the digit, and
 * how many layouts it has. A template has one. In an overlay, passes follow in order: a `reason`
 * with some digits, then a `tally` with another digit and how many of its layouts still have
 * layouts of all those beside them. The truths are the digits' open rows. */
#include <stdlib.h>

#include "proof/proof.h"

enum {
    MOST_LAYOUTS = 46656,
    HIGHEST_LEVEL = 4,
    MOST_COMPARISONS = 2 * 1000 * 1000 * 1000 /* far above any real step */
};

typedef struct {
    Digits digits;
    Cells *layouts[DIGIT_COUNT];
    int counts[DIGIT_COUNT];
    int comparisons_left;
} Stock;

/* Stores no more than there is room for, and returns the count with this call's layouts added. */
static int list_layouts(Cells allowed, Cells chosen, int row, Cells *layouts, int count, int room)
{
    if (row == 9) {
        if (count < room)
            layouts[count] = chosen;
        return count + 1;
    }
    FOR_EACH_CELL (cell, allowed & house_cells(FIRST_ROW + row))
        count = list_layouts(allowed & ~peers_of(cell), chosen | cell_bit(cell), row + 1, layouts,
                             count, room);
    return count;
}

static Fault read_layouts(const Position *pos, const Witness *witness, const Part *part,
                          Stock *stock)
{
    Digit digit = part_item(witness, part, ITEM_DIGIT, 0);
    int count = part_item(witness, part, ITEM_NUMBER, 0);
    if (part->item_count != 2 || digit == NO_ITEM || bits_has(stock->digits, digit) || count < 1 ||
        count > MOST_LAYOUTS)
        return "has a layout part without a new digit and its count";
    stock->digits |= digit_bit(digit);
    stock->counts[digit] = count;
    stock->layouts[digit] = malloc((size_t)count * sizeof(Cells));
    if (!stock->layouts[digit])
        return proof_lacks_memory;
    Cells allowed = cells_allowing(pos, digit);
    return list_layouts(allowed, NO_CELLS, 0, stock->layouts[digit], 0, count) == count
               ? NULL
               : "miscounts a digit's layouts";
}

static bool has_room_for(Stock *stock, Cells taken, unsigned digits)
{
    if (!digits)
        return true;
    Digit digit = bits_first(digits);
    for (int i = 0; i < stock->counts[digit] && stock->comparisons_left > 0; i++) {
        stock->comparisons_left--;
        Cells layout = stock->layouts[digit][i];
        if (!cells_meet(taken, layout) &&
            has_room_for(stock, taken | layout, digits & (digits - 1)))
            return true;
    }
    return false;
}

static Fault replay_pass(const Witness *witness, const Part *reason, const Part *tally,
                         Stock *stock)
{
    Digits others = part_digits(witness, reason);
    Digit digit = part_item(witness, tally, ITEM_DIGIT, 0);
    if (reason->role != ROLE_REASON || tally->role != ROLE_TALLY || tally->item_count != 2 ||
        digit == NO_ITEM || bits_count(others) != reason->item_count ||
        bits_count(others) >= HIGHEST_LEVEL || bits_has(others, digit) ||
        (others | digit_bit(digit)) & ~stock->digits)
        return "has a pass that does not lay one of its digits over others";
    int left = 0;
    for (int i = 0; i < stock->counts[digit]; i++)
        if (has_room_for(stock, stock->layouts[digit][i], others))
            stock->layouts[digit][left++] = stock->layouts[digit][i];
    if (stock->comparisons_left == 0)
        return "has too many layouts to check";
    if (left == stock->counts[digit] || left != part_item(witness, tally, ITEM_NUMBER, 0))
        return "miscounts the layouts that a pass drops";
    stock->counts[digit] = left;
    return NULL;
}

static Fault check_result(const Position *pos, const Step *step, const Stock *stock)
{
    if ((digits_of(&step->place) | digits_of(&step->eliminate)) & ~stock->digits)
        return "makes a deduction in a digit that it has not laid out";
    ConstraintList rows = {0};
    FOR_EACH_DIGIT (digit, stock->digits) {
        for (int i = 0; i < stock->counts[digit]; i++) {
            Cells layout = stock->layouts[digit][i];
            if (cells_meet(layout, step->eliminate.with[digit]) ||
                !cells_within(step->place.with[digit], layout))
                return "has a layout left that goes against its deductions";
        }
        constraint_list_add_houses(&rows, houses_meeting(cells_with(pos, digit)) & ALL_ROWS,
                                   digit_bit(digit));
    }
    return proof_truths_are(step, &rows) ? NULL : "names other truths than its digits' open rows";
}

Fault check_pattern_overlay(const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    Stock stock = {.comparisons_left = MOST_COMPARISONS};
    Fault fault = NULL;
    FOR_EACH_PART (part, witness, ANY_ROLE)
        if (part->index != 0)
            return "has a part with an index";
    int at = 0;
    for (; !fault && at < witness->part_count && witness->parts[at].role == ROLE_LAYOUT; at++)
        fault = read_layouts(pos, witness, &witness->parts[at], &stock);
    for (; !fault && at + 1 < witness->part_count; at += 2)
        fault = replay_pass(witness, &witness->parts[at], &witness->parts[at + 1], &stock);
    if (!fault)
        fault = at == witness->part_count ? check_result(pos, step, &stock) : "has half a pass";
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        free(stock.layouts[digit]);
    return fault;
}

Fault check_template(const Position *pos, const Step *step)
{
    return step->witness.part_count == 1 ? check_pattern_overlay(pos, step)
                                         : "does not lay out one digit alone";
}
