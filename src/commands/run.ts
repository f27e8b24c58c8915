// `mode: run`, and `mode: select`, which runs one pass and leaves a build or sync to a later step.

import type { LoopContext } from '../loop/context.js'
import { updateJob } from '../loop/job.js'
import { runPass } from '../loop/pass.js'
import type { PassResult } from '../loop/pass-result.js'
import { buildLoopReport } from '../loop/report.js'
import type { LoopReport } from '../report/report.js'
import { createDiagnostic, type Diagnostic, formatError, UserError } from '../util/errors.js'
import { isCancelled } from '../util/processes.js'

function shouldContinue({ options }: LoopContext, passes: PassResult[]): boolean {
  const lastPass = passes.at(-1)
  const hasSucceeded =
    lastPass?.kind === 'finished' && lastPass.result.failure === undefined && !(lastPass.saved instanceof UserError)
  return hasSucceeded && options.mode !== 'select' && passes.length < options.maxRuns && !isCancelled()
}

/** A failure here must not replace the report of work that has been published. */
export async function cleanUpCheckout(context: LoopContext): Promise<Diagnostic[]> {
  const error = await context.publisher.cleanUp?.(context).catch(formatError)
  const message = `Published files could not be taken out of the checkout, so "git status" may list them. ${error}`
  return error ? [createDiagnostic('warning', message)] : []
}

export async function runLoop(context: LoopContext): Promise<LoopReport> {
  const { started: startedRun, unsaved: unsavedResult } = updateJob(context, {})
  const pendingRun = startedRun?.pass.preparedRun.run ?? unsavedResult?.run
  if (pendingRun)
    throw new UserError(`${pendingRun.key} has not been recorded yet. Put a "mode: record" step before this.`)

  const passes: PassResult[] = []
  let errorMessage: string | undefined
  try {
    do {
      const executedPairs = passes.filter((pass) => pass.kind !== 'idle').map(({ preparedRun }) => preparedRun.run.key)
      passes.push(await runPass(context, executedPairs))
    } while (shouldContinue(context, passes))
  } catch (error) {
    // The passes before the error are still reported.
    errorMessage = formatError(error)
  }
  return buildLoopReport(context, passes, errorMessage)
}
