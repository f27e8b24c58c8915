// Records which of a run's files have been read against their entities, and moves the baselines once all have been. The
// engine's `advance` is unsuitable: it counts every changed file that has an anchor as done, read or not.

import { join, posix, resolve } from 'node:path'
import { createEmptyChanges } from '../git/changes.js'
import {
  type AdvanceStore,
  formatAcceptedDisposition,
  getDispositionHash,
  getPartKey,
  readAdvanceStore,
  setReviewedSize,
  tagDisposition,
  writeAdvanceStore,
} from '../memstead/advance.js'
import { AnchorIndex } from '../memstead/anchor-index.js'
import { type Binding, getBindingFilePath } from '../memstead/binding.js'
import { withAcceptLock } from '../memstead/edit-anchors.js'
import { ENGINE_MISSING_MESSAGE, type Engine } from '../memstead/engine.js'
import { hashFile, hashText } from '../memstead/hash.js'
import { readBaselines } from '../memstead/mem-files.js'
import { repinAnchors } from '../memstead/repin.js'
import { readWorkspace, type Workspace } from '../memstead/workspace.js'
import { openEngine } from '../runtime/engine.js'
import type { StepContext } from '../runtime/step-context.js'
import { getChangePaths } from '../status/changes.js'
import { UserError } from '../util/errors.js'
import { getRelativePath, resolveRealPath } from '../util/paths.js'
import { formatCount, formatTruncatedList } from '../util/text.js'
import type { AcceptManifest, AssignedFile } from './manifest.js'

/** The arguments of `memstead-loop accept`. */
export interface AcceptOptions {
  paths: string[]
  all?: boolean
  /** Why those of the files that have no anchor need no entity. */
  exclude?: string
}

/** What the command prints. With any refusal, it fails. */
export interface AcceptResult {
  lines: string[]
  refusals: string[]
}

type Baselines = [key: string, token: string][]
type SelectedFile = AssignedFile & { path: string }

/** Resolves `inputPath`, which is relative to the current directory or to the workspace root. */
export function resolveInputPath(root: string, inputPath: string, isKnown: (path: string) => boolean): string {
  const cwdResolvedPath = getRelativePath(root, resolve(resolveRealPath(process.cwd()), inputPath))
  return [cwdResolvedPath, posix.normalize(inputPath)].find(isKnown) ?? inputPath
}

/** Selects the requested files of the manifest. One that was edited since the brief is unreviewed, and is rejected. */
function selectManifestFiles({ root, files }: AcceptManifest, { paths, all }: AcceptOptions) {
  const assignedFiles = Object.entries(files).map(([path, file]): SelectedFile => ({ ...file, path }))
  const knownPaths = new Set(assignedFiles.flatMap(getChangePaths))
  const requestedPaths = new Set(
    paths.map((path) => resolveInputPath(root, path, (candidate) => knownPaths.has(candidate))),
  )
  const unknownPaths = [...requestedPaths].filter((path) => !knownPaths.has(path))
  const hasSelection = all || unknownPaths.length < requestedPaths.size
  const requestedFiles = hasSelection
    ? assignedFiles.filter((file) => all || file.free || getChangePaths(file).some((path) => requestedPaths.has(path)))
    : []
  const editedPaths = requestedFiles
    .filter(({ path, hash }) => hashFile(join(root, path)) !== hash)
    .map(({ path }) => path)
  const errors = [
    ...(unknownPaths.length > 0
      ? [`Not among the files that this run was given: ${formatTruncatedList(unknownPaths)}.`]
      : []),
    ...(editedPaths.length > 0
      ? [`Changed since the brief was written, so left for a later run: ${formatTruncatedList(editedPaths)}.`]
      : []),
  ]
  return {
    hasSelection,
    selectedFiles: requestedFiles.filter(({ path }) => !editedPaths.includes(path)),
    refusals: errors,
  }
}

