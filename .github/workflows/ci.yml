name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian, whose browsers .ci/run installs. Ubuntu has them only as snaps.
    container:
      image: node:${{ matrix.node }}-bookworm
      options: --shm-size=2g
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    env:
      # Firefox will not start as root in a home folder that belongs to someone else.
      HOME: /root
    steps:
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
