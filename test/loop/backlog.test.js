import { describe, expect, test } from 'vitest'
import { createClockOptions } from '../support/clock.js'
import { buildFileAnchor, createEntity, runEngine, SCRIPTED_AGENT, WITH_ENGINE } from '../support/engine.js'
import { ADVANCE_COMMAND, createPopulatedProject, VALID_ENTITY_COMMAND } from '../support/populated-project.js'
import {
  AGENT_COMMANDS,
  createLoopOperations,
  createProject,
  createWorkspaceFiles,
  Project,
  SOURCE_FILES,
} from '../support/project.js'
import { createScheduledWorkflow, Job } from '../support/runner.js'
import { ENGINE_PATH } from '../support/tools.js'

const README_SETTINGS = { 'max-runs-per-day': 8, 'rest-after': 2 }
const HOUR_MS = 3_600_000
const createSourceFiles = (names, text = '// x\n') =>
  Object.fromEntries([...names].map((name) => [`src/${name}.ts`, text]))
const createSyncProject = () => createProject({ 'kb/app': { operations: createLoopOperations('sync') } }).seed('kb/app')

async function repeatAction(count, action) {
  const results = []
  for (let index = 0; index < count; index++) results.push(await action(index))
  return results
}

describe.concurrent('builds', () => {
  test('every uncovered file is given to a run before a build stops', async (context) => {
    const repository = createProject(undefined, createSourceFiles('defg')).seed('kb/app')
    const { runPass } = await createScheduledWorkflow(repository, context, {
      ...README_SETTINGS,
      command: AGENT_COMMANDS.apologetic,
    })
    const assignedPaths = []
    let stepResult
    do {
      stepResult = await runPass()
      assignedPaths.push(...(stepResult.task ? stepResult.task.batch.files : []))
    } while (stepResult.reasons['kb/app#build'] !== 'resting')
    expect(assignedPaths.sort()).toEqual(Object.keys(createSourceFiles('abcdefg')))
    expect(stepResult.notes).toContain('was handed uncovered files 4 times in a row')
  })

  test('the counts add up when files are added in the middle of a round', async (context) => {
    const repository = createProject(undefined, createSourceFiles('def'))
    const { runPass } = await createScheduledWorkflow(repository, context, { command: AGENT_COMMANDS.working })
    const steps = [await runPass(), await runPass()]
    repository.push(createSourceFiles('ghij'))
    steps.push(...(await repeatAction(3, () => runPass())))
    const counts = steps.map(({ task: { batch } }) => `${batch.batchIndex} of ${batch.totalBatches}`)
    expect(counts).toEqual(['1 of 3', '2 of 3', '3 of 5', '4 of 5', '5 of 5'])
    expect(new Set(steps.flatMap(({ task }) => task.batch.files)).size).toBe(10)
  })
})

