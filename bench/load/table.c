#include "table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    STROKE_POINTS = 60,
    MOST_BATCH_POINTS = 60,
    GUESS_EVERY_US = 5000000,
    PING_EVERY_US = 2000000,
    // A point's place on the surface tells its number, and so when it was drawn.
    ROW_POINTS = 4000,
};

int64_t now_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000000) + now.tv_nsec / 1000;
}

static int64_t drawn_at_us(const Table *table, int point) {
    return table->pen_down_us + point * INT64_C(1000000) / POINTS_PER_SECOND;
}

static void join(Table *table, const char *code, const char *host_token) {
    char path[64];
    snprintf(path, sizeof path, "/r/%s/ws", code);
    for (int i = 0; i < TABLE_SEATS; i++) {
        Sitter *sitter = &table->sitters[i];
        *sitter = (Sitter){table, wire_open(table->script->port, path), .seat = i, .last_id = 1};
        if (host_token) {
            wire_send(&sitter->wire, "{\"type\":\"hello\",\"token\":\"%s\"}", i ? "" : host_token);
            wire_send(&sitter->wire, "{\"type\":\"sit\",\"id\":1,\"name\":\"Player %d\"}", i + 1);
        }
    }
}

void table_open(Table *table, int number, const Script *script, Tally *tally) {
    *table = (Table){.script = script, .tally = tally};
    if (script->is_relay) {
        char code[16];
        snprintf(code, sizeof code, "%d", number);
        join(table, code, NULL);
        table->drawer = &table->sitters[0];
        table->is_ready = true;
        return;
    }
    json_t *room = wire_post(script->port, "/api/rooms", "{\"game\":\"activity\"}");
    const char *token = json_string_value(json_object_get(room, "token"));
    if (!token) {
        give_up("the server makes no room; start it with --rooms-per-hour 0");
    }
    join(table, json_string_value(json_object_get(room, "code")), token);
    json_decref(room);
}

static int int_of(const json_t *object, const char *name) {
    return (int)json_integer_value(json_object_get(object, name));
}

static void on_seated(Sitter *sitter, int seat) {
    Table *table = sitter->table;
    Sitter *host = &table->sitters[0];
    sitter->seat = seat;
    if (++table->seated == TABLE_SEATS) {
        wire_send(&host->wire, "{\"type\":\"configure\",\"id\":2,\"settings\":{\"seconds\":600}}");
        wire_send(&host->wire, "{\"type\":\"start\",\"id\":3}");
        host->last_id = 3;
    }
}

static void send_move(Sitter *sitter, const char *type) {
    wire_send(&sitter->wire,
              "{\"type\":\"%s\",\"id\":%d,\"seat\":%d,\"prompt\":%d,\"text\":\"a wild guess\"}",
              type, ++sitter->last_id, sitter->seat, sitter->table->prompt);
}

static void set_up_by(Sitter *sitter, const json_t *message) {
    Table *table = sitter->table;
    const json_t *game = json_object_get(message, "game");
    if (int_of(message, "id") == 1) {
        on_seated(sitter, int_of(message, "seat"));
    } else if (json_object_get(game, "secret") && !table->drawer) {
        table->drawer = sitter;
        table->prompt = int_of(game, "prompt");
        send_move(sitter, "begin");
    } else if (json_is_true(json_object_get(game, "ticking"))) {
        table->is_ready = true;
    }
}

static const char *count_points(Sitter *sitter, const char *text, int64_t read_at_us) {
    Tally *tally = sitter->table->tally;
    while (*text != ']') {
        char *rest = NULL;
        long x = strtol(text + 1, &rest, 10);
        long y = strtol(rest + 1, &rest, 10);
        int point = (int)(y * ROW_POINTS + x);
        int64_t delay_ms = (read_at_us - drawn_at_us(sitter->table, point)) / 1000;
        tally->delays[delay_ms < LONGEST_DELAY_MS ? delay_ms : LONGEST_DELAY_MS]++;
        tally->out_of_order += point != sitter->next_point;
        tally->points++;
        sitter->next_point = point + 1;
        text = rest;
    }
    return text;
}

