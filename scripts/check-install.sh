#!/bin/sh
# Checks the ways to install, in bare Debian roots, since a developer's machine hides missing steps.
# It needs root and debootstrap, and checks the last commit. With `test` it runs `make test` too.
set -eu
cd "$(dirname "$0")/.."

work=$(mktemp -d "${TMPDIR:-/var/tmp}/sandglass-install.XXXXXX")
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf --one-file-system "$work"' EXIT
serve_flags="--listen 127.0.0.1 --port 0"

# Replaces this process. The mounts end with the command, so nothing stays mounted in the root.
become() {
    exec unshare --mount sh -c '
        mount --rbind "$0" "$0" && cd "$0"
        mount -t proc proc proc && mount --rbind /dev dev
        mkdir old && pivot_root . old && umount -l old && rmdir old
        exec env -i HOME=/root PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive \
            NODE_EXTRA_CA_CERTS=/etc/host-ca.crt sh -ec "$1"' "$work/$1" "$2"
}

inside() {
    (become "$@")
}

play_on() {
    echo "== $2"
    : >"$work/log"
    become "$1" "$2" >"$work/log" 2>&1 &
    server=$!
    until url=$(grep -m 1 -o 'serving on http://.*' "$work/log"); do
        kill -0 "$server" || { cat "$work/log" && exit 1; }
        sleep 1
    done
    node tests/install/play.mjs "${url#serving on }"
    kill "$server"
    wait "$server" || true
    server=
}

echo "== Making two bare roots"
debootstrap --variant=minbase "${SUITE:-bookworm}" "$work/source" >/dev/null
# They reach the package registries as this machine does.
cp /etc/hosts /etc/resolv.conf "$work/source/etc/"
cp /etc/ssl/certs/ca-certificates.crt "$work/source/etc/host-ca.crt"
grep -hs '^Acquire::' /etc/apt/apt.conf.d/* >"$work/source/etc/apt/apt.conf.d/host" || true
cp -a "$work/source" "$work/package"

git clone --quiet --bare . "$work/source/sandglass.git"
inside source "apt-get update -qq && apt-get install -y -qq --no-install-recommends git make" >/dev/null
inside source "git clone --quiet file:///sandglass.git /checkout"
play_on source "cd /checkout && exec make run ARGS='$serve_flags'"

inside source "cd /checkout && make install package" >/dev/null
play_on source "exec /usr/local/bin/sandglass $serve_flags"

cp "$work"/source/checkout/build/sandglass_*.deb "$work/package/sandglass.deb"
inside package "apt-get update -qq && apt-get install -y -qq --no-install-recommends /sandglass.deb" >/dev/null
inside package "test -f /usr/share/man/man1/sandglass.1.gz -a -f /usr/lib/systemd/system/sandglass.service"
play_on package "exec setpriv --reuid sandglass --regid sandglass --clear-groups \
    sandglass --data /var/lib/sandglass $serve_flags"

[ "${1:-}" != test ] || inside source "cd /checkout && make test"
echo "== All ways to install work"
