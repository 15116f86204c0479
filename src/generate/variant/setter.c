#include "generate/variant/setter.h"

#include "generate/spare.h"
#include "generate/variant/cages.h"
#include "rules/rule.h"

enum {
    WORK_PER_TRY = 10 * 1000,

    DRAFTS_A_GRID = 8,

    /* After so many drafts, a killer may have givens. So it may on the largest grids, where sums
     * alone hardly ever give a first digit. */
    PURE_KILLER_DRAFTS = 200,
    LARGE_PURE_KILLER_DRAFTS = 8,
    LARGEST_PURE_KILLER = 16
};

bool setter_check(Setter *setter, nonet_status status)
{
    if (setter->work.status == NONET_OK)
        setter->work.status = status;
    return setter->work.status == NONET_OK;
}

bool setter_finish_rules(Setter *setter)
{
    Rules *rules = NULL;
    rules_release(setter->variant.rules);
    setter->variant.rules = NULL;
    nonet_status status = setter->sheet.status;
    if (status == NONET_OK)
        status = rules_copy(setter->sheet.rules, NO_CLUE, 0, true, &rules);
    if (status == NONET_ERROR_LIMIT)
        setter->failing = "had more clues than a puzzle may have";
    else if (setter_check(setter, status))
        variant_start(&setter->variant, rules);
    setter->tries += status == NONET_ERROR_LIMIT ? MAX_CLUES : 1;
    return setter->variant.rules;
}

/* ---- Clues ---- */

static RuleSet fitted_rules(Kind kind)
{
    RuleSet rules = kind.rules & ~kind_grid_rules(kind);
    return rules & ~(RULE_BIT(NON_CONSECUTIVE) | RULE_BIT(NEGATIVE_RATIO) | RULE_BIT(NEGATIVE_XV));
}

/* Rules in a mix leave room for one another. The more drafts have failed, the wider the choice,
 * since too many clues make a puzzle too easy, or another rule needless. */
static int share_of_a_rule(Setter *setter)
{
    Kind kind = setter->request->kind;
    int count = __builtin_popcountll(kind.rules) + kind.is_jigsaw -
                (kind.rules & RULE_BIT(DIFFERENCE) && kind.rules & RULE_BIT(RATIO));
    int spread = 10 + 3 * setter->drafts;
    return 300 / (2 + count) * (100 - random_below(&setter->random, spread < 80 ? spread : 80)) /
           100;
}

/* Cages everywhere leave nothing for other clues to do, nor in a large grid for any other rule. */
static bool cages_may_cover(Kind kind)
{
    RuleSet rules = kind.size > LARGEST_FREE_KILLER ? kind.rules : fitted_rules(kind);
    return rules == RULE_BIT(KILLER_CAGE);
}

static int pure_killer_drafts(const Setter *setter)
{
    Kind kind = setter->request->kind;
    if (!cages_may_cover(kind) || setter->ceiling == LEVEL_BEGINNER ||
        setter->request->clues.least || kind.size > LARGEST_PURE_KILLER)
        return 0;
    if (kind.size > LARGEST_SMALL_GRID && usual_box_height(kind.size) == 1 && !kind.is_jigsaw)
        return 0; /* without regions, sums say too little */
    return kind.size > LARGEST_FREE_KILLER ? LARGE_PURE_KILLER_DRAFTS : PURE_KILLER_DRAFTS;
}

