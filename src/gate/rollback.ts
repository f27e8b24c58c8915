// Reverts what a run should not have changed, after saving it as a patch outside the checkout.

import { restoreHead, restoreIndex } from '../git/work-tree.js'
import type { WriteScope } from '../memstead/write-scope.js'
import type { StepContext } from '../runtime/step-context.js'
import { createDiagnostic, type Diagnostic } from '../util/errors.js'
import { collectDiff, type MovedBranch, type RunDiff, type WorkTree } from './diff.js'
import { filterChangesByLocation, listPathsInLocation, resetBranch, revertChanges, savePatch } from './patches.js'
import { refreshSnapshot } from './snapshot.js'

/** In a shared checkout, HEAD stays where it is. Only `paths` are unstaged, unless the user has committed them. */
export async function unstagePaths(workTree: WorkTree, paths: string[]): Promise<void> {
  const selectedPaths = new Set(paths)
  for (const path of workTree.userCommits?.paths ?? []) selectedPaths.delete(path)
  if (selectedPaths.size > 0) await restoreIndex(workTree, (path) => selectedPaths.has(path))
}

function describeSharedHead({ commits }: RunDiff, { directory, userCommits }: WorkTree): Diagnostic[] {
  const runCommits = commits.get(directory)
  const startCommit = userCommits?.head ?? runCommits?.from
  if (!runCommits || runCommits.to === startCommit) return []
  const message = `The command moved HEAD from ${startCommit} to ${runCommits.to}, where it stays. Review that before you push.`
  return [createDiagnostic('warning', message)]
}

/**
 * On a runner, moves HEAD back to where the run found it, unless `shouldKeepCommits`, and resets the index. Pushed
 * commits are never rewound.
 */
export async function restoreGitState(
  diff: RunDiff,
  workTree: WorkTree,
  shouldKeepCommits: boolean,
): Promise<Diagnostic[]> {
  if (diff.snapshot.isShared) return shouldKeepCommits ? [] : describeSharedHead(diff, workTree)
  const runCommits = diff.commits.get(workTree.directory)
  const preservedPaths = new Set(shouldKeepCommits ? runCommits?.paths : runCommits?.pushedPaths)
  if (runCommits && !shouldKeepCommits) await restoreHead(workTree, runCommits.pushed)
  await restoreIndex(workTree, (path) => !preservedPaths.has(path))
  if (!runCommits || shouldKeepCommits || runCommits.to === runCommits.pushed) return []
  return [
    createDiagnostic(
      'notice',
      `HEAD was moved back from ${runCommits.to}, which the run had committed or checked out.`,
    ),
  ]
}

/** Reverts all changes of a run that the gate rejected. Those of the job's earlier runs are kept. */
export async function rollBackRun(
  step: StepContext,
  writeScope: WriteScope,
  { snapshot }: RunDiff,
): Promise<Diagnostic[]> {
  // The gate may have written hashes and baselines since the diff was collected.
  const diff = await collectDiff(step.root, writeScope, await refreshSnapshot(snapshot))
  // A branch can hold a secret in its history even when its files are as they were, so it is reset whole.
  const isInScopeBranch = ({ branch }: MovedBranch) =>
    writeScope.branches.some(([mem, name]) => name === branch && writeScope.mems.includes(mem))
  const branches = diff.movedBranches.filter(
    (movedBranch) =>
      isInScopeBranch(movedBranch) ||
      (!snapshot.isShared && filterChangesByLocation(movedBranch, diff.outOfScopeChanges).length === 0),
  )
  const revertedChanges = [
    ...diff.inScopeChanges,
    ...diff.cosmeticChanges,
    ...branches.flatMap((movedBranch) => filterChangesByLocation(movedBranch, diff.outOfScopeChanges)),
  ]
  const patchFile = revertedChanges.length > 0 ? await savePatch(step, revertedChanges, 'rolled-back.patch') : undefined
  await revertChanges(revertedChanges, snapshot.isShared ? diff.outOfScopeChanges : [])
  for (const movedBranch of branches) await resetBranch(movedBranch)

  const changeDescription = snapshot.isShared ? 'Its changes, with any edits of yours to the same mem,' : 'Its changes'
  const diagnostics = patchFile
    ? [createDiagnostic('notice', `The run was rolled back. ${changeDescription} are saved in ${patchFile}.`)]
    : []
  for (const workTree of diff.snapshot.workTrees.filter(({ holdsWorkspace }) => holdsWorkspace)) {
    diagnostics.push(...(await restoreGitState(diff, workTree, false)))
    const runCommits = diff.commits.get(workTree.directory)
    if (snapshot.isShared) await unstagePaths(workTree, listPathsInLocation(workTree, revertedChanges))
    if (snapshot.isShared && runCommits && runCommits.to !== runCommits.from) {
      const message = `The commits ${runCommits.from}..${runCommits.to} may hold the refused work. Review them before you push.`
      diagnostics.push(createDiagnostic('warning', message))
    } else if (runCommits && runCommits.pushed !== runCommits.from) {
      diagnostics.push(
        createDiagnostic(
          'error',
          `The run pushed ${runCommits.pushed} itself, past the gate. Revert it on the remote.`,
        ),
      )
    }
  }
  return diagnostics
}
