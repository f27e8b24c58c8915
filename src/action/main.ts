// The action's main step and its post step.

import { getState, isDebug, saveState } from '@actions/core'
import { createErrorReport, runCommand } from '../commands/execute.js'
import { trustAnyOwner } from '../git/environment.js'
import type { Report } from '../report/report.js'
import type { WorkspaceLocation } from '../runtime/step-context.js'
import { enableCommandLog } from '../util/command-log.js'
import { catchUserError, UserError } from '../util/errors.js'
import { exitAfterFlush } from '../util/exit.js'
import { actionHost } from './host.js'
import { readRequest } from './request.js'
import { showReport, writeAnnotations } from './show.js'

async function executeRequest(postStepLocation?: WorkspaceLocation): Promise<Report> {
  const request = catchUserError(() => readRequest(postStepLocation))
  return request instanceof UserError ? createErrorReport(request) : runCommand(actionHost, request)
}

async function executeMainStep(): Promise<Report> {
  // The main step and the post step run the same file. Only the post step can read this state, which identifies it.
  saveState('post', 'true')
  const report = await executeRequest()
  await showReport(report)
  return report
}

async function executePostStep(serializedLocation: string): Promise<Report | undefined> {
  if (!serializedLocation) return undefined
  const report = await executeRequest(JSON.parse(serializedLocation))
  writeAnnotations(report)
  return report
}

// In a container job another user owns the checkout, and the workflow chose what is in it.
trustAnyOwner()
if (isDebug()) enableCommandLog(actionHost.log)
// If the event loop empties before the explicit exit, the step must fail.
process.exitCode = 1
const pendingReport = getState('post') ? executePostStep(getState('settling')) : executeMainStep()
pendingReport.then((report) => exitAfterFlush(report?.result === 'failed' ? 1 : 0))
