// Runs child processes with a timeout, and kills them and their descendants when the job is cancelled.

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { Readable, Writable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { pidtree } from 'pidtree'
import { getErrorMessage } from './errors.js'

/** The runner allows 7.5 seconds after a cancel, and the state must be saved in them too. */
const GRACE_PERIOD_MILLISECONDS = 2000
const DRAIN_TIMEOUT_MILLISECONDS = 1000

export interface ProcessOptions {
  cwd: string
  env: Record<string, string>
  stdout: Writable
  stderr: Writable
  timeoutMinutes: number
  cancel?: AbortSignal
}

let cancelController: AbortController | undefined

/**
 * Call this before starting work that must be recorded. From then on, a first signal only aborts the returned
 * AbortSignal, so that the state can be saved. A second one ends the process.
 */
export function installCancelHandlers(): AbortSignal {
  if (!cancelController) {
    cancelController = new AbortController()
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => cancelController?.abort())
  }
  return cancelController.signal
}

export const isCancelled = (): boolean => cancelController?.signal.aborted ?? false

/** True if any of `pids` still exists. */
function sendSignal(signal: NodeJS.Signals | 0, pids: number[]): boolean {
  const signalledPids = pids.filter((pid) => {
    try {
      return process.kill(pid, signal)
    } catch {
      return false
    }
  })
  return signalledPids.length > 0
}

export const isProcessAlive = (pid: number): boolean => sendSignal(0, [pid])

/**
 * Starts a shell that reads a process id from its stdin, and kills that process group when stdin closes. That happens
 * even if this process gets SIGKILL, after which no timeout would stop the group.
 */
function startWatchdog() {
  if (process.platform === 'win32') return undefined
  const script = 'read pid && { read _; kill -s KILL -- "-$pid"; }'
  const watchdog = spawn('/bin/sh', ['-c', script], { stdio: ['pipe', 'ignore', 'ignore'], detached: true })
  for (const emitter of [watchdog, watchdog.stdin]) emitter.on('error', () => {})
  return watchdog
}

async function killProcessTree(pid: number, isRunning: boolean): Promise<void> {
  if (process.platform === 'win32') {
    if (isRunning) await once(spawn('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' }), 'close')
    return
  }
  // Agents start their tools in process groups of their own, which a signal to ours would miss.
  const descendants = isRunning ? await pidtree(pid).catch(() => []) : []
  const pids = [-pid, ...descendants]
  const deadline = Date.now() + GRACE_PERIOD_MILLISECONDS
  sendSignal('SIGTERM', pids)
  while (sendSignal(0, pids) && Date.now() < deadline) await sleep(25)
  sendSignal('SIGKILL', pids)
}

/** One chunk at a time, so memory stays flat. Unlike `pipe`, it continues reading after `destination` has closed. */
async function forwardOutput(source: Readable, destination: Writable): Promise<void> {
  for await (const chunk of source) await new Promise((resolve) => destination.write(chunk, resolve))
}

/** Runs a process with closed stdin, then kills its process tree. Returns the failure's cause, if any. */
export async function runProcessTree(
  file: string,
  args: string[],
  options: ProcessOptions,
): Promise<string | undefined> {
  const { cwd, env, timeoutMinutes, cancel: abortSignal } = options
  if (abortSignal?.aborted) return 'was cancelled'
  const watchdog = startWatchdog()
  const child = spawn(file, args, {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: process.platform !== 'win32',
  })
  if (child.pid !== undefined) watchdog?.stdin.write(`${child.pid}\n`)
  const outputDrained = Promise.allSettled([
    forwardOutput(child.stdout, options.stdout),
    forwardOutput(child.stderr, options.stderr),
  ])

  let timer: NodeJS.Timeout | undefined
  let onCancel = () => {}
  const failure = await new Promise<string | undefined>((resolve) => {
    timer = setTimeout(resolve, timeoutMinutes * 60_000, `timed out after ${timeoutMinutes} minutes (timeout-minutes)`)
    onCancel = () => resolve('was cancelled')
    abortSignal?.addEventListener('abort', onCancel)
    child.once('error', (error) => resolve(`could not start (${getErrorMessage(error)})`))
    child.once('exit', (code, signal) => {
      resolve(code === 0 ? undefined : signal ? `was killed by ${signal}` : `exited with code ${code}`)
    })
  })
  clearTimeout(timer)
  abortSignal?.removeEventListener('abort', onCancel)

  if (child.pid !== undefined) await killProcessTree(child.pid, child.exitCode === null && child.signalCode === null)
  watchdog?.kill()
  // A daemon that left the tree may hold the pipes open for ever.
  await Promise.race([outputDrained, sleep(DRAIN_TIMEOUT_MILLISECONDS, undefined, { ref: false })])
  for (const pipe of [child.stdout, child.stderr]) pipe.destroy()
  return failure
}
