# One workflow for scheduled runs, manual runs and the pull-request check. The check is a separate job, so that it
# gets no write access.
name: Memstead

on:
  schedule:
    - cron: "17 * * * *"
  pull_request:
  merge_group:
  workflow_dispatch:
    inputs:
      binding:
        description: Binding ids, comma-separated. Empty for all.
      operation:
        description: Which operation
        type: choice
        options: [any, build, sync, verify]
      force:
        description: Run even if nothing is due
        type: boolean
      dry-run:
        description: Only show what would run
        type: boolean

permissions: {}

jobs:
  check:
    if: github.event_name == 'pull_request' || github.event_name == 'merge_group'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    concurrency:
      group: memstead-check-${{ github.ref }}
      cancel-in-progress: true
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: OWNER/memstead-loop@v1
        with:
          fail-on: drift
          github-token: ${{ github.token }} # to fetch the commit that the change is compared with

  loop:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    timeout-minutes: 90
    permissions:
      contents: write
      pull-requests: write
    concurrency:
      group: memstead-loop
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: OWNER/memstead-loop@v1
        with:
          agent: claude
          publish: pull-request
          github-token: ${{ github.token }}
          # On a schedule these are empty, so their defaults apply.
          binding: ${{ inputs.binding }}
          operation: ${{ inputs.operation }}
          force: ${{ inputs.force }}
          dry-run: ${{ inputs.dry-run }}
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
