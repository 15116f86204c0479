#include "proof/general/addition.h"

/* More than the cells of any finder's sum can have. */
enum {
    MOST_CASES = 1000 * 1000,
    BEYOND_ANY_SUM = 1 << 20
};

Addition addition_of(const Position *pos, const Step *step, const Equation *sum)
{
    Addition addition = {.total = sum->total};
    FOR_EACH_CELL (cell, equation_cells(sum)) {
        int at = addition.count++;
        addition.cells[at] = cell;
        addition.weights[at] = sum->weights[cell];
        for (int earlier = 0; earlier < at; earlier++)
            if (proved_to_differ(pos, step, cell_bit(cell) | cell_bit(addition.cells[earlier]))) {
                addition.rivals[at] |= place_bit(earlier);
                addition.rivals[earlier] |= place_bit(at);
            }
    }
    Groups groups;
    groups_of_sum(pos, sum, &groups);
    for (int i = 0; i < groups.count; i++) {
        Places places = places_among(groups.each[i], equation_cells(sum));
        if (proved_to_differ(pos, step, groups.each[i]))
            addition.groups[addition.group_count++] = places;
        else
            FOR_EACH_PLACE (place, places)
                addition.groups[addition.group_count++] = place_bit(place);
    }
    return addition;
}

int least_of_differing(const Digits *options, Places places, int weight)
{
    int least = 0, taken = 0;
    Places reached = 0;
    for (int nth = 0; nth < DIGIT_COUNT && taken < __builtin_popcountll(places); nth++) {
        Digit digit = weight > 0 ? nth : DIGIT_COUNT - 1 - nth;
        Places having = 0;
        FOR_EACH_PLACE (place, places)
            having |= (Places)bits_has(options[place], digit) << place;
        reached |= having;
        if (having && taken < __builtin_popcountll(reached)) {
            taken++;
            least += weight * face_value(digit);
        }
    }
    return taken < __builtin_popcountll(places) ? BEYOND_ANY_SUM : least;
}

static bool is_within_limits(const Addition *addition, const Digits *options, Places open,
                             int total)
{
    int least = 0, most = 0;
    for (int i = 0; i < addition->group_count; i++) {
        int weight = addition->weights[first_place(addition->groups[i])];
        least += least_of_differing(options, addition->groups[i] & open, weight);
        most -= least_of_differing(options, addition->groups[i] & open, -weight);
    }
    return least <= total && total <= most;
}

static bool can_add_up(const Addition *addition, const Digits *options, Places open, int total,
                       int *cases_left)
{
    int next = -1;
    uint64_t totals = 1;
    FOR_EACH_PLACE (i, open) {
        int weight = addition->weights[i];
        uint64_t before = totals;
        totals = 0;
        FOR_EACH_DIGIT (digit, options[i])
            totals |= totals_plus(before, weight * face_value(digit));
        next = next < 0 || bits_count(options[i]) < bits_count(options[next]) ? i : next;
    }
    if (!(totals >> (total & 63) & 1) || !is_within_limits(addition, options, open, total))
        return false;
    if (next < 0 || --*cases_left < 0)
        return true;
    FOR_EACH_DIGIT (digit, options[next]) {
        Digits left[MOST_ADDENDS];
        FOR_EACH_PLACE (i, open)
            left[i] = options[i] &
                      (Digits) ~(addition->rivals[next] & place_bit(i) ? digit_bit(digit) : 0);
        if (can_add_up(addition, left, open ^ place_bit(next),
                       total - addition->weights[next] * face_value(digit), cases_left))
            return true;
    }
    return false;
}

bool addition_may_fit(const Addition *addition, const Candidates *live)
{
    Digits options[MOST_ADDENDS] = {0};
    for (int i = 0; i < addition->count; i++)
        options[i] = candidates_digits(live, cell_bit(addition->cells[i]));
    return can_add_up(addition, options, place_bit(addition->count) - 1, addition->total,
                      &(int){MOST_CASES});
}
