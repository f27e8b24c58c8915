import { symlinkSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import {
  checkPullRequestChange,
  createAnchoredProject,
  openPullRequest,
  runCheckJob,
  SOURCE_EDIT,
  VERIFY_BINDING,
} from '../support/check.js'
import {
  buildFileAnchor,
  cloneMemRepo,
  createEntity,
  createMemRepoProject,
  enableAllLoops,
  runEngine,
  WITH_ENGINE,
} from '../support/engine.js'
import {
  createLoopOperations,
  createSource,
  createTempDirectory,
  createWorkspaceFiles,
  Directory,
  getBindingPath,
  Project,
  SOURCE_FILES,
} from '../support/project.js'
import { parseWorkflowCommands } from '../support/runner.js'
import { ENGINE_PATH, isWindows, PATH_WITHOUT_ENGINE } from '../support/tools.js'

describe.skipIf(!ENGINE_PATH).concurrent('a pull-request check', () => {
  test("fails on a drifted anchor, names the entity's file, and ends with the repair", async () => {
    const stepResult = await checkPullRequestChange(createAnchoredProject(), SOURCE_EDIT)
    expect([stepResult.code, stepResult.marks]).toEqual([1, ['error src/a.ts']])
    expect(stepResult.annotations[0].message).toContain('kb--module-a (kb/module-a.md)')
    expect(stepResult.summary).toMatch(
      /From this change \(1\)[\s\S]*Already there<\/h4><p>3 findings[^<]*<\/p>\n[\s\S]*accept --base \w{40}<\/pre>\s*$/,
    )
  })

  test('marks the lines of an anchor with a span', async () => {
    const repository = createAnchoredProject(
      (repository) => [buildFileAnchor(repository, 'src/a.ts#L2-L3', { grain: 'span' })],
      {},
      { 'src/a.ts': '1\n2\n3\n' },
    )
    expect((await checkPullRequestChange(repository, { 'src/a.ts': '1\n2\n4\n' })).marks).toEqual([
      'error src/a.ts,line=2,endLine=3',
    ])
  })

  test.each([
    ['a deleted anchored file', { 'src/a.ts': null }, ['error src/a.ts']],
    [
      'a renamed one',
      { 'src/a.ts': null, 'src/z.ts': SOURCE_FILES['src/a.ts'] },
      ['error src/a.ts', 'warning src/z.ts'],
    ],
  ])('fails on %s', async (_, change, expectedMarks) => {
    expect(await checkPullRequestChange(createAnchoredProject(), change)).toMatchObject({
      code: 1,
      marks: expectedMarks,
    })
  })

  test.each([
    ['drift', 0, ['warning src/new.ts']],
    ['findings', 1, ['error src/new.ts']],
    ['all', 1, ['new', 'b', 'c', 'landed-meanwhile'].map((name) => `error src/${name}.ts`)],
    ['never', 0, ['warning src/new.ts']],
  ])('on a new uncovered file under fail-on %s', async (failOn, expectedCode, expectedMarks) => {
    expect(
      await checkPullRequestChange(createAnchoredProject(), { 'src/new.ts': 'new' }, { 'fail-on': failOn }),
    ).toMatchObject({
      code: expectedCode,
      marks: expectedMarks,
    })
  })

  test('passes with old drift in an untouched file, and lists it as already there', async () => {
    const repository = createAnchoredProject()
    repository.push(SOURCE_EDIT)
    const stepResult = await checkPullRequestChange(repository, { 'src/b.ts': 'changed' })
    expect([stepResult.code, stepResult.marks]).toEqual([0, ['warning src/b.ts']])
    expect(stepResult.report.findings).toContainEqual(
      expect.objectContaining({ class: 'drifted', isTheChanges: false }),
    )
  })

  test.each([
    ['a mem with nothing anchored', () => []],
    ['a URL anchor', () => [{ artifact: 'https://example.com/x', grain: 'url', class: 'anchored' }]],
  ])('passes on %s, with a notice that no drift can show', async (_, createAnchors) => {
    const stepResult = await checkPullRequestChange(createAnchoredProject(createAnchors), SOURCE_EDIT)
    expect([stepResult.code, parseWorkflowCommands(stepResult.stdout).some(({ name }) => name === 'notice')]).toEqual([
      0,
      true,
    ])
  })

  test('fails on a changed file whose anchor has no hash, and on no other', async () => {
    const repository = createAnchoredProject((repository) => [
      buildFileAnchor(repository, 'src/a.ts', { content: undefined }),
    ])
    expect((await checkPullRequestChange(repository, { 'src/b.ts': 'changed' })).code).toBe(0)
    expect(await checkPullRequestChange(repository, SOURCE_EDIT, { 'fail-on': 'never' })).toMatchObject({
      code: 1,
      notes: expect.stringContaining('has no hash'),
    })
  })

  test.each([
    ['a scope that starts with ./', () => createAnchoredProject(undefined, { sources: [createSource('./src/**')] })],
    ['a bare directory as the scope', () => createAnchoredProject(undefined, { sources: [createSource('src')] })],
    [
      'an anchor of an earlier binding',
      () => {
        const repository = createAnchoredProject()
        repository
          .edit('kb/.memstead/anchors.json', ({ entities }) =>
            Object.assign(entities['kb--module-a'][0], { binding: 'old' }),
          )
          .push()
        return repository
      },
    ],
  ])("sees drift that the engine's verify skips: %s", async (_, createRepository) => {
    expect(await checkPullRequestChange(createRepository(), SOURCE_EDIT)).toMatchObject({
      code: 1,
      marks: expect.arrayContaining(['error src/a.ts']),
    })
  })

  test("sees each of an entity's anchors on one file", async () => {
    const createSpanAnchor = (repository) => buildFileAnchor(repository, 'src/a.ts', { grain: 'span', span: '// a' })
    const hashlessRepository = createAnchoredProject((repository) => [
      buildFileAnchor(repository, 'src/a.ts', { content: undefined }),
      createSpanAnchor(repository),
    ])
    expect(await checkPullRequestChange(hashlessRepository, SOURCE_EDIT)).toMatchObject({
      code: 1,
      notes: expect.stringContaining('has no hash'),
    })

    const driftedRepository = createAnchoredProject((repository) => [
      buildFileAnchor(repository, 'src/a.ts'),
      createSpanAnchor(repository),
    ])
    driftedRepository.push(SOURCE_EDIT)
    const addEntity = (repository) =>
      createEntity(repository, 'Module b', [buildFileAnchor(repository, 'src/b.ts')], { mem: 'kb' })
    expect((await checkPullRequestChange(driftedRepository, addEntity)).code).toBe(0)
  })

  test('fails on an entity that this change made unreadable, and not on one that was so before', async () => {
    const repository = createAnchoredProject()
    const conflictedFiles = { 'kb/module-a.md': `${repository.read('kb/module-a.md')}<<<<<<< a\n=======\n>>>>>>> b\n` }
    expect(await checkPullRequestChange(repository, conflictedFiles)).toMatchObject({
      code: 1,
      notes: expect.stringContaining('kb/module-a.md has conflict markers'),
    })
    repository.push(conflictedFiles)
    expect((await checkPullRequestChange(repository, { 'src/b.ts': 'changed' })).code).toBe(0)
  })

  test('fails on an anchored file that became a directory', async () => {
    const stepResult = await checkPullRequestChange(createAnchoredProject(), {
      'src/a.ts': null,
      'src/a.ts/index.ts': 'moved',
    })
    expect([stepResult.code, stepResult.notes]).toEqual([1, expect.stringContaining('is now a directory')])
  })

  test('fails on an anchored directory that became a file', async () => {
    const repository = createAnchoredProject(
      () => [{ artifact: 'src/d', grain: 'tree', class: 'anchored' }],
      {},
      { 'src/d/x.ts': 'x' },
    )
    const stepResult = await checkPullRequestChange(repository, (repository) =>
      repository.write({ 'src/d': null }).write({ 'src/d': 'a file' }),
    )
    expect([stepResult.code, stepResult.notes]).toEqual([1, expect.stringContaining('is now a file')])
  })

  test('takes an entity file left blank as deleted', async () => {
    const stepResult = await checkPullRequestChange(
      createAnchoredProject(),
      { 'kb/module-a.md': '' },
      { 'fail-on': 'findings' },
    )
    expect([stepResult.code, stepResult.marks]).toEqual([1, ['error src/a.ts']])
  })

  test.each(['a', 'b'])(
    'tells apart anchors on one name in two sources, when it changes in %s',
    async (changedSource) => {
      const sources = ['a', 'b'].map((name) => createSource('**', { name, pointer: name }))
      const createAnchor = (source, anchorClass) => ({
        artifact: 'i.ts',
        grain: 'file',
        class: anchorClass,
        source,
        content: source,
      })
      const createAnchors = () => [createAnchor('a', 'anchored'), createAnchor('b', 'derived')]
      const stepResult = await checkPullRequestChange(
        createAnchoredProject(createAnchors, { sources }, { 'a/i.ts': 'a', 'b/i.ts': 'b' }),
        {
          [`${changedSource}/i.ts`]: 'new',
        },
      )
      expect([stepResult.code, stepResult.marks]).toEqual([1, [`error ${changedSource}/i.ts`]])
    },
  )

  test.skipIf(isWindows)(
    'sees drift through a link to the workspace, and through a pointer that is a link',
    async () => {
      const createSymlinkAnchors = (repository) => {
        symlinkSync('src', repository.resolvePath('code'))
        symlinkSync('.', repository.resolvePath('here'))
        return [buildFileAnchor(repository, 'code/a.ts')]
      }
      const repository = createAnchoredProject(createSymlinkAnchors, {
        sources: [createSource('**', { pointer: 'code' })],
      })
      const stepResult = await checkPullRequestChange(repository, SOURCE_EDIT, { workspace: 'here' })
      expect([stepResult.code, stepResult.report.findings[0]]).toMatchObject([
        1,
        { class: 'drifted', isTheChanges: true },
      ])
    },
  )

  test('warns of a change that takes the verify block away', async () => {
    const repository = createAnchoredProject()
    const removeVerifyBlock = (repository) =>
      repository.edit(getBindingPath('kb/app'), (binding) =>
        Object.assign(binding, { operations: createLoopOperations('build') }),
      )
    expect((await checkPullRequestChange(repository, removeVerifyBlock)).notes).toContain(
      'leaves kb/app with no verify block',
    )
  })

  test('fails on an anchor with no hash in a submodule that moved', async () => {
    const repository = createAnchoredProject(() => [])
    repository.git('submodule', 'add', new Project(SOURCE_FILES).url, 'src/lib')
    createEntity(repository, 'Lib', [buildFileAnchor(repository, 'src/lib/src/a.ts', { content: undefined })], {
      mem: 'kb',
    })
    const base = repository.commit()
    new Directory(repository.resolvePath('src/lib')).commit(SOURCE_EDIT)
    expect(await repository.cli(['check', '--json', '--base', base])).toMatchObject({
      code: 1,
      notes: expect.stringContaining('has no hash'),
    })
  })

  test('reports an anchor on a path with an @ only when that file changes', async () => {
    const path = 'src/@types/x.ts'
    const repository = createAnchoredProject((repository) => [buildFileAnchor(repository, path)], {}, { [path]: 'x' })
    expect((await checkPullRequestChange(repository, SOURCE_EDIT)).code).toBe(0)
    expect(await checkPullRequestChange(repository, { [path]: 'y' })).toMatchObject({
      code: 1,
      notes: expect.stringContaining('cuts a path'),
    })
  })

  test('warns of a removed binding, and of an anchor with no hash whose entity was edited', async () => {
    const repository = createAnchoredProject((repository) => [
      buildFileAnchor(repository, 'src/a.ts', { content: undefined }),
    ])
    const editStep = await checkPullRequestChange(repository, {
      ...SOURCE_EDIT,
      'kb/module-a.md': `${repository.read('kb/module-a.md')}\n`,
    })
    expect([editStep.code, editStep.annotations[0]]).toMatchObject([
      0,
      { name: 'warning', message: expect.stringContaining('has no hash') },
    ])
    expect((await checkPullRequestChange(repository, { [getBindingPath('kb/app')]: null })).notes).toContain(
      'removes the binding kb/app',
    )
  })

  test('resolves an artifact that is relative to the pointer', async () => {
    const createAnchors = (repository) => [
      buildFileAnchor(repository, 'src/a.ts', { artifact: 'a.ts', source: 'code' }),
    ]
    const repository = createAnchoredProject(createAnchors, { sources: [createSource('**', { pointer: 'src' })] })
    expect((await checkPullRequestChange(repository, SOURCE_EDIT)).marks).toEqual(['error src/a.ts'])
    expect((await checkPullRequestChange(repository, { 'src/a.ts': null })).marks).toEqual(['error src/a.ts'])
  })

  test('names paths from the repository root for a workspace in a subdirectory', async () => {
    const workspaceEntries = Object.entries(
      createWorkspaceFiles({ 'mem/app': { ...VERIFY_BINDING, sources: [createSource('src/**', { pointer: '..' })] } }),
    )
    const repository = new Project(
      { ...SOURCE_FILES, ...Object.fromEntries(workspaceEntries.map(([path, content]) => [`kb/${path}`, content])) },
      WITH_ENGINE,
    )
    createEntity(repository, 'Module a', [buildFileAnchor(repository, 'src/a.ts', { artifact: '../src/a.ts' })], {
      mem: 'mem',
      cwd: 'kb',
    })
    repository.push()
    const stepResult = await checkPullRequestChange(repository, SOURCE_EDIT, { workspace: 'kb' })
    expect([stepResult.marks, stepResult.report.findings[0].entityFile]).toEqual([
      ['error src/a.ts'],
      'kb/mem/module-a.md',
    ])
  })

  test("takes a file under a tree anchor as the change's", async () => {
    const repository = createAnchoredProject(
      () => [{ artifact: 'src/lib', grain: 'tree', class: 'anchored', source: 'code' }],
      {},
      { 'src/lib/x.ts': 'x' },
    )
    runEngine(repository, ['projection', 'verify', 'kb/app'])
    repository.write({ '.memstead.cache': null }).push()
    const stepResult = await checkPullRequestChange(repository, { 'src/lib/x.ts': 'changed' })
    expect([stepResult.marks, stepResult.report.findings[0].class]).toEqual([['error src/lib/x.ts'], 'drifted'])
  })

  test.each([
    ['through the engine', (repository) => runEngine(repository, ['delete', 'kb--module-a'])],
    ['by hand', { 'kb/module-a.md': null }],
  ])("takes what an entity deleted %s leaves uncovered as the change's", async (_, change) => {
    expect((await checkPullRequestChange(createAnchoredProject(), change, { 'fail-on': 'findings' })).marks).toEqual([
      'error src/a.ts',
    ])
  })

  test('passes when source and entity are fixed together', async () => {
    const stepResult = await checkPullRequestChange(createAnchoredProject(), (repository) => {
      const anchor = JSON.stringify(buildFileAnchor(repository.write(SOURCE_EDIT), 'src/a.ts'))
      runEngine(repository, ['update', 'kb--module-a', '--auto-hash', '--section', 'identity=Two', '--anchor', anchor])
    })
    expect([stepResult.code, stepResult.marks]).toEqual([0, []])
  })

  test('of 300 findings annotates the worst, shows the true total, and reports them all', async () => {
    const addedFiles = Object.fromEntries(Array.from({ length: 299 }, (_, index) => [`src/0/${index}.ts`, 'new']))
    const stepResult = await checkPullRequestChange(
      createAnchoredProject(),
      { ...addedFiles, ...SOURCE_EDIT },
      { 'fail-on': 'findings' },
    )
    expect([stepResult.marks.length, stepResult.marks[0], stepResult.annotations[9].message]).toEqual([
      10,
      'error src/a.ts',
      expect.stringContaining('300 errors'),
    ])
    expect([
      stepResult.summary.includes('300 findings'),
      stepResult.report.findings.filter(({ fails }) => fails).length,
    ]).toEqual([true, 300])
  })

  test('sees every new file even beside a source that covers none', async () => {
    const repository = createAnchoredProject(undefined, {
      sources: [createSource(), createSource('nothing/**', { name: 'empty' })],
    })
    const addedFiles = Object.fromEntries([...'uvwxyz'].map((name) => [`src/${name}.ts`, name]))
    expect((await checkPullRequestChange(repository, addedFiles, { 'fail-on': 'findings' })).marks).toEqual([
      ...Object.keys(addedFiles).map((path) => `error ${path}`),
      'warning',
    ])
  })

  test("compares a merge group on a release branch with that event's base", async () => {
    const repository = createAnchoredProject()
    repository.git('checkout', '-b', 'release')
    repository.commit(SOURCE_EDIT)
    const { tip, ref } = openPullRequest(repository, { 'src/b.ts': 'changed' }, 'release')
    const stepResult = await runCheckJob(repository, {
      ref,
      event: 'merge_group',
      payload: { merge_group: { base_sha: tip } },
    })
    expect([stepResult.code, stepResult.marks, stepResult.report.base]).toEqual([0, ['warning src/b.ts'], tip])
  })

  test("finds the merge base when the pull request's head is checked out, and refuses a checkout without it", async () => {
    const repository = createAnchoredProject()
    const pullRequest = openPullRequest(repository, SOURCE_EDIT)
    pullRequest.payload.pull_request.base.sha = pullRequest.tip
    expect((await runCheckJob(repository, { ...pullRequest, checkout: 'refs/pull/1/head' })).marks).toEqual([
      'error src/a.ts',
    ])
    const targetStep = await runCheckJob(repository, { ...pullRequest, event: 'pull_request_target', checkout: 'main' })
    expect([targetStep.code, targetStep.notes]).toEqual([1, expect.stringContaining('does not hold the pull request')])
  })

  test('verifies only the bindings that are touched, and needs no engine for none', async () => {
    const otherBindings = {
      'kb/docs': { ...VERIFY_BINDING, sources: [createSource('docs/**')] },
      'kb/odd': { sources: [createSource('odd/**')], operations: 'broken' },
    }
    const repository = createAnchoredProject(
      undefined,
      {},
      createWorkspaceFiles({ 'kb/app': VERIFY_BINDING, ...otherBindings }),
    )
    expect((await checkPullRequestChange(repository, { 'src/b.ts': 'x' })).report).toMatchObject({
      result: 'passed',
      checked: ['kb/app'],
      untouched: 1,
    })
    const options = { ...openPullRequest(repository, { 'README.md': 'x' }), env: { PATH: PATH_WITHOUT_ENGINE } }
    expect((await runCheckJob(repository, options)).report).toMatchObject({ result: 'passed', checked: [] })
    expect((await checkPullRequestChange(repository, { 'odd/x.ts': 'x' })).notes).toContain(
      'kb/odd could not be checked',
    )
  })

  test("counts a verify-command's exit code too", async () => {
    const stepResult = await checkPullRequestChange(
      createAnchoredProject(),
      { 'src/b.ts': 'x' },
      { 'verify-command': 'cat "$MEMSTEAD_TASK_FILE"; exit 6' },
    )
    expect([stepResult.code, stepResult.notes]).toEqual([1, expect.stringContaining('exited with code 6')])
    expect(stepResult.stdout).toMatch(/"modified": \[\s*"src\/b.ts"/)
  })

  test("leaves a mem-repo's branches where they were", async () => {
    const repository = createMemRepoProject()
    const anchors = [
      buildFileAnchor(repository, 'src/a.ts'),
      buildFileAnchor(repository, 'src/b.ts', { content: undefined }),
    ]
    createEntity(repository, 'Module a', anchors, { mem: 'kb' })
    runEngine(repository, ['push', '--all'])
    const stepResult = await runCheckJob(repository, openPullRequest(repository, SOURCE_EDIT), {}, (job) =>
      cloneMemRepo(job, repository),
    )
    expect(stepResult.marks).toEqual(['error src/a.ts'])
    const getBranchTips = (directory) => directory.git('-C', 'mem-repo', 'rev-parse', 'kb', '__MEMSTEAD')
    expect(getBranchTips(stepResult.job)).toBe(getBranchTips(repository))
  })

  test.each([
    ['a broken binding', { [getBindingPath('kb/app')]: '{' }, {}, 'is not valid JSON'],
    ['an event with no base', SOURCE_EDIT, { event: 'schedule', payload: {} }, 'names no base'],
    [
      'a base that cannot be fetched',
      SOURCE_EDIT,
      { event: 'merge_group', payload: { merge_group: { base_sha: 'a'.repeat(40) } } },
      'origin does not have it',
    ],
  ])('fails with the cause on %s', async (_, change, options, expectedMessage) => {
    const repository = createAnchoredProject()
    const stepResult = await runCheckJob(
      repository,
      { ...openPullRequest(repository, change), ...options },
      { mode: 'check' },
    )
    expect([stepResult.code, stepResult.notes]).toEqual([1, expect.stringContaining(expectedMessage)])
  })

  test.skipIf(isWindows).each(['Segmentation fault', '{"format":"memstead-verify/v2"}'])(
    'fails on an engine that prints %s',
    async (output) => {
      const binDirectory = new Directory(createTempDirectory()).write({
        memstead: `#!/bin/sh\n[ "$1" = --version ] && echo memstead 9.0.0 || echo '${output}'\n`,
      })
      binDirectory.exec('chmod', ['+x', 'memstead'])
      const repository = createAnchoredProject()
      const stepResult = await runCheckJob(repository, {
        ...openPullRequest(repository, SOURCE_EDIT),
        env: { PATH: `${binDirectory.path}:${PATH_WITHOUT_ENGINE}` },
      })
      expect([stepResult.code, stepResult.notes]).toEqual([
        1,
        expect.stringMatching(/newer than 0\.25\.0[\s\S]*did not print the JSON/),
      ])
    },
  )

  test('from the CLI counts uncommitted work, and keeps local state as it was', async () => {
    const repository = createAnchoredProject()
    enableAllLoops(repository, 'kb/app')
    repository.commit()
    await repository.cli(['run'])
    const listChecksums = () =>
      repository.exec('bash', ['-c', 'find .memstead* kb -type f -exec cksum {} + | sort; find .memstead* kb | sort'])
    const checksumsBefore = listChecksums()
    const { code, report } = await repository
      .write({ ...SOURCE_EDIT, 'src/new.ts': 'x' })
      .cli(['check', '--base', 'main', '--json'])
    expect([
      code,
      report.findings.filter((finding) => finding.isTheChanges).map((finding) => finding.file),
      listChecksums(),
    ]).toEqual([1, ['src/a.ts', 'src/new.ts'], checksumsBefore])
    expect((await repository.cli(['check', '--base', 'nope', '--json'])).notes).toContain('"nope" is not a commit')
  })
})
