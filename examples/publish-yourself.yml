# With no "publish" input, the action leaves its work in the checkout. The last step here commits and pushes it.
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

      - id: loop
        uses: OWNER/memstead-loop@v1
        with:
          agent: claude
          github-token: ${{ github.token }} # to fetch older commits and see what changed since
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}

      # Runs after a failure or a timeout too, so that partial work that you paid for is kept.
      - name: Push the result
        if: ${{ !cancelled() && steps.loop.outputs.changed == 'true' }}
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          git config credential.helper '!gh auth git-credential'
          git add --all
          git diff --cached --quiet || git commit --message "Update the Memstead graph"
          git pull --rebase origin "$(git branch --show-current)"
          git push origin HEAD
