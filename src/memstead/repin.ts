// Pins anchors to their files as they are now. A pin is a hash with `hash_source: author`: it says that someone has
// read that very content against the entity.

import { existsSync } from 'node:fs'
import { join, posix } from 'node:path'
import { isDirectory } from '../util/files.js'
import { listAncestors } from '../util/paths.js'
import { formatCount, formatTruncatedList, quoteShellArgument } from '../util/text.js'
import { AnchorIndex, type ResolvedAnchor } from './anchor-index.js'
import {
  type Anchor,
  type AnchorTarget,
  getAnchorIdentity,
  getArtifactPath,
  getTargetKey,
  isHashedAnchor,
  isPathAnchor,
  isTruncatedByEngine,
} from './anchors.js'
import { type BindingScope, isPathSource } from './binding.js'
import { computeBindingHash } from './binding-hash.js'
import { listLocalOnlyTrees } from './clone-hashes.js'
import { editAnchors, hashAnchors } from './edit-anchors.js'
import { type Engine, isStaleAnchor } from './engine.js'
import { hashFile } from './hash.js'
import { readEntities } from './mem-files.js'
import type { Workspace } from './workspace.js'

/** Paths are from the workspace root. */
export interface RepinRequest {
  /** The files that were read against their entities. A renamed one is listed by its old path too. */
  paths: string[]
  /** New paths by old. */
  renames: Map<string, string>
  /** Changed files that nobody has read yet. An anchor on a directory that contains one keeps its hash. */
  unread: string[]
  /**
   * The identities of anchors whose file also has an older change that nobody has read. These get a hash, but no pin.
   */
  partlyRead?: Set<string>
  /** Untracked files that git does not ignore are part of what was read, so they count in a tree anchor's hash. */
  includesUntracked?: boolean
  isEdited(entity: string, text: string): boolean
}

export interface RepinResult {
  /** Entities with an anchor that was re-pinned. */
  entities: string[]
  /** Paths that cannot be accepted yet. */
  refused: Set<string>
  refusals: string[]
  lines: string[]
}

/** By an anchor's identity: the fields to change, or undefined to drop it. */
type AnchorEdits = Map<string, Partial<Anchor> | undefined>

const COMMIT_MESSAGE = 'Re-pin the anchors of accepted files'
const NO_HASH = { hash: undefined, hash_source: undefined, at_version: undefined }
const FILE_GRAIN_FIELDS = { grain: 'file', span: undefined, span_hash: undefined, span_unvalidated: undefined }

/** Adds the renames of directories that those of files imply: `a/x.ts` to `b/x.ts` gives `a` to `b`. */
export function addDirectoryRenames(renames: Map<string, string>): Map<string, string> {
  const allRenames = new Map(renames)
  for (let [oldPath, newPath] of renames) {
    while (oldPath !== newPath && posix.basename(oldPath) === posix.basename(newPath)) {
      ;[oldPath, newPath] = [posix.dirname(oldPath), posix.dirname(newPath)]
      if (!allRenames.has(oldPath)) allRenames.set(oldPath, newPath)
    }
  }
  return allRenames
}

/**
 * The current path of `anchor`'s file. Undefined if it is deleted, or has a new name that the engine cannot read. The
 * directories in `localOnlyTrees` count as deleted.
 */
function findCurrentPath(
  root: string,
  anchor: ResolvedAnchor,
  renames: Map<string, string>,
  localOnlyTrees: Set<string>,
): string | undefined {
  if (!isPathAnchor(anchor))
    return anchor.reached === anchor.path || existsSync(join(root, anchor.reached)) ? anchor.path : undefined
  const isExistingPath = (path: string) =>
    existsSync(join(root, path)) &&
    !localOnlyTrees.has(path) &&
    isDirectory(join(root, path)) === (anchor.grain === 'tree')
  const renamedPath = renames.get(anchor.path) ?? renames.get(anchor.reached)
  return isExistingPath(anchor.path)
    ? anchor.path
    : renamedPath && !isTruncatedByEngine(renamedPath) && isExistingPath(renamedPath)
      ? renamedPath
      : undefined
}

