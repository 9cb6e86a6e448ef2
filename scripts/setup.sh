#!/bin/sh
# Installs what is missing for `build`, `test`, `cluster`, `pocket`, `package`, `dist` or `test-dist`,
# and says what that is.
set -eu
cd "$(dirname "$0")/.."

goal=${1:-build}
tools=$PWD/build/tools

# "a|b" is one package that Debian and Ubuntu name differently.
build_packages="gcc libc6-dev make cmake ninja-build pkg-config ca-certificates libwebsockets-dev
    libuv1-dev libjansson-dev libsqlite3-dev libutf8proc-dev libstemmer-dev
    libcsv-dev libsodium-dev libssl-dev libqrencode-dev libpq-dev openthesaurus-de-text"
test_packages="libcmocka-dev sqlite3 clang libclang-rt-dev clang-format clang-tidy flake8 mypy
    chromium|chromium-browser chromium-headless-shell|chromium-browser
    firefox-esr|firefox openssl iproute2 webkit2gtk-driver xvfb xauth scrot dbus-daemon libdbus-glib-1-2"
package_packages="dpkg-dev"
# libwebsockets brings the version of OpenSSL that it was built with.
homebrew_packages="cmake ninja pkgconf libwebsockets libuv jansson sqlite utf8proc snowball libcsv
    libsodium qrencode libpq"
pocket_packages="clang lld wasi-libc libclang-rt-dev-wasm32 dpkg-dev xz-utils"
dist_packages="perl tcl patch bzip2"
emulator_packages="wine wine64 qemu-user chromium-headless-shell iproute2 locales"
# Installing these would start them as services, so the tests get unpacked copies.
test_servers="nginx:usr/sbin/nginx caddy:usr/bin/caddy coturn:usr/bin/turnserver"

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

update_lists() {
    [ -n "${lists_updated:-}" ] || as_root apt-get update -qq
    lists_updated=yes
}

is_installed() {
    for name in $(echo "$1" | tr '|' ' '); do
        dpkg-query -W -f '${Status}' "$name" 2>/dev/null | grep -q 'ok installed' && return
    done
    return 1
}

available_name() {
    for name in $(echo "$1" | tr '|' ' '); do
        LC_ALL=C apt-cache policy "$name" | grep -q 'Candidate: [0-9]' && echo "$name" && return
    done
    echo "This system has no package $1. Sandglass needs Debian 12 or Ubuntu 24.04, or later." >&2
    echo "docs/hosting/hosting.md names other ways to run it." >&2
    exit 1
}

install_packages() {
    missing=
    for package in "$@"; do
        is_installed "$package" || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    echo "Installing:$missing"
    update_lists
    names=$(for package in $missing; do available_name "$package" || exit; done)
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $names
}

unpack_server() {
    link=$tools/bin/${2##*/}
    [ ! -x "$link" ] || return 0
    echo "Unpacking into build/tools: $1"
    mkdir -p "$tools/bin" "$tools/$1"
    apt-cache show "$1" 2>/dev/null | grep -q '^Filename:' || update_lists
    install_packages $(LC_ALL=C apt-cache depends "$1" | sed -n 's/^ *Depends: \(lib\)/\1/p')
    (cd "$tools/$1" && apt-get download -qq -o APT::Sandbox::User="$(id -un)" "$1" && dpkg-deb -x ./*.deb . && rm ./*.deb)
    ln -sf "../$1/$2" "$link"
}

unpack_cluster() {
    unpack_server haproxy usr/sbin/haproxy
    [ ! -x "$tools/bin/postgres" ] || [ ! -x "$tools/bin/psql" ] || return 0
    apt-cache show postgresql 2>/dev/null | grep -q '^Filename:' || update_lists
    version=$(LC_ALL=C apt-cache depends postgresql | sed -n 's/^ *Depends: postgresql-\([0-9]*\)$/\1/p')
    unpack_server "postgresql-$version" "usr/lib/postgresql/$version/bin/postgres"
    unpack_server "postgresql-client-$version" "usr/lib/postgresql/$version/bin/psql"
}

has_node() {
    PATH=$tools/bin:$PATH node -e "
        const [major, minor] = process.versions.node.split('.').map(Number);
        process.exit(major > $1 || (major === $1 && minor >= $2) ? 0 : 1)" 2>/dev/null
}

# Debian 12 has Node 18, which builds the client but is too old for Playwright.
fetch_newer_node() {
    echo "Fetching into build/tools: Node 22"
    mkdir -p "$tools/bin"
    if command -v micromamba >/dev/null; then
        micromamba create -y -q -p "$tools/node" -c conda-forge 'nodejs=22'
        ln -sf ../node/bin/node "$tools/bin/node"
    else
        package=node-linux-$(node -p process.arch)
        npm install --silent --ignore-scripts --prefix "$tools/node" "$package@22"
        ln -sf "../node/node_modules/$package/bin/node" "$tools/bin/node"
    fi
}

has_zig() {
    PATH=$tools/bin:$PATH zig version 2>/dev/null | grep -q '^0\.15\.'
}

# Debian has no zig.
fetch_zig() {
    if ! conda=$(command -v micromamba || command -v mamba || command -v conda); then
        echo "make dist needs zig 0.15. Put it on your PATH, or install micromamba, which fetches it." >&2
        exit 1
    fi
    echo "Fetching into build/tools: zig 0.15"
    mkdir -p "$tools/bin"
    "$conda" create -y -q -p "$tools/zig" --override-channels -c conda-forge 'zig=0.15'
    ln -sf ../zig/bin/zig "$tools/bin/zig"
}

install_with_homebrew() {
    command -v npm >/dev/null || homebrew_packages="$homebrew_packages node"
    missing=
    for package in $homebrew_packages; do
        [ -d "$(brew --prefix)/opt/$package" ] || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    echo "Installing:$missing"
    brew install $missing
}

if [ "$(uname)" = Darwin ]; then
    [ "$goal" = build ] || { echo "make $goal needs Linux. See docs/hosting/hosting.md." >&2 && exit 1; }
    command -v brew >/dev/null || { echo "On macOS, install Homebrew first." >&2 && exit 1; }
    install_with_homebrew
    exit 0
fi

wanted=$build_packages
command -v npm >/dev/null || wanted="$wanted nodejs npm"
case $goal in
test) wanted="$wanted $test_packages $pocket_packages" ;;
pocket) wanted="$wanted $pocket_packages" ;;
dist) wanted="$wanted $pocket_packages $dist_packages" ;;
test-dist) wanted="$wanted $emulator_packages" ;;
package) wanted="$wanted $package_packages" ;;
esac

if ! command -v apt-get >/dev/null; then
    [ "$goal" != test ] || wanted="$wanted $(echo "$test_servers" | sed 's/:[^ ]*//g')"
    case $goal in test | cluster) wanted="$wanted postgresql haproxy" ;; esac
    echo "This is not Debian or Ubuntu. Install your system's packages for these, and Node 20 or later:"
    echo "  " $wanted
    exit 0
fi

install_packages $wanted
if [ "$goal" = test ]; then
    for server in $test_servers; do unpack_server "${server%:*}" "${server#*:}"; done
fi
if [ "$goal" = test ] || [ "$goal" = cluster ]; then
    unpack_cluster
    has_node 20 13 || fetch_newer_node
fi
[ "$goal" != dist ] || has_zig || fetch_zig
[ "$goal" != test-dist ] || has_node 20 14 || fetch_newer_node
has_node 18 0 || fetch_newer_node
