/* A draft's givens, and whether it then grades as asked. */
#include "generate/variant/setter.h"

enum {
    GUESSES_A_TEST = 5000,
    GUESSES_IN_A_LARGE_GRID = 30,
    CELLS_A_TRY = 100 /* a test in a large grid counts as several */
};

bool setter_grades_as_asked(Setter *setter)
{
    const Request *request = setter->request;

    /* A technique with bounds may miss in the whole puzzle what it found while digging. */
    bool only_singles = setter->ceiling <= LEVEL_EASY && !setter->variant.rules->shapes.sum_count;
    bool may_be_too_hard = (request->minimal || !only_singles) && !range_is_open(request->levels);
    if (setter->floor == LEVEL_BEGINNER && !may_be_too_hard && range_is_open(request->scores))
        return true;
    GradeScope scope = {request_ceiling(request, request->levels.most),
                        !range_is_open(request->scores)};
    Grade grade = BUILD_FOR(setter->variant.rules, grade_solvable)(
        &setter->variant, setter->sheet.solution, scope, &setter->work, NULL);
    setter->failing = "was too easy or too hard";
    if (grade.level < setter->floor || grade.level > scope.ceiling)
        return false;
    setter->failing = "had a score outside the range";
    return !range_distance(request->scores, grade.score);
}

static void list_orbits(Setter *setter, Digging *digging)
{
    int size = setter->sheet.kind.size;
    uint16_t order[MAX_GRID_CELLS];
    sheet_shuffle(&setter->sheet, order, size * size);
    for (int i = 0; i < size * size; i++) {
        Orbit orbit;
        orbit.count = symmetry_images(setter->request->symmetry, size, order[i], orbit.cells);
        bool is_first = true;
        for (int at = 1; at < orbit.count; at++)
            is_first &= orbit.cells[at] > order[i];
        if (is_first)
            digging->orbits[digging->orbit_count++] = orbit;
    }
}

/* Brute force spares a test its techniques, which pays where it is quick and they are not. */
static bool needs_solver(const Rules *rules, Level ceiling)
{
    if (rules->size > LARGEST_SMALL_GRID)
        return ceiling >= LEVEL_HARD;
    if (rules->shapes.sum_count || rules->shapes.automaton_count)
        return ceiling >= LEVEL_MEDIUM;
    return ceiling >= LEVEL_HARD;
}

/* A large grid that takes more than a few guesses is mostly beyond the ladder's techniques. */
static uint64_t guesses_a_test(const Setter *setter)
{
    if (setter->request->minimal)
        return UINT64_MAX;
    if (setter->sheet.kind.size <= LARGEST_SMALL_GRID)
        return GUESSES_A_TEST;
    int patience = setter->ceiling == LEVEL_EXTREME ? 2 + setter->drafts : 1;
    return (uint64_t)patience * GUESSES_IN_A_LARGE_GRID;
}

bool setter_give(Setter *setter)
{
    const Request *request = setter->request;
    const Rules *rules = setter->variant.rules;
    bool is_small = rules->size <= LARGEST_SMALL_GRID;
    Digging digging = {.variant = &setter->variant,
                       .givens_to_spare = rules->cell_count - (int)request->clues.least,
                       .givens_to_keep = request->clues.most,
                       .ceiling = request->minimal ? LEVEL_EXTREME : setter->ceiling,
                       .floor = setter->floor,
                       .stops_at_floor = !is_small && range_is_open(request->clues) &&
                                         range_is_open(request->scores),
                       .guesses = guesses_a_test(setter),
                       .most_guesses = request->work_limit * setter_guesses_a_try(setter),
                       .work = &setter->work};
    if (needs_solver(rules, digging.ceiling) && !(digging.solver = solver_new(rules)))
        return setter_check(setter, NONET_ERROR_MEMORY);
    memcpy(setter->variant.givens, setter->sheet.solution, MAX_GRID_CELLS);
    list_orbits(setter, &digging);
    BUILD_FOR(rules, dig_variant)(&digging);
    solver_free(digging.solver);
    setter->tries +=
        (uint64_t)(digging.orbit_count * (is_small ? 1 : rules->cell_count / CELLS_A_TRY)) +
        digging.guesses_made / setter_guesses_a_try(setter);

    setter->failing = "took too long to search for other solutions";
    if (setter->work.status != NONET_OK)
        return false;
    setter->failing = "had another number of clues";
    if (range_distance(request->clues, request->clues.least + (uint32_t)digging.givens_to_spare))
        return false;
    setter->failing = "was too easy or too hard";
    bool tracks_floor = setter->floor > LEVEL_EASY && digging.ceiling < LEVEL_EXTREME;
    return (digging.reached_floor || !tracks_floor) && setter_grades_as_asked(setter);
}
