// Saves the checkout before a run starts, so that we can tell what the run changed and undo it.

import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { includeUserCommits } from '../git/commits.js'
import { findRepository } from '../git/environment.js'
import { readAttribute } from '../git/files.js'
import { readBranches } from '../git/refs.js'
import { type SavedWorkTree, saveWorkTree } from '../git/work-tree.js'
import { ANCHORS_FILE, CHANGELOG_FILE, CONFIG_FILE, getMemRepositoryPath } from '../memstead/mems.js'
import type { Mount } from '../memstead/workspace.js'
import { getRunDirectory, type StepContext } from '../runtime/step-context.js'
import type { PreparedRun } from '../task/prepared-run.js'
import { UserError } from '../util/errors.js'
import { getPathPrefix, getRelativePath, resolveRealPath } from '../util/paths.js'
import { formatTruncatedList } from '../util/text.js'

export interface Snapshot {
  /** True in the CLI, where the user may edit and commit in the checkout during the run. */
  isShared: boolean
  /** The workspace's repository comes first. */
  workTrees: (SavedWorkTree & { holdsWorkspace: boolean })[]
  memRepos: { directory: string; tips: Record<string, string> }[]
}

function listMemRepos(root: string, mounts: Mount[]): string[] {
  const directories = mounts.flatMap(({ storage }) =>
    storage.type === 'git-branch' ? getMemRepositoryPath(root, storage) : [],
  )
  return [...new Set(directories)].filter(existsSync)
}

/** git would give the gate and the push a pointer in place of such a file's content. */
async function assertNotInLfs(directory: string, files: string[]): Promise<void> {
  const repository = findRepository(directory)
  if (!repository) return
  const repositoryPaths = files.map((file) => getPathPrefix(repository, directory) + file)
  const filters = await readAttribute(repository, 'filter', repositoryPaths)
  const lfsPaths = repositoryPaths.filter((_, index) => filters[index] === 'lfs')
  if (lfsPaths.length === 0) return
  throw new UserError(
    `.gitattributes puts ${formatTruncatedList(lfsPaths)} in Git LFS, where the loop can neither check nor push a mem's files.`,
    'Add a line "PATTERN !filter !diff !merge !text" for each, run "git add --renormalize .", and commit.',
  )
}

export async function createSnapshot(step: StepContext, preparedRun: PreparedRun): Promise<Snapshot> {
  step.host.log.startGroup('Take a snapshot')
  const { root } = step
  const { writeScope, mounts, repositories, run } = preparedRun
  const getRepositoryRoot = (directory: string) =>
    findRepository(directory) ?? (getRelativePath(root, directory).startsWith('..') ? directory : root)
  const prefix = writeScope.folderMems.find(([mem]) => mem === writeScope.mem)?.[1]
  const memDirectory = prefix === undefined ? undefined : resolveRealPath(resolve(root, prefix))
  const memRepos = listMemRepos(root, mounts)
  await Promise.all([
    assertNotInLfs(root, writeScope.files),
    memDirectory && assertNotInLfs(memDirectory, ['*.md', ANCHORS_FILE, CHANGELOG_FILE, CONFIG_FILE]),
  ])
  const workspaceRoots = new Set([getRepositoryRoot(root), getRepositoryRoot(memDirectory ?? root)])

  /** Pathspecs for the files that the run may change. They are saved even if git ignores them. */
  function listForcedPaths(repositoryRoot: string): string[] {
    const toLiteralPathspec = (path: string) => `:(literal)${getRelativePath(repositoryRoot, path)}`
    const escapedPrefix = getPathPrefix(repositoryRoot, memDirectory ?? repositoryRoot).replace(/[*?[\\]/g, '\\$&')
    const toMemPathspec = (magic: string, glob: string) => `:(${magic})${escapedPrefix}${glob}`
    const memPathspecs = [
      toMemPathspec('glob', '**/*.md'),
      toMemPathspec('glob', '.memstead/*'),
      toMemPathspec('glob,exclude', '**/node_modules/**'),
    ]
    return [
      ...(repositoryRoot === getRepositoryRoot(root)
        ? writeScope.files.map((file) => toLiteralPathspec(join(root, file)))
        : []),
      ...(memDirectory && repositoryRoot === getRepositoryRoot(memDirectory) ? memPathspecs : []),
    ]
  }

  const repositoryRoots = [...new Set([...workspaceRoots, ...repositories])].filter(
    (repositoryRoot) => !memRepos.includes(repositoryRoot),
  )
  const saveRepository = async (repositoryRoot: string, index: number) => ({
    ...(await saveWorkTree(
      repositoryRoot,
      join(getRunDirectory(step, run.id), `snapshot-${index}`),
      listForcedPaths(repositoryRoot),
    )),
    holdsWorkspace: workspaceRoots.has(repositoryRoot),
  })
  return {
    isShared: !step.host.isRunner,
    workTrees: await Promise.all(repositoryRoots.map(saveRepository)),
    memRepos: await Promise.all(
      memRepos.map(async (directory) => ({ directory, tips: await readBranches(directory) })),
    ),
  }
}

/** In a shared checkout, what the user has committed, pulled or checked out meanwhile is no part of the run's work. */
export async function refreshSnapshot(snapshot: Snapshot): Promise<Snapshot> {
  if (!snapshot.isShared) return snapshot
  return { ...snapshot, workTrees: await Promise.all(snapshot.workTrees.map(includeUserCommits)) }
}
