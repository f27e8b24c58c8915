// A force push removes commits from the base while the loop has unmerged work that was made on them.
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { runEngine, SCRIPTED_AGENT, WITH_ENGINE } from '../support/engine.js'
import { GITEA, startGitea } from '../support/gitea.js'
import {
  createLoopOperations,
  createProject,
  createTempDirectory,
  createWorkspaceFiles,
  Directory,
  Project,
  SOURCE_FILES,
} from '../support/project.js'
import { setUpPublishing } from '../support/publishing.js'
import { ENGINE_PATH } from '../support/tools.js'

const PRIVATE_FILE = { 'src/payroll.ts': '// salary of Jane Roe\n' }
const PRIVATE_TEXT_PATTERN = /payroll|Jane Roe/
const IDLE_INPUTS = { 'max-runs-per-day': 0 }
const SYNC_BINDINGS = { 'kb/app': { operations: createLoopOperations('sync') } }

const listPullRequestStates = async (forge) =>
  (await forge.pulls()).map(({ state, merged }) => (merged ? 'merged' : state))

/** The messages and patches of every commit on every branch of the remote. */
function readHistory(repository) {
  repository.git('fetch', '--prune', 'origin')
  return repository.git('log', '--remotes=origin', '--patch', '-m')
}

function dropCommit(repository, commit) {
  repository.pull().git('rebase', '--onto', `${commit}^`, commit)
  repository.git('push', '--force')
}

/** Calls `applyChange` on a checkout of `branch`, and force-pushes the result. */
function editBranch(repository, branch, applyChange) {
  repository.git('fetch')
  repository.git('checkout', '-B', branch, `origin/${branch}`)
  applyChange()
  repository.git('push', '--force', 'origin', branch)
  repository.git('checkout', 'main')
}

/** A sync is due for src/a.ts. */
async function startSyncWorkflow(context, inputs) {
  const repository = createProject(SYNC_BINDINGS, { 'kb/other.md': 'A tpyo\n' }).seed('kb/app')
  repository.push({ 'src/a.ts': '// changed\n' })
  return { ...(await setUpPublishing(repository, context, inputs)), repository }
}

/** An open pull request that starts at the private commit, and describes src/a.ts and the private file. */
async function openOnPrivateCommit(context) {
  const workflow = await startSyncWorkflow(context)
  const privateCommit = workflow.repository.push(PRIVATE_FILE)
  await workflow.runPass()
  expect(readHistory(workflow.repository)).toContain('kb/payroll.md')
  return { ...workflow, privateCommit, branch: (await workflow.forge.pulls())[0].branch }
}

/** Checks that a second pull request has the work, that no branch has private text, and that it can be merged. */
async function expectReplacement({ forge, repository, show, listBranches }) {
  const [closedPullRequest, openPullRequest] = await forge.pulls()
  expect(await listPullRequestStates(forge)).toEqual(['closed', 'open'])
  expect(closedPullRequest.body).toContain('force push')
  expect(listBranches()).toEqual(['main', `${closedPullRequest.branch}-after-1`])
  expect(show(openPullRequest.branch, 'kb/a.md')).toContain('changed')
  expect(readHistory(repository) + openPullRequest.body).not.toMatch(PRIVATE_TEXT_PATTERN)
  await forge.merge(openPullRequest.number, 'merge')
}

