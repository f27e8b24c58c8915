// Moves an entity's anchors when its file is renamed by hand. The engine keeps them under the entity's id, which is the
// file's name, so they would otherwise keep the old id and never show drift.

import { type Anchor, getTargetKey, readAnchors } from './anchors.js'
import { editAnchors } from './edit-anchors.js'
import { getEntityId } from './mem-files.js'
import { findMemFile, locateMems } from './mem-locations.js'
import { isEntityFile } from './mems.js'
import type { Workspace } from './workspace.js'

/** New ids by old, where the old one still has anchors. `renames` are from the workspace root. */
export function findMovedEntities(workspace: Workspace, mem: string, renames: Map<string, string>, anchors: Anchor[]) {
  const memLocations = locateMems(workspace)
  const findEntityId = (path: string) => {
    const memFile = findMemFile(memLocations, path)
    return memFile?.mem === mem && isEntityFile(memFile.file) ? getEntityId(mem, memFile.file) : undefined
  }
  const anchoredIds = new Set(anchors.map(({ entity }) => entity))
  const renamedIds = new Map<string, string>()
  for (const [oldId, newId] of [...renames].map((paths) => paths.map(findEntityId))) {
    if (oldId && newId && oldId !== newId && anchoredIds.has(oldId)) renamedIds.set(oldId, newId)
  }
  return renamedIds
}

/** Call it under `withAcceptLock`. Where both ids have an anchor on an artifact, that of the new id stays. */
export async function moveAnchors(workspace: Workspace, mem: string, renamedIds: Map<string, string>): Promise<void> {
  const existingKeys = new Set((await readAnchors(workspace, mem)).map(getTargetKey))
  await editAnchors(workspace, mem, 'Move the anchors of renamed entities', (anchor) => {
    const entity = renamedIds.get(anchor.entity)
    if (!entity) return anchor
    return existingKeys.has(getTargetKey({ ...anchor, entity })) ? undefined : { ...anchor, entity }
  })
}
