// Builds the report that the log, the summary, the report file and `status` all show.

import { explainReason, getFixCommand } from '../report/reasons.js'
import {
  createEmptyLoopReport,
  deduplicateDiagnostics,
  type HealthReportEntry,
  type LoopReport,
} from '../report/report.js'
import { forecastPasses } from '../schedule/forecast.js'
import { getCoveragePercent, readHistory } from '../schedule/history.js'
import { findBlockingHold } from '../schedule/holds.js'
import type { Reason } from '../schedule/pair.js'
import { getRunOutcome, isProductiveResult } from '../schedule/results.js'
import type { Run } from '../schedule/schemas.js'
import { getChargedUsd, hasUnknownCost, listPaidRunsToday, sumCharges } from '../schedule/spending.js'
import { parseRotations } from '../state/layout.js'
import { getSourceStatuses } from '../status/binding-status.js'
import { readCheckout } from '../status/checkout.js'
import { readStatus, type WorkspaceStatus } from '../status/status.js'
import { compareText } from '../util/collections.js'
import { createDiagnostic, type Diagnostic, toUserError, UserError } from '../util/errors.js'
import { computeDigest } from '../util/files.js'
import { type LoopContext, listAgentOperations } from './context.js'
import { buildDiagnostics } from './diagnostics.js'
import { readJob } from './job.js'
import type { FinishedPass, PassResult } from './pass-result.js'

const FORECAST_PASSES = 12
const MAX_RECENT_RUNS = 10

const toRunSummary = (run: Run) => ({
  pair: run.key,
  binding: run.binding,
  operation: run.operation,
  outcome: run.outcome,
  startedAt: new Date(run.startedAt).toISOString(),
  seconds: run.endedAt === undefined ? undefined : (run.endedAt - run.startedAt) / 1000,
  usage: run.usage,
  chargedUsd: getChargedUsd(run),
})

/** The digest at the end keeps two workspaces or base branches from sharing a name, and so overwriting each other. */
function getBranchName({ host, ...context }: LoopContext, mems: string[]): string {
  const memSlug = mems.join('-').replace(/[^\w-]+/g, '-')
  return `memstead-loop/${memSlug.slice(0, 60)}-${computeDigest([host.getStateKey(context), ...mems].join('\0')).slice(0, 6)}`
}

function listHealth(
  { bindings, state, health: healthByBinding }: WorkspaceStatus,
  jobId: string,
  now: number,
): HealthReportEntry[] {
  return [...bindings].flatMap(([binding, status]) => {
    const { health } = healthByBinding[binding] ?? {}
    if (!health || status instanceof UserError) return []
    const isBaselineMissing = getSourceStatuses(status, 'sync').some(
      (sourceStatus) => sourceStatus.status === 'missing',
    )
    const { trend, ...costs } = readHistory(state, binding, now)
    const staleCount = health.stale ?? null
    // A held mem lacks its last run's work, which would look like a drop in coverage.
    const isHeld = findBlockingHold(state, { ...status.memStatus, showsWorkOf: status.showsWorkOf }, jobId)
    return {
      binding,
      ...health,
      stale: staleCount,
      lacksBaseline: isBaselineMissing,
      ...costs,
      trend: isHeld ? [] : [...trend, getCoveragePercent(health)],
    }
  })
}

function describeWorkspace(status: WorkspaceStatus, reasons: ReadonlyMap<string, Reason>, jobId: string, now: number) {
  const { checkout, bindings, pairs, state } = status
  const { policy, workspace } = checkout
  const bindingsById = new Map(workspace.bindings.map((binding) => [binding.id, binding]))
  const todaysRuns = listPaidRunsToday(state, now)
  return {
    health: listHealth(status, jobId, now),
    pairs: pairs
      .toSorted((a, b) => compareText(a.key, b.key))
      .flatMap(({ key, binding, operation }) => {
        const reason = reasons.get(key)
        if (!reason) return []
        const command = getFixCommand(reason, bindingsById.get(binding))
        return { pair: key, binding, operation, reason: reason.kind, detail: explainReason(reason), command }
      }),
    forecast: forecastPasses(pairs, state, { ...policy, force: false }, { job: jobId, now }, FORECAST_PASSES),
    rotations: workspace.bindings.flatMap(({ id }) =>
      Object.entries(parseRotations(state.files[id], id).rotations).map(([name, { rotation, cursor, order }]) => ({
        binding: id,
        name,
        rotation,
        served: Math.min(cursor, order.length),
        total: order.length,
      })),
    ),
    findings: [...bindings].flatMap(([binding, bindingStatus]) =>
      bindingStatus instanceof UserError || bindingStatus.findings.length === 0
        ? []
        : { binding, count: bindingStatus.findings.length },
    ),
    recent: state.runs.slice(-MAX_RECENT_RUNS).reverse().map(toRunSummary),
    today: {
      paidRuns: todaysRuns.length,
      cap: policy.maxRunsPerDay,
      chargedUsd: sumCharges(todaysRuns),
      assumedUsd: sumCharges(todaysRuns.filter(hasUnknownCost)),
      capUsd: policy.maxUsdPerDay,
    },
  }
}

