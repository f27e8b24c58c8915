// Implements `publish: none`: leaves the work in the checkout, ready for the workflow's own `git add --all`.

import type { RunChange, RunDiff, WorkTree } from '../gate/diff.js'
import { restoreGitState } from '../gate/rollback.js'
import { listIgnoredPaths, stageFiles } from '../git/files.js'
import { readPatches } from '../git/history.js'
import { CONFIG_FILE } from '../memstead/mems.js'
import { WORKSPACE_FILE } from '../memstead/workspace.js'
import type { Diagnostic } from '../util/errors.js'
import { findSecret } from '../util/secrets/registry.js'
import { listAddedLines } from './added-lines.js'
import type { Publisher } from './publisher.js'
import { isMemBehindRemote } from './stale.js'

/** A run's commits are kept if they are on the checked-out branch and contain only accepted changes. */
async function canKeepCommits(diff: RunDiff, workTree: WorkTree, earlierPaths: string[]): Promise<boolean> {
  const runCommits = diff.commits.get(workTree.directory)
  if (!runCommits?.isFastForward) return false
  const acceptedPaths = new Set([
    ...diff.inScopeChanges.filter((change) => change.location === workTree).map(({ path }) => path),
    ...earlierPaths,
  ])
  if (!runCommits.paths.every((path) => acceptedPaths.has(path))) return false
  return !(await findSecret(await readPatches(workTree.directory, [`${runCommits.from}..${runCommits.to}`])))
}

/**
 * Stages work that `git add --all` would miss: advance stores, and entities whose names match an ignore rule. If git
 * ignores the whole mem, that is intentional, and nothing is staged.
 */
export async function stageIgnoredFiles({ inScopeChanges }: RunDiff, workTree: WorkTree): Promise<void> {
  const changes = inScopeChanges.filter((change) => change.location === workTree && change.status !== 'D')
  const getConfigPath = ({ path, file }: RunChange) =>
    file ? path.slice(0, -file.length) + CONFIG_FILE : WORKSPACE_FILE
  const candidatePaths = changes.flatMap((change) => [change.path, getConfigPath(change)])
  if (!workTree.git || candidatePaths.length === 0) return
  const ignoredPaths = new Set(await listIgnoredPaths(workTree.directory, [...new Set(candidatePaths)]))
  const pathsToStage = changes
    .filter((change) => ignoredPaths.has(change.path) && !ignoredPaths.has(getConfigPath(change)))
    .map((change) => change.path)
  await stageFiles(workTree.directory, pathsToStage)
}

export const checkoutPublisher: Publisher = {
  syncWithRemote: async () => ({ diagnostics: [] }),
  confirmMem: async (...args) => !(await isMemBehindRemote(...args)),
  async publish(_step, _preparedRun, { diff, changed }, earlierPaths) {
    const diagnostics: Diagnostic[] = []
    let head: string | undefined
    for (const workTree of diff.snapshot.workTrees.filter(({ holdsWorkspace }) => holdsWorkspace)) {
      const shouldKeepCommits = await canKeepCommits(diff, workTree, earlierPaths)
      if (shouldKeepCommits) head ??= diff.commits.get(workTree.directory)?.to
      diagnostics.push(...(await restoreGitState(diff, workTree, shouldKeepCommits)))
      if (changed) await stageIgnoredFiles(diff, workTree)
    }
    return { to: 'checkout', diagnostics, head, wrote: listAddedLines(diff.inScopeChanges) }
  },
}
