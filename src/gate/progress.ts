// Reads what a run achieved from the checkout and the engine's state files.

import type { AgentResult } from '../agents/agent.js'
import { getTargetKey, readAnchors } from '../memstead/anchors.js'
import { type Binding, shouldArchiveSource } from '../memstead/binding.js'
import { readCloneStates } from '../memstead/clone-hashes.js'
import {
  type Finding,
  findNewestBatch,
  getFindingsPath,
  listUncoveredArtifacts,
  removeFindings,
} from '../memstead/findings.js'
import type { Mem } from '../memstead/mems.js'
import type { Workspace } from '../memstead/workspace.js'
import type { StepContext } from '../runtime/step-context.js'
import type { RunResult } from '../schedule/results.js'
import { ROTATION_BUILD_FILES } from '../schedule/rotation.js'
import type { State } from '../schedule/schemas.js'
import { findNonSourceFiles } from '../sources/sources.js'
import * as layout from '../state/layout.js'
import { measureBacklog } from '../status/backlog.js'
import type { BindingFiles } from '../status/binding-status.js'
import { readBindingFiles } from '../status/checkout.js'
import { getCachedDigests, getPairStatus, readBindingStatus } from '../status/status.js'
import { createUnavailableMatcher, listUnavailableFiles, type UnavailableFiles } from '../status/unavailable-files.js'
import type { PreparedRun } from '../task/prepared-run.js'
import { sortUniqueStrings } from '../util/collections.js'
import { type Diagnostic, throwIfError, type UserError } from '../util/errors.js'
import type { FileContents } from '../util/files.js'
import type { NormalizedDiff } from './normalize.js'

export interface RunProgress {
  /** The agent's failure, or the gate's for a one-shot build that wrote nothing. */
  failure?: string
  /** The checkout holds work worth publishing. */
  changed: boolean
  finishedOneShot: boolean
  baselines: Mem['baselines']
  result: Required<Pick<RunResult, 'after' | 'openWork' | 'progress' | 'files'>> &
    Pick<RunResult, 'memory' | 'bindingHash'>
  diagnostics: Diagnostic[]
}

/**
 * Advances the rotations, which determine the next files, past the run's assigned batch. If `verify_runs` has
 * changed, the agent ran the engine's verify, which has advanced its own. The engine has no rotation for builds.
 */
function advanceRotations(files: FileContents, { run, state, nextRotations }: PreparedRun): FileContents {
  const currentRotations = layout.parseRotations(files, run.binding)
  const hasEngineVerified =
    currentRotations.verify_runs !== layout.parseRotations(state.files[run.binding], run.binding).verify_runs
  if (!nextRotations || (run.operation === 'verify' && hasEngineVerified)) return files
  const buildRotation = nextRotations.rotations[ROTATION_BUILD_FILES]
  const rotations = { ...currentRotations.rotations, ...(buildRotation && { [ROTATION_BUILD_FILES]: buildRotation }) }
  const updatedRotations = run.operation === 'verify' ? nextRotations : { ...currentRotations, rotations }
  return { ...files, [layout.getRotationsPath(run.binding)]: layout.encodeRotations(updatedRotations) }
}

/**
 * The binding's state files. Findings on files that git ignores are dropped, or an agent would be sent to describe
 * `.env`. So is the drift that a verify found on unavailable files: it compared content that is in no commit. So is
 * drift on a tree anchor that resolves in a clean clone. `unmeasured` has the anchored artifacts that were unavailable.
 */
async function collectStateFiles(
  workspace: Workspace,
  preparedRun: PreparedRun,
  bindingFiles: BindingFiles,
  isFinished: boolean,
) {
  const { root } = workspace
  const { binding, operation, mem } = preparedRun.run
  const { sources } = bindingFiles
  const { files: filesByOwner, diagnostics } = layout.groupFilesByBinding(layout.readStateFiles(root))
  const bindingStateFiles = { ...preparedRun.state.files[binding], ...filesByOwner[binding] }
  const findings = layout.parseStoredFindings(bindingStateFiles, binding).batches.flatMap((batch) => batch.findings)
  const foreignPaths = await findNonSourceFiles(root, sources, listUncoveredArtifacts(findings))
  const unavailableFiles: UnavailableFiles =
    operation === 'verify' ? await listUnavailableFiles(bindingFiles) : new Map()
  const isUnavailable = createUnavailableMatcher(unavailableFiles, sources)
  const anchors = unavailableFiles.size > 0 ? await readAnchors(workspace, mem) : []
  const unmeasuredArtifacts = sortUniqueStrings(anchors.map(({ artifact }) => artifact).filter(isUnavailable))
  const hasAnchorFindings = findings.some(({ target }) => target.kind === 'anchor')
  const cloneStates = hasAnchorFindings ? await readCloneStates(workspace, mem) : undefined
  const isDropped = ({ class: kind, target }: Finding) => {
    if (kind === 'uncovered') return foreignPaths.has(target.artifact)
    const isResolvedInClone = target.kind === 'anchor' && cloneStates?.get(getTargetKey(target)) === 'resolves'
    return isResolvedInClone || isUnavailable(target.artifact)
  }
  const findingsStore = bindingStateFiles[getFindingsPath(binding)]
  if (findingsStore && findings.some(isDropped))
    bindingStateFiles[getFindingsPath(binding)] = removeFindings(findingsStore, isDropped)
  const sharedStateFiles = { [layout.NO_BINDING]: filesByOwner[layout.NO_BINDING] ?? {} }
  const files: State['files'] = {
    [binding]: isFinished ? advanceRotations(bindingStateFiles, preparedRun) : bindingStateFiles,
    ...sharedStateFiles,
  }
  return { files, diagnostics, unmeasured: unmeasuredArtifacts.length > 0 ? unmeasuredArtifacts : undefined }
}

