// Chooses the next pair, which is a binding and one of its operations, and claims it. All that can fail at no cost,
// such as writing the brief, is done before the claim is saved.

import { randomUUID } from 'node:crypto'
import { getWriteScope } from '../memstead/write-scope.js'
import { openEngine } from '../runtime/engine.js'
import { addClaim, createRun } from '../schedule/claims.js'
import { type Pair, type Reason, skipPair } from '../schedule/pair.js'
import { selectNextDueOperation } from '../schedule/selection.js'
import { getActiveView } from '../schedule/views.js'
import type { NextState } from '../state/store.js'
import type { BindingStatus } from '../status/binding-status.js'
import type { WorkspaceStatus } from '../status/status.js'
import type { PreparedRun } from '../task/prepared-run.js'
import { toUserError, UserError } from '../util/errors.js'
import { installCancelHandlers, isCancelled } from '../util/processes.js'
import type { LoopContext } from './context.js'
import { readJob } from './job.js'
import type { IdlePass, SelectedPass } from './pass-result.js'
import { checkOutView, readViewStatus } from './view.js'

interface Selection extends NextState {
  status: WorkspaceStatus
  reasons: Map<string, Reason>
  preparedRun?: PreparedRun
}

/** A pair that cannot be prepared is skipped, and the choice is made again among the others. */
async function selectAndPrepareRun(
  context: LoopContext,
  status: WorkspaceStatus,
  executedPairKeys: string[],
): Promise<Selection> {
  const { clock, store, options, host } = context
  const { checkout } = status
  const jobId = readJob(context).id
  const policy = { ...checkout.policy, alreadyRan: executedPairKeys }
  const { selected: pair, ...selection } = selectNextDueOperation(status.pairs, status.state, policy, {
    job: jobId,
    now: clock.now(),
  })
  if (!pair) return { ...selection, status, purpose: 'idle' }

  const skipPairs = (skipReason: Reason, shouldSkip: (candidatePair: Pair) => boolean) => {
    const pairs = status.pairs.map((candidatePair) =>
      shouldSkip(candidatePair) ? skipPair(candidatePair, skipReason) : candidatePair,
    )
    return selectAndPrepareRun(context, { ...status, pairs }, executedPairKeys)
  }
  host.log.info(`${pair.key} is next.`)
  const bindingStatus = status.bindings.get(pair.binding) as BindingStatus
  const isMcpOnly = !host.isRunner && !(pair.status.paid && options.scripts[pair.operation])
  const writeScope = { ...getWriteScope(checkout.workspace, bindingStatus.binding), isMcpOnly }
  if (!(await context.publisher.confirmMem(context, checkout, bindingStatus, writeScope))) {
    return skipPairs({ kind: 'stale-checkout' }, ({ status: pairStatus }) => pairStatus?.mem.name === writeScope.mem)
  }
  installCancelHandlers()
  store.checkOut(selection.state)
  // If the agent or the engine cannot be installed, no other pair could run either, so the whole step fails.
  if (pair.status.paid) await context.agents[pair.operation]?.prepare?.(context)
  const engine = await openEngine(context, checkout.sources.repositoryRoots, pair.status.paid)
  const createPairRun = (runId: string) => createRun(runId, pair, { job: jobId, now: clock.now() }, options)
  const runId = randomUUID()
  const { prepareRun } = await import('./steps.js')
  const preparedRun = await prepareRun(
    context,
    { ...status, state: selection.state },
    pair,
    createPairRun(runId),
    engine,
  ).catch(toUserError)
  if (isCancelled()) throw new UserError('Cancelled before anything was started.')
  if (preparedRun instanceof UserError)
    return skipPairs({ kind: 'blocked', problem: preparedRun.message }, (candidatePair) => candidatePair === pair)

  const run = { ...createPairRun(runId), view: getActiveView(selection.state) }
  const state = addClaim(selection.state, run)
  return { ...selection, status, state, purpose: 'claim', preparedRun: { ...preparedRun, run, state, writeScope } }
}

/** `executedPairKeys` lists the pairs that this step has run. */
export async function claimNextRun(context: LoopContext, executedPairKeys: string[]): Promise<IdlePass | SelectedPass> {
  const { store, host } = context
  host.log.startGroup('Choose the next pair')
  const viewPromise = checkOutView(context)
  // The checkout is read while the state is fetched. If one fails, the other is not left running.
  const updatePromise = store.update(async (state) =>
    selectAndPrepareRun(context, await readViewStatus(context, await viewPromise, state), executedPairKeys),
  )
  await Promise.allSettled([viewPromise, updatePromise])
  const { change, saved: isSaved, state } = await updatePromise
  const { reasons, preparedRun } = change
  const status = { ...change.status, state }
  if (preparedRun && isSaved) return { kind: 'selected', status, reasons, preparedRun }
  store.checkOut(state)
  if (preparedRun) reasons.set(preparedRun.run.key, { kind: 'contended' })
  return { kind: 'idle', status, reasons }
}
