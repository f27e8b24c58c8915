import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { AGENT_COMMANDS, createProject } from '../support/project.js'
import { createScheduledWorkflow, parseWorkflowCommands } from '../support/runner.js'
import { isWindows } from '../support/tools.js'

const runCommand = async (context, command, options, inputs) =>
  (await createScheduledWorkflow(createProject(), context)).runPass({ command, ...inputs }, options)

/** Leaves a grandchild that ignores SIGTERM, in a process group of its own. */
const SPAWN_SIGTERM_IGNORER = `set -m; bash -c 'trap "" TERM; echo $$ > pid; while :; do sleep 0.1; done' & until [ -s pid ]; do sleep 0.05; done`

function isAlive(job) {
  const state = job.exec('bash', ['-c', `ps -o stat= -p ${job.read('pid').trim()} || true`])
  return state !== '' && !state.startsWith('Z')
}

describe.concurrent('the command', () => {
  test('cat sees the end of its input at once', async (context) => {
    expect((await runCommand(context, 'cat', {}, { 'timeout-minutes': 1 })).outputs.result).toBe('no-progress')
  })

  test.for([
    ['line 2 of 3 fails', 'true\n(exit 3)\ntouch third', 'exited with code 3'],
    ['a failing agent is piped to tee', '(exit 4) | tee log\ntouch third', 'exited with code 4'],
    ...(isWindows ? [] : [['it dies by a signal', 'kill -KILL $$\ntouch third', 'was killed by SIGKILL']]),
  ])('fails with the cause when %s', async ([, command, expectedMessage], context) => {
    const stepResult = await runCommand(context, command)
    expect([stepResult.code, stepResult.outputs.result, stepResult.job.has('third')]).toEqual([1, 'failed', false])
    expect(stepResult.notes).toContain(expectedMessage)
  })

  test('runs with CRLF and a space in the path, and exit 42 is reported as 42', async (context) => {
    const stepResult = await runCommand(context, 'if true; then\r\n  touch ran\r\nfi\r\nexit 42\r\n', {
      directoryName: 'my app',
    })
    expect([stepResult.job.has('ran'), stepResult.notes]).toEqual([
      true,
      expect.stringContaining('exited with code 42'),
    ])
  })

  test('streams 200 MB of output within a small heap, and fails on exit 1', async (context) => {
    const env = { NODE_OPTIONS: '--max-old-space-size=48' }
    const { job } = await createScheduledWorkflow(createProject(), context)
    const { child, finished } = job({ env }).begin({ command: 'head -c 200000000 /dev/zero | tr "\\0" x; exit 1' })
    let receivedLength = 0
    child.stdout.on('data', (text) => {
      receivedLength += text.length
    })
    expect(await finished).toMatchObject({ code: 1, notes: expect.stringContaining('exited with code 1') })
    expect(receivedLength).toBeGreaterThan(200_000_000)
  })

  test('cannot issue workflow commands, and its output goes nowhere but the log', async (context) => {
    const stepResult = await runCommand(
      context,
      'echo "::error::one"; echo "x ##[error]two" >&2; printf "::set-output name=result::three"',
    )
    expect(parseWorkflowCommands(stepResult.stdout).filter(({ name }) => name !== 'notice')).toEqual([])
    expect([
      stepResult.stdout.includes('::error::one'),
      stepResult.stdout.includes('##[error]two'),
      stepResult.stderr,
    ]).toEqual([true, true, ''])
    expect(stepResult.summary + JSON.stringify(stepResult.report)).not.toContain('three')
  })

  test("gets its task and the job's variables, and none of the runner's", async (context) => {
    const env = { API_KEY: 'k', RUNNER_TRACKING_ID: 't', ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'x' }
    const { job, outputs } = await runCommand(context, 'env > seen', { env })
    const envLines = job.read('seen').split('\n')
    expect(
      envLines.filter((line) =>
        /^(INPUT_|STATE_|ACTIONS_(RUNTIME|RESULTS|CACHE|ID)|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)=)/.test(line),
      ),
    ).toEqual([])
    expect(envLines).toEqual(
      expect.arrayContaining([
        'API_KEY=k',
        'RUNNER_TRACKING_ID=t',
        'MEMSTEAD_BINDING=kb/app',
        'MEMSTEAD_OPERATION=build',
        `MEMSTEAD_WORKSPACE=${job.path}`,
        `GITHUB_WORKSPACE=${job.path}`,
        `MEMSTEAD_BRIEF_FILE=${outputs['brief-file']}`,
        `MEMSTEAD_TASK_FILE=${outputs['task-file']}`,
      ]),
    )
  })

  test('that wipes ignored files loses no state, and one that breaks the mem fails', async (context) => {
    const { runPass } = await createScheduledWorkflow(createProject(), context)
    await runPass({ command: 'git clean -fdxq' })
    expect((await runPass({ command: 'git clean -fdxq' })).task.batch.batchIndex).toBe(2)
    const failedStep = await runPass({ command: 'echo "{" > kb/.memstead/config.json', force: true })
    expect([failedStep.outputs.result, failedStep.outputs.changed, failedStep.notes]).toEqual([
      'failed',
      'false',
      expect.stringContaining('config.json'),
    ])
  })
})

describe.skipIf(isWindows).concurrent("the command's tree", () => {
  test('is stopped on a timeout, and partial work is reported', async (context) => {
    const stepResult = await runCommand(
      context,
      `${AGENT_COMMANDS.productive}; ${SPAWN_SIGTERM_IGNORER}; wait`,
      { to: 'nowhere' },
      { 'timeout-minutes': 0.05 },
    )
    expect([stepResult.outputs.result, stepResult.outputs.changed, isAlive(stepResult.job)]).toEqual([
      'failed',
      'true',
      false,
    ])
    expect(stepResult.notes).toContain('timed out after 0.05 minutes')
  })

  test('is stopped when the command ends and leaves it behind', async (context) => {
    const stepResult = await runCommand(context, SPAWN_SIGTERM_IGNORER.replace('set -m; ', ''))
    expect([stepResult.code, isAlive(stepResult.job)]).toEqual([0, false])
  })

  test('is stopped on the one signal of a cancel, and the failure is saved', async (context) => {
    const { job, runPass } = await createScheduledWorkflow(createProject(), context)
    const currentJob = job()
    const { child, finished } = currentJob.begin({ command: `${SPAWN_SIGTERM_IGNORER}; touch started; wait` })
    while (!currentJob.has('started')) await sleep(50)
    child.kill('SIGINT')
    expect([(await finished).notes, isAlive(currentJob)]).toEqual([expect.stringContaining('was cancelled'), false])
    expect((await runPass({ command: 'true' })).reasons['kb/app#build']).toBe('failure-wait')
  })

  test('whose step was killed outright is recorded as a failure by the post step', async (context) => {
    const { job, runPass } = await createScheduledWorkflow(createProject(), context)
    const currentJob = job()
    await currentJob.step({ command: 'kill -KILL $PPID' })
    await currentJob.end()
    expect((await runPass({ command: 'true' })).reasons['kb/app#build']).toBe('failure-wait')
  })
})
