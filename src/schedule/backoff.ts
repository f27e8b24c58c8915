// Computes how many passes a pair waits after runs that changed nothing (its backoff), and after failures.
import type { BackoffEntry } from './schemas.js'

const MAX_SKIP_LEVEL = 10
const MAX_FAILURE_WAIT_PASSES = 32

export const createBackoffEntry = (snapshot = ''): BackoffEntry => ({ skip_remaining: 0, skip_level: 0, snapshot })

/** The engine's rule: each run that finds the mem's `snapshot` unchanged makes the next wait one pass longer. */
export function applyBackoff(entry: BackoffEntry, snapshot: string): { skip: boolean; entry: BackoffEntry } {
  if (entry.snapshot !== '' && entry.snapshot !== snapshot) return { skip: false, entry: createBackoffEntry(snapshot) }
  if (entry.skip_remaining > 0) return { skip: true, entry: { ...entry, skip_remaining: entry.skip_remaining - 1 } }
  if (entry.snapshot === '') return { skip: false, entry: { ...entry, snapshot } }
  const skipLevel = Math.min(entry.skip_level + 1, MAX_SKIP_LEVEL)
  return { skip: false, entry: { skip_remaining: skipLevel, skip_level: skipLevel, snapshot } }
}

/** Passes to wait after `failureCount` consecutive failures. */
export const getFailureWaitPasses = (failureCount: number): number =>
  Math.min(2 ** (failureCount - 1), MAX_FAILURE_WAIT_PASSES)
