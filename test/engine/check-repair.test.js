// The command that a failed check prints is run as printed, and the check then passes.
import { chmodSync, readFileSync, symlinkSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { createAnchoredProject, openPullRequest, runCheckJob, SOURCE_EDIT, VERIFY_BINDING } from '../support/check.js'
import { buildFileAnchor, createEntity, runEngine, WITH_ENGINE } from '../support/engine.js'
import {
  createSource,
  createTempDirectory,
  createWorkspaceFiles,
  Directory,
  ENV,
  getBindingPath,
  Project,
  SOURCE_FILES,
  startProcess,
} from '../support/project.js'
import { ENGINE_PATH, isWindows, ROOT } from '../support/tools.js'

const LONG_SOURCE = Array.from(
  { length: 20 },
  (_, lineIndex) => `export const value${lineIndex} = ${lineIndex}\n`,
).join('')
const runCheck = (repository, failOn) => repository.cli(['check', '--base', 'origin/main', '--fail-on', failOn])

async function runPrintedCommand(repository, output) {
  const binDirectory = new Directory(createTempDirectory()).write({
    'memstead-loop': `#!/bin/sh\nexec "$NODE" "${join(ROOT, 'dist/cli/index.js')}" "$@"\n`,
  })
  chmodSync(binDirectory.resolvePath('memstead-loop'), 0o755)
  const [, command] = /^ {2}\$ (.*)$/m.exec(output)
  const env = { ...ENV, PATH: binDirectory.path + delimiter + process.env.PATH }
  const { code, stdout, stderr } = await startProcess('sh', ['-c', command], { cwd: repository.path, env }).done
  expect(code, `${command}\n${stdout}${stderr}`).toBe(0)
  return command
}

const createAnchorFactory = (path, overrides) => (repository) => [buildFileAnchor(repository, path, overrides)]
const withSecondAnchor = (createAnchors) => (repository) => [
  ...createAnchors(repository),
  buildFileAnchor(repository, 'src/c.ts'),
]
const createTreeAnchorFactory = (source) => () => [{ artifact: 'src/d', grain: 'tree', class: 'anchored', source }]
const backfillHashes = (repository) => runEngine(repository, ['verify-anchors', '--mem', 'kb'])
const createSymlinkAnchorFactory = (links) => (repository) => {
  for (const [path, target] of Object.entries(links)) symlinkSync(target, repository.resolvePath(path))
  return createAnchorFactory('src/link.ts')(repository)
}
const SHELL_SPECIAL_PATH = "src/it's $(a) file.ts"
const TAB_PATH = 'src/a\t%é.ts'
const FILES = {
  'src/long.ts': LONG_SOURCE,
  'src/d/x.ts': LONG_SOURCE.toUpperCase(),
  'src/@t/x.ts': 'x',
  'far.ts': 'far',
  [SHELL_SPECIAL_PATH]: 'odd',
  [TAB_PATH]: 'tab',
}
const createEntityAppender = (text) => (repository) =>
  repository.write({ 'kb/module-a.md': repository.read('kb/module-a.md') + text })

describe.skipIf(!ENGINE_PATH || isWindows).concurrent('the printed command clears', () => {
  test.for([
    ['an edit', { change: SOURCE_EDIT, prints: /^memstead-loop accept --base origin\/main$/ }],
    [
      'a rename',
      {
        anchors: createAnchorFactory('src/long.ts'),
        change: { 'src/long.ts': null, 'src/moved.ts': LONG_SOURCE },
        prints: /^memstead-loop/,
      },
    ],
    [
      'a deletion',
      {
        anchors: withSecondAnchor(createAnchorFactory('src/a.ts')),
        change: { 'src/a.ts': null },
        prints: /^memstead-loop/,
      },
    ],
    [
      "the deletion of an entity's last file",
      { change: { 'src/a.ts': null }, prints: /\|\| memstead delete kb--module-a/ },
    ],
    [
      'a rename, with no exclusion of the new name',
      {
        anchors: createAnchorFactory('src/long.ts'),
        change: { 'src/long.ts': null, 'src/moved.ts': LONG_SOURCE },
        failOn: 'findings',
        prints: /^[^&]*$/,
      },
    ],
    [
      'an edit, and leaves older drift',
      {
        anchors: withSecondAnchor(createAnchorFactory('src/a.ts')),
        before: (repository) => repository.write({ 'src/c.ts': 'old' }),
        change: SOURCE_EDIT,
        prints: /main$/,
      },
    ],
    [
      'a lost passage',
      { anchors: createAnchorFactory('src/a.ts', { grain: 'span', span: '// a' }), change: { 'src/a.ts': 'other' } },
    ],
    [
      'an edit under a tree',
      { anchors: createTreeAnchorFactory('code'), before: backfillHashes, change: { 'src/d/y.ts': 'y' } },
    ],
    [
      'a renamed tree',
      {
        anchors: createTreeAnchorFactory('code'),
        before: backfillHashes,
        change: { 'src/d': null, 'src/e/x.ts': FILES['src/d/x.ts'] },
        prints: /^memstead-loop/,
      },
    ],
    ['a tree with no source', { anchors: createTreeAnchorFactory(), change: { 'src/d/x.ts': 'y' } }],
    [
      'an anchor with no hash',
      { anchors: createAnchorFactory('src/a.ts', { content: undefined }), change: SOURCE_EDIT },
    ],
    [
      'an edit behind a link',
      { anchors: createSymlinkAnchorFactory({ 'src/link.ts': '../far.ts' }), change: { 'far.ts': 'edited' } },
    ],
    [
      'a link on the way that now points elsewhere',
      {
        anchors: createSymlinkAnchorFactory({ 'src/link.ts': '../hop.ts', 'hop.ts': 'far.ts' }),
        change: (repository) => repository.exec('ln', ['-sf', 'src/b.ts', 'hop.ts']),
      },
    ],
    [
      'a file that became a directory',
      {
        anchors: withSecondAnchor(createAnchorFactory('src/a.ts')),
        change: { 'src/a.ts': null, 'src/a.ts/i.ts': 'i' },
      },
    ],
    ['a last file that became a directory', { change: { 'src/a.ts': null, 'src/a.ts/i.ts': 'i' } }],
    [
      'a path with an @',
      {
        anchors: withSecondAnchor(createAnchorFactory('src/@t/x.ts')),
        change: { 'src/@t/x.ts': 'y' },
        failOn: 'findings',
      },
    ],
    [
      'old drift in an edited entity',
      {
        anchors: createAnchorFactory(SHELL_SPECIAL_PATH),
        before: (repository) => repository.write({ [SHELL_SPECIAL_PATH]: 'edited' }),
        change: createEntityAppender('More.\n'),
      },
    ],
    [
      'a span on a path with an @',
      {
        anchors: createAnchorFactory('src/@t/x.ts#L1-L1', { grain: 'span' }),
        change: { 'src/@t/x.ts': 'y' },
        prints: /^memstead update/,
      },
    ],
    [
      'old drift on a path with a tab',
      {
        anchors: createAnchorFactory(TAB_PATH),
        before: (repository) => repository.write({ [TAB_PATH]: 'edited' }),
        change: createEntityAppender('More.\n'),
      },
    ],
    [
      'an older anchor that the engine cannot judge, in an edited entity',
      {
        anchors: createAnchorFactory('src/a.ts', { hash_stability: 'unstable' }),
        before: (repository) => repository.write(SOURCE_EDIT),
        change: createEntityAppender('More.\n'),
        failOn: 'findings',
      },
    ],
    [
      'an edit, beside a broken binding',
      {
        before: (repository) =>
          repository.write({
            [getBindingPath('far/far')]: {
              ...repository.json(getBindingPath('kb/app')),
              destination_mem: 'far',
              sources: [createSource('far.ts')],
              operations: 1,
            },
          }),
        change: SOURCE_EDIT,
      },
    ],
    ['a new file', { change: { [`${SHELL_SPECIAL_PATH}x`]: 'new' }, failOn: 'findings' }],
    [
      'a new file that an entity names',
      { before: createEntityAppender('See src/new.ts.\n'), change: { 'src/new.ts': 'new' }, failOn: 'findings' },
    ],
    [
      'all that was there',
      { before: (repository) => repository.write(SOURCE_EDIT), change: { 'src/b.ts': 'edited' }, failOn: 'all' },
    ],
  ])('%s', async ([, { anchors, before, change, failOn = 'drift', prints = /./ }]) => {
    const repository = createAnchoredProject(anchors, {}, FILES)
    if (before) {
      before(repository)
      repository.push()
    }
    if (typeof change === 'function') change(repository)
    else repository.write(change)
    const failedCheck = await runCheck(repository, failOn)
    expect(failedCheck.code).toBe(1)
    expect(await runPrintedCommand(repository, failedCheck.stdout)).toMatch(prints)
    expect(await runCheck(repository, failOn)).toMatchObject({ code: 0 })
  })

  test('the deletion of a last file, and keeps an entity that was rewritten since', async () => {
    const repository = createAnchoredProject().write({ 'src/a.ts': null })
    const failedCheck = await runCheck(repository, 'drift')
    createEntityAppender('It was removed.\n')(repository)
    repository.commit()
    await runPrintedCommand(repository, failedCheck.stdout)
    expect([repository.has('kb/module-a.md'), (await runCheck(repository, 'drift')).code]).toEqual([true, 0])
  })

  test('the deletion of linked entities, once the referrer that it names is edited', async () => {
    const repository = createAnchoredProject()
    for (const name of 'yz') {
      createEntity(repository, name, [buildFileAnchor(repository, name === 'y' ? 'src/c.ts' : 'src/b.ts')], {
        mem: 'kb',
      })
      runEngine(repository, ['relate', `kb--${name}`, 'USES', 'kb--module-a'])
    }
    repository.push()
    const failedCheck = await runCheck(repository.write({ 'src/a.ts': null, 'src/b.ts': null }), 'drift')
    expect(failedCheck.stdout).toContain('remove the links to it from kb--y.')
    runEngine(repository, ['relate', '--remove', 'kb--y', 'USES', 'kb--module-a'])
    await runPrintedCommand(repository, failedCheck.stdout)
    expect([repository.has('kb/module-a.md'), (await runCheck(repository, 'drift')).code]).toEqual([false, 0])
  })

  test("a move of an entity's file, whose anchors then show drift again", async () => {
    const repository = createAnchoredProject()
    repository.git('mv', 'kb/module-a.md', 'kb/moved.md')
    const failedCheck = await runCheck(repository, 'drift')
    expect([failedCheck.code, (await runCheck(repository, 'never')).code]).toEqual([1, 0])
    await runPrintedCommand(repository, failedCheck.stdout)
    expect((await runCheck(repository, 'drift')).code).toBe(0)
    repository.push()
    expect((await runCheck(repository.write(SOURCE_EDIT), 'drift')).stdout).toContain('Check that kb--moved')
  })

  test('a mention, with an anchor that measures the next change', async () => {
    const repository = createAnchoredProject()
    createEntityAppender('See src/b.ts.\n')(repository)
    await runPrintedCommand(repository, (await runCheck(repository, 'findings')).stdout)
    const { anchors } = runEngine(repository, ['anchors', '--mem', 'kb'])
    expect(anchors.map((anchor) => `${anchor.artifact} ${anchor.state}`)).toEqual([
      'src/a.ts resolves',
      'src/b.ts resolves',
    ])
  })

  test("the deletion of a link's file, under a pointer", async () => {
    const createAnchors = (repository) =>
      withSecondAnchor(createSymlinkAnchorFactory({ 'src/link.ts': '../far.ts' }))(repository).map((anchor) => ({
        ...anchor,
        source: 'code',
      }))
    const repository = createAnchoredProject(
      createAnchors,
      { sources: [createSource('**', { pointer: 'src' })] },
      FILES,
    )
    const failedCheck = await runCheck(repository.write({ 'far.ts': null }), 'drift')
    await runPrintedCommand(repository, failedCheck.stdout)
    expect([failedCheck.code, (await runCheck(repository, 'drift')).code]).toEqual([1, 0])
  })

  test('a pull request on a workspace in a subdirectory, whose base has anchored the file since', async () => {
    const workspaceEntries = Object.entries(
      createWorkspaceFiles({ 'mem/app': { ...VERIFY_BINDING, sources: [createSource('src/**', { pointer: '..' })] } }),
    )
    const repository = new Project(
      { ...SOURCE_FILES, ...Object.fromEntries(workspaceEntries.map(([path, content]) => [`kb/${path}`, content])) },
      WITH_ENGINE,
    )
    repository.git('branch', 'early')
    createEntity(repository, 'A', [buildFileAnchor(repository, 'src/a.ts', { artifact: '../src/a.ts' })], {
      mem: 'mem',
      cwd: 'kb',
    })
    repository.push()
    const checkPullRequest = (change) =>
      runCheckJob(repository, openPullRequest(repository, change), { workspace: 'kb' })
    const failedCheck = await checkPullRequest((repository) => {
      repository.git('reset', '--hard', 'early')
      repository.write(SOURCE_EDIT)
    })
    expect(failedCheck.annotations[0].message).toContain(failedCheck.report.repair)
    expect(failedCheck.summary).toContain('Commit, run this')
    repository.git('checkout', 'feature')
    expect(await runPrintedCommand(repository, failedCheck.stdout)).toMatch(
      /^git pull .* && memstead-loop accept .* --workspace kb$/,
    )
    const fixCommit = repository.commit()
    repository.git('checkout', 'main')
    expect(await checkPullRequest((repository) => repository.git('reset', '--hard', fixCommit))).toMatchObject({
      code: 0,
      marks: [],
    })
  })

  test("a pull request that deletes an entity's last file, in a clone that lacks the base", async () => {
    const repository = createAnchoredProject()
    const options = openPullRequest(repository, { 'src/a.ts': null })
    const failedCheck = await runCheckJob(repository, options)
    repository.git('clone', '--no-local', '--single-branch', '--branch', 'feature', '.', '../reader')
    const clone = new Directory(repository.resolvePath('../reader'), WITH_ENGINE)
    clone.git('remote', 'set-url', 'origin', repository.url)
    expect(() => clone.git('cat-file', '-e', options.tip)).toThrow()
    expect(await runPrintedCommand(clone, failedCheck.stdout)).toMatch(/^git fetch origin \w{40} && /)
    expect([clone.has('kb/module-a.md'), (await clone.cli(['check', '--base', options.tip])).code]).toEqual([false, 0])
  })

  test("two branches' repairs, which git merges with the documented attribute", async () => {
    const [attribute] = /^\S+ merge=union$/m.exec(readFileSync(join(ROOT, 'docs/checks.md'), 'utf8'))
    const repository = createAnchoredProject()
    createEntity(repository, 'B', [buildFileAnchor(repository, 'src/b.ts')], { mem: 'kb' })
    repository.push()
    for (const [name, entity] of [
      ['a', 'kb--module-a'],
      ['b', 'kb--b'],
    ]) {
      repository.git('checkout', '-b', name, 'main')
      runEngine(repository.write({ [`src/${name}.ts`]: 'edited' }), [
        'update',
        entity,
        '--auto-hash',
        '--section',
        'identity=Two',
      ])
      await runPrintedCommand(repository, (await runCheck(repository, 'drift')).stdout)
      repository.commit()
    }
    expect(() => repository.git('merge', 'a')).toThrow()
    expect(repository.git('diff', '--name-only', '--diff-filter=U')).toBe('kb/.memstead/changes.jsonl')
    repository.git('merge', '--abort')
    repository.commit({ '.gitattributes': `${attribute}\n` })
    repository.git('merge', 'a')
    expect((await runCheck(repository, 'drift')).code).toBe(0)
  })
})
