# A tag such as v0.2.0 makes a draft release with a download for each system. Started by hand, it only builds them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {os: windows-2022, target: x86_64-pc-windows-msvc}
          - {os: macos-15, target: aarch64-apple-darwin}
          - {os: macos-15-intel, target: x86_64-apple-darwin}
          # The oldest, since the program needs the C library of the system that built it, or a later one.
          - {os: ubuntu-22.04, target: x86_64-unknown-linux-gnu}
    runs-on: ${{ matrix.os }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --no-self-update && rustup default 1.95
      - run: .ci/release ${{ matrix.target }}
      - name: Play the demo from the download
        run: |
          mkdir "$RUNNER_TEMP/trial"
          cp target/dist/* "$RUNNER_TEMP/trial"
          cd "$RUNNER_TEMP/trial"
          if [[ $RUNNER_OS == Windows ]]; then 7z x ./*.zip; else tar -xzf ./*.tar.gz; fi
          marchtable/marchtable demo
          marchtable/marchtable -C demo verify
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: target/dist/*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes --repo "$GITHUB_REPOSITORY" ./marchtable-*
        env:
          GH_TOKEN: ${{ github.token }}
