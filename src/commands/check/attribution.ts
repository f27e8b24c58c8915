// Determines which findings the change under review caused, and which already existed at the base.

import { existsSync } from 'node:fs'
import { join, posix } from 'node:path'
import {
  type Anchor,
  getAnchorIdentity,
  getArtifactPath,
  isPathAnchor,
  resolveAnchorPath,
} from '../../memstead/anchors.js'
import { type Binding, type BindingScope, getBindingFilePath } from '../../memstead/binding.js'
import { isBlank } from '../../memstead/entity-text.js'
import type { Scope } from '../../memstead/scope.js'
import type { ChangedPaths } from '../../review/changed-paths.js'
import { type Review, readBaseAnchors, readBaseBindingScope } from '../../review/review.js'
import { listAncestors } from '../../util/paths.js'

/** Paths are from the workspace root. */
export interface FindingAttribution {
  /** The path that the finding refers to. */
  path: string
  /** The changed file that affects it. */
  changedFile?: string
  /** The change caused it, or edits the entity that has it. */
  isTheChanges: boolean
}

/** The settings of a binding that decide how an anchor is hashed. */
function serializeHashSettings({ sources, deny_paths }: BindingScope, anchor: Anchor): string {
  const { pointer, preparation, scope } = sources.find(({ name }) => name === anchor.source) ?? {}
  return JSON.stringify([pointer, preparation, anchor.grain === 'tree' && pointer !== undefined && [scope, deny_paths]])
}

