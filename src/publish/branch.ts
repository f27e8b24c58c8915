// Reads the "work branch", which holds the loop's unmerged commits for its pull request. The "base" is the branch that
// the pull request goes into. The state records neither, so no work depends on the cache.

import { FETCH_DEPTHS } from '../git/fetch.js'
import { copyCommit, listReplayableCommits, readCommitMessage, sortCommitsByTime } from '../git/history.js'
import { isAncestor } from '../git/refs.js'
import type { RefUpdate } from '../git/remote.js'
import { commitTree, diffTrees } from '../git/trees.js'
import { UserError } from '../util/errors.js'
import { computeDigest } from '../util/files.js'
import { formatTruncatedList } from '../util/text.js'
import { digestMems, parseBaseTrailer, setBaseTrailer } from './base-trailer.js'
import type { BranchWork, CurrentPullRequest, Destination, RemoteRefs } from './destination.js'
import {
  type DroppedCommits,
  findDroppedCommits,
  hasDroppedCommits,
  NO_DROPPED_COMMITS,
  readCommits,
} from './dropped-commits.js'
import { DroppedContentFilter } from './dropped-content.js'
import { mergeTrees } from './merge/trees.js'

/** The search depth for commits that runs pushed after their pull request was merged or closed. */
const MAX_LATE_COMMITS = 64
const FALLBACK_ID_LENGTH = 8

/** The name has no slash, since `memstead-loop/x` would conflict with a branch named `memstead-loop`. */
export function getWorkBranchRef(workspace: string, base: string): string {
  const name = base.replace('refs/heads/', '').replace(/[^\w-]+/g, '-')
  return `refs/heads/memstead-loop-${name.slice(0, 40)}-${computeDigest(`${workspace}\0${base}`).slice(0, 6)}`
}

export const getFallbackBranchRef = (branch: string, runId: string): string =>
  `${branch}-parked-${runId.slice(0, FALLBACK_ID_LENGTH)}`

export const getCurrentBranchRef = (
  branch: string,
  pull: Pick<CurrentPullRequest, 'predecessor'> | undefined,
): string => (pull?.predecessor ? `${branch}-after-${pull.predecessor}` : branch)

const parsePredecessor = (ref: string): number | undefined => Number(/-after-(\d+)$/.exec(ref)?.[1]) || undefined

const getPullRequestRef = (number: number): string => `refs/pull/${number}/head`

export const toDeletions = (branches: RemoteRefs['replacedBranches']): RefUpdate[] =>
  branches.map(([ref, previousCommit]) => ({ ref, commit: '', replaces: previousCommit }))

export async function fetchRemoteRefs(
  { remote, base, branch }: Destination,
  pull: CurrentPullRequest | undefined,
): Promise<RemoteRefs> {
  const pullRef = pull?.state === 'merged' || pull?.state === 'closed' ? getPullRequestRef(pull.number) : undefined
  // With an open pull request, recent history usually saves `findDroppedCommits` a second fetch.
  const depth = pull?.state === 'open' ? FETCH_DEPTHS[0] : 1
  const tips = await remote.fetchTips([base], [branch, ...(pullRef ? [pullRef] : [])], depth)
  const currentBranch = getCurrentBranchRef(branch, pull)
  const fallbackBranches = Object.entries(tips).filter(
    ([ref]) => ref === getFallbackBranchRef(branch, ref.slice(-FALLBACK_ID_LENGTH)),
  )
  const replacedBranches = Object.entries(tips).filter(([ref]) => {
    const predecessor = parsePredecessor(ref)
    return ref === getCurrentBranchRef(branch, { predecessor }) && (predecessor ?? 0) < (pull?.predecessor ?? 0)
  })
  return {
    base: tips[base] as string,
    branch: tips[currentBranch],
    pull,
    pullHead: pullRef && tips[pullRef],
    fallbackBranches,
    replacedBranches,
    hasNewerBranch: Object.keys(tips).some(
      (ref) => ref !== base && (parsePredecessor(ref) ?? 0) > (pull?.predecessor ?? 0),
    ),
  }
}

/** A commit for the work branch. Its tree must include the mems of the base at `baseTip`. */
export async function commitWork(
  destination: Destination,
  baseTip: string,
  tree: string,
  parents: string[],
  message: string,
) {
  return commitTree(
    destination.remote,
    tree,
    parents,
    await setBaseTrailer(destination, message, baseTip, parents[0] as string),
  )
}

export const listWorkDifferences = async ({ remote, layout }: Destination, fromCommit: string, toCommit: string) =>
  (await diffTrees(remote, fromCommit, toCommit)).filter(({ path }) => layout.isWorkPath(path))

