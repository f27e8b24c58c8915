// Applies `mergeFiles` to git trees, reading only the files that it needs.

import { readObjects } from '../../git/objects.js'
import { diffTrees, editTree, type ObjectStore, storeFiles } from '../../git/trees.js'
import { getErrorMessage, UserError } from '../../util/errors.js'
import type { FileContents } from '../../util/files.js'
import type { Layout } from '../layout.js'

/** Our changes from `base` to `ours`, which are to go on top of `theirs`. Each is a tree or a commit. */
export interface TreeMerge {
  store: ObjectStore
  layout: Layout
  base: string
  ours: string
  theirs: string
}

/**
 * The key of `path` for `mergeFiles`. A mem-repo stores a mem's config and entities on two branches, and these keys
 * map them to one directory.
 */
function getMergeKey({ layout }: TreeMerge, path: string): string {
  const memFile = layout.findMemFile(path)
  return memFile ? `mems/${memFile.mem}/${memFile.file}` : `files/${path}`
}

async function readDifferences(merge: TreeMerge) {
  const { store, layout, base } = merge
  const [ours, theirs] = await Promise.all([diffTrees(store, base, merge.ours), diffTrees(store, base, merge.theirs)])
  const ourPaths = new Set(ours.map(({ path }) => path))
  const ourMems = new Set(ours.map(({ path }) => layout.findMemFile(path)?.mem))
  const mems = [...ourMems].filter((mem) => mem !== undefined)
  return { ...merge, ourChanges: ours, theirPaths: theirs.map(({ path }) => path), ourPaths, mems }
}

/**
 * Returns a tree for each merge, and the paths where theirs was kept over ours. All are merged together, because a
 * conflict in an entity must keep the baseline on a mem-repo's other branch from moving. `syncedDispositions` is
 * passed to `mergeFiles`.
 */
export async function mergeTrees(merges: TreeMerge[], syncedDispositions: Record<string, Record<string, string>> = {}) {
  const mergeDiffs = await Promise.all(merges.map(readDifferences))
  const mems = [...new Set(mergeDiffs.flatMap((mergeDiff) => mergeDiff.mems))]
  const listOverlappingPaths = ({ layout, ourPaths, theirPaths }: (typeof mergeDiffs)[number]) =>
    theirPaths.filter((path) => ourPaths.has(path) || mems.includes(layout.findMemFile(path)?.mem ?? ''))
  // Usually the other side has not changed our files or mems. Then no file is read, and no merge library is loaded.
  const hasOverlap = mergeDiffs.some((mergeDiff) => listOverlappingPaths(mergeDiff).length > 0)
  const pathsByMerge = mergeDiffs.map((mergeDiff) => {
    const workPaths = [...mergeDiff.ourPaths, ...Object.keys(syncedDispositions)].filter(mergeDiff.layout.isWorkPath)
    return hasOverlap
      ? [
          ...new Set([
            ...listOverlappingPaths(mergeDiff),
            ...workPaths,
            ...mems.flatMap(mergeDiff.layout.listCoreFiles),
          ]),
        ]
      : []
  })
  const getMergePaths = (index: number) => pathsByMerge[index] ?? []

  const sides: [FileContents, FileContents, FileContents] = [{}, {}, {}]
  for (const [index, mergeDiff] of mergeDiffs.entries()) {
    const paths = getMergePaths(index)
    for (const [sideIndex, tree] of paths.length > 0
      ? [mergeDiff.base, mergeDiff.ours, mergeDiff.theirs].entries()
      : []) {
      const objectNames = paths.map((path) => `${tree}:${path}`)
      const blobs = await readObjects(mergeDiff.store.directory, objectNames, mergeDiff.store.env)
      for (const [pathIndex, path] of paths.entries())
        if (blobs[pathIndex]) (sides[sideIndex] as FileContents)[getMergeKey(mergeDiff, path)] = blobs[pathIndex].bytes
    }
  }
  const { files = {}, conflicts = [] } = hasOverlap ? await mergeSides(sides, syncedDispositions) : {}

  const trees: string[] = []
  for (const [index, mergeDiff] of mergeDiffs.entries()) {
    const paths = new Set(getMergePaths(index))
    const ourEntries = new Map(mergeDiff.ourChanges.map(({ path, entries }) => [path, entries.to]))
    const entries = [...ourEntries].flatMap(([path, entry]) => (paths.has(path) ? [] : entry))
    const mergedFiles: FileContents = {}
    for (const path of paths) {
      const [bytes, ours, theirs] = [files, sides[1], sides[2]].map((side) => side[getMergeKey(mergeDiff, path)])
      if (bytes === theirs) continue
      if (bytes === ours && ourEntries.has(path)) entries.push(ourEntries.get(path) as string)
      else if (bytes) mergedFiles[path] = bytes
      else entries.push(`0 ${'0'.repeat(mergeDiff.theirs.length)}\t${path}`)
    }
    trees.push(
      await editTree(mergeDiff.store, mergeDiff.theirs, [
        ...entries,
        ...(await storeFiles(mergeDiff.store, mergedFiles)),
      ]),
    )
  }
  return {
    trees,
    conflicts: mergeDiffs.flatMap((mergeDiff, index) =>
      getMergePaths(index).filter((path) => conflicts.includes(getMergeKey(mergeDiff, path))),
    ),
  }
}

async function mergeSides(
  sides: [FileContents, FileContents, FileContents],
  syncedDispositions: Record<string, Record<string, string>>,
) {
  const { mergeFiles } = await import('./files.js')
  const dispositionEntries = Object.entries(syncedDispositions).map(([path, files]) => [`files/${path}`, files])
  try {
    return mergeFiles(...sides, Object.fromEntries(dispositionEntries))
  } catch (error) {
    throw new UserError(
      `The work cannot be merged with the branch: ${getErrorMessage(error)} Fix that file on the branch.`,
    )
  }
}
