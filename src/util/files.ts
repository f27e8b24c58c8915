// Lists, reads and writes files, with size limits and without half-written results.

import { createHash } from 'node:crypto'
import {
  closeSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { UserError } from './errors.js'

/** File contents by path. */
export type FileContents = Record<string, Uint8Array>

export const MEGABYTE = 1024 * 1024

export const isDirectory = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false

export const computeDigest = (data: string | Uint8Array): string =>
  createHash('sha256').update(data).digest('hex').slice(0, 20)

/** Regular files below `directory`, relative to it. Links are neither listed nor followed. */
export function listFiles(directory: string, shouldSkipDirectory = (_name: string) => false): string[] {
  const paths: string[] = []
  const visitDirectory = (prefix: string) => {
    for (const entry of readdirSync(`${directory}/${prefix}`, { withFileTypes: true })) {
      if (entry.isFile()) paths.push(prefix + entry.name)
      else if (entry.isDirectory() && !shouldSkipDirectory(entry.name)) visitDirectory(`${prefix}${entry.name}/`)
    }
  }
  if (isDirectory(directory)) visitDirectory('')
  return paths
}

export function assertSizeWithinLimit(name: string, size: number, limitMegabytes: number): void {
  if (size <= limitMegabytes * MEGABYTE) return
  throw new UserError(`${name} is larger than the limit of ${limitMegabytes} MB.`, 'Restore it from git, or split it.')
}

/** Undefined when there is no such file. */
export function readFileWithLimit(root: string, path: string, limitMegabytes: number): Buffer | undefined {
  const file = `${root}/${path}`
  const size = statSync(file, { throwIfNoEntry: false })?.size
  if (size === undefined) return undefined
  assertSizeWithinLimit(path, size, limitMegabytes)
  return readFileSync(file)
}

const prefixBuffer = Buffer.allocUnsafe(65_536)

/**
 * Reads up to 64 KiB. For thousands of small files: `readFileSync` has no limit, and the `stat` that
 * `readFileWithLimit` needs adds half to the time.
 */
export function readTextPrefix(path: string): { text: string; isComplete: boolean } {
  const descriptor = openSync(path, 'r')
  const byteCount = readSync(descriptor, prefixBuffer)
  closeSync(descriptor)
  return { text: prefixBuffer.toString('utf8', 0, byteCount), isComplete: byteCount < prefixBuffer.length }
}

/**
 * The write-file-atomic package would treat a short write on a full disk as success, and overwrite valid state.
 */
export function writeFileAtomically(path: string, data: string | Uint8Array): void {
  const temporaryPath = `${path}.${process.pid}.tmp`
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(temporaryPath, data)
  renameSync(temporaryPath, path)
}

/** Paths that are in only one of `leftFiles` and `rightFiles`, or whose bytes differ. */
export function listDifferingPaths(leftFiles: FileContents, rightFiles: FileContents): string[] {
  return Object.keys({ ...leftFiles, ...rightFiles }).filter((path) => {
    const leftBytes = leftFiles[path]
    const rightBytes = rightFiles[path]
    return !leftBytes || !rightBytes || (leftBytes !== rightBytes && Buffer.compare(leftBytes, rightBytes) !== 0)
  })
}

/** Writes and deletes files under `root`, which contains `currentFiles`, so that it contains `targetFiles`. */
export function mirrorFiles(root: string, currentFiles: FileContents, targetFiles: FileContents): void {
  for (const path of listDifferingPaths(currentFiles, targetFiles)) {
    const bytes = targetFiles[path]
    if (bytes) writeFileAtomically(join(root, path), bytes)
    else rmSync(join(root, path), { force: true })
  }
}
