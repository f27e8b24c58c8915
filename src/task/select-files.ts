// Selects the files to assign to one build or sync. What does not fit into its brief waits for the next run.

import { existsSync, lstatSync } from 'node:fs'
import { join } from 'node:path'
import type { AnchorIndex } from '../memstead/anchor-index.js'
import { isUrl } from '../memstead/anchors.js'
import { isStaleAnchor } from '../memstead/engine.js'
import { hashFile, hashText } from '../memstead/hash.js'
import { readEntities } from '../memstead/mem-files.js'
import { listRetryBatches, markFilesAssigned, refreshQueue, selectQueuedFiles } from '../schedule/file-queue.js'
import { getPairKey } from '../schedule/pair.js'
import { getNextBuildBatch, ROTATION_BUILD_FILES } from '../schedule/rotation.js'
import type { FileQueue, Run } from '../schedule/schemas.js'
import { getBaselineKey, listSourceFiles } from '../sources/baselines.js'
import { isPathInSource } from '../sources/sources.js'
import { parseRotations } from '../state/layout.js'
import { listUncoveredFiles } from '../status/backlog.js'
import { getSourceStatuses } from '../status/binding-status.js'
import { classifyChanges, getChangePaths, type SourceChange, sortChangesByAge } from '../status/changes.js'
import { getAutomaticExclusionReason, isAutomaticallyExcluded } from '../status/exclusions.js'
import { readFileVersion } from '../status/set-aside-files.js'
import type { UnavailableFiles } from '../status/unavailable-files.js'
import { appendToGroup } from '../util/collections.js'
import { BriefFiles } from './brief-files.js'
import type { BriefFile } from './file-text.js'
import type { AcceptManifest, AssignedFile } from './manifest.js'
import type { TaskInput } from './prepared-run.js'

type BriefFileFactory = (path: string, changeKind: BriefFile['how']) => BriefFile

const getShortRunId = ({ id }: Run) => id.slice(0, 8)

/** `openPaths` are the files that a build has to read, in the order of its rotation. */
async function readBuildRotation({ checkout, status, state, run }: TaskInput, unavailableFiles: UnavailableFiles) {
  const {
    files,
    uncovered: uncoveredPaths,
    unserved: unassignedPaths,
  } = await listUncoveredFiles(checkout, status, state)
  const eligiblePaths = files.filter((path) => !unavailableFiles.has(path) && !isAutomaticallyExcluded(path))
  const rotations = parseRotations(state.files[run.binding], run.binding)
  const batchSize = status.binding.operations.build?.batch_size ?? 1
  const lastBatch = state.pairs[getPairKey(run.binding, 'build')]?.batch
  const getBatch = (priorityPaths: ReadonlySet<string>, maxFiles?: number) =>
    getNextBuildBatch(
      rotations,
      eligiblePaths,
      batchSize,
      { uncovered: uncoveredPaths, unserved: priorityPaths },
      lastBatch,
      maxFiles,
    )
  const { batch, next } = getBatch(unassignedPaths)
  const openPaths = [
    ...(next.rotations[ROTATION_BUILD_FILES]?.order ?? []).filter((path) => unassignedPaths.has(path)),
    ...(batch?.files ?? []).filter((path) => uncoveredPaths.has(path)),
  ]
  return { getBatch, openPaths, uncoveredPaths, unassignedPaths }
}

/**
 * Adds a build's next batch to the brief. Only files with no anchor or exclusion are shown. Those that have an entity
 * are returned as `describedPaths`, since their changes are for the sync to read.
 */
