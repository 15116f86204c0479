/* The requests that the generator's walk does not reach, and a hunt does. */
#pragma once

#include "generate/generator.h"

bool request_is_rare(const Request *request);

/* As generator_find. Each index has a hunt of its own. */
nonet_status generator_hunt(Generator *generator, uint64_t index, Draft *found);
