// Input at or over a limit, the choice of engine version, and the wording of receipts and advice.
import { chmodSync, truncateSync } from 'node:fs'
import { delimiter } from 'node:path'
import { describe, expect, test } from 'vitest'
import { createAnchoredProject, openPullRequest, runCheckJob, SOURCE_EDIT } from '../support/check.js'
import { WITH_ENGINE } from '../support/engine.js'
import { createPopulatedProject, VALID_ENTITY_COMMAND } from '../support/populated-project.js'
import { createProject, createTempDirectory, Directory, getBindingPath } from '../support/project.js'
import { Job } from '../support/runner.js'
import { ENGINE_PATH, isWindows, PATH_WITHOUT_ENGINE } from '../support/tools.js'

const CHANGELOG_PATH = 'kb/.memstead/changes.jsonl'
const runCommand = (repository, command = 'touch ../paid') => repository.cli(['run', '--json', '--command', command])

test.each([
  [getBindingPath('kb/app'), 'rules'],
  ['kb/.memstead/config.json', 'syncState'],
])('deeply nested JSON in %s is named', async (file, field) => {
  const repository = createProject()
  const nestedJson = '['.repeat(50_000) + ']'.repeat(50_000)
  repository.write({ [file]: repository.read(file).replace('{', `{"${field}":${nestedJson},`) })
  const { code, notes } = await runCommand(repository)
  expect([code, notes]).toEqual([1, expect.stringContaining(`${file} is nested more than 127 levels deep`)])
})

test.each([256, 300])('a changelog of %d MB is refused before the command starts', async (megabytes) => {
  const repository = createProject().write({ [CHANGELOG_PATH]: '' })
  truncateSync(repository.resolvePath(CHANGELOG_PATH), megabytes * 2 ** 20)
  const { code, notes } = await runCommand(repository)
  expect([code, repository.has('../paid')]).toEqual([1, false])
  expect(notes).toContain(`${CHANGELOG_PATH} is larger than the limit of 255 MB. Delete its oldest lines`)
})

describe.skipIf(!ENGINE_PATH || isWindows)('with the engine', () => {
  test('each step runs the engine version that it names, whatever earlier steps put on PATH', async () => {
    const toolCache = new Directory(createTempDirectory())
    const versions = ['0.24.0', '0.25.0']
    for (const version of versions) {
      for (const [name, program] of Object.entries({ 'memstead-cli': 'memstead', 'memstead-mcp': 'memstead-mcp' })) {
        const directory = `${name}/${version}/${process.arch}`
        const script = `#!/bin/sh\n[ "$1" = --version ] && exec echo ${program} ${version}\nexec "${ENGINE_PATH}" "$@"\n`
        toolCache.write({ [`${directory}/${program}`]: script, [`${directory}.complete`]: '' })
        chmodSync(toolCache.resolvePath(`${directory}/${program}`), 0o755)
      }
    }
    const job = new Job(createProject(), undefined, { env: { RUNNER_TOOL_CACHE: toolCache.path } })
    const inputs = {
      force: true,
      command: 'memstead --version; memstead-mcp --version',
      'memstead-mirror': 'http://127.0.0.1:1/',
    }
    for (const version of [...versions, ...versions]) {
      const stepResult = await job.step({ ...inputs, 'memstead-version': version })
      expect(stepResult.stdout).toContain(`memstead ${version}\nmemstead-mcp ${version}`)
      job.env.PATH = [...stepResult.path.toReversed(), job.env.PATH].join(delimiter)
    }
  })

  test('a receipt says so if there was no engine to count stale entities before the run', async () => {
    const job = new Job(createPopulatedProject(), undefined, { env: { PATH: PATH_WITHOUT_ENGINE } })
    await job.step({ mode: 'select', operation: 'build' })
    Object.assign(job.env, WITH_ENGINE)
    job.exec('sh', ['-c', VALID_ENTITY_COMMAND])
    const { summary } = await job.step({ mode: 'record' })
    expect(summary).toContain('not counted before, 0 after')
  })

  test.each([
    ['closed', 'Remove "closed" from'],
    ['open', 'Remove "ref" from the checkout step'],
  ])('a checkout without its %s pull request gets advice that applies', async (state, expectedAdvice) => {
    const repository = createAnchoredProject()
    const pullRequestEvent = openPullRequest(repository, SOURCE_EDIT)
    repository.push(SOURCE_EDIT)
    pullRequestEvent.payload.pull_request.state = state
    const { code, notes } = await runCheckJob(repository, { ...pullRequestEvent, checkout: 'main' })
    expect([code, notes]).toEqual([1, expect.stringContaining(expectedAdvice)])
    expect(notes).not.toContain('Run the check on')
  })
})
