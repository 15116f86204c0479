/* Lets the rules choose among the readings of doubtful cells. */
#pragma once

#include "vision/transcript.h"

/* Makes these cells the givens, and finds the verdict on them. True if they have one solution. */
bool settle_givens_as_read(Transcript *transcript, Cells givens);

/* Looks for the likeliest few changes to doubtful cells that leave these givens with one solution.
 * Without any it changes nothing, and returns false. */
bool settle_givens(Transcript *transcript, const Sight sights[CELL_COUNT], Cells givens);

/* Gives each doubtful entry the solution's digit, if it could be read so. */
void settle_entries(Transcript *transcript, const Sight sights[CELL_COUNT]);