/** What to change in an anchor that is to be pinned to `path`. */
function relocateAnchor(
  anchor: ResolvedAnchor,
  path: string,
  bindingScope: BindingScope,
  bindingHashes: Set<string>,
): Partial<Anchor> {
  const declaredPath = getArtifactPath(anchor.artifact)
  const pointer = anchor.path.endsWith(declaredPath) ? anchor.path.slice(0, -declaredPath.length) : ''
  const relocatedArtifact =
    (path.startsWith(pointer) ? path.slice(pointer.length) : path) + anchor.artifact.slice(declaredPath.length)
  // The engine hashes a tree only through a source.
  const containingSource = bindingScope.sources
    .filter(isPathSource)
    .find((source) => listAncestors(path).includes(posix.join(source.pointer, '.')))
  return {
    artifact: path === anchor.path ? anchor.artifact : relocatedArtifact,
    source: anchor.source ?? (anchor.grain === 'tree' && isHashedAnchor(anchor) ? containingSource?.name : undefined),
    // The engine's verify skips an anchor that names an earlier version of its binding, so that name is removed.
    binding: anchor.binding && bindingHashes.has(anchor.binding) ? anchor.binding : undefined,
  }
}

/** Call it under `withAcceptLock`. `bindingScope` has the sources of the bindings whose files were reviewed. */
export async function repinAnchors(
  workspace: Workspace,
  bindingScope: BindingScope,
  engine: Engine,
  request: RepinRequest,
): Promise<RepinResult> {
  const { root } = workspace
  const mem = bindingScope.destination_mem
  const anchorIndex = await AnchorIndex.read(workspace, bindingScope, [...request.paths, ...request.unread])
  const unreadAnchors = anchorIndex.findByPaths(request.unread)
  const requestedAnchors = anchorIndex.findByPaths(request.paths)
  const renames = addDirectoryRenames(request.renames)
  const trees = [...requestedAnchors].flatMap(({ grain, path }) => (grain === 'tree' ? path : []))
  const localOnlyTrees = await listLocalOnlyTrees(root, bindingScope, trees, request.includesUntracked)
  const currentPaths = new Map(
    anchorIndex.anchors
      .filter((anchor) => requestedAnchors.has(anchor) && !unreadAnchors.has(anchor))
      .map((anchor) => [anchor, findCurrentPath(root, anchor, renames, localOnlyTrees)]),
  )

  // An unedited entity keeps its last anchor even if the file is deleted. Otherwise nothing would mark it as stale.
  const orphanedAnchors = [...currentPaths].flatMap(([anchor, path]) => (path === undefined ? anchor : []))
  const entityTexts = orphanedAnchors.length > 0 ? await readEntities(workspace, mem) : new Map<string, string>()
  const anchoredEntityIds = new Set(
    anchorIndex.anchors.flatMap((anchor) =>
      currentPaths.has(anchor) && !currentPaths.get(anchor) ? [] : anchor.entity,
    ),
  )
  const retainedAnchors = new Set(
    orphanedAnchors.filter(({ entity }) => {
      const text = entityTexts.get(entity.normalize())
      return !anchoredEntityIds.has(entity) && text?.trim() && !request.isEdited(entity, text)
    }),
  )

  const bindingHashes = new Set(workspace.bindings.map((binding) => computeBindingHash(binding)))
  const edits: AnchorEdits = new Map()
  for (const [anchor, path] of currentPaths) {
    const hash_source = request.partlyRead?.has(getAnchorIdentity(anchor)) ? 'backfill' : 'author'
    const edit =
      path === undefined ? undefined : { ...relocateAnchor(anchor, path, bindingScope, bindingHashes), hash_source }
    const isUnchanged = path === anchor.path && (edit?.binding ?? null) === (anchor.binding ?? null) && !anchor.span
    const isPinned =
      isUnchanged &&
      ['author', hash_source].includes(anchor.hash_source ?? '') &&
      anchor.hash === hashFile(join(root, anchor.path))
    if (!retainedAnchors.has(anchor) && !isPinned) edits.set(getAnchorIdentity(anchor), edit)
  }
  const widenedAnchors =
    edits.size > 0 ? await applyEdits(workspace, mem, engine, edits, request.includesUntracked) : []

  const editedAnchors = [...currentPaths.keys()].filter((anchor) => edits.has(getAnchorIdentity(anchor)))
  const droppedAnchors = orphanedAnchors.filter((anchor) => !retainedAnchors.has(anchor))
  const formatAnchors = (anchors: Anchor[]) =>
    formatTruncatedList(anchors.map((anchor) => `${anchor.entity} on ${anchor.artifact}`))
  return {
    entities: [...new Set(editedAnchors.flatMap((anchor) => (currentPaths.get(anchor) ? anchor.entity : [])))],
    refused: new Set(
      retainedAnchors.size > 0
        ? request.paths.filter((path) => anchorIndex.findByPath(path).some((anchor) => retainedAnchors.has(anchor)))
        : [],
    ),
    refusals: [...retainedAnchors].map(
      ({ entity, path }) =>
        `${path} is gone, and ${entity} has no other anchor. Delete that entity (memstead delete ${quoteShellArgument(entity)}), ` +
        'or rewrite it and anchor it on what it now describes. Then accept again.',
    ),
    lines: [
      ...(droppedAnchors.length > 0
        ? [`Dropped ${formatCount(droppedAnchors.length, 'anchor')} with no file: ${formatAnchors(droppedAnchors)}.`]
        : []),
      ...(widenedAnchors.length > 0
        ? [`The passage is gone, so these now hold the whole file: ${formatAnchors(widenedAnchors)}.`]
        : []),
    ],
  }
}

