#!/bin/sh
# Installs the system packages that are missing for `build` or for `test`.
set -eu

build_packages="gcc libc6-dev make cmake ninja-build pkg-config libwebsockets-dev
    libwebsockets-evlib-uv libuv1-dev libjansson-dev libsqlite3-dev libutf8proc-dev libstemmer-dev
    libcsv-dev libssl-dev libqrencode-dev"
test_packages="libcmocka-dev sqlite3 clang libclang-rt-dev clang-format clang-tidy chromium firefox-esr"

wanted=$build_packages
command -v npm >/dev/null || wanted="$wanted nodejs npm"
[ "${1:-build}" = build ] || wanted="$wanted $test_packages"

if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. If the build fails, install your system's packages for:"
    echo "  " $wanted
    exit 0
fi

missing=
for package in $wanted; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
        missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing:$missing"
as_root=
[ "$(id -u)" = 0 ] || as_root=sudo
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
