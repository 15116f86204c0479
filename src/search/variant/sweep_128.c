#include "search/variant/sweep.h"

void swarm_sweep_128(const Model *model, Lanes *lanes)
{
    sweep_lanes(model, lanes);
}