// Ink is scanned and not parsed, or the generator would be slower than the server.
static void on_text(void *owner, const char *text) {
    static const char POINTS[] = "\"points\":[";
    Sitter *sitter = owner;
    Tally *tally = sitter->table->tally;
    tally->errors += strstr(text, "\"type\":\"error\"") != NULL;
    if (!sitter->table->is_ready) {
        json_t *messages = json_loads(text, 0, NULL);
        for (size_t i = 0; i < json_array_size(messages); i++) {
            set_up_by(sitter, json_array_get(messages, i));
        }
        json_decref(messages);
        return;
    }
    tally->frames++;
    int64_t read_at_us = now_us();
    for (text = strstr(text, POINTS); text; text = strstr(text, POINTS)) {
        text = count_points(sitter, text + strlen(POINTS) - 1, read_at_us);
        tally->messages++;
    }
}

void table_read(Sitter *sitter) {
    wire_read(&sitter->wire, on_text, sitter);
}

void table_begin(Table *table, double phase) {
    int64_t at_us = now_us();
    table->pen_down_us = at_us + (int64_t)(phase * 1000000);
    table->batch_at_us = at_us + (int64_t)(phase * table->script->batch_ms * 1000);
    table->guess_at_us = at_us + (int64_t)(phase * GUESS_EVERY_US);
    for (int i = 0; i < TABLE_SEATS; i++) {
        table->sitters[i].ping_at_us = at_us + (int64_t)((phase + i) * PING_EVERY_US / TABLE_SEATS);
    }
}

static void send_batch(Table *table, int most, int64_t at_us) {
    int first = table->points_sent;
    int stroke_end = (first / STROKE_POINTS + 1) * STROKE_POINTS;
    Buffer points = {0};
    int point = first;
    for (; point < first + most && point < stroke_end && drawn_at_us(table, point) <= at_us;
         point++) {
        buffer_format(&points, ",%d,%d", point % ROW_POINTS, point / ROW_POINTS);
    }
    wire_send(&table->drawer->wire,
              "{\"type\":\"ink\",\"seat\":%d,\"prompt\":%d,\"stroke\":%d,\"from\":%d,\"color\":0,"
              "\"width\":1,\"points\":[%s]}",
              table->drawer->seat, table->prompt, first / STROKE_POINTS, first % STROKE_POINTS,
              points.data + 1);
    buffer_free(&points);
    table->tally->points_owed += (point - first) * (TABLE_SEATS - 1);
    table->points_sent = point;
}

static void draw(Table *table, int64_t at_us) {
    int batch_ms = table->script->batch_ms;
    if (at_us < table->batch_at_us) {
        return;
    }
    table->batch_at_us += batch_ms * 1000;
    while (drawn_at_us(table, table->points_sent) <= at_us) {
        send_batch(table, batch_ms > 0 ? MOST_BATCH_POINTS : 1, at_us);
    }
}

// Seats go to the two teams in turn.
static Sitter *teammate_of_drawer(Table *table) {
    Sitter *sitter = table->sitters;
    while (sitter->seat != (table->drawer->seat + 2) % TABLE_SEATS) {
        sitter++;
    }
    return sitter;
}

void table_play(Table *table, int64_t at_us) {
    if (table->script->draws) {
        draw(table, at_us);
    }
    if (at_us >= table->guess_at_us) {
        table->guess_at_us += GUESS_EVERY_US;
        send_move(teammate_of_drawer(table), "guess");
    }
    for (int i = 0; i < TABLE_SEATS && !table->script->is_relay; i++) {
        if (at_us >= table->sitters[i].ping_at_us) {
            table->sitters[i].ping_at_us += PING_EVERY_US;
            wire_send(&table->sitters[i].wire, "{\"type\":\"ping\"}");
        }
    }
}

void table_close(Table *table) {
    for (int i = 0; i < TABLE_SEATS; i++) {
        wire_close(&table->sitters[i].wire);
    }
}
