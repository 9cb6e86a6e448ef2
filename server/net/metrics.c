#include "net/metrics.h"

static void write_metric(Buffer *out, const char *name, const char *type, const char *help,
                         double value) {
    buffer_format(out, "# HELP sandglass_%s %s\n# TYPE sandglass_%s %s\nsandglass_%s %.15g\n", name,
                  help, name, type, name, value);
}

static void gauge(Buffer *out, const char *name, const char *help, int64_t value) {
    write_metric(out, name, "gauge", help, (double)value);
}

static void counter(Buffer *out, const char *name, const char *help, int64_t value) {
    write_metric(out, name, "counter", help, (double)value);
}

static void summary(Buffer *out, const char *name, const char *help, double sum, int64_t count) {
    buffer_format(out, "# HELP sandglass_%s %s\n# TYPE sandglass_%s summary\n", name, help, name);
    buffer_format(out, "sandglass_%s_sum %.6f\nsandglass_%s_count %lld\n", name, sum, name,
                  (long long)count);
}

void metrics_write(const Net *net, Buffer *out) {
    const HubStats *hub = hub_stats(net->setup.hub);
    gauge(out, "rooms", "Rooms in memory.", hub->open_rooms);
    gauge(out, "room_memory_bytes", "Memory that those rooms are counted as using.",
          hub->room_bytes);
    gauge(out, "connections", "Open TCP connections.", net->connections.count);
    gauge(out, "sockets", "Open WebSockets.", hub->links);
    counter(out, "rooms_created_total", "Rooms created.", hub->rooms_created);
    counter(out, "commands_total", "Commands accepted or refused.", hub->commands);
    counter(out, "refusals_total", "Commands refused.", hub->refusals);
    counter(out, "ink_points_total", "Points of ink taken in.", hub->ink_points);
    counter(out, "damaged_rooms_total", "Attempts to open a damaged room.", hub->damaged_rooms);

    StoreStats store = store_stats(net->setup.store);
    counter(out, "commits_total", "Rooms' changes written or failed.", store.commits);
    counter(out, "failed_commits_total", "Rooms' changes that failed.", hub->failed_commits);
    counter(out, "unknown_commits_total", "Rooms' changes whose answer was lost.",
            hub->unknown_commits);
    counter(out, "lost_rooms_total", "Open rooms that were claimed elsewhere or deleted.",
            hub->lost_rooms);
    summary(out, "commit_seconds", "Time per transaction.", (double)store.writing_us / 1e6,
            store.transactions);
    write_metric(out, "slowest_commit_seconds", "gauge", "The longest transaction.",
                 (double)store.slowest_us / 1e6);

    const LoopDelay *delay = net->setup.loop_delay;
    summary(out, "loop_delay_seconds", "How late timers ran.", (double)delay->total_ms / 1e3,
            delay->count);
    write_metric(out, "worst_loop_delay_seconds", "gauge",
                 "The longest that the loop was busy without a break, or that a timer ran late.",
                 (double)delay->worst_ms / 1e3);
}
