import { describe, expect, test } from 'vitest'
import { createLoopOperations, createProject, createSource, getBindingPath, MOUNTS_PATH } from '../support/project.js'
import { createScheduledWorkflow, parseWorkflowCommands } from '../support/runner.js'

const BAD_BINDING_PATH = getBindingPath('kb/bad')
const createJsonPatcher = (overrides) => (text) => JSON.stringify(Object.assign(JSON.parse(text), overrides))
const runLoop = (repository, ...flags) => repository.cli(['run', '--json', '--command', 'true', ...flags])

describe.concurrent('a bad binding is named with its cause, and stops no other', () => {
  test.each([
    ['cut short', (text) => text.slice(0, 40), 'is not valid JSON'],
    ['empty', () => '', 'is not valid JSON'],
    ['with a BOM', (text) => `\uFEFF${text}`, 'byte-order mark'],
    ['in UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'), 'not UTF-8'],
    ['too large', (text) => text + ' '.repeat(2 ** 20), 'limit of 1 MB'],
    ['of another version', createJsonPatcher({ version: 3 }), '"version" is 3'],
    ['with null sources', createJsonPatcher({ sources: null }), '"sources" is null'],
    ['with no destination', createJsonPatcher({ destination_mem: undefined }), '"destination_mem" is missing'],
    ['with a capital letter', (text) => text.replace('"loop"', '"Loop"'), '"operations.build.trigger" is "Loop"'],
    ['with an open brace', createJsonPatcher({ sources: [createSource('src/{a,b')] }), 'unclosed "{"'],
    ['with a backward range', createJsonPatcher({ sources: [createSource('src/[z-a]')] }), 'src/[z-a]'],
    [
      'with a scoped web source',
      createJsonPatcher({ sources: [createSource('*', { type: 'web' })] }),
      'takes no scope',
    ],
    [
      'with paths in a graph source',
      createJsonPatcher({ sources: [createSource('src/**', { type: 'graph' })] }),
      'does not select entities',
    ],
    [
      'with a wrong pointer',
      createJsonPatcher({ sources: [createSource('**', { pointer: 'gone' })] }),
      'not a directory here',
    ],
  ])('%s', async (_, corruptBinding, expectedMessage) => {
    const repository = createProject({ 'kb/bad': {}, 'kb/good': {} })
    const { code, ran, notes, reasons } = await runLoop(
      repository.write({ [BAD_BINDING_PATH]: corruptBinding(repository.read(BAD_BINDING_PATH)) }),
    )
    expect([code, ran, reasons['kb/bad#build']]).toEqual([0, 'kb/good#build', 'blocked'])
    expect(notes).toContain(BAD_BINDING_PATH)
    expect(notes).toContain(expectedMessage)
  })

  test('a step that ran nothing and has a blocked pair fails, with one annotation', async (context) => {
    const stepResult = await (
      await createScheduledWorkflow(createProject(undefined, { [getBindingPath('kb/app')]: '{' }), context)
    ).runPass({
      command: 'true',
    })
    expect([stepResult.code, stepResult.outputs.result]).toEqual([1, 'failed'])
    expect(parseWorkflowCommands(stepResult.stdout).filter(({ name }) => name === 'error')).toHaveLength(1)
    expect(stepResult.summary).toContain('is not valid JSON')
  })
})

describe.concurrent('a bad workspace', () => {
  test.each([
    [{ [MOUNTS_PATH]: '{"mounts":' }, `${MOUNTS_PATH} is not valid JSON`],
    [{ [MOUNTS_PATH]: { format: 'memstead-mounts-9', mounts: [] } }, 'needs a newer memstead-loop'],
    [{ [MOUNTS_PATH]: null }, `The mem "kb" is not in ${MOUNTS_PATH}`],
    [{ kb: null }, 'has no kb/.memstead/config.json'],
    [{ '.memstead/workspace.toml': 'format = "memstead-git-branch-3"' }, 'Update memstead-loop'],
    [{ '.memstead/workspace.toml': null }, 'memstead-loop init'],
    [{ '.memstead/projections': null }, 'Nothing to loop'],
    [{ '.memstead/state/advance/kb/app.json': '<<<<<<<' }, 'advance/kb/app.json is not valid JSON'],
    [
      Object.fromEntries(Array.from({ length: 2000 }, (_, index) => [getBindingPath(`kb/${index}`), '{}'])),
      'the limit is 2000',
    ],
  ])('fails with the cause (%#)', async (files, expectedMessage) => {
    const { code, notes } = await runLoop(createProject().write(files))
    expect([code, notes]).toEqual([1, expect.stringContaining(expectedMessage)])
  })

  test.each([
    [{ sources: [createSource('scr/**')] }, 'source "code" covers no file'],
    [{ sources: [createSource([], { scope: undefined, scopes: [] })] }, '"scopes" is ignored. Did you mean "scope"?'],
    [{ operations: { ...createLoopOperations('build'), synk: {} } }, 'Did you mean "sync"?'],
  ])('a mistake that the engine would ignore gets a warning (%#)', async (binding, expectedWarning) => {
    expect((await runLoop(createProject({ 'kb/app': binding }))).notes).toContain(expectedWarning)
  })

  test.each([{ deny_path: ['src/a.ts'], deny_paths: [] }, { denyPaths: ['src/a.ts'] }])(
    'a misspelt deny_paths key blocks the binding (%#)',
    async (binding) => {
      const { code, notes, ran } = await runLoop(createProject({ 'kb/app': binding }))
      expect([code, ran, notes]).toEqual([1, '', expect.stringContaining('Did you mean "deny_paths"?')])
    },
  )

  test('CRLF, spaces and unknown keys change nothing', async () => {
    const repository = createProject()
    for (const file of [MOUNTS_PATH, getBindingPath('kb/app')]) {
      repository.write({
        [file]: `\r\n${JSON.stringify({ ...repository.json(file), note: 1 }, null, '\t').replaceAll('\n', ' \r\n')}\r\n`,
      })
    }
    repository.write({
      '.memstead/workspace.toml': repository.read('.memstead/workspace.toml').replaceAll('\n', '\r\n'),
    })
    expect((await runLoop(repository)).ran).toBe('kb/app#build')
  })
})
