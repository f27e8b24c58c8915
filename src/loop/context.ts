// Declares what a step works with: its workspace, options, state store, agents and publisher.

import type { Agent } from '../agents/agent.js'
import { createShellAgent } from '../agents/shell.js'
import { OPERATION_KINDS, type OperationKind } from '../memstead/operations.js'
import { checkoutPublisher } from '../publish/none.js'
import type { Publisher } from '../publish/publisher.js'
import { RemotePublisher } from '../publish/remote-publisher.js'
import type { StepContext } from '../runtime/step-context.js'
import { applyResult, type RunResult } from '../schedule/results.js'
import type { State } from '../schedule/schemas.js'
import { switchView } from '../schedule/views.js'
import type { Store } from '../state/store.js'
import { updateJob } from './job.js'

/** All that a pass works with. */
export interface LoopContext extends StepContext {
  store: Store
  agents: Partial<Record<OperationKind, Agent>>
  publisher: Publisher
}

export function createLoopContext(step: StepContext): LoopContext {
  const { scripts, agent: agentSpecifier } = step.options
  const defaultAgent = agentSpecifier ? createPresetAgent(agentSpecifier) : undefined
  const agents = Object.fromEntries(
    OPERATION_KINDS.map((operation) => [
      operation,
      scripts[operation] ? createShellAgent(scripts[operation]) : operation === 'verify' ? undefined : defaultAgent,
    ]),
  )
  const publisher = step.options.publish === 'none' ? checkoutPublisher : new RemotePublisher()
  return { ...step, store: step.host.openStore(step, step.clock), agents, publisher }
}

/** `agentSpecifier` is `claude` or `codex`, optionally with a version. Its code is loaded only once a pair needs it. */
export function createPresetAgent(agentSpecifier: string): Agent {
  let runAgent: Agent['run']
  return {
    async prepare(step) {
      runAgent ??= await (await import('../agents/preset.js')).createPresetRunner(step, agentSpecifier)
    },
    run: (...args) => runAgent(...args),
  }
}

export function listAgentOperations({ agents }: LoopContext): OperationKind[] {
  return OPERATION_KINDS.filter((operation) => agents[operation])
}

export async function updateStateWithResult(context: LoopContext, runResult: RunResult): Promise<State> {
  context.host.log.startGroup('Save the result')
  const { state } = await context.store.update((state) => ({
    state: applyResult(switchView(state, runResult.run.view ?? 'base'), runResult),
    purpose: 'result',
  }))
  updateJob(context, { unsaved: undefined })
  return state
}
