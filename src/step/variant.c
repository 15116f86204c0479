#include "step/variant.h"

static const struct {
    const char *id, *title;
    Technique technique;
} variants[VARIANT_COUNT] = {
#define VARIANT(constant, id, title, technique)                                                    \
    [VARIANT_##constant] = {id, title, TECHNIQUE_##technique},
#include "step/variants.def"
};

const char *variant_id(NamedForm variant)
{
    return variants[variant].id;
}

const char *variant_title(NamedForm variant)
{
    return variants[variant].title;
}

Technique variant_technique(NamedForm variant)
{
    return variants[variant].technique;
}
