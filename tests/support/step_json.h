/* Building a step from its JSON through nonet.h, as an embedder would. */
#pragma once

#include <jansson.h>
#include <nonet.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    nonet_step *step;
    bool (*goes_on)(void *context, nonet_status status); /* asked after every call */
    void *context;
} StepFiller;

typedef nonet_status Adder(nonet_step *step, const char *key, const char *entry);

static inline bool add_lists(StepFiller filler, json_t *object, Adder *add)
{
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        const char *key = json_object_iter_key(at);
        const json_t *list = json_object_iter_value(at);
        for (size_t i = 0; i < json_array_size(list) && strcmp(key, "witness") != 0; i++) {
            const json_t *entry = json_array_get(list, i);
            char number[24];
            snprintf(number, sizeof number, "%d", (int)json_integer_value(entry));
            const char *name = json_is_string(entry) ? json_string_value(entry) : number;
            if (!filler.goes_on(filler.context, add(filler.step, key, name)))
                return false;
        }
    }
    return true;
}

static inline bool fill_step(StepFiller filler, json_t *document)
{
    const json_t *witness = json_object_get(document, "witness");
    bool filled = add_lists(filler, document, nonet_step_add);
    for (size_t i = 0; filled && i < json_array_size(witness); i++) {
        json_t *part = json_array_get(witness, i);
        const char *role = json_string_value(json_object_get(part, "role"));
        int index = (int)json_integer_value(json_object_get(part, "index"));
        filled = filler.goes_on(filler.context, nonet_step_begin_part(filler.step, role, index)) &&
                 add_lists(filler, part, nonet_step_add_to_part);
    }
    return filled;
}
