// Finds what the engine's `projection verify --full` would, from the states of the anchors alone. That command takes a
// minute for a large binding, and writes to the checkout.

import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describeAbsentSubmodule } from '../../git/submodules.js'
import { type Anchor, isHashedAnchor, isPathAnchor, readAnchors } from '../../memstead/anchors.js'
import { type Binding, listSourceMems } from '../../memstead/binding.js'
import { computeBindingHash } from '../../memstead/binding-hash.js'
import { correctTreeStates } from '../../memstead/clone-hashes.js'
import type { Engine } from '../../memstead/engine.js'
import type { Finding } from '../../memstead/findings.js'
import { classifyEntityChanges } from '../../memstead/integrity.js'
import { readEntities } from '../../memstead/mem-files.js'
import { ANCHORS_FILE, readMems } from '../../memstead/mems.js'
import { findMovedEntities } from '../../memstead/moved-entities.js'
import { listMissingSubmodules, type Review, readRenames } from '../../review/review.js'
import { describeLfsPointers, listLfsPointers } from '../../sources/sources.js'
import { createDiagnostic, type Diagnostic, toUserError, UserError } from '../../util/errors.js'
import { isDirectory } from '../../util/files.js'
import { isAtOrUnder } from '../../util/paths.js'
import { formatCount, formatTruncatedList } from '../../util/text.js'
import { ChangeAttributor, type FindingAttribution, listUntruncatedPaths } from './attribution.js'
import { findCoverageGaps } from './coverage.js'
import { assertEntitiesLoad, createMassDeletionWarnings } from './integrity.js'

type ObservedAnchor = Anchor & { state?: string | null }

/** A finding, with its binding and whether the change caused it. */
export interface AttributedFinding extends Finding, FindingAttribution {
  binding: Binding
  anchor?: Anchor
}

/** An anchor whose file changed, and which cannot show whether it has drifted: say, because it has no hash. */
export interface UnmeasuredAnchor extends FindingAttribution {
  binding: Binding
  anchor: Anchor
  cause: keyof typeof CAUSE_MESSAGES
}

export interface Measurement {
  findings: AttributedFinding[]
  unmeasured: UnmeasuredAnchor[]
  diagnostics: Diagnostic[]
  /** Entities whose anchored files are all deleted. */
  sourcelessEntities?: string[]
  /** An entity's file was renamed without its anchors. */
  hasMovedEntity?: boolean
  attribution?: ChangeAttributor
}

const CAUSE_MESSAGES = {
  cut: 'cannot be measured: the engine cuts a path at "@" or "#". Remove the anchor, and exclude the file.',
  directory: 'names a path that is now a directory.',
  file: 'names a path that is now a file.',
  hashless: 'has no hash to compare with.',
  unobserved: 'was given no state that we know by the engine.',
}

const FINDINGS_BY_STATE: Record<string, Pick<Finding, 'class' | 'detail'>> = {
  orphaned: { class: 'unresolvable-anchor', detail: 'its artifact is gone' },
  drifted: { class: 'drifted', detail: 'its artifact no longer has the anchored hash' },
  span_absent: { class: 'drifted', detail: 'the passage that it quotes is gone' },
  recheck: { class: 'queued-for-adjudication', detail: 'its anchor cannot tell whether it is still right' },
}

function describeState(root: string, anchor: ObservedAnchor, path: string) {
  if (anchor.state !== 'recheck') return FINDINGS_BY_STATE[anchor.state ?? '']
  // A verify would give such an anchor its first hash, and report nothing.
  const isHashable =
    anchor.grain === 'tree' ? anchor.source && isDirectory(join(root, path)) : !isDirectory(join(root, path))
  return isHashedAnchor(anchor) && (anchor.hash || !isHashable) ? FINDINGS_BY_STATE.recheck : undefined
}

function findCause(root: string, anchor: ObservedAnchor, path: string): UnmeasuredAnchor['cause'] | undefined {
  if (!isPathAnchor(anchor) || !isHashedAnchor(anchor)) return undefined
  if (listUntruncatedPaths(anchor.artifact).some((uncutPath) => path.endsWith(uncutPath))) return 'cut'
  if (anchor.state !== 'resolves' && !FINDINGS_BY_STATE[anchor.state ?? '']) return 'unobserved'
  if (!existsSync(join(root, path))) return undefined
  const isTree = anchor.grain === 'tree'
  if (isTree !== isDirectory(join(root, path))) return isTree ? 'file' : 'directory'
  return anchor.hash || anchor.span ? undefined : 'hashless'
}

