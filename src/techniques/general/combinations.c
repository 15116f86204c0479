#include "techniques/general/combinations.h"

Slots slots_of(const Position *pos, Cells cells)
{
    Slots slots = {0};
    FOR_EACH_CELL (cell, cells) {
        slots.options[slots.count] = options_at(pos, cell);
        slots.cells[slots.count++] = cell;
    }
    return slots;
}

typedef struct {
    const Slots *slots;
    Digits free, unasked;
    int8_t holder[DIGIT_COUNT];
} Sharing;

/* A slot takes a free digit, or one whose holder can move to another. */
static bool find_digit(Sharing *sharing, int slot)
{
    Digits options = sharing->slots->options[slot];
    if (options & sharing->free) {
        Digit digit = bits_first(options & sharing->free);
        sharing->free ^= digit_bit(digit);
        sharing->holder[digit] = (int8_t)slot;
        return true;
    }
    while (options & sharing->unasked) {
        Digit digit = bits_first(options & sharing->unasked);
        sharing->unasked ^= digit_bit(digit);
        if (find_digit(sharing, sharing->holder[digit])) {
            sharing->holder[digit] = (int8_t)slot;
            return true;
        }
    }
    return false;
}

static bool share_out(Sharing *sharing, const Slots *slots, Digits digits)
{
    *sharing = (Sharing){.slots = slots, .free = digits};
    for (int slot = 0; slot < slots->count; slot++) {
        sharing->unasked = digits & (Digits)~sharing->free;
        if (!find_digit(sharing, slot))
            return false;
    }
    return true;
}

bool slots_can_take(const Slots *slots, Digits digits)
{
    Sharing sharing;
    return share_out(&sharing, slots, digits);
}

void slots_note_used(const Slots *slots, Digits digits, Digits used[HOUSE_SIZE])
{
    Slots narrowed = *slots;
    for (int slot = 0; slot < slots->count; slot++) {
        for (Sharing sharing;;) {
            narrowed.options[slot] = slots->options[slot] & digits & (Digits)~used[slot];
            if (!narrowed.options[slot] || !share_out(&sharing, &narrowed, digits))
                break;
            FOR_EACH_DIGIT (digit, digits & (Digits)~sharing.free)
                used[sharing.holder[digit]] |= digit_bit(digit);
        }
        narrowed.options[slot] = slots->options[slot];
    }
}

Candidates slots_unused(const Position *pos, const Slots *slots, const Digits used[HOUSE_SIZE])
{
    Candidates unused = {0};
    for (int slot = 0; slot < slots->count; slot++)
        FOR_EACH_DIGIT (digit, pos->digits[slots->cells[slot]] & (Digits)~used[slot])
            candidates_add(&unused, candidate_at(slots->cells[slot], digit));
    return unused;
}

static void extend_set(Digits set, unsigned rest, int count, int total, SetVisitor *visit,
                       void *context)
{
    if (count == 1) {
        if (total >= 1 && total <= DIGIT_COUNT && bits_has(rest, total - 1))
            visit(context, set | digit_bit(total - 1));
        return;
    }
    while (bits_count(rest) >= count) {
        Digit digit = bits_pop(&rest);
        if (count * face_value(digit) + count * (count - 1) / 2 > total)
            return;
        extend_set(set | digit_bit(digit), rest, count - 1, total - face_value(digit), visit,
                   context);
    }
}

void each_digit_set(Digits digits, int count, int total, SetVisitor *visit, void *context)
{
    if (count)
        extend_set(0, digits, count, total, visit, context);
    else if (!total)
        visit(context, 0);
}

static void start_list(const Position *pos, Cells cells, Combinations *list)
{
    list->cells = cells;
    list->slots = slots_of(pos, cells);
    list->count = 0;
}

/* It counts on past the room that it has. */
static void add_if_fitting(void *context, Digits set)
{
    Combinations *list = context;
    if (list->count <= MOST_COMBINATIONS && slots_can_take(&list->slots, set) &&
        list->count++ < MOST_COMBINATIONS)
        list->each[list->count - 1] = set;
}

bool combinations_of_sum(const Position *pos, const Equation *equation, Combinations *list)
{
    Cells cells = equation->left;
    if (!equation_is_plain(equation) || !cells_all_differ(pos, cells) ||
        !has_few_digit_sets(pos, cells))
        return false;
    start_list(pos, cells, list);
    each_digit_set(digits_in(pos, cells), cells_count(cells), equation->total, add_if_fitting,
                   list);
    return list->count <= MOST_COMBINATIONS;
}

void combinations_of_run(const Position *pos, Cells line, Combinations *list)
{
    Digits placed = candidates_digits(&pos->placed, line);
    int length = cells_count(line);
    start_list(pos, line & pos->open, list);
    for (int lowest = 0; lowest + length <= grid_size(pos); lowest++) {
        Digits run = (Digits)(digits_up_to(length) << lowest);
        if (!(placed & ~run))
            add_if_fitting(list, run ^ placed);
    }
}

void combinations_of_cell(const Position *pos, Cell cell, Combinations *list)
{
    start_list(pos, cell_bit(cell), list);
    FOR_EACH_DIGIT (digit, pos->digits[cell])
        list->each[list->count++] = digit_bit(digit);
}

Digits digits_in_any(const Combinations *list, Chosen chosen)
{
    Digits digits = 0;
    FOR_EACH_CHOSEN (index, list, chosen)
        digits |= list->each[index];
    return digits;
}

Digits digits_in_every(const Combinations *list, Chosen chosen)
{
    Digits digits = digits_in_any(list, chosen);
    FOR_EACH_CHOSEN (index, list, chosen)
        digits &= list->each[index];
    return digits;
}

Candidates combinations_unused(const Position *pos, const Combinations *list, Chosen chosen)
{
    Digits used[HOUSE_SIZE] = {0};
    FOR_EACH_CHOSEN (index, list, chosen)
        slots_note_used(&list->slots, list->each[index], used);
    return slots_unused(pos, &list->slots, used);
}

Chosen combinations_lacking(const Combinations *list, Digit digit)
{
    Chosen lacking = 0;
    for (int index = 0; index < list->count; index++)
        lacking |= (Chosen)!bits_has(list->each[index], digit) << index;
    return lacking;
}

static bool has_way_without(const Combinations *neighbour, const Digits *exposed, Digits taken)
{
    Slots slots = neighbour->slots;
    for (int slot = 0; slot < slots.count; slot++)
        slots.options[slot] &= (Digits) ~(exposed[slot] & taken);
    for (int index = 0; index < neighbour->count; index++)
        if (slots_can_take(&slots, neighbour->each[index]))
            return true;
    return false;
}

/* A cell is exposed to a digit if it sees all of that digit's places among the list's cells. */
Chosen combinations_starving(const Position *pos, const Combinations *list,
                             const Combinations *neighbour)
{
    Digits exposed[HOUSE_SIZE], threats = 0;
    for (int slot = 0; slot < neighbour->slots.count; slot++) {
        Cells unseen = list->cells & ~peers_of(pos, neighbour->slots.cells[slot]);
        exposed[slot] = cells_equal(unseen, list->cells) ? 0 : (Digits)~digits_in(pos, unseen);
        threats |= exposed[slot] & neighbour->slots.options[slot];
    }
    Chosen starving = 0;
    for (int index = 0; index < list->count; index++)
        if (list->each[index] & threats && !has_way_without(neighbour, exposed, list->each[index]))
            starving |= (Chosen)1 << index;
    return starving;
}
