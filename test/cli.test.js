import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { AGENT_COMMANDS, createProject, createTempDirectory, Directory, ENV, startProcess } from './support/project.js'
import { PATH_WITHOUT_ENGINE, ROOT } from './support/tools.js'

const ANSI_ESCAPE = '\u001b['
const repositoryRoot = new Directory(ROOT)

describe.concurrent('the CLI', () => {
  test('status works from any directory, writes nothing, and has no colour in a pipe', async () => {
    const repository = createProject()
    const { code, stdout } = await repository.cli(['status'], { cwd: 'src' })
    expect([code, stdout.split('\n')[0], stdout.includes(ANSI_ESCAPE)]).toEqual([
      0,
      'Next: kb/app#build (nothing was run)',
      false,
    ])
    expect(repository.git('status', '--porcelain', '--ignored')).toBe('')
  })

  test.skipIf(process.platform !== 'linux')('has colour on a terminal, unless NO_COLOR is set', () => {
    const repository = createProject()
    const runOnTerminal = (env) =>
      repository.exec('script', [
        '-qec',
        `env -i PATH="$PATH" TERM=xterm ${env} "$NODE" "${ROOT}/dist/cli/index.js" status`,
        '/dev/null',
      ])
    expect([runOnTerminal('').includes(ANSI_ESCAPE), runOnTerminal('NO_COLOR=1').includes(ANSI_ESCAPE)]).toEqual([
      true,
      false,
    ])
  })

  test.each([
    [['--version'], 0, repositoryRoot.json('package.json').version],
    [['--help'], 0, 'Exit codes'],
    [['run', '--comand', 'x'], 2, 'Did you mean --command?'],
    [['stauts'], 2, 'Did you mean status?'],
    [['run', '--max-runs', 'many'], 2, '--max-runs is "many"'],
    [['init', '--uses', 'a/b@v1\n  run: x'], 2, 'Use OWNER/REPO@REF'],
    [['init', '--publish', 'none'], 2, 'Use pull-request or push'],
    [['check'], 2, '--base'],
    [['run', '--command', 'exit 9'], 1, 'exited with code 9'],
    [['status', '--binding', 'kb/app', '--binding', 'kb/nope'], 1, '"kb/nope" is not in this workspace'],
  ])('%j exits %d', async (args, expectedCode, expectedOutput) => {
    const run = await createProject().cli(args)
    expect([run.code, run.stdout + run.stderr]).toEqual([expectedCode, expect.stringContaining(expectedOutput)])
  })

  test('a run whose output pipe is closed still ends, and saves its result', async () => {
    const repository = createProject()
    repository.exec('bash', [
      '-c',
      `"$NODE" "${ROOT}/dist/cli/index.js" run --timeout-minutes 1 --command 'seq 500000' 2>&1 | head -1`,
    ])
    expect((await repository.cli(['status', '--json'])).report.recent[0].outcome).toBe('no-progress')
  })

  test.each([
    [
      'npm pack',
      (packageDirectory) => packageDirectory.resolvePath(packageDirectory.exec('bash', ['-c', 'npm pack --silent'])),
    ],
    ['a git URL', (packageDirectory) => `git+${pathToFileURL(packageDirectory.path)}`],
  ])('installed from %s, outside the checkout, does its job', (_, getPackageSpec) => {
    const packageDirectory = new Directory(createTempDirectory())
    const prefixDirectory = new Directory(createTempDirectory())
    const repository = createProject()
    for (const name of ['package.json', 'package-lock.json', 'README.md', 'LICENSE', 'dist'])
      cpSync(repositoryRoot.resolvePath(name), packageDirectory.resolvePath(name), { recursive: true })
    packageDirectory.git('init')
    packageDirectory.commit()
    prefixDirectory.exec('bash', [
      '-c',
      'npm install --offline --global --prefix . "$0"',
      getPackageSpec(packageDirectory),
    ])
    packageDirectory.write({ dist: null })
    const executablePath = prefixDirectory.resolvePath(
      process.platform === 'win32' ? 'memstead-loop' : 'bin/memstead-loop',
    )
    expect(repository.exec('bash', ['-c', '"$0" run --command "$1"', executablePath, AGENT_COMMANDS.working])).toMatch(
      /^Progress: kb\/app#build/,
    )
    expect(repository.git('status', '--porcelain', '-uall')).toContain('kb/b.md')
  })

  test('the demo shows a build, a change, a refused run, a sync and the health, with no engine', async () => {
    const env = { ...ENV, PATH: PATH_WITHOUT_ENGINE }
    const { code, stdout } = await startProcess(process.execPath, [join(ROOT, 'demo/demo.mjs')], { env }).done
    const expectedPatterns = [
      'Progress: kb/shop#build',
      '66% of 3 +0 +0 ',
      '100% of 3 +0 +0 ',
      'Idle',
      '100% of 3 +1 +1 ',
      'The gate refused its work. kb/price.md has conflict markers',
      'Progress: kb/shop#sync',
      '100% of 3 +0 +0 ',
      'Rewritten \\(1\\) +kb--price',
      'Idle',
    ]
    expect([code, stdout]).toEqual([0, expect.stringMatching(new RegExp(expectedPatterns.join('[^]*')))])
    expect(stdout).not.toContain('warning')
  })
})
