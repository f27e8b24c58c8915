// Reads what a run changed by comparing the checkout with its snapshot. Nothing here writes to the checkout.

import { join } from 'node:path'
import { type AgentCommits, readAgentCommits } from '../git/commits.js'
import { readPatches } from '../git/history.js'
import { readObjectSizes, readObjects } from '../git/objects.js'
import type { Difference } from '../git/output.js'
import { readBranches } from '../git/refs.js'
import { diffTrees, editTree, type ObjectStore } from '../git/trees.js'
import { diffForcedFiles, diffWorkTree, type SavedWorkTree } from '../git/work-tree.js'
import { isFormattingOnlyChange } from '../memstead/integrity.js'
import { type FileChange, findMemFile } from '../memstead/mem-locations.js'
import { ANCHORS_FILE, CHANGELOG_FILE, isEntityFile, isOversize } from '../memstead/mems.js'
import { findNewNonEntityFiles, selectInScopeChanges, type WriteScope } from '../memstead/write-scope.js'
import { getRelativePath } from '../util/paths.js'
import type { Snapshot } from './snapshot.js'

export type WorkTree = Snapshot['workTrees'][number]

/** A branch of a mem-repo that moved. A tip is absent where the branch did not exist. */
export interface MovedBranch extends ObjectStore {
  branch: string
  tree: string
  from?: string
  to?: string
}

/** A file that the run added, edited or deleted. */
export interface RunChange extends FileChange, Difference {
  location: WorkTree | MovedBranch
  /** The file exceeds its size limit, and was not read. */
  oversize?: boolean
}

export interface RunDiff {
  snapshot: Snapshot
  /** Changes inside the run's write scope. */
  inScopeChanges: RunChange[]
  /** Changes outside it, which are never published. */
  outOfScopeChanges: RunChange[]
  /** The out-of-scope changes inside the mem: new Markdown files with no front matter. */
  scratchFiles: RunChange[]
  /** The mem's files, if all that changed in them was whitespace and timestamps. */
  cosmeticChanges: RunChange[]
  movedBranches: MovedBranch[]
  /** By the directory of each work tree whose HEAD moved. */
  commits: Map<string, AgentCommits>
}

async function findMovedBranches({ directory, tips }: Snapshot['memRepos'][number]): Promise<MovedBranch[]> {
  const currentTips = await readBranches(directory)
  const movedBranchNames = Object.keys({ ...tips, ...currentTips }).filter(
    (branch) => tips[branch] !== currentTips[branch],
  )
  const emptyTree = movedBranchNames.length > 0 ? await editTree({ directory }, undefined, []) : ''
  return movedBranchNames.map((branch) => ({
    directory,
    branch,
    tree: tips[branch] ?? emptyTree,
    from: tips[branch],
    to: currentTips[branch],
  }))
}

async function diffBranch(movedBranch: MovedBranch): Promise<Difference[]> {
  return diffTrees(movedBranch, movedBranch.tree, movedBranch.to ?? (await editTree(movedBranch, undefined, [])))
}

/** Names each difference, and reads both sides of those that are Memstead's files. */
async function readChanges(
  root: string,
  writeScope: WriteScope,
  location: RunChange['location'],
  differences: Difference[],
) {
  const branch = 'branch' in location ? location.branch : undefined
  const changes = differences.map((difference): RunChange => {
    const { path, status, submodule, to } = difference
    const workspacePath = branch ? path : getRelativePath(root, join(location.directory, path))
    const name = branch ? `${branch.replace('refs/heads/', '')}:${path}` : workspacePath
    // A symbolic link never counts as a file of the mem: through one, any file could be published.
    const isRegularFile = !submodule && (status === 'D' || to !== undefined)
    return {
      ...difference,
      location,
      name,
      ...(isRegularFile && findMemFile(writeScope, workspacePath, branch)),
    }
  })
  const memsteadChanges = changes.filter(({ mem, name }) => mem !== undefined || writeScope.files.includes(name))
  if (memsteadChanges.length === 0) return changes

  const sizes = await readObjectSizes(
    location.directory,
    memsteadChanges.map(({ to }) => to?.id ?? ''),
    location.env,
  )
  for (const [index, change] of memsteadChanges.entries())
    change.oversize = isOversize(change.file ?? change.name, sizes[index] ?? 0)
  const objectIds = memsteadChanges.flatMap(({ from, to, oversize }) => [from?.id ?? '', (!oversize && to?.id) || ''])
  const blobs = await readObjects(location.directory, objectIds, location.env)
  for (const [index, change] of memsteadChanges.entries()) {
    Object.assign(change, { before: blobs[2 * index]?.bytes, after: blobs[2 * index + 1]?.bytes })
  }
  return changes
}

