#!/bin/sh
# Makes build/sandglass_VERSION_ARCHITECTURE.deb from a finished build.
set -eu
cd "$(dirname "$0")/.."
umask 022

version=$(build/sandglass --version | cut -d ' ' -f 2)
architecture=$(dpkg --print-architecture)
work=$PWD/build/package
root=$work/root
docs=$root/usr/share/doc/sandglass

rm -rf "$work"
make --no-print-directory install PREFIX=/usr DESTDIR="$root"
strip --remove-section=.comment "$root/usr/bin/sandglass"
gzip -9n "$root/usr/share/man/man1/sandglass.1"
rm "$docs/LICENSE"
cat LICENSE NOTICE - >"$docs/copyright" <<NOTE

On Debian, the libraries' longer licences are in /usr/share/common-licenses/Apache-2.0 and
/usr/share/common-licenses/LGPL-2.1.
NOTE
sed -e "s/@VERSION@/$version/" -e "s/@DATE@/$(date -R -u -r build/sandglass)/" deploy/debian/changelog |
    gzip -9n >"$docs/changelog.gz"
install -D -m 644 deploy/debian/lintian-overrides "$root/usr/share/lintian/overrides/sandglass"
install -D -m 600 deploy/sandglass.env "$root/etc/default/sandglass"
install -D -m 755 -t "$root/DEBIAN" deploy/debian/postinst deploy/debian/prerm deploy/debian/postrm
(cd "$root" && find usr -type f | sort | xargs md5sum >DEBIAN/md5sums)
echo /etc/default/sandglass >"$root/DEBIAN/conffiles"

# dpkg-shlibdeps insists on a source package's control file.
mkdir "$work/debian"
touch "$work/debian/control"
libraries=$(cd "$work" && dpkg-shlibdeps -O root/usr/bin/sandglass 2>/dev/null | cut -d = -f 2-)
sed -e "s/@VERSION@/$version/" -e "s/@ARCHITECTURE@/$architecture/" \
    -e "s/@SIZE@/$(du -sk "$root" | cut -f 1)/" -e "s#@LIBRARIES@#${libraries:?}#" \
    deploy/debian/control >"$root/DEBIAN/control"
dpkg-deb --root-owner-group --build "$root" "build/sandglass_${version}_$architecture.deb"
