/* The game IDs of Solo, from Simon Tatham's collection, such as "3x3:c1_5e7...". */
#pragma once

#include "formats/reading.h"

/* False if the word is no ID. The game's name may come before it, as on Android. */
bool tatham_read_id(Reading *reading, Slice word);

/* An ID's two halves. The first gives NULL if it is refused, and the second false if it is damaged.
 */
Setup *tatham_read_parameters(Reading *reading, Slice parameters);
bool tatham_read_description(Setup *setup, Slice parameters, Slice description);
