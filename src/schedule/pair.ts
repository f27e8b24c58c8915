// The types that scheduling works on. A "pair" is one binding with one of its operations, such as `kb/app#sync`. A
// "pass" looks at all pairs and runs at most one.
import type { OperationKind } from '../memstead/operations.js'

export type OperationFilter = OperationKind | 'any'
export type Trigger = 'loop' | 'manual' | 'on-event'

export const getPairKey = (binding: string, operation: OperationKind): string => `${binding}#${operation}`

export const getPairBinding = (key: string): string => key.slice(0, key.lastIndexOf('#'))

export interface PairId {
  key: string
  binding: string
  operation: OperationKind
}

export interface MemStatus {
  name: string
  /** The engine's own snapshot token, or '' where it has none. */
  token: string
  /** Digest of entities and anchors. */
  content: string
  /** Digest of its `#synced` baselines and advance stores. */
  bookkeeping: string
  /** Keys of the verify pairs that measure it. */
  verifyPairs: readonly string[]
  /** The jobs with a hold on it (see holds.ts) whose work is in this checkout. */
  showsWorkOf: readonly string[]
}

/** A pair's status in the checkout. Strings are digests, only ever compared for equality. */
export interface PairStatus {
  mem: MemStatus
  declaration: string
  sources: string
  /** The sources against the operation's baseline: `#verified` for a verify, else `#synced`. */
  baseline: 'current' | 'moved' | 'missing'
  /** Open findings that call for a sync. */
  findings: { count: number; digest: string }
  oneShot: boolean
  /** The checkout holds the marker of a finished one-shot build. */
  markedDone: boolean
  syncLoops: boolean
  verifyLoops: boolean
  /** For a build: how many uncovered files no finished run has been assigned. */
  unserved: number
  batchSize: number
  /** All of its sources are files that we can list. */
  listable: boolean
  /** It runs an agent or a command of the user's, so it counts against the daily caps. */
  paid: boolean
  /** It is due for changes that need no agent, and would write nothing but a new baseline. */
  onlyMovesBaseline?: boolean
  /** All of its open work is on files that no run may be assigned now. */
  isWaitingForFiles?: boolean
  /** See `classifyPendingFiles` in file-queue.ts. */
  pendingTurn?: 'untried' | 'batched'
  /** One of its pending changes needs an agent, and has been in no failed run. */
  hasUntriedChanges?: boolean
  /** Its open files that no run is assigned, because the agent keeps failing on them. */
  setAsidePaths?: string[]
  /** For a verify: an anchored file that was unavailable to the last one is available now. */
  hasUnmeasuredFiles?: boolean
  /** Why it could not start, were it due. */
  cannotStart?: string
}

/** A pair as its binding declares it. */
export interface DeclaredPair extends PairId {
  trigger: Trigger
}

export interface ReadyPair extends DeclaredPair {
  status: PairStatus
  skipReason?: undefined
}

interface SkippedPair extends DeclaredPair {
  status?: undefined
  skipReason: Reason
}

export type Pair = ReadyPair | SkippedPair

export const skipPair = (pair: DeclaredPair, skipReason: Reason): Pair => ({ ...pair, status: undefined, skipReason })

/** The step's inputs that affect scheduling. */
export interface SchedulingPolicy {
  filter: OperationFilter
  /** Empty means every binding. */
  bindings: readonly string[]
  force: boolean
  /** Pairs that this step has run. Force gives each only one run. */
  alreadyRan?: readonly string[]
  holdsOff?: boolean
  restAfter?: number
  maxRunsPerDay?: number
  maxUsdPerRun?: number
  maxUsdPerDay?: number
}

/** The id of the job that runs a pass, and the current timestamp. */
export interface PassContext {
  job: string
  now: number
}

export type DueCause = 'forced' | 'one-shot' | 'discovery' | 'source-moved' | 'findings' | 'unmeasured' | 'retry'

/** What a pass did with a pair, and why. report/reasons.ts has a sentence for each. */
export type Reason =
  | { kind: 'selected' | 'queued'; cause: DueCause }
  | { kind: 'backing-off' | 'failure-wait'; passes: number }
  | { kind: 'claimed' | 'held'; until: number }
  /** A cap of 0 has no `until`. */
  | { kind: 'daily-cap'; cap: 'max-runs-per-day' | 'max-usd-per-day'; until?: number }
  | { kind: 'blocked'; problem: string }
  | { kind: 'rejected'; pull: number }
  | { kind: 'not-looping'; trigger: Trigger }
  | {
      kind:
        | 'filtered'
        | 'one-shot-done'
        | 'up-to-date'
        | 'no-baseline'
        | 'awaiting-verify'
        | 'resting'
        | 'waiting-for-files'
        | 'contended'
        | 'stale-checkout'
    }
