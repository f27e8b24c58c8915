// Saves a work tree as a git tree, to diff against it later and to restore files from it.

import { cpSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { UserError } from '../util/errors.js'
import { writeFileAtomically } from '../util/files.js'
import { type GitOptions, readGitBytes, readGitRecords, runGit, tryRunGit } from './command.js'
import { type Difference, parseDiff } from './output.js'
import { readHead } from './refs.js'
import { createTemporaryIndex, type ObjectStore } from './trees.js'

/** Its `env` points git at a temporary index and object directory, so nothing is written to the repository. */
export interface SavedWorkTree extends ObjectStore {
  tree: string
  /** Paths whose files are saved even where git ignores them. */
  forcedPaths: string[]
  /** Absent for a directory that is not a repository. */
  git?: { commit: string; branch?: string; index: string; savedIndex: string; exclude: string }
  /** Set if the user has moved HEAD since the save: the new commit and the changed paths. `tree` includes them. */
  userCommits?: { head: string; paths: string[] }
}

const ADD_ALL_ARGS = [
  ...['core.splitIndex=false', 'core.safecrlf=false', 'core.looseCompression=1'].flatMap((setting) => ['-c', setting]),
  ...['add', '--all', '--ignore-errors'],
]

/** A file's name need not be UTF-8. Names that go back to git or the disk are kept as Latin-1, which loses no byte. */
const listLatin1Records = async (directory: string, args: string[], options: GitOptions) =>
  (await readGitBytes(directory, args, options)).toString('latin1').split('\0').slice(0, -1)
const toBytes = (latin1Text: string) => Buffer.from(latin1Text, 'latin1')
const toInput = (records: string[]) => toBytes(records.map((record) => `${record}\0`).join(''))

async function addForcedFiles(
  { directory, env, forcedPaths }: Omit<SavedWorkTree, 'tree'>,
  kindFlags: string[],
): Promise<void> {
  const paths =
    forcedPaths.length > 0
      ? await listLatin1Records(directory, ['ls-files', '-z', ...kindFlags, '--', ...forcedPaths], { env })
      : []
  if (paths.length === 0) return
  const updateArgs = ['update-index', '--add', '--remove', '--ignore-skip-worktree-entries', '-z', '--stdin']
  await runGit(directory, updateArgs, { env, input: toInput(paths) })
}

async function addAllFiles(workTree: Omit<SavedWorkTree, 'tree'>): Promise<void> {
  const { code, stderr } = await tryRunGit(workTree.directory, ADD_ALL_ARGS, workTree)
  // Exit code 1 means that git skipped a file, such as an unreadable one.
  if (code > 1) throw new UserError(`git add failed in ${workTree.directory}: ${stderr}`)
  await addForcedFiles(workTree, ['--others'])
}

/** Starts from a copy of the repository's index, so that git reads only the files that have changed. */
async function openExistingRepository(directory: string, temporaryDirectory: string) {
  const gitPathFlags = ['index', 'objects', 'info/exclude'].flatMap((name) => ['--git-path', name])
  const paths = await readGitRecords(directory, ['rev-parse', ...gitPathFlags])
  const [indexFile, objectDirectory, excludeFile] = paths.map((path) => resolve(directory, path)) as [
    string,
    string,
    string,
  ]
  const env = {
    GIT_INDEX_FILE: join(temporaryDirectory, 'index'),
    GIT_OBJECT_DIRECTORY: join(temporaryDirectory, 'objects'),
  }
  writeFileAtomically(join(env.GIT_OBJECT_DIRECTORY, 'info/alternates'), objectDirectory)
  const savedIndexFile = join(temporaryDirectory, 'saved-index')
  // git compares file times with the index's own to detect edits made in the same second.
  for (const destination of existsSync(indexFile) ? [savedIndexFile, env.GIT_INDEX_FILE] : []) {
    cpSync(indexFile, destination, { preserveTimestamps: true })
  }
  return {
    env,
    git: { ...(await readHead(directory)), index: indexFile, savedIndex: savedIndexFile, exclude: excludeFile },
  }
}

async function createBareRepository(directory: string, temporaryDirectory: string) {
  await runGit(temporaryDirectory, ['init', '--bare', '--quiet'])
  return { env: { GIT_DIR: temporaryDirectory, GIT_WORK_TREE: directory } }
}

export async function saveWorkTree(
  directory: string,
  temporaryDirectory: string,
  forcedPaths: string[],
): Promise<SavedWorkTree> {
  mkdirSync(temporaryDirectory, { recursive: true })
  const openRepository = existsSync(join(directory, '.git')) ? openExistingRepository : createBareRepository
  const store = { directory, forcedPaths, ...(await openRepository(directory, temporaryDirectory)) }
  await addAllFiles(store)
  return { ...store, tree: await runGit(directory, ['write-tree', '--missing-ok'], store) }
}

async function diffIndex(workTree: SavedWorkTree): Promise<Difference[]> {
  const args = ['diff-index', '--cached', '-z', '--no-renames', '--ignore-submodules=none', workTree.tree]
  return parseDiff(await readGitRecords(workTree.directory, args, workTree))
}

/** How the files on disk differ from the saved ones, whatever has happened to HEAD or the repository's index. */
export async function diffWorkTree(workTree: SavedWorkTree): Promise<Difference[]> {
  await addAllFiles(workTree)
  return diffIndex(workTree)
}

/** A faster `diffWorkTree`, for when only `forcedPaths` can have changed since the last call. */
export async function diffForcedFiles(workTree: SavedWorkTree): Promise<Difference[]> {
  await addForcedFiles(workTree, ['--others', '--cached'])
  return diffIndex(workTree)
}

/** The files and nested repositories that were not saved, and that `git add --all` would now find. */
export async function listNewFiles(workTree: SavedWorkTree): Promise<string[]> {
  const env = await createTemporaryIndex(workTree, workTree.tree)
  const paths = await readGitRecords(workTree.directory, ['ls-files', '-z', '--others', '--exclude-standard'], { env })
  return paths.map((path) => path.replace(/\/$/, ''))
}

/** `differences` is a subset of the last result of `diffWorkTree`. */
export async function restoreFiles(workTree: SavedWorkTree, differences: Difference[]): Promise<void> {
  const selectedPaths = new Set(differences.flatMap(({ submodule, path }) => (submodule ? [] : path)))
  const listPaths = async (filter: string) => {
    const args = [
      'diff-index',
      '--cached',
      '-z',
      '--name-only',
      '--no-renames',
      `--diff-filter=${filter}`,
      workTree.tree,
    ]
    return (await listLatin1Records(workTree.directory, args, workTree)).filter((path) =>
      selectedPaths.has(`${toBytes(path)}`),
    )
  }
  const [addedPaths, modifiedOrDeletedPaths] = await Promise.all([listPaths('A'), listPaths('a')])
  for (const path of addedPaths)
    rmSync(Buffer.concat([Buffer.from(`${workTree.directory}/`), toBytes(path)]), { force: true })
  if (modifiedOrDeletedPaths.length === 0) return
  const env = await createTemporaryIndex(workTree, workTree.tree)
  await runGit(workTree.directory, ['checkout-index', '--force', '-z', '--stdin'], {
    env,
    input: toInput(modifiedOrDeletedPaths),
  })
}

/** Undoes what was staged or unstaged since the save, for the paths that `isSelected` accepts. */
export async function restoreIndex(workTree: SavedWorkTree, isSelected: (path: string) => boolean): Promise<void> {
  if (!workTree.git) return
  const indexFiles = [workTree.git.savedIndex, workTree.git.index]
  if (indexFiles.every(existsSync) && readFileSync(workTree.git.index).equals(readFileSync(workTree.git.savedIndex)))
    return
  const listEntries = (indexFile: string) =>
    listLatin1Records(workTree.directory, ['ls-files', '-s', '-z'], { env: { GIT_INDEX_FILE: indexFile } })
  const [savedEntries, currentEntries] = (await Promise.all(indexFiles.map(listEntries))).map(
    (entries) => new Set(entries),
  ) as [Set<string>, Set<string>]
  const getEntryPath = (entry: string) => `${toBytes(entry.slice(entry.indexOf('\t') + 1))}`
  const subtractEntries = (entries: Set<string>, excludedEntries: Set<string>) =>
    [...entries].filter((entry) => !excludedEntries.has(entry) && isSelected(getEntryPath(entry)))
  const input = [
    ...subtractEntries(currentEntries, savedEntries).map((entry) => entry.replace(/^\d+/, '0')),
    ...subtractEntries(savedEntries, currentEntries),
  ]
  if (input.length > 0)
    await runGit(workTree.directory, ['update-index', '-z', '--index-info'], { input: toInput(input) })
}

/** Checks the saved branch out again, at `commit`. No file changes. */
export async function restoreHead({ directory, git: savedGit }: SavedWorkTree, commit: string): Promise<void> {
  const reflogFlags = ['-m', "memstead-loop: undo a run's commits"]
  await runGit(directory, ['update-ref', ...reflogFlags, '--no-deref', savedGit?.branch ?? 'HEAD', commit])
  if (savedGit?.branch) await runGit(directory, ['symbolic-ref', ...reflogFlags, 'HEAD', savedGit.branch])
}

/** A command that was killed can leave git's lock files behind, or a merge or rebase half done. */
export async function clearGitState({ directory, git: savedGit }: SavedWorkTree): Promise<void> {
  if (!savedGit) return
  for (const lockName of ['index', 'HEAD', savedGit.branch ?? []].flat()) {
    rmSync(join(dirname(savedGit.index), `${lockName}.lock`), { force: true })
  }
  for (const operation of ['merge', 'rebase']) await tryRunGit(directory, [operation, '--quit'])
}

/**
 * Restores `paths` from `pushedCommit`. If they were rolled back, the workflow's next commit would revert them, and
 * they may be someone else's change that the run pulled.
 */
export async function restorePushedFiles(
  { directory }: SavedWorkTree,
  pushedCommit: string,
  paths: string[],
): Promise<void> {
  if (paths.length === 0) return
  const selectedPaths = new Set(paths)
  const changedPaths = await readGitRecords(directory, ['diff', '--name-only', '--no-renames', '-z', pushedCommit])
  const input = Buffer.from(changedPaths.filter((path) => selectedPaths.has(path)).join('\0'))
  const pathspecs = ['--pathspec-from-file=-', '--pathspec-file-nul']
  const args = ['--literal-pathspecs', 'restore', '--staged', '--worktree', `--source=${pushedCommit}`, ...pathspecs]
  if (input.length > 0) await runGit(directory, args, { input })
}
