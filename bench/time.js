import { join } from 'node:path'
import { startCacheService } from '../test/support/cache-service.js'
import { buildReleaseAssets, TARGET_TRIPLE } from '../test/support/mirror.js'
import { createTempDirectory, Directory, startProcess } from '../test/support/project.js'
import { PATH_WITHOUT_ENGINE } from '../test/support/tools.js'
import { CLI, checkOutJob, getSpawnOptions, getWorkspace, removeLocalState, timeAction } from './jobs.js'
import { formatMilliseconds, formatRatio, measureMedians, startTable, timeProcess } from './measure.js'
import { getSourcePath, SHAPES } from './workspaces.js'

const SELECT_ARGUMENTS = ['--json', '--quiet', 'projection', 'brief', '--all', '--operation', 'any']

/** actions/cache around the engine's own rotation, with all of its state cached. */
function createAlternativeTimer(actionsCache) {
  const archive = new Directory(createTempDirectory()).write({
    'engine.tar.xz': buildReleaseAssets(6).get(`memstead-cli-${TARGET_TRIPLE}.tar.xz`),
  })
  let runCount = 0
  return async (job) => {
    const path = '.memstead.cache\n.memstead/state/findings\n.memstead/state/advance'
    const inputs = { INPUT_PATH: path, INPUT_KEY: `engine-${++runCount}-`, 'INPUT_RESTORE-KEYS': 'engine-' }
    const timeCacheStep = (verb, expected) => {
      const args = actionsCache
        ? [join(actionsCache, 'dist', verb, 'index.js')]
        : [join(import.meta.dirname, 'bare-cache.js'), verb]
      return timeProcess(process.execPath, args, getSpawnOptions(job, inputs), expected)
    }
    const restoreResult = await timeCacheStep('restore')
    const unpackResult = await timeProcess('tar', ['xJf', 'engine.tar.xz'], getSpawnOptions(archive))
    const selectResult = await timeProcess(
      'memstead',
      [...SELECT_ARGUMENTS, '--consume'],
      getSpawnOptions(job),
      /"skipped": true/,
    )
    const saveResult = await timeCacheStep('save', /Cache saved|Sent/)
    return {
      cache: restoreResult.elapsed + saveResult.elapsed,
      unpack: unpackResult.elapsed,
      select: selectResult.elapsed,
    }
  }
}

export async function benchmarkIdlePass({ rounds, actionsCache, nameFilter }) {
  const timeAlternative = createAlternativeTimer(actionsCache)
  const printRow = startTable(
    `Idle run that saves state (${actionsCache ? 'actions/cache' : 'two bare, unbundled @actions/cache processes'})`,
    ['Workspace', 'Each request', 'Ours', 'Alternative: cache + unpack + select', 'Ratio', 'Ratio without unpack'],
  )
  for (const name of ['small', 'large', 'large, all three looping'].filter((name) => nameFilter.test(name))) {
    const repository = getWorkspace(name)
    const service = await startCacheService()
    const durations = await measureMedians(rounds, async (round) => {
      const job = checkOutJob(repository, service)
      const roundDurations = {}
      if (round === 0) await timeAction(job.write(repository.loopState), { command: 'false' }, 'idle')
      for (const latency of [0, 50]) {
        service.config.latencyMs = latency
        removeLocalState(job)
        roundDurations[`ours ${latency}`] = await timeAction(job, { command: 'false' }, 'idle')
      }
      repository.pinBaselines(job)
      removeLocalState(job)
      if (round === 0) await timeAlternative(job.write(repository.engineState))
      for (const latency of [0, 50]) {
        service.config.latencyMs = latency
        removeLocalState(job)
        for (const [part, elapsed] of Object.entries(await timeAlternative(job)))
          roundDurations[`${part} ${latency}`] = elapsed
      }
      job.write({ '.': null })
      return roundDurations
    })
    await service.close()
    for (const latency of [0, 50]) {
      const [loopDuration, cacheDuration, unpackDuration, selectDuration] = ['ours', 'cache', 'unpack', 'select'].map(
        (part) => durations[`${part} ${latency}`],
      )
      const parts = `${[cacheDuration, unpackDuration, selectDuration].map(Math.round).join(' + ')} ms`
      printRow(
        name,
        formatMilliseconds(latency),
        formatMilliseconds(loopDuration),
        parts,
        formatRatio(loopDuration, cacheDuration + unpackDuration + selectDuration),
        formatRatio(loopDuration, cacheDuration + selectDuration),
      )
    }
  }
}

