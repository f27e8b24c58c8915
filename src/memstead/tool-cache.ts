// Finds the engine's packages in the tool cache, and installs those that are missing.

import { fork } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { OutageError, UserError } from '../util/errors.js'
import { getBundlePath } from '../util/paths.js'

/** `memstead-cli` holds `memstead`; `memstead-mcp` is the server that agents talk to. */
export type EnginePackage = 'memstead-cli' | 'memstead-mcp'

/** The layout of @actions/tool-cache. Its own `find` would load an HTTP client on every call. */
export function findCachedPackage(packageName: EnginePackage, version: string): string | undefined {
  const directory = join(process.env.RUNNER_TOOL_CACHE ?? '', packageName, version, process.arch)
  return existsSync(`${directory}.complete`) ? directory : undefined
}

/** Returns the directory that holds the package's binary. */
export async function ensurePackage(packageName: EnginePackage, version: string, mirror?: string): Promise<string> {
  const cachedDirectory = findCachedPackage(packageName, version)
  if (cachedDirectory) return cachedDirectory

  const args = mirror ? [packageName, version, mirror] : [packageName, version]
  const child = fork(getBundlePath('install'), args, { stdio: ['ignore', 'ignore', 'ignore', 'ipc'] })
  let errorMessage: string | undefined
  child.on('message', (message) => {
    errorMessage = String(message)
  })
  const [exitCode, signal] = await once(child, 'close')
  if (errorMessage) throw new UserError(errorMessage)
  const directory = findCachedPackage(packageName, version)
  if (!directory)
    throw new OutageError(`The installation of ${packageName} ended with ${signal ?? exitCode}.`, 'Run again.')
  return directory
}