/** Whether the change edits a file outside the binding's scopes that one of its anchors reaches through a link. */
export async function isReachedByLink(review: Review, binding: Binding): Promise<boolean> {
  const anchors = await readAnchors(review.workspace, binding.destination_mem).catch(toUserError)
  // A mem that cannot be read fails only the changes that are known to touch it.
  if (anchors instanceof UserError) return false
  const attribution = new ChangeAttributor(review, binding, anchors)
  return anchors.some(
    (anchor) =>
      isPathAnchor(anchor) && attribution.isInScope(anchor) && attribution.attributeAnchor(anchor).changedFile,
  )
}

function measureAnchors(
  { workspace }: Review,
  binding: Binding,
  attribution: ChangeAttributor,
  anchors: ObservedAnchor[],
) {
  const otherBindingHashes = new Set(workspace.bindings.map((workspaceBinding) => computeBindingHash(workspaceBinding)))
  otherBindingHashes.delete(computeBindingHash(binding))
  const inScopeAnchors = anchors.filter(
    (anchor) => !otherBindingHashes.has(anchor.binding ?? '') && attribution.isInScope(anchor),
  )
  const orphanedAnchors = new Set(anchors.filter(({ state }) => state === 'orphaned'))
  const measurement: Measurement = { findings: [], unmeasured: [], diagnostics: [] }
  const addDiagnostic = (level: Diagnostic['level'], message: string) =>
    measurement.diagnostics.push(createDiagnostic(level, `${binding.id}: ${message}`))
  for (const anchor of inScopeAnchors) {
    const { entity, artifact } = anchor
    const attributedAnchor = { ...attribution.attributeAnchor(anchor), binding, anchor }
    const finding = describeState(workspace.root, anchor, attributedAnchor.path)
    const target = { kind: 'anchor', entity, artifact }
    if (finding) measurement.findings.push({ ...finding, ...attributedAnchor, target })
    const cause = attributedAnchor.changedFile && findCause(workspace.root, anchor, attributedAnchor.path)
    if (!cause) continue
    if (cause === 'file' || cause === 'directory') orphanedAnchors.add(anchor)
    // If the change also edits the entity, its author has reviewed it, and a warning is enough.
    const isEntityEdited = attribution.isEntityChanged(entity)
    if (!isEntityEdited) measurement.unmeasured.push({ ...attributedAnchor, cause })
    addDiagnostic(
      isEntityEdited ? 'warning' : 'error',
      `${attributedAnchor.changedFile} changed, and the anchor of ${entity} on ${artifact} ${CAUSE_MESSAGES[cause]}`,
    )
  }
  const unobservedCount = inScopeAnchors.filter(({ state }) => !state).length
  if (unobservedCount > 0)
    addDiagnostic(
      'notice',
      `the engine cannot observe ${formatCount(unobservedCount, 'anchor')}, such as those on a URL.`,
    )
  if (inScopeAnchors.length === 0) addDiagnostic('notice', 'it has no anchor in scope, so no drift can show.')
  const entitiesWithSource = new Set(
    anchors.filter((anchor) => !orphanedAnchors.has(anchor)).map(({ entity }) => entity),
  )
  return {
    ...measurement,
    sourcelessEntities: [...orphanedAnchors]
      .map(({ entity }) => entity)
      .filter((entity) => !entitiesWithSource.has(entity)),
  }
}

/** The engine reports an absent submodule's files as deleted, so the repair would delete their entities. */
async function assertSubmodulesPresent(review: Review, measurement: Measurement) {
  const { step, changedPaths } = review
  const relevantFindings = measurement.findings.filter(
    (finding) => finding.isTheChanges || step.options.failOn === 'all',
  )
  if (relevantFindings.length === 0) return
  const entities = new Set(relevantFindings.map(({ target }) => target.entity))
  const sourcelessEntities = new Set(measurement.sourcelessEntities)
  const deletionFindings = measurement.findings.filter(
    ({ target: { entity = '' } }) => entities.has(entity) && sourcelessEntities.has(entity),
  )
  for (const directory of await listMissingSubmodules(review)) {
    if (
      [...relevantFindings, ...deletionFindings].some((finding) =>
        isAtOrUnder(changedPaths.resolveLinks(finding.path), directory),
      )
    )
      throw new UserError(describeAbsentSubmodule(changedPaths.toRepositoryPath(directory)))
  }
}

/** git detects no rename in a file that was moved and rewritten, and only its author knows which entity it became. */
function describeDanglingAnchors({ files }: Review, mem: string, anchors: Anchor[]): string[] {
  const { created, deleted } = classifyEntityChanges(mem, [...files.values()])
  const anchoredIds = new Set(anchors.map(({ entity }) => entity.normalize()))
  const danglingIds = deleted.map(({ id }) => id).filter((id) => anchoredIds.has(id))
  const unanchoredIds = created.map(({ id }) => id).filter((id) => !anchoredIds.has(id))
  if (danglingIds.length === 0 || unanchoredIds.length === 0) return []
  return [
    `This change deletes ${formatTruncatedList(danglingIds)} but leaves the anchors, where they show no drift, and adds ${formatTruncatedList(unanchoredIds)} with none. ` +
      `In the mem's ${ANCHORS_FILE}, change each old id to its new one, or remove its entry if the entity is gone for good.`,
  ]
}

