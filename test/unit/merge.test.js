import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { mergeFiles } from '../../src/publish/merge/files.ts'
import {
  ANCHORS_PATH,
  CHANGELOG_PATH,
  CONFIG_PATH,
  createAnchor,
  mergeTextFiles,
  renderAnchors,
  renderChangelog,
  renderConfig,
  renderEntity,
  SYNCED_KEY,
  sideArbitrary,
  toJson,
  verifyMerge,
} from '../support/merge-fixtures.js'

const ADVANCE_STORE_PATH = '.memstead/state/advance/kb/app.json'

const renderAdvanceStore = (dispositions, overrides, modifiedPaths = []) =>
  toJson({
    binding: 'kb/app',
    frozen_slice: { added: [], modified: modifiedPaths, deleted: [] },
    dispositions,
    ...overrides,
  }).trimEnd()

/** Merges the file at `path`. An undefined entry of `sides` means that the side has no such file. */
function mergeSingleFile(path, ...sides) {
  const { files, conflicts } = mergeTextFiles(...sides.map((text) => (text === undefined ? {} : { [path]: text })))
  return [files[path], conflicts.length > 0]
}

describe('an entity', () => {
  const mergeEntity = (...sides) => mergeSingleFile('kb/a.md', ...sides)
  const toCrlf = (text) => text.replaceAll('\n', '\r\n')

  test('takes edits of different lines, even next to last_modified, and the later date', () => {
    expect(
      mergeEntity(
        renderEntity(),
        renderEntity({ identity: 'Ü', modified: 2 }),
        renderEntity({ level: 'M1', modified: 1 }),
      ),
    ).toEqual([renderEntity({ identity: 'Ü', level: 'M1', modified: 2 }), false])
  })

  test('takes our edit into a file that they converted to CRLF', () => {
    expect(
      mergeEntity(renderEntity(), renderEntity({ identity: 'Ours' }), toCrlf(renderEntity({ purpose: 'Theirs' }))),
    ).toEqual([toCrlf(renderEntity({ identity: 'Ours', purpose: 'Theirs' })), false])
  })

  test('keeps bytes that are not UTF-8', () => {
    const sides = [{}, { identity: 'Ours' }, { purpose: 'é' }].map((fields) => ({
      'a.md': Buffer.from(renderEntity(fields), 'latin1'),
    }))
    expect(mergeFiles(...sides).files['a.md']).toEqual(
      Buffer.from(renderEntity({ identity: 'Ours', purpose: 'é' }), 'latin1'),
    )
  })

  test('that both sides added alike does not conflict over its dates', () => {
    const theirs = renderEntity({ created: 2, modified: 2 })
    expect(mergeEntity(undefined, renderEntity({ created: 1, modified: 1 }), theirs)).toEqual([theirs, false])
  })

  test.each([
    ['both edit one line', renderEntity(), renderEntity({ identity: 'Ours' }), renderEntity({ identity: 'Theirs' })],
    ['we edit and they delete', renderEntity(), renderEntity({ identity: 'Ours' }), undefined],
    ['we delete and they edit', renderEntity(), undefined, renderEntity({ identity: 'Theirs' })],
    ['both add it differently', undefined, renderEntity({ identity: 'Ours' }), renderEntity({ purpose: 'Theirs' })],
    [
      'both add one section',
      renderEntity(),
      renderEntity({ identity: 'One\n\n## Notes\nOurs' }),
      `${renderEntity()}\n## Notes\nTheirs\n`,
    ],
    [
      'both edit a stamp in the body',
      ...[1, 2, 3].map((timestamp) => renderEntity({ identity: `last_modified: ${timestamp}` })),
    ],
  ])('is theirs when %s', (_, base, ours, theirs) => {
    expect(mergeEntity(base, ours, theirs)).toEqual([theirs, true])
  })
})

