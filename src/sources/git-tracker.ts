// Finds a source's changes by comparing commits.

import { createEmptyChanges, getChangeKind } from '../git/changes.js'
import type { TreeEntry } from '../git/output.js'
import type { Repository } from '../git/repository.js'
import type { Scope } from '../memstead/scope.js'
import { compareText } from '../util/collections.js'
import { throwIfError, UserError } from '../util/errors.js'
import { getPathPrefix } from '../util/paths.js'
import { openListing, type ScopedFiles } from './listing.js'
import { type SourceDigest, type Tracker, UNKNOWN_DIGEST } from './tracker.js'

/** Tracks a scope's files in git. Like the engine, it sees only commits, so an uncommitted edit is not a change. */
export function createGitTracker(repository: Repository, scope: Scope): Omit<Tracker, 'name' | 'id'> {
  const prefix = getPathPrefix(repository.root, scope.base)
  const toArtifact = ({ path }: { path: string }) => scope.toArtifact(path.slice(prefix.length))
  const getArtifact = scope.createArtifactResolver(repository.root)
  const isInScope = ({ path, submodule }: Omit<TreeEntry, 'id'>) => getArtifact(path, submodule) !== undefined

  let selection: Promise<ScopedFiles> | undefined
  function getHeadFiles(): Promise<ScopedFiles> {
    selection ??= openListing(repository, scope, prefix).then((listing) => listing.select(scope))
    return selection
  }

  let currentDigest: Promise<SourceDigest> | undefined
  function getCurrentDigest(): Promise<SourceDigest> {
    currentDigest ??= getHeadFiles().then((scopedFiles) => ({ digest: scopedFiles.computeDigest() }))
    return currentDigest
  }

  /** The changes in scope since a commit. Undefined if the remote no longer has that commit. */
  async function listDifferencesSince(commit: string) {
    const history = throwIfError((await repository.compareBaselines([commit])).get(commit) ?? 'gone')
    return history === 'gone' ? undefined : history.filter(isInScope)
  }

  return {
    token: repository.head,
    getCurrentDigest,
    async getBaselineDigest(commit) {
      const differences = await listDifferencesSince(commit)
      if (!differences) return { digest: UNKNOWN_DIGEST }
      if (differences.length === 0) return getCurrentDigest()
      return { digest: (await getHeadFiles()).computeDigest(differences) }
    },
    async listFiles() {
      const artifacts = (await getHeadFiles()).listArtifacts()
      // git's order is already right, unless only some of the ids start with `../`.
      return scope.isOutsideRoot ? artifacts.sort(compareText) : artifacts
    },
    async listChangesSince(commit, { digest }) {
      const changes = createEmptyChanges()
      const differences = digest === UNKNOWN_DIGEST ? undefined : await listDifferencesSince(commit)
      for (const difference of differences ?? [])
        changes[getChangeKind(difference.from, difference.to)].push(toArtifact(difference))
      if (!differences && digest !== (await getCurrentDigest()).digest)
        changes.modified = (await getHeadFiles()).listArtifacts({ withSubmodules: true })
      return changes
    },
  }
}

/** Throws if a sparse checkout omits a file that satisfies `isInScope`. The agent would treat that file as deleted. */
export async function assertNoSparseFiles(
  repository: Repository,
  directory: string,
  isInScope: (path: string) => boolean,
) {
  const prefix = getPathPrefix(repository.root, directory)
  const hiddenPath = (await repository.listSparseFiles()).find(
    (path) => path.startsWith(prefix) && isInScope(path.slice(prefix.length)),
  )
  if (hiddenPath)
    throw new UserError(`A sparse checkout hides ${hiddenPath}. Add its directory to sparse-checkout, or drop that.`)
}
