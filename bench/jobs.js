// Checks out the benchmark's workspaces, and runs the action in them.
import { join } from 'node:path'
import { ENV } from '../test/support/project.js'
import { Job } from '../test/support/runner.js'
import { ROOT } from '../test/support/tools.js'
import { buildWorkspace, SHAPES } from './workspaces.js'

export const CLI = join(ROOT, 'dist/cli/index.js')
const workspaceCache = new Map()
export const getWorkspace = (name) =>
  workspaceCache.get(name) ?? workspaceCache.set(name, buildWorkspace(SHAPES[name])).get(name)
export const getSpawnOptions = (directory, env) => ({ cwd: directory.path, env: { ...ENV, ...directory.env, ...env } })
export const removeLocalState = (job) => job.git('clean', '-fdxq', '--', '.memstead.cache', '.memstead')

export function checkOutJob(repository, service, options) {
  const job = new Job(repository, service, options)
  if (repository.has('mem-repo')) job.exec('cp', ['-r', repository.resolvePath('mem-repo'), '.'])
  // Flushes the clone to disk now, so that this does not happen during a measurement.
  job.exec('sync', [])
  return job
}

/** A job's main and post steps together. Each call is a new job. */
export async function timeAction(job, inputs, expectedResult) {
  job.env.GITHUB_RUN_ID += '+'
  const step = await job.step(inputs)
  if (step.outputs.result !== expectedResult)
    throw new Error(`Expected ${expectedResult}:\n${step.stdout}${step.stderr}`)
  const posts = await job.end()
  Object.assign(job, { posts: [] }).env.MEMSTEAD_LOOP_SETTLE = ''
  return [step, ...posts].reduce((sum, { elapsed }) => sum + elapsed, 0)
}
