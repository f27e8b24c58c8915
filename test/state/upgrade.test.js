// Release 1.0.0 writes the state, and today's dist/ carries on from it.
import { relative } from 'node:path'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { AGENT_COMMANDS, createProject } from '../support/project.js'
import { extractRelease, hasRelease } from '../support/released.js'
import { createScheduledWorkflow, Job } from '../support/runner.js'
import { ROOT } from '../support/tools.js'

const runReleaseStep = (job, inputs) =>
  job.launch(
    relative(ROOT, extractRelease().resolvePath('dist/action/index.js')),
    inputs,
    {},
    parse(extractRelease().read('action.yml')),
  ).finished

/** Each returns a function that starts the next job, on the remote's newest commit. */
const STATE_LOCATIONS = {
  'in the cache': async (repository, context) => (await createScheduledWorkflow(repository, context)).job,

  async "in the cache, for a branch that is not the event's"(repository, context) {
    const { job } = await createScheduledWorkflow(repository, context)
    return () => job({ ref: 'refs/heads/workflows', checkout: 'main' })
  },

  'on disk'(repository) {
    const job = new Job(repository)
    return () => {
      job.git('reset', '--hard')
      job.git('clean', '--force', '-d')
      job.git('pull', 'origin', 'main')
      job.env.GITHUB_RUN_ID += '0'
      return job
    }
  },
}

describe.skipIf(!hasRelease).concurrent.each(Object.keys(STATE_LOCATIONS))('state of 1.0.0 %s', (location) => {
  test('keeps its unmerged work, running run, failure wait, used-up cap and place in the rotation', async (context) => {
    const mems = ['claimed', 'failing', 'held', 'rotating']
    const repository = createProject(Object.fromEntries(mems.map((mem) => [`${mem}/app`, {}])))
    const startNextJob = await STATE_LOCATIONS[location](repository, context)
    const command = AGENT_COMMANDS.working

    const rotatingJob = startNextJob()
    const firstStep = await runReleaseStep(rotatingJob, { binding: 'rotating/app', command })
    rotatingJob.publish()
    const holdingJob = startNextJob()
    await runReleaseStep(holdingJob, { binding: 'held/app', command })
    const changedPaths = holdingJob.git('ls-files', '--others', '--modified', 'held').split('\n')
    const unmergedFiles = Object.fromEntries(changedPaths.map((path) => [path, holdingJob.read(path)]))
    await runReleaseStep(startNextJob(), { binding: 'failing/app', command: 'false' })
    await runReleaseStep(startNextJob(), { binding: 'claimed/app', mode: 'select' })

    expect((await startNextJob().step({ command, binding: 'failing/app' })).reasons['failing/app#build']).toBe(
      'failure-wait',
    )
    const cappedStep = await startNextJob().step({ command, 'max-runs-per-day': 4 })
    expect(cappedStep.ran).toBe('')
    expect(cappedStep.reasons).toMatchObject({
      'claimed/app#build': 'claimed',
      'held/app#build': 'held',
      'rotating/app#build': 'daily-cap',
    })

    const { task } = await startNextJob().step({ command, binding: 'rotating/app' })
    expect(task.batch).toMatchObject({
      rotation: firstStep.task.batch.rotation,
      batchIndex: firstStep.task.batch.batchIndex + 1,
    })
    expect([...firstStep.task.batch.files, ...task.batch.files].sort()).toEqual(['src/a.ts', 'src/b.ts', 'src/c.ts'])

    repository.push(unmergedFiles)
    expect((await startNextJob().step({ command, binding: 'held/app' })).ran).toBe('held/app#build')
  })
})
