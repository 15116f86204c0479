/* Standard error, which messages share with the progress bar. Nothing here allocates, so it can
 * still speak when memory has run out. */
#pragma once

#include <stdarg.h>

/* Prints "nonet: " and the message, on a line of its own. */
__attribute__((format(printf, 1, 2))) void report(const char *format, ...);
__attribute__((format(printf, 1, 0))) void report_list(const char *format, va_list arguments);

/* Prints whole lines as they are. */
void console_put(const char *lines);

/* Draws over the last bar, unless another thread is writing. */
void console_draw_bar(const char *bar);

/* Call it with stderr locked before writing to the terminal. It is safe in a signal handler. */
void console_erase_bar(void);
