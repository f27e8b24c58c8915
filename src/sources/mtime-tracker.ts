// Finds the changes of a source whose baseline is no commit, by comparing the content of its files.

import { createHash } from 'node:crypto'
import { closeSync, lstatSync, openSync, readSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { createEmptyChanges, getChangeKind } from '../git/changes.js'
import { findRepository } from '../git/environment.js'
import { listCheckoutFiles, listIgnoredPaths } from '../git/files.js'
import type { Scope } from '../memstead/scope.js'
import { compareText } from '../util/collections.js'
import { computeDigest, listFiles } from '../util/files.js'
import { getRelativePath } from '../util/paths.js'
import { type Tracker, UNKNOWN_DIGEST } from './tracker.js'

/** Lists the files in `directory` that git does not ignore, or all of them if git ignores `directory` itself. */
export async function listCandidateFiles(directory: string): Promise<string[]> {
  const repository = findRepository(directory)
  const path = (repository && getRelativePath(repository, directory)) || '.'
  if (!repository || (await listIgnoredPaths(repository, [`./${path}`])).length > 0) {
    return listFiles(directory, (name) => name === '.git')
  }
  const paths = await listCheckoutFiles(directory, ['tracked', 'untracked'])
  return paths.filter((file) => lstatSync(join(directory, file), { throwIfNoEntry: false })?.isFile())
}

const readBuffer = Buffer.allocUnsafe(1 << 16)

/** Gives the same result as `computeDigest`, but reads the file in chunks, because it may be very large. */
function computeFileDigest(path: string): string {
  const fileDescriptor = openSync(path, 'r')
  const hash = createHash('sha256')
  for (
    let bytesRead = readSync(fileDescriptor, readBuffer);
    bytesRead > 0;
    bytesRead = readSync(fileDescriptor, readBuffer)
  )
    hash.update(readBuffer.subarray(0, bytesRead))
  closeSync(fileDescriptor)
  return hash.digest('hex').slice(0, 20)
}

/**
 * The baseline that the engine would write for these files. `aggregate` is a digest of their names, times and sizes.
 */
function computeStatToken(root: string, artifacts: string[]) {
  const hash = createHash('sha256')
  let maxMtime = 0
  for (const artifact of artifacts) {
    const { mtimeMs, size } = statSync(join(root, artifact))
    hash.update(`${artifact}\0${Math.round(mtimeMs)}\0${size}\n`)
    maxMtime = Math.max(maxMtime, Math.round(mtimeMs))
  }
  return { v: 1, count: artifacts.length, watermark: maxMtime, aggregate: hash.digest('hex').slice(0, 16) }
}

/**
 * Tracks a source that the engine follows by file times. Every checkout resets those times, so we compare contents
 * instead, and store the contents at each baseline. These are known only while a baseline still matches the times on
 * disk, or with `isBaselineCurrent`, which means that a run has just written it.
 */
export async function createMtimeTracker(root: string, scope: Scope, isBaselineCurrent: boolean) {
  const artifacts = (await listCandidateFiles(scope.base))
    .flatMap((path) => scope.findArtifactInScope(path) ?? [])
    .sort(compareText)
  const fileDigests = new Map(artifacts.map((path) => [path, computeFileDigest(join(root, path))]))
  const digest = computeDigest([...fileDigests].flat().join('\0'))
  return {
    getCurrentDigest: async () => ({ digest }),
    getBaselineDigest: async (token) =>
      isBaselineCurrent || token.includes(computeStatToken(root, artifacts).aggregate)
        ? { digest, files: [...fileDigests] }
        : { digest: UNKNOWN_DIGEST },
    readTimes: () => JSON.stringify(computeStatToken(root, artifacts)),
    listFiles: async () => artifacts,
    async listChangesSince(_, { files }) {
      if (!files) return { ...createEmptyChanges(), modified: artifacts }
      const baselineDigests = new Map(files)
      const changes = createEmptyChanges()
      for (const path of new Set([...baselineDigests.keys(), ...artifacts])) {
        if (baselineDigests.get(path) !== fileDigests.get(path))
          changes[getChangeKind(baselineDigests.get(path), fileDigests.get(path))].push(path)
      }
      return changes
    },
  } satisfies Omit<Tracker, 'name' | 'id'>
}
