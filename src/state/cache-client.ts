// Starts the process that talks to the Actions cache, and sends it requests.
import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import { getErrorMessage } from '../util/errors.js'
import { getBundlePath } from '../util/paths.js'
import { createTemporaryDirectory } from '../util/temporary-directory.js'
import { runWithTimeout } from '../util/timeout.js'

const TIMEOUT_SECONDS = 25

const { env } = process
export const hasCache = Boolean((env.ACTIONS_CACHE_SERVICE_V2 && env.ACTIONS_RESULTS_URL) || env.ACTIONS_CACHE_URL)

export interface CacheRequest {
  call: 'restore' | 'save'
  path: string
  key: string
}

export interface CacheResponse {
  /** The key restored, or the id saved. Undefined when the call missed, threw or timed out. */
  value?: string | number
  /** The HTTP status of the last response. */
  status?: number
  /** The error message, if the call failed. */
  errorMessage?: string
  networkErrorMessage?: string
}

function startProcess(directory: string) {
  const childProcess = spawn(process.execPath, [getBundlePath('cache')], {
    cwd: directory,
    // The library gets a temporary directory, because its tar call fails if a runner directory's path has a space.
    env: { ...env, GITHUB_WORKSPACE: directory, RUNNER_TEMP: directory },
    stdio: ['pipe', 'pipe', 'ignore'],
  })
  // Errors are ignored here. If the process dies, its output ends, and `readReply` reports that.
  for (const emitter of [childProcess, childProcess.stdin]) emitter.on('error', () => {})
  process.prependOnceListener('exit', () => childProcess.kill('SIGKILL'))
  return { child: childProcess, lines: createInterface(childProcess.stdout)[Symbol.asyncIterator]() }
}

async function readResponse(lines: AsyncIterator<string>): Promise<CacheResponse> {
  let warning: string | undefined
  for (let line = await lines.next(); !line.done; line = await lines.next()) {
    const [, command, payload = ''] = /^::([\w-]+)::(.*)/.exec(line.value) ?? []
    if (command === 'reply') return { errorMessage: warning, ...JSON.parse(payload) }
    if (command === 'warning' || command === 'error') warning = payload
    if (command === 'add-mask' || command === 'debug') console.log(line.value)
  }
  throw new Error('the process that talks to it ended')
}

/** Talks to `cache-process.ts`, which archives from and restores into `directory`. */
class CacheClient {
  readonly directory = createTemporaryDirectory()
  private connection? = startProcess(this.directory)

  async send(request: CacheRequest): Promise<CacheResponse> {
    if (!this.connection?.child.stdout.readable) this.connection = startProcess(this.directory)
    const { child: childProcess, lines } = this.connection
    childProcess.stdin.write(`${JSON.stringify(request)}\n`)
    try {
      const response = await runWithTimeout(TIMEOUT_SECONDS, readResponse(lines))
      const noRequestMessage = `the job's cache-mode "${env.ACTIONS_CACHE_MODE}" does not allow it`
      return response.status
        ? response
        : { ...response, errorMessage: response.errorMessage ?? response.networkErrorMessage ?? noRequestMessage }
    } catch (error) {
      childProcess.kill('SIGKILL')
      this.connection = undefined
      return { errorMessage: getErrorMessage(error) }
    }
  }
}

let client: CacheClient | undefined

/** Returns the one client. The first call starts its process. */
export function openCacheClient(): CacheClient {
  client ??= new CacheClient()
  return client
}
