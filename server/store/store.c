#include "store/store.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <uv.h>

#include "base/memory.h"
#include "store/postgres.h"
#include "store/sqlite.h"
#include "system/bell.h"

enum {
    CHECK_EVERY_MS = 1000,
    RECONNECT_EVERY_MS = 250,
    SWEEP_EVERY_MS = 60 * 60 * 1000,
    // A check that is this late shows a freeze, in which a proxy will have given the server up.
    ABSENT_AFTER_MS = 1000,
    // Reads go one by one, so only this many come between two transactions.
    READS_PER_TURN = 64,
};

struct Store {
    StoreSetup setup;
    Backend *backend;
    // Wakes the thread.
    Bell *bell;
    // It has just started, or was away, so the other servers have all the rooms.
    atomic_bool is_new;
    atomic_bool owes_announcement;

    // The thread's own.
    uv_thread_t thread;
    int64_t check_at_ms;
    int64_t sweep_at_ms;

    // Guards all below. A room has one commit out at a time, so commits need no order.
    uv_mutex_t mutex;
    Commit *commits;
    Read *reads;
    Read *last_read;
    StoreResults results;
    // Commits and reads that were submitted, and whose results have not been taken.
    size_t untaken;
    // There is no connection, so all that is submitted fails at once.
    bool is_cut_off;
    bool is_stopping;
    StoreStats stats;
};

static bool is_shared(const Store *store) {
    return store->setup.backend.database != NULL;
}

static int descriptor_of(const Store *store) {
    return is_shared(store) ? store->backend->calls->descriptor(store->backend) : -1;
}

static void note_failing(Store *store, bool is_failing) {
    if (is_failing && !store->stats.is_failing) {
        fprintf(stderr, "sandglass: can't save rooms: %s\n",
                store->backend->calls->error(store->backend));
    } else if (!is_failing && store->stats.is_failing) {
        fprintf(stderr, "sandglass: saving rooms again\n");
        store->is_new = true;
    }
    uv_mutex_lock(&store->mutex);
    store->stats.is_failing = is_failing;
    store->is_cut_off = is_shared(store) && descriptor_of(store) < 0;
    uv_mutex_unlock(&store->mutex);
}

static void hand_back(Store *store, Commit *commits, Read *reads) {
    uv_mutex_lock(&store->mutex);
    while (commits) {
        Commit *commit = commits;
        commits = commit->next;
        commit->next = store->results.commits;
        store->results.commits = commit;
        store->stats.commits++;
    }
    while (reads) {
        Read *read = reads;
        reads = read->next;
        read->next = store->results.reads;
        store->results.reads = read;
    }
    uv_mutex_unlock(&store->mutex);
    store->setup.notify(store->setup.listener);
}

static void count_transaction(Store *store, int64_t took_us) {
    uv_mutex_lock(&store->mutex);
    store->stats.transactions++;
    store->stats.writing_us += took_us;
    if (took_us > store->stats.slowest_us) {
        store->stats.slowest_us = took_us;
    }
    uv_mutex_unlock(&store->mutex);
}

static void write_waiting(Store *store) {
    uv_mutex_lock(&store->mutex);
    Commit *first = store->commits;
    store->commits = NULL;
    uv_mutex_unlock(&store->mutex);
    if (!first) {
        return;
    }
    int64_t began_us = monotonic_us();
    store->backend->calls->write(store->backend, first);
    count_transaction(store, monotonic_us() - began_us);
    bool is_failing = false;
    for (const Commit *commit = first; commit; commit = commit->next) {
        is_failing |= commit->outcome == COMMIT_FAILED || commit->outcome == COMMIT_UNKNOWN;
    }
    note_failing(store, is_failing);
    hand_back(store, first, NULL);
}

static void read_waiting(Store *store) {
    uv_mutex_lock(&store->mutex);
    Read *first = store->reads;
    Read **end = &first;
    for (int count = 0; *end && count < READS_PER_TURN; count++) {
        end = &(*end)->next;
    }
    store->reads = *end;
    *end = NULL;
    uv_mutex_unlock(&store->mutex);
    if (first) {
        store->backend->calls->read(store->backend, first);
        hand_back(store, NULL, first);
    }
}

static void pass_on(Store *store, News *news) {
    if (news->notice_count == 0 && !news->has_gap && !news->has_newcomer) {
        return;
    }
    uv_mutex_lock(&store->mutex);
    News *all = &store->results.news;
    for (size_t i = 0; i < news->notice_count; i++) {
        all->notices = grow_array(all->notices, all->notice_count, sizeof(EpochNotice));
        all->notices[all->notice_count++] = news->notices[i];
    }
    all->has_gap |= news->has_gap;
    all->has_newcomer |= news->has_newcomer;
    uv_mutex_unlock(&store->mutex);
    free(news->notices);
    store->setup.notify(store->setup.listener);
}

// Work from just before the connection was lost is refused first, since reconnecting may be slow.
static bool owes_refusals(Store *store) {
    uv_mutex_lock(&store->mutex);
    bool owes = store->is_cut_off && (store->commits || store->reads);
    uv_mutex_unlock(&store->mutex);
    return owes;
}

static void check_and_sweep(Store *store, News *news) {
    Backend *backend = store->backend;
    if (monotonic_ms() >= store->check_at_ms && !owes_refusals(store)) {
        if (monotonic_ms() - store->check_at_ms >= ABSENT_AFTER_MS) {
            store->is_new = true;
        }
        note_failing(store, !backend->calls->check(backend, store->stats.is_failing, news));
        store->check_at_ms =
            monotonic_ms() + (store->is_cut_off ? RECONNECT_EVERY_MS : CHECK_EVERY_MS);
    }
    if (monotonic_ms() >= store->sweep_at_ms && !backend->calls->expire(backend)) {
        store->sweep_at_ms = monotonic_ms() + SWEEP_EVERY_MS;
    }
}

