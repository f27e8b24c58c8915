// The change detection interface that every kind of source implements.

import type { Changes } from '../git/changes.js'

/**
 * A digest of a source's content at one time. `files` has a digest for each path, where git cannot tell what changed.
 */
export interface SourceDigest {
  digest: string
  files?: [path: string, digest: string][]
}

/** By `getDigestKey`. */
export type SourceDigests = Record<string, SourceDigest>

/**
 * The digest of a baseline whose content cannot be found. It equals no real digest, so the source counts as changed.
 */
export const UNKNOWN_DIGEST = 'unknown'

/** One source of a binding, compared with its baselines by content. */
export interface Tracker {
  /** Its name in baseline keys. */
  name: string
  /** Identifies the files that it covers. Cached digests are stored under it. */
  id: string
  /** The baseline that the engine would write now, if that is a commit id. */
  token?: string
  /** The baseline that the engine would write now, if that is made from file times. */
  readTimes?(): string
  /** The engine never writes a baseline for it, so we keep one. */
  ownBaseline?: true
  /** Set when the source is a mem, not files. */
  mem?: string
  /** A digest of its current content. */
  getCurrentDigest(): Promise<SourceDigest>
  /** A digest of its content at the baseline `token`. */
  getBaselineDigest(token: string): Promise<SourceDigest>
  /** The artifact ids of its files, each once, in the order of `compareText`. */
  listFiles(): Promise<string[]>
  /** Lists the changes since a baseline. Also fetches the baseline's commit, which the engine needs. */
  listChangesSince(token: string, baselineDigest: SourceDigest): Promise<Changes>
}
