// Updates the state with the result of a run.

import type { FileContents } from '../util/files.js'
import { type Backlog, hasBacklogDecreased, hasSyncWork, hasSyncWorkDecreased } from './backlog.js'
import { recordFailure } from './claims.js'
import { applyRunToQueue, countSetAsideFiles } from './file-queue.js'
import { addRunToHistory } from './history.js'
import { addHold, getContentDigest } from './holds.js'
import { getPairKey, type PairStatus } from './pair.js'
import { findStreak, getInputDigests, hasNewInputs } from './rest.js'
import type { AddedLines, FileQueue, PairState, Run, State } from './schemas.js'
import { createDraft, resetBackoff, updatePairState, upsertRun } from './state.js'

const MAX_REWRITE_DIGESTS = 4

/** How a run ended, and what it left. */
export interface RunResult {
  run: Run & { endedAt: number }
  /** Why it failed, if it did. */
  failure?: string
  /** The model's provider, or a limit on turns or dollars, stopped the agent early. */
  stoppedBy?: 'provider' | 'limit'
  /** Its work was not checked or published, for a cause other than its files. */
  isInterrupted?: boolean
  before: PairStatus
  after: PairStatus
  /** Absent when its work was not kept. */
  openWork?: { before: Backlog; after: Backlog }
  /** It changed the mem's content or advance store, or wrote a `#synced` that was behind or missing. */
  progress: boolean
  /** For a build: it was assigned files that had no anchor or exclusion. */
  hadUncovered?: boolean
  /** Set if other checkouts will lack its work for a while (see holds.ts). `until` is 0 with `hold-hours: 0`. */
  hold?: { wrote: AddedLines[]; until: number }
  /** The findings and rotations that it wrote, by binding. */
  files?: Record<string, FileContents>
  /** The fields to store in the pair's state. */
  memory?: Pick<PairState, 'baselines' | 'batch' | 'declined' | 'loss' | 'unmeasured'>
  /** The pair's file queue when the run started, with the files that it was assigned. */
  queue?: FileQueue
  bindingHash?: string
}

export function getRunOutcome({ run, failure, progress }: RunResult) {
  if (failure !== undefined) return 'failed'
  if (run.operation === 'verify') return 'verified'
  return progress ? 'progress' : 'no-progress'
}

const hasReducedBacklog = ({ openWork: backlogs }: RunResult) =>
  backlogs !== undefined && hasBacklogDecreased(backlogs.before, backlogs.after)

/** A sync that edits the mem and leaves its open work no smaller has achieved nothing. */
export function isProductiveResult(runResult: RunResult): boolean {
  const { run, failure, progress, before: statusBefore, after: statusAfter } = runResult
  if (run.operation === 'verify') return failure === undefined
  if (hasReducedBacklog(runResult)) return true
  const hasSetBaseline = statusBefore.baseline === 'missing' && statusAfter.baseline !== 'missing'
  return failure === undefined && progress && (run.operation === 'build' || hasSetBaseline)
}

function hasStalled({ run, openWork: backlogs, hadUncovered, progress }: RunResult): boolean {
  if (run.operation === 'build') return hadUncovered === true && !progress
  return backlogs !== undefined && hasSyncWork(backlogs.after) && !hasSyncWorkDecreased(backlogs.before, backlogs.after)
}

function recordMeasurement(
  draft: State,
  { run, before: statusBefore, after: statusAfter, bindingHash }: RunResult,
): void {
  const contentDigest = getContentDigest(draft, statusBefore.mem)
  const previousMeasurement = draft.pairs[run.key]?.measured
  const rewriteDigests = new Set([
    ...(previousMeasurement?.content === contentDigest ? previousMeasurement.rewrites : []),
    statusAfter.mem.content,
  ])
  rewriteDigests.delete(contentDigest)
  updatePairState(draft, run.key, {
    measured: {
      sources: statusBefore.sources,
      content: contentDigest,
      declaration: statusBefore.declaration,
      rewrites: [...rewriteDigests].slice(-MAX_REWRITE_DIGESTS),
      afterSync: draft.pairs[getPairKey(run.binding, 'sync')]?.changedMemIn,
      bindingHash,
    },
  })
}