describe.concurrent('a dropped commit', () => {
  test("at the branch's start gives a new pull request with a reviewer's commit, and is no rejection", async (context) => {
    const workflow = await openOnPrivateCommit(context)
    const { repository, runPass, service, show, branch, privateCommit } = workflow
    editBranch(repository, branch, () => {
      repository.write({ 'docs/note.txt': 'Reviewed\n' }).git('add', '--all')
      repository.git('commit', '--author', 'Reviewer <reviewer@example.com>', '--message', 'Add a note')
    })
    dropCommit(repository, privateCommit)
    const listRefs = () => repository.remote.git('for-each-ref', 'refs/heads')
    const refs = listRefs()
    await runPass({ 'dry-run': true })
    expect([listRefs(), await listPullRequestStates(workflow.forge)]).toEqual([refs, ['open']])

    expect(await runPass(IDLE_INPUTS)).toMatchObject({ code: 0, notes: expect.stringContaining('force push') })
    service.evict()
    repository.push({ 'src/b.ts': '// changed\n' })
    expect((await runPass()).ran).toBe('kb/app#sync')
    expect(show(`${branch}-after-1`, 'docs/note.txt')).toBe('Reviewed')
    expect(repository.git('log', '--format=%an', 'FETCH_HEAD', '--', 'docs')).toBe('Reviewer')
    await expectReplacement(workflow)
  })

  test.for([
    ['a run only read', ({ runPass }) => runPass()],
    [
      'the loop merged',
      ({ repository, runPass }) => {
        repository.push({ 'kb/other.md': 'A typo\n' })
        return runPass(IDLE_INPUTS)
      },
    ],
    [
      'a person merged',
      ({ repository }, branch) => editBranch(repository, branch, () => repository.git('merge', 'origin/main')),
    ],
    [
      "GitHub's button merged",
      ({ repository }, branch) =>
        editBranch(repository, branch, () =>
          repository.exec('env', ['GIT_COMMITTER_NAME=GitHub', 'git', 'merge', 'main']),
        ),
    ],
    [
      'a fallback branch holds',
      async ({ repository, forge, runPass }, branch) => {
        await forge.protect(branch)
        repository.push({ 'kb/other.md': 'A typo\n' })
        expect((await runPass()).notes).toContain('The work waits on')
        repository.remote.write({ 'hooks/pre-receive': null })
      },
    ],
  ])('that %s is not restored', async ([name, includeCommit], context) => {
    const workflow = await startSyncWorkflow(context)
    const { repository, runPass, forge, listBranches } = workflow
    await runPass()
    const privateCommit = repository.push(PRIVATE_FILE)
    await includeCommit(workflow, (await forge.pulls())[0].branch)
    dropCommit(repository, privateCommit)
    expect((await runPass(IDLE_INPUTS)).code).toBe(0)
    if (!name.includes('fallback')) return expectReplacement(workflow)
    expect([await listPullRequestStates(forge), listBranches().length]).toEqual([['open'], 2])
    expect(readHistory(repository)).not.toMatch(PRIVATE_TEXT_PATTERN)
  })

  test('that the remote has pruned costs only the runs that read it', async (context) => {
    const workflow = await startSyncWorkflow(context)
    const { repository, runPass } = workflow
    await runPass()
    const privateCommit = repository.push(PRIVATE_FILE)
    await runPass()
    dropCommit(repository, privateCommit)
    repository.remote.git('gc', '--prune=now')
    expect((await runPass(IDLE_INPUTS)).code).toBe(0)
    await expectReplacement(workflow)
  })

  test('that changed a file takes the entity back to its earlier text', async (context) => {
    const workflow = await startSyncWorkflow(context)
    const { repository, runPass } = workflow
    await runPass()
    const privateCommit = repository.push({ 'src/a.ts': '// salary of Jane Roe\n' })
    await runPass()
    dropCommit(repository, privateCommit)
    expect((await runPass()).ran).toBe('')
    await expectReplacement(workflow)
  })

  test('is found on a branch whose trailers have only the digest, as earlier releases wrote them', async (context) => {
    const workflow = await openOnPrivateCommit(context)
    const { repository, runPass, forge, branch, privateCommit } = workflow
    editBranch(repository, branch, () => {
      const message = repository.git('log', '-1', '--format=%B').replace(/^(Memstead-Base: \w+) .*/m, '$1')
      repository.git('commit', '--amend', '--message', message)
    })
    await runPass(IDLE_INPUTS)
    expect(await listPullRequestStates(forge)).toEqual(['open'])
    dropCommit(repository, privateCommit)
    await runPass(IDLE_INPUTS)
    await expectReplacement(workflow)
  })

  test.for([
    ['opening the new pull request', ({ forge }) => forge.forbidPulls()],
    ['pushing the new branch', ({ forge, branch }) => forge.protect(`${branch}-after-1`)],
    ['deleting the old branch', ({ forge, branch }) => forge.protect(branch)],
    ['reading the reply to the close', ({ forge }) => forge.fail('PATCH', { status: 422, applied: true })],
  ])('is removed by the next job, with no cache, after a failure in %s', async ([, injectFailure], context) => {
    const workflow = await openOnPrivateCommit(context)
    const { repository, runPass, forge, service, privateCommit } = workflow
    dropCommit(repository, privateCommit)
    await injectFailure(workflow)
    expect((await runPass(IDLE_INPUTS)).stdout).toMatch(/could not|no pull request/i)
    forge.forbidPulls(false)
    repository.remote.exec('rm', ['-f', 'hooks/pre-receive'])
    service.evict()
    expect((await runPass(IDLE_INPUTS)).code).toBe(0)
    await expectReplacement(workflow)
  })

  test('that two workers find gives one new pull request', async (context) => {
    const workflow = await openOnPrivateCommit(context)
    dropCommit(workflow.repository, workflow.privateCommit)
    const steps = await Promise.all([workflow.runPass(IDLE_INPUTS), workflow.runPass(IDLE_INPUTS)])
    expect(steps.map(({ code }) => code)).toEqual([0, 0])
    await expectReplacement(workflow)
  })

  test('is removed from a branch that has no pull request', async (context) => {
    const { repository, runPass, forge, show } = await startSyncWorkflow(context)
    const privateCommit = repository.push(PRIVATE_FILE)
    forge.forbidPulls()
    await runPass()
    dropCommit(repository, privateCommit)
    forge.forbidPulls(false)
    await runPass(IDLE_INPUTS)
    expect(show((await forge.pulls())[0].branch, 'kb/a.md')).toContain('changed')
    expect(readHistory(repository)).not.toMatch(PRIVATE_TEXT_PATTERN)
  })

  test.for(['pull-request', 'push'])(
    'during a run is left out of its result, with publish: %s',
    async (publishMode, context) => {
      const { repository, runSplitPass } = await startSyncWorkflow(context, { publish: publishMode })
      const privateCommit = repository.push(PRIVATE_FILE)
      expect((await runSplitPass(() => dropCommit(repository, privateCommit))).code).toBe(0)
      const history = readHistory(repository)
      expect(history).toContain('kb/a.md')
      expect(history).not.toMatch(PRIVATE_TEXT_PATTERN)
      expect(history).not.toContain(privateCommit.slice(0, 7))
    },
  )

  test('during a run replaces the open pull request', async (context) => {
    const workflow = await openOnPrivateCommit(context)
    const { repository, runSplitPass, show, branch, privateCommit } = workflow
    repository.push({ 'src/b.ts': '// changed\n' })
    expect((await runSplitPass(() => dropCommit(repository, privateCommit))).code).toBe(0)
    expect(show(`${branch}-after-1`, 'kb/b.md')).toContain('changed')
    await expectReplacement(workflow)
  })

  test('during a run does not restore a branch that a person deleted', async (context) => {
    const { repository, runSplitPass, forge, listBranches, branch, privateCommit } = await openOnPrivateCommit(context)
    repository.push({ 'src/b.ts': '// changed\n' })
    await runSplitPass(() => {
      dropCommit(repository, privateCommit)
      return forge.deleteBranch(branch)
    })
    expect(listBranches()).toEqual(['main'])
  })
})

