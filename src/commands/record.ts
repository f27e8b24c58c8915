// Finishes a run that an earlier step of the job left open, in `mode: record` or in the action's post step.

import type { AgentResult } from '../agents/agent.js'
import { readUsageFile } from '../agents/usage-file.js'
import { createLoopContext, type LoopContext, updateStateWithResult } from '../loop/context.js'
import { type Job, readJob, readLatestJob, updateJob } from '../loop/job.js'
import { runPass } from '../loop/pass.js'
import type { FinishedPass } from '../loop/pass-result.js'
import { buildLoopReport } from '../loop/report.js'
import { wasWorkPushed } from '../publish/added-lines.js'
import { createEmptyLoopReport, type LoopReport } from '../report/report.js'
import type { StepContext } from '../runtime/step-context.js'
import { abandonHolds } from '../schedule/holds.js'
import { createDiagnostic, type Diagnostic, throwIfError, UserError } from '../util/errors.js'

const getAgentResult = ({ options: { outcome } }: StepContext): AgentResult =>
  outcome === 'success' ? {} : { failure: `The work's outcome was "${outcome}".` }

async function readAgentResult(step: StepContext): Promise<AgentResult> {
  const { usageFile } = step.options
  if (!usageFile) return getAgentResult(step)
  return readUsageFile(usageFile, 'usage-file', getAgentResult(step).failure)
}

/** The gate uses the inputs of the step that claimed the run, and the branch that was checked out then. */
function reopenContext(
  step: StepContext,
  { started: startedRun, branch }: Job,
  createContext = createLoopContext,
): LoopContext {
  const { token, publish } = step.options
  const claimOptions = startedRun?.options ?? step.options
  return createContext({
    ...step,
    branch,
    options: { ...claimOptions, token, publish: publish === 'none' ? claimOptions.publish : publish },
  })
}

export async function runRecordStep(step: StepContext): Promise<LoopReport> {
  const job = readLatestJob(step)
  if (!job) {
    throw new UserError(
      'mode is "record", and no step of this job ran "mode: select" on this workspace. Add one before.',
    )
  }
  const context = reopenContext(step, job)
  if (!job.started || step.options.dryRun) return buildLoopReport(context, [])
  if (job.started.hadToken && !step.options.token && context.options.publish !== 'none') {
    throw new UserError(
      "Give the record step the select step's github-token too. This time, the post step publishes the work.",
    )
  }
  const pass = await runPass(context, [], { ...job.started, agentResult: await readAgentResult(step) })
  return buildLoopReport(context, [pass])
}

/** After a job fails, ends the holds on work that it never pushed. Their mems would otherwise stay blocked. */
async function abandonUnpushedWork(context: LoopContext): Promise<Diagnostic[]> {
  const { id, held: heldWork } = readJob(context)
  const mems: string[] = []
  for (const [mem, addedLines] of Object.entries(heldWork)) {
    if (!(await wasWorkPushed(context.root, addedLines).catch(() => false))) mems.push(mem)
  }
  if (mems.length > 0)
    await context.store.update((state) => ({ state: abandonHolds(state, id, mems), purpose: 'result' }))
  updateJob(context, { held: {} })
  const message = `The job ended badly, so its work on ${mems.join(', ')} is done again unless it has landed.`
  return mems.length > 0 ? [createDiagnostic('notice', message)] : []
}

/** The post step: finishes a run that is still open, and saves a result that could not be saved before. */
export async function runPostStep(step: StepContext, createContext = createLoopContext): Promise<LoopReport> {
  const job = readJob(step)
  const { failure } = getAgentResult(step)
  const { started: startedRun, unsaved: unsavedResult, held: heldWork } = job
  // A record step's `outcome` is that of the agent. Only the select step's post step receives the job's status.
  if (step.options.mode === 'record' || !(startedRun || unsavedResult || (failure && Object.keys(heldWork).length > 0)))
    return createEmptyLoopReport()

  const context = reopenContext(step, job, createContext)
  const diagnostics: Diagnostic[] = []
  if (unsavedResult) await updateStateWithResult(context, unsavedResult)
  if (startedRun) {
    const { key } = startedRun.pass.preparedRun.run
    const wasSelected = startedRun.options.mode === 'select'
    const agentFailure = failure ?? (wasSelected ? undefined : 'Its step ended before it could report.')
    const finishedPass = (await runPass(context, [], {
      ...startedRun,
      agentResult: { failure: agentFailure },
    })) as FinishedPass
    throwIfError(finishedPass.saved)
    diagnostics.push(...finishedPass.diagnostics)
    if (!agentFailure)
      diagnostics.push(
        createDiagnostic(
          'warning',
          `No "mode: record" step followed ${key}, so its work was not checked in time. Add one.`,
        ),
      )
    if (!agentFailure && finishedPass.result.failure)
      diagnostics.push(createDiagnostic('error', `${key} failed. ${finishedPass.result.failure}`))
  }
  const savedRun = unsavedResult?.run ?? startedRun?.pass.preparedRun.run
  if (savedRun) diagnostics.push(createDiagnostic('notice', `Saved the result: ${savedRun.key}.`))
  if (failure) diagnostics.push(...(await abandonUnpushedWork(context)))
  return {
    ...createEmptyLoopReport(),
    notes: diagnostics,
    result: diagnostics.some(({ level }) => level === 'error') ? 'failed' : 'idle',
  }
}
