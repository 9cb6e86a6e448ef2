#include "net/flush.h"

enum {
    SHORTEST_REST_MS = 5,
    LONGEST_REST_MS = 40,
};

void flush_request(Connection *connection) {
    if (connection->awaits_writable) {
        return;
    }
    connection->awaits_writable = true;
    Flusher *flusher = &connection->net->flusher;
    if (flusher->is_flushing || link_status(connection->link) != LINK_OPEN) {
        lws_callback_on_writable(connection->wsi);
    } else if (lws_dll2_is_detached(&connection->in_flush_queue)) {
        lws_dll2_add_tail(&connection->in_flush_queue, &flusher->queue);
    }
}

void flush_cancel(Connection *connection) {
    lws_dll2_remove(&connection->in_flush_queue);
}

// The write still happens in the library's callback, and only on a socket that polls as writable.
// All else, such as a full socket or a pong that goes first, takes the usual way.
static void flush_one(Connection *connection) {
    struct lws *wsi = connection->wsi;
    bool is_ready = link_status(connection->link) == LINK_OPEN && !lws_send_pipe_choked(wsi);
    if (is_ready && lws_handle_POLLOUT_event(wsi, NULL) != 0) {
        lws_set_timeout(wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
        lws_cancel_service(connection->net->context);
    } else if (connection->awaits_writable) {
        lws_callback_on_writable(wsi);
    }
}

static void flush_all(Flusher *flusher) {
    flusher->is_flushing = true;
    while (flusher->queue.head) {
        Connection *connection = lws_container_of(flusher->queue.head, Connection, in_flush_queue);
        flush_cancel(connection);
        flush_one(connection);
    }
    flusher->is_flushing = false;
}

// The timer only has to wake the loop.
static void on_rested(uv_timer_t *timer) {
    (void)timer;
}

// A flush is followed by a rest about as long as itself. So a busy server merges more into each
// frame, while a quiet one sends at once.
static void before_waiting(uv_prepare_t *prepare) {
    Flusher *flusher = prepare->data;
    if (!flusher->queue.head) {
        return;
    }
    int64_t began_ms = net_now_ms();
    if (began_ms < flusher->rests_until_ms) {
        uv_update_time(prepare->loop);
        uv_timer_start(&flusher->rest, on_rested, flusher->rests_until_ms - began_ms, 0);
        return;
    }
    flush_all(flusher);
    int64_t ended_ms = net_now_ms();
    int64_t rest_ms = SHORTEST_REST_MS + ended_ms - began_ms;
    flusher->rests_until_ms = ended_ms + (rest_ms < LONGEST_REST_MS ? rest_ms : LONGEST_REST_MS);
}

void flush_start(Flusher *flusher, uv_loop_t *loop) {
    uv_timer_init(loop, &flusher->rest);
    uv_prepare_init(loop, &flusher->turn_end);
    flusher->turn_end.data = flusher;
    uv_prepare_start(&flusher->turn_end, before_waiting);
}

void flush_stop(Flusher *flusher) {
    flush_all(flusher);
    uv_close((uv_handle_t *)&flusher->rest, NULL);
    uv_close((uv_handle_t *)&flusher->turn_end, NULL);
}
