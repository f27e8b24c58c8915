// Creates and updates drafts, which are mutable copies of the state.

import { createBackoffEntry } from './backoff.js'
import type { PairState, Run, State } from './schemas.js'

export const createEmptyState = (): State => ({
  cursor: {},
  backoff: {},
  ranOnce: {},
  files: {},
  generation: 0,
  unread: [],
  cursors: {},
  interrupted: [],
  pairs: {},
  runs: [],
  holds: [],
  digests: {},
  unserved: {},
  days: {},
})

/** A copy whose fields may be replaced, and whose records may have entries replaced, without mutating `state`. */
export const createDraft = (state: State): State => ({
  ...state,
  backoff: { ...state.backoff },
  ranOnce: { ...state.ranOnce },
  files: { ...state.files },
  cursors: { ...state.cursors },
  pairs: { ...state.pairs },
})

export function updatePairState(draft: State, key: string, changes: PairState): void {
  draft.pairs[key] = { ...draft.pairs[key], ...changes }
}

export function setEntry<T>(record: Record<string, T>, key: string, value: T | undefined): void {
  if (value === undefined) delete record[key]
  else record[key] = value
}

/** Adds the run, or replaces its earlier copy. */
export function upsertRun(draft: State, run: Run): void {
  draft.runs = [...draft.runs.filter(({ id }) => id !== run.id), run].sort((a, b) => a.startedAt - b.startedAt)
}

export function resetBackoff(draft: State, key: string): void {
  draft.backoff[key] = createBackoffEntry(draft.backoff[key]?.snapshot)
}
