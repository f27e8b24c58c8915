// Finds "dropped" commits: commits of the base that the loop's work was made on, and that a force push has removed.

import { escapeRegExp } from 'es-toolkit'
import { listCommits } from '../git/history.js'
import { isCommitId, readObjects } from '../git/objects.js'
import { isAncestor } from '../git/refs.js'
import { diffTrees } from '../git/trees.js'
import { CONFIG_FILE, parseBaselines } from '../memstead/mems.js'
import { catchUserError, UserError } from '../util/errors.js'
import { type BaseTrailer, digestMems, parseBaseTrailer } from './base-trailer.js'
import type { Destination } from './destination.js'

export interface Commit {
  id: string
  parents: string[]
  message: string
  committerName?: string
  trailer?: BaseTrailer
}

/** The newest dropped commits. Their ancestors that the base lacks are dropped too. */
export interface DroppedCommits {
  available: string[]
  /** The remote no longer serves these, so their content is unknown. */
  unavailable: string[]
  /** Commits that a user merged from their local base branch. They may be dropped or unpushed, and are kept. */
  unverified?: string[]
}

export const NO_DROPPED_COMMITS: DroppedCommits = { available: [], unavailable: [] }

export const hasDroppedCommits = ({ available, unavailable }: DroppedCommits): boolean =>
  available.length + unavailable.length > 0

/** Parses the commit objects themselves, because `git log` hides the parents at a shallow boundary. */
export async function readCommits({ remote }: Destination, ids: string[]): Promise<Commit[]> {
  const objects = await readObjects(remote.directory, ids, remote.env)
  return ids.map((id, index) => {
    const [header = '', ...paragraphs] = `${objects[index]?.bytes}`.split('\n\n')
    const message = paragraphs.join('\n\n')
    const parents = header.match(/(?<=^parent )\w+/gm) ?? []
    const committerName = /^committer (.*) </m.exec(header)?.[1]
    return { id, parents, message, committerName, trailer: parseBaseTrailer(message) }
  })
}

/** Returns those of `commits` that are not in the history of `baseTip`. */
export async function filterDroppedCommits({ remote }: Destination, baseTip: string, commits: string[]) {
  const droppedCommits: DroppedCommits = { available: [], unavailable: [] }
  for (const commit of new Set(commits)) {
    if (await remote.hasRecentAncestor(baseTip, commit)) continue
    if (!(await remote.tryFetchDivergence(baseTip, commit))) droppedCommits.unavailable.push(commit)
    else if (!(await isAncestor(remote.directory, commit, baseTip))) droppedCommits.available.push(commit)
  }
  return droppedCommits
}

/** The branch's first commit. `firstParents` is its first-parent history, newest first. */
async function findFirstCommit(destination: Destination, firstParents: Commit[]): Promise<Commit | undefined> {
  for (const commit of firstParents) {
    const { parents, trailer } = commit
    const [parent] = parents
    if (!trailer || !parent || parents.length > 1) continue
    // Without `baseTip`, the branch's first commit is the one whose parent has exactly the base's mems.
    const isFirst = trailer.baseTip
      ? trailer.parent === trailer.baseTip
      : trailer.digest === (await digestMems(destination, parent))
    if (isFirst) return commit
  }
  return undefined
}

const getBasePattern = ({ base }: Destination) => escapeRegExp(base.replace('refs/heads/', ''))

/** Matches the subjects that the loop, git, GitHub and Gitea give to a merge of a branch with the base's name. */
function isMergeOfBase(destination: Destination, { parents, message }: Commit): boolean {
  const basePattern = getBasePattern(destination)
  const subjectPattern = new RegExp(
    `^Merge (${basePattern} into |branch '${basePattern}'|remote-tracking branch '[^/']+/${basePattern}')`,
  )
  return parents.length > 1 && subjectPattern.test(message)
}

