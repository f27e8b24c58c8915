// The CLI's flags that match the action's inputs, with their help.
import type { Input } from '../runtime/options.js'

export const FLAGS = {
  agent: ['<name>', 'claude or codex, to run builds and syncs; add @version to install that version'],
  model: ['<name>', "the agent's model (default: sonnet for claude, gpt-6.2-sol for codex)"],
  command: ['<script>', 'a bash script that runs builds and syncs, instead of --agent'],
  'build-command': ['<script>', 'a bash script for builds only'],
  'sync-command': ['<script>', 'a bash script for syncs only'],
  'verify-command': ['<script>', "a bash script for verifies (default: Memstead's own verify)"],
  workspace: ['<directory>', 'the directory that holds .memstead, or one below it (default: the current directory)'],
  operation: ['<kind>', 'run only build, sync or verify (default: any)'],
  binding: ['<ids>', 'only these bindings; separate ids with commas, or repeat the flag'],
  force: ['', 'run even if nothing is due or a wait is not over'],
  'allow-mass-deletion': ['', 'let a run delete more than a fifth of its mem'],
  'dry-run': ['', 'show what would run, without running or writing anything'],
  'max-runs': ['<n>', 'the most runs to make, one after another (default: 1)'],
  'max-runs-per-day': ['<n>', 'the most runs of your agent or scripts in 24 hours (default: no cap)'],
  'max-usd-per-run': [
    '<usd>',
    "Claude's spending limit for one run; a run of unknown cost counts as this much (default: 2)",
  ],
  'max-usd-per-day': ['<usd>', 'the most US dollars to spend in 24 hours (default: 10 with --agent, else no cap)'],
  'rest-after': [
    '<n>',
    'after this many runs in a row that achieve nothing, wait for new work (default: 0 with --agent, else never)',
  ],
  'timeout-minutes': ['<n>', 'stop an agent or script after this long (default: 60)'],
  'hold-hours': [
    '<n>',
    "with --publish none, how long to wait for a run's work to show up before doing it again (default: 72)",
  ],
  publish: ['<how>', 'where the work goes: none (default), push or pull-request; reads GITHUB_TOKEN'],
  'fail-on': ['<what>', 'which findings fail the check: drift (default), findings, all or never'],
  'memstead-version': ['<version>', 'the Memstead release to install (default: the one on PATH)'],
  'memstead-mirror': ['<url>', "where to download Memstead from (default: Memstead's GitHub releases)"],
} satisfies Partial<Record<Input, [value: string, help: string]>>

export type Flag = keyof typeof FLAGS

/** The flags that change which pair is next. */
export const STATUS_FLAGS: Flag[] = [
  'agent',
  'workspace',
  'operation',
  'binding',
  'max-runs-per-day',
  'max-usd-per-run',
  'max-usd-per-day',
  'rest-after',
  'hold-hours',
  'memstead-version',
  'memstead-mirror',
]
