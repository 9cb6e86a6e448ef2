# A tag such as v0.2.0 is tested and built, and gets its release only once all files are attached.
# docs/development/developing.md names the two settings that the repository needs.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

concurrency: release

jobs:
  test:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # The tests make network namespaces.
      options: --privileged --init
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: .ci/run

  files:
    runs-on: ubuntu-latest
    container:
      # Debian 12 with micromamba, which fetches zig.
      image: mambaorg/micromamba:debian12-slim
      options: --privileged --init --user root
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates git make zip
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: make dist test-dist
      - run: scripts/dist/pack-release.sh "$GITHUB_REF_NAME"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/pocket/site
      - uses: actions/upload-artifact@v7
        with:
          name: release-files
          path: build/release

  image:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: docker build --tag "sandglass:${GITHUB_REF_NAME#v}" --tag sandglass:latest .
      - run: docker run --rm sandglass --version
      - run: docker save --output sandglass-image.tar sandglass && gzip sandglass-image.tar
      - uses: actions/upload-artifact@v7
        with:
          name: release-image
          path: sandglass-image.tar.gz

  release:
    needs: [test, files, image]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
          path: files
      - run: mv files/notes.md . && cd files && sha256sum -- * >../SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes-file notes.md files/* SHA256SUMS
      - run: gh release edit "$GITHUB_REF_NAME" --draft=false

  site:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
