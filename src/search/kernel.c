/* Picks the build of the kernel for this processor. */
#include "search/kernel.h"

#include <stdlib.h>
#include <string.h>

const Kernel *search_kernel(void)
{
#ifdef __x86_64__
    const char *forced = getenv("NONET_ISA");
    forced = forced ? forced : "";
    if (strcmp(forced, "128") != 0 && __builtin_cpu_supports("avx2") &&
        __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2"))
        return strcmp(forced, "avx2") != 0 && __builtin_cpu_supports("avx512bw") &&
                       __builtin_cpu_supports("avx512vl")
                   ? &search_kernel_avx512
                   : &search_kernel_avx2;
#endif
    return &search_kernel_128;
}
