// Times the entry points that need the engine: the publishers, `accept` and `init`.
import { join } from 'node:path'
import { startCacheService } from '../test/support/cache-service.js'
import { startGitHub } from '../test/support/github.js'
import { CLI, checkOutJob, getSpawnOptions, getWorkspace, removeLocalState, timeAction } from './jobs.js'
import { startTable, timeProcess } from './measure.js'
import { getSourcePath } from './workspaces.js'

const WORKSPACE_NAMES = ['small', 'large', 'one huge binding', '100 overlapping scopes']
const IDLE_INPUTS = { command: 'false' }
const BUILD_INPUTS = {
  command: `"$NODE" "${join(import.meta.dirname, 'edit-mem.js')}"`,
  operation: 'build',
  binding: 'm0/app',
  force: true,
}

/** Times an idle pass and a build. With `pull-request`, it times both again while the pull request is open. */
async function timePublisher(repository, benchmarkPublishers) {
  const service = await startCacheService()
  const forge = await startGitHub(repository)
  const mainCommit = repository.remote.git('rev-parse', 'main')
  const job = checkOutJob(repository, service, { env: forge.env })
  job.git('remote', 'set-url', 'origin', forge.url)
  const timePass = (inputs, result) =>
    timeAction(job, { ...inputs, publish: benchmarkPublishers, 'github-token': forge.token }, result)

  job.write(repository.loopState)
  await timePass(IDLE_INPUTS, 'idle')
  removeLocalState(job)
  const durations = [await timePass(IDLE_INPUTS, 'idle'), await timePass(BUILD_INPUTS, 'progress')]
  if (benchmarkPublishers === 'pull-request') {
    job.git('reset', '--hard', mainCommit)
    job.git('clean', '-fdxq')
    // A build that made progress is due again at once, so the daily cap keeps this pass idle.
    durations.push(
      await timePass({ ...IDLE_INPUTS, 'max-runs-per-day': 1 }, 'idle'),
      await timePass(BUILD_INPUTS, 'progress'),
    )
  }

  const tips = repository.remote.git(
    'for-each-ref',
    '--format=%(refname) %(subject)',
    '--no-merged',
    mainCommit,
    'refs/heads',
  )
  const publishedTips = tips.split('\n').filter((line) => line.includes('m0/app'))
  if ((publishedTips.length === 0) !== (benchmarkPublishers === 'none'))
    throw new Error(`publish: ${benchmarkPublishers} left these branches: ${tips}`)
  // Other parts measure the same repository.
  for (const tip of publishedTips) repository.remote.git('update-ref', '-d', tip.split(' ')[0])
  repository.remote.git('update-ref', 'refs/heads/main', mainCommit)
  job.write({ '.': null })
  await Promise.all([service.close(), forge.close()])
  return durations
}

export async function benchmarkPublishers({ nameFilter }) {
  const printRow = startTable('Each publisher, once each, with the engine (ms)', [
    'Workspace',
    ...['`none`', '`push`', '`pull-request`'].flatMap((label) => [`${label}: idle`, 'Build']),
    'Pull request open: idle',
    'Build',
  ])
  for (const name of WORKSPACE_NAMES.filter((name) => nameFilter.test(name))) {
    const durations = []
    for (const publishMode of ['none', 'push', 'pull-request'])
      durations.push(...(await timePublisher(getWorkspace(name), publishMode)))
    printRow(name, ...durations.map(Math.round))
  }
}

export async function benchmarkCommands({ nameFilter }) {
  const columns = ['Workspace', '`accept --base`', '`init`, with bindings', '`init`, no workspace']
  const printRow = startTable('Other commands, once each, with the engine (ms)', columns)
  for (const name of WORKSPACE_NAMES.filter((name) => nameFilter.test(name))) {
    const repository = getWorkspace(name)
    const job = checkOutJob(repository)
    const timeCli = async (args, expected) =>
      (await timeProcess(process.execPath, [CLI, ...args], getSpawnOptions(job), expected)).elapsed
    async function timeInit() {
      const elapsed = await timeCli(['init', '--uses', 'a/b@v1'])
      if (!job.has('.github/workflows')) throw new Error('init wrote no workflow.')
      return elapsed
    }
    const resetCheckout = () => {
      job.git('reset', '--hard')
      job.git('clean', '-fdxq')
    }

    job.write({ [getSourcePath(0, 0)]: 'changed\n' })
    const acceptDuration = await timeCli(['accept', '--base', 'HEAD'], /Re-pinned 1 entity/)
    resetCheckout()
    const initDuration = await timeInit()
    resetCheckout()
    job.commit(
      Object.fromEntries(['.memstead', ...repository.mems.map((entry) => entry.name)].map((entry) => [entry, null])),
    )
    printRow(name, ...[acceptDuration, initDuration, await timeInit()].map(Math.round))
    job.write({ '.': null })
  }
}
