// Fetches from and pushes to a checkout's `origin`. It uses a temporary repository with the checkout's objects as an
// alternate, so that fetches leave nothing in the checkout and pushes run none of its hooks.

import { appendFileSync, cpSync, existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { toUserError, UserError } from '../util/errors.js'
import { createTemporaryDirectory } from '../util/temporary-directory.js'
import { readGitRecords, runGit, tryRunGit } from './command.js'
import { buildConfigEnvironment, buildTokenSettings } from './credentials.js'
import { deepenHistoryUntilFound, MISSING_REMOTE_REF_PATTERN, QUIET_FETCH_ARGS } from './fetch.js'
import { findMergeBase } from './history.js'
import { isAncestor, readBranches } from './refs.js'
import type { ObjectStore } from './trees.js'

const CONNECTION_SETTINGS_PATTERN = '^(http\\.|credential\\.|core\\.sshcommand$)'
const RECENT_DEPTH = 64
const PUSH_CONFLICT_PATTERN =
  /\[rejected\]|cannot lock ref|failed to (update|lock) ref|incorrect old value|reference already exists/

export interface RefUpdate {
  ref: string
  /** Empty to delete the ref. */
  commit: string
  /** Set to replace the ref's history, provided that it is still at this commit. */
  replaces?: string
}

/**
 * `raced`: someone else moved the ref first. `refused`: a rule of the server's, such as branch protection, forbids it.
 * `failed`: the server was not reached, or did not accept the credentials.
 */
export interface RemotePushResult {
  status: 'pushed' | 'raced' | 'refused' | 'failed'
  cause: string
}

/** Call this before any agent has run, since an agent can change the URL. */
export async function readOriginUrl(repository: string): Promise<string> {
  const { ok, stdout } = await tryRunGit(repository, ['remote', 'get-url', '--push', 'origin'])
  if (!ok) throw new UserError(`${repository} has no remote "origin" to publish to. Add one, or drop publish.`)
  const url = `${stdout}`.trim()
  return url.includes(':') ? url : resolve(repository, url)
}

export class Remote implements ObjectStore {
  private readonly alternateDirectories = new Set<string>()

  private constructor(
    readonly directory: string,
    private readonly url: string,
    private readonly connectionEnv: Record<string, string>,
  ) {}

  static async open(repository: string, url: string, token: string | undefined): Promise<Remote> {
    const revParseFlags = ['--show-object-format', '--git-path', 'objects', '--git-path', 'shallow']
    const [objectFormat, objectsPath = '', shallowPath = ''] = await readGitRecords(repository, [
      'rev-parse',
      ...revParseFlags,
    ])
    const directory = createTemporaryDirectory()
    await runGit(directory, ['init', '--quiet', '--bare', '--template=', `--object-format=${objectFormat}`])
    if (existsSync(resolve(repository, shallowPath)))
      cpSync(resolve(repository, shallowPath), join(directory, 'shallow'))

    // An agent can edit the checkout's config, and could set a proxy there to get the token. So with a token, none of
    // that config is used for HTTP.
    const keyPattern = token && /^https?:/.test(url) ? '^$' : CONNECTION_SETTINGS_PATTERN
    const configResult = await tryRunGit(repository, [
      'config',
      '--local',
      '--includes',
      '-z',
      '--get-regexp',
      keyPattern,
    ])
    const settings = [...`${configResult.stdout}`.matchAll(/([^\n\0]+)\n([^\0]*)\0/g)].map(
      ([, key = '', value = '']): [string, string] => [key, value],
    )
    const remote = new Remote(directory, url, {
      ...buildConfigEnvironment([...settings, ...buildTokenSettings(token)]),
      GIT_DIR: directory,
    })
    remote.addAlternate(resolve(repository, objectsPath))
    return remote
  }

  get env() {
    return { GIT_DIR: this.directory }
  }

  addAlternate(directory: string): void {
    if (!this.alternateDirectories.has(directory))
      appendFileSync(join(this.directory, 'objects/info/alternates'), `${directory}\n`)
    this.alternateDirectories.add(directory)
  }

  /** The tips of the `required` refs, and of all whose names start with an `optional` one, in one fetch. */
  async fetchTips(required: string[], optional: string[], depth = 1): Promise<Record<string, string>> {
    // A pattern may match nothing, where a missing ref would fail the fetch.
    const refPatterns = [...required, ...optional.map((name) => `${name}*`)]
    await this.fetch(
      ['--prune', `--depth=${depth}`],
      refPatterns.map((name) => `+${name}:refs/heads/${name}`),
    )
    const tips = Object.entries(await readBranches(this.directory))
    return Object.fromEntries(tips.map(([ref, commit]) => [ref.slice('refs/heads/'.length), commit]))
  }

  /** Fetches more history of `commits` until the two commits have a merge base, or `maxDepth` is reached. */
  async findMergeBase(
    firstCommit: string,
    secondCommit: string,
    commits = [firstCommit, secondCommit],
    maxDepth = Infinity,
  ): Promise<string | undefined> {
    return deepenHistoryUntilFound(
      () => findMergeBase(this, firstCommit, secondCommit),
      (depth) => this.deepen(commits, depth),
      maxDepth,
    )
  }

  /** Whether `commit` is within `RECENT_DEPTH` commits of `tip`, or in its already fetched history. */
  async hasRecentAncestor(tip: string, commit: string): Promise<boolean> {
    if (await isAncestor(this.directory, commit, tip)) return true
    await this.deepen([tip], RECENT_DEPTH)
    return isAncestor(this.directory, commit, tip)
  }

  /** As `fetchDivergence`, for a commit that no ref may reach. Returns false if the remote does not serve it. */
  async tryFetchDivergence(baseTip: string, commit: string): Promise<boolean> {
    try {
      if (!(await tryRunGit(this.directory, ['cat-file', '-e', commit], this)).ok) await this.deepen([commit], 1)
      await this.fetchDivergence(baseTip, [commit])
      return true
    } catch (error) {
      if (MISSING_REMOTE_REF_PATTERN.test(toUserError(error).message)) return false
      throw error
    }
  }

  /** Fetches history until no shallow boundary lies between `baseTip` and any of `tips`, so that ranges are exact. */
  async fetchDivergence(baseTip: string, tips: string[]): Promise<void> {
    let boundaries: string[] = []
    const checkHistoryComplete = async () => {
      const boundaryLists = tips.map((tip) =>
        readGitRecords(this.directory, ['rev-list', '--max-parents=0', `${baseTip}...${tip}`], this),
      )
      boundaries = [...new Set((await Promise.all(boundaryLists)).flat())]
      return boundaries.length === 0 || undefined
    }
    await deepenHistoryUntilFound(checkHistoryComplete, (depth) => this.deepen(boundaries, depth))
  }

  /** The messages of the branch's own commits, newest first. */
  async listMessages(baseTip: string, branchTip: string): Promise<string[]> {
    const readLog = (format: string) =>
      readGitRecords(
        this.directory,
        ['log', '-z', '--first-parent', `--format=${format}`, `${baseTip}..${branchTip}`],
        this,
      )
    // Where the fetched history ends, a commit seems to have no parent.
    const checkHistoryComplete = async () => !(await readLog('%P')).includes('') || undefined
    await deepenHistoryUntilFound(checkHistoryComplete, (depth) => this.deepen([baseTip, branchTip], depth))
    return readLog('%B')
  }

  deepen(commits: string[], depth: number): Promise<void> {
    return this.fetch([`--depth=${depth}`], commits)
  }

  async push(updates: RefUpdate[], flags: string[] = []): Promise<RemotePushResult> {
    const leaseFlags = updates.flatMap(({ ref, replaces }) => (replaces ? `--force-with-lease=${ref}:${replaces}` : []))
    const atomicFlags = updates.length > 1 ? ['--atomic'] : []
    const refspecs = updates.map(({ ref, commit }) => `${commit}:${ref}`)
    const args = ['push', '--porcelain', '--no-follow-tags', ...flags, ...atomicFlags, ...leaseFlags]
    const pushResult = await tryRunGit(this.directory, [...args, '--', this.url, ...refspecs], {
      env: this.connectionEnv,
    }).catch(({ message }) => ({ ok: false, stdout: '', stderr: message }))
    const output = `${pushResult.stdout} ${pushResult.stderr}`
    const failureStatus = PUSH_CONFLICT_PATTERN.test(output)
      ? 'raced'
      : output.includes('[remote rejected]')
        ? 'refused'
        : 'failed'
    return { status: pushResult.ok ? 'pushed' : failureStatus, cause: this.sanitizeMessage(pushResult.stderr) }
  }

  private async fetch(flags: string[], refspecs: string[]): Promise<void> {
    const args = [...QUIET_FETCH_ARGS, ...flags, '--', this.url, ...refspecs]
    const { ok, stderr } = await tryRunGit(this.directory, args, { env: this.connectionEnv })
    if (!ok)
      throw new UserError(
        `git could not fetch from origin (${this.sanitizeMessage(stderr)}). Set github-token, with "contents: write".`,
      )
  }

  /** Shortens git's message, and removes any password from the URLs in it. */
  private sanitizeMessage(stderr: string): string {
    return stderr
      .replace(/\/\/[^/\s]*@/g, '//')
      .replace(/remote: | error: failed to push.*/g, '')
      .slice(0, 500)
  }
}
