// Writes and parses the `Memstead-Base` trailer, which records what a commit of the work branch was made on.

import { isCommitId } from '../git/objects.js'
import { listTreeRecords } from '../git/trees.js'
import { computeDigest } from '../util/files.js'
import type { Destination } from './destination.js'

export interface BaseTrailer {
  /** A digest of the base's mems in this commit. If it equals the digest of the base's tip, no merge is needed. */
  digest: string
  /** The tip of the base when the commit was made. Trailers of earlier releases have only `digest`. */
  baseTip?: string
  /** The commit's first parent when it was made. A rebase changes the parent and keeps the trailer. */
  parent?: string
}

const BASE_TRAILER_PATTERN = /^Memstead-Base: (.*)/gm

export async function digestMems({ remote, layout }: Destination, commit: string): Promise<string> {
  const entries = await listTreeRecords(remote, commit)
  return computeDigest(entries.filter((entry) => layout.isWorkPath(entry.slice(entry.indexOf('\t') + 1))).join('\0'))
}

/** Returns `message` with a trailer for a commit on `parent` whose tree includes the mems of `baseTip`. */
export async function setBaseTrailer(destination: Destination, message: string, baseTip: string, parent: string) {
  const text = message.replace(BASE_TRAILER_PATTERN, '').trimEnd()
  // A subject alone needs a blank line before its first trailer.
  const separator = text.includes('\n') ? '\n' : '\n\n'
  return `${text}${separator}Memstead-Base: ${await digestMems(destination, baseTip)} ${baseTip} ${parent}\n`
}

/** Parses the first trailer: a squashed commit has several, oldest first. */
export function parseBaseTrailer(message: string): BaseTrailer | undefined {
  const [match] = message.matchAll(BASE_TRAILER_PATTERN)
  const [digest, ...commits] = match?.[1]?.trim().split(' ') ?? []
  const [baseTip, parent] = commits.every(isCommitId) ? commits : []
  return digest ? { digest, baseTip, parent } : undefined
}
