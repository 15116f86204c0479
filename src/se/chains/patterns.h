#pragma once

#include "se/chains/runner.h"

/* Adds the lemmas of the first kind of pattern that has any. */
void se_apply_patterns(Runner *runner);
