import { describe, expect, test } from 'vitest'
import {
  cloneMemRepo,
  createEntity,
  createMemRepoProject,
  createQuickstartProject,
  runEngine,
  SCRIPTED_AGENT,
} from '../support/engine.js'
import {
  AGENT_COMMANDS,
  createLoopOperations,
  createProject,
  createTempDirectory,
  Directory,
} from '../support/project.js'
import { setUpPublishing } from '../support/publishing.js'
import { ENGINE_PATH, ROOT } from '../support/tools.js'

const PUSH_INPUTS = { publish: 'push' }
const getBaseline = (repository) => repository.pull().json('kb/.memstead/config.json').syncState['kb/app/code#synced']
const renderEntity = (purpose, identity = 'One') =>
  `---\ntype: spec\n---\n\n# a\n\n## Identity\n${identity}\n\n## Purpose\n${purpose}\n`

/** A sync is due for src/a.ts, which kb/a.md describes. */
function createChangedRepository() {
  const repository = createProject(
    { 'kb/app': { operations: createLoopOperations('sync') } },
    { 'kb/a.md': renderEntity('a', 'src/a.ts') },
  )
  repository.seed('kb/app').push({ 'src/a.ts': '// changed\n' })
  return repository
}

describe.concurrent('publish: push', () => {
  test('commits each run with its receipt, leaves out changes outside the mem, and keeps HEAD on the source commit', async (context) => {
    const repository = createProject()
    const sourceCommit = repository.git('rev-parse', 'HEAD')
    const { runPass } = await setUpPublishing(repository, context, PUSH_INPUTS)
    const stepResult = await runPass({
      command: `${AGENT_COMMANDS.working}; echo x > agent.log; echo x >> src/a.ts`,
      'max-runs': 2,
    })
    expect([stepResult.code, stepResult.outputs.changed, stepResult.job.git('rev-parse', 'HEAD')]).toEqual([
      0,
      'true',
      sourceCommit,
    ])
    expect(repository.pull().git('log', '--format=%s', `${sourceCommit}..`).split('\n')).toEqual([
      'Build kb/app: 1 created',
      'Build kb/app: 2 created',
    ])
    expect(repository.git('diff', '--name-only', sourceCommit).split('\n')).toEqual([
      'kb/.memstead/config.json',
      'kb/a.md',
      'kb/b.md',
      'kb/c.md',
    ])
    expect([getBaseline(repository), stepResult.job.exec('cat', [stepResult.outputs['receipt-file']])]).toEqual([
      sourceCommit,
      expect.stringContaining('Created (2)'),
    ])
  })

  test.for([
    ['commits', 'WORK; git add -A; git commit -m mine'],
    ['commits on a new branch', 'git checkout -b other; WORK; git add -A; git commit -m mine'],
    ['commits and then advances', 'git commit --allow-empty -m mine; WORK'],
  ])('publishes the work of an agent that %s, with a baseline that lasts', async ([, script], context) => {
    const repository = createChangedRepository()
    const sourceCommit = repository.git('rev-parse', 'HEAD')
    const { runPass } = await setUpPublishing(repository, context, PUSH_INPUTS)
    expect((await runPass({ command: script.replace('WORK', AGENT_COMMANDS.working) })).outputs.result).toBe('progress')
    expect([getBaseline(repository), repository.git('rev-parse', 'HEAD^'), repository.read('kb/a.md')]).toEqual([
      sourceCommit,
      sourceCommit,
      expect.stringContaining('changed'),
    ])
  })

  test("keeps a person's text where both changed one line, and assigns that file to the next sync", async (context) => {
    const repository = createChangedRepository()
    const { runPass, runSplitPass } = await setUpPublishing(repository, context, PUSH_INPUTS)
    const stepResult = await runSplitPass(() => repository.push({ 'kb/a.md': renderEntity('By a person', 'src/a.ts') }))
    expect([stepResult.code, stepResult.notes]).toEqual([0, expect.stringContaining('their text was kept: kb/a.md')])
    expect(repository.pull().read('kb/a.md')).toContain('By a person')
    expect((await runPass({ 'dry-run': true })).reasons['kb/app#sync']).toBe('selected')
  })

  test('two workers that lose the race to each other both publish', async (context) => {
    const repository = createProject({ 'a/app': {}, 'b/app': {} })
    const { runPass } = await setUpPublishing(repository, context, PUSH_INPUTS)
    const barrierDirectory = createTempDirectory()
    const command = `${AGENT_COMMANDS.working}; touch "${barrierDirectory}/$$"; until [ "$(ls "${barrierDirectory}" | wc -l)" -ge 2 ]; do sleep 0.05; done`
    const steps = await Promise.all([runPass({ command }), runPass({ command })])
    expect(steps.map(({ outputs }) => outputs.result)).toEqual(['progress', 'progress'])
    expect(repository.pull().git('ls-files', '*.md').split('\n')).toHaveLength(4)
  })

  test('on a protected branch goes on as a pull request, so that the work is kept and paid for once', async (context) => {
    const repository = createChangedRepository()
    const { runPass, forge } = await setUpPublishing(repository, context, PUSH_INPUTS)
    await forge.protect('main')
    const firstStep = await runPass()
    expect([firstStep.code, firstStep.notes]).toEqual([0, expect.stringMatching(/main refused the push \(.*GH006/)])
    const [pullRequest] = await forge.pulls()
    expect([firstStep.outputs['pull-request-url'], (await runPass()).outputs.result]).toEqual([pullRequest.url, 'idle'])
    await forge.merge(pullRequest.number, 'squash')
    expect([(await runPass()).outputs.result, repository.pull().read('kb/a.md')]).toEqual([
      'idle',
      expect.stringContaining('changed'),
    ])
  })

  test("does not bring back a closed pull request's work while the API is down", async (context) => {
    const { runPass, forge } = await setUpPublishing(createProject(), context, PUSH_INPUTS)
    await forge.protect('main')
    await runPass()
    await forge.closePull(1)
    forge.fail('GET', { status: 404 })
    expect([await runPass(), await forge.pulls()]).toMatchObject([{ code: 1, ran: '' }, [{ state: 'closed' }]])
  })

  test('gives each branch that one schedule checks out its own state and its own commits', async (context) => {
    const repository = createProject()
    repository.git('push', 'origin', 'main:release')
    const { job, defaults, show } = await setUpPublishing(repository, context, PUSH_INPUTS)
    const currentJob = job()
    const mainStep = await currentJob.step(defaults)
    currentJob.git('fetch', '--depth=1', 'origin', 'release')
    currentJob.git('checkout', '--force', '-B', 'release', 'FETCH_HEAD')
    currentJob.git('clean', '-ffdx')
    const releaseEntity = '---\ntype: spec\n---\nRelease'
    const releaseStep = await currentJob.step({ ...defaults, command: `echo '${releaseEntity}' > kb/release.md` })
    expect(releaseStep.task.batch).toEqual(mainStep.task.batch)
    expect([show('main', 'kb/release.md'), show('release', 'kb/release.md'), show('release', 'kb/b.md')]).toEqual([
      undefined,
      releaseEntity,
      undefined,
    ])
  })

  test('spends nothing on a re-run of an old job', async (context) => {
    const repository = createProject()
    const { runPass, job, defaults } = await setUpPublishing(repository, context, PUSH_INPUTS)
    const rerunJob = job()
    await runPass()
    expect(await rerunJob.step(defaults)).toMatchObject({
      code: 0,
      ran: '',
      reasons: { 'kb/app#build': 'stale-checkout' },
    })
  })

  test('that no branch accepts is a failure, with a wait, and the work stays in the checkout', async (context) => {
    const repository = createChangedRepository()
    const { runPass } = await setUpPublishing(repository, context, PUSH_INPUTS)
    repository.remote
      .write({ 'hooks/pre-receive': '#!/bin/sh\necho not today >&2; exit 1\n' })
      .exec('chmod', ['+x', 'hooks/pre-receive'])
    const stepResult = await runPass()
    expect([stepResult.code, stepResult.notes, stepResult.job.read('kb/a.md')]).toEqual([
      1,
      expect.stringMatching(/could not be published.*not today/),
      expect.stringContaining('changed'),
    ])
    expect((await runPass()).reasons['kb/app#sync']).toBe('failure-wait')
  })

  test.for([
    ['a detached HEAD', (job) => job.git('checkout', '--detach'), 'needs a branch to be checked out'],
    ['a commit that is not pushed', (job) => job.commit(), 'Push it first'],
    ['an uncommitted edit in the mem', (job) => job.write({ 'kb/draft.md': 'mine' }), 'have changes: kb/draft.md'],
    [
      'exclusions that git ignores',
      (job) =>
        job.write({
          '.memstead/state/advance/.gitignore': '*',
          '.memstead/state/advance/kb/app.json': { exclusions: { 'src/a.ts': 'no' } },
        }),
      'have changes: .memstead/state/advance/kb/app.json',
    ],
    ['no origin', (job) => job.git('remote', 'remove', 'origin'), 'has no remote "origin"'],
    [
      'an origin that is not there',
      (job) => job.git('remote', 'set-url', 'origin', job.resolvePath('none')),
      'Set github-token',
    ],
  ])('refuses %s before anything is spent', async ([, prepareCheckout, expectedMessage], context) => {
    const { job, defaults } = await setUpPublishing(createProject(), context, PUSH_INPUTS)
    const currentJob = job()
    prepareCheckout(currentJob)
    expect([await currentJob.step({ ...defaults, command: 'touch ran' }), currentJob.has('ran')]).toMatchObject([
      { code: 1, notes: expect.stringContaining(expectedMessage) },
      false,
    ])
  })

  test('from the CLI refuses a second call in the same checkout', async () => {
    const repository = createProject()
    const nestedCommand = `"$NODE" "${ROOT}/dist/cli/index.js" run --publish push --command true || true`
    const run = await repository.cli([
      'run',
      '--json',
      '--publish',
      'push',
      '--command',
      `${AGENT_COMMANDS.working}; ${nestedCommand}`,
    ])
    expect([run.report.runs[0].delivery, run.stderr]).toEqual([
      'push',
      expect.stringContaining('when other runs have ended'),
    ])
  })

  test('from the CLI needs only git, goes on without a pull, and leaves the checkout as it was', async () => {
    const repository = createProject(undefined, { 'notes.txt': 'committed\n' }).write({ 'notes.txt': 'uncommitted\n' })
    const runCli = () => repository.cli(['run', '--json', '--publish', 'push', '--command', AGENT_COMMANDS.working])
    expect([(await runCli()).report.runs[0].delivery, (await runCli()).report.result]).toEqual(['push', 'progress'])
    expect(repository.git('status', '--porcelain')).toBe('M notes.txt')
    expect(repository.pull().git('ls-files', 'kb/*.md').split('\n')).toHaveLength(3)
  })

  test('from the CLI keeps a run that does not publish from paying for the same work before a pull', async () => {
    const repository = createProject()
    const runCli = (...flags) => repository.cli(['run', '--json', '--command', AGENT_COMMANDS.working, ...flags])
    await runCli('--publish', 'push')
    expect((await runCli()).reasons).toEqual({ 'kb/app#build': 'held' })
    repository.pull()
    expect((await runCli()).ran).toBe('kb/app#build')
  })
})

describe.skipIf(!ENGINE_PATH).concurrent('publish: push, on the real engine', () => {
  test('publishes beside what someone wrote to the same mem during the run', async (context) => {
    const repository = createQuickstartProject()
    const { runSplitPass } = await setUpPublishing(repository, context, { ...PUSH_INPUTS, command: SCRIPTED_AGENT })
    const stepResult = await runSplitPass(() => {
      createEntity(repository, 'By hand', [{ artifact: 'src/a.ts', grain: 'file', class: 'informed-by' }])
      repository.push()
    })
    expect([stepResult.code, stepResult.outputs.result]).toEqual([0, 'progress'])
    const anchoredEntityIds = runEngine(repository.pull(), ['anchors', '--mem', 'app']).anchors.map(
      (anchor) => anchor.entity_id,
    )
    expect(anchoredEntityIds).toEqual(expect.arrayContaining(['app--by-hand', 'app--file-src-a-ts']))
    expect(repository.read('app/.memstead/changes.jsonl')).toMatch(/app--file-src-a-ts[\s\S]*app--by-hand/)
  })

  test.for([
    ['another branch', 'terms'],
    ['the same mem', 'kb'],
  ])('publishes to a mem-repo where %s moved during the run', async ([, mem], context) => {
    const repository = createMemRepoProject()
    runEngine(repository, ['mem', 'init', 'terms'])
    runEngine(repository, ['push', '--all'])
    repository.push()
    const { job, defaults } = await setUpPublishing(repository, context, PUSH_INPUTS)
    const currentJob = job()
    cloneMemRepo(currentJob, repository)
    const createCommand = `memstead create --mem ${mem} --type spec --title Late --section identity=a --section purpose=b`
    const concurrentCommand = `cd "${repository.path}"; unset MEMSTEAD_WORKSPACE; ${createCommand}; memstead mem set-sync-state ${mem} x/y/z#synced 1; memstead push --all`
    expect(await currentJob.step({ ...defaults, command: `${SCRIPTED_AGENT}; ${concurrentCommand}` })).toMatchObject({
      code: 0,
      outputs: { result: 'progress' },
    })
    const remote = new Directory(repository.memRemote)
    expect([remote.git('ls-tree', '--name-only', mem), remote.git('ls-tree', '--name-only', 'kb')]).toEqual([
      expect.stringContaining('late.md'),
      expect.stringContaining('file-src-a-ts.md'),
    ])
    expect([
      remote.git('show', `__MEMSTEAD:mems/${mem}/config.json`),
      remote.git('show', '__MEMSTEAD:mems/kb/config.json'),
    ]).toEqual([expect.stringContaining('x/y/z#synced'), expect.stringContaining('"kb/app/')])
  })

  test('a clone of a mem-repo that lacks what another job has pushed spends nothing', async (context) => {
    const repository = createMemRepoProject()
    const { job, defaults } = await setUpPublishing(repository, context, { ...PUSH_INPUTS, command: SCRIPTED_AGENT })
    const firstJob = job()
    const secondJob = job()
    for (const currentJob of [firstJob, secondJob]) cloneMemRepo(currentJob, repository)
    expect([(await firstJob.step(defaults)).ran, (await secondJob.step(defaults)).ran]).toEqual(['kb/app#build', ''])
  })

  test('a mem-repo is refused for a pull request, before anything is spent', async (context) => {
    const { runPass } = await setUpPublishing(createMemRepoProject(), context)
    expect(await runPass()).toMatchObject({ code: 1, ran: '', notes: expect.stringContaining('Use publish: push') })
  })
})
