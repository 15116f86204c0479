#include "techniques/general/fitting.h"

#include "techniques/general/combinations.h"

typedef struct {
    int count;
    int weights[HOUSE_SIZE];
    Members peers[HOUSE_SIZE];
    Digits used[HOUSE_SIZE];
    uint64_t cases;
} Fitting;

static bool is_in_reach(const Fitting *fitting, const Digits *options, unsigned open, int total)
{
    int least = 0, most = 0;
    FOR_EACH_BIT (slot, open) {
        if (!options[slot])
            return false;
        int weight = fitting->weights[slot];
        int low = weight * face_value(bits_first(options[slot]));
        int high = weight * face_value(31 - __builtin_clz(options[slot]));
        least += weight > 0 ? low : high;
        most += weight > 0 ? high : low;
    }
    return least <= total && total <= most;
}

/* Fills `slot` and then the other open ones, and notes what the first way to succeed uses. */
static bool fill(Fitting *fitting, const Digits *options, int slot, unsigned open, int total)
{
    open &= ~(1U << slot);
    FOR_EACH_DIGIT (digit, options[slot]) {
        Digits left[HOUSE_SIZE];
        int next = -1, rest = total - fitting->weights[slot] * face_value(digit);
        FOR_EACH_BIT (other, open) {
            bool sees = bits_has(fitting->peers[slot], other);
            left[other] = sees ? options[other] & (Digits)~digit_bit(digit) : options[other];
            if (next < 0 || bits_count(left[other]) < bits_count(left[next]))
                next = other;
        }
        fitting->cases++;
        if (is_in_reach(fitting, left, open, rest) &&
            (!open || fill(fitting, left, next, open, rest))) {
            fitting->used[slot] |= digit_bit(digit);
            return true;
        }
    }
    return false;
}

Candidates sum_unused(const Position *pos, const Equation *equation, uint64_t *cases)
{
    Slots slots = slots_of(pos, equation_cells(equation));
    Fitting fitting = {.count = slots.count};
    for (int slot = 0; slot < slots.count; slot++) {
        fitting.weights[slot] = equation->weights[slots.cells[slot]];
        for (int other = 0; other < slots.count; other++)
            if (cell_sees(pos, slots.cells[slot], slots.cells[other]))
                fitting.peers[slot] |= digit_bit(other);
    }
    for (int slot = 0; slot < slots.count; slot++) {
        Digits all = slots.options[slot];
        FOR_EACH_DIGIT (digit, all) {
            slots.options[slot] = digit_bit(digit);
            if (!bits_has(fitting.used[slot], digit))
                fill(&fitting, slots.options, slot, digits_up_to(slots.count), equation->total);
        }
        slots.options[slot] = fitting.used[slot];
    }
    *cases += fitting.cases;
    return slots_unused(pos, &slots, fitting.used);
}
