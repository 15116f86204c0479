#include "grade/grade.h"

#include <stdlib.h>

#include "api/options.h"
#include "grade/variant.h"

const char *nonet_level_name(size_t index)
{
    return index < LEVEL_COUNT ? level_name((Level)index) : NULL;
}

nonet_status nonet_grade_puzzle(const nonet_puzzle *puzzle, int version,
                                const nonet_options *options, nonet_grade **grade)
{
    *grade = NULL;
    if (nonet_puzzle_unread(puzzle))
        return NONET_ERROR_UNSUPPORTED;
    if (version != NONET_GRADE_VERSION)
        return NONET_ERROR_ARGUMENT;
    Workspace work = grade_workspace(options_monitor(options));
    Grade found =
        puzzle->variant ? grade_variant(puzzle->variant, &work) : grade_puzzle(puzzle, &work);
    nonet_status status = work.status;
    workspace_free(&work);
    if (status != NONET_OK)
        return status;
    *grade = malloc(sizeof **grade);
    if (!*grade)
        return NONET_ERROR_MEMORY;
    **grade = found;
    return NONET_OK;
}

void nonet_grade_free(nonet_grade *grade)
{
    free(grade);
}

nonet_verdict nonet_grade_verdict(const nonet_grade *grade)
{
    return grade->verdict;
}

const char *nonet_grade_level(const nonet_grade *grade)
{
    return grade->verdict == NONET_UNIQUE ? level_name(grade->level) : NULL;
}

uint32_t nonet_grade_score(const nonet_grade *grade)
{
    return grade->score;
}

const char *nonet_grade_technique(const nonet_grade *grade, size_t index, int *count,
                                  uint32_t *points)
{
    for (int use = 0; use < USE_COUNT; use++) {
        if (!grade->uses[use].count || index-- > 0)
            continue;
        if (count)
            *count = grade->uses[use].count;
        if (points)
            *points = grade->uses[use].points;
        return grade_use_name(use);
    }
    return NULL;
}

const char *nonet_grade_bottleneck(const nonet_grade *grade, int *open_cells)
{
    if (open_cells)
        *open_cells = grade->bottleneck_open;
    return grade->bottleneck == NO_USE ? NULL : grade_use_name(grade->bottleneck);
}
