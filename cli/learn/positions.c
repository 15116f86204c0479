#include "learn/positions.h"

#include <stdlib.h>

#include "frame/ending.h"
#include "frame/json.h"

/* Only the library knows that form, and the cheapest document to ask it for is this hint. */
json_t *position_as_json(const nonet_puzzle *position)
{
    nonet_options *options = must(nonet_options_new());
    nonet_options_only(options, "full-house");
    nonet_steps *hint;
    must_succeed(nonet_hint(position, options, &hint));
    json_t *document = json_take(nonet_steps_json(hint));
    json_t *object = json_incref(json_object_get(document, "position"));
    json_decref(document);
    nonet_steps_free(hint);
    nonet_options_free(options);
    return object;
}

void put_json_with_positions(Text *out, const nonet_steps *steps)
{
    json_t *document = json_take(nonet_steps_json(steps));
    for (size_t i = 0; i < nonet_steps_count(steps); i++) {
        json_t *step = json_array_get(json_object_get(document, "steps"), i);
        json_t *before = position_as_json(nonet_step_position(nonet_steps_get(steps, i)));
        if (json_object_set_new(step, "position", before) != 0)
            must_succeed(NONET_ERROR_MEMORY);
    }
    char *text = must(json_dumps(document, JSON_COMPACT));
    text_put(out, text);
    free(text);
    json_decref(document);
}
