// Runs a workflow under act, with a scripted agent, the engine on PATH and a remote on disk.
import { cpSync } from 'node:fs'
import { parse, stringify } from 'yaml'
import { createQuickstartProject, enableAllLoops, SCRIPTED_AGENT } from './engine.js'
import { createTempDirectory, Directory, ENV, startProcess } from './project.js'
import { ROOT } from './tools.js'

const repositoryRoot = new Directory(ROOT)
export const ACTION_REFERENCE = 'OWNER/memstead-loop@v1'

export const extractWorkflow = (readme) => /```yaml\n([\s\S]*?)```/.exec(readme)[1]

function withScriptedAgent(step, agent) {
  if (step.id === 'publish') return { id: step.id, if: step.if, run: 'echo Opened' }
  if (step.id === 'agent') {
    const env = { MEMSTEAD_TASK_FILE: `\${{ steps.select.outputs.task-file }}` }
    return { id: step.id, if: step.if, env, run: agent }
  }
  if (step.uses !== ACTION_REFERENCE) return step
  const { command, agent: preset, publish } = step.with
  // The preset's defaults stay. There is no API here, so a pull request becomes a push.
  const scriptedInputs = { agent: '', command: command || preset ? agent : '', ...(preset && { 'rest-after': 0 }) }
  return {
    ...step,
    with: { ...step.with, ...scriptedInputs, 'memstead-version': '', ...(publish && { publish: 'push' }) },
  }
}

/** Creates act's home directory, which holds the action and the cache. */
export function setUpAct() {
  const home = new Directory(createTempDirectory('act'))
  for (const name of ['action.yml', 'dist'])
    cpSync(repositoryRoot.resolvePath(name), home.resolvePath(`action/${name}`), { recursive: true })
  const flags = [
    ...['-P', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-'],
    ...['--action-offline-mode', '--local-repository', `${ACTION_REFERENCE}=${home.resolvePath('action')}`],
    ...['--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
    ...['--cache-server-path', home.resolvePath('cache'), '--action-cache-path', home.resolvePath('actions')],
  ]
  const env = { HOME: home.path, ACT_DISABLE_VERSION_CHECK: '1', DOCKER_HOST: `unix://${home.resolvePath('none')}` }
  return { home, flags, env }
}

export function readActLog({ code, stdout, stderr }) {
  const log = stdout + stderr
  const pattern = /\| ((?:Progress|No progress|Verified|Idle|Failed|Passed|Advice|Next): [^;\n]*)/g
  const verdicts = [...log.matchAll(pattern)].map((match) => match[1])
  return { code, log, verdict: verdicts.findLast((verdict) => !verdict.includes('nothing was waiting')) ?? log }
}

/** Returns a function that runs the workflow once, on a fresh clone. The cache lasts between runs. */
export function installWorkflow(workflowText, repository) {
  const { home, flags, env } = setUpAct()
  return async (event, { payload = {}, branch = 'main', after: extraSteps = [], agent = SCRIPTED_AGENT } = {}) => {
    const workflow = parse(workflowText)
    for (const job of Object.values(workflow.jobs))
      job.steps = [...job.steps.map((step) => withScriptedAgent(step, agent)), ...extraSteps]
    home.write({ 'workflow.yml': stringify(workflow), 'event.json': payload })
    const clone = new Directory(createTempDirectory('clone'))
    clone.git('clone', '--branch', branch, repository.url, '.')
    const actArguments = [
      event,
      '-W',
      home.resolvePath('workflow.yml'),
      '-e',
      home.resolvePath('event.json'),
      '-s',
      'GITHUB_TOKEN=dummy',
      ...flags,
    ]
    const unshareArguments = ['-n', 'sh', '-c', 'ip link set lo up && exec act "$@"', 'sh', ...actArguments]
    const options = { cwd: clone.path, env: { ...env, PATH: ENV.PATH, NODE: ENV.NODE } }
    return readActLog(await startProcess('unshare', unshareArguments, options).done)
  }
}

export function createLoopingRepository() {
  const repository = createQuickstartProject()
  enableAllLoops(repository, 'app/app')
  repository.push()
  return repository
}
