/* Pencil marks, where each digit has its own ninth of the cell, as in most apps. */
#pragma once

#include "vision/transcript.h"

/* Adds them to a transcript whose digits are settled. */
void marks_read(Transcript *transcript, const Sight sights[CELL_COUNT]);
