#include "print/type.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "frame/ending.h"
#include "print/libraries.h"

enum {
    KEPT_LABELS = 256,
    LABEL_SIZE = 100,
    SMALLEST_FIT = 7
};

typedef struct {
    char text[sizeof((nonet_shape){0}.text)];
    Block block;
} Label;

struct Type {
    PangoContext *context;
    const char *font;
    Label labels[KEPT_LABELS];
    int label_count;
};

static bool has_font(PangoContext *context, const char *font)
{
    PangoFontFamily **families;
    int count;
    bool found = false;
    pango.context_list_families(context, &families, &count);
    for (int i = 0; i < count; i++)
        found |= strcasecmp(pango.font_family_get_name(families[i]), font) == 0;
    glib.free((void *)families);
    return found;
}

Type *type_open(const char *font, const char *language)
{
    load_pango();
    Type *type = must(calloc(1, sizeof *type));
    type->font = font ? font : USUAL_FONT;
    type->context = pango.font_map_create_context(pango.cairo_font_map_get_default());

    /* Paper has no pixels to fit the letters to. */
    cairo_font_options_t *options = cairo.font_options_create();
    cairo.font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo.font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango.cairo_context_set_font_options(type->context, options);
    cairo.font_options_destroy(options);
    pango.context_set_round_glyph_positions(type->context, false);
    pango.context_set_language(type->context, pango.language_from_string(language));
    if (!font || has_font(type->context, font))
        return type;
    type_close(type);
    return NULL;
}

void type_close(Type *type)
{
    for (int i = 0; i < type->label_count; i++)
        block_free(&type->labels[i].block);
    glib.object_unref(type->context);
    free(type);
}

static void set_font(const Type *type, const Block *block)
{
    PangoFontDescription *font = pango.font_description_new();
    pango.font_description_set_family(font, type->font);
    pango.font_description_set_weight(font, block->lettering.bold ? PANGO_WEIGHT_BOLD
                                                                  : PANGO_WEIGHT_NORMAL);
    pango.font_description_set_absolute_size(font, block->lettering.size * PANGO_SCALE);
    pango.layout_set_font_description(block->layout, font);
    pango.font_description_free(font);
}

static void set_text(const Block *block, const char *text)
{
    PangoAttrList *attributes = pango.attr_list_new();
    PangoAttribute *italic = NULL;
    pango.attr_list_insert(attributes,
                           pango.attr_font_features_new("lnum")); /* no old-style digits */
    pango.attr_list_insert(attributes, pango.attr_insert_hyphens_new(false));
    Text plain = {0};
    for (; *text; text++) {
        if (*text != '*' || !block->lettering.stars) {
            text_put_char(&plain, *text);
        } else if (italic) {
            italic->end_index = (guint)plain.length;
            italic = NULL;
        } else {
            italic = pango.attr_style_new(PANGO_STYLE_ITALIC);
            italic->start_index = (guint)plain.length;
            pango.attr_list_insert(attributes, italic);
        }
    }
    pango.layout_set_text(block->layout, text_string(&plain), -1);
    pango.layout_set_attributes(block->layout, attributes);
    pango.attr_list_unref(attributes);
    text_free(&plain);
}

static Block one_line(Type *type, const char *text, Lettering lettering)
{
    Block block = {pango.layout_new(type->context), lettering, 1};
    set_font(type, &block);
    set_text(&block, text);
    return block;
}

static bool lacks_glyphs(const Block *block, const char *text, int length)
{
    pango.layout_set_text(block->layout, text, length);
    return pango.layout_get_unknown_glyphs_count(block->layout) > 0;
}

bool type_can_set(Type *type, const char *text, Text *fault)
{
    if (!glib.utf8_validate(text, -1, NULL)) {
        text_put(fault, "the text is not UTF-8");
        return false;
    }
    Block block = one_line(type, "", (Lettering){.size = LABEL_SIZE});
    bool lacks = lacks_glyphs(&block, text, -1);
    for (int length; lacks && *text; text += length) {
        for (length = 1; (text[length] & 0xC0) == 0x80;)
            length++;
        unsigned code = glib.utf8_get_char(text);
        if (text[length] && !lacks_glyphs(&block, text, length))
            continue;
        text_add(fault, "no font has the character U+%04X", code);
        if (code > 0xA0)
            text_add(fault, " (%.*s)", length, text);
        break;
    }
    block_free(&block);
    return !lacks;
}

static double line_width(const Block *block, int line)
{
    PangoRectangle extents;
    pango.layout_line_get_extents(pango.layout_get_line_readonly(block->layout, line), NULL,
                                  &extents);
    return (double)extents.width / PANGO_SCALE;
}

Block block_new(Type *type, const char *text, Lettering lettering)
{
    Block block = one_line(type, text, lettering);
    double width = line_width(&block, 0);
    Text fault = {0};
    if (pango.layout_get_unknown_glyphs_count(block.layout) && !type_can_set(type, text, &fault))
        fail("%s, which is in '%s'", text_string(&fault), text);
    if (lettering.least && width > lettering.room) {
        double size = lettering.size * (lettering.room - 1) / width;
        block.lettering.size = size > lettering.least ? size : lettering.least;
        set_font(type, &block);
        pango.layout_set_ellipsize(block.layout, PANGO_ELLIPSIZE_END);
    }
    if (lettering.room) {
        pango.layout_set_wrap(block.layout, PANGO_WRAP_WORD_CHAR);
        pango.layout_set_width(block.layout, (int)(lettering.room * PANGO_SCALE));
    }
    block.line_count = pango.layout_get_line_count(block.layout);
    return block;
}

void block_free(Block *block)
{
    glib.object_unref(block->layout);
}

double type_fit(Type *type, const char *text, Lettering *lettering, double height)
{
    for (;; lettering->size *= 0.9) {
        Block block = block_new(type, text, *lettering);
        double taken = block.line_count * block_leading(&block);
        block_free(&block);
        if (taken <= height || lettering->size * 0.9 < SMALLEST_FIT)
            return taken;
    }
}

void block_show_line(const Block *block, int line, cairo_t *pen, double x, double baseline)
{
    PangoLayoutLine *shown = pango.layout_get_line_readonly(block->layout, line);
    Align align = block->lettering.align;
    if (align == ALIGN_START)
        align = shown->resolved_dir == PANGO_DIRECTION_RTL ? ALIGN_RIGHT : ALIGN_LEFT;
    cairo.move_to(pen, x + (block->lettering.room - line_width(block, line)) * align / 2, baseline);
    pango.cairo_show_layout_line(pen, shown);
}

const Block *type_label(Type *type, const char *text, bool bold)
{
    for (const Label *kept = type->labels; kept < type->labels + type->label_count; kept++)
        if (kept->block.lettering.bold == bold && strcmp(kept->text, text) == 0)
            return &kept->block;
    if (type->label_count == KEPT_LABELS)
        block_free(&type->labels[--type->label_count].block);
    Label *label = &type->labels[type->label_count++];
    snprintf(label->text, sizeof label->text, "%s", text);
    label->block =
        block_new(type, text, (Lettering){.size = LABEL_SIZE, .align = ALIGN_CENTRE, .bold = bold});
    return &label->block;
}
