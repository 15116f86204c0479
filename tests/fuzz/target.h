/* A fuzz target takes any bytes, and aborts if Nonet strays or breaks a promise. */
#pragma once

#include <nonet.h>
#include <stddef.h>
#include <stdint.h>

#include "formats/slice.h"

/* Each is in targets/, and has its seeds and its dictionary under the same name. */
#define TARGETS(X) X(lines) X(files) X(cases) X(sets) X(settings) X(checkpoint) X(verify) X(pixels)

#define DECLARE_TARGET(name) void fuzz_##name(Slice input);
TARGETS(DECLARE_TARGET)

typedef void Target(Slice input);

/* The one that NONET_FUZZ_TARGET names. */
Target *target_chosen(void);

/* Runs it. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A copy with no byte to spare, so that a read past its end is caught. The first is terminated, and
 * the second is not. Both are for the caller to free. */
char *exact_string(Slice slice);
char *exact_bytes(Slice slice);

/* For choices that the input does not spell out. */
uint32_t hash_of(Slice slice);

/* They cancel a call that goes on for long. */
nonet_options *impatient_options(void);
