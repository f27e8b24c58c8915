// Each format-N.json is state as a release stored it. It must never be regenerated.
import { expect, test } from 'vitest'
import { decodeState, encodeState, LOOP_FILE } from '../../src/state/layout.ts'
import { createClockOptions } from '../support/clock.js'
import { createLoopOperations, createProject, Directory, ONE_SHOT } from '../support/project.js'
import { createScheduledWorkflow } from '../support/runner.js'

const { baseline, files } = new Directory(import.meta.dirname).json('format-1.json')

function roundTripState(files) {
  const storedEntries = Object.entries(files).map(([path, value]) => [path, Buffer.from(JSON.stringify(value))])
  const { state, diagnostics: notes } = decodeState(Object.fromEntries(storedEntries))
  const encodedEntries = Object.entries(encodeState(state)).map(([path, bytes]) => [path, JSON.parse(bytes)])
  return { saved: Object.fromEntries(encodedEntries), notes }
}

test('state of format 2 opens whole', () => {
  const savedFiles = new Directory(import.meta.dirname).json('format-2.json')
  expect(roundTripState(savedFiles)).toEqual({
    saved: { ...savedFiles, [LOOP_FILE]: { ...savedFiles[LOOP_FILE], format: 3 } },
    notes: [],
  })
})

test('state of format 1 opens whole', () => {
  const { saved: savedFiles, notes } = roundTripState(files)
  const { [LOOP_FILE]: loopState, ...engineFiles } = savedFiles
  const { [LOOP_FILE]: oldLoopState, ...oldEngineFiles } = files
  expect([engineFiles, notes]).toEqual([oldEngineFiles, []])

  // Every value of format 1 is still there, under the name that format 2 gives it.
  const toFormat1 = (pairs) =>
    Object.fromEntries(
      Object.entries(pairs).map(([key, { fruitless, baselines: learnedBaselines, declined: _, ...pairState }]) => {
        const inputs =
          fruitless && [fruitless.sources, fruitless.content, fruitless.findings, fruitless.declaration].join(' ')
        return [
          key,
          { ...pairState, learned: learnedBaselines, fruitless: fruitless && { count: fruitless.count, inputs } },
        ]
      }),
    )
  const holds = oldLoopState.holds.map((hold) => ({ ...hold, status: 'pending', wrote: [] }))
  expect({
    ...loopState,
    pairs: toFormat1(loopState.pairs),
    holds: loopState.holds.map((hold) => ({ ...hold, before: toFormat1(hold.before) })),
  }).toEqual({ ...oldLoopState, holds, format: 3, unserved: {}, days: {} })
})

test('its digests still mean what they meant', async () => {
  const repository = createProject(
    {
      'held/app': { operations: createLoopOperations('sync') },
      'kb/app': { operations: createLoopOperations('build', 'verify') },
      'once/app': { operations: ONE_SHOT },
      'wait/app': {},
    },
    { 'src/a.ts': '// changed\n' },
  ).edit('held/.memstead/config.json', (config) =>
    Object.assign(config, { syncState: { 'held/app/code#synced': baseline } }),
  )
  const { reasons, notes } = await repository
    .write(files)
    .cli(['status', '--json'], createClockOptions(files[LOOP_FILE].runs.at(-1).endedAt))
  expect([reasons, notes]).toEqual([
    {
      'held/app#sync': 'held',
      'kb/app#build': 'backing-off',
      'kb/app#verify': 'up-to-date',
      'once/app#build': 'one-shot-done',
      'wait/app#build': 'failure-wait',
    },
    '',
  ])
})

test('it is looked for under the same key', async (context) => {
  const { runPass, service } = await createScheduledWorkflow(createProject(), context)
  await runPass({ command: 'true' })
  expect(service.entries[0].key).toMatch(/^memstead-loop-4a746197d7cc76b81910-000000001-\d+-end$/)
})
