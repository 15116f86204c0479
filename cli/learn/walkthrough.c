#include "learn/walkthrough.h"

#include <sys/param.h>

#include "learn/step_text.h"

enum {
    MOST_SINGLES_A_PICTURE = 6
};

static const char header[] =
    "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<title>{}</title>\n<style>\n"
    "body{font:17px/1.5 system-ui,sans-serif;color:#1d2330;background:#fff;"
    "max-width:62rem;margin:2rem auto;padding:0 1rem}\n"
    "section{display:flex;flex-wrap:wrap;gap:1rem 2rem;padding:1.5rem 0;"
    "border-top:1px solid #d8dce3;break-inside:avoid}\n"
    "section svg{width:min(100%,32rem);height:auto;align-self:start}\n"
    "section div{flex:1 1 18rem;min-width:0}\n"
    "p{white-space:pre-line}h1,code{overflow-wrap:anywhere}h2{margin-top:0;font-size:1.2rem}"
    "code{font-size:.85em;color:#4a5261}\n"
    "</style>\n";
const char walkthrough_footer[] = "</html>\n";

void put_walkthrough_header(Text *out)
{
    PUT_FILLED(out, header, chosen_language(), translated("Sudoku walkthrough"));
}

static void put_element(Text *out, const char *tag, const char *text)
{
    text_add(out, "<%s>", tag);
    text_take(out, nonet_markup_text(text));
    text_add(out, "</%s>\n", tag);
}

static void put_step_text(Text *out, const char *tag, const nonet_step *step, nonet_text kind)
{
    char *text = must(nonet_step_text(step, kind));
    put_element(out, tag, text);
    nonet_free(text);
}

static void open_section(Text *out, const nonet_picture *picture, nonet_status drawn)
{
    text_put(out, "<section>\n");
    text_take(out, drawn == NONET_OK ? nonet_picture_svg(picture, NULL) : NULL);
    text_put(out, "\n<div>\n");
}

static void put_steps(Text *out, nonet_picture *picture, const nonet_steps *steps, size_t first,
                      size_t end)
{
    const nonet_step *step = nonet_steps_get(steps, first);
    open_section(out, picture, nonet_picture_draw_step(picture, step));
    if (end - first > 1) {
        text_put(out, "<h2>");
        PUT_FILLED(out, translated("{} to {}. Singles"), DECIMAL(first + 1), DECIMAL(end));
        text_add(out, "</h2>\n<ol start=\"%zu\">\n", first + 1);
        for (size_t i = first; i < end; i++)
            put_step_text(out, "li", nonet_steps_get(steps, i), NONET_TEXT_SENTENCE);
        text_put(out, "</ol>\n");
    } else {
        text_add(out, "<h2>%zu. ", first + 1);
        put_step_text(out, "span", step, NONET_TEXT_TITLE);
        text_put(out, "</h2>\n");
        put_step_text(out, "p", step, NONET_TEXT_SENTENCE);
        put_step_text(out, "code", step, NONET_TEXT_NOTATION);
    }
    text_put(out, "</div>\n</section>\n");
}

void put_walkthrough(Job *job, const nonet_steps *steps)
{
    nonet_picture *picture = must(nonet_picture_new());
    nonet_puzzle *puzzle = must(nonet_puzzle_copy(job_puzzle(job)));
    put_element(job->out, "h1", *job->note ? job->note : translated("Sudoku walkthrough"));
    size_t count = nonet_steps_count(steps);
    for (size_t first = 0, end; first < count; first = end) {
        size_t singles = count_singles(steps, first);
        end = first + MIN(MAX(singles, 1), MOST_SINGLES_A_PICTURE);
        put_steps(job->out, picture, steps, first, end);
    }
    for (size_t i = 0; i < count; i++)
        nonet_step_apply(nonet_steps_get(steps, i), puzzle);
    open_section(job->out, picture, nonet_picture_draw(picture, puzzle));
    put_element(job->out, "h2", nonet_steps_message(steps));
    text_put(job->out, "</div>\n</section>");
    nonet_puzzle_free(puzzle);
    nonet_picture_free(picture);
}