export async function findForkPoint(
  { remote, base, branch }: Destination,
  baseTip: string,
  commit: string,
): Promise<string> {
  const forkPoint = await remote.findMergeBase(baseTip, commit)
  if (!forkPoint) throw new UserError(`${branch} shares no history with ${base}. Delete it on the remote.`)
  return forkPoint
}

type MergeResult = Pick<BranchWork, 'commit' | 'conflicts'>

/** Merges the base into the branch if its mems have changed, so that the pull request stays mergeable. */
async function mergeBaseIntoBranch(destination: Destination, baseTip: string, tip: string): Promise<MergeResult> {
  const isCurrent =
    parseBaseTrailer(await readCommitMessage(destination.remote, tip))?.digest ===
    (await digestMems(destination, baseTip))
  const forkPoint = isCurrent ? baseTip : await findForkPoint(destination, baseTip, tip)
  if (isCurrent || (await listWorkDifferences(destination, forkPoint, baseTip)).length === 0)
    return { commit: tip, conflicts: [] }

  const { trees, conflicts } = await mergeTrees([
    { store: destination.remote, layout: destination.layout, base: forkPoint, ours: tip, theirs: baseTip },
  ])
  const sourceConflicts = conflicts.filter((path) => !destination.layout.isWorkPath(path))
  if (sourceConflicts.length > 0)
    throw new UserError(
      `A commit on ${destination.branch} conflicts with ${destination.base} in ${formatTruncatedList(sourceConflicts)}. Resolve that there.`,
    )
  const message = `Merge ${destination.base.replace('refs/heads/', '')} into the loop's work`
  return { commit: await commitWork(destination, baseTip, trees[0] as string, [tip, baseTip], message), conflicts }
}

/** Returns undefined, and loads nothing, if no commit was dropped. */
export async function createContentFilter(destination: Destination, baseTip: string, droppedCommits: DroppedCommits) {
  if (!hasDroppedCommits(droppedCommits)) return undefined
  return DroppedContentFilter.create(destination, baseTip, droppedCommits)
}

/** Replays `commits` on top of `onto`, using `mergeTrees` instead of a git merge. */
async function cherryPick(
  destination: Destination,
  baseTip: string,
  onto: MergeResult,
  commits: string[],
  contentFilter: DroppedContentFilter | undefined,
): Promise<MergeResult> {
  let { commit, conflicts } = onto
  for (const { id, parents, message, trailer } of await readCommits(destination, commits)) {
    const sourceCommit = trailer?.parent === parents[0] ? trailer?.baseTip : undefined
    const originalChange = { before: parents[0] as string, after: id, message, sourceCommit }
    const change = (await contentFilter?.filterChange(originalChange)) ?? originalChange
    const mergeResult = await mergeTrees([
      {
        store: destination.remote,
        layout: destination.layout,
        base: change.before,
        ours: change.after,
        theirs: commit,
      },
    ])
    const tree = mergeResult.trees[0] as string
    conflicts = [...conflicts, ...mergeResult.conflicts]
    if ((await diffTrees(destination.remote, commit, tree)).length === 0) continue
    commit = await copyCommit(
      destination.remote,
      id,
      tree,
      commit,
      await setBaseTrailer(destination, change.message, baseTip, commit),
    )
  }
  return { commit, conflicts }
}

/** Whether a commit builds on a pull request that was closed, squashed or rebased. */
async function isBasedOnEndedPullRequest(
  destination: Destination,
  { base, pullHead }: RemoteRefs,
  commit: string | undefined,
): Promise<boolean> {
  if (!commit || !pullHead) return false
  if (commit === pullHead) return true
  if ((await destination.remote.findMergeBase(commit, pullHead, [commit], MAX_LATE_COMMITS)) !== pullHead) return false
  // After a merge commit, every new branch has the old pull request in its history too.
  const forkPoint = await destination.remote.findMergeBase(base, commit)
  return !forkPoint || !(await isAncestor(destination.remote.directory, pullHead, forkPoint))
}

/** The history of `tip`, without that of `excluded` and of the base. */
interface CommitRange {
  tip: string
  excluded: string[]
}

/** The commits of replaced branches that the current work branch does not have yet. */
async function listReplacedRanges({ remote, branch }: Destination, tips: RemoteRefs): Promise<CommitRange[]> {
  const { pull, replacedBranches } = tips
  if (replacedBranches.length === 0) return []
  // The first push to a new work branch includes all of the pull request that the branch is named after.
  const isPushed = tips.branch !== undefined || pull?.state !== 'replaced'
  const pushedRefs = [...replacedBranches.map(([ref]) => ref), ...(isPushed ? [getCurrentBranchRef(branch, pull)] : [])]
  const pullRefs = pushedRefs.flatMap((ref) => parsePredecessor(ref) ?? []).map(getPullRequestRef)
  const pullHeads = pullRefs.length > 0 ? await remote.fetchTips([], pullRefs) : {}
  const excludedCommits = pullRefs.flatMap((ref) => pullHeads[ref] ?? [])
  return replacedBranches
    .filter(([, tip]) => !excludedCommits.includes(tip))
    .map(([, tip]) => ({ tip, excluded: excludedCommits }))
}

