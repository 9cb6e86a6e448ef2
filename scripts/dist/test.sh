#!/bin/sh
# Tests the downloads that can run here: test.sh [windows|linux|pi]...
# It belongs inside scripts/loopback-only.sh, since a double click listens on every interface.
set -eu
cd "$(dirname "$0")/../.."

export SYSTEMS="${*:-windows linux pi}" TMPDIR=/tmp
games="three phones play a whole game by tapping|a whole game of open rounds|a server killed while"

start_wine() {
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

node --test --test-reporter=spec tests/download/downloads.js
for system in $SYSTEMS; do
    echo "In a browser: $system"
    SANDGLASS_PROGRAM=$PWD/tests/download/$system.sh LOOPBACK_ONLY= \
        npx playwright test --project=chromium --workers=1 --grep "${GREP:-$games}"
done
