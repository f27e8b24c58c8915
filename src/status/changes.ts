// Classifies a binding's source changes: those that an agent must read, and those that the loop can accept itself.

import { existsSync, lstatSync } from 'node:fs'
import { join } from 'node:path'
import type { Changes } from '../git/changes.js'
import type { Repository } from '../git/repository.js'
import { getAcceptedCommit, getReviewedSize } from '../memstead/advance.js'
import { AnchorIndex, type ResolvedAnchor } from '../memstead/anchor-index.js'
import {
  getArtifactPath,
  getTargetKey,
  isHashedAnchor,
  isTruncatedByEngine,
  isUrl,
  readCoverage,
} from '../memstead/anchors.js'
import type { Finding } from '../memstead/findings.js'
import { hashFile } from '../memstead/hash.js'
import { readEntities } from '../memstead/mem-files.js'
import { indexMentions } from '../memstead/mentions.js'
import type { Workspace } from '../memstead/workspace.js'
import { type BindingSources, listSourceFiles, type SourceStatus } from '../sources/baselines.js'
import { readPins } from '../sources/pins.js'
import { isPathInSource } from '../sources/sources.js'
import { throwIfError } from '../util/errors.js'
import { getRelativePath } from '../util/paths.js'
import { listPendingChanges } from './backlog.js'
import type { BindingStatus } from './binding-status.js'
import { isAutomaticallyExcluded, isOverReviewThreshold } from './exclusions.js'
import { addSetAsideFiles, listUnavailableFiles } from './unavailable-files.js'

export interface SourceChange {
  path: string
  how: keyof Changes | 'renamed'
  /** Its path before a rename. */
  from?: string
  /** How to ask git for its diff, if git can show one. */
  history?: DiffRange
  /** The entities anchored on it, and those that mention a removed path. */
  entities: string[]
  /** It is excluded, has no anchor of its own, and has not grown too much. */
  excluded?: boolean
  /** No agent has to read it: say, an exact rename, or a file that a contributor has already accepted. */
  free: boolean
  /** It is free, but anchors or an exclusion must follow it, so any call of `accept` takes it. */
  needsAccept: boolean
  /** It is unavailable or set aside, so it can be neither assigned nor accepted now. */
  isWaiting: boolean
  /** The size to record with its exclusion once this change is accepted. */
  reviewedSize?: number
}

interface DiffRange {
  repository: Repository
  /** The commit at which the file was last accepted. The clone may lack it. */
  baseline: string
  /** Relative to the repository root. */
  paths: string[]
}

export const getChangePaths = ({ path, from: previousPath }: { path: string; from?: string }): string[] =>
  previousPath ? [previousPath, path] : [path]

/**
 * Drops the findings that were fixed since the last verify, such as an uncovered file that a build has anchored.
 * Without this we would pay for a sync with nothing to do.
 */
export async function dropRepairedFindings(workspace: Workspace, bindingSources: BindingSources, findings: Finding[]) {
  const isAnchored = await readCoverage(workspace, bindingSources.binding)
  const isOnAnchor = ({ target }: Finding) => target.kind === 'anchor' && !isUrl(target.artifact)
  const anchorIndex = findings.some(isOnAnchor)
    ? await AnchorIndex.read(workspace, bindingSources.binding, [])
    : undefined
  const isPinned = anchorIndex && (await readPins(workspace, anchorIndex, bindingSources.sources))
  const unpinnedTargetKeys = new Set(
    anchorIndex?.anchors.flatMap((anchor) => (isPinned?.(anchor) ? [] : getTargetKey(anchor))),
  )
  return findings.filter((finding) =>
    finding.class === 'uncovered'
      ? !isAnchored(finding.target.artifact)
      : !isOnAnchor(finding) || unpinnedTargetKeys.has(getTargetKey(finding.target)),
  )
}

/** The sources whose changes git can show. */
function listDiffableSources(status: BindingStatus, lostSources: SourceStatus[]) {
  return throwIfError(status.synced).flatMap((sourceStatus) => {
    const { repository, scope } = sourceStatus.source
    return repository &&
      scope &&
      sourceStatus.token &&
      sourceStatus.status === 'moved' &&
      !lostSources.includes(sourceStatus)
      ? { repository, scope, baseline: sourceStatus.token }
      : []
  })
}

