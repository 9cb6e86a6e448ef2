#include "cli/options.h"

#include <ctype.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/json.h"
#include "base/limits.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/commands.h"
#include "store/pg_url.h"
#include "system/desktop.h"
#include "system/process.h"

enum {
    DEFAULT_PORT = 8080,
    LARGEST_COUNT = 1000000,
    // In place of an exit status, while there is no reason to stop.
    GO_ON = -1,
};

typedef struct Flag {
    const char *name;
    // Empty for a flag that takes no value.
    const char *placeholder;
    const char *help;
    // Completes "needs …".
    const char *expected;
    bool (*read)(const struct Flag *flag, const char *text, void *value);
    // Of its value in Options.
    size_t offset;
    // A number's bounds.
    int min;
    int max;
} Flag;

static bool read_number(const Flag *flag, const char *text, void *value) {
    char *end = NULL;
    long number = strtol(text, &end, 10);
    *(int *)value = (int)number;
    return isdigit((unsigned char)text[0]) && !*end && number >= flag->min && number <= flag->max;
}

// The placeholder names the words for off and on, as in "auto|always".
static bool read_switch(const Flag *flag, const char *text, void *value) {
    size_t off_size = strcspn(flag->placeholder, "|");
    *(bool *)value = text_equal(text, flag->placeholder + off_size + 1);
    return *(bool *)value ||
           (strlen(text) == off_size && !strncmp(text, flag->placeholder, off_size));
}

// The flag itself has no value. Its variable has.
static bool read_yes(const Flag *flag, const char *text, void *value) {
    (void)flag;
    *(bool *)value = !text || text_equal(text, "yes");
    return *(bool *)value || text_equal(text, "no");
}

static bool read_text(const Flag *flag, const char *text, void *value) {
    (void)flag;
    *(const char **)value = text;
    return text[0] != '\0';
}

// It arrives in JSON, so nobody could give one that JSON can't hold.
static bool read_password(const Flag *flag, const char *text, void *value) {
    json_t *as_json = json_string(text);
    bool is_utf8 = as_json != NULL;
    json_decref(as_json);
    return is_utf8 && read_text(flag, text, value);
}

// The flag's name is the URLs' scheme.
static bool read_ice_urls(const Flag *flag, const char *text, void *value) {
    return read_text(flag, text, value) && ice_urls_are_valid(text, flag->name);
}

static bool read_path(const Flag *flag, const char *text, void *value) {
    (void)flag;
    text_copy(value, PATH_MAX, text);
    return text[0] && text_equal(value, text);
}

static bool read_address(const Flag *flag, const char *text, void *value) {
    (void)flag;
    return address_parse(text, value);
}

static bool read_url(const Flag *flag, const char *text, void *value) {
    (void)flag;
    return public_url_parse(text, value);
}

static bool read_database(const Flag *flag, const char *text, void *value) {
    return read_text(flag, text, value) && pg_url_is_sound(text);
}

#define INTO(field) .offset = offsetof(Options, field)

