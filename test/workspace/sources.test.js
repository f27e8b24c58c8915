import { chmodSync, symlinkSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { tryRunGit } from '../../src/git/command.ts'
import {
  AGENT_COMMANDS,
  createLoopOperations,
  createProject,
  createSource,
  createTempDirectory,
  createWorkspaceFiles,
  Directory,
  MOUNTS_PATH,
  Project,
  SOURCE_FILES,
} from '../support/project.js'
import { createScheduledWorkflow, parseWorkflowCommands } from '../support/runner.js'
import { findTool, isRoot, isWindows, PATH_WITHOUT_ENGINE } from '../support/tools.js'

const SYNC_BINDING = { operations: createLoopOperations('sync') }
const createSyncProject = (binding, files) =>
  createProject({ 'kb/app': { ...SYNC_BINDING, ...binding } }, files).seed('kb/app')
const getSyncReason = async (directory, cwd) =>
  (await directory.cli(['status', '--json'], { cwd })).reasons['kb/app#sync']
const createChanges = (overrides) => ({ added: [], modified: [], deleted: [], ...overrides })

/** Runs a sync through the CLI, and returns the parsed task file. */
async function runAndReadTask(directory, operation = 'sync') {
  const { stderr } = await directory.cli(['run', '--operation', operation, '--command', 'cat "$MEMSTEAD_TASK_FILE"'])
  return JSON.parse(stderr.slice(stderr.indexOf('{')))
}

describe.concurrent('baselines', () => {
  function createProjectWithOldBaseline() {
    const repository = createSyncProject()
    repository.commit({ 'src/a.ts': 'changed', 'src/b.ts': null, 'src/new.ts': 'new' })
    for (let index = 0; index < 49; index++) repository.git('commit', '--allow-empty', '--message', 'Filler')
    repository.push()
    return repository
  }

  test('at depth 1, a baseline 50 commits back is fetched', async (context) => {
    const { runPass } = await createScheduledWorkflow(createProjectWithOldBaseline(), context, { command: 'true' })
    expect((await runPass()).task.changes).toEqual({
      added: ['src/new.ts'],
      modified: ['src/a.ts'],
      deleted: ['src/b.ts'],
    })
  })

  test('one that cannot be fetched blocks with the fix, and is never "nothing due"', async (context) => {
    const job = (await createScheduledWorkflow(createProjectWithOldBaseline(), context)).job()
    job.git('remote', 'set-url', 'origin', job.resolvePath('nowhere'))
    const stepResult = await job.step({ command: 'true' })
    expect([stepResult.code, stepResult.ran, stepResult.reasons['kb/app#sync']]).toEqual([1, '', 'blocked'])
    expect(parseWorkflowCommands(stepResult.stdout)).toContainEqual(
      expect.objectContaining({ name: 'error', message: expect.stringContaining('fetch-depth: 0') }),
    )
  })

  test.skipIf(isWindows)(
    'a git that fails, even before it reads its input, blocks and is not taken for a lost baseline',
    async (context) => {
      const shimDirectory = new Directory(createTempDirectory()).write({
        git: `#!/bin/sh\ncase "$*" in *diff-tree*) echo broken >&2; exit 1;; esac\nexec ${findTool('git')} "$@"\n`,
      })
      shimDirectory.exec('chmod', ['+x', 'git'])
      const ids = Array.from({ length: 1000 }, () => 'x'.repeat(200))
      const repository = createProject({ 'kb/app': { operations: createLoopOperations('build', 'sync') } }).seed(
        'kb/app',
      )
      const stepResult = await (await createScheduledWorkflow(repository, context)).runPass(
        { command: 'true' },
        { env: { PATH: `${shimDirectory.path}:${PATH_WITHOUT_ENGINE}` } },
      )
      expect([stepResult.code, Object.values(stepResult.reasons), stepResult.notes]).toEqual([
        1,
        ['blocked', 'blocked'],
        expect.stringContaining('broken'),
      ])
      expect((await tryRunGit(repository.path, ['no-such-command'], { input: ids })).ok).toBe(false)
    },
  )

  test('a full clone stays full', async () => {
    const repository = createSyncProject()
    repository.git('checkout', '-b', 'side')
    const baseline = repository.commit({ 'src/a.ts': 'on the side' })
    repository.git('push', 'origin', 'side')
    const clone = new Directory(createTempDirectory())
    clone.git('clone', '--single-branch', repository.url, '.')
    clone.edit('kb/.memstead/config.json', (config) =>
      Object.assign(config.syncState, { 'kb/app/code#synced': baseline }),
    )
    expect((await runAndReadTask(clone)).changes).toEqual(createChanges({ modified: ['src/a.ts'] }))
    expect(clone.git('rev-parse', '--is-shallow-repository')).toBe('false')
  })

  test('one that a force-push orphaned is said once and recovered once', async (context) => {
    const repository = createSyncProject()
    repository.git('checkout', '--orphan', 'rewritten')
    repository.commit({ 'src/a.ts': 'rewritten' })
    repository.git('push', '--force', 'origin', 'HEAD:main')
    repository.remote.git('gc', '--prune=now')
    const { runPass } = await createScheduledWorkflow(repository, context, { command: AGENT_COMMANDS.working })
    const firstStep = await runPass()
    const secondStep = await runPass()
    expect(firstStep.notes).toContain('no longer on the remote')
    expect(firstStep.task.changes).toEqual(createChanges({ modified: Object.keys(SOURCE_FILES) }))
    expect(firstStep.brief).toMatch(/Its content:\n.+\nrewritten\n/)
    expect([secondStep.outputs.result, secondStep.notes]).toEqual(['idle', ''])
  })

  test('an orphaned baseline does not keep the others from being fetched', async (context) => {
    const repository = createProject({ 'kb/app': SYNC_BINDING, 'other/app': SYNC_BINDING }).seed('kb/app')
    repository
      .edit('other/.memstead/config.json', (config) =>
        Object.assign(config, { syncState: { 'other/app/code#synced': 'a'.repeat(40) } }),
      )
      .push()
    const { runPass } = await createScheduledWorkflow(repository, context, { command: 'true' })
    expect((await runPass()).reasons).toEqual({ 'kb/app#sync': 'up-to-date', 'other/app#sync': 'selected' })
  })

  test('a dry run at depth 1 reads the baseline, and leaves even .git as it was', async (context) => {
    const { job, service } = await createScheduledWorkflow(createProjectWithOldBaseline(), context)
    const currentJob = job()
    const listChecksums = () => currentJob.exec('bash', ['-c', 'find . -type f -exec cksum {} + | sort'])
    const checksumsBefore = listChecksums()
    expect((await currentJob.step({ 'dry-run': true })).outputs).toMatchObject({
      result: 'selected',
      operation: 'sync',
    })
    expect([listChecksums(), service.entries]).toEqual([checksumsBefore, []])
  })
})

describe.concurrent('a source moves only when content in scope differs', () => {
  test('not for a revert, a mode change, a link, a denied path or an uncommitted edit', async () => {
    const repository = createSyncProject({ deny_paths: ['src/gen/*.js'] })
    repository.commit({ 'src/a.ts': 'changed' })
    expect(await getSyncReason(repository)).toBe('selected')
    if (!isWindows) symlinkSync('a.ts', repository.resolvePath('src/link.ts'))
    chmodSync(repository.resolvePath('src/b.ts'), 0o755)
    repository.commit({ ...SOURCE_FILES, 'src/gen/x.ts': 'x', 'src/.memstead/x': 'x' })
    expect(await getSyncReason(repository.write({ 'src/c.ts': 'uncommitted' }))).toBe('up-to-date')
  })

  test.each(['src', 'src/', './src', './src/**'])(
    'an allow of %s covers what is under that directory',
    async (pattern) => {
      const repository = createSyncProject({ sources: [createSource(pattern)] })
      repository.commit({ 'src/deep/x.ts': 'x', 'srcs/y.ts': 'y' })
      expect((await runAndReadTask(repository)).changes).toEqual(createChanges({ added: ['src/deep/x.ts'] }))
    },
  )

  test.skipIf(isWindows)('a path that git prints in quotes arrives whole', async () => {
    const repository = createSyncProject()
    const path = 'src/a "b"\\\t\n\u0001ü.ts'
    repository.commit({ [path]: 'x' })
    expect((await runAndReadTask(repository)).changes).toEqual(createChanges({ added: [path] }))
  })

  test('changes that already have a disposition are left out of the task', async () => {
    const repository = createSyncProject()
    repository.commit({
      'src/a.ts': '1',
      'src/b.ts': '2',
      '.memstead/state/advance/kb/app.json': { dispositions: { 'src/a.ts': 'worked' } },
    })
    expect((await runAndReadTask(repository)).changes).toEqual(createChanges({ modified: ['src/b.ts'] }))
  })

  test('never with change_detection none, a web source, or no allow pattern', async () => {
    const sources = [
      createSource('src/**', { change_detection: 'none' }),
      createSource([], { name: 'unscoped' }),
      { name: 'w', type: 'web', pointer: 'https://example.com' },
    ]
    const repository = createSyncProject({ sources, operations: createLoopOperations('build', 'sync') })
    repository.commit({ 'src/a.ts': 'changed' })
    expect(await getSyncReason(repository)).toBe('up-to-date')
    expect((await runAndReadTask(repository, 'build')).batch.totalBatches).toBe(2)
  })

  test('files that git ignores are no mtime source, unless the pointer leads into them', async () => {
    const files = { '.gitignore': 'out/\n' }
    const getBatchFiles = async (pointer) => {
      const sources = [createSource('**/*.js', { pointer, change_detection: 'mtime' })]
      return (
        await runAndReadTask(
          createProject({ 'kb/app': { sources } }, files).write({ 'out/x.js': 'x', 'new.js': 'x' }),
          'build',
        )
      ).batch.files
    }
    expect([await getBatchFiles('.'), await getBatchFiles('out')]).toEqual([['new.js'], ['out/x.js']])
  })

  test.each([
    ['a reference mem', { reference_mems: ['terms', 'kb'], sources: [] }],
    [
      'a graph source',
      { sources: [{ name: 'g', type: 'graph', pointer: 'terms', scope: [{ path: '*', mode: 'allow' }] }] },
    ],
  ])('%s moves with its folder mem', async (_, binding) => {
    const repository = new Project(createWorkspaceFiles({ 'kb/app': { ...SYNC_BINDING, ...binding } }, ['terms']))
    const runSync = async () => (await repository.cli(['run', '--json', '--command', AGENT_COMMANDS.productive])).ran
    expect(await runSync()).toBe('')
    repository.write({ 'terms/new.md': 'A term' })
    expect([await runSync(), await runSync()]).toEqual(['kb/app#sync', ''])
  })
})

describe.concurrent('layouts', () => {
  test('a workspace in kb/ with pointer .. decides the same, and the mem is not its own source', async (context) => {
    const workspaceEntries = Object.entries(
      createWorkspaceFiles({
        'mem/app': {
          sources: [createSource('**/*', { pointer: '..' })],
          operations: createLoopOperations('build', 'sync'),
        },
      }),
    )
    const repository = new Project({
      ...SOURCE_FILES,
      ...Object.fromEntries(workspaceEntries.map(([path, content]) => [`kb/${path}`, content])),
    })
    const { runPass, runPasses } = await createScheduledWorkflow(repository, context, {
      workspace: 'kb',
      command: AGENT_COMMANDS.working,
    })
    expect(await runPasses(5)).toBe('build build build build -')
    repository.push({ 'src/a.ts': '// changed\n', 'kb/readme.txt': '// new\n' })
    expect((await runPass()).task.changes).toEqual(createChanges({ added: ['readme.txt'], modified: ['../src/a.ts'] }))
    expect((await runPass()).reasons['mem/app#sync']).toBe('up-to-date')
  })

  test('a mem at the root is not its own source, and the Markdown beside it still is', async () => {
    const repository = createProject({ 'kb/app': { ...SYNC_BINDING, sources: [createSource('**/*')] } })
    repository.edit(MOUNTS_PATH, ({ mounts }) => Object.assign(mounts[0].storage, { path: '' }))
    const baseline = repository.commit({ kb: null })
    repository.commit({
      '.memstead/config.json': { syncState: { 'kb/app/code#synced': baseline } },
      'entity.md': '---\ntype: spec\n---\n# E\n',
    })
    expect(await getSyncReason(repository)).toBe('up-to-date')
    repository.commit({ 'docs/guide.md': '# Guide\n' })
    expect((await runAndReadTask(repository)).changes).toEqual(createChanges({ added: ['docs/guide.md'] }))
  })

  test.each(['vendor/lib', '../lib'])('a pointer leads into the checkout at %s', async (pointer) => {
    const library = new Project(SOURCE_FILES)
    const repository = createProject({ 'kb/app': { ...SYNC_BINDING, sources: [createSource('src/**', { pointer })] } })
    repository.git(...(pointer.startsWith('..') ? ['clone'] : ['submodule', 'add']), library.url, pointer)
    repository.commit({
      'kb/.memstead/config.json': { syncState: { 'kb/app/code#synced': library.git('rev-parse', 'HEAD') } },
    })
    expect(await getSyncReason(repository)).toBe('up-to-date')
    new Directory(repository.resolvePath(pointer)).commit({ 'src/a.ts': 'changed' })
    expect((await runAndReadTask(repository)).changes).toEqual(createChanges({ modified: [`${pointer}/src/a.ts`] }))
  })

  test.each(['vendor/**', 'vendor/lib/**', './vendor/lib/src/*.ts'])(
    'a submodule moves the scope %s',
    async (pattern) => {
      const repository = createProject({ 'kb/app': { ...SYNC_BINDING, sources: [createSource(pattern)] } })
      repository.git('submodule', 'add', new Project(SOURCE_FILES).url, 'vendor/lib')
      repository.push()
      const idleRun = await repository.seed('kb/app').cli(['run', '--json', '--command', 'false'])
      expect([idleRun.reasons['kb/app#sync'], idleRun.notes]).toEqual(['up-to-date', ''])
      new Directory(repository.resolvePath('vendor/lib')).commit({ 'src/a.ts': 'changed' })
      repository.commit()
      expect((await runAndReadTask(repository)).changes).toEqual(createChanges({ modified: ['vendor/lib'] }))
    },
  )

  test('a submodule that was not checked out blocks', async (context) => {
    const repository = createProject({ 'kb/app': { sources: [createSource('**', { pointer: 'lib' })] } })
    repository.git('submodule', 'add', new Project(SOURCE_FILES).url, 'lib')
    repository.push()
    const stepResult = await (await createScheduledWorkflow(repository, context)).runPass({ command: 'true' })
    expect([stepResult.code, stepResult.notes]).toEqual([1, expect.stringContaining('submodules: recursive')])
  })

  test.for([
    ['sources', ['/*', '!/src/b.ts'], 'src/b.ts'],
    ['entities', ['/*', '!/kb/e.md'], 'kb/e.md'],
  ])('a sparse checkout that hides %s is blocked and named', async ([, patterns, hiddenPath], context) => {
    const job = (await createScheduledWorkflow(createProject(undefined, { 'kb/e.md': 'e' }), context)).job()
    job.git('sparse-checkout', 'set', '--no-cone', ...patterns)
    const stepResult = await job.step({ command: 'touch ran' })
    expect([stepResult.code, job.has('ran')]).toEqual([1, false])
    expect(stepResult.notes).toContain(`A sparse checkout hides ${hiddenPath}`)
  })

  test.skipIf(!isRoot)('a checkout that another user owns is trusted, and no config is touched', async (context) => {
    const homeDirectory = new Directory(createTempDirectory()).write({ '.gitconfig': '' })
    const job = (
      await createScheduledWorkflow(createSyncProject({ operations: createLoopOperations('build') }), context)
    ).job({
      env: { GIT_CONFIG_GLOBAL: homeDirectory.resolvePath('.gitconfig') },
    })
    job.exec('chown', ['-R', '12345', '.'])
    expect(() => job.git('status')).toThrow(/dubious ownership/)
    const stepResult = await job.step({ command: 'echo "trusted=$(git config --get-all safe.directory)"' })
    expect([stepResult.outputs.result, homeDirectory.read('.gitconfig')]).toEqual(['no-progress', ''])
    expect(stepResult.stdout).toContain(`trusted=${job.path}\n`)
  })

  test('git is started a handful of times, however many bindings and baselines there are', async (context) => {
    const ids = Array.from({ length: 30 }, (_, index) => `m${index}/app`)
    const repository = createProject(Object.fromEntries(ids.map((id) => [id, SYNC_BINDING])))
    for (let index = 0; index < 30; index += 6) repository.seed(...ids.slice(index, index + 6))
    const { runPass } = await createScheduledWorkflow(repository, context, { command: 'false' })
    const countGitProcesses = async () => {
      const traceDirectory = new Directory(createTempDirectory())
      expect((await runPass({}, { env: { GIT_TRACE2: traceDirectory.resolvePath('log') } })).outputs.result).toBe(
        'idle',
      )
      return traceDirectory.read('log').match(/ start .*--no-optional-locks/g).length
    }
    expect([await countGitProcesses(), await countGitProcesses()]).toEqual([8, 2])
  })
})
