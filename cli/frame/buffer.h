/* Text, under the names that some files still use. */
#pragma once

#include "frame/text.h"
