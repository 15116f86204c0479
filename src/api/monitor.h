/* The part of the options that brute force needs, without the techniques that the rest brings in.
 */
#pragma once

#include <nonet.h>

#include "support/monitor.h"

/* NULL for NULL. */
const Monitor *options_monitor(const nonet_options *options);
