// Finds corruption in a change to a mem: unreadable files, and the loss of many entities. The gate and the check share
// it.

import { isUtf8 } from 'node:buffer'
import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { catchUserError, UserError } from '../util/errors.js'
import { assertSizeWithinLimit } from '../util/files.js'
import { getRelativePath } from '../util/paths.js'
import { parseAdvance } from './advance.js'
import { type Anchor, getAnchorPath, isPathAnchor, parseAnchors } from './anchors.js'
import type { Binding } from './binding.js'
import type { Engine } from './engine.js'
import { hasConflictMarkers, isBlank } from './entity-text.js'
import { getEntityId, listEntityFiles } from './mem-files.js'
import type { FileChange } from './mem-locations.js'
import { ANCHORS_FILE, CONFIG_FILE, getMaxMegabytes, isEntityFile, isEntityText, parseBaselines } from './mems.js'
import type { Workspace } from './workspace.js'

/** A run may lose `MAX_LOSS_RATIO` of a mem's entities or `MAX_LOSS_COUNT` of them, whichever is more. */
const MAX_LOSS_RATIO = 1 / 5
const MAX_LOSS_COUNT = 2

function assertReadable({ name, file }: FileChange, bytes: Buffer | undefined): void {
  if (!bytes) return
  if (file === CONFIG_FILE) parseBaselines(name, bytes)
  else if (file === ANCHORS_FILE) parseAnchors(name, bytes)
  else if (name.startsWith('.memstead/state/advance/')) parseAdvance(name, bytes)
  else if (isEntityFile(file) && !isUtf8(bytes)) throw new UserError(`${name} is not UTF-8 text.`)
  else if (isEntityFile(file) && hasConflictMarkers(`${bytes}`)) throw new UserError(`${name} has conflict markers.`)
}

/** A file that was already unreadable does not count against `change`. */
const isReadableBeforeChange = (change: FileChange): boolean =>
  !(catchUserError(() => assertReadable(change, change.before)) instanceof UserError)

/** Throws if the change leaves one of Memstead's files unreadable. */
export function assertFileIntegrity(change: FileChange & { oversize?: boolean }): void {
  const { name, file, before, after, oversize } = change
  if (oversize) assertSizeWithinLimit(name, Infinity, getMaxMegabytes(file ?? name))
  if (after && !before && file?.includes('\uFFFD')) throw new UserError(`The name of ${name} is not UTF-8.`)
  if (file === ANCHORS_FILE && after && isBlank(after) && !isBlank(before)) throw new UserError(`${name} is empty.`)
  // The engine loads any text as an entity, so it would not notice one that was truncated or overwritten.
  if (isEntityFile(file) && !isBlank(after) && isEntityText(`${before}`) && !isEntityText(`${after}`)) {
    throw new UserError(`${name} has lost its front matter.`)
  }
  if (isReadableBeforeChange(change)) assertReadable(change, after)
}

/** Throws if the engine cannot load an entity file that was readable before these changes. */
export async function assertNoLoadErrors(engine: Engine, root: string, changes: FileChange[]): Promise<void> {
  const changedPaths = new Set(changes.filter(isReadableBeforeChange).flatMap(({ name, file }) => [name, file]))
  for (const { file, error } of await engine.listLoadErrors()) {
    const name = getRelativePath(root, resolve(root, file))
    if (changedPaths.has(name)) throw new UserError(`The engine cannot load ${name}: ${error}`)
  }
}

/** The entities of `mem` that the changes create, rewrite and delete. */
export function classifyEntityChanges<T extends FileChange>(mem: string, changes: T[]) {
  const entities = changes.flatMap((change) =>
    change.mem === mem && change.file && isEntityFile(change.file)
      ? { ...change, id: getEntityId(mem, change.file) }
      : [],
  )
  return {
    created: entities.filter(({ before, after }) => isBlank(before) && !isBlank(after)),
    rewritten: entities.filter(({ before, after }) => !isBlank(before) && !isBlank(after)),
    deleted: entities.filter(({ before, after }) => !isBlank(before) && isBlank(after)),
  }
}

export type EntityChanges = ReturnType<typeof classifyEntityChanges>

