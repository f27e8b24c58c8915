// Hashes the directories that anchors are on. The engine hashes only the files that the anchor's source covers.

import { join } from 'node:path'
import type { AnchorIndex, ResolvedAnchor } from '../memstead/anchor-index.js'
import type { Anchor } from '../memstead/anchors.js'
import { hashFile, hashTree } from '../memstead/hash.js'
import type { Workspace } from '../memstead/workspace.js'
import { appendToGroup, sortUniqueStrings } from '../util/collections.js'
import { listAncestors } from '../util/paths.js'
import { isPathInSource, type TrackedSource } from './sources.js'

/**
 * Returns a function that gives a directory's hash as it is on disk. Undefined if none of `sources` is the anchor's.
 */
export async function readTreeHashes(root: string, sources: TrackedSource[], anchors: Anchor[]) {
  const sourceNames = new Set(anchors.flatMap(({ grain, source }) => (grain === 'tree' && source) || []))
  const filesByTree = new Map<string, string[]>()
  for (const source of sources.filter(({ name }) => sourceNames.has(name))) {
    for (const file of await source.listFiles()) {
      for (const directory of listAncestors(file).slice(1))
        appendToGroup(filesByTree, `${source.name}\0${directory}`, file)
    }
  }
  const hashes = new Map<string, string>()
  return ({ source }: Anchor, directory: string): string | undefined => {
    const key = `${source}\0${directory}`
    if (!hashes.has(key) && sources.some(({ name }) => name === source)) {
      hashes.set(
        key,
        hashTree(sortUniqueStrings(filesByTree.get(key) ?? []), (file) => hashFile(join(root, file))),
      )
    }
    return hashes.get(key)
  }
}

/**
 * Returns a function that tells whether an anchor is pinned: someone has stated its hash, for the content that is there
 * now. A hash that the engine filled in does not count, and nor does a quoted passage that still occurs, because nobody
 * need have read the file. A tree's hash is of one source's files only, so with `file`, that source must contain it.
 */
export async function readPins({ root }: Workspace, { anchors }: AnchorIndex, sources: TrackedSource[]) {
  const getTreeHash = await readTreeHashes(
    root,
    sources,
    anchors.filter((anchor) => anchor.hash_source === 'author'),
  )
  const hashes = new Map<string, string>()
  return (anchor: ResolvedAnchor, file?: string): boolean => {
    const { hash, hash_source, grain, path } = anchor
    if (hash_source !== 'author' || !hash) return false
    if (grain === 'tree') {
      const isHashed =
        file === undefined || sources.some((source) => source.name === anchor.source && isPathInSource(source, file))
      return isHashed && hash === getTreeHash(anchor, path)
    }
    if (!hashes.has(path)) hashes.set(path, hashFile(join(root, path)))
    return hash === hashes.get(path)
  }
}
