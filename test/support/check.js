// Pull requests against a workspace that the real engine made, and their checks.
import { expect } from 'vitest'
import { buildFileAnchor, createEntity, WITH_ENGINE } from './engine.js'
import { createLoopOperations, createWorkspaceFiles, Project, SOURCE_FILES } from './project.js'
import { Job, parseWorkflowCommands } from './runner.js'

export const VERIFY_BINDING = { operations: createLoopOperations('verify') }

/** A check installs the engine if it finds none, and no test may reach the real releases. */
const UNREACHABLE_MIRROR = 'http://127.0.0.1:1/'

/** The mem `kb`, whose entity `kb--module-a` has the anchors that `getAnchors` returns. */
export function createAnchoredProject(
  getAnchors = (clone) => [buildFileAnchor(clone, 'src/a.ts')],
  binding = {},
  files = {},
) {
  const repository = new Project(
    { ...SOURCE_FILES, ...createWorkspaceFiles({ 'kb/app': { ...VERIFY_BINDING, ...binding } }), ...files },
    WITH_ENGINE,
  )
  createEntity(repository, 'Module a', getAnchors(repository), { mem: 'kb' })
  repository.push()
  return repository
}

/** Opens a pull request, advances `targetBranch`, and creates the test merge as GitHub does. */
export function openPullRequest(repository, change, targetBranch = 'main') {
  const base = repository.git('rev-parse', 'HEAD')
  repository.git('checkout', '-B', 'feature')
  if (typeof change === 'function') change(repository)
  const head = repository.commit(typeof change === 'function' ? {} : change)
  repository.git('checkout', targetBranch)
  const tip = repository.commit({ 'src/landed-meanwhile.ts': head })
  repository.git('checkout', '--detach')
  repository.git('merge', '--no-ff', 'feature')
  repository.git('push', '--force', 'origin', targetBranch, 'HEAD:refs/pull/1/merge', 'feature:refs/pull/1/head')
  repository.git('checkout', targetBranch)
  return {
    tip,
    ref: 'refs/pull/1/merge',
    event: 'pull_request',
    payload: { pull_request: { base: { sha: base }, head: { sha: head } } },
  }
}

/** With no cache service, token or secret. Every check must leave the checkout as it was. */
export async function runCheckJob(repository, options, inputs, prepareJob) {
  const job = new Job(repository, undefined, options)
  prepareJob?.(job)
  const readCheckoutState = () => [
    job.git('status', '--porcelain', '--ignored', '-uall'),
    job.git('diff'),
    job.git('rev-parse', 'HEAD'),
  ]
  const stateBefore = readCheckoutState()
  const step = await job.step({ command: 'touch paid', 'memstead-mirror': UNREACHABLE_MIRROR, ...inputs })
  expect([readCheckoutState(), step.outputs.result, await job.end()]).toEqual([
    stateBefore,
    step.code ? 'failed' : 'passed',
    [],
  ])
  const annotations = parseWorkflowCommands(step.stdout).filter(({ name }) => name !== 'notice')
  return {
    ...step,
    job,
    annotations,
    marks: annotations.map(({ name, properties }) => `${name} ${properties.replace(/.*?,file=/, '')}`.trim()),
  }
}

export const checkPullRequestChange = (repository, change, inputs) =>
  runCheckJob(repository, openPullRequest(repository, change), inputs)
export const SOURCE_EDIT = { 'src/a.ts': '// a, changed\n' }
