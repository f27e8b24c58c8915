// Replays 30 days of a history with its real contents, one pass an hour, with every result committed to main.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { runEngine, WITH_ENGINE } from '../test/support/engine.js'
import {
  createLoopOperations,
  createSource,
  createWorkspaceFiles,
  Directory,
  ENV,
  Project,
} from '../test/support/project.js'
import { createSeededRandom } from '../test/support/random.js'
import { computeShortDigest, formatIdentity, needsNoEntity, PURPOSE } from './agent.js'
import { computeMedian, formatRatio, startTable, timeProcess } from './measure.js'

const HOURS = 30 * 24
const AGENT = join(import.meta.dirname, 'agent.js')
const BACKOFF = '.memstead.cache/ingest/ingest-backoff.json'
const ALL_OPERATIONS = ['build', 'sync', 'verify']
const SETUPS = {
  "quickstart's defaults": { pathPrefix: '', loops: ['build'] },
  'all three looping over `src/**`': { pathPrefix: 'src/', loops: ALL_OPERATIONS },
  'all three looping over everything': { pathPrefix: '', loops: ALL_OPERATIONS },
}

/** The last 30 days of a repository's first-parent history as { hour, id }, and the commit before them. */
function readHistory(directory) {
  const lines = directory.git('log', '--first-parent', '--format=%ct %H').split('\n')
  const endTime = Number.parseInt(lines[0], 10)
  const allCommits = lines.map((line) => ({
    hour: HOURS - 12 - (endTime - Number.parseInt(line, 10)) / 3600,
    id: line.split(' ')[1],
  }))
  const count = Math.min(allCommits.findLastIndex(({ hour }) => hour > 0) + 1, allCommits.length - 1)
  return { directory, start: allCommits[count].id, commits: allCommits.slice(0, count).reverse() }
}

/** Twenty sessions of small edits to files of 200 lines. */
function generateHistory() {
  const random = createSeededRandom('history')
  const generateLine = () =>
    `export const value${Math.floor(random() * 1e6)} = compute(${Math.floor(random() * 1e6)})\n`
  const paths = Array.from({ length: 40 }, (_, index) => `${index < 24 ? 'src' : 'docs'}/file-${index}.ts`)
  const files = new Map(paths.map((path) => [path, Array.from({ length: 200 }, generateLine)]))
  const repository = new Project(Object.fromEntries([...files].map(([path, lines]) => [path, lines.join('')])))
  const startCommit = repository.git('rev-parse', 'HEAD')
  const sessions = Array.from({ length: 20 }, () => random() * (HOURS - 16))
  const hours = sessions.flatMap((hour) => Array.from({ length: 1 + random() * 3 }, () => hour + random() * 3))
  const editRandomFile = () => {
    const path = paths[Math.floor(random() * paths.length)]
    files.get(path).splice(random() * 190, 4, ...Array.from({ length: 6 }, generateLine))
    return [path, files.get(path).join('')]
  }
  const commits = hours
    .sort((a, b) => a - b)
    .map((hour) => ({ hour, id: repository.commit(Object.fromEntries([editRandomFile(), editRandomFile()])) }))
  return { directory: repository, start: startCommit, commits }
}

async function runAlternativePass(repository, env) {
  const { brief, operation } = runEngine(repository, [
    'projection',
    'brief',
    '--all',
    '--operation',
    'any',
    '--consume',
  ])
  if (operation === 'verify') runEngine(repository, ['projection', 'verify', 'kb/app', '--advance'])
  else if (brief) {
    const MEMSTEAD_BRIEF_FILE = repository.write({ '../brief.md': brief }).resolvePath('../brief.md')
    await timeProcess(process.execPath, [AGENT], { cwd: repository.path, env: { ...ENV, ...env, MEMSTEAD_BRIEF_FILE } })
  }
  return { ran: brief !== undefined, changed: repository.git('status', '--porcelain') !== '' }
}

const createLoopPassRunner =
  (...flags) =>
  async (repository, env) => {
    const { code, report, notes, stderr } = await repository.cli(
      ['run', '--json', '--command', `"$NODE" "${AGENT}"`, ...flags],
      { env },
    )
    if (code !== 0) throw new Error(notes + stderr)
    if (!report.changed && report.runs.length > 0) repository.git('checkout', '.')
    return { ran: report.runs.length > 0, changed: report.changed }
  }

