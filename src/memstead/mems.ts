// Reads a mem's baselines, and digests its content to detect changes.

import { createHash } from 'node:crypto'
import { closeSync, existsSync, fstatSync, openSync, readSync, statSync } from 'node:fs'
import { dirname, join, posix, resolve } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import * as z from 'zod/mini'
import { readObjectSizes, readObjects } from '../git/objects.js'
import { catchUserError, throwIfError, toUserError, UserError } from '../util/errors.js'
import { assertSizeWithinLimit, listFiles, MEGABYTE, readFileWithLimit, readTextPrefix } from '../util/files.js'
import { decodeJson, parseJson } from '../util/json.js'
import { getPathPrefix } from '../util/paths.js'
import { MAX_ADVANCE_MEGABYTES } from './advance.js'
import { getMount, MOUNTS_FILE, type Mount, type Workspace } from './workspace.js'

export const ANCHORS_FILE = '.memstead/anchors.json'
export const CONFIG_FILE = '.memstead/config.json'
export const CHANGELOG_FILE = '.memstead/changes.jsonl'
/** The branch of a mem-repo that holds its mems' configs. */
export const META_BRANCH = 'refs/heads/__MEMSTEAD'
const CHANGELOG_TAIL_BYTES = 65_536
/** The space that a changelog must have left under its limit, for the lines that one run appends. */
const CHANGELOG_RESERVE_MEGABYTES = 1

const configSchema = z.object({ syncState: z._default(z.record(z.string(), z.string()), {}) })

export interface Mem {
  name: string
  /**
   * What the engine uses to tell that the mem has changed: the time of its last change, or its branch's commit. May be
   * ''.
   */
  token: string
  /** Digest of entities and anchors, the same before and after they are committed. */
  content: string
  /** Digest of the entities alone, for a folder mem. */
  entities?: string
  /** The version of each source at its last sync and verify, by `<binding>/<source>#synced` or `#verified`. */
  baselines: Record<string, string>
}

type BranchStorage = Extract<Mount['storage'], { type: 'git-branch' }>

export const getMemRepositoryPath = (root: string, { gitdir }: BranchStorage): string => {
  const path = resolve(root, gitdir)
  return path.endsWith('.git') && existsSync(join(dirname(path), '.git')) ? dirname(path) : path
}

export const getMemRepoConfigPath = (mem: string): string => `mems/${mem}/config.json`

/** The size limit of one of Memstead's files, in megabytes. */
export function getMaxMegabytes(path: string): number {
  if (path.endsWith(ANCHORS_FILE) || path.endsWith(CHANGELOG_FILE)) return 256
  return path.includes('state/advance/') ? MAX_ADVANCE_MEGABYTES : 16
}

export const isOversize = (path: string, size: number): boolean => size > getMaxMegabytes(path) * MEGABYTE

export const parseBaselines = (name: string, config: Buffer): Mem['baselines'] =>
  parseJson(name, config, configSchema).syncState

export const isEntityFile = (file = ''): boolean =>
  file.endsWith('.md') && posix.basename(file) !== 'README.md' && !/(^|\/)\.memstead\//.test(file)

export const isEntityText = (text: string): boolean => /^\uFEFF?---\r?\n(?:.+\r?\n)*?type:/.test(text)

/** A mem at the workspace root shares its directory with sources: there, only files with a `type` are entities. */
export function scanEntityFiles(directory: string, isAtRoot: boolean): string[] {
  const skippedDirectories = ['.memstead', '.git', 'node_modules']
  return listFiles(directory, (name) => skippedDirectories.includes(name))
    .filter(isEntityFile)
    .filter((path) => !isAtRoot || isEntityText(readTextPrefix(join(directory, path)).text))
    .sort()
}

function readChangelogToken(directory: string): string {
  const path = join(directory, CHANGELOG_FILE)
  if (!existsSync(path)) return ''
  const fileDescriptor = openSync(path, 'r')
  const { size } = fstatSync(fileDescriptor)
  const tail = Buffer.allocUnsafe(Math.min(size, CHANGELOG_TAIL_BYTES))
  readSync(fileDescriptor, tail, 0, tail.length, size - tail.length)
  closeSync(fileDescriptor)
  for (const line of tail.toString().split('\n').reverse()) {
    const timestamp = /^\{.*?"ts":\s*"([^"]+)".*\}\s*$/.exec(line)?.[1]
    if (timestamp) return timestamp
  }
  return ''
}

/** The gate rejects a changelog over its limit, so a run that could exceed it must not start. */
function assertChangelogCapacity(root: string, path: string): void {
  const maxMegabytes = getMaxMegabytes(path) - CHANGELOG_RESERVE_MEGABYTES
  const size = statSync(join(root, path), { throwIfNoEntry: false })?.size ?? 0
  if (size <= maxMegabytes * MEGABYTE) return
  throw new UserError(
    `${path} is larger than the limit of ${maxMegabytes} MB.`,
    'Delete its oldest lines, and commit it.',
  )
}

