/* Makes a run: it propagates, and asks the inner rules whenever that comes to a halt. */
#pragma once

#include "se/chains/runner.h"

/* A Runner is scratch memory for one run at a time. It starts zeroed, on the heap. */
void se_runner_free(Runner *runner);

/* No chain larger than `size_limit` is wanted. False when memory runs out. */
bool se_run(Runner *runner, const Regime *regime, SeNode node, bool on, int size_limit, Run *run);
