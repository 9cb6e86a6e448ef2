#include "net/qr.h"

#include <qrencode.h>
#include <stdbool.h>

enum {
    QUIET_ZONE = 3
};

static QRcode *encode(const char *text) {
    return QRcode_encodeString(text, 0, QR_ECLEVEL_M, QR_MODE_8, 1);
}

// The coordinates include the quiet zone.
static bool is_dark(const QRcode *code, int x, int y) {
    x -= QUIET_ZONE;
    y -= QUIET_ZONE;
    bool inside = x >= 0 && y >= 0 && x < code->width && y < code->width;
    return inside && (code->data[y * code->width + x] & 1);
}

void qr_write_svg(const char *text, Buffer *out) {
    QRcode *code = encode(text);
    int size = code ? code->width + 2 * QUIET_ZONE : 0;
    buffer_format(out,
                  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d'"
                  " shape-rendering='crispEdges'><rect width='%d' height='%d' fill='#fff'/>"
                  "<path stroke='#000' d='",
                  size, size, size, size);
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            int start = x;
            while (is_dark(code, x, y)) {
                x++;
            }
            if (x > start) {
                buffer_format(out, "M%d %d.5h%d", start, y, x - start);
            }
        }
    }
    buffer_append_text(out, "'/></svg>");
    QRcode_free(code);
}

void qr_write_for_terminal(const char *text, Buffer *out) {
    static const char *const BLOCKS[] = {" ", "▀", "▄", "█"};
    QRcode *code = encode(text);
    int size = code ? code->width + 2 * QUIET_ZONE : 0;
    for (int y = 0; y < size; y += 2) {
        buffer_append_text(out, "  \033[30;107m");
        for (int x = 0; x < size; x++) {
            buffer_append_text(out, BLOCKS[is_dark(code, x, y) + 2 * is_dark(code, x, y + 1)]);
        }
        buffer_append_text(out, "\033[0m\n");
    }
    QRcode_free(code);
}
