# For mems that live in a git repository of their own, a "mem-repo". MEMSTEAD_TOKEN needs write access to the
# contents of both repositories, because some records, such as the list of excluded files, are pushed to this one.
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
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - name: Clone the mem-repo, with all of its branches
        env:
          GH_TOKEN: ${{ secrets.MEMSTEAD_TOKEN }}
        run: |
          git clone --config credential.helper='!gh auth git-credential' https://github.com/OWNER/mems.git mem-repo
          git -C mem-repo fetch --update-head-ok origin '+refs/heads/*:refs/heads/*'

      - uses: OWNER/memstead-loop@v1
        with:
          agent: claude
          publish: push
          github-token: ${{ secrets.MEMSTEAD_TOKEN }}
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
