#include "wire.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    FINAL = 0x80,
    MASKED = 0x80,
    OPCODE_TEXT = 1,
    OPCODE_PING = 9,
    OPCODE_PONG = 10,
    LENGTH_FOLLOWS = 126,
    LONG_LENGTH_FOLLOWS = 127,
    MAX_SENT_BYTES = 1024,
};

void give_up(const char *what) {
    fprintf(stderr, "load: %s\n", what);
    exit(EXIT_FAILURE);
}

static void send_all(int socket, const void *data, size_t size) {
    if (send(socket, data, size, MSG_NOSIGNAL) != (ssize_t)size) {
        give_up("can't send");
    }
}

static void receive_more(int socket, Buffer *into) {
    static char chunk[64 * 1024];
    ssize_t size = recv(socket, chunk, sizeof chunk, 0);
    if (size <= 0) {
        give_up("the server closed a connection");
    }
    buffer_append(into, chunk, (size_t)size);
}

// Spreads the connections over 127.0.0.1 to .16, since the server caps those of one address.
static void come_from_next_address(int descriptor) {
    static uint32_t connections;
    struct sockaddr_in source = {.sin_family = AF_INET};
    source.sin_addr.s_addr = htonl(INADDR_LOOPBACK + connections++ % 16);
    setsockopt(descriptor, IPPROTO_IP, IP_BIND_ADDRESS_NO_PORT, &(int){1}, sizeof(int));
    if (bind(descriptor, (struct sockaddr *)&source, sizeof source) != 0) {
        give_up("can't open a socket; is the file limit high enough?");
    }
}

// Frees the request, and reads until the answer has `ending` in it.
static int ask(int port, Buffer *request, const char *ending, Buffer *answer) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons((uint16_t)port)};
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    int descriptor = socket(AF_INET, SOCK_STREAM, 0);
    come_from_next_address(descriptor);
    if (connect(descriptor, (struct sockaddr *)&address, sizeof address) != 0) {
        give_up("can't connect");
    }
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    send_all(descriptor, request->data, request->size);
    buffer_free(request);
    do {
        receive_more(descriptor, answer);
    } while (!strstr(answer->data, ending));
    return descriptor;
}

json_t *wire_post(int port, const char *path, const char *body) {
    Buffer request = {0};
    Buffer answer = {0};
    buffer_format(&request, "POST %s HTTP/1.1\r\nHost: localhost\r\nContent-Length: %zu\r\n\r\n%s",
                  path, strlen(body), body);
    close(ask(port, &request, "}", &answer));
    json_t *value = json_loads(strchr(answer.data, '{'), 0, NULL);
    buffer_free(&answer);
    return value;
}

Wire wire_open(int port, const char *path) {
    Buffer request = {0};
    Buffer answer = {0};
    buffer_format(&request,
                  "GET %s HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
                  "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                  "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
                  path);
    Wire wire = {.socket = ask(port, &request, "\r\n\r\n", &answer)};
    if (!strstr(answer.data, " 101 ")) {
        give_up(answer.data);
    }
    buffer_free(&answer);
    return wire;
}

// The mask is all zeros, which leaves the payload as it is.
static void send_frame(Wire *wire, int opcode, const char *payload, size_t size) {
    uint8_t frame[8 + MAX_SENT_BYTES] = {FINAL | opcode, MASKED | size};
    size_t head = 6;
    if (size >= LENGTH_FOLLOWS) {
        frame[1] = MASKED | LENGTH_FOLLOWS;
        frame[2] = (uint8_t)(size >> 8);
        frame[3] = (uint8_t)size;
        head = 8;
    }
    memcpy(frame + head, payload, size);
    send_all(wire->socket, frame, head + size);
}

void wire_send(Wire *wire, const char *format, ...) {
    char text[MAX_SENT_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    send_frame(wire, OPCODE_TEXT, text, strlen(text));
}

// Returns the size of the frame's head, or 0 if the frame isn't whole yet.
static size_t measure_frame(const uint8_t *data, size_t available, size_t *size) {
    if (available < 2) {
        return 0;
    }
    *size = data[1];
    size_t head = *size == LENGTH_FOLLOWS ? 4 : *size == LONG_LENGTH_FOLLOWS ? 10 : 2;
    for (size_t i = 2; i < head && i < available; i++) {
        *size = (i == 2 ? 0 : *size << 8) | data[i];
    }
    return available >= head + *size ? head : 0;
}

void wire_read(Wire *wire, OnText *on_text, void *owner) {
    Buffer *unread = &wire->unread;
    receive_more(wire->socket, unread);
    char *frame = unread->data;
    const char *end = frame + unread->size;
    size_t size = 0;
    size_t head = measure_frame((uint8_t *)frame, end - frame, &size);
    for (; head > 0; head = measure_frame((uint8_t *)frame, end - frame, &size)) {
        int opcode = frame[0] & 0x0F;
        char *payload = frame + head;
        frame = payload + size;
        char following = *frame;
        *frame = '\0';
        if (opcode == OPCODE_TEXT) {
            on_text(owner, payload);
        } else if (opcode == OPCODE_PING) {
            send_frame(wire, OPCODE_PONG, payload, size);
        }
        *frame = following;
    }
    memmove(unread->data, frame, end - frame);
    buffer_truncate(unread, end - frame);
}

void wire_close(Wire *wire) {
    close(wire->socket);
    buffer_free(&wire->unread);
}
