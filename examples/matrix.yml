# Works on up to three mems at once. Each job takes a different mem and pushes to the branch. They share one daily
# spending cap.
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
    timeout-minutes: 90
    permissions:
      contents: write
    strategy:
      fail-fast: false # otherwise one job's failure would cancel the others' paid work
      matrix:
        worker: [1, 2, 3]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: OWNER/memstead-loop@v1
        with:
          agent: claude
          publish: push
          github-token: ${{ github.token }}
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
