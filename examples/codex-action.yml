# Runs the agent as a step of its own. The select step chooses the work and writes the prompt. The record step
# checks what the agent did, and pushes it.
# codex-action's authors advise making it a job's last step, because its agent may alter the runner. Here the record
# step follows it, so keep the sandbox on. codex-action also requires that whoever last edited the schedule has write
# access to the repository.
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
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - id: select
        uses: OWNER/memstead-loop@v1
        with:
          mode: select
          memstead-version: 0.25.0
          rest-after: 0 # stop building once the agent has seen every file
          max-usd-per-day: 10 # five runs: Codex reports no dollars, so each counts as $2
          publish: push
          github-token: ${{ github.token }}

      - name: Give Codex the Memstead server
        if: steps.select.outputs.result == 'selected'
        run: |
          mkdir -p "$RUNNER_TEMP/codex"
          cat > "$RUNNER_TEMP/codex/config.toml" <<'END'
          allow_login_shell = false
          [mcp_servers.memstead]
          command = "memstead-mcp"
          required = true
          default_tools_approval_mode = "approve"
          END

      - id: agent
        if: steps.select.outputs.result == 'selected'
        timeout-minutes: 60 # no longer than the select step's timeout-minutes (60 by default)
        uses: openai/codex-action@v1
        with:
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          prompt-file: ${{ steps.select.outputs.brief-file }}
          codex-home: ${{ runner.temp }}/codex
          sandbox: workspace-write

      - if: ${{ always() && steps.select.outcome == 'success' }}
        uses: OWNER/memstead-loop@v1
        with:
          mode: record
          outcome: ${{ steps.agent.outcome }}
          github-token: ${{ github.token }}
