// Counts a binding's backlog, over every file.

import { existsSync, lstatSync } from 'node:fs'
import { join } from 'node:path'
import { getPartKey } from '../memstead/advance.js'
import { getArtifactPath, readCoverage } from '../memstead/anchors.js'
import { type AnchorState, isStaleAnchor } from '../memstead/engine.js'
import type { Workspace } from '../memstead/workspace.js'
import type { Backlog } from '../schedule/backlog.js'
import { getPairKey } from '../schedule/pair.js'
import type { State } from '../schedule/schemas.js'
import { listChanges, listSourceFiles } from '../sources/baselines.js'
import { isPathInSource, listLfsPointers } from '../sources/sources.js'
import { throwIfError, UserError } from '../util/errors.js'
import type { BindingStatus } from './binding-status.js'
import { countBatches } from './brief-size.js'
import type { Checkout } from './checkout.js'
import { isAutomaticallyExcluded, isExcluded } from './exclusions.js'
import { addSetAsideFiles, listUnavailableFiles } from './unavailable-files.js'

const MAX_SAMPLE_SIZE = 400

/** The changed files that no run has accepted in their present form. It fetches each baseline that the clone lacks. */
export async function listPendingChanges(root: string, { synced: syncStatuses, advance, sources }: BindingStatus) {
  const { changes, lostSources } = await listChanges(throwIfError(syncStatuses), advance.disposed)
  // A change that a run accepted, and that was then reverted, is in no diff from the baseline.
  const changedPaths = new Set(Object.values(changes).flat())
  const isInScope = (path: string) => sources.some((source) => isPathInSource(source, path))
  for (const path of advance.reopened.filter(
    (reopenedPath) => !changedPaths.has(reopenedPath) && isInScope(reopenedPath),
  )) {
    changes[existsSync(join(root, path)) ? 'modified' : 'deleted'].push(path)
  }
  return { changes, lostSources }
}

async function classifyFiles(workspace: Workspace, status: BindingStatus) {
  const files = await listSourceFiles(status)
  const isAnchored = await readCoverage(workspace, status.binding)
  const unanchoredFiles = files.filter((file) => !isAnchored(file))
  return {
    files,
    unanchored: unanchoredFiles,
    uncovered: unanchoredFiles.filter((file) => !isExcluded(status.advance, file)),
  }
}

/**
 * `unserved` are the uncovered files that no build has been assigned yet. A new file that a sync will handle is not
 * among them, nor is one that is unavailable or set aside.
 */
export async function listUncoveredFiles(
  { workspace, policy, canStart }: Checkout,
  status: BindingStatus,
  state: State,
) {
  const { binding, synced: syncStatuses, advance } = status
  const { files, uncovered: uncoveredFiles } = await classifyFiles(workspace, status)
  const partiallyReadFiles = files.filter((file) => getPartKey(file, 'file') in advance.dispositions)
  const pendingFiles = [...uncoveredFiles, ...partiallyReadFiles.filter((file) => !isAutomaticallyExcluded(file))]
  // An idle run with nothing uncovered does not have to scan the work tree.
  const unavailableFiles =
    pendingFiles.length > 0
      ? addSetAsideFiles(await listUnavailableFiles(status), status.setAsidePaths)
      : new Set<string>()
  const canSyncRun = binding.operations.sync?.trigger === 'loop' && policy.filter === 'any' && canStart.includes('sync')
  const movedSources = canSyncRun
    ? throwIfError(syncStatuses).filter((sourceStatus) => sourceStatus.status === 'moved')
    : []
  const { added: addedFiles } = (await listChanges(movedSources, advance.disposed)).changes
  const assignedFiles = new Set([...(state.pairs[getPairKey(binding.id, 'build')]?.declined ?? []), ...addedFiles])
  for (const file of partiallyReadFiles) assignedFiles.delete(file)
  const unassignedFiles = pendingFiles.filter((file) => !assignedFiles.has(file))
  return {
    files,
    uncovered: new Set(uncoveredFiles),
    unserved: new Set(unassignedFiles.filter((file) => !unavailableFiles.has(file))),
    waitingPaths: unassignedFiles.filter((file) => unavailableFiles.has(file)),
  }
}

/** A brief has a size limit, so large files need more builds. The estimate uses a sample of the file sizes. */
function estimateBuildRuns(root: string, { binding }: BindingStatus, uncoveredFiles: string[]): number | undefined {
  const { build } = binding.operations
  if (build?.mode !== 'discovery') return undefined
  const sampleInterval = Math.ceil(uncoveredFiles.length / MAX_SAMPLE_SIZE)
  const sample = uncoveredFiles.filter((_, index) => index % sampleInterval === 0)
  const sizes = sample.map((file) => lstatSync(join(root, file), { throwIfNoEntry: false })?.size ?? 0)
  return Math.ceil((countBatches(sizes, build.batch_size) * uncoveredFiles.length) / Math.max(sample.length, 1))
}

/** Without `anchors`, which are the states of the mem's anchors, `stale` and `staleAnchors` are undefined. */
export async function measureBacklog(workspace: Workspace, status: BindingStatus, anchors?: AnchorState[]) {
  const { sources, synced: syncStatuses } = status
  const { files, unanchored: unanchoredFiles, uncovered: uncoveredFiles } = await classifyFiles(workspace, status)
  const movedSources = (syncStatuses instanceof UserError ? [] : syncStatuses).filter(
    (sourceStatus) => sourceStatus.status === 'moved',
  )
  const changedPaths =
    movedSources.length > 0
      ? Object.values((await listPendingChanges(workspace.root, { ...status, synced: movedSources })).changes).flat()
      : []
  const lfsPointers = await listLfsPointers(sources)
  const staleAnchors = anchors
    ?.filter((anchor) => isStaleAnchor(anchor) && !lfsPointers.has(getArtifactPath(anchor.artifact)))
    .filter((anchor) => sources.some(({ scope }) => scope?.containsAnchor(anchor)))
  const backlog: Backlog = {
    files: files.length,
    covered: files.length - unanchoredFiles.length,
    excluded: unanchoredFiles.length - uncoveredFiles.length,
    // A changed mem counts as one change. So does a source whose files are all accepted, until its baseline moves.
    pending:
      changedPaths.length +
      movedSources.filter(({ source }) => source.mem !== undefined || changedPaths.length === 0).length,
    stale: staleAnchors && new Set(staleAnchors.map((anchor) => anchor.entity_id)).size,
    buildRuns: estimateBuildRuns(workspace.root, status, uncoveredFiles),
    staleAnchors: staleAnchors?.length,
  }
  return { openWork: backlog, uncovered: uncoveredFiles }
}
