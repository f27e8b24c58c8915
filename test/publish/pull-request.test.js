// The rolling pull request, against a mock server that validates requests against GitHub's OpenAPI description.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { describe, expect, test } from 'vitest'
import { buildFileAnchor, createEntity, runEngine, SCRIPTED_AGENT, WITH_ENGINE } from '../support/engine.js'
import {
  AGENT_COMMANDS,
  createLoopOperations,
  createProject,
  createTempDirectory,
  createWorkspaceFiles,
  Directory,
  getBindingPath,
  Project,
  SOURCE_FILES,
} from '../support/project.js'
import { setUpPublishing } from '../support/publishing.js'
import { ENGINE_PATH } from '../support/tools.js'

const EXTRA_SOURCES = Object.fromEntries([...'defg'].map((name) => [`src/${name}.ts`, `// ${name}\n`]))
const listPullRequestStates = async (forge) =>
  (await forge.pulls()).map(({ state, merged }) => (merged ? 'merged' : state))
const getEntityPath = (file) => file.replace(/src\/(.*)\.ts/, 'kb/$1.md')

/** A first build with one batch in an open pull request. */
async function startWithOpenPullRequest(context, binding = {}, inputs = {}) {
  const repository = createProject({ 'kb/app': binding }, { ...EXTRA_SOURCES, 'kb/other.md': 'A tpyo\n' })
  const workflow = await setUpPublishing(repository, context, inputs)
  const firstStep = await workflow.runPass()
  const [pullRequest] = await workflow.forge.pulls()
  expect([firstStep.code, firstStep.outputs['pull-request-url']]).toEqual([0, pullRequest.url])
  return {
    ...workflow,
    repository,
    first: firstStep,
    pull: pullRequest,
    written: getEntityPath(firstStep.task.batch.files[0]),
  }
}

