import { describe, expect, test } from 'vitest'
import { Engine } from '../../src/memstead/engine.ts'
import { createMemRepoProject, createQuickstartProject, runEngine } from '../support/engine.js'
import { ENV } from '../support/project.js'
import { ENGINE_PATH } from '../support/tools.js'

describe.skipIf(!ENGINE_PATH)('entity types are described as the engine describes them in the workspace itself', () => {
  async function expectSameTypes(repository, mem, typeName) {
    const env = { ...ENV, MEMSTEAD_WORKSPACE: repository.path }
    const types = await new Engine(repository.path, env, 1).describeTypes(mem)
    const { markdown } = runEngine(repository, ['type', '--mem', mem, typeName])
    expect(types).toContainEqual({ name: typeName, markdown })
    return types
  }

  function pinCustomSchema(repository, mem) {
    runEngine(repository, ['schema', 'new', 'own'])
    runEngine(repository, ['schema', 'install', './own'])
    runEngine(repository, ['mem', 'set-schema', mem, 'own@0.1.0'])
    return repository
  }

  test('with a built-in schema', async () => {
    expect(await expectSameTypes(createQuickstartProject(), 'app', 'spec')).toHaveLength(10)
  })

  test('with a schema installed in a folder workspace', async () => {
    expect(await expectSameTypes(pinCustomSchema(createQuickstartProject(), 'app'), 'app', 'note')).toHaveLength(1)
  })

  test('with a schema installed in a mem-repo', async () => {
    expect(await expectSameTypes(pinCustomSchema(createMemRepoProject(), 'kb'), 'kb', 'note')).toHaveLength(1)
  })
})
