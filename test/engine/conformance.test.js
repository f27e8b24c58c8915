import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { computeBindingHash } from '../../src/memstead/binding-hash.ts'
import { readWorkspace } from '../../src/memstead/workspace.ts'
import { Sources } from '../../src/sources/sources.ts'
import { createEntity, runEngine, WITH_ENGINE } from '../support/engine.js'
import {
  createLoopOperations,
  createSource,
  createWorkspaceFiles,
  getBindingPath,
  Project,
  SOURCE_FILES,
} from '../support/project.js'
import { ENGINE_PATH } from '../support/tools.js'

const ROTATIONS_PATH = '.memstead.cache/ingest/refinement/kb/app.json'
const numRuns = Number(process.env.CONFORMANCE_RUNS ?? 150)
const createEngineProject = (binding, files = SOURCE_FILES) =>
  new Project({ ...files, ...createWorkspaceFiles({ 'kb/app': binding }) }, WITH_ENGINE)

describe.skipIf(!ENGINE_PATH)('we agree with the engine on', () => {
  test('the files in scope', async () => {
    const directoryName = fc.constantFrom('src', 'a', 'b', '.dot', 'ü', 'a b', '(x)', 'kb', '.memstead')
    const fileName = fc.constantFrom(
      'a.ts',
      'b.ts',
      'c.md',
      '.env',
      'é.ts',
      '[a].ts',
      'a+b.js',
      '!n.md',
      'x,y',
      '😀.md',
      'A.TS',
    )
    const paths = fc
      .sample(fc.tuple(fc.array(directoryName, { maxLength: 3 }), fileName), 300)
      .map((parts) => parts.flat().join('/'))
    const portablePaths = paths.filter((path) => process.platform === 'linux' || !path.endsWith('A.TS'))
    const files = Object.fromEntries(
      portablePaths.flatMap((path) => [
        [path, 'x'],
        [`ws/${path}`, 'x'],
      ]),
    )
    const workspaceEntries = Object.entries(createWorkspaceFiles({ 'kb/app': {} })).map(([path, content]) => [
      `ws/${path}`,
      content,
    ])
    const repository = new Project({ ...files, ...Object.fromEntries(workspaceEntries) }, WITH_ENGINE)

    const middleSegment = fc.constantFrom(
      '**',
      '**',
      '*',
      '*',
      'src',
      'a',
      '?',
      '??',
      '[ab]',
      '[!a]',
      '{a,b}',
      '{src}',
      '(x)',
      '{**/a,b}',
      'a*',
      '.*',
    )
    const lastSegment = fc.constantFrom(
      '**',
      '*',
      '*',
      '*.ts',
      '**.ts',
      '*.{ts,md}',
      '?.ts',
      '??.ts',
      '[a-c].*',
      '\\[a\\].*',
      'a+*',
      '!*',
      '*,*',
      '{a/**,*.md}',
      '*.{t{s,x},js}',
      '[[:upper:]]*',
      '*[!s]',
    )
    const glob = fc.tuple(fc.array(middleSegment, { maxLength: 2 }), lastSegment).map((parts) => parts.flat().join('/'))
    const createRulesArbitrary = (mode, limits) =>
      fc.array(
        glob.map((path) => ({ path, mode })),
        limits,
      )
    const denyPaths = fc.array(fc.oneof(glob, fc.constantFrom('a', 'src/', '../b', '**/a/**')), { maxLength: 1 })
    const pointerArbitrary = fc.constantFrom('.', '', 'src', '..', '../a', './b/')
    let nonEmptyCount = 0

    await fc.assert(
      fc.asyncProperty(
        pointerArbitrary,
        createRulesArbitrary('allow', { minLength: 1, maxLength: 3 }),
        createRulesArbitrary('deny', { maxLength: 1 }),
        denyPaths,
        async (pointer, allowRules, denyRules, deny_paths) => {
          repository.edit(`ws/${getBindingPath('kb/app')}`, (binding) => {
            Object.assign(binding, {
              deny_paths,
              sources: [createSource('', { pointer, scope: [...allowRules, ...denyRules] })],
            })
          })
          const engineFiles = runEngine(repository, ['projection', 'verify', 'kb/app'], 'ws').report.coverage.uncovered
          const workspace = readWorkspace(repository.resolvePath('ws'))
          const [trackedSource] = await new Sources(workspace, {}).openSources(workspace.bindings[0])
          expect((await trackedSource.listFiles()).sort()).toEqual(engineFiles.sort())
          if (engineFiles.length > 0) nonEmptyCount++
        },
      ),
      { numRuns },
    )
    expect(nonEmptyCount).toBeGreaterThan(numRuns / 2)
  })

  test('hash(D)', () => {
    const repository = createEngineProject({})
    const text = fc.string({ unit: 'grapheme', maxLength: 6 })
    const key = fc.oneof(text, fc.constantFrom('10', '2', '\uff5e', '😀'))
    const binding = fc.record(
      {
        intent: fc.constantFrom(null, 'Plain words.', 'a "quote", \\ \n\u007f\u0001 and ü'),
        rules: fc.dictionary(
          key,
          fc.oneof(text, fc.integer(), fc.array(fc.boolean()), fc.dictionary(key, fc.constant(null))),
        ),
        deny_paths: fc.subarray(['docs', '**/x']),
        coverage_semantics: fc.constantFrom(null, 'curated', 'exhaustive'),
        operations: fc.constantFrom(createLoopOperations('verify'), createLoopOperations('build', 'verify')),
        sources: fc.constantFrom(
          [createSource()],
          [createSource('**', { change_detection: 'mtime', engagement: { a: 1 } })],
          [createSource(), { name: 'site', type: 'web', pointer: 'https://example.com' }],
        ),
      },
      { requiredKeys: ['operations', 'sources'] },
    )
    fc.assert(
      fc.property(binding, (bindingFields) => {
        repository.write({ [getBindingPath('kb/app')]: { version: 2, destination_mem: 'kb', ...bindingFields } })
        const { key: engineKey } = runEngine(repository, ['projection', 'verify', 'kb/app'])
        expect(computeBindingHash(readWorkspace(repository.path).bindings[0])).toBe(engineKey.binding_hash)
      }),
      { numRuns: 40 },
    )
  })

  test('rotation windows, as files come and go, whoever took the step before', async () => {
    const verifyOperation = { trigger: 'loop', batch_size: 3, full_resync_every: 5 }
    const files = Object.fromEntries([...'abcdefgh', 'ü', '\uff5e', '😀'].map((name) => [`src/${name}.ts`, name]))
    const [engineRepository, mixedRepository] = [0, 1].map(() =>
      createEngineProject({ operations: { verify: verifyOperation } }, files),
    )
    const edits = {
      2: { 'src/a.ts': null, 'src/x.ts': 'x' },
      3: { 'src/b.ts': null },
      7: { 'src/y.ts': 'y', 'src/z.ts': 'z' },
    }
    for (let runNumber = 1; runNumber <= 12; runNumber++) {
      for (const repository of edits[runNumber] ? [engineRepository, mixedRepository] : [])
        repository.commit(edits[runNumber])
      runEngine(engineRepository, ['projection', 'verify', 'kb/app'])
      if (runNumber % 3 === 0) runEngine(mixedRepository, ['projection', 'verify', 'kb/app'])
      else {
        const { stderr } = await mixedRepository.cli([
          'run',
          '--force',
          '--verify-command',
          'cat "$MEMSTEAD_TASK_FILE"',
        ])
        const { batch, full, verifyRun } = JSON.parse(stderr.slice(stderr.indexOf('{')))
        const { order, cursor } = engineRepository.json(ROTATIONS_PATH).rotations['uncovered-files']
        expect([verifyRun, full]).toEqual([runNumber, runNumber % 5 === 0])
        if (!full) expect(batch.files).toEqual(order.slice(cursor - batch.files.length, cursor))
      }
      expect(mixedRepository.read(ROTATIONS_PATH)).toBe(engineRepository.read(ROTATIONS_PATH))
    }
  })

  test.each([
    ['the engine', () => true],
    ['us', () => false],
    ['both, by turns', (passNumber) => passNumber % 7 < 3],
  ])('the passes that a lone idle build runs on, scheduled by %s', async (_, isEnginePass) => {
    const repository = createEngineProject({})
    createEntity(repository, 'A', [], { mem: 'kb' })
    const activePasses = []
    for (let passNumber = 1; passNumber <= 90; passNumber++) {
      const selection = isEnginePass(passNumber)
        ? runEngine(repository, ['projection', 'brief', '--all', '--consume']).brief
        : (await repository.cli(['run', '--json', '--command', 'true'])).ran
      if (selection) activePasses.push(passNumber)
    }
    expect(activePasses).toEqual([1, 2, 4, 7, 11, 16, 22, 29, 37, 46, 56, 67, 78, 89])
  })

  test("the cursor: each takes the pair after the other's", async () => {
    const repository = new Project(
      { ...SOURCE_FILES, ...createWorkspaceFiles({ 'kb/a': {}, 'kb/b': {}, 'kb/c': {} }) },
      WITH_ENGINE,
    )
    const runPass = async () => (await repository.cli(['run', '--json', '--command', 'true'])).ran
    expect(await runPass()).toBe('kb/a#build')
    expect(runEngine(repository, ['projection', 'brief', '--all', '--consume']).brief).toContain('`kb/b`')
    expect(await runPass()).toBe('kb/c#build')
  })
})
