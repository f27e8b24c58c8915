// Reads and updates refs, and queries the commit graph.

import { readGitRecords, runGit, tryRunGit } from './command.js'
import { findRepository } from './environment.js'

/** The branch that is checked out, as `refs/heads/…`. Undefined if HEAD is detached, or there is no repository. */
export async function readBranch(directory: string): Promise<string | undefined> {
  const repository = findRepository(directory)
  if (!repository) return undefined
  return `${(await tryRunGit(repository, ['symbolic-ref', '--quiet', 'HEAD'])).stdout}`.trim() || undefined
}

export async function readHead(repository: string): Promise<{ commit: string; branch?: string }> {
  const [commit = '', refName] = await readGitRecords(repository, ['rev-parse', 'HEAD', '--symbolic-full-name', 'HEAD'])
  return { commit, branch: refName === 'HEAD' ? undefined : refName }
}

/** Each branch's tip, by its full name. */
export async function readBranches(repository: string): Promise<Record<string, string>> {
  const lines = await readGitRecords(repository, ['for-each-ref', '--format=%(refname) %(objectname)', 'refs/heads'])
  return Object.fromEntries(lines.map((line) => line.split(' ')))
}

export const isAncestor = async (repository: string, ancestor: string, descendant: string): Promise<boolean> =>
  (await tryRunGit(repository, ['merge-base', '--is-ancestor', '--end-of-options', ancestor, descendant])).ok

/** Deletes `ref` if `commit` is undefined. */
export async function updateRef(repository: string, ref: string, commit: string | undefined): Promise<void> {
  await runGit(repository, ['update-ref', ...(commit ? [ref, commit] : ['-d', ref])])
}

/** The tips of the remote-tracking branches, newest first, each with its commit time in seconds. */
export async function listRemoteTips(repository: string): Promise<[time: string, commit: string][]> {
  const format = '--format=%(committerdate:unix) %(objectname)'
  const lines = await readGitRecords(repository, ['for-each-ref', '--sort=-committerdate', format, 'refs/remotes'])
  return [...new Set(lines)].map((line) => line.split(' ') as [string, string])
}