// It comes last in a turn, since any statement may have brought notices with it.
static void talk_with_servers(Store *store, News *news) {
    if (atomic_exchange(&store->owes_announcement, false)) {
        store->backend->calls->announce(store->backend);
    }
    store->backend->calls->listen(store->backend, news);
    if (descriptor_of(store) < 0) {
        note_failing(store, true);
    }
}

// Returns false when it is time to stop.
static bool await_work(Store *store) {
    uv_mutex_lock(&store->mutex);
    bool has_work = store->commits || store->reads;
    bool is_stopping = store->is_stopping;
    uv_mutex_unlock(&store->mutex);
    int64_t wake_ms =
        store->check_at_ms < store->sweep_at_ms ? store->check_at_ms : store->sweep_at_ms;
    int64_t wait_ms = wake_ms - monotonic_ms();
    if (has_work || is_stopping || wait_ms <= 0) {
        return has_work || !is_stopping;
    }
    bell_wait(store->bell, descriptor_of(store), (int)wait_ms);
    return true;
}

static void run_thread(void *argument) {
    Store *store = argument;
    do {
        News news = {0};
        write_waiting(store);
        read_waiting(store);
        check_and_sweep(store, &news);
        if (is_shared(store)) {
            talk_with_servers(store, &news);
        }
        pass_on(store, &news);
    } while (await_work(store));
}

static bool start_thread(Store *store) {
    store->bell = bell_new();
    return store->bell && uv_mutex_init(&store->mutex) == 0 &&
           uv_thread_create(&store->thread, run_thread, store) == 0;
}

Backend *store_open_backend(const BackendSetup *setup, Buffer *error) {
    size_t start = error->size;
    if (setup->database) {
        buffer_append_text(error, "can't use the database: ");
    } else {
        buffer_format(error, "can't use the data folder %s: ", setup->folder);
    }
    Backend *backend = (setup->database ? postgres_open : sqlite_open)(setup, error);
    if (backend) {
        buffer_truncate(error, start);
    }
    return backend;
}

Store *store_open(const StoreSetup *setup, Buffer *error) {
    Backend *backend = store_open_backend(&setup->backend, error);
    if (!backend) {
        return NULL;
    }
    Store *store = allocate(1, sizeof *store);
    store->setup = *setup;
    store->backend = backend;
    store->is_new = true;
    store->check_at_ms = monotonic_ms() + CHECK_EVERY_MS;
    if (!start_thread(store)) {
        buffer_append_text(error, "can't start the store's thread");
        backend->calls->close(backend);
        free(store);
        return NULL;
    }
    return store;
}

void store_close(Store *store) {
    uv_mutex_lock(&store->mutex);
    store->is_stopping = true;
    uv_mutex_unlock(&store->mutex);
    bell_ring(store->bell);
    uv_thread_join(&store->thread);
    for (Commit *commit; (commit = store->results.commits); commit_free(commit)) {
        store->results.commits = commit->next;
    }
    for (Read *read; (read = store->results.reads); read_free(read)) {
        store->results.reads = read->next;
    }
    free(store->results.news.notices);
    store->backend->calls->close(store->backend);
    uv_mutex_destroy(&store->mutex);
    bell_free(store->bell);
    free(store);
}

// While the thread tries to reconnect, work fails at once and doesn't wait for it.
static void enqueue(Store *store, Commit *commit, Read *read) {
    uv_mutex_lock(&store->mutex);
    store->untaken++;
    if (store->is_cut_off) {
        uv_mutex_unlock(&store->mutex);
        hand_back(store, commit, read);
        return;
    }
    bool was_idle = !store->commits && !store->reads;
    if (commit) {
        commit->next = store->commits;
        store->commits = commit;
    } else {
        *(store->reads ? &store->last_read->next : &store->reads) = read;
        store->last_read = read;
    }
    uv_mutex_unlock(&store->mutex);
    if (was_idle) {
        bell_ring(store->bell);
    }
}

static void submit(void *store, Commit *commit) {
    enqueue(store, commit, NULL);
}

static void submit_read(void *opaque, Read *read) {
    Store *store = opaque;
    if (is_shared(store)) {
        enqueue(store, NULL, read);
    } else {
        store->backend->calls->read(store->backend, read);
    }
}

Storage store_storage(Store *store) {
    return (Storage){store, submit, submit_read, is_shared(store)};
}

StoreResults store_take_results(Store *store) {
    uv_mutex_lock(&store->mutex);
    StoreResults results = store->results;
    store->results = (StoreResults){0};
    for (const Commit *commit = results.commits; commit; commit = commit->next) {
        store->untaken--;
    }
    for (const Read *read = results.reads; read; read = read->next) {
        store->untaken--;
    }
    uv_mutex_unlock(&store->mutex);
    return results;
}

bool store_is_busy(Store *store) {
    uv_mutex_lock(&store->mutex);
    bool is_busy = store->untaken > 0;
    uv_mutex_unlock(&store->mutex);
    return is_busy;
}

void store_announce_if_new(Store *store) {
    if (is_shared(store) && atomic_exchange(&store->is_new, false)) {
        store->owes_announcement = true;
        bell_ring(store->bell);
    }
}

StoreStats store_stats(Store *store) {
    uv_mutex_lock(&store->mutex);
    StoreStats stats = store->stats;
    uv_mutex_unlock(&store->mutex);
    return stats;
}
