/* A full grid. A random search either ends soon or loses its way, so it is kept short and begun
 * again. */
#include "generate/variant/houses.h"
#include "generate/variant/regions.h"
#include "generate/variant/setter.h"

enum {
    GUESSES_A_CELL = 10,

    /* Above this size few sets of regions can be filled at all, so the digits come first. */
    LARGEST_FREE_JIGSAW = 9,
    REFILLS = 4
};

/* Leaves the sheet's solution as it was, unless the result has one. */
static SolverResult fill_sheet(Setter *setter)
{
    Sheet *sheet = &setter->sheet;
    if (!setter_finish_rules(setter))
        return (SolverResult){.gave_up = true};
    setter->tries++;
    if (houses_fill(setter->variant.rules, &setter->random, sheet->solution))
        return (SolverResult){.count = 1};
    Solver *solver = solver_new(setter->variant.rules);
    uint64_t guesses = (uint64_t)(GUESSES_A_CELL * sheet->rules->cell_count) *
                       (uint64_t)(1 + setter->failed_fills);
    SolverResult found =
        setter_search(setter, solver, setter->variant.allowed,
                      (SolverJob){.solutions = 1, .guesses = guesses, .random = &setter->random});
    solver_free(solver);
    if (found.count)
        memcpy(sheet->solution, found.first, (size_t)sheet->rules->cell_count);
    return found;
}

/* One set of digits lets the regions bend only a little, and each new one a little further. */
static void bend_round_digits(Setter *setter)
{
    int refills = 0;
    do
        regions_bend(&setter->sheet, true);
    while (refills++ < REFILLS && fill_sheet(setter).count);
}

bool setter_fill(Setter *setter)
{
    Sheet *sheet = &setter->sheet;
    Kind kind = setter->request->kind;
    rules_release(sheet->rules);
    *sheet = (Sheet){.kind = kind, .rules = rules_new(kind.size), .random = &setter->random};
    if (!sheet->rules)
        return setter_check(setter, NONET_ERROR_MEMORY);

    /* Under another rule of the whole grid, free regions may never fill, so some drafts differ. */
    bool bends_first = kind.is_jigsaw && kind.size <= LARGEST_FREE_JIGSAW &&
                       (!kind_grid_rules(kind) || setter->drafts % 4 != 3);
    if (kind.is_jigsaw)
        regions_start(sheet);
    if (bends_first)
        regions_bend(sheet, false);
    sheet_add_flags(sheet, kind_grid_rules(kind));
    setter->failing = "could not be filled under these rules";
    SolverResult found = fill_sheet(setter);
    setter->failed_fills += found.gave_up;
    if (!found.count && !found.gave_up && !kind.is_jigsaw)
        setter_check(setter, NONET_ERROR_ARGUMENT);
    if (found.count && kind.is_jigsaw && !bends_first)
        bend_round_digits(setter);
    return found.count && !(kind.is_jigsaw && rules_have_usual_boxes(sheet->rules));
}