async function addBatch(
  { status }: TaskInput,
  { getBatch, ...rotation }: Awaited<ReturnType<typeof readBuildRotation>>,
  queue: FileQueue,
  files: BriefFiles,
  createBriefFile: BriefFileFactory,
  changes: SourceChange[],
) {
  const { paths, isRetry } = selectQueuedFiles(queue)
  const priorityPaths = new Set(
    paths.filter((path) => rotation.unassignedPaths.has(path) || (isRetry && rotation.uncoveredPaths.has(path))),
  )
  if (isRetry && priorityPaths.size === 0) return undefined
  const getPriorityBatch = (maxFiles?: number) => getBatch(priorityPaths, maxFiles)
  const failedPaths = new Set(isRetry ? [] : listRetryBatches(queue).flat())
  const batch = getPriorityBatch().batch?.files ?? []
  const renamedPaths = new Set(changes.flatMap(({ path, from, entities }) => (from && entities.length > 0 ? path : [])))
  const selectedPaths = batch.filter(
    (file) =>
      (rotation.uncoveredPaths.has(file) || rotation.unassignedPaths.has(file)) &&
      !renamedPaths.has(file) &&
      !failedPaths.has(file),
  )
  const firstOmittedPath =
    selectedPaths[await files.addInOrder(selectedPaths.map((path) => createBriefFile(path, 'uncovered')))]
  const assignedBatch = getPriorityBatch(firstOmittedPath === undefined ? undefined : batch.indexOf(firstOmittedPath))
  const describedPaths = (assignedBatch.batch?.files ?? []).filter(
    (path) => !selectedPaths.includes(path) && !failedPaths.has(path) && !status.advance.excluded.has(path),
  )
  return { ...assignedBatch, hasUncovered: selectedPaths.length > 0, describedPaths }
}

/** The files of stale anchors and of findings, apart from those that are pending or unavailable. */
function listRepairs(
  { status, anchors = [] }: TaskInput,
  anchorIndex: AnchorIndex,
  skippedPaths: string[],
  createBriefFile: BriefFileFactory,
): BriefFile[] {
  const isInBindingScope = (anchor: (typeof anchors)[number]) =>
    anchor.grain === 'entity' || status.sources.some(({ scope }) => scope?.containsAnchor(anchor))
  const staleAnchors = anchorIndex.select([
    ...anchors.filter((anchor) => isStaleAnchor(anchor) && isInBindingScope(anchor)),
    ...status.findings.flatMap(({ target }) => (target.kind === 'anchor' ? target : [])),
  ])
  const skippedPathSet = new Set(skippedPaths)
  const skippedAnchors = anchorIndex.findByPaths(skippedPaths)
  const repairableAnchors = staleAnchors.filter(
    (anchor) => !skippedAnchors.has(anchor) && !isAutomaticallyExcluded(anchor.path),
  )
  const kinds = new Map(
    repairableAnchors.map(({ path, grain }) => [path, grain === 'entity' ? 'changed entity' : 'stale'] as const),
  )
  const uncoveredPaths = status.findings.flatMap(({ class: kind, target }) =>
    kind === 'uncovered' && !skippedPathSet.has(target.artifact) ? target.artifact : [],
  )
  return [
    ...[...kinds].map(([path, changeKind]) => createBriefFile(path, changeKind)),
    ...uncoveredPaths.map((path) => createBriefFile(path, 'uncovered')),
  ]
}

/** Where no sync loops, the build is the only run that will ever see the changes. */
const shouldProcessChanges = ({ run, status }: TaskInput) =>
  run.operation === 'sync' || status.binding.operations.sync?.trigger !== 'loop'

/** The baselines to set once the run's files are accepted. They name the sources as this run is shown them. */
async function readNextBaselines(taskInput: TaskInput) {
  const { status, run } = taskInput
  const nextBaselines: Pick<AcceptManifest, 'seeds' | 'advances' | 'memBaselineKeys'> = {
    seeds: {},
    advances: {},
    memBaselineKeys: [],
  }
  for (const { source, status: baselineStatus, baselineDigest: storedBaseline } of getSourceStatuses(status, 'sync')) {
    // The state may be evicted, so the mem's config gets a copy of a baseline that only the state has.
    if (source.ownBaseline && storedBaseline && status.binding.operations.sync)
      nextBaselines.seeds[getBaselineKey(run.binding, source.name, 'synced')] = `content-${storedBaseline.digest}`
    const canAdvance = source.ownBaseline ? run.operation === 'sync' : shouldProcessChanges(taskInput)
    const shouldSetBaseline =
      baselineStatus === 'missing' ? status.binding.operations.sync : baselineStatus === 'moved' && canAdvance
    const token =
      shouldSetBaseline &&
      (source.token ?? source.readTimes?.() ?? `content-${(await source.getCurrentDigest()).digest}`)
    if (!token) continue
    const key = getBaselineKey(run.binding, source.name, 'synced')
    nextBaselines[baselineStatus === 'missing' ? 'seeds' : 'advances'][key] = token
    if (source.mem !== undefined) nextBaselines.memBaselineKeys.push(key)
  }
  return nextBaselines
}

