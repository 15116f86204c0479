/* The type of an output file, from its name. */
#pragma once

#include <stdbool.h>
#include <string.h>
#include <strings.h>

static inline bool has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot + 1, extension) == 0;
}
