/* What the scales of Berthier's ratings share: each is a number, or a reason that it has none. */
#pragma once

#include "grade/scale.h"

/* Labels the rating's bar in --summary. Those without a number come last. */
void berthier_label(Rating *rating, int value);

/* The number, "none" or "gave-up". */
void berthier_put_text(Buffer *out, int value);

/* "w":4, or "w":null,"w_status":"none". */
void berthier_put_json(Buffer *out, const char *key, int value);
