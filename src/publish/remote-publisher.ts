// Implements `publish: push` and `publish: pull-request`. Only `push` first tries to push to the base.

import { join } from 'node:path'
import { isContentChange, type RunChange, type RunDiff, type WorkTree } from '../gate/diff.js'
import { savePatch } from '../gate/patches.js'
import type { AcceptedRun } from '../gate/result.js'
import { restoreGitState, unstagePaths } from '../gate/rollback.js'
import { listCommits } from '../git/history.js'
import { readObjects } from '../git/objects.js'
import { readHead } from '../git/refs.js'
import { getAdvanceStorePath } from '../memstead/advance.js'
import { lockWorkspace } from '../memstead/lock.js'
import { CHANGELOG_FILE, getMemRepositoryPath, isEntityFile } from '../memstead/mems.js'
import { getMount } from '../memstead/workspace.js'
import type { WriteScope } from '../memstead/write-scope.js'
import type { StepContext } from '../runtime/step-context.js'
import type { State } from '../schedule/schemas.js'
import type { RemoteWork } from '../schedule/views.js'
import type { BindingStatus } from '../status/binding-status.js'
import type { Checkout } from '../status/checkout.js'
import type { PreparedRun } from '../task/prepared-run.js'
import { createDiagnostic, type Diagnostic, throwIfError, toUserError, UserError } from '../util/errors.js'
import { getRelativePath } from '../util/paths.js'
import { formatTruncatedList } from '../util/text.js'
import { listAddedLines } from './added-lines.js'
import { fetchRemoteRefs, findForkPoint, getCurrentBranchRef, listWorkDifferences, readBranchWork } from './branch.js'
import { openConnection, openRemote } from './connect.js'
import { pushAcceptedRun } from './deliver.js'
import { parseCommitMessage } from './describe.js'
import type { BranchWork, Connection, CurrentPullRequest, PullRequestApi, RemoteRefs } from './destination.js'
import { readPublishJob, updatePublishJob } from './job.js'
import { hasNewerWork } from './mem-repo.js'
import { stageIgnoredFiles } from './none.js'
import { digestChanges, digestFile, planOverlay, writeOverlay } from './overlay.js'
import type { Publisher, PublishResult, RemoteStatus } from './publisher.js'
import {
  closeRebuiltPullRequest,
  createConflictWarnings,
  createRebuildWarnings,
  createUnverifiedCommitWarnings,
  deleteObsoleteBranches,
  findCurrentPullRequest,
  pushBranch,
  toBranchName,
  upsertPullRequest,
} from './pull-request.js'

const GIT_PULL_HINT = 'The work is on origin, and your checkout is left as it was. Get it with: git pull'

/** Ignores Markdown in a mem at the workspace root, which may be a source. A real edit also changes the changelog. */
async function listChangedMems(connection: Connection, fromCommit: string, commit: string): Promise<string[]> {
  const paths = (await listWorkDifferences(connection, fromCommit, commit)).map(({ path }) => path)
  return [
    ...new Set(
      paths.flatMap((path) => (connection.layout.canBeSource(path) ? [] : (connection.layout.findOwner(path) ?? []))),
    ),
  ]
}

async function readClosedPull(
  connection: Connection,
  { base, pull, pullHead }: RemoteRefs,
): Promise<State['closedPull']> {
  if (!pull || !pullHead) return undefined
  const mems = await listChangedMems(connection, await findForkPoint(connection, base, pullHead), pullHead)
  const runs = (await connection.remote.listMessages(base, pullHead)).flatMap(parseCommitMessage).reverse()
  const inputs = Object.fromEntries(
    runs.map(({ binding, sources, declaration }) => [binding, { sources, declaration }]),
  )
  return { number: pull.number, mems, inputs }
}

/**
 * `publish: push` continues if the API is down, unless a work branch exists. Only the API can tell whether a user
 * closed its pull request, and rejected work must not be restored.
 */
async function readRemoteRefs(connection: Connection, shouldOpenPullRequest: boolean): Promise<RemoteRefs> {
  const pull = await findCurrentPullRequest(connection).catch(toUserError)
  if (shouldOpenPullRequest || !(pull instanceof UserError)) {
    const tips = await fetchRemoteRefs(connection, throwIfError(pull))
    // Another worker replaced the pull request between the API call and the fetch.
    return tips.hasNewerBranch ? fetchRemoteRefs(connection, await findCurrentPullRequest(connection)) : tips
  }
  const tips = await fetchRemoteRefs(connection, undefined)
  if ((tips.branch || tips.hasNewerBranch) && !(connection.pullRequestApi instanceof UserError)) throw pull
  return tips
}

