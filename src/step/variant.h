/* A variant is a form of a technique that has a name of its own, such as the Grouped W-Wing. */
#pragma once

#include "step/catalogue.h"

typedef enum {
    NO_VARIANT,
#define VARIANT(constant, ...) VARIANT_##constant,
#include "step/variants.def"
    VARIANT_COUNT
} NamedForm;

/* Such as "grouped-w-wing", and its title in English. Both are NULL for NO_VARIANT. */
const char *variant_id(NamedForm variant);
const char *variant_title(NamedForm variant);

/* The technique under which to look it up. Not for NO_VARIANT. */
Technique variant_technique(NamedForm variant);

/* The one so many rows further down the table, where a run of rows counts sizes or types. */
static inline NamedForm variant_after(NamedForm first, int rows)
{
    return (NamedForm)((int)first + rows);
}
