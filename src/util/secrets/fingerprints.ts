// Lets a later process recognise a secret whose file the agent has deleted, without storing the value.

import { computeDigest } from '../files.js'
import type { Secret } from './values.js'

export interface Fingerprint extends Omit<Secret, 'value'> {
  length: number
  /** The sum of the value's UTF-16 code units. It can be rolled over a text, so few substrings need a digest. */
  checksum: number
  digest: string
}

export function createFingerprint({ value, ...secret }: Secret): Fingerprint {
  const checksum = value.split('').reduce((sum, codeUnit) => sum + codeUnit.charCodeAt(0), 0)
  return { ...secret, length: value.length, checksum, digest: computeDigest(value) }
}

export function findByFingerprint(
  text: string,
  { length, checksum, digest, ...secret }: Fingerprint,
): Secret | undefined {
  let sum = 0
  for (let end = 1; end <= text.length; end++) {
    const start = end - length
    sum += text.charCodeAt(end - 1) - (start > 0 ? text.charCodeAt(start - 1) : 0)
    if (start >= 0 && sum === checksum && computeDigest(text.slice(start, end)) === digest) {
      return { ...secret, value: text.slice(start, end) }
    }
  }
  return undefined
}
