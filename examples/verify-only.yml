# Only measures how well the mems match their sources, so it needs no agent, secret or write access. The summary
# counts the problems found. They are kept in the Actions cache, so a sync in another workflow can repair them.
name: Memstead

on:
  schedule:
    - cron: "17 * * * *" # GitHub drops more scheduled runs on the hour
  workflow_dispatch:

permissions: {}

concurrency:
  group: memstead-loop

jobs:
  loop:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: OWNER/memstead-loop@v1
        with:
          operation: verify
          max-runs: 20
          timeout-minutes: 10
          github-token: ${{ github.token }} # to fetch older commits and see what changed since
          memstead-version: 0.25.0
