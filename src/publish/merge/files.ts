// Merges the loop's work ("ours") with a user's concurrent changes to the same mem ("theirs"). In a conflict theirs is
// kept, and the next sync reviews those source files again.

import { isDeepStrictEqual as isSame } from 'node:util'
import type { FileContents } from '../../util/files.js'
import { createArtifactMatcher, mergeAnchors } from './anchors.js'
import { type MergedMem, mergeAdvanceStore, mergeConfig } from './baselines.js'
import { mergeChangelog, mergeEntity } from './entities.js'
import {
  type Bytes,
  CONFLICT,
  listKeys,
  type MergeState,
  readBytes,
  resolveWithTheirs,
  selectChangedSide,
  type ThreeWay,
} from './three-way.js'

const MEM_FILE_PATTERN = /^(|.*\/)\.memstead\/(?:anchors\.json|config\.json|changes\.jsonl)$/s
const ADVANCE_STORE_PATTERN = /(?:^|\/)\.memstead\/state\/advance\/(.+)\.json$/s

/**
 * Returns every file that exists after the merge, and the paths that conflicted. A conflict keeps the mem's baselines
 * from moving, so the next sync would be assigned every changed file again. To avoid that, `syncedDispositions` has a
 * disposition for each file that our sync handled, keyed by the path of its advance store. Pass that store in each side
 * that has it, changed or not, or its exclusions are lost.
 */
export function mergeFiles(
  base: FileContents,
  ours: FileContents,
  theirs: FileContents,
  syncedDispositions: Record<string, Record<string, string>> = {},
): { files: FileContents; conflicts: string[] } {
  const merge: MergeState = { sides: [base, ours, theirs], files: new Map(), conflicts: new Set() }
  const paths = listKeys([...merge.sides, syncedDispositions])

  for (const path of paths) {
    if (path.endsWith('.md')) mergeFile(merge, path, mergeEntity)
    else if (MEM_FILE_PATTERN.test(path) && path.endsWith('.jsonl')) mergeFile(merge, path, mergeChangelog)
    else if (!MEM_FILE_PATTERN.test(path) && !ADVANCE_STORE_PATTERN.test(path)) mergeFile(merge, path, () => CONFLICT)
  }
  const mems = [...groupEntities(paths)].map(([directory, entities]) => mergeMem(merge, directory, entities))
  for (const path of paths) {
    const binding = ADVANCE_STORE_PATTERN.exec(path)?.[1]
    if (!binding) continue
    // A binding's id need not name its destination, but only that mem holds its baselines.
    const mem = mems.find(({ baselines }) => listKeys(baselines).some((key) => key.startsWith(`${binding}/`)))
    mergeAdvanceStore(merge, path, binding, mem, syncedDispositions[path] ?? {})
  }

  const existingFiles = [...merge.files].filter((entry): entry is [string, Uint8Array] => entry[1] !== undefined)
  return { files: Object.fromEntries(existingFiles), conflicts: [...merge.conflicts].sort() }
}

/** Groups entity paths by their innermost mem directory, since a mem at the root contains all the others. */
function groupEntities(paths: string[]): Map<string, string[]> {
  const directories = [...new Set(paths.flatMap((path) => MEM_FILE_PATTERN.exec(path)?.[1] ?? []))]
  const groups = directories.sort((a, b) => b.length - a.length).map((directory): [string, string[]] => [directory, []])
  for (const path of paths) {
    if (path.endsWith('.md')) groups.find(([directory]) => path.startsWith(directory))?.[1].push(path)
  }
  return new Map(groups)
}

function mergeFile(
  merge: MergeState,
  path: string,
  mergeContent: (sides: ThreeWay<Bytes>) => Bytes | typeof CONFLICT,
): void {
  const sides = readBytes(merge, path)
  const selectedBytes = selectChangedSide(sides)
  const mergedBytes = selectedBytes === CONFLICT ? mergeContent(sides) : selectedBytes
  if (mergedBytes === CONFLICT) resolveWithTheirs(merge, path)
  else merge.files.set(path, mergedBytes)
}

function mergeMem(merge: MergeState, directory: string, entities: string[]): MergedMem {
  const anchorsPath = `${directory}.memstead/anchors.json`
  const configPath = `${directory}.memstead/config.json`
  const artifacts = mergeAnchors(merge, anchorsPath, directory, entities)
  const hasConflict = artifacts.length > 0 || entities.some((path) => merge.conflicts.has(path))
  const baselines = mergeConfig(merge, configPath, hasConflict)

  // If the user deleted or moved the whole mem, our files would remain in a directory that nothing reads.
  const [baseConfig, , theirConfig] = readBytes(merge, configPath)
  if (baseConfig && !theirConfig) {
    for (const path of [...entities, anchorsPath, configPath, `${directory}.memstead/changes.jsonl`]) {
      const [base, ours, theirs] = readBytes(merge, path)
      if (isSame(ours, base) || isSame(ours, theirs)) merge.files.set(path, theirs)
      else resolveWithTheirs(merge, path)
    }
  }
  return { ...baselines, needsReview: hasConflict ? createArtifactMatcher(artifacts) : undefined }
}
