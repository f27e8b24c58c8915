import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

let parentDirectory: string | undefined

/** A new directory that is deleted when this process exits. */
export function createTemporaryDirectory(): string {
  if (!parentDirectory) {
    const directory = realpathSync(mkdtempSync(join(tmpdir(), 'memstead-loop-')))
    process.once('exit', () => rmSync(directory, { recursive: true, force: true, maxRetries: 3 }))
    parentDirectory = directory
  }
  return mkdtempSync(join(parentDirectory, 'part-'))
}
