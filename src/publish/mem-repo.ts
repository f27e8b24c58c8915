// Merges and pushes a run's work in a mem-repo, the engine's repository with a branch for each mem.

import type { RunDiff } from '../gate/diff.js'
import { isAncestor, readBranches } from '../git/refs.js'
import type { Remote, RemotePushResult } from '../git/remote.js'
import { commitTree, diffTrees, resolveTree } from '../git/trees.js'
import { findMemFile, type MemLocations } from '../memstead/mem-locations.js'
import { META_BRANCH } from '../memstead/mems.js'
import { createBranchLayout } from './layout.js'
import type { TreeMerge } from './merge/trees.js'

export interface BranchMerge extends TreeMerge {
  store: Remote
  branch: string
}

/** One merge for each branch that has accepted changes. `remotes` is keyed by the mem-repo's directory. */
export async function listBranchMerges(
  diff: RunDiff,
  memLocations: MemLocations,
  remotes: Map<string, Remote>,
): Promise<BranchMerge[]> {
  const merges: BranchMerge[] = []
  for (const [directory, store] of remotes) {
    const movedBranches = diff.movedBranches.filter(
      (movedBranch) =>
        movedBranch.directory === directory && diff.inScopeChanges.some(({ location }) => location === movedBranch),
    )
    const branches = movedBranches.map(({ branch }) => branch)
    const tips = movedBranches.length > 0 ? await store.fetchTips([], branches) : {}
    for (const { branch, tree, to: ours = tree } of movedBranches) {
      const theirs = tips[branch] ?? ours
      const base = (await store.findMergeBase(ours, theirs, [theirs])) ?? tree
      merges.push({ store, branch, layout: createBranchLayout(branch, memLocations), base, ours, theirs })
    }
  }
  return merges
}

/** The engine's own commits are kept, as the record of who wrote what. */
async function commitMerge({ store, ours, theirs }: BranchMerge, tree: string, message: string): Promise<string> {
  const isOurTree = (await resolveTree(store, ours)) === tree
  return isOurTree && (await isAncestor(store.directory, theirs, ours))
    ? ours
    : commitTree(store, tree, [...new Set([theirs, ours])], message)
}

export async function pushBranchMerges(
  merges: BranchMerge[],
  trees: string[],
  message: string,
): Promise<RemotePushResult> {
  const commits = await Promise.all(merges.map((merge, index) => commitMerge(merge, trees[index] as string, message)))
  for (const store of new Set(merges.map((merge) => merge.store))) {
    const updates = merges.flatMap((merge, index) =>
      merge.store === store ? { ref: merge.branch, commit: commits[index] as string } : [],
    )
    const push = await store.push(updates)
    if (push.status !== 'pushed') return push
  }
  return { status: 'pushed', cause: '' }
}

/** Whether the mem-repo's remote has changes to this mem that the clone in `directory` lacks. */
export async function hasNewerWork(
  directory: string,
  remote: Remote,
  mem: string,
  memLocations: MemLocations,
): Promise<boolean> {
  const branches = [META_BRANCH, ...memLocations.branches.flatMap(([name, branch]) => (name === mem ? branch : []))]
  const [remoteTips, localTips] = await Promise.all([remote.fetchTips([], branches), readBranches(directory)])
  for (const branch of branches) {
    const remoteTip = remoteTips[branch]
    const localTip = localTips[branch]
    if (!remoteTip || !localTip || (await isAncestor(directory, remoteTip, localTip))) continue
    const differences = await diffTrees(remote, localTip, remoteTip)
    if (differences.some(({ path }) => findMemFile(memLocations, path, branch)?.mem === mem)) return true
  }
  return false
}
