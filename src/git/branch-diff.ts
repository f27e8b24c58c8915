// Finds the diff that a check inspects: its base commit and its changed paths.

import { toUserError, UserError } from '../util/errors.js'
import type { Changes } from './changes.js'
import { readGitBytes, readGitRecords, runGit, tryRunGit } from './command.js'
import { deepenHistoryUntilFound, FETCH_ADVICE, MISSING_REMOTE_REF_PATTERN } from './fetch.js'
import { listCheckoutFiles } from './files.js'
import { findMergeBase } from './history.js'
import { isCommitId, readObjects } from './objects.js'
import { parseDiff } from './output.js'
import type { Repository } from './repository.js'

export interface BaseSpec {
  /** The branch or commit that the change targets. Absent when the event names none. */
  ref?: string
  /** Instead of `ref`: a branch of origin, for an event that names no commit to start from. */
  branch?: string
  /** `ref` is known to be an ancestor, as in a merge queue. */
  isAncestor?: boolean
  /** The pull request's head commit, which the checkout must contain. */
  head?: string
  /** The test merge that GitHub made for the event. */
  merge?: string
  /** The pull request is closed, so GitHub makes no test merge for it. */
  isClosed?: boolean
  /** Count uncommitted and untracked files too. */
  workingTree?: boolean
}

export interface ChangedPath {
  path: string
  how: keyof Changes
  submodule: boolean
  /** It is or was a symbolic link. */
  link?: boolean
  /** Its blob in the base, if it was a file there. */
  before?: string
}

export interface BranchDiff {
  base: string
  /** The pull request's head commit, if the checkout is its test merge. */
  mergedHead?: string
  /** From the repository root. A rename is a deletion and an addition. */
  paths: ChangedPath[]
}

const SYMLINK_MODE = '120000'
const CHANGE_KIND_BY_STATUS: Record<string, keyof Changes> = { A: 'added', D: 'deleted' }

async function fetchCommits(repository: Repository, commits: string[], depth = 1): Promise<void> {
  const { ok, stderr } = await repository.fetch(commits, depth)
  if (ok) return
  const advice = MISSING_REMOTE_REF_PATTERN.test(stderr)
    ? 'origin does not have it, as after a force push. Check the next push, or a pull request.'
    : FETCH_ADVICE
  throw new UserError(`The base ${commits[0]} could not be fetched (${stderr}). ${advice}`)
}

async function readRemoteTip({ root, credentials }: Repository, branch: string): Promise<string> {
  const ref = `refs/heads/${branch}`
  const { ok, stdout, stderr } = await tryRunGit(root, ['ls-remote', 'origin', ref], { env: credentials })
  if (!ok) throw new UserError(`The base "${branch}" could not be looked up (${stderr}). ${FETCH_ADVICE}`)
  const tipLine = `${stdout}`.split('\n').find((line) => line.endsWith(`\t${ref}`))
  if (!tipLine) throw new UserError(`origin has no branch "${branch}" to compare with. Push it first.`)
  return tipLine.slice(0, tipLine.indexOf('\t'))
}

async function resolveOrFetchCommit(repository: Repository, ref: string): Promise<string> {
  const resolveCommit = async () => (await readObjects(repository.root, [`${ref}^{commit}`]))[0]?.id
  const localCommit = await resolveCommit()
  if (!localCommit && isCommitId(ref)) await fetchCommits(repository, [ref])
  const commit = localCommit ?? (await resolveCommit())
  if (!commit)
    throw new UserError(`The base "${ref}" is not a commit in this repository. Fetch it, or correct the name.`)
  return commit
}

/** A shallow history may hide the merge base, so it is deepened until one is found. */
function fetchMergeBase(repository: Repository, commit: string): Promise<string | undefined> {
  return deepenHistoryUntilFound(
    () => findMergeBase({ directory: repository.root }, commit, repository.head),
    (depth) => fetchCommits(repository, [commit, repository.head], depth),
    repository.shallow ? Infinity : 0,
  )
}

function describeCheckoutFix({ isClosed, merge: mergeCommit }: BaseSpec): string {
  if (isClosed) {
    return 'It is closed, and a squash or rebase merge replaces its commits. Remove "closed" from the event\'s "types", or check the push.'
  }
  return mergeCommit ? 'Remove "ref" from the checkout step.' : 'Run the check on "pull_request".'
}

