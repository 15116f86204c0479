/* Standard error, which messages share with the progress bar. Nothing here allocates, so it can
 * still speak when memory has run out. */
#pragma once

#include <stdarg.h>

/* Prints "nonet: " and the message, on a line of its own. */
__attribute__((format(printf, 1, 2))) void report(const char *format, ...);
__attribute__((format(printf, 1, 0))) void report_list(const char *format, va_list arguments);

/* The same with nothing added. */
__attribute__((format(printf, 1, 2))) void console_print(const char *format, ...);

/* From now on messages are also kept, as far as 64 KiB go. */
void console_start_keeping(void);

/* Those kept so far. Lock stderr while reading them. */
const char *console_kept(void);

/* Draws over the last bar, unless another thread is writing. */
void console_draw_bar(const char *bar);

/* Call it with stderr locked before writing to the terminal. It is safe in a signal handler. */
void console_erase_bar(void);
