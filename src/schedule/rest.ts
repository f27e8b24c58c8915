// Decides when a pair "rests": its runs have achieved nothing, so it is not run again until something that it reads
// changes. Also detects when a pair is stuck, which fails the step.

import type { OperationKind } from '../memstead/operations.js'
import { getContentDigest } from './holds.js'
import type { PairStatus, ReadyPair } from './pair.js'
import type { PairState, State } from './schemas.js'

const FAILURES_UNTIL_STUCK = 2
const STALLS_UNTIL_STUCK = 3

export const getInputDigests = (state: State, { sources, mem, findings, declaration }: PairStatus) => ({
  sources,
  content: getContentDigest(state, mem),
  findings: findings.digest,
  declaration,
})

/**
 * Whether something that the pair reads has changed since its last run. Changed sources do not count for a build if a
 * sync is in the loop, because the sync handles them.
 */
export function hasNewInputs(state: State, key: string, operation: OperationKind, pairStatus: PairStatus): boolean {
  const lastInputs = state.pairs[key]?.fruitless
  if (!lastInputs) return pairStatus.baseline === 'moved' && !pairStatus.syncLoops
  const currentInputs = getInputDigests(state, pairStatus)
  if (lastInputs.declaration !== currentInputs.declaration) return true
  if (operation === 'build')
    return lastInputs.sources !== currentInputs.sources && !(pairStatus.syncLoops && pairStatus.baseline !== 'missing')
  return (
    lastInputs.sources !== currentInputs.sources ||
    lastInputs.content !== currentInputs.content ||
    lastInputs.findings !== currentInputs.findings
  )
}

export function isResting(
  state: State,
  { key, operation, status: pairStatus }: ReadyPair,
  restAfter = Infinity,
): boolean {
  if (operation === 'verify' || pairStatus.oneShot || pairStatus.unserved > 0 || pairStatus.pendingTurn === 'untried')
    return false
  const noProgressCount = state.pairs[key]?.fruitless?.count ?? 0
  // Bisection around one bad file never stalls this often in a row, so a longer streak is caused by the agent.
  if (pairStatus.pendingTurn === 'batched' && noProgressCount < STALLS_UNTIL_STUCK) return false
  // `rest-after: 0` lets a build rest with no run at all, if we can list its files and no source changes are left to
  // it. Any other pair needs one run to find out that there is nothing to do.
  const hasChanges = pairStatus.baseline === 'moved' && !pairStatus.syncLoops
  const restThreshold = operation === 'build' && pairStatus.listable && !hasChanges ? restAfter : Math.max(restAfter, 1)
  return noProgressCount >= restThreshold && !hasNewInputs(state, key, operation, pairStatus)
}

/** The pair's count of consecutive failed or stalled runs. Undefined if its binding has changed since. */
export function findStreak<K extends 'failure' | 'stalled'>(state: State, kind: K, key: string, declaration: string) {
  const streak: PairState[K] = state.pairs[key]?.[kind]
  return streak?.declaration === declaration ? streak : undefined
}

export interface StuckStatus {
  /**
   * `stalled`: a sync whose runs do not reduce its work. `declining`: a build that leaves its files uncovered, which is
   * allowed, and so does not count as stuck.
   */
  kind: 'failing' | 'stalled' | 'declining'
  runs: number
  cause?: string
}

export function getStuckStatus(
  state: State,
  { key, operation, status: pairStatus }: ReadyPair,
): StuckStatus | undefined {
  const { count: failureCount = 0, cause } = findStreak(state, 'failure', key, pairStatus.declaration) ?? {}
  if (failureCount >= FAILURES_UNTIL_STUCK) return { kind: 'failing', runs: failureCount, cause }
  const stallCount = findStreak(state, 'stalled', key, pairStatus.declaration)?.count ?? 0
  if (stallCount >= STALLS_UNTIL_STUCK)
    return { kind: operation === 'sync' ? 'stalled' : 'declining', runs: stallCount }
  return undefined
}
