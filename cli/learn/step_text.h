/* What the commands that show steps share: their text, and their exit status. */
#pragma once

#include "learn/language.h"

/* Appends text under an indent. On a terminal it is broken into lines between words. */
void put_paragraph(Job *job, int indent, const char *text);

/* Its line of notation, with the title in the chosen language. */
void put_headline(Text *out, const nonet_step *step);

/* Its number (unless 0) and headline, and below them its sentence. */
void put_step(Job *job, size_t number, const nonet_step *step);

/* A drawn grid on a terminal, or else the puzzle as a line. */
void put_puzzle(Job *job);

/* Negative for a mistake, for an improper puzzle, and where no step could be found. */
Outcome outcome_of(const nonet_steps *steps);

/* How many singles in a row start at this step. */
size_t count_singles(const nonet_steps *steps, size_t first);
