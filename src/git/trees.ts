// Creates trees and commits without modifying any work tree or index.
import { join } from 'node:path'
import type { FileContents } from '../util/files.js'
import { createTemporaryDirectory } from '../util/temporary-directory.js'
import { readGitBytes, readGitRecords, runGit, tryRunGit } from './command.js'
import { type Difference, parseDiff } from './output.js'

/** Where git objects are read and written. */
export interface ObjectStore {
  directory: string
  env?: Record<string, string>
}

const IDENTITY = { NAME: 'memstead-loop', EMAIL: 'memstead-loop@users.noreply.github.com' }

/** The environment for a new index that contains `tree`, or is empty if `tree` is undefined. */
export async function createTemporaryIndex(
  store: ObjectStore,
  tree: string | undefined,
): Promise<Record<string, string>> {
  const env = { ...store.env, GIT_INDEX_FILE: join(createTemporaryDirectory(), 'index') }
  await runGit(store.directory, ['read-tree', '--no-sparse-checkout', tree ?? '--empty'], { env })
  return env
}

/** `tree` with these entries, each in the form `<mode> <id>\t<path>`. Mode 0 removes the path. */
export async function editTree(store: ObjectStore, tree: string | undefined, entries: string[]): Promise<string> {
  const env = await createTemporaryIndex(store, tree)
  await runGit(store.directory, ['update-index', '-z', '--index-info'], { env, input: entries })
  return runGit(store.directory, ['write-tree', '--missing-ok'], { env })
}

export async function diffTrees({ directory, env }: ObjectStore, from: string, to: string): Promise<Difference[]> {
  return parseDiff(await readGitRecords(directory, ['diff-tree', '-r', '-z', '--no-renames', from, to], { env }))
}

/** Stores the files, and returns their entries for `editTree`. */
export async function storeFiles({ directory, env }: ObjectStore, files: FileContents): Promise<string[]> {
  const entries: string[] = []
  for (const [path, input] of Object.entries(files)) {
    entries.push(`100644 ${await runGit(directory, ['hash-object', '-w', '--stdin'], { env, input })}\t${path}`)
  }
  return entries
}

export function commitTree(store: ObjectStore, tree: string, parents: string[], message: string): Promise<string> {
  const identityVariables = ['AUTHOR', 'COMMITTER'].flatMap((role) =>
    Object.entries(IDENTITY).map(([field, value]) => [`GIT_${role}_${field}`, value]),
  )
  const args = ['commit-tree', '--no-gpg-sign', ...parents.flatMap((parent) => ['-p', parent]), tree]
  return runGit(store.directory, args, {
    env: { ...store.env, ...Object.fromEntries(identityVariables) },
    input: Buffer.from(message),
  })
}

/** Adds one commit with these entries to a branch that is not checked out. */
export async function commitToBranch(store: ObjectStore, branch: string, entries: string[], message: string) {
  const tip = await runGit(store.directory, ['rev-parse', '--verify', branch])
  const commit = await commitTree(store, await editTree(store, tip, entries), [tip], message)
  await runGit(store.directory, ['update-ref', branch, commit, tip])
}

/** The patch that makes these differences in `tree`. Binary and huge files are only named. */
export async function formatPatch(store: ObjectStore, tree: string, differences: Difference[]): Promise<Buffer> {
  const entries = differences.map((difference) => difference.entries.to)
  const editedTree = await editTree(store, tree, entries)
  return readGitBytes(store.directory, ['-c', 'core.bigFileThreshold=64m', 'diff-tree', '-p', tree, editedTree], store)
}

/** A tree's files as `<mode> <type> <id>\t<path>`. */
export function listTreeRecords({ directory, env }: ObjectStore, tree: string): Promise<string[]> {
  return readGitRecords(directory, ['ls-tree', '-r', '-z', tree], { env })
}

export function listTreePaths(
  { directory, env }: ObjectStore,
  tree: string,
  pathspecs: string[] = [],
): Promise<string[]> {
  return readGitRecords(directory, ['ls-tree', '-r', '-z', '--name-only', tree, '--', ...pathspecs], { env })
}

/** The paths of the files in `tree` that contain `text`. It is passed on stdin, so that no process list shows it. */
export async function searchTree({ directory, env }: ObjectStore, tree: string, text: string): Promise<string[]> {
  const args = ['grep', '--files-with-matches', '--null', '--fixed-strings', '-f', '-', tree]
  const { stdout } = await tryRunGit(directory, args, { input: [text], env })
  return `${stdout}`
    .split('\0')
    .filter(Boolean)
    .map((name) => name.slice(`${tree}:`.length))
}

/** The id of the tree that `revision`, a commit or a tree, names. */
export function resolveTree({ directory, env }: ObjectStore, revision: string): Promise<string> {
  return runGit(directory, ['rev-parse', `${revision}^{tree}`], { env })
}