/** Uses the binding as it was claimed: in the CLI, a person may have edited its file meanwhile. */
async function readBindingAfterRun(
  { options }: StepContext,
  claimedBinding: Binding,
  { workspace, diff }: NormalizedDiff,
) {
  const heads = Object.fromEntries(
    diff.snapshot.workTrees.flatMap(({ directory, git }) => (git ? [[directory, git.commit]] : [])),
  )
  // A source mem that the build archived is gone by now, and reading it would fail.
  const binding = shouldArchiveSource(claimedBinding)
    ? { ...claimedBinding, sources: [], reference_mems: [] }
    : claimedBinding
  const otherBindings = workspace.bindings.filter(({ id }) => id !== binding.id)
  const { bindings } = await readBindingFiles({ ...workspace, bindings: [...otherBindings, binding] }, [binding], {
    afterRun: true,
    token: options.token,
    heads,
  })
  return throwIfError(bindings.get(binding.id) as BindingFiles | UserError)
}

export async function measureProgress(
  step: StepContext,
  preparedRun: PreparedRun,
  normalizedDiff: NormalizedDiff,
  agentResult: AgentResult,
): Promise<NormalizedDiff & { progress: RunProgress }> {
  const { workspace, diff, anchorStates, loss } = normalizedDiff
  const { run, binding, state, task } = preparedRun
  const { status: pairStatus } = preparedRun.before
  const bindingFiles = await readBindingAfterRun(step, binding, normalizedDiff)

  const { baselines } = bindingFiles.mem
  const isBaselineRewritten = (key: string) => baselines[key] !== preparedRun.before.baselines[key]
  const hasAdvanceChanged = Object.entries(bindingFiles.advances).some(
    ([id, digest]) => digest !== (preparedRun.before.advances[id] ?? ''),
  )
  const hasProgress =
    bindingFiles.mem.content !== pairStatus.mem.content ||
    hasAdvanceChanged ||
    preparedRun.before.behind.some(isBaselineRewritten)
  const isVerify = run.operation === 'verify'
  const failure =
    agentResult.failure ??
    (diff.inScopeChanges.length === 0 ? agentResult.denial : undefined) ??
    (pairStatus.oneShot && !hasProgress ? 'A one-shot build that writes nothing is not done.' : undefined)
  const isFinished = failure === undefined

  const {
    files,
    diagnostics,
    unmeasured: unmeasuredArtifacts,
  } = await collectStateFiles(workspace, preparedRun, bindingFiles, isFinished)
  const combinedDigests = { ...preparedRun.before.digests, ...getCachedDigests(state, binding.id) }
  const bindingStatus = await readBindingStatus(workspace, bindingFiles, { ...state, files }, combinedDigests)
  const { openWork: backlog, uncovered: uncoveredPaths } = await measureBacklog(workspace, bindingStatus, anchorStates)
  const { stale, staleAnchors } = anchorStates ? backlog : preparedRun.before.openWork

  // Reading part of a large file counts as progress, though the file is still pending.
  const parts = Object.values(preparedRun.manifest?.files ?? {}).flatMap(({ part }) => part ?? [])
  const readPartCount = parts.filter(
    ({ key, next: updatedRotations }) =>
      updatedRotations && bindingFiles.advance.dispositions[key] === updatedRotations,
  ).length
  const backlogBefore = {
    ...preparedRun.before.openWork,
    pending: preparedRun.before.openWork.pending + (run.operation === 'sync' ? readPartCount : 0),
  }

  const batch = run.operation === 'build' && isFinished ? task?.batch : undefined
  const assignedPaths = new Set([...(state.pairs[run.key]?.declined ?? []), ...(batch?.files ?? [])])
  const pairStateUpdate = {
    ...(!isVerify && { baselines: bindingStatus.digests }),
    ...(isVerify && isFinished && { unmeasured: unmeasuredArtifacts }),
    ...(batch && {
      batch: { rotation: batch.rotation, batchIndex: batch.batchIndex },
      declined: uncoveredPaths.filter((file) => assignedPaths.has(file)),
    }),
    ...(loss && { loss }),
  }
  // After the engine's own verify, its newest findings carry its hash of the binding as it is now.
  const findingsBatch =
    isVerify && !run.paid
      ? findNewestBatch(layout.parseStoredFindings(files[run.binding], run.binding).batches)
      : undefined
  const progress = {
    failure,
    changed: hasProgress || (isVerify && Object.keys(baselines).some(isBaselineRewritten)),
    finishedOneShot: pairStatus.oneShot && isFinished,
    baselines,
    diagnostics,
    result: {
      after: getPairStatus(bindingStatus, run.operation),
      openWork: { before: backlogBefore, after: { ...backlog, stale, staleAnchors } },
      progress: hasProgress && !isVerify,
      files,
      memory: pairStateUpdate,
      bindingHash: findingsBatch?.key.binding_hash,
    },
  }
  return { ...normalizedDiff, progress }
}
