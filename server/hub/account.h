// What one client address has used. It outlasts connections, so reconnecting renews nothing.
// Wherever an account is NULL, nothing is counted or limited.
#pragma once

#include "base/rate.h"

// A zeroed one is fresh.
typedef struct {
    // The loop's processor time, on the caller's clock and not the hub's.
    RateMeter work;
    RateMeter ink;
    // The memory of the rooms that it has opened.
    int64_t room_bytes;
    // How many links, rooms and requests point to it.
    int holders;
} Account;

Account *account_hold(Account *account);
void account_release(Account *account);
bool account_is_fresh(const Account *account, int64_t now_ms);

// For work that is done.
void account_charge(Account *account, int64_t work_us, int64_t now_ms);
// How long further work has to wait.
int64_t account_wait_ms(const Account *account, int64_t now_ms);
