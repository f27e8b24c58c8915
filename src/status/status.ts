// Combines the checkout with the stored state into the pair statuses that selection uses.

import { hasOneShotMarker } from '../memstead/advance.js'
import { getArtifactPath } from '../memstead/anchors.js'
import { isPathSource } from '../memstead/binding.js'
import { ENGINE_MISSING_MESSAGE } from '../memstead/engine.js'
import { type Finding, listOpenFindings } from '../memstead/findings.js'
import { OPERATION_KINDS, type OperationKind } from '../memstead/operations.js'
import type { Workspace } from '../memstead/workspace.js'
import type { StepContext } from '../runtime/step-context.js'
import { classifyPendingFiles } from '../schedule/file-queue.js'
import { getContentDigest } from '../schedule/holds.js'
import { getPairKey, type Pair, type PairStatus, skipPair } from '../schedule/pair.js'
import type { Digests, State } from '../schedule/schemas.js'
import { setEntry } from '../schedule/state.js'
import { compareWithBaselines, fetchBaselines, type SourceStatus } from '../sources/baselines.js'
import { isPathInSource } from '../sources/sources.js'
import { parseStoredFindings } from '../state/layout.js'
import { sortRecordByKey } from '../util/collections.js'
import { createDiagnostic, type Diagnostic, throwIfError, toUserError, UserError } from '../util/errors.js'
import { computeDigest } from '../util/files.js'
import { isHeldWorkInCheckout } from './added-lines.js'
import { listUncoveredFiles } from './backlog.js'
import { type BindingFiles, type BindingStatus, getSourceStatuses } from './binding-status.js'
import { dropRepairedFindings, summarizeChanges } from './changes.js'
import { type Checkout, listPairs } from './checkout.js'
import { isAutomaticallyExcluded } from './exclusions.js'
import { measureHealth } from './health.js'
import { listSetAsidePaths, releaseFilesIfForced } from './set-aside-files.js'
import {
  addSetAsideFiles,
  createUnavailableMatcher,
  createUnavailableWarnings,
  listUnavailableFiles,
} from './unavailable-files.js'

export interface WorkspaceStatus {
  checkout: Checkout
  bindings: Map<string, BindingStatus | UserError>
  pairs: Pair[]
  health: NonNullable<State['health']>
  /** The input state, with the counts and digests that are cached for the next pass. */
  state: State
  pullRequestUrl?: string
  diagnostics: Diagnostic[]
}

export const getCachedDigests = (state: State, binding: string): Digests =>
  Object.assign(
    {},
    state.digests[binding],
    ...OPERATION_KINDS.map((operation) => state.pairs[getPairKey(binding, operation)]?.baselines),
  )

/**
 * Ignores findings that were fixed since the last verify, as by a build or a pull request. Without this we would
 * pay for a sync with nothing to do.
 */
async function readFindings(workspace: Workspace, files: BindingFiles, state: State): Promise<Finding[]> {
  const { binding, declaration, advance, memStatus } = files
  const measurement = state.pairs[getPairKey(binding.id, 'verify')]?.measured
  const engineHash = measurement?.declaration === declaration ? measurement.bindingHash : undefined
  const findingsStore = parseStoredFindings(state.files[binding.id], binding.id)
  const findings = listOpenFindings(
    findingsStore,
    binding,
    (artifact) => advance.excluded.has(artifact),
    engineHash,
  ).filter(({ target }) => !isAutomaticallyExcluded(getArtifactPath(target.artifact)))
  const isOutdated = measurement && measurement.content !== getContentDigest(state, memStatus)
  if (binding.operations.verify?.trigger !== 'loop' || !isOutdated || findings.length === 0) return findings
  return dropRepairedFindings(workspace, files, findings)
}