test('any other file is merged whole, and theirs wins', () => {
  expect(mergeSingleFile('constructor', undefined, 'ours', undefined)).toEqual(['ours', false])
  expect(mergeSingleFile('x.txt', 'a\n\nb\n', 'A\n\nb\n', 'a\n\nB\n')).toEqual(['a\n\nB\n', true])
})

test('the changelog keeps every line and its older order, and ends with the newest', () => {
  expect(
    mergeSingleFile(CHANGELOG_PATH, renderChangelog(2, 1), renderChangelog(2, 1, 4, 6), renderChangelog(2, 1, 3, 5)),
  ).toEqual([renderChangelog(2, 1, 3, 4, 5, 6), false])
  expect(mergeSingleFile(CHANGELOG_PATH, renderChangelog(9), renderChangelog(9, 1), renderChangelog(9, 2))[0]).toBe(
    renderChangelog(1, 2, 9),
  )
  expect(mergeSingleFile(CHANGELOG_PATH, undefined, renderChangelog(2), `${renderChangelog(1)}{"torn`)[0]).toBe(
    `${renderChangelog(1)}{"torn\n${renderChangelog(2)}`,
  )
})

describe('anchors', () => {
  test("merge by entity and artifact, in the engine's format", () => {
    const base = renderAnchors({ 'kb--b': [createAnchor('b')], 'kb--gone': [createAnchor('g')] })
    const ours = renderAnchors({ 'kb--a': [createAnchor('a')], 'kb--b': [createAnchor('b', 'new')] })
    const theirs = renderAnchors(
      {
        'kb--b': [createAnchor('b'), createAnchor('c')],
        'kb--gone': [createAnchor('g')],
        'kb--z': [createAnchor('z')],
      },
      3,
    )
    expect(mergeSingleFile(ANCHORS_PATH, base, ours, theirs)).toEqual([
      renderAnchors(
        {
          'kb--a': [createAnchor('a')],
          'kb--b': [createAnchor('b', 'new'), createAnchor('c')],
          'kb--z': [createAnchor('z')],
        },
        3,
      ),
      false,
    ])
  })

  test('given different hashes by both sides keep our text and their hash, marked as not reviewed', () => {
    const createSide = (hash, text, hashSource = 'author') => ({
      [ANCHORS_PATH]: renderAnchors({ 'kb--x/a--b': [createAnchor('a', hash, { hash_source: hashSource })] }),
      'kb/x/a--b.md': text,
    })
    const ours = renderEntity({ identity: 'Ours' })
    expect(
      mergeTextFiles(createSide('old', renderEntity()), createSide('ours', ours), createSide('theirs', renderEntity())),
    ).toMatchObject({
      files: createSide('theirs', ours, 'backfill'),
      conflicts: [],
    })
  })

  test('that they dropped from an entity that we rewrote make it conflict', () => {
    const createSide = (anchors, text) => ({ [ANCHORS_PATH]: renderAnchors({ 'kb--a': anchors }), 'kb/a.md': text })
    const ours = createSide([createAnchor('a', 'new'), createAnchor('b')], renderEntity({ identity: 'Ours' }))
    const theirs = createSide([createAnchor('b')], renderEntity())
    expect(
      mergeTextFiles(createSide([createAnchor('a'), createAnchor('b')], renderEntity()), ours, theirs),
    ).toMatchObject({
      files: theirs,
      conflicts: ['kb/a.md'],
    })
  })

  test('are not left behind for an entity that they removed with git', () => {
    const base = { [ANCHORS_PATH]: renderAnchors({ 'kb--a': [createAnchor('a')] }) }
    const ours = { [ANCHORS_PATH]: renderAnchors({ 'kb--a': [createAnchor('a', 'new')] }), 'kb/a.md': renderEntity() }
    const { files, conflicts } = mergeTextFiles({ ...base, 'kb/a.md': renderEntity() }, ours, base)
    expect([files, conflicts]).toEqual([{ [ANCHORS_PATH]: renderAnchors({}) }, ['kb/a.md']])
  })
})

