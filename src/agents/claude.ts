// Builds Claude Code's command line for `agent: claude`, and reads its events.

import { join } from 'node:path'
import * as z from 'zod/mini'
import { usageSchema } from '../schedule/schemas.js'
import { countSchema } from '../util/json.js'
import { maskSecrets } from '../util/secrets/registry.js'
import { formatTruncatedList } from '../util/text.js'
import { type AgentResult, SERVER_EXIT_ERROR, SERVER_START_ERROR } from './agent.js'
import type { EventReader, Preset } from './preset-definition.js'

const stringSchema = z.string()
const toLenientSchema = <T extends z.ZodMiniType>(schema: T) => z.catch(z.optional(schema), undefined)

const tokenUsageSchema = z.object({
  inputTokens: countSchema,
  outputTokens: countSchema,
  cacheReadInputTokens: countSchema,
  cacheCreationInputTokens: countSchema,
})

const resultSchema = z.object({
  type: z.literal('result'),
  is_error: z.boolean(),
  subtype: toLenientSchema(stringSchema),
  terminal_reason: toLenientSchema(stringSchema),
  api_error_status: toLenientSchema(z.number()),
  result: toLenientSchema(stringSchema),
  errors: toLenientSchema(z.array(stringSchema)),
  total_cost_usd: toLenientSchema(usageSchema.shape.usd),
  /** Unlike `usage`, it includes the request that exceeded the budget. */
  modelUsage: toLenientSchema(z.record(stringSchema, tokenUsageSchema)),
  permission_denials: toLenientSchema(z.array(z.object({ tool_name: stringSchema }))),
})
type ResultEvent = z.infer<typeof resultSchema>

const contentBlockSchema = z.object({
  text: toLenientSchema(stringSchema),
  name: toLenientSchema(stringSchema),
  input: z.optional(z.unknown()),
})
const eventSchema = z.discriminatedUnion('type', [
  resultSchema,
  z.object({ type: z.literal('assistant'), message: z.object({ content: z.array(contentBlockSchema) }) }),
  z.object({
    type: z.literal('user'),
    tool_use_result: toLenientSchema(stringSchema),
    tool_result_meta: z.array(z.object({ mcp_error_source: toLenientSchema(stringSchema) })),
  }),
  z.object({
    type: z.literal('system'),
    subtype: stringSchema,
    mcp_servers: toLenientSchema(z.array(z.object({ name: stringSchema, status: stringSchema }))),
  }),
])

function readUsage({ total_cost_usd: usd, modelUsage }: ResultEvent) {
  const sumTokens = (getTokenCount: (tokenUsage: z.infer<typeof tokenUsageSchema>) => number) =>
    modelUsage && Object.values(modelUsage).reduce((total, tokenUsage) => total + getTokenCount(tokenUsage), 0)
  const inputTokens = sumTokens(
    (tokenUsage) => tokenUsage.inputTokens + tokenUsage.cacheReadInputTokens + tokenUsage.cacheCreationInputTokens,
  )
  return usageSchema.safeParse({ usd, inputTokens, outputTokens: sumTokens((tokenUsage) => tokenUsage.outputTokens) })
    .data
}

/** `subtype` is "success" even after an error of the API. */
function explainError(event: ResultEvent): AgentResult {
  const errorMessage = maskSecrets(event.result ?? event.errors?.join(' ') ?? event.subtype ?? '')
  if (event.subtype === 'error_max_budget_usd' || event.subtype === 'error_max_turns') {
    const limitOption = event.subtype === 'error_max_turns' ? '--max-turns' : 'max-usd-per-run'
    return {
      stoppedBy: 'limit',
      failure: `Claude stopped at its limit: ${errorMessage}. To let it go on, raise ${limitOption}.`,
    }
  }
  // 400 and 413 mean that our request was wrong, such as a prompt that is too long. But an empty balance is a 400 too,
  // and that counts as the provider's refusal.
  const isBadRequest =
    [400, 413].includes(event.api_error_status ?? 0) && !/credit balance|usage limit/i.test(errorMessage)
  if (event.terminal_reason !== 'api_error' || isBadRequest) return { failure: `Claude failed: ${errorMessage}` }
  return { stoppedBy: 'provider', failure: `Claude's provider did not serve it: ${errorMessage}` }
}

