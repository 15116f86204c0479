/* The former name of waves_place_all. */
#pragma once

#include "grade/waves.h"

#define sweep_all waves_place_all
