/* What to know before each technique. */
#pragma once

#include "step/catalogue.h"

/* Ids with commas between. Following them always ends at the first lesson, which has "". */
const char *technique_builds_on(Technique technique);