static void add_clues(Setter *setter)
{
    Sheet *sheet = &setter->sheet;
    RuleSet fitted = fitted_rules(sheet->kind);
    for (int lines = 1; lines >= 0; lines--)
        for (Rule rule = 0; rule < RULE_COUNT; rule++) {
            ClueForm form = rule_info(rule)->form;
            if (rule_set_has(fitted, rule) && form != FORM_AREA &&
                lines == (form == FORM_LINE || form == FORM_ARROW))
                (lines ? sheet_add_lines : sheet_add_signs)(sheet, rule, share_of_a_rule(setter));
        }
    if (fitted & RULE_BIT(KILLER_CAGE)) {
        Cages cages;
        cages_lay(&cages, sheet, setter->ceiling);

        /* Drafts that keep failing may have too many cages to need a harder technique. */
        if (!cages_may_cover(sheet->kind) ||
            setter->drafts >= pure_killer_drafts(setter) + DRAFTS_A_GRID)
            cages_thin(&cages, sheet, share_of_a_rule(setter) * 2 / 3);
        cages_add(&cages, sheet);
    }
    sheet_add_flags(sheet, sheet->kind.rules & ~kind_grid_rules(sheet->kind));
}

/* A given says more than a sign for odd or even under it. */
static bool drop_covered_signs(Setter *setter)
{
    Variant *variant = &setter->variant;
    for (int i = variant->rules->clue_count - 1; i >= 0; i--) {
        const Clue *clue = &variant->rules->clues[i];
        if ((clue->rule != RULE_ODD && clue->rule != RULE_EVEN) || !variant->givens[clue->cells[0]])
            continue;
        Rules *fewer = NULL;
        if (!setter_check(setter, rules_copy(variant->rules, i, 0, true, &fewer)))
            return false;
        rules_release(variant->rules);
        variant->rules = fewer;
    }
    return true;
}

/* ---- Drafts ---- */

/* A full grid serves a few drafts, and is wiped of its clues for each. */
static bool take_grid(Setter *setter)
{
    Sheet *sheet = &setter->sheet;
    if (!setter->grid_uses_left) {
        if (!setter_fill(setter))
            return false;
        setter->grid_uses_left = DRAFTS_A_GRID;
    }
    setter->grid_uses_left--;
    sheet_keep_rules(sheet, kind_grid_rules(sheet->kind));
    return true;
}

static bool make_draft(Setter *setter)
{
    if (!take_grid(setter))
        return false;
    if (setter->drafts < pure_killer_drafts(setter))
        return setter_cage(setter) && setter_needs_every_rule(setter);
    add_clues(setter);
    return setter_finish_rules(setter) && setter_give(setter) && drop_covered_signs(setter) &&
           setter_needs_every_rule(setter);
}

/* Where the request leaves the top open, a draft goes up to hard, or higher to reach a score. */
static Level ceiling_for_draft(Setter *setter)
{
    const Request *request = setter->request;
    Level highest = request_ceiling(request, request->levels.most);
    Level usual = request->kind.size <= LARGEST_SMALL_GRID ? LEVEL_HARD : LEVEL_MEDIUM;
    if (request->levels.most >= LEVEL_COUNT && range_is_open(request->scores))
        return setter->floor > usual ? setter->floor : usual;
    return setter->floor + (Level)random_below(&setter->random, (int)(highest - setter->floor) + 1);
}

nonet_status setter_find(Setter *setter, const Request *request, uint64_t seed, uint64_t index,
                         const Monitor *monitor)
{
    *setter = (Setter){.request = request,
                       .work = grade_workspace(monitor),
                       .random = random_stream(request_seed(request, seed), index),
                       .floor = (Level)request->levels.least};
    for (;; setter->drafts++) {
        setter->ceiling = ceiling_for_draft(setter);
        bool found = make_draft(setter);
        uint64_t tries = setter->tries + setter->work.spent / WORK_PER_TRY;
        if (!found && !monitor_continue(monitor, tries))
            setter_check(setter, NONET_CANCELLED);
        if (!found && tries >= request->work_limit)
            setter_check(setter, NONET_ERROR_LIMIT);
        if (found || setter->work.status != NONET_OK)
            return setter->work.status;
    }
}

void setter_free(Setter *setter)
{
    workspace_free(&setter->work);
    rules_release(setter->sheet.rules);
    rules_release(setter->variant.rules);
}