/** Pushes what `readBranchWork` had to merge, and ensures that unmerged work has a pull request. */
async function updatePullRequest(
  connection: Connection,
  branchWork: BranchWork,
  hasNewRun: boolean,
): Promise<{ pull?: CurrentPullRequest; diagnostics: Diagnostic[] }> {
  const diagnostics = [
    ...createRebuildWarnings(connection, branchWork.isRebuilt),
    ...createUnverifiedCommitWarnings(connection, branchWork),
  ]
  if (!branchWork.isUnmerged)
    return { diagnostics: [...diagnostics, ...(await deleteObsoleteBranches(connection, branchWork))] }
  const isBehind = branchWork.commit !== branchWork.tips.branch
  const push = isBehind ? await pushBranch(connection, branchWork, branchWork.commit) : undefined
  if (push && push.status !== 'pushed') {
    const isOpen = branchWork.tips.pull?.state === 'open'
    const diagnostic = createDiagnostic(
      isOpen ? 'warning' : 'error',
      `${toBranchName(getCurrentBranchRef(connection.branch, branchWork.tips.pull))} could not be brought up to date (${push.cause}). The next run tries again.`,
    )
    return { pull: isOpen ? branchWork.tips.pull : undefined, diagnostics: push.status === 'raced' ? [] : [diagnostic] }
  }
  diagnostics.push(
    ...createConflictWarnings(branchWork.conflicts),
    ...(await deleteObsoleteBranches(connection, branchWork)),
  )
  const pullRequestResult = await upsertPullRequest(
    connection,
    connection.pullRequestApi,
    branchWork,
    hasNewRun || isBehind,
  )
  return { pull: pullRequestResult.pull, diagnostics: [...diagnostics, ...pullRequestResult.diagnostics] }
}

/**
 * Unstages `changes` before `cleanUp` reverts them. After a command, also saves them as a patch, since they may include
 * concurrent edits by the user.
 */
async function prepareCleanup(
  context: StepContext,
  preparedRun: PreparedRun,
  diff: RunDiff,
  changes: RunChange[],
): Promise<Diagnostic[]> {
  const workTree = diff.snapshot.workTrees[0] as WorkTree
  const committedPaths = new Set(diff.commits.get(workTree.directory)?.paths)
  const uncommittedPaths = changes.map(({ path }) => path).filter((path) => !committedPaths.has(path))
  await unstagePaths(workTree, uncommittedPaths)
  if (preparedRun.writeScope.isMcpOnly || changes.length === 0) return []
  const patchPath = await savePatch(context, changes, 'published.patch')
  return [
    createDiagnostic(
      'notice',
      `The run's work, with any edits of yours to the same mem, is also saved in ${patchPath}.`,
    ),
  ]
}

export class RemotePublisher implements Publisher {
  private connection?: Promise<Connection>
  /** The result of the last `syncWithRemote`. */
  private lastBranchWork?: BranchWork
  private unlock?: () => Promise<void>

  /** `pullRequestApi` replaces GitHub's API. */
  constructor(private readonly pullRequestApi?: PullRequestApi) {}

  async syncWithRemote(context: StepContext): Promise<RemoteStatus> {
    const { options, host } = context
    const connection = await this.connect(context)
    // A CLI call writes the overlay and removes it when it ends, so two calls must not share a checkout.
    if (!host.isRunner) this.unlock ??= await lockWorkspace(context.root, 'memstead-loop-publish', 0)
    // In the CLI, the user may have committed since the last pass.
    if (this.lastBranchWork) connection.head = (await readHead(connection.repositoryRoot)).commit
    const shouldOpenPullRequest = options.publish === 'pull-request'
    const remoteBranchWork = await readBranchWork(connection, await readRemoteRefs(connection, shouldOpenPullRequest))
    const branchWork = options.dryRun ? remoteBranchWork : await closeRebuiltPullRequest(connection, remoteBranchWork)
    const { base, pull } = branchWork.tips
    if (
      base !== connection.head &&
      (await connection.remote.findMergeBase(connection.head, base, [base])) !== connection.head
    ) {
      throw new UserError(
        `HEAD (${connection.head}) is not on origin's ${toBranchName(connection.base)}, so a baseline could not name it. Push it first, or check out the branch again.`,
      )
    }
    const job = readPublishJob(context)
    const { files, uncommittedPaths } = await planOverlay(
      connection.repositoryRoot,
      connection,
      connection.head,
      branchWork.commit,
      job.published?.overlay ?? {},
    )
    if (uncommittedPaths.length > 0)
      throw new UserError(
        `publish needs the mems as they are committed, and these have changes: ${formatTruncatedList(uncommittedPaths)}. Commit and push them, or stash them. If git ignores one, use "git add --force".`,
      )
    const staleMems =
      job.published?.staleMems ?? (host.isRunner ? await listChangedMems(connection, connection.head, base) : [])
    const publishState = { overlay: writeOverlay(connection.repositoryRoot, files), staleMems, pull }
    updatePublishJob(context, { published: publishState })
    this.lastBranchWork = branchWork

    const updateResult = options.dryRun
      ? { pull: branchWork.isUnmerged ? pull : undefined, diagnostics: [] }
      : await updatePullRequest(connection, branchWork, false)
    if (updateResult.pull && updateResult.pull !== pull)
      updatePublishJob(context, { published: { ...publishState, pull: updateResult.pull } })
    const remoteWorkWithoutCommits: RemoteWork =
      pull?.state === 'closed'
        ? { kind: 'closed', pull: pull.number, opensPull: shouldOpenPullRequest }
        : { kind: 'none', opensPull: shouldOpenPullRequest }
    return {
      work: branchWork.isUnmerged ? { kind: 'unmerged', pull: updateResult.pull?.number } : remoteWorkWithoutCommits,
      readClosedPull: () => readClosedPull(connection, branchWork.tips),
      pullRequestUrl: updateResult.pull?.url,
      diagnostics: updateResult.diagnostics,
    }
  }

