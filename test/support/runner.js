// Starts dist/ as GitHub's runner does: inputs and defaults from action.yml, command files, and post steps.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { startCacheService } from './cache-service.js'
import { createTempDirectory, Directory, ENV, readReport, startProcess } from './project.js'
import { ROOT } from './tools.js'

export const ACTION_METADATA = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'))
const POST_VARIABLE = /env\.(\w+) == 'true'/.exec(ACTION_METADATA.runs['post-if'])[1]

const readCommandFile = (file) =>
  Object.fromEntries(
    [...readFileSync(file, 'utf8').matchAll(/^(.+)<<(.+?)\r?\n([\s\S]*?)\r?\n\2/gm)].map((match) => [
      match[1],
      match[3],
    ]),
  )

/** The workflow commands that a runner would obey in this log. */
export function parseWorkflowCommands(log) {
  const commands = []
  let resumeToken
  for (const line of log.split(/\r\n|\r|\n/)) {
    const [, name, properties, message] =
      /^\s*::([\w-]+)(.*?)::(.*)/.exec(line) ?? /##\[([\w-]+)(.*?)\](.*)/.exec(line) ?? []
    if (resumeToken) resumeToken = name === resumeToken ? undefined : resumeToken
    else if (name === 'stop-commands') resumeToken = message
    else if (name && !['debug', 'add-mask', 'group', 'endgroup'].includes(name))
      commands.push({ name, properties: properties.trim(), message })
  }
  if (resumeToken) throw new Error('Workflow commands were left switched off.')
  return commands
}

let runCount = 0

/** One job, on a fresh depth-1 clone. */
export class Job extends Directory {
  status = 'success'
  posts = []

  constructor(
    project,
    service,
    {
      ref = 'refs/heads/main',
      checkout = ref,
      event = 'schedule',
      payload = {},
      env,
      grant,
      directoryName = 'app',
    } = {},
  ) {
    const home = createTempDirectory('job')
    super(join(home, directoryName))
    this.temp = createTempDirectory('temp')
    new Directory(home).git('init', directoryName)
    this.git('remote', 'add', 'origin', project.url)
    this.git('fetch', '--depth=1', '--no-tags', 'origin', checkout)
    this.git('checkout', '-B', 'main', 'FETCH_HEAD')
    writeFileSync(join(home, 'event.json'), JSON.stringify(payload))
    this.env = {
      ...project.env,
      ...service?.env({ ref, ...grant }),
      GITHUB_ACTIONS: 'true',
      GITHUB_WORKSPACE: this.path,
      GITHUB_REF: ref,
      GITHUB_SHA: this.git('rev-parse', 'HEAD'),
      GITHUB_RUN_ID: String(++runCount),
      GITHUB_EVENT_NAME: event,
      GITHUB_EVENT_PATH: join(home, 'event.json'),
      RUNNER_TEMP: this.temp,
      RUNNER_TOOL_CACHE: join(home, 'tools'),
      ...env,
    }
  }

  launch(entry, inputs, state = {}, action = ACTION_METADATA) {
    const files = new Directory(createTempDirectory('step'))
    const env = { ...ENV, ...this.env }
    for (const name of ['OUTPUT', 'ENV', 'PATH', 'STATE', 'STEP_SUMMARY'])
      env[`GITHUB_${name}`] = files.write({ [name]: '' }).resolvePath(name)
    const defaults = Object.entries(action.inputs).map(([name, input]) => [
      name,
      input.default?.includes('job.status') ? this.status : input.default,
    ])
    for (const [name, value] of Object.entries({ ...Object.fromEntries(defaults), ...inputs })) {
      env[`INPUT_${name.toUpperCase()}`] = String(value ?? '')
    }
    for (const [name, value] of Object.entries(state)) env[`STATE_${name}`] = value

    const { child, done } = startProcess(process.execPath, [join(ROOT, entry)], { cwd: this.path, env })
    const finished = done.then((processResult) => {
      Object.assign(this.env, readCommandFile(files.resolvePath('ENV')))
      if (processResult.code !== 0) this.status = 'failure'
      const outputs = readCommandFile(files.resolvePath('OUTPUT'))
      const readOptionalOutput = (name, parseContent) =>
        outputs[name] && parseContent(readFileSync(outputs[name], 'utf8'))
      return {
        ...processResult,
        ...readOptionalOutput('report-file', readReport),
        outputs,
        task: readOptionalOutput('task-file', JSON.parse),
        brief: readOptionalOutput('brief-file', String),
        state: readCommandFile(files.resolvePath('STATE')),
        path: files.read('PATH').split(/\r?\n/).filter(Boolean),
        summary: files.read('STEP_SUMMARY'),
      }
    })
    return { child, finished }
  }

  /** For a test that signals the step. */
  begin(inputs = {}) {
    const { child, finished } = this.launch(ACTION_METADATA.runs.main, inputs)
    const registeredStep = finished.then((step) => {
      this.posts.unshift(() => this.launch(ACTION_METADATA.runs.post, inputs, step.state).finished)
      return step
    })
    return { child, finished: registeredStep }
  }

  step = (inputs) => this.begin(inputs).finished

  /** Runs the post steps, if action.yml's condition lets them start. */
  async end(status = this.status) {
    this.status = status
    const results = []
    for (const runPostStep of this.env[POST_VARIABLE] === 'true' ? this.posts : []) results.push(await runPostStep())
    return results
  }

  publish(branch = 'main') {
    this.commit()
    this.git('push', ...(branch === 'main' ? [] : ['--force']), 'origin', `HEAD:refs/heads/${branch}`)
  }
}

/** A project's scheduled workflow, with a cache service that lasts as long as the test. */
export async function createScheduledWorkflow(project, { onTestFinished }, inputs = {}, serviceOptions) {
  const service = await startCacheService(serviceOptions)
  onTestFinished(() => service.close())
  const createJob = (options) => new Job(project, service, options)

  /** One whole job. The option `to` is where changed work goes: 'main', 'pull-request' or 'nowhere'. */
  async function runPass(extraInputs = {}, { to: destination = 'main', ...options } = {}) {
    const currentJob = createJob(options)
    const step = await currentJob.step({ ...inputs, ...extraInputs })
    if (step.outputs.changed === 'true' && destination !== 'nowhere')
      currentJob.publish(destination === 'main' ? destination : step.outputs.branch)
    return { ...step, job: currentJob, posts: await currentJob.end() }
  }

  /** The operation of each of the next passes; '-' for one that ran nothing. */
  async function runPasses(count, ...args) {
    const operations = []
    for (let index = 0; index < count; index++) operations.push((await runPass(...args)).outputs.operation || '-')
    return operations.join(' ')
  }
  return { service, job: createJob, runPass, runPasses }
}