describe('baselines and advance stores', () => {
  const createSide = (baseline, advanceStore) => ({
    [CONFIG_PATH]: renderConfig({ [SYNCED_KEY]: baseline }),
    ...(advanceStore && { [ADVANCE_STORE_PATH]: advanceStore }),
  })

  test('merge by key, and a baseline that both moved is theirs', () => {
    const base = renderConfig({ 'b#synced': '0', 'c#synced': '0' })
    const ours = renderConfig({ 'a#synced': '1', 'b#synced': '1', 'c#synced': '1' }, { mutationStamp: 1 })
    const theirs = renderConfig({ 'b#synced': '0', 'c#synced': '2' }, { mutationStamp: 2, title: 'T' })
    expect(mergeSingleFile(CONFIG_PATH, base, ours, theirs)).toEqual([
      renderConfig({ 'a#synced': '1', 'b#synced': '1', 'c#synced': '2' }, { mutationStamp: 2, title: 'T' }),
      false,
    ])
  })

  test('two partial syncs are combined', () => {
    const ours = renderAdvanceStore({ b: 'worked' }, {}, ['a', 'b'])
    const theirs = renderAdvanceStore({ a: 'excluded' }, { exclusions: { a: 'Why' } }, ['a', 'c'])
    expect(
      mergeTextFiles(createSide('0'), createSide('0', ours), createSide('0', theirs)).files[ADVANCE_STORE_PATH],
    ).toBe(renderAdvanceStore({ a: 'excluded', b: 'worked' }, { exclusions: { a: 'Why' } }, ['a', 'b', 'c']))
  })

  test('a completed sync ends the half-done one of the other side, but not its exclusions', () => {
    const createPartialSync = (overrides) =>
      createSide('0', renderAdvanceStore({ a: 'worked', b: 'worked' }, overrides, ['a', 'b', 'c']))
    const base = createSide('0', renderAdvanceStore({ a: 'worked' }, {}, ['a', 'b', 'c']))
    expect(mergeTextFiles(base, createSide('1'), createPartialSync()).files).toEqual(createSide('1'))
    const exclusions = { x: 'Why' }
    expect(mergeTextFiles(base, createPartialSync({ exclusions }), createSide('1')).files).toEqual(
      createSide('1', renderAdvanceStore({}, { exclusions })),
    )
  })

  test.each([ANCHORS_PATH, CONFIG_PATH, ADVANCE_STORE_PATH])(
    '%s is named if it is broken, and keeps its bytes if one side changed',
    (path) => {
      for (const invalidJson of ['<<<<<<<', '[]'])
        expect(() => mergeSingleFile(path, '{}', '{}', invalidJson)).toThrow(path)
      const compactJson = JSON.stringify(
        JSON.parse(
          {
            [ANCHORS_PATH]: renderAnchors({}),
            [CONFIG_PATH]: renderConfig(),
            [ADVANCE_STORE_PATH]: renderAdvanceStore({}),
          }[path],
        ),
      )
      expect(mergeSingleFile(path, '{}', compactJson, '{}')).toEqual([compactJson, false])
      expect(mergeSingleFile(path, '{}', '{}', compactJson)).toEqual([compactJson, false])
    },
  )
})