export interface AnchorChange {
  before: Anchor[]
  after: Anchor[]
}

/**
 * An entity is lost if it is deleted or left with no anchor, unless it was only renamed, or all of its source files are
 * deleted. `assumedPresentPaths` count as existing.
 */
export function listLostEntities(
  workspace: Workspace,
  binding: Binding,
  { created, deleted }: EntityChanges,
  anchorChange: AnchorChange,
  assumedPresentPaths = new Set<string>(),
): string[] {
  const { root } = workspace
  const getEntityIds = (anchorList: Anchor[]) => new Set(anchorList.map(({ entity }) => entity))
  const anchoredIdsBefore = getEntityIds(anchorChange.before)
  const anchoredIdsAfter = getEntityIds(anchorChange.after)
  const candidateIds = new Set([
    ...deleted.map(({ id }) => id),
    ...[...anchoredIdsBefore].filter((id) => !anchoredIdsAfter.has(id)),
  ])
  const createdTexts = new Set(created.map(({ after }) => getRenameInvariantText(after)))
  for (const { id, before } of deleted) if (createdTexts.has(getRenameInvariantText(before))) candidateIds.delete(id)

  const isExistingPath = (path: string) => assumedPresentPaths.has(path) || existsSync(join(root, path))
  const idsWithSource = getEntityIds(
    anchorChange.before.filter(
      (anchor) =>
        candidateIds.has(anchor.entity) &&
        (!isPathAnchor(anchor) || isExistingPath(getAnchorPath(root, anchor, binding))),
    ),
  )
  return [...candidateIds].filter((id) => idsWithSource.has(id) || !anchoredIdsBefore.has(id))
}

export const isMassLoss = (lostCount: number, entityCount: number): boolean =>
  lostCount > Math.max(MAX_LOSS_COUNT, entityCount * MAX_LOSS_RATIO)

export async function countEntitiesBeforeChanges(
  workspace: Workspace,
  mem: string,
  { created, deleted }: EntityChanges,
) {
  const files = await listEntityFiles(workspace, mem)
  return files.length + deleted.filter(({ after }) => !after).length - created.length
}

/** Finds a change that loses too much of a mem, as `rm kb/*.md` does. */
export async function findMassLoss(
  workspace: Workspace,
  binding: Binding,
  entityChanges: EntityChanges,
  anchorChange: AnchorChange,
): Promise<{ lost: string[]; total: number } | undefined> {
  const lostIds = listLostEntities(workspace, binding, entityChanges, anchorChange)
  const entityCount =
    lostIds.length > 0 ? await countEntitiesBeforeChanges(workspace, binding.destination_mem, entityChanges) : 0
  return isMassLoss(lostIds.length, entityCount) ? { lost: lostIds, total: entityCount } : undefined
}

/** An entity's text, without the dates that the engine writes into its front matter. */
const normalizeEntity = (bytes: Buffer | string | undefined) =>
  `${bytes ?? ''}`
    .replace(/^\uFEFF?---\r?\n[\s\S]*?\n---/, (frontMatter) =>
      frontMatter.replace(/^(last_modified|created_date):.*$/gm, ''),
    )
    .replace(/\s+/g, ' ')
    .trim()

/** An anchors file without its formatting, and without the times at which the engine last observed each anchor. */
const normalizeAnchors = (bytes: Buffer | undefined) =>
  `${bytes ?? ''}`.replace(/"at":\s*"[^"]*"|("(?:[^"\\]|\\.)*")|\s+/g, '$1')

export const stripWhitespace = (text: string) => text.replace(/\s+/g, '')

/** An entity's text without its title and links, so that it is the same before and after a rename. */
const getRenameInvariantText = (bytes: Buffer | undefined): string =>
  stripWhitespace(normalizeEntity(`${bytes ?? ''}`.replace(/\[\[[^\]]*\]\]|^# .*/gm, '[[]]')))

/** Only whitespace and the engine's timestamps differ. */
export function isFormattingOnlyChange({ file, before, after }: FileChange): boolean {
  const normalizeContent = isEntityFile(file) ? normalizeEntity : normalizeAnchors
  return normalizeContent(before) === normalizeContent(after)
}
