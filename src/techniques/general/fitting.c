#include "techniques/general/fitting.h"

#include <limits.h>

#include "techniques/general/combinations.h"

typedef struct {
    const Addends *addends;
    Digits used[HOUSE_SIZE];
    int cases_left;
} Fitting;

static bool is_in_reach(const Addends *addends, const Digits *options, unsigned open, int total)
{
    int least = 0, most = 0;
    FOR_EACH_BIT (slot, open) {
        if (!options[slot])
            return false;
        int weight = addends->weights[slot];
        int low = weight * face_value(bits_first(options[slot]));
        int high = weight * face_value(highest_digit(options[slot]));
        least += weight > 0 ? low : high;
        most += weight > 0 ? high : low;
    }
    return least <= total && total <= most;
}

/* Fills `slot` and then the other open ones, and notes what the first way to succeed uses. Digits
 * that no way has used yet go first, so that few ways show all that is possible. */
static bool fill(Fitting *fitting, const Digits *options, int slot, unsigned open, int total)
{
    const Addends *addends = fitting->addends;
    open &= ~(1U << slot);
    for (unsigned untried = options[slot]; untried;) {
        unsigned unused = untried & ~(unsigned)fitting->used[slot];
        Digit digit = bits_first(unused ? unused : untried);
        untried ^= digit_bit(digit);
        Digits left[HOUSE_SIZE];
        int next = -1, rest = total - addends->weights[slot] * face_value(digit);
        FOR_EACH_BIT (other, open) {
            bool sees = bits_has(addends->peers[slot], other);
            left[other] = sees ? options[other] & (Digits)~digit_bit(digit) : options[other];
            if (next < 0 || bits_count(left[other]) < bits_count(left[next]))
                next = other;
        }
        if (--fitting->cases_left < 0 || (is_in_reach(addends, left, open, rest) &&
                                          (!open || fill(fitting, left, next, open, rest)))) {
            fitting->used[slot] |= digit_bit(digit);
            return true;
        }
    }
    return false;
}

Addends addends_of(const Position *pos, const Equation *equation)
{
    Slots slots = slots_of(pos, equation_cells(equation));
    Addends addends = {.count = slots.count, .total = equation->total};
    for (int slot = 0; slot < slots.count; slot++) {
        addends.weights[slot] = equation->weights[slots.cells[slot]];
        for (int other = 0; other < slots.count; other++)
            if (cell_sees(pos, slots.cells[slot], slots.cells[other]))
                addends.peers[slot] |= digit_bit(other);
    }
    return addends;
}

int addends_narrow(const Addends *addends, Digits *options, int most_cases)
{
    Fitting fitting = {.addends = addends, .cases_left = most_cases};
    for (int slot = 0; slot < addends->count; slot++) {
        Digits all = options[slot];
        FOR_EACH_DIGIT (digit, all) {
            options[slot] = digit_bit(digit);
            if (!bits_has(fitting.used[slot], digit))
                fill(&fitting, options, slot, digits_up_to(addends->count), addends->total);
        }
        options[slot] = fitting.used[slot];
    }
    return most_cases - fitting.cases_left;
}

Candidates sum_unused(const Position *pos, const Equation *equation, uint64_t *cases)
{
    Slots slots = slots_of(pos, equation_cells(equation));
    Addends addends = addends_of(pos, equation);
    *cases += (uint64_t)addends_narrow(&addends, slots.options, INT_MAX);
    return slots_unused(pos, &slots, slots.options);
}
