/* HoDoKu's technique codes, in our terms. */
#pragma once

#include "step/variant.h"

typedef struct {
    const char *code;

    /* The first is the technique itself. The others own some instances that HoDoKu files under this
     * code: what it calls a Hidden Single may be our Full House. */
    const char *techniques;

    /* Where the code means only a part of the technique, the variant of those steps. */
    NamedForm variant;
} HodokuCode;

/* For a code such as "0709-2", falling back on "0709". All zero if it is not HoDoKu's. */
HodokuCode hodoku_code(const char *code);