static const Flag FLAGS[] = {
    {"open", "", "open the browser, and take another port if 8080 is in use", "yes or no", read_yes,
     INTO(opens_browser)},
    {"port", "N", "the HTTP port (8080)", "a port from 0 to 65535", read_number, INTO(net.port),
     .max = UINT16_MAX},
    {"listen", "ADDRESS", "the IP address to listen on (every interface)", "an IP address",
     read_address, INTO(net.listen)},
    {"data", "DIR", "where rooms are stored (your folder for programs' data)", "a folder",
     read_path, INTO(data)},
    {"database", "URL", "a PostgreSQL to share with other servers; safer as a variable",
     "a URL such as postgresql://user:password@host/name, with %-escapes for signs in the password",
     read_database, INTO(database)},
    {"public-url", "URL", "the address that players use, behind a proxy",
     "an address such as https://example.org/games/", read_url, INTO(net.public_url)},
    {"own-address", "find|unknown", "unknown offers phones no address of its own (find)",
     "find or unknown", read_switch, INTO(net.own_address_is_unknown)},
    {"trusted-proxy", "ADDRESS", "the proxy whose X-Forwarded-For counts", "an IP address",
     read_address, INTO(net.proxy)},
    {"rooms-per-hour", "N", "new rooms per client address; 0 for no limit (120)",
     "a number from 0 to 1000000", read_number, INTO(net.rooms_per_hour), .max = LARGEST_COUNT},
    {"room-password", "TEXT", "needed to open a room, not to join; safer as a variable",
     "a text in UTF-8", read_password, INTO(net.room_password)},
    {"keep-days", "N", "days of serving until an unused room is deleted (30)",
     "a number from 1 to 1000000", read_number, INTO(keep_days), .min = 1, .max = LARGEST_COUNT},
    {"qr", "auto|always", "print a QR code even without a terminal (auto)", "auto or always",
     read_switch, INTO(always_shows_qr)},
    {"https-port", "N", "also serve HTTPS, which a call needs", "a port from 0 to 65535",
     read_number, INTO(net.https_port), .max = UINT16_MAX},
    {"tls-cert", "FILE", "the certificate for HTTPS (one that it makes)", "a file", read_path,
     INTO(net.tls.certificate)},
    {"tls-key", "FILE", "that certificate's key", "a file", read_path, INTO(net.tls.key)},
    {"stun", "URL,...", "STUN servers, for calls across the internet (none)",
     "addresses such as stun:example.org:3478", read_ice_urls, INTO(ice.stun_urls)},
    {"turn", "URL,...", "TURN servers, which relay a call (none)",
     "addresses such as turn:example.org:3478?transport=udp", read_ice_urls, INTO(ice.turn_urls)},
    {"turn-secret", "TEXT", "coturn's static-auth-secret; safer as a variable", "a text", read_text,
     INTO(ice.turn_secret)},
    {"ice-policy", "all|relay", "relay sends every call through TURN (all)", "all or relay",
     read_switch, INTO(ice.relay_only)},
};

static void print_help(void) {
    puts("Sandglass serves two party games, Leg los! and Activity Junior, to browsers.\n\n"
         "Usage: sandglass [FLAG]...\n"
         "       sandglass (backup | restore) FILE [--data DIR]\n"
         "       sandglass import FILE --database URL\n"
         "       sandglass rooms (list | delete CODE) [--data DIR | --database URL]\n"
         "       sandglass words export --language L [--long]\n"
         "       sandglass words judge --language L --term T (--guess G | --clue C)\n"
         "       sandglass words check FILE [--language L] [--column N|all]\n"
         "                                  [--encoding NAME] [--separator NAME]\n"
         "       sandglass pictures guess < JSON\n"
         "       sandglass (drawings | clues) (guess | terms) [--language L]\n\n"
         "Flags, each also a variable such as SANDGLASS_PUBLIC_URL:");
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++) {
        int width = 23 - (int)strlen(FLAGS[i].name);
        printf("  --%s %-*s %s\n", FLAGS[i].name, width, FLAGS[i].placeholder, FLAGS[i].help);
    }
    puts("  --help, --version");
}

static bool take(const Flag *flag, const char *dashes, const char *name, const char *text,
                 Options *options) {
    if (flag->read(flag, text, (char *)options + flag->offset)) {
        return true;
    }
    fprintf(stderr, "sandglass: %s%s needs %s\n", dashes, name, flag->expected);
    return false;
}

static bool read_variable(const Flag *flag, Options *options) {
    char name[64];
    snprintf(name, sizeof name, "SANDGLASS_%s", flag->name);
    for (char *letter = name; *letter; letter++) {
        *letter = (char)(*letter == '-' ? '_' : toupper((unsigned char)*letter));
    }
    const char *text = getenv(name);
    return !text || !*text || take(flag, "", name, text, options);
}

// What getopt_long returns, besides '?' for anything unknown.
enum {
    FOUND_FLAG = 0,
    FOUND_OPERAND = 1,
    FOUND_NO_VALUE = ':',
    FOUND_HELP = 'h',
    FOUND_VERSION = 'v',
};

int options_printable_size(const char *argument) {
    return (int)strcspn(argument, "=:");
}

