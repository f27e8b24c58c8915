name: memstead-loop
description: Keeps a Memstead workspace current, unattended. Runs the next due build, sync or verify, and checks pull requests.
branding:
  icon: refresh-cw
  color: purple

inputs:
  agent:
    description: The agent that runs builds and syncs, `claude` or `codex`. Its CLI is installed if it is not on PATH. To choose a version, write `claude@2.1.358`.
  model:
    description: The agent's model. The default is `sonnet` for Claude and `gpt-6.2-sol` for Codex.
  command:
    description: A bash script that runs builds and syncs. Set this or `agent`, not both.
  build-command:
    description: A script for builds only. It overrides `agent` and `command`.
  sync-command:
    description: A script for syncs only. It overrides `agent` and `command`.
  verify-command:
    description: A script for verifies. Without one, the action runs `memstead projection verify`, which is free.
  workspace:
    description: The directory that holds `.memstead/`.
    default: .
  mode:
    description: "`run` does the next work that is due. `check` checks a pull request. `select` and `record` go before and after an agent that is its own step. `auto` is `check` on pull-request and merge-queue events, and otherwise `run`."
    default: auto
  operation:
    description: Run only `build`, `sync` or `verify`. `any` allows all three, but a real run with no agent or script only verifies.
    default: any
  binding:
    description: Use only these bindings. Separate their ids with commas or new lines. The default is all.
  force:
    description: Run even if nothing is due or a wait is not over. With `binding`, also run operations whose trigger is not `loop`. Daily caps still apply. A mem that another run is working on is still skipped, and so is an operation whose files all have uncommitted changes or are Git LFS pointers.
    default: "false"
  allow-mass-deletion:
    description: Let a run delete more than a fifth of its mem's entities. Set it for one manual run, not on a schedule.
    default: "false"
  dry-run:
    description: Report what would run, without running or saving anything.
    default: "false"
  max-runs:
    description: The most runs that this step makes, one after another. It stops early when nothing is due or a run fails.
    default: "1"
  max-runs-per-day:
    description: The most runs of your agent or scripts in 24 hours, over all workflows. The default is no cap.
  max-usd-per-run:
    description: Claude's spending limit for one run, in US dollars. A run of unknown cost counts as this much. It is lowered to `max-usd-per-day` if that is less.
    default: "2"
  max-usd-per-day:
    description: The most US dollars to spend in 24 hours, over all workflows. The default is `10` with `agent`, and otherwise no cap.
  rest-after:
    description: After this many runs in a row that achieve nothing, a build or sync stops until it has new work. `0` stops a build once it has seen every file. The default is `0` with `agent`, and otherwise it never stops.
  timeout-minutes:
    description: Stop an agent or script after this long. Fractions are allowed.
    default: "60"
  hold-hours:
    description: "With `publish: none`, how long to wait for a run's work to reach the branch before doing it again. `0` means do not wait."
    default: "72"
  publish:
    description: Where the work goes. `none` leaves it in the checkout, `push` pushes it to the branch, and `pull-request` adds it to one open pull request.
    default: none
  github-token:
    description: The token for the action's own fetches, pushes and API calls. It is not passed to agents or scripts, or written to a file.
  fail-on:
    description: What fails a check. `drift` is an entity that the change made out of date, `findings` is any problem that the change caused, `all` includes older problems, and `never` only gives advice.
    default: drift
  memstead-version:
    description: The Memstead release to install, such as `0.25.0`. The default is the one on PATH. If there is none, `agent` and a check install the tested release.
  memstead-mirror:
    description: A URL to download Memstead from, instead of its GitHub releases.
  outcome:
    description: "For `mode: record`, how the agent's step ended: `success`, `failure`, `cancelled` or `skipped`. Elsewhere keep the default, which tells the post step how the job ended."
    default: ${{ job.status }}
  usage-file:
    description: "For `mode: record`, a file that says what the agent cost. Give claude-code-action's `execution_file`, or JSON with `usd`, `inputTokens` and `outputTokens`."

outputs:
  result:
    description: "`idle` (nothing ran), `selected` (work was chosen but not run), `progress`, `no-progress`, `verified`, `passed` (a check) or `failed`."
  changed:
    description: "`true` if this job made something worth publishing. That includes a failed run's partial work, and hashes that a verify added to anchors."
  binding:
    description: The binding that ran last, or was selected.
  operation:
    description: The operation that ran last, or was selected.
  branch:
    description: "A branch name for your own publishing step, always the same for the same changed mems. Set only with `publish: none`, when `changed` is `true`."
  pull-request-url:
    description: The URL of the loop's open pull request, if there is one.
  receipt-file:
    description: The path of a Markdown file that says what this step's runs changed. Empty if they changed nothing.
  cost-usd:
    description: What this step's runs cost, in US dollars. Empty if the cost of any of them is unknown.
  brief-file:
    description: The path of the agent's prompt, outside the checkout.
  task-file:
    description: The path of the same task as JSON, outside the checkout.
  report-file:
    description: The path of the JSON report. It lists what ran and why the rest did not, or a check's findings.

runs:
  using: node24
  main: dist/action/index.js
  post: dist/action/index.js
  post-if: always() && env.MEMSTEAD_LOOP_SETTLE == 'true'
