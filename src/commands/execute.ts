// Chooses the command that the options ask for, and runs it.

import type { BaseSpec } from '../git/branch-diff.js'
import { readBranch } from '../git/refs.js'
import { createLoopContext } from '../loop/context.js'
import { findWorkspace } from '../memstead/workspace.js'
import { createEmptyCheckReport, createEmptyLoopReport, type Report } from '../report/report.js'
import type { StepOptions } from '../runtime/options.js'
import type { Host, WorkspaceLocation } from '../runtime/step-context.js'
import { systemClock } from '../util/clock.js'
import { createDiagnostic, formatError } from '../util/errors.js'
import { runPostStep, runRecordStep } from './record.js'
import { type RecoveryResult, recoverOrphanedJobs } from './recover.js'
import { cleanUpCheckout, runLoop } from './run.js'
import { showStatus } from './status.js'

export interface CommandRequest {
  options: StepOptions
  /** Set in check mode. */
  base?: BaseSpec
  /** Set in the post step: the workspace whose open run must be finished. Its directory may no longer exist. */
  postStepWorkspace?: WorkspaceLocation
}

async function dispatchCommand(host: Host, { options, base, postStepWorkspace }: CommandRequest): Promise<Report> {
  if (postStepWorkspace) return runPostStep({ host, options, clock: systemClock, ...postStepWorkspace })
  const step = { host, options, clock: systemClock, root: findWorkspace(options.workspace) }
  if (base) return (await import('./check/check.js')).runCheck(step, base)
  if (options.mode === 'record') return runRecordStep(step)
  const context = createLoopContext({ ...step, branch: await readBranch(step.root) })
  const recovery: RecoveryResult = options.dryRun ? { diagnostics: [] } : await recoverOrphanedJobs(context)
  const report =
    recovery.report ?? (await (options.dryRun ? showStatus(context) : runLoop(context)).catch(createErrorReport))
  return { ...report, notes: [...recovery.diagnostics, ...report.notes, ...(await cleanUpCheckout(context))] }
}

export function createErrorReport(error: unknown, request?: CommandRequest): Report {
  const emptyReport = request?.base ? createEmptyCheckReport() : createEmptyLoopReport()
  return { ...emptyReport, result: 'failed', notes: [createDiagnostic('error', formatError(error))] }
}

/** The single entry point for the action and the CLI. Every error is returned in the report. */
export const runCommand = (host: Host, request: CommandRequest): Promise<Report> =>
  dispatchCommand(host, request)
    .catch((error) => createErrorReport(error, request))
    .finally(() => host.log.endGroup())
