// Detects renamed files with git.

import { readGitRecords, runGit } from './command.js'
import { createTemporaryIndex } from './trees.js'

export interface Rename {
  from: string
  to: string
  /** Its content is the same. */
  exact: boolean
}

/** `-l0` lifts git's rename limit, above which it silently reports edited renames as deletions and additions. */
export const RENAME_FLAGS = ['-z', '--name-status', '--find-renames', '-l0', '--diff-filter=R']

/** Parses the output of a diff with `RENAME_FLAGS`. */
export function parseRenames(records: string[]): Rename[] {
  return Array.from({ length: records.length / 3 }, (_, index) => {
    const [score, from = '', to = ''] = records.slice(3 * index, 3 * index + 3)
    return { from, to, exact: score === 'R100' }
  })
}

/** The renames among `paths` from a commit to the files on disk, staged or not. */
export async function findRenamesOnDisk(directory: string, commit: string, paths: string[]): Promise<Rename[]> {
  const env = await createTemporaryIndex({ directory }, commit)
  await runGit(directory, ['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], { env, input: paths })
  return parseRenames(await readGitRecords(directory, ['diff-index', '--cached', ...RENAME_FLAGS, commit], { env }))
}
