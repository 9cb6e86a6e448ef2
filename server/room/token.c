#include "room/token.h"

#include <openssl/crypto.h>
#include <openssl/sha.h>
#include <string.h>

static void write_hex(const uint8_t *bytes, size_t size, char *out) {
    static const char DIGITS[] = "0123456789abcdef";
    for (size_t i = 0; i < size; i++) {
        out[2 * i] = DIGITS[bytes[i] >> 4];
        out[2 * i + 1] = DIGITS[bytes[i] & 15];
    }
}

Token token_draw(Random *random) {
    uint8_t bytes[TOKEN_BYTES];
    random_bytes(random, bytes, sizeof bytes);
    Token token = {0};
    write_hex(bytes, sizeof bytes, token.text);
    return token;
}

TokenHash token_hash(const char *token) {
    uint8_t digest[TOKEN_HASH_BYTES];
    SHA256((const unsigned char *)token, strlen(token), digest);
    TokenHash hash = {0};
    write_hex(digest, sizeof digest, hash.text);
    return hash;
}

bool token_hash_equal(const TokenHash *left, const TokenHash *right) {
    return CRYPTO_memcmp(left->text, right->text, sizeof left->text) == 0;
}
