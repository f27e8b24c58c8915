// Queries and rewrites commit history.

import { readGitBytes, readGitRecords, runGit, tryRunGit } from './command.js'
import { type Difference, parseDiff } from './output.js'
import type { ObjectStore } from './trees.js'

/** A `range` is a list of revisions as `git rev-list` takes them, such as `[tip, '^base']`. */
type RevisionRange = string[]

/** Newest first. */
export function listCommits(
  { directory, env }: ObjectStore,
  range: RevisionRange,
  { firstParent = false } = {},
): Promise<string[]> {
  return readGitRecords(directory, ['rev-list', ...(firstParent ? ['--first-parent'] : []), ...range], { env })
}

/** The commits of `range` that have exactly one parent, in the order in which to cherry-pick them. */
export function listReplayableCommits({ directory, env }: ObjectStore, range: RevisionRange): Promise<string[]> {
  return readGitRecords(
    directory,
    ['rev-list', '--reverse', '--topo-order', '--no-merges', '--min-parents=1', ...range],
    {
      env,
    },
  )
}

/** Oldest first. */
export function sortCommitsByTime({ directory, env }: ObjectStore, commits: string[]): Promise<string[]> {
  return readGitRecords(directory, ['rev-list', '--no-walk', '--reverse', ...commits], { env })
}

/** Newest first. */
export async function listCommitTrees({ directory, env }: ObjectStore, range: RevisionRange) {
  const lines = await readGitRecords(directory, ['log', '--no-show-signature', '--format=%T %H', ...range], { env })
  return lines.map((line) => line.split(' ') as [tree: string, commit: string])
}

/** Every file change that a commit of `range` makes, against each of its parents. */
export async function listFileChanges({ directory, env }: ObjectStore, range: RevisionRange): Promise<Difference[]> {
  const flags = ['-z', '-m', '--root', '--raw', '--no-abbrev', '--no-renames', '--format=']
  return parseDiff(await readGitRecords(directory, ['log', ...flags, ...range], { env }))
}

/** The messages and patches of `range`, with no context lines. */
export function readPatches(repository: string, range: RevisionRange, pathspecs: string[] = []): Promise<string> {
  const flags = ['--patch', '--text', '--no-ext-diff', '--unified=0', '--full-history']
  return runGit(repository, ['log', ...flags, ...range, '--', ...pathspecs])
}

/** The newest commit from `tip` that changes `path`. */
export async function findLastChange(repository: string, tip: string, path: string): Promise<string | undefined> {
  return (
    `${(await tryRunGit(repository, ['rev-list', '-1', tip, '--', `:(literal)${path}`])).stdout}`.trim() || undefined
  )
}

/** Undefined if the fetched history contains no merge base. */
export async function findMergeBase({ directory, env }: ObjectStore, firstCommit: string, secondCommit: string) {
  return (
    `${(await tryRunGit(directory, ['merge-base', firstCommit, secondCommit], { env })).stdout}`.trim() || undefined
  )
}

/** `format` is as for `git log`. */
function formatCommit({ directory, env }: ObjectStore, commit: string, format: string): Promise<string> {
  return runGit(directory, ['log', '-1', '--no-show-signature', `--format=${format}`, commit], { env })
}

export const readCommitMessage = (store: ObjectStore, commit: string): Promise<string> =>
  formatCommit(store, commit, '%B')

/** In milliseconds since the epoch. */
export async function readCommitTime(store: ObjectStore, commit: string): Promise<number> {
  return 1000 * Number(await formatCommit(store, commit, '%ct'))
}

/** Keeps the author, committer and dates of `originalCommit`, so that two workers create the same commit. */
export async function copyCommit(
  store: ObjectStore,
  originalCommit: string,
  tree: string,
  parent: string,
  message: string,
) {
  const variableValues = (await formatCommit(store, originalCommit, '%an%n%ae%n%aI%n%cn%n%ce%n%cI')).split('\n')
  const variableNames = ['AUTHOR', 'COMMITTER'].flatMap((role) =>
    ['NAME', 'EMAIL', 'DATE'].map((field) => `GIT_${role}_${field}`),
  )
  const env = {
    ...store.env,
    ...Object.fromEntries(variableNames.map((name, index) => [name, variableValues[index] ?? ''])),
  }
  return runGit(store.directory, ['commit-tree', '--no-gpg-sign', '-p', parent, tree], {
    env,
    input: Buffer.from(message),
  })
}

/** Passes the commits of `range` through `transform` as a fast-export stream, whose byte counts it must keep valid. */
export async function rewriteCommits(repository: string, range: RevisionRange, transform: (stream: Buffer) => Buffer) {
  const stream = await readGitBytes(repository, ['fast-export', '--reference-excluded-parents', ...range])
  const input = transform(stream)
  if (!input.equals(stream)) await runGit(repository, ['fast-import', '--force', '--quiet'], { input })
}
