#include "net/certificate.h"

#include <errno.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

#include "base/memory.h"

enum {
    DAY_S = 24 * 60 * 60,
    // Apple's devices refuse one that lasts over 825 days.
    VALID_DAYS = 800,
    RENEW_DAYS_EARLY = 30,
    SERIAL_BITS = 127,
};

typedef struct {
    char text[INET6_ADDRSTRLEN];
    // A certificate that lacks it is made anew.
    bool is_needed;
} AddressText;

typedef struct {
    AddressText *items;
    size_t count;
} AddressTexts;

// Without this, OpenSSL would ask the terminal for the password of an encrypted key.
static int give_no_password(char *password, int capacity, int is_writing, void *unused) {
    (void)password;
    (void)capacity;
    (void)is_writing;
    (void)unused;
    return -1;
}

static bool complain(const char *what, const char *path, const char *problem, Buffer *error) {
    FILE *file = fopen(path, "r");
    buffer_format(error, "can't use the %s %s: %s", what, path, file ? problem : strerror(errno));
    if (file) {
        fclose(file);
    }
    return false;
}

static bool load_files(SSL_CTX *context, const TlsFiles *files, Buffer *error) {
    SSL_CTX_set_default_passwd_cb(context, give_no_password);
    if (SSL_CTX_use_certificate_chain_file(context, files->certificate) != 1) {
        return complain("certificate", files->certificate,
                        "it is not in PEM format, or its key is too weak", error);
    }
    bool loaded = SSL_CTX_use_PrivateKey_file(context, files->key, SSL_FILETYPE_PEM) == 1;
    if (!loaded || SSL_CTX_check_private_key(context) != 1) {
        return complain("key", files->key,
                        "it must be the certificate's key, in PEM format and without a password",
                        error);
    }
    return true;
}

bool certificate_check(const TlsFiles *files, Buffer *error) {
    SSL_CTX *context = SSL_CTX_new(TLS_server_method());
    bool usable = load_files(context, files, error);
    SSL_CTX_free(context);
    ERR_clear_error();
    return usable;
}

// A link-local address can't stand in a browser's address bar.
static void add_address(AddressTexts *texts, const Address *address, bool is_needed) {
    if (address_is_wildcard(address) || IN6_IS_ADDR_LINKLOCAL(address)) {
        return;
    }
    AddressText added = {.is_needed = is_needed};
    address_to_text(address, added.text);
    for (size_t i = 0; i < texts->count; i++) {
        if (strcmp(texts->items[i].text, added.text) == 0) {
            return;
        }
    }
    texts->items = grow_array(texts->items, texts->count, sizeof added);
    texts->items[texts->count++] = added;
}

static AddressTexts machine_addresses(const Address *listening) {
    AddressTexts texts = {0};
    Address loopback = address_of_loopback();
    add_address(&texts, &loopback, true);
    add_address(&texts, listening, true);
    uv_interface_address_t *interfaces = NULL;
    int count = 0;
    uv_interface_addresses(&interfaces, &count);
    for (int i = 0; i < count; i++) {
        struct sockaddr_storage socket_address = {0};
        memcpy(&socket_address, &interfaces[i].address, sizeof interfaces[i].address);
        Address address = address_of_socket(&socket_address);
        // IPv6 privacy addresses change daily, and phones are never sent to one. A new certificate
        // would make every browser warn again.
        add_address(&texts, &address, address_is_ipv4(&address));
    }
    uv_free_interface_addresses(interfaces, count);
    return texts;
}

static bool is_still_good(const TlsFiles *files, const AddressTexts *addresses) {
    Buffer ignored = {0};
    BIO *file = certificate_check(files, &ignored) ? BIO_new_file(files->certificate, "r") : NULL;
    X509 *kept = file ? PEM_read_bio_X509(file, NULL, NULL, NULL) : NULL;
    time_t soon = time(NULL) + (time_t)RENEW_DAYS_EARLY * DAY_S;
    bool good = kept && ASN1_TIME_cmp_time_t(X509_get0_notAfter(kept), soon) > 0 &&
                ASN1_TIME_cmp_time_t(X509_get0_notBefore(kept), time(NULL)) == -1;
    for (size_t i = 0; good && i < addresses->count; i++) {
        const AddressText *address = &addresses->items[i];
        good = !address->is_needed || X509_check_ip_asc(kept, address->text, 0) == 1;
    }
    X509_free(kept);
    BIO_free(file);
    buffer_free(&ignored);
    return good;
}

