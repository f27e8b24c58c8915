// Commits one accepted run on top of the remote's tip, and pushes it to the base or the work branch.

import { join } from 'node:path'
import type { WorkTree } from '../gate/diff.js'
import type { AcceptedRun } from '../gate/result.js'
import type { Remote, RemotePushResult } from '../git/remote.js'
import { commitTree, diffTrees, editTree } from '../git/trees.js'
import { getAdvanceStorePath, tagDisposition } from '../memstead/advance.js'
import { hashFile } from '../memstead/hash.js'
import type { StepContext } from '../runtime/step-context.js'
import type { PreparedRun } from '../task/prepared-run.js'
import { createDiagnostic, type Diagnostic, toUserError, UserError } from '../util/errors.js'
import { getRelativePath } from '../util/paths.js'
import {
  commitWork,
  createContentFilter,
  fetchRemoteRefs,
  getCurrentBranchRef,
  getFallbackBranchRef,
  readBranchWork,
} from './branch.js'
import { openRemote } from './connect.js'
import { formatCommitMessage } from './describe.js'
import type { BranchWork, Connection, CurrentPullRequest } from './destination.js'
import { filterDroppedCommits, findDroppedCommits, hasDroppedCommits } from './dropped-commits.js'
import { listBranchMerges, pushBranchMerges } from './mem-repo.js'
import { mergeTrees } from './merge/trees.js'
import {
  closeRebuiltPullRequest,
  createConflictWarnings,
  createRebuildWarnings,
  pushBranch,
  toBranchName,
} from './pull-request.js'

const MAX_ATTEMPTS_AFTER_RACE = 8
/** A network failure gets fewer attempts than a concurrent push. */
const MAX_ATTEMPTS_AFTER_FAILURE = 4

interface PushResult extends RemotePushResult {
  /** True if the commit was pushed to the base branch. */
  isOnBase?: boolean
  diagnostics: Diagnostic[]
}

interface PublishRequest {
  context: StepContext
  preparedRun: PreparedRun
  acceptedRun: AcceptedRun
  /** The checkout's tree before the run, and with the accepted work. */
  before: string
  after: string
  memRemotes: Map<string, Remote>
}

/** A disposition for each file that a completed sync handled, as `mergeFiles` takes them. */
function listSyncedFiles(
  { context, preparedRun, acceptedRun }: PublishRequest,
  { repositoryRoot }: Connection,
): Record<string, Record<string, string>> {
  const { run, manifest } = preparedRun
  if (run.operation !== 'sync' || !manifest || acceptedRun.result.after.baseline !== 'current') return {}
  const dispositions = manifest.pending.map((path) => [
    path,
    tagDisposition('accepted', hashFile(join(context.root, path))),
  ])
  return {
    [getRelativePath(repositoryRoot, join(context.root, getAdvanceStorePath(run.binding)))]:
      Object.fromEntries(dispositions),
  }
}

/** If the work branch rejects the push, pushes `commit` to a fallback branch. A later pass replays it. */
async function pushWithFallback(
  connection: Connection,
  branchWork: BranchWork,
  commit: string,
  runId: string,
): Promise<PushResult> {
  const targetWork = await closeRebuiltPullRequest(connection, branchWork).catch(toUserError)
  const push: RemotePushResult =
    targetWork instanceof UserError
      ? { status: 'refused', cause: targetWork.message }
      : await pushBranch(connection, targetWork, commit)
  if (push.status !== 'refused') return { ...push, diagnostics: [] }
  const ref = getFallbackBranchRef(connection.branch, runId)
  const branch = toBranchName(getCurrentBranchRef(connection.branch, branchWork.tips.pull))
  const message = `${branch} refused the push (${push.cause}). The work waits on ${toBranchName(ref)}.`
  return { ...(await connection.remote.push([{ ref, commit }])), diagnostics: [createDiagnostic('warning', message)] }
}

