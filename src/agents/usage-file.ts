// Reads what a run cost from a file that the user's command, or the agent's own workflow step, wrote.

import { createReadStream } from 'node:fs'
import { usageSchema } from '../schedule/schemas.js'
import { createDiagnostic, getErrorMessage } from '../util/errors.js'
import type { AgentResult } from './agent.js'
import { createClaudeReader } from './claude.js'
import { readEvents } from './events.js'

const EXPECTED_FORMAT_MESSAGE =
  'It must hold JSON such as {"usd":0.12,"inputTokens":9000,"outputTokens":400}, or Claude Code\'s events.'

/** `failure` comes from an exit code or a step's outcome. A failure in Claude Code's events takes precedence. */
export async function readUsageFile(
  path: string,
  inputName: string,
  failure: string | undefined,
): Promise<AgentResult> {
  const claudeReader = createClaudeReader()
  let lastEvent: unknown
  let errorDetail = EXPECTED_FORMAT_MESSAGE
  try {
    for await (lastEvent of readEvents(createReadStream(path))) claudeReader.read(lastEvent)
  } catch (error) {
    errorDetail = `It cannot be read (${getErrorMessage(error)}).`
  }
  const agentResult = claudeReader.getResult() ?? { usage: usageSchema.safeParse(lastEvent).data }
  const hasUsage = Object.values(agentResult.usage ?? {}).some((amount) => amount !== undefined)
  const diagnostics = hasUsage
    ? []
    : [createDiagnostic('warning', `${inputName} gives no cost, so the run counts as max-usd-per-run. ${errorDetail}`)]
  return { ...agentResult, failure: agentResult.failure ?? failure, diagnostics }
}
