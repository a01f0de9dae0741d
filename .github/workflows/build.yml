name: Test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        # Each line that `engines` admits.
        node: ['20.19', '22.13', '24']
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      # GitHub sets CI, so set-up installs the system's packages without asking.
      - run: .ci/run

  package:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 22, cache: npm }
      - name: Test the packaged app
        run: npm run e2e -- e2e/packaged.spec.ts
      - run: npm run dist
      - name: Prove the .deb
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          npm run prove:deb -- dist/*.deb
      - uses: actions/upload-artifact@v4
        with:
          name: emberhall-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.exe
            dist/*.dmg
