// Lists a checkout's files by their status and attributes, and updates its index.
import { readGitRecords, runGit, tryRunGit } from './command.js'

/** The paths that `git status` lists, relative to the repository root. `args` are further flags and pathspecs. */
export async function listStatusPaths(repository: string, args: string[]): Promise<string[]> {
  const records = await readGitRecords(repository, ['status', '--porcelain', '-z', '--no-renames', ...args])
  return records.map((record) => record.slice('XY '.length))
}

/** Those of `paths` that git ignores. */
export async function listIgnoredPaths(repository: string, paths: string[]): Promise<string[]> {
  const { stdout } = await tryRunGit(repository, ['check-ignore', '-z', '--stdin'], { input: paths })
  return `${stdout}`.split('\0').filter(Boolean)
}

const FILE_KINDS = {
  tracked: ['--cached'],
  'tracked-with-submodules': ['--recurse-submodules'],
  /** Those that git does not ignore. */
  untracked: ['--others', '--exclude-standard'],
  'untracked-or-ignored': ['--others'],
  modified: ['--modified'],
}

/** The files of these `kinds` under `directory`, as paths relative to it. */
export async function listCheckoutFiles(
  directory: string,
  kinds: (keyof typeof FILE_KINDS)[],
  pathspecs: string[] = [],
) {
  const flags = kinds.flatMap((kind) => FILE_KINDS[kind])
  return [...new Set(await readGitRecords(directory, ['ls-files', '-z', ...flags, '--', ...pathspecs]))]
}

/** The tracked files under `directory` that git does not treat as text. */
export async function listNonTextFiles(directory: string): Promise<string[]> {
  const records = await readGitRecords(directory, ['ls-files', '-z', '--eol'])
  return records
    .filter((record) => record.startsWith('i/-text'))
    .map((record) => record.slice(record.indexOf('\t') + 1))
}

/** Each line of a tracked text file under `directory` that matches `pattern`, an extended regular expression. */
export async function searchFiles(directory: string, pattern: string): Promise<{ path: string; line: number }[]> {
  const flags = ['-I', '-z', '-E', '--line-number', '--no-color', '--no-column', '--no-full-name']
  const { stdout } = await tryRunGit(directory, ['grep', ...flags, '-e', pattern])
  return [...`${stdout}`.matchAll(/([^\0]+)\0(\d+)\0[^\n]*\n/g)].map(([, path = '', line]) => ({
    path,
    line: Number(line),
  }))
}

/** The value of the attribute `name` for each of `paths`, or `unspecified`. */
export async function readAttribute(repository: string, name: string, paths: string[]): Promise<string[]> {
  const records = await readGitRecords(repository, ['check-attr', '-z', '--stdin', name], { input: paths })
  return records.filter((_, index) => index % 3 === 2)
}

/** Also stages files that git ignores. */
export async function stageFiles(repository: string, paths: string[]): Promise<void> {
  if (paths.length > 0)
    await runGit(repository, ['update-index', '--add', '--remove', '-z', '--stdin'], { input: paths })
}

export async function markAssumeUnchanged(repository: string, paths: string[]): Promise<void> {
  if (paths.length > 0)
    await runGit(repository, ['update-index', '--assume-unchanged', '-z', '--stdin'], { input: paths })
}