/** Entities and anchors, as opposed to the mem's config and changelog. */
export const isContentChange = ({ file }: FileChange): boolean => isEntityFile(file) || file === ANCHORS_FILE

export async function collectDiff(
  root: string,
  writeScope: WriteScope,
  snapshot: Snapshot,
  scanWorkTree = diffWorkTree,
): Promise<RunDiff> {
  const { workTrees, memRepos } = snapshot
  const movedBranches = (await Promise.all(memRepos.map(findMovedBranches))).flat()
  const isMemRepo = (change: RunChange) => memRepos.some(({ directory }) => directory === join(root, change.name))
  const changePromises = [
    ...workTrees.map(async (workTree) => readChanges(root, writeScope, workTree, await scanWorkTree(workTree))),
    ...movedBranches.map(async (movedBranch) =>
      readChanges(root, writeScope, movedBranch, await diffBranch(movedBranch)),
    ),
  ]
  const changes = (await Promise.all(changePromises)).flat().filter((change) => !isMemRepo(change))

  // Changelog lines that the user has committed are in no diff, so the changelog no longer identifies an edit's author.
  const isChangelogCommitted = workTrees.some(({ userCommits }) =>
    userCommits?.paths.some((path) => path.endsWith(CHANGELOG_FILE)),
  )
  const scopedChanges = new Set(
    selectInScopeChanges(isChangelogCommitted ? { ...writeScope, isMcpOnly: false } : writeScope, changes),
  )
  const scratchFiles = findNewNonEntityFiles([...scopedChanges])
  for (const change of scratchFiles) scopedChanges.delete(change)
  const contentChanges = [...scopedChanges].filter(isContentChange)
  const isAllCosmetic = contentChanges.every((change) => !change.oversize && isFormattingOnlyChange(change))
  const cosmeticChanges = new Set(
    isAllCosmetic
      ? [...scopedChanges].filter((change) => isContentChange(change) || change.file === CHANGELOG_FILE)
      : [],
  )
  const commits = await Promise.all(
    workTrees.map(async (workTree) => [workTree.directory, await readAgentCommits(workTree)] as const),
  )
  return {
    snapshot,
    inScopeChanges: [...scopedChanges].filter((change) => !cosmeticChanges.has(change)),
    outOfScopeChanges: changes.filter((change) => !scopedChanges.has(change)),
    scratchFiles,
    cosmeticChanges: [...cosmeticChanges],
    movedBranches,
    commits: new Map(commits.flatMap(([directory, runCommits]) => (runCommits ? [[directory, runCommits]] : []))),
  }
}

/** Adds the gate's own writes to `diff`, without rescanning every file. */
export async function refreshDiff(root: string, writeScope: WriteScope, diff: RunDiff): Promise<RunDiff> {
  // The gate writes no entity, and a large mem has thousands to scan.
  const scanWorkTree = (workTree: SavedWorkTree) =>
    diffForcedFiles({ ...workTree, forcedPaths: workTree.forcedPaths.filter((pathspec) => !pathspec.endsWith('.md')) })
  const { inScopeChanges, movedBranches } = await collectDiff(root, writeScope, diff.snapshot, scanWorkTree)
  return { ...diff, inScopeChanges, movedBranches }
}

/** The patches of the commits that stay in a mem's history: those in a mem-repo, and those in a shared checkout. */
export async function readBranchHistory({ movedBranches, snapshot, commits }: RunDiff): Promise<string> {
  const patchPromises = movedBranches.map(({ directory, from, to }) =>
    to ? readPatches(directory, from ? [to, `^${from}`] : [to]) : '',
  )
  for (const { directory, forcedPaths: forcedPathspecs } of snapshot.isShared ? snapshot.workTrees : []) {
    const runCommits = commits.get(directory)
    if (runCommits && forcedPathspecs.length > 0)
      patchPromises.push(readPatches(directory, [`${runCommits.from}..${runCommits.to}`], forcedPathspecs))
  }
  return (await Promise.all(patchPromises)).join('\n').replace(/^(?:-|@@ ).*$/gm, '')
}