/** A renamed file keeps its exclusion. Returns the files that have an exclusion and no anchor of their own. */
function recordExclusions(
  store: AdvanceStore,
  anchorIndex: AnchorIndex,
  selectedFiles: SelectedFile[],
  { all, exclude }: AcceptOptions,
) {
  return selectedFiles.filter(({ path, from, hash, source, free }) => {
    const anchors = [...anchorIndex.findByPaths(getChangePaths({ path, from }))]
    if (hash === 'gone' || anchors.some(({ grain }) => grain !== 'tree')) return false
    if (Object.hasOwn(store.exclusions, path)) return true
    // `--all --exclude` skips a file in an anchored directory, since an entity already describes it.
    const reason = (from && store.exclusions[from]) ?? (free || (all && anchors.length > 0) ? undefined : exclude)
    if (reason === undefined) return false
    store.exclusions[path] = reason
    if (source) store.exclusion_sources[path] = source
    if (from) for (const pathMap of [store.exclusions, store.exclusion_sources]) delete pathMap[from]
    return true
  })
}

/** `isAccepted` tells whether a file's change has been accepted, or passed by the baseline. */
export function updateExclusions(
  store: AdvanceStore,
  manifest: AcceptManifest,
  isAccepted: (path: string) => boolean,
): void {
  for (const [path, { reason, source }] of Object.entries(manifest.exclusions)) {
    store.exclusions[path] ??= reason
    if (source) store.exclusion_sources[path] ??= source
  }
  for (const [path, size] of Object.entries(manifest.reviewedSizes)) {
    if (isAccepted(path)) setReviewedSize(store, path, size)
  }
}

/**
 * Sets `missingBaselines` and `outdatedBaselines`. The latter clear the dispositions, which record the progress since
 * the old baseline. Those that record how much of a large file a build has read are kept.
 */
async function advanceBaselines(
  engine: Engine,
  mem: string,
  store: AdvanceStore,
  missingBaselines: Baselines,
  outdatedBaselines: Baselines,
) {
  for (const [key, token] of [...missingBaselines, ...outdatedBaselines]) await engine.setBaseline(mem, key, token)
  if (outdatedBaselines.length === 0) return
  store.dispositions = Object.fromEntries(
    Object.entries(store.dispositions).filter(([key]) => key.endsWith(getPartKey('', 'file'))),
  )
  store.frozen_slice = createEmptyChanges()
}

/** `remainingPaths` are the changes that are still pending. `uncoveredPaths` have no anchor and no exclusion. */
function describeRemainingWork(
  { files }: AcceptManifest,
  acceptedFiles: SelectedFile[],
  remainingPaths: string[],
  uncoveredPaths: string[],
): string[] {
  const unacceptedPaths = remainingPaths.filter((path) => Object.hasOwn(files, path) && !files[path]?.part?.next)
  const isComplete =
    unacceptedPaths.length + uncoveredPaths.length === 0 && acceptedFiles.length === Object.keys(files).length
  const deferredMessage =
    remainingPaths.length > 0 ? ` ${formatCount(remainingPaths.length, 'change')} will go to later runs.` : ''
  return [
    uncoveredPaths.length > 0
      ? `No anchor yet, so anchor them, or accept them again with --exclude: ${formatTruncatedList(uncoveredPaths)}.`
      : [],
    unacceptedPaths.length > 0 ? `Still to accept in this run: ${formatTruncatedList(unacceptedPaths)}.` : [],
    isComplete ? `This run is complete.${deferredMessage}` : [],
  ].flat()
}

