// Maintains the single long-lived pull request: pushes its branch, opens it, and describes it.

import type { RemotePushResult } from '../git/remote.js'
import { createDiagnostic, type Diagnostic, throwIfError, toUserError, UserError } from '../util/errors.js'
import { formatTruncatedList } from '../util/text.js'
import { findForkPoint, getCurrentBranchRef, listWorkDifferences, toDeletions } from './branch.js'
import { describePullRequest } from './describe.js'
import type { BranchWork, Connection, CurrentPullRequest, Destination, PullRequestApi } from './destination.js'

export const toBranchName = (ref: string): string => ref.replace('refs/heads/', '')

export const createConflictWarnings = (paths: string[]): Diagnostic[] =>
  paths.length === 0
    ? []
    : [
        createDiagnostic(
          'warning',
          `A person changed the same lines as the loop, and their text was kept: ${formatTruncatedList(paths)}. The next sync looks at it again.`,
        ),
      ]

/** Marks a pull request that the loop closed. The number is that of the newest replaced pull request. */
const REPLACED_MARKER = /<!-- memstead-loop: continues after (\d+) -->/

function describeReplacement(destination: Destination, predecessor: number): string {
  const branch = toBranchName(getCurrentBranchRef(destination.branch, { predecessor }))
  return [
    `memstead-loop closed this pull request, because a force push removed commits from \`${toBranchName(destination.base)}\` that it was made on. Merging it would bring their content back. This does not count as a rejection.`,
    `The remaining work continues in a pull request from \`${branch}\`, without the entities of the removed files.`,
    "The server still shows the removed commits here. If they hold private data, ask the server's administrator to purge this pull request.",
    `<!-- memstead-loop: continues after ${predecessor} -->`,
  ].join('\n\n')
}

/** Follows replaced pull requests from the work branch's first name to its current one. */
export async function findCurrentPullRequest({
  pullRequestApi,
  branch,
  base,
}: Connection): Promise<CurrentPullRequest | undefined> {
  const findLatestPullRequest = (predecessor?: number) =>
    throwIfError(pullRequestApi).findLatest(
      toBranchName(getCurrentBranchRef(branch, { predecessor })),
      toBranchName(base),
    )
  let pull = await findLatestPullRequest()
  let lineage: Pick<CurrentPullRequest, 'predecessor' | 'firstReplaced'> = {}
  while (pull) {
    const { number, state, url, body = '' } = pull
    const markerNumber = Number(REPLACED_MARKER.exec(body)?.[1]) || undefined
    const predecessor = Math.max(markerNumber ?? 0, number)
    // A closed pull request may have lost its marker, to a user's edit or to another worker's late description.
    const successor = markerNumber || state === 'closed' ? await findLatestPullRequest(predecessor) : undefined
    const hasSuccessor = successor !== undefined && successor.number > predecessor
    if (!markerNumber && !hasSuccessor) return { number, state, url, ...lineage }
    lineage = { predecessor, firstReplaced: lineage.firstReplaced ?? number }
    if (!hasSuccessor) return { number: predecessor, state: 'replaced', url, ...lineage }
    pull = successor
  }
  return undefined
}

/**
 * Closes the open pull request if `branchWork` was rebuilt, and returns a copy for the next work branch. One API call
 * closes and marks the pull request, so the next job can resume if this one is killed at any point.
 */
export async function closeRebuiltPullRequest(connection: Connection, branchWork: BranchWork): Promise<BranchWork> {
  const { pull, branch } = branchWork.tips
  if (!branchWork.isRebuilt || pull?.state !== 'open' || !branch) return branchWork
  const { number, firstReplaced = number } = pull
  const body = describeReplacement(connection, number)
  await throwIfError(connection.pullRequestApi).update(number, { body, state: 'closed' })
  if (firstReplaced !== number) await throwIfError(connection.pullRequestApi).update(firstReplaced, { body })
  const replacedPull = { ...pull, state: 'replaced' as const, predecessor: number, firstReplaced }
  return {
    ...branchWork,
    tips: { ...branchWork.tips, branch: undefined, pull: replacedPull },
    replaces: undefined,
    obsoleteBranches: [
      ...new Map([...branchWork.obsoleteBranches, [getCurrentBranchRef(connection.branch, pull), branch]]),
    ],
  }
}