async function attemptPush(
  request: PublishRequest,
  connection: Connection,
  pull: CurrentPullRequest | undefined,
  openPullNumber: number | undefined,
): Promise<PushResult> {
  const { context, preparedRun, acceptedRun, before, after } = request
  const { remote, layout } = connection
  const tips = await fetchRemoteRefs(connection, pull)
  // A user closed the pull request during the run, so the run built on work that they rejected. Its commit goes on
  // that same branch, and no new pull request is opened.
  const closedTip =
    pull?.state === 'closed' && pull.number === openPullNumber ? (tips.branch ?? tips.pullHead) : undefined
  const branchWork: BranchWork = closedTip
    ? {
        tips: { ...tips, fallbackBranches: [] },
        commit: closedTip,
        isUnmerged: true,
        conflicts: [],
        obsoleteBranches: [],
      }
    : await readBranchWork(connection, tips)
  const memRepoMerges = await listBranchMerges(acceptedRun.diff, preparedRun.writeScope, request.memRemotes)

  // A force push during the run may have dropped the commit that the run read.
  const sourceCommit = acceptedRun.diff.snapshot.workTrees[0]?.git?.commit ?? connection.head
  const contentFilter = await createContentFilter(
    connection,
    tips.base,
    await filterDroppedCommits(connection, tips.base, [sourceCommit]),
  )
  const forcePushMessage = `A force push removed commits from ${toBranchName(connection.base)} during the run`
  if (closedTip && (contentFilter || hasDroppedCommits(await findDroppedCommits(connection, tips.base, closedTip)))) {
    const warning = `${forcePushMessage}, and its pull request was closed, so its work was discarded.`
    return { status: 'pushed', cause: '', diagnostics: [createDiagnostic('warning', warning)] }
  }
  // The engine's own commits in a mem-repo are pushed as they are, so they cannot be filtered.
  if (contentFilter?.hasDroppedFiles && memRepoMerges.length > 0)
    return { status: 'refused', cause: `${forcePushMessage}, and the work may describe their files.`, diagnostics: [] }

  const runWithSources = { ...preparedRun.run, sources: preparedRun.before.status.sources }
  const createFilteredChange = async (conflicts: string[]) => {
    const message = formatCommitMessage(runWithSources, acceptedRun.receipt, conflicts, acceptedRun.failure)
    const change = { before, after, message, sourceCommit }
    return (await contentFilter?.filterChange(change)) ?? change
  }
  const change = await createFilteredChange([])
  const repositoryMerge = { store: remote, layout, base: change.before, ours: change.after, theirs: branchWork.commit }
  const syncedDispositions = contentFilter?.hasDroppedFiles ? {} : listSyncedFiles(request, connection)
  const { trees, conflicts } = await mergeTrees([repositoryMerge, ...memRepoMerges], syncedDispositions)
  const [tree, ...memTrees] = trees as [string, ...string[]]
  const { message } = conflicts.length > 0 ? await createFilteredChange(conflicts) : change
  const diagnostics = [
    ...createRebuildWarnings(connection, Boolean(contentFilter || branchWork.isRebuilt)),
    ...createConflictWarnings([...branchWork.conflicts, ...conflicts]),
  ]

  const memPush = await pushBranchMerges(memRepoMerges, memTrees, message)
  // There is nothing to commit if all changes were in a mem-repo, or an earlier push succeeded with no response.
  const isTreeUnchanged = (await diffTrees(remote, branchWork.commit, tree)).length === 0
  if (memPush.status !== 'pushed' || isTreeUnchanged)
    return { ...memPush, isOnBase: !branchWork.isUnmerged, diagnostics }

  if (context.options.publish === 'push' && !branchWork.isUnmerged) {
    const push = await remote.push([
      { ref: connection.base, commit: await commitTree(remote, tree, [tips.base], message) },
    ])
    if (push.status !== 'refused') return { ...push, isOnBase: true, diagnostics }
    diagnostics.push(
      createDiagnostic(
        'warning',
        `${toBranchName(connection.base)} refused the push (${push.cause}), so the work goes to a pull request.`,
      ),
    )
  }
  // The base is not merged into a closed pull request's branch, so that commit must not get the Memstead-Base trailer.
  const commit = await (closedTip
    ? commitTree(remote, tree, [closedTip], message)
    : commitWork(connection, tips.base, tree, [branchWork.commit], message))
  const pushResult = await pushWithFallback(connection, branchWork, commit, preparedRun.run.id)
  return { ...pushResult, diagnostics: [...diagnostics, ...pushResult.diagnostics] }
}

/**
 * Retries after a concurrent push or a network failure. `getPullRequest` returns the current pull request, and
 * `openPullNumber` is the number of the one that was open when the run started.
 */
export async function pushAcceptedRun(
  context: StepContext,
  connection: Connection,
  preparedRun: PreparedRun,
  acceptedRun: AcceptedRun,
  getPullRequest: () => Promise<CurrentPullRequest | undefined>,
  openPullNumber?: number,
): Promise<PushResult> {
  const { snapshot, inScopeChanges } = acceptedRun.diff
  const workTree = snapshot.workTrees[0] as WorkTree
  connection.remote.addAlternate(workTree.env?.GIT_OBJECT_DIRECTORY as string)
  const entries = inScopeChanges.flatMap((change) => (change.location === workTree ? change.entries.to : []))
  const treeAfter = await editTree(connection.remote, workTree.tree, entries)
  const memRemotes = new Map<string, Remote>()
  for (const directory of new Set(
    inScopeChanges.flatMap(({ location }) => ('branch' in location ? location.directory : [])),
  )) {
    memRemotes.set(directory, await openRemote(context, directory))
  }

  const request = { context, preparedRun, acceptedRun, before: workTree.tree, after: treeAfter, memRemotes }
  for (let attemptCount = 1; ; attemptCount++) {
    const attemptResult = await attemptPush(request, connection, await getPullRequest(), openPullNumber).catch(
      toUserError,
    )
    const push: PushResult =
      attemptResult instanceof UserError
        ? { status: 'failed', cause: attemptResult.message, diagnostics: [] }
        : attemptResult
    const maxAttempts = { pushed: 0, refused: 0, raced: MAX_ATTEMPTS_AFTER_RACE, failed: MAX_ATTEMPTS_AFTER_FAILURE }[
      push.status
    ]
    if (attemptCount >= maxAttempts) return push
    context.host.log.info(`The push did not go through (${push.cause}). Trying again.`)
    // Jitter from the run id keeps concurrent workers from retrying at the same time.
    await context.clock.sleep(attemptCount * (500 + (Number.parseInt(preparedRun.run.id.slice(0, 4), 16) % 1000)))
  }
}