export async function benchmarkStatus({ rounds, nameFilter }) {
  const printRow = startTable('`status` beside the engine’s selection', [
    'Workspace',
    'Ours',
    'Peak memory',
    'Engine',
    'Times faster',
  ])
  const probe = new Directory(createTempDirectory()).write({
    'peak.cjs': "process.on('exit', () => console.error(process.resourceUsage().maxRSS))",
  })
  for (const name of ['small', 'large', 'large, all three looping', 'ten times large'].filter((name) =>
    nameFilter.test(name),
  )) {
    const repository = getWorkspace(name)
    repository.pinBaselines(repository)
    await repository.write(repository.loopState).cli(['run', '--command', 'false'])
    const { ours: loopDuration, theirs: engineDuration } = await measureMedians(rounds, async () => ({
      ours: (await timeProcess(process.execPath, [CLI, 'status'], getSpawnOptions(repository), /Backing off/)).elapsed,
      theirs: (await timeProcess('memstead', SELECT_ARGUMENTS, getSpawnOptions(repository), /"skipped": true/)).elapsed,
    }))
    const { stderr } = await timeProcess(
      process.execPath,
      ['--require', probe.resolvePath('peak.cjs'), CLI, 'status'],
      getSpawnOptions(repository),
    )
    printRow(
      name,
      formatMilliseconds(loopDuration),
      `${Math.round(stderr / 1024)} MB`,
      formatMilliseconds(engineDuration),
      (engineDuration / loopDuration).toFixed(1),
    )
    repository.git('checkout', '.')
    removeLocalState(repository)
  }
}

/** Pushes a one-file change as a merge group, and returns how to check it out. */
function proposeChange(repository) {
  const baseSha = repository.git('rev-parse', 'HEAD')
  repository.commit({ [getSourcePath(0, 'new')]: 'new\n' })
  repository.git('push', '--force', 'origin', 'HEAD:refs/heads/queue')
  repository.git('reset', '--hard', baseSha)
  return { ref: 'refs/heads/queue', event: 'merge_group', payload: { merge_group: { base_sha: baseSha } } }
}