export async function readBindingStatus(
  workspace: Workspace,
  files: BindingFiles,
  state: State,
  cachedDigests: Digests,
) {
  const landedJobIds: string[] = []
  for (const hold of state.holds.filter(({ mem }) => mem === files.mem.name)) {
    if (await isHeldWorkInCheckout(workspace, hold)) landedJobIds.push(hold.job)
  }
  const allFindings = await readFindings(workspace, files, state)
  const setAsidePaths = listSetAsidePaths(workspace.root, files, state)
  const isUnavailable =
    allFindings.length > 0
      ? createUnavailableMatcher(addSetAsideFiles(await listUnavailableFiles(files), setAsidePaths), files.sources)
      : undefined
  const findings = allFindings.filter(({ target }) => !isUnavailable?.(target.artifact))
  const waitingFindings = allFindings.filter(({ target }) => isUnavailable?.(target.artifact))
  const comparison = await compareWithBaselines(files, cachedDigests)
  // A file may be changed, synced, and changed back before the baseline moves. It then equals the baseline, but its
  // entities describe the version in between, so the source still counts as moved.
  const markReopenedSource = (sourceStatus: SourceStatus): SourceStatus =>
    sourceStatus.status === 'current' &&
    files.advance.reopened.some((path) => isPathInSource(sourceStatus.source, path))
      ? { ...sourceStatus, status: 'moved' }
      : sourceStatus
  const syncStatuses =
    comparison.synced instanceof UserError ? comparison.synced : comparison.synced.map(markReopenedSource)
  return {
    ...files,
    ...comparison,
    synced: syncStatuses,
    findings,
    waitingFindings,
    setAsidePaths,
    showsWorkOf: landedJobIds,
  } satisfies BindingStatus
}

export function getPairStatus(bindingStatus: BindingStatus, operation: OperationKind): PairStatus {
  const { sources, reference_mems, operations } = bindingStatus.binding
  const sourceStatuses = getSourceStatuses(bindingStatus, operation)
  const findings = operation === 'verify' ? [] : bindingStatus.findings
  const identities = findings
    .map((finding) => `${finding.class} ${finding.target.entity} ${finding.target.artifact}`)
    .sort()
  return {
    mem: { ...bindingStatus.memStatus, showsWorkOf: bindingStatus.showsWorkOf },
    declaration: bindingStatus.declaration,
    sources: bindingStatus.sourcesDigest,
    baseline:
      (['moved', 'missing'] as const).find((kind) =>
        sourceStatuses.some((sourceStatus) => sourceStatus.status === kind),
      ) ?? 'current',
    findings: { count: findings.length, digest: findings.length > 0 ? computeDigest(identities.join('\0')) : '' },
    oneShot: operation === 'build' && operations.build?.mode === 'one-shot',
    markedDone: bindingStatus.markedDone,
    syncLoops: operations.sync?.trigger === 'loop',
    verifyLoops: operations.verify?.trigger === 'loop',
    unserved: 0,
    batchSize: Math.max(operations.build?.batch_size ?? 1, 1),
    listable: sources.every(isPathSource) && reference_mems.length === 0,
    paid: true,
  }
}

function formatStartError(operation: OperationKind): string {
  if (operation === 'verify') return `A verify is due. ${ENGINE_MISSING_MESSAGE}`
  return `A ${operation} is due and has no command. Set command or ${operation}-command, or narrow operation.`
}

async function hashUnavailableFiles(bindingStatus: BindingStatus): Promise<string> {
  return computeDigest(
    [...(await listUnavailableFiles(bindingStatus)).keys(), ...bindingStatus.setAsidePaths].join('\0'),
  )
}

async function hasEditedFiles({ sources }: BindingStatus): Promise<boolean> {
  const editedPaths = await Promise.all(sources.map(({ repository }) => repository?.listEditedFiles() ?? []))
  return editedPaths.some((paths) => paths.length > 0)
}

/** Counting means listing every file, so the count is cached until one of its inputs changes. */
async function countUnassignedFiles(
  { host }: StepContext,
  checkout: Checkout,
  bindingStatus: BindingStatus,
  state: State,
) {
  const { binding, declaration, sourcesDigest, memStatus, sources } = bindingStatus
  const declinedFiles = state.pairs[getPairKey(binding.id, 'build')]?.declined
  // `sourcesDigest` leaves out sources with `change_detection: none`.
  const undetectableDigests = await Promise.all(
    sources.filter(({ silent: isUndetectable }) => isUndetectable).map((source) => source.getCurrentDigest()),
  )
  const digestInputs = [
    declaration,
    sourcesDigest,
    memStatus.content,
    memStatus.bookkeeping,
    checkout.policy.filter,
    declinedFiles,
  ]
  const inputsDigest = computeDigest(
    JSON.stringify([digestInputs, undetectableDigests, ...bindingStatus.setAsidePaths]),
  )
  const cachedEntry = state.unserved[binding.id]
  if (cachedEntry?.inputs === inputsDigest) {
    const { count, unavailable: unavailableDigest } = cachedEntry
    // Outside a runner, a person may have edited a file that was counted.
    const isCurrent = unavailableDigest
      ? unavailableDigest === (await hashUnavailableFiles(bindingStatus))
      : count === 0 || host.isRunner || !(await hasEditedFiles(bindingStatus))
    if (isCurrent) return cachedEntry
  }
  const { unserved: unassignedFiles, waitingPaths } = await listUncoveredFiles(checkout, bindingStatus, state)
  return {
    inputs: inputsDigest,
    count: unassignedFiles.size,
    unavailable: waitingPaths.length > 0 ? await hashUnavailableFiles(bindingStatus) : undefined,
  }
}

