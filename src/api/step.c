/* Reading one step. */
#include "api/step.h"

#include "path/blockers.h"
#include "path/ease.h"
#include "wording/step_json.h"

const char *engine_step_technique(const nonet_step *step)
{
    return technique_info(step->step->technique)->id;
}

static Digits digits_at(const nonet_step *step, const Candidates *candidates, int callers_cell)
{
    Cell cell = cell_of_caller(&step->before.position, callers_cell);
    return cell == NO_CELL ? 0 : candidates_digits(candidates, cell_bit(cell));
}

int engine_step_places(const nonet_step *step, int cell)
{
    Digits digits = digits_at(step, &step->step->place, cell);
    return digits ? bits_first(digits) + 1 : 0;
}

unsigned engine_step_eliminates(const nonet_step *step, int cell)
{
    return digits_at(step, &step->step->eliminate, cell);
}

int engine_step_size(const nonet_step *step)
{
    return step_size(step->step);
}

bool engine_step_is_blocker(const nonet_step *step, int cell)
{
    Blockers blockers = blockers_of(&step->before.position, step->step);
    return digits_at(step, &blockers.digits, cell);
}

char *engine_step_text(const nonet_step *step, nonet_text text)
{
    if (!step_handle_is_sound(step))
        return NULL;
    const Position *pos = &step->before.position;
    Text out = {0};
    switch (text) {
    case NONET_TEXT_TITLE:
        write_title(&out, step->step, step->style.language);
        break;
    case NONET_TEXT_WHERE:
        write_where(&out, pos, step->step, step->style.language);
        break;
    case NONET_TEXT_SENTENCE:
        write_sentence(&out, pos, step->step, step->style.language);
        break;
    case NONET_TEXT_NOTATION:
        write_notation(&out, pos, step->step, step->style.notation);
        break;
    case NONET_TEXT_OUTCOME:
        write_outcome(&out, step->step, step->style.notation);
        break;
    case NONET_TEXT_JSON:
        write_step_json(&out, pos, step->step, step->style);
        break;
    }
    return text_release(&out);
}

#if !GENERAL_BUILD
const nonet_puzzle *engine_step_position(const nonet_step *step)
{
    return &step->before;
}

bool engine_step_cites(const nonet_step *step, size_t clue)
{
    return false;
}

void engine_step_apply(const nonet_step *step, nonet_puzzle *puzzle)
{
    step_apply(step->step, &puzzle->position);
    puzzle->has_marks |= !candidates_empty(&step->step->eliminate);
}
#endif
