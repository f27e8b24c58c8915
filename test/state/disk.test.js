import { truncateSync } from 'node:fs'
import { expect, test } from 'vitest'
import { createProject, createTempDirectory } from '../support/project.js'

const BACKOFF_FILE = '.memstead.cache/ingest/ingest-backoff.json'
const runLoop = (repository, command = 'true') => repository.cli(['run', '--json', '--command', command])

test('local runs started together exclude each other from a mem', async () => {
  const repository = createProject({ 'a/app': {}, 'b/app': {} })
  const barrierFile = `${createTempDirectory().replaceAll('\\', '/')}/open`
  const runs = [0, 1, 2].map(() => runLoop(repository, `until [ -e "${barrierFile}" ]; do sleep 0.1; done`))
  expect((await Promise.race(runs)).reasons).toEqual({ 'a/app#build': 'claimed', 'b/app#build': 'claimed' })
  repository.exec('bash', ['-c', `touch "${barrierFile}"`])
  expect((await Promise.all(runs)).map(({ ran }) => ran).sort()).toEqual(['', 'a/app#build', 'b/app#build'])
  expect((await repository.cli(['status', '--json'])).report.recent.map(({ outcome }) => outcome)).toEqual([
    'no-progress',
    'no-progress',
  ])
})

test('keys that have no operation are discarded', async () => {
  const entry = { skip_remaining: 5, skip_level: 5, snapshot: '' }
  const repository = createProject().write({
    [BACKOFF_FILE]: { 'kb/app': entry, 'gone/app#sync': entry },
    '.memstead.cache/ingest/ingest-cursor.json': { last: 'kb/app' },
  })
  expect((await runLoop(repository)).ran).toBe('kb/app#build')
  expect(Object.keys(repository.json(BACKOFF_FILE))).toEqual(['gone/app#sync', 'kb/app#build'])
})

test('a damaged file is named with its cause', async () => {
  const { notes, ran } = await runLoop(
    createProject().write({ [BACKOFF_FILE]: { 'kb/app#build': { skip_level: -1 } } }),
  )
  expect([ran, notes]).toEqual([
    'kb/app#build',
    expect.stringMatching(/reset: .*ingest-backoff.json: .*skip_level.* is -1/),
  ])
})

test('state past its limit is refused', async () => {
  const repository = createProject().write({ '.memstead.cache/huge': '' })
  truncateSync(repository.resolvePath('.memstead.cache/huge'), 257 * 2 ** 20)
  expect(await runLoop(repository)).toMatchObject({
    code: 1,
    notes: expect.stringContaining('limit of 256 MB at .memstead.cache/huge'),
  })
})
