import { describe, expect, test } from 'vitest'
import { computeBindingHash } from '../../src/memstead/binding-hash.ts'
import { readWorkspace } from '../../src/memstead/workspace.ts'
import { AGENT_COMMANDS, createLoopOperations, createProject, getBindingPath, ONE_SHOT } from '../support/project.js'
import { createScheduledWorkflow } from '../support/runner.js'

const createBuildSyncProject = () =>
  createProject({ 'kb/app': { operations: createLoopOperations('build', 'sync') } }).seed('kb/app')
const createSyncProject = () => createProject({ 'kb/app': { operations: createLoopOperations('sync') } }).seed('kb/app')

function withFindings(repository, keyOverrides = {}) {
  const key = { binding_hash: computeBindingHash(readWorkspace(repository.path).bindings[0]), ...keyOverrides }
  const findings = [{ class: 'uncovered', target: { kind: 'artifact', artifact: 'src/a.ts' } }]
  repository.push({ '.memstead/state/findings/kb/app.json': { batches: [{ key, recorded_at: '1', findings }] } })
  return repository
}

describe.concurrent('spending', () => {
  test('a pair that always fails waits longer each time, though its source moves, and others go on', async (context) => {
    const repository = createProject({ 'bad/app': {}, 'good/app': {} }).seed('bad/app')
    const command = `[ "$MEMSTEAD_BINDING" = good/app ]; ${AGENT_COMMANDS.productive}`
    const { runPass } = await createScheduledWorkflow(repository, context, { command })
    const passResults = []
    for (let index = 0; index < 12; index++) {
      repository.push({ 'src/a.ts': `${index}` })
      const { outputs, code } = await runPass()
      passResults.push(`${outputs.binding[0]}${code}`)
    }
    expect(passResults.join(' ')).toBe('b1 g0 g0 b1 g0 g0 g0 b1 g0 g0 g0 g0')
    repository
      .pull()
      .edit(getBindingPath('bad/app'), (binding) => Object.assign(binding, { intent: 'Fixed' }))
      .push()
    expect((await runPass()).ran).toBe('bad/app#build')
  })

  test('our own commit and out-of-scope files start no sync, and build keeps backing off', async (context) => {
    const repository = createBuildSyncProject()
    const { runPasses } = await createScheduledWorkflow(repository, context, { command: AGENT_COMMANDS.working })
    expect(await runPasses(4)).toBe('build build build build')
    repository.push({ 'docs/guide.md': 'new' })
    expect(await runPasses(4)).toBe('- build - -')
  })

  test('a moved source resets a build once, not on every pass', async (context) => {
    const repository = createProject().seed('kb/app')
    const { runPasses } = await createScheduledWorkflow(repository, context, { command: AGENT_COMMANDS.apologetic })
    expect(await runPasses(4)).toBe('build build - build')
    repository.push({ 'src/a.ts': 'changed' })
    expect(await runPasses(5)).toBe('build build - build -')
  })

  test('an agent that apologises and exits 0 made no progress, and its backoff grows', async (context) => {
    const repository = createSyncProject()
    repository.push({ 'src/a.ts': 'changed' })
    const { runPass, runPasses } = await createScheduledWorkflow(repository, context, {
      command: AGENT_COMMANDS.apologetic,
    })
    expect((await runPass()).outputs).toMatchObject({ result: 'no-progress', changed: 'false', branch: '' })
    expect(await runPasses(4)).toBe('sync - sync -')
    expect((await runPass()).notes).toContain('has changes or findings pending')
  })

  test('an advance that only recorded the changed files is no progress', async (context) => {
    const store = JSON.stringify({ frozen_slice: { modified: ['src/a.ts'] }, dispositions: {} })
    const command = `mkdir -p .memstead/state/advance/kb; echo '${store}' > .memstead/state/advance/kb/app.json`
    expect(
      (await (await createScheduledWorkflow(createProject(), context)).runPass({ command })).outputs,
    ).toMatchObject({
      result: 'no-progress',
      changed: 'false',
    })
  })

  test('sync gets its turns beside a build that is always productive', async (context) => {
    const { runPasses } = await createScheduledWorkflow(withFindings(createBuildSyncProject()), context, {
      'build-command': AGENT_COMMANDS.productive,
      'sync-command': 'true',
    })
    expect(await runPasses(4)).toBe('build sync build sync')
  })

  test('uncovered findings make nothing due under curated coverage, nor do findings from before the binding changed', async () => {
    const curatedRepository = createProject({
      'kb/app': { coverage_semantics: 'curated', operations: createLoopOperations('sync') },
    }).seed('kb/app')
    for (const repository of [
      withFindings(curatedRepository),
      withFindings(createSyncProject(), { binding_hash: 'other' }),
    ]) {
      expect((await repository.cli(['status', '--json'])).reasons['kb/app#sync']).toBe('up-to-date')
    }
  })

  test('a one-shot build that fails partway is not done, and gets the same batch again', async (context) => {
    const { runPass } = await createScheduledWorkflow(createProject({ 'kb/app': { operations: ONE_SHOT } }), context, {
      command: 'true',
    })
    const failedStep = await runPass({ command: `${AGENT_COMMANDS.productive}; exit 1` })
    expect(failedStep.outputs).toMatchObject({ result: 'failed', changed: 'true' })
    expect((await runPass()).reasons['kb/app#build']).toBe('failure-wait')
    expect((await runPass({ command: AGENT_COMMANDS.productive })).task.batch).toEqual(failedStep.task.batch)
    expect((await runPass()).reasons['kb/app#build']).toBe('one-shot-done')
  })

  test('force gives a pair one run, however many passes the step has', async () => {
    const { ran } = await createProject({ 'kb/app': { operations: ONE_SHOT } }).cli([
      'run',
      '--json',
      '--force',
      '--max-runs',
      '4',
      '--command',
      AGENT_COMMANDS.productive,
    ])
    expect(ran).toBe('kb/app#build')
  })

  test('rest-after stops a build that achieves nothing once it has seen every file, until there is a new one', async (context) => {
    const repository = createProject()
    const { runPass, runPasses } = await createScheduledWorkflow(repository, context, {
      command: 'true',
      'rest-after': 1,
    })
    expect(await runPasses(3)).toBe('build build -')
    repository.push({ 'kb/by-hand.md': 'An edit made without the engine' })
    expect(await runPasses(1)).toBe('-')
    repository.push({ 'src/new.ts': '// new\n' })
    expect(await runPasses(1)).toBe('build')
    expect(await runPass()).toMatchObject({
      reasons: { 'kb/app#build': 'resting' },
      notes: expect.stringContaining('has no baseline'),
    })
  })

  test('max-runs ends at the first idle or failed pass, and the daily cap counts over workflows', async (context) => {
    const { runPass } = await createScheduledWorkflow(createProject(), context, { 'max-runs': 5 })
    expect((await runPass({ command: 'true' })).report.runs).toHaveLength(2)
    const cappedStep = await runPass({ command: AGENT_COMMANDS.productive, 'max-runs-per-day': 5 })
    expect([cappedStep.report.runs.length, cappedStep.reasons['kb/app#build'], cappedStep.outputs.result]).toEqual([
      3,
      'daily-cap',
      'progress',
    ])
    expect((await runPass({ command: 'false' })).report.runs).toHaveLength(1)
  })

  test('a verify is due again for a changed source, mem or scope, and for nothing else', async (context) => {
    const repository = createProject({ 'kb/app': { operations: createLoopOperations('verify') } })
    const { runPasses } = await createScheduledWorkflow(repository, context, { 'verify-command': 'true' })
    expect(await runPasses(2)).toBe('verify -')
    const widenedBinding = repository.read(getBindingPath('kb/app')).replace('src/**', '**')
    const passResults = []
    for (const files of [
      { 'other.txt': 'x' },
      { 'src/a.ts': 'x' },
      { 'kb/e.md': 'x' },
      { [getBindingPath('kb/app')]: widenedBinding },
    ]) {
      repository.push(files)
      passResults.push(await runPasses(2))
    }
    expect(passResults).toEqual(['- -', 'verify -', 'verify -', 'verify -'])
  })
})