/** Undefined if the pair has no changes to handle. They go to the sync, or to the build if no sync loops. */
async function readChangeSummary(
  { workspace }: Checkout,
  pair: Pair,
  bindingStatus: BindingStatus,
  pairStatus: PairStatus,
) {
  const shouldHandleChanges =
    pair.operation === 'sync' || (pair.operation === 'build' && !pairStatus.syncLoops && !pairStatus.oneShot)
  if (!shouldHandleChanges || pairStatus.baseline !== 'moved') return undefined
  return summarizeChanges(workspace, bindingStatus)
}

/** Omits a file that a person has since accepted or excluded. */
async function listOpenSetAsidePaths(
  checkout: Checkout,
  { operation }: Pair,
  bindingStatus: BindingStatus,
  state: State,
  waitingChanges: string[] = [],
) {
  if (bindingStatus.setAsidePaths.length === 0 || operation === 'verify') return []
  const otherArtifacts =
    operation === 'sync'
      ? bindingStatus.waitingFindings.map(({ target }) => target.artifact)
      : (await listUncoveredFiles(checkout, bindingStatus, state)).waitingPaths
  return bindingStatus.setAsidePaths.filter((path) =>
    [...waitingChanges, ...otherArtifacts].some(
      createUnavailableMatcher(new Map([[path, 'set-aside']]), bindingStatus.sources),
    ),
  )
}

async function readPair(
  context: StepContext,
  checkout: Checkout,
  pair: Pair,
  bindingStatus: BindingStatus,
  state: State,
) {
  const { operation } = pair
  const {
    stalled: stalledStreak,
    failure: failureStreak,
    ranFree: isLastRunUnpaid,
    fruitless: fruitlessStreak,
    queue,
    unmeasured: unmeasuredArtifacts,
  } = state.pairs[pair.key] ?? {}
  const pairStatus = getPairStatus(bindingStatus, operation)
  const unassignedCount =
    operation === 'build' && !pairStatus.oneShot
      ? await countUnassignedFiles(context, checkout, bindingStatus, state)
      : undefined
  pairStatus.unserved = unassignedCount?.count ?? 0

  const changeSummary = await readChangeSummary(checkout, pair, bindingStatus, pairStatus)
  // If the last run without an agent stalled or failed, the next run uses the agent.
  const freeSync =
    checkout.hasEngine && !(isLastRunUnpaid && (stalledStreak || failureStreak)) && changeSummary?.freeSync
  const shouldIgnoreChanges = !freeSync && changeSummary?.canSkipAgent
  if (shouldIgnoreChanges) pairStatus.baseline = 'current'
  if (shouldIgnoreChanges && operation === 'build') pairStatus.sources = fruitlessStreak?.sources ?? pairStatus.sources

  const hasWaitingFiles = Boolean(
    changeSummary?.waitingPaths.length ||
      unassignedCount?.unavailable ||
      (operation === 'sync' && bindingStatus.waitingFindings.length > 0),
  )
  const hasOtherWork =
    (changeSummary !== undefined && !shouldIgnoreChanges) ||
    (operation === 'sync' ? pairStatus.findings.count > 0 : pairStatus.unserved > 0 || !pairStatus.listable)
  // `unserved` already keeps a build from resting before its uncovered files have been assigned.
  const queuedPaths = operation === 'sync' ? queue?.order : changeSummary?.pathsToRead
  return {
    pair: {
      ...pair,
      skipReason: undefined,
      status: {
        ...pairStatus,
        paid: operation === 'verify' ? checkout.agentOperations.includes('verify') : !freeSync,
        onlyMovesBaseline: freeSync === 'baseline',
        isWaitingForFiles: hasWaitingFiles && !hasOtherWork,
        pendingTurn: classifyPendingFiles(queuedPaths ?? [], queue),
        hasUntriedChanges: classifyPendingFiles(changeSummary?.pathsToRead ?? [], queue) === 'untried',
        setAsidePaths: await listOpenSetAsidePaths(checkout, pair, bindingStatus, state, changeSummary?.waitingPaths),
        hasUnmeasuredFiles:
          unmeasuredArtifacts &&
          !unmeasuredArtifacts.every(
            createUnavailableMatcher(await listUnavailableFiles(bindingStatus), bindingStatus.sources),
          ),
        cannotStart: checkout.canStart.includes(operation) ? undefined : formatStartError(operation),
      },
    },
    unserved: unassignedCount,
    diagnostics: hasWaitingFiles
      ? createUnavailableWarnings(
          pair.binding,
          changeSummary?.unavailable ?? (await listUnavailableFiles(bindingStatus)),
        )
      : [],
  }
}

