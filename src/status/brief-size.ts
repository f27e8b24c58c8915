// Defines the size limits of a brief, and counts the briefs that a list of files needs.

/** For the files and their entities. */
export const MAX_BRIEF_CONTENT_BYTES = 60_000
export const MAX_BRIEF_FILES = 200
/** Enough to see that a large file with no entity is generated, and to exclude it. */
export const PREVIEW_BYTES = 4000
/** Reserved for each file's heading line and data tags. */
export const FILE_OVERHEAD_BYTES = 300

/** The number of builds needed for `fileSizes`. A file too large for one brief is previewed, then read in parts. */
export function countBatches(fileSizes: number[], batchSize: number): number {
  let batchCount = 0
  let remainingFileCount = 0
  let remainingBytes = 0
  for (const size of fileSizes) {
    const isOversized = size + FILE_OVERHEAD_BYTES > MAX_BRIEF_CONTENT_BYTES
    const requiredBytes = (isOversized ? PREVIEW_BYTES : size) + FILE_OVERHEAD_BYTES
    if (remainingFileCount <= 0 || requiredBytes > remainingBytes) {
      batchCount++
      remainingFileCount = Math.min(batchSize, MAX_BRIEF_FILES)
      remainingBytes = MAX_BRIEF_CONTENT_BYTES
    }
    remainingFileCount--
    remainingBytes -= requiredBytes
    if (isOversized) batchCount += Math.ceil((size - PREVIEW_BYTES) / MAX_BRIEF_CONTENT_BYTES)
  }
  return batchCount
}
