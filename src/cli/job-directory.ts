// Keeps a CLI process's job files where a later process finds them, should this one be killed.

import { lstatSync, mkdtempSync, readdirSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir, uptime } from 'node:os'
import { join } from 'node:path'
import { findGitDirectory, findRepository } from '../git/environment.js'
import { catchUserError } from '../util/errors.js'
import { computeDigest } from '../util/files.js'
import { isProcessAlive } from '../util/processes.js'

/** The name of an empty file in each job directory, followed by the id of the process that owns it. */
const OWNER_PREFIX = 'owner-'

const getNamePrefix = (root: string) => `memstead-loop-job-${computeDigest(root)}-`

/** The git directory outlasts a reboot and `git clean`, and is the same for every shell of the user's. */
function findParentDirectory(root: string): string {
  const repository = findRepository(root)
  return realpathSync(repository ? findGitDirectory(repository) : tmpdir())
}

export function createJobDirectory(root: string): string {
  const directory = mkdtempSync(join(findParentDirectory(root), getNamePrefix(root)))
  writeFileSync(join(directory, OWNER_PREFIX + process.pid), '')
  process.once('exit', () => rmSync(directory, { recursive: true, force: true, maxRetries: 3 }))
  return directory
}

/** After a reboot, or in a new container, another process or this one may have the owner's id. */
function isOwnerAlive(directory: string, ownerFile: string): boolean {
  const pid = Number(ownerFile.slice(OWNER_PREFIX.length))
  const isCreatedSinceBoot = lstatSync(join(directory, ownerFile)).ctimeMs > Date.now() - uptime() * 1000
  return isCreatedSinceBoot && pid !== process.pid && isProcessAlive(pid)
}

/** The rename is atomic, so of two processes that find the same directory, only one gets it. */
function adoptIfOrphaned(directory: string): boolean {
  if (process.getuid && lstatSync(directory).uid !== process.getuid()) return false
  const ownerFile = readdirSync(directory).find((name) => name.startsWith(OWNER_PREFIX))
  if (!ownerFile || isOwnerAlive(directory, ownerFile)) return false
  renameSync(join(directory, ownerFile), join(directory, OWNER_PREFIX + process.pid))
  return true
}

/** Takes over the workspace's job directories whose process no longer exists. */
export function adoptOrphanedJobs(root: string): string[] {
  const parentDirectory = findParentDirectory(root)
  const prefix = getNamePrefix(root)
  return readdirSync(parentDirectory)
    .filter((name) => name.startsWith(prefix))
    .map((name) => join(parentDirectory, name))
    .filter((directory) => catchUserError(() => adoptIfOrphaned(directory)) === true)
}
