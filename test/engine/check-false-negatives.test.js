// Changes for which a check could report a false negative.
import { existsSync, symlinkSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import {
  checkPullRequestChange,
  createAnchoredProject,
  openPullRequest,
  runCheckJob,
  SOURCE_EDIT,
  VERIFY_BINDING,
} from '../support/check.js'
import { buildFileAnchor, createEntity, createMemRepoProject, runEngine, WITH_ENGINE } from '../support/engine.js'
import { buildReleaseAssets, startMirror } from '../support/mirror.js'
import {
  createLoopOperations,
  createSource,
  createTempDirectory,
  createWorkspaceFiles,
  Directory,
  getBindingPath,
  MOUNTS_PATH,
  Project,
  SOURCE_FILES,
} from '../support/project.js'
import { ENGINE_PATH, isWindows, PATH_WITHOUT_ENGINE } from '../support/tools.js'

const CONFIG_PATH = 'kb/.memstead/config.json'
const ANCHORS_PATH = 'kb/.memstead/anchors.json'
const BINDING_PATH = getBindingPath('kb/app')
const CONFLICT_MARKERS = '<<<<<<< a\n=======\n>>>>>>> b\n'
const NO_ENGINE = { env: { PATH: PATH_WITHOUT_ENGINE } }
const runLocalCheck = (repository, ...args) => repository.cli(['check', '--base', 'origin/main', '--json', ...args])
const listNewFindings = ({ report }) =>
  report.findings.filter((finding) => finding.isTheChanges).map((finding) => `${finding.class} ${finding.file}`)

/** Applies `change` without committing it, runs the check, and reverts the change. */
async function checkChange(repository, change, ...args) {
  if (typeof change === 'function') change(repository)
  else repository.write(change)
  const run = await runLocalCheck(repository, ...args)
  repository.git('reset', '--hard')
  repository.git('clean', '-fd')
  return run
}

function replaceWithSymlink(repository, path, target) {
  repository.exec('rm', ['-f', path])
  symlinkSync(target, repository.resolvePath(path))
}

describe.skipIf(!ENGINE_PATH || isWindows).concurrent('a check does not pass wrongly', () => {
  test('on what an anchor reaches through links, in scope or not', async () => {
    const files = { 'AGENTS.md': 'a', 'OTHER.md': 'o', 'src/real.ts': 'r', 'v1/x.ts': '1', 'v2/x.ts': '2' }
    const links = { 'src/CLAUDE.md': '../HOP.md', 'HOP.md': 'AGENTS.md', 'src/alias.ts': 'real.ts', 'src/lib': '../v1' }
    const createAnchors = (repository) => {
      for (const [path, target] of Object.entries(links)) replaceWithSymlink(repository, path, target)
      return ['src/CLAUDE.md', 'src/alias.ts', 'src/lib/x.ts'].map((path) => buildFileAnchor(repository, path))
    }
    const repository = createAnchoredProject(
      createAnchors,
      { sources: [createSource('src/**/*.*')], coverage_semantics: 'curated' },
      files,
    )
    for (const [change, expected] of [
      [{ 'AGENTS.md': 'edited' }, ['drifted AGENTS.md']],
      [{ 'AGENTS.md': null }, ['unresolvable-anchor AGENTS.md']],
      [{ 'src/real.ts': 'edited' }, ['drifted src/real.ts']],
      [{ 'v1/x.ts': 'edited' }, ['drifted v1/x.ts']],
      [(repository) => replaceWithSymlink(repository, 'HOP.md', 'OTHER.md'), ['drifted HOP.md']],
      [(repository) => replaceWithSymlink(repository, 'src/lib', '../v2'), ['drifted src/lib']],
      [{ 'OTHER.md': 'edited' }, []],
    ]) {
      const run = await checkChange(repository, change)
      expect([listNewFindings(run), run.code]).toEqual([expected, expected.length])
    }
  })

  test('on a pointer that is a link, when the change points it elsewhere or deletes it', async () => {
    const createAnchors = (repository) =>
      replaceWithSymlink(repository, 'code', 'src') ?? [buildFileAnchor(repository, 'code/a.ts')]
    const repository = createAnchoredProject(
      createAnchors,
      { sources: [createSource('**', { pointer: 'code' })] },
      { 'v2/a.ts': 'new' },
    )
    expect(
      listNewFindings(await checkChange(repository, (repository) => replaceWithSymlink(repository, 'code', 'v2'))),
    ).toEqual(['drifted code'])
    expect((await checkChange(repository, (repository) => repository.git('rm', 'code'))).notes).toContain(
      'is not a directory here',
    )
  })

  test('on a base that a blobless clone cannot read', async () => {
    const repository = createAnchoredProject()
    const base = repository.git('rev-parse', 'HEAD')
    runEngine(repository, ['delete', 'kb--module-a'])
    repository.push()
    repository.remote.git('config', 'uploadpack.allowFilter', 'true')
    repository.git('clone', '--filter=blob:none', repository.url, '../blobless')
    const clone = new Directory(repository.resolvePath('../blobless'), WITH_ENGINE)
    const runCheck = () => clone.cli(['check', '--json', '--base', base, '--fail-on', 'findings'])
    clone.git('remote', 'set-url', 'origin', `${repository.url}-gone`)
    expect(await runCheck()).toMatchObject({
      code: 1,
      notes: expect.stringMatching(/The base's kb\/.* could not be read/),
    })
    clone.git('remote', 'set-url', 'origin', repository.url)
    const onlineRun = await runCheck()
    expect(listNewFindings(onlineRun), onlineRun.notes).toEqual(['uncovered src/a.ts'])
  })

  test('on a mem that the change breaks, under any fail-on', async () => {
    const repository = createAnchoredProject(
      undefined,
      {},
      { 'idle/.memstead/config.json': {}, ...createWorkspaceFiles({ 'kb/app': VERIFY_BINDING }, ['idle']) },
    )
    for (const [change, expectedMessage] of [
      [{ [CONFIG_PATH]: CONFLICT_MARKERS }, `${CONFIG_PATH} is not valid JSON`],
      [{ [CONFIG_PATH]: null }, `has no ${CONFIG_PATH}`],
      [{ [CONFIG_PATH]: { format: 1, schema: 'none@1.0.0' } }, 'kb/app could not be checked'],
      [{ [ANCHORS_PATH]: '' }, `${ANCHORS_PATH} is empty`],
      [{ [ANCHORS_PATH]: null, ...SOURCE_EDIT }, `deletes ${ANCHORS_PATH}`],
      [{ 'kb/new.md': Buffer.of(0xff, 0xfe) }, 'kb/new.md is not UTF-8'],
      // A code fence in the front matter hides the conflict markers from the check, but not from the engine.
      [{ 'kb/new.md': `---\n\`\`\`\n${CONFLICT_MARKERS}\`\`\`\n---\n# New\n` }, 'The engine cannot load kb/new.md'],
      [{ '.memstead/state/advance/kb/app.json': CONFLICT_MARKERS }, 'app.json is not valid JSON'],
      [{ 'idle/.memstead/config.json': null }, 'has no idle/.memstead/config.json'],
      [{ 'idle/note.md': CONFLICT_MARKERS }, 'idle/note.md has conflict markers'],
    ]) {
      const run = await checkChange(repository, change, '--fail-on', 'never')
      expect([run.code, run.notes]).toEqual([1, expect.stringContaining(expectedMessage)])
    }
  })

  test('silently, when a binding or the mem is changed to hide something', async () => {
    const repository = createAnchoredProject(
      (repository) => [buildFileAnchor(repository, 'src/a.ts', { artifact: 'a.ts', source: 'code' })],
      { sources: [createSource('**', { pointer: 'src' })] },
      { 'v2/a.ts': 'other' },
    )
    for (const name of 'bc')
      createEntity(repository, name, [buildFileAnchor(repository, `src/${name}.ts`)], { mem: 'kb' })
    repository.push()
    const createBindingEdit = (patch) => (repository) =>
      repository.edit(BINDING_PATH, (binding) => Object.assign(binding, patch))
    const denyPathsRun = await checkChange(repository, (repository) =>
      createBindingEdit({ deny_paths: ['src/b.ts'] })(repository.write({ 'src/b.ts': 'x' })),
    )
    expect([denyPathsRun.code, denyPathsRun.notes]).toEqual([
      0,
      expect.stringMatching(/takes them out of kb\/app.*: src\/b.ts/),
    ])
    expect((await checkChange(repository, { [ANCHORS_PATH]: null })).notes).toContain('deletes 3 of the 3 entities')
    const movedPointerRun = await checkChange(
      repository,
      createBindingEdit({ sources: [createSource('**', { pointer: 'v2' })] }),
    )
    expect([movedPointerRun.code, listNewFindings(movedPointerRun)]).toEqual([1, [`drifted ${BINDING_PATH}`]])
  })

  test('silently, when a scope matches nothing', async () => {
    const repository = createAnchoredProject(() => [], { sources: [createSource('src/**', { pointer: 'src' })] })
    const stepResult = await checkPullRequestChange(repository, SOURCE_EDIT)
    expect([stepResult.code, stepResult.marks, stepResult.notes]).toEqual([
      0,
      ['warning'],
      expect.stringContaining('"code" covers no file'),
    ])
  })

  test('on an event with no ordinary base', async () => {
    const repository = createAnchoredProject()
    repository.git('checkout', '-b', 'feature')
    repository.commit(SOURCE_EDIT)
    repository.commit({ 'README.md': 'later' })
    repository.git('push', 'origin', 'feature')
    const checkEvent = (branch, event, payload) =>
      runCheckJob(
        repository,
        { ref: `refs/heads/${branch}`, event, payload: { repository: { default_branch: 'main' }, ...payload } },
        { mode: 'check' },
      )
    const firstPush = { before: '0'.repeat(40) }
    const forcePush = { before: 'a'.repeat(40), forced: true }
    for (const event of [['push', firstPush], ['push', forcePush], ['workflow_dispatch']]) {
      expect((await checkEvent('feature', ...event)).marks).toEqual(['error src/a.ts'])
    }
    expect((await checkEvent('main', 'push', firstPush)).notes).toContain("a repository's first push")
    expect((await checkEvent('main', 'push', forcePush)).notes).toMatch(
      /as after a force push\. Check the next push[^.]*\.$/,
    )
  })

  test("on a graph source's new entity, or a submodule's new file", async () => {
    const graphSource = {
      name: 'notes',
      type: 'graph',
      pointer: 'notes',
      scope: [{ path: 'type:spec', mode: 'allow' }],
    }
    const repository = new Project(
      {
        ...SOURCE_FILES,
        ...createWorkspaceFiles({ 'kb/app': { ...VERIFY_BINDING, sources: [createSource(), graphSource] } }, ['notes']),
      },
      WITH_ENGINE,
    )
    repository.write({
      'notes/idea.md': '---\ntype: spec\n---\n# Idea\n',
      'notes/aside.md': '---\ntype: memo\n---\n# Aside\n',
    })
    repository.git('submodule', 'add', new Project({ 'x.ts': 'x' }).url, 'src/lib')
    expect(listNewFindings(await runLocalCheck(repository)).sort()).toEqual([
      'uncovered notes/idea.md',
      'uncovered src/lib',
    ])
  })

  test('on what a verify-command finds alone, and does not fail on what an earlier one stored', async () => {
    const repository = createAnchoredProject()
    const findingsPath = '.memstead/state/findings/kb/app.json'
    const finding = { class: 'wrong', target: { kind: 'anchor', entity: 'kb--module-a', artifact: 'src/a.ts' } }
    const batches = [{ key: { binding_hash: 'x' }, recorded_at: '1', findings: [finding] }]
    repository.write({ ...SOURCE_EDIT, [findingsPath]: { batches } })
    const runCheck = (script) =>
      repository.cli(
        ['check', '--base', 'main', '--json', '--memstead-mirror', 'http://127.0.0.1:1/', '--verify-command', script],
        NO_ENGINE,
      )
    expect([listNewFindings(await runCheck(`touch ${findingsPath}`)), (await runCheck('true')).code]).toEqual([
      ['wrong src/a.ts'],
      0,
    ])
  })
})

describe.skipIf(!ENGINE_PATH || isWindows).concurrent('a check', () => {
  test('names a moved submodule that is not checked out, and neither it nor accept treats its files as deleted', async () => {
    const repository = createAnchoredProject(() => [])
    repository.git('submodule', 'add', new Project(SOURCE_FILES).url, 'src/lib')
    createEntity(repository, 'Lib', [buildFileAnchor(repository, 'src/lib/src/a.ts')], { mem: 'kb' })
    repository.push()
    new Directory(repository.resolvePath('src/lib')).commit(SOURCE_EDIT)
    repository.commit()
    repository.git('submodule', 'deinit', '--force', 'src/lib')
    const { code, notes, report } = await runLocalCheck(repository)
    expect([code, notes, report.repair]).toEqual([1, expect.stringContaining('submodules: recursive'), undefined])
    expect((await repository.cli(['accept', '--base', 'origin/main'])).stderr).toContain('src/lib is not checked out')
  })

  test.for(['src/lib', 'src/lib/inner'])(
    'and accept keep the anchors in %s, unchanged and absent',
    async (absentPath) => {
      const repository = createAnchoredProject(() => [])
      repository.git('submodule', 'add', new Project(SOURCE_FILES).url, 'src/lib')
      const submodule = new Directory(repository.resolvePath('src/lib'))
      submodule.git('submodule', 'add', new Project(SOURCE_FILES).url, 'inner')
      submodule.commit()
      const file = `${absentPath}/src/a.ts`
      createEntity(repository, 'Lib', [buildFileAnchor(repository, file)], { mem: 'kb' })
      repository.push()
      if (absentPath === 'src/lib') repository.git('submodule', 'deinit', '--force', absentPath)
      else submodule.git('submodule', 'deinit', '--force', 'inner')
      repository.write({ 'kb/lib.md': `${repository.read('kb/lib.md')}More.\n` })
      const originalAnchors = repository.read(ANCHORS_PATH)
      const expectedError = expect.stringContaining(`${absentPath} is not checked out`)
      const { code, notes, report } = await runLocalCheck(repository)
      expect([code, notes, report.repair]).toEqual([1, expectedError, undefined])
      const acceptRun = await repository.cli(['accept', '--base', 'origin/main', '--', file])
      expect([acceptRun.code, acceptRun.stderr, repository.read(ANCHORS_PATH)]).toEqual([
        1,
        expectedError,
        originalAnchors,
      ])
    },
  )

  test('fails on an entity that was moved and rewritten, until its anchors are moved or removed', async () => {
    const text = `---\ntype: spec\n---\n# Other\n\n## Identity\n\n${'All new.\n'.repeat(60)}\n## Purpose\n\nNew.\n`
    const repository = createAnchoredProject().write({ 'kb/module-a.md': null, 'kb/other.md': text })
    const failedCheck = await runLocalCheck(repository)
    expect([failedCheck.code, failedCheck.notes]).toEqual([
      1,
      expect.stringMatching(/deletes kb--module-a .* adds kb--other/),
    ])
    expect((await runLocalCheck(repository, '--fail-on', 'never')).code).toBe(0)
    repository.write({ [ANCHORS_PATH]: repository.read(ANCHORS_PATH).replace('kb--module-a', 'kb--other') })
    expect((await runLocalCheck(repository)).code).toBe(0)
    expect(listNewFindings(await runLocalCheck(repository.write(SOURCE_EDIT)))).toEqual(['drifted src/a.ts'])
    repository.edit(ANCHORS_PATH, ({ entities }) => delete entities['kb--other'])
    expect((await runLocalCheck(repository)).code).toBe(0)
  })

  test('does not report a span on a path with an @ for a file beside it', async () => {
    const createAnchors = (repository) => [buildFileAnchor(repository, 'src/x/@t/x.ts#L1-L1', { grain: 'span' })]
    const repository = createAnchoredProject(createAnchors, {}, { 'src/x/@t/x.ts': 'x', 'src/x/o.ts': 'o' })
    const { code, report } = await runLocalCheck(repository.write({ 'src/x/o.ts': 'edited' }))
    expect([code, report.repair]).toEqual([0, undefined])
  })

  test('installs the engine when there is none', async ({ onTestFinished }) => {
    const mirror = await startMirror(buildReleaseAssets())
    onTestFinished(mirror.close)
    const repository = createAnchoredProject()
    const options = { ...openPullRequest(repository, SOURCE_EDIT), ...NO_ENGINE }
    expect((await runCheckJob(repository, options, { 'memstead-mirror': mirror.url })).marks).toEqual([
      'error src/a.ts',
    ])
    const failedStep = await runCheckJob(repository, options, { 'memstead-mirror': `${mirror.url}none` })
    expect([failedStep.code, failedStep.notes]).toEqual([1, expect.stringContaining('Could not download')])
  })

  test.for(['a folder', 'a mem-repo'])('loses nothing of a run that finishes meanwhile, in %s', async (storageKind) => {
    const repository =
      storageKind === 'a folder'
        ? createAnchoredProject(undefined, { operations: createLoopOperations('build', 'verify') })
        : createMemRepoProject()
    if (storageKind !== 'a folder') {
      repository
        .edit(MOUNTS_PATH, ({ mounts }) =>
          Object.assign(mounts.find(({ mem }) => mem === 'kb').storage, { branch: 'kb' }),
        )
        .push()
    }
    const signalDirectory = new Directory(createTempDirectory())
    const waitCommand = `touch "${signalDirectory.resolvePath('started')}"; until [ -e "${signalDirectory.resolvePath('go')}" ]; do sleep 0.1; done`
    const pendingCheck = runLocalCheck(repository.write({ 'src/c.ts': 'edited' }), '--verify-command', waitCommand)
    while (!existsSync(signalDirectory.resolvePath('started'))) await sleep(50)
    const anchor = JSON.stringify({ artifact: 'src/b.ts', grain: 'file', class: 'anchored' })
    const createCommand = `memstead create --mem kb --type spec --title B --section identity=B --section purpose=B --anchor '${anchor}'`
    const run = await repository.cli(['run', '--json', '--operation', 'build', '--command', createCommand])
    signalDirectory.write({ go: '' })
    expect([run.report.result, (await pendingCheck).code]).toEqual(['progress', 0])
    expect(runEngine(repository, ['anchors', '--mem', 'kb']).anchors).toContainEqual(
      expect.objectContaining({ entity_id: 'kb--b', state: 'resolves' }),
    )
    expect((await repository.cli(['status', '--json'])).report.today.paidRuns).toBe(1)
  })

  test('under fail-on never gives advice, and promises only what a looping sync will do', async () => {
    const getSummary = async (binding) =>
      (await checkPullRequestChange(createAnchoredProject(undefined, binding), SOURCE_EDIT, { 'fail-on': 'never' }))
        .summary
    expect(await getSummary({ operations: createLoopOperations('sync', 'verify') })).toMatch(
      /Advice: 1 finding from this change\. The loop will repair it after the merge[\s\S]*accept --base/,
    )
    expect(await getSummary({})).toContain('No looping sync will repair it')
  })
})
