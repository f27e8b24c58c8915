// Builds the Codex CLI's command line for `agent: codex`, and reads its events.
import * as z from 'zod/mini'
import { countSchema } from '../util/json.js'
import { maskSecrets } from '../util/secrets/registry.js'
import { type AgentResult, SERVER_EXIT_ERROR, SERVER_START_ERROR } from './agent.js'
import type { AgentDirectories } from './directories.js'
import type { EventReader, Preset } from './preset-definition.js'

const stringSchema = z.string()
const optionalStringSchema = z.optional(stringSchema)
const eventSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.enum(['item.started', 'item.completed']),
    item: z.object({
      type: stringSchema,
      text: optionalStringSchema,
      command: optionalStringSchema,
      tool: optionalStringSchema,
      message: optionalStringSchema,
      error: z.nullish(z.object({ message: stringSchema })),
    }),
  }),
  z.object({
    type: z.literal('turn.completed'),
    usage: z.catch(z.optional(z.object({ input_tokens: countSchema, output_tokens: countSchema })), undefined),
  }),
  z.object({ type: z.literal('turn.failed'), error: z.object({ message: stringSchema }) }),
  z.object({ type: z.literal('error'), message: stringSchema }),
])

/** Codex reports a failure as a message, with no error code. */
const PROVIDER_ERROR_PATTERN =
  /status:? (40[1-48]|429|5\d\d)|quota exceeded|usage limit|rate limit|at capacity|high demand|error sending request|connection failed|missing environment variable/i

function openCodexReader(): EventReader {
  let agentResult: AgentResult | undefined
  let message: string | undefined
  let denial: string | undefined
  let hasModelResponded = false
  return {
    read(rawEvent) {
      const event = eventSchema.safeParse(rawEvent).data
      if (event?.type === 'turn.completed') {
        const { usage } = event
        agentResult = {
          message,
          denial,
          usage: usage && { inputTokens: usage.input_tokens, outputTokens: usage.output_tokens },
        }
      } else if (event?.type === 'turn.failed') {
        const errorMessage = maskSecrets(event.error.message)
        // A failed turn has no usage. It is known to be free only if the model never answered.
        const usage = hasModelResponded ? undefined : { usd: 0 }
        agentResult = PROVIDER_ERROR_PATTERN.test(errorMessage)
          ? { stoppedBy: 'provider', failure: `Codex's provider did not serve it: ${errorMessage}`, usage }
          : { failure: `Codex failed: ${errorMessage}` }
      } else if (event?.type === 'error') return [event.message]
      else if (event) {
        const { item } = event
        hasModelResponded ||= item.type !== 'error'
        if (item.type === 'agent_message') message = item.text
        // `error` means that a call never reached the server; a refusal by the engine is a result. Codex does not
        // start a dead server again.
        if (/transport (closed|send error)/i.test(item.error?.message ?? ''))
          this.fatalError = `Codex ${SERVER_EXIT_ERROR}`
        else if (item.error)
          denial = `Codex changed nothing, and could not call ${item.tool}: ${maskSecrets(item.error.message)}`
        return [
          (event.type === 'item.started' ? (item.command ?? item.tool) : (item.text ?? item.message)) ?? [],
        ].flat()
      }
      return []
    },
    getResult(stderr = '') {
      if (this.fatalError) return { failure: this.fatalError, usage: agentResult?.usage }
      if (agentResult || hasModelResponded || !stderr.includes('required MCP servers failed')) return agentResult
      return { failure: `Codex ${SERVER_START_ERROR}`, usage: { usd: 0 } }
    },
  }
}

/** A JSON string is a valid TOML string. */
const quoteTomlString = JSON.stringify
const toConfigArguments = (...assignments: string[]) => assignments.flatMap((assignment) => ['--config', assignment])

/** The sandbox of its shell: no network, the system's own programs, and these directories. */
function getSandboxArguments({
  read: readableDirectories,
  write: writableDirectories,
  programs,
}: AgentDirectories): string[] {
  const permissions = new Map([
    ...[':minimal', ...programs, ...readableDirectories].map((path) => [path, 'read'] as const),
    ...writableDirectories.map((path) => [path, 'write'] as const),
  ])
  const tomlTable = [...permissions]
    .map(([path, permission]) => `${quoteTomlString(path)}=${quoteTomlString(permission)}`)
    .join(',')
  return toConfigArguments('default_permissions="memstead-loop"', `permissions.memstead-loop.filesystem={${tomlTable}}`)
}

const UNUSED_FEATURES = [
  'apps',
  'goals',
  'hooks',
  'image_generation',
  'multi_agent',
  'plugins',
  'unbounded_connection_retries',
]

export const CODEX_PRESET: Preset = {
  title: 'Codex',
  package: '@openai/codex',
  version: '0.177.4',
  model: 'gpt-6.2-sol',
  // A backtrace would obscure the cause of a failure.
  env: { RUST_BACKTRACE: '0' },
  login: { key: 'CODEX_API_KEY', command: 'codex login', variables: /^CODEX_/, paths: ['.codex', '/etc/codex'] },
  listChecks: (directories) => [
    ...(process.env.CODEX_API_KEY?.trim() ? [] : [{ args: ['login', 'status'] }]),
    // With a broken sandbox Codex would still be paid, fail every command, and exit 0.
    {
      args: [
        'sandbox',
        ...getSandboxArguments(directories),
        '-P',
        'memstead-loop',
        '--',
        process.execPath,
        '--version',
      ],
      errorMessage:
        "Codex's sandbox does not work here. On Linux it needs user namespaces, which most containers forbid. " +
        'On Ubuntu 24.04, run first: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0',
    },
  ],
  listArguments: ({ model, ...directories }) => [
    ...['exec', '--json', '--ephemeral', '--skip-git-repo-check', '--model', model],
    // Without the user's config no project is trusted, so the checkout's own config is not loaded either.
    ...['--ignore-user-config', '--ignore-rules'],
    ...getSandboxArguments(directories),
    ...toConfigArguments(
      'approval_policy="never"',
      'web_search="disabled"',
      'project_doc_max_bytes=0',
      ...UNUSED_FEATURES.map((feature) => `features.${feature}=false`),
      // A login shell may reset PATH, and lose memstead-loop.
      'allow_login_shell=false',
      // Keeps variables named *KEY*, *SECRET* or *TOKEN* from its shell.
      'shell_environment_policy.ignore_default_excludes=false',
      // Without "approve" it cannot delete an entity, and without "required" it would go on with a dead server.
      'mcp_servers.memstead={command="memstead-mcp",required=true,default_tools_approval_mode="approve",env_vars=["GIT_CONFIG_PARAMETERS"]}',
      ...(process.env.OPENAI_BASE_URL ? [`openai_base_url=${quoteTomlString(process.env.OPENAI_BASE_URL)}`] : []),
    ),
    '-',
  ],
  createReader: openCodexReader,
}
