#include "hub/account.h"

#include "base/limits.h"

static const Rate WORK_RATE = {ADDRESS_WORK_PER_SECOND, 1000, ADDRESS_WORK_BURST};

Account *account_hold(Account *account) {
    if (account) {
        account->holders++;
    }
    return account;
}

void account_release(Account *account) {
    if (account) {
        account->holders--;
    }
}

bool account_is_fresh(const Account *account, int64_t now_ms) {
    return account->holders == 0 && rate_is_fresh(&account->work, now_ms) &&
           rate_is_fresh(&account->ink, now_ms);
}

int64_t account_wait_ms(const Account *account, int64_t now_ms) {
    return account ? rate_wait_ms(&account->work, WORK_RATE, now_ms) : 0;
}

// Work that couldn't wait must not shut the address out for long.
void account_charge(Account *account, int64_t work_us, int64_t now_ms) {
    if (account && account_wait_ms(account, now_ms) < MAX_WORK_DEBT_MS) {
        rate_spend(&account->work, WORK_RATE, work_us, now_ms);
    }
}
