// Samples the lines that a run added, by which a later job recognises its work on a branch.
import type { RunChange } from '../gate/diff.js'
import { findRepository } from '../git/environment.js'
import { readObjects } from '../git/objects.js'
import { listRemoteTips } from '../git/refs.js'
import { CHANGELOG_FILE, isEntityFile } from '../memstead/mems.js'
import type { AddedLines } from '../schedule/schemas.js'
import { hasAnyAddedLines, splitTrimmedLines } from '../status/added-lines.js'
import { computeDigest } from '../util/files.js'
import { getPathPrefix } from '../util/paths.js'

const MAX_SAMPLED_FILES = 6

const MAX_SAMPLED_LINES = 4

const MAX_SEARCHED_BRANCHES = 3

function findAddedLines({ name, path, location: worktreeOrBranch, before, after }: RunChange): AddedLines | [] {
  const location = 'branch' in worktreeOrBranch ? { path, branch: worktreeOrBranch.branch } : { path: name }
  if (!after) return { ...location, lines: [] }
  const previousLines = new Set(splitTrimmedLines(before))
  const addedLines = splitTrimmedLines(after).filter(
    (line) => line !== '' && !previousLines.has(line) && !line.startsWith('last_modified:'),
  )
  const longestLines = addedLines.sort((a, b) => b.length - a.length).slice(0, MAX_SAMPLED_LINES)
  return longestLines.length > 0 ? { ...location, lines: longestLines.map(computeDigest) } : []
}

/**
 * Digests of a few lines by which to recognise the work. The changelog's are best, since they survive a reviewer's
 * edits. Other files count only if no entity changed: a user could write the same baseline.
 */
export function listAddedLines(changes: RunChange[]): AddedLines[] {
  const distinctiveChanges = [
    ...changes.filter(({ file }) => file === CHANGELOG_FILE),
    ...changes.filter(({ file }) => isEntityFile(file)),
  ]
  return (distinctiveChanges.length > 0 ? distinctiveChanges : changes)
    .slice(0, MAX_SAMPLED_FILES)
    .flatMap(findAddedLines)
}

/** The tips of the remote branches with the newest commits. Dates count in seconds, so ties are all included. */
async function listNewestTips(repository: string): Promise<string[]> {
  const tips = await listRemoteTips(repository)
  const lastDate = tips[MAX_SEARCHED_BRANCHES - 1]?.[0]
  return tips.filter(([date], index) => index < MAX_SEARCHED_BRANCHES || date === lastDate).map(([, commit]) => commit)
}

/** Whether a later step of this job pushed the work, to any branch. */
export async function wasWorkPushed(root: string, addedLines: AddedLines[]): Promise<boolean> {
  const repository = findRepository(root)
  if (!repository || addedLines.some(({ branch }) => branch)) return false
  for (const commit of await listNewestTips(repository)) {
    const objectNames = addedLines.map(({ path }) => `${commit}:./${getPathPrefix(repository, root)}${path}`)
    const files = (await readObjects(repository, objectNames)).map((blob) => blob?.bytes)
    if (hasAnyAddedLines(addedLines, files)) return true
  }
  return false
}