export const createRebuildWarnings = ({ base }: Destination, isRebuilt = false): Diagnostic[] =>
  isRebuilt
    ? [
        createDiagnostic(
          'warning',
          `A force push removed commits from ${toBranchName(base)} that the loop's work was made on. The work was rebuilt without them, and without the entities of their files.`,
        ),
      ]
    : []

export function createUnverifiedCommitWarnings(
  { base }: Destination,
  { unverifiedCommits = [] }: BranchWork,
): Diagnostic[] {
  if (unverifiedCommits.length === 0) return []
  const baseName = toBranchName(base)
  const cause = `A person's merge or rebase gave the loop's branch commits that ${baseName} does not have: ${formatTruncatedList(unverifiedCommits)}.`
  const fix = `If a force push removed them from ${baseName}, close the pull request and delete its branch: merging it would bring them back.`
  return [createDiagnostic('warning', `${cause} They are kept. ${fix}`)]
}

/** A separate push, so that a rule against deleting branches does not block the work. */
export async function deleteObsoleteBranches(
  { remote }: Destination,
  { obsoleteBranches }: BranchWork,
): Promise<Diagnostic[]> {
  const push = obsoleteBranches.length > 0 ? await remote.push(toDeletions(obsoleteBranches)) : undefined
  if (!push || push.status === 'pushed' || push.status === 'raced') return []
  const branchNames = formatTruncatedList(obsoleteBranches.map(([ref]) => toBranchName(ref)))
  const cause = `${branchNames} has commits that a force push removed from the base, and could not be deleted (${push.cause}).`
  return [createDiagnostic('warning', `${cause} Delete it on the remote.`)]
}

/**
 * Pushes the work branch. `commit` includes the commits of the fallback branches, so those branches are
 * deleted in the same push. An open pull request is never force-pushed: call `closeRebuiltPullRequest` first.
 */
export function pushBranch(
  { remote, branch }: Destination,
  branchWork: BranchWork,
  commit: string,
): Promise<RemotePushResult> {
  const ref = getCurrentBranchRef(branch, branchWork.tips.pull)
  return remote.push([{ ref, commit, replaces: branchWork.replaces }, ...toDeletions(branchWork.tips.fallbackBranches)])
}

async function describeBranchWork(destination: Destination, { tips, commit }: BranchWork) {
  const forkPoint = await findForkPoint(destination, tips.base, commit)
  const differences = await listWorkDifferences(destination, forkPoint, commit)
  return describePullRequest(await destination.remote.listMessages(tips.base, commit), differences, destination.layout)
}

/** Opens a pull request for pushed work that has none. With `hasNewCommits`, updates an open one's description. */
export async function upsertPullRequest(
  destination: Destination,
  pullRequestApi: PullRequestApi | UserError,
  branchWork: BranchWork,
  hasNewCommits: boolean,
): Promise<{ pull?: CurrentPullRequest; diagnostics: Diagnostic[] }> {
  const branch = toBranchName(getCurrentBranchRef(destination.branch, branchWork.tips.pull))
  const openPull = branchWork.tips.pull?.state === 'open' ? branchWork.tips.pull : undefined
  if (openPull && !hasNewCommits) return { pull: openPull, diagnostics: [] }
  async function submitPullRequest(api: PullRequestApi) {
    const description = await describeBranchWork(destination, branchWork)
    if (!openPull) {
      const { number, state, url } = await api.open(branch, toBranchName(destination.base), description)
      return { ...branchWork.tips.pull, number, state, url }
    }
    await api.update(openPull.number, description)
    return openPull
  }
  const pull =
    pullRequestApi instanceof UserError ? pullRequestApi : await submitPullRequest(pullRequestApi).catch(toUserError)
  if (!(pull instanceof UserError)) return { pull, diagnostics: [] }
  if (openPull) return { pull: openPull, diagnostics: [createDiagnostic('warning', pull.message)] }
  return {
    diagnostics: [
      createDiagnostic('error', `The work is safe on the branch ${branch}, and has no pull request. ${pull.message}`),
    ],
  }
}
