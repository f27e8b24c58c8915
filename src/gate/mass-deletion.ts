// The gate's rule against runs that delete much of a mem, at once or over several runs.

import {
  type AnchorChange,
  countEntitiesBeforeChanges,
  type EntityChanges,
  isMassLoss,
  listLostEntities,
} from '../memstead/integrity.js'
import { OPERATION_KINDS } from '../memstead/operations.js'
import { listMemBindingIds, type Workspace } from '../memstead/workspace.js'
import { countEarlierLoss } from '../schedule/loss.js'
import { getPairKey } from '../schedule/pair.js'
import type { PairState } from '../schedule/schemas.js'
import type { PreparedRun } from '../task/prepared-run.js'
import { UserError } from '../util/errors.js'
import { formatTruncatedList } from '../util/text.js'
import type { RunDiff } from './diff.js'

/** Throws if the loss is too large and not `isAllowed`. Returns the loss to record, if the run lost any entity. */
export async function checkEntityLoss(
  workspace: Workspace,
  { binding, run, state }: PreparedRun,
  diff: RunDiff,
  entityChanges: EntityChanges,
  anchorChange: AnchorChange,
  isAllowed: boolean,
): Promise<PairState['loss']> {
  // A source file that the run itself deleted is no reason to drop its entity.
  const runChangedPaths = new Set(diff.outOfScopeChanges.map(({ name }) => name))
  const lostEntities = listLostEntities(workspace, binding, entityChanges, anchorChange, runChangedPaths)
  if (lostEntities.length === 0) return undefined

  const initialEntityCount = await countEntitiesBeforeChanges(workspace, run.mem, entityChanges)
  const pairKeys = listMemBindingIds(workspace, run.mem).flatMap((id) =>
    OPERATION_KINDS.map((kind) => getPairKey(id, kind)),
  )
  const previousLossCount = countEarlierLoss(state, pairKeys, initialEntityCount, run.startedAt)
  // An entity that is replaced by a new one does not shrink the mem.
  const netLossCount = Math.max(previousLossCount + lostEntities.length - entityChanges.created.length, 0)
  const isTooLarge =
    isMassLoss(lostEntities.length, initialEntityCount) ||
    (netLossCount > previousLossCount && isMassLoss(netLossCount, initialEntityCount + previousLossCount))
  if (isTooLarge && !isAllowed) {
    const previousLossMessage = previousLossCount > 0 ? ` Earlier runs had already deleted ${previousLossCount}.` : ''
    throw new UserError(
      `It deleted ${lostEntities.length} of ${initialEntityCount} entities, or all their anchors, though their sources are not gone: ` +
        `${formatTruncatedList(lostEntities)}.${previousLossMessage} If that is intended, run it with allow-mass-deletion.`,
    )
  }
  const entityCount = initialEntityCount - entityChanges.deleted.length + entityChanges.created.length
  return { count: isAllowed ? 0 : netLossCount, entityCount, at: run.startedAt }
}
