/* A variant is a form of a technique that has a name of its own, such as the Grouped W-Wing. */
#pragma once

#include "step/catalogue.h"

typedef enum {
    NO_VARIANT,
#define VARIANT(constant, ...) VARIANT_##constant,
#include "step/variants.def"
    VARIANT_COUNT
} NamedForm;

typedef struct {
    const char *id, *title; /* such as "grouped-w-wing", and in English; NULL for NO_VARIANT */
    Technique technique;    /* under which to look it up */
} VariantInfo;

const VariantInfo *variant_info(NamedForm variant);

/* The one so many rows further down the table, where a run of rows counts sizes or types. */
static inline NamedForm variant_after(NamedForm first, int rows)
{
    return (NamedForm)((int)first + rows);
}
