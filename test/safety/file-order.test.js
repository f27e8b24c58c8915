// Every open file is assigned to a run, oldest first, and one failing file blocks no other.
import { describe, expect, test } from 'vitest'
import { createLoopOperations, getBindingPath } from '../support/project.js'
import { ENGINE_PATH } from '../support/tools.js'
import {
  ACCEPT_COMMAND,
  createLines,
  createWorkspace,
  EXCLUDE_COMMAND,
  listStaleArtifacts,
  runPass,
} from './file-runs.js'

const createUniformFiles = (paths, content) => Object.fromEntries(paths.map((path) => [path, content]))

describe.skipIf(!ENGINE_PATH)('changes that do not fit in one brief', () => {
  const HOT_PATHS = ['src/a/one.ts', 'src/a/two.ts']
  const PATHS = [...HOT_PATHS, 'src/z.ts']
  const createContent = (version) => createLines(1700, `v${version}`)

  test('are all assigned, though two of them change before every run', async () => {
    const repository = createWorkspace(createUniformFiles(PATHS, 'old\n'), PATHS)
    const assignedPaths = []
    for (let version = 0; version < 7; version++) {
      const paths = version % 3 === 0 ? [...PATHS, 'src/new.ts'] : HOT_PATHS
      repository.commit(createUniformFiles(paths, createContent(version)))
      assignedPaths.push(...(await runPass(repository, ACCEPT_COMMAND)).given)
    }
    const expectedPaths = [...HOT_PATHS, 'src/z.ts', 'src/new.ts']
    expect(assignedPaths.slice(0, 4).sort()).toEqual(expectedPaths.toSorted())
    expect(assignedPaths.slice(4)).toEqual(assignedPaths.slice(0, 3))
  })

  test('are given in the order of their commits', async () => {
    const repository = createWorkspace(createUniformFiles(PATHS, 'old\n'), PATHS)
    for (const path of ['src/z.ts', 'src/a/one.ts']) repository.commit({ [path]: createContent(0) })
    expect((await runPass(repository, ACCEPT_COMMAND)).given).toEqual(['src/z.ts'])
  })
})

describe.skipIf(!ENGINE_PATH)('a file that makes the agent fail', () => {
  const PATHS = ['src/a.ts', 'src/b.ts', 'src/c.ts', 'src/d.ts']
  const COMMAND = `! grep -q poison "$MEMSTEAD_BRIEF_FILE" && ${EXCLUDE_COMMAND}`
  const FILES = { ...createUniformFiles(PATHS, 'new\n'), 'src/a.ts': 'poison\n' }

  test.each([
    ['unforced', [], 9],
    ['forced', ['--force'], 5],
  ])('blocks no other change in %s syncs', async (_, flags, passCount) => {
    const repository = createWorkspace(createUniformFiles(PATHS, 'old\n'), PATHS)
    repository.commit(FILES)
    for (let index = 0; index < passCount; index++) await runPass(repository, COMMAND, ...flags)
    expect(listStaleArtifacts(repository)).toEqual(['src/a.ts'])

    for (let index = 0; index < 2; index++) await runPass(repository, COMMAND, '--force')
    repository.commit({ 'src/d.ts': 'newer\n' })
    expect((await runPass(repository, COMMAND)).given).toEqual(['src/d.ts'])
  })

  test('blocks no other file of a build', async () => {
    const repository = createWorkspace(FILES, [], {
      operations: { build: { ...createLoopOperations('build').build, batch_size: 4 } },
    })
    for (let index = 0; index < 4; index++) await runPass(repository, COMMAND, '--force')
    expect((await runPass(repository, COMMAND, '--force')).report.health[0]).toMatchObject({ files: 4, excluded: 3 })
  })
})

test.skipIf(!ENGINE_PATH).each([
  ['intent', { intent: 'Describe the error handling too.' }],
  ['deny_paths', { deny_paths: ['src/generated/**'] }],
])('an edit of %s resumes a build that rests without having run', async (_, bindingPatch) => {
  const repository = createWorkspace({ 'src/a.ts': 'a\n' }, ['src/a.ts'], {
    operations: createLoopOperations('build', 'sync'),
  })
  const runBuild = async () => (await runPass(repository, 'true', '--rest-after', '0')).ran
  expect(await runBuild()).toBe('')
  repository.edit(getBindingPath('kb/app'), (binding) => Object.assign(binding, bindingPatch)).commit()
  expect([await runBuild(), await runBuild()]).toEqual(['kb/app#build', ''])
})
