/* One build of the engine, as nonet.h calls it. Each handle starts with a pointer to the engine
 * that made it, which is NULL for the classic one, and dispatch.c sends its calls there. */
#pragma once

#include <nonet.h>

#include "path/report.h"

/* CALL(type, name, parameters, arguments) is nonet_NAME, which each build defines as engine_NAME.
 * Its first argument is the handle. */
/* clang-format off */
#define FOR_ALL_ENGINE_CALLS(CALL) \
    CALL(nonet_steps_state, steps_result, (const nonet_steps *handle), (handle)) \
    CALL(nonet_verdict, steps_verdict, (const nonet_steps *handle), (handle)) \
    CALL(const char *, steps_message, (const nonet_steps *handle), (handle)) \
    CALL(bool, steps_mistake, (const nonet_steps *handle, int *cell, int *digit), \
         (handle, cell, digit)) \
    CALL(bool, steps_cut_short, (const nonet_steps *handle, const char *id), (handle, id)) \
    CALL(bool, steps_left_out, (const nonet_steps *handle, const char *id), (handle, id)) \
    CALL(int, steps_reading, (const nonet_steps *handle), (handle)) \
    CALL(bool, steps_shortest, (const nonet_steps *handle), (handle)) \
    CALL(nonet_finish, steps_finish, (const nonet_steps *handle, size_t index, int *progress), \
         (handle, index, progress)) \
    CALL(size_t, steps_count, (const nonet_steps *handle), (handle)) \
    CALL(const nonet_step *, steps_get, (const nonet_steps *handle, size_t index), \
         (handle, index)) \
    CALL(char *, steps_json, (const nonet_steps *handle), (handle)) \
    CALL(const char *, step_technique, (const nonet_step *handle), (handle)) \
    CALL(const nonet_puzzle *, step_position, (const nonet_step *handle), (handle)) \
    CALL(int, step_places, (const nonet_step *handle, int cell), (handle, cell)) \
    CALL(unsigned, step_eliminates, (const nonet_step *handle, int cell), (handle, cell)) \
    CALL(int, step_size, (const nonet_step *handle), (handle)) \
    CALL(bool, step_is_blocker, (const nonet_step *handle, int cell), (handle, cell)) \
    CALL(bool, step_cites, (const nonet_step *handle, size_t clue), (handle, clue)) \
    CALL(char *, step_grid, (const nonet_step *handle, bool ansi), (handle, ansi)) \
    CALL(char *, step_text, (const nonet_step *handle, nonet_text text), (handle, text)) \
    CALL(nonet_status, step_add, (nonet_step *handle, const char *key, const char *entry), \
         (handle, key, entry)) \
    CALL(nonet_status, step_begin_part, (nonet_step *handle, const char *role, int index), \
         (handle, role, index)) \
    CALL(nonet_status, step_add_to_part, (nonet_step *handle, const char *key, const char *entry), \
         (handle, key, entry)) \
    CALL(const char *, step_verify, (const nonet_step *handle), (handle))

/* These return nothing, or make the handle, so dispatch.c sends each on by hand. */
#define FOR_OTHER_ENGINE_CALLS(CALL) \
    CALL(nonet_status, answer, (Question question, const nonet_puzzle *puzzle, \
                                const nonet_options *options, nonet_steps **steps), ) \
    CALL(nonet_status, step_new, (const nonet_puzzle *position, const char *technique, \
                                  const nonet_options *options, nonet_step **step), ) \
    CALL(nonet_status, step_draw, (const nonet_step *step, nonet_picture *picture), ) \
    CALL(void, step_apply, (const nonet_step *step, nonet_puzzle *puzzle), ) \
    CALL(void, step_free, (nonet_step *step), ) \
    CALL(void, steps_free, (nonet_steps *steps), )
/* clang-format on */

/* NOLINTBEGIN(bugprone-macro-parentheses): these declare. */
#define DECLARE_FUNCTION(type, name, parameters, arguments) type engine_##name parameters;
#define DECLARE_MEMBER(type, name, parameters, arguments) type(*call_##name) parameters;
/* NOLINTEND(bugprone-macro-parentheses) */

FOR_ALL_ENGINE_CALLS(DECLARE_FUNCTION)
FOR_OTHER_ENGINE_CALLS(DECLARE_FUNCTION)

typedef struct {
    FOR_ALL_ENGINE_CALLS(DECLARE_MEMBER)
    FOR_OTHER_ENGINE_CALLS(DECLARE_MEMBER)
} Engine;

/* This build's, and the names that it has in the general builds. */
extern const Engine built_engine, small_built_engine, large_built_engine;

#define ENGINE_OF_NEW_HANDLES (GENERAL_BUILD ? &built_engine : NULL)

/* The engine for a puzzle's size and rules, and the one that made a step or a list of them. */
const Engine *engine_for(const nonet_puzzle *puzzle);
const Engine *engine_of(const void *handle);

/* NULL for a classic puzzle. A general build cannot see into the handle. */
const struct Variant *variant_in(const nonet_puzzle *puzzle);