/** True if `commit` took the base from the remote. A user's local branch may have commits that were never pushed. */
function isFromRemoteBase(destination: Destination, { committerName, message }: Commit): boolean {
  const basePattern = getBasePattern(destination)
  const subjectPattern = new RegExp(
    `^Merge (branch '${basePattern}' of |remote-tracking branch 'origin/${basePattern}')`,
  )
  return committerName === 'memstead-loop' || committerName === 'GitHub' || subjectPattern.test(message)
}

/** The parent that is the base, for the branch's first commit or a merge of the base. */
const getBaseParents = ({ parents }: Commit) => (parents.length > 1 ? parents.slice(1) : parents)

/** The commits that `tip` has as baselines and its merge base with `baseTip` does not. */
async function listNewBaselines({ remote, layout }: Destination, baseTip: string, tip: string): Promise<string[]> {
  const differences = await diffTrees(remote, (await remote.findMergeBase(baseTip, tip)) ?? baseTip, tip)
  const baselines: string[] = []
  for (const { path, from: oldEntry, to: newEntry } of differences) {
    if (layout.findMemFile(path)?.file !== CONFIG_FILE) continue
    const blobs = await readObjects(remote.directory, [oldEntry?.id ?? '', newEntry?.id ?? ''], remote.env)
    const [oldBaselines = [], newBaselines = []] = blobs.map((blob) => {
      const parsedBaselines = blob ? catchUserError(() => parseBaselines(path, blob.bytes)) : {}
      return parsedBaselines instanceof UserError ? [] : Object.values(parsedBaselines)
    })
    baselines.push(...newBaselines.filter((baseline) => isCommitId(baseline) && !oldBaselines.includes(baseline)))
  }
  return baselines
}

/** Finds the dropped commits that the history of `tip` contains, or that its runs read their sources from. */
export async function findDroppedCommits(
  destination: Destination,
  baseTip: string,
  tip: string,
): Promise<DroppedCommits> {
  const { remote } = destination
  // The loop checks a branch before it commits to it, so the tip's trailer also covers all earlier commits.
  const [{ parents, trailer }] = (await readCommits(destination, [tip])) as [Commit]
  if (trailer?.baseTip && trailer.parent === parents[0] && (await remote.hasRecentAncestor(baseTip, trailer.baseTip)))
    return NO_DROPPED_COMMITS

  await remote.fetchDivergence(baseTip, [tip])
  const range = [tip, `^${baseTip}`]
  const commits = await readCommits(destination, await listCommits(remote, range))
  const firstParents = await readCommits(destination, await listCommits(remote, range, { firstParent: true }))
  const firstCommit = await findFirstCommit(destination, firstParents)
  const commitsOnBase = commits.filter((commit) => commit.id === firstCommit?.id || isMergeOfBase(destination, commit))
  const droppedCommits = await filterDroppedCommits(destination, baseTip, [
    ...commitsOnBase.filter((commit) => isFromRemoteBase(destination, commit)).flatMap(getBaseParents),
    ...firstParents.flatMap((commit) => commit.trailer?.baseTip ?? []),
  ])

  // Commits of earlier releases name their source commits only in baselines. An unavailable baseline proves nothing,
  // because it may be a commit of another repository.
  if (firstParents.some((commit) => commit.trailer && !commit.trailer.baseTip)) {
    const baselines = await listNewBaselines(destination, baseTip, tip)
    const baseParents = commitsOnBase.flatMap(getBaseParents)
    const candidates = baselines.filter((id) => baseParents.includes(id) || !commits.some((commit) => commit.id === id))
    droppedCommits.available.push(...(await filterDroppedCommits(destination, baseTip, candidates)).available)
  }
  const unverifiedCommits = await listCommits(remote, [
    ...commitsOnBase.flatMap(getBaseParents),
    '--not',
    baseTip,
    ...droppedCommits.available,
  ])
  return { ...droppedCommits, unverified: unverifiedCommits }
}