/** Applies `edits` and rehashes those anchors. One whose span no longer occurs is widened to its file, and returned. */
async function applyEdits(
  workspace: Workspace,
  mem: string,
  engine: Engine,
  edits: AnchorEdits,
  includesUntracked = false,
): Promise<Anchor[]> {
  const editedAnchors = new Map<string, Anchor>()
  await editAnchors(workspace, mem, COMMIT_MESSAGE, (anchor) => {
    const edit = edits.get(getAnchorIdentity(anchor))
    if (!edit) return edits.has(getAnchorIdentity(anchor)) ? undefined : anchor
    const updatedAnchor = { ...anchor, ...edit }
    editedAnchors.set(getAnchorIdentity(updatedAnchor), updatedAnchor)
    return { ...updatedAnchor, ...NO_HASH }
  })
  if (editedAnchors.size === 0) return []
  const isEdited = (anchor: Anchor) => editedAnchors.has(getAnchorIdentity(anchor))
  const { anchors: states } = await hashAnchors(workspace, mem, engine, isEdited, includesUntracked)
  // The engine marks each hash that it computes as `backfill`.
  await editAnchors(workspace, mem, COMMIT_MESSAGE, (anchor) => {
    const editedAnchor = anchor.hash && editedAnchors.get(getAnchorIdentity(anchor))
    return editedAnchor ? { ...anchor, hash_source: editedAnchor.hash_source } : anchor
  })

  const getSpanKey = (target: AnchorTarget & Pick<Anchor, 'span'>) => `${getTargetKey(target)}\0${target.span ?? ''}`
  const staleSpanKeys = new Set(states.filter(isStaleAnchor).map(getSpanKey))
  const staleSpanAnchors = [...editedAnchors.values()].filter(
    (anchor) =>
      isPathAnchor(anchor) && (anchor.span || anchor.artifact.includes('#')) && staleSpanKeys.has(getSpanKey(anchor)),
  )
  const toFileAnchor = ({ artifact, hash_source }: Anchor) => ({
    ...FILE_GRAIN_FIELDS,
    artifact: getArtifactPath(artifact),
    hash_source,
  })
  if (staleSpanAnchors.length > 0)
    await applyEdits(
      workspace,
      mem,
      engine,
      new Map(staleSpanAnchors.map((anchor) => [getAnchorIdentity(anchor), toFileAnchor(anchor)])),
    )
  return staleSpanAnchors
}