/** A one-shot build may archive its source when it finishes. That it can no longer read the source is then no error. */
function blockPair({ workspace }: Checkout, pair: Pair, { message }: UserError): Pair {
  const binding =
    pair.operation === 'build' && workspace.bindings.find(({ id: bindingId }) => bindingId === pair.binding)
  const isDone = binding && hasOneShotMarker(workspace.root, binding)
  return skipPair(pair, isDone ? { kind: 'one-shot-done' } : { kind: 'blocked', problem: message })
}

/**
 * Keeps only the digests of baselines that are still in use. One that is already stored is not replaced, because the
 * new one may come from work that is never merged.
 */
function pruneDigests(state: State, bindings: WorkspaceStatus['bindings']): State['digests'] {
  const digests = { ...state.digests }
  for (const [bindingId, bindingStatus] of bindings) {
    if (bindingStatus instanceof UserError) continue
    const activeDigests = Object.entries(sortRecordByKey(bindingStatus.digests))
    digests[bindingId] = Object.fromEntries(
      activeDigests.map(([key, digest]) => [key, state.digests[bindingId]?.[key] ?? digest]),
    )
  }
  return digests
}

export async function readStatus(
  context: StepContext,
  checkout: Checkout,
  storedState: State,
): Promise<WorkspaceStatus> {
  const { workspace } = checkout
  const state = releaseFilesIfForced(checkout, storedState)
  const readableBindings = [...checkout.bindings.values()].filter(
    (bindingFiles): bindingFiles is BindingFiles => !(bindingFiles instanceof UserError),
  )
  await fetchBaselines(readableBindings.map((files) => [files, getCachedDigests(state, files.binding.id)]))
  const bindings: WorkspaceStatus['bindings'] = new Map()
  for (const [bindingId, files] of checkout.bindings) {
    const readBinding = async () =>
      readBindingStatus(workspace, throwIfError(files), state, getCachedDigests(state, bindingId))
    bindings.set(bindingId, await readBinding().catch(toUserError))
  }

  const pairs: Pair[] = []
  const unassignedCounts: State['unserved'] = { ...state.unserved }
  const diagnostics = [...workspace.diagnostics]
  for (const pair of listPairs(workspace)) {
    const bindingStatus = bindings.get(pair.binding)
    const pairResult =
      bindingStatus instanceof UserError
        ? bindingStatus
        : bindingStatus && (await readPair(context, checkout, pair, bindingStatus, state).catch(toUserError))
    pairs.push(pairResult instanceof UserError ? blockPair(checkout, pair, pairResult) : (pairResult?.pair ?? pair))
    if (!pairResult || pairResult instanceof UserError) continue
    if (pairResult.unserved) unassignedCounts[pair.binding] = pairResult.unserved
    diagnostics.push(...pairResult.diagnostics)
  }
  const health = { ...state.health }
  for (const [bindingId, bindingStatus] of bindings) {
    const healthEntry =
      bindingStatus instanceof UserError
        ? bindingStatus
        : await measureHealth(context, checkout, bindingStatus, health[bindingId]).catch(toUserError)
    setEntry(health, bindingId, healthEntry instanceof UserError ? undefined : healthEntry)
    if (bindingStatus instanceof UserError) continue
    diagnostics.push(...bindingStatus.diagnostics)
    if (healthEntry instanceof UserError)
      diagnostics.push(createDiagnostic('warning', `${bindingId} has no health to show. ${healthEntry.message}`))
  }
  return {
    checkout,
    bindings,
    pairs,
    health,
    diagnostics,
    state: { ...state, unserved: unassignedCounts, health, digests: pruneDigests(state, bindings) },
  }
}
