// Maps a file to the mem that it belongs to.

import { resolve } from 'node:path'
import { getPathPrefix, resolveRealPath } from '../util/paths.js'
import { CONFIG_FILE, getMemRepoConfigPath, META_BRANCH } from './mems.js'
import type { Workspace } from './workspace.js'

/** The location of each mem of the workspace: its path prefix, or its branch. The most deeply nested comes first. */
export interface MemLocations {
  folderMems: [mem: string, prefix: string][]
  branches: [mem: string, branch: string][]
}

/** A file of a mem, with its path inside that mem. */
export interface MemFile {
  mem: string
  file: string
}

export interface FileChange extends Partial<MemFile> {
  /** Its path from the workspace root, or `<branch>:<path>` in a mem-repo. */
  name: string
  /** Read only for Memstead's own files. */
  before?: Buffer
  after?: Buffer
}

export function locateMems({ root, mounts }: Workspace): MemLocations {
  const folderMems = mounts.flatMap(({ mem, storage }): MemLocations['folderMems'] =>
    storage.type === 'folder' ? [[mem, getPathPrefix(root, resolveRealPath(resolve(root, storage.path)))]] : [],
  )
  return {
    folderMems: folderMems.sort(([, a], [, b]) => b.length - a.length),
    branches: mounts.flatMap(({ mem, storage }): MemLocations['branches'] =>
      storage.type === 'git-branch' ? [[mem, storage.branch.replace(/^(refs\/heads\/)?/, 'refs/heads/')]] : [],
    ),
  }
}

/** The mem that a path from the workspace root, or a path on a mem-repo's branch, belongs to. */
export function findMemFile(
  { folderMems, branches }: MemLocations,
  path: string,
  branch?: string,
): MemFile | undefined {
  if (branch) {
    const isOwner = ([mem, memBranch]: [string, string]) =>
      branch === META_BRANCH ? path === getMemRepoConfigPath(mem) : branch === memBranch
    const mem = branches.find(isOwner)?.[0]
    return mem ? { mem, file: branch === META_BRANCH ? CONFIG_FILE : path } : undefined
  }
  const [mem, prefix = ''] =
    folderMems.find(([, memPrefix]) => path.startsWith(memPrefix) && !path.startsWith(`${memPrefix}../`)) ?? []
  const file = path.slice(prefix.length)
  // A mem at the workspace root shares .memstead/ with the workspace's own files.
  const metadataFilePattern = prefix === '' ? /^\.memstead\/[^/]+\.jsonl?$/ : /^\.memstead\/(?!locks\/)/
  return mem && (file.endsWith('.md') || metadataFilePattern.test(file)) ? { mem, file } : undefined
}

/** The path from the workspace root of an entity in a folder mem: `app--module-a` is `module-a.md` in the mem `app`. */
export function findEntityFile({ folderMems }: MemLocations, entity: string): string | undefined {
  const [mem, prefix] = folderMems.find(([name]) => entity.startsWith(`${name}--`)) ?? []
  return mem && `${prefix}${entity.slice(mem.length + 2)}.md`
}
