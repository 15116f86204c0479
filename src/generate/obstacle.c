/* Requests that no search could meet. */
#include "generate/request.h"

#include "grade/grade.h"

enum {
    /* Records of the players' forum, which decades of searching have not beaten. */
    MOST_MINIMAL_CLUES = 40,
    HIGHEST_KNOWN_SE = 119,
    HIGHEST_KNOWN_BXB = 14,

    /* Where singles are stuck, some cell has three candidates, or else the solutions would come in
     * pairs. Each of those digits is missing from two rows, so six cells are open. */
    MOST_CLUES_BEYOND_SINGLES = CELL_COUNT - 6,

    /* SE 1.0 is the last cell of a house, and there are only so many houses to finish. */
    FULL_HOUSE_SE = 10,
    FEWEST_FULL_HOUSE_CLUES = CELL_COUNT - HOUSE_COUNT,

    /* Where Sudoku Explainer's uniqueness rules begin. From here on, what it can do depends on what
     * it did before, so nothing follows from which techniques are enough. */
    FIRST_UNIQUENESS_SE = 45
};

/* What Sudoku Explainer charges for the techniques below that: when the step gives a digit at once,
 * and at most. These are all the ratings that it gives there. */
static const struct {
    Technique technique;
    Range se;
} se_prices[] = {
    {TECHNIQUE_FULL_HOUSE, {10, 10}},    {TECHNIQUE_LAST_DIGIT, {12, 15}},
    {TECHNIQUE_HIDDEN_SINGLE, {12, 15}}, {TECHNIQUE_NAKED_SINGLE, {23, 23}},
    {TECHNIQUE_POINTING, {17, 26}},      {TECHNIQUE_CLAIMING, {19, 28}},
    {TECHNIQUE_LOCKED_PAIR, {30, 30}},   {TECHNIQUE_NAKED_PAIR, {30, 30}},
    {TECHNIQUE_HIDDEN_PAIR, {20, 34}},   {TECHNIQUE_LOCKED_TRIPLE, {36, 36}},
    {TECHNIQUE_NAKED_TRIPLE, {36, 36}},  {TECHNIQUE_HIDDEN_TRIPLE, {25, 40}},
    {TECHNIQUE_X_WING, {32, 32}},        {TECHNIQUE_SWORDFISH, {38, 38}},
    {TECHNIQUE_XY_WING, {42, 42}},       {TECHNIQUE_XYZ_WING, {44, 44}},
};

/* ---- The givens ---- */

/* Two blank lines of a band or stack could trade their digits. */
static bool has_twin_blank_lines(Cells pattern)
{
    Houses blank = ALL_LINES & ~houses_meeting(pattern);
    for (House first = 0; first < FIRST_BOX; first += 3)
        if (bits_count(blank >> first & 7) > 1)
            return true;
    return false;
}

static const char *pattern_obstacle(const Request *request)
{
    int clues = cells_count(request->pattern);
    if (clues < FEWEST_CLUES)
        return "the pattern has fewer than 17 cells, and no puzzle has so few clues";
    if (range_distance(request->clues, (uint32_t)clues))
        return "the pattern has another number of clues";
    if (!symmetry_holds(request->symmetry, request->pattern))
        return "the pattern lacks that symmetry";
    if (has_twin_blank_lines(request->pattern))
        return "the pattern leaves two lines of a band or stack empty, so they could be swapped";
    return NULL;
}

static bool orbits_can_add_up(Symmetry symmetry, Range clues)
{
    Orbits orbits;
    symmetry_orbits(symmetry, &orbits);
    bool possible[CELL_COUNT + 1] = {true};
    for (int i = 0; i < orbits.count; i++)
        for (int size = cells_count(orbits.each[i]), total = CELL_COUNT; total >= size; total--)
            possible[total] |= possible[total - size];
    for (uint32_t total = FEWEST_CLUES; total <= CELL_COUNT; total++)
        if (possible[total] && !range_distance(clues, total))
            return true;
    return false;
}

