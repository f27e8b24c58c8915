// Reads one commit of a source's repository, and compares it with baselines.

import { cpSync, existsSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { compareText } from '../util/collections.js'
import { toUserError, UserError } from '../util/errors.js'
import { MEGABYTE } from '../util/files.js'
import { createTemporaryDirectory } from '../util/temporary-directory.js'
import { readGitRecords, runGit, tryRunGit } from './command.js'
import { buildConfigEnvironment, buildTokenSettings } from './credentials.js'
import { FETCH_ADVICE, MISSING_REMOTE_REF_PATTERN, QUIET_FETCH_ARGS } from './fetch.js'
import { listStatusPaths } from './files.js'
import { readObjectSizes, readObjects } from './objects.js'
import { type Difference, parseDiffs, parseTreeRecord, type TreeEntry } from './output.js'
import { parseRenames, RENAME_FLAGS, type Rename } from './renames.js'

/** How a baseline differs from the head. `gone`: the remote no longer has that commit, as after a force push. */
export type BaselineDiff = Difference[] | 'gone' | UserError

const REMOTE_TIMEOUT_SECONDS = 60
const LFS_POINTER_PREFIX = 'version https://git-lfs'
const MAX_LFS_POINTER_BYTES = 1024
const MAX_COMPARED_BYTES = 16 * MEGABYTE

export interface RepositoryAccess {
  /** Fetch into a temporary copy, so that a dry run leaves .git as it was. */
  readOnly?: boolean
  token?: string
}

/** Caches git's output, so that a hundred bindings start no more processes than one. */
export class Repository {
  private entries?: Promise<TreeEntry[]>
  private sparsePaths?: Promise<string[]>
  private editedPaths?: Promise<string[]>
  private assumeUnchangedPaths?: Promise<string[]>
  private lfsPointerPaths?: Promise<string[]>
  private env?: Record<string, string>
  private readonly diffs = new Map<string, BaselineDiff>()

  private constructor(
    readonly root: string,
    readonly head: string,
    readonly shallow: boolean,
    private readonly paths: { common: string; sparse: string },
    private readonly access: RepositoryAccess,
  ) {}

  static async open(root: string, revision: string, access: RepositoryAccess = {}): Promise<Repository> {
    const revParseFlags = ['--is-shallow-repository', '--git-common-dir', '--git-path', 'info/sparse-checkout']
    const result = await tryRunGit(root, ['rev-parse', ...revParseFlags, '--verify', '--quiet', `${revision}^{commit}`])
    const [isShallow, commonDirectory = '', sparseCheckoutFile = '', head] = result.stdout.toString().split('\n')
    if (!result.ok || !head) {
      throw new UserError(`git cannot read ${revision} in ${root}: ${result.stderr || 'no such commit. Commit first.'}`)
    }
    const paths = { common: resolve(root, commonDirectory), sparse: resolve(root, sparseCheckoutFile) }
    return new Repository(root, head, isShallow === 'true', paths, access)
  }

  get credentials() {
    return buildConfigEnvironment(buildTokenSettings(this.access.token))
  }

  /** Entries whose path starts with `prefix`, in order. */
  async listEntriesUnder(prefix: string): Promise<TreeEntry[]> {
    this.entries ??= readGitRecords(this.root, ['ls-tree', '-r', '-z', this.head]).then((records) =>
      records.map(parseTreeRecord).filter((entry) => entry !== undefined),
    )
    const entries = await this.entries
    const findFirstIndex = (predicate: (path: string) => boolean) => {
      let low = 0
      let high = entries.length
      while (low < high) {
        const middle = (low + high) >> 1
        if (predicate((entries[middle] as TreeEntry).path)) high = middle
        else low = middle + 1
      }
      return low
    }
    const isAtOrAfterPrefix = (path: string) => compareText(path, prefix) >= 0
    return entries.slice(
      findFirstIndex(isAtOrAfterPrefix),
      findFirstIndex((path) => isAtOrAfterPrefix(path) && !path.startsWith(prefix)),
    )
  }

  /** Tracked files that a sparse checkout omits. */
  listSparseFiles(): Promise<string[]> {
    this.sparsePaths ??= existsSync(this.paths.sparse)
      ? readGitRecords(this.root, ['ls-files', '-t', '-z']).then((lines) =>
          lines.filter((line) => line.startsWith('S ')).map((line) => line.slice(2)),
        )
      : Promise.resolve([])
    return this.sparsePaths
  }

  /** The tracked files and submodules that `git status` lists. */
  listEditedFiles(): Promise<string[]> {
    this.editedPaths ??= listStatusPaths(this.root, ['--untracked-files=no', '--ignore-submodules=untracked'])
    return this.editedPaths
  }

  /** The tracked files and submodules that `isSelected` accepts, and whose content on disk is not the head's. */
  async listUncommittedFiles(isSelected: (path: string, isSubmodule: boolean) => boolean): Promise<string[]> {
    // `git status` skips files that are marked assume-unchanged or skip-worktree, as local settings often are.
    this.assumeUnchangedPaths ??= readGitRecords(this.root, ['ls-files', '-v', '-z']).then((records) =>
      records.filter((record) => /^[a-zS]/.test(record)).map((record) => record.slice('S '.length)),
    )
    const candidates = new Set((await Promise.all([this.listEditedFiles(), this.assumeUnchangedPaths])).flat())
    const uncommittedPaths: string[] = []
    const entriesToCompare: TreeEntry[] = []
    for (const path of candidates) {
      const stats = lstatSync(join(this.root, path), { throwIfNoEntry: false })
      if (!isSelected(path, stats?.isDirectory() ?? false)) continue
      const entry = await this.findEntry(path)
      if (entry && stats?.isFile() && stats.size <= MAX_COMPARED_BYTES) entriesToCompare.push(entry)
      else uncommittedPaths.push(path)
    }
    if (entriesToCompare.length === 0) return uncommittedPaths
    // git also lists a file for its mode or its line endings, which it may do even in a fresh clone.
    const blobs = await readObjects(
      this.root,
      entriesToCompare.map(({ id }) => id),
    )
    const normalizeLineEndings = (bytes?: Buffer) => bytes?.toString('latin1').replaceAll('\r\n', '\n')
    const changedEntries = entriesToCompare.filter(
      ({ path }, index) =>
        normalizeLineEndings(blobs[index]?.bytes) !== normalizeLineEndings(readFileSync(join(this.root, path))),
    )
    return [...uncommittedPaths, ...changedEntries.map(({ path }) => path)]
  }

  /** Makes the next calls read the work tree again. */
  clearWorkTreeCache(): void {
    this.editedPaths = undefined
    this.lfsPointerPaths = undefined
  }

  private async findEntry(path: string): Promise<TreeEntry | undefined> {
    const [entry] = await this.listEntriesUnder(path)
    return entry?.path === path ? entry : undefined
  }

  /** The size in bytes of each file that differs between `baseline` and the head, on both sides. Keyed by path. */
  async readChangedSizes(baseline: string, paths: string[]): Promise<Map<string, { before?: number; after?: number }>> {
    const diff = (await this.compareBaselines([baseline])).get(baseline)
    const selectedPaths = new Set(paths)
    const differences = Array.isArray(diff) ? diff.filter(({ path }) => selectedPaths.has(path)) : []
    const ids = differences.flatMap(({ from, to }) => [from?.id ?? '', to?.id ?? ''])
    const sizes = ids.length > 0 ? await readObjectSizes(this.root, ids, { ...this.env, ...this.credentials }) : []
    return new Map(
      differences.map(({ path, from, to }, index) => [
        path,
        { before: from && sizes[2 * index], after: to && sizes[2 * index + 1] },
      ]),
    )
  }

  /** The paths that the commits since `baseline` change, oldest first. Empty if the clone lacks that history. */
  async listPathsByAge(baseline: string): Promise<string[]> {
    if (this.shallow) return []
    const flags = ['--reverse', '--format=', '--name-only', '--no-renames', '--no-show-signature', '-z']
    const { stdout } = await tryRunGit(this.root, ['log', ...flags, `${baseline}..${this.head}`, '--'], {
      env: this.env,
    })
    return [...new Set(`${stdout}`.split('\0'))].filter(Boolean)
  }

  /** Files in Git LFS for which the checkout has only the pointer. */
  listLfsPointers(): Promise<string[]> {
    const isPointer = (path: string) => {
      const file = join(this.root, path)
      const stats = lstatSync(file, { throwIfNoEntry: false })
      return (
        stats?.isFile() &&
        stats.size < MAX_LFS_POINTER_BYTES &&
        readFileSync(file, 'utf8').startsWith(LFS_POINTER_PREFIX)
      )
    }
    this.lfsPointerPaths ??= readGitRecords(this.root, ['ls-files', '-z', ':(attr:filter=lfs)']).then((paths) =>
      paths.filter(isPointer),
    )
    return this.lfsPointerPaths
  }

  /** The commits that the remote's `branch` has gained since our head, and the paths that they change. */
  async readNewerCommits(branch: string): Promise<{ commits: string[]; paths: string[] } | undefined> {
    const options = { timeoutSeconds: REMOTE_TIMEOUT_SECONDS, env: this.credentials }
    const [tip] = (await runGit(this.root, ['ls-remote', 'origin', branch], options)).split('\t')
    if (!tip || tip === this.head) return undefined
    // No depth: the fetch then stops at our own history, and gives the merge base.
    const env = { GIT_COMMON_DIR: this.createTemporaryCopy() }
    await runGit(this.root, [...QUIET_FETCH_ARGS, '--', 'origin', tip], { ...options, env: { ...env, ...options.env } })
    const commits = await readGitRecords(this.root, ['rev-list', `${this.head}..${tip}`], { env })
    const listChangedPaths = (...range: string[]) =>
      readGitRecords(this.root, ['diff', '--name-only', '--no-renames', '-z', ...range], { env })
    // Omits paths that are already on disk as the remote has them, such as work that this job has pushed.
    const pathsDifferingOnDisk = new Set(await listChangedPaths(tip))
    const changedPaths = await listChangedPaths(`${this.head}...${tip}`).catch(() => listChangedPaths(this.head, tip))
    return { commits, paths: changedPaths.filter((path) => pathsDifferingOnDisk.has(path)) }
  }

  /** How each baseline differs from the head. Commits that the clone lacks are fetched. */
  async compareBaselines(baselines: readonly string[]): Promise<ReadonlyMap<string, BaselineDiff>> {
    const uncachedBaselines = [...new Set(baselines)].filter((baseline) => !this.diffs.has(baseline))
    const commits = uncachedBaselines.filter((baseline) => baseline !== this.head && /^[0-9a-f]{7,64}$/i.test(baseline))
    const error = commits.length > 0 ? await this.readDiffs(commits).catch(toUserError) : undefined
    for (const baseline of uncachedBaselines.filter((baseline) => !this.diffs.has(baseline))) {
      this.diffs.set(baseline, baseline === this.head ? [] : (error ?? 'gone'))
    }
    return this.diffs
  }

  /** Fetches `commit` if the clone lacks it. False if that fails. */
  async ensureCommit(commit: string): Promise<boolean> {
    return Array.isArray((await this.compareBaselines([commit])).get(commit))
  }

  /** The renames from a baseline that `compareBaselines` has found to the head. */
  async readRenames(baseline: string): Promise<Rename[]> {
    const args = ['diff-tree', '-r', ...RENAME_FLAGS, baseline, this.head]
    return parseRenames(await readGitRecords(this.root, args, { env: this.env }))
  }

  /** The hunks that lead from a baseline to a text file as it is on disk. A renamed file has two paths. */
  async readHunks(baseline: string, paths: string[]): Promise<string> {
    const formatFlags = ['--text', '--no-color', '--no-ext-diff', '--no-textconv', '--unified=3', '--find-renames=1%']
    const args = ['--literal-pathspecs', 'diff', ...formatFlags, baseline, '--', ...paths]
    const patch = await runGit(this.root, args, { env: this.env })
    return patch.includes('\n@@ ') ? patch.slice(patch.indexOf('\n@@ ') + 1) : ''
  }

  private async readDiffs(commits: string[]): Promise<undefined> {
    const names = commits.map((commit) => `${commit}^{commit}`)
    const resolveCommits = () => readObjects(this.root, names, this.env)
    let commitObjects = await resolveCommits()
    const missingCommits = commits.filter((_, index) => !commitObjects[index])
    if (missingCommits.length > 0) {
      await this.fetchBaselines(missingCommits)
      commitObjects = await resolveCommits()
    }
    const diffsByCommit = await this.diffWithHead(commitObjects.flatMap((commit) => commit?.id ?? []))
    commits.forEach((commit, index) => {
      const diff = commitObjects[index] && diffsByCommit.get(commitObjects[index].id)
      if (diff) this.diffs.set(commit, diff)
    })
  }

  /** Adds commits without making a full clone shallow, and without moving any ref. */
  fetch(commits: readonly string[], depth = 1) {
    if (this.access.readOnly) this.env ??= { GIT_COMMON_DIR: this.createTemporaryCopy() }
    const depthFlags = this.shallow ? [`--depth=${depth}`] : []
    return tryRunGit(this.root, [...QUIET_FETCH_ARGS, ...depthFlags, '--', 'origin', ...commits], {
      env: { ...this.env, ...this.credentials },
    })
  }

  private async fetchBaselines(commits: string[]): Promise<void> {
    const { ok, stderr } = await this.fetch(commits)
    if (ok) return
    if (MISSING_REMOTE_REF_PATTERN.test(stderr)) {
      // One missing commit fails the whole fetch.
      const remainingCommits = commits.filter((commit) => !stderr.includes(commit))
      if (remainingCommits.length === 0) return
      if (remainingCommits.length < commits.length) return this.fetchBaselines(remainingCommits)
    }
    const hasFullHistory = !this.shallow && !(await tryRunGit(this.root, ['remote', 'get-url', 'origin'])).ok
    if (hasFullHistory) return
    const advice = `could not be fetched (${stderr}). ${FETCH_ADVICE}`
    for (const commit of commits) this.diffs.set(commit, new UserError(`The baseline ${commit} ${advice}`))
  }

  private async diffWithHead(commits: string[]): Promise<Map<string, Difference[]>> {
    if (commits.length === 0) return new Map()
    // A line "A B" diffs A against B as its parent, and prefixes the output with A, which identifies the baseline. -R
    // reverses each diff, so that it leads from the baseline to the head.
    const input = Buffer.from([...new Set(commits)].map((commit) => `${commit} ${this.head}\n`).join(''))
    const args = ['diff-tree', '--stdin', '--always', '-r', '-R', '-z', '--no-renames', '--ignore-submodules=none']
    const diffs = parseDiffs(await readGitRecords(this.root, args, { input, env: this.env }))
    return new Map([...diffs].map(([commit, diff]) => [commit, diff.filter(({ from, to }) => from?.id !== to?.id)]))
  }

  /** A git directory to fetch into when the real one must not change. It uses the real objects as an alternate. */
  private createTemporaryCopy(): string {
    const copyDirectory = createTemporaryDirectory()
    mkdirSync(join(copyDirectory, 'objects/info'), { recursive: true })
    writeFileSync(join(copyDirectory, 'objects/info/alternates'), join(this.paths.common, 'objects'))
    for (const name of ['config', 'shallow', 'refs', 'packed-refs', 'reftable']) {
      const originalPath = join(this.paths.common, name)
      if (existsSync(originalPath)) cpSync(originalPath, join(copyDirectory, name), { recursive: true })
    }
    return copyDirectory
  }
}
