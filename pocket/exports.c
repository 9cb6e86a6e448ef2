// The hub as a page sees it. web/src/pocket/core.ts is the other side. An instance serves one room.
// Texts that come in are from `malloc`, and are freed here. A text that goes out is JSON, and lasts
// until the next call. Times are doubles, which JavaScript passes without a BigInt.
#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/json.h"
#include "games/activity/computer/lexicon.h"
#include "games/activity/computer/network.h"
#include "hub/api.h"
#include "hub/hub.h"

#define EXPORT(name) __attribute__((export_name(#name))) name
#define IMPORT(name) __attribute__((import_module("store"), import_name(#name))) name

// Both texts are NULL if nothing is stored.
char *IMPORT(stored_snapshot)(void);
double IMPORT(stored_clock_ms)(void);
char *IMPORT(stored_parts)(const char *kind, int number);

static Hub *hub;
static Creation creation;
// A room has at most one commit out.
static Commit *submitted;
static Buffer output;

// Takes the value over.
static const char *give(json_t *value) {
    buffer_free(&output);
    buffer_append_json(&output, value);
    json_decref(value);
    return output.data;
}

// Takes the body over, which is the refusal's own if there is one.
static const char *give_reply(Refusal refusal, json_t *body) {
    if (refusal) {
        put_text(body, "type", "error");
    }
    return give(json_pack("{sb so}", "ok", !refusal, refusal ? "refusal" : "body", body));
}

static const char *give_refusal(Refusal refusal) {
    return give_reply(refusal, refusal_json(refusal));
}

static void read_stored(void *store, Read *read) {
    (void)store;
    char *text = read->kind == READ_PARTS
                     ? stored_parts(PART_KIND_NAMES[read->part_kind], read->number)
                     : stored_snapshot();
    read->result = text ? READ_FOUND : READ_MISSING;
    read->clock_ms = (int64_t)stored_clock_ms();
    if (text) {
        buffer_append_text(&read->text, text);
    }
    free(text);
}

static void submit(void *store, Commit *commit) {
    (void)store;
    submitted = commit;
}

// The page looks at its few links and at the commit after every call, so it needs no telling.
static void ignore_wake(void *socket) {
    (void)socket;
}

static void ignore_creation(Creation *done) {
    (void)done;
}

void EXPORT(start)(uint8_t *seed) {
    // This C library's iconv reads and writes UTF-8 only in such a locale.
    setlocale(LC_CTYPE, "C.UTF-8");
    hub = hub_new(&(HubSetup){
        .storage = {.submit = submit, .read = read_stored},
        .random = random_from_seed(seed),
        .wake = ignore_wake,
    });
    free(seed);
}

// These bytes are never freed: the network goes on reading them.
void EXPORT(provide_weights)(const char *bytes, size_t size) {
    network_provide((Bytes){bytes, size});
}

void EXPORT(provide_lexicon)(const char *bytes, size_t size) {
    lexicon_provide((Bytes){bytes, size});
}

// The room exists once its first commit is complete.
const char *EXPORT(create_room)(char *request, double now_ms) {
    creation = (Creation){.done = ignore_creation};
    creation.refusal = api_read_creation(request, strlen(request), &creation);
    free(request);
    if (!creation.refusal) {
        hub_create_room(hub, &creation, (int64_t)now_ms);
    }
    if (creation.refusal) {
        return give_refusal(creation.refusal);
    }
    return give_reply(
        ACCEPTED, json_pack("{ss ss}", "code", creation.code.text, "token", creation.token.text));
}

// The reply's body is the link's address.
const char *EXPORT(open_link)(char *code_text, double now_ms) {
    RoomCode code;
    Link *link = NULL;
    Refusal refusal = code_parse(code_text, strlen(code_text), &code)
                          ? hub_connect(hub, code, NULL, NULL, &link, (int64_t)now_ms)
                          : REFUSED_NO_SUCH_ROOM;
    free(code_text);
    return refusal ? give_refusal(refusal) : give_reply(ACCEPTED, json_integer((intptr_t)link));
}

void EXPORT(receive)(Link *link, char *text, double now_ms) {
    size_t size = strlen(text);
    if (size > link_message_limit(link)) {
        link_close(link, REFUSED_TOO_LARGE);
    } else {
        hub_receive(hub, link, text, size, (int64_t)now_ms);
    }
    free(text);
}

// NULL if there is none.
const char *EXPORT(take_frame)(Link *link) {
    buffer_free(&output);
    for (bool is_whole = !link_has_frame(link); !is_whole;) {
        is_whole = link_take_frame(link, &output);
    }
    return output.data;
}

bool EXPORT(is_closing)(const Link *link) {
    return link_status(link) >= LINK_CLOSING;
}

void EXPORT(close_link)(Link *link, double now_ms) {
    hub_disconnect(hub, link, (int64_t)now_ms);
}

static json_t *parts_json(const Parts *parts) {
    json_t *all = json_array();
    for (size_t i = 0; i < parts->count; i++) {
        const Part *part = &parts->items[i];
        json_array_append_new(all, json_pack("{ss si si ss*}", "kind", PART_KIND_NAMES[part->kind],
                                             "number", part->number, "sequence", part->sequence,
                                             "body", part->body));
    }
    return all;
}

// NULL if none is out.
const char *EXPORT(peek_commit)(void) {
    if (!submitted) {
        return NULL;
    }
    json_t *commit = json_pack("{sb ss* sI}", "deletesRoom", submitted->deletes_room, "snapshot",
                               submitted->snapshot, "clockMs", (json_int_t)submitted->clock_ms);
    put_json(commit, "parts", parts_json(&submitted->parts));
    put_json(commit, "erased", parts_json(&submitted->erased));
    return give(commit);
}

void EXPORT(complete_commit)(double now_ms) {
    Commit *commit = submitted;
    submitted = NULL;
    commit->outcome = COMMIT_STORED;
    hub_complete(hub, commit, (int64_t)now_ms);
}

double EXPORT(next_wake)(void) {
    int64_t wake_ms = hub_next_wake(hub);
    return wake_ms == INT64_MAX ? INFINITY : (double)wake_ms;
}

void EXPORT(tick)(double now_ms) {
    hub_tick(hub, (int64_t)now_ms);
}

void EXPORT(save)(double now_ms) {
    hub_save_all(hub, (int64_t)now_ms);
}

const char *EXPORT(read_list)(char *bytes, size_t size) {
    Buffer text = {0};
    Refusal refusal = api_read_list(bytes, size, &text);
    json_t *answer = json_loadb(text.data, text.size, 0, NULL);
    buffer_free(&text);
    free(bytes);
    return give_reply(refusal, answer);
}

const char *EXPORT(deck)(char *language_code) {
    const Language *language = language_find(language_code);
    free(language_code);
    return language ? give_reply(ACCEPTED, api_deck(language)) : give_refusal(REFUSED_NOT_FOUND);
}

const char *EXPORT(practise)(char *question) {
    json_t *answer = NULL;
    Refusal refusal = api_practise(question, strlen(question), &answer);
    free(question);
    return give_reply(refusal, answer);
}
