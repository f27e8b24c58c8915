// Workspaces made and worked on by the real engine.
import { join } from 'node:path'
import { createLoopOperations, Project, SOURCE_FILES } from './project.js'

export const WITH_ENGINE = { PATH: process.env.PATH }
export const SCRIPTED_AGENT = `"$NODE" "${join(import.meta.dirname, 'scripted-agent.js')}"`

export const runEngine = (directory, args, cwd) =>
  JSON.parse(directory.exec('memstead', ['--json', '--quiet', ...args], cwd))

export function enableAllLoops(directory, id, patch = {}, cwd = '.') {
  const operations = Object.entries(createLoopOperations('build', 'sync', 'verify')).map(([name, operation]) => [
    name,
    { ...operation, batch_size: 20 },
  ])
  runEngine(
    directory,
    ['projection', 'edit', id, '--patch', JSON.stringify({ operations: Object.fromEntries(operations), ...patch })],
    cwd,
  )
}

/** `memstead quickstart --repo .`, which gives the mem `app` and the binding `app/app`. */
export function createQuickstartProject(files = {}) {
  const repository = new Project({ ...SOURCE_FILES, ...files }, WITH_ENGINE)
  runEngine(repository, ['quickstart', '--repo', '.', '--name', 'app'])
  repository.push()
  return repository
}

/** The mem `kb` in a mem-repo that has a remote of its own, and the binding `kb/app`. */
export function createMemRepoProject() {
  const repository = new Project(SOURCE_FILES, WITH_ENGINE)
  repository.memRemote = repository.resolvePath('../mems.git')
  repository.git('init', '--bare', repository.memRemote)
  runEngine(repository, ['mem-repo', 'init', '--remote', repository.memRemote])
  runEngine(repository, ['workspace', 'allow-create', '*', '--schema', '*'])
  runEngine(repository, ['mem', 'init', 'kb'])
  runEngine(repository, [
    'projection',
    'init',
    '--mem',
    'kb',
    '--source',
    '.',
    '--medium-type',
    'codebase',
    '--name',
    'app',
  ])
  enableAllLoops(repository, 'kb/app')
  runEngine(repository, ['push', '--all'])
  repository.push()
  return repository
}

export function cloneMemRepo(job, { memRemote }) {
  job.git('clone', memRemote, 'mem-repo')
  job.git('-C', 'mem-repo', 'fetch', '--update-head-ok', 'origin', '+refs/heads/*:refs/heads/*')
}

export const buildFileAnchor = (directory, artifact, overrides) => ({
  artifact,
  grain: 'file',
  class: 'anchored',
  content: directory.read(artifact.replace(/#.*/, '')),
  ...overrides,
})

export function createEntity(directory, title, anchors, { mem = 'app', cwd } = {}) {
  const sections = ['--section', 'identity=One', '--section', 'purpose=Demo']
  const flags = anchors.flatMap((anchor) => ['--anchor', JSON.stringify(anchor)])
  return runEngine(directory, ['create', '--mem', mem, '--type', 'spec', '--title', title, ...sections, ...flags], cwd)
}
