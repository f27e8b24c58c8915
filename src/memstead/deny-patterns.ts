// Validates a binding's deny patterns as far as that needs no file listing. sources/ineffective-denies.ts does the
// rest.

import { existsSync } from 'node:fs'
import { join, posix } from 'node:path'
import { isDirectory } from '../util/files.js'
import { assertValidGlob, getLiteralPrefix } from '../util/glob.js'

const MATCH_ALL_PATTERN = /^(\*\*\/)*\*+$/

/** False also where `stat` fails, as for a `path` that leads through a file. */
const isExistingDirectory = (parent: string, path: string): boolean =>
  existsSync(join(parent, path)) && isDirectory(join(parent, path))

/** Throws a `UserError` if one of `denyPaths` does not compile. The engine would ignore that pattern. */
export function assertValidDenies(denyPaths: string[]): void {
  for (const pattern of denyPaths) assertValidGlob(pattern)
}

/** A warning for each of `denyPaths` that selects some files of a directory, where the engine denies all of them. */
export function findOverbroadDenies(root: string, denyPaths: string[]): string[] {
  const warnings: string[] = []
  for (const pattern of denyPaths) {
    const literalPrefix = getLiteralPrefix(pattern)
    if (
      literalPrefix === '' ||
      literalPrefix === pattern ||
      MATCH_ALL_PATTERN.test(pattern.slice(literalPrefix.length))
    )
      continue
    if (!literalPrefix.endsWith('/') && !isExistingDirectory(root, literalPrefix)) continue
    const suggestedPattern = `**/${pattern.replace(/^(\.\.\/)+/, '')}`
    warnings.push(
      `deny_paths: ${JSON.stringify(pattern)} denies all of ${posix.join(literalPrefix, '/')}, because the engine also denies ` +
        `the path before the first wildcard. To deny only the files that match, write ${JSON.stringify(suggestedPattern)}.`,
    )
  }
  return warnings
}
