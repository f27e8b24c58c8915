// Runs the user's `verify-command` for a binding during a check.

import { statSync } from 'node:fs'
import { join } from 'node:path'
import { createShellAgent } from '../../agents/shell.js'
import { getTargetKey, readAnchors } from '../../memstead/anchors.js'
import { type Binding, getCoverageSemantics } from '../../memstead/binding.js'
import { findNewestBatch, getFindingsPath } from '../../memstead/findings.js'
import type { Review } from '../../review/review.js'
import { buildChildEnvironment } from '../../runtime/environment.js'
import { getRunDirectory } from '../../runtime/step-context.js'
import { parseStoredFindings } from '../../state/layout.js'
import { writeTask } from '../../task/task.js'
import { createDiagnostic } from '../../util/errors.js'
import { readFileWithLimit } from '../../util/files.js'
import type { ChangeAttributor } from './attribution.js'
import type { AttributedFinding, Measurement } from './measure.js'

async function readFindings(
  { workspace }: Review,
  binding: Binding,
  attribution: ChangeAttributor,
): Promise<AttributedFinding[]> {
  const file = getFindingsPath(binding.id)
  const bytes = readFileWithLimit(workspace.root, file, 256)
  const findings =
    (bytes && findNewestBatch(parseStoredFindings({ [file]: bytes }, binding.id).batches)?.findings) ?? []
  const anchors = await readAnchors(workspace, binding.destination_mem)
  const anchorsByTarget = new Map(anchors.map((anchor) => [getTargetKey(anchor), anchor]))
  return findings
    .filter((finding) => finding.class !== 'uncovered' || getCoverageSemantics(binding) === 'exhaustive')
    .map((finding) => {
      const { entity, artifact } = finding.target
      const anchor = anchorsByTarget.get(getTargetKey(finding.target))
      const attributionResult = anchor
        ? attribution.attributeAnchor(anchor)
        : attribution.attributeArtifact(artifact, entity)
      return { ...finding, ...attributionResult, binding, anchor }
    })
}

/** The check fails if the command does. Given an `attribution`, the findings that it stores count too. */
export async function runVerifyCommand(
  review: Review,
  binding: Binding,
  script: string,
  attribution?: ChangeAttributor,
): Promise<Measurement> {
  const { step, sources, changedPaths } = review
  const { id, destination_mem: mem } = binding
  const changes = changedPaths.getScopeChanges(binding)
  const task = { binding: id, operation: 'verify' as const, mem, changes, findings: [], full: true }
  const env = {
    ...buildChildEnvironment(step, sources.repositoryRoots),
    ...writeTask(getRunDirectory(step, 'check'), task),
  }
  const getFindingsChangeTime = () => statSync(join(step.root, getFindingsPath(id)), { throwIfNoEntry: false })?.ctimeMs
  const previousChangeTime = getFindingsChangeTime()
  const { timeoutMinutes } = step.options
  const { failure } = await createShellAgent(script).run({ cwd: step.root, env, log: step.host.log, timeoutMinutes })
  return {
    // Findings that an earlier verify stored do not apply to this change.
    findings:
      attribution && getFindingsChangeTime() !== previousChangeTime
        ? await readFindings(review, binding, attribution)
        : [],
    unmeasured: [],
    diagnostics: failure ? [createDiagnostic('error', `verify-command failed for ${id}. ${failure}`)] : [],
  }
}
