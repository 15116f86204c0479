#pragma once

#include "frame/command.h"

/* Adds this shard's share of the puzzles of --start, and ends the program if any is unfit. */
void add_starts(const Call *call, nonet_hunt *hunt);
