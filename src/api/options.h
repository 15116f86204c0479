/* What lies behind the options handle. */
#pragma once

#include <nonet.h>

#include "api/monitor.h"
#include "path/choice.h"
#include "wording/wording.h"

struct nonet_options {
    Monitor monitor;
    Choice choice;
    Parameters parameters;
    TextStyle style;
};

/* A copy of the options, or the defaults for NULL. */
nonet_options options_or_defaults(const nonet_options *options);
