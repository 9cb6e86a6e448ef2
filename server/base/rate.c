#include "base/rate.h"

static int64_t cost_us(Rate rate) {
    return rate.period_ms * 1000 / rate.count;
}

static int64_t backlog_us(const RateMeter *meter, int64_t now_ms) {
    int64_t backlog = meter->busy_until_us - now_ms * 1000;
    return backlog > 0 ? backlog : 0;
}

bool rate_allows(const RateMeter *meter, Rate rate, int64_t now_ms) {
    return backlog_us(meter, now_ms) <= cost_us(rate) * (rate.burst - 1);
}

bool rate_take(RateMeter *meter, Rate rate, int64_t now_ms) {
    if (!rate_allows(meter, rate, now_ms)) {
        return false;
    }
    meter->busy_until_us = now_ms * 1000 + backlog_us(meter, now_ms) + cost_us(rate);
    return true;
}

bool rate_is_fresh(const RateMeter *meter, int64_t now_ms) {
    return backlog_us(meter, now_ms) == 0;
}