describe.concurrent('a pull request', () => {
  test('is added to, and stays mergeable, when someone fixes a typo on main', async (context) => {
    const { runPass, forge, repository, first: firstStep, pull: pullRequest } = await startWithOpenPullRequest(context)
    repository.push({ 'kb/other.md': 'A typo\n' })
    const secondStep = await runPass()
    expect(secondStep.task.batch.files.filter((file) => firstStep.task.batch.files.includes(file))).toEqual([])
    await runPass({ 'max-runs': 2 })
    const [{ title, body }, ...otherPullRequests] = await forge.pulls()
    expect([title, otherPullRequests, body]).toEqual([
      'Memstead: 7 entities added in kb',
      [],
      expect.stringContaining('4 runs of memstead-loop'),
    ])
    await forge.merge(pullRequest.number, 'merge')
    expect([repository.pull().git('ls-files', 'kb/*.md').split('\n').length, repository.read('kb/other.md')]).toEqual([
      8,
      'A typo\n',
    ])
  })

  test('merges a changed mem on an idle pass, and an idle pass otherwise makes one API call and one fetch', async (context) => {
    const { runPass, forge, repository, show, pull: pullRequest } = await startWithOpenPullRequest(context)
    const idleInputs = { 'max-runs-per-day': 0 }
    repository.push({ 'kb/other.md': 'A typo\n' })
    expect([(await runPass(idleInputs)).outputs.result, show(pullRequest.branch, 'kb/other.md')]).toEqual([
      'idle',
      'A typo',
    ])
    repository.push({ 'docs/guide.md': 'Not in the mem' })
    const traceDirectory = new Directory(createTempDirectory())
    const requestCount = forge.requests.length
    const stepResult = await runPass(idleInputs, { env: { GIT_TRACE2: traceDirectory.resolvePath('log') } })
    expect([stepResult.outputs['pull-request-url'], forge.requests.length - requestCount]).toEqual([pullRequest.url, 1])
    expect(traceDirectory.read('log').match(/ start git.* (fetch|push|ls-remote) /g)).toHaveLength(1)
  })

  test("keeps a reviewer's commit, in the mem and outside it", async (context) => {
    const {
      runPass,
      repository,
      show,
      pull: pullRequest,
      written: entityPath,
    } = await startWithOpenPullRequest(context)
    repository.git('fetch')
    repository.git('checkout', pullRequest.branch)
    const reviewerCommit = repository.push({ [entityPath]: 'Corrected\n', 'src/a.ts': '// by the reviewer\n' })
    repository.git('checkout', 'main')
    repository.push({ 'kb/other.md': 'A typo\n' })
    expect((await runPass()).outputs.result).toBe('progress')
    expect([entityPath, 'src/a.ts', 'kb/other.md'].map((path) => show(pullRequest.branch, path))).toEqual([
      'Corrected',
      '// by the reviewer',
      'A typo',
    ])
    expect(repository.git('merge-base', reviewerCommit, 'FETCH_HEAD')).toBe(reviewerCommit)
  })

  test.for([
    ['merge', false],
    ['squash', false],
    ['rebase', true],
  ])(
    'that was merged by %s (branch deleted: %s) is followed by a new one, with only new work',
    async ([mergeMethod, deleteBranch], context) => {
      const {
        runPass,
        forge,
        repository,
        pull: pullRequest,
        written: entityPath,
        show,
      } = await startWithOpenPullRequest(context)
      repository.push({ 'oops.env': 'Pushed by mistake' })
      await forge.merge(pullRequest.number, mergeMethod, { deleteBranch })
      repository.push({ 'oops.env': null })
      repository.push({ [entityPath]: 'Edited since\n' })
      expect((await runPass()).task.batch.batchIndex).toBe(2)
      expect(repository.pull().git('log', '--format=%s', `main..origin/${pullRequest.branch}`)).toBe(
        'Build kb/app: 2 created',
      )
      expect([
        await listPullRequestStates(forge),
        (await forge.pulls())[1].title,
        show(pullRequest.branch, entityPath),
      ]).toEqual([['merged', 'open'], 'Memstead: 2 entities added in kb', 'Edited since'])
    },
  )

  test.for([
    ['the API says so', () => {}],
    ['the API is down', (forge) => forge.fail('GET', { status: 404, times: 1 })],
  ])(
    "that is merged during a run, when %s, sends only that run's work to a new one",
    async ([, injectFailure], context) => {
      const { runSplitPass, forge, pull: pullRequest } = await startWithOpenPullRequest(context)
      const stepResult = await runSplitPass(async () => {
        await forge.merge(pullRequest.number, 'squash')
        injectFailure(forge)
      })
      const pullRequests = await forge.pulls()
      expect([stepResult.code, pullRequests[1]?.title, stepResult.outputs['pull-request-url']]).toEqual([
        0,
        'Memstead: 2 entities added in kb',
        pullRequests[1]?.url,
      ])
      await forge.merge(2, 'squash')
    },
  )

  test.for([
    ['closed', (forge, pullRequest) => forge.closePull(pullRequest.number)],
    ['left without its branch', (forge, pullRequest) => forge.deleteBranch(pullRequest.branch)],
  ])(
    'that is %s is a rejection: the build rests until force or a changed binding, even with no cache',
    async ([rejection, rejectPullRequest], context) => {
      const {
        runPass,
        forge,
        repository,
        service,
        first: firstStep,
        pull: pullRequest,
      } = await startWithOpenPullRequest(context)
      await rejectPullRequest(forge, pullRequest)
      repository.push({ 'src/a.ts': '// changed\n' })
      expect(await runPass()).toMatchObject({ code: 0, reasons: { 'kb/app#build': 'rejected' } })
      service.evict()
      expect((await runPass()).reasons['kb/app#build']).toBe('rejected')
      if (rejection !== 'closed')
        repository.edit(getBindingPath('kb/app'), (binding) => Object.assign(binding, { intent: 'Better' })).push()
      expect((await runPass({ force: rejection === 'closed' })).task.batch).toEqual(firstStep.task.batch)
      expect([(await runPass()).outputs.result, await listPullRequestStates(forge)]).toEqual([
        'progress',
        ['closed', 'open'],
      ])
    },
  )

  test('that is closed stops its sync until a source changes', async (context) => {
    const repository = createProject({ 'kb/app': { operations: createLoopOperations('sync') } }).seed('kb/app')
    repository.push({ 'src/a.ts': '// changed\n' })
    const { runPass, forge, service } = await setUpPublishing(repository, context)
    await runPass()
    await forge.closePull(1)
    expect((await runPass()).reasons['kb/app#sync']).toBe('rejected')
    repository.push({ 'src/b.ts': '// changed\n' })
    service.evict()
    expect((await runPass()).task.changes.modified).toEqual(['src/a.ts', 'src/b.ts'])
  })

  test("that is closed during a run keeps that run's work on its branch, and opens no other", async (context) => {
    const { runSplitPass, runPass, forge, pull: pullRequest, show } = await startWithOpenPullRequest(context)
    const stepResult = await runSplitPass(() => forge.closePull(pullRequest.number))
    expect([
      stepResult.code,
      await listPullRequestStates(forge),
      show(pullRequest.branch, getEntityPath(stepResult.task.batch.files[0])),
    ]).toEqual([0, ['closed'], expect.any(String)])
    expect((await runPass()).reasons['kb/app#build']).toBe('rejected')
  })

  test('that may not be opened fails the step with the fix, and its branch holds the work until it may', async (context) => {
    const repository = createProject({ 'kb/app': { operations: createLoopOperations('sync') } }).seed('kb/app')
    repository.push({ 'src/a.ts': '// changed\n' })
    const { runPass, forge } = await setUpPublishing(repository, context)
    forge.forbidPulls()
    const expectedAdvice = expect.stringContaining('Allow GitHub Actions to create and approve pull requests')
    expect([await runPass(), await runPass()]).toMatchObject([
      { code: 1, notes: expectedAdvice, ran: 'kb/app#sync' },
      { code: 1, notes: expectedAdvice, ran: '' },
    ])
    forge.forbidPulls(false)
    expect([await runPass(), await listPullRequestStates(forge)]).toMatchObject([{ code: 0, ran: '' }, ['open']])
  })

  test('whose branch refuses a push keeps the run on another branch, and merges it later', async (context) => {
    const { runPass, forge, repository, pull: pullRequest, listBranches } = await startWithOpenPullRequest(context)
    await forge.protect(pullRequest.branch)
    const secondStep = await runPass()
    const thirdStep = await runPass()
    expect([secondStep.code, secondStep.notes, thirdStep.task.batch.batchIndex]).toEqual([
      0,
      expect.stringContaining('The work waits on'),
      3,
    ])
    await forge.merge(pullRequest.number, 'squash', { deleteBranch: true })
    repository.remote.write({ 'hooks/pre-receive': null })
    await runPass({ 'max-runs-per-day': 0 })
    expect([(await forge.pulls())[1].title, listBranches()]).toEqual([
      'Memstead: 4 entities added in kb',
      ['main', pullRequest.branch],
    ])
  })

  test('whose binding is fixed right after it is closed is built again', async (context) => {
    const { runPass, forge, repository, pull: pullRequest } = await startWithOpenPullRequest(context)
    await forge.closePull(pullRequest.number)
    repository.edit(getBindingPath('kb/app'), (binding) => Object.assign(binding, { intent: 'Better' })).push()
    expect((await runPass()).ran).toBe('kb/app#build')
  })

  test("leaves alone a person's branch with a name like its own", async (context) => {
    const { runPass, repository, pull: pullRequest, listBranches, show } = await startWithOpenPullRequest(context)
    repository.commit({ 'src/wip.ts': 'x' })
    repository.git('push', 'origin', `HEAD:refs/heads/${pullRequest.branch}-review`)
    await runPass({ 'max-runs-per-day': 0 })
    expect([listBranches().length, show(pullRequest.branch, 'src/wip.ts')]).toEqual([3, undefined])
  })

  test('is shared by matrix workers, beside a branch named memstead-loop', async (context) => {
    const repository = createProject({ 'a/app': {}, 'b/app': {} })
    repository.git('push', 'origin', 'main:memstead-loop')
    const { runPass, forge } = await setUpPublishing(repository, context)
    const barrierDirectory = createTempDirectory()
    const command = `${AGENT_COMMANDS.working}; touch "${barrierDirectory}/$$"; until [ "$(ls "${barrierDirectory}" | wc -l)" -ge 2 ]; do sleep 0.05; done`
    expect((await Promise.all([runPass({ command }), runPass({ command })])).map(({ code }) => code)).toEqual([0, 0])
    await forge.merge(1, 'squash')
    expect([await listPullRequestStates(forge), repository.pull().git('ls-files', '*.md').split('\n').length]).toEqual([
      ['merged'],
      4,
    ])
  })
})

