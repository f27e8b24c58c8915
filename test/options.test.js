import { describe, expect, test } from 'vitest'
import { INPUTS, parseOptions } from '../src/runtime/options.ts'
import { createLoopOperations, createProject } from './support/project.js'
import { ACTION_METADATA, createScheduledWorkflow } from './support/runner.js'

test('action.yml declares our inputs, with the defaults that an empty value gets', () => {
  expect(Object.keys(ACTION_METADATA.inputs)).toEqual(INPUTS)
  const getDeclaredDefault = (name) => (name === 'outcome' ? 'success' : ACTION_METADATA.inputs[name].default)
  expect(parseOptions(getDeclaredDefault, String)).toEqual(parseOptions(() => '', String))
})

describe.concurrent('dispatch inputs', () => {
  test("that arrive as '' on a schedule mean the default, and 'False' means false", async (context) => {
    const { runPass } = await createScheduledWorkflow(createProject(), context, { command: 'true' })
    const emptyInputs = { binding: '', operation: '', force: '', 'dry-run': '' }
    expect((await runPass(emptyInputs)).outputs.result).toBe('no-progress')
    expect(
      (await runPass({ 'dry-run': 'False', operation: ' Build ', binding: '\r\n KB/App ,\n' })).outputs.result,
    ).toBe('no-progress')
  })

  test.for([
    [{ force: 'flase' }, 'The input force is "flase". Use one of: false, true.'],
    [{ operation: 'biuld' }, 'any, build, sync, verify'],
    [{ binding: 'kb/ap' }, 'Did you mean "kb/app"? Its bindings: kb/app.'],
    [{ 'max-runs': '0' }, 'a whole number of 1 or more'],
    [{ 'timeout-minutes': '1,5' }, 'a number above 0'],
    [{ 'memstead-version': 'latest' }, 'an exact release'],
    [{ max_runs_per_day: '3' }, 'Did you mean "max-runs-per-day"?'],
    [{ agent: 'claude' }, 'The input agent takes the place of command. Remove one of the two.'],
    [{ agent: 'gemini', command: '' }, 'Use claude or codex'],
    [{ agent: 'claude@latest', command: '' }, 'an exact version'],
    [{ agent: 'codex', command: '', mode: 'select' }, 'leaves that to a later step'],
    [{ model: 'opus' }, 'needs agent'],
    [{ 'usage-file': 'usage.json' }, 'is for "mode: record"'],
    [{ 'max-usd-per-run': '0' }, 'a number of US dollars from 0.001'],
    [{ 'max-usd-per-day': '1,50' }, 'such as 2.50'],
    [{ workspace: 'gone' }, 'is not a directory'],
    [{ mode: 'record' }, 'no step of this job ran "mode: select"'],
  ])('%j is an error before any spending', async ([inputs, expectedMessage], context) => {
    const { runPass, service } = await createScheduledWorkflow(createProject(), context, { command: 'touch ran' })
    const step = await runPass(inputs)
    expect([step.code, step.outputs.result, step.job.has('ran'), service.entries]).toEqual([1, 'failed', false, []])
    expect(step.notes).toContain(expectedMessage)
  })

  test("force runs a named binding's manual operation, and never passes the daily cap", async (context) => {
    const operations = { ...createLoopOperations('build'), sync: { trigger: 'manual', batch_size: 1 } }
    const { runPass } = await createScheduledWorkflow(createProject({ 'kb/app': { operations } }), context, {
      command: 'true',
      operation: 'sync',
      force: true,
    })
    const stepWithoutBinding = await runPass()
    expect([stepWithoutBinding.code, stepWithoutBinding.report.notes.at(-1).command]).toEqual([
      1,
      expect.stringContaining('projection edit kb/app'),
    ])
    expect(await runPass({ binding: 'kb/app', 'max-runs': 5 })).toMatchObject({ code: 0, ran: 'kb/app#sync' })
    expect((await runPass({ binding: 'kb/app', 'max-runs-per-day': 1 })).reasons['kb/app#sync']).toBe('daily-cap')
  })

  test('with no build or sync script, any means verify; a due pair with no command is blocked', async (context) => {
    const { runPass } = await createScheduledWorkflow(
      createProject({ 'kb/app': { operations: createLoopOperations('build', 'verify') } }),
      context,
    )
    expect((await runPass()).notes).toContain('The engine (memstead) is not on PATH')
    expect((await runPass({ 'verify-command': 'true' })).reasons).toEqual({
      'kb/app#build': 'filtered',
      'kb/app#verify': 'selected',
    })
    expect((await runPass({ 'sync-command': 'true' })).notes).toContain('Set command or build-command')
  })
})
