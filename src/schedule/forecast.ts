// Predicts the next passes, by running the real selection on a copy of the state.

import { createRun } from './claims.js'
import type { Pair, PassContext, ReadyPair, SchedulingPolicy } from './pair.js'
import { applyResult } from './results.js'
import type { State } from './schemas.js'
import { selectNextDueOperation } from './selection.js'

const subtractBatch = ({ status: pairStatus, ...pair }: ReadyPair): Pair => ({
  ...pair,
  status: { ...pairStatus, unserved: Math.max(pairStatus.unserved - pairStatus.batchSize, 0) },
})

/** The pair that each coming pass would run (null: idle) if nothing changes and no run finds anything to do. */
export function forecastPasses(
  initialPairs: Pair[],
  initialState: State,
  policy: SchedulingPolicy,
  startContext: PassContext,
  passCount: number,
): (string | null)[] {
  let pairs = initialPairs
  let state = initialState
  return Array.from({ length: passCount }, (_, passIndex) => {
    const passContext = { ...startContext, now: startContext.now + passIndex }
    const selection = selectNextDueOperation(pairs, state, policy, passContext)
    state = selection.state
    const pair = selection.selected
    if (!pair) return null
    const run = {
      ...createRun(`forecast ${passIndex}`, pair, passContext, { ...policy, timeoutMinutes: 0 }),
      endedAt: passContext.now,
    }
    state = applyResult(state, { run, before: pair.status, after: pair.status, progress: false })
    pairs = pairs.map((candidatePair) => (candidatePair === pair ? subtractBatch(pair) : candidatePair))
    return pair.key
  })
}
