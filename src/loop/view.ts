// Reads the status of a view: the checkout together with the loop's own work that is not merged yet.

import { setImmediate } from 'node:timers/promises'
import type { RemoteStatus } from '../publish/publisher.js'
import type { State } from '../schedule/schemas.js'
import { deferFreeRun, recordRejection, selectView, skipRejectedPair } from '../schedule/views.js'
import { type Checkout, readCheckout } from '../status/checkout.js'
import { pruneDeletedBindings } from '../status/deleted-bindings.js'
import { readStatus, type WorkspaceStatus } from '../status/status.js'
import { type LoopContext, listAgentOperations } from './context.js'

export interface CheckoutWithRemoteStatus extends RemoteStatus {
  checkout: Checkout
}

export async function checkOutView(context: LoopContext): Promise<CheckoutWithRemoteStatus> {
  // Lets the request for the state go out first, so that it is answered while the checkout is read.
  await setImmediate()
  const view = await context.publisher.syncWithRemote(context)
  return { ...view, checkout: await readCheckout(context, listAgentOperations(context)) }
}

export async function readViewStatus(
  context: LoopContext,
  view: CheckoutWithRemoteStatus,
  storedState: State,
): Promise<WorkspaceStatus> {
  const { work: remoteWork, checkout, pullRequestUrl } = view
  const prunedState = await pruneDeletedBindings(checkout.workspace, storedState, context.clock.now())
  const status = await readStatus(context, checkout, selectView(prunedState, remoteWork))
  let { state } = status
  if (remoteWork?.kind === 'closed') {
    const closedPull = state.closedPull?.number === remoteWork.pull ? state.closedPull : await view.readClosedPull?.()
    if (closedPull) state = recordRejection(state, status.pairs, closedPull, context.clock.now())
  }
  const pairs = status.pairs.map((pair) =>
    deferFreeRun(skipRejectedPair(pair, state, remoteWork, checkout.policy), state, remoteWork),
  )
  return { ...status, state, pairs, pullRequestUrl, diagnostics: [...view.diagnostics, ...status.diagnostics] }
}