async function findBase(repository: Repository, spec: BaseSpec): Promise<Omit<BranchDiff, 'paths'>> {
  const { isAncestor, head, merge: mergeCommit } = spec
  // At depth 1, HEAD^1 does not resolve, and the commit itself still lists its parents.
  const header = (await runGit(repository.root, ['cat-file', 'commit', repository.head])).split('\n\n', 1)[0] ?? ''
  const [firstParent, secondParent] = header.match(/(?<=^parent )\w+/gm) ?? []
  const isTestMerge =
    secondParent !== undefined && (secondParent === head || (repository.head === mergeCommit && mergeCommit !== head))
  // On `pull_request`, GitHub checks out a test merge, whose first parent is the base.
  if (firstParent && isTestMerge)
    return { base: await resolveOrFetchCommit(repository, firstParent), mergedHead: secondParent }

  const ref = spec.branch ? await readRemoteTip(repository, spec.branch) : spec.ref
  if (!ref) {
    throw new UserError(
      "This event names no base to compare with, as on a schedule or a repository's first push. " +
        'Use check mode on pull_request, merge_group or later pushes.',
    )
  }
  if (
    head &&
    head !== repository.head &&
    (await fetchMergeBase(repository, await resolveOrFetchCommit(repository, head))) !== head
  ) {
    throw new UserError(`The checkout does not hold the pull request (${head}). ${describeCheckoutFix(spec)}`)
  }
  const commit = await resolveOrFetchCommit(repository, ref)
  const base = isAncestor ? commit : await fetchMergeBase(repository, commit)
  if (!base) throw new UserError(`The base "${ref}" shares no history with this checkout. Name another.`)
  return { base }
}

export async function readBranchDiff(repository: Repository, spec: BaseSpec): Promise<BranchDiff> {
  const { root, head } = repository
  const { base, mergedHead } = await findBase(repository, spec)
  const diffArgs = ['diff', '--raw', '--no-abbrev', '-z', '--no-renames', '--ignore-submodules=dirty', base]
  const trackedDifferences = parseDiff(
    await readGitRecords(root, [...diffArgs, ...(spec.workingTree ? [] : [head]), '--']),
  )
  const untrackedPaths = spec.workingTree ? await listCheckoutFiles(root, ['untracked']) : []
  const paths: ChangedPath[] = [
    ...trackedDifferences.map(({ path, submodule, status, from, entries }) => ({
      path,
      submodule,
      how: CHANGE_KIND_BY_STATUS[status] ?? 'modified',
      link: entries.from.startsWith(SYMLINK_MODE) || entries.to.startsWith(SYMLINK_MODE),
      before: from?.submodule ? undefined : from?.id,
    })),
    // git names a repository inside this one with a final slash.
    ...untrackedPaths.map((path) => ({
      path: path.replace(/\/$/, ''),
      submodule: path.endsWith('/'),
      how: 'added' as const,
    })),
  ]
  return { base, mergedHead, paths }
}

/** The base's content of each of `paths`. Throws if a partial clone lacks a blob, since undefined means no file. */
export async function readBaseFiles(repository: Repository, paths: ChangedPath[]): Promise<(Buffer | undefined)[]> {
  if (!paths.some(({ before: baseBlobId }) => baseBlobId)) return []
  const blobIds = paths.map(({ before: baseBlobId }) => baseBlobId ?? '')
  const blobs = await readObjects(repository.root, blobIds, repository.credentials).catch(toUserError)
  const missingFile = paths.find(
    ({ before: baseBlobId }, index) => baseBlobId && (blobs instanceof UserError || !blobs[index]),
  )
  if (blobs instanceof UserError || missingFile) {
    const cause = blobs instanceof UserError ? blobs.message : 'the clone lacks it'
    throw new UserError(
      `The base's ${missingFile?.path} could not be read (${cause}). ` +
        'Set github-token, so that git can reach "origin", or check out with no filter.',
    )
  }
  return blobs.map((blob) => blob?.bytes)
}

export const hasTrackedSymlinks = async ({ root }: Repository): Promise<boolean> =>
  (await readGitBytes(root, ['ls-files', '--stage', '-z'])).includes(`${SYMLINK_MODE} `)

/** The paths that the base has changed since the pull request's `head` diverged from it. Undefined if git fails. */
export async function listPathsChangedInBase(repository: Repository, head: string): Promise<string[] | undefined> {
  const diffArgs = ['diff-tree', '-r', '-z', '--name-only', '--no-renames', head, repository.head]
  const paths = await resolveOrFetchCommit(repository, head)
    .then(() => readGitRecords(repository.root, diffArgs))
    .catch(toUserError)
  return paths instanceof UserError ? undefined : paths
}
