// Real pushes over HTTP with a token, branch protection, pull requests and merges.
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { createEntity, runEngine, SCRIPTED_AGENT, WITH_ENGINE } from '../support/engine.js'
import { GITEA, startGitea } from '../support/gitea.js'
import {
  AGENT_COMMANDS,
  createLoopOperations,
  createProject,
  createWorkspaceFiles,
  Project,
} from '../support/project.js'
import { setUpPublishing } from '../support/publishing.js'
import { ENGINE_PATH } from '../support/tools.js'

describe.skipIf(!GITEA || !ENGINE_PATH).concurrent('on Gitea', () => {
  let gitea
  beforeAll(async () => {
    gitea = await startGitea()
  }, 120_000)
  afterAll(() => gitea?.close())

  test('a first build of five batches goes into one pull request, while people commit and the cache is wiped', async (context) => {
    const sources = Object.fromEntries([...'abcdefghij'].map((name) => [`src/${name}.ts`, `// ${name}\n`]))
    const files = createWorkspaceFiles({ 'kb/app': { operations: createLoopOperations('build', 'sync', 'verify') } })
    const repository = new Project({ ...sources, ...files }, WITH_ENGINE)
    const forge = await gitea.host(repository)
    const { runPass, service } = await setUpPublishing(
      repository,
      context,
      { command: SCRIPTED_AGENT, 'rest-after': 0 },
      forge,
    )
    const assignedPaths = []
    const concurrentActions = [
      () => repository.push({ [assignedPaths[0]]: '// changed by a person\n' }),
      () => createEntity(repository, 'By hand', [], { mem: 'kb' }) && repository.push(),
      () => service.evict(),
      () =>
        runEngine(repository, ['update', 'kb--by-hand', '--auto-hash', '--section', 'identity=Two']) &&
        repository.push({ 'README.md': 'x' }),
      () => {},
    ]
    for (const runAction of concurrentActions) {
      const stepResult = await runPass({ operation: 'build' })
      expect([stepResult.outputs.result, stepResult.notes]).toEqual([
        'progress',
        expect.not.stringContaining('could not'),
      ])
      assignedPaths.push(...stepResult.task.batch.files)
      runAction()
    }
    expect(await runPass({ 'max-runs': 5 })).toMatchObject({ code: 0, ran: 'kb/app#sync kb/app#verify' })
    const pullRequests = await forge.pulls()
    expect([assignedPaths.sort(), pullRequests]).toMatchObject([
      Object.keys(sources),
      [{ title: 'Memstead: 10 entities added in kb' }],
    ])
    expect(pullRequests[0].body.match(/<summary>/g)).toHaveLength(6)

    await forge.merge(pullRequests[0].number, 'squash')
    expect(runEngine(repository.pull(), ['projection', 'verify', 'kb/app', '--full']).rollup).toMatchObject({
      verdict: 'clean',
      findings_total: 0,
    })
    expect([repository.read('kb/by-hand.md'), (await runPass()).outputs.result]).toEqual([
      expect.stringContaining('Two'),
      'idle',
    ])
  }, 300_000)

  test('the token fetches a baseline and pushes, and is in no environment, file or log', async (context) => {
    const repository = createProject({ 'kb/app': { operations: createLoopOperations('sync') } }).seed('kb/app')
    repository.push({ 'src/a.ts': '// changed\n' })
    const forge = await gitea.host(repository)
    const { job, defaults } = await setUpPublishing(repository, context, { publish: 'push' }, forge)
    const currentJob = job({ env: { GH_TOKEN: forge.token } })
    currentJob.write({ '.git/FETCH_HEAD': null })
    const tokenEncodings = [forge.token, btoa(`x-access-token:${forge.token}`)]
    const stepResult = await currentJob.step({ ...defaults, command: `env; ${AGENT_COMMANDS.working}` })
    expect([stepResult.outputs.result, repository.pull().read('kb/a.md')]).toEqual([
      'progress',
      expect.stringContaining('changed'),
    ])
    const filesWithToken = currentJob.exec('sh', [
      '-c',
      'grep -rlF -e "$1" -e "$2" . "$3" || true',
      'sh',
      ...tokenEncodings,
      currentJob.temp,
    ])
    expect([
      filesWithToken,
      tokenEncodings.filter((encodedToken) =>
        (stepResult.stdout + stepResult.stderr + stepResult.summary).includes(encodedToken),
      ),
    ]).toEqual(['', []])
  })

  test.for([
    ['no token', () => ''],
    ['a token that may not write', (forge) => forge.readOnlyToken],
  ])('%s fails before anything is spent', async ([, getToken], context) => {
    const repository = createProject()
    const forge = await gitea.host(repository)
    const { runPass } = await setUpPublishing(
      repository,
      context,
      { publish: 'push', 'github-token': getToken(forge) },
      forge,
    )
    const stepResult = await runPass({ command: 'touch ran' })
    expect([stepResult.code, stepResult.job.has('ran'), stepResult.notes]).toEqual([
      1,
      false,
      expect.stringContaining('contents: write'),
    ])
  })

  test('a protected branch turns pushes into a pull request, which can be merged, and then closed', async (context) => {
    const repository = createProject()
    const forge = await gitea.host(repository)
    await forge.protect('main')
    const { runPass } = await setUpPublishing(repository, context, { publish: 'push' }, forge)
    expect((await runPass()).notes).toContain('protected branch')
    await forge.merge(1, 'rebase')
    expect((await runPass()).task.batch.batchIndex).toBe(2)
    expect((await forge.pulls())[1].title).toBe('Memstead: 1 entity added in kb')
    await forge.closePull(2)
    await forge.deleteBranch((await forge.pulls())[1].branch)
    expect((await runPass()).reasons['kb/app#build']).toBe('rejected')
  })
})
