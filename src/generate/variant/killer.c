/* A killer without givens. Where solving stalls, the cages there are laid afresh until it moves on.
 * What was deduced may have rested on the old cages, so it ends only when it gets through from the
 * start. */
#include "generate/variant/cages.h"
#include "generate/variant/setter.h"

enum {
    PICKS = 2,
    PICKS_IN_A_LARGE_GRID = 12,
    DRAFTS_A_STYLE = 6,
    GUESSES_A_TEST = 3000
};

typedef struct {
    Setter *setter;
    Cages cages;
    int repairs_left;
    Level level; /* that the last solving needed */
} Killer;

static bool put_cages(Killer *killer, const Cages *cages)
{
    Sheet *sheet = &killer->setter->sheet;
    sheet_keep_rules(sheet, kind_grid_rules(sheet->kind));
    cages_add(cages, sheet);
    return setter_finish_rules(killer->setter);
}

static int count_spare(const DigitSet *left, int cell_count)
{
    int count = 0;
    for (int cell = 0; cell < cell_count; cell++)
        count += bits_count(left[cell]) - 1;
    return count;
}

/* Narrows `left` as far as the level allows, and returns how many false candidates remain. */
static int solve_on(Killer *killer, DigitSet *left)
{
    Setter *setter = killer->setter;
    Variant *variant = &setter->variant;
    const Rules *rules = variant->rules;
    for (int cell = 0; cell < rules->cell_count; cell++) {
        variant->allowed[cell] = left[cell];
        variant->givens[cell] = bits_several(left[cell]) ? 0 : setter->sheet.solution[cell];
    }
    setter->tries += (uint64_t)rules->size;
    killer->level = BUILD_FOR(rules, grade_solvable)(
                        variant, NULL, (GradeScope){setter->ceiling, false}, &setter->work, left)
                        .level;
    variant_start(variant, rules);
    return count_spare(left, rules->cell_count);
}

/* Of a few open cells, the one with the fewest digits, where a little more will go furthest. */
static int cell_to_repair(Setter *setter, const DigitSet *left)
{
    int cell_count = setter->sheet.rules->cell_count, best = -1;
    for (int picks = 0;
         picks < (setter->sheet.kind.size > LARGEST_SMALL_GRID ? PICKS_IN_A_LARGE_GRID : PICKS);) {
        int cell = random_below(&setter->random, cell_count);
        if (!bits_several(left[cell]))
            continue;
        best = !picks++ || bits_count(left[cell]) < bits_count(left[best]) ? cell : best;
    }
    return best;
}

/* Brute force finds a second solution far sooner than the harder techniques all fail. */
static bool make_unique(Killer *killer)
{
    Setter *setter = killer->setter;
    int cell_count = setter->sheet.rules->cell_count;
    DigitSet own[MAX_GRID_CELLS], both[MAX_GRID_CELLS];
    for (int cell = 0; cell < cell_count; cell++)
        own[cell] = digit_set_of(setter->sheet.solution[cell]);
    while (killer->repairs_left-- > 0 && put_cages(killer, &killer->cages)) {
        memcpy(both, own, sizeof both);
        Rivalry rivalry = setter_find_rival(setter, setter->variant.rules, setter->variant.allowed,
                                            GUESSES_A_TEST, both);
        if (rivalry != RIVAL_FOUND)
            return rivalry == RIVAL_NONE;
        cages_redo(&killer->cages, &setter->sheet, setter->ceiling, cell_to_repair(setter, both));
    }
    return false;
}

/* In a large grid so much would rest on cages that are gone that only the filled cells are kept. */
static void carry_over(const Setter *setter, const DigitSet *left, DigitSet *after)
{
    int size = setter->sheet.kind.size;
    for (int cell = 0; cell < size * size; cell++)
        after[cell] = size > LARGEST_FREE_KILLER && bits_several(left[cell]) ? digits_up_to(size)
                                                                             : left[cell];
}

/* Returns whether it needed no repair. */
static bool solve_with_repairs(Killer *killer)
{
    Setter *setter = killer->setter;
    if (!put_cages(killer, &killer->cages))
        return false;
    DigitSet left[MAX_GRID_CELLS];
    memcpy(left, setter->variant.allowed, sizeof left);
    int spare = solve_on(killer, left);
    bool is_sound = !spare;
    while (spare && killer->repairs_left-- > 0) {
        Cages changed = killer->cages;
        cages_redo(&changed, &setter->sheet, setter->ceiling, cell_to_repair(setter, left));
        if (memcmp(&changed, &killer->cages, sizeof changed) == 0)
            continue;
        DigitSet after[MAX_GRID_CELLS];
        carry_over(setter, left, after);
        int now = put_cages(killer, &changed) ? solve_on(killer, after) : spare;
        if (now < spare) {
            killer->cages = changed;
            memcpy(left, after, sizeof left);
            spare = now;
        }
    }
    return is_sound;
}

bool setter_cage(Setter *setter)
{
    Killer killer = {setter, .repairs_left = setter->sheet.rules->cell_count};
    setter->failing = "could not do without givens";

    /* Looser cages make it harder, and leave more for any other rule to do. */
    Kind kind = setter->sheet.kind;
    int looser = (kind.rules != RULE_BIT(KILLER_CAGE)) + setter->drafts / DRAFTS_A_STYLE % 3;
    Level style = setter->ceiling + (Level)looser;
    cages_lay(&killer.cages, &setter->sheet, style < LEVEL_EXTREME ? style : LEVEL_EXTREME);
    while (killer.repairs_left > 0 && setter->work.status == NONET_OK) {
        if (setter->ceiling >= LEVEL_EXPERT && !make_unique(&killer))
            return false;
        if (setter->ceiling == LEVEL_EXTREME)
            return setter_grades_as_asked(setter);
        if (solve_with_repairs(&killer)) {
            setter->failing = "was too easy or too hard";
            return killer.level >= setter->floor &&
                   (range_is_open(setter->request->scores) || setter_grades_as_asked(setter));
        }
    }
    return false;
}
