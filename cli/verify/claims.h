/* What a document claims besides its proofs. A key that is missing claims nothing. */
#pragma once

#include "verify/document.h"

/* Each returns NULL, or else a static phrase that names the first false claim. */

/* Of a step that is proved: its size, and how far it leads. */
const char *step_false_claim(const json_t *object, const nonet_step *step);

/* Of a document whose steps are all proved, and lead from `start` to `end`. */
const char *document_false_claim(const json_t *document, const nonet_puzzle *start,
                                 const nonet_puzzle *end);

/* Whether every cell is filled, without a conflict. */
bool position_is_solved(const nonet_puzzle *position);
