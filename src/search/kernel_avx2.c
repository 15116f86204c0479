/* The kernel on 256-bit vectors. */
#define VECTOR_WANT_AVX2
#include "search/crew.h"
#include "search/line.h"
#include "search/lone.h"
#include "search/mill.h"

#ifdef __x86_64__
static const BatchKernel batches = {mill_run, line_read, line_write_solution};

const Kernel search_kernel_avx2 = {crew_run, lone_settle, &batches};
const Kernel search_kernel_avx512 = {crew_run, lone_settle, &search_batches_avx512};
#endif