/** Renames between pending paths, by the new path. */
async function findRenames(diffableSources: ReturnType<typeof listDiffableSources>, changes: Changes) {
  const deletedPaths = new Set(changes.deleted)
  const addedPaths = new Set(changes.added)
  const renames = new Map<string, { from: string; exact: boolean }>()
  for (const { repository, scope, baseline } of deletedPaths.size * addedPaths.size > 0 ? diffableSources : []) {
    const getArtifact = (path: string) => scope.toArtifact(getRelativePath(scope.base, join(repository.root, path)))
    for (const { from: previousPath, to: newPath, exact: isExactRename } of await repository.readRenames(baseline)) {
      // The old file's entities must be reviewed as for a deletion. A rename in the other direction is kept, because
      // its old path is all that marks the new file's content as credentials.
      if (isAutomaticallyExcluded(getArtifact(newPath))) continue
      if (addedPaths.has(getArtifact(newPath)) && deletedPaths.has(getArtifact(previousPath)))
        renames.set(getArtifact(newPath), { from: getArtifact(previousPath), exact: isExactRename })
    }
  }
  return renames
}

type DiffableSource = ReturnType<typeof listDiffableSources>[number]

function getRepositoryPath({ repository, scope }: DiffableSource, artifact: string): string {
  return getRelativePath(repository.root, join(scope.base, scope.fromArtifact(artifact)))
}

function findSource(diffableSources: DiffableSource[], paths: string[]): DiffableSource | undefined {
  return diffableSources.find(({ scope }) => paths.every((path) => scope.findArtifactInScope(scope.fromArtifact(path))))
}

/** The sizes of `paths` at the baseline and now. Only git knows the former, and only if the baseline is not lost. */
async function readFileSizes(root: string, diffableSources: DiffableSource[], paths: string[]) {
  const sizes = new Map<string, { before?: number; after?: number }>()
  for (const path of paths.filter((path) => !findSource(diffableSources, [path]))) {
    sizes.set(path, { after: lstatSync(join(root, path), { throwIfNoEntry: false })?.size })
  }
  for (const source of diffableSources) {
    const artifacts = new Map(paths.map((path) => [getRepositoryPath(source, path), path]))
    const changedSizes = await source.repository.readChangedSizes(source.baseline, [...artifacts.keys()])
    for (const [path, size] of changedSizes) sizes.set(artifacts.get(path) as string, size)
  }
  return sizes
}

function isInGitSource({ sources }: BindingStatus, path: string): boolean {
  return sources.some((source) => source.repository && isPathInSource(source, path))
}

/**
 * Sorts by the first commit since the baseline that changed each file, as far as the clone has those commits. A file
 * that was accepted and has changed again comes last.
 */
export async function sortChangesByAge<T extends SourceChange>(
  status: BindingStatus,
  lostSources: SourceStatus[],
  changes: T[],
) {
  const ranks = new Map<string, number>()
  for (const { repository, scope, baseline } of changes.length > 1 ? listDiffableSources(status, lostSources) : []) {
    for (const [rank, path] of (await repository.listPathsByAge(baseline)).entries()) {
      ranks.set(scope.toArtifact(getRelativePath(scope.base, join(repository.root, path))), rank)
    }
  }
  const reopenedPaths = new Set(status.advance.reopened)
  return changes.toSorted(
    (a, b) =>
      Number(reopenedPaths.has(a.path)) - Number(reopenedPaths.has(b.path)) ||
      (ranks.get(a.path) ?? 0) - (ranks.get(b.path) ?? 0),
  )
}

