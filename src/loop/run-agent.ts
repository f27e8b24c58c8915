// Starts a run's agent, or does the work of a run that needs none.

import type { AgentResult } from '../agents/agent.js'
import { COMMAND_COMMITTER } from '../git/commits.js'
import { buildGitEnvironment } from '../git/environment.js'
import { openEngine } from '../runtime/engine.js'
import { buildChildEnvironment } from '../runtime/environment.js'
import { syncWithoutAgent } from '../task/finalize.js'
import type { PreparedRun } from '../task/prepared-run.js'
import { toUserError } from '../util/errors.js'
import type { LoopContext } from './context.js'

/** Undefined in select mode, where a later step does the work and `mode: record` resumes the pass. */
export async function runAgent(context: LoopContext, preparedRun: PreparedRun): Promise<AgentResult | undefined> {
  const { run, binding, mounts, repositories, manifest } = preparedRun
  const { host, root, options } = context
  const agent = context.agents[run.operation]
  if (run.paid && (!agent || (options.mode === 'select' && run.operation !== 'verify'))) {
    for (const [name, value] of Object.entries(buildGitEnvironment(repositories))) host.exportVariable?.(name, value)
    return undefined
  }
  host.log.startGroup(`Run ${run.key}`)
  if (run.paid && agent) {
    const committer = host.isRunner ? undefined : { GIT_COMMITTER_NAME: COMMAND_COMMITTER }
    const env = { ...buildChildEnvironment(context, repositories), ...preparedRun.env, ...committer }
    const { timeoutMinutes } = options
    return agent.run({ cwd: root, env, log: host.log, timeoutMinutes, binding, mounts, repositories })
  }
  // A free run is a sync of changes that need no review, or the engine's own verify.
  if (manifest) return syncWithoutAgent(context, manifest)
  const engine = await openEngine(context, repositories)
  const error = await engine?.verify(run.binding).catch(toUserError)
  return { failure: error?.message }
}