static const char *shape_obstacle(const Request *request, Range clues)
{
    if (request->clues.most < FEWEST_CLUES)
        return "no puzzle has fewer than 17 clues";
    if (request->minimal && clues.least > MOST_MINIMAL_CLUES)
        return "no minimal puzzle is known with more than 40 clues";
    if (!orbits_can_add_up(request->symmetry, request->clues))
        return "no pattern with that symmetry has that number of clues";
    return cells_empty(request->pattern) ? NULL : pattern_obstacle(request);
}

/* ---- The level ---- */

static bool is_empty(const TechniqueSet *techniques)
{
    return request_easiest(techniques) == NO_TECHNIQUE;
}

/* A technique that runs on request is no part of the grade, and may solve a puzzle of any level. */
static Level highest_level(const TechniqueSet *techniques)
{
    Level highest = LEVEL_BEGINNER;
    for (Technique each = 0; each < TECHNIQUE_COUNT; each++) {
        const TechniqueInfo *info = technique_info(each);
        Level level = info->on_request ? LEVEL_EXTREME : info->level;
        if (techniques->has[each] && level > highest)
            highest = level;
    }
    return highest;
}

static bool needs_more_than_is_known(const Request *request)
{
    TechniqueSet known = request_known(request), easier = request_easier(request);
    for (Technique each = 0; each < TECHNIQUE_COUNT; each++)
        if (known.has[each] && !easier.has[each])
            return false;
    return !is_empty(&known);
}

/* Narrows the levels to those that the rest of the request leaves. */
static const char *level_obstacle(const Request *request, Range clues, Range *levels)
{
    TechniqueSet known = request_known(request);
    Technique needed = request_easiest(&request->needed);
    if (needed != NO_TECHNIQUE && technique_info(needed)->assumes == ASSUME_GUESS)
        return "no puzzle needs a guess";
    if (needs_more_than_is_known(request))
        return "the allowed techniques are all easier than the one that is needed; allow it too";

    if (needed != NO_TECHNIQUE && is_empty(&known) && technique_info(needed)->level > levels->least)
        levels->least = technique_info(needed)->level;
    if (levels->least > levels->most)
        return "that technique lies above that level";
    if (!is_empty(&known) && highest_level(&known) < levels->most)
        levels->most = highest_level(&known);
    if (levels->least > levels->most)
        return "the allowed techniques all lie below that level";
    if (clues.least > MOST_CLUES_BEYOND_SINGLES && levels->most > LEVEL_EASY)
        levels->most = LEVEL_EASY;
    if (levels->least > levels->most)
        return "singles solve every puzzle with so many clues";
    if (grade_least_score((Level)levels->least) > request->scores.most)
        return "every puzzle of that level has a higher score";
    levels->most = request_ceiling(request, levels->most);
    return NULL;
}

/* ---- Sudoku Explainer's rating ---- */

static bool is_se_rating(uint32_t tenths)
{
    for (int i = 0; i < COUNT_OF(se_prices); i++)
        if (tenths == se_prices[i].se.least || tenths == se_prices[i].se.most)
            return true;
    return tenths >= FIRST_UNIQUENESS_SE && tenths != 55 && tenths != 63 && tenths != 64;
}

static bool holds_se_rating(Range range)
{
    for (uint32_t tenths = range.least; tenths <= range.most && tenths <= HIGHEST_KNOWN_SE;
         tenths++)
        if (is_se_rating(tenths))
            return true;
    return false;
}

/* Where some techniques get stuck, Sudoku Explainer needs a rule that is none of them. */
static uint32_t least_se(const TechniqueSet *stuck, Level least_level, Range clues)
{
    uint32_t least = FIRST_UNIQUENESS_SE;
    for (int i = 0; i < COUNT_OF(se_prices); i++) {
        Technique technique = se_prices[i].technique;
        bool helps = !stuck->has[technique] && technique_info(technique)->level >= least_level;
        if (se_prices[i].se.least == FULL_HOUSE_SE && clues.most < FEWEST_FULL_HOUSE_CLUES)
            helps = false;
        if (helps && se_prices[i].se.least < least)
            least = se_prices[i].se.least;
    }
    return least;
}

