// Runs one pass: selects a pair, runs it, checks and publishes the work, and saves the result.

import type { AgentResult } from '../agents/agent.js'
import { type GateResult, toGateError } from '../gate/result.js'
import { toUserError, UserError } from '../util/errors.js'
import { maskSecrets } from '../util/secrets/registry.js'
import { claimNextRun } from './claim.js'
import type { LoopContext } from './context.js'
import { readJob, type StartedRun, saveStartedRun } from './job.js'
import type { PassResult } from './pass-result.js'

/** A run whose agent has already ended: in an earlier step of the job, or in a process that was killed. */
interface ResumedRun extends StartedRun {
  agentResult: AgentResult
}

/** `executedPairKeys` are the pairs that this step has run. With `resumedRun`, the pass continues after the agent. */
export async function runPass(
  context: LoopContext,
  executedPairKeys: string[],
  resumedRun?: ResumedRun,
): Promise<PassResult> {
  const pass = resumedRun?.pass ?? (await claimNextRun(context, executedPairKeys))
  if (pass.kind === 'idle') return pass
  const { preparedRun } = pass
  const { paths, sourceCommits } = readJob(context)
  const steps = await import('./steps.js')

  const snapshot = resumedRun?.snapshot ?? (await steps.createSnapshot(context, preparedRun).catch(toUserError))
  if (snapshot instanceof UserError) return steps.saveUnstartedResult(context, pass, snapshot)
  if (!resumedRun) saveStartedRun(context, pass, snapshot)
  const agentResult = resumedRun?.agentResult ?? (await steps.runAgent(context, preparedRun))
  if (!agentResult) return pass

  try {
    context.host.log.startGroup('Check the work')
    await steps.loadRunSecrets(context, preparedRun, agentResult)
    const outageError = await steps.finalizeTask(context, preparedRun)
    const unmaskedDiff = await steps.diffSnapshot(context, preparedRun, snapshot)
    const diff = await steps.maskExampleSecrets(context, preparedRun, unmaskedDiff)
    const revertResult = await steps.revertOutOfScopeChanges(context, diff)
    let gateResult: GateResult
    try {
      if (outageError) throw outageError
      const validatedDiff = await steps.validateDiff(context, preparedRun, diff)
      const normalizeOptions = { unrevertedChanges: revertResult.unrevertedChanges, sourceCommits, agentResult }
      const normalizedDiff = await steps.normalizeMem(context, preparedRun, validatedDiff, normalizeOptions)
      const measuredDiff = await steps.measureProgress(context, preparedRun, normalizedDiff, agentResult)
      gateResult = await steps.acceptRun(context, preparedRun, measuredDiff, agentResult)
    } catch (error) {
      gateResult = toGateError(error)
    }
    context.host.log.info(
      gateResult instanceof UserError ? maskSecrets(gateResult.message) : 'The gate accepted the work.',
    )
    const publishResult =
      gateResult instanceof UserError
        ? { to: 'rolled-back' as const, diagnostics: await steps.rollBackRun(context, preparedRun.writeScope, diff) }
        : await context.publisher.publish(context, preparedRun, gateResult, paths)
    const diagnostics = [...diff.diagnostics, ...revertResult.diagnostics]
    return await steps.saveResult(context, pass, { agentResult, gateResult, publishResult, diagnostics })
  } catch (error) {
    return steps.saveUncheckedResult(context, pass, agentResult, toUserError(error))
  }
}