/** Adds to each deleted file the other files of its entities. Otherwise an agent would treat an entity as obsolete. */
function addRemainingPaths(root: string, anchorIndex: AnchorIndex, briefFiles: BriefFile[]): BriefFile[] {
  if (!briefFiles.some(({ how: changeKind }) => changeKind === 'deleted')) return briefFiles
  const pathsByEntity = new Map<string, string[]>()
  for (const { entity, path } of anchorIndex.anchors) appendToGroup(pathsByEntity, entity, path)
  const listRemainingPaths = (ids: string[]) =>
    [...new Set(ids.flatMap((id) => pathsByEntity.get(id) ?? []))].filter((path) => existsSync(join(root, path)))
  return briefFiles.map((file) =>
    file.how === 'deleted' ? { ...file, remainingPaths: listRemainingPaths(file.entities) } : file,
  )
}

async function listNewExclusions({ status }: TaskInput): Promise<AcceptManifest['exclusions']> {
  const exclusions: AcceptManifest['exclusions'] = {}
  for (const path of await listSourceFiles(status)) {
    const reason = status.advance.excluded.has(path) ? undefined : getAutomaticExclusionReason(path)
    if (reason)
      exclusions[path] = { reason, source: status.sources.find((source) => isPathInSource(source, path))?.name }
  }
  return exclusions
}

function listReviewedSizes({ checkout, status }: TaskInput, changes: SourceChange[], files: BriefFiles) {
  const sizes: AcceptManifest['reviewedSizes'] = {}
  // The run may exclude any of these, and no baseline can tell later how large the file was then.
  for (const { path } of files.assignedFiles.filter(({ path }) => !status.advance.excluded.has(path))) {
    sizes[path] = lstatSync(join(checkout.workspace.root, path), { throwIfNoEntry: false })?.size ?? 0
  }
  for (const { path, reviewedSize } of changes) if (reviewedSize !== undefined) sizes[path] = reviewedSize
  return sizes
}

async function createManifest(
  taskInput: TaskInput,
  changes: SourceChange[],
  files: BriefFiles,
  entities: Map<string, string>,
  unavailableFiles: UnavailableFiles,
): Promise<AcceptManifest> {
  const { checkout, status, run } = taskInput
  const { root } = checkout.workspace
  const autoAcceptedChanges = shouldProcessChanges(taskInput) ? changes.filter(({ needsAccept }) => needsAccept) : []
  const toAssignedFile = ({ path, from }: Pick<SourceChange, 'path' | 'from'>): AssignedFile => {
    const source = status.sources.find((source) => isPathInSource(source, path))
    return { hash: hashFile(join(root, path)), from, source: source?.name, commit: source?.repository?.head }
  }
  // A set-aside file that a person has accepted since must not keep the anchor on its directory from being pinned.
  const unreadablePaths = [...unavailableFiles.keys()].filter((path) => unavailableFiles.get(path) !== 'set-aside')
  return {
    id: getShortRunId(run),
    root,
    binding: run.binding,
    repositories: checkout.sources.repositoryRoots,
    files: Object.fromEntries([
      ...autoAcceptedChanges.map((change) => [change.path, { ...toAssignedFile(change), free: true }]),
      ...files.assignedFiles.map((file) => [file.path, { ...toAssignedFile(file), part: file.part }]),
    ]),
    pending: [...changes.filter(({ free }) => !free), ...autoAcceptedChanges].flatMap(getChangePaths),
    unavailable: [...unreadablePaths, ...changes.filter(({ isWaiting }) => isWaiting).flatMap(getChangePaths)],
    exclusions: await listNewExclusions(taskInput),
    reviewedSizes: listReviewedSizes(taskInput, changes, files),
    disposed: status.advance.dispositions,
    entities: Object.fromEntries([...entities].map(([id, text]) => [id, hashText(text)])),
    ...(await readNextBaselines(taskInput)),
  }
}

