/* Steps in words and in notation. The position is the one before the step. */
#pragma once

#include "wording/claims.h"
#include "wording/language/render.h"

/* How a caller wants steps written. */
typedef struct {
    Notation notation;
    Language language;
    bool messages; /* JSON also gives the messages that its sentences are made of */
} TextStyle;

/* Why the step holds; and where a player should look, without the result. */
void tell_step(Speech *out, const Position *pos, const Step *step);
void tell_where(Speech *out, const Position *pos, const Step *step);

void write_title(Text *out, const Step *step, Language language);
void write_sentence(Text *out, const Position *pos, const Step *step, Language language);
void write_where(Text *out, const Position *pos, const Step *step, Language language);

/* Title, pattern and outcome, which are the same in every language. */
void write_notation(Text *out, const Position *pos, const Step *step, Notation notation);
