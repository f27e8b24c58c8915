// Orders the deletion of entities, since the engine refuses to delete one that another still links to.

import { listLinks } from '../../memstead/entity-text.js'
import { readEntities } from '../../memstead/mem-files.js'
import type { Workspace } from '../../memstead/workspace.js'
import { appendToGroup } from '../../util/collections.js'
import { createDiagnostic, type Diagnostic } from '../../util/errors.js'
import { formatTruncatedList } from '../../util/text.js'

/** Sorts each entity after its referrers. Warns of links from entities that are not deleted before it. */
export async function orderDeletions(workspace: Workspace, entities: Set<string>) {
  const referrers = new Map<string, string[]>()
  for (const { mem } of entities.size > 0 ? workspace.mounts : []) {
    // A mem that cannot be read is reported by the checks that need it.
    for (const [id, text] of await readEntities(workspace, mem).catch(() => [])) {
      for (const link of new Set(listLinks(mem, text)))
        if (link !== id && entities.has(link)) appendToGroup(referrers, link, id)
    }
  }
  const visitedEntities = new Set<string>()
  const orderedEntities = new Set<string>()
  const diagnostics: Diagnostic[] = []
  const visitEntity = (entity: string) => {
    if (visitedEntities.has(entity) || !entities.has(entity)) return
    visitedEntities.add(entity)
    referrers.get(entity)?.forEach(visitEntity)
    const remainingReferrers = referrers.get(entity)?.filter((referrer) => !orderedEntities.has(referrer)) ?? []
    const message = `${entity} has lost all its files. Before it can be deleted, remove the links to it from ${formatTruncatedList(remainingReferrers)}.`
    if (remainingReferrers.length > 0) diagnostics.push(createDiagnostic('warning', message))
    orderedEntities.add(entity)
  }
  entities.forEach(visitEntity)
  return { orderedEntities: [...orderedEntities], diagnostics }
}
