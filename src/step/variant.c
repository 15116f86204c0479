#include "step/variant.h"

const VariantInfo *variant_info(NamedForm variant)
{
    static const VariantInfo variants[VARIANT_COUNT] = {
#define VARIANT(constant, id, title, technique)                                                    \
    [VARIANT_##constant] = {id, title, TECHNIQUE_##technique},
#include "step/variants.def"
    };
    return &variants[variant];
}
