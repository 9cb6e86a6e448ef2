#include "hub/state/budget.h"

#include "hub/state/link.h"

static const Rate PLAYER_RATE = {PLAYER_WORK_PER_SECOND, 1000, PLAYER_WORK_BURST};
static const Rate ROOM_RATE = {ROOM_WORK_PER_SECOND, 1000, ROOM_WORK_BURST};
static const Rate ROOM_INK_RATE = {ROOM_INK_PER_SECOND, 1000, ROOM_INK_BURST};
static const Rate ADDRESS_INK_RATE = {ADDRESS_INK_PER_SECOND, 1000, ADDRESS_INK_BURST};

enum {
    // A room holds more spectators than players, and they have less to say.
    SPECTATOR_MARKUP = 6,
    // A batch's other fields take as much disk as this many points.
    BATCH_OVERHEAD_POINTS = 10,
};

// Keeps a class playing while a classmate uses up the address's budget.
bool link_has_own_budget(const Link *link, int64_t now_ms) {
    return link->device != NONE && rate_wait_ms(&link->meters.work, PLAYER_RATE, now_ms) == 0;
}

void link_charge(Link *link, int64_t work_us, int64_t now_ms) {
    if (!link_has_own_budget(link, now_ms)) {
        account_charge(link->account, work_us, now_ms);
        return;
    }
    const Room *room = open_room_latest(link->open)->room;
    bool plays = link->device == room->host_device || room_is_seated(room, link->device);
    rate_spend(&link->meters.work, PLAYER_RATE, plays ? work_us : work_us * SPECTATOR_MARKUP,
               now_ms);
}

// Work is metered on the caller's clock, since net/ charges the same accounts.
static int64_t caller_now_ms(const Hub *hub) {
    return hub->now_ms + hub->frozen_ms;
}

void budget_charge_room(OpenRoom *open, int64_t work_us) {
    int64_t now_ms = caller_now_ms(open->hub);
    if (rate_wait_ms(&open->work, ROOM_RATE, now_ms) == 0) {
        rate_spend(&open->work, ROOM_RATE, work_us, now_ms);
    } else {
        account_charge(open->account, work_us, now_ms);
    }
}

int64_t budget_room_rests_until(const OpenRoom *open) {
    int64_t now_ms = caller_now_ms(open->hub);
    int64_t own_ms = rate_wait_ms(&open->work, ROOM_RATE, now_ms);
    int64_t address_ms = account_wait_ms(open->account, now_ms);
    int64_t wait_ms = own_ms < address_ms ? own_ms : address_ms;
    return wait_ms > 0 ? open->hub->now_ms + wait_ms : NO_DEADLINE;
}

bool budget_take_ink(Link *link, int points) {
    if (!link->account) {
        return true;
    }
    int64_t now_ms = link->open->hub->now_ms;
    bool is_ordinary = rate_wait_ms(&link->open->ink.meter, ROOM_INK_RATE, now_ms) == 0;
    RateMeter *meter = is_ordinary ? &link->open->ink.meter : &link->account->ink;
    Rate rate = is_ordinary ? ROOM_INK_RATE : ADDRESS_INK_RATE;
    if (rate_wait_ms(meter, rate, now_ms) > 0) {
        return false;
    }
    rate_spend(meter, rate, points + BATCH_OVERHEAD_POINTS, now_ms);
    return true;
}

void budget_count_memory(OpenRoom *open) {
    const InkLog *log = &open->ink.log;
    size_t bytes = sizeof *open + room_bytes(open_room_latest(open)->room) + open->large_bytes +
                   log->capacity * sizeof(InkEntry) + log->point_capacity * sizeof(InkPoint);
    for (const Link *link = open->links; link; link = link->next) {
        bytes += link->outbox.capacity;
    }
    open_room_set_bytes(open, (int64_t)bytes);
}

static bool is_within_share(const Account *account) {
    return !account || account->room_bytes < MAX_ROOM_MEMORY_PER_ADDRESS;
}

bool budget_has_memory(const Hub *hub, const Account *account) {
    return hub->stats.room_bytes < MAX_ROOM_MEMORY && is_within_share(account);
}

// Among the rooms of `account` if that is given.
static OpenRoom *longest_idle_room(const Hub *hub, const Account *account) {
    OpenRoom *found = NULL;
    for (size_t i = 0; i < hub->schedule.count; i++) {
        OpenRoom *open = hub->schedule.alarms[i]->owner;
        if (open->is_idle && (!account || open->account == account) &&
            (!found || open->used_at_ms < found->used_at_ms)) {
            found = open;
        }
    }
    return found;
}

bool budget_free_memory(Hub *hub, const Account *account) {
    while (!budget_has_memory(hub, account) || hub->stats.open_rooms >= MAX_OPEN_ROOMS) {
        OpenRoom *idle = longest_idle_room(hub, is_within_share(account) ? NULL : account);
        if (!idle) {
            return false;
        }
        open_room_free(idle);
    }
    return true;
}
