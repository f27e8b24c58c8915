// `accept --base REF`: a contributor confirms that the entities are correct for their branch's changes.

import { describeAbsentSubmodule } from '../../git/submodules.js'
import { AnchorIndex, type ResolvedAnchor } from '../../memstead/anchor-index.js'
import { readAnchors } from '../../memstead/anchors.js'
import type { BindingScope } from '../../memstead/binding.js'
import { correctTreeStates } from '../../memstead/clone-hashes.js'
import { withAcceptLock } from '../../memstead/edit-anchors.js'
import { type AnchorState, type Engine, isStaleAnchor } from '../../memstead/engine.js'
import { type Mem, readMems } from '../../memstead/mems.js'
import { findMovedEntities, moveAnchors } from '../../memstead/moved-entities.js'
import { repinAnchors } from '../../memstead/repin.js'
import { getMount, readWorkspace, type Workspace } from '../../memstead/workspace.js'
import { listMissingSubmodules, type Review, readRenames, readReview } from '../../review/review.js'
import { openEngine } from '../../runtime/engine.js'
import type { StepContext } from '../../runtime/step-context.js'
import { type AcceptResult, resolveInputPath } from '../../task/accept.js'
import { toUserError, UserError } from '../../util/errors.js'
import { isAtOrUnder } from '../../util/paths.js'
import { formatCount, formatTruncatedList, quoteShellArgument } from '../../util/text.js'
import { findUnsyncedAnchors } from './unsynced.js'

interface BranchReview extends Review {
  /** The value of `--base`. */
  ref: string
  /** New paths, keyed by old path. */
  renames: Map<string, string>
  engine: Engine
}

/** A mem that bindings write, with the sources of all of them. */
interface DestinationMem {
  mem: Mem
  bindingScope: BindingScope
  anchorIndex: AnchorIndex
  /** Output lines that describe the anchors that `openDestination` moved. */
  lines: string[]
}

/** First moves the anchors of entity files that the branch renamed, so that they can be re-pinned like any other. */
async function openDestination(
  { workspace, changedPaths, renames }: BranchReview,
  memName: string,
): Promise<DestinationMem> {
  const mem = (await readMems(workspace, [memName]))(memName)
  const movedEntities = findMovedEntities(workspace, memName, renames, await readAnchors(workspace, memName))
  if (movedEntities.size > 0) await withAcceptLock(workspace.root, () => moveAnchors(workspace, memName, movedEntities))
  const sources = workspace.bindings.flatMap((binding) => (binding.destination_mem === memName ? binding.sources : []))
  const bindingScope = { destination_mem: memName, sources, reference_mems: [], deny_paths: [] }
  return {
    mem,
    bindingScope,
    anchorIndex: await AnchorIndex.read(workspace, bindingScope, changedPaths.paths.keys()),
    lines: [...movedEntities].map(
      ([oldId, newId]) => `Moved the anchors of ${oldId} to ${newId}. Commit the mem with your change.`,
    ),
  }
}

/** The paths of the anchors whose state, as the engine reports it, satisfies `predicate`. */
async function listAnchorPaths(
  { workspace, engine }: BranchReview,
  { mem, anchorIndex }: DestinationMem,
  predicate: (state: AnchorState) => boolean,
) {
  const states = await correctTreeStates(workspace, mem.name, await engine.readAnchorStates(mem.name), true)
  return anchorIndex.select(states.filter(predicate)).map(({ path }) => path)
}

/** Each of `pathArguments` must be changed or have a stale anchor. A renamed file is returned under both paths. */
async function resolveNamedPaths(
  branch: BranchReview,
  destinations: DestinationMem[],
  pathArguments: string[],
): Promise<Set<string>> {
  const { workspace, changedPaths, renames, ref } = branch
  const validPaths = new Set(changedPaths.paths.keys())
  const shouldRepin = (anchorState: AnchorState) => isStaleAnchor(anchorState) || anchorState.state === 'recheck'
  for (const destination of pathArguments.length > 0 ? destinations : [])
    for (const path of await listAnchorPaths(branch, destination, shouldRepin)) validPaths.add(path)
  const requestedPaths = new Set(
    pathArguments.map((path) => resolveInputPath(workspace.root, path, (candidate) => validPaths.has(candidate))),
  )
  const unknownPaths = [...requestedPaths].filter((path) => !validPaths.has(path))
  if (unknownPaths.length > 0)
    throw new UserError(`Not changed since ${ref}, and no anchor is stale there: ${formatTruncatedList(unknownPaths)}.`)
  for (const [oldPath, newPath] of renames)
    if (requestedPaths.has(oldPath) || requestedPaths.has(newPath)) requestedPaths.add(oldPath).add(newPath)
  return requestedPaths
}

/** The files of a submodule that is not checked out look deleted, so re-pinning would drop their anchors. */
async function findAbsentSubmodule(review: Review, anchorIndex: AnchorIndex, acceptedAnchors: Set<ResolvedAnchor>) {
  const { paths } = review.changedPaths
  const isAffected = (directory: string) =>
    anchorIndex
      .findByPath(directory)
      .some((anchor) => acceptedAnchors.has(anchor) && (paths.has(directory) || isAtOrUnder(anchor.reached, directory)))
  return (await listMissingSubmodules(review)).find(isAffected)
}

