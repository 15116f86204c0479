/* A variant's rules and clues, in text and JSON. */
#pragma once

#include <nonet.h>

#include "frame/json.h"

/* Appends its size and rules: "6x6 with antiknight, killercage". */
void clues_put_kind(Text *out, const nonet_puzzle *puzzle);

/* Appends the names of the clue's cells, each after a space. */
void clue_put_cells(Text *out, const nonet_clue *clue, int size);

/* Adds `cells` to an object. */
void clue_add_cells(Json object, const nonet_clue *clue, int size);

/* Adds to a list an object with its `rule`, its `value` if it shows one, and its `cells`. */
void clue_add(Json list, const nonet_clue *clue, int size);
