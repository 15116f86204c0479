/* A deduction that does not assume one solution survives any other elimination, as itself or as an
 * easier one. So such techniques get stuck at the same position in any order, and the sieve takes
 * those first that pay best. From the first uniqueness rung on, order matters, and it keeps to the
 * scale's. */
#include "grade/sieve.h"

#include "grade/rungs.h"
#include "grade/waves.h"
#include "grid/puzzle.h"
#include "techniques/finder.h"

/* With singles and intersections, these do all that the rungs before the first uniqueness rung do.
 * The rest of those are special cases of them. */
static const Technique plain_order[] = {
    TECHNIQUE_W_WING,    TECHNIQUE_XY_WING,     TECHNIQUE_NAKED_PAIR,   TECHNIQUE_EMPTY_RECTANGLE,
    TECHNIQUE_XYZ_WING,  TECHNIQUE_HIDDEN_PAIR, TECHNIQUE_TURBOT_FISH,  TECHNIQUE_NAKED_TRIPLE,
    TECHNIQUE_SWORDFISH, TECHNIQUE_X_WING,      TECHNIQUE_HIDDEN_TRIPLE};

/* These finish most expert puzzles. */
static const Technique expert_order[] = {TECHNIQUE_XY_CHAIN, TECHNIQUE_X_CHAIN, TECHNIQUE_ALS_XZ};

typedef struct {
    Position pos;
    Workspace *work;
    StepList scratch;
} Sieve;

static bool advance(Sieve *sieve, Technique technique, Wanted wanted)
{
    step_list_truncate(&sieve->scratch, 0);
    int found = technique_find(technique, &sieve->pos, sieve->work, wanted, &sieve->scratch);
    for (int i = 0; i < found; i++)
        step_apply(&sieve->scratch.each[i], &sieve->pos);
    return found;
}

static bool advance_by_any(Sieve *sieve, const Technique *order, int count, Level level)
{
    for (int i = 0; i < count; i++) {
        /* Listing the almost locked sets costs more than using them up. */
        Wanted wanted = order[i] == TECHNIQUE_ALS_XZ ? WANT_ALL : WANT_FIRST;
        if (technique_info(order[i])->level <= level && advance(sieve, order[i], wanted))
            return true;
    }
    return false;
}

/* Pointing and claiming come up so often that writing out their steps would be most of the work. */
static bool clear_intersections(Position *pos)
{
    Candidates excluded = {0};
    FOR_EACH_DIGIT (digit, digits_in(pos, pos->open)) {
        FOR_EACH_HOUSE (house, ALL_HOUSES & ~houses_meeting(pos->placed.with[digit])) {
            Cells places = places_in(pos, house, digit);
            excluded.with[digit] |= houses_cells(houses_locking(house, places)) & ~places;
        }
    }
    if (!candidates_meet(&excluded, &pos->candidates))
        return false;
    position_eliminate_all(pos, &excluded);
    return true;
}

static bool advance_at(Sieve *sieve, Level level)
{
    if (level < LEVEL_MEDIUM)
        return false;
    if (clear_intersections(&sieve->pos))
        return true;
    workspace_forget(sieve->work);
    if (level == LEVEL_EXPERT)
        return advance_by_any(sieve, expert_order, COUNT_OF(expert_order), level);
    if (advance_by_any(sieve, plain_order, COUNT_OF(plain_order), level))
        return true;
    bool ordered = false;
    for (int i = 0; i < grade_rung_count && grade_rungs[i].level <= level; i++) {
        ordered |= technique_info(grade_rungs[i].technique)->assumes == ASSUME_UNIQUE;
        if (ordered && technique_is_built(grade_rungs[i].technique) &&
            advance(sieve, grade_rungs[i].technique, WANT_ALL))
            return true;
    }
    return false;
}

/* Goes on until the level's techniques are stuck. */
static bool solves(Sieve *sieve, Level level)
{
    Position *pos = &sieve->pos;
    if (level == LEVEL_BEGINNER) {
        Singles singles = {0};
        while (!position_solved(pos))
            if (wave_place(pos, &singles) != WAVE_HIDDEN)
                return false;
        return true;
    }
    do
        waves_place_all(pos);
    while (!position_solved(pos) && advance_at(sieve, level));
    return position_solved(pos);
}

bool sieve_passes(const int8_t givens[CELL_COUNT], Level least, Level most, Workspace *work)
{
    Sieve sieve = {puzzle_from_givens(givens).position, work, {0}};
    bool too_easy = least > LEVEL_BEGINNER && solves(&sieve, least - 1);
    bool passes = !too_easy && solves(&sieve, most);
    step_list_free(&sieve.scratch);
    workspace_forget(work);
    return passes;
}