/* Where some techniques are enough and it has them all, it never needs a dearer one. */
static uint32_t most_se(const TechniqueSet *enough)
{
    TechniqueSet others = *enough;
    uint32_t most = 0;
    for (int i = 0; i < COUNT_OF(se_prices); i++) {
        others.has[se_prices[i].technique] = false;
        if (enough->has[se_prices[i].technique] && se_prices[i].se.most > most)
            most = se_prices[i].se.most;
    }
    return most && is_empty(&others) ? most : UINT32_MAX;
}

static const char *se_obstacle(const Request *request, Range clues, Range levels)
{
    Range se = request->se;
    if (range_is_open(se) || (se.least == 0 && clues.least == CELL_COUNT))
        return NULL; /* a full grid is rated 0.0 */
    if (!holds_se_rating(se))
        return se.least > HIGHEST_KNOWN_SE ? "no puzzle is known with an SE rating above 11.9"
                                           : "Sudoku Explainer gives no rating in that range";

    TechniqueSet easier = request_easier(request), known = request_known(request);
    uint32_t least = least_se(&easier, (Level)levels.least, clues);
    if (least > se.most)
        return "every such puzzle has a higher SE rating";

    TechniqueSet graded = techniques_by_default();
    for (Technique each = 0; each < TECHNIQUE_COUNT; each++)
        graded.has[each] &= technique_info(each)->level <= levels.most;
    if (most_se(&graded) < se.least || most_se(&known) < se.least)
        return "every such puzzle has a lower SE rating";
    return NULL;
}

static Range overlap(Range a, Range b)
{
    return (Range){a.least > b.least ? a.least : b.least, a.most < b.most ? a.most : b.most};
}

/* ED is never above EP, nor EP above ER. */
static const char *pearl_obstacle(const Request *request)
{
    Range er = request->se, ep = request->ep, ed = request->ed;
    if (!holds_se_rating(ep) || !holds_se_rating(ed))
        return "no puzzle is known with such an EP or ED";
    if (ed.least > ep.most || ed.least > er.most || ep.least > er.most)
        return "ED is never above EP, nor EP above ER";
    Range pearls = overlap(overlap(er, ep), (Range){LEAST_PEARL_SE, UINT32_MAX});
    if (request->diamond && !holds_se_rating(overlap(pearls, ed)))
        return "a diamond's ER, EP and ED are equal, and above 2.3";
    if (request->pearl && !holds_se_rating(pearls))
        return "a pearl's ER and EP are equal, and above 2.3";
    return NULL;
}

static const char *bxb_obstacle(const Request *request, Range levels)
{
    if (request->bxb.least > HIGHEST_KNOWN_BXB)
        return "no puzzle is known with a BxB above 14";
    if (request->bxb.least && levels.most <= LEVEL_EASY)
        return "singles solve every such puzzle, so its BxB is 0";
    return NULL;
}

const char *request_obstacle(const Request *request)
{
    Range clues = request->clues, levels = request->levels;
    if (!cells_empty(request->pattern))
        clues.least = clues.most = (uint32_t)cells_count(request->pattern);
    const char *obstacle = shape_obstacle(request, clues);
    if (request->minimal && clues.most > MOST_MINIMAL_CLUES)
        clues.most = MOST_MINIMAL_CLUES;
    if (!obstacle)
        obstacle = level_obstacle(request, clues, &levels);
    if (!obstacle)
        obstacle = pearl_obstacle(request);
    if (!obstacle)
        obstacle = bxb_obstacle(request, levels);
    return obstacle ? obstacle : se_obstacle(request, clues, levels);
}
