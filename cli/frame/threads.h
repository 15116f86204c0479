/* The cores, shared between a batch's workers and the parallel loops of long library calls. */
#pragma once

#include <nonet.h>
#include <pthread.h>

enum {
    MAX_THREADS = 1024
};

/* 0 means one for each core that the process may use. A limit on memory may make it fewer. */
void threads_set_count(int count);
int threads_count(void);

/* Starts a thread with stack enough for the library. False if the system has no more. */
bool threads_start(pthread_t *thread, void *(*run)(void *), void *argument);

/* The main thread holds a core from the start. A worker gives its core up while it has no work. */
void threads_take_core(void);
void threads_yield_core(void);

/* A nonet_parallel_fn: the caller works through the tasks, and any idle cores join in. */
void threads_for(void *context, size_t count, nonet_task_fn task, void *data);

void threads_stop(void);
