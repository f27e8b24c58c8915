// Starts runs and expires them. A running run is a "claim": it locks its mem until its result is saved.

import { getFailureWaitPasses } from './backoff.js'
import { addRunToHistory } from './history.js'
import type { PassContext, ReadyPair } from './pair.js'
import type { Run, State } from './schemas.js'
import { DAY_MS } from './spending.js'
import { updatePairState, upsertRun } from './state.js'

const MINUTE_MS = 60_000
export const HOUR_MS = 60 * MINUTE_MS
/** A claim outlives its command's timeout by this much, so that a result can still be saved. */
const CLAIM_GRACE_MS = 10 * MINUTE_MS
const RETAINED_RUN_COUNT = 20
const MAX_CAUSE_LENGTH = 500

export const findActiveClaim = (state: State, mem: string): Run | undefined =>
  state.runs.find((run) => run.outcome === 'running' && run.mem === mem)

export function createRun(
  id: string,
  pair: ReadyPair,
  { job, now }: PassContext,
  { timeoutMinutes, maxUsdPerRun }: { timeoutMinutes: number; maxUsdPerRun?: number },
): Run {
  const { key, binding, operation, status: pairStatus } = pair
  return {
    id,
    key,
    binding,
    operation,
    mem: pairStatus.mem.name,
    job,
    declaration: pairStatus.declaration,
    paid: pairStatus.paid,
    reservedUsd: pairStatus.paid ? maxUsdPerRun : undefined,
    startedAt: now,
    expiresAt: now + Math.ceil(timeoutMinutes * MINUTE_MS) + CLAIM_GRACE_MS,
    outcome: 'running',
  }
}

/** Also drops old runs. Those of the last 24 hours stay, because the daily caps count them. */
export function addClaim(state: State, run: Run): State {
  const recentRuns = state.runs.slice(-RETAINED_RUN_COUNT)
  const retainedRuns = state.runs.filter(
    (storedRun) =>
      storedRun.outcome === 'running' || storedRun.expiresAt > run.startedAt - DAY_MS || recentRuns.includes(storedRun),
  )
  return { ...state, runs: [...retainedRuns, run] }
}

export function recordFailure(draft: State, { key, declaration }: Run, cause: string): void {
  const previousFailure = draft.pairs[key]?.failure
  const failureCount = (previousFailure?.declaration === declaration ? previousFailure.count : 0) + 1
  updatePairState(draft, key, {
    failure: {
      count: failureCount,
      wait: getFailureWaitPasses(failureCount),
      declaration,
      cause: cause.slice(0, MAX_CAUSE_LENGTH),
    },
  })
  // Selecting the pair already set a backoff wait. Without this, both waits would apply.
  const backoffEntry = draft.backoff[key]
  if (backoffEntry) draft.backoff[key] = { ...backoffEntry, skip_remaining: 0 }
}

/** Counts each run that is still running at `expiresAt` as a failure, which unlocks its mem. */
export function expireClaims(draft: State, now: number): void {
  for (const run of draft.runs.filter(({ outcome, expiresAt }) => outcome === 'running' && expiresAt <= now)) {
    upsertRun(draft, { ...run, outcome: 'expired' })
    addRunToHistory(draft, run)
    recordFailure(draft, run, 'It never reported, as when a runner is lost.')
  }
}
