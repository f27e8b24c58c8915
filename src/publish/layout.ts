// Classifies the paths that the loop publishes, in a repository or on a branch of a mem-repo.

import { join } from 'node:path'
import { findMemFile, locateMems, type MemFile, type MemLocations } from '../memstead/mem-locations.js'
import { ANCHORS_FILE, CONFIG_FILE, getMemRepoConfigPath } from '../memstead/mems.js'
import type { Workspace } from '../memstead/workspace.js'
import { getRelativePath } from '../util/paths.js'

export interface Layout {
  findMemFile(path: string): MemFile | undefined
  /** Whether a path is a mem's file, an advance store or a one-shot build's marker. */
  isWorkPath(path: string): boolean
  /** The paths of a mem's config and anchors, which every merge of that mem needs. */
  listCoreFiles(mem: string): string[]
}

export interface RepositoryLayout extends Layout {
  /** git pathspecs that match at least every path for which `isWork` is true. */
  pathspecs: string[]
  advanceStores: string
  /** True for Markdown in a mem at the workspace root. It may be a README, and is an entity only if it has a `type`. */
  canBeSource(path: string): boolean
  /** Converts a path relative to the repository root to one relative to the workspace root. */
  toWorkspacePath(path: string): string
  /** The name of the mem that `path` belongs to. */
  findOwner(path: string): string | undefined
}

const BINDING_STATE_PATTERN = /^\.memstead\/state\/(?:advance|one-shot)\/(.+)\.(?:json|done)$/s

/** `repositoryRoot` is the root of the repository that contains `workspace`. */
export function createRepositoryLayout(repositoryRoot: string, workspace: Workspace): RepositoryLayout {
  const { root, bindings } = workspace
  const memLocations = locateMems(workspace)
  const toWorkspacePath = (path: string) =>
    repositoryRoot === root ? path : getRelativePath(root, join(repositoryRoot, path))
  const resolveMemFile = (path: string) => findMemFile(memLocations, toWorkspacePath(path))
  const directories = ['.memstead', ...memLocations.folderMems.map(([, prefix]) => prefix)].map((directory) =>
    getRelativePath(repositoryRoot, join(root, directory)),
  )
  return {
    findMemFile: resolveMemFile,
    isWorkPath: (path) => resolveMemFile(path) !== undefined || BINDING_STATE_PATTERN.test(toWorkspacePath(path)),
    pathspecs: directories
      .filter((directory) => !directory.startsWith('..'))
      .map((directory) => `:(literal)${directory || '.'}`),
    advanceStores: `:(literal)${getRelativePath(repositoryRoot, join(root, '.memstead/state/advance'))}`,
    canBeSource: (path) => path.endsWith('.md') && resolveMemFile(path)?.file === toWorkspacePath(path),
    toWorkspacePath,
    findOwner: (path) =>
      resolveMemFile(path)?.mem ??
      bindings.find(({ id }) => id === BINDING_STATE_PATTERN.exec(toWorkspacePath(path))?.[1])?.destination_mem,
    listCoreFiles: (mem) =>
      memLocations.folderMems.flatMap(([name, prefix]) =>
        name === mem
          ? [CONFIG_FILE, ANCHORS_FILE].map((file) => getRelativePath(repositoryRoot, join(root, prefix, file)))
          : [],
      ),
  }
}

export function createBranchLayout(branch: string, memLocations: MemLocations): Layout {
  const resolveMemFile = (path: string) => findMemFile(memLocations, path, branch)
  return {
    findMemFile: resolveMemFile,
    isWorkPath: (path) => resolveMemFile(path) !== undefined,
    listCoreFiles: (mem) =>
      [getMemRepoConfigPath(mem), ANCHORS_FILE].filter((path) => resolveMemFile(path)?.mem === mem),
  }
}
