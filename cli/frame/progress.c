#include "frame/progress.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

#include "frame/ending.h"
#include "frame/text.h"
#include "frame/threads.h"

enum {
    BAR_WIDTH = 24,
    TICK_NANOSECONDS = 200000000,
    SECOND_NANOSECONDS = 1000000000
};
static const double QUIET_SECONDS = 0.5;

static struct {
    pthread_mutex_t lock;
    pthread_cond_t stop;
    pthread_t thread;
    atomic_bool running;

    /* Workers set these while the bar is drawn, which may then be a moment out of date. */
    _Atomic uint64_t work_done, answered;
    _Atomic double fraction;
    _Atomic double first_fraction; /* a resumed run starts part of the way along */
    double started_at;
} bar = {.lock = PTHREAD_MUTEX_INITIALIZER, .stop = PTHREAD_COND_INITIALIZER};

double progress_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / SECOND_NANOSECONDS;
}

static void put_duration(Text *line, double seconds)
{
    uint64_t whole = (uint64_t)seconds;
    if (whole >= 3600)
        text_add(line, "%" PRIu64 ":%02d", whole / 3600, (int)(whole / 60 % 60));
    else
        text_put_number(line, whole / 60);
    text_add(line, ":%02d", (int)(whole % 60));
}

static void draw(double elapsed)
{
    Text line = {0};
    if (bar.fraction > 0) {
        for (int i = 0; i < BAR_WIDTH; i++)
            text_put(&line, i < (int)(bar.fraction * BAR_WIDTH) ? "█" : "░");
        text_add(&line, " %3d%%  ", (int)(bar.fraction * 100));
    }
    if (bar.answered)
        text_add(&line, "%" PRIu64 " done in ", (uint64_t)bar.answered);
    else if (bar.work_done)
        text_add(&line, "%" PRIu64 " units of work in ", (uint64_t)bar.work_done);
    else
        text_put(&line, "working, ");
    put_duration(&line, elapsed);
    if (bar.fraction > bar.first_fraction && bar.first_fraction >= 0) {
        text_put(&line, ", ");
        put_duration(&line, elapsed * (1 - bar.fraction) / (bar.fraction - bar.first_fraction));
        text_put(&line, " left");
    }
    console_draw_bar(text_string(&line));
    text_free(&line);
}

static void *tick(void *unused)
{
    pthread_mutex_lock(&bar.lock);
    while (bar.running) {
        double elapsed = progress_clock() - bar.started_at;
        if (elapsed >= QUIET_SECONDS)
            draw(elapsed);
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_nsec += TICK_NANOSECONDS;
        until.tv_sec += until.tv_nsec / SECOND_NANOSECONDS;
        until.tv_nsec %= SECOND_NANOSECONDS;
        pthread_cond_timedwait(&bar.stop, &bar.lock, &until);
    }
    pthread_mutex_unlock(&bar.lock);
    return NULL;
}

void progress_start(void)
{
    if (tcgetpgrp(STDERR_FILENO) != getpgrp())
        return; /* no terminal, or a job in its background */
    pthread_mutex_lock(&bar.lock);
    bar.started_at = progress_clock();
    bar.first_fraction = -1;
    bar.running = threads_start(&bar.thread, tick, NULL);
    pthread_mutex_unlock(&bar.lock);
}

void progress_stop(void)
{
    if (!bar.running)
        return;
    pthread_mutex_lock(&bar.lock);
    bar.running = false;
    pthread_cond_signal(&bar.stop);
    pthread_mutex_unlock(&bar.lock);
    pthread_join(bar.thread, NULL);
    console_erase_bar();
}

void progress_update(uint64_t answered, double fraction)
{
    bar.answered = answered;
    bar.fraction = fraction > 1 ? 1 : fraction;
    if (bar.first_fraction < 0)
        bar.first_fraction = bar.fraction;
}

bool progress_of_call(void *context, uint64_t work_done)
{
    ending_defer_interrupts();
    if (bar.running)
        bar.work_done = work_done;
    return !ending_interrupted();
}
