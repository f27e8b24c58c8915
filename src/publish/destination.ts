// Declares where work is published: the remote, its refs, and the pull request API.
import type { Remote } from '../git/remote.js'
import type { UserError } from '../util/errors.js'
import type { RepositoryLayout } from './layout.js'

export interface PullRequest {
  number: number
  state: 'open' | 'merged' | 'closed'
  url: string
  body?: string
}

/** The newest pull request of the work branch. The branch gets a new name each time that the loop replaces one. */
export interface CurrentPullRequest extends Omit<PullRequest, 'state' | 'body'> {
  /** `replaced`: the loop closed it because of dropped commits, and the next one is not open yet. */
  state: PullRequest['state'] | 'replaced'
  /** The number of the replaced pull request that the work branch is named after. */
  predecessor?: number
  /** The first replaced pull request, which points to the newest, so that a lookup takes two API calls at most. */
  firstReplaced?: number
}

/** The pull-request API of GitHub, or of a server like it. */
export interface PullRequestApi {
  /** The open pull request from `branch`, or else the newest. */
  findLatest(branch: string, base: string): Promise<PullRequest | undefined>
  open(branch: string, base: string, text: { title: string; body: string }): Promise<PullRequest>
  update(number: number, changes: { title?: string; body: string; state?: 'closed' }): Promise<void>
}

/** `base` and `branch` are full ref names. `branch` is the work branch's first name: see `getCurrentBranchRef`. */
export interface Destination {
  remote: Remote
  layout: RepositoryLayout
  base: string
  branch: string
}

/** The commits that the remote's refs are at. */
export interface RemoteRefs {
  base: string
  branch?: string
  pull?: CurrentPullRequest
  /** The last commit of a pull request that has ended. */
  pullHead?: string
  /** Branches that each store one run's commit, because the work branch rejected its push, as in a merge queue. */
  fallbackBranches: [ref: string, commit: string][]
  /** The remote has a work branch with a newer name than `pull` gives, so `pull` is out of date or unknown. */
  hasNewerBranch: boolean
  /** Earlier work branches, whose pull requests were replaced. */
  replacedBranches: [ref: string, commit: string][]
}

export interface BranchWork {
  tips: RemoteRefs
  /** The base with all unmerged work on top, or just the base if there is none. It may not be pushed yet. */
  commit: string
  isUnmerged: boolean
  /** The old tip, if its pull request has ended and `commit` is to be force-pushed over it. */
  replaces?: string
  /** Paths that a user changed too, where their version was kept. */
  conflicts: string[]
  /** The work branch was made on dropped commits, and `commit` is a copy of its work without them. */
  isRebuilt?: boolean
  /** Commits that are kept, though a force push may have removed them from the base. */
  unverifiedCommits?: string[]
  /** Branches that expose dropped commits, to delete once `commit` is pushed. */
  obsoleteBranches: RemoteRefs['replacedBranches']
}

export interface Connection extends Destination {
  /** The absolute path of the checkout's root. `head` is the source commit that is checked out. */
  repositoryRoot: string
  head: string
  /** A `UserError` explains why the pull request API is unavailable. */
  pullRequestApi: PullRequestApi | UserError
}
