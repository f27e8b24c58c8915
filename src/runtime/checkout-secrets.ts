// Reads the secrets that a checkout's credential files hold, on disk and at HEAD.

import { existsSync, opendirSync, readFileSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { findRepository } from '../git/environment.js'
import { listStatusPaths } from '../git/files.js'
import { readObjects } from '../git/objects.js'
import { listTreePaths, searchTree } from '../git/trees.js'
import { decodeText } from '../util/encoding.js'
import { catchUserError, UserError } from '../util/errors.js'
import { listFiles, MEGABYTE } from '../util/files.js'
import { canContainCredentials, isCredentialFile } from '../util/secrets/credential-files.js'
import type { Fingerprint } from '../util/secrets/fingerprints.js'
import { type CheckoutSecrets, initializeSecrets, listEnvironmentSecrets } from '../util/secrets/registry.js'
import { runSecretlint } from '../util/secrets/scanner.js'
import {
  isIdentifierLike,
  listAssignedSecrets,
  listKeysByFormat,
  listRandomTokens,
  type Secret,
} from '../util/secrets/values.js'

const MAX_FILE_BYTES = MEGABYTE
/** `matching` lists an ignored directory as one entry, and does not descend into it. */
const STATUS_FLAGS = ['--ignored=matching', '--untracked-files=all', '--ignore-submodules=all']
/** Limits for each ignored directory, which may be a build's output. */
const MAX_IGNORED_DEPTH = 4
const MAX_IGNORED_ENTRIES = 2000

const isSkippedDirectory = (name: string) => name === 'node_modules' || name === '.git'

/** Follows symbolic links. Undefined for a file that is missing, unreadable, too large or not a regular file. */
function readRegularFile(file: string): Buffer | undefined {
  const bytes = catchUserError(() => {
    const stats = statSync(file)
    return stats.isFile() && stats.size <= MAX_FILE_BYTES ? readFileSync(file) : undefined
  })
  return bytes instanceof UserError ? undefined : bytes
}

async function parseSecrets(path: string, bytes: Buffer | undefined): Promise<Secret[]> {
  const text = bytes && bytes.length <= MAX_FILE_BYTES ? decodeText(bytes) : ''
  if (text === '' || text.includes('\0')) return []
  const formatSecrets = [...listKeysByFormat(text), ...(await runSecretlint(text))]
  if (!isCredentialFile(path)) return [...listAssignedSecrets(path, text), ...formatSecrets]
  return [
    ...listAssignedSecrets(path, text),
    ...listRandomTokens(path, text),
    ...formatSecrets.map(({ value }) => ({ label: `a value from ${path}`, value })),
  ]
}

/** The files under `ignoredDirectory`, a path from `root` with a trailing slash. Breadth-first, up to the limits. */
function listIgnoredFiles(root: string, ignoredDirectory: string): string[] {
  const files: string[] = []
  const queue = [{ prefix: ignoredDirectory, depth: 1 }]
  let entryCount = 0
  for (const { prefix, depth } of queue) {
    if (depth > MAX_IGNORED_DEPTH || entryCount >= MAX_IGNORED_ENTRIES) break
    if (isSkippedDirectory(basename(prefix))) continue
    // Unlike `readdirSync`, this does not read the whole of a large directory.
    const directory = catchUserError(() => opendirSync(join(root, prefix)))
    if (directory instanceof UserError) continue
    for (; entryCount < MAX_IGNORED_ENTRIES; entryCount++) {
      const entry = catchUserError(() => directory.readSync())
      if (!entry || entry instanceof UserError) break
      if (entry.isDirectory()) queue.push({ prefix: `${prefix}${entry.name}/`, depth: depth + 1 })
      else files.push(prefix + entry.name)
    }
    directory.closeSync()
  }
  return files
}

async function listPaths(directory: string): Promise<{ committed: string[]; uncommitted: string[] }> {
  if (!existsSync(join(directory, '.git'))) {
    return { committed: [], uncommitted: listFiles(directory, isSkippedDirectory) }
  }
  const [committedPaths, statusPaths] = await Promise.all([
    // It fails in a repository with no commit, whose files are all in the status.
    listTreePaths({ directory }, 'HEAD').catch(() => []),
    listStatusPaths(directory, STATUS_FLAGS),
  ])
  const uncommittedPaths = statusPaths.flatMap((path) =>
    path.endsWith('/') ? listIgnoredFiles(directory, path) : path,
  )
  return { committed: committedPaths, uncommitted: uncommittedPaths }
}

/** True if a committed file contains `value`, other than the files that secrets are read from. */
async function isInNonCredentialFile(directory: string, value: string): Promise<boolean> {
  return (await searchTree({ directory }, 'HEAD', value)).some((path) => !canContainCredentials(path))
}

async function listPublicValues(directory: string, committedPaths: string[], secrets: Secret[]): Promise<string[]> {
  // An agent must be able to name every file, so part of a path is never masked.
  const joinedPaths = committedPaths.join('\0')
  const publicValues: string[] = []
  for (const value of new Set(secrets.map((secret) => secret.value))) {
    const isPublic =
      joinedPaths.includes(value) || (isIdentifierLike(value) && (await isInNonCredentialFile(directory, value)))
    if (isPublic) publicValues.push(value)
  }
  return publicValues
}

/** `directory` is a repository's root, or a workspace outside git. */
async function readCheckoutSecrets(directory: string): Promise<CheckoutSecrets> {
  const { committed: committedPaths, uncommitted: uncommittedPaths } = await listPaths(directory)
  const isSearched = (path: string) => canContainCredentials(path) && !/(^|\/)node_modules\//.test(path)
  const committedFiles = committedPaths.filter(isSearched)
  const objectNames = committedFiles.map((path) => `HEAD:${path}`)
  const blobs = objectNames.length > 0 ? await readObjects(directory, objectNames) : []
  const secrets: Secret[][] = []
  for (const [index, path] of committedFiles.entries()) secrets.push(await parseSecrets(path, blobs[index]?.bytes))
  for (const path of new Set([...committedFiles, ...uncommittedPaths.filter(isSearched)])) {
    secrets.push(await parseSecrets(path, readRegularFile(join(directory, path))))
  }
  const publicValues = await listPublicValues(directory, committedPaths, [
    ...secrets.flat(),
    ...listEnvironmentSecrets(),
  ])
  return { secrets: secrets.flat(), publicValues }
}

/**
 * Loads the scanner, and adds the values of the credential files in `directories` to the known secrets. Call it before
 * the agent starts, and before the gate with the `fingerprints` of the claim.
 */
export async function loadSecrets(directories: string[], fingerprints: Fingerprint[] = []): Promise<void> {
  const roots = new Set(directories.map((path) => findRepository(path) ?? path))
  initializeSecrets(runSecretlint, await Promise.all([...roots].map(readCheckoutSecrets)), fingerprints)
}
