import { writeFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { createClockOptions } from '../support/clock.js'
import {
  AGENT_COMMANDS,
  createLoopOperations,
  createProject,
  createTempDirectory,
  Directory,
  ONE_SHOT,
} from '../support/project.js'
import { createScheduledWorkflow, parseWorkflowCommands } from '../support/runner.js'
import { isWindows } from '../support/tools.js'

const INGEST = '.memstead.cache/ingest'
const createMultiMemProject = (count) =>
  createProject(Object.fromEntries(Array.from({ length: count }, (_, index) => [`m${index}/app`, {}])))
const listRecentRuns = ({ report }) => report.recent.map(({ pair, outcome }) => `${pair} ${outcome}`).sort()

/** A number of minutes into a ten-minute slot. */
const withClockAt = (minutes) => createClockOptions(Date.UTC(2030, 0, 1) + minutes * 60_000)

/** Rewrites a file in the newest cache entry. */
function editCacheEntry(service, path, transform) {
  const directory = new Directory(createTempDirectory())
  const entry = service.entries.at(-1)
  const archive = entry.blob[0] === 0x1f ? 'entry.tar.gz' : 'entry.tar.zst'
  writeFileSync(directory.resolvePath(archive), entry.blob)
  directory.exec('tar', ['-xf', archive])
  directory.write({ [`memstead-loop-state/${path}`]: transform(directory.read(`memstead-loop-state/${path}`)) })
  directory.exec('tar', ['-caf', archive, 'memstead-loop-state'])
  entry.blob = Buffer.from(directory.exec(process.execPath, ['-p', `fs.readFileSync("${archive}", "hex")`]), 'hex')
}

describe.concurrent('state in the Actions cache', () => {
  test('backoff carries over fresh clones, with no changelog, and nothing shows in git status', async (context) => {
    const { runPass, runPasses } = await createScheduledWorkflow(createProject(), context, { command: 'true' })
    expect(await runPasses(6)).toBe('build build - build - -')
    const { job } = await runPass()
    expect(job.json(`${INGEST}/ingest-backoff.json`)['kb/app#build']).toMatchObject({
      skip_level: 3,
      skip_remaining: 3,
    })
    expect(job.git('status', '--porcelain')).toBe('')
  })

  test('so it does over the v1 protocol, where a failed upload returns an id', async (context) => {
    const { runPass, runPasses, service } = await createScheduledWorkflow(createProject(), context, { command: 'true' })
    const v1Options = { env: { ACTIONS_CACHE_SERVICE_V2: '', ACTIONS_RESULTS_URL: '', ACTIONS_CACHE_URL: service.url } }
    expect(await runPasses(3, {}, v1Options)).toBe('build build -')
    service.fail('V1PATCH', { status: 400 })
    expect(await runPass({}, v1Options)).toMatchObject({ code: 1, ran: '' })
    expect(service.requests.some(({ op }) => op.includes('Cache'))).toBe(false)
  })

  test('an unchanged state is not saved, and no post step starts', async (context) => {
    const { runPass, service } = await createScheduledWorkflow(
      createProject({ 'kb/app': { operations: createLoopOperations('verify') } }),
      context,
      {
        'verify-command': 'true',
      },
    )
    expect((await runPass()).posts).toEqual([])
    const entryCount = service.entries.length
    expect([(await runPass()).posts, service.entries.length]).toEqual([[], entryCount])
  })

  test('a cron run, a dispatch, a re-run and two steps of one job, on one commit, drop no save', async (context) => {
    const { runPass, job, service } = await createScheduledWorkflow(createMultiMemProject(5), context, {
      command: 'true',
    })
    await runPass({}, { env: { GITHUB_RUN_ID: '1' } })
    await runPass({}, { event: 'workflow_dispatch' })
    await runPass({}, { env: { GITHUB_RUN_ID: '1', GITHUB_RUN_ATTEMPT: '2' } })
    const twoStepJob = job()
    await twoStepJob.step({ command: 'true' })
    // The first step's saves do not show yet when the second reads.
    for (const entry of service.entries.slice(-2)) entry.finalizedAt += 3_600_000
    await twoStepJob.step({ command: 'true' })
    expect(listRecentRuns(await runPass({ 'dry-run': true }))).toEqual(
      [0, 1, 2, 3, 4].map((index) => `m${index}/app#build no-progress`),
    )
  })

  test.for([
    ['a read-only token', () => ({ grant: { mode: 'read' } }), 'cache write denied'],
    ['cache-mode read', () => ({ env: { ACTIONS_CACHE_MODE: 'read' } }), 'cache-mode "read"'],
    ['cache-mode none', () => ({ env: { ACTIONS_CACHE_MODE: 'none' } }), 'cache-mode "none"'],
    ['a rate limit', (service) => service.fail('CreateCacheEntry', { status: 429 }), '429'],
    ['a reset', (service) => service.fail('CreateCacheEntry', { drop: 'reset' }), 'socket hang up'],
    ['a refused upload', (service) => service.fail('BlobPUT', { status: 403 }), '403'],
  ])(
    'a cache that refuses writes (%s) is red, names the cause, and spends nothing',
    async ([, injectFault, cause], context) => {
      const { runPass, service } = await createScheduledWorkflow(createProject(), context, { command: 'touch ran' })
      const stepResult = await runPass({}, injectFault(service))
      expect([stepResult.code, stepResult.job.has('ran')]).toEqual([1, false])
      expect(stepResult.notes).toContain(cause)
    },
  )

  test.for([
    ['a 429', (service) => service.fail('GetCacheEntryDownloadURL', { status: 429 })],
    ['a reset', (service) => service.fail('GetCacheEntryDownloadURL', { drop: 'reset' })],
    [
      'half an archive',
      (service) =>
        service.fail('BlobGET', { status: 200, reply: { bytes: service.entries.at(-1).blob.subarray(0, 300) } }),
    ],
    [
      'a stall mid-reply',
      (service) => service.fail('GetCacheEntryDownloadURL', { drop: 'stall', applied: true, status: 200 }),
    ],
  ])('a restore that gets %s is unavailable, not a first run', async ([, injectFault], context) => {
    const { runPass, runPasses, service } = await createScheduledWorkflow(createProject(), context, { command: 'true' })
    await runPasses(2)
    const entryCount = service.entries.length
    injectFault(service)
    const stepResult = await runPass()
    expect([stepResult.code, stepResult.ran, service.entries.length]).toEqual([1, '', entryCount])
    expect(stepResult.notes).toMatch(/^The Actions cache is unavailable/)
    expect(await runPasses(1)).toBe('-')
  })

  test('a save whose reply was lost is read back, and counts', async (context) => {
    const { runPass, service } = await createScheduledWorkflow(createProject(), context, { command: 'true' })
    service.fail('FinalizeCacheEntryUpload', { drop: 'reset', applied: true })
    expect(await runPass({}, withClockAt(1))).toMatchObject({ code: 0, ran: 'kb/app#build' })
  })

  test('a key that was reserved and never finalized stops new runs, until its ten minutes have passed', async (context) => {
    const { runPass, service } = await createScheduledWorkflow(createProject(), context, { command: 'true' })
    service.fail('BlobPUT', { status: 403 })
    await runPass({}, withClockAt(1))
    expect(await runPass({}, withClockAt(2))).toMatchObject({
      code: 0,
      ran: '',
      reasons: { 'kb/app#build': 'contended' },
    })
    expect((await runPass({}, withClockAt(11))).ran).toBe('kb/app#build')
  })

  test("a run whose cache entry shows late is not started twice, even at the end of a key's ten minutes", async (context) => {
    const { runPass, job, service } = await createScheduledWorkflow(
      createProject(),
      context,
      { command: 'true' },
      { lagMs: 3_600_000 },
    )
    const firstJob = job(withClockAt(9))
    expect((await firstJob.step({ mode: 'select' })).outputs.result).toBe('selected')
    expect((await runPass({}, withClockAt(10.5))).reasons['kb/app#build']).toBe('contended')
    service.config.lagMs = 0
    expect((await runPass({}, withClockAt(11))).reasons['kb/app#build']).toBe('claimed')
  })

  test('a result skips the key of an entry that shows late, and both survive', async (context) => {
    const { runPass, job, service } = await createScheduledWorkflow(createMultiMemProject(2), context)
    const firstJob = job(withClockAt(1))
    const secondJob = job(withClockAt(1))
    for (const worker of [firstJob, secondJob]) await worker.step({ mode: 'select' })
    await firstJob.step({ mode: 'record' })
    const delayedEntry = service.entries.at(-1)
    delayedEntry.finalizedAt += 3_600_000
    expect((await secondJob.step({ mode: 'record' })).code).toBe(0)
    delayedEntry.finalizedAt -= 3_600_000
    expect(listRecentRuns(await runPass({ 'dry-run': true }, withClockAt(2)))).toEqual([
      'm0/app#build no-progress',
      'm1/app#build no-progress',
    ])
  })

  test('a result that cannot be saved fails the step, and the post step saves it', async (context) => {
    const { runPass, job, service } = await createScheduledWorkflow(createProject(), context)
    const currentJob = job(withClockAt(1))
    await currentJob.step({ mode: 'select' })
    service.fail('CreateCacheEntry', { status: 429, times: 3 })
    expect(await currentJob.step({ mode: 'record' })).toMatchObject({ code: 1, ran: 'kb/app#build' })
    await currentJob.end()
    expect(listRecentRuns(await runPass({ 'dry-run': true }))).toEqual(['kb/app#build no-progress'])
  })

  test('after an eviction the cold start is announced, and a finished one-shot stays finished', async (context) => {
    const { runPass, service } = await createScheduledWorkflow(
      createProject({ 'kb/app': { operations: ONE_SHOT } }),
      context,
      {
        command: AGENT_COMMANDS.productive,
      },
    )
    expect((await runPass()).outputs).toMatchObject({ result: 'progress', changed: 'true' })
    service.evict()
    const stepResult = await runPass()
    expect([stepResult.code, stepResult.reasons['kb/app#build']]).toEqual([0, 'one-shot-done'])
    expect(parseWorkflowCommands(stepResult.stdout)).toEqual([
      expect.objectContaining({ name: 'notice', message: expect.stringMatching(/^Cold start/) }),
    ])
  })

  test("a dispatch on another branch leaves the default branch's state alone", async (context) => {
    const { runPass, runPasses } = await createScheduledWorkflow(createProject(), context, { command: 'true' })
    await runPasses(2)
    await runPass({ command: 'false' }, { ref: 'refs/heads/side', checkout: 'main', event: 'workflow_dispatch' })
    expect(await runPasses(2)).toBe('- build')
  })

  test('with no cache service the state stays on disk, and the log says so', async (context) => {
    const stepResult = await (await createScheduledWorkflow(createProject(), context)).runPass(
      { command: 'true' },
      { env: { ACTIONS_RESULTS_URL: '' } },
    )
    expect(stepResult.stdout).toContain('the state stays on disk')
    expect(stepResult.job.json(`${INGEST}/ingest-cursor.json`)).toEqual({ last: 'kb/app#build' })
  })

  test.skipIf(isWindows).for(['ingest-cursor.json', 'refinement/kb/app.json', 'memstead-loop.json'])(
    'a damaged %s is reported and reset alone',
    async (file, context) => {
      const { runPass, runPasses, service } = await createScheduledWorkflow(createProject(), context, {
        command: 'true',
      })
      await runPasses(2)
      editCacheEntry(service, `${INGEST}/${file}`, (text) => text.slice(0, 9))
      const stepResult = await runPass()
      expect([stepResult.code, stepResult.reasons['kb/app#build']]).toEqual([0, 'backing-off'])
      expect(stepResult.notes).toContain(`A damaged state file was reset: ${INGEST}/${file}`)
      expect(await runPass()).toMatchObject({ notes: expect.not.stringContaining('damaged'), ran: 'kb/app#build' })
    },
  )

  test.skipIf(isWindows)('state from a newer release is refused and left intact', async (context) => {
    const { runPass, service } = await createScheduledWorkflow(createProject(), context, { command: 'true' })
    await runPass()
    editCacheEntry(service, `${INGEST}/memstead-loop.json`, () => '{"format":4}')
    const entryCount = service.entries.length
    const stepResult = await runPass()
    expect([stepResult.code, stepResult.ran, service.entries.length]).toEqual([1, '', entryCount])
    expect(stepResult.notes).toContain('from a newer memstead-loop')
  })
})

// In a slot's last two minutes, each save takes two keys.
test.for([1, 8.5])(
  'eight processes started together on eight mems, at minute %d, run eight pairs, and all results survive',
  async (minute, context) => {
    const { runPass, job } = await createScheduledWorkflow(createMultiMemProject(8), context)
    // No command ends until all eight have started.
    const markerDirectory = createTempDirectory().replaceAll('\\', '/')
    const command = `touch "${markerDirectory}/$$"; until [ "$(ls "${markerDirectory}" | wc -l)" -ge 8 ]; do sleep 0.1; done; ${AGENT_COMMANDS.productive}`
    const workers = Array.from({ length: 8 }, () => job(withClockAt(minute)))
    const steps = await Promise.all(workers.map((worker) => worker.step({ command, 'timeout-minutes': 2 })))
    const expectedPairs = workers.map((_, index) => `m${index}/app#build`)
    expect(steps.map(({ ran }) => ran).sort()).toEqual(expectedPairs)
    const nextStep = await runPass({ command: 'false' }, withClockAt(15))
    expect(listRecentRuns(nextStep)).toEqual(expectedPairs.map((pair) => `${pair} progress`))
    expect(Object.values(nextStep.reasons)).toEqual(expectedPairs.map(() => 'held'))
  },
)