/** Reassigns anchors stored under a renamed entity's old id to its new id, in memory, as `accept` will. */
async function applyEntityMoves(review: Review, mem: string, storedAnchors: ObservedAnchor[]) {
  const { changedPaths, workspace, step } = review
  const isEntityDeleted = ({ entity }: Anchor) =>
    changedPaths.paths.get(changedPaths.getEntityPath(entity) ?? '')?.how === 'deleted'
  const movedEntities = findMovedEntities(
    workspace,
    mem,
    storedAnchors.some(isEntityDeleted) ? await readRenames(review) : new Map(),
    storedAnchors,
  )
  const level = step.options.failOn === 'never' ? 'warning' : 'error'
  const allAnchors = storedAnchors.map((anchor) =>
    movedEntities.has(anchor.entity) ? { ...anchor, entity: movedEntities.get(anchor.entity) as string } : anchor,
  )
  return {
    allAnchors,
    danglingDiagnostics: describeDanglingAnchors(review, mem, allAnchors).map((message) =>
      createDiagnostic(level, message),
    ),
    moveDiagnostics: [...movedEntities].map(([oldId, newId]) =>
      createDiagnostic(
        level,
        `${oldId} is now ${newId}, but its anchors are under the old id, where they show no drift. "memstead-loop accept" moves them.`,
      ),
    ),
  }
}

/** If `engine` is undefined, finds only the errors that prevent checking `binding`. */
export async function measureBinding(
  review: Review,
  binding: Binding,
  engine: Engine | undefined,
): Promise<Measurement> {
  const { workspace, sources } = review
  const mem = binding.destination_mem
  const statesPromise = engine
    ?.readAnchorStates(mem)
    .then((states) => correctTreeStates(workspace, mem, states, review.includesUntracked))
    .catch(toUserError)
  const getMem = await readMems(workspace, [mem, ...listSourceMems(binding).map((sourceMem) => sourceMem.mem)])
  getMem(mem)
  const trackedSources = await sources.openSources(binding, getMem)
  await sources.assertMemNotSparse(mem)
  const entities = await readEntities(workspace, mem)
  const lossWarnings = await createMassDeletionWarnings(review, binding)
  const anchorStates = await statesPromise
  if (anchorStates instanceof UserError) throw anchorStates
  const storedAnchors: ObservedAnchor[] =
    anchorStates?.map((anchor) => ({ ...anchor, entity: anchor.entity_id })) ??
    (await readAnchors(workspace, mem)).map((anchor) => ({ ...anchor, state: 'resolves' }))
  const { allAnchors, moveDiagnostics, danglingDiagnostics } = await applyEntityMoves(review, mem, storedAnchors)
  const attribution = new ChangeAttributor(review, binding, allAnchors)
  const anchors = allAnchors.filter(({ entity }) => entities.get(entity.normalize())?.trim())
  const measurement = measureAnchors(review, binding, attribution, anchors)
  const { findings, unmeasured, sourcelessEntities } = measurement
  const diagnostics = [...measurement.diagnostics, ...moveDiagnostics, ...danglingDiagnostics, ...lossWarnings]
  const hasMovedEntity = moveDiagnostics.length > 0
  if (!engine) return { findings, unmeasured, diagnostics, hasMovedEntity, attribution }
  await assertSubmodulesPresent(review, measurement)
  await assertEntitiesLoad(review, engine, mem)

  // The engine hashes an LFS pointer instead of the content, and so reports false drift.
  const lfsPointers = await listLfsPointers(trackedSources)
  const pointerPaths = findings.map(({ path }) => path).filter((path) => lfsPointers.has(path))
  const changedPointerPaths = pointerPaths.filter((path) => review.changedPaths.paths.has(path))
  if (changedPointerPaths.length > 0) throw new UserError(describeLfsPointers(changedPointerPaths))
  const gaps = await findCoverageGaps(review, engine, binding, trackedSources, { entities, anchors })
  return {
    findings: [
      ...findings.filter(({ path }) => !lfsPointers.has(path)),
      ...gaps.map((gap) => ({
        ...gap,
        ...attribution.attributeArtifact(gap.target.artifact, gap.target.entity),
        binding,
      })),
    ],
    unmeasured,
    sourcelessEntities,
    hasMovedEntity,
    diagnostics: [
      ...diagnostics,
      ...(pointerPaths.length > 0 ? [createDiagnostic('warning', describeLfsPointers(pointerPaths))] : []),
    ],
    attribution,
  }
}
