# Runs the agent as a step of its own. The select step chooses the work and writes the prompt. The record step
# checks what the agent did, and pushes it.
# Note that claude-code-action lets its agent use the GitHub token. With "agent: claude", the agent gets no token.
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
          max-usd-per-day: 10
          publish: push
          github-token: ${{ github.token }}

      - id: agent
        if: steps.select.outputs.result == 'selected'
        timeout-minutes: 60 # no longer than the select step's timeout-minutes (60 by default)
        uses: anthropics/claude-code-action@v1
        with:
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          github_token: ${{ github.token }} # without it, the action needs "id-token: write"
          prompt: Read ${{ steps.select.outputs.brief-file }} and do what it says.
          claude_args: >-
            --model sonnet --max-budget-usd 2
            --setting-sources user --strict-mcp-config --disable-slash-commands
            --mcp-config '{"mcpServers":{"memstead":{"command":"memstead-mcp"}}}'
            --tools Bash,Read,Grep,Glob,ToolSearch --permission-mode dontAsk
            --allowedTools 'mcp__memstead,Bash(memstead-loop accept:*)'
            --add-dir ${{ runner.temp }}/memstead-loop

      - if: ${{ always() && steps.select.outcome == 'success' }}
        uses: OWNER/memstead-loop@v1
        with:
          mode: record
          outcome: ${{ steps.agent.outcome }}
          github-token: ${{ github.token }}
          usage-file: ${{ steps.agent.outputs.execution_file }}
