// A change to a mem that a binding reads is still synced after the cache is evicted.
import { describe, expect, test } from 'vitest'
import { WITH_ENGINE } from '../support/engine.js'
import {
  AGENT_COMMANDS,
  createLoopOperations,
  createSource,
  createWorkspaceFiles,
  Project,
  SOURCE_FILES,
} from '../support/project.js'
import { createScheduledWorkflow } from '../support/runner.js'
import { ENGINE_PATH } from '../support/tools.js'
import { runPass } from './file-runs.js'

const ACCEPT_INPUTS = { command: `${AGENT_COMMANDS.productive}; memstead-loop accept --all` }
const GRAPH_SOURCE = { name: 'graph', type: 'graph', pointer: 'terms', scope: [{ path: '*', mode: 'allow' }] }
const createTerm = (text) => ({ 'terms/term.md': `---\ntype: spec\n---\n\n# ${text}\n` })

describe.skipIf(!ENGINE_PATH).concurrent('after the cache is evicted', () => {
  test.for([
    ['a reference mem that was synced before', { reference_mems: ['terms'] }, createTerm('One')],
    [
      'a graph source that never changed before',
      { sources: [createSource(), GRAPH_SOURCE] },
      { 'src/a.ts': '// changed\n' },
    ],
  ])('a pending change to %s is synced once', async ([, binding, firstChange], context) => {
    const files = createWorkspaceFiles({ 'kb/app': { operations: createLoopOperations('sync'), ...binding } }, [
      'terms',
    ])
    const repository = new Project({ ...SOURCE_FILES, ...files }, WITH_ENGINE).seed('kb/app')
    const { runPass, runPasses, service } = await createScheduledWorkflow(repository, context, ACCEPT_INPUTS)
    await runPass()
    repository.push(firstChange)
    expect(await runPasses(1)).toBe('sync')
    repository.push(createTerm('Two'))
    service.evict()
    expect(await runPasses(1)).toBe('sync')
    service.evict()
    expect(await runPasses(1)).toBe('-')
  })
})

describe.skipIf(!ENGINE_PATH).concurrent('a change to a reference mem', () => {
  function createProjectWithReferenceMem() {
    const files = createWorkspaceFiles(
      { 'kb/app': { operations: createLoopOperations('sync'), reference_mems: ['terms'] } },
      ['terms'],
    )
    const gitignoreFile = { '.gitignore': '.memstead.cache/\n' }
    return new Project({ ...SOURCE_FILES, ...files, ...gitignoreFile, ...createTerm('One') }, WITH_ENGINE).seed(
      'kb/app',
    )
  }
  const runSync = async (repository, command = 'memstead-loop accept --all') => (await runPass(repository, command)).ran

  test('is synced after a cold start, also before any run has written a baseline', async () => {
    const repository = createProjectWithReferenceMem()
    expect(await runSync(repository)).toBe('')
    repository.commit(createTerm('Two'))
    repository.write({ '.memstead.cache': null })
    expect([await runSync(repository), await runSync(repository)]).toEqual(['kb/app#sync', ''])
  })

  test('is synced again if the work is discarded, or if it is reverted after a sync without accept', async () => {
    const repository = createProjectWithReferenceMem()
    repository.commit(createTerm('Two'))
    await runSync(repository)
    repository.commit(createTerm('Three'))
    await runSync(repository)
    repository.git('checkout', '--', 'kb')
    expect([await runSync(repository, AGENT_COMMANDS.productive), await runSync(repository)]).toEqual([
      'kb/app#sync',
      '',
    ])
    repository.commit(createTerm('Two'))
    expect(await runSync(repository)).toBe('kb/app#sync')
  })
})
