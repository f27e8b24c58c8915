// Reverts or hides a run's changes outside its write scope, so that none is published.

import { appendFileSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { markAssumeUnchanged } from '../git/files.js'
import { clearGitState, diffWorkTree, listNewFiles, restorePushedFiles } from '../git/work-tree.js'
import type { StepContext } from '../runtime/step-context.js'
import { createDiagnostic, type Diagnostic } from '../util/errors.js'
import { getRelativePath } from '../util/paths.js'
import { maskSecrets } from '../util/secrets/registry.js'
import { formatTruncatedList } from '../util/text.js'
import type { RunChange, RunDiff, WorkTree } from './diff.js'
import { filterChangesByLocation, listPathsInLocation, revertChanges, savePatch } from './patches.js'

/** A line for git's exclude file. It cannot hold line breaks or invalid UTF-8, so those become wildcards. */
const toExcludePattern = (path: string) =>
  `/${path.replace(/[\\*?[ ]/g, '\\$&').replace(/[\r\n\uFFFD]+/g, '[! -~]*')}\n`

/**
 * New files stay on disk for later steps, where `git add --all` must not find them. Returns those that cannot be
 * hidden, because a `!` line in a .gitignore overrides our patterns.
 */
async function hideNewFiles(workTree: WorkTree, allowedPaths: Set<string>): Promise<Set<string>> {
  const listDisallowedPaths = async () => (await listNewFiles(workTree)).filter((path) => !allowedPaths.has(path))
  const paths = await listDisallowedPaths()
  if (!workTree.git || paths.length === 0) return new Set()
  mkdirSync(dirname(workTree.git.exclude), { recursive: true })
  appendFileSync(workTree.git.exclude, `\n${paths.map(toExcludePattern).join('')}`)
  return new Set(await listDisallowedPaths())
}

async function hideSubmodules({ directory, git: gitState }: WorkTree, outOfScopeChanges: RunChange[]): Promise<void> {
  const submodulePaths = outOfScopeChanges
    .filter(({ submodule, status }) => submodule && status === 'M')
    .map(({ path }) => path)
  if (gitState) await markAssumeUnchanged(directory, submodulePaths)
}

/**
 * How an out-of-scope change is handled. `put-back`: it is reverted. `pushed`: the run pushed it itself. `hidden`: a
 * new file that stays on disk, ignored by git. `left`: it must not be modified, since the user may have made it.
 */
type ChangeAction = 'put-back' | 'pushed' | 'hidden' | 'left'

/** A new .gitignore can un-ignore the very files that we hide, so it does not stay. */
const canStayOnDisk = ({ status, path }: RunChange) => status === 'A' && !/(^|\/)\.gitignore$/.test(path)

function classifyOutOfScopeChanges(
  { host }: StepContext,
  { outOfScopeChanges, scratchFiles, commits }: RunDiff,
): Record<ChangeAction, RunChange[]> {
  const pushedPathsByDirectory = new Map(
    [...commits].map(([directory, runCommits]) => [directory, new Set(runCommits.pushedPaths)]),
  )
  const scratchFileSet = new Set(scratchFiles)
  function getChangeAction(change: RunChange): ChangeAction {
    const { location, path } = change
    const canModify = host.isRunner && ('branch' in location || location.holdsWorkspace)
    if (canModify && pushedPathsByDirectory.get(location.directory)?.has(path)) return 'pushed'
    if (!canModify) return 'left'
    // The engine would load a scratch file even if git ignored it.
    return 'branch' in location || scratchFileSet.has(change) || !canStayOnDisk(change) ? 'put-back' : 'hidden'
  }
  const changesByAction: Record<ChangeAction, RunChange[]> = { 'put-back': [], pushed: [], hidden: [], left: [] }
  for (const change of outOfScopeChanges) changesByAction[getChangeAction(change)].push(change)
  return changesByAction
}

function createChangeWarnings(
  changes: RunChange[],
  consequence: string,
  runAction = 'changed files outside its mem',
): Diagnostic[] {
  const message = maskSecrets(
    `The run ${runAction}, ${consequence}: ${formatTruncatedList(changes.map(({ name }) => name))}.`,
  )
  return changes.length > 0 ? [createDiagnostic('warning', message)] : []
}

/** Returns the path of the patch in which `changes` are saved. `preservedChanges` are not reverted. */
async function saveAndRevertChanges(
  step: StepContext,
  changes: RunChange[],
  preservedChanges: RunChange[],
): Promise<string | undefined> {
  if (changes.length === 0) return undefined
  const patchFile = await savePatch(step, changes, 'put-back.patch')
  await revertChanges(changes, preservedChanges)
  return patchFile
}

/** Hides out-of-scope changes in `workTree` from `git add --all`. Returns the new files that it could not hide. */
async function cleanWorkTree(
  step: StepContext,
  { inScopeChanges, outOfScopeChanges, commits }: RunDiff,
  workTree: WorkTree,
  pushedChanges: RunChange[],
): Promise<RunChange[]> {
  await clearGitState(workTree)
  const runCommits = commits.get(workTree.directory)
  if (runCommits) await restorePushedFiles(workTree, runCommits.pushed, listPathsInLocation(workTree, pushedChanges))
  if (filterChangesByLocation(workTree, outOfScopeChanges).length === 0) return []
  await hideSubmodules(workTree, filterChangesByLocation(workTree, outOfScopeChanges))
  const unignoredPaths = await hideNewFiles(
    workTree,
    new Set([...listPathsInLocation(workTree, inScopeChanges), ...(runCommits?.pushedPaths ?? [])]),
  )
  if (unignoredPaths.size === 0) return []
  // A .gitignore that was reverted may expose files that the first diff missed.
  return (await diffWorkTree(workTree))
    .filter(({ path }) => unignoredPaths.has(path))
    .map((difference) => ({
      ...difference,
      location: workTree,
      name: getRelativePath(step.root, join(workTree.directory, difference.path)),
    }))
}

/** Reverts cosmetic edits and scratch files. On a runner it also keeps other out-of-scope changes out of commits. */
export async function revertOutOfScopeChanges(
  step: StepContext,
  diff: RunDiff,
): Promise<{ unrevertedChanges: RunChange[]; diagnostics: Diagnostic[] }> {
  const {
    'put-back': revertedChanges,
    pushed: pushedChanges,
    hidden: ignoredChanges,
    left: retainedChanges,
  } = classifyOutOfScopeChanges(step, diff)
  const patchFile = await saveAndRevertChanges(
    step,
    [...revertedChanges, ...diff.cosmeticChanges],
    [...diff.inScopeChanges, ...retainedChanges],
  )
  const scratchFileSet = new Set(diff.scratchFiles)
  const scratchChanges = revertedChanges.filter((change) => scratchFileSet.has(change))
  const externalChanges = revertedChanges.filter((change) => !scratchFileSet.has(change))
  const diagnostics = [
    ...createChangeWarnings(externalChanges, `which were put back and saved in ${patchFile}`),
    ...createChangeWarnings(
      scratchChanges,
      `which were removed and saved in ${patchFile}`,
      'added Markdown files with no front matter to its mem',
    ),
  ]
  if (diff.snapshot.isShared && diff.cosmeticChanges.length > 0) {
    diagnostics.push(
      createDiagnostic('notice', `Edits of only whitespace and timestamps were undone, and saved in ${patchFile}.`),
    )
  }

  const removedNames = new Set<string>()
  for (const workTree of diff.snapshot.workTrees.filter(({ holdsWorkspace }) => holdsWorkspace && step.host.isRunner)) {
    const unignoredChanges = await cleanWorkTree(step, diff, workTree, pushedChanges)
    diagnostics.push(
      ...createChangeWarnings(
        unignoredChanges,
        `which were put back and saved in ${await saveAndRevertChanges(step, unignoredChanges, [])}`,
      ),
    )
    for (const { name } of unignoredChanges) removedNames.add(name)
  }

  // The command may have overwritten uncommitted changes, of which the snapshot has the only copy.
  const overwrittenChanges = retainedChanges.filter(({ status }) => status !== 'A')
  const patchClause =
    overwrittenChanges.length > 0
      ? `, with the old text saved in ${await savePatch(step, overwrittenChanges, 'left.patch')}`
      : ''
  const remainingIgnoredChanges = ignoredChanges.filter(({ name }) => !removedNames.has(name))
  diagnostics.push(
    ...createChangeWarnings(pushedChanges, 'and pushed them itself'),
    ...createChangeWarnings(remainingIgnoredChanges, 'which stay on disk and are kept from "git add"'),
    ...createChangeWarnings(
      retainedChanges,
      `which were left as they are and are no part of its work${patchClause}`,
      'or you changed other files',
    ),
  )
  return { unrevertedChanges: [...pushedChanges, ...remainingIgnoredChanges, ...retainedChanges], diagnostics }
}
