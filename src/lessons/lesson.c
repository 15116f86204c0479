#include "lessons/lesson.h"

/* The build writes each lesson's file there as a string. */
static const char *const files[] = {
#include "lessons/files.inc"
};

static Slice header_value(Slice *file, const char *key)
{
    return slice_skip(file, key) ? slice_trim(slice_cut(file, '\n')) : slice_of(NULL);
}

bool lesson_at(size_t index, Lesson *lesson)
{
    if (index >= sizeof files / sizeof *files)
        return false;
    Slice file = slice_of(files[index]);
    lesson->title = header_value(&file, "title:");
    lesson->chapter = header_value(&file, "chapter:");
    lesson->teaches = header_value(&file, "teaches:");
    lesson->body = file;
    return true;
}

Technique technique_take(Slice *ids)
{
    Slice id = slice_token(ids, " ,");
    for (Technique technique = 0; technique < TECHNIQUE_ROWS; technique++)
        if (slice_is(id, technique_info(technique)->id))
            return technique;
    return NO_TECHNIQUE;
}

bool lesson_teaching(Technique technique, Lesson *lesson)
{
    for (size_t i = 0; technique != NO_TECHNIQUE && lesson_at(i, lesson); i++)
        for (Slice ids = lesson->teaches; ids.length;)
            if (slice_is(slice_token(&ids, " "), technique_info(technique)->id))
                return true;
    return false;
}

const char *lesson_id(const Lesson *lesson)
{
    Slice ids = lesson->teaches;
    return technique_info(technique_take(&ids))->id;
}

static void read_directive(Frame *frame, Slice line)
{
    if (slice_skip(&line, "@board "))
        *frame = (Frame){.board = line};
    else if (slice_skip(&line, "@variant "))
        *frame = (Frame){.board = line, .is_variant = true};
    else if (slice_skip(&line, "@step "))
        frame->step = line;
    else if (slice_skip(&line, "@show"))
        frame->standing = line;
}

static Slice slice_between(const char *start, const char *end)
{
    return (Slice){start, (size_t)(end - start)};
}

bool block_next(Block *block)
{
    Slice *rest = &block->rest;
    block->opens_figure = false;
    while (rest->length && char_is_in(*rest->chars, "\n@")) {
        read_directive(&block->frame, slice_cut(rest, '\n'));
        block->opens_figure = true;
    }
    if (!rest->length)
        return false;

    if (char_is_in(*rest->chars, ">+")) {
        const char *start = *rest->chars == '>' ? rest->chars : block->frame.lines.chars;
        slice_cut(rest, '\n');
        block->frame.lines = slice_between(start, rest->chars);
        block->frame_count++;
        block->kind = BLOCK_FRAME;
    } else {
        block->kind = slice_skip(rest, "# ")   ? BLOCK_HEADING
                      : slice_skip(rest, "- ") ? BLOCK_ITEM
                                               : BLOCK_PARAGRAPH;
    }
    const char *start = rest->chars;
    while (rest->length && !char_is_in(*rest->chars, "\n>+"))
        slice_cut(rest, '\n');
    block->words = slice_between(start, rest->chars);
    return true;
}

void block_write_words(Text *out, const Block *block)
{
    Slice words = slice_trim(block->words);
    while (words.length) {
        Slice line = slice_trim(slice_cut(&words, '\n'));
        text_append(out, line.chars, line.length);
        text_put(out, words.length ? " " : "");
    }
}