  async confirmMem(
    context: StepContext,
    { workspace, sources }: Checkout,
    { mem }: BindingStatus,
    writeScope: WriteScope,
  ): Promise<boolean> {
    const connection = await this.connect(context)
    const lastBranchWork = this.lastBranchWork as BranchWork
    if (readPublishJob(context).published?.staleMems.includes(mem.name)) return false
    // A commit made after `syncWithRemote` is not on origin, so nothing may be published about it.
    if ((await sources.openRepository(connection.repositoryRoot)).head !== connection.head) return false
    const newerCommits = await listCommits(connection.remote, [`${connection.head}..${lastBranchWork.tips.base}`])
    if (Object.values(mem.baselines).some((baseline) => newerCommits.includes(baseline))) return false

    const { storage } = getMount(workspace, mem.name)
    const [configPath] = connection.layout.listCoreFiles(mem.name)
    const isOnRemote = async (path: string) =>
      !path.startsWith('../') &&
      (await readObjects(connection.remote.directory, [`${lastBranchWork.commit}:${path}`], connection.remote.env))[0]
    if (configPath && !(await isOnRemote(configPath))) {
      throw new UserError(
        `The mem "${mem.name}" is not on origin's ${toBranchName(connection.base)}, so its work cannot be published there. Commit and push it, or drop publish.`,
      )
    }
    const memRepo = storage.type === 'git-branch' ? getMemRepositoryPath(context.root, storage) : undefined
    const memRemote = memRepo && (await openRemote(context, memRepo))
    const remotes = memRemote ? [connection.remote, memRemote] : [connection.remote]
    for (const remote of remotes) {
      const { status, cause } = await remote.push([{ ref: `${connection.branch}.test`, commit: '' }], ['--dry-run'])
      if (status === 'failed')
        throw new UserError(
          `origin would refuse the work (${cause}). Set github-token, and give the job the permission "contents: write".`,
        )
    }
    // Another worker may have published a run of this mem, and ended its claim, since we fetched.
    if (memRemote && (await hasNewerWork(memRepo, memRemote, mem.name, writeScope))) return false
    const currentBranchWork = await readBranchWork(
      connection,
      await fetchRemoteRefs(connection, lastBranchWork.tips.pull),
    )
    return !(await listChangedMems(connection, lastBranchWork.commit, currentBranchWork.commit)).includes(mem.name)
  }

