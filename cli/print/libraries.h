/* cairo and Pango pull in some thirty libraries, so each is loaded on first use and no other
 * command pays for it. A missing one ends the program with a message. */
#pragma once

#include <cairo-pdf.h>
#include <pango/pangocairo.h>

/* clang-format off */
#define CAIRO_FUNCTIONS(F) \
    F(arc) F(close_path) F(create) F(curve_to) F(destroy) F(fill_preserve) \
    F(font_options_create) F(font_options_destroy) F(font_options_set_hint_metrics) \
    F(font_options_set_hint_style) \
    F(image_surface_create) F(line_to) F(move_to) F(new_path) F(pdf_surface_create_for_stream) \
    F(pdf_surface_set_metadata) F(restore) F(save) F(scale) F(select_font_face) F(set_dash) \
    F(set_font_size) F(set_line_cap) F(set_line_join) F(set_line_width) F(set_source_rgba) \
    F(show_page) F(show_text) F(status) F(status_to_string) F(stroke) F(surface_destroy) \
    F(surface_finish) F(surface_write_to_png_stream) F(text_extents) F(translate)

#define PANGO_FUNCTIONS(F) \
    F(attr_font_features_new) F(attr_insert_hyphens_new) F(attr_list_insert) F(attr_list_new) \
    F(attr_list_unref) F(attr_style_new) F(cairo_context_set_font_options) \
    F(cairo_font_map_get_default) F(cairo_show_layout_line) F(context_list_families) \
    F(context_set_language) F(context_set_round_glyph_positions) F(font_description_free) \
    F(font_description_new) F(font_description_set_absolute_size) F(font_description_set_family) \
    F(font_description_set_weight) F(font_family_get_name) F(font_map_create_context) \
    F(language_from_string) F(layout_get_line_count) F(layout_get_line_readonly) \
    F(layout_get_unknown_glyphs_count) F(layout_line_get_extents) F(layout_new) \
    F(layout_set_attributes) F(layout_set_ellipsize) F(layout_set_font_description) \
    F(layout_set_text) F(layout_set_width) F(layout_set_wrap)

#define GLIB_FUNCTIONS(F) F(free) F(object_unref) F(utf8_get_char) F(utf8_validate)
/* clang-format on */

#define DECLARE_CAIRO(name) __typeof__(cairo_##name) *(name);
#define DECLARE_PANGO(name) __typeof__(pango_##name) *(name);
#define DECLARE_GLIB(name) __typeof__(g_##name) *(name);

extern struct Cairo {
    CAIRO_FUNCTIONS(DECLARE_CAIRO)
} cairo;

extern struct Pango {
    PANGO_FUNCTIONS(DECLARE_PANGO)
} pango;

extern struct Glib {
    GLIB_FUNCTIONS(DECLARE_GLIB)
} glib;

void load_cairo(void);

/* With cairo and GLib. */
void load_pango(void);
