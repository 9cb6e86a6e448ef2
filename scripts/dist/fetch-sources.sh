#!/bin/sh
# Unpacks the sources of the server's libraries into build/cross/sources. apt checks each file against
# the archive's signature.
set -eu
cd "$(dirname "$0")/../.."
. scripts/source-archive.sh

sources=$PWD/build/cross/sources
patches=$PWD/download/patches
patched="openssl libuv1 libwebsockets sqlite3 mimalloc musl"

echo "Fetching into build/cross/sources: $patched qrencode"
open_archive "$PWD/build/cross/apt"
for package in $patched; do unpack_source "$package"; done
# Debian changes nothing in this one's code.
unpack_upstream qrencode
grep -q CVE-2025-11677 unpacked/libwebsockets/debian/changelog ||
    patch -s -p1 -d unpacked/libwebsockets <"$patches/refused-upgrade.patch"
patch -s -p1 -d unpacked/libwebsockets <"$patches/many-sockets.patch"
close_archive "$sources"