/** The brief's sentences on work that has no file to show. */
function describeOtherWork({ status, run }: TaskInput, movedMems: string[], describedPaths: string[] = []): string[] {
  const findings = run.operation === 'sync' ? status.findings : []
  return [
    ...movedMems.map((mem) => `The mem ${JSON.stringify(mem)}, which this binding reads, has changed.`),
    ...findings
      .filter(({ target }) => target.kind === 'mention' || isUrl(target.artifact))
      .map(({ class: kind, detail, target }) => `${kind} in ${target.entity}, on ${target.artifact}: ${detail}`),
    ...describedPaths.map(
      (path) => `${JSON.stringify(path)} has entities already, and may hold more that is worth describing.`,
    ),
  ]
}

export async function selectTaskFiles(taskInput: TaskInput) {
  const { checkout, status, state, run } = taskInput
  const { workspace } = checkout
  const {
    changes,
    lostSources: lostBaselines,
    files: classifiedChanges,
    index: anchorIndex,
    unavailable: unavailableFiles,
  } = await classifyChanges(workspace, status)
  const entities = await readEntities(workspace, run.mem)
  const hasEntity = (id: string) => entities.has(id)
  // Only its previous path marks a renamed credential file, whichever operation it is assigned to.
  const credentialRenames = classifiedChanges.filter(({ from }) => from && isAutomaticallyExcluded(from))
  const createBriefFile: BriefFileFactory = (path, changeKind) => ({
    path,
    from: credentialRenames.find((change) => change.path === path)?.from,
    how: changeKind,
    entities: [...new Set(anchorIndex.findByPath(path).map((anchor) => anchor.entity.normalize()))].filter(hasEntity),
  })

  const files = new BriefFiles(workspace.root, getShortRunId(run), entities, status.advance)
  const isSync = run.operation === 'sync'
  const reviewableChanges = classifiedChanges.filter(
    ({ free, isWaiting }) => run.paid && shouldProcessChanges(taskInput) && !free && !isWaiting,
  )
  const changedFiles = (await sortChangesByAge(status, lostBaselines, reviewableChanges)).map((change) => ({
    ...change,
    entities: change.entities.filter(hasEntity),
  }))
  const skippedPaths = [...classifiedChanges.flatMap(getChangePaths), ...unavailableFiles.keys()]
  const repairs = run.paid && isSync ? listRepairs(taskInput, anchorIndex, skippedPaths, createBriefFile) : []
  const briefFiles = new Map(
    [...addRemainingPaths(workspace.root, anchorIndex, changedFiles), ...repairs].map((file) => [file.path, file]),
  )
  const rotation = run.paid && !isSync ? await readBuildRotation(taskInput, unavailableFiles) : undefined
  const queue = refreshQueue(
    [...(rotation?.openPaths ?? []), ...briefFiles.keys()],
    state.pairs[run.key]?.queue,
    status.setAsidePaths,
  )
  const assignedBatch =
    rotation && (await addBatch(taskInput, rotation, queue, files, createBriefFile, classifiedChanges))
  for (const { path } of files.assignedFiles) briefFiles.delete(path)
  await files.addByEntity(selectQueuedFiles(queue).paths.flatMap((path) => briefFiles.get(path) ?? []))
  const assignedPaths = files.assignedFiles.map(({ path }) => path)

  const manifest = await createManifest(taskInput, classifiedChanges, files, entities, unavailableFiles)
  const syncStatuses = shouldProcessChanges(taskInput) ? getSourceStatuses(status, 'sync') : []
  const movedMems = syncStatuses.flatMap(
    (sourceStatus) => (sourceStatus.status === 'moved' && sourceStatus.source.mem) || [],
  )
  return {
    changes,
    lostBaselines,
    unavailableFiles,
    queue: markFilesAssigned(
      queue,
      assignedPaths,
      assignedPaths[0] && readFileVersion(workspace.root, status, assignedPaths[0]),
    ),
    files,
    entities,
    assignedBatch,
    manifest,
    movedMems,
    otherWork: describeOtherWork(taskInput, movedMems, assignedBatch?.describedPaths),
  }
}
