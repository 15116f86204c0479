#include "formats/escape.h"
#include "lessons/figure.h"
#include "lessons/lesson.h"
#include "wording/step_json.h"

static void write_member(Text *out, const char *key, Text *value)
{
    text_add(out, "\"%s\":", key);
    escape_json(out, text_chars(value));
    out->failed |= value->failed;
    text_free(value);
}

static void write_slice(Text *out, const char *key, Slice slice)
{
    Text value = {0};
    text_append(&value, slice.chars, slice.length);
    text_put(out, ",");
    write_member(out, key, &value);
}

static void open_figure(Text *out, const Frame *frame)
{
    Deductions outcome;
    Technique technique = frame_step(frame, &outcome);
    text_put(out, "{\"kind\":\"figure\"");
    write_slice(out, "position", frame->board);
    text_add(out, ",\"technique\":\"%s\"",
             technique == NO_TECHNIQUE ? "" : technique_info(technique)->id);
    write_json_candidates(out, "place", &outcome.place);
    write_json_candidates(out, "eliminate", &outcome.eliminate);
    text_put(out, ",\"frames\":[");
}

static void write_blocks(Text *out, Slice body)
{
    static const char *const kinds[] = {"heading", "paragraph", "item"};
    const char *comma = "";
    bool in_figure = false;
    for (Block block = {.rest = body}; block_next(&block); comma = ",") {
        bool is_frame = block.kind == BLOCK_FRAME;
        text_put(out, in_figure && (!is_frame || block.opens_figure) ? "]}" : "");
        text_put(out, comma);
        if (is_frame && block.opens_figure)
            open_figure(out, &block.frame);
        if (is_frame)
            text_add(out, "{\"number\":%d,", block.frame_count);
        else
            text_add(out, "{\"kind\":\"%s\",", kinds[block.kind]);
        Text words = {0};
        block_write_words(&words, &block);
        write_member(out, "text", &words);
        text_put(out, "}");
        in_figure = is_frame;
    }
    text_put(out, in_figure ? "]}" : "");
}

void lesson_write_json(Text *out, const Lesson *lesson)
{
    text_add(out, "{\"id\":\"%s\"", lesson_id(lesson));
    write_slice(out, "title", lesson->title);
    write_slice(out, "chapter", lesson->chapter);
    text_put(out, ",\"techniques\":[");
    for (Slice ids = lesson->teaches; ids.length;) {
        const char *id = technique_info(technique_take(&ids))->id;
        text_add(out, "\"%s\"%s", id, ids.length ? "," : "");
    }
    text_put(out, "],\"blocks\":[");
    write_blocks(out, lesson->body);
    text_put(out, "]}");
}
