#include "frame/console.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    MOST_KEPT = 64 << 10
};

static const char overflow_notice[] = "nonet: later messages were not kept\n";

static atomic_bool bar_visible;

static struct {
    char text[MOST_KEPT + sizeof overflow_notice];
    size_t length;
    bool open;
} kept;

void console_start_keeping(void)
{
    kept.text[0] = '\0';
    kept.length = 0;
    kept.open = true;
}

const char *console_kept(void)
{
    return kept.text;
}

__attribute__((format(printf, 1, 0))) static void keep(const char *format, va_list arguments)
{
    size_t room = MOST_KEPT - kept.length;
    kept.length += (size_t)vsnprintf(kept.text + kept.length, room, format, arguments);
    if (kept.length < MOST_KEPT)
        return;
    char *line_end = strrchr(kept.text, '\n');
    memcpy(line_end ? line_end + 1 : kept.text, overflow_notice, sizeof overflow_notice);
    kept.open = false;
}

void console_erase_bar(void)
{
    static const char erase_line[] = "\r\033[K";
    if (atomic_exchange(&bar_visible, false))
        bar_visible = write(STDERR_FILENO, erase_line, sizeof erase_line - 1) < 0;
}

void console_draw_bar(const char *bar)
{
    if (ftrylockfile(stderr) != 0)
        return;
    bar_visible = true;
    fprintf(stderr, "\r%s\033[K", bar);
    funlockfile(stderr);
}

__attribute__((format(printf, 1, 0))) static void print_list(const char *format, va_list arguments)
{
    va_list copy;
    va_copy(copy, arguments);
    flockfile(stderr);
    console_erase_bar();
    vfprintf(stderr, format, arguments);
    if (kept.open)
        keep(format, copy);
    funlockfile(stderr);
    va_end(copy);
}

void console_print(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_list(format, arguments);
    va_end(arguments);
}

void report_list(const char *format, va_list arguments)
{
    flockfile(stderr);
    console_print("nonet: ");
    print_list(format, arguments);
    console_print("\n");
    funlockfile(stderr);
}

void report(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_list(format, arguments);
    va_end(arguments);
}
