// Compares the backlog at a run's start and end, so that later commits cannot count against the run's progress.
import type { Health } from './schemas.js'

/** A binding's open work, counted over every file. `pending` is source changes and moved mems. */
export interface Backlog extends Health {
  /** Drifted, orphaned and span-absent anchors. Unknown without the engine. */
  staleAnchors?: number
}

const countUncovered = ({ files, covered, excluded }: Health): number => files - covered - excluded

/** Whether the backlog has pending changes or stale anchors, which a build does not handle. */
export const hasSyncWork = ({ pending, staleAnchors = 0 }: Backlog): boolean => pending + staleAnchors > 0

export const hasSyncWorkDecreased = (backlogBefore: Backlog, backlogAfter: Backlog): boolean =>
  backlogAfter.pending < backlogBefore.pending || (backlogAfter.staleAnchors ?? 0) < (backlogBefore.staleAnchors ?? 0)

export const hasBacklogDecreased = (backlogBefore: Backlog, backlogAfter: Backlog): boolean =>
  hasSyncWorkDecreased(backlogBefore, backlogAfter) || countUncovered(backlogAfter) < countUncovered(backlogBefore)
