// Decides whether one pair has work to do, and may do it now.

import { findActiveClaim } from './claims.js'
import { findBlockingHold, getContentDigest } from './holds.js'
import { type DueCause, getPairKey, type Pair, type ReadyPair, type Reason, type SchedulingPolicy } from './pair.js'
import { isResting } from './rest.js'
import type { State } from './schemas.js'

const isForced = ({ key }: Pair, { force, alreadyRan }: SchedulingPolicy) => force && !alreadyRan?.includes(key)

/** Why the step's filters, or the binding's trigger, exclude `pair`. Undefined if they do not. */
export function getIneligibleReason(pair: Pair, policy: SchedulingPolicy): Reason | undefined {
  const { filter, bindings } = policy
  const isBindingSelected = bindings.includes(pair.binding)
  if ((filter !== 'any' && filter !== pair.operation) || (bindings.length > 0 && !isBindingSelected))
    return { kind: 'filtered' }
  if (pair.trigger !== 'loop' && !(isBindingSelected && isForced(pair, policy)))
    return { kind: 'not-looping', trigger: pair.trigger }
  return undefined
}

/**
 * Whether a sync has changed the mem since the last verify. Only a verify closes findings, so until one has run we
 * would pay for another sync on findings that may be fixed.
 */
function isAwaitingVerify(state: State, binding: string): boolean {
  const syncRunId = state.pairs[getPairKey(binding, 'sync')]?.changedMemIn
  return syncRunId !== undefined && syncRunId !== state.pairs[getPairKey(binding, 'verify')]?.measured?.afterSync
}

function findDueCause(state: State, { key, binding, operation, status: pairStatus }: ReadyPair): DueCause | Reason {
  if (operation === 'build') {
    if (pairStatus.oneShot) return 'one-shot'
    return pairStatus.baseline === 'moved' && state.pairs[key]?.sources !== pairStatus.sources
      ? 'source-moved'
      : 'discovery'
  }
  if (operation === 'sync') {
    if (pairStatus.baseline === 'moved') return 'source-moved'
    if (pairStatus.findings.count === 0)
      return { kind: pairStatus.baseline === 'missing' ? 'no-baseline' : 'up-to-date' }
    return pairStatus.verifyLoops && isAwaitingVerify(state, binding) ? { kind: 'awaiting-verify' } : 'findings'
  }
  const measurement = state.pairs[key]?.measured
  const isMeasurementCurrent = measurement
    ? measurement.sources === pairStatus.sources &&
      measurement.content === getContentDigest(state, pairStatus.mem) &&
      measurement.declaration === pairStatus.declaration
    : // The findings may have been lost with the state. Only a paid or impossible verify is skipped for its baseline.
      pairStatus.baseline === 'current' && (pairStatus.paid || pairStatus.cannotStart !== undefined)
  return isMeasurementCurrent && !pairStatus.hasUnmeasuredFiles && !isAwaitingVerify(state, binding)
    ? { kind: 'up-to-date' }
    : 'unmeasured'
}

/**
 * Why a pair is due, or why it is not. `capReason` is set when a daily cap is reached. The caller checks the pair's
 * waits afterwards, so that they count down only in passes in which it could have run.
 */
export function getDueStatus(
  state: State,
  pair: ReadyPair,
  policy: SchedulingPolicy,
  job: string,
  capReason?: Reason,
): DueCause | Reason {
  const { status: pairStatus } = pair
  const isPairForced = isForced(pair, policy)
  const isOneShotDone = pairStatus.oneShot && (pairStatus.markedDone || state.ranOnce[pair.binding])
  if (isOneShotDone && !isPairForced) return { kind: 'one-shot-done' }
  const claim = findActiveClaim(state, pairStatus.mem.name)
  if (claim) return { kind: 'claimed', until: claim.expiresAt }
  const hold = isPairForced || policy.holdsOff ? undefined : findBlockingHold(state, pairStatus.mem, job)
  if (hold) return { kind: 'held', until: hold.expiresAt }

  if (pairStatus.isWaitingForFiles) return { kind: 'waiting-for-files' }
  const causeOrReason = isPairForced ? 'forced' : findDueCause(state, pair)
  if (typeof causeOrReason !== 'string') return causeOrReason
  if (pairStatus.cannotStart) return { kind: 'blocked', problem: pairStatus.cannotStart }
  if (!isPairForced && isResting(state, pair, policy.restAfter)) return { kind: 'resting' }
  return capReason && pairStatus.paid ? capReason : causeOrReason
}
