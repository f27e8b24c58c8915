// A scheduled workflow that publishes, on depth-1 checkouts with no stored credentials.
import { startGitHub } from './github.js'
import { AGENT_COMMANDS } from './project.js'
import { createScheduledWorkflow } from './runner.js'

/** Starts the GitHub mock unless `existingForge` is passed. */
export async function setUpPublishing(repository, context, inputs, existingForge) {
  const forge = existingForge ?? (await startGitHub(repository))
  if (!existingForge) context.onTestFinished(forge.close)
  const defaults = { command: AGENT_COMMANDS.working, publish: 'pull-request', 'github-token': forge.token, ...inputs }
  const workflow = await createScheduledWorkflow(repository, context)

  function createJob({ env, ...options } = {}) {
    const currentJob = workflow.job({ ...options, env: { ...forge.env, ...env } })
    currentJob.git('remote', 'set-url', 'origin', forge.url)
    return currentJob
  }
  async function runPass(extraInputs, options) {
    const currentJob = createJob(options)
    const step = await currentJob.step({ ...defaults, ...extraInputs })
    return { ...step, job: currentJob, posts: await currentJob.end() }
  }
  /** A pass whose agent is a later step, so that `duringRun` is called between select and record. */
  async function runSplitPass(duringRun, extraInputs, options) {
    const currentJob = createJob(options)
    const { command, ...selectInputs } = { ...defaults, ...extraInputs }
    const selectStep = await currentJob.step({ ...selectInputs, mode: 'select' })
    currentJob.exec('env', [`MEMSTEAD_TASK_FILE=${selectStep.outputs['task-file']}`, 'bash', '-c', command])
    await duringRun(currentJob)
    const step = await currentJob.step({ mode: 'record', 'github-token': selectInputs['github-token'] })
    return { ...step, task: selectStep.task, job: currentJob, posts: await currentJob.end() }
  }
  /** A file as it is on a branch of the remote; undefined if it is not there. */
  function readRemoteFile(branch, path) {
    repository.git('fetch', '--quiet', 'origin', branch)
    const paths = repository.git('ls-tree', '-r', '--name-only', 'FETCH_HEAD').split('\n')
    return paths.includes(path) ? repository.git('show', `FETCH_HEAD:${path}`) : undefined
  }
  const listBranches = () =>
    repository
      .git('ls-remote', '--heads', 'origin')
      .split('\n')
      .map((line) => line.split('refs/heads/')[1])
  return {
    forge,
    defaults,
    service: workflow.service,
    job: createJob,
    runPass,
    runSplitPass,
    show: readRemoteFile,
    listBranches,
  }
}