describe.concurrent('a commit that the base never had', () => {
  test.for(['merge', 'rebase'])('is kept and named after `git %s main`', async (gitCommand, context) => {
    const { repository, runPass, forge, show } = await startSyncWorkflow(context)
    await runPass()
    const [{ branch }] = await forge.pulls()
    repository.commit({ 'docs/note.txt': 'Not pushed\n' })
    const localCommit = repository.git('rev-parse', 'HEAD')
    editBranch(repository, branch, () => repository.git(gitCommand, 'main'))
    expect((await runPass(IDLE_INPUTS)).notes).toContain(localCommit)
    expect([await listPullRequestStates(forge), show(branch, 'docs/note.txt')]).toEqual([['open'], 'Not pushed'])
  })
})

describe.concurrent('an anchored entity that mentions a path', () => {
  test.for([
    ['README.md', true],
    ['packages/web/package.json and package.json.bak', true],
    ['./package.json.', false],
  ])('%s survives an amend that edits README.md and omits package.json: %s', async ([mention, isKept], context) => {
    const { repository, runPass, forge, show, defaults } = await startSyncWorkflow(context)
    repository.push({ 'README.md': 'One\n', 'package.json': '{}\n' })
    const anchor = { artifact: 'src/a.ts', grain: 'file', class: 'informed-by', hash_stability: 'stable' }
    const anchors = JSON.stringify({ version: 2, entities: { 'kb--a': [anchor] } })
    const edit = `echo 'See ${mention}' >> kb/a.md; echo '${anchors}' > kb/.memstead/anchors.json`
    await runPass({ command: `${defaults.command}; ${edit}` })
    repository.write({ 'README.md': 'Two\n', 'package.json': null }).git('commit', '--amend', '--all', '--no-edit')
    repository.git('push', '--force')
    await runPass(IDLE_INPUTS)
    const openPullRequest = (await forge.pulls()).find(({ state }) => state === 'open')
    expect((show(openPullRequest?.branch ?? 'main', 'kb/a.md') ?? '').includes(mention)).toBe(isKept)
  })
})

