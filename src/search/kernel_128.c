/* The kernel on 128-bit vectors: SSE, NEON, simd128, or whatever the compiler makes of them. */
#include "search/crew.h"
#include "search/line.h"
#include "search/lone.h"
#include "search/mill.h"

static const BatchKernel batches = {mill_run, line_read, line_write_solution};

const Kernel search_kernel_128 = {crew_run, lone_settle, &batches};
