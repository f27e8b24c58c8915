// The check beside the engine's full verify, on one big binding of which one file has changed.
import { join } from 'node:path'
import { createTempDirectory, Directory, ENV } from '../test/support/project.js'
import { ENGINE_PATH, ROOT } from '../test/support/tools.js'
import { formatMilliseconds, measureMedians, startTable, timeProcess } from './measure.js'
import { buildWorkspace, getSourcePath } from './workspaces.js'

const SIZES = [
  { name: '10,000 files, 3,000 anchors', files: 10_000, entities: 3000, withVerify: true },
  // The engine's verify takes time in proportion to the files times the anchors.
  { name: '100,000 files, 30,000 anchors', files: 100_000, entities: 30_000 },
]
const CHECK_ARGUMENTS = [join(ROOT, 'dist/cli/index.js'), 'check', '--base', 'origin/main', '--fail-on', 'never']
const ADVICE_PATTERN = /^Advice: 1 finding from this change/

/** Node's peak, and the engine's, in megabytes. They run at the same time. */
async function measurePeaks(options) {
  const probe = new Directory(createTempDirectory()).write({
    'peak.cjs': "process.on('exit', () => console.error(process.resourceUsage().maxRSS))",
  })
  const { stderr } = await timeProcess(
    process.execPath,
    ['--require', probe.resolvePath('peak.cjs'), ...CHECK_ARGUMENTS],
    options,
    ADVICE_PATTERN,
  )
  const script =
    'import resource as r, subprocess as s, sys; s.run(sys.argv[1:], stdout=s.DEVNULL, check=True); print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)'
  const { stdout } = await timeProcess(
    'python3',
    ['-c', script, ENGINE_PATH, '--json', '--quiet', 'anchors', '--mem=m0'],
    options,
  )
  return [stderr / 1024, stdout / (process.platform === 'darwin' ? 1024 ** 2 : 1024)].map(Math.round)
}

export async function benchmarkCheck({ rounds, nameFilter }) {
  const printRow = startTable('A change to one file of one binding', [
    'Size',
    'Our check',
    'Peak memory: ours + the engine’s',
    'Times the first size',
    '`projection verify --full`, once',
    'Times faster',
  ])
  let firstDuration
  for (const { name, files, entities, withVerify } of SIZES.filter((size) => nameFilter.test(size.name))) {
    const repository = buildWorkspace({ bindings: 1, files, entities })
    repository.commit({ [getSourcePath(0, 0)]: 'changed\n' })
    const options = { cwd: repository.path, env: { ...ENV, ...repository.env } }
    const [nodePeak, enginePeak] = await measurePeaks(options)
    const { ours: checkDuration } = await measureMedians(withVerify ? rounds : Math.min(rounds, 3), async () => ({
      ours: (await timeProcess(process.execPath, CHECK_ARGUMENTS, options, ADVICE_PATTERN)).elapsed,
    }))
    firstDuration ??= checkDuration
    const verifyArguments = ['--quiet', 'projection', 'verify', 'm0/app', '--full']
    const verifyDuration = withVerify && (await timeProcess('memstead', verifyArguments, options)).elapsed
    const comparisonCells = verifyDuration
      ? [formatMilliseconds(verifyDuration), (verifyDuration / checkDuration).toFixed(0)]
      : ['', '']
    printRow(
      name,
      formatMilliseconds(checkDuration),
      `${nodePeak} + ${enginePeak} MB`,
      (checkDuration / firstDuration).toFixed(1),
      ...comparisonCells,
    )
  }
}
