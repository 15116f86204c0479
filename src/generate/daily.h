/* Version 1 of the daily puzzle. Any change to what it gives is a new version. */
#pragma once

#include "generate/dig.h"
#include "support/monitor.h"

/* The day counts from 1 January 1970. */
nonet_status daily_find(uint32_t day, const char *name, const Monitor *monitor,
                        ProperPuzzle *puzzle);