describe.concurrent('the API and the token', () => {
  test('a server error, a rate limit and a lost reply are tried again, and open one pull request', async (context) => {
    const { runPass, forge } = await setUpPublishing(createProject(), context)
    forge.fail('GET', { status: 502 })
    forge.fail('GET', {
      status: 403,
      message: 'You have exceeded a secondary rate limit.',
      headers: { 'retry-after': '1' },
    })
    forge.fail('POST', { status: 0, applied: true })
    expect([(await runPass()).code, await listPullRequestStates(forge)]).toEqual([0, ['open']])
  })

  test.for([
    ['no token', '', undefined, 'needs github-token'],
    ['a wrong token', 'wrong-0123456789abcdef', undefined, 'Check github-token'],
    [
      'no permission',
      undefined,
      { status: 403, message: 'Resource not accessible by integration' },
      'pull-requests: write',
    ],
    ['an outage that lasts', undefined, { status: 503, times: 9 }, 'Could not list pull requests (503'],
    [
      "an hour's rate limit",
      undefined,
      { status: 429, message: 'You have exceeded a secondary rate limit.', headers: { 'retry-after': '3600' } },
      'The next run tries again',
    ],
  ])('%s fails before anything is spent', async ([, token, failureResponse, expectedMessage], context) => {
    const { runPass, forge } = await setUpPublishing(createProject(), context)
    if (failureResponse) forge.fail('GET', failureResponse)
    const stepResult = await runPass({ command: 'touch ran', 'github-token': token ?? forge.token })
    expect([stepResult.code, stepResult.job.has('ran'), stepResult.notes]).toEqual([
      1,
      false,
      expect.stringContaining(expectedMessage),
    ])
  })

  test('a record step without the token says so, and the post step publishes the work', async (context) => {
    const { job, forge } = await setUpPublishing(createProject(), context)
    const currentJob = job()
    await currentJob.step({ mode: 'select', publish: 'pull-request', 'github-token': forge.token })
    expect(
      (await currentJob.write({ 'kb/new.md': '---\ntype: spec\n---\n' }).step({ mode: 'record' })).notes,
    ).toContain('github-token too')
    await currentJob.end()
    expect(await listPullRequestStates(forge)).toEqual(['open'])
  })

  test('the CLI reads GITHUB_TOKEN, keeps it from the command, and honours a proxy', async (context) => {
    const repository = createProject()
    const { forge } = await setUpPublishing(repository, context)
    const tunnels = []
    const proxy = createServer().on('connect', ({ url }, client) => {
      tunnels.push(url)
      const server = connect(new URL(forge.env.GITHUB_API_URL).port, '127.0.0.1', () =>
        client.write('HTTP/1.1 200 OK\r\n\r\n'),
      )
      for (const socket of [client, server]) socket.on('error', () => {})
      client.pipe(server).pipe(client)
    })
    await once(proxy.listen(0, '127.0.0.1'), 'listening')
    context.onTestFinished(() => proxy.close())
    const env = {
      ...forge.env,
      GITHUB_TOKEN: forge.token,
      http_proxy: `http://127.0.0.1:${proxy.address().port}`,
      no_proxy: '',
      NO_PROXY: '',
    }
    const run = await repository.cli(
      ['run', '--json', '--publish', 'pull-request', '--command', `env; ${AGENT_COMMANDS.working}`],
      { env },
    )
    expect([run.report.pullRequestUrl, run.stderr.includes(forge.token), tunnels[0]]).toEqual([
      (await forge.pulls())[0].url,
      false,
      new URL(forge.env.GITHUB_API_URL).host,
    ])
    expect(repository.git('status', '--porcelain')).toBe('')
  })
})

