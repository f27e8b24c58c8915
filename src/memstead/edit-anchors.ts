// Edits a mem's anchors file directly, because the engine can change only one entity's anchors in a call.

import { appendToGroup } from '../util/collections.js'
import { encodeJson } from '../util/json.js'
import { type Anchor, getAnchorIdentity, parseAnchors, readAnchors } from './anchors.js'
import { correctTreeStates, readCloneHashes } from './clone-hashes.js'
import type { Engine } from './engine.js'
import { lockWorkspace } from './lock.js'
import { readMemFile, writeMemFile } from './mem-files.js'
import { ANCHORS_FILE } from './mems.js'
import type { Workspace } from './workspace.js'

/** An agent may call `accept` twice at once. Without this lock, one call would overwrite the other's edits. */
export async function withAcceptLock<T>(root: string, callback: () => Promise<T>): Promise<T> {
  const releaseLock = await lockWorkspace(root, 'accept')
  return callback().finally(releaseLock)
}

/**
 * Replaces each anchor with what `editAnchor` returns, or drops it if that is undefined. `editAnchor` gets all of an
 * anchor's fields, also those that only the engine reads. `message` is the commit message in a mem-repo.
 */
export async function editAnchors(
  workspace: Workspace,
  mem: string,
  message: string,
  editAnchor: (anchor: Anchor) => Anchor | undefined,
): Promise<void> {
  const { bytes } = await readMemFile(workspace, mem, ANCHORS_FILE)
  const anchorsFile: { entities: Record<string, Omit<Anchor, 'entity'>[]> } = JSON.parse(`${bytes}`)
  const anchors = Object.entries(anchorsFile.entities).flatMap(([entity, rows]) =>
    rows.flatMap((row) => editAnchor({ ...row, entity }) ?? []),
  )
  const rowsByEntity = new Map<string, object[]>()
  for (const { entity, ...row } of new Map(anchors.map((anchor) => [getAnchorIdentity(anchor), anchor])).values())
    appendToGroup(rowsByEntity, entity, row)
  const editedBytes = encodeJson({ ...anchorsFile, entities: Object.fromEntries(rowsByEntity) })
  if (!editedBytes.equals(encodeJson(anchorsFile)))
    await writeMemFile(workspace, mem, ANCHORS_FILE, editedBytes, message)
}

/** Anchors that had no hash before a call to the engine, by whether they may keep the hash that it fills in. */
export interface HashlessAnchors {
  allowed: Anchor[]
  withheld: Anchor[]
}

const CORRECTION_MESSAGE = 'Correct the hashes that the engine filled in'

/**
 * Removes the hashes that the engine filled in for `withheld`. A tree anchor in `allowed` gets the hash that it has in
 * a clean clone: see `readCloneHashes`, also for `includesUntracked`.
 */
export async function correctFilledHashes(
  workspace: Workspace,
  mem: string,
  { allowed: anchorsToHash, withheld: anchorsToSkip }: HashlessAnchors,
  includesUntracked = false,
): Promise<void> {
  const hashes = new Map<string, string | undefined>(
    await readCloneHashes(workspace, mem, anchorsToHash, includesUntracked),
  )
  for (const anchor of anchorsToSkip) hashes.set(getAnchorIdentity(anchor), undefined)
  const shouldCorrectHash = (anchor: Anchor) =>
    anchor.hash_source === 'backfill' && hashes.has(getAnchorIdentity(anchor))
  if (hashes.size === 0 || !(await readAnchors(workspace, mem)).some(shouldCorrectHash)) return
  await editAnchors(workspace, mem, CORRECTION_MESSAGE, (anchor) => {
    const hash = hashes.get(getAnchorIdentity(anchor))
    return shouldCorrectHash(anchor) ? { ...anchor, hash, hash_source: hash && anchor.hash_source } : anchor
  })
}

/**
 * Has the engine hash the hashless anchors that satisfy `shouldHash`, and returns its response. The engine hashes all
 * the others too, from the content on disk. That would hide their drift, so those hashes are removed again.
 */
export async function hashAnchors(
  workspace: Workspace,
  mem: string,
  engine: Engine,
  shouldHash: (anchor: Anchor) => boolean,
  includesUntracked = false,
) {
  const { name, bytes } = await readMemFile(workspace, mem, ANCHORS_FILE)
  const verifyResult = await engine.verifyAnchors(mem)
  if (bytes && verifyResult.hash_backfilled > 0) {
    const hashlessAnchors = parseAnchors(name, bytes).filter(({ hash }) => !hash)
    const anchorsToHash = hashlessAnchors.filter(shouldHash)
    const anchorsToSkip = hashlessAnchors.filter((anchor) => !shouldHash(anchor))
    // The old bytes leave no diff, even where the engine has reformatted the file.
    if (anchorsToHash.length === 0) await writeMemFile(workspace, mem, ANCHORS_FILE, bytes, CORRECTION_MESSAGE)
    else
      await correctFilledHashes(workspace, mem, { allowed: anchorsToHash, withheld: anchorsToSkip }, includesUntracked)
  }
  return { ...verifyResult, anchors: await correctTreeStates(workspace, mem, verifyResult.anchors, includesUntracked) }
}
