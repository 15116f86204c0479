#include "techniques/general/fitting.h"

#include <limits.h>

#include "techniques/general/combinations.h"

/* What some cells can come to if they may repeat digits. The bits are its totals modulo 64. */
typedef struct {
    int least, most;
    uint64_t totals;
} Reach;

typedef struct {
    const Addends *addends;
    const Digits *options;
    int order[MOST_ADDENDS];
    Reach reach[MOST_ADDENDS + 1]; /* of the cells from each place in that order on */
    Digits chosen[MOST_ADDENDS], used[MOST_ADDENDS];
    int cases_left;
} Fitting;

static Reach reach_with(Reach rest, int weight, Digits options)
{
    int low = weight * face_value(bits_first(options));
    int high = weight * face_value(highest_digit(options));
    Reach reach = {rest.least + (weight > 0 ? low : high), rest.most + (weight > 0 ? high : low), 0};
    FOR_EACH_DIGIT (digit, options)
        reach.totals |= totals_plus(rest.totals, weight * face_value(digit));
    return reach;
}

static bool is_in_reach(const Reach *reach, int total)
{
    return reach->least <= total && total <= reach->most && reach->totals >> (total & 63) & 1;
}

static bool fill(Fitting *fitting, int place, unsigned filled, int total);

/* Notes what the first way to succeed uses. */
static inline bool take(Fitting *fitting, int place, unsigned filled, int total, Digit digit)
{
    int slot = fitting->order[place];
    int rest = total - fitting->addends->weights[slot] * face_value(digit);
    if (!is_in_reach(&fitting->reach[place + 1], rest))
        return false;
    fitting->chosen[slot] = digit_bit(digit);
    if (!fill(fitting, place + 1, filled | 1U << slot, rest))
        return false;
    fitting->used[slot] |= digit_bit(digit);
    return true;
}

/* Digits that no way has used yet go first, so that few ways show all that is possible. */
static bool fill(Fitting *fitting, int place, unsigned filled, int total)
{
    if (place == fitting->addends->count || --fitting->cases_left < 0)
        return true;
    int slot = fitting->order[place];
    unsigned free = fitting->options[slot];
    FOR_EACH_BIT (peer, fitting->addends->peers[slot] & filled)
        free &= ~(unsigned)fitting->chosen[peer];
    while (free) {
        unsigned unused = free & ~(unsigned)fitting->used[slot];
        Digit digit = bits_first(unused ? unused : free);
        if (take(fitting, place, filled, total, digit))
            return true;
        free ^= 1U << digit;
    }
    return false;
}

/* One cell goes first, and then the others, those with one option before the rest. */
static void put_first(Fitting *fitting, int first)
{
    const Addends *addends = fitting->addends;
    int front = 0, back = addends->count;
    fitting->order[front++] = first;
    for (int slot = 0; slot < addends->count; slot++)
        if (slot != first)
            fitting->order[bits_several(fitting->options[slot]) ? --back : front++] = slot;
    fitting->reach[addends->count] = (Reach){0, 0, 1};
    for (int place = addends->count - 1; place > 0; place--) {
        int slot = fitting->order[place];
        fitting->reach[place] =
            reach_with(fitting->reach[place + 1], addends->weights[slot], fitting->options[slot]);
    }
}

Addends addends_of(const Position *pos, const Equation *equation)
{
    Addends addends = {.total = equation->total};
    FOR_EACH_CELL (cell, equation_cells(equation)) {
        int other = 0;
        FOR_EACH_CELL (each, equation_cells(equation))
            addends.peers[addends.count] |= (unsigned)cell_sees(pos, cell, each) << other++;
        addends.weights[addends.count++] = equation->weights[cell];
    }
    return addends;
}

int addends_narrow(const Addends *addends, Digits *options, int most_cases)
{
    Fitting fitting;
    fitting.addends = addends;
    fitting.options = options;
    fitting.cases_left = most_cases;
    for (int slot = 0; slot < addends->count; slot++) {
        if (!options[slot])
            return 0;
        fitting.used[slot] = 0;
    }
    for (int slot = 0; slot < addends->count; slot++) {
        Digits unused = options[slot] & (Digits)~fitting.used[slot];
        if (unused)
            put_first(&fitting, slot);
        FOR_EACH_DIGIT (digit, unused)
            if (!take(&fitting, 0, 0, addends->total, digit))
                options[slot] ^= digit_bit(digit);
        if (!options[slot])
            break;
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
