// Which changes count as reviewed, and so start no agent, when people and the loop both work on a mem.
import { describe, expect, test } from 'vitest'
import { startMirror } from '../support/mirror.js'
import { ANCHORS_PATH, createPopulatedProject } from '../support/populated-project.js'
import { createLoopOperations, getBindingPath } from '../support/project.js'
import { setUpPublishing } from '../support/publishing.js'
import { ENGINE_PATH } from '../support/tools.js'

const ACCEPT_COMMAND = 'memstead-loop accept --all'
const createRewriteCommand = (replacement) => `sed -i 's/^Demo/${replacement}/' kb/module-a.md`
const listAssignedPaths = ({ task }) => task?.given?.map(({ path }) => path)

function createSyncedRepository(operations = createLoopOperations('sync'), files = {}) {
  const repository = createPopulatedProject()
  repository.edit(getBindingPath('kb/app'), (binding) => Object.assign(binding, { operations })).push(files)
  return repository.seed('kb/app')
}

async function pushAcceptedEdit(repository, text, ...paths) {
  repository.pull().write({ 'src/a.ts': text })
  expect((await repository.cli(['accept', '--base', 'origin/main', ...paths])).code).toBe(0)
  repository.push()
}

describe.concurrent.skipIf(!ENGINE_PATH)("a contributor's accept", () => {
  test.for([
    ['does not cover an older change to the file', [], ['src/a.ts']],
    ['covers it when the file is named', ['src/a.ts'], undefined],
  ])('%s', async ([, paths, expectedPaths], context) => {
    const repository = createSyncedRepository()
    repository.push({ 'src/a.ts': '// a\nnew behaviour\n' })
    await pushAcceptedEdit(repository, '// a, typo\nnew behaviour\n', ...paths)
    const { runPass } = await setUpPublishing(repository, context, { publish: 'push', command: ACCEPT_COMMAND })
    const stepResult = await runPass()
    expect([stepResult.code, listAssignedPaths(stepResult)]).toEqual([0, expectedPaths])
  })

  test.for([
    ['an edit', { 'src/a.ts': '// a, typo\nnew behaviour\n' }, 'src/a.ts'],
    ['a rename', { 'src/a.ts': null, 'src/z.ts': '// a\nnew behaviour\n' }, 'src/z.ts'],
  ])('of %s does not cover drift that is older than the baseline', async ([, files, path], context) => {
    const repository = createSyncedRepository(createLoopOperations('sync'), { 'src/a.ts': '// a\nnew behaviour\n' })
    await repository.write(files).cli(['accept', '--base', 'origin/main'])
    repository.push()
    const { runPass } = await setUpPublishing(repository, context, { publish: 'push', command: ACCEPT_COMMAND })
    expect(listAssignedPaths(await runPass())).toEqual([path])
  })

  test('of a rename leaves nothing to propose, and does not block the build', async (context) => {
    const repository = createSyncedRepository(createLoopOperations('build'))
    repository.write({ 'src/a.ts': null, 'src/z.ts': '// a\n' })
    await repository.cli(['accept', '--base', 'origin/main'])
    repository.push()
    const { runPass } = await setUpPublishing(repository, context, { command: ACCEPT_COMMAND })
    expect(listAssignedPaths(await runPass())).toContain('src/f.ts')
  })

  test("builds on another contributor's", async (context) => {
    const repository = createSyncedRepository()
    await pushAcceptedEdit(repository, '// one\n')
    await pushAcceptedEdit(repository, '// two\n')
    const stepResult = await (
      await setUpPublishing(repository, context, { publish: 'push', command: ACCEPT_COMMAND })
    ).runPass()
    expect([stepResult.outputs.result, listAssignedPaths(stepResult)]).toEqual(['progress', undefined])
  })

  test("does not discard the open pull request's text", async (context) => {
    const repository = createSyncedRepository()
    repository.push({ 'src/a.ts': '// a\nnew behaviour\n' })
    const { runPass, show, listBranches } = await setUpPublishing(repository, context, { command: ACCEPT_COMMAND })
    await runPass({ command: `${createRewriteCommand('Paid for')}; ${ACCEPT_COMMAND}` })
    await pushAcceptedEdit(repository, '// a, typo\nnew behaviour\n', 'src/a.ts')
    expect(listAssignedPaths(await runPass())).toEqual(['src/a.ts'])
    const branch = listBranches().find((name) => name !== 'main')
    expect(show(branch, 'kb/module-a.md')).toContain('Paid for')
  })

  test('starts no agent, also after its last run failed', async (context) => {
    const repository = createSyncedRepository()
    repository.push({ 'src/a.ts': '// a2\n' })
    const { runPass } = await setUpPublishing(repository, context, { publish: 'push', command: ACCEPT_COMMAND })
    await runPass({ command: 'exit 1' })
    await repository.cli(['accept', '--base', 'HEAD^'])
    repository.push()
    const steps = [await runPass(), await runPass()]
    expect(steps.map(listAssignedPaths)).toEqual([undefined, undefined])
    expect(steps.map(({ outputs }) => outputs.result)).toContain('progress')
  })
})