/** The files in scope as [path, bytes]. Like the engine, it leaves out links. */
function readSources(repository, pathPrefix) {
  return repository
    .git('ls-files', '-z', '--stage')
    .split('\0')
    .flatMap((entry) => (entry.startsWith('100') ? entry.split('\t')[1] : []))
    .filter((path) => path.startsWith(pathPrefix) && !/^(kb|\.memstead)\//.test(path))
    .map((path) => [path, readFileSync(repository.resolvePath(path))])
}

/** Writes the files that differ between two trees. A blob that a partial clone lacks is written as its id. */
function copyChange(repository, { directory }, fromTree, toTree) {
  const records = directory.git('diff-tree', '-r', '-z', '--no-renames', fromTree, toTree).split('\0')
  for (let index = 0; index + 1 < records.length; index += 2) {
    const [, mode, , id] = records[index].split(' ')
    const path = records[index + 1]
    const blob = spawnSync('git', ['cat-file', 'blob', id], { cwd: directory.path, maxBuffer: 2 ** 28 })
    if (mode.startsWith('100')) repository.write({ [path]: blob.status === 0 ? blob.stdout : id })
    else if (repository.has(path)) repository.write({ [path]: null })
  }
}

/** A complete graph of the history's first tree: each file has an entity or an exclusion. */
function startReplay(history, { pathPrefix, loops }) {
  const operations = { sync: { trigger: 'manual' }, ...createLoopOperations(...loops) }
  for (const operation of Object.values(operations)) operation.batch_size = 20
  const files = createWorkspaceFiles({ 'kb/app': { sources: [createSource(`${pathPrefix}**/*`)], operations } })
  const repository = new Project({ ...files, '../paid.log': '' }, WITH_ENGINE)
  repository.write({ '.git/info/exclude': '.memstead.cache/\n' })
  copyChange(repository, history, history.directory.git('hash-object', '-t', 'tree', '/dev/null'), history.start)
  repository.commit()

  const entities = {}
  const exclusions = {}
  for (const [path, bytes] of readSources(repository, pathPrefix)) {
    const name = `file-${computeShortDigest(path)}`
    if (needsNoEntity(path, bytes)) exclusions[path] = 'generated'
    else {
      entities[`kb--${name}`] = [
        { artifact: path, grain: 'file', class: 'anchored', hash_stability: 'stable', source: 'code' },
      ]
      const sections = `## Identity\n${formatIdentity(bytes)}\n\n## Purpose\n${PURPOSE}\n`
      repository.write({ [`kb/${name}.md`]: `---\ntype: spec\nlevel: M0\n---\n\n# ${name}\n\n${sections}` })
    }
  }
  repository.write({ 'kb/.memstead/anchors.json': { version: 2, entities } })
  runEngine(repository, ['verify-anchors', '--mem', 'kb'])
  if (Object.keys(exclusions).length > 0)
    runEngine(repository, ['projection', 'exclude', 'kb/app', '--exclusions', JSON.stringify(exclusions)])
  repository.commit()
  runEngine(repository, ['projection', 'advance', 'kb/app'])
  repository.commit()
  return repository
}

/** Whether each file's entity was written from the file as it is now, and no entity has outlived its file. */
function isCurrent(repository, pathPrefix) {
  const rows = Object.entries(repository.json('kb/.memstead/anchors.json').entities)
  const texts = new Map(
    rows.map(([id, [{ artifact }]]) => [artifact, repository.read(`kb/${id.slice('kb--'.length)}.md`)]),
  )
  const files = readSources(repository, pathPrefix).filter((file) => !needsNoEntity(...file))
  return files.length === texts.size && files.every(([path, bytes]) => texts.get(path)?.includes(formatIdentity(bytes)))
}

const readBackoff = (repository) => (repository.has(BACKOFF) ? repository.json(BACKOFF) : {})

/**
 * An idle pass only counts down waits, and so do the passes after it until a wait ends. To save time, this counts down
 * up to `maxPasses` passes at once.
 */
function skipIdlePasses(repository, backoffBefore, maxPasses) {
  const backoffAfter = readBackoff(repository)
  const waitingKeys = Object.keys(backoffAfter).filter(
    (key) => backoffAfter[key].skip_remaining < backoffBefore[key]?.skip_remaining,
  )
  const skippedPassCount = Math.min(maxPasses, ...waitingKeys.map((key) => backoffAfter[key].skip_remaining))
  for (const key of waitingKeys) backoffAfter[key].skip_remaining -= skippedPassCount
  if (waitingKeys.length > 0) repository.write({ [BACKOFF]: backoffAfter })
  return skippedPassCount
}

async function replayHistory(history, setup, runPass) {
  const repository = startReplay(history, setup)
  const remainingCommits = [...history.commits]
  const waitHours = []
  let tree = history.start
  let pendingCommits = []
  for (let hour = 1; hour <= HOURS; hour++) {
    while (remainingCommits[0]?.hour <= hour) {
      const commit = remainingCommits.shift()
      copyChange(repository, history, tree, commit.id)
      repository.commit()
      tree = commit.id
      if (!isCurrent(repository, setup.pathPrefix)) pendingCommits.push(commit)
    }
    const backoff = readBackoff(repository)
    const { ran, changed } = await runPass(repository, { REPLAY_LOG: repository.resolvePath('../paid.log') })
    if (changed) repository.commit()
    if (pendingCommits.length > 0 && isCurrent(repository, setup.pathPrefix)) {
      waitHours.push(...pendingCommits.map((commit) => hour - commit.hour))
      pendingCommits = []
    }
    if (!ran)
      hour += skipIdlePasses(
        repository,
        backoff,
        Math.ceil(remainingCommits[0]?.hour ?? HOURS) - hour - 1 + Number(!remainingCommits[0]),
      )
  }
  const runs = repository.read('../paid.log').split('\n').filter(Boolean).map(JSON.parse)
  const findings = runEngine(repository, ['projection', 'verify', 'kb/app', '--full']).rollup.findings_total
  return { runs, waits: waitHours, missed: pendingCommits.length, findings }
}

const sumNumbers = (numbers) => numbers.reduce((total, number) => total + number, 0)

/**
 * The loop assigns a big file in parts, over several runs, where the alternative takes one sync. Those runs are added up
 * before they are compared.
 */
function mergePartialSyncs(runs) {
  const addCosts = (a, b) => ({ bytes: a.bytes + b.bytes, calls: a.calls + b.calls })
  const syncs = []
  for (const run of runs) {
    const previousSync = syncs.at(-1)?.partial && syncs.pop()
    const combinedCosts = previousSync && {
      ours: addCosts(previousSync.ours, run.ours),
      alternative: addCosts(previousSync.alternative, run.alternative),
    }
    syncs.push({ ...run, ...combinedCosts })
  }
  return syncs
}

function printCosts(results) {
  const columns = [
    'Binding',
    'Syncs',
    'Our bytes',
    "Alternative's",
    'Ratio',
    'Median',
    'Worst',
    'Syncs within a third',
    'Our calls',
    "Alternative's",
  ]
  const printRow = startTable('What the agent reads and writes in the syncs of `rest-after: 0`', columns)
  for (const [name, runs] of results) {
    const sumField = (side, field) => sumNumbers(runs.map((run) => run[side][field]))
    const ratios = runs.map(({ ours: loopCost, alternative }) => loopCost.bytes / alternative.bytes)
    const loopBytes = sumField('ours', 'bytes')
    const alternativeBytes = sumField('alternative', 'bytes')
    const ratioCells = [computeMedian(ratios), Math.max(...ratios)].map((value) => value.toFixed(2))
    const withinThirdCount = ratios.filter((value) => value <= 1 / 3).length
    printRow(
      name,
      runs.length,
      loopBytes,
      alternativeBytes,
      formatRatio(loopBytes, alternativeBytes),
      ...ratioCells,
      withinThirdCount,
      sumField('ours', 'calls'),
      sumField('alternative', 'calls'),
    )
  }
}

/** `nameFilter` is matched against "<binding>, <scheduler>". */
export async function benchmarkPaidRuns({ history: gitDirectory, nameFilter }) {
  const history = gitDirectory ? readHistory(new Directory(gitDirectory)) : generateHistory()
  const passRunners = {
    alternative: runAlternativePass,
    'ours, backoff': createLoopPassRunner(),
    'ours, `rest-after: 0`': createLoopPassRunner('--rest-after', '0'),
  }
  const columns = [
    'Binding',
    'Scheduler',
    'Paid runs',
    'Had work',
    'For each with work',
    'Missed',
    'Findings at the end',
    'Mean wait',
  ]
  const printRow = startTable(
    `Paid runs over 30 days (${history.commits.length} ${gitDirectory ? 'real' : 'synthetic'} commits)`,
    columns,
  )
  const syncs = []
  for (const [name, setup] of Object.entries(SETUPS)) {
    for (const [scheduler, runPass] of Object.entries(passRunners).filter(([schedulerName]) =>
      nameFilter.test(`${name}, ${schedulerName}`),
    )) {
      const { runs, waits: waitHours, missed, findings } = await replayHistory(history, setup, runPass)
      const usefulRunCount = runs.filter(({ hadWork }) => hadWork).length
      const meanWait = `${Math.round((60 * sumNumbers(waitHours)) / waitHours.length)} min`
      printRow(
        name,
        scheduler,
        runs.length,
        usefulRunCount,
        formatRatio(runs.length, usefulRunCount),
        missed,
        findings,
        meanWait,
      )
      const comparableSyncs = mergePartialSyncs(runs.filter(({ alternative }) => alternative))
      if (scheduler.includes('rest-after') && comparableSyncs.length > 0) syncs.push([name, comparableSyncs])
    }
  }
  if (syncs.length > 0) printCosts(syncs)
}
