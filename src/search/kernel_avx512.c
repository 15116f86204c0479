/* The kernel's work on batches, on 512-bit vectors. */
#define VECTOR_WANT_AVX512
#include "search/kernel.h"
#include "search/line.h"
#include "search/mill.h"

#ifdef VECTOR_AVX512
const BatchKernel search_batches_avx512 = {mill_run, line_read, line_write_solution};
#endif