describe.skipIf(!ENGINE_PATH).concurrent('a pull request, on the real engine', () => {
  function createSyncedRepository() {
    const operations = createLoopOperations('sync', 'verify')
    const repository = new Project(
      { ...SOURCE_FILES, ...createWorkspaceFiles({ 'kb/app': { operations } }) },
      WITH_ENGINE,
    )
    createEntity(repository, 'file-src-a-ts', [buildFileAnchor(repository, 'src/a.ts')], { mem: 'kb' })
    runEngine(repository, ['projection', 'exclude', 'kb/app', '--exclusions', '{"src/b.ts":"no","src/c.ts":"no"}'])
    repository.git('add', '--force', '.memstead/state/advance/kb/app.json')
    repository.push()
    return repository.seed('kb/app')
  }

  test('is not reopened by a verify-only workflow on the base, before or after its merge', async (context) => {
    const repository = createSyncedRepository()
    repository.push({ 'src/a.ts': '// changed\n' })
    const { runPass, forge } = await setUpPublishing(repository, context, { command: SCRIPTED_AGENT, 'max-runs': 3 })
    expect((await runPass()).ran).toBe('kb/app#sync kb/app#verify')
    const verifyOnlyInputs = { publish: 'none', command: '' }
    expect((await runPass(verifyOnlyInputs)).report).toMatchObject({ result: 'verified', findings: [{ count: 1 }] })
    expect([(await runPass()).ran, (await runPass(verifyOnlyInputs)).ran]).toEqual(['', ''])
    await forge.merge(1, 'squash')
    expect((await runPass()).ran).toBe('')
  })

  test('is not opened for a change that only moves a baseline', async (context) => {
    const repository = createSyncedRepository()
    repository.push({ 'src/b.ts': '// excluded\n' })
    const { runPass, forge } = await setUpPublishing(repository, context, { command: 'false', operation: 'sync' })
    expect([await runPass(), await forge.pulls()]).toMatchObject([{ code: 0, ran: '' }, []])
  })
})
