/* The last look at what a reader has put together. */
#pragma once

#include "formats/setup.h"

/* Leaves the reading refused, or with a classic draft, or with a setup whose rules are finished. */
void setup_finish(Setup *setup, const ReadingRules *rules);
