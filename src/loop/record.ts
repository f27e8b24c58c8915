// Turns what happened in a run into its result, and saves that.

import type { AgentResult } from '../agents/agent.js'
import type { AcceptedRun, GateResult } from '../gate/result.js'
import type { PublishResult } from '../publish/publisher.js'
import { HOUR_MS } from '../schedule/claims.js'
import type { RunResult } from '../schedule/results.js'
import type { PreparedRun } from '../task/prepared-run.js'
import { sortUniqueStrings } from '../util/collections.js'
import { createDiagnostic, type Diagnostic, OutageError, toUserError, UserError } from '../util/errors.js'
import { maskSecrets } from '../util/secrets/registry.js'
import { type LoopContext, updateStateWithResult } from './context.js'
import { type Job, readJob, updateJob } from './job.js'
import type { FinishedPass, SelectedPass } from './pass-result.js'

/** What the steps after the agent returned. */
interface StepResults {
  agentResult: AgentResult
  gateResult: GateResult
  publishResult: PublishResult
  diagnostics: Diagnostic[]
}

/**
 * A result with only the run's end, its cost, and the `causes` of its failure. The caller adds what the work achieved.
 */
function createBaseResult(
  { clock }: LoopContext,
  { run, before: initialMeasurement, queue }: PreparedRun,
  { usage }: AgentResult,
  causes: (string | undefined)[],
): RunResult {
  const failure = maskSecrets(causes.filter(Boolean).join(' ')) || undefined
  return {
    run: { ...run, endedAt: clock.now(), usage },
    failure,
    before: initialMeasurement.status,
    after: initialMeasurement.status,
    progress: false,
    queue,
  }
}

function toRunResult(context: LoopContext, preparedRun: PreparedRun, stepResults: StepResults): RunResult {
  const { agentResult, gateResult, publishResult } = stepResults
  const causes =
    gateResult instanceof UserError
      ? [agentResult.failure, gateResult.message]
      : [gateResult.failure, publishResult.failure]
  const baseResult = createBaseResult(context, preparedRun, agentResult, causes)
  const run = { ...baseResult.run, delivery: publishResult.to, view: publishResult.view ?? preparedRun.run.view }
  if (gateResult instanceof UserError) return { ...baseResult, run, isInterrupted: gateResult instanceof OutageError }
  if (publishResult.failure) return { ...baseResult, run, isInterrupted: true }

  const { progress } = gateResult.result
  const { holdHours } = context.options
  const holdExpiresAt = holdHours > 0 ? run.endedAt + Math.ceil(holdHours * HOUR_MS) : 0
  return {
    ...baseResult,
    ...gateResult.result,
    run,
    // A limit that is reached after useful work is no failure.
    failure: agentResult.stoppedBy === 'limit' && progress ? undefined : baseResult.failure,
    stoppedBy: agentResult.stoppedBy,
    hold: progress && publishResult.wrote ? { wrote: publishResult.wrote, until: holdExpiresAt } : undefined,
    hadUncovered: preparedRun.hasUncovered,
  }
}

function getJobChanges(
  job: Job,
  { run, hold }: RunResult,
  { diff, changed: hasChanges }: AcceptedRun,
  { head }: PublishResult,
): Partial<Job> {
  const startCommit = diff.snapshot.workTrees[0]?.git?.commit ?? ''
  const paths = diff.inScopeChanges.flatMap(({ location, path }) => ('branch' in location ? [] : path))
  return {
    changedMems: sortUniqueStrings([...job.changedMems, ...(hasChanges && run.delivery ? [run.mem] : [])]),
    paths: sortUniqueStrings([...job.paths, ...paths]),
    held: { ...job.held, ...(hold && run.delivery === 'checkout' && { [run.mem]: hold.wrote }) },
    sourceCommits: { ...job.sourceCommits, ...(head && { [head]: job.sourceCommits[startCommit] ?? startCommit }) },
  }
}

/** The result goes into the job's file first, so that the post step can try again if the save fails. */
async function finishPass(
  context: LoopContext,
  pass: SelectedPass,
  runResult: RunResult,
  jobChanges: Partial<Job> = {},
): Promise<FinishedPass> {
  updateJob(context, { ...jobChanges, started: undefined, unsaved: runResult })
  const savedState = await updateStateWithResult(context, runResult).catch(toUserError)
  return { ...pass, kind: 'finished', result: runResult, saved: savedState, diagnostics: [] }
}

export async function saveResult(
  context: LoopContext,
  pass: SelectedPass,
  stepResults: StepResults,
): Promise<FinishedPass> {
  const { agentResult, gateResult, publishResult } = stepResults
  const runResult = toRunResult(context, pass.preparedRun, stepResults)
  const acceptedRun = gateResult instanceof UserError ? undefined : gateResult
  const limitDiagnostic =
    agentResult.failure && !runResult.failure
      ? createDiagnostic('notice', `${runResult.run.key} made progress. ${maskSecrets(agentResult.failure)}`)
      : []
  return {
    ...(await finishPass(
      context,
      pass,
      runResult,
      acceptedRun && getJobChanges(readJob(context), runResult, acceptedRun, publishResult),
    )),
    diagnostics: [
      stepResults.diagnostics,
      acceptedRun?.diagnostics ?? [],
      publishResult.diagnostics,
      agentResult.diagnostics ?? [],
      limitDiagnostic,
    ].flat(),
    receipt: acceptedRun?.changed ? acceptedRun.receipt : undefined,
    pullRequestUrl: publishResult.pullRequestUrl,
  }
}

/** For a run whose snapshot failed. Its agent never started, so it uses none of the caps. */
export function saveUnstartedResult(
  context: LoopContext,
  pass: SelectedPass,
  { message }: UserError,
): Promise<FinishedPass> {
  const { preparedRun } = pass
  const unpaidRun = { ...preparedRun, run: { ...preparedRun.run, paid: false, reservedUsd: undefined } }
  return finishPass(context, pass, createBaseResult(context, unpaidRun, {}, [`No snapshot could be taken: ${message}`]))
}

/** For a run whose changes could be neither checked nor rolled back. */
export function saveUncheckedResult(
  context: LoopContext,
  pass: SelectedPass,
  agentResult: AgentResult,
  error: UserError,
): Promise<FinishedPass> {
  const causes = [agentResult.failure, `What the run left cannot be judged or undone: ${error.message}`]
  const baseResult = createBaseResult(context, pass.preparedRun, agentResult, causes)
  const runResult = { ...baseResult, isInterrupted: error instanceof OutageError }
  // The checkout may now hold anything, so the job's earlier work is not offered for publishing either.
  return finishPass(context, pass, runResult, { changedMems: [], paths: [] })
}
