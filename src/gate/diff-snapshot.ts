// Produces the diff that the gate checks.

import type { StepContext } from '../runtime/step-context.js'
import type { PreparedRun } from '../task/prepared-run.js'
import { collectDiff, type RunDiff } from './diff.js'
import { maskDiff } from './mask-diff.js'
import { refreshSnapshot, type Snapshot } from './snapshot.js'

/** Omits what the user committed during the run. */
export async function diffSnapshot({ root, host }: StepContext, { writeScope }: PreparedRun, snapshot: Snapshot) {
  const diff = await collectDiff(root, writeScope, await refreshSnapshot(snapshot))
  host.log.info(`Files changed: ${diff.inScopeChanges.length} in the mem, ${diff.outOfScopeChanges.length} outside it.`)
  return diff
}

/** Rewrites the mem's files in which the run added what may be an example of a secret, and returns the new diff. */
export async function maskExampleSecrets({ root }: StepContext, { writeScope }: PreparedRun, diff: RunDiff) {
  const diagnostics = await maskDiff(diff)
  const maskedDiff = diagnostics.length > 0 ? await collectDiff(root, writeScope, diff.snapshot) : diff
  return { ...maskedDiff, diagnostics }
}
