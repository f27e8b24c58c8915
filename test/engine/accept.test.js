// `accept --base REF`, as a contributor runs it when the check fails.
import { renameSync, symlinkSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { buildFileAnchor, createEntity, createMemRepoProject, runEngine, WITH_ENGINE } from '../support/engine.js'
import { createLoopOperations, createSource, createWorkspaceFiles, Project, SOURCE_FILES } from '../support/project.js'
import { ENGINE_PATH } from '../support/tools.js'

const LONG_SOURCE = Array.from(
  { length: 20 },
  (_, lineIndex) => `export const value${lineIndex} = ${lineIndex}\n`,
).join('')
const createBinding = (pattern) => ({
  sources: [createSource(pattern)],
  operations: createLoopOperations('build', 'sync', 'verify'),
})
const createWorkspace = (files, bindings = { 'kb/app': createBinding('src/**') }) =>
  new Project({ ...SOURCE_FILES, ...files, ...createWorkspaceFiles(bindings) }, WITH_ENGINE)
const runAccept = (repository, ...args) => repository.cli(['accept', '--base', 'origin/main', ...args])
const getCheckResult = async (repository) =>
  (await repository.cli(['check', '--base', 'origin/main', '--json'])).report.result
const listAnchorStates = (repository, mem = 'kb') =>
  runEngine(repository, ['anchors', '--mem', mem]).anchors.map(
    (anchor) => `${anchor.entity_id} ${anchor.artifact} ${anchor.state}`,
  )

describe.skipIf(!ENGINE_PATH)('accept --base', () => {
  test('clears each kind of finding that a source change causes, and no other drift', async () => {
    const repository = createWorkspace({
      'src/long.ts': LONG_SOURCE,
      'src/quote.ts': 'the quick fox\n',
      'src/old/x.ts': '// x\n',
      'src/lib/y.ts': '// y\n',
      'src/AGENTS.md': 'Be kind.\n',
      'src/bare.ts': '// bare\n',
      'src/other.ts': '// other\n',
    })
    symlinkSync('AGENTS.md', repository.resolvePath('src/CLAUDE.md'))
    const createTreeAnchor = (artifact, source) => ({ artifact, grain: 'tree', class: 'anchored', source })
    const addEntity = (title, ...anchors) => createEntity(repository, title, anchors, { mem: 'kb' })
    const createFileAnchor = (path, overrides) => buildFileAnchor(repository, path, overrides)
    addEntity(
      'Files',
      createFileAnchor('src/a.ts'),
      createFileAnchor('src/b.ts'),
      createFileAnchor('src/long.ts#L1-L2', { grain: 'span' }),
      createFileAnchor('src/CLAUDE.md'),
    )
    addEntity(
      'Parts',
      createFileAnchor('src/quote.ts', { grain: 'span', span: 'quick fox' }),
      createTreeAnchor('src/old', 'code'),
      createTreeAnchor('src/lib'),
    )
    runEngine(repository, ['verify-anchors', '--mem', 'kb'])
    addEntity(
      'Bare',
      createFileAnchor('src/bare.ts', { content: undefined }),
      createFileAnchor('src/other.ts', { content: undefined }),
      createFileAnchor('src/c.ts'),
    )
    repository.push({ 'src/c.ts': '// drifted before\n' })

    renameSync(repository.resolvePath('src/old'), repository.resolvePath('src/new'))
    repository.write({
      'src/a.ts': '// edited\n',
      'src/b.ts': null,
      'src/long.ts': null,
      'src/moved.ts': `${LONG_SOURCE}// and more\n`,
      'src/quote.ts': 'the slow fox\n',
      'src/lib/y.ts': '// edited\n',
      'src/AGENTS.md': 'Be brief.\n',
      'src/bare.ts': '// edited\n',
    })
    expect(await getCheckResult(repository)).toBe('failed')
    const syncState = repository.json('kb/.memstead/config.json').syncState
    expect(await runAccept(repository)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Re-pinned 3 entities'),
    })
    expect(listAnchorStates(repository)).toEqual([
      'kb--bare src/bare.ts resolves',
      'kb--bare src/other.ts recheck',
      'kb--bare src/c.ts drifted',
      'kb--files src/a.ts resolves',
      'kb--files src/moved.ts#L1-L2 resolves',
      'kb--files src/CLAUDE.md resolves',
      'kb--parts src/quote.ts resolves',
      'kb--parts src/new resolves',
      'kb--parts src/lib resolves',
    ])
    expect(repository.json('kb/.memstead/config.json').syncState).toEqual(syncState)
    repository.git('add', '--all')
    const { report } = await repository.cli(['check', '--base', 'origin/main', '--json'])
    expect(report.findings.filter((finding) => finding.fails)).toEqual([])
    expect(report.result).toBe('passed')
    expect((await runAccept(repository)).stdout).toContain('accept --base origin/main src/c.ts\n')
    await runAccept(repository, 'src/c.ts')
    expect(listAnchorStates(repository)).toContain('kb--bare src/c.ts resolves')
  })

  test.for([
    ['src/long.ts', 'src/moved.ts', 'src/moved.ts'],
    ['kb/a.md', 'kb/moved.md', 'src/long.ts'],
  ])(
    'leaves older drift for an agent after a move of %s, until the file is named',
    async ([oldPath, newPath, file]) => {
      const repository = createWorkspace({ 'src/long.ts': LONG_SOURCE })
      createEntity(repository, 'A', [buildFileAnchor(repository, 'src/long.ts')], { mem: 'kb' })
      repository.push({ 'src/long.ts': `${LONG_SOURCE}// drifted before\n` })
      repository.git('mv', oldPath, newPath)
      const readAnchors = () => Object.values(repository.json('kb/.memstead/anchors.json').entities).flat()
      for (const appendedText of ['// one\n', '// two\n']) {
        await runAccept(repository.write({ [file]: repository.read(file) + appendedText }))
        expect(readAnchors()).toMatchObject([{ artifact: file, hash_source: 'backfill' }])
        expect(await getCheckResult(repository)).toBe('passed')
      }
      await runAccept(repository, file)
      expect(readAnchors()).toMatchObject([{ hash_source: 'author' }])
    },
  )

  test.for([
    ['tree', 'src', '// drifted before\n', 'backfill'],
    ['tree', 'src', SOURCE_FILES['src/b.ts'], 'author'],
    ['span', 'src/b.ts#L1-L1', '// drifted before\n', 'backfill'],
  ])(
    'counts a %s anchor on %s as reviewed only if it had not drifted, when the last sync saw %j',
    async ([grain, artifact, text, expectedHashSource]) => {
      const repository = createWorkspace()
      createEntity(repository, 'A', [{ artifact, grain, class: 'anchored', source: 'code' }], { mem: 'kb' })
      runEngine(repository, ['verify-anchors', '--mem', 'kb'])
      repository.push({ 'src/b.ts': text })
      repository.seed('kb/app').write({ 'src/c.ts': null })
      for (const appendedText of ['// one\n', '// two\n']) {
        await runAccept(repository.write({ 'src/b.ts': text + appendedText, 'src/new.ts': appendedText }))
        expect(repository.json('kb/.memstead/anchors.json').entities['kb--a']).toMatchObject([
          { hash_source: expectedHashSource },
        ])
        expect(listAnchorStates(repository)).toEqual([`kb--a ${artifact} resolves`])
      }
    },
  )

  test('counts a new file as read whole, though the engine filled in its hash', async () => {
    const repository = createWorkspace().write({ 'src/new.ts': '// new\n' })
    createEntity(repository, 'A', [buildFileAnchor(repository, 'src/new.ts', { content: undefined })], { mem: 'kb' })
    runEngine(repository, ['verify-anchors', '--mem', 'kb'])
    await runAccept(repository)
    expect(repository.json('kb/.memstead/anchors.json').entities['kb--a']).toMatchObject([{ hash_source: 'author' }])
  })

  test("keeps an unedited entity's last anchor, and says what to do", async () => {
    const repository = createWorkspace()
    createEntity(repository, 'A', [buildFileAnchor(repository, 'src/a.ts')], { mem: 'kb' })
    repository.push()
    repository.commit({ 'src/a.ts': null })
    expect(await runAccept(repository)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('memstead delete kb--a'),
    })
    expect(listAnchorStates(repository)).toEqual(['kb--a src/a.ts orphaned'])
    runEngine(repository, ['update', 'kb--a', '--auto-hash', '--section', 'identity=It was removed.'])
    expect((await runAccept(repository)).code).toBe(0)
    expect(listAnchorStates(repository)).toEqual([])
  })

  test('refuses a path that did not change, and two calls at once lose nothing in either mem', async () => {
    const repository = createWorkspace({}, { 'kb/app': createBinding('src/**'), 'notes/app': createBinding('src/**') })
    const files = Object.keys(SOURCE_FILES)
    const anchors = files.map((path) => buildFileAnchor(repository, path))
    createEntity(repository, 'All', anchors, { mem: 'kb' })
    // The engine's CLI creates entities only in a workspace's first folder mem.
    repository.write({
      'notes/all.md': repository.read('kb/all.md'),
      'notes/.memstead/anchors.json': repository.read('kb/.memstead/anchors.json').replace('kb--', 'notes--'),
    })
    repository.push()
    repository.commit({ 'src/a.ts': '// 1\n', 'src/b.ts': '// 2\n' })
    const rejectedRun = await runAccept(repository, 'src/a.ts', 'src/c.ts', 'nowhere')
    expect(rejectedRun).toMatchObject({ code: 1, stderr: expect.stringContaining('src/c.ts, nowhere') })
    expect(repository.git('status', '--porcelain')).toBe('')

    const concurrentRuns = await Promise.all([runAccept(repository, './src/a.ts'), runAccept(repository, 'src/b.ts')])
    expect(concurrentRuns.map(({ code }) => code)).toEqual([0, 0])
    for (const mem of ['kb', 'notes'])
      expect(listAnchorStates(repository, mem)).toEqual(files.map((path) => `${mem}--all ${path} resolves`))
  })

  test('commits to a mem-repo, and only when something changes', async () => {
    const repository = createMemRepoProject()
    createEntity(repository, 'A', [buildFileAnchor(repository, 'src/a.ts')], { mem: 'kb' })
    repository.commit({ 'src/a.ts': '// edited\n' })
    expect((await runAccept(repository)).stdout).toContain('memstead push --all')
    expect(listAnchorStates(repository)).toEqual(['kb--a src/a.ts resolves'])
    const branchTip = repository.git('-C', 'mem-repo', 'rev-parse', 'kb')
    expect((await runAccept(repository)).stdout).toContain('No anchor needs a new pin')
    expect(repository.git('-C', 'mem-repo', 'rev-parse', 'kb')).toBe(branchTip)
  })
})
