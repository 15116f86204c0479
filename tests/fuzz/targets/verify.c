/* Step JSON, through the step builder and the checker. A step that is accepted must be true, can be
 * worded and drawn, and is accepted again as Nonet writes it. */
#include "api/step.h"
#include "frame/command.h"
#include "require.h"
#include "target.h"
#include "verify/claims.h"

static void require_round_trip(const nonet_step *step)
{
    char *text = must(nonet_step_text(step, NONET_TEXT_JSON));
    json_t *object = must(json_loads(text, 0, NULL));
    nonet_step *again;
    const char *fault = document_step(object, nonet_step_position(step), &again);
    if (fault)
        require_failed("once written, the step %s: %s", fault, text);
    nonet_step_free(again);
    json_decref(object);
    nonet_free(text);
}

static void check_step(const json_t *object, nonet_puzzle *position, uint32_t choice)
{
    nonet_step *step;
    const char *fault = document_step(object, position, &step);
    fault = fault ? fault : step_false_claim(object, step);
    if (fault) {
        require_line(fault);
    } else {
        require_sound(step);
        /* A variant's step comes from another build, whose handle is laid out differently. */
        if (nonet_puzzle_is_classic(position))
            step->style.notation = (Notation)(choice % NOTATION_COUNT);
        require_presentable(step, choice / NOTATION_COUNT);
        require_round_trip(step);
        nonet_step_apply(step, position);
    }
    nonet_step_free(step);
}

void fuzz_verify(Slice input)
{
    json_t *document = json_loadb(input.chars, input.length, JSON_REJECT_DUPLICATES, NULL);
    if (!document)
        return;
    nonet_puzzle *position;
    const json_t *steps = json_object_get(document, "steps");
    if (!document_position(document, &position))
        for (size_t i = 0; i < json_array_size(steps); i++)
            check_step(json_array_get(steps, i), position, hash_of(input));
    nonet_puzzle_free(position);
    json_decref(document);
}
