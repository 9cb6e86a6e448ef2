# Builds the Debian package, and installs it on a bare system. It names no architecture, so it
# serves amd64 and arm64 alike. See docs/hosting/hosting.md.
FROM debian:13-slim AS build
WORKDIR /source
# The tools come first, so that a change to the source doesn't install them again.
COPY scripts/setup.sh scripts/
RUN scripts/setup.sh package
COPY . .
RUN make package

FROM debian:13-slim
# A fixed user id lets every later image read the volume. BusyBox is for the health check.
RUN --mount=type=bind,from=build,source=/source/build,target=/build \
    useradd --uid 10001 --user-group --home-dir /var/lib/sandglass --shell /usr/sbin/nologin sandglass \
    && apt-get update \
    && apt-get install -y --no-install-recommends busybox /build/sandglass_*.deb \
    && rm -rf /var/lib/apt/lists/*
USER 10001:10001
# Phones can't reach the address that a container has.
ENV SANDGLASS_DATA=/var/lib/sandglass SANDGLASS_OWN_ADDRESS=unknown
VOLUME /var/lib/sandglass
EXPOSE 8080
HEALTHCHECK --start-period=5s --timeout=5s \
    CMD busybox wget -q -Y off -O /dev/null "http://127.0.0.1:${SANDGLASS_PORT:-8080}/healthz"
ENTRYPOINT ["sandglass"]