/** `files` has one entry for each pending change. `lost` are the sources whose baseline commit no longer exists. */
export async function classifyChanges(workspace: Workspace, status: BindingStatus) {
  const { root } = workspace
  const { binding, advance } = status
  const { changes, lostSources } = await listPendingChanges(root, status)
  const diffableSources = listDiffableSources(status, lostSources)
  const renames = await findRenames(diffableSources, changes)
  const anchorIndex = await AnchorIndex.read(workspace, binding, Object.values(changes).flat())
  const isPinned = await readPins(workspace, anchorIndex, status.sources)
  const findMentioningEntities =
    changes.deleted.length > 0
      ? indexMentions(await readEntities(workspace, binding.destination_mem), await listSourceFiles(status))
      : () => []
  const reopenedPaths = new Set(advance.reopened)
  const unavailableFiles = await listUnavailableFiles(status)
  // A deleted file that is on disk again is untracked, and its anchors must not be pinned to that content.
  for (const path of changes.deleted) {
    const isRecreated =
      existsSync(join(root, path)) && lstatSync(join(root, path)).isFile() && isInGitSource(status, path)
    if (isRecreated && anchorIndex.findByPath(path).length > 0) unavailableFiles.set(path, 'uncommitted')
  }
  const excludedPaths = Object.values(changes)
    .flat()
    .filter((path) => advance.excluded.has(path))
  const sizes = await readFileSizes(root, diffableSources, [...excludedPaths, ...renames.keys()])

  /** Compares an excluded file with its size when the exclusion was last reviewed, so that small increases add up. */
  function measureGrowth(path: string, previousPath = path) {
    const excludedPath = [path, previousPath].find((candidate) => advance.excluded.has(candidate))
    const size = sizes.get(path)?.after
    if (excludedPath === undefined || size === undefined || isAutomaticallyExcluded(path)) return {}
    const reviewedSize = getReviewedSize(advance, excludedPath) ?? sizes.get(excludedPath)?.before ?? 0
    const needsReview = isOverReviewThreshold(size, reviewedSize)
    return { needsReview, reviewedSize: needsReview ? size : size > reviewedSize ? reviewedSize : undefined }
  }

  function findHistory(path: string, previousPath: string | undefined, kind: keyof Changes): DiffRange | undefined {
    const paths = getChangePaths({ path, from: previousPath })
    const source = findSource(diffableSources, paths)
    if (!source || (previousPath && reopenedPaths.has(path))) return undefined
    const oldPath = previousPath ?? path
    const isNew = kind === 'added' && !previousPath
    // The entities of a reopened file describe it as it was last accepted, so a diff from the baseline would mislead.
    const baseline = reopenedPaths.has(oldPath) ? getAcceptedCommit(advance, oldPath) : !isNew && source.baseline
    if (!baseline) return undefined
    return { repository: source.repository, baseline, paths: paths.map((path) => getRepositoryPath(source, path)) }
  }

  function describeChange(path: string, kind: keyof Changes): SourceChange {
    const { from: previousPath, exact: isExactRename } = renames.get(path) ?? {}
    const paths = getChangePaths({ path, from: previousPath })
    const anchors = [...anchorIndex.findByPaths(paths)]
    const removedPath = kind === 'deleted' ? path : previousPath
    const mentioningEntities = removedPath ? findMentioningEntities(removedPath) : []
    // An anchor that follows a rename gets a new hash, which would erase any drift that it already had.
    const canFollow = (anchor: ResolvedAnchor) =>
      anchor.grain === 'tree' ||
      !isHashedAnchor(anchor) ||
      (anchor.path === path ? isPinned(anchor) : anchor.hash === hashFile(join(root, path)))
    const { needsReview, reviewedSize } = measureGrowth(path, previousPath)
    const isStillExcluded = !needsReview && paths.some((changedPath) => advance.excluded.has(changedPath))
    const canSkipReading =
      anchors.length > 0 ? anchors.every((anchor) => isPinned(anchor, path)) : kind === 'deleted' || isStillExcluded
    // An anchor on a directory keeps its hash until all changes in it are read. If one was accepted and then
    // reverted, the hash matches again, though the entity now describes the reverted change.
    const hasRevertedTreeChange =
      paths.some((changedPath) => reopenedPaths.has(changedPath)) && anchors.some(({ grain }) => grain === 'tree')
    const isMove = isExactRename === true && !isTruncatedByEngine(path) && anchors.every(canFollow)
    const isAutomatic = isAutomaticallyExcluded(path)
    const hasDirectAnchor = anchors.some(({ grain }) => grain !== 'tree')
    const isAvailable = !paths.some((changedPath) => unavailableFiles.has(changedPath))
    // Whether a change is free is judged from the disk, unless that depends on nothing but its exclusion.
    const needsContent = !isAvailable && !isAutomatic && !(isStillExcluded && anchors.length === 0 && !previousPath)
    const isFree =
      isAutomatic ||
      (!needsContent && mentioningEntities.length === 0 && !hasRevertedTreeChange && (canSkipReading || isMove))
    const isWaiting = needsContent || (!isFree && status.setAsidePaths.includes(path))
    // Otherwise the anchor on its directory would go stale, and a finding would start an agent after all.
    const changesTreeHash = isAutomatic && isAvailable && anchors.length > 0 && !hasDirectAnchor
    return {
      path,
      from: previousPath,
      how: previousPath ? 'renamed' : kind,
      get history() {
        return findHistory(path, previousPath, kind)
      },
      entities: [...new Set([...anchors.map(({ entity }) => entity.normalize()), ...mentioningEntities])],
      excluded: advance.excluded.has(path) && !needsReview && !hasDirectAnchor,
      free: isFree,
      needsAccept: isFree && (previousPath !== undefined || changesTreeHash),
      isWaiting,
      reviewedSize,
    }
  }

  const renamedPaths = new Set([...renames.values()].map(({ from: previousPath }) => previousPath))
  const files = (['modified', 'deleted', 'added'] as const).flatMap((kind) =>
    changes[kind].flatMap((path) => (renamedPaths.has(path) ? [] : describeChange(path, kind))),
  )
  return {
    changes,
    lostSources,
    files,
    index: anchorIndex,
    isPinned,
    unavailable: addSetAsideFiles(unavailableFiles, status.setAsidePaths),
  }
}

