// Locks a workspace against other memstead-loop processes on this machine.

import { accessSync, constants } from 'node:fs'
import { join } from 'node:path'
import { getErrorMessage, UserError } from '../util/errors.js'
import { CACHE_DIRECTORY, ignoreStateDirectories } from './state-directories.js'

/** The lock of a process that died can be taken after 30 seconds. */
const LOCK_OPTIONS = { stale: 30_000, realpath: false }
const RETRY_OPTIONS = { factor: 1, minTimeout: 50, maxTimeout: 100, randomize: true }
/** A few minutes in all, since the holder may be fetching a baseline or installing the engine. */
const DEFAULT_RETRY_COUNT = 3000

/** Returns a function that releases the lock. */
export async function lockWorkspace(
  root: string,
  lockName: string,
  retries = DEFAULT_RETRY_COUNT,
): Promise<() => Promise<void>> {
  ignoreStateDirectories(root)
  // The library would retry for minutes in a directory that it may not write.
  accessSync(join(root, CACHE_DIRECTORY), constants.W_OK)
  const { default: lockfile } = await import('proper-lockfile')
  const lockfilePath = join(root, CACHE_DIRECTORY, `${lockName}.lock`)
  // A command may delete ignored files, and the lock with them. That must not end the process.
  const lockOptions = { ...LOCK_OPTIONS, retries: { ...RETRY_OPTIONS, retries }, lockfilePath, onCompromised() {} }
  const releaseLock = await lockfile.lock(lockfilePath, lockOptions).catch((error) => {
    throw new UserError(
      `Could not lock ${lockfilePath}: ${getErrorMessage(error)}. Try again when other runs have ended.`,
    )
  })
  return () => releaseLock().catch(() => {})
}
