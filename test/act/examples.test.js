// The example workflows under act, with a scripted agent, the engine on PATH and a remote on disk.
import { readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { ACTION_REFERENCE, createLoopingRepository, extractWorkflow, installWorkflow } from '../support/act.js'
import { buildFileAnchor, createEntity, createQuickstartProject, SCRIPTED_AGENT } from '../support/engine.js'
import { Directory } from '../support/project.js'
import { ACTION_METADATA } from '../support/runner.js'
import { canRunAct, ROOT } from '../support/tools.js'

const repositoryRoot = new Directory(ROOT)
const installExample = (name, repository) => installWorkflow(repositoryRoot.read(`examples/${name}`), repository)

test('the examples and the README use only inputs and outputs that exist', () => {
  const readmeWorkflow = extractWorkflow(repositoryRoot.read('README.md'))
  for (const workflowText of [
    readmeWorkflow,
    ...readdirSync(repositoryRoot.resolvePath('examples')).map((name) => repositoryRoot.read(`examples/${name}`)),
  ]) {
    const allSteps = Object.values(parse(workflowText).jobs).flatMap((job) => job.steps)
    const steps = allSteps.filter(({ uses }) => uses === ACTION_REFERENCE)
    const isOtherActionStep = (id) =>
      allSteps.some((stepResult) => stepResult.id === id && stepResult.uses !== ACTION_REFERENCE)
    const outputs = [...workflowText.matchAll(/([\w-]+)\.outputs\.([\w-]+)/g)].flatMap(([, id, name]) =>
      isOtherActionStep(id) ? [] : name,
    )
    expect(steps.length).toBeGreaterThan(0)
    expect(Object.keys(ACTION_METADATA.inputs)).toEqual(
      expect.arrayContaining(steps.flatMap((stepResult) => Object.keys(stepResult.with))),
    )
    expect(Object.keys(ACTION_METADATA.outputs)).toEqual(expect.arrayContaining(outputs))
  }
})

describe.skipIf(!canRunAct()).concurrent('under act', () => {
  test.each(['publish-yourself.yml', 'claude-code-action.yml'])(
    '%s keeps its state from run to run, until the loop settles',
    async (example) => {
      const repository = createLoopingRepository()
      const runWorkflow = installExample(example, repository)
      const runs = [await runWorkflow('schedule')]
      repository.push({ 'src/a.ts': '// changed\n' })
      for (let index = 0; index < 3; index++) runs.push(await runWorkflow('schedule'))
      expect(runs.map(({ code, verdict }) => `${code} ${verdict}`)).toEqual([
        '0 Progress: app/app#build',
        '0 Progress: app/app#sync',
        '0 Verified: app/app#verify',
        '0 Idle: no pair needs this pass',
      ])
      expect(runs.at(-1).log).toContain('Resting (1)')
      expect(runs.at(-1).log).not.toContain('Run Post')
      expect(repository.pull().read('app/file-src-a-ts.md')).toContain('11 characters')
    },
  )

  test('a job that fails before it pushes is settled by the post step', async () => {
    const runWorkflow = installExample('publish-yourself.yml', createQuickstartProject())
    const failedRun = await runWorkflow('schedule', { agent: `${SCRIPTED_AGENT}; git remote set-url origin nowhere` })
    expect([failedRun.code, failedRun.log]).toEqual([1, expect.stringContaining('The job ended badly')])
    expect((await runWorkflow('schedule')).verdict).toBe('Idle: app/app#build is not running (waiting after a failure)')
  })

  test("the README's workflow publishes a failed run's partial work", async () => {
    const repository = createQuickstartProject()
    const runWorkflow = installWorkflow(extractWorkflow(repositoryRoot.read('README.md')), repository)
    expect((await runWorkflow('schedule', { agent: `${SCRIPTED_AGENT}; exit 1` })).code).toBe(1)
    expect(repository.pull().has('app/file-src-a-ts.md')).toBe(true)
  })

  test('all-events.yml serves a dispatch', async () => {
    const runWorkflow = installExample('all-events.yml', createQuickstartProject())
    const inputs = { binding: 'app/app', operation: 'verify', force: 'true' }
    const dryRun = await runWorkflow('workflow_dispatch', { payload: { inputs: { ...inputs, 'dry-run': 'true' } } })
    expect(dryRun).toMatchObject({ code: 0, verdict: 'Next: app/app#verify (nothing was run)' })
    expect(await runWorkflow('workflow_dispatch', { payload: { inputs } })).toMatchObject({
      code: 0,
      verdict: 'Verified: app/app#verify',
    })
  })

  test('all-events.yml serves a pull request', async () => {
    const repository = createQuickstartProject()
    createEntity(repository, 'Module a', [buildFileAnchor(repository, 'src/a.ts')])
    const base = { sha: repository.push() }
    const runWorkflow = installExample('all-events.yml', repository)
    const runPullRequest = (files) => {
      const head = { sha: repository.commit(files) }
      repository.git('push', 'origin', 'HEAD:refs/heads/feature')
      return runWorkflow('pull_request', { branch: 'feature', payload: { number: 1, pull_request: { base, head } } })
    }
    expect(await runPullRequest({ 'src/b.ts': 'x' })).toMatchObject({
      code: 0,
      log: expect.stringContaining('| Passed'),
    })
    expect(await runPullRequest({ 'src/a.ts': 'x' })).toMatchObject({ code: 1, verdict: 'Failed: 1 finding to repair' })
  })
})
