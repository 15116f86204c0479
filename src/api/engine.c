#include "api/engine.h"

#define ENTRY(type, name, parameters, arguments) .call_##name = engine_##name,

const Engine built_engine = {FOR_ALL_ENGINE_CALLS(ENTRY) FOR_OTHER_ENGINE_CALLS(ENTRY)};
