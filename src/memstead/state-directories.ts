// The workspace's directories of untracked state.

import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { writeFileAtomically } from '../util/files.js'
import { FINDINGS_DIRECTORY } from './findings.js'

export const CACHE_DIRECTORY = '.memstead.cache'

export function ignoreStateDirectories(root: string): void {
  for (const directory of [CACHE_DIRECTORY, FINDINGS_DIRECTORY]) {
    const file = join(root, directory, '.gitignore')
    if (!existsSync(file)) writeFileAtomically(file, '*\n')
  }
}