  async publish(context: StepContext, preparedRun: PreparedRun, acceptedRun: AcceptedRun): Promise<PublishResult> {
    const { diff, changed } = acceptedRun
    const workTree = diff.snapshot.workTrees[0] as WorkTree
    const diagnostics = await restoreGitState(diff, workTree, false)
    const { published: publishState } = readPublishJob(context)
    const shouldOpenPullRequest = context.options.publish === 'pull-request' && publishState?.pull?.state !== 'open'
    // A run with no agent costs nothing to repeat, so it opens a pull request only if it repaired entities or anchors.
    const shouldPublish =
      preparedRun.run.paid ||
      !shouldOpenPullRequest ||
      (preparedRun.run.operation !== 'verify' && diff.inScopeChanges.some(isContentChange))
    const publishResult: PublishResult | UserError =
      changed && shouldPublish
        ? await this.push(context, preparedRun, acceptedRun).catch(toUserError)
        : { diagnostics: [] }
    if (publishResult instanceof UserError) {
      await stageIgnoredFiles(diff, workTree)
      // With the overlay cleared, these files count as uncommitted changes, and no later pass overwrites them.
      updatePublishJob(context, { published: publishState && { ...publishState, overlay: {} } })
      return {
        to: 'checkout',
        diagnostics,
        failure: `Its work could not be published, and is still in the checkout. ${publishResult.message}`,
      }
    }
    const changes = diff.inScopeChanges.filter((change) => change.location === workTree)
    // The engine may have rewritten the advance store while it made the brief, before the run began.
    const advanceStorePath = getRelativePath(
      workTree.directory,
      join(context.root, getAdvanceStorePath(preparedRun.run.binding)),
    )
    const overlay = {
      ...publishState?.overlay,
      [advanceStorePath]: digestFile(workTree.directory, advanceStorePath),
      ...digestChanges(changes),
    }
    if (diff.snapshot.isShared) diagnostics.push(...(await prepareCleanup(context, preparedRun, diff, changes)))
    updatePublishJob(context, { published: publishState && { ...publishState, overlay } })
    const combinedResult = { ...publishResult, diagnostics: [...diagnostics, ...publishResult.diagnostics] }
    if (publishResult.to === 'push' && !context.host.isRunner) {
      // The checkout lacks the work until `git pull`, so without a hold a run that does not publish would pay again.
      // Baselines do not identify the work: another worker may have advanced them before the pull.
      const contentChanges = diff.inScopeChanges.filter(({ file }) => file === CHANGELOG_FILE || isEntityFile(file))
      return {
        ...combinedResult,
        wrote: listAddedLines(contentChanges),
        diagnostics: [...combinedResult.diagnostics, createDiagnostic('notice', GIT_PULL_HINT)],
      }
    }
    if (publishResult.to !== 'pull-request') return combinedResult
    // A select step that does not publish never reads the pull request, so it needs a hold.
    return publishState
      ? { ...combinedResult, view: 'pull-request' }
      : { ...combinedResult, wrote: listAddedLines(diff.inScopeChanges) }
  }

  /** Reverts the overlay in a user's checkout, so that `git pull` works. On a runner, later steps may need it. */
  async cleanUp(context: StepContext): Promise<void> {
    const { published: publishState } = readPublishJob(context)
    const shouldKeepOverlay = context.host.isRunner && !context.options.dryRun
    if (publishState && Object.keys(publishState.overlay).length > 0 && !shouldKeepOverlay) {
      const connection = await this.connect(context)
      const { commit } = await readHead(connection.repositoryRoot)
      const { files } = await planOverlay(connection.repositoryRoot, connection, commit, commit, publishState.overlay)
      updatePublishJob(context, {
        published: { ...publishState, overlay: writeOverlay(connection.repositoryRoot, files) },
      })
    }
    await this.unlock?.()
  }

  private async push(context: StepContext, preparedRun: PreparedRun, acceptedRun: AcceptedRun): Promise<PublishResult> {
    context.host.log.startGroup('Publish the work')
    const connection = await this.connect(context)
    const committedPaths =
      acceptedRun.diff.snapshot.workTrees[0]?.userCommits?.paths.filter(connection.layout.isWorkPath) ?? []
    if (committedPaths.length > 0) {
      throw new UserError(
        `A commit or checkout of yours during the run changed ${formatTruncatedList(committedPaths)}, and the work builds on that. Commit and push it yourself.`,
      )
    }
    const previousPull = readPublishJob(context).published?.pull
    // If the API fails, `previousPull` is assumed to be current. A later pass corrects that if it is not.
    const getPullRequest = () => findCurrentPullRequest(connection).catch(() => previousPull)
    const openPullNumber = previousPull?.state === 'open' ? previousPull.number : undefined
    const { status, cause, isOnBase, diagnostics } = await pushAcceptedRun(
      context,
      connection,
      preparedRun,
      acceptedRun,
      getPullRequest,
      openPullNumber,
    )
    if (status !== 'pushed') throw new UserError(cause)
    if (isOnBase) return { to: 'push', diagnostics }

    const pullRequestResult = await getPullRequest()
      .then(async (pull) => readBranchWork(connection, await fetchRemoteRefs(connection, pull)))
      .then(async (branchWork) =>
        updatePullRequest(connection, await closeRebuiltPullRequest(connection, branchWork), true),
      )
      .catch((error) => ({
        pull: undefined,
        diagnostics: [
          createDiagnostic(
            'error',
            `The work is safe on ${toBranchName(connection.branch)}. ${toUserError(error).message}`,
          ),
        ],
      }))
    return {
      to: 'pull-request',
      pullRequestUrl: pullRequestResult.pull?.url,
      diagnostics: [...diagnostics, ...pullRequestResult.diagnostics],
    }
  }

  private connect(context: StepContext): Promise<Connection> {
    this.connection ??= openConnection(context, this.pullRequestApi)
    return this.connection
  }
}
