#define VECTOR_WANT_AVX512
#include "search/variant/sweep.h"

#ifdef __x86_64__
void swarm_sweep_avx512(const Model *model, Lanes *lanes)
{
    sweep_lanes(model, lanes);
}
#endif
