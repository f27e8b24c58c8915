// Reads a mem's anchors, each of which ties an entity to a file, a directory, a URL or another entity.

import { existsSync } from 'node:fs'
import { join, posix } from 'node:path'
import * as z from 'zod/mini'
import type { PathMatcher } from '../util/glob.js'
import { parseJson } from '../util/json.js'
import { findAncestorDirectory } from '../util/paths.js'
import { type Binding, type BindingScope, isPathSource } from './binding.js'
import { computeBindingHash } from './binding-hash.js'
import { getEntityId, listEntityFiles, readMemFile } from './mem-files.js'
import { ANCHORS_FILE } from './mems.js'
import type { Workspace } from './workspace.js'

export const anchorSchema = z.object({
  artifact: z.string(),
  grain: z.string(),
  class: z.string(),
  hash: z.nullish(z.string()),
  /** `author` if someone stated the hash, `backfill` if the engine took it from whatever was on disk. */
  hash_source: z.nullish(z.string()),
  /** `unstable` if a changed hash is no proof of drift. */
  hash_stability: z.nullish(z.string()),
  /** Text that must still occur in the artifact. */
  span: z.nullish(z.string()),
  source: z.nullish(z.string()),
  /** The hash of the binding that wrote it. */
  binding: z.nullish(z.string()),
})

const anchorsSchema = z.object({ entities: z._default(z.record(z.string(), z.array(anchorSchema)), {}) })

export type Anchor = z.infer<typeof anchorSchema> & { entity: string }

/** The last three files parsed. A run reads the same ones many times, and a large one takes 50 ms. */
let parseCache: { bytes: Buffer; anchors: Anchor[] }[] = []

export function parseAnchors(fileName: string, bytes: Buffer | undefined): Anchor[] {
  const cacheEntry = bytes && parseCache.find((entry) => entry.bytes.equals(bytes))
  if (cacheEntry) return cacheEntry.anchors
  if (!bytes?.toString().trim()) return []
  const anchors = Object.entries(parseJson(fileName, bytes, anchorsSchema).entities).flatMap(([entity, rows]) =>
    rows.map((row) => ({ ...row, entity })),
  )
  parseCache = [{ bytes, anchors }, ...parseCache.slice(0, 2)]
  return anchors
}

export async function readAnchors(workspace: Workspace, mem: string): Promise<Anchor[]> {
  const { name, bytes } = await readMemFile(workspace, mem, ANCHORS_FILE)
  return parseAnchors(name, bytes)
}

/** A key that is unique to an anchor, also among the same entity's other anchors on that artifact. */
export const getAnchorIdentity = ({ entity, artifact, grain, class: anchorClass, span, source }: Anchor): string =>
  [entity, artifact, grain, anchorClass, span, source].join('\0')

/** An anchor as a finding or the engine names it. The engine's lists call the entity `entity_id`. */
export interface AnchorTarget {
  entity?: string
  entity_id?: string
  artifact: string
}

export const getTargetKey = ({ entity_id, entity = entity_id, artifact }: AnchorTarget): string =>
  `${entity}\0${artifact}`

export const isUrl = (artifact: string): boolean => /^\w+:\/\//.test(artifact)

export const isPathAnchor = ({ grain }: Anchor): boolean => grain !== 'url' && grain !== 'entity'

/** The engine reads `@` in an artifact as the start of a version, and `#` as the start of a span. */
export const isTruncatedByEngine = (path: string): boolean => /[@#]/.test(path)

export const isHashedAnchor = (anchor: Anchor): boolean => anchor.class === 'anchored' || anchor.class === 'derived'

/**
 * The path from the workspace root that an anchor means. It tries the anchor's own source's pointer, the root, and the
 * other pointers, and returns the first that satisfies `isExistingPath`.
 */
export function resolveAnchorPath(
  anchor: Anchor,
  path: string,
  bindingScope: BindingScope,
  isExistingPath: (path: string) => boolean,
) {
  const sources = bindingScope.sources.filter(isPathSource)
  const anchorSources = sources.filter(({ name }) => name === anchor.source)
  const joinToPointers = (pathSources: typeof sources) =>
    path.startsWith('../../') ? [] : pathSources.map(({ pointer }) => posix.join(pointer, path))
  const candidates = [...joinToPointers(anchorSources), posix.normalize(path), ...joinToPointers(sources)]
  return candidates.find(isExistingPath) ?? (candidates[0] as string)
}

/** The path from the workspace root that an anchor on a file or directory means in this checkout. */
export const getAnchorPath = (root: string, anchor: Anchor, bindingScope: BindingScope): string =>
  resolveAnchorPath(anchor, getArtifactPath(anchor.artifact), bindingScope, (path) => existsSync(join(root, path)))

/** The anchors that count for a binding: those of entities that exist, unless another binding wrote them. */
export async function readBindingAnchors(workspace: Workspace, binding: Binding): Promise<Anchor[]> {
  const hash = computeBindingHash(binding)
  const mem = binding.destination_mem
  const entities = new Set((await listEntityFiles(workspace, mem)).map((file) => getEntityId(mem, file)))
  const isBindingAnchor = (anchor: Anchor) =>
    (anchor.binding ?? hash) === hash && entities.has(anchor.entity.normalize())
  return (await readAnchors(workspace, mem)).filter(isBindingAnchor)
}

/** Returns a predicate: whether one of the binding's anchors is on an artifact, or on one of its ancestors. */
export const readCoverage = async (workspace: Workspace, binding: Binding): Promise<PathMatcher> =>
  createCoverageMatcher(workspace.root, binding, await readBindingAnchors(workspace, binding))

/** As `readCoverage`, for `anchors`. */
export function createCoverageMatcher(root: string, bindingScope: BindingScope, anchors: Anchor[]): PathMatcher {
  const filePaths = new Set<string>()
  const treePaths = new Set<string>()
  for (const anchor of anchors) {
    const coveredPaths = anchor.grain === 'tree' ? treePaths : filePaths
    coveredPaths.add(
      isPathAnchor(anchor) ? getAnchorPath(root, anchor, bindingScope) : getArtifactPath(anchor.artifact),
    )
  }
  if (treePaths.size === 0) return (artifact) => filePaths.has(artifact)
  return (artifact) =>
    filePaths.has(artifact) || findAncestorDirectory(artifact, (path) => treePaths.has(path)) !== undefined
}

/** An anchor's artifact without its span, version or final slash. */
export const getArtifactPath = (artifact: string): string => artifact.replace(/\/?([#@].*)?$/s, '')
