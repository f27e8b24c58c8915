// The state of a binding is removed once the binding is deleted, and never while it exists elsewhere.
import { describe, expect, test } from 'vitest'
import { pruneState } from '../../src/schedule/prune.ts'
import { createEmptyState } from '../../src/schedule/state.ts'
import { AGENT_COMMANDS, createProject, getBindingPath, ONE_SHOT } from '../support/project.js'

const INGEST = '.memstead.cache/ingest'
const OLD_BINDING_FILE = getBindingPath('old/app')
const FINDINGS_FILE = '.memstead/state/findings/old/app.json'
const runLoop = (repository, ...flags) =>
  repository.cli(['run', '--json', '--command', AGENT_COMMANDS.working, ...flags])
const runOtherBinding = (repository) => runLoop(repository, '--binding', 'kb/app', '--max-runs-per-day', '0')
const readState = (repository) => repository.json(`${INGEST}/memstead-loop.json`)

/** Commit dates count in seconds, so a commit made right after a run may seem older than the run. */
function commitWithTimeOffset(repository, offsetSeconds, files) {
  repository.write(files).git('add', '--all')
  const date = `GIT_COMMITTER_DATE=${Math.floor(Date.now() / 1000) + offsetSeconds} +0000`
  repository.exec('env', [date, 'git', 'commit', '--allow-empty', '--message', 'A change'])
}

/** `old/app` is a one-shot build that has run, and has findings. */
async function createFinishedOneShot() {
  const repository = createProject({ 'kb/app': {}, 'old/app': { operations: ONE_SHOT } })
  expect((await runLoop(repository, '--binding', 'old/app')).ran).toBe('old/app#build')
  repository.write({ [FINDINGS_FILE]: { binding: 'old/app', batches: [] } }).commit()
  return repository
}

describe.concurrent('the state of a binding', () => {
  test('goes when it is deleted, apart from its spending, and a new one-shot build can reuse its id', async () => {
    const repository = await createFinishedOneShot()
    const declaration = repository.read(OLD_BINDING_FILE)
    commitWithTimeOffset(repository, 2, { [OLD_BINDING_FILE]: null, '.memstead/state/one-shot': null })
    expect((await runOtherBinding(repository)).report.today.paidRuns).toBe(1)
    const { runs, days, ...otherFields } = readState(repository)
    expect(JSON.stringify(otherFields)).not.toContain('old/app')
    const files = ['backoff', 'one-shot-runs'].map((name) => repository.json(`${INGEST}/ingest-${name}.json`))
    expect([runs.length, files, repository.has(FINDINGS_FILE)]).toEqual([1, [{}, {}], false])

    repository.commit({ [OLD_BINDING_FILE]: declaration })
    expect((await runLoop(repository, '--binding', 'old/app')).ran).toBe('old/app#build')
  })

  test.for([
    ['is broken', (repository) => commitWithTimeOffset(repository, 2, { [OLD_BINDING_FILE]: '{' })],
    ['is only left out by a filter', (repository) => commitWithTimeOffset(repository, 2, {})],
    [
      'is missing from a commit that is older than its last run',
      (repository) => commitWithTimeOffset(repository, -3600, { [OLD_BINDING_FILE]: null }),
    ],
    [
      'is hidden by a sparse checkout',
      (repository) => [
        commitWithTimeOffset(repository, 2, {}),
        repository.git('sparse-checkout', 'set', '--no-cone', '/*', `!/${OLD_BINDING_FILE}`),
      ],
    ],
    [
      'is on another local branch',
      (repository) => [
        repository.git('checkout', '-b', 'topic', 'HEAD~'),
        commitWithTimeOffset(repository, 2, { [OLD_BINDING_FILE]: null }),
      ],
    ],
  ])('stays if it %s', async ([, applyChange]) => {
    const repository = await createFinishedOneShot()
    const { pairs, holds } = readState(repository)
    applyChange(repository)
    await runOtherBinding(repository)
    expect([readState(repository).pairs, readState(repository).holds]).toEqual([pairs, holds])
    expect(repository.has(FINDINGS_FILE)).toBe(true)
  })
})

test("a deleted binding goes from the pull request's view too, and its hold goes when that has run out", () => {
  const createTables = (...ids) => ({
    pairs: Object.fromEntries(ids.map((id) => [`${id}#sync`, {}])),
    backoff: Object.fromEntries(ids.map((id) => [`${id}#sync`, {}])),
    ranOnce: Object.fromEntries(ids.map((id) => [id, true])),
    findings: Object.fromEntries(ids.map((id) => [id, '{}'])),
  })
  const state = {
    ...createEmptyState(),
    otherView: { name: 'pull-request', ...createTables('kb/app', 'old/app') },
    interrupted: ['kb', 'old'],
    holds: [{ mem: 'old', expiresAt: 10, before: { 'old/app#sync': {} } }],
  }
  const prunedState = pruneState(state, ['old/app'], ['kb'], 9)
  expect([prunedState.otherView, prunedState.interrupted]).toEqual([
    { name: 'pull-request', ...createTables('kb/app') },
    ['kb'],
  ])
  expect(prunedState.holds).toEqual([{ mem: 'old', expiresAt: 10, before: {} }])
  expect(pruneState(prunedState, [], ['kb'], 10).holds).toEqual([])
})
