#include "path/assess.h"
#include "search/variant/solver.h"

/* No path could be written for a puzzle that takes more. */
enum {
    MOST_GUESSES = LARGE_BUILD ? 500 * 1000 : 30 * 1000 * 1000
};

nonet_verdict position_search(const Position *pos, const Digits options[CELL_COUNT],
                              const Monitor *monitor, int8_t *solution, nonet_status *status)
{
    const Rules *rules = rules_of_grid(pos);
    DigitSet start[MAX_GRID_CELLS];
    uint8_t fixed[MAX_GRID_CELLS];
    for (int index = 0; index < rules->cell_count; index++) {
        start[index] = options[cell_of_index(rules, index)];
        fixed[index] = (uint8_t)(bits_count(start[index]) == 1 ? bits_first(start[index]) + 1 : 0);
    }
    if (!rules_allow(rules, fixed))
        return NONET_CONFLICT;

    SolverJob job = {.solutions = 2, .guesses = MOST_GUESSES, .monitor = monitor};
    SolverResult result;
    nonet_status outcome = count_under_rules(rules, start, &job, &result);
    if (outcome != NONET_OK) {
        *status = outcome;
        return NONET_GAVE_UP;
    }
    for (int index = 0; solution && result.count && index < rules->cell_count; index++)
        solution[cell_of_index(rules, index)] = (int8_t)(result.first[index] - 1);
    return solver_verdict(&job, &result);
}
