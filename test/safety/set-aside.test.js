// A file that the agent keeps leaving open costs a bounded number of runs, is reported, and delays no other file.
import { describe, expect, test } from 'vitest'
import { runEngine } from '../support/engine.js'
import { createLoopOperations } from '../support/project.js'
import { ENGINE_PATH } from '../support/tools.js'
import {
  ACCEPT_COMMAND,
  createLines,
  createWorkspace,
  EXCLUDE_COMMAND,
  listStaleArtifacts,
  runPass,
} from './file-runs.js'

const IS_POISONED = 'grep -q poison "$MEMSTEAD_BRIEF_FILE"'
const FAILING_COMMAND = `! ${IS_POISONED} && ${EXCLUDE_COMMAND}`

function createChangedWorkspace(changes) {
  const repository = createWorkspace({ 'src/a.ts': 'a\n', 'src/z.ts': 'z\n' }, ['src/a.ts', 'src/z.ts'])
  repository.commit(changes)
  return repository
}

/** The files of each paid run, joined with spaces. */
async function runPasses(passCount, repository, ...args) {
  const batches = []
  for (let index = 0; index < passCount; index++) batches.push((await runPass(repository, ...args)).given?.join(' '))
  return batches.filter((batch) => batch !== undefined)
}

describe.skipIf(!ENGINE_PATH)('a sync whose agent exits with 0 and accepts nothing', () => {
  test.each([
    ['in a later brief', 1700],
    ['in the same brief', 1],
  ])('does not rest before a file %s has been assigned', async (_, lineCount) => {
    const content = createLines(lineCount, 'v0')
    const repository = createChangedWorkspace({ 'src/a.ts': `${content}poison\n`, 'src/z.ts': content })
    await runPasses(4, repository, `${IS_POISONED} || ${ACCEPT_COMMAND}`, '--rest-after', '0')
    expect(listStaleArtifacts(repository)).toEqual(['src/a.ts'])
  })
})

describe.skipIf(!ENGINE_PATH)('a file that fails alone three times', () => {
  test('is set aside and reported, until it changes or force is used', async () => {
    const repository = createChangedWorkspace({ 'src/a.ts': 'poison\n', 'src/z.ts': 'z2\n' })
    await runPasses(5, repository, FAILING_COMMAND, '--force')
    repository.commit({ 'src/z.ts': 'z3\n' })
    expect(await runPasses(2, repository, FAILING_COMMAND)).toEqual(['src/z.ts', 'src/a.ts'])
    expect(await runPass(repository, FAILING_COMMAND)).toMatchObject({
      code: 1,
      ran: '',
      notes: expect.stringContaining('has set aside src/a.ts'),
    })

    repository.commit({ 'src/z.ts': 'z4\n' })
    expect(await runPasses(1, repository, FAILING_COMMAND)).toEqual(['src/z.ts'])
    repository.commit({ 'src/a.ts': 'more poison\n' })
    expect(await runPasses(3, repository, FAILING_COMMAND)).toEqual(['src/a.ts'])
    await runPass(repository, ACCEPT_COMMAND, '--force')
    expect([(await runPass(repository, ACCEPT_COMMAND)).code, listStaleArtifacts(repository)]).toEqual([0, []])
  })

  test('in a build is reported until a person excludes it', async () => {
    const files = { 'src/a.ts': 'poison\n' }
    const repository = createWorkspace(files, [], { operations: createLoopOperations('build') })
    const args = [FAILING_COMMAND, '--rest-after', '0']
    await runPasses(2, repository, ...args, '--force')
    repository.commit({ 'src/z.ts': 'z\n' })
    await runPasses(2, repository, ...args, '--force')
    expect(await runPass(repository, ...args)).toMatchObject({ code: 1, ran: '' })
    runEngine(repository, ['projection', 'exclude', 'kb/app', '--exclusions', '{"src/a.ts":"by a person"}'])
    expect((await runPass(repository, ...args)).code).toBe(0)
  })

  test('is retried after the doubling wait if the last success was before an outage', async () => {
    const repository = createChangedWorkspace({ 'src/a.ts': 'a2\n' })
    await runPass(repository, 'false')
    repository.commit({ 'src/z.ts': 'z2\n' })
    expect(await runPasses(1, repository, ACCEPT_COMMAND, '--force')).toEqual(['src/z.ts'])
    await runPasses(2, repository, 'false', '--force')
    expect(await runPasses(2, repository, ACCEPT_COMMAND)).toEqual([])
    expect(await runPasses(1, repository, ACCEPT_COMMAND)).toEqual(['src/a.ts'])
  })
})

test.skipIf(!ENGINE_PATH)('a rejected push does not split its batch', async () => {
  const repository = createChangedWorkspace({ 'src/a.ts': 'a2\n', 'src/z.ts': 'z2\n' })
  repository.git('push', 'origin', 'HEAD:main')
  repository.remote.write({ 'hooks/pre-receive': '#!/bin/sh\nexit 1\n' }).exec('chmod', ['+x', 'hooks/pre-receive'])
  const { notes } = await runPass(repository, ACCEPT_COMMAND, '--publish', 'push')
  expect(notes).toContain('could not be published')
  repository.git('stash', '--include-untracked')
  expect((await runPass(repository, ACCEPT_COMMAND, '--force')).given).toEqual(['src/a.ts', 'src/z.ts'])
})
