#define VECTOR_WANT_AVX2
#include "search/variant/sweep.h"

#ifdef __x86_64__
void swarm_sweep_avx2(const Model *model, Lanes *lanes)
{
    sweep_lanes(model, lanes);
}
#endif
