// What a pass needs from an agent. It is a user's command, or a "preset": Claude Code or Codex, set up by us.

import type { Binding } from '../memstead/binding.js'
import type { Mount } from '../memstead/workspace.js'
import type { StepContext } from '../runtime/step-context.js'
import type { RunResult } from '../schedule/results.js'
import type { Usage } from '../schedule/schemas.js'
import type { Diagnostic } from '../util/errors.js'
import type { Logger } from '../util/logger.js'

const SERVER_ADVICE = 'Run memstead-mcp in the workspace to see why.'
export const SERVER_START_ERROR = `could not start the MCP server. ${SERVER_ADVICE}`
export const SERVER_EXIT_ERROR = `lost the MCP server, which stopped during the run. ${SERVER_ADVICE}`

export interface AgentRun {
  /** The workspace. */
  cwd: string
  /** The agent's complete environment, including the paths of the brief and the task file. */
  env: Record<string, string>
  log: Logger
  timeoutMinutes: number
  binding: Binding
  mounts: Mount[]
  /** The git repositories that the workspace reads. */
  repositories: string[]
}

/** The result that an agent reports. Its actual changes are read from the checkout. */
export interface AgentResult {
  failure?: string
  /** Set when the failure is the model provider's, or is a limit on turns or dollars. */
  stoppedBy?: RunResult['stoppedBy']
  /** Says which tools it was denied or could not reach. If the run changed nothing, this becomes its failure. */
  denial?: string
  /** Its last message. */
  message?: string
  usage?: Usage
  diagnostics?: Diagnostic[]
}

export interface Agent {
  /** Installs and checks the agent before anything is claimed or spent. If it throws, the step fails. */
  prepare?(step: StepContext): Promise<void>
  run(request: AgentRun): Promise<AgentResult>
}