function hasMovedMem({ synced: syncStatuses }: BindingStatus): boolean {
  return throwIfError(syncStatuses).some(({ status, source }) => status === 'moved' && source.mem !== undefined)
}

/** What the pending changes mean for scheduling. */
export async function summarizeChanges(workspace: Workspace, status: BindingStatus) {
  const classifiedChanges = await classifyChanges(workspace, status)
  const { files, unavailable: unavailableFiles } = classifiedChanges
  const waitingPaths = files.filter(({ isWaiting }) => isWaiting).map(({ path }) => path)
  const pathsToRead = files.filter(({ free: isFree, isWaiting }) => !isFree && !isWaiting).map(({ path }) => path)
  const isAllAutomatic = files.length > 0 && files.every(({ path }) => isAutomaticallyExcluded(path))
  return {
    freeSync: planFreeSync(workspace, status, classifiedChanges),
    pathsToRead,
    waitingPaths,
    unavailable: unavailableFiles,
    /** An agent could do nothing about them, even if no free sync is possible. */
    canSkipAgent: pathsToRead.length === 0 && !hasMovedMem(status) && (waitingPaths.length > 0 || isAllAutomatic),
  }
}

/** What a sync with no agent would write: only the baseline, or anchors too. False if there is no such sync to make. */
function planFreeSync(
  workspace: Workspace,
  status: BindingStatus,
  { files, lostSources, index: anchorIndex, isPinned }: Awaited<ReturnType<typeof classifyChanges>>,
): 'baseline' | 'anchors' | false {
  if (
    hasMovedMem(status) ||
    lostSources.length > 0 ||
    !files.every(({ free: isFree, isWaiting }) => isFree || isWaiting)
  )
    return false
  // The baseline cannot advance past a waiting file.
  if (files.some(({ isWaiting }) => isWaiting) && !files.some(({ needsAccept }) => needsAccept)) return false
  // A verify may have reported these same changes. Any other finding needs an agent.
  const paths = files.flatMap(getChangePaths)
  const explainedPaths = new Set([
    ...paths,
    ...[...anchorIndex.findByPaths(paths)].map((anchor) => getArtifactPath(anchor.artifact)),
  ])
  const isExplained = status.findings.every(
    ({ target }) => target.kind !== 'mention' && explainedPaths.has(getArtifactPath(target.artifact)),
  )
  const shouldUpdateAnchor = (anchor: ResolvedAnchor) =>
    !existsSync(join(workspace.root, anchor.path)) || (isHashedAnchor(anchor) && !isPinned(anchor))
  const shouldUpdateAnchors = files.some(
    ({ needsAccept, path, from: previousPath = path }) =>
      needsAccept && anchorIndex.findByPath(previousPath).some(shouldUpdateAnchor),
  )
  return isExplained && (shouldUpdateAnchors ? 'anchors' : 'baseline')
}
