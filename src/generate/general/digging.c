/* A solvable puzzle stays so without a given if the others lead back to it, so a test can stop as
 * soon as that cell is filled. The tests also share their work: the givens are halved again and
 * again, and what follows from those outside a part is worked out once for all that are in it. */
#include "generate/variant/digging.h"

#include "grade/climb.h"

enum {
    GUESSES_A_TEST = 5000
};

typedef struct {
    Digging *digging;
    Level ceiling;
    const Rules *rules;
} Pass;

static Cells cells_of_orbits(const Pass *pass, int from, int to)
{
    Cells cells = NO_CELLS;
    for (const Orbit *orbit = pass->digging->orbits + from; from < to; from++, orbit++)
        for (int i = 0; i < orbit->count; i++)
            cells |= cell_bit(cell_of_index(pass->rules, orbit->cells[i]));
    return cells;
}

static void give_orbits(const Pass *pass, Position *pos, int from, int to)
{
    const uint8_t *givens = pass->digging->variant->givens;
    for (const Orbit *orbit = pass->digging->orbits + from; from < to; from++, orbit++)
        for (int i = 0; i < orbit->count; i++) {
            Cell cell = cell_of_index(pass->rules, orbit->cells[i]);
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

static bool has_one_solution(const Pass *pass, const Position *pos)
{
    Workspace *work = pass->digging->work;
    DigitSet start[MAX_GRID_CELLS];
    for (int index = 0; index < pass->rules->cell_count; index++)
        start[index] = options_at(pos, cell_of_index(pass->rules, index));
    SolverJob job = {.solutions = 2, .guesses = GUESSES_A_TEST, .monitor = work->monitor};
    SolverResult result;
    if (work->status == NONET_OK)
        work->status = solver_count(pass->digging->solver, start, &job, &result);
    return work->status == NONET_OK && !result.gave_up && result.count == 1;
}

/* Easy techniques have failed by now. */
static bool harder_ones_arrive(const Pass *pass, Climb *climb)
{
    Digging *digging = pass->digging;
    if (pass->ceiling <= LEVEL_EASY || (digging->solver && !has_one_solution(pass, &climb->pos)))
        return false;
    if (pass->ceiling == LEVEL_EXTREME)
        return true;
    climb_to(climb, pass->ceiling);
    digging->reached_floor |= climb_arrived(climb) && climb->grade.level >= digging->floor;
    return climb_arrived(climb);
}

/* Tests the orbits from `from` up to `to`. The climb has every given outside them, and is used up.
 */
static void sift(const Pass *pass, Climb *climb, int from, int to)
{
    Digging *digging = pass->digging;
    if ((digging->reached_floor && digging->stops_at_floor) || digging->work->status != NONET_OK)
        return;
    climb->goal = cells_of_orbits(pass, from, to);
    if (!climb_arrived(climb))
        climb_to(climb, pass->ceiling < LEVEL_EASY ? pass->ceiling : LEVEL_EASY);
    if (climb_arrived(climb) || (to - from == 1 && harder_ones_arrive(pass, climb))) {
        take_orbits(digging, from, to);
    } else if (to - from > 1) {
        int middle = (from + to) / 2;
        Climb first_half = *climb;
        give_orbits(pass, &first_half.pos, middle, to);
        sift(pass, &first_half, from, middle);
        give_orbits(pass, &climb->pos, from, middle);
        sift(pass, climb, middle, to);
    }
}

static void dig_to(Digging *digging, const Geometry *geometry, Level ceiling)
{
    Climb climb = {.pos = position_empty(geometry), .work = digging->work};
    digging->tries += (uint64_t)digging->orbit_count;
    sift(&(Pass){digging, ceiling, geometry->rules}, &climb, 0, digging->orbit_count);
    int kept = 0;
    for (int i = 0; i < digging->orbit_count; i++)
        if (digging->orbits[i].count)
            digging->orbits[kept++] = digging->orbits[i];
    digging->orbit_count = kept;
}

void dig_variant(Digging *digging)
{
    Geometry *geometry = climb_geometry(digging->variant->rules, digging->work);
    if (!geometry)
        return;
    if (digging->ceiling > LEVEL_EASY)
        dig_to(digging, geometry, LEVEL_EASY);
    dig_to(digging, geometry, digging->ceiling);
    geometry_free(geometry);
}
