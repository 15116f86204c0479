#include "frame/console.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

static atomic_bool bar_visible;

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

void console_put(const char *lines)
{
    flockfile(stderr);
    console_erase_bar();
    fputs(lines, stderr);
    funlockfile(stderr);
}

void report_list(const char *format, va_list arguments)
{
    flockfile(stderr);
    console_put("nonet: ");
    vfprintf(stderr, format, arguments);
    console_put("\n");
    funlockfile(stderr);
}

void report(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_list(format, arguments);
    va_end(arguments);
}
