// Merges a mem's anchors.json.

import { posix } from 'node:path'
import { isDeepStrictEqual as isSame } from 'node:util'
import { sortRecordByKey } from '../../util/collections.js'
import {
  type Bytes,
  CONFLICT,
  isEmpty,
  type MergeState,
  mapSides,
  mergeKeys,
  readBytes,
  readJson,
  readObjectFields,
  resolveWithTheirs,
  selectChangedSide,
  selectChangedSideOrTheirs,
  type ThreeWay,
  toArray,
  toJsonObject,
  writeJson,
} from './three-way.js'

/** Returns the source files to review again: those whose hash both sides changed, and all of a conflicting entity's. */
export function mergeAnchors(merge: MergeState, path: string, directory: string, entities: string[]): string[] {
  const documents = readJson(merge, path)
  const anchorMaps = readObjectFields(documents, 'entities')
  const entityPaths = new Set(entities)
  const artifacts: string[][] = []

  const mergedAnchors = mergeKeys(anchorMaps, (sides, id) => {
    const entityPath = `${directory}${id.slice(id.indexOf('--') + 2)}.md`
    const [baseText, ourText, theirText] = readBytes(merge, entityPath)
    // A new or changed anchor is an edit too, so it conflicts with the deletion of its entity.
    const isEditDeleteConflict = (text: Bytes, otherText: Bytes, rows: unknown) =>
      baseText && text && !otherText && !isSame(rows, sides[0])
    const { rows, conflictingArtifacts } = mergeRows(sides)
    // If they removed the anchor on a file that we wrote about, no later sync would check our text. That is a conflict.
    const isUnanchored = (artifact: string) => !toArray(rows).some((row) => readArtifact(row) === artifact)
    const hasConflict =
      (conflictingArtifacts.some(isUnanchored) && !isSame(ourText, baseText)) ||
      merge.conflicts.has(entityPath) ||
      isEditDeleteConflict(ourText, theirText, sides[1]) ||
      isEditDeleteConflict(theirText, ourText, sides[2])
    if (!hasConflict) {
      artifacts.push(conflictingArtifacts)
      return rows
    }
    resolveWithTheirs(merge, entityPath)
    artifacts.push(sides.flatMap(toArray).map(readArtifact))
    return entityPaths.has(entityPath) && !theirText ? undefined : sides[2]
  })

  // The version only says which kinds of row may occur, so the higher one covers the rows of both sides.
  const version = Math.max(...documents.slice(1).map((document) => Number(document?.version ?? 0)))
  const otherFields = mergeKeys(mapSides(documents, toJsonObject), selectChangedSideOrTheirs)
  const isDeleted = !selectChangedSideOrTheirs(mapSides(documents, Boolean)) && isEmpty(mergedAnchors)
  writeJson(
    merge,
    path,
    documents,
    isDeleted ? undefined : { ...otherFields, version, entities: sortRecordByKey(mergedAnchors) },
    '\n',
  )
  return artifacts.flat()
}

/**
 * Merges one entity's anchors file by file, so that changes to different files' anchors are all kept. Where both sides
 * changed one, theirs is kept, but is marked as not reviewed: the merged text was not checked against that file.
 */
function mergeRows(sides: ThreeWay<unknown>): { rows: unknown; conflictingArtifacts: string[] } {
  const selectedRows = selectChangedSide(sides)
  if (selectedRows !== CONFLICT) return { rows: selectedRows, conflictingArtifacts: [] }
  const rowLists = mapSides(sides, toArray)
  const artifacts = [...new Set([...rowLists[2], ...rowLists[1]].map(readArtifact))]
  const getRowGroups = (artifact: string) =>
    mapSides(rowLists, (rows) => rows.filter((row) => readArtifact(row) === artifact))
  const rows = artifacts.map(getRowGroups).flatMap((groups) => {
    const group = selectChangedSide(groups)
    return group === CONFLICT ? groups[2].map(markUnreviewed) : group
  })
  const conflictingArtifacts = artifacts.filter((artifact) => selectChangedSide(getRowGroups(artifact)) === CONFLICT)
  return { rows: rows.length > 0 ? rows : undefined, conflictingArtifacts }
}

const markUnreviewed = (row: unknown): unknown =>
  toJsonObject(row).hash_source === 'author' ? { ...toJsonObject(row), hash_source: 'backfill' } : row

const readArtifact = (row: unknown): string => String(toJsonObject(row).artifact)

/**
 * Returns a predicate for whether one of `artifacts` names a file. An artifact may be a directory, or relative to a
 * source directory that is unknown here, so it matches anywhere in the path. A false positive only costs a review.
 */
export function createArtifactMatcher(artifacts: string[]): (file: string) => boolean {
  // What follows a file's name after `#` or `@` is a span or a revision.
  const normalizeArtifact = (artifact: string) => posix.join('/', artifact.replace(/(?<=[^/])[#@].*/s, ''), '/')
  const paths = [...new Set(artifacts.map(normalizeArtifact))]
  return (file) => {
    const normalizedPath = normalizeArtifact(file)
    return paths.some((path) => normalizedPath.includes(path))
  }
}
