// The report file's contents. Every renderer reads this and nothing else.

import type { OperationKind } from '../memstead/operations.js'
import type { Reason } from '../schedule/pair.js'
import type { Health, Run, Usage } from '../schedule/schemas.js'
import type { Diagnostic } from '../util/errors.js'

interface PairReportEntry {
  pair: string
  binding: string
  operation: OperationKind
}

export interface RunReportEntry extends PairReportEntry {
  outcome: Run['outcome']
  startedAt: string
  seconds?: number
  failure?: string
  /** Where its work went. */
  delivery?: Run['delivery']
  usage?: Usage
  /** What it counts as against the day's cap: its cost, or its reservation if that is unknown. */
  chargedUsd: number
  /** False if its result could not be saved. */
  saved?: boolean
  /** Set for a run of this step that left work to publish. */
  receipt?: Receipt
}

export interface HealthReportEntry extends Omit<Health, 'stale'> {
  binding: string
  /** Null if it could not be measured. */
  stale: number | null
  /** One of its sources has no baseline, so changes there are not counted as pending. */
  lacksBaseline?: boolean
  /** What its runs count as in the last 24 hours, and in the last 30 days. */
  usdToday?: number
  usdMonth?: number
  /** A recent run reported no cost, and counts as `max-usd-per-run`. */
  hasUnknownCost?: boolean
  /** Percent of its files that were covered or excluded, oldest first, ending with the present. */
  trend: number[]
}

export interface LoopReport {
  kind: 'loop'
  result: 'idle' | 'selected' | 'progress' | 'no-progress' | 'verified' | 'failed'
  dryRun: boolean
  changed: boolean
  /** The files of the work that the gate accepted, relative to the repository root. */
  paths: string[]
  /** Of the last run, or of the pair selected. */
  binding?: string
  operation?: OperationKind
  branch?: string
  pullRequestUrl?: string
  briefFile?: string
  taskFile?: string
  /** What this step's runs cost. Absent if the cost of one is unknown. */
  costUsd?: number
  notes: Diagnostic[]
  /** For each binding that this step may run. */
  health: HealthReportEntry[]
  runs: RunReportEntry[]
  /** Each pair's reason in the last pass. */
  pairs: (PairReportEntry & { reason: Reason['kind']; detail: string; command?: string })[]
  /** The pair that each coming pass would run; null for an idle pass. */
  forecast: (string | null)[]
  rotations: { binding: string; name: string; rotation: number; served: number; total: number }[]
  /** Open findings that call for a sync, for each binding that has any. */
  findings: { binding: string; count: number }[]
  recent: RunReportEntry[]
  /** The last 24 hours. `assumedUsd` is the part of `chargedUsd` that stands for runs of unknown cost. */
  today?: { paidRuns: number; cap?: number; chargedUsd: number; assumedUsd: number; capUsd?: number }
  /** Where the state is kept. */
  state?: string
}

export interface CheckFinding {
  binding: string
  class: string
  detail: string
  /** As the anchor spells it. */
  artifact: string
  entity?: string
  /** Paths from the repository root. */
  file?: string
  entityFile?: string
  startLine?: number
  endLine?: number
  isTheChanges: boolean
  fails: boolean
}

export interface CheckReport {
  kind: 'check'
  result: 'passed' | 'failed'
  dryRun?: boolean
  base?: string
  failOn?: string
  notes: Diagnostic[]
  checked: string[]
  untouched: number
  /** Sorted by severity, highest first. */
  findings: CheckFinding[]
  /** A shell command that clears what fails, and the anchors that the change made stale. */
  repair?: string
  /** A looping sync will process each of the change's findings once it is merged. */
  loopRepairs?: boolean
}

export type Report = LoopReport | CheckReport

export const createEmptyLoopReport = (): LoopReport => ({
  kind: 'loop',
  result: 'idle',
  dryRun: false,
  changed: false,
  paths: [],
  notes: [],
  health: [],
  runs: [],
  pairs: [],
  forecast: [],
  rotations: [],
  findings: [],
  recent: [],
})

export const createEmptyCheckReport = (): CheckReport => ({
  kind: 'check',
  result: 'failed',
  notes: [],
  checked: [],
  untouched: 0,
  findings: [],
})

export const deduplicateDiagnostics = (diagnostics: Diagnostic[]): Diagnostic[] => [
  ...new Map(diagnostics.map((diagnostic) => [diagnostic.message, diagnostic])).values(),
]

export interface Receipt {
  /** Entity ids. A re-pinned entity has new anchors and the same text. */
  created: string[]
  rewritten: string[]
  repinned: string[]
  deleted: string[]
  /** Files that it excluded. */
  excluded: string[]
  /** The source commits that it processed. */
  baselines: { key: string; from?: string; to: string }[]
  before: Health
  after: Health
  usage?: Usage
  /** What it counts as against the day's cap. */
  chargedUsd: number
  /** What its binding has cost in the last 24 hours and the last 30 days, this run included. */
  usdToday: number
  usdMonth: number
  hasUnknownCost: boolean
  /** The agent's last message. */
  message?: string
}
