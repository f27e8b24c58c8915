// What a command, or an agent that is a step of its own, says that it cost.
import { Readable } from 'node:stream'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { readEvents } from '../../src/agents/events.ts'
import { readUsageFile } from '../../src/agents/usage-file.ts'
import { AGENT_COMMANDS, createProject, createTempDirectory, Directory } from '../support/project.js'
import { createScheduledWorkflow } from '../support/runner.js'

const RESULT_EVENT = { type: 'result', subtype: 'success', is_error: false, total_cost_usd: 0.25, result: 'All done.' }
const formatUsageCommand = (usage) =>
  `${AGENT_COMMANDS.productive}; echo '${JSON.stringify(usage)}' > "$MEMSTEAD_USAGE_FILE"`
const parseUsage = (content) =>
  readUsageFile(new Directory(createTempDirectory()).write({ usage: content }).resolvePath('usage'), 'usage-file')

test('events are found however they are laid out and cut into chunks', async () => {
  const eventsArbitrary = fc.array(fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' })), {
    maxLength: 4,
  })
  const property = fc.asyncProperty(
    eventsArbitrary,
    fc.boolean(),
    fc.integer({ min: 1, max: 40 }),
    async (events, asArray, chunkSize) => {
      const lines = ['A "banner', '{"cut":"short', ...events.map((event) => JSON.stringify(event))]
      const bytes = Buffer.from(asArray ? JSON.stringify(events, null, 2) : lines.join('\r\n'))
      const chunks = Array.from({ length: Math.ceil(bytes.length / chunkSize) }, (_, index) =>
        bytes.subarray(index * chunkSize, (index + 1) * chunkSize),
      )
      expect(await Readable.from(readEvents(Readable.from(chunks))).toArray()).toEqual(
        JSON.parse(JSON.stringify(events)),
      )
    },
  )
  await fc.assert(property)
})

test('an event of 200 MB is passed over, and none of it is kept', async () => {
  let peakBytes = 0
  async function* generateOutput() {
    const initialBytes = process.memoryUsage().arrayBuffers
    yield Buffer.from('{"output":"')
    for (let megabyte = 0; megabyte < 200; megabyte++) {
      yield Buffer.alloc(2 ** 20, 'x')
      peakBytes = Math.max(peakBytes, process.memoryUsage().arrayBuffers - initialBytes)
    }
    yield Buffer.from('"}\n{"usd":1}\n')
  }
  expect(await Readable.from(readEvents(generateOutput())).toArray()).toEqual([{ usd: 1 }])
  expect(peakBytes).toBeLessThan(150 * 2 ** 20)
})

test.for([
  '',
  '0.12',
  '{}',
  '{"usd":-1}',
  '{"usd":"0.12"}',
  '{"usd":null}',
  '{"usd":1e999}',
  '{"cost":1}',
  '{"usd":0.1',
])('the usage %j is unknown, with a warning', async (content) => {
  const { usage, diagnostics: notes } = await parseUsage(content)
  expect([usage?.usd, notes]).toMatchObject([
    undefined,
    [{ message: expect.stringContaining('usage-file gives no cost') }],
  ])
})

test('a byte-order mark and CRLF are read, and a missing file is named', async () => {
  expect(await parseUsage('\uFEFF{\r\n"usd": 0\r\n}\r\n')).toMatchObject({ usage: { usd: 0 }, diagnostics: [] })
  expect((await readUsageFile('gone.json', 'usage-file')).diagnostics[0].message).toContain('gone.json')
})

describe.concurrent('through the action', () => {
  test("a command's cost shows everywhere, and the day's cap counts it", async (context) => {
    const command = formatUsageCommand({ usd: 0.75, inputTokens: 9000, outputTokens: 400 })
    const inputs = { command, 'max-usd-per-run': 1, 'max-usd-per-day': 2 }
    const { runPass } = await createScheduledWorkflow(createProject(), context, inputs)
    const stepResult = await runPass({ 'max-runs': 5 })
    expect([stepResult.report.runs.length, stepResult.outputs['cost-usd'], stepResult.reasons['kb/app#build']]).toEqual(
      [2, '1.5', 'daily-cap'],
    )
    expect(stepResult.report.runs[0].receipt.usage).toEqual({ usd: 0.75, inputTokens: 9000, outputTokens: 400 })
    expect(stepResult.summary).toContain('$0.75; 9000 tokens in, 400 out')
    const status = await runPass({ 'dry-run': true })
    expect(status.stdout).toContain('They count as $1.50, of $2.00 allowed.')
    expect(status.stdout).toContain('max-usd-per-day, until')
  })

  test('a command that says nothing counts as max-usd-per-run, with no cap and no warning', async (context) => {
    const stepResult = await (
      await createScheduledWorkflow(createProject(), context, { command: AGENT_COMMANDS.productive })
    ).runPass()
    expect([stepResult.outputs['cost-usd'], stepResult.notes]).toEqual(['', expect.not.stringContaining('cost')])
    expect(stepResult.report.today).toEqual({ paidRuns: 1, chargedUsd: 2, assumedUsd: 2 })
  })

  test('a worker that is killed still counts as max-usd-per-run for the next', async (context) => {
    const { runPass, job } = await createScheduledWorkflow(createProject({ 'a/app': {}, 'b/app': {} }), context)
    await job().step({ mode: 'select' })
    expect((await runPass({ command: 'true', 'max-usd-per-day': 3 })).reasons['b/app#build']).toBe('daily-cap')
  })

  test.for([
    ['success', RESULT_EVENT, { code: 0, outputs: { 'cost-usd': '0.25' }, report: { today: { paidRuns: 1 } } }],
    [
      'failure',
      { ...RESULT_EVENT, is_error: true, terminal_reason: 'api_error', total_cost_usd: 0, result: 'Invalid API key' },
      { code: 1, notes: expect.stringContaining('Invalid API key'), report: { today: { paidRuns: 0 } } },
    ],
  ])("record reads claude-code-action's execution file after a %s", async ([outcome, result, expected], context) => {
    const job = (await createScheduledWorkflow(createProject(), context)).job()
    await job.step({ mode: 'select' })
    const tempDirectory = new Directory(job.temp).write({
      'execution.json': JSON.stringify([{ type: 'user' }, result], null, 2),
    })
    expect(
      await job.step({ mode: 'record', outcome, 'usage-file': tempDirectory.resolvePath('execution.json') }),
    ).toMatchObject(expected)
  })
})
