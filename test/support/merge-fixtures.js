// Mem files for the merge tests, and the arbitrary and oracle of their property tests.
import fc from 'fast-check'
import { expect } from 'vitest'
import { mergeFiles } from '../../src/publish/merge/files.ts'

export const ANCHORS_PATH = 'kb/.memstead/anchors.json'
export const CONFIG_PATH = 'kb/.memstead/config.json'
export const CHANGELOG_PATH = 'kb/.memstead/changes.jsonl'
export const SYNCED_KEY = 'kb/app/code#synced'

const mapValues = (record, mapValue) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, mapValue(value, key)]))
export const toJson = (value) => `${JSON.stringify(value, null, 2)}\n`
const toTimestamp = (second) => `2027-01-01T00:00:${String(second).padStart(2, '0')}Z`

/** Calls `mergeFiles` on file contents that are strings. */
export function mergeTextFiles(base, ours, theirs, syncedDispositions) {
  const sides = [base, ours, theirs].map((files) => mapValues(files, (text) => new TextEncoder().encode(text)))
  const { files, conflicts } = mergeFiles(...sides, syncedDispositions)
  const texts = mapValues(files, (bytes) => Buffer.from(bytes).toString())
  return { files: texts, conflicts, json: (path) => JSON.parse(texts[path]) }
}

export const renderEntity = ({ identity = 'One', purpose = 'Demo', level = 'M0', created = 0, modified = 0 } = {}) =>
  `---\ntype: spec\ncreated_date: ${toTimestamp(created)}\nlast_modified: ${toTimestamp(modified)}\nlevel: ${level}\n---\n\n` +
  `# Title\n\n## Identity\n${identity}\n\n## Purpose\n${purpose}\n`
export const createAnchor = (artifact, hash = 'old', overrides) => ({
  artifact,
  grain: 'file',
  class: 'anchored',
  hash,
  hash_stability: 'stable',
  ...overrides,
})
export const renderAnchors = (entities, version = 2) => toJson({ version, entities })
export const renderConfig = (syncState, overrides) =>
  toJson({ format: 1, version: '0.1.0', schema: 'default@1.3.0', syncState, ...overrides })
export const renderChangelog = (...seconds) =>
  seconds.map((second) => `{"ts":"${toTimestamp(second)}","kind":"update","entity":"kb--a"}\n`).join('')

const ENTITY_NAMES = ['a', 'b', 'deep/c', 'new']
const BASE_ENTITIES = Object.fromEntries(ENTITY_NAMES.slice(0, 3).map((name) => [name, { pin: 'old' }]))

// An edit sets some fields of an entity, or deletes it. Both sides may choose the same value.
const valueArbitrary = fc.constantFrom('x', 'y')
const fieldArbitraries = {
  identity: valueArbitrary,
  purpose: valueArbitrary,
  level: fc.constantFrom('M1', 'M2'),
  pin: valueArbitrary,
  extra: valueArbitrary,
}
const editArbitrary = fc.option(fc.record(fieldArbitraries, { requiredKeys: [] }), { freq: 6 })
export const sideArbitrary = fc.record({
  edits: fc.record(Object.fromEntries(ENTITY_NAMES.map((name) => [name, editArbitrary])), { requiredKeys: [] }),
  second: fc.integer({ min: 1, max: 20 }),
  crlf: fc.boolean(),
  moves: fc.boolean(),
})

const applyEdits = (entities, edits) =>
  Object.fromEntries(
    ENTITY_NAMES.filter((name) => edits[name] !== null && (entities[name] || edits[name])).map((name) => [
      name,
      { ...entities[name], ...edits[name] },
    ]),
  )
const listAnchors = (name, { pin, extra }) =>
  [pin && createAnchor(`src/${name}`, pin), extra && createAnchor('extra', extra)].filter(Boolean)

function renderSide({ edits = {}, second, crlf, moves }, baseline, offset) {
  const entities = Object.entries(applyEdits(BASE_ENTITIES, edits))
  const texts = entities.map(([name, fields]) => {
    const text = renderEntity({ ...fields, modified: edits[name] ? second : 0 })
    return [`kb/${name}.md`, crlf && edits[name] ? text.replaceAll('\n', '\r\n') : text]
  })
  const anchorEntries = entities
    .map(([name, fields]) => [`kb--${name}`, listAnchors(name, fields)])
    .filter(([, anchors]) => anchors.length > 0)
  return {
    ...Object.fromEntries(texts),
    [ANCHORS_PATH]: renderAnchors(Object.fromEntries(anchorEntries)),
    [CONFIG_PATH]: renderConfig({ [SYNCED_KEY]: moves ? baseline : 'base' }),
    [CHANGELOG_PATH]: second ? renderChangelog(0, 2 * second + offset) : renderChangelog(0),
  }
}

function combineEdits(ours, theirs) {
  if (ours && theirs) return { ...ours, ...theirs }
  return ours === undefined ? theirs : ours
}

function shouldConflict(name, ours, theirs) {
  if (ours === undefined || theirs === undefined) return false
  if (!ours || !theirs) return ours !== theirs
  const isDifferent = (key) => ours[key] !== theirs[key] && ((ours[key] && theirs[key]) || !BASE_ENTITIES[name])
  return Object.keys(fieldArbitraries).some((key) => !/pin|extra/.test(key) && isDifferent(key))
}

const hasPinConflict = (ours, theirs) =>
  ['pin', 'extra'].some((key) => ours?.[key] && theirs?.[key] && ours[key] !== theirs[key])

export function verifyMerge(ours, theirs) {
  const sides = [renderSide({}), renderSide(ours, 'ours', 0), renderSide(theirs, 'theirs', 1)]
  const { files, conflicts, json } = mergeTextFiles(...sides)
  const normalizeEntity = (text) => text?.replaceAll('\r', '').replace(/last_modified.*/, '')
  const sortAnchors = (anchors = []) => anchors.toSorted((a, b) => a.artifact.localeCompare(b.artifact))

  for (const name of ENTITY_NAMES) {
    const path = `kb/${name}.md`
    // Deleting an entity that the base lacks is no edit.
    const [ourEdit, theirEdit] = [ours, theirs].map(({ edits }) =>
      BASE_ENTITIES[name] ? edits[name] : (edits[name] ?? undefined),
    )
    const hasConflict = conflicts.includes(path)
    expect(hasConflict).toBe(shouldConflict(name, ourEdit, theirEdit))
    const edit = hasConflict ? theirEdit : combineEdits(ourEdit, theirEdit)
    const expectedFields = applyEdits(BASE_ENTITIES, { [name]: edit })[name]
    if (hasConflict) expect(files[path]).toBe(sides[2][path])
    expect(normalizeEntity(files[path])).toBe(normalizeEntity(expectedFields && renderEntity(expectedFields)))
    expect(sortAnchors(json(ANCHORS_PATH).entities[`kb--${name}`])).toEqual(
      sortAnchors(expectedFields && listAnchors(name, expectedFields)),
    )
  }
  const isBaselineRetained =
    conflicts.length > 0 || ENTITY_NAMES.some((name) => hasPinConflict(ours.edits[name], theirs.edits[name]))
  const expectedBaseline = theirs.moves ? 'theirs' : ours.moves && !isBaselineRetained ? 'ours' : 'base'
  expect(json(CONFIG_PATH).syncState[SYNCED_KEY]).toBe(expectedBaseline)
  expect(files[CHANGELOG_PATH]).toBe(
    renderChangelog(0, ...[2 * ours.second, 2 * theirs.second + 1].sort((a, b) => a - b)),
  )
  return files
}
