// Runs the gate on the changes of a killed CLI process. The action's post step does the same on a runner.

import { rmSync } from 'node:fs'
import { listSavedPatches } from '../gate/patches.js'
import { createLoopContext, updateStateWithResult } from '../loop/context.js'
import { type Job, readLatestJob } from '../loop/job.js'
import { runPass } from '../loop/pass.js'
import { buildLoopReport } from '../loop/report.js'
import { RemotePublisher } from '../publish/remote-publisher.js'
import type { LoopReport } from '../report/report.js'
import type { StepContext } from '../runtime/step-context.js'
import { createDiagnostic, type Diagnostic } from '../util/errors.js'
import { cleanUpCheckout } from './run.js'

const KILLED_PROCESS_MESSAGE = 'Its process was killed before the gate ran, so this call checked what it left.'

export interface RecoveryResult {
  /** Set if a run was still open. */
  report?: LoopReport
  diagnostics: Diagnostic[]
}

/** Accepted changes stay in the checkout, unpublished, since the user may have edited the mem after the kill. */
async function recoverJob(
  step: StepContext,
  { started: startedRun, unsaved: unsavedResult, branch }: Job,
): Promise<RecoveryResult> {
  const context = createLoopContext({
    ...step,
    branch,
    options: { ...(startedRun?.options ?? step.options), publish: 'none' },
  })
  const diagnostics = listSavedPatches(step).map((patch) =>
    createDiagnostic('notice', `A killed run had saved changes in ${patch}.`),
  )
  if (unsavedResult) await updateStateWithResult(context, unsavedResult)
  const pass =
    startedRun && (await runPass(context, [], { ...startedRun, agentResult: { failure: KILLED_PROCESS_MESSAGE } }))
  const report = pass && (await buildLoopReport(context, [pass]))
  // Work that is kept builds on the remote's files that the killed process had written into the checkout.
  if (!report?.changed) diagnostics.push(...(await cleanUpCheckout({ ...context, publisher: new RemotePublisher() })))
  return { report, diagnostics }
}

/** Stops after the first job with an open run, whose result is then the result of this call. */
export async function recoverOrphanedJobs(step: StepContext): Promise<RecoveryResult> {
  const diagnostics: Diagnostic[] = []
  for (const directory of step.host.adoptOrphanedJobs?.(step.root) ?? []) {
    const orphanStep = { ...step, host: { ...step.host, getJobDirectory: () => directory } }
    const job = readLatestJob(orphanStep)
    const recovery = job && (await recoverJob(orphanStep, job))
    rmSync(directory, { recursive: true, force: true })
    diagnostics.push(...(recovery?.diagnostics ?? []))
    if (recovery?.report) return { report: recovery.report, diagnostics }
  }
  return { diagnostics }
}
