/* The position before each step, for those who train on paths. */
#pragma once

#include <jansson.h>
#include <nonet.h>

#include "frame/text.h"

/* As a document's `position` has it. The caller releases it. */
json_t *position_as_json(const nonet_puzzle *position);

/* Appends the steps' document, with the key `position` in each step. */
void put_json_with_positions(Text *out, const nonet_steps *steps);
