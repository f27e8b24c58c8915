// Finds the anchors that a change to a path affects.

import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { appendToGroup } from '../util/collections.js'
import { createLinkResolver, listAncestors } from '../util/paths.js'
import {
  type Anchor,
  type AnchorTarget,
  getArtifactPath,
  getTargetKey,
  isPathAnchor,
  readAnchors,
  resolveAnchorPath,
} from './anchors.js'
import type { BindingScope } from './binding.js'
import { findEntityFile, locateMems, type MemLocations } from './mem-locations.js'
import type { Workspace } from './workspace.js'

/**
 * An anchor with the `path` that it names, and the path `reached` by following links. Both are from the workspace root.
 */
export interface ResolvedAnchor extends Anchor {
  path: string
  reached: string
}

export class AnchorIndex {
  /** Each anchor under its paths, and under every directory above them. */
  private readonly anchorsByAncestor = new Map<string, ResolvedAnchor[]>()
  private readonly treeAnchorsByPath = new Map<string, ResolvedAnchor[]>()

  private constructor(readonly anchors: ResolvedAnchor[]) {
    for (const anchor of anchors) {
      const paths = new Set([anchor.path, anchor.reached])
      for (const path of new Set([...paths].flatMap(listAncestors))) appendToGroup(this.anchorsByAncestor, path, anchor)
      for (const path of anchor.grain === 'tree' ? paths : []) appendToGroup(this.treeAnchorsByPath, path, anchor)
    }
  }

  /**
   * An anchor's path may start from a source's pointer or from the root. For a deleted file the disk cannot tell which,
   * so `changedPaths` decides. `anchorsOverride` replaces the mem's current anchors.
   */
  static async read(
    workspace: Workspace,
    bindingScope: BindingScope,
    changedPaths: Iterable<string>,
    anchorsOverride?: Anchor[],
  ): Promise<AnchorIndex> {
    const { root } = workspace
    const affectedPaths = new Set([...changedPaths].flatMap(listAncestors))
    const resolveLinks = createLinkResolver(root)
    const isExistingOrChanged = (path: string) =>
      affectedPaths.has(path) || existsSync(join(root, path)) || affectedPaths.has(resolveLinks(path))
    let memLocations: MemLocations | undefined
    const resolvePaths = (anchor: Anchor): ResolvedAnchor => {
      const declaredPath = getArtifactPath(anchor.artifact)
      if (!isPathAnchor(anchor)) {
        memLocations ??= locateMems(workspace)
        return { ...anchor, path: declaredPath, reached: findEntityFile(memLocations, declaredPath) ?? declaredPath }
      }
      const path = resolveAnchorPath(anchor, declaredPath, bindingScope, isExistingOrChanged)
      return { ...anchor, path, reached: resolveLinks(path) }
    }
    const anchors = anchorsOverride ?? (await readAnchors(workspace, bindingScope.destination_mem))
    return new AnchorIndex(anchors.filter(({ grain }) => grain !== 'url').map(resolvePaths))
  }

  /** The anchors that these findings, or rows of the engine's list, are about. */
  select(targets: AnchorTarget[]): ResolvedAnchor[] {
    const keys = new Set(targets.map(getTargetKey))
    return this.anchors.filter((anchor) => keys.has(getTargetKey(anchor)))
  }

  findByPaths(paths: string[]): Set<ResolvedAnchor> {
    return new Set(paths.flatMap((path) => this.findByPath(path)))
  }

  /** The anchors on a file and on the trees that contain it. A submodule has those of the files in it. */
  findByPath(path: string): ResolvedAnchor[] {
    const treeAnchors =
      this.treeAnchorsByPath.size > 0
        ? listAncestors(path).flatMap((directory) => this.treeAnchorsByPath.get(directory) ?? [])
        : []
    return [...new Set([...(this.anchorsByAncestor.get(path) ?? []), ...treeAnchors])]
  }
}
