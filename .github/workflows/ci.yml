# Tests every change. A tag such as v0.1.0 also makes a release and publishes the page.
name: CI

on:
  pull_request:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # Debian 12, whose C library decides how old a system the downloads run on.
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: .ci/run
      - run: .ci/wine

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: macos-latest, target: aarch64-apple-darwin, binary: mousehole }
          - { os: macos-latest, target: x86_64-apple-darwin, binary: mousehole }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, binary: mousehole.exe }
    runs-on: ${{ matrix.os }}
    env:
      # So that players need not install Microsoft's C runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable --no-self-update
      - run: rustup target add ${{ matrix.target }}
      - run: cargo test --locked --target ${{ matrix.target }}
      - if: github.ref_type == 'tag'
        run: cargo build --locked --release --target ${{ matrix.target }}
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: target/${{ matrix.target }}/release/${{ matrix.binary }}
          if-no-files-found: error

  downloads:
    if: github.ref_type == 'tag'
    needs: [linux, other-systems]
    runs-on: ubuntu-latest
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v7
      - name: Check that the tag names the crate's version
        run: grep --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: actions/download-artifact@v8
        with:
          pattern: "*-*-*"
          path: target/prebuilt
      - run: .ci/release
      - run: .ci/release-check
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: target/dist

  release:
    needs: downloads
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: dist
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}

  page:
    needs: downloads
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: dist
      - run: unzip mousehole-*-web.zip && mv mousehole-*-web page
      - uses: actions/upload-pages-artifact@v5
        with:
          path: page
      - id: deploy
        uses: actions/deploy-pages@v5