describe.skipIf(!ENGINE_PATH).concurrent('with the engine', () => {
  /** `src/f.ts` is excluded, and the others have entities. */
  function createCoveredProject() {
    const repository = createPopulatedProject()
    runEngine(repository, ['projection', 'exclude', 'kb/app', '--exclusions', '{"src/f.ts":"A lock file"}'])
    runEngine(repository, ['projection', 'advance', 'kb/app'])
    repository.git('add', '--force', '.memstead/state/advance/kb')
    repository.push()
    return repository
  }

  test('on a complete graph a commit starts one sync, and a change to an excluded file starts nothing', async (context) => {
    const repository = createCoveredProject()
    const { runPass, runPasses } = await createScheduledWorkflow(repository, context, {
      ...README_SETTINGS,
      'sync-command': SCRIPTED_AGENT,
      'build-command': AGENT_COMMANDS.apologetic,
    })
    expect(await runPasses(3)).toBe('build build -')
    for (const text of ['// added\n', '// changed\n']) {
      repository.push(createSourceFiles('g', text))
      expect(await runPasses(2)).toBe('sync -')
    }

    const head = repository.push(createSourceFiles('f'))
    const steps = await repeatAction(2, () => runPass({ 'sync-command': 'false' }))
    expect(steps.map(({ code, ran, report }) => [code, ran, report.today.paidRuns])).toEqual([
      [0, 'kb/app#sync', 4],
      [0, '', 4],
    ])
    expect(repository.pull().read('kb/.memstead/config.json')).toContain(head)
  })

  test('a sync that does a part and then fails goes on in every pass', async (context) => {
    const repository = createCoveredProject()
    repository.push(createSourceFiles('wxyz'))
    const nextFileCommand = `memstead --json --quiet projection advance kb/app | "$NODE" -p 'JSON.parse(fs.readFileSync(0)).remainder.added[0]'`
    const command = `${ADVANCE_COMMAND} --dispositions "{\\"$(${nextFileCommand})\\":\\"irrelevant\\"}"; exit 1`
    const { runPasses } = await createScheduledWorkflow(repository, context, { command, operation: 'sync' })
    expect(await runPasses(5)).toBe('sync sync sync sync -')
  })

  describe('an anchored file of which the checkout has only the LFS pointer', () => {
    function createLfsPointerProject() {
      const bindings = { 'kb/app': { operations: createLoopOperations('build', 'sync', 'verify') } }
      const repository = new Project({ ...SOURCE_FILES, ...createWorkspaceFiles(bindings) }, WITH_ENGINE)
      createEntity(repository, 'Module a', [buildFileAnchor(repository, 'src/a.ts')], { mem: 'kb' })
      const base = repository.push()
      const lfsPointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 5\n`
      repository.push({ '.gitattributes': 'src/a.ts filter=lfs\n', 'src/a.ts': lfsPointer })
      return { repository, base }
    }

    test('is no finding of the verify, and the build goes on with other files', async () => {
      const job = new Job(createLfsPointerProject().repository)
      const verifyStep = await job.step({ operation: 'verify' })
      expect([verifyStep.code, verifyStep.ran]).toEqual([0, 'kb/app#verify'])
      expect(job.read('.memstead/state/findings/kb/app.json')).not.toContain('drifted')
      const buildStep = await job.step({ command: SCRIPTED_AGENT })
      expect([buildStep.outputs.result, buildStep.task.batch.files.sort()]).toEqual([
        'progress',
        ['src/b.ts', 'src/c.ts'],
      ])
    })

    test('is no drift to the check', async () => {
      const { repository, base } = createLfsPointerProject()
      const payload = { before: base, after: repository.git('rev-parse', 'HEAD') }
      const stepResult = await new Job(repository, undefined, { event: 'push', payload }).step({ mode: 'check' })
      expect([stepResult.code, stepResult.stdout]).toEqual([1, expect.stringContaining('lfs: true')])
      expect(stepResult.stdout).not.toContain('drifted')
    })
  })

  test('the log has a group for each phase, and none is left open', async () => {
    const { stdout } = await new Job(createPopulatedProject()).step({ command: VALID_ENTITY_COMMAND })
    const phases = ['Choose the next pair', 'Take a snapshot', 'Run kb/app#build', 'Check the work', 'Save the result']
    expect(stdout.match(/^::(end)?group::.*/gm)).toEqual(
      phases.flatMap((phase) => [`::group::${phase}`, '::endgroup::']),
    )
  })
})

describe.concurrent('a pair that makes no progress fails the step', () => {
  test('a sync that edits the mem and never advances', async (context) => {
    const repository = createSyncProject()
    repository.push(createSourceFiles('a'))
    const { runPass } = await createScheduledWorkflow(repository, context, { command: AGENT_COMMANDS.productive })
    const steps = await repeatAction(6, () => runPass())
    expect(steps.map(({ code, outputs }) => `${outputs.operation || '-'} ${code}`)).toEqual([
      'sync 0',
      'sync 0',
      '- 0',
      'sync 1',
      '- 1',
      '- 1',
    ])
    expect(steps.at(-1).notes).toMatch(/is stuck.*memstead-loop accept/)
  })

  test('a command that keeps failing, also while it waits', async (context) => {
    const { runPass } = await createScheduledWorkflow(createProject(), context, { command: 'exit 7' })
    const steps = await repeatAction(5, () => runPass())
    const waitingStep = steps.at(-1)
    expect(steps.filter(({ ran }) => ran).length).toBe(2)
    expect([waitingStep.code, waitingStep.ran, waitingStep.notes]).toEqual([
      1,
      '',
      expect.stringMatching(/is stuck.* 7.*force/),
    ])
  })
})

describe.concurrent('work is paid for once', () => {
  test("one mem's pushed work stands when another's failure ends the job badly", async (context) => {
    const command = `[ "$MEMSTEAD_BINDING" = a/app ]; ${AGENT_COMMANDS.working}`
    const { runPass } = await createScheduledWorkflow(createProject({ 'a/app': {}, 'b/app': {} }), context, { command })
    const firstStep = await runPass({ 'max-runs': 2 })
    expect([firstStep.code, firstStep.ran]).toEqual([1, 'a/app#build b/app#build'])
    const secondStep = await runPass()
    expect(secondStep.report.recent.map(({ outcome }) => outcome)).toEqual(['progress', 'failed', 'progress'])
    expect(secondStep.task.batch.files).toHaveLength(1)
  })

  test('a re-run of an old job spends nothing, unless the workflow pinned its commit', async (context) => {
    const repository = createSyncProject()
    const oldCommit = repository.push(createSourceFiles('a'))
    const { runPass, job } = await createScheduledWorkflow(repository, context, { command: AGENT_COMMANDS.working })
    expect((await runPass()).ran).toBe('kb/app#sync')
    const options = { checkout: oldCommit, ...createClockOptions(Date.now() + 96 * HOUR_MS) }
    expect(await runPass({}, options)).toMatchObject({ code: 0, ran: '', reasons: { 'kb/app#sync': 'stale-checkout' } })
    const pinnedJob = job(options)
    pinnedJob.git('checkout', '--detach')
    expect((await pinnedJob.step({ command: AGENT_COMMANDS.working })).ran).toBe('kb/app#sync')
  })

  test.each([
    ['only sources have changed since', (repository) => repository.push(createSourceFiles('b'))],
    ['the remote cannot be reached', (_, job) => job.git('remote', 'set-url', 'origin', job.resolvePath('nowhere'))],
  ])('a checkout is not stale if %s', async (_, applyChange) => {
    const repository = createProject()
    const job = new Job(repository)
    applyChange(repository, job)
    expect((await job.step({ command: AGENT_COMMANDS.working })).outputs.result).toBe('progress')
  })

  test('a mem waits for its unmerged work, even after an edit to another entity, until that work is merged', async (context) => {
    const repository = createProject(undefined, { 'kb/old.md': 'A typo\n' })
    const { runPass } = await createScheduledWorkflow(repository, context, { command: AGENT_COMMANDS.working })
    const { outputs } = await runPass({}, { to: 'pull-request' })
    repository.push({ 'kb/old.md': 'No typo\n' })
    expect((await runPass()).reasons['kb/app#build']).toBe('held')
    repository.git('pull', '--no-rebase', '--no-edit', 'origin', outputs.branch)
    repository.git('push')
    expect((await runPass()).ran).toBe('kb/app#build')
  })

  test('each branch that one schedule checks out has its own unmerged work and branch name', async (context) => {
    const repository = createProject()
    repository.git('push', 'origin', 'main:release')
    const { job } = await createScheduledWorkflow(repository, context)
    const mainJob = job()
    const releaseJob = job({ checkout: 'release' })
    releaseJob.git('checkout', '-B', 'release')
    const mainStep = await mainJob.step({ command: AGENT_COMMANDS.working })
    const releaseStep = await releaseJob.step({ command: AGENT_COMMANDS.working })
    expect([mainStep.ran, releaseStep.ran]).toEqual(['kb/app#build', 'kb/app#build'])
    expect(releaseStep.outputs.branch).not.toBe(mainStep.outputs.branch)
  })
})
