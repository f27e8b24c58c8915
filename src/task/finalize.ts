// Finalizes a run's accept state once the agent has stopped, so that the baselines cover only what the run was shown.

import { rmSync } from 'node:fs'
import { join } from 'node:path'
import type { AgentResult } from '../agents/agent.js'
import {
  getDispositionHash,
  isPartKey,
  readAdvanceStore,
  tagDisposition,
  writeAdvanceStore,
} from '../memstead/advance.js'
import { AnchorIndex } from '../memstead/anchor-index.js'
import type { Binding } from '../memstead/binding.js'
import { correctFilledHashes } from '../memstead/edit-anchors.js'
import { hashFile } from '../memstead/hash.js'
import { readBaselines } from '../memstead/mem-files.js'
import { readWorkspace, type Workspace } from '../memstead/workspace.js'
import { openEngine } from '../runtime/engine.js'
import { getRunDirectory, type StepContext } from '../runtime/step-context.js'
import { readPins } from '../sources/pins.js'
import type { TrackedSource } from '../sources/sources.js'
import type { BindingFiles } from '../status/binding-status.js'
import { getChangePaths } from '../status/changes.js'
import { readBindingFiles } from '../status/checkout.js'
import { OutageError, throwIfError, toUserError, UserError } from '../util/errors.js'
import { acceptRunFiles, updateExclusions } from './accept.js'
import { type AcceptManifest, getManifestPath } from './manifest.js'
import type { PreparedRun } from './prepared-run.js'

export async function syncWithoutAgent(context: StepContext, manifest: AcceptManifest): Promise<AgentResult> {
  const acceptResult = await acceptRunFiles(context, manifest, { paths: [], all: true }).catch(toUserError)
  return {
    failure: acceptResult instanceof UserError ? acceptResult.message : acceptResult.refusals.join(' ') || undefined,
  }
}

async function openSources(workspace: Workspace, binding: Binding): Promise<TrackedSource[]> {
  const { bindings } = await readBindingFiles(workspace, [binding], {})
  return throwIfError(bindings.get(binding.id) as BindingFiles | UserError).sources
}

/**
 * Corrects what the engine's `advance` did, if the run called it. That command counts every changed file that has an
 * anchor as done, and never notices when a file changes again. So each disposition gets its file's hash, and the
 * baseline is reverted if it has passed a file that the run was not assigned and did not pin.
 */
async function correctAdvance(context: StepContext, preparedRun: PreparedRun, manifest: AcceptManifest): Promise<void> {
  const engine = await openEngine(context, preparedRun.repositories)
  if (!engine) return
  const { root } = context
  const workspace = readWorkspace(root)
  const { binding, run } = preparedRun
  const store = readAdvanceStore(root, binding.id)
  const baselines = await readBaselines(workspace, run.mem)
  const movedBaselineKeys = preparedRun.before.behind.filter(
    (key) => preparedRun.before.baselines[key] && baselines[key] !== preparedRun.before.baselines[key],
  )
  const untaggedPaths = Object.keys(store.dispositions).filter(
    (key) => !isPartKey(key) && !getDispositionHash(store.dispositions[key]),
  )
  if (movedBaselineKeys.length + untaggedPaths.length === 0) return

  const assignedPaths = Object.entries(manifest.files).flatMap(([path, { from, part }]) =>
    part?.next ? [] : getChangePaths({ path, from }),
  )
  const reviewedPaths = new Set(assignedPaths)
  const anchorIndex = await AnchorIndex.read(workspace, binding, manifest.pending)
  const sources = await openSources(workspace, binding)
  const isPinned = await readPins(workspace, anchorIndex, sources)
  const unavailablePaths = new Set(manifest.unavailable)
  const isRepinned = (path: string) => anchorIndex.findByPath(path).every((anchor) => isPinned(anchor, path))
  const unreviewedPaths = new Set(
    manifest.pending.filter((path) => unavailablePaths.has(path) || !(reviewedPaths.has(path) || isRepinned(path))),
  )
  const isPrematureAdvance = movedBaselineKeys.length > 0 && unreviewedPaths.size > 0
  if (isPrematureAdvance) {
    for (const key of movedBaselineKeys)
      await engine.setBaseline(run.mem, key, preparedRun.before.baselines[key] as string)
    Object.assign(store.dispositions, manifest.disposed)
  }
  const getFileHash = (path: string) =>
    (reviewedPaths.has(path) && manifest.files[path]?.hash) || hashFile(join(root, path))
  for (const path of isPrematureAdvance ? manifest.pending : untaggedPaths) {
    if (unreviewedPaths.has(path)) delete store.dispositions[path]
    else store.dispositions[path] = tagDisposition(store.dispositions[path] ?? 'worked', getFileHash(path))
  }
  const storeBefore = JSON.stringify(store)
  updateExclusions(
    store,
    manifest,
    (path) => reviewedPaths.has(path) || (movedBaselineKeys.length > 0 && !isPrematureAdvance),
  )
  if (isPrematureAdvance || untaggedPaths.length > 0 || JSON.stringify(store) !== storeBefore)
    writeAdvanceStore(root, store)
}

async function correctEngineWrites(context: StepContext, preparedRun: PreparedRun): Promise<void> {
  const { run, manifest, hashlessAnchors } = preparedRun
  if (hashlessAnchors) await correctFilledHashes(readWorkspace(context.root), run.mem, hashlessAnchors)
  if (manifest && run.paid) await correctAdvance(context, preparedRun, manifest)
}

/** Returns the outage that kept it from finishing. A baseline may then cover files that the run was not shown. */
export async function finalizeTask(context: StepContext, preparedRun: PreparedRun): Promise<OutageError | undefined> {
  rmSync(getManifestPath(getRunDirectory(context, preparedRun.run.id)), { force: true })
  // A file that cannot be read here was damaged by the run. The gate reports that, and rolls the run back.
  const error = await correctEngineWrites(context, preparedRun).catch(toUserError)
  if (error instanceof OutageError) return error
  if (error) context.host.log.info(error.message)
  return undefined
}