/** The fallback branches' commits, oldest first, except those for a pull request that a user closed. */
async function listFallbackRanges(destination: Destination, tips: RemoteRefs): Promise<CommitRange[]> {
  const fallbackCommits: string[] = []
  for (const [, commit] of tips.fallbackBranches) {
    const wasClosed = tips.pull?.state === 'closed' && (await isBasedOnEndedPullRequest(destination, tips, commit))
    if (!wasClosed) fallbackCommits.push(commit)
  }
  if (fallbackCommits.length === 0) return []
  const sortedCommits = await sortCommitsByTime(destination.remote, fallbackCommits)
  return (await readCommits(destination, sortedCommits)).map(({ id, parents }) => ({ tip: id, excluded: parents }))
}

/** Replays the commits of `ranges` on `onto`, without dropped commits and the entities of dropped files. */
async function replayRanges(
  destination: Destination,
  baseTip: string,
  onto: MergeResult,
  ranges: CommitRange[],
  droppedCommitSets: DroppedCommits[],
) {
  const { remote } = destination
  const droppedCommits = {
    available: [...new Set(droppedCommitSets.flatMap(({ available }) => available))],
    unavailable: droppedCommitSets.flatMap(({ unavailable }) => unavailable),
  }
  await remote.fetchDivergence(baseTip, [...ranges.map(({ tip }) => tip), ...droppedCommits.available])
  const commits: string[] = []
  for (const { tip, excluded: excludedCommits } of ranges) {
    const range = [tip, '--not', baseTip, ...excludedCommits, ...droppedCommits.available]
    commits.push(...(await listReplayableCommits(remote, range)))
  }
  return cherryPick(
    destination,
    baseTip,
    onto,
    [...new Set(commits)],
    await createContentFilter(destination, baseTip, droppedCommits),
  )
}

/** Finds the unmerged commits and applies them to the current tip of the base. Nothing is pushed. */
export async function readBranchWork(destination: Destination, tips: RemoteRefs): Promise<BranchWork> {
  const { base, branch, pull, pullHead } = tips
  const hasEnded = await isBasedOnEndedPullRequest(destination, tips, branch)
  const activeTip = hasEnded ? undefined : branch
  const branchDroppedCommits = activeTip ? await findDroppedCommits(destination, base, activeTip) : NO_DROPPED_COMMITS
  const isRebuilt = hasDroppedCommits(branchDroppedCommits)

  const ranges = await listReplacedRanges(destination, tips)
  // Keeps the commits that a run pushed to the branch just after the merge.
  if (hasEnded && pull?.state === 'merged' && branch && pullHead && branch !== pullHead)
    ranges.push({ tip: branch, excluded: [pullHead] })
  ranges.push(...(await listFallbackRanges(destination, tips)))
  const droppedCommitSets = [branchDroppedCommits]
  for (const { tip } of ranges) droppedCommitSets.push(await findDroppedCommits(destination, base, tip))

  let mergeResult: MergeResult = { commit: base, conflicts: [] }
  if (activeTip && isRebuilt) ranges.unshift({ tip: activeTip, excluded: [] })
  else if (activeTip) mergeResult = await mergeBaseIntoBranch(destination, base, activeTip)
  if (ranges.length > 0) mergeResult = await replayRanges(destination, base, mergeResult, ranges, droppedCommitSets)

  const isOpen = pull?.state === 'open' && branch !== undefined && !isRebuilt
  const isAnyCommitDropped = droppedCommitSets.some(hasDroppedCommits)
  // A rebuilt branch may contain only a user's commits, which need not change a mem.
  const isUnmerged =
    isOpen ||
    (mergeResult.commit !== base &&
      (isAnyCommitDropped || (await listWorkDifferences(destination, base, mergeResult.commit)).length > 0))
  const obsoleteBranches = [...tips.replacedBranches]
  // With unmerged work, `pushBranch` overwrites or deletes these.
  if (isAnyCommitDropped && !isUnmerged) {
    obsoleteBranches.push(...tips.fallbackBranches)
    if (branch) obsoleteBranches.push([getCurrentBranchRef(destination.branch, pull), branch])
  }
  return {
    tips,
    isUnmerged,
    isRebuilt,
    obsoleteBranches,
    unverifiedCommits: droppedCommitSets.flatMap(({ unverified: unverifiedCommits = [] }) => unverifiedCommits),
    replaces: hasEnded || isRebuilt || !isUnmerged ? branch : undefined,
    conflicts: mergeResult.conflicts,
    commit: isUnmerged ? mergeResult.commit : base,
  }
}
