// `check`: finds the entities that a change makes stale. It never writes to the checkout, which a run may be using.

import { type BaseSpec, hasTrackedSymlinks } from '../../git/branch-diff.js'
import { type Binding, listSourceMems } from '../../memstead/binding.js'
import { listBindingIds, readWorkspace } from '../../memstead/workspace.js'
import { isStaleClass, STALE_CLASSES } from '../../report/check-page.js'
import { type CheckFinding, type CheckReport, deduplicateDiagnostics } from '../../report/report.js'
import { type Review, readReview } from '../../review/review.js'
import { openEngine } from '../../runtime/engine.js'
import { resolveBindings, type StepOptions } from '../../runtime/options.js'
import type { StepContext } from '../../runtime/step-context.js'
import { assertEffectiveDenies } from '../../sources/ineffective-denies.js'
import { createDiagnostic, type Diagnostic, toUserError, type UserError } from '../../util/errors.js'
import { findDroppedFiles, findEmptySources, findUncheckedBindings } from './declarations.js'
import { findIntegrityErrors } from './integrity.js'
import { type AttributedFinding, isReachedByLink, type Measurement, measureBinding } from './measure.js'
import { describeRepair } from './repair.js'
import { runVerifyCommand } from './verify-command.js'

/** Most severe first. */
const CLASSES_BY_SEVERITY = [...STALE_CLASSES, 'queued-for-adjudication', 'uncovered', 'unanchored-mention']

function shouldFail(failOn: StepOptions['failOn'], finding: AttributedFinding): boolean {
  if (failOn === 'all' || failOn === 'never') return failOn === 'all'
  return finding.isTheChanges && (failOn === 'findings' || isStaleClass(finding.class))
}

const createDiagnosticMeasurement = (diagnostics: Diagnostic[]): Measurement => ({
  findings: [],
  unmeasured: [],
  diagnostics,
})
const reportUncheckedBinding = (id: string, { message }: Pick<UserError, 'message'>) =>
  createDiagnosticMeasurement([createDiagnostic('error', `${id} could not be checked. ${message}`)])

async function selectAffectedBindings(review: Review, bindings: Binding[]): Promise<Binding[]> {
  const { changedPaths, repository } = review
  const affectedBindings = new Set(bindings.filter((binding) => changedPaths.isBindingAffected(binding.id, binding)))
  const otherBindings = changedPaths.paths.size > 0 ? bindings.filter((binding) => !affectedBindings.has(binding)) : []
  // Only a symbolic link lets a change outside a binding's scope reach its anchors. With none, no mem has to be read.
  if (
    otherBindings.length > 0 &&
    ([...changedPaths.paths.values()].some(({ link }) => link) || (await hasTrackedSymlinks(repository)))
  ) {
    for (const binding of otherBindings) if (await isReachedByLink(review, binding)) affectedBindings.add(binding)
  }
  return bindings.filter((binding) => affectedBindings.has(binding))
}

async function checkBindings(review: Review, bindings: Binding[]): Promise<Measurement[]> {
  const { step, sources } = review
  const script = step.options.scripts.verify
  // A verify-command may replace the engine.
  const options = { ...step.options, installsEngine: script === undefined }
  const engine = await openEngine({ ...step, options }, sources.repositoryRoots, script !== undefined)
  const measurements = [createDiagnosticMeasurement((await engine?.checkVersion()) ?? [])]
  const measurementsByBinding = new Map<Binding, Measurement>()
  for (const binding of bindings) {
    // The deny patterns are tested while the engine's process is running.
    const measurementPromise = Promise.all([
      measureBinding(review, binding, engine),
      assertEffectiveDenies(sources, binding),
    ]).then(([measurement]) => measurement)
    measurementsByBinding.set(
      binding,
      await measurementPromise.catch((error) => reportUncheckedBinding(binding.id, toUserError(error))),
    )
  }
  // The user's command runs last, since it may give anchors their first hashes, which hides their drift.
  for (const [binding, { attribution }] of measurementsByBinding) {
    if (!script || !attribution) continue
    const verifyPromise = runVerifyCommand(review, binding, script, engine ? undefined : attribution)
    measurements.push(await verifyPromise.catch((error) => reportUncheckedBinding(binding.id, toUserError(error))))
  }
  return [...measurements, ...measurementsByBinding.values()]
}

