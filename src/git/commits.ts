// Lists the commits that an agent made in a work tree, since work-tree.ts saved it.
import { readGitRecords } from './command.js'
import { findMergeBase } from './history.js'
import { isAncestor, readHead } from './refs.js'
import { diffTrees, editTree } from './trees.js'
import type { SavedWorkTree } from './work-tree.js'

/** A command's committer name in the CLI. In the reflog, it distinguishes its HEAD updates from the user's. */
export const COMMAND_COMMITTER = 'memstead-loop'

export interface AgentCommits {
  /** HEAD as it was saved, and as it is now. */
  from: string
  to: string
  /** The commits fast-forward the branch that was checked out. */
  isFastForward: boolean
  /** The newest commit that is on the remote already, and so must stay. `from` if none is. */
  pushed: string
  /** Every path that one of the commits changes. */
  paths: string[]
  pushedPaths: string[]
}

async function listChangedPaths(directory: string, from: string, to: string): Promise<string[]> {
  const args = ['log', '-z', '-m', '--name-only', '--no-renames', '--format=', `${from}..${to}`]
  return [...new Set(await readGitRecords(directory, args))].filter(Boolean)
}

/** Undefined if HEAD is unchanged. */
export async function readAgentCommits({ directory, git: savedGit }: SavedWorkTree): Promise<AgentCommits | undefined> {
  if (!savedGit) return undefined
  const from = savedGit.commit
  const head = await readHead(directory).catch(() => ({ commit: from, branch: 'a branch with no commit' }))
  if (head.commit === from && head.branch === savedGit.branch) return undefined

  const remoteRef = savedGit.branch?.replace('refs/heads/', 'refs/remotes/origin/')
  const mergeBase = remoteRef && (await findMergeBase({ directory }, head.commit, remoteRef))
  const pushedCommit = mergeBase && (await isAncestor(directory, from, mergeBase)) ? mergeBase : from
  return {
    from,
    to: head.commit,
    isFastForward: head.branch === savedGit.branch && (await isAncestor(directory, from, head.commit)),
    pushed: pushedCommit,
    paths: await listChangedPaths(directory, from, head.commit),
    pushedPaths: await listChangedPaths(directory, from, pushedCommit),
  }
}

/** The commit at which the user last left HEAD. With no reflog, every move counts as the user's. */
async function findUserHead(directory: string, startCommit: string): Promise<string> {
  const { commit } = await readHead(directory).catch(() => ({ commit: startCommit }))
  if (commit === startCommit) return startCommit
  const reflog = await readGitRecords(directory, [
    'log',
    '--walk-reflogs',
    '--no-show-signature',
    '--format=%H %gn',
    'HEAD',
    '--',
  ])
  const entry = reflog.find(
    (line) => line.startsWith(startCommit) || line.slice(startCommit.length + 1) !== COMMAND_COMMITTER,
  )
  return entry?.slice(0, startCommit.length) ?? commit
}

/** Adds to a saved work tree what the user has since committed, pulled or checked out, so that no diff shows it. */
export async function includeUserCommits<T extends SavedWorkTree>(workTree: T): Promise<T> {
  if (!workTree.git) return workTree
  const previousUserCommits = workTree.userCommits ?? { head: workTree.git.commit, paths: [] }
  const head = await findUserHead(workTree.directory, workTree.git.commit)
  if (head === previousUserCommits.head) return workTree
  const differences = await diffTrees(workTree, previousUserCommits.head, head)
  const entries = differences.map((difference) => difference.entries.to)
  const paths = [...previousUserCommits.paths, ...differences.map(({ path }) => path)]
  return { ...workTree, tree: await editTree(workTree, workTree.tree, entries), userCommits: { head, paths } }
}
