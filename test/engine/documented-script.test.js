// Users copy the example script in docs/inputs.md, so this test runs it unmodified.
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { runEngine, WITH_ENGINE } from '../support/engine.js'
import { createLoopOperations, createSource, createWorkspaceFiles, Directory, Project } from '../support/project.js'
import { ENGINE_PATH, findTool, ROOT } from '../support/tools.js'

const hasTools = ENGINE_PATH && findTool('jq')

test.skipIf(!hasTools)('the example script gives each file an entity with a fresh anchor', async () => {
  const [, exampleYaml] = /```yaml\n(memstead-version: [\s\S]*?)```/.exec(new Directory(ROOT).read('docs/inputs.md'))
  const { operation, 'build-command': script } = parse(exampleYaml)
  const binding = {
    sources: [createSource('src/**', { name: 'kb' })],
    operations: createLoopOperations('build', 'sync'),
  }
  const files = { 'src/a.ts': 'one\n', 'src/b c.ts': 'two\n', ...createWorkspaceFiles({ 'kb/app': binding }) }
  const repository = new Project(files, WITH_ENGINE)

  const run = await repository.cli(['run', '--json', '--operation', operation, '--build-command', script])

  expect(run.report.result, run.stderr).toBe('progress')
  expect(run.stderr).toContain('This run is complete.')
  const { anchors } = runEngine(repository, ['verify-anchors', '--mem', 'kb'])
  expect(anchors.map(({ artifact, state }) => [artifact, state]).sort()).toEqual([
    ['src/a.ts', 'resolves'],
    ['src/b c.ts', 'resolves'],
  ])
})
