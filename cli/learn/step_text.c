#include "learn/step_text.h"

#include "frame/clues.h"
#include "frame/grid.h"

enum {
    PARAGRAPH_WIDTH = 80,
    STEP_INDENT = 5
};

/* A line may break at a space, or beside a Chinese character, but not before its punctuation.
 * Returns how many bytes of the text go on its first line. */
static size_t first_line(const char *text, size_t width)
{
    size_t end = strcspn(text, "\n"), fits = 0, columns = 0;
    for (size_t at = 0, before = 0; at < end; at++) {
        size_t own = columns_of(text + at, 1);
        bool punctuation = text[at] == '\xe3' || text[at] == '\xef';
        if (text[at] == ' ' || (own && !punctuation && (own == 2 || before == 2)))
            fits = at;
        before = own ? own : before;
        columns += own;
        if (columns > width && fits)
            return fits;
    }
    return end;
}

/* What the rest of a numbered move, or of an entry in a list, is indented by. */
static int hanging_indent(const char *line)
{
    size_t digits = strspn(line, "0123456789");
    return line[0] == '-' ? 2 : digits && line[digits] == '.' ? (int)digits + 2 : 0;
}

void put_paragraph(Job *job, int indent, const char *text)
{
    for (int hanging = 0; *text;) {
        size_t length = job->alone ? first_line(text, (size_t)(PARAGRAPH_WIDTH - indent - hanging))
                                   : strcspn(text, "\n");
        for (int i = 0; i < indent + hanging; i++)
            text_put_char(job->out, ' ');
        text_append(job->out, text, length);
        text_put_char(job->out, '\n');
        hanging = text[length] == '\n' ? 0 : hanging ? hanging : hanging_indent(text);
        text += length + (text[length] == ' ' || text[length] == '\n');
    }
}

/* The notation is the same in every language, and starts with the English title. */
void put_headline(Text *out, const nonet_step *step)
{
    char *notation = must(nonet_step_text(step, NONET_TEXT_NOTATION));
    if (strcmp(chosen_language(), "en") == 0) {
        text_take(out, notation);
        return;
    }
    size_t title = strcspn(notation, ":|");
    text_take(out, nonet_step_text(step, NONET_TEXT_TITLE));
    text_put(out, notation + title - (notation[title] == '|'));
    nonet_free(notation);
}

void put_step(Job *job, size_t number, const nonet_step *step)
{
    if (number)
        text_add(job->out, "%3zu. ", number);
    text_put(job->out, job->colour ? "\033[1m" : "");
    put_headline(job->out, step);
    text_put(job->out, job->colour ? "\033[0m\n" : "\n");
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
    if (job->variant)
        clues_put_kind(job->out, job_puzzle(job));
    for (size_t i = 0; i < job->cell_count && !job->variant; i++)
        text_put_char(job->out, job->cells[i] == '0' ? '.' : job->cells[i]);
    text_put_char(job->out, '\n');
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