export async function benchmarkShapes({ nameFilter }) {
  const scenarios = [
    'Cold start',
    'Idle',
    'Idle, new commit',
    'Build',
    'Idle, commit in scope',
    'Check',
    'CLI `status`',
    'CLI `run`',
    'CLI `check`',
  ]
  const printRow = startTable('Every way in, once each, without the engine’s own time (ms)', [
    'Workspace',
    ...scenarios,
  ])
  const env = { PATH: PATH_WITHOUT_ENGINE }
  const timeCli = async (job, ...args) =>
    (await timeProcess(process.execPath, [CLI, ...args], getSpawnOptions(job))).elapsed
  for (const name of Object.keys(SHAPES).filter((name) => nameFilter.test(name))) {
    const repository = getWorkspace(name)
    const service = await startCacheService()
    const mergeGroup = proposeChange(repository)
    const checkJob = checkOutJob(repository, service, { ...mergeGroup, env })
    const checkDuration = await timeAction(checkJob, { 'verify-command': 'true' }, 'passed')
    checkJob.git('fetch', '--deepen=1', 'origin', mergeGroup.ref)
    const cliCheckDuration = await timeCli(checkJob, 'check', '--base', 'HEAD^', '--verify-command', 'true')
    checkJob.write({ '.': null })

    const job = checkOutJob(repository, service, { env })
    const timeIdlePass = () => timeAction(job, { command: 'false' }, 'idle')
    job.write(repository.loopState)
    const coldStartDuration = await timeIdlePass()
    removeLocalState(job)
    const idleDuration = await timeIdlePass()
    removeLocalState(job)
    job.commit()
    const newCommitDuration = await timeIdlePass()
    const cliStatusDuration = await timeCli(job, 'status')
    const cliRunDuration = await timeCli(job, 'run', '--command', 'false')
    const buildDuration = await timeAction(job, { command: 'true', force: true, operation: 'build' }, 'no-progress')
    removeLocalState(job)
    job.commit({ [getSourcePath(0, 0)]: 'changed\n' })
    // The change makes a build due, so the daily cap keeps this pass idle.
    const sourceChangeDuration = await timeAction(
      job,
      { command: 'false', 'verify-command': 'false', 'max-runs-per-day': 1 },
      'idle',
    )
    printRow(
      name,
      ...[
        coldStartDuration,
        idleDuration,
        newCommitDuration,
        buildDuration,
        sourceChangeDuration,
        checkDuration,
        cliStatusDuration,
        cliRunDuration,
        cliCheckDuration,
      ].map(Math.round),
    )
    job.write({ '.': null })
    await service.close()
  }
}

/** Milliseconds of a working pass and of two of its phases, by when their titles arrive in the log. */
async function timePhases(job, log, finished) {
  const startTimes = {}
  log.on('data', (text) => {
    for (const [, word] of text.matchAll(/^::group::(\w+)/gm)) startTimes[word] ??= performance.now()
  })
  const { code, stdout, stderr, elapsed } = await finished
  const rows = Object.values(job.json('m0/.memstead/anchors.json').entities).flat()
  if (code !== 0 || !`${stdout}${stderr}`.includes('The gate accepted the work.') || rows.some(({ hash }) => !hash))
    throw new Error(`The work was not accepted and stamped:\n${stdout.slice(-2000)}${stderr.slice(-2000)}`)
  const snapshotDuration = startTimes.Run - startTimes.Take
  const gateDuration = startTimes.Save - startTimes.Check
  return { snapshot: snapshotDuration, gate: gateDuration, both: snapshotDuration + gateDuration, whole: elapsed }
}

export async function benchmarkGate({ rounds, nameFilter }) {
  const columns = ['Workspace', 'Way in', 'Snapshot', 'Gate', 'Both', 'Whole pass']
  const printRow = startTable('Snapshot and gate in a working pass, with the engine', columns)
  const command = `"$NODE" "${join(import.meta.dirname, 'edit-mem.js')}"`
  const inputs = { command, operation: 'build', binding: 'm0/app' }
  const entryPoints = {
    Action(job) {
      job.env.GITHUB_RUN_ID += '+'
      const { child, finished } = job.begin({ ...inputs, force: true })
      return timePhases(job, child.stdout, finished)
    },
    CLI(job) {
      const flags = Object.entries(inputs).flatMap(([name, value]) => [`--${name}`, value])
      const { child, done } = startProcess(process.execPath, [CLI, 'run', '--force', ...flags], getSpawnOptions(job))
      return timePhases(job, child.stderr, done)
    },
  }
  for (const name of ['large', 'one huge binding'].filter((name) => nameFilter.test(name))) {
    const service = await startCacheService()
    const job = checkOutJob(getWorkspace(name), service)
    for (const [entryPoint, timePass] of Object.entries(entryPoints)) {
      const durations = await measureMedians(rounds, () => {
        job.git('reset', '--hard')
        job.git('clean', '-fdxq')
        return timePass(job)
      })
      printRow(name, entryPoint, ...Object.values(durations).map(formatMilliseconds))
    }
    job.write({ '.': null })
    await service.close()
  }
}
