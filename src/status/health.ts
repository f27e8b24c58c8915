// Counts each binding's health for the report: how much is described, what is stale, and how far behind it is.

import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { which } from '@actions/io'
import { type Anchor, getAnchorPath, isHashedAnchor, isPathAnchor, readBindingAnchors } from '../memstead/anchors.js'
import { correctTreeStates } from '../memstead/clone-hashes.js'
import { type AnchorState, Engine } from '../memstead/engine.js'
import { hashFile } from '../memstead/hash.js'
import type { Workspace } from '../memstead/workspace.js'
import { buildChildEnvironment } from '../runtime/environment.js'
import type { StepContext } from '../runtime/step-context.js'
import type { State } from '../schedule/schemas.js'
import { listSourceFiles } from '../sources/baselines.js'
import { readTreeHashes } from '../sources/pins.js'
import { throwIfError } from '../util/errors.js'
import { computeDigest, isDirectory } from '../util/files.js'
import { measureBacklog } from './backlog.js'
import type { BindingStatus } from './binding-status.js'
import type { Checkout } from './checkout.js'

type HealthCacheEntry = NonNullable<State['health']>[string]

/** Only the engine can find a quoted passage again, or hash a file that its source prepares first. */
const isEngineRequired = ({ binding }: BindingStatus, anchor: Anchor) =>
  Boolean(anchor.span || binding.sources.find(({ name }) => name === anchor.source)?.preparation)

/** Computes the engine's states for anchors on plain files and directories, because an idle run has no engine. */
async function compareAnchors({ root }: Workspace, status: BindingStatus, anchors: Anchor[]): Promise<AnchorState[]> {
  const hashDirectory = await readTreeHashes(root, status.sources, anchors)
  function getAnchorState(anchor: Anchor): string {
    const path = getAnchorPath(root, anchor, status.binding)
    const absolutePath = join(root, path)
    const isTree = anchor.grain === 'tree'
    if (!existsSync(absolutePath)) return 'orphaned'
    const canDrift = isHashedAnchor(anchor) && anchor.hash && anchor.hash_stability !== 'unstable'
    const hash =
      canDrift &&
      isTree === isDirectory(absolutePath) &&
      (isTree ? hashDirectory(anchor, path) : hashFile(absolutePath))
    return !hash ? 'recheck' : hash === anchor.hash ? 'resolves' : 'drifted'
  }
  return anchors.map((anchor) => ({ ...anchor, entity_id: anchor.entity, state: getAnchorState(anchor) }))
}

/** Undefined if `anchors` need the engine, and none is on PATH. A count is not worth a download. */
async function readAnchorStates(
  step: StepContext,
  { workspace, sources }: Checkout,
  status: BindingStatus,
  anchors: Anchor[],
) {
  if (!anchors.some((anchor) => isEngineRequired(status, anchor))) return compareAnchors(workspace, status, anchors)
  if (!(await which('memstead'))) return undefined
  const engine = new Engine(
    step.root,
    buildChildEnvironment(step, sources.repositoryRoots),
    step.options.timeoutMinutes,
  )
  const entities = new Set(anchors.map(({ entity }) => entity))
  const states = await correctTreeStates(workspace, status.mem.name, await engine.readAnchorStates(status.mem.name))
  return states.filter(({ entity_id }) => entities.has(entity_id))
}

/** The sources' digests follow commits, and anchors are compared with the disk. On a runner the two are the same. */
async function hashUncommittedFiles({ host, root }: StepContext, { sources }: BindingStatus): Promise<string[]> {
  const hashes: string[] = []
  for (const { repository, scope } of host.isRunner ? [] : sources) {
    if (!repository || !scope) continue
    const getArtifact = scope.createArtifactResolver(repository.root)
    for (const path of await repository.listEditedFiles()) {
      const file = getArtifact(path)
      if (file) hashes.push(file, hashFile(join(root, file)))
    }
  }
  return hashes
}

/** Anchored files that no source lists, such as untracked ones. On a runner nobody edits them between two counts. */
async function listUnlistedFiles({ host, root }: StepContext, status: BindingStatus, anchors: Anchor[]) {
  if (host.isRunner) return []
  const sourceFiles = new Set(await listSourceFiles(status))
  const paths = anchors
    .filter(({ grain }) => grain !== 'tree')
    .map((anchor) => getAnchorPath(root, anchor, status.binding))
  return [...new Set(paths)].filter((path) => !sourceFiles.has(path))
}

/** Counting reads every anchored file, so `cachedEntry` is reused until one of its inputs changes. */
export async function measureHealth(
  step: StepContext,
  checkout: Checkout,
  status: BindingStatus,
  cachedEntry?: HealthCacheEntry,
) {
  const { declaration, sourcesDigest, memStatus, sources } = status
  const baselineStatuses = throwIfError(status.synced).map((sourceStatus) => sourceStatus.status)
  const uncommittedHashes = await hashUncommittedFiles(step, status)
  const digestInputs = [
    declaration,
    sourcesDigest,
    memStatus.content,
    memStatus.bookkeeping,
    baselineStatuses,
    uncommittedHashes,
  ]
  const hashInputs = (unlistedFiles: string[] = []) =>
    computeDigest([digestInputs, unlistedFiles.map((path) => hashFile(join(step.root, path)))].join())
  // A source with `change_detection: none` has no digest to tell that its files have changed.
  const isCurrent =
    cachedEntry &&
    cachedEntry.inputs === hashInputs(cachedEntry.unlistedFiles) &&
    !sources.some(({ silent: isUndetectable }) => isUndetectable)
  if (isCurrent && (cachedEntry.health.stale !== undefined || !(await which('memstead')))) return cachedEntry
  const anchors = (await readBindingAnchors(checkout.workspace, status.binding)).filter(isPathAnchor)
  const anchorStates = await readAnchorStates(step, checkout, status, anchors)
  const { staleAnchors: _, ...health } = (await measureBacklog(checkout.workspace, status, anchorStates)).openWork
  const unlistedFiles = await listUnlistedFiles(step, status, anchors)
  return { inputs: hashInputs(unlistedFiles), health, unlistedFiles }
}
