// Opens a binding's sources, each with the tracker for its kind of change detection.

import { existsSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { createEmptyChanges } from '../git/changes.js'
import { findRepository } from '../git/environment.js'
import { Repository, type RepositoryAccess } from '../git/repository.js'
import {
  type Binding,
  type BindingScope,
  getBindingFilePath,
  isPathSource,
  listSourceMems,
  type Source,
} from '../memstead/binding.js'
import { getMemRepositoryPath, type Mem } from '../memstead/mems.js'
import { createMemsteadFileMatcher, type MemsteadFileMatcher, Scope } from '../memstead/scope.js'
import { getMount, type Workspace } from '../memstead/workspace.js'
import { throwIfError, UserError } from '../util/errors.js'
import { isDirectory } from '../util/files.js'
import { getPathPrefix, resolveRealPath } from '../util/paths.js'
import { formatTruncatedList } from '../util/text.js'
import { assertNoSparseFiles, createGitTracker } from './git-tracker.js'
import { createMtimeTracker } from './mtime-tracker.js'
import type { Tracker } from './tracker.js'

export interface TrackedSource extends Tracker {
  /** The repository that holds its baselines, if they are commits. */
  repository?: Repository
  /** Set for `change_detection: none`. The source has files, but never counts as changed. */
  silent?: boolean
  scope?: Scope
  /** For a mem in a directory: whether `repository` shows a change to its entities since `commit`. */
  hasChangedSince?(repository: Repository, commit: string): Promise<boolean>
}

export interface SourcesOptions extends RepositoryAccess {
  /** An agent or command has just run, so any new baseline describes the files as they are now. */
  afterRun?: boolean
  /** The commit to read in each repository, where that is not HEAD. */
  heads?: Record<string, string>
}

/**
 * Returns the `artifacts` that the engine reports as uncovered but that we do not count as sources. The engine walks
 * the disk, so it also sees ignored and uncommitted files, and the entities of a mem at the workspace root. Files in a
 * submodule are not returned: they are sources, although we do not list them.
 */
export async function findNonSourceFiles(
  root: string,
  sources: TrackedSource[],
  artifacts: string[],
): Promise<Set<string>> {
  if (artifacts.length === 0) return new Set()
  const sourceFiles = new Set((await Promise.all(sources.map((source) => source.listFiles()))).flat())
  const repositories = new Set(sources.map(({ scope }) => scope && findRepository(scope.base)))
  const isNonSourceFile = (path: string) => existsSync(path) && repositories.has(findRepository(dirname(path)))
  return new Set(artifacts.filter((artifact) => !sourceFiles.has(artifact) && isNonSourceFile(resolve(root, artifact))))
}

/** The sources' files for which the checkout has only a Git LFS pointer. */
export async function listLfsPointers(sources: TrackedSource[]): Promise<Set<string>> {
  const pointerLists = sources.map(async ({ repository, scope }) => {
    if (!repository || !scope) return []
    const getArtifact = scope.createArtifactResolver(repository.root)
    return (await repository.listLfsPointers()).flatMap((path) => getArtifact(path) ?? [])
  })
  return new Set((await Promise.all(pointerLists)).flat())
}

export const describeLfsPointers = (files: string[]): string =>
  `The checkout has only the Git LFS pointer of ${formatTruncatedList(files)}. Check out with "lfs: true", or run "git lfs pull".`

function getOrCreate<T>(cache: Map<string, T>, key: string, createValue: () => T): T {
  if (!cache.has(key)) cache.set(key, createValue())
  return cache.get(key) as T
}

/** Opens the sources of a workspace's bindings, sharing repositories and equal scopes between them. */
export class Sources {
  private readonly repositories = new Map<string, Promise<Repository>>()
  private readonly trackers = new Map<string, Promise<Omit<TrackedSource, 'name'>>>()
  private readonly memsteadFiles: MemsteadFileMatcher

  constructor(
    readonly workspace: Workspace,
    private readonly mode: SourcesOptions,
  ) {
    this.memsteadFiles = createMemsteadFileMatcher(workspace)
  }

  get repositoryRoots(): string[] {
    return [...new Set([...this.repositories.keys()].map((key) => key.split('\0')[0] as string))]
  }

  openRepository(root: string, revision = this.mode.heads?.[root] ?? 'HEAD'): Promise<Repository> {
    return getOrCreate(this.repositories, `${root}\0${revision}`, () => Repository.open(root, revision, this.mode))
  }

  createScope(bindingScope: BindingScope, source: Source): Scope {
    return new Scope(this.workspace.root, source, bindingScope.deny_paths, this.memsteadFiles)
  }

  async openSources(binding: Binding, getMem: (name: string) => Mem): Promise<TrackedSource[]> {
    const trackedSources: TrackedSource[] = []
    for (const source of binding.sources.filter(isPathSource)) {
      const scope = this.createScope(binding, source)
      if (!isDirectory(scope.base)) {
        throw new UserError(
          `${getBindingFilePath(binding.id)}: source "${source.name}" points at ${scope.base}, which is not a directory here. ` +
            'Check it out (mind sparse checkouts and submodules), or correct the pointer.',
        )
      }
      if (scope.isEmpty) continue
      const isTrackedByMtime = source.change_detection === 'mtime'
      const tracker = await getOrCreate(this.trackers, `${scope.id} ${isTrackedByMtime}`, () =>
        this.trackFiles(scope, isTrackedByMtime),
      )
      if (source.change_detection === 'git' && !tracker.repository) {
        throw new UserError(`${scope.base} is in no git repository. Check one out, or drop "change_detection": "git".`)
      }
      trackedSources.push({ ...tracker, name: source.name, scope, silent: source.change_detection === 'none' })
    }
    for (const { name, mem } of listSourceMems(binding))
      trackedSources.push({ ...(await this.trackMem(getMem(mem))), name, mem })
    return trackedSources
  }

  async assertMemNotSparse(memName: string): Promise<void> {
    const { storage } = getMount(this.workspace, memName)
    if (storage.type !== 'folder') return
    const directory = resolve(this.workspace.root, storage.path)
    const repositoryRoot = findRepository(directory)
    if (repositoryRoot)
      await assertNoSparseFiles(await this.openRepository(repositoryRoot), directory, (path) =>
        /\.(md|json)$/.test(path),
      )
  }

  private async trackFiles(scope: Scope, isTrackedByMtime: boolean): Promise<Omit<TrackedSource, 'name'>> {
    const repositoryRoot = findRepository(scope.base)
    const repository = repositoryRoot === undefined ? undefined : await this.openRepository(repositoryRoot)
    if (repository)
      await assertNoSparseFiles(repository, scope.base, (path) => scope.findArtifactInScope(path) !== undefined)
    if (repository && !isTrackedByMtime)
      return { ...createGitTracker(repository, scope), id: scope.id + this.memsteadFiles.id, repository }
    return { ...(await createMtimeTracker(this.workspace.root, scope, this.mode.afterRun ?? false)), id: scope.id }
  }

  /**
   * Tracks a mem that another binding reads. Only its entities count: a verify may add hashes to its anchors, and that
   * gives the reader nothing to do.
   */
  private async trackMem({ name, content, entities = content }: Mem): Promise<Omit<TrackedSource, 'name'>> {
    const { storage } = getMount(this.workspace, name)
    const id = `mem:${name}`
    const emptyFileMethods = { listFiles: async () => [], listChangesSince: async () => createEmptyChanges() }
    if (storage.type !== 'git-branch') {
      const getCurrentDigest = async () => ({ digest: entities })
      const hasChangedSince = async (repository: Repository, commit: string) => {
        if (storage.type !== 'folder') return false
        const prefix = getPathPrefix(repository.root, resolveRealPath(resolve(this.workspace.root, storage.path)))
        const differences = throwIfError((await repository.compareBaselines([commit])).get(commit) ?? 'gone')
        return differences !== 'gone' && differences.some(({ path }) => path.startsWith(prefix) && path.endsWith('.md'))
      }
      return {
        id,
        ownBaseline: true,
        getCurrentDigest,
        getBaselineDigest: getCurrentDigest,
        hasChangedSince,
        ...emptyFileMethods,
      }
    }
    const repository = await this.openRepository(getMemRepositoryPath(this.workspace.root, storage), storage.branch)
    const markdownSource: Pick<Source, 'pointer' | 'scope'> = { pointer: '', scope: [{ path: '*.md', mode: 'allow' }] }
    const tracker = createGitTracker(
      repository,
      new Scope(repository.root, markdownSource, [], { id, has: () => false }),
    )
    const listChangesSince: Tracker['listChangesSince'] = (...baseline) =>
      tracker.listChangesSince(...baseline).then(createEmptyChanges)
    return { ...tracker, ...emptyFileMethods, id, repository, listChangesSince }
  }
}

export const isPathInSource = ({ scope }: TrackedSource, path: string): boolean =>
  Boolean(scope?.findArtifactInScope(scope.fromArtifact(path)))