describe.concurrent('a reworded base', () => {
  test('loses no work, however often, and a person can still reject the pull request', async (context) => {
    const { repository, runPass, forge, show, listBranches } = await startSyncWorkflow(context)
    await runPass()
    for (const message of ['Reworded', 'Reworded again']) {
      repository.git('commit', '--amend', '--message', message)
      repository.git('push', '--force')
      expect(await runPass()).toMatchObject({ code: 0, ran: '' })
    }
    const { branch, number } = (await forge.pulls()).at(-1)
    expect([await listPullRequestStates(forge), listBranches()]).toEqual([
      ['closed', 'closed', 'open'],
      ['main', branch],
    ])
    expect(show(branch, 'kb/.memstead/config.json')).toContain(repository.git('rev-parse', 'HEAD'))

    const traceDirectory = new Directory(createTempDirectory())
    const requestCount = forge.requests.length
    await runPass(IDLE_INPUTS, { env: { GIT_TRACE2: traceDirectory.resolvePath('log') } })
    expect(forge.requests.length - requestCount).toBe(2)
    expect(traceDirectory.read('log').match(/ start git.* (fetch|push|ls-remote) /g)).toHaveLength(1)

    await forge.deleteBranch(branch)
    expect([number, (await runPass()).reasons['kb/app#sync']]).toEqual([3, 'rejected'])
  })

  test('with a new root commit keeps the work', async (context) => {
    const workflow = await startSyncWorkflow(context)
    const { repository, runPass } = workflow
    await runPass()
    repository.git('reset', repository.git('commit-tree', 'HEAD^{tree}', '-m', 'Start again'))
    repository.git('push', '--force')
    expect(await runPass()).toMatchObject({ code: 0, ran: '' })
    await expectReplacement(workflow)
  })

  test('is not confused with a base that is 70 commits ahead', async (context) => {
    const { repository, runPass, forge } = await startSyncWorkflow(context)
    await runPass()
    repository.exec('sh', [
      '-c',
      'for i in $(seq 70); do git commit --quiet --allow-empty --message $i; done; git push',
    ])
    expect([(await runPass()).code, await listPullRequestStates(forge)]).toEqual([0, ['open']])
  })
})

describe.skipIf(!GITEA || !ENGINE_PATH)('a dropped commit, on Gitea with the real engine', () => {
  let gitea
  beforeAll(async () => {
    gitea = await startGitea()
  }, 120_000)
  afterAll(() => gitea?.close())

  test('leaves no entity, anchor, changelog line, receipt or baseline of its file', async (context) => {
    const files = createWorkspaceFiles({ 'kb/app': { operations: createLoopOperations('build', 'sync', 'verify') } })
    const repository = new Project({ ...SOURCE_FILES, ...files }, WITH_ENGINE)
    const forge = await gitea.host(repository)
    const { runPass, listBranches } = await setUpPublishing(repository, context, { command: SCRIPTED_AGENT }, forge)
    const privateCommit = repository.push(PRIVATE_FILE)
    await runPass({ operation: 'build', 'max-runs': 2 })
    expect(readHistory(repository)).toContain('kb--file-src-payroll-ts')
    dropCommit(repository, privateCommit)
    expect((await runPass(IDLE_INPUTS)).code).toBe(0)

    const openPullRequest = (await forge.pulls())[1]
    expect([await listPullRequestStates(forge), listBranches()]).toEqual([
      ['closed', 'open'],
      ['main', openPullRequest.branch],
    ])
    expect(openPullRequest.title).toBe('Memstead: 3 entities added in kb')
    expect(readHistory(repository) + openPullRequest.body).not.toMatch(
      new RegExp(`payroll|${privateCommit.slice(0, 7)}`),
    )
    await forge.merge(openPullRequest.number, 'merge')
    expect(runEngine(repository.pull(), ['projection', 'verify', 'kb/app', '--full']).rollup).toMatchObject({
      verdict: 'clean',
      findings_total: 0,
    })
  }, 300_000)
})
