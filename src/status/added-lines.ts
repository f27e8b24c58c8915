// Detects whether work that the workflow publishes itself has reached a branch, by searching for its added lines.

import { readStoredFiles } from '../memstead/mem-files.js'
import type { Workspace } from '../memstead/workspace.js'
import type { AddedLines, Hold } from '../schedule/schemas.js'
import { computeDigest } from '../util/files.js'

export const splitTrimmedLines = (bytes: Buffer | undefined) => `${bytes ?? ''}`.split('\n').map((line) => line.trim())

export function hasAnyAddedLines(addedLines: AddedLines[], files: (Buffer | undefined)[]): boolean {
  return addedLines.some(({ lines: expectedDigests }, index) => {
    if (expectedDigests.length === 0) return files[index] === undefined
    const lineDigests = new Set(splitTrimmedLines(files[index]).map(computeDigest))
    return expectedDigests.every((lineDigest) => lineDigests.has(lineDigest))
  })
}

export const isHeldWorkInCheckout = async (workspace: Workspace, { mem, wrote: addedLines }: Hold): Promise<boolean> =>
  addedLines.length > 0 && hasAnyAddedLines(addedLines, await readStoredFiles(workspace, mem, addedLines))
