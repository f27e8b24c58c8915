// Calls Memstead's CLI, the engine, and validates its responses.

import { Writable } from 'node:stream'
import * as z from 'zod/mini'
import { logCommand } from '../util/command-log.js'
import {
  catchUserError,
  createDiagnostic,
  type Diagnostic,
  isResourceFailure,
  OutageError,
  UserError,
} from '../util/errors.js'
import { parseJson } from '../util/json.js'
import { installCancelHandlers, runProcessTree } from '../util/processes.js'
import { anchorSchema } from './anchors.js'
import type { OperationKind } from './operations.js'
import { createSchemaWorkspace } from './schema-workspace.js'

/** The newest engine that the conformance tests have run against. */
export const TESTED_ENGINE_VERSION = '0.25.0'
export const ENGINE_MISSING_MESSAGE = `The engine (memstead) is not on PATH. Set memstead-version, for example to ${TESTED_ENGINE_VERSION}.`

const engineErrorSchema = z.object({ code: z.string(), message: z.string() })
const quickstartSchema = z.object({ seed_entity: z.string() })
const briefSchema = z.object({ brief: z.string() })
const typeSchema = z.object({ markdown: z.string() })
const verifySchema = z.object({ format: z.literal('memstead-verify/v1') })
const healthSchema = z.object({
  load_errors: z._default(z.array(z.object({ file: z.string(), error: z.string() })), []),
})

const anchorStateSchema = z.object({
  entity_id: z.string(),
  artifact: z.string(),
  grain: z.string(),
  span: z.nullish(z.string()),
  state: z.nullish(z.string()),
})
const anchorsSchema = z.object({ anchors: z.array(z.object({ ...anchorSchema.shape, ...anchorStateSchema.shape })) })
const listSchema = z.object({
  hits: z.array(z.object({ id: z.string(), entity_type: z.string(), stub: z.boolean() })),
})
const verifyAnchorsSchema = z.object({
  anchors: z.array(anchorStateSchema),
  hash_backfilled: z.number(),
  /** Set when the engine could not load all of the mem's entities. */
  entity_end_unreconciled: z.nullish(z.string()),
})

export type AnchorState = z.infer<typeof anchorStateSchema>

/**
 * `recheck` is not stale: an anchor on a directory can stay in that state permanently. `verify-anchors` reports
 * orphaned as unresolvable.
 */
export const isStaleAnchor = ({ state }: AnchorState): boolean =>
  ['drifted', 'orphaned', 'unresolvable', 'span_absent'].includes(state ?? '')

function createOutputCollector() {
  const chunks: Buffer[] = []
  const stream = new Writable({
    write(chunk, _, callback) {
      chunks.push(chunk)
      callback()
    },
  })
  return { stream, bytes: () => Buffer.concat(chunks) }
}

export class Engine {
  constructor(
    private readonly root: string,
    private readonly env: Record<string, string>,
    private readonly timeoutMinutes: number,
  ) {}

  async checkVersion(): Promise<Diagnostic[]> {
    const version = /\d+\.\d+\.\d+/.exec((await this.runCommand(['--version'])).stdout.toString())?.[0] ?? ''
    const parseMinorVersion = (versionText: string) =>
      versionText.split('.', 2).reduce((sum, part) => sum * 1000 + Number(part), 0)
    if (parseMinorVersion(version) <= parseMinorVersion(TESTED_ENGINE_VERSION)) return []
    return [
      createDiagnostic(
        'warning',
        `The engine is ${version}, newer than ${TESTED_ENGINE_VERSION}, which this release was tested with. Formats that we do ` +
          `not know are refused. Update memstead-loop, or set memstead-version to ${TESTED_ENGINE_VERSION}.`,
      ),
    ]
  }

  async readBrief(bindingId: string, operation: OperationKind): Promise<string> {
    const flags = operation === 'build' ? [] : [`--${operation}`]
    return (await this.runJsonCommand(['projection', 'brief', ...flags, '--', bindingId], briefSchema)).brief
  }

  async verify(bindingId: string): Promise<void> {
    await this.runJsonCommand(['projection', 'verify', '--', bindingId], verifySchema, installCancelHandlers())
  }

  /** Creates a workspace with an empty mem of this name, and a binding over all files. */
  async quickstart(mem: string): Promise<void> {
    // The engine refuses a variable that names a workspace which does not exist yet.
    const { MEMSTEAD_WORKSPACE: _, ...env } = this.env
    // For any agent but Codex it would write a config file that holds this machine's paths.
    const args = ['quickstart', '--repo=.', `--name=${mem}`, '--agent=codex']
    const { seed_entity } = await new Engine(this.root, env, this.timeoutMinutes).runJsonCommand(args, quickstartSchema)
    await this.runJsonCommand(['delete', '--', seed_entity], z.unknown())
  }