export function createClaudeReader(): EventReader {
  let resultEvent: ResultEvent | undefined
  let denial: string | undefined
  const reader: EventReader = {
    read(rawEvent) {
      const event = eventSchema.safeParse(rawEvent).data
      if (event?.type === 'result') resultEvent = event
      if (event?.type === 'assistant') {
        return event.message.content.flatMap(
          (block) => block.text ?? (block.name ? `${block.name} ${JSON.stringify(block.input)}` : []),
        )
      }
      if (
        event?.type === 'user' &&
        event.tool_result_meta.some((metadata) => metadata.mcp_error_source === 'downstream_unreachable')
      ) {
        // Claude Code starts the server again. "Not connected" means that this failed too.
        denial = `Claude ${SERVER_EXIT_ERROR}`
        if (event.tool_use_result?.includes('is not connected')) reader.fatalError = denial
        return [denial]
      }
      if (event?.type !== 'system') return []
      // Claude Code would go on without the server, and exit 0.
      if (event.mcp_servers?.some(({ name, status }) => name === 'memstead' && status === 'failed')) {
        reader.fatalError = `Claude ${SERVER_START_ERROR}`
      }
      return { api_retry: ['The request failed; trying again.'], permission_denied: ['Denied.'] }[event.subtype] ?? []
    },
    getResult() {
      if (reader.fatalError) return { failure: reader.fatalError, usage: resultEvent && readUsage(resultEvent) }
      if (!resultEvent) return undefined
      const usage = readUsage(resultEvent)
      if (resultEvent.is_error) return { ...explainError(resultEvent), usage }
      const deniedTools = [
        ...new Set(resultEvent.permission_denials?.map((permissionDenial) => permissionDenial.tool_name)),
      ]
      if (deniedTools.length > 0)
        denial ??= `Claude changed nothing, and was denied tools: ${formatTruncatedList(deniedTools)}.`
      return { usage, denial, message: resultEvent.result }
    },
  }
  return reader
}

export const CLAUDE_PRESET: Preset = {
  title: 'Claude',
  package: '@anthropic-ai/claude-code',
  version: '2.1.358',
  model: 'sonnet',
  env: { DISABLE_AUTOUPDATER: '1', CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1' },
  login: {
    key: 'ANTHROPIC_API_KEY',
    command: 'claude auth login',
    // Any of its variables but a few that cannot be a login, so that a new kind of login is not refused.
    variables: /^(ANTHROPIC|CLAUDE)_(?!BASE_URL$|MODEL$|CODE_MAX_)/,
    paths: [
      ...['.claude', '.claude.json', join(process.env.XDG_CONFIG_HOME || '.config', 'anthropic')],
      ...['/etc/claude-code', '/Library/Application Support/ClaudeCode', '/Program Files/ClaudeCode'],
    ],
  },
  listChecks: () => [{ args: ['--setting-sources', '', 'auth', 'status', '--text'] }],
  listArguments: ({ model, maxUsd, read: readableDirectories }) => [
    '--print',
    ...['--output-format', 'stream-json', '--verbose', '--no-session-persistence'],
    ...['--model', model, '--max-budget-usd', String(maxUsd)],
    // Nothing of the checkout's is loaded: no hooks, servers, skills or permissions.
    ...['--restricted', '--setting-sources', '', '--disable-slash-commands', '--strict-mcp-config'],
    ...['--mcp-config', '{"mcpServers":{"memstead":{"command":"memstead-mcp"}}}'],
    // ToolSearch keeps the server's 139 KB of schemas out of every request.
    ...['--tools', 'Bash,Read,Grep,Glob,ToolSearch', '--permission-mode', 'dontAsk'],
    // Read, Grep and Glob already work in the directories of --add-dir. Naming them here would allow them everywhere.
    ...['--allowedTools', 'mcp__memstead,Bash(memstead-loop accept:*)', '--add-dir', ...readableDirectories],
  ],
  createReader: createClaudeReader,
}
