#include "photo/photo.h"

#include <dlfcn.h>
#include <string.h>

#ifdef __APPLE__
#define VIPS_LIBRARY "libvips.42.dylib"
#else
#define VIPS_LIBRARY "libvips.so.42"
#endif

enum {
    LONGEST_SIDE = 2000 /* the reader has no use for more */
};

/* The headers of libvips would bring hundreds of packages to the build, so this is the little that
 * is used of its interface, which the library's version 42 keeps fixed. */
typedef struct VipsImage VipsImage;
typedef void LogHandler(const char *domain, int level, const char *message, void *context);

enum {
    VIPS_SIZE_DOWN = 2,
    VIPS_INTERPRETATION_SRGB = 22
};

/* clang-format off */
#define VIPS_FUNCTIONS(F) \
    F(int, vips_init, (const char *)) \
    F(VipsImage *, vips_image_new_from_buffer, (const void *, size_t, const char *, ...)) \
    F(int, vips_thumbnail_buffer, (const void *, size_t, VipsImage **, int, ...)) \
    F(int, vips_colourspace, (VipsImage *, VipsImage **, int, ...)) \
    F(void *, vips_image_write_to_memory, (VipsImage *, size_t *)) \
    F(int, vips_image_get_width, (const VipsImage *)) \
    F(int, vips_image_get_height, (const VipsImage *)) \
    F(int, vips_image_get_bands, (const VipsImage *)) \
    F(void, vips_cache_set_max, (int)) \
    F(LogHandler *, g_log_set_default_handler, (LogHandler *, void *)) \
    F(void, g_object_unref, (void *)) \
    F(void, g_free, (void *))
/* clang-format on */

static struct {
#define DECLARE(result, name, parameters) result(*name) parameters; /* NOLINT(bugprone-macro-*) */
    VIPS_FUNCTIONS(DECLARE)
    bool ready;
} vips;

/* Remarks on a file's metadata would pass for warnings about the puzzle. */
static void ignore_remark(const char *domain, int level, const char *message, void *context)
{
}

static bool load_vips(void)
{
    if (vips.ready)
        return true;
    void *library = dlopen(VIPS_LIBRARY, RTLD_LAZY);
#define LOAD(result, name, parameters) &&(vips.name = dlsym(library, #name))
    if (!(library VIPS_FUNCTIONS(LOAD)))
        return false;
    vips.g_log_set_default_handler(ignore_remark, NULL);
    if (vips.vips_init("nonet") != 0)
        return false;
    vips.vips_cache_set_max(0); /* it would hold on to files that are gone */
    return vips.ready = true;
}

/* From the header alone. 0 if that cannot be read. */
static int64_t pixel_count(const char *bytes, size_t length)
{
    VipsImage *image = vips.vips_image_new_from_buffer(bytes, length, "", NULL);
    if (!image)
        return 0;
    int64_t count = (int64_t)vips.vips_image_get_width(image) * vips.vips_image_get_height(image);
    vips.g_object_unref(image);
    return count;
}

/* Shrinks a large picture. NULL if it cannot be decoded. */
static VipsImage *decode(const char *bytes, size_t length)
{
    VipsImage *small, *rgb;
    if (vips.vips_thumbnail_buffer(bytes, length, &small, LONGEST_SIDE, "size", VIPS_SIZE_DOWN,
                                   "option_string", "fail_on=truncated", NULL) != 0)
        return NULL;
    bool converted = vips.vips_colourspace(small, &rgb, VIPS_INTERPRETATION_SRGB, NULL) == 0;
    vips.g_object_unref(small);
    return converted ? rgb : NULL;
}

static nonet_puzzle *read_pixels(const char *bytes, size_t length, Text *message)
{
    VipsImage *rgb = decode(bytes, length);
    uint8_t *pixels = rgb ? vips.vips_image_write_to_memory(rgb, &(size_t){0}) : NULL;
    nonet_puzzle *puzzle = NULL;
    if (pixels) {
        char *text;
        nonet_puzzle_from_pixels(pixels, vips.vips_image_get_width(rgb),
                                 vips.vips_image_get_height(rgb), vips.vips_image_get_bands(rgb),
                                 NULL, &puzzle, NULL, &text);
        text_take(message, text);
        vips.g_free(pixels);
    } else {
        text_put(message, "the picture is damaged, cut short, or of a kind that cannot be decoded");
    }
    if (rgb)
        vips.g_object_unref(rgb);
    return puzzle;
}

nonet_puzzle *photo_read(const char *bytes, size_t length, Text *message)
{
    if (length > MAX_PHOTO_BYTES)
        text_add(message, "the picture is larger than %d MiB", MAX_PHOTO_BYTES >> 20);
    else if (!load_vips())
        text_put(message, "reading a picture needs libvips (on Debian, the package libvips42)");
    else if (pixel_count(bytes, length) > NONET_MAX_PIXELS)
        text_add(message, "the picture has more than %d million pixels",
                 NONET_MAX_PIXELS / 1000000);
    else
        return read_pixels(bytes, length, message);
    return NULL;
}

static bool has_at(const char *bytes, size_t length, size_t offset, const char *mark)
{
    return length >= offset + strlen(mark) && memcmp(bytes + offset, mark, strlen(mark)) == 0;
}

bool photo_starts(const char *bytes, size_t length)
{
    bool is_tiff = length >= 4 && (!memcmp(bytes, "II*\0", 4) || !memcmp(bytes, "MM\0*", 4));
    return has_at(bytes, length, 0, "\xFF\xD8\xFF") || has_at(bytes, length, 0, "\x89PNG") ||
           has_at(bytes, length, 0, "GIF87a") || has_at(bytes, length, 0, "GIF89a") || is_tiff ||
           (has_at(bytes, length, 0, "RIFF") && has_at(bytes, length, 8, "WEBP")) ||
           (has_at(bytes, length, 4, "ftyp") && bytes[0] == '\0');
}
