// Lists the files that no run may be assigned or accept now, because the checkout lacks their committed content.

import { join } from 'node:path'
import { getArtifactPath } from '../memstead/anchors.js'
import { describeLfsPointers, listLfsPointers, type TrackedSource } from '../sources/sources.js'
import { createDiagnostic, type Diagnostic } from '../util/errors.js'
import { getRelativePath, listAncestors } from '../util/paths.js'
import { formatTruncatedList } from '../util/text.js'
import type { BindingFiles } from './binding-status.js'
import { isExcluded } from './exclusions.js'

/** The cause for each path. A submodule is one path. */
export type UnavailableFiles = Map<string, 'lfs-pointer' | 'uncommitted' | 'set-aside'>

async function listUncommittedFiles({ repository, scope }: TrackedSource): Promise<string[]> {
  if (!repository || !scope) return []
  const getScopePath = (path: string) => getRelativePath(scope.base, join(repository.root, path))
  const paths = await repository.listUncommittedFiles(
    (path, isSubmodule) => scope.findArtifactInScope(getScopePath(path), isSubmodule) !== undefined,
  )
  return paths.map((path) => scope.toArtifact(getScopePath(path)))
}

export async function listUnavailableFiles({ sources, advance }: BindingFiles): Promise<UnavailableFiles> {
  const [lfsPointers, ...uncommittedPaths] = await Promise.all([
    listLfsPointers(sources),
    ...sources.map(listUncommittedFiles),
  ])
  const unavailableFiles: UnavailableFiles = new Map()
  for (const path of uncommittedPaths.flat()) unavailableFiles.set(path, 'uncommitted')
  // Excluding an LFS file declares that its content is never needed.
  for (const path of lfsPointers) if (!isExcluded(advance, path)) unavailableFiles.set(path, 'lfs-pointer')
  return unavailableFiles
}

export function addSetAsideFiles(unavailableFiles: UnavailableFiles, setAsidePaths: string[]): UnavailableFiles {
  return new Map([...setAsidePaths.map((path) => [path, 'set-aside'] as const), ...unavailableFiles])
}

/**
 * Returns a predicate for an artifact of an anchor or finding: it is unavailable, is in an unavailable submodule, or is
 * a directory with an unavailable file. The artifact may start at the workspace root or at a source's pointer.
 */
export function createUnavailableMatcher(unavailableFiles: UnavailableFiles, sources: TrackedSource[]) {
  const ancestors = new Set([...unavailableFiles.keys()].flatMap(listAncestors))
  return (artifact: string): boolean => {
    const path = getArtifactPath(artifact)
    return [path, ...sources.flatMap(({ scope }) => scope?.toArtifact(path) ?? [])].some(
      (candidate) =>
        ancestors.has(candidate) || listAncestors(candidate).some((parent) => unavailableFiles.has(parent)),
    )
  }
}

export function describeUnavailableFiles(unavailableFiles: UnavailableFiles): string {
  const paths = [...unavailableFiles.keys()]
  const lfsPointers = paths.filter((path) => unavailableFiles.get(path) === 'lfs-pointer')
  const uncommittedPaths = paths.filter((path) => unavailableFiles.get(path) === 'uncommitted')
  return [
    lfsPointers.length > 0 && describeLfsPointers(lfsPointers),
    uncommittedPaths.length > 0 &&
      `There are uncommitted changes in ${formatTruncatedList(uncommittedPaths)}. Commit or revert them.`,
  ]
    .filter(Boolean)
    .join(' ')
}

export function createUnavailableWarnings(binding: string, unavailableFiles: UnavailableFiles): Diagnostic[] {
  // loop/diagnostics.ts reports the files that are set aside.
  const description = describeUnavailableFiles(unavailableFiles)
  return description ? [createDiagnostic('warning', `${binding} leaves files out. ${description}`)] : []
}
