// One room of eight, played as the real client plays it: one draws, one guesses, all watch.
#pragma once

#include "wire.h"

enum {
    TABLE_SEATS = 8,
    POINTS_PER_SECOND = 60,
    LONGEST_DELAY_MS = 5000,
};

typedef struct {
    int port;
    // The baseline relay has no rooms to create, no seats and no turns.
    bool is_relay;
    // How often the drawer sends. 0 is a message per point.
    int batch_ms;
    bool draws;
} Script;

typedef struct {
    int64_t points_owed;
    int64_t points;
    int64_t messages;
    int64_t frames;
    int64_t out_of_order;
    int64_t errors;
    // How many points took this many milliseconds from the pen to a reader.
    int64_t delays[LONGEST_DELAY_MS + 1];
} Tally;

typedef struct Table Table;

typedef struct {
    Table *table;
    Wire wire;
    int seat;
    int last_id;
    int next_point;
    int64_t ping_at_us;
} Sitter;

struct Table {
    const Script *script;
    Tally *tally;
    Sitter sitters[TABLE_SEATS];
    int seated;
    Sitter *drawer;
    int prompt;
    bool is_ready;

    int64_t pen_down_us;
    int points_sent;
    int64_t batch_at_us;
    int64_t guess_at_us;
};

int64_t now_us(void);

// `is_ready` is set once enough answers have been read.
void table_open(Table *table, int number, const Script *script, Tally *tally);
void table_read(Sitter *sitter);
// `phase`, from 0 to 1, keeps the tables from all acting at once.
void table_begin(Table *table, double phase);
void table_play(Table *table, int64_t at_us);
void table_close(Table *table);
