#include <nonet.h>

#include "lessons/lesson.h"
#include "path/ladder.h"

const char *nonet_technique_id(size_t index)
{
    TechniqueSet all;
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++)
        all.has[technique] = true;
    return index < TECHNIQUE_COUNT ? technique_info(ladder_of(&all, true).rungs[index])->id : NULL;
}

const char *nonet_variant_technique_id(size_t index)
{
    TechniqueSet usable;
    for (Technique technique = 0; technique < TECHNIQUE_ROWS; technique++)
        usable.has[technique] = technique_info(technique)->covers != COVERS_CLASSIC;
    Ladder ladder = ladder_of_rows(&usable);
    return index < (size_t)ladder.count ? technique_info(ladder.rungs[index])->id : NULL;
}

const char *nonet_technique_info(const char *id, nonet_technique_field field)
{
    Technique technique = technique_row(id);
    if (technique == NO_TECHNIQUE)
        return NULL;
    const TechniqueInfo *info = technique_info(technique);
    Lesson lesson;
    switch (field) {
    case NONET_TECHNIQUE_NAMES:
        return info->names;
    case NONET_TECHNIQUE_FAMILY:
        return family_name(info->family);
    case NONET_TECHNIQUE_LEVEL:
        return level_name(info->level);
    case NONET_TECHNIQUE_ASSUMES:
        return assumption_name(info->assumes);
    case NONET_TECHNIQUE_SUMMARY:
        return info->summary;
    case NONET_TECHNIQUE_BOUNDS:
        return info->bounds ? info->bounds : "";
    case NONET_TECHNIQUE_EXAMPLE:
        return info->example ? info->example : "";
    case NONET_TECHNIQUE_RESTATES:
        return info->restates ? info->restates : "";
    case NONET_TECHNIQUE_BUILDS_ON:
        return technique_builds_on(technique);
    case NONET_TECHNIQUE_LESSON:
        return lesson_teaching(technique, &lesson) ? lesson_id(&lesson) : "";
    }
    return NULL;
}

const char *nonet_technique_variant(const char *id, size_t index)
{
    Technique technique = technique_with_id(id);
    for (NamedForm variant = NO_VARIANT + 1; variant < VARIANT_COUNT; variant++)
        if (variant_info(variant)->technique == technique && index-- == 0)
            return variant_info(variant)->title;
    return NULL;
}