async function acceptFiles(
  workspace: Workspace,
  binding: Binding,
  engine: Engine,
  manifest: AcceptManifest,
  selectedFiles: SelectedFile[],
  acceptOptions: AcceptOptions,
): Promise<AcceptResult> {
  const { root } = workspace
  const mem = binding.destination_mem
  const store = readAdvanceStore(root, binding.id)
  const baselines = await readBaselines(workspace, mem)
  const anchorIndex = await AnchorIndex.read(workspace, binding, selectedFiles.flatMap(getChangePaths))
  const excludedFiles = new Set(recordExclusions(store, anchorIndex, selectedFiles, acceptOptions))
  const completedFiles = selectedFiles.filter((file) => !file.part?.next || excludedFiles.has(file))
  const completedPaths = new Set(completedFiles.flatMap(getChangePaths))

  const outdatedBaselines = Object.entries(manifest.advances).filter(([key, token]) => baselines[key] !== token)
  const hasAdvanced = outdatedBaselines.length === 0 && Object.keys(manifest.advances).length > 0
  const pendingPaths = new Set(hasAdvanced ? [] : manifest.pending)
  const unavailablePaths = new Set(manifest.unavailable)
  const isPending = (path: string) => {
    const hash = Object.hasOwn(store.dispositions, path) && getDispositionHash(store.dispositions[path])
    return !hash || hash !== hashFile(join(root, path))
  }
  const {
    refused: rejectedPaths,
    refusals: errors,
    lines,
  } = await repinAnchors(workspace, binding, engine, {
    paths: [...completedPaths],
    renames: new Map(completedFiles.flatMap(({ from, path }) => (from ? [[from, path]] : []))),
    unread: [...unavailablePaths, ...[...pendingPaths].filter((path) => !completedPaths.has(path) && isPending(path))],
    isEdited: (entity, text) => manifest.entities[entity.normalize()] !== hashText(text),
  })

  const acceptedFiles = selectedFiles.filter((file) => !getChangePaths(file).some((path) => rejectedPaths.has(path)))
  for (const file of acceptedFiles) {
    const { path, part } = file
    if (part?.next && !completedPaths.has(path)) store.dispositions[part.key] = part.next
    else if (part) delete store.dispositions[part.key]
    for (const changedPath of getChangePaths(file).filter(
      (changedPath) => completedPaths.has(changedPath) && pendingPaths.has(changedPath),
    )) {
      store.dispositions[changedPath] = tagDisposition(
        formatAcceptedDisposition(file.commit),
        changedPath === path ? file.hash : hashFile(join(root, changedPath)),
      )
    }
  }
  const remainingPaths = [...pendingPaths].filter(isPending)
  const missingBaselines = Object.entries(manifest.seeds).filter(([key]) => baselines[key] === undefined)
  // A file that waits must not keep a source mem's change open.
  const isWaiting = remainingPaths.length > 0 && remainingPaths.every((path) => unavailablePaths.has(path))
  const movedMemBaselines = isWaiting ? outdatedBaselines.filter(([key]) => manifest.memBaselineKeys.includes(key)) : []
  await advanceBaselines(
    engine,
    mem,
    store,
    [...missingBaselines, ...movedMemBaselines],
    remainingPaths.length === 0 ? outdatedBaselines : [],
  )
  updateExclusions(
    store,
    manifest,
    (path) => completedPaths.has(path) || (remainingPaths.length === 0 && outdatedBaselines.length > 0),
  )
  writeAdvanceStore(root, store)

  const reviewedFiles = acceptedFiles.filter(({ free }) => !free)
  const isUncovered = (file: SelectedFile) =>
    file.hash !== 'gone' && !excludedFiles.has(file) && anchorIndex.findByPaths(getChangePaths(file)).size === 0
  const uncoveredPaths = reviewedFiles.filter(isUncovered).map(({ path }) => path)
  return {
    refusals: errors,
    lines: [
      `Accepted ${formatCount(reviewedFiles.length, 'file')}.`,
      ...lines,
      ...describeRemainingWork(manifest, acceptedFiles, remainingPaths, uncoveredPaths),
    ],
  }
}

export async function acceptRunFiles(
  step: StepContext,
  manifest: AcceptManifest,
  acceptOptions: AcceptOptions,
): Promise<AcceptResult> {
  const { paths, all, exclude } = acceptOptions
  if (!all && paths.length === 0) throw new UserError('Name the files that you have judged, or pass --all.')
  if (exclude?.trim() === '') throw new UserError('--exclude needs a reason, such as --exclude "generated".')
  const { hasSelection, selectedFiles, refusals: errors } = selectManifestFiles(manifest, acceptOptions)
  if (!hasSelection) return { lines: [], refusals: errors }
  const workspace = readWorkspace(manifest.root)
  const binding = workspace.bindings.find(({ id }) => id === manifest.binding)
  if (!binding)
    throw new UserError(`${getBindingFilePath(manifest.binding)} can no longer be read.`, 'Restore it from git.')
  const engine = await openEngine(step, manifest.repositories)
  if (!engine) throw new UserError(ENGINE_MISSING_MESSAGE)
  const acceptResult = await withAcceptLock(manifest.root, () =>
    acceptFiles(workspace, binding, engine, manifest, selectedFiles, acceptOptions),
  )
  return { ...acceptResult, refusals: [...errors, ...acceptResult.refusals] }
}