function describeRepin(workspace: Workspace, mem: string, entities: string[]): string[] {
  if (entities.length === 0) return []
  const isFolderMem = getMount(workspace, mem).storage.type === 'folder'
  const nextStep = isFolderMem ? 'Commit the mem with your change.' : 'Push the mem-repo: memstead push --all'
  return [
    `Re-pinned ${formatCount(entities.length, 'entity', 'entities')} of "${mem}": ${formatTruncatedList(entities)}. ${nextStep}`,
  ]
}

/** Drift on an entity's other files is not accepted. Returns a line with the command that accepts it. */
async function describeOtherDrift(
  branch: BranchReview,
  destination: DestinationMem,
  acceptedAnchors: Set<ResolvedAnchor>,
) {
  const { changedPaths, ref } = branch
  const entities = new Set([...acceptedAnchors].map(({ entity }) => entity))
  const isAffected = (entity: string) => entities.has(entity) || changedPaths.isEntityChanged(entity)
  const stalePaths = await listAnchorPaths(
    branch,
    destination,
    (anchorState) => isStaleAnchor(anchorState) && isAffected(anchorState.entity_id),
  )
  const otherPaths = [...new Set(stalePaths)].filter(
    (path) => !destination.anchorIndex.findByPath(path).some((anchor) => acceptedAnchors.has(anchor)),
  )
  const command = ['memstead-loop accept --base', ...[ref, ...otherPaths].map(quoteShellArgument)].join(' ')
  return otherPaths.length > 0
    ? [`These entities are also stale on other files. Once you have read those: ${command}`]
    : []
}

async function acceptInMem(
  branch: BranchReview,
  destination: DestinationMem,
  requestedPaths: Set<string>,
): Promise<AcceptResult> {
  const { workspace, changedPaths, renames, engine } = branch
  const { mem, bindingScope, anchorIndex } = destination
  const paths = requestedPaths.size > 0 ? [...requestedPaths] : [...changedPaths.paths.keys()]
  const acceptedAnchors = anchorIndex.findByPaths(paths)
  const isEdited = (entity: string) => changedPaths.isEntityChanged(entity)
  if (acceptedAnchors.size === 0 && !anchorIndex.anchors.some(({ entity }) => isEdited(entity)))
    return { lines: [], refusals: [] }
  const absentSubmodule = await findAbsentSubmodule(branch, anchorIndex, acceptedAnchors)
  if (absentSubmodule) return { lines: [], refusals: [describeAbsentSubmodule(absentSubmodule)] }

  // A file in `requestedPaths` counts as fully reviewed. With no paths, only the diff of the branch counts as reviewed.
  const unreadPaths =
    requestedPaths.size > 0 ? [...changedPaths.paths.keys()].filter((path) => !requestedPaths.has(path)) : []
  const unsyncedAnchors =
    requestedPaths.size > 0 ? undefined : await findUnsyncedAnchors(branch, mem, bindingScope, anchorIndex, renames)
  const request = {
    paths,
    renames,
    unread: unreadPaths,
    partlyRead: unsyncedAnchors,
    isEdited,
    includesUntracked: true,
  }
  const { entities, lines, refusals } = await withAcceptLock(workspace.root, () =>
    repinAnchors(workspace, bindingScope, engine, request),
  )
  const otherDrift = await describeOtherDrift(branch, destination, acceptedAnchors)
  return { lines: [...describeRepin(workspace, mem.name, entities), ...lines, ...otherDrift], refusals }
}

/** If `pathArguments` is empty, accepts every path that has changed since `ref`. */
export async function acceptBranch(step: StepContext, ref: string, pathArguments: string[]): Promise<AcceptResult> {
  const workspace = readWorkspace(step.root)
  const review = await readReview(step, workspace, { ref, workingTree: true })
  const engine = (await openEngine(step, [review.repository.root])) as Engine
  const branch = { ...review, ref, engine, renames: await readRenames(review) }

  // An invalid binding or mem must not stop a command that repairs the others.
  const bindingErrors = workspace.invalidBindings.map(({ errorMessage: error }) => error)
  const hasBindings = workspace.bindings.length > 0
  const lines = hasBindings ? bindingErrors : []
  const refusals = hasBindings ? [] : bindingErrors
  const destinations: DestinationMem[] = []
  for (const mem of new Set(workspace.bindings.map((binding) => binding.destination_mem))) {
    const destination = await openDestination(branch, mem).catch(toUserError)
    if (destination instanceof UserError) refusals.push(destination.message)
    else destinations.push(destination)
  }

  const requestedPaths = await resolveNamedPaths(branch, destinations, pathArguments)
  for (const destination of destinations) {
    const result = await acceptInMem(branch, destination, requestedPaths)
    lines.push(...destination.lines, ...result.lines)
    refusals.push(...result.refusals)
  }
  if (lines.length + refusals.length === 0)
    lines.push(
      `No anchor needs a new pin for ${formatTruncatedList([...requestedPaths]) || `what has changed since ${ref}`}.`,
    )
  return { lines, refusals }
}
