#include "frame/threads.h"

#include <sched.h>
#include <stdatomic.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum {
    STACK_SIZE = 2 << 20,

    /* A worker's stack and a helper's, and the heap of the hungriest search. */
    MEMORY_A_THREAD = 32 << 20,

    /* Each of glibc's arenas reserves 64 MiB of addresses, however little it holds. */
    MEMORY_AN_ARENA = 1 << 30,

    /* With less, the heap shrinks and grows again for each variant that is solved. */
    HEAP_SLACK = 1 << 20
};

typedef struct Loop {
    struct Loop *next;
    nonet_task_fn task;
    void *data;
    size_t count;
    atomic_size_t started;
    int helpers;
} Loop;

static struct {
    pthread_mutex_t lock;
    pthread_cond_t work_offered, helper_left;
    Loop *loops;
    int count, cores_taken;
    pthread_t helpers[MAX_THREADS];
    int helper_count;
    bool stopping;
} pool = {.lock = PTHREAD_MUTEX_INITIALIZER,
          .work_offered = PTHREAD_COND_INITIALIZER,
          .helper_left = PTHREAD_COND_INITIALIZER,
          .cores_taken = 1};

/* A batch scheduler or taskset may allow fewer cores than the machine has. */
static long usable_cores(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return sysconf(_SC_NPROCESSORS_ONLN);
}

/* As `ulimit -v` and `ulimit -d` set it. */
static rlim_t memory_limit(void)
{
    struct rlimit addresses, data;
    if (getrlimit(RLIMIT_AS, &addresses) != 0 || getrlimit(RLIMIT_DATA, &data) != 0)
        return RLIM_INFINITY;
    return addresses.rlim_cur < data.rlim_cur ? addresses.rlim_cur : data.rlim_cur;
}

void threads_set_count(int count)
{
    long wanted = count ? count : usable_cores();
    pool.count = wanted < 1 ? 1 : wanted > MAX_THREADS ? MAX_THREADS : (int)wanted;

    rlim_t limit = memory_limit();
    while (pool.count > 1 && limit / MEMORY_A_THREAD < (rlim_t)pool.count)
        pool.count--;
#ifdef M_ARENA_MAX
    if (limit / MEMORY_AN_ARENA < 2 * (rlim_t)pool.count)
        mallopt(M_ARENA_MAX, 1 + (int)(limit / MEMORY_AN_ARENA));
    mallopt(M_TOP_PAD, HEAP_SLACK);
#endif
}

int threads_count(void)
{
    return pool.count;
}

bool threads_start(pthread_t *thread, void *(*run)(void *), void *argument)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    int error = pthread_create(thread, &attributes, run, argument);
    pthread_attr_destroy(&attributes);
    return error == 0;
}

void threads_take_core(void)
{
    pthread_mutex_lock(&pool.lock);
    pool.cores_taken++;
    pthread_mutex_unlock(&pool.lock);
}

void threads_yield_core(void)
{
    pthread_mutex_lock(&pool.lock);
    pool.cores_taken--;
    if (pool.loops)
        pthread_cond_signal(&pool.work_offered);
    pthread_mutex_unlock(&pool.lock);
}

static void run_tasks(Loop *loop)
{
    for (size_t index; (index = loop->started++) < loop->count;)
        loop->task(loop->data, index);
}

static Loop *loop_to_join(void)
{
    if (pool.cores_taken >= pool.count)
        return NULL;
    Loop *loop = pool.loops;
    while (loop && loop->started >= loop->count)
        loop = loop->next;
    return loop;
}

static void *help(void *unused)
{
    pthread_mutex_lock(&pool.lock);
    while (!pool.stopping) {
        Loop *loop = loop_to_join();
        if (!loop) {
            pthread_cond_wait(&pool.work_offered, &pool.lock);
            continue;
        }
        loop->helpers++;
        pool.cores_taken++;
        pthread_mutex_unlock(&pool.lock);
        run_tasks(loop);
        pthread_mutex_lock(&pool.lock);
        pool.cores_taken--;
        if (--loop->helpers == 0)
            pthread_cond_broadcast(&pool.helper_left);
    }
    pthread_mutex_unlock(&pool.lock);
    return NULL;
}

static void offer(Loop *loop)
{
    pthread_mutex_lock(&pool.lock);
    while (pool.helper_count < pool.count - 1 &&
           threads_start(&pool.helpers[pool.helper_count], help, NULL))
        pool.helper_count++;
    loop->next = pool.loops;
    pool.loops = loop;
    if (pool.cores_taken < pool.count)
        pthread_cond_broadcast(&pool.work_offered);
    pthread_mutex_unlock(&pool.lock);
}

static void withdraw(Loop *loop)
{
    pthread_mutex_lock(&pool.lock);
    Loop **link = &pool.loops;
    while (*link != loop)
        link = &(*link)->next;
    *link = loop->next;
    while (loop->helpers)
        pthread_cond_wait(&pool.helper_left, &pool.lock);
    pthread_mutex_unlock(&pool.lock);
}

void threads_for(void *context, size_t count, nonet_task_fn task, void *data)
{
    Loop loop = {.task = task, .data = data, .count = count};
    bool shared = count > 1 && pool.count > 1;
    if (shared)
        offer(&loop);
    run_tasks(&loop);
    if (shared)
        withdraw(&loop);
}

void threads_stop(void)
{
    pthread_mutex_lock(&pool.lock);
    pool.stopping = true;
    pthread_cond_broadcast(&pool.work_offered);
    pthread_mutex_unlock(&pool.lock);
    while (pool.helper_count)
        pthread_join(pool.helpers[--pool.helper_count], NULL);
}
