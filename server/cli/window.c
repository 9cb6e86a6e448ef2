#include "cli/window.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/assets.h"
#include "base/text.h"
#include "cli/announcement.h"
#include "cli/running.h"
#include "net/own_urls.h"
#include "net/qr.h"
#include "system/desktop.h"

enum {
    LOOK_EVERY_MS = 3000
};

static const char URL_PLACE[] = "{url}";
static const char CLEAR_SCREEN[] = "\033[H\033[2J";

static json_t *load_texts(void) {
    Buffer locale = {0};
    desktop_write_locale(&locale);
    int size = 0;
    while (islower((unsigned char)locale.data[size])) {
        size++;
    }
    const Asset *file =
        asset_find(&CONTENT_ASSETS, "languages/%.*s/interface/window.json", size, locale.data);
    file = file ? file : asset_find(&CONTENT_ASSETS, "languages/en/interface/window.json");
    buffer_free(&locale);
    return json_loadb(file->plain.data, file->plain.size, 0, NULL);
}

static void say(const char *key, const char *url) {
    json_t *texts = load_texts();
    const char *text = json_string_value(json_object_get(texts, key));
    text = text ? text : key;
    const char *place = strstr(text, URL_PLACE);
    if (place && url) {
        printf("%.*s%s", (int)(place - text), text, url);
        text = place + strlen(URL_PLACE);
    }
    puts(text);
    fflush(stdout);
    json_decref(texts);
}

static void show_phone_url(const Net *net, const char *url) {
    Buffer secure = {0};
    Buffer qr = {0};
    say("phones", url);
    if (net_write_secure_url(net, url, &secure)) {
        say("call", secure.data);
    }
    if (is_on_terminal(stdout)) {
        qr_write_for_terminal(url, &qr);
        printf("\n%s\n", qr.data ? qr.data : "");
    }
    buffer_free(&secure);
    buffer_free(&qr);
}

static void show(const Window *window) {
    Buffer local = {0};
    net_write_local_url(window->net, &local);
    say("running", NULL);
    say("here", local.data);
    if (window->shown.size > 0) {
        show_phone_url(window->net, window->shown.data);
    } else {
        say("no_network", NULL);
    }
    say("stop", NULL);
    buffer_free(&local);
}

// On another thread, since Windows may take long over it.
static void look(uv_work_t *work) {
    Window *window = work->data;
    buffer_append_text(&window->found, "");
    if (net_reaches_phones(window->net)) {
        net_write_phone_url(window->net, &window->found);
    }
}

static void take_found(Window *window) {
    buffer_free(&window->shown);
    window->shown = window->found;
    window->found = (Buffer){0};
}

static void on_watch(uv_timer_t *watch);

static void on_looked(uv_work_t *work, int status) {
    (void)status;
    Window *window = work->data;
    if (uv_is_closing((uv_handle_t *)&window->watch)) {
        buffer_free(&window->found);
        return;
    }
    bool has_changed = !text_equal(window->found.data, window->shown.data);
    take_found(window);
    if (has_changed) {
        fputs(is_on_terminal(stdout) ? CLEAR_SCREEN : "", stdout);
        show(window);
    }
    uv_timer_start(&window->watch, on_watch, LOOK_EVERY_MS, 0);
}

static void on_watch(uv_timer_t *watch) {
    Window *window = watch->data;
    uv_queue_work(watch->loop, &window->look, look, on_looked);
}

void window_start(Window *window, uv_loop_t *loop, const Net *net, const char *folder) {
    *window = (Window){.net = net, .folder = folder, .watch.data = window, .look.data = window};
    Buffer local = {0};
    net_write_local_url(net, &local);
    running_note(folder, local.data);
    if (!is_on_terminal(stdout)) {
        announce_local_url(net);
    }
    look(&window->look);
    take_found(window);
    show(window);
    desktop_open_browser(local.data);
    buffer_free(&local);
    uv_timer_init(loop, &window->watch);
    uv_timer_start(&window->watch, on_watch, LOOK_EVERY_MS, 0);
}

void window_stop(Window *window) {
    if (window->net) {
        running_forget(window->folder);
        uv_close((uv_handle_t *)&window->watch, NULL);
        buffer_free(&window->shown);
    }
}

int window_find_other_or_explain(const char *folder, Buffer *error) {
    Buffer url = {0};
    if (running_find(folder, &url)) {
        say("running_already", url.data);
        desktop_open_browser(url.data);
        buffer_free(&url);
        return EXIT_SUCCESS;
    }
    say("failed", NULL);
    fprintf(stderr, "sandglass: %s\n", error->data);
    buffer_truncate(error, 0);
    // The window would close with the program.
    if (is_on_terminal(stdin) && is_on_terminal(stdout)) {
        say("press_enter", NULL);
        getchar();
    }
    return EXIT_FAILURE;
}
