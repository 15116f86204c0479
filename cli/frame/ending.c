#include "frame/ending.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    GRACE_SECONDS = 1
};

static _Atomic(const char *) scratch_file;
static atomic_bool deferring;
static atomic_int pending_signal;

/* Safe in a signal handler. */
static void tidy_up(void)
{
    const char *path = scratch_file;
    if (path)
        unlink(path);
    console_erase_bar();
}

static void die_of(int number)
{
    tidy_up();
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
    raise(number);
}

static void on_grace_over(int number)
{
    die_of(pending_signal);
}

static void on_interrupt(int number)
{
    if (!deferring || atomic_exchange(&pending_signal, number)) {
        die_of(number);
        return;
    }
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_grace_over}, NULL);
    alarm(GRACE_SECONDS);
}

void ending_prepare(void)
{
    /* Without their signals, a closed pipe and a file-size limit are failed writes. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < sizeof interrupts / sizeof *interrupts; i++) {
        struct sigaction inherited;
        sigaction(interrupts[i], NULL, &inherited);
        if (inherited.sa_handler != SIG_IGN) /* as under nohup */
            sigaction(interrupts[i], &(struct sigaction){.sa_handler = on_interrupt}, NULL);
    }
}

void ending_set_scratch_file(const char *path)
{
    scratch_file = path;
}

/* It is called at every progress report, and a store would make the cores trade its cache line. */
void ending_defer_interrupts(void)
{
    if (!deferring)
        deferring = true;
}

bool ending_interrupted(void)
{
    return pending_signal != 0;
}

void ending_honour_interrupt(void)
{
    if (pending_signal)
        die_of(pending_signal);
}

/* Other threads may be deep in a long call, so nothing waits for them. */
void ending_quit(void)
{
    fflush(stdout);
    tidy_up();
    _Exit(OUTCOME_ERROR);
}

void fail(const char *format, ...)
{
    ending_honour_interrupt(); /* which is the cause if a call was cancelled */
    va_list arguments;
    va_start(arguments, format);
    report_list(format, arguments);
    va_end(arguments);
    ending_quit();
}

void ending_failed_write(const char *name, int error)
{
    if (error != EPIPE)
        report("cannot write %s: %s", name, strerror(error));
    ending_quit();
}

void must_succeed(nonet_status status)
{
    if (status != NONET_OK)
        fail("%s", nonet_status_message(status));
}

void *must(void *allocated)
{
    if (!allocated)
        fail("%s", nonet_status_message(NONET_ERROR_MEMORY));
    return allocated;
}