function describeFinding({ step, changedPaths }: Review, finding: AttributedFinding): CheckFinding {
  const { artifact, entity } = finding.target
  const toRepositoryPath = (path?: string) => path && changedPaths.toRepositoryPath(path)
  const entityFile = entity && changedPaths.getEntityPath(entity)
  const [, firstLine, lastLine] = /#L(\d+)(?:-L?(\d+))?$/.exec(artifact) ?? []
  return {
    binding: finding.binding.id,
    class: finding.class,
    detail: finding.detail,
    artifact,
    entity,
    entityFile: toRepositoryPath(entityFile),
    file: toRepositoryPath(finding.anchor?.grain === 'url' ? entityFile : (finding.changedFile ?? finding.path)),
    startLine: firstLine ? Number(firstLine) : undefined,
    endLine: firstLine ? Number(lastLine ?? firstLine) : undefined,
    isTheChanges: finding.isTheChanges,
    fails: shouldFail(step.options.failOn, finding),
  }
}

export async function runCheck(step: StepContext, baseSpec: BaseSpec): Promise<CheckReport> {
  const { failOn, dryRun, bindings } = step.options
  const workspace = readWorkspace(step.root)
  const requestedIds = resolveBindings(bindings, listBindingIds(workspace))
  const review = await readReview(step, workspace, baseSpec)
  const { changedPaths, base } = review

  const isSelected = ({ id }: { id: string }) => requestedIds.length === 0 || requestedIds.includes(id)
  const selectedBindings = workspace.bindings.filter(isSelected)
  const mems = (
    requestedIds.length === 0
      ? workspace.mounts
      : selectedBindings.flatMap((binding) => [{ mem: binding.destination_mem }, ...listSourceMems(binding)])
  ).map(({ mem }) => mem)
  const verifiableBindings = selectedBindings.filter(({ operations }) => operations.verify)
  const affectedBindings = await selectAffectedBindings(review, verifiableBindings)
  const brokenBindings = workspace.invalidBindings.filter(
    (binding) => isSelected(binding) && changedPaths.isBindingAffected(binding.id, binding.bindingScope),
  )
  const measurements = [
    createDiagnosticMeasurement(await findIntegrityErrors(review, mems)),
    ...brokenBindings.map(({ id, errorMessage: error }) => reportUncheckedBinding(id, { message: error })),
    ...(affectedBindings.length > 0 && !dryRun ? await checkBindings(review, affectedBindings) : []),
  ]

  const attributedFindings = measurements.flatMap((measurement) => measurement.findings)
  const getSeverityRank = (finding: CheckFinding) =>
    CLASSES_BY_SEVERITY.includes(finding.class)
      ? CLASSES_BY_SEVERITY.indexOf(finding.class)
      : CLASSES_BY_SEVERITY.length
  const findings = attributedFindings
    .map((finding) => describeFinding(review, finding))
    .sort((a, b) => +b.fails - +a.fails || +b.isTheChanges - +a.isTheChanges || getSeverityRank(a) - getSeverityRank(b))
  const repair = await describeRepair(review, (baseSpec.workingTree && baseSpec.ref) || base, {
    findings: attributedFindings.filter(
      (finding) => shouldFail(failOn, finding) || (finding.isTheChanges && isStaleClass(finding.class)),
    ),
    unmeasured: measurements.flatMap((measurement) => measurement.unmeasured),
    sourcelessEntities: measurements.flatMap((measurement) => measurement.sourcelessEntities ?? []),
    hasMovedEntity: measurements.some((measurement) => measurement.hasMovedEntity),
  })
  const diagnostics = deduplicateDiagnostics([
    ...workspace.diagnostics,
    ...(changedPaths.paths.size === 0 ? [createDiagnostic('notice', 'No file differs from the base.')] : []),
    ...findUncheckedBindings(review),
    ...affectedBindings.flatMap((binding) => findDroppedFiles(review, binding)),
    ...(await findEmptySources(review, verifiableBindings)),
    ...measurements.flatMap((measurement) => measurement.diagnostics),
    ...repair.diagnostics,
  ])
  return {
    kind: 'check',
    result:
      findings.some((finding) => finding.fails) || diagnostics.some(({ level }) => level === 'error')
        ? 'failed'
        : 'passed',
    dryRun,
    base,
    failOn,
    notes: diagnostics,
    checked: affectedBindings.map(({ id }) => id),
    untouched: verifiableBindings.length - affectedBindings.length,
    findings,
    repair: repair.command,
    loopRepairs: attributedFindings.every(
      (finding) => !finding.isTheChanges || finding.binding.operations.sync?.trigger === 'loop',
    ),
  }
}