  /** Binds all files of the workspace to the mem. */
  async addBinding(mem: string): Promise<void> {
    const flags = [`--mem=${mem}`, '--source=.', '--medium-type=codebase', '--name=code']
    await this.runJsonCommand(['projection', 'init', ...flags], z.unknown())
  }

  /** An empty token removes the key. */
  async setBaseline(mem: string, key: string, token: string): Promise<void> {
    await this.runJsonCommand(['mem', 'set-sync-state', '--', mem, key, token], z.unknown())
  }

  /**
   * Describes each of a mem's entity types in Markdown. That takes one call for each type, and every call loads all
   * mems. So only the first call is made in the real workspace, and the rest in an empty one with the same schema.
   */
  async describeTypes(mem: string): Promise<{ name: string; markdown: string }[]> {
    const typeList = await this.runJsonCommand(['type', `--mem=${mem}`], z.extend(typeSchema, { schema: z.string() }))
    const workspaceFlag = `--workspace=${createSchemaWorkspace(this.root, typeList.schema)}`
    const typeNames = typeList.markdown.match(/(?<=^- \*\*).+?(?=\*\*)/gm) ?? []
    return Promise.all(
      typeNames.map(async (name) => ({
        name,
        ...(await this.runJsonCommand([workspaceFlag, 'type', '--', name], typeSchema)),
      })),
    )
  }

  /** Every anchor of the mem, with how it compares with the files on disk. Writes nothing. */
  async readAnchorStates(mem: string) {
    return (await this.runJsonCommand(['anchors', `--mem=${mem}`], anchorsSchema)).anchors
  }

  /** As `readAnchorStates`, and gives every anchor that has no hash the hash of its file on disk. */
  verifyAnchors(mem: string) {
    return this.runJsonCommand(['verify-anchors', `--mem=${mem}`], verifyAnchorsSchema)
  }

  /** The entities that the engine has loaded. A stub is only the target of a link. */
  async listEntities(mem: string) {
    const { hits } = await this.runJsonCommand(['list', `--mem=${mem}`, `--limit=${2 ** 31}`], listSchema)
    return hits.filter(({ stub }) => !stub)
  }

  /** The entity files that the engine cannot parse. */
  async listLoadErrors() {
    return (await this.runJsonCommand(['health'], healthSchema)).load_errors
  }

  private async runJsonCommand<T>(args: string[], schema: z.ZodMiniType<T>, cancelSignal?: AbortSignal): Promise<T> {
    const command = ['memstead', ...args.filter((argument) => !argument.startsWith('--'))].join(' ')
    const { failure, stdout, stderr } = await this.runCommand(['--json', '--quiet', ...args], cancelSignal)
    if (failure) {
      const engineError = catchUserError(() => parseJson('', stdout, engineErrorSchema))
      if (engineError instanceof UserError)
        throw new OutageError(`${command} ${failure}. ${stderr.toString().slice(-500)}`.trim())
      if (isResourceFailure(engineError.message)) throw new OutageError(`${command} failed: ${engineError.message}`)
      throw new UserError(`${command} refused (${engineError.code}): ${engineError.message}`)
    }
    const response = catchUserError(() => parseJson('', stdout, schema))
    if (!(response instanceof UserError)) return response
    throw new UserError(
      `${command} did not print the JSON that we expect; it began: ${stdout.toString('utf8', 0, 120).trim()}. ` +
        `Set memstead-version to ${TESTED_ENGINE_VERSION}, or update memstead-loop for a newer engine.`,
    )
  }

  /** Only a verify passes `cancelSignal`. The other calls are short, and the gate needs them after a cancel too. */
  private async runCommand(args: string[], cancelSignal?: AbortSignal) {
    const stdout = createOutputCollector()
    const stderr = createOutputCollector()
    const { root: cwd, env, timeoutMinutes } = this
    logCommand('memstead', args, cwd)
    const spawnOptions = {
      cwd,
      env,
      timeoutMinutes,
      cancel: cancelSignal,
      stdout: stdout.stream,
      stderr: stderr.stream,
    }
    return {
      failure: await runProcessTree('memstead', args, spawnOptions),
      stdout: stdout.bytes(),
      stderr: stderr.bytes(),
    }
  }
}
