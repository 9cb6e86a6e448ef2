#!/bin/sh
# Sets Sandglass, Caddy and coturn up on a fresh Debian server. See docs/playing-apart.md.
# With DESTDIR set, it only writes the files, below that folder.
set -eu
cd "$(dirname "$0")"

fail() {
    echo "install.sh: $1" >&2
    exit 1
}

domain=${1:-}
addresses=${2:-}
root=${DESTDIR:-}

case $domain in
'' | -* | *[!A-Za-z0-9.-]*) fail "usage: install.sh DOMAIN [PUBLIC_IP/PRIVATE_IP], as in install.sh games.example.org" ;;
esac
if [ -n "$addresses" ]; then
    echo "$addresses" | grep -Eqx '([0-9]+\.){3}[0-9]+/([0-9]+\.){3}[0-9]+' ||
        fail "give the two addresses as in 203.0.113.7/10.0.0.5"
fi
if [ -z "$root" ]; then
    [ "$(id -u)" = 0 ] || fail "run this as root, with sudo"
    package=$(ls -t ../../build/sandglass_*.deb 2>/dev/null | head -n 1)
    [ -n "$package" ] || fail "build the package first, with make package"
fi

secret=$(od -An -N32 -tx1 /dev/urandom | tr -d ' \n')

# The edits go to sed on its input, since other users can read a command line.
fill() {
    sed -f - "$1" <<EDITS
s|@DOMAIN@|$domain|g
s|@SECRET@|$secret|
s|@EXTERNAL_IP@|$addresses|
/^external-ip=\$/d
EDITS
}

# A file that is there already is kept, with a number after its name.
put() {
    fill "$1" | install -D --backup=numbered -m "$3" /dev/stdin "$root$2"
}

put Caddyfile /etc/caddy/Caddyfile 644
put turnserver.conf /etc/turnserver.conf 640
put sandglass.env /etc/default/sandglass 600
[ -z "$root" ] || exit 0

# Until it can read its settings, coturn would relay for anyone, so it must not start by itself.
systemctl mask coturn
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --reinstall \
    -o Dpkg::Options::=--force-confold caddy coturn "$package"
chgrp turnserver /etc/turnserver.conf
systemctl unmask coturn
systemctl enable sandglass caddy coturn
systemctl restart sandglass caddy coturn
echo "Done. In a minute, open https://$domain/"
