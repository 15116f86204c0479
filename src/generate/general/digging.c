/* A solvable puzzle stays so without a given if the others lead back to it, so a test can stop as
 * soon as that cell is filled. The tests also share their work: the givens are halved again and
 * again, and what follows from those outside a part is worked out once for all that are in it. */
#include "generate/variant/digging.h"

#include "grade/climb.h"

enum {
    GUESSES_A_GLANCE = 10
};

static Cells cells_of_orbits(const Digging *digging, int from, int to)
{
    Cells cells = NO_CELLS;
    for (const Orbit *orbit = digging->orbits + from; from < to; from++, orbit++)
        for (int i = 0; i < orbit->count; i++)
            cells |= cell_bit(cell_of_index(digging->variant->rules, orbit->cells[i]));
    return cells;
}

static void give_orbits(const Digging *digging, Position *pos, int from, int to)
{
    const uint8_t *givens = digging->variant->givens;
    for (const Orbit *orbit = digging->orbits + from; from < to; from++, orbit++)
        for (int i = 0; i < orbit->count; i++) {
            Cell cell = cell_of_index(digging->variant->rules, orbit->cells[i]);
            if (pos->value[cell] == NO_DIGIT)
                position_place(pos, candidate_at(cell, givens[orbit->cells[i]] - 1));
        }
}

/* An orbit that is gone is left with no cells. */
static void take_orbits(Digging *digging, int from, int to)
{
    for (Orbit *orbit = digging->orbits + from; from < to; from++, orbit++) {
        if (orbit->count > digging->givens_to_spare)
            continue;
        digging->givens_to_spare -= orbit->count;
        while (orbit->count)
            digging->variant->givens[orbit->cells[--orbit->count]] = 0;
    }
}

static void climb_to(Climb *climb, Level ceiling)
{
    climb->scope.ceiling = ceiling;
    climb->is_frugal = ceiling <= LEVEL_EASY;
    climb->grade.level = ceiling < LEVEL_EASY ? ceiling : LEVEL_EASY;
    climb_run(climb);
}

static bool has_one_solution(Digging *digging, const Position *pos)
{
    Workspace *work = digging->work;
    DigitSet start[MAX_GRID_CELLS];
    for (int index = 0; index < digging->variant->rules->cell_count; index++)
        start[index] = options_at(pos, cell_of_index(digging->variant->rules, index));
    uint64_t left = digging->most_guesses - digging->guesses_made;
    SolverJob job = {.solutions = 2,
                     .guesses = digging->guesses < left ? digging->guesses : left,
                     .monitor = work->monitor};
    SolverResult result = {0};
    if (work->status == NONET_OK)
        work->status = solver_count(digging->solver, start, &job, &result);
    digging->guesses_made += result.guesses;
    if (work->status == NONET_OK && digging->guesses_made >= digging->most_guesses)
        work->status = NONET_ERROR_LIMIT;
    return work->status == NONET_OK && !result.gave_up && result.count == 1;
}

/* Plain backtracking, which gives up almost at once. It heeds only clues that make rivals. */
static bool soon_fills(Position *pos, int *guesses_left)
{
    while (!position_solved(pos)) {
        bool has_placed = false;
        FOR_EACH_CELL (each, pos->open & ~pos->bivalue)
            if (!bits_several(pos->digits[each])) {
                if (!pos->digits[each])
                    return false;
                position_place(pos, candidate_at(each, bits_first(pos->digits[each])));
                has_placed = true;
            }
        if (has_placed)
            continue;
        if (cells_empty(pos->bivalue) || --*guesses_left < 0)
            return false;
        Cell cell = cells_first(pos->bivalue);
        Candidate guess = candidate_at(cell, bits_first(pos->digits[cell]));
        Position branch = *pos;
        position_place(&branch, guess);
        if (soon_fills(&branch, guesses_left))
            return true;
        position_eliminate(pos, guess);
    }
    return true;
}

/* Most givens that easy techniques cannot recover are needed, and a second solution is near. */
static bool plainly_has_rival(const Digging *digging, const Climb *climb)
{
    const Rules *rules = digging->variant->rules;
    if (LARGE_BUILD || rules->shapes.sum_count || rules->shapes.automaton_count)
        return false;
    Position pos = climb->pos;
    Cell cell = cells_first(climb->goal & pos.open);
    position_eliminate(
        &pos, candidate_at(cell, digging->variant->givens[index_of_cell(rules, cell)] - 1));
    return soon_fills(&pos, &(int){GUESSES_A_GLANCE});
}

/* Easy techniques have failed by now. */
static bool harder_ones_arrive(Digging *digging, Climb *climb)
{
    if (digging->ceiling <= LEVEL_EASY || (digging->reached_floor && digging->stops_at_floor) ||
        plainly_has_rival(digging, climb) ||
        (digging->solver && !has_one_solution(digging, &climb->pos)))
        return false;
    if (digging->ceiling == LEVEL_EXTREME)
        return true;
    climb_to(climb, digging->ceiling);
    digging->reached_floor |= climb_arrived(climb) && climb->grade.level >= digging->floor;
    return climb_arrived(climb);
}

/* Tests the orbits from `from` up to `to`. The climb has every given outside them, and is used up.
 */
static void sift(Digging *digging, Climb *climb, int from, int to)
{
    if (digging->work->status != NONET_OK || digging->givens_to_keep < 0)
        return;
    climb->goal = cells_of_orbits(digging, from, to);
    if (!climb_arrived(climb))
        climb_to(climb, digging->ceiling < LEVEL_EASY ? digging->ceiling : LEVEL_EASY);
    if (climb_arrived(climb) || (to - from == 1 && harder_ones_arrive(digging, climb))) {
        take_orbits(digging, from, to);
    } else if (to - from == 1) {
        digging->givens_to_keep -= digging->orbits[from].count;
    } else {
        int middle = (from + to) / 2;
        Climb first_half = *climb;
        give_orbits(digging, &first_half.pos, middle, to);
        sift(digging, &first_half, from, middle);
        give_orbits(digging, &climb->pos, from, middle);
        sift(digging, climb, middle, to);
    }
}

void dig_variant(Digging *digging)
{
    Geometry *geometry = climb_geometry(digging->variant->rules, digging->work);
    if (!geometry)
        return;
    Climb climb = {.pos = position_empty(geometry), .work = digging->work};
    sift(digging, &climb, 0, digging->orbit_count);
    geometry_free(geometry);
}
