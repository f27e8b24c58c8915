// Determines which bindings, entities and anchored paths a change affects.

import { lstatSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import type { ChangedPath } from '../git/branch-diff.js'
import { type Changes, createEmptyChanges } from '../git/changes.js'
import { getAdvanceStorePath } from '../memstead/advance.js'
import { type BindingScope, getBindingFilePath, isPathSource, listSourceMems } from '../memstead/binding.js'
import { findEntityFile, findMemFile, locateMems, type MemLocations } from '../memstead/mem-locations.js'
import { CHANGELOG_FILE } from '../memstead/mems.js'
import type { Scope } from '../memstead/scope.js'
import { MOUNTS_FILE, WORKSPACE_FILE, type Workspace } from '../memstead/workspace.js'
import type { Sources } from '../sources/sources.js'
import { catchUserError } from '../util/errors.js'
import {
  createLinkResolver,
  findAncestorDirectory,
  getPathPrefix,
  getRelativePath,
  isAtOrUnder,
  listAncestors,
} from '../util/paths.js'

const SCHEMAS_PREFIX = '.memstead/schemas/'

/** The changed paths, from the workspace root. */
export class ChangedPaths {
  readonly paths: ReadonlyMap<string, ChangedPath>
  readonly memLocations: MemLocations
  readonly resolveLinks: (path: string) => string
  private readonly mems = new Set<string>()
  /** Each changed link, under the path that it now leads to. */
  private readonly linksByTarget = new Map<string, string>()
  private readonly scopes = new Map<BindingScope, Scope[]>()
  private readonly hasSchemaChanges: boolean

  constructor(
    private readonly workspace: Workspace,
    private readonly repository: string,
    repositoryChanges: readonly ChangedPath[],
    private readonly sources: Sources,
  ) {
    this.paths = new Map(repositoryChanges.map((changedPath) => [this.toWorkspacePath(changedPath.path), changedPath]))
    this.resolveLinks = createLinkResolver(workspace.root)
    this.memLocations = locateMems(workspace)
    this.hasSchemaChanges = [...this.paths.keys()].some((path) => path.startsWith(SCHEMAS_PREFIX))
    for (const path of this.paths.keys()) {
      const { mem, file } = findMemFile(this.memLocations, path) ?? {}
      if (mem && file !== CHANGELOG_FILE) this.mems.add(mem)
      if (this.isLink(path)) this.linksByTarget.set(this.resolveLinks(path), path)
    }
  }

  /** Converts a path from the repository root into one from the workspace root. */
  toWorkspacePath(path: string): string {
    return getRelativePath(this.workspace.root, join(this.repository, path))
  }

  /** The inverse of `toWorkspacePath`. */
  toRepositoryPath(path: string): string {
    return getRelativePath(this.repository, join(this.workspace.root, path))
  }

  isLink(path: string): boolean {
    return (
      catchUserError(() => lstatSync(join(this.workspace.root, path), { throwIfNoEntry: false })?.isSymbolicLink()) ===
      true
    )
  }

  /** The changed path that `path` is, or lies in: a submodule, or a link to a directory. */
  findChangedAncestor(path: string): string | undefined {
    return listAncestors(path).find((ancestor) => this.paths.has(ancestor))
  }

  /** The change that reaches `path` through links: to their final target, or to an intermediate link. */
  findChangeViaLinks(path: string): string | undefined {
    const resolvedPath = this.resolveLinks(path)
    if (resolvedPath === path) return undefined
    return (
      this.findChangedAncestor(resolvedPath) ??
      this.linksByTarget.get(findAncestorDirectory(resolvedPath, (ancestor) => this.linksByTarget.has(ancestor)) ?? '')
    )
  }

  getEntityPath(entity: string): string | undefined {
    const file = findEntityFile(this.memLocations, entity)
    // An id spells "é" as one character, and a file that was named on macOS may spell it as two.
    return file && this.paths.has(file.normalize('NFD')) ? file.normalize('NFD') : file
  }

  /** Whether the change adds, edits or deletes the entity's file. */
  isEntityChanged(entity: string): boolean {
    return this.paths.has(this.getEntityPath(entity) ?? '')
  }

  /** The changed artifacts in a binding's scopes. */
  getScopeChanges(bindingScope: BindingScope): Changes {
    const changes = createEmptyChanges()
    for (const scope of this.getScopes(bindingScope)) {
      const prefix = getPathPrefix(this.repository, scope.base)
      const getArtifact = scope.createArtifactResolver(this.repository)
      for (const [name, { path, how: changeKind, submodule }] of this.paths) {
        const artifact = submodule && isAtOrUnder(prefix, path) ? name : getArtifact(path, submodule)
        if (artifact !== undefined) changes[changeKind].push(artifact)
      }
    }
    return changes
  }

  getScopes(bindingScope: BindingScope): Scope[] {
    const scopes =
      this.scopes.get(bindingScope) ??
      bindingScope.sources.filter(isPathSource).map((source) => this.sources.createScope(bindingScope, source))
    this.scopes.set(bindingScope, scopes)
    return scopes
  }

  /** With no `bindingScope`, as for a binding that cannot be parsed, any change might affect it. */
  isBindingAffected(bindingId: string, bindingScope: BindingScope | undefined): boolean {
    if (!bindingScope) return this.paths.size > 0
    const { root, mounts } = this.workspace
    const mems = [bindingScope.destination_mem, ...listSourceMems(bindingScope).map(({ mem }) => mem)]
    // A source or a mem may itself be a link, a submodule or an archive.
    const locations = [
      ...bindingScope.sources.filter(isPathSource).map(({ pointer }) => pointer),
      ...mounts
        .filter(({ mem }) => mems.includes(mem))
        .flatMap(({ storage }) => (storage.type === 'git-branch' ? dirname(storage.gitdir) : (storage.path ?? []))),
    ].map((location) => getRelativePath(root, resolve(root, location)))
    return (
      this.hasSchemaChanges ||
      [getBindingFilePath(bindingId), getAdvanceStorePath(bindingId), MOUNTS_FILE, WORKSPACE_FILE].some((file) =>
        this.paths.has(file),
      ) ||
      mems.some((mem) => this.mems.has(mem)) ||
      locations.some((location) => this.findChangedAncestor(location) ?? this.findChangeViaLinks(location)) ||
      Object.values(this.getScopeChanges(bindingScope)).flat().length > 0
    )
  }
}
