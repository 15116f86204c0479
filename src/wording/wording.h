/* Steps in words and in notation. The position is the one before the step. */
#pragma once

#include "wording/claims.h"

void write_title(Text *out, const Step *step);
void write_sentence(Text *out, const Position *pos, const Step *step);
void write_notation(Text *out, const Position *pos, const Step *step, Notation notation);

/* Where a player should look, without the result. */
void write_where(Text *out, const Position *pos, const Step *step);
