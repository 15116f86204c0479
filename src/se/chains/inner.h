#pragma once

#include "se/chains/facts.h"

InnerChains se_apply_inner_chains;
