// Reports pairs that are blocked or stuck. Without this, a broken loop would look like one that has nothing to do.

import { getFixCommand } from '../report/reasons.js'
import type { OperationFilter, ReadyPair, Reason } from '../schedule/pair.js'
import { getStuckStatus, type StuckStatus } from '../schedule/rest.js'
import { isReady } from '../schedule/selection.js'
import type { WorkspaceStatus } from '../status/status.js'
import { createDiagnostic, type Diagnostic } from '../util/errors.js'
import { formatTruncatedList } from '../util/text.js'

/** The reasons of a pair that has work to do, whether or not this pass selected it. */
const PENDING_WORK_REASONS: Reason['kind'][] = [
  'selected',
  'queued',
  'failure-wait',
  'backing-off',
  'resting',
  'daily-cap',
]

const SYNC_ADVICE = 'Read the agent\'s last output: a sync must end with "memstead-loop accept".'
const RETRY_ADVICE = 'Fix the cause, then use force to run it without waiting.'

function createStuckDiagnostic(key: string, { kind, runs: runCount, cause }: StuckStatus): Diagnostic {
  if (kind === 'failing')
    return createDiagnostic(
      'error',
      `${key} is stuck: it failed ${runCount} times in a row. ${cause ?? ''} ${RETRY_ADVICE}`,
    )
  if (kind === 'stalled') {
    const description = `it has changes or findings pending, and ${runCount} syncs in a row did not reduce them`
    return createDiagnostic('error', `${key} is stuck: ${description}. ${SYNC_ADVICE} ${RETRY_ADVICE}`)
  }
  const fix =
    "Read the agent's last output. If the files need no entity, exclude them with: memstead projection exclude"
  return createDiagnostic(
    'warning',
    `${key} was handed uncovered files ${runCount} times in a row, and wrote nothing. ${fix}`,
  )
}

function diagnoseStuckPair({ state }: WorkspaceStatus, pair: ReadyPair, { kind }: Reason): Diagnostic | undefined {
  const { key, operation } = pair
  const stuckStatus = PENDING_WORK_REASONS.includes(kind) ? getStuckStatus(state, pair) : undefined
  if (stuckStatus) return createStuckDiagnostic(key, stuckStatus)
  if (operation === 'sync' && (kind === 'resting' || kind === 'backing-off')) {
    return createDiagnostic(
      'warning',
      `${key} has changes or findings pending, and its last run achieved nothing. ${SYNC_ADVICE}`,
    )
  }
  return undefined
}

function diagnoseSetAsideFiles(
  _: WorkspaceStatus,
  { key, status: pairStatus }: ReadyPair,
  { kind }: Reason,
): Diagnostic | undefined {
  const { setAsidePaths = [] } = pairStatus
  if (setAsidePaths.length === 0 || kind === 'filtered' || kind === 'not-looping') return undefined
  const cause = 'the agent works on other files, but three runs on each of these alone achieved nothing'
  const fix =
    'A file is tried again when it or the binding changes, or with force. Or correct its entities yourself, and run: memstead-loop accept --base <branch> <file>. If it has no entity, exclude it with: memstead projection exclude'
  return createDiagnostic('error', `${key} has set aside ${formatTruncatedList(setAsidePaths)}: ${cause}. ${fix}`)
}

function diagnoseMissingBaseline(
  { checkout }: WorkspaceStatus,
  pair: ReadyPair,
  { kind }: Reason,
): Diagnostic | undefined {
  const { key, status: pairStatus } = pair
  if (kind !== 'resting' || pairStatus.baseline !== 'missing') return undefined
  const command = getFixCommand(
    { kind: 'no-baseline' },
    checkout.workspace.bindings.find(({ id }) => id === pair.binding),
  )
  return createDiagnostic(
    'warning',
    `${key} has no baseline to compare its sources with, so it cannot tell which files changed. Set one with this command, and commit.`,
    command,
  )
}

function diagnoseNoLoopingPairs(
  { checkout, pairs }: WorkspaceStatus,
  reasons: ReadonlyMap<string, Reason>,
  requestedFilter: OperationFilter,
): Diagnostic[] {
  if ([...reasons.values()].some(({ kind }) => kind !== 'filtered' && kind !== 'not-looping')) return []
  const { filter } = checkout.policy
  const verifyOnlyHint = filter !== requestedFilter ? ' With no agent or command set, only verify runs.' : ''
  const manualPair = pairs.find(({ key }) => reasons.get(key)?.kind === 'not-looping')
  const fix = manualPair ? 'Set "trigger": "loop" in the binding.' : 'Add a binding with: memstead projection init'
  const message = `Nothing to loop: no ${filter === 'any' ? 'operation' : filter} has "trigger": "loop".${verifyOnlyHint} ${fix}`
  const binding = checkout.workspace.bindings.find(({ id }) => id === manualPair?.binding)
  return [createDiagnostic('error', message, getFixCommand({ kind: 'not-looping', trigger: 'manual' }, binding))]
}

/**
 * Builds the step's errors and warnings. A step fails if it started nothing while a pair is blocked or none loops,
 * or if it achieved nothing while a pair is stuck.
 */
export function buildDiagnostics(
  status: WorkspaceStatus,
  reasons: ReadonlyMap<string, Reason>,
  requestedFilter: OperationFilter,
  stepOutcome: { started: boolean; achieved: boolean },
): { diagnostics: Diagnostic[]; failed: boolean } {
  const blockedDiagnostics = status.pairs.flatMap(({ key, binding }) => {
    const reason = reasons.get(key)
    return reason?.kind === 'blocked' ? createDiagnostic('error', `${binding} is blocked. ${reason.problem}`) : []
  })
  const pairDiagnostics = status.pairs.filter(isReady).flatMap((pair) => {
    const reason = reasons.get(pair.key)
    return reason
      ? [diagnoseStuckPair, diagnoseSetAsideFiles, diagnoseMissingBaseline].flatMap(
          (diagnosePair) => diagnosePair(status, pair, reason) ?? [],
        )
      : []
  })
  const noLoopingPairDiagnostics = stepOutcome.started ? [] : diagnoseNoLoopingPairs(status, reasons, requestedFilter)
  const isStuck = pairDiagnostics.some(({ level }) => level === 'error')
  return {
    diagnostics: [...blockedDiagnostics, ...pairDiagnostics, ...noLoopingPairDiagnostics],
    failed:
      (!stepOutcome.started && blockedDiagnostics.length + noLoopingPairDiagnostics.length > 0) ||
      (isStuck && !stepOutcome.achieved),
  }
}
