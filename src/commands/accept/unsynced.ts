// Finds the anchors that were already out of date at the base of a contributor's branch.

import { join } from 'node:path'
import { isCommitId, readObjects } from '../../git/objects.js'
import { diffTrees, listTreePaths } from '../../git/trees.js'
import { AnchorIndex, type ResolvedAnchor } from '../../memstead/anchor-index.js'
import { getAnchorIdentity, getTargetKey, readAnchors } from '../../memstead/anchors.js'
import type { BindingScope } from '../../memstead/binding.js'
import { hashContent, hashFile, hashTree } from '../../memstead/hash.js'
import { isSyncedKey, type Mem } from '../../memstead/mems.js'
import { findMovedEntities } from '../../memstead/moved-entities.js'
import { addDirectoryRenames } from '../../memstead/repin.js'
import { type Review, readBaseAnchors } from '../../review/review.js'
import { appendToGroup, sortUniqueStrings } from '../../util/collections.js'
import { isInTree } from '../../util/paths.js'

/** The files that changed between the last sync and the base. If the clone lacks a baseline commit, all files. */
async function listChangedSinceSync({ repository: { root }, base, changedPaths }: Review, { baselines }: Mem) {
  const commits = Object.entries(baselines).flatMap(([key, baseline]) =>
    isSyncedKey(key) && isCommitId(baseline) ? baseline : [],
  )
  const listChangedPaths = (commit: string) =>
    diffTrees({ directory: root }, commit, base).then(
      (differences) => differences.map(({ path }) => path),
      () => listTreePaths({ directory: root }, base),
    )
  return (await Promise.all([...new Set(commits)].map(listChangedPaths)))
    .flat()
    .map((path) => changedPaths.toWorkspacePath(path))
}

/** Returns a function from an anchor to the hash of its file or directory at the base, or undefined if absent. */
async function readBaseHashes(review: Review, mem: string, anchors: ResolvedAnchor[]) {
  const { workspace, repository, sources, changedPaths, base } = review
  const treeAnchors = anchors.filter(({ grain }) => grain === 'tree')
  const entries =
    treeAnchors.length > 0 ? await (await sources.openRepository(repository.root, base)).listEntriesUnder('') : []
  const basePaths = entries.flatMap(({ path, submodule }) => (submodule ? [] : changedPaths.toWorkspacePath(path)))
  // Only what the branch changed is read from git. A directory's other files are the same on disk.
  const isInAnyTree = (path: string) => treeAnchors.some((anchor) => isInTree(path, anchor.path))
  const paths = [...anchors.map((anchor) => anchor.reached), ...[...changedPaths.paths.keys()].filter(isInAnyTree)]
  const objectNames = paths.map((path) => `${base}:${changedPaths.toRepositoryPath(path)}`)
  const blobs = await readObjects(repository.root, objectNames)
  const hashes = new Map(paths.map((path, index) => [path, blobs[index] && hashContent(blobs[index].bytes)]))
  const getFileHash = (path: string) => hashes.get(path) ?? hashFile(join(workspace.root, path))
  const bindings = workspace.bindings.filter((binding) => binding.destination_mem === mem)

  return ({ grain, path, reached: resolvedPath, source: sourceName }: ResolvedAnchor): string | undefined => {
    if (grain !== 'tree') return hashes.get(resolvedPath)
    const [scope] = bindings.flatMap((binding) =>
      binding.sources.flatMap((source) => (source.name === sourceName ? sources.createScope(binding, source) : [])),
    )
    const files = basePaths.filter(
      (file) => isInTree(file, path) && scope?.findArtifactInScope(scope.fromArtifact(file)),
    )
    return files.length > 0 ? hashTree(sortUniqueStrings(files), getFileHash) : undefined
  }
}

/**
 * The identities of the anchors on the branch's changes that were out of date at its base. The contributor has read
 * only their own change, so pinning these would erase the older one, and no agent would ever read it.
 */
export async function findUnsyncedAnchors(
  review: Review,
  mem: Mem,
  bindingScope: BindingScope,
  anchorIndex: AnchorIndex,
  fileRenames: Map<string, string>,
): Promise<Set<string>> {
  const { workspace, changedPaths } = review
  const paths = [...changedPaths.paths.keys()]
  const renames = addDirectoryRenames(fileRenames)
  // The anchors of a mem-repo are not in this repository's history, so they are taken as they are now.
  const storedAnchors = readBaseAnchors(review, mem.name) ?? (await readAnchors(workspace, mem.name))
  const movedEntities = findMovedEntities(workspace, mem.name, fileRenames, storedAnchors)
  const baseIndex = await AnchorIndex.read(workspace, bindingScope, paths, storedAnchors)
  const baseAnchors = [...baseIndex.findByPaths(paths)]
  const getBaseHash = await readBaseHashes(review, mem.name, baseAnchors)
  const pathsChangedSinceSync = await listChangedSinceSync(review, mem)
  const pendingAnchors = new Set([
    ...baseIndex.findByPaths(pathsChangedSinceSync),
    ...anchorIndex.findByPaths(pathsChangedSinceSync),
  ])
  const renamedPaths = new Set(renames.values())

  // An anchor was up to date if its hash matched the base. If a sync is pending, that hash must be a pin.
  function wasUpToDate(anchor: ResolvedAnchor): boolean {
    const hash = getBaseHash(anchor)
    if (pendingAnchors.has(anchor)) return anchor.hash_source === 'author' && anchor.hash === hash
    return !anchor.hash || anchor.hash === hash || (hash === undefined && !renamedPaths.has(anchor.path))
  }
  // An earlier accept on this branch may have moved an anchor, so each is indexed by its old and its new path.
  const upToDateByTarget = new Map<string, boolean[]>()
  for (const anchor of baseAnchors) {
    const entity = movedEntities.get(anchor.entity) ?? anchor.entity
    const isUpToDate = wasUpToDate(anchor)
    for (const artifact of [anchor.path, renames.get(anchor.path) ?? renames.get(anchor.reached) ?? anchor.path])
      appendToGroup(upToDateByTarget, getTargetKey({ entity, artifact }), isUpToDate)
  }
  const isUnsynced = (anchor: ResolvedAnchor) =>
    upToDateByTarget.get(getTargetKey({ entity: anchor.entity, artifact: anchor.path }))?.includes(false) ??
    pendingAnchors.has(anchor)
  return new Set([...anchorIndex.findByPaths(paths)].filter(isUnsynced).map(getAnchorIdentity))
}
