/* The settings of nonet_generator_set, read from text. */
#pragma once

#include "generate/request.h"

/* Returns NULL, or else what the setting takes. After a fault the request is not to be used. */
const char *request_read(Request *request, const char *name, const char *value);

/* The same for a generator, which also takes a size and rules. */
const char *request_read_kind(Request *request, const char *name, const char *value);
