#include "net/turns.h"

#include "base/limits.h"
#include "net/work_clock.h"

enum {
    // Waking the loop costs time too, so a budget gathers at least this much refill.
    SHORTEST_WAIT_MS = 5
};

static void on_round(uv_idle_t *round);

static bool skips_queue(const Connection *connection) {
    const Link *link = connection->socket.link;
    return connection->skips_queue || connection->client->is_proxy ||
           (link && link_has_own_budget(link, net_now_ms()));
}

static void enqueue(Connection *connection) {
    Client *client = connection->client;
    Turns *turns = &connection->net->turns;
    if (!lws_dll2_is_detached(&connection->in_queue)) {
        return;
    }
    lws_dll2_add_tail(&connection->in_queue,
                      skips_queue(connection) ? &client->ready : &client->waiting);
    if (lws_dll2_is_detached(&client->in_turns)) {
        lws_dll2_add_tail(&client->in_turns, &turns->clients);
    }
    uv_idle_start(&turns->round, on_round);
}

void turns_request_output(Connection *connection) {
    connection->has_output = true;
    if (connection->stage != STAGE_CLOSED && !connection_is_blocked(connection)) {
        enqueue(connection);
    }
}

static int64_t charge(const Connection *connection) {
    int64_t spent_us = work_clock_lap_us();
    if (connection->socket.link) {
        link_charge(connection->socket.link, spent_us, net_now_ms());
    } else if (!connection->client->is_proxy) {
        account_charge(&connection->client->account, spent_us, net_now_ms());
    }
    return spent_us;
}

static void on_poll(uv_poll_t *poll, int status, int events) {
    Connection *connection = poll->data;
    if (status < 0) {
        connection_hang_up(connection);
        charge(connection);
        return;
    }
    connection->has_input |= (events & UV_READABLE) != 0;
    // The kernel would report it in every round until its turn comes.
    if (!lws_dll2_is_detached(&connection->in_queue)) {
        uv_poll_stop(poll);
        connection->watched_events = 0;
    }
    enqueue(connection);
}

void turns_watch(Connection *connection) {
    int events = (connection->is_paused ? 0 : UV_READABLE) |
                 (connection_is_blocked(connection) ? UV_WRITABLE : 0);
    if (events != connection->watched_events) {
        connection->watched_events = events;
        uv_poll_start(&connection->poll, events, on_poll);
    }
}

// Each open request holds the library's buffers. Honest ones end quickly, so the oldest makes way.
static void count_request(Connection *connection) {
    lws_dll2_owner_t *requests = &connection->client->requests;
    if (connection->stage != STAGE_REQUEST || connection->client->is_proxy) {
        lws_dll2_remove(&connection->in_requests);
    } else if (lws_dll2_is_detached(&connection->in_requests)) {
        lws_dll2_add_tail(&connection->in_requests, requests);
    }
    if (requests->count > MAX_OPEN_REQUESTS) {
        connection_hang_up(lws_container_of(requests->head, Connection, in_requests));
    }
}

static void read_and_write(Connection *connection) {
    const Client *admitted = connection->client;
    connection->turn_began_ms = net_now_ms();
    if (connection->has_input && !connection->is_paused) {
        connection->skips_queue = false;
        connection_read(connection);
    }
    // A proxy's request has just said whose it is, and waits in that address's queue.
    if (connection->client == admitted) {
        connection_flush(connection);
    }
}

static void prepare_next_turn(Connection *connection) {
    if (connection->stage == STAGE_BETWEEN_REQUESTS) {
        connection_set_client(connection, connection->peer);
    }
    turns_watch(connection);
    if ((connection->has_input && !connection->is_paused) ||
        (connection->has_output && !connection_is_blocked(connection))) {
        enqueue(connection);
    }
}

// Serves the first in the queue, and returns the microseconds that it took.
static int64_t take_turn(lws_dll2_owner_t *queue) {
    Connection *connection = lws_container_of(queue->head, Connection, in_queue);
    read_and_write(connection);
    count_request(connection);
    int64_t spent_us = charge(connection);
    lws_dll2_remove(&connection->in_queue);
    if (connection->stage != STAGE_CLOSED) {
        prepare_next_turn(connection);
    }
    return spent_us;
}

static int64_t queue_wait_ms(const Client *client) {
    return client->waiting.head ? account_wait_ms(&client->account, net_now_ms()) : INT64_MAX;
}

// Its two queues alternate, so that neither starves the other.
static void serve(Client *client) {
    int64_t spent_us = 0;
    for (bool has_served = true; has_served && spent_us < ADDRESS_WORK_AT_ONCE;) {
        has_served = client->ready.head != NULL;
        if (has_served) {
            spent_us += take_turn(&client->ready);
        }
        if (spent_us < ADDRESS_WORK_AT_ONCE && queue_wait_ms(client) == 0) {
            spent_us += take_turn(&client->waiting);
            has_served = true;
        }
    }
}

// Drops the addresses that have nobody in a queue. Returns when the next turn is due, or INT64_MAX.
static int64_t next_turn_ms(Turns *turns) {
    int64_t soonest_ms = INT64_MAX;
    for (lws_dll2_t *entry = turns->clients.head, *next = NULL; entry; entry = next) {
        next = entry->next;
        const Client *client = lws_container_of(entry, Client, in_turns);
        int64_t wait_ms = client->ready.head ? 0 : queue_wait_ms(client);
        soonest_ms = wait_ms < soonest_ms ? wait_ms : soonest_ms;
        if (wait_ms == INT64_MAX) {
            lws_dll2_remove(entry);
        }
    }
    return soonest_ms;
}

static void on_refilled(uv_timer_t *refill) {
    Turns *turns = refill->data;
    uv_idle_start(&turns->round, on_round);
}

// Between two rounds, the loop runs its timers and looks for new input.
static void on_round(uv_idle_t *round) {
    Turns *turns = round->data;
    for (lws_dll2_t *entry = turns->clients.head; entry; entry = entry->next) {
        serve(lws_container_of(entry, Client, in_turns));
    }
    int64_t wait_ms = next_turn_ms(turns);
    if (wait_ms > 0) {
        uv_idle_stop(round);
    }
    if (wait_ms > 0 && wait_ms < INT64_MAX) {
        uv_timer_start(&turns->refill, on_refilled, (uint64_t)wait_ms + SHORTEST_WAIT_MS, 0);
    }
}

void turns_start(Turns *turns, uv_loop_t *loop) {
    uv_idle_init(loop, &turns->round);
    uv_timer_init(loop, &turns->refill);
    turns->round.data = turns;
    turns->refill.data = turns;
}

void turns_stop(Turns *turns) {
    uv_close((uv_handle_t *)&turns->round, NULL);
    uv_close((uv_handle_t *)&turns->refill, NULL);
}
