// Decides which files are excluded, and when an exclusion needs another review.

import type { Advance } from '../memstead/advance.js'
import { isCredentialFile } from '../util/secrets/credential-files.js'

/** Growth of up to this many bytes never needs a review, however small the file was. */
const MIN_GROWTH_BYTES = 500

/** The reason why `path` is excluded with no model, whatever its binding says. Undefined for an ordinary file. */
export function getAutomaticExclusionReason(path: string): string | undefined {
  return isCredentialFile(path) ? 'A credential file, which no model is shown' : undefined
}

export function isAutomaticallyExcluded(path: string): boolean {
  return getAutomaticExclusionReason(path) !== undefined
}

export function isExcluded(advance: Advance, path: string): boolean {
  return advance.excluded.has(path) || isAutomaticallyExcluded(path)
}

/** Sizes are in bytes. The threshold doubles with each review, so a file that keeps growing costs few runs. */
export function isOverReviewThreshold(size: number, reviewedSize: number): boolean {
  return size - reviewedSize > Math.max(reviewedSize, MIN_GROWTH_BYTES)
}
