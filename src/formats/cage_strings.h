/* The lines in which forums pass killers and jigsaws around. */
#pragma once

#include "formats/reading.h"

/* False if the word is none of them, which leaves the reading as it was. */
bool cage_strings_read(Reading *reading, Slice word);

/* Whether it is 81 labels that make nine regions, each in one piece. */
bool cage_strings_is_layout(Slice labels);
