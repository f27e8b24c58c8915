// Runs git, and returns its output as bytes, text or records.

import { execFile } from 'node:child_process'
import { logCommand } from '../util/command-log.js'
import { getErrorMessage, OutageError } from '../util/errors.js'
import { MEGABYTE } from '../util/files.js'
import { buildGitEnvironment, findOwnershipError, findRepository, listInheritedVariables } from './environment.js'

const TIMEOUT_SECONDS = 300
/** Just under the longest string that Node can make. */
const MAX_OUTPUT_MEGABYTES = 500
// An agent can write to .git, so nothing there may be started as a hook.
const GLOBAL_OPTIONS = ['--no-optional-locks', '-c', 'core.fsmonitor=false', '-c', 'core.hooksPath=/dev/null']

export interface GitOptions {
  /** For standard input. A list is written as lines, or as NUL-ended records if the arguments have `-z`. */
  input?: readonly string[] | Uint8Array
  env?: Record<string, string>
  timeoutSeconds?: number
}

export interface GitResult {
  ok: boolean
  code: number
  stdout: Buffer
  stderr: string
}

export function tryRunGit(repository: string, args: string[], options: GitOptions = {}): Promise<GitResult> {
  const { input = [], env, timeoutSeconds = TIMEOUT_SECONDS } = options
  const inheritedVariables = Object.fromEntries(listInheritedVariables())
  const execOptions = {
    cwd: repository,
    env: {
      ...inheritedVariables,
      ...buildGitEnvironment([findRepository(repository) ?? repository]),
      GIT_TERMINAL_PROMPT: '0',
      LC_ALL: 'C',
      ...env,
    },
    encoding: 'buffer' as const,
    maxBuffer: MAX_OUTPUT_MEGABYTES * MEGABYTE,
    timeout: timeoutSeconds * 1000,
  }
  logCommand('git', args, repository)
  return new Promise((resolve, reject) => {
    const child = execFile('git', [...GLOBAL_OPTIONS, ...args], execOptions, (error, stdout, stderr) => {
      const code = error ? error.code : 0
      const ownershipError = error && findOwnershipError(`${stderr}`)
      if (ownershipError) return reject(ownershipError)
      if (typeof code === 'number') {
        return resolve({ ok: code === 0, code, stdout, stderr: `${stderr}`.trim().replace(/\s*\n\s*/g, ' ') })
      }
      const cause = error?.killed && !code ? `no result in ${timeoutSeconds} seconds` : getErrorMessage(error)
      reject(new OutageError(`git ${args[0]} did not run in ${repository}: ${cause}`))
    })
    const terminator = args.includes('-z') ? '\0' : '\n'
    // git may exit before it has read stdin. Its exit code then reports the error.
    child.stdin
      ?.on('error', () => {})
      .end(input instanceof Uint8Array ? input : input.map((record) => record + terminator).join(''))
  })
}

export async function readGitBytes(repository: string, args: string[], options?: GitOptions): Promise<Buffer> {
  const { ok, stdout, stderr } = await tryRunGit(repository, args, options)
  if (!ok) throw new OutageError(`git ${args[0]} failed in ${repository}: ${stderr}`)
  return stdout
}

export const runGit = async (repository: string, args: string[], options?: GitOptions): Promise<string> =>
  (await readGitBytes(repository, args, options)).toString().trimEnd()

/** The output's lines, or its NUL-ended records if the arguments have `-z`. */
export const readGitRecords = async (repository: string, args: string[], options?: GitOptions): Promise<string[]> =>
  (await readGitBytes(repository, args, options))
    .toString()
    .split(args.includes('-z') ? '\0' : '\n')
    .slice(0, -1)
