// Merges a mem's text files: entities and the changelog.

import { diff3Merge } from 'node-diff3'
import { type Bytes, CONFLICT, mapSides, selectChangedSideOrTheirs, type ThreeWay } from './three-way.js'

const FRONT_MATTER_PATTERN = /^(?:\xEF\xBB\xBF)?---\n.*?\n---(?=\n|$)/s
const LAST_MODIFIED_PATTERN = /(?<=^last_modified:).*/m
const CREATED_DATE_PATTERN = /(?<=^created_date:).*/m

export function mergeEntity(sides: ThreeWay<Bytes>): Bytes | typeof CONFLICT {
  if (!sides[1] || !sides[2]) return CONFLICT
  const texts = mapSides(sides, (bytes) => decodeText(bytes).replaceAll('\r\n', '\n'))
  // The engine sets `last_modified` on every write, so it would always conflict. It is blanked for the merge, and the
  // later date is restored.
  const [base, ours, theirs] = mapSides(texts, (text) => setTimestamp(text, LAST_MODIFIED_PATTERN, ''))
  if (!sides[0])
    return setTimestamp(ours, CREATED_DATE_PATTERN, '') === setTimestamp(theirs, CREATED_DATE_PATTERN, '')
      ? sides[2]
      : CONFLICT

  const regions = diff3Merge(ours.split('\n'), base.split('\n'), theirs.split('\n'))
  if (regions.some((region) => region.conflict)) return CONFLICT
  const mergedText = regions.flatMap((region) => region.ok ?? []).join('\n')
  // Both sides may add one section or field at different positions. The engine would read only one of the two.
  if (countDuplicateNames(mergedText) > Math.max(countDuplicateNames(ours), countDuplicateNames(theirs)))
    return CONFLICT

  const timestamps = texts.slice(1).map((text) => LAST_MODIFIED_PATTERN.exec(readFrontMatter(text))?.[0] ?? '')
  return encodeText(setTimestamp(mergedText, LAST_MODIFIED_PATTERN, timestamps.sort()[1] ?? ''), sides)
}

const readFrontMatter = (text: string): string => FRONT_MATTER_PATTERN.exec(text)?.[0] ?? ''

const setTimestamp = (text: string, fieldPattern: RegExp, timestamp: string): string =>
  text.replace(FRONT_MATTER_PATTERN, (frontMatter) => frontMatter.replace(fieldPattern, () => timestamp))

function countDuplicateNames(text: string): number {
  const names = [...(readFrontMatter(text).match(/^[\w-]+:/gm) ?? []), ...(text.match(/^## .*/gm) ?? [])]
  return names.length - new Set(names).size
}

export function mergeChangelog(sides: ThreeWay<Bytes>): Bytes {
  const [base, ours, theirs] = mapSides(sides, (bytes) => decodeText(bytes).split(/\r?\n/).filter(Boolean))
  const existingLines = new Set([...base, ...theirs])
  const addedLines = ours.filter((line) => !existingLines.has(line))
  if (addedLines.length === 0) return sides[2]

  // The engine takes the last line as the mem's version. Sorting only from our first line on keeps the diff small.
  const entries = [...theirs, ...addedLines].map((line) => ({ line, time: parseTimestamp(line) }))
  const oldestAddedTime = entries
    .slice(theirs.length)
    .reduce((minimum, { time }) => Math.min(minimum, time || minimum), Infinity)
  const startIndex = entries.findIndex(({ time }, index) => time > oldestAddedTime || index === theirs.length)
  const sortedEntries = [...entries.slice(0, startIndex), ...entries.slice(startIndex).sort((a, b) => a.time - b.time)]
  return encodeText(sortedEntries.map(({ line }) => `${line}\n`).join(''), sides)
}

/** The engine skips a line that it cannot parse, so this returns 0 for it. */
function parseTimestamp(line: string): number {
  try {
    return Date.parse(JSON.parse(line).ts) || 0
  } catch {
    return 0
  }
}

/** Latin-1 maps each byte to one character, so text in any encoding round-trips unchanged. */
const decodeText = (bytes: Bytes): string => Buffer.from(bytes ?? []).toString('latin1')

/** If one side converted the file's line endings, the result has that side's. */
function encodeText(text: string, sides: ThreeWay<Bytes>): Uint8Array {
  const usesCrlf = selectChangedSideOrTheirs(mapSides(sides, (bytes) => decodeText(bytes).includes('\r\n')))
  return Buffer.from(usesCrlf ? text.replaceAll('\n', '\r\n') : text, 'latin1')
}