/** The paths that `artifact` may denote if its name has an `@` or `#`, longest first. The engine reads none. */
export function listUntruncatedPaths(artifact: string): string[] {
  const endMatches = [...artifact.matchAll(/[@#]|$/g)].slice(1)
  return endMatches.map(({ index }) => artifact.slice(0, index)).reverse()
}

export class ChangeAttributor {
  private readonly root: string
  private readonly changedPaths: ChangedPaths
  private readonly baseScope?: BindingScope
  /** The anchors that the change wrote, and their entities. */
  private readonly writtenAnchors = new Set<Anchor>()
  private readonly reanchoredEntities: Set<string>
  /** The paths whose anchor the change removed. */
  private readonly unanchoredPaths = new Set<string>()
  /** Each changed path in scope, keyed by itself and by each ancestor directory. */
  private readonly changedPathByAncestor = new Map<string, string>()

  constructor(
    private readonly review: Review,
    private readonly binding: Binding,
    anchors: Anchor[],
  ) {
    this.root = review.workspace.root
    this.changedPaths = review.changedPaths
    this.baseScope = readBaseBindingScope(review, binding.id)
    for (const artifact of Object.values(this.changedPaths.getScopeChanges(binding)).flat()) {
      for (let path = artifact; !this.changedPathByAncestor.has(path); path = posix.dirname(path)) {
        this.changedPathByAncestor.set(path, artifact)
      }
    }
    const baseAnchors = readBaseAnchors(review, binding.destination_mem)
    const hashes = new Map(baseAnchors?.map((anchor) => [getAnchorIdentity(anchor), anchor.hash]))
    for (const anchor of baseAnchors ? anchors : []) {
      // The engine backfills an existing anchor's first hash, so that is not an edit of the entity.
      const hash = hashes.get(getAnchorIdentity(anchor))
      if (!hashes.has(getAnchorIdentity(anchor)) || (hash && hash !== anchor.hash)) this.writtenAnchors.add(anchor)
    }
    this.reanchoredEntities = new Set([...this.writtenAnchors].map(({ entity }) => entity))
    const currentIdentities = baseAnchors && new Set(anchors.map(getAnchorIdentity))
    for (const anchor of baseAnchors ?? anchors) {
      const isRemoved = currentIdentities?.has(getAnchorIdentity(anchor)) === false || this.wasDeleted(anchor.entity)
      if (isRemoved && anchor.grain !== 'url') this.unanchoredPaths.add(this.resolvePath(anchor))
    }
  }

  attributeAnchor(anchor: Anchor): FindingAttribution {
    const path = this.resolvePath(anchor)
    const isHashedDifferently =
      this.baseScope && serializeHashSettings(this.baseScope, anchor) !== serializeHashSettings(this.binding, anchor)
    const changedSourceFile = anchor.grain === 'url' ? undefined : this.findChangedFile(path)
    const changedFile = changedSourceFile ?? (isHashedDifferently ? getBindingFilePath(this.binding.id) : undefined)
    // Re-pinning one of an entity's anchors does not make the change responsible for the others.
    const isCausedByChange =
      changedFile !== undefined || this.writtenAnchors.has(anchor) || this.changedPaths.isEntityChanged(anchor.entity)
    return { path, changedFile, isTheChanges: isCausedByChange }
  }

  /** For a file that has no anchor, or none from the `entity` that names it. */
  attributeArtifact(artifact: string, entity?: string): FindingAttribution {
    const path = this.changedPaths.getEntityPath(artifact) ?? artifact
    const changedFile = this.changedPathByAncestor.get(path) ?? this.changedPaths.findChangedAncestor(path)
    const hasLostAnchor =
      this.unanchoredPaths.size > 0 && listAncestors(path).some((ancestor) => this.unanchoredPaths.has(ancestor))
    const isCausedByChange =
      changedFile !== undefined || hasLostAnchor || (entity !== undefined && this.changedPaths.isEntityChanged(entity))
    return { path, changedFile, isTheChanges: isCausedByChange }
  }

  isEntityChanged(entity: string): boolean {
    return this.reanchoredEntities.has(entity) || this.changedPaths.isEntityChanged(entity)
  }

  /** The engine skips an anchor that is outside all of the binding's scopes. */
  isInScope(anchor: Anchor): boolean {
    if (anchor.grain === 'entity') return true
    if (anchor.grain === 'url') return !anchor.source || this.binding.sources.some(({ name }) => name === anchor.source)
    const scopes = this.changedPaths.getScopes(this.binding).filter((scope) => !scope.isEmpty)
    const path = this.resolvePath(anchor)
    const isInsideScope = (scope: Scope) => {
      const scopePath = scope.fromArtifact(path)
      if (scope.findArtifactInScope(scopePath, anchor.grain === 'tree') !== undefined) return true
      // If no such file exists under the pointer, any interpretation of the anchor's path counts.
      return scope.containsAnchor(anchor) && (scopePath.startsWith('..') || !existsSync(join(this.root, path)))
    }
    return scopes.length === 0 || scopes.some(isInsideScope)
  }

  private resolvePath(anchor: Anchor): string {
    if (!isPathAnchor(anchor))
      return this.changedPaths.getEntityPath(getArtifactPath(anchor.artifact)) ?? anchor.artifact
    // A symbolic link whose target was deleted fails `existsSync`, but is still the anchor's path.
    const isKnownPath = (path: string) =>
      this.changedPathByAncestor.has(path) ||
      this.changedPaths.paths.has(path) ||
      existsSync(join(this.root, path)) ||
      this.changedPaths.paths.has(this.changedPaths.resolveLinks(path))
    const resolvePath = (path: string) => resolveAnchorPath(anchor, path, this.binding, isKnownPath)
    return (
      listUntruncatedPaths(anchor.artifact).map(resolvePath).find(isKnownPath) ??
      resolvePath(getArtifactPath(anchor.artifact))
    )
  }

  /** The path itself, a file below it, the submodule that contains it, or the target of its symbolic links. */
  private findChangedFile(path: string): string | undefined {
    const { changedPaths, changedPathByAncestor } = this
    return (
      changedPathByAncestor.get(path) ??
      changedPaths.findChangedAncestor(path) ??
      changedPaths.findChangeViaLinks(path) ??
      changedPathByAncestor.get(changedPaths.resolveLinks(path))
    )
  }

  private wasDeleted(entity: string): boolean {
    const change = this.review.files.get(this.changedPaths.getEntityPath(entity) ?? '')
    return change !== undefined && isBlank(change.after)
  }
}
