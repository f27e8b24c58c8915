// Finds, opens and updates pull requests through GitHub's API. Only a step that needs it loads this file.

import { Octokit } from '@octokit/core'
import { paginateRest } from '@octokit/plugin-paginate-rest'
import { retry } from '@octokit/plugin-retry'
import { throttling } from '@octokit/plugin-throttling'
import { EnvHttpProxyAgent, fetch, type RequestInit } from 'undici'
import { getApiUrl } from '../git/credentials.js'
import { getErrorMessage, UserError } from '../util/errors.js'
import type { PullRequest, PullRequestApi } from './destination.js'

const REQUEST_TIMEOUT_SECONDS = 30
const MAX_RETRY_DELAY_SECONDS = 90
const MAX_RETRIES = 2
const MAX_PAGES = 20

interface PullRequestResponse {
  number: number
  state: string
  merged_at: string | null
  html_url: string
  body: string | null
  head: { label: string; ref: string; repo: { full_name: string } | null }
  base: { ref: string }
}

const toPullRequest = ({ number, state, merged_at, html_url, body }: PullRequestResponse): PullRequest => ({
  number,
  state: state === 'open' ? 'open' : merged_at ? 'merged' : 'closed',
  url: html_url,
  body: body ?? undefined,
})

function throwApiError(action: string, error: unknown): never {
  const { status } = error as { status?: number }
  const message = getErrorMessage(error).split(' - http')[0] ?? ''
  const fixes: [boolean, string][] = [
    [
      /not permitted to create/.test(message),
      'Turn on "Allow GitHub Actions to create and approve pull requests" in the repository\'s Actions settings.',
    ],
    [/rate limit/i.test(message), 'The next run tries again.'],
    [status === 401, 'Check github-token.'],
    [
      status === 404 && !process.env.GITHUB_API_URL,
      `Give the token "pull-requests: write", or set GITHUB_API_URL if the API is not at ${getApiUrl()}.`,
    ],
    [status === 403 || status === 404, 'Give the job the permission "pull-requests: write".'],
  ]
  throw new UserError(
    `Could not ${action} (${status}: ${message}). ${fixes.find(([isApplicable]) => isApplicable)?.[1] ?? 'The next run tries again.'}`,
  )
}

/** `repository` is `owner/name`. */
export function connectToGitHub(repository: string, token: string): PullRequestApi {
  const [owner = '', repo = ''] = repository.split('/')
  const dispatcher = new EnvHttpProxyAgent()
  const shouldRetry = (delaySeconds: number, _request: unknown, _client: unknown, retryCount: number) =>
    delaySeconds <= MAX_RETRY_DELAY_SECONDS && retryCount < MAX_RETRIES
  const client = new (Octokit.plugin(paginateRest, retry, throttling))({
    auth: token,
    baseUrl: getApiUrl(),
    userAgent: 'memstead-loop',
    retry: { retries: MAX_RETRIES, doNotRetry: [400, 401, 403, 404, 409, 410, 422, 429, 451] },
    throttle: { onRateLimit: shouldRetry, onSecondaryRateLimit: shouldRetry },
    request: {
      fetch: (url: string, init: RequestInit) =>
        fetch(url, { ...init, dispatcher, signal: AbortSignal.timeout(REQUEST_TIMEOUT_SECONDS * 1000) }),
    },
  })

  async function findLatestPullRequest(branch: string, base: string): Promise<PullRequest | undefined> {
    const query = { owner, repo, state: 'all', head: `${owner}:${branch}`, base, per_page: 100 } as const
    // Gitea ignores the filters, and keeps a deleted branch's name only in the label.
    const isFromWorkBranch = (pullRequest: PullRequestResponse) =>
      pullRequest.base.ref === base &&
      pullRequest.head.label.split(':').at(-1) === branch &&
      pullRequest.head.repo?.full_name.toLowerCase() === repository.toLowerCase()
    let pageCount = 0
    for await (const { data } of client.paginate.iterator('GET /repos/{owner}/{repo}/pulls', query)) {
      const branchPullRequests = data.filter(isFromWorkBranch).sort((a, b) => b.number - a.number)
      const latestPullRequest = branchPullRequests.find(({ state }) => state === 'open') ?? branchPullRequests[0]
      if (latestPullRequest || ++pageCount === MAX_PAGES) return latestPullRequest && toPullRequest(latestPullRequest)
    }
    return undefined
  }

  return {
    findLatest: (branch, base) =>
      findLatestPullRequest(branch, base).catch((error) => throwApiError('list pull requests', error)),
    async open(branch, base, description) {
      try {
        return toPullRequest(
          (
            await client.request('POST /repos/{owner}/{repo}/pulls', {
              owner,
              repo,
              head: branch,
              base,
              ...description,
            })
          ).data,
        )
      } catch (error) {
        // Another worker may have opened it, or our request succeeded and its response was lost.
        const existingPullRequest = await findLatestPullRequest(branch, base).catch(() => undefined)
        return existingPullRequest?.state === 'open' ? existingPullRequest : throwApiError('open a pull request', error)
      }
    },
    async update(pull_number, changes) {
      await client
        .request('PATCH /repos/{owner}/{repo}/pulls/{pull_number}', { owner, repo, pull_number, ...changes })
        .catch((error) =>
          throwApiError(changes.state ? 'close the pull request' : "update the pull request's description", error),
        )
    },
  }
}
