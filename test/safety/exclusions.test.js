// Which files are excluded with no model, and when an exclusion is reviewed again.
import { describe, expect, test } from 'vitest'
import { runEngine } from '../support/engine.js'
import { createLoopOperations, createSource } from '../support/project.js'
import { ENGINE_PATH } from '../support/tools.js'
import {
  ACCEPT_COMMAND,
  ADVANCE_STORE_PATH,
  createLines,
  createWorkspace,
  EXCLUDE_COMMAND,
  getBaseline,
  listStaleArtifacts,
  runPass,
} from './file-runs.js'

describe.skipIf(!ENGINE_PATH)('a credential file', () => {
  const FILES = { 'src/a.ts': 'a\n', 'src/.env.staging': 'NAME=first\n' }

  test('is excluded with a reason, and is in no batch', async () => {
    const repository = createWorkspace(FILES, [], { operations: createLoopOperations('build') })
    expect((await repository.cli(['status', '--json'])).report.health[0]).toMatchObject({ files: 2, excluded: 1 })
    const { task, brief } = await runPass(repository, ACCEPT_COMMAND)
    expect(task.batch.files).toEqual(['src/a.ts'])
    expect(brief).not.toContain('.env.staging')
    expect(repository.json(ADVANCE_STORE_PATH).exclusions).toEqual({
      'src/.env.staging': expect.stringContaining('credential'),
    })
  })

  test.each([
    ['no anchor', ['src/a.ts'], []],
    ['an anchor on its directory', [{ artifact: 'src', grain: 'tree', source: 'code' }], []],
    ['an anchor of its own', ['src/a.ts', 'src/.env.staging'], ['src/.env.staging']],
  ])('with %s starts no agent when it changes or gets a sibling', async (_, anchorSpecs, expectedStaleArtifacts) => {
    const repository = createWorkspace(FILES, anchorSpecs, { operations: createLoopOperations('sync', 'verify') })
    const headCommit = repository.commit({ 'src/.env.staging': createLines(100, 'second'), 'src/.env': 'NAME=third\n' })
    const { given: assignedPaths, code } = await runPass(repository, 'false', '--max-runs', '4')
    expect([assignedPaths, code, getBaseline(repository), listStaleArtifacts(repository)]).toEqual([
      undefined,
      0,
      headCommit,
      expectedStaleArtifacts,
    ])
  })

  test('does not end the rest of a build that processes changes', async () => {
    const repository = createWorkspace(FILES, ['src/a.ts'], {
      operations: { ...createLoopOperations('build'), sync: { trigger: 'manual', batch_size: 2 } },
    })
    await runPass(repository, 'true', '--rest-after', '1')
    repository.commit({ 'src/.env.staging': 'NAME=second\n' })
    const { given: assignedPaths, ran } = await runPass(repository, 'true', '--rest-after', '1', '--max-runs', '3')
    expect([assignedPaths, ran]).toEqual([undefined, 'kb/app#build'])
  })
})

describe.skipIf(!ENGINE_PATH)('an excluded file', () => {
  function createExcludedFile(content) {
    const repository = createWorkspace({ 'src/file.ts': content })
    runEngine(repository, ['projection', 'exclude', 'kb/app', '--exclusions', '{"src/file.ts":"by a person"}'])
    return repository
  }

  async function syncContent(repository, content, command = EXCLUDE_COMMAND) {
    repository.commit({ 'src/file.ts': content })
    return runPass(repository, command)
  }

  test.each([EXCLUDE_COMMAND, 'memstead projection advance kb/app'])(
    'that grows to 500 lines is shown once to: %s',
    async (command) => {
      const repository = createExcludedFile('')
      expect((await syncContent(repository, createLines(2, 'x'))).given).toBeUndefined()
      expect((await syncContent(repository, createLines(500, 'x'), command)).brief).toContain('const x499')
      expect((await syncContent(repository, createLines(501, 'x'))).given).toBeUndefined()
    },
  )

  test('that grows in small steps is shown', async () => {
    const repository = createExcludedFile('')
    const wasAssignedByPass = []
    for (const lineCount of [12, 24, 36, 48])
      wasAssignedByPass.push((await syncContent(repository, createLines(lineCount, 'x'))).given !== undefined)
    expect(wasAssignedByPass).toEqual([false, false, true, false])
  })

  test('that is rewritten at about the same size stays free, as a lock file is', async () => {
    const repository = createExcludedFile(createLines(500, 'x'))
    for (const [lineCount, identifierPrefix] of [
      [550, 'y'],
      [600, 'z'],
    ]) {
      const { given: assignedPaths, report } = await syncContent(repository, createLines(lineCount, identifierPrefix))
      expect([assignedPaths, report.result]).toEqual([undefined, 'progress'])
    }
  })

  test('in an mtime source is shown when it grows', async () => {
    const binding = { sources: [createSource('src/**', { change_detection: 'mtime' })] }
    const repository = createWorkspace({ 'src/file.ts': createLines(50, 'x') }, [], binding)
    expect((await runPass(repository, EXCLUDE_COMMAND)).given).toEqual(['src/file.ts'])
    expect((await syncContent(repository, createLines(51, 'x'))).given).toBeUndefined()
    expect((await syncContent(repository, createLines(500, 'x'))).brief).toContain('const x499')
  })
})
