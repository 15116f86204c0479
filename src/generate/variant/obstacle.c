/* Requests for a variant that can be refused without a search. */
#include "generate/variant/setter.h"

/* No beginner's technique reads these clues, so such a puzzle could do without them. */
#define EASY_RULES                                                                                 \
    (RULE_BIT(SANDWICH) | RULE_BIT(X_SUM) | RULE_BIT(SKYSCRAPER) | RULE_BIT(QUADRUPLE) |           \
     RULE_BIT(BETWEEN_LINE) | RULE_BIT(LOCKOUT_LINE))

/* Under rules that treat all digits alike, two digits that no given shows could change places. */
static int fewest_givens(Kind kind)
{
    RuleSet alike = kind_grid_rules(kind) & ~RULE_BIT(NON_CONSECUTIVE);
    return kind.rules & ~alike ? 0 : kind.size - 1;
}

static const char *kind_obstacle(Kind kind)
{
    bool has_boxes = usual_box_height(kind.size) > 1;
    if (kind.rules & RULE_BIT(CLONE))
        return "clones cannot be generated";
    if (kind.rules & RULE_BIT(EXTRA_REGION) && !has_boxes)
        return "windows need a size that has boxes, and a prime has none";
    if (kind.rules & RULE_BIT(DISJOINT_GROUPS) && (kind.is_jigsaw || !has_boxes))
        return "disjoint groups need boxes";
    if (kind.rules & RULE_BIT(BOX_INDEXER) && kind.is_jigsaw)
        return "box indexers need boxes";
    return NULL;
}

const char *variant_obstacle(const Request *request)
{
    Kind kind = request->kind;
    if (request_asks_se(request) || !range_is_open(request->bxb) ||
        !cells_empty(request->pattern) || request_easiest(&request->needed) != NO_TECHNIQUE ||
        request_easiest(&request->known) != NO_TECHNIQUE)
        return "a pattern, a technique, and an SE or BxB rating can be asked only of classic 9x9";
    if (request->minimal && (request->symmetry != SYMMETRY_NONE || request->clues.least))
        return "a variant that must be minimal can have no symmetry, and no least number of clues";
    if (request->clues.least > (uint32_t)(kind.size * kind.size))
        return "the grid has fewer cells than that";
    if (request->clues.most < (uint32_t)fewest_givens(kind))
        return "under these rules, the givens must show every digit but one";
    Level ceiling = request_ceiling(request, request->levels.most);
    if (ceiling < request->levels.least)
        return "no puzzle of that level has so low a score";
    if (kind.rules & EASY_RULES && ceiling < LEVEL_EASY)
        return "sandwiches, X-sums, skyscrapers, quadruples, between lines and lockout lines need "
               "techniques from easy up";
    return kind_obstacle(kind);
}
