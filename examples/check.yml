# Fails a pull request that makes the mem out of date. It starts no agent, and you can make it a required check.
# Do not add a "paths" filter: a required check that never starts blocks the merge. Unrelated changes pass quickly.
name: Memstead check

on:
  pull_request:
  merge_group:

permissions: {}

concurrency:
  group: memstead-check-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: OWNER/memstead-loop@v1
        with:
          fail-on: drift
          github-token: ${{ github.token }} # to fetch the commit that the change is compared with
