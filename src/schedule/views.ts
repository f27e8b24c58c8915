// Tracks the state while the loop's pull request is open. A mem then has two "views": as it is on the base branch,
// and with the pull request's work. Findings, verifies and backoff are true of only one view, so the state keeps a set
// for each. The set that is not in use is `otherView`.

import { getFindingsPath } from '../memstead/findings.js'
import { type Pair, type SchedulingPolicy, skipPair } from './pair.js'
import type { State, ViewName } from './schemas.js'
import { isReady } from './selection.js'
import { createDraft, updatePairState } from './state.js'

/**
 * The loop's work that is pushed but not on the base. `none`: there was no pull request, or it was merged. `opensPull`
 * is true with `publish: pull-request`.
 */
export type RemoteWork =
  | { kind: 'unmerged'; pull?: number }
  | { kind: 'closed'; pull: number; opensPull: boolean }
  | { kind: 'none'; opensPull: boolean }

export const getActiveView = (state: State): ViewName => (state.otherView?.name === 'base' ? 'pull-request' : 'base')

function extractView(state: State): NonNullable<State['otherView']> {
  const findings = Object.entries(state.files).flatMap(([binding, files]) => {
    const bytes = files[getFindingsPath(binding)]
    return bytes ? [[binding, Buffer.from(bytes).toString()]] : []
  })
  const { pairs, backoff, ranOnce } = state
  return { name: getActiveView(state), pairs, backoff, ranOnce, findings: Object.fromEntries(findings) }
}

/** A pull request's view starts as a copy of the base's. */
export function switchView(state: State, viewName: ViewName): State {
  if (getActiveView(state) === viewName) return state
  const { name: _, findings, ...viewRecords } = state.otherView ?? extractView(state)
  const files = Object.keys({ ...state.files, ...findings }).map((binding) => {
    const { [getFindingsPath(binding)]: _, ...otherFiles } = state.files[binding] ?? {}
    const findingsJson = findings[binding]
    return [
      binding,
      findingsJson === undefined
        ? otherFiles
        : { ...otherFiles, [getFindingsPath(binding)]: Buffer.from(findingsJson) },
    ]
  })
  return { ...state, ...viewRecords, files: Object.fromEntries(files), otherView: extractView(state) }
}

/** The state for a pass. When a pull request ends, its view becomes the base's if merged, and is otherwise dropped. */
export function selectView(state: State, remoteWork: RemoteWork | undefined): State {
  if (!remoteWork) return switchView(state, 'base')
  if (remoteWork.kind === 'unmerged') return switchView(state, 'pull-request')
  if (!state.otherView) return state
  return { ...switchView(state, remoteWork.kind === 'closed' ? 'base' : 'pull-request'), otherView: undefined }
}

/** Records, once for each pair of `closedPull.mems`, that the pull request was closed. */
export function recordRejection(
  state: State,
  pairs: Pair[],
  closedPull: NonNullable<State['closedPull']>,
  now: number,
): State {
  const draft = createDraft({ ...state, closedPull })
  for (const { key, binding, operation, status: pairStatus } of pairs.filter(isReady)) {
    const { rejected: rejection } = state.pairs[key] ?? {}
    const { sources, declaration } = closedPull.inputs[binding] ?? pairStatus
    if (
      operation === 'verify' ||
      !closedPull.mems.includes(pairStatus.mem.name) ||
      rejection?.pull === closedPull.number
    )
      continue
    updatePairState(draft, key, { rejected: { pull: closedPull.number, at: now, sources, declaration } })
  }
  return draft
}

/**
 * Stops a pair from redoing work whose pull request a person closed. A sync tries again when a source changes, and a
 * build when its binding does.
 */
export function skipRejectedPair(
  pair: Pair,
  state: State,
  remoteWork: RemoteWork | undefined,
  { force }: SchedulingPolicy,
): Pair {
  const { rejected: rejection, ranAt = 0 } = state.pairs[pair.key] ?? {}
  const isReopened = remoteWork?.kind === 'unmerged' && remoteWork.pull === rejection?.pull
  if (!rejection || !isReady(pair) || force || isReopened || ranAt >= rejection.at) return pair
  const { declaration, sources, baseline, findings } = pair.status
  const isDue = baseline === 'moved' || findings.count > 0
  const shouldRest =
    declaration === rejection.declaration && (pair.operation === 'build' || (isDue && sources === rejection.sources))
  return shouldRest ? skipPair(pair, { kind: 'rejected', pull: rejection.pull }) : pair
}

/** Defers a run with no agent that would only move a baseline. That is not worth opening a pull request for. */
export function deferFreeRun(pair: Pair, state: State, remoteWork: RemoteWork | undefined): Pair {
  const { status: pairStatus } = pair
  if (!pairStatus?.onlyMovesBaseline || remoteWork?.kind === 'unmerged' || !remoteWork?.opensPull) return pair
  if (pair.operation === 'sync') return skipPair(pair, { kind: 'up-to-date' })
  // A build may have files left to describe, so it continues as if the sources were unchanged.
  const { sources = pairStatus.sources } = state.pairs[pair.key]?.fruitless ?? {}
  return { ...pair, status: { ...pairStatus, sources, baseline: 'current', paid: true, onlyMovesBaseline: false } }
}
