#include "grade/climb.h"

#include "techniques/finder.h"

void climb_note_use(Climb *climb, int use, Level level, int count, int open)
{
    Grade *grade = &climb->grade;
    grade->uses[use].count += count;
    if (level > grade->level || (level == grade->level && use > grade->bottleneck)) {
        grade->bottleneck = use;
        grade->bottleneck_open = open;
        grade->level = level;
    }
}

/* A round costs half its price when it has one cell to offer, and down to a quarter with many. */
void climb_play_round(Climb *climb, int use, Level level, int price, const Deductions *round)
{
    int offers = cells_count(candidates_cells(&round->place) | candidates_cells(&round->eliminate));
    climb_note_use(climb, use, level, 1, cells_count(climb->pos.open));
    climb->grade.uses[use].points += (uint32_t)((price + price / offers) / 4);
    climb->top_price = price > climb->top_price ? price : climb->top_price;
    deductions_apply(round, &climb->pos);
}

/* A grid with plain boxes and no clues leaves nothing for the techniques of variants to find. */
static Technique techniques_that_apply(const Position *pos)
{
#if GENERAL_BUILD
    if (pos->geometry->is_jigsaw || rules_of_grid(pos)->clue_count)
        return TECHNIQUE_ROWS;
#endif
    return TECHNIQUE_PAIR_SUPPORT;
}

static bool may_use(const Climb *climb, Technique technique)
{
    return technique < techniques_that_apply(&climb->pos) && technique_is_built(technique) &&
           !(climb->is_frugal && technique == TECHNIQUE_RULE_OF_45) &&
           (climb->unique_givens || technique_info(technique)->assumes != ASSUME_UNIQUE);
}

bool climb_try_rungs(Climb *climb, Level lowest, Level highest)
{
    workspace_forget(climb->work);
    for (int i = 0; i < grade_rung_count && grade_rungs[i].level <= highest; i++) {
        const Rung *rung = &grade_rungs[i];
        Deductions round;
        if (rung->level >= lowest && may_use(climb, rung->technique) &&
            technique_deduce(rung->technique, &climb->pos, climb->work, &round.place,
                             &round.eliminate)) {
            climb_play_round(climb, USE_FIRST_RUNG + i, rung->level, rung->price, &round);
            return true;
        }
    }
    return false;
}

/* False when there is no need to go on. Beside trials, only the medium rungs are still used. */
static bool get_unstuck(Climb *climb)
{
    Level ceiling = climb->scope.ceiling;
    if (climb_try_rungs(climb, LEVEL_EASY,
                        climb->grade.level == LEVEL_EXTREME ? LEVEL_MEDIUM : ceiling))
        return true;
    if (ceiling < LEVEL_EXTREME || !climb->scope.scored) {
        climb->grade.level = ceiling < LEVEL_EXTREME ? ceiling + 1 : LEVEL_EXTREME;
        return false;
    }
    climb_play_trial(climb);
    return climb->work->status == NONET_OK;
}

/* The hardest technique costs its whole price once more, for having to think of it. */
static void add_up(Climb *climb)
{
    Grade *grade = &climb->grade;
    if (grade->bottleneck == NO_USE)
        return;
    grade->uses[USE_HIDDEN_SINGLE].points = (climb->ticks + TICKS_PER_POINT - 1) / TICKS_PER_POINT;
    grade->uses[grade->bottleneck].points += (uint32_t)climb->top_price;
    for (int use = 0; use < USE_COUNT; use++)
        grade->score += grade->uses[use].points;
}

void climb_run(Climb *climb)
{
    climb->grade.verdict = NONET_UNIQUE;
    climb->grade.bottleneck = NO_USE;
    do
        climb_place_singles(climb);
    while (!climb_arrived(climb) && get_unstuck(climb));
    workspace_forget(climb->work);
    climb->grade.open_left = cells_count(climb->pos.open);
    add_up(climb);
}
