// Reads and writes a mem's files, whether the mem is a directory or a branch of a mem-repo.

import { join, resolve } from 'node:path'
import { readObjects } from '../git/objects.js'
import { commitToBranch, listTreePaths, storeFiles } from '../git/trees.js'
import { sortRecordByKey } from '../util/collections.js'
import { readFileWithLimit, writeFileAtomically } from '../util/files.js'
import { encodeJson } from '../util/json.js'
import { getPathPrefix } from '../util/paths.js'
import {
  CONFIG_FILE,
  getMaxMegabytes,
  getMemRepoConfigPath,
  getMemRepositoryPath,
  isEntityFile,
  META_BRANCH,
  parseBaselines,
  scanEntityFiles,
} from './mems.js'
import { getMount, type Workspace } from './workspace.js'

/** A path from the workspace root, or on a branch of a mem-repo. */
interface StoredFile {
  path: string
  branch?: string
}

/** The entity `app--module-a` is `module-a.md` in the mem `app`. */
export const getEntityId = (mem: string, file: string): string => `${mem}--${file.slice(0, -'.md'.length)}`.normalize()

/** `repository` and `branch` are set for a mem in a mem-repo. */
function locateMemFile(workspace: Workspace, mem: string, file = ''): StoredFile & { repository?: string } {
  const { root } = workspace
  const { storage } = getMount(workspace, mem)
  if (storage.type !== 'git-branch') return { path: getPathPrefix(root, resolve(root, storage.path ?? '')) + file }
  const [branch, path] = file === CONFIG_FILE ? [META_BRANCH, getMemRepoConfigPath(mem)] : [storage.branch, file]
  return { repository: getMemRepositoryPath(root, storage), branch, path }
}

export async function readStoredFiles(workspace: Workspace, mem: string, files: StoredFile[]) {
  const { repository } = locateMemFile(workspace, mem)
  const objectNames = files.map(({ path, branch }) => (branch ? `${branch}:${path}` : ''))
  const blobs = repository ? await readObjects(repository, objectNames) : []
  return files.map(({ path, branch }, index) =>
    branch ? blobs[index]?.bytes : readFileWithLimit(workspace.root, path, getMaxMegabytes(path)),
  )
}

export async function readMemFile(workspace: Workspace, mem: string, file: string) {
  const { path, branch } = locateMemFile(workspace, mem, file)
  const [bytes] = await readStoredFiles(workspace, mem, [{ path, branch }])
  return { name: branch ? `${branch}:${path}` : path, bytes }
}

/** `commitMessage` is used only in a mem-repo. */
export async function writeMemFile(
  workspace: Workspace,
  mem: string,
  file: string,
  bytes: Buffer,
  commitMessage: string,
) {
  const { path, branch, repository } = locateMemFile(workspace, mem, file)
  if (repository && branch)
    await commitToBranch(
      { directory: repository },
      branch,
      await storeFiles({ directory: repository }, { [path]: bytes }),
      commitMessage,
    )
  else writeFileAtomically(join(workspace.root, path), bytes)
}

export async function listEntityFiles(workspace: Workspace, mem: string): Promise<string[]> {
  const { path, branch, repository } = locateMemFile(workspace, mem)
  if (!repository || !branch) return scanEntityFiles(join(workspace.root, path), path === '')
  return (await listTreePaths({ directory: repository }, branch)).filter(isEntityFile)
}

/** The text of each entity of a mem, by its id. */
export async function readEntities(workspace: Workspace, mem: string): Promise<Map<string, string>> {
  const files = await listEntityFiles(workspace, mem)
  const { path, branch } = locateMemFile(workspace, mem)
  const storedFiles = files.map((file) => ({ path: path + file, branch }))
  const texts = await readStoredFiles(workspace, mem, storedFiles)
  return new Map(files.map((file, index) => [getEntityId(mem, file), `${texts[index] ?? ''}`]))
}

export async function readBaselines(workspace: Workspace, mem: string): Promise<Record<string, string>> {
  const { name, bytes } = await readMemFile(workspace, mem, CONFIG_FILE)
  return bytes ? parseBaselines(name, bytes) : {}
}

/** Sets `baselines` and keeps the others. The engine would load the whole workspace for each. */
export async function writeBaselines(
  workspace: Workspace,
  mem: string,
  baselines: Record<string, string>,
  commitMessage: string,
) {
  const config = JSON.parse(`${(await readMemFile(workspace, mem, CONFIG_FILE)).bytes}`)
  const syncState = sortRecordByKey({ ...config.syncState, ...baselines })
  await writeMemFile(workspace, mem, CONFIG_FILE, encodeJson({ ...config, syncState }), commitMessage)
}
