/* The Base64 form of lz-string, in which f-puzzles and SudokuPad pack their JSON. It is LZW over
 * UTF-16 code units, with codes that widen as the dictionary grows. */
#pragma once

#include <nonet.h>

#include "formats/slice.h"

/* Units beyond ASCII come out as JSON escapes. A space is read as the '+' that it once was,
 * and '-' as the '/' that it stands for in the form for addresses.
 * NONET_ERROR_INPUT means damage, and NONET_ERROR_LIMIT a result of more than `limit` units. */
nonet_status lz_string_unpack(Text *text, Slice packed, size_t limit);

/* For a text of ASCII. */
void lz_string_pack(Text *packed, Slice text);