/** Counts consecutive runs that achieved nothing, or did not reduce the backlog. rest.ts reads both counts. */
function updateStreaks(draft: State, runResult: RunResult): void {
  const { run, before: statusBefore, after: statusAfter } = runResult
  const { key, operation, declaration } = run
  const previousNoProgressCount = hasNewInputs(draft, key, operation, statusBefore)
    ? 0
    : (draft.pairs[key]?.fruitless?.count ?? 0)
  const stallCount = (findStreak(draft, 'stalled', key, declaration)?.count ?? 0) + 1
  // A build with no agent only accepts changes that need no review. That is no reason to end its rest.
  const noProgressStreak = draft.pairs[key]?.fruitless
  const countOnProgress =
    operation === 'build' && !run.paid && noProgressStreak?.declaration === declaration ? noProgressStreak.count : 0
  updatePairState(draft, key, {
    fruitless: {
      count: isProductiveResult(runResult) ? countOnProgress : previousNoProgressCount + 1,
      ...getInputDigests(draft, statusAfter),
    },
    stalled: hasStalled(runResult) ? { count: stallCount, declaration } : undefined,
  })
}

function getQueueOutcome(runResult: RunResult): 'finished' | 'failed' | 'interrupted' {
  const { run, failure, stoppedBy, isInterrupted, before: statusBefore } = runResult
  if (isProductiveResult(runResult)) return 'finished'
  if (isInterrupted || stoppedBy === 'provider' || !run.paid) return 'interrupted'
  // A build may leave uncovered files as they are, but not changes.
  const shouldReduceBacklog = run.operation === 'sync' || (statusBefore.baseline === 'moved' && !statusBefore.syncLoops)
  return failure !== undefined || shouldReduceBacklog ? 'failed' : 'finished'
}

/** Undoes the longer backoff that the pair got when it was selected. A provider's outage must not slow it down. */
function revertBackoffIncrement(draft: State, key: string): void {
  const backoffEntry = draft.backoff[key]
  if (backoffEntry?.skip_remaining)
    draft.backoff[key] = { ...backoffEntry, skip_remaining: 0, skip_level: Math.max(backoffEntry.skip_level - 1, 0) }
}

/**
 * Safe to call twice, as when the post step repeats a save. It works even if the claim was lost with the cache, and
 * changes nothing that belongs to another run.
 */
export function applyResult(state: State, runResult: RunResult): State {
  const { before: statusBefore, after: statusAfter, failure, hold, stoppedBy } = runResult
  const isUnbilledProviderError = stoppedBy === 'provider' && runResult.run.usage?.usd === 0
  const run = isUnbilledProviderError ? { ...runResult.run, paid: false } : runResult.run
  const claim = state.runs.find(({ id }) => id === run.id)
  const recordedOutcome = claim?.outcome ?? 'running'
  if (recordedOutcome !== 'running' && recordedOutcome !== 'expired') return state

  const draft = createDraft(state)
  upsertRun(draft, { ...run, outcome: getRunOutcome(runResult) })
  const { staleAnchors: _, ...health } = runResult.openWork?.after ?? ({} as Backlog)
  addRunToHistory(draft, run, runResult.openWork && health, recordedOutcome === 'expired' ? claim : undefined)
  Object.assign(draft.files, runResult.files)
  if (hold) addHold(draft, run, statusBefore.mem, hold.wrote, hold.until)
  const isUnpaidRun = run.operation !== 'verify' && !runResult.run.paid
  updatePairState(draft, run.key, { ...runResult.memory, ranFree: isUnpaidRun || undefined })
  if (run.operation === 'sync' && statusBefore.mem.content !== statusAfter.mem.content) {
    updatePairState(draft, run.key, { changedMemIn: run.id })
  }

  const isProductiveRun = isProductiveResult(runResult)
  // A failed run that still reduced the open work does not count as a failure, so the pair goes on at once.
  const hasFailed = failure !== undefined && !isProductiveRun
  const queue = runResult.queue && applyRunToQueue(runResult.queue, getQueueOutcome(runResult))
  if (queue) updatePairState(draft, run.key, { queue })
  if (hasFailed) {
    const hasSetFileAside = queue && runResult.queue && countSetAsideFiles(queue) > countSetAsideFiles(runResult.queue)
    if (stoppedBy === 'provider') revertBackoffIncrement(draft, run.key)
    // The cause of the failures is out of the queue, so the other files need not wait.
    else if (hasSetFileAside) {
      updatePairState(draft, run.key, { failure: undefined })
      resetBackoff(draft, run.key)
    } else if (recordedOutcome !== 'expired') recordFailure(draft, run, failure)
    return draft
  }
  updatePairState(draft, run.key, { failure: undefined })
  if (statusBefore.oneShot && failure === undefined && !stoppedBy) draft.ranOnce[run.binding] = true
  if (run.operation === 'verify') recordMeasurement(draft, runResult)
  else updateStreaks(draft, runResult)
  if (isProductiveRun) resetBackoff(draft, run.key)
  // Any change to the mem resets a backoff. Storing the digest exempts the pair's own unproductive edits.
  else updatePairState(draft, run.key, { content: getContentDigest(draft, statusAfter.mem) })
  return draft
}