describe.concurrent('work in a pull request', () => {
  async function setUpPullRequest(context, inputs) {
    const repository = createSyncProject()
    repository.push({ 'src/a.ts': '// changed\n' })
    const workflow = await createScheduledWorkflow(repository, context, { command: AGENT_COMMANDS.working, ...inputs })
    const firstStep = await workflow.runPass({}, { to: 'pull-request' })
    expect(firstStep.outputs).toMatchObject({ result: 'progress', changed: 'true' })
    const mergeBranch = (...mergeFlags) => {
      repository.pull().git('merge', ...mergeFlags, `origin/${firstStep.outputs.branch}`)
      repository.push()
    }
    return { ...workflow, repository, first: firstStep, merge: mergeBranch }
  }

  test.for(['--no-ff', '--squash'])(
    'is paid for once, and work resumes after a late merge with %s',
    async (mergeFlag, context) => {
      const { runPass, repository, merge, first } = await setUpPullRequest(context)
      repository.push({ 'src/b.ts': '// later\n' })
      expect((await runPass()).reasons['kb/app#sync']).toBe('held')
      merge(mergeFlag)
      const nextStep = await runPass()
      expect([nextStep.task.changes.modified, nextStep.outputs.branch]).toEqual([['src/b.ts'], first.outputs.branch])
    },
  )

  test('still blocks its mem after a job with an older checkout, and hold-hours 0 overrides that', async (context) => {
    const { runPass, job } = await setUpPullRequest(context)
    await job().write({ 'kb/since-removed.md': 'x' }).step({ command: 'true', 'max-runs-per-day': 0 })
    expect((await runPass()).reasons['kb/app#sync']).toBe('held')
    expect((await runPass({ 'hold-hours': 0 })).ran).toBe('kb/app#sync')
  })

  test('that was closed is done again after hold-hours, from what main has', async (context) => {
    const { runPass } = await setUpPullRequest(context, { 'hold-hours': 0.00001 })
    expect((await runPass()).task.changes.modified).toEqual(['src/a.ts'])
  })

  test.for([
    [
      '#synced',
      `echo "{\\"syncState\\":{\\"kb/app/code#synced\\":\\"$(git rev-parse HEAD)\\"}}" > kb/.memstead/config.json`,
    ],
    [
      'exclusions',
      `cd .memstead/state; mkdir -p advance/kb; echo '*' > advance/.gitignore; echo '{"exclusions":{"src/a.ts":"no"}}' > advance/kb/app.json`,
    ],
  ])('that changed only %s is published, and its mem runs again once it is merged', async ([, command], context) => {
    const { runPass, merge } = await setUpPullRequest(context, { command })
    expect((await runPass()).reasons['kb/app#sync']).toBe('held')
    merge('--squash')
    expect((await runPass({ 'dry-run': true })).reasons['kb/app#sync']).not.toBe('held')
  })

  test('of a one-shot build that never lands is not taken as done', async (context) => {
    const { runPasses } = await createScheduledWorkflow(
      createProject({ 'kb/app': { operations: ONE_SHOT } }),
      context,
      {
        command: AGENT_COMMANDS.productive,
        'hold-hours': 0.00001,
      },
    )
    expect(await runPasses(2, {}, { to: 'nowhere' })).toBe('build build')
  })
})

