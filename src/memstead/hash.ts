// Hashes files, directories and entities as the engine does, to compare them with the hashes in anchors.

import { isUtf8 } from 'node:buffer'
import { existsSync, readFileSync, statSync } from 'node:fs'
import { computeDigest, MEGABYTE } from '../util/files.js'

const MAX_HASHED_BYTES = 256 * MEGABYTE

/** For an entity's text, this is the `expected_hash` that the engine's update asks for. */
export const hashText = (text: string | Uint8Array): string => computeDigest(text).slice(0, 16)

/** An anchor's hash of a file, unless its source sets a `preparation`. 'gone' if there is no such file. */
export function hashFile(path: string): string {
  const stats = existsSync(path) ? statSync(path) : undefined
  if (!stats?.isFile()) return 'gone'
  if (stats.size > MAX_HASHED_BYTES) return `size${stats.size}`
  return hashContent(readFileSync(path))
}

export function hashContent(bytes: Buffer): string {
  if (!isUtf8(bytes)) return hashText(bytes)
  const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n')
  let endIndex = text.length
  while (text[endIndex - 1] === '\n') endIndex--
  return hashText(text.slice(0, endIndex))
}

/** An anchor's hash of a directory. `files` are those of its source in it: sorted, and from the workspace root. */
export const hashTree = (files: string[], getFileHash: (file: string) => string): string =>
  hashContent(Buffer.from(files.map((file) => `${getFileHash(file)}  ${file}`).join('\n')))