function listRunDiagnostics({ result, saved: savedState, diagnostics }: FinishedPass): Diagnostic[] {
  const failure = result.failure && `${result.run.key} failed. ${result.failure}`
  const errors = [failure, savedState instanceof UserError && savedState.message].flatMap((message) =>
    message ? createDiagnostic('error', message) : [],
  )
  return [...errors, ...diagnostics]
}

/** The diagnostics of a pass up to its claim. */
function listSelectionDiagnostics(pass: PassResult): Diagnostic[] {
  return pass.status ? [...pass.status.diagnostics, ...(pass.kind === 'idle' ? [] : pass.preparedRun.diagnostics)] : []
}

/** `fatalError` is the error that ended the step early. */
export async function buildLoopReport(
  context: LoopContext,
  passes: PassResult[],
  fatalError?: string,
): Promise<LoopReport> {
  const { options, store, clock } = context
  const job = readJob(context)
  const lastPass = passes.at(-1)
  const reasons = lastPass?.reasons
  const status = lastPass?.kind === 'finished' ? await readStatusAfter(context, lastPass) : lastPass?.status
  const selectionDiagnostics = passes.flatMap(listSelectionDiagnostics)
  // The task files of a run that another process claimed are that step's outputs.
  const preparedRun = passes.filter((pass) => pass.kind !== 'idle').findLast((pass) => pass.status)?.preparedRun
  const nextPair = lastPass?.kind === 'idle' ? lastPass.next : undefined
  const finishedPasses = passes.filter((pass) => pass.kind === 'finished')
  const lastFinishedPass = finishedPasses.at(-1)
  const selectedPair = nextPair ?? (job.started && preparedRun?.run)
  const pair = selectedPair ?? lastFinishedPass?.result.run
  const isProductiveStep = selectedPair !== undefined || finishedPasses.some(({ result }) => isProductiveResult(result))
  const diagnosis =
    status &&
    reasons &&
    buildDiagnostics(status, reasons, options.operation, { started: pair !== undefined, achieved: isProductiveStep })
  // An error such as a pull request that could not be opened fails the step. In select mode it does not, because the
  // pair is claimed by now, and failing would skip the agent's step.
  const hasError =
    !selectedPair &&
    [...selectionDiagnostics, ...finishedPasses.flatMap(({ diagnostics }) => diagnostics)].some(
      ({ level }) => level === 'error',
    )
  const hasFailed =
    fatalError !== undefined || diagnosis?.failed || lastFinishedPass?.saved instanceof UserError || hasError
  // In select mode, "selected" makes the workflow start its paid step, so a dry run must not say it.
  const shouldReportSelected = selectedPair && !(options.dryRun && options.mode === 'select')
  const finishedRuns = finishedPasses.map(({ result }) => result.run)
  const { location: stateLocation, diagnostics: stateDiagnostics } = store.describe()
  return {
    ...createEmptyLoopReport(),
    result: hasFailed
      ? 'failed'
      : shouldReportSelected
        ? 'selected'
        : lastFinishedPass
          ? getRunOutcome(lastFinishedPass.result)
          : 'idle',
    dryRun: options.dryRun,
    changed: job.changedMems.length > 0,
    paths: job.changedMems.length > 0 ? job.paths : [],
    binding: pair?.binding,
    operation: pair?.operation,
    branch:
      job.changedMems.length > 0 && options.publish === 'none' ? getBranchName(context, job.changedMems) : undefined,
    pullRequestUrl:
      finishedPasses.findLast((pass) => pass.pullRequestUrl)?.pullRequestUrl ?? lastPass?.status?.pullRequestUrl,
    briefFile: preparedRun?.env?.MEMSTEAD_BRIEF_FILE,
    taskFile: preparedRun?.env?.MEMSTEAD_TASK_FILE,
    costUsd: finishedRuns.some(hasUnknownCost) ? undefined : sumCharges(finishedRuns),
    notes: deduplicateDiagnostics([
      ...(fatalError ? [createDiagnostic('error', fatalError)] : []),
      ...stateDiagnostics,
      ...selectionDiagnostics,
      ...finishedPasses.flatMap(listRunDiagnostics),
      ...(diagnosis?.diagnostics ?? []),
    ]),
    runs: finishedPasses.map(({ result, receipt, saved: savedState }) => ({
      ...toRunSummary({ ...result.run, outcome: getRunOutcome(result) }),
      failure: result.failure,
      delivery: result.run.delivery,
      saved: !(savedState instanceof UserError),
      receipt,
    })),
    ...(status && reasons && describeWorkspace(status, reasons, job.id, clock.now())),
    state: stateLocation,
  }
}

/** The workspace as a run left it, for the report. Undefined if its result was not saved, or it cannot be read. */
async function readStatusAfter(
  context: LoopContext,
  { saved: savedState }: FinishedPass,
): Promise<WorkspaceStatus | undefined> {
  if (savedState instanceof UserError) return undefined
  context.store.checkOut(savedState)
  const status = await readCheckout(context, listAgentOperations(context))
    .then((checkout) => readStatus(context, checkout, savedState))
    .catch(toUserError)
  return status instanceof UserError ? undefined : status
}
