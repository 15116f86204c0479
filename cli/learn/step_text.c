#include "learn/step_text.h"

#include "frame/grid.h"

enum {
    PARAGRAPH_WIDTH = 80,
    STEP_INDENT = 5
};

void put_paragraph(Job *job, int indent, const char *text)
{
    size_t width = job->alone ? (size_t)(PARAGRAPH_WIDTH - indent) : SIZE_MAX;
    for (size_t left = strlen(text); left > 0;) {
        size_t length = left;
        if (left > width) {
            const char *space = memrchr(text, ' ', width + 1);
            length = space ? (size_t)(space - text) : strcspn(text, " ");
        }
        memset(buffer_extend(job->out, (size_t)indent), ' ', (size_t)indent);
        buffer_append(job->out, text, length);
        buffer_put_char(job->out, '\n');
        length += length < left;
        text += length;
        left -= length;
    }
}

void put_step(Job *job, size_t number, const nonet_step *step)
{
    if (number) {
        buffer_put(job->out, number < 10 ? "  " : number < 100 ? " " : "");
        buffer_put_number(job->out, number);
        buffer_put(job->out, ". ");
    }
    buffer_put(job->out, job->colour ? "\033[1m" : "");
    buffer_take(job->out, nonet_step_text(step, NONET_TEXT_NOTATION));
    buffer_put(job->out, job->colour ? "\033[0m\n" : "\n");
    char *sentence = must(nonet_step_text(step, NONET_TEXT_SENTENCE));
    put_paragraph(job, number ? STEP_INDENT : 0, sentence);
    nonet_free(sentence);
}

void put_puzzle(Job *job)
{
    if (job->alone) {
        grid_draw(job->out, job_puzzle(job), NULL, NULL, job->colour);
        return;
    }
    for (size_t i = 0; i < job->cell_count; i++)
        buffer_put_char(job->out, job->cells[i] == '0' ? '.' : job->cells[i]);
    buffer_put_char(job->out, '\n');
}

Outcome outcome_of(const nonet_steps *steps)
{
    nonet_steps_state state = nonet_steps_result(steps);
    return state == NONET_STEPS_SOLVED || state == NONET_STEPS_FOUND ? OUTCOME_POSITIVE
                                                                     : OUTCOME_NEGATIVE;
}

size_t count_singles(const nonet_steps *steps, size_t first)
{
    size_t end = first;
    for (const nonet_step *step; (step = nonet_steps_get(steps, end)); end++)
        if (strcmp(nonet_technique_info(nonet_step_technique(step), NONET_TECHNIQUE_FAMILY),
                   "singles") != 0)
            break;
    return end - first;
}