function readFolderMem(root: string, name: string, path: string, isAfterRun: boolean): Mem {
  const directory = resolve(root, path)
  const prefix = getPathPrefix(root, directory)
  const readFile = (file: string) => readFileWithLimit(root, prefix + file, getMaxMegabytes(file))
  const configFile = prefix + CONFIG_FILE
  const config = readFile(CONFIG_FILE)
  if (!config) {
    throw new UserError(
      `The mem "${name}" has no ${configFile}.`,
      `Commit and check out its directory, or fix ${MOUNTS_FILE}.`,
    )
  }
  if (!isAfterRun) assertChangelogCapacity(root, prefix + CHANGELOG_FILE)
  const hash = createHash('sha256')
  // Line endings are normalized, because git may convert them between the agent's write and the next checkout.
  const addToHash = (file: string, text: string) => hash.update(`${file}\0${text.replaceAll('\r\n', '\n')}\0`)
  const getDigest = () => hash.copy().digest('hex').slice(0, 20)
  for (const file of scanEntityFiles(directory, directory === root)) {
    const { text, isComplete } = readTextPrefix(`${directory}/${file}`)
    addToHash(file, isComplete ? text : `${readFile(file)}`)
  }
  const entities = getDigest()
  const anchors = readFile(ANCHORS_FILE)
  assertCompleteAnchorsJson(prefix + ANCHORS_FILE, anchors)
  if (anchors) addToHash(ANCHORS_FILE, anchors.toString())
  return {
    name,
    token: readChangelogToken(directory),
    entities,
    content: getDigest(),
    baselines: parseBaselines(configFile, config),
  }
}

function assertCompleteAnchorsJson(name: string, bytes: Buffer | undefined): void {
  if (bytes?.toString('utf8', 0, 1024).trim()) decodeJson(name, bytes)
}

async function readBranchMems(
  repository: string,
  mems: [name: string, branch: string][],
): Promise<(Mem | UserError)[]> {
  if (!existsSync(repository)) {
    throw new UserError(
      `The mem-repo ${repository} is missing. Clone it there, then fetch its branches: ${FETCH_BRANCHES_COMMAND}`,
    )
  }
  const getConfigObjectName = (name: string) => `__MEMSTEAD:${getMemRepoConfigPath(name)}`
  const objectNames = mems.flatMap(([name, branch]) => [branch, getConfigObjectName(name), `${branch}:${ANCHORS_FILE}`])
  const sizes = await readObjectSizes(repository, objectNames)
  const objects = await readObjects(
    repository,
    objectNames.map((objectName, index) => (isOversize(objectName, sizes[index] ?? 0) ? '' : objectName)),
  )
  return mems.map(([name, branch], index) =>
    catchUserError(() => {
      for (const objectIndex of [3 * index + 1, 3 * index + 2])
        assertSizeWithinLimit(
          objectNames[objectIndex] as string,
          sizes[objectIndex] ?? 0,
          getMaxMegabytes(objectNames[objectIndex] as string),
        )
      const [tip, config, anchors] = objects.slice(3 * index, 3 * index + 3)
      if (!tip || !config) {
        throw new UserError(
          `${repository} has no ${tip ? getConfigObjectName(name) : branch}. Run there: ${FETCH_BRANCHES_COMMAND}`,
        )
      }
      assertCompleteAnchorsJson(`${branch}:${ANCHORS_FILE}`, anchors?.bytes)
      const content = tip.bytes.toString('latin1', 'tree '.length, 25)
      return { name, token: tip.id, content, baselines: parseBaselines(getConfigObjectName(name), config.bytes) }
    }),
  )
}

const FETCH_BRANCHES_COMMAND = "git fetch --update-head-ok origin '+refs/heads/*:refs/heads/*'"

/** Reads the named mems, with one git process for each mem-repo. With `isAfterRun`, a changelog may use its reserve. */
export async function readMems(
  workspace: Workspace,
  memNames: Iterable<string>,
  isAfterRun = false,
): Promise<(name: string) => Mem> {
  const mems = new Map<string, Mem | UserError>()
  const branchesByRepository = new Map<string, [string, string][]>()
  for (const name of new Set(memNames)) {
    // Reading a mem blocks the event loop. Yielding lets the restore of the state continue between mems.
    await setImmediate()
    const mem = catchUserError(() => {
      const { storage } = getMount(workspace, name)
      if (storage.type === 'folder') return readFolderMem(workspace.root, name, storage.path, isAfterRun)
      if (storage.type !== 'git-branch') return { name, token: '', content: 'sealed', baselines: {} }
      const repository = getMemRepositoryPath(workspace.root, storage)
      branchesByRepository.set(repository, [...(branchesByRepository.get(repository) ?? []), [name, storage.branch]])
      return undefined
    })
    if (mem) mems.set(name, mem)
  }
  for (const [repository, memBranches] of branchesByRepository) {
    const branchMems = await readBranchMems(repository, memBranches).catch(toUserError)
    for (const [index, [name]] of memBranches.entries()) {
      mems.set(name, branchMems instanceof UserError ? branchMems : (branchMems[index] as Mem | UserError))
    }
  }
  return (name) => throwIfError(mems.get(name) as Mem | UserError)
}

/** Whether a baseline's key is that of a sync, and not of a verify. */
export const isSyncedKey = (key: string): boolean => key.endsWith('#synced')
