#include "print/libraries.h"

#include <dlfcn.h>

#include "frame/ending.h"

#ifdef __APPLE__
#define CAIRO_LIBRARY "libcairo.2.dylib"
#define PANGO_LIBRARY "libpangocairo-1.0.0.dylib"
#else
#define CAIRO_LIBRARY "libcairo.so.2"
#define PANGO_LIBRARY "libpangocairo-1.0.so.0"
#endif

struct Cairo cairo;
struct Pango pango;
struct Glib glib;

static void *find_function(void *library, const char *name, const char *need)
{
    void *function = library ? dlsym(library, name) : NULL;
    if (!function)
        fail("%s: %s", need, dlerror());
    return function;
}

void load_cairo(void)
{
    const char *need = "PDF and PNG need cairo (on Debian, the package libcairo2)";
    void *library = dlopen(CAIRO_LIBRARY, RTLD_LAZY);
#define LOAD_CAIRO(name) cairo.name = find_function(library, "cairo_" #name, need);
    CAIRO_FUNCTIONS(LOAD_CAIRO)
}

void load_pango(void)
{
    load_cairo();
    const char *need = "a book needs Pango (on Debian, the package libpangocairo-1.0-0)";
    void *library = dlopen(PANGO_LIBRARY, RTLD_LAZY);
#define LOAD_PANGO(name) pango.name = find_function(library, "pango_" #name, need);
#define LOAD_GLIB(name) glib.name = find_function(library, "g_" #name, need);
    PANGO_FUNCTIONS(LOAD_PANGO)
    GLIB_FUNCTIONS(LOAD_GLIB)
}
