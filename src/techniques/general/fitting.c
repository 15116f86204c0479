#include "techniques/general/fitting.h"

#include <limits.h>
#include <stdlib.h>

#include "techniques/general/combinations.h"

enum {
    BEYOND_ANY_SUM = 1 << 20
};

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
    int cases;
} Fitting;

static Reach reach_with(Reach rest, int weight, Digits options)
{
    int low = weight * face_value(bits_first(options));
    int high = weight * face_value(highest_digit(options));
    Reach reach = {rest.least + (weight > 0 ? low : high), rest.most + (weight > 0 ? high : low),
                   0};
    FOR_EACH_DIGIT (digit, options)
        reach.totals |= totals_plus(rest.totals, weight * face_value(digit));
    return reach;
}

static bool is_in_reach(const Reach *reach, int total)
{
    return reach->least <= total && total <= reach->most && reach->totals >> (total & 63) & 1;
}

static bool fill(Fitting *fitting, int place, Places filled, int total);

/* Notes what the first way to succeed uses. */
static inline bool take(Fitting *fitting, int place, Places filled, int total, Digit digit)
{
    int slot = fitting->order[place];
    int rest = total - fitting->addends->weights[slot] * face_value(digit);
    if (!is_in_reach(&fitting->reach[place + 1], rest))
        return false;
    fitting->chosen[slot] = digit_bit(digit);
    if (!fill(fitting, place + 1, filled | place_bit(slot), rest))
        return false;
    fitting->used[slot] |= digit_bit(digit);
    return true;
}

/* Digits that no way has used yet go first, so that few ways show all that is possible. */
static bool fill(Fitting *fitting, int place, Places filled, int total)
{
    if (place == fitting->addends->count)
        return true;
    fitting->cases++;
    int slot = fitting->order[place];
    unsigned free = fitting->options[slot];
    FOR_EACH_PLACE (peer, fitting->addends->peers[slot] & filled)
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
    Cells cells = equation_cells(equation);
    Addends addends = {.total = equation->total};
    FOR_EACH_CELL (cell, cells) {
        addends.peers[addends.count] = places_among(peers_of(pos, cell), cells);
        addends.weights[addends.count++] = equation->weights[cell];
    }
    Groups groups;
    groups_of_sum(pos, equation, &groups);
    for (; addends.group_count < groups.count; addends.group_count++)
        addends.groups[addends.group_count] = places_among(groups.each[addends.group_count], cells);
    return addends;
}

/* The least that cells which all differ can come to. Each takes the lowest digit that any of them
 * has, and that neither an earlier one took nor lies below its own; or so from the top. */
static int least_of_group(const Digits *options, Places group, int weight)
{
    unsigned free = 0;
    int least = 0;
    FOR_EACH_PLACE (slot, group)
        free |= options[slot];
    FOR_EACH_PLACE (slot, group) {
        unsigned open = free & (weight > 0 ? ~0U << bits_first(options[slot])
                                           : digits_up_to(highest_digit(options[slot]) + 1));
        if (!open)
            return BEYOND_ANY_SUM;
        Digit digit = weight > 0 ? bits_first(open) : highest_digit((Digits)open);
        free ^= 1U << digit;
        least += weight * face_value(digit);
    }
    return least;
}

/* With the sum multiplied by `sign`, no term can exceed what the least of the others leaves. */
static bool keep_within_limits(const Addends *addends, Digits *options, int sign)
{
    int least[MOST_ADDENDS], room = sign * addends->total;
    for (int i = 0; i < addends->group_count; i++) {
        Places group = addends->groups[i];
        room -= least[i] =
            least_of_group(options, group, sign * addends->weights[first_place(group)]);
    }
    for (int i = 0; i < addends->group_count; i++)
        FOR_EACH_PLACE (slot, addends->groups[i]) {
            int weight = sign * addends->weights[slot];
            if (room >= abs(weight) * DIGIT_COUNT)
                break;
            int own = room + least[i] -
                      least_of_group(options, addends->groups[i] ^ place_bit(slot), weight);
            FOR_EACH_DIGIT (digit, options[slot])
                if (room < 0 || weight * face_value(digit) > own)
                    options[slot] ^= digit_bit(digit);
            if (!options[slot])
                return false;
        }
    return true;
}

int addends_narrow(const Addends *addends, Digits *options, int most_fillings)
{
    for (int slot = 0; slot < addends->count; slot++)
        if (!options[slot])
            return 0;
    if (!keep_within_limits(addends, options, 1) || !keep_within_limits(addends, options, -1))
        return addends->count;
    Fitting fitting;
    fitting.addends = addends;
    fitting.options = options;
    fitting.cases = addends->count;
    int64_t fillings = 1;
    for (int slot = 0; slot < addends->count; slot++) {
        fitting.used[slot] = 0;
        if ((fillings *= bits_count(options[slot])) > most_fillings)
            return fitting.cases;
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
    return fitting.cases;
}

Candidates sum_unused(const Position *pos, const Equation *equation, uint64_t *cases)
{
    Slots slots = slots_of(pos, equation_cells(equation));
    Addends addends = addends_of(pos, equation);
    *cases += (uint64_t)addends_narrow(&addends, slots.options, INT_MAX);
    return slots_unused(pos, &slots, slots.options);
}
