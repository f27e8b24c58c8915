// Finds submodules that are not checked out. The engine would treat their files as deleted.

import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { readGitRecords } from './command.js'

/** The submodules that are not checked out, nested ones too, relative to the repository root. */
export async function listAbsentSubmodules(repository: string): Promise<string[]> {
  const absentPaths: string[] = []
  for (const record of await readGitRecords(repository, ['ls-files', '--stage', '-z'])) {
    if (!record.startsWith('160000 ')) continue
    const path = record.slice(record.indexOf('\t') + 1)
    if (!existsSync(join(repository, path, '.git'))) absentPaths.push(path)
    else if (existsSync(join(repository, path, '.gitmodules'))) {
      const nestedPaths = await listAbsentSubmodules(join(repository, path))
      absentPaths.push(...nestedPaths.map((nestedPath) => `${path}/${nestedPath}`))
    }
  }
  return absentPaths
}

export const describeAbsentSubmodule = (path: string): string =>
  `The submodule ${path} is not checked out. ` +
  'Set "submodules: recursive" on the checkout step, or run: git submodule update --init --recursive'
