// Adds and removes holds. A "hold" blocks jobs from a mem while their checkout lacks an earlier job's work, as when
// that work is in the workflow's own pull request. Otherwise they would pay for the same work again. Work has "landed"
// once it shows in the checkout.

import { recordFailure } from './claims.js'
import { getPairBinding, type MemStatus, type PassContext } from './pair.js'
import type { AddedLines, Hold, Run, State } from './schemas.js'
import { createDraft, resetBackoff, upsertRun } from './state.js'

const MAX_EARLIER_HOLDS = 2

/**
 * A digest of the mem's content that ignores what verifies wrote. A verify adds missing hashes to anchors, and that
 * must not count as a change that makes pairs due.
 */
export function getContentDigest(state: State, mem: Pick<MemStatus, 'content' | 'verifyPairs'>): string {
  for (const key of mem.verifyPairs) {
    const measurement = state.pairs[key]?.measured
    if (measurement?.rewrites.includes(mem.content)) return measurement.content
  }
  return mem.content
}

const formatFingerprint = (contentDigest: string, mem: MemStatus) => `${contentDigest} ${mem.bookkeeping}`

/** One for each form that the branch may have: the mem with and without the hashes that verifies added. */
function listFingerprints(state: State, mem: MemStatus): string[] {
  const contentDigest = getContentDigest(state, mem)
  const measurements = mem.verifyPairs.map((key) => state.pairs[key]?.measured)
  const rewrites = measurements.flatMap((measurement) =>
    measurement?.content === contentDigest ? measurement.rewrites : [],
  )
  return [contentDigest, ...rewrites].map((digest) => formatFingerprint(digest, mem))
}

/** True if the mem is still as the holding job found it, as in a re-run, or lacks the lines that the job added. */
const isWorkMissing = (hold: Hold, mem: MemStatus) =>
  hold.found.includes(formatFingerprint(mem.content, mem)) ||
  (hold.wrote.length > 0 && !mem.showsWorkOf.includes(hold.job))

export const findBlockingHold = (state: State, mem: MemStatus, job: string): Hold | undefined =>
  state.holds.findLast((hold) => hold.mem === mem.name && hold.job !== job && isWorkMissing(hold, mem))

const markHoldLanded = (hold: Hold): Hold => ({ ...hold, status: 'landed', wrote: [], before: {} })

/**
 * A job has one hold on a mem. Earlier jobs' holds are marked as landed: either their work did land, or `force` has
 * replaced it.
 */
export function addHold(
  draft: State,
  run: Run,
  memBefore: MemStatus,
  addedLines: AddedLines[],
  expiresAt: number,
): void {
  const memHolds = draft.holds.filter(({ mem }) => mem === run.mem)
  const jobHold = memHolds.find(({ job }) => job === run.job)
  const earlierHolds = memHolds.filter((hold) => hold !== jobHold).slice(-MAX_EARLIER_HOLDS)
  const hold: Hold = {
    mem: run.mem,
    job: run.job,
    status: 'pending',
    found: jobHold?.found ?? listFingerprints(draft, memBefore),
    wrote: addedLines,
    expiresAt,
    before: { [run.key]: draft.pairs[run.key] ?? {}, ...jobHold?.before },
  }
  draft.holds = [
    ...draft.holds.filter((otherHold) => !memHolds.includes(otherHold)),
    ...earlierHolds.map(markHoldLanded),
    hold,
  ]
}

/** For a `job` that failed or was cancelled. The next pass checks whether its work on `mems` landed anyway. */
export const abandonHolds = (state: State, job: string, mems: readonly string[]): State => ({
  ...createDraft(state),
  holds: state.holds.map((hold) =>
    hold.job === job && hold.status === 'pending' && mems.includes(hold.mem) ? { ...hold, status: 'abandoned' } : hold,
  ),
})

/** Restores the pair states in `hold.before`, so that work that never landed is done again. */
function revertPairStates(draft: State, hold: Hold): void {
  for (const [key, pairState] of Object.entries(hold.before)) {
    draft.pairs[key] = pairState
    resetBackoff(draft, key)
    if (key.endsWith('#build')) delete draft.ranOnce[getPairBinding(key)]
    const runs = draft.runs.filter((run) => run.job === hold.job && run.key === key)
    if (hold.status !== 'abandoned' || !runs[0]) continue
    for (const run of runs) upsertRun(draft, { ...run, outcome: 'job-failed' })
    recordFailure(draft, runs[0], 'Its job ended badly, and its work never landed.')
  }
}

/** Marks holds whose work has landed, and removes those that are expired or abandoned. */
export function reconcileHolds(draft: State, mems: ReadonlyMap<string, MemStatus>, { job, now }: PassContext): void {
  const retainedHolds: Hold[] = []
  for (const hold of draft.holds) {
    const mem = mems.get(hold.mem)
    const isOverdue = hold.expiresAt <= now
    if (!mem || hold.job === job) retainedHolds.push(hold)
    else if (!isWorkMissing(hold, mem)) retainedHolds.push(...(isOverdue ? [] : [markHoldLanded(hold)]))
    else if (!isOverdue && hold.status !== 'abandoned') retainedHolds.push(hold)
    // `hold-hours: 0` gives `expiresAt` 0. That work may still land, so the pair states are not reverted.
    else if (hold.status === 'abandoned' || hold.expiresAt > 0) revertPairStates(draft, hold)
  }
  draft.holds = retainedHolds
}
