#!/bin/sh
# Tests the downloads that can run here: test.sh [windows|linux|pi]...
# It belongs inside scripts/loopback-only.sh, since a double click listens on every interface.
set -eu
cd "$(dirname "$0")/../.."

export SYSTEMS="${*:-windows linux pi}" TMPDIR=/tmp
games="three phones play a whole game by tapping|a whole game of open rounds|a felt outlasts a reload|a server killed while"

# Wine takes its language and the encoding of file names from a locale that must exist.
make_german_locale() {
    export LOCPATH="$PWD/build/download/locales"
    mkdir -p "$LOCPATH"
    [ -d "$LOCPATH/de_DE.UTF-8" ] || localedef -i de_DE -f UTF-8 "$LOCPATH/de_DE.UTF-8"
}

start_wine() {
    make_german_locale
    export WINEPREFIX="$PWD/build/download/wine" WINEDEBUG=-all USER=Jürgen LANG=C.UTF-8 DISPLAY=
    mkdir -p "$WINEPREFIX"
    wineserver --persistent
    trap 'wineserver --kill' EXIT
    wineboot >/dev/null 2>&1
}

make_empty_root() {
    mkdir -p build/download/empty-root/dev build/download/empty-root/tmp
    install build/dist/sandglass-linux-x86_64 build/download/empty-root/sandglass
}

case $SYSTEMS in *windows*) start_wine ;; esac
case $SYSTEMS in *linux*) make_empty_root ;; esac

# Wine may keep a socket of a killed program open, and Node would wait for it.
node --test --test-force-exit --test-reporter=spec tests/download/downloads.js
for system in $SYSTEMS; do
    echo "In a browser: $system"
    SANDGLASS_PROGRAM=$PWD/tests/download/$system.sh LOOPBACK_ONLY= \
        npx playwright test --project=chromium --workers=1 --grep "${GREP:-$games}"
done
