// Removes the state entries of deleted bindings.

import { getPairBinding } from './pair.js'
import type { State } from './schemas.js'

/** Each binding in the state, and when it last ran (0 for never). */
export function listKnownBindings({ pairs, otherView, digests }: State): Map<string, number> {
  const lastRunTimes = new Map(Object.keys(digests).map((binding) => [binding, 0]))
  for (const [key, pairState] of [pairs, otherView?.pairs ?? {}].flatMap(Object.entries)) {
    lastRunTimes.set(getPairBinding(key), Math.max(lastRunTimes.get(getPairBinding(key)) ?? 0, pairState.ranAt ?? 0))
  }
  return lastRunTimes
}

/**
 * Removes `deletedBindings`, so that the state does not grow and a new binding can reuse an id. `boundMems` are those
 * that the remaining bindings write to. `runs` and `days` stay, because they hold the claims and the day's spending.
 */
export function pruneState(
  state: State,
  deletedBindings: readonly string[],
  boundMems: readonly string[],
  now: number,
): State {
  const pruneByBinding = <T>(record: Record<string, T>, getBinding = (key: string) => key) =>
    Object.fromEntries(Object.entries(record).filter(([key]) => !deletedBindings.includes(getBinding(key))))
  const pruneByPair = <T>(record: Record<string, T>) => pruneByBinding(record, getPairBinding)
  // A hold still lasts until `expiresAt`: another binding may write to its mem, whose work has not landed.
  const holds = state.holds
    .map((hold) => ({ ...hold, before: pruneByPair(hold.before) }))
    .filter(
      ({ mem, expiresAt, before }) => boundMems.includes(mem) || expiresAt > now || Object.keys(before).length > 0,
    )
  if (deletedBindings.length === 0) return { ...state, holds }

  const { otherView } = state
  const hasDeletedBinding = (cursorName: string) =>
    deletedBindings.some((binding) => `${cursorName} `.includes(` ${binding} `))
  return {
    ...state,
    holds,
    pairs: pruneByPair(state.pairs),
    backoff: pruneByPair(state.backoff),
    ranOnce: pruneByBinding(state.ranOnce),
    files: pruneByBinding(state.files),
    digests: pruneByBinding(state.digests),
    unserved: pruneByBinding(state.unserved),
    health: state.health && pruneByBinding(state.health),
    cursors: Object.fromEntries(Object.entries(state.cursors).filter(([cursorName]) => !hasDeletedBinding(cursorName))),
    interrupted: state.interrupted.filter((mem) => boundMems.includes(mem)),
    otherView: otherView && {
      name: otherView.name,
      pairs: pruneByPair(otherView.pairs),
      backoff: pruneByPair(otherView.backoff),
      ranOnce: pruneByBinding(otherView.ranOnce),
      findings: pruneByBinding(otherView.findings),
    },
  }
}