describe.concurrent.skipIf(!ENGINE_PATH)('a run', () => {
  test.for(['file', 'tree'])(
    'is due again when a half-synced change under a %s anchor is reverted',
    async (grain, context) => {
      const repository = createSyncedRepository()
      if (grain === 'tree') {
        const treeAnchor = { artifact: 'src', grain, class: 'anchored', hash_stability: 'stable', source: 'code' }
        repository
          .edit(ANCHORS_PATH, (file) => Object.assign(file, { entities: { 'kb--module-a': [treeAnchor] } }))
          .push()
        await pushAcceptedEdit(repository, '// a, again\n')
        repository.seed('kb/app')
      }
      const originalContent = repository.read('src/a.ts')
      repository.push({ 'src/a.ts': '// a2\n', 'src/b.ts': '// b2\n' })
      const { runPass } = await setUpPublishing(repository, context, { publish: 'push', command: ACCEPT_COMMAND })
      await runPass({ command: `${createRewriteCommand('About a2')}; memstead-loop accept src/a.ts` })
      repository.push({ 'src/a.ts': originalContent, 'src/b.ts': '// b\n' })
      expect(listAssignedPaths(await runPass())).toEqual(['src/a.ts'])
      expect((await runPass()).outputs.result).toBe('idle')
    },
  )

  test.for([
    ['a rename, and proposes it', { 'src/a.ts': null, 'src/z.ts': '// a\n' }, ['progress', 'idle'], 2],
    ['a change that would only move its baseline, and leaves it', { 'src/spare.ts': null }, ['idle', 'idle'], 1],
  ])(
    'that is a build with no agent sees %s',
    async ([, changedFiles, expectedResults, expectedBranchCount], context) => {
      const operations = { ...createLoopOperations('build'), sync: { trigger: 'manual', batch_size: 2 } }
      const repository = createSyncedRepository(operations, { 'src/f.ts': null, 'src/spare.ts': '// spare\n' })
      const { runPass, listBranches } = await setUpPublishing(repository, context, {
        command: ACCEPT_COMMAND,
        'rest-after': 0,
      })
      await runPass({ publish: 'push', command: `${ACCEPT_COMMAND} --exclude spare` })
      repository.pull().push(changedFiles)
      const steps = [await runPass(), await runPass()]
      expect(steps.map((stepResult) => [stepResult.outputs.result, listAssignedPaths(stepResult)])).toEqual(
        expectedResults.map((result) => [result, undefined]),
      )
      expect(listBranches()).toHaveLength(expectedBranchCount)
    },
  )

  test('cannot have accept install an engine', async (context) => {
    const repository = createSyncedRepository()
    repository.push({ 'src/a.ts': '// a2\n' })
    const mirror = await startMirror(new Map())
    context.onTestFinished(mirror.close)
    const { runPass } = await setUpPublishing(repository, context, { publish: 'push' })
    const stepResult = await runPass({
      command: `${ACCEPT_COMMAND} --memstead-version 0.25.0 --memstead-mirror ${mirror.url}`,
    })
    expect([stepResult.code, mirror.requests]).toEqual([0, []])
  })
})
