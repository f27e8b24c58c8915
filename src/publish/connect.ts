// Finds the remote, the branches and the API that a step publishes to.

import { getServerUrl } from '../git/credentials.js'
import { findRepository } from '../git/environment.js'
import { readHead } from '../git/refs.js'
import { Remote, readOriginUrl } from '../git/remote.js'
import { readWorkspace } from '../memstead/workspace.js'
import type { StepContext } from '../runtime/step-context.js'
import { UserError } from '../util/errors.js'
import { getRelativePath } from '../util/paths.js'
import { getWorkBranchRef } from './branch.js'
import type { Connection, PullRequestApi } from './destination.js'
import { readPublishJob, updatePublishJob } from './job.js'
import { createRepositoryLayout } from './layout.js'

/** Caches the URL in the job file on the first call, since an agent may later change the git config. */
async function findOriginUrl(step: StepContext, repository: string): Promise<string> {
  const { origins } = readPublishJob(step)
  const url = origins[repository] ?? (await readOriginUrl(repository))
  if (!origins[repository]) updatePublishJob(step, { origins: { ...origins, [repository]: url } })
  return url
}

export const openRemote = async (step: StepContext, repository: string): Promise<Remote> =>
  Remote.open(repository, await findOriginUrl(step, repository), step.options.token)

async function openPullRequestApi(url: string, token: string | undefined): Promise<PullRequestApi | UserError> {
  // A workflow may check out a repository other than its own.
  const [, host, path] =
    /^(?:\w+:\/\/)?(?:[^@/]*@)?([^:/]+)(?::\d+\/|[:/])(?:.*\/)?([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(url) ?? []
  const repository = host === new URL(getServerUrl()).hostname ? path : process.env.GITHUB_REPOSITORY
  if (!token)
    return new UserError('A pull request needs github-token (in the CLI, GITHUB_TOKEN), with "pull-requests: write".')
  if (!repository)
    return new UserError(
      `origin is not on ${getServerUrl()}. Set GITHUB_SERVER_URL and GITHUB_API_URL, or use publish: push.`,
    )
  return (await import('./github.js')).connectToGitHub(repository, token)
}

export async function openConnection(step: StepContext, pullRequestApi?: PullRequestApi): Promise<Connection> {
  const { root, branch: base, options } = step
  const repositoryRoot = findRepository(root)
  if (!repositoryRoot || !base)
    throw new UserError(
      'publish needs a branch to be checked out, and HEAD is on none. Check one out, not a commit or a tag.',
    )
  const workspace = readWorkspace(root)
  const memRepoMount = workspace.mounts.find(
    ({ storage, capability }) => storage.type === 'git-branch' && capability === 'write',
  )
  if (memRepoMount && options.publish === 'pull-request') {
    throw new UserError(
      `The mem "${memRepoMount.mem}" is in a mem-repo, whose branches no one pull request can hold. Use publish: push.`,
    )
  }
  return {
    repositoryRoot,
    base,
    head: (await readHead(repositoryRoot)).commit,
    branch: getWorkBranchRef(getRelativePath(repositoryRoot, root), base),
    layout: createRepositoryLayout(repositoryRoot, workspace),
    remote: await openRemote(step, repositoryRoot),
    pullRequestApi:
      pullRequestApi ?? (await openPullRequestApi(await findOriginUrl(step, repositoryRoot), options.token)),
  }
}
