// Finds integrity errors that a change introduces in a mem, by the same rules as for an agent's run.

import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { getAdvanceStorePath } from '../../memstead/advance.js'
import { type Anchor, readAnchors } from '../../memstead/anchors.js'
import type { Binding } from '../../memstead/binding.js'
import type { Engine } from '../../memstead/engine.js'
import {
  assertFileIntegrity,
  assertNoLoadErrors,
  classifyEntityChanges,
  findMassLoss,
} from '../../memstead/integrity.js'
import type { FileChange } from '../../memstead/mem-locations.js'
import { ANCHORS_FILE, CONFIG_FILE, readMems } from '../../memstead/mems.js'
import { listMemBindingIds } from '../../memstead/workspace.js'
import { selectInScopeChanges } from '../../memstead/write-scope.js'
import { type Review, readBaseAnchors } from '../../review/review.js'
import { catchUserError, createDiagnostic, type Diagnostic, UserError } from '../../util/errors.js'
import { formatTruncatedList } from '../../util/text.js'

function listMemChanges({ workspace, changedPaths, files }: Review, mems: string[]): FileChange[] {
  const advanceStores = mems.flatMap((mem) => listMemBindingIds(workspace, mem)).map(getAdvanceStorePath)
  const memChanges = [...files.values()].filter(({ mem }) => mem === undefined || mems.includes(mem))
  return selectInScopeChanges({ ...changedPaths.memLocations, mem: '', mems, files: advanceStores }, memChanges)
}

/** The engine never deletes this file: with no anchor left, it writes an empty list. */
function assertAnchorsFileKept(review: Review, { name, mem, file, after }: FileChange): void {
  if (!mem || file !== ANCHORS_FILE || after) return
  const hasEntityFile = ({ entity }: Anchor) =>
    existsSync(join(review.workspace.root, review.changedPaths.getEntityPath(entity) ?? ''))
  if (readBaseAnchors(review, mem)?.some(hasEntityFile))
    throw new UserError(`This change deletes ${name}, so no drift could show in "${mem}".`, 'Restore it from the base.')
}

/** Errors for the files of these mems that the change leaves unreadable. This needs no engine and no binding. */
export async function findIntegrityErrors(review: Review, mems: string[]): Promise<Diagnostic[]> {
  const changes = listMemChanges(review, mems)
  const memsWithoutConfig = changes.flatMap(({ mem, file, after }) =>
    mem && file === CONFIG_FILE && !after ? mem : [],
  )
  const getMem = await readMems(review.workspace, memsWithoutConfig)
  return [
    ...changes.map((change) => catchUserError(() => assertFileIntegrity(change))),
    ...changes.map((change) => catchUserError(() => assertAnchorsFileKept(review, change))),
    ...memsWithoutConfig.map((mem) => catchUserError(() => getMem(mem))),
  ]
    .filter((result) => result instanceof UserError)
    .map(({ message }) => createDiagnostic('error', message))
}

/** Throws if the engine cannot load an entity that the change wrote. */
export async function assertEntitiesLoad(review: Review, engine: Engine, mem: string): Promise<void> {
  const { created, rewritten } = classifyEntityChanges(mem, listMemChanges(review, [mem]))
  // `findIntegrityErrors` has reported the others.
  const writtenEntities = [...created, ...rewritten].filter(
    (change) => !(catchUserError(() => assertFileIntegrity(change)) instanceof UserError),
  )
  if (writtenEntities.length === 0) return
  // Asking the engine for its load errors is slow in a large mem, so we first see whether any entity is missing.
  const loadedIds = new Set((await engine.listEntities(mem)).map(({ id }) => id))
  if (writtenEntities.some(({ id }) => !loadedIds.has(id)))
    await assertNoLoadErrors(engine, review.workspace.root, writtenEntities)
}

/** Deleting many entities fails an agent's run. A user may intend it, so here it is only a warning. */
export async function createMassDeletionWarnings(review: Review, binding: Binding): Promise<Diagnostic[]> {
  const { workspace } = review
  const mem = binding.destination_mem
  const changes = listMemChanges(review, [mem])
  if (changes.length === 0) return []
  const currentAnchors = await readAnchors(workspace, mem)
  const anchors = { before: readBaseAnchors(review, mem) ?? currentAnchors, after: currentAnchors }
  const loss = await findMassLoss(workspace, binding, classifyEntityChanges(mem, changes), anchors)
  if (!loss) return []
  const lossSummary = `${loss.lost.length} of the ${loss.total} entities of "${mem}", or all their anchors`
  return [
    createDiagnostic(
      'warning',
      `This change deletes ${lossSummary}, though their sources are not gone: ${formatTruncatedList(loss.lost)}.`,
    ),
  ]
}
