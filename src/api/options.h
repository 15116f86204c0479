/* What lies behind the options handle. */
#pragma once

#include <nonet.h>

#include "techniques/workspace.h"
#include "wording/wording.h"

struct nonet_options {
    Monitor monitor;
    TechniqueSet techniques;
    TechniqueSet asked_for; /* those that a list has named, and that are not merely the default */
    Parameters parameters;
    Notation notation;
};

/* A copy of the options, or the defaults for NULL. */
nonet_options options_or_defaults(const nonet_options *options);

/* What a list of all steps uses. */
TechniqueSet options_techniques_to_list(const nonet_options *options);

static inline const Monitor *options_monitor(const nonet_options *options)
{
    return options ? &options->monitor : NULL;
}
