#include "step/variant.h"

static const struct {
    const char *id, *title;
} variants[VARIANT_COUNT] = {
#define VARIANT(constant, id, title) [VARIANT_##constant] = {id, title},
#include "step/variants.def"
};

const char *variant_id(Variant variant)
{
    return variants[variant].id;
}

const char *variant_title(Variant variant)
{
    return variants[variant].title;
}