describe('a conflict', () => {
  const createSide = (identity, anchors, syncState, extraFiles, directory = 'kb/') => ({
    [`${directory}a.md`]: renderEntity({ identity }),
    [`${directory}.memstead/anchors.json`]: renderAnchors({ 'kb--a': anchors }),
    [`${directory}.memstead/config.json`]: renderConfig(syncState),
    ...extraFiles,
  })

  test.each(['kb/', ''])('blocks the baselines of its own mem only, in the directory "%s"', (directory) => {
    const createOtherMem = (baseline) => ({
      'other/.memstead/config.json': renderConfig({ 'other/app/code#synced': baseline }),
    })
    const createSyncState = (baseline, verifiedBaseline) => ({
      [SYNCED_KEY]: baseline,
      'kb/app/code#verified': verifiedBaseline,
    })
    const { files, conflicts } = mergeTextFiles(
      createSide('One', [createAnchor('a')], createSyncState('0', '0'), createOtherMem('0'), directory),
      createSide(
        'Ours',
        [createAnchor('a', 'new')],
        { ...createSyncState('1', '1'), 'kb/new/code#synced': '1' },
        createOtherMem('1'),
        directory,
      ),
      createSide('Theirs', [createAnchor('a')], createSyncState('0', '0'), createOtherMem('0'), directory),
    )
    expect(files).toEqual(
      createSide(
        'Theirs',
        [createAnchor('a')],
        { ...createSyncState('0', '1'), 'kb/new/code#synced': '1' },
        createOtherMem('1'),
        directory,
      ),
    )
    expect(conflicts).toEqual([`${directory}a.md`])
  })

  test('drops our dispositions and exclusions on the files of its entity, however the anchor spells them', () => {
    const paths = ['src/a.ts', 'src/ba.ts', 'lib/deep/b.ts', 'src/@c/c.ts', 'src/d.ts#unit']
    const ours = renderAdvanceStore(Object.fromEntries(paths.map((path) => [path, 'worked'])), {
      exclusions: { 'src/a.ts': 'Why' },
    })
    const { json } = mergeTextFiles(
      createSide('One', [], { [SYNCED_KEY]: '0' }),
      createSide(
        'Ours',
        [createAnchor('a.ts#L1-L2'), createAnchor('./lib/', 'x', { grain: 'tree' })],
        { [SYNCED_KEY]: '0' },
        { [ADVANCE_STORE_PATH]: ours },
      ),
      createSide('Theirs', [createAnchor('src/@c/c.ts'), createAnchor('d.ts')], { [SYNCED_KEY]: '0' }),
    )
    expect(json(ADVANCE_STORE_PATH)).toEqual(JSON.parse(renderAdvanceStore({ 'src/ba.ts': 'worked' })))
  })

  test('turns our completed sync into a half-done one', () => {
    const partialSyncFiles = { [ADVANCE_STORE_PATH]: renderAdvanceStore({ early: 'worked' }, {}, ['a', 'b', 'early']) }
    const base = createSide('One', [createAnchor('a')], { [SYNCED_KEY]: '0' }, partialSyncFiles)
    const ours = createSide('Ours', [createAnchor('a', 'new')], { [SYNCED_KEY]: '1' })
    const theirs = createSide('Theirs', [createAnchor('a')], { [SYNCED_KEY]: '0' }, partialSyncFiles)
    expect(mergeTextFiles(base, ours, theirs).files).toEqual(theirs)
    expect(
      mergeTextFiles(base, ours, theirs, { [ADVANCE_STORE_PATH]: { a: 'worked', b: 'worked' } }).files[
        ADVANCE_STORE_PATH
      ],
    ).toBe(renderAdvanceStore({ b: 'worked', early: 'worked' }, {}, ['a', 'b', 'early']))
    expect(mergeTextFiles(base, ours, base, { [ADVANCE_STORE_PATH]: { a: 'worked', b: 'worked' } }).files).toEqual(ours)
  })

  test('with the removal of the whole mem leaves none of our files', () => {
    const ours = createSide(
      'One',
      [createAnchor('a')],
      { [SYNCED_KEY]: '1' },
      { 'kb/new.md': renderEntity(), [CHANGELOG_PATH]: renderChangelog(1) },
    )
    const { files, conflicts } = mergeTextFiles(createSide('One', [createAnchor('a')], { [SYNCED_KEY]: '0' }), ours, {})
    expect([files, conflicts]).toEqual([{}, [CHANGELOG_PATH, CONFIG_PATH, 'kb/new.md']])
  })
})

describe('any two sets of edits', () => {
  test('lose nothing, unless one entity conflicts', () => {
    fc.assert(
      fc.property(sideArbitrary, sideArbitrary, (ours, theirs) => void verifyMerge(ours, theirs)),
      { numRuns: 1000 },
    )
  })
})
