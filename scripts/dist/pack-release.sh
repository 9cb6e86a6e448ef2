#!/bin/sh
# After `make dist`: fills build/release with the files and the notes for a tag such as v0.2.0.
set -eu
cd "$(dirname "$0")/../.."

version=$(build/dist/sandglass-linux-x86_64 --version | cut -d ' ' -f 2)
[ "$1" = "v$version" ] || { echo "The tag is $1, but CHANGELOG.md is at $version." >&2 && exit 1; }

release=$PWD/build/release
rm -rf "$release"
mkdir "$release"
cp build/dist/Sandglass.exe build/dist/sandglass.html "$release"
# A bare file would lose its right to run on the way.
for file in build/dist/sandglass-*; do zip -q -j "$release/${file##*/}.zip" "$file"; done

# The licence of libcsv and libqrencode asks for their source, and for that of the whole.
git -c safe.directory="$PWD" archive --prefix=sandglass/ -o "$release/source.tar" HEAD
tar -rf "$release/source.tar" -C "$PWD/build/wasm/sources" libcsv -C "$PWD/build/cross/sources" qrencode
gzip "$release/source.tar"
cp "$release/source.tar.gz" build/pocket/site
(cd build/pocket && zip -q -r "$release/site.zip" site)

awk '/^## / { sections++; next } sections == 1' CHANGELOG.md >"$release/notes.md"
