# When a release is published: puts the site on GitHub Pages, and attaches the single file to the release.
# docs/hosting/pocket.md names the two settings that the repository needs.
name: Pocket

on:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pocket

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: make pocket
      # libcsv's licence asks for the source of the whole beside it.
      - run: git -c safe.directory="$PWD" archive --prefix=sandglass/ -o build/pocket/site/source.tar.gz HEAD
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/pocket/site
      - uses: actions/upload-artifact@v4
        with:
          name: file
          path: build/pocket/sandglass.html

  site:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4

  file:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: file
      - run: gh release upload "$TAG" sandglass.html --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
