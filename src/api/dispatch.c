/* Sends each call about steps to the build of the engine that has room for the puzzle. */
#include "api/engine.h"
#include "rules/variant.h"

enum {
    SMALL_CAPACITY = 9
};

const Variant *variant_in(const nonet_puzzle *puzzle)
{
    return puzzle->variant;
}

const Engine *engine_for(const nonet_puzzle *puzzle)
{
    if (!puzzle->variant)
        return &built_engine;
    return puzzle->variant->rules->size <= SMALL_CAPACITY ? &small_built_engine
                                                          : &large_built_engine;
}

const Engine *engine_of(const void *handle)
{
    const Engine *engine = *(const Engine *const *)handle;
    return engine ? engine : &built_engine;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): it defines a function. */
#define DISPATCH(type, name, parameters, arguments)                                                \
    type nonet_##name parameters                                                                   \
    {                                                                                              \
        return engine_of(handle)->call_##name arguments;                                           \
    }
/* NOLINTEND(bugprone-macro-parentheses) */
FOR_ALL_ENGINE_CALLS(DISPATCH)

nonet_status nonet_explain(const nonet_puzzle *puzzle, const nonet_options *options,
                           nonet_steps **steps)
{
    return engine_for(puzzle)->call_answer(ASK_PATH, puzzle, options, steps);
}

nonet_status nonet_explain_short(const nonet_puzzle *puzzle, const nonet_options *options,
                                 nonet_steps **steps)
{
    return engine_for(puzzle)->call_answer(ASK_SHORT_PATH, puzzle, options, steps);
}

nonet_status nonet_hint(const nonet_puzzle *puzzle, const nonet_options *options,
                        nonet_steps **steps)
{
    return engine_for(puzzle)->call_answer(ASK_HINT, puzzle, options, steps);
}

nonet_status nonet_hint_to_digit(const nonet_puzzle *puzzle, const nonet_options *options,
                                 nonet_steps **steps)
{
    return engine_for(puzzle)->call_answer(ASK_NEXT_DIGIT, puzzle, options, steps);
}

nonet_status nonet_find_steps(const nonet_puzzle *puzzle, const nonet_options *options,
                              nonet_steps **steps)
{
    return engine_for(puzzle)->call_answer(ASK_ALL_STEPS, puzzle, options, steps);
}

nonet_status nonet_step_new(const nonet_puzzle *position, const char *technique,
                            const nonet_options *options, nonet_step **step)
{
    return engine_for(position)->call_step_new(position, technique, options, step);
}

void nonet_step_apply(const nonet_step *step, nonet_puzzle *puzzle)
{
    engine_of(step)->call_step_apply(step, puzzle);
}

void nonet_step_free(nonet_step *step)
{
    if (step)
        engine_of(step)->call_step_free(step);
}

void nonet_steps_free(nonet_steps *steps)
{
    if (steps)
        engine_of(steps)->call_steps_free(steps);
}
