// Compares the files that a queue has set aside (see schedule/file-queue.ts) with the checkout.

import { join } from 'node:path'
import { hashFile } from '../memstead/hash.js'
import { OPERATION_KINDS } from '../memstead/operations.js'
import { getIneligibleReason } from '../schedule/due.js'
import { releaseSetAsideFiles } from '../schedule/file-queue.js'
import { getPairKey } from '../schedule/pair.js'
import type { State } from '../schedule/schemas.js'
import { createDraft, updatePairState } from '../schedule/state.js'
import type { BindingFiles } from './binding-status.js'
import { type Checkout, listPairs } from './checkout.js'

/** Changes whenever the file at `path` or its binding does. */
export function readFileVersion(root: string, { declaration }: BindingFiles, path: string): string {
  return `${declaration} ${hashFile(join(root, path))}`
}

export function listSetAsidePaths(root: string, bindingFiles: BindingFiles, state: State): string[] {
  return OPERATION_KINDS.flatMap(
    (operation) => state.pairs[getPairKey(bindingFiles.binding.id, operation)]?.queue?.isolated ?? [],
  )
    .filter(
      ({ path, setAsideVersion }) => setAsideVersion && setAsideVersion === readFileVersion(root, bindingFiles, path),
    )
    .map(({ path }) => path)
}

/** `force` releases the files of every pair that the step may run, whichever of them it selects. */
export function releaseFilesIfForced({ workspace, policy }: Checkout, state: State): State {
  if (!policy.force) return state
  const draft = createDraft(state)
  for (const pair of listPairs(workspace)) {
    const queue = state.pairs[pair.key]?.queue
    if (queue && !getIneligibleReason(pair, policy))
      updatePairState(draft, pair.key, { queue: releaseSetAsideFiles(queue) })
  }
  return draft
}
