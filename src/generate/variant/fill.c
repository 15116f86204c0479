/* A full grid. A random search either ends soon or loses its way, so it is kept short and begun
 * again. */
#include "generate/variant/regions.h"
#include "generate/variant/setter.h"

enum {
    GUESSES_A_CELL = 10,

    /* Above this size few sets of regions can be filled at all, so the digits come first. */
    LARGEST_FREE_JIGSAW = 9
};

bool setter_fill(Setter *setter)
{
    Sheet *sheet = &setter->sheet;
    Kind kind = setter->request->kind;
    rules_release(sheet->rules);
    *sheet = (Sheet){.kind = kind, .rules = rules_new(kind.size), .random = &setter->random};
    if (!sheet->rules)
        return setter_check(setter, NONET_ERROR_MEMORY);
    bool bends_first = kind.size <= LARGEST_FREE_JIGSAW && !(kind.rules & RULE_BIT(ANTI_KNIGHT));
    if (kind.is_jigsaw)
        regions_start(sheet);
    if (kind.is_jigsaw && bends_first)
        regions_bend(sheet, false);
    sheet_add_flags(sheet, kind_grid_rules(kind));
    if (!setter_finish_rules(setter))
        return false;

    Solver *solver = solver_new(setter->variant.rules);
    uint64_t guesses =
        (uint64_t)(GUESSES_A_CELL * kind.size * kind.size) * (uint64_t)(1 + setter->failed_fills);
    SolverResult found =
        setter_search(setter, solver, setter->variant.allowed,
                      (SolverJob){.solutions = 1, .guesses = guesses, .random = &setter->random});
    solver_free(solver);
    if (!found.count) {
        setter->failing = "could not be filled under these rules";
        setter->failed_fills += found.gave_up;
        if (!found.gave_up && !(kind.is_jigsaw && bends_first))
            setter_check(setter, NONET_ERROR_ARGUMENT);
        return false;
    }
    memcpy(sheet->solution, found.first, sizeof sheet->solution);
    if (kind.is_jigsaw && !bends_first)
        regions_bend(sheet, true);
    setter->failing = "had its regions in the way";
    return !kind.is_jigsaw || !rules_have_usual_boxes(sheet->rules);
}
