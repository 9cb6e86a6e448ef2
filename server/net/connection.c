#include "net/connection.h"

enum {
    KEPT_SCRATCH_BYTES = 128 * 1024
};

Buffer *connection_begin_write(Connection *connection) {
    static const char HEADROOM[LWS_PRE];
    Buffer *scratch = &connection->net->scratch;
    buffer_truncate(scratch, 0);
    buffer_append(scratch, HEADROOM, sizeof HEADROOM);
    return scratch;
}

// libwebsockets keeps what the kernel doesn't take, and asks for no more until that is sent.
bool connection_write(Connection *connection, enum lws_write_protocol kind) {
    Buffer *scratch = &connection->net->scratch;
    unsigned char *payload = (unsigned char *)scratch->data + LWS_PRE;
    bool written = lws_write(connection->wsi, payload, scratch->size - LWS_PRE, kind) >= 0;
    if (scratch->capacity > KEPT_SCRATCH_BYTES) {
        buffer_free(scratch);
    }
    return written;
}
