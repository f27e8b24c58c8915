// Chooses the pair that a pass runs, and gives every other pair the reason why it does not run.

import { compareText } from '../util/collections.js'
import { applyBackoff, createBackoffEntry } from './backoff.js'
import { expireClaims } from './claims.js'
import { getDueStatus, getIneligibleReason } from './due.js'
import { hasSuspectFile } from './file-queue.js'
import { getContentDigest, reconcileHolds } from './holds.js'
import type { DueCause, Pair, PassContext, ReadyPair, Reason, SchedulingPolicy } from './pair.js'
import { findStreak, getInputDigests } from './rest.js'
import type { State } from './schemas.js'
import { getDailyCapReason } from './spending.js'
import { createDraft, updatePairState } from './state.js'

export interface Selection {
  selected?: ReadyPair
  /** One for every pair, by key. */
  reasons: Map<string, Reason>
  /** The state after this pass. */
  state: State
}

interface WaitCheck {
  reason: Reason
  /** Counts this pass against the wait. It is called only if the pass gets as far as this pair. */
  countPass?: () => void
}

export const isReady = (pair: Pair): pair is ReadyPair => pair.status !== undefined

/** Whether a due pair must still wait: after a failure, or else for its backoff. */
function checkWait(draft: State, pair: ReadyPair, cause: DueCause): WaitCheck {
  const { key, status: pairStatus } = pair
  if (cause === 'forced') return { reason: { kind: 'queued', cause } }

  const failure = findStreak(draft, 'failure', key, pairStatus.declaration)
  const { queue } = draft.pairs[key] ?? {}
  // A run on the new changes shows whether the suspect file or the agent causes the failures.
  const shouldEndWait = failure && pairStatus.hasUntriedChanges && hasSuspectFile(failure.count, queue)
  if (failure?.wait === 0 || shouldEndWait) return { reason: { kind: 'queued', cause: 'retry' } }
  if (failure) {
    const countPass = () => updatePairState(draft, key, { failure: { ...failure, wait: failure.wait - 1 } })
    return { reason: { kind: 'failure-wait', passes: failure.wait }, countPass }
  }

  // The backoff file stores the engine's snapshot token, so that the engine can still use it. We compare the mem's
  // content instead, so that a write which changes nothing, or a verify's, does not end the wait.
  const contentDigest = getContentDigest(draft, pairStatus.mem)
  const snapshotToken = pairStatus.mem.token || contentDigest
  const storedEntry = draft.backoff[key] ?? createBackoffEntry()
  const previousSnapshot =
    storedEntry.snapshot &&
    (draft.pairs[key]?.content ?? (storedEntry.snapshot === snapshotToken ? contentDigest : storedEntry.snapshot))
  const shouldResetBackoff = pairStatus.oneShot || (pair.operation === 'build' && cause === 'source-moved')
  const { skip: shouldSkip, entry } = applyBackoff(
    shouldResetBackoff ? createBackoffEntry() : { ...storedEntry, snapshot: previousSnapshot },
    contentDigest,
  )
  return {
    reason: shouldSkip ? { kind: 'backing-off', passes: storedEntry.skip_remaining } : { kind: 'queued', cause },
    countPass() {
      draft.backoff[key] = { ...entry, snapshot: snapshotToken }
      updatePairState(draft, key, { content: contentDigest })
    },
  }
}

/**
 * Round robin, starting after the pair that ran last. In an `interrupted` mem, one that was skipped while it was
 * claimed, held or capped, the pair that has waited longest goes first. Otherwise its first pair could take every run
 * that the mem gets.
 */
function orderPairs(pairs: readonly Pair[], lastPairKey: Pair['key'] | null | undefined, state: State): Pair[] {
  const sortedPairs = pairs.toSorted((a, b) => compareText(a.key, b.key))
  const startIndex = sortedPairs.findIndex(({ key }) => key === lastPairKey) + 1
  const rotatedPairs = [...sortedPairs.slice(startIndex), ...sortedPairs.slice(0, startIndex)]
  const getLastRunTime = ({ key }: Pair) => state.pairs[key]?.ranAt ?? 0
  const queuesByMem = new Map(
    state.interrupted.map((mem) => {
      const memPairs = rotatedPairs.filter(({ status: pairStatus }) => pairStatus?.mem.name === mem)
      return [mem, memPairs.sort((a, b) => getLastRunTime(a) - getLastRunTime(b))]
    }),
  )
  return rotatedPairs.map((pair) => (pair.status && queuesByMem.get(pair.status.mem.name)?.shift()) ?? pair)
}

export function selectNextDueOperation(
  pairs: readonly Pair[],
  state: State,
  policy: SchedulingPolicy,
  passContext: PassContext,
): Selection {
  const draft = createDraft(state)
  expireClaims(draft, passContext.now)
  reconcileHolds(
    draft,
    new Map(pairs.filter(isReady).map(({ status: pairStatus }) => [pairStatus.mem.name, pairStatus.mem])),
    passContext,
  )

  const capReason = getDailyCapReason(draft, passContext.now, policy)
  const cursorName = [policy.filter, ...policy.bindings].join(' ')
  const lastPairKey = cursorName === 'any' ? draft.cursor.last : draft.cursors[cursorName]
  const reasons = new Map<string, Reason>()
  const interruptedMems = new Set(draft.interrupted)
  let selectedPair: ReadyPair | undefined

  for (const pair of orderPairs(pairs, lastPairKey, draft)) {
    const ineligibleReason = getIneligibleReason(pair, policy)
    if (ineligibleReason) {
      reasons.set(pair.key, ineligibleReason)
      continue
    }
    if (!isReady(pair)) {
      reasons.set(pair.key, pair.skipReason)
      continue
    }
    const causeOrReason = getDueStatus(draft, pair, policy, passContext.job, capReason)
    const { reason, countPass }: WaitCheck =
      typeof causeOrReason === 'string' ? checkWait(draft, pair, causeOrReason) : { reason: causeOrReason }
    reasons.set(pair.key, reason)
    // A stalled sync is no longer stuck once a person has done its work.
    if (reason.kind === 'up-to-date' && draft.pairs[pair.key]?.stalled)
      updatePairState(draft, pair.key, { stalled: undefined })
    // A build can rest without having run. Its inputs are recorded, so that an edit of its binding ends the rest.
    if (reason.kind === 'resting' && !draft.pairs[pair.key]?.fruitless)
      updatePairState(draft, pair.key, { fruitless: { count: 0, ...getInputDigests(draft, pair.status) } })
    if (selectedPair) continue
    countPass?.()
    if (['claimed', 'held', 'daily-cap'].includes(reason.kind)) interruptedMems.add(pair.status.mem.name)
    if (reason.kind === 'queued') {
      selectedPair = pair
      reasons.set(pair.key, { ...reason, kind: 'selected' })
    }
  }

  if (selectedPair) {
    if (cursorName === 'any') draft.cursor = { last: selectedPair.key }
    else draft.cursors[cursorName] = selectedPair.key
    updatePairState(draft, selectedPair.key, { ranAt: passContext.now, sources: selectedPair.status.sources })
    // Under a daily cap only an unpaid run is selected, and the mem's paid pairs are still waiting.
    if (!capReason) interruptedMems.delete(selectedPair.status.mem.name)
    draft.interrupted = [...interruptedMems]
  }
  return { selected: selectedPair, reasons, state: draft }
}
