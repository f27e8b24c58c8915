// Reads and writes a binding's advance store, and the marker of a finished one-shot build. The store is the engine's
// file of exclusions and dispositions. A disposition marks a file's change since the baseline as processed.

import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod/mini'
import { type Changes, createEmptyChanges } from '../git/changes.js'
import { sortRecordByKey } from '../util/collections.js'
import { computeDigest, isDirectory, readFileWithLimit, writeFileAtomically } from '../util/files.js'
import { parseJson } from '../util/json.js'
import type { Binding } from './binding.js'
import { hashFile } from './hash.js'

const recordSchema = z._default(z.record(z.string(), z.unknown()), {})
const advanceSchema = z.object({
  dispositions: recordSchema,
  exclusions: recordSchema,
  entity_exclusions: recordSchema,
})

export const getAdvanceStorePath = (bindingId: string): string => `.memstead/state/advance/${bindingId}.json`
export const getOneShotMarkerPath = (bindingId: string): string => `.memstead/state/one-shot/${bindingId}.done`

export interface Advance {
  dispositions: Record<string, string>
  /** Changed files with a disposition for their current content. */
  disposed: Set<string>
  /** Files that have changed since their disposition. */
  reopened: string[]
  excluded: Set<string>
  /** The reason of each exclusion. */
  exclusions: Record<string, unknown>
  /** A digest of the decisions. It omits `frozen_slice`, which `advance` writes even when nothing was decided. */
  digest: string
}

export const MAX_ADVANCE_MEGABYTES = 64

/** The engine accepts any text as a disposition. The suffix `hash` identifies the file content that it applies to. */
export const tagDisposition = (verdict: string, hash: string): string => `${verdict} @${hash}`
export const getDispositionHash = (disposition = ''): string | undefined => / @(\w+)$/.exec(disposition)?.[1]

/** `commit` precedes the hash, because released versions read the hash from the end of a disposition. */
export function formatAcceptedDisposition(commit: string | undefined): string {
  return commit ? `accepted at ${commit}` : 'accepted'
}

export function getAcceptedCommit({ dispositions }: Advance, path: string): string | undefined {
  return /^accepted at ([0-9a-f]{40,64}) @\w+$/.exec(dispositions[path] ?? '')?.[1]
}

/** The key under which a large file's disposition records how much of it has been read. */
export const getPartKey = (path: string, kind: 'change' | 'file'): string => `${path}#part of the ${kind}`
export const isPartKey = (key: string): boolean => /#part of the (change|file)$/.test(key)

/** The engine drops fields that it does not know, so an exclusion's reviewed size is a suffix of its reason. */
const REVIEWED_SIZE_PATTERN = / \(reviewed at (\d+) bytes\)$/

export function getReviewedSize({ exclusions }: Advance, path: string): number | undefined {
  const size = REVIEWED_SIZE_PATTERN.exec(`${exclusions[path]}`)?.[1]
  return size === undefined ? undefined : Number(size)
}

/** Does nothing if `path` is not excluded. */
export function setReviewedSize({ exclusions }: AdvanceStore, path: string, size: number): void {
  if (!Object.hasOwn(exclusions, path)) return
  exclusions[path] = `${`${exclusions[path]}`.replace(REVIEWED_SIZE_PATTERN, '')} (reviewed at ${size} bytes)`
}

export function readAdvance(root: string, bindingId: string): Advance {
  const advance = parseAdvance(
    getAdvanceStorePath(bindingId),
    readFileWithLimit(root, getAdvanceStorePath(bindingId), MAX_ADVANCE_MEGABYTES),
  )
  for (const path of advance.disposed) {
    const hash = getDispositionHash(advance.dispositions[path])
    // A submodule has no hash to compare.
    if (hash === undefined || (hash === hashFile(join(root, path)) && !isDirectory(join(root, path)))) continue
    advance.disposed.delete(path)
    advance.reopened.push(path)
  }
  return advance
}

export function parseAdvance(fileName: string, bytes: Buffer | undefined): Advance {
  if (!bytes)
    return { dispositions: {}, disposed: new Set(), reopened: [], excluded: new Set(), exclusions: {}, digest: '' }
  const store = parseJson(fileName, bytes, advanceSchema)
  const hasDecisions = Object.values(store).some((decisions) => Object.keys(decisions).length > 0)
  return {
    dispositions: Object.fromEntries(
      Object.entries(store.dispositions).map(([path, disposition]) => [path, `${disposition}`]),
    ),
    disposed: new Set(Object.keys(store.dispositions).filter((key) => !isPartKey(key))),
    reopened: [],
    excluded: new Set(Object.keys(store.exclusions)),
    exclusions: store.exclusions,
    digest: hasDecisions ? computeDigest(JSON.stringify(store)) : '',
  }
}

export interface AdvanceStore {
  binding: string
  frozen_slice: Changes
  dispositions: Record<string, string>
  exclusions: Record<string, string>
  exclusion_sources: Record<string, string>
}

/** The complete store, with the fields that only the engine reads. */
export function readAdvanceStore(root: string, bindingId: string): AdvanceStore {
  const bytes = readFileWithLimit(root, getAdvanceStorePath(bindingId), MAX_ADVANCE_MEGABYTES)
  parseAdvance(getAdvanceStorePath(bindingId), bytes)
  const emptyStore = {
    binding: bindingId,
    frozen_slice: createEmptyChanges(),
    dispositions: {},
    exclusions: {},
    exclusion_sources: {},
  }
  return { ...emptyStore, ...JSON.parse(`${bytes ?? '{}'}`) }
}

/** As the engine does, it sorts the keys, omits empty records, and deletes a store that holds no decision. */
export function writeAdvanceStore(root: string, store: AdvanceStore): void {
  const { binding: bindingId, frozen_slice, ...records } = store
  const nonEmptyRecords = Object.entries(records).filter(([, record]) => Object.keys(record).length > 0)
  const sortedRecords = nonEmptyRecords.map(([name, record]) => [
    name,
    Array.isArray(record) ? record : sortRecordByKey(record),
  ])
  const text = JSON.stringify(
    { binding: bindingId, frozen_slice, dispositions: {}, ...Object.fromEntries(sortedRecords) },
    null,
    2,
  )
  if (nonEmptyRecords.length > 0) writeFileAtomically(join(root, getAdvanceStorePath(bindingId)), text)
  else rmSync(join(root, getAdvanceStorePath(bindingId)), { force: true })
}

export const hasOneShotMarker = (root: string, { id, operations }: Binding): boolean =>
  operations.build?.mode === 'one-shot' && existsSync(join(root, getOneShotMarkerPath(id)))

export function writeOneShotMarker(root: string, bindingId: string): void {
  const text = 'This one-shot build has run. To run it again, start memstead-loop with "force" and this binding.\n'
  writeFileAtomically(join(root, getOneShotMarkerPath(bindingId)), text)
}