describe.concurrent('select, record and the post step', () => {
  test('record judges what the steps between did, commits included', async (context) => {
    const { job, runPass } = await createScheduledWorkflow(createProject(), context)
    const currentJob = job()
    const selectStep = await currentJob.step({ mode: 'select' })
    expect([selectStep.outputs.result, selectStep.task.batch.files.length]).toEqual(['selected', 2])
    expect(selectStep.outputs['brief-file'].startsWith(currentJob.path)).toBe(false)
    expect((await runPass({ command: 'true', force: true })).reasons['kb/app#build']).toBe('claimed')
    currentJob.commit({ 'kb/new.md': '---\ntype: spec\n---\nBy an agent' })
    expect((await currentJob.step({ mode: 'record' })).outputs).toMatchObject({
      result: 'progress',
      changed: 'true',
      binding: 'kb/app',
    })
    expect((await currentJob.step({ mode: 'record' })).outputs).toMatchObject({ result: 'idle', changed: 'true' })
  })

  test("select runs a due verify itself, and its dry run does not tell the agent's step to start", async (context) => {
    const { runPass } = await createScheduledWorkflow(
      createProject({ 'kb/app': { operations: createLoopOperations('build', 'verify') } }),
      context,
      {
        mode: 'select',
        'verify-command': 'true',
      },
    )
    expect((await runPass({ 'dry-run': true })).outputs).toMatchObject({
      result: 'idle',
      operation: 'build',
      'brief-file': '',
    })
    expect((await runPass({ operation: 'verify' })).outputs.result).toBe('verified')
  })

  test.for([
    ['failure', 'failed'],
    ['success', 'progress'],
  ])('with no record step, a job that ends in %s is recorded as %s', async ([status, outcome], context) => {
    const { job, runPass } = await createScheduledWorkflow(createProject(), context)
    const currentJob = job()
    await currentJob.step({ mode: 'select' })
    await currentJob.write({ 'kb/new.md': '---\ntype: spec\n---\n' }).end(status)
    expect((await runPass({ 'dry-run': true })).report.recent[0].outcome).toBe(outcome)
  })

  test('a job that fails later counts as one failure, and all of its work is due again', async (context) => {
    const { job, runPass } = await createScheduledWorkflow(
      createProject({ 'kb/app': { operations: ONE_SHOT } }),
      context,
      {
        command: AGENT_COMMANDS.productive,
      },
    )
    const currentJob = job()
    const firstStep = await currentJob.step({ command: AGENT_COMMANDS.productive })
    await currentJob.step({ command: AGENT_COMMANDS.productive, force: true })
    // As after a checkout of another branch.
    currentJob.write({ '.memstead': null })
    expect((await currentJob.end('failure')).map(({ code }) => code)).toEqual([0, 0])
    expect((await runPass()).report.pairs).toMatchObject([{ reason: 'failure-wait', detail: 'sits out this pass' }])
    expect((await runPass()).task.batch).toEqual(firstStep.task.batch)
  })
})
