// Adds up the entities that successive runs remove from a mem, so that many small deletions count as one.

import type { PairState, State } from './schemas.js'
import { DAY_MS } from './spending.js'

/** A loss is no longer counted after this long with no further loss. */
const LOSS_EXPIRY_MS = 30 * DAY_MS

/** The entities that earlier runs of `pairKeys` lost, less those that the mem has gained since. */
export function countEarlierLoss(state: State, pairKeys: string[], entityCount: number, now: number): number {
  const losses = pairKeys.map((key) => state.pairs[key]?.loss).filter((loss) => loss !== undefined)
  const latestLoss: PairState['loss'] = losses.sort((a, b) => a.at - b.at).at(-1)
  if (!latestLoss || latestLoss.at < now - LOSS_EXPIRY_MS) return 0
  return Math.max(latestLoss.count - Math.max(entityCount - latestLoss.entityCount, 0), 0)
}