static bool add_extension(X509 *certificate, int nid, const char *value) {
    X509_EXTENSION *extension = X509V3_EXT_conf_nid(NULL, NULL, nid, value);
    bool added = extension && X509_add_ext(certificate, extension, -1);
    X509_EXTENSION_free(extension);
    return added;
}

static bool add_names(X509 *certificate, const AddressTexts *addresses) {
    Buffer names = {0};
    buffer_append_text(&names, "DNS:localhost");
    for (size_t i = 0; i < addresses->count; i++) {
        buffer_format(&names, ",IP:%s", addresses->items[i].text);
    }
    X509_NAME *subject = X509_NAME_new();
    bool added = subject &&
                 X509_NAME_add_entry_by_txt(subject, "CN", MBSTRING_ASC,
                                            (const unsigned char *)"Sandglass", -1, -1, 0) &&
                 X509_set_subject_name(certificate, subject) &&
                 X509_set_issuer_name(certificate, subject) &&
                 add_extension(certificate, NID_subject_alt_name, names.data);
    X509_NAME_free(subject);
    buffer_free(&names);
    return added;
}

// Firefox refuses a certificate whose issuer and serial number it has seen on another.
static bool draw_serial(X509 *certificate) {
    BIGNUM *serial = BN_new();
    bool drawn = serial && BN_rand(serial, SERIAL_BITS, BN_RAND_TOP_ONE, BN_RAND_BOTTOM_ANY) &&
                 BN_to_ASN1_INTEGER(serial, X509_get_serialNumber(certificate));
    BN_free(serial);
    return drawn;
}

// It begins a day early, for devices whose clocks are behind.
static bool fill_and_sign(X509 *certificate, EVP_PKEY *key, const AddressTexts *addresses) {
    return X509_set_version(certificate, X509_VERSION_3) && draw_serial(certificate) &&
           X509_time_adj_ex(X509_getm_notBefore(certificate), -1, 0, NULL) &&
           X509_time_adj_ex(X509_getm_notAfter(certificate), VALID_DAYS, 0, NULL) &&
           add_names(certificate, addresses) &&
           add_extension(certificate, NID_basic_constraints, "critical,CA:FALSE") &&
           add_extension(certificate, NID_ext_key_usage, "serverAuth") &&
           X509_set_pubkey(certificate, key) && X509_sign(certificate, key, EVP_sha256());
}

// A pair that a crash leaves half written fails its check, and is made again.
static bool write_files(const TlsFiles *files, const X509 *certificate, const EVP_PKEY *key) {
    BIO *key_file = BIO_new_file(files->key, "w");
    BIO *certificate_file = key_file ? BIO_new_file(files->certificate, "w") : NULL;
    bool written = certificate_file &&
                   PEM_write_bio_PrivateKey(key_file, key, NULL, NULL, 0, NULL, NULL) &&
                   PEM_write_bio_X509(certificate_file, certificate) && BIO_flush(key_file) > 0 &&
                   BIO_flush(certificate_file) > 0;
    BIO_free(key_file);
    BIO_free(certificate_file);
    return written;
}

static bool make_files(const TlsFiles *files, const AddressTexts *addresses, Buffer *error) {
    EVP_PKEY *key = EVP_PKEY_Q_keygen(NULL, NULL, "EC", "P-256");
    X509 *certificate = X509_new();
    bool made = key && certificate && fill_and_sign(certificate, key, addresses);
    bool written = made && write_files(files, certificate, key);
    if (!written) {
        buffer_format(error, "can't make the certificate %s: %s", files->certificate,
                      made ? strerror(errno) : "OpenSSL failed");
    }
    X509_free(certificate);
    EVP_PKEY_free(key);
    return written;
}

bool certificate_keep(const char *folder, const Address *listening, TlsFiles *files,
                      Buffer *error) {
    snprintf(files->certificate, sizeof files->certificate, "%s/tls-cert.pem", folder);
    snprintf(files->key, sizeof files->key, "%s/tls-key.pem", folder);
    AddressTexts addresses = machine_addresses(listening);
    bool kept = is_still_good(files, &addresses) || make_files(files, &addresses, error);
    free(addresses.items);
    return kept;
}
