#include "cli/announcement.h"

#include "net/own_urls.h"
#include "net/qr.h"

bool is_on_terminal(FILE *stream) {
    return uv_guess_handle(fileno(stream)) == UV_TTY;
}

static void announce_phone_url(const Net *net, bool always_shows_qr) {
    Buffer phones = {0};
    Buffer secure = {0};
    Buffer qr = {0};
    net_write_phone_url(net, &phones);
    printf("On phones, open %s\n", phones.data);
    if (net_write_secure_url(net, phones.data, &secure)) {
        printf("For a call, open %s\n", secure.data);
    }
    // A log has no use for a picture.
    if (always_shows_qr || is_on_terminal(stdout)) {
        qr_write_for_terminal(phones.data, &qr);
        printf("\n%s\nCtrl+C stops it. Games are saved as they go.\n", qr.data ? qr.data : "");
    }
    buffer_free(&phones);
    buffer_free(&secure);
    buffer_free(&qr);
}

void announce_local_url(const Net *net) {
    Buffer local = {0};
    net_write_local_url(net, &local);
    printf("Sandglass is serving on %s\n", local.data);
    buffer_free(&local);
}

void announce(const Net *net, bool always_shows_qr) {
    announce_local_url(net);
    if (net_knows_phone_url(net)) {
        announce_phone_url(net, always_shows_qr);
    } else {
        puts("To invite phones, open it with this computer's IP address in place of localhost.\n"
             "Your network settings show that address. It often begins with 192.168.");
    }
    fflush(stdout);
}
