// Three-way merges of values, objects and JSON files, used by the other modules in this directory.

import { isDeepStrictEqual as isSame } from 'node:util'
import type { FileContents } from '../../util/files.js'

export type Bytes = Uint8Array | undefined
export type JsonObject = Record<string, unknown>
export type ThreeWay<T> = readonly [base: T, ours: T, theirs: T]

/** A merge in progress. `files` holds the results so far, with undefined for a deleted file. */
export interface MergeState {
  sides: ThreeWay<FileContents>
  files: Map<string, Bytes>
  conflicts: Set<string>
}

export const CONFLICT = Symbol('conflict')

export function resolveWithTheirs(merge: MergeState, path: string): void {
  merge.files.set(path, readBytes(merge, path)[2])
  merge.conflicts.add(path)
}

export function selectChangedSide<T>([base, ours, theirs]: ThreeWay<T>): T | typeof CONFLICT {
  if (isSame(ours, base) || isSame(ours, theirs)) return theirs
  return isSame(theirs, base) ? ours : CONFLICT
}

export function selectChangedSideOrTheirs<T>(sides: ThreeWay<T>): T {
  const selectedValue = selectChangedSide(sides)
  return selectedValue === CONFLICT ? sides[2] : selectedValue
}

/** Omits a key for which `mergeValue` returns undefined. */
export function mergeKeys(
  objects: ThreeWay<JsonObject>,
  mergeValue: (sides: ThreeWay<unknown>, key: string) => unknown,
): JsonObject {
  // The side with more keys gives the order, so that a new key stays where the engine put it.
  const orderedObjects = [objects[2], objects[1]].sort((a, b) => Object.keys(b).length - Object.keys(a).length)
  const entries = listKeys([...orderedObjects, objects[0]]).map((key) => {
    const sides = mapSides(objects, (object) => readKey(object, key))
    return [key, mergeValue(sides, key)]
  })
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
}

export const mapSides = <T, U>([base, ours, theirs]: ThreeWay<T>, transform: (side: T) => U): ThreeWay<U> => [
  transform(base),
  transform(ours),
  transform(theirs),
]

/** Always Buffers, because a Buffer and a Uint8Array with the same bytes do not compare as equal. */
export const readBytes = ({ sides }: MergeState, path: string): ThreeWay<Bytes> =>
  mapSides(sides, (files) => {
    const bytes = readKey(files, path)
    return bytes && Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  })

export function readJson(merge: MergeState, path: string): ThreeWay<JsonObject | undefined> {
  return mapSides(readBytes(merge, path), (bytes) => {
    const text = bytes?.toString()
    // The engine reads a blank anchors file as one with no anchors.
    if (text === undefined || (path.endsWith('.memstead/anchors.json') && !text.trim())) return undefined
    try {
      const value: unknown = JSON.parse(text)
      if (value !== toJsonObject(value)) throw new Error('it holds no object')
      return toJsonObject(value)
    } catch (error) {
      throw new Error(`${path} is not valid JSON (${(error as Error).message}). Correct it, or restore it from git.`)
    }
  })
}

/** Reuses the bytes of a side that already equals `value`, and otherwise serializes it as the engine would. */
export function writeJson(
  merge: MergeState,
  path: string,
  documents: ThreeWay<unknown>,
  value: JsonObject | undefined,
  suffix: string,
): void {
  const bytes = readBytes(merge, path)
  const sideIndex = (isSame(bytes[2], bytes[0]) ? [1, 2] : [2, 1]).find((index) => isSame(documents[index], value))
  if (sideIndex !== undefined) merge.files.set(path, bytes[sideIndex])
  else merge.files.set(path, value && Buffer.from(`${JSON.stringify(value, null, 2)}${suffix}`))
}

export const readObjectFields = (
  documents: ThreeWay<JsonObject | undefined>,
  fieldName: string,
): ThreeWay<JsonObject> => mapSides(documents, (document) => toJsonObject(document?.[fieldName]))

/** Own keys only: a source file may be named `constructor`. */
const readKey = <T>(object: Record<string, T>, key: string): T | undefined =>
  Object.hasOwn(object, key) ? object[key] : undefined

export const toJsonObject = (value: unknown): JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as JsonObject) : {}
export const toArray = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])
export const isEmpty = (value: object): boolean => Object.keys(value).length === 0
export const listKeys = (objects: readonly object[]): string[] => [
  ...new Set(objects.flatMap((object) => Object.keys(object))),
]

export const filterKeys = (object: JsonObject, predicate: (key: string) => boolean): JsonObject =>
  Object.fromEntries(Object.entries(object).filter(([key]) => predicate(key)))