// Marks the flags that it finds in `given`.
static int read_arguments(int argc, char **argv, Options *options, bool *given) {
    struct option known[COUNT_OF(FLAGS) + 3] = {
        [COUNT_OF(FLAGS)] = {"help", no_argument, NULL, FOUND_HELP},
        {"version", no_argument, NULL, FOUND_VERSION},
    };
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++) {
        int value = FLAGS[i].placeholder[0] ? required_argument : no_argument;
        known[i] = (struct option){FLAGS[i].name, value, NULL, FOUND_FLAG};
    }
    while (optind < argc) {
        const char *argument = argv[optind];
        int size = options_printable_size(argument);
        int index = 0;
        int found = getopt_long(argc, argv, "-:h", known, &index);
        // An abbreviation would stop working with the next flag that begins alike.
        if (found == FOUND_FLAG && size == (int)(strlen("--") + strlen(known[index].name))) {
            given[index] = true;
            if (!take(&FLAGS[index], "--", FLAGS[index].name, optarg, options)) {
                return EXIT_USAGE;
            }
        } else if (found == FOUND_HELP) {
            print_help();
            return EXIT_SUCCESS;
        } else if (found == FOUND_VERSION) {
            puts("sandglass " SANDGLASS_VERSION);
            return EXIT_SUCCESS;
        } else if (found == FOUND_OPERAND && !options->operand) {
            options->operand = argument;
        } else {
            const char *fault =
                found == FOUND_NO_VALUE ? "a value must follow" : "unknown argument";
            fprintf(stderr, "sandglass: %s %.*s; see --help\n", fault, size, argument);
            return EXIT_USAGE;
        }
    }
    return GO_ON;
}

// NULL if every flag has the others that it needs.
static const char *find_missing_flag(const Options *options) {
    const NetOptions *net = &options->net;
    const IceOptions *ice = &options->ice;
    if (!net->tls.certificate[0] != !net->tls.key[0]) {
        return "--tls-cert and --tls-key need each other";
    }
    if (net->tls.certificate[0] && net->https_port == NONE) {
        return "--tls-cert needs --https-port";
    }
    if (!ice->turn_urls != !ice->turn_secret) {
        return "--turn and --turn-secret need each other";
    }
    return ice->relay_only && !ice->turn_urls ? "--ice-policy relay needs --turn" : NULL;
}

static int read_options(int argc, char **argv, Options *options) {
    *options = (Options){.keep_days = DEFAULT_KEEP_DAYS};
    options->net = (NetOptions){
        .listen = in6addr_any,
        .port = NONE,
        .https_port = NONE,
        .public_url.path = "/",
        .rooms_per_hour = DEFAULT_ROOMS_PER_HOUR,
    };
    bool given[COUNT_OF(FLAGS)] = {false};
    int result = read_arguments(argc, argv, options, given);
    for (size_t i = 0; i < COUNT_OF(FLAGS) && result == GO_ON; i++) {
        if (!given[i] && !read_variable(&FLAGS[i], options)) {
            result = EXIT_USAGE;
        }
    }
    if (result == GO_ON && find_missing_flag(options)) {
        fprintf(stderr, "sandglass: %s\n", find_missing_flag(options));
        result = EXIT_USAGE;
    }
    if (options->net.port == NONE) {
        options->net.port = DEFAULT_PORT;
        options->net.may_take_other_port = options->opens_browser;
    }
    bool needs_folder = !options->database || options->net.https_port != NONE;
    if (result == GO_ON && needs_folder && !options->data[0] &&
        !desktop_data_folder(options->data)) {
        fputs("sandglass: HOME is not set, so name a folder with --data\n", stderr);
        result = EXIT_USAGE;
    }
    return result;
}

int options_run(OptionsCommand *command, int argc, char **argv) {
    Options options;
    int status = read_options(argc, argv, &options);
    if (status != GO_ON) {
        return status;
    }
    process_prepare_to_store();

    Buffer error = {0};
    status = command(&options, &error);
    if (status != EXIT_SUCCESS && error.size > 0) {
        fprintf(stderr, "sandglass: %s\n", error.data);
    }
    buffer_free(&error);
    return status;
}

int options_refuse(const char *complaint, Buffer *error) {
    buffer_append_text(error, complaint);
    return EXIT_USAGE;
}

BackendSetup options_backend(const Options *options) {
    return (BackendSetup){
        .database = options->database, .folder = options->data, .keep_days = options->keep_days};
}
