/* How a line of reasoning is laid out. It has a start, which is a clause, and then moves, each of
 * which is a sentence. */
#pragma once

#include "wording/claims.h"

/* A few moves make a paragraph. More are numbered, one to a line. */
void tell_moves(Speech *out, Phrases start, Speech moves);

/* Cases are gathered in a list of phrases, and then told one to a line. Where several end with the
 * same moves, those are told once, after the last of them. */
void add_case(Phrases *cases, Phrases start, Speech moves);
void tell_cases(Speech *out, Phrases cases);
