import { chmodSync } from 'node:fs'
import { delimiter } from 'node:path'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { extractWorkflow } from '../support/act.js'
import {
  buildFileAnchor,
  createEntity,
  createMemRepoProject,
  createQuickstartProject,
  runEngine,
  SCRIPTED_AGENT,
  WITH_ENGINE,
} from '../support/engine.js'
import { buildReleaseAssets, startMirror } from '../support/mirror.js'
import {
  createLoopOperations,
  createSource,
  createTempDirectory,
  createWorkspaceFiles,
  Directory,
  getBindingPath,
  ONE_SHOT,
  Project,
  SOURCE_FILES,
} from '../support/project.js'
import { ENGINE_PATH, findTool, PATH_WITHOUT_ENGINE, ROOT } from '../support/tools.js'

const WORKFLOW_PATH = '.github/workflows/memstead.yml'
const createProject = (files) => new Project({ ...SOURCE_FILES, ...files }, WITH_ENGINE)
const listTriggers = (repository, bindingId) =>
  Object.entries(repository.json(getBindingPath(bindingId)).operations).map(
    ([name, { trigger }]) => `${name} ${trigger}`,
  )
/** Lists every directory and file outside .git, with each file's checksum. */
const listChecksums = (directory) =>
  directory.exec('sh', ['-c', 'find . -name .git -prune -o -type d -print -o -type f -exec cksum {} + | sort'])

async function runInit(repository, ...args) {
  const run = await repository.cli(['init', ...args])
  expect(run.code, run.stdout + run.stderr).toBe(0)
  return run.stdout
}

/** Returns the files that are assigned to a build of `bindingId`. */
async function listScope(repository, bindingId) {
  repository.edit(getBindingPath(bindingId), ({ operations }) => Object.assign(operations.build, { batch_size: 100 }))
  const { report } = await repository.cli(['run', '--json', '--command', 'cp "$MEMSTEAD_TASK_FILE" ../task.json'])
  const files = repository.json('../task.json').batch.files.sort()
  const { coverage } = runEngine(repository, ['projection', 'verify', bindingId, '--full']).report
  expect([report.health[0].files, coverage.uncovered.sort()]).toEqual([files.length, files])
  return files
}

describe.skipIf(!ENGINE_PATH).concurrent('init', () => {
  test('makes an empty mem with a looping binding, commits nothing, and changes nothing the second time', async () => {
    const repository = createProject()
    const head = repository.git('rev-parse', 'HEAD')
    const { stdout } = await repository.cli(['init', '--uses', 'acme/loop@v1'], { cwd: 'src' })
    expect(stdout).toContain('About 1 run of the agent. If each used all of its $2.00, that would be $2.00, and 1 day')
    expect(listTriggers(repository, 'kb/app')).toEqual(['build loop', 'sync loop', 'verify loop'])
    expect(repository.json('kb/.memstead/config.json').syncState).toEqual({ 'kb/app/app#synced': head })
    expect([runEngine(repository, ['list'])._total, repository.git('rev-parse', 'HEAD')]).toEqual([0, head])
    expect(repository.git('check-attr', 'merge', 'kb/.memstead/changes.jsonl')).toContain('union')
    const readmeWorkflow = extractWorkflow(new Directory(ROOT).read('README.md')).replace(
      'OWNER/memstead-loop',
      'acme/loop',
    )
    expect(repository.read(WORKFLOW_PATH)).toContain(readmeWorkflow)
    expect([stdout.includes('OWNER'), repository.has('.mcp.json')]).toEqual([false, false])

    repository.exec('bash', ['-c', /\$ (git add .*)/.exec(stdout)[1]], 'src')
    expect(repository.git('status', '--porcelain')).toBe('')
    const { reasons } = await repository.cli(['status', '--json'])
    expect(reasons).toMatchObject({ 'kb/app#build': 'selected', 'kb/app#sync': 'up-to-date' })

    repository.edit(getBindingPath('kb/app'), ({ operations }) =>
      Object.assign(operations.verify, { trigger: 'manual' }),
    )
    repository.write({ [WORKFLOW_PATH]: `${repository.read(WORKFLOW_PATH)}# Mine\n` })
    const checksumsBefore = listChecksums(repository)
    await runInit(repository)
    expect(listChecksums(repository)).toBe(checksumsBefore)
  })

  test('denies what nobody would describe, and nothing that only looks like it', async () => {
    const binaryContent = Buffer.of(0, 1, 2)
    const inScopeFiles = {
      ...SOURCE_FILES,
      'build/release.sh': 'x',
      'docs/guide.md': 'x',
      'src/LICENSE_check/index.ts': 'x',
      'src/license.ts': 'x',
      'src/vendor/shop.ts': 'x',
      'src/[id]/page.ts': 'x',
      'src/generator.ts': `${'\n'.repeat(9)}// @generated\n`,
      'src/text.dat': 'x',
      'api/spec/api.yaml': 'x',
      'spec/a_spec.rb': 'x',
      'spec/settings.yaml': 'x',
      'test/fuzz.cpp': 'x',
      'tests/openapi-spec.yaml': 'x',
      'tests/wire.proto': 'x',
      'dist/install.sh': 'x',
      'db/lint.py': '# @generated files are skipped here\n',
      'test/a.test.ts': 'x',
      'web/package.json': '{}',
      'notes.asc': '= AsciiDoc',
    }
    const repository = createProject({
      ...inScopeFiles,
      '.env': 'A=1',
      '.gitattributes': 'api/*.ts linguist-generated\r\n*.md text',
      'api/client.ts': 'x',
      'CHANGELOG.md': 'x',
      'docs/logo.png': binaryContent,
      LICENSE: 'x',
      'release.asc': '-----BEGIN PGP SIGNATURE-----\n',
      'src/[id]/blob.dat': binaryContent,
      'src/ü blob.dat': binaryContent,
      'src/a.pb.go': '// Code generated by protoc. DO NOT EDIT.\n',
      'test/views/hello.erb': 'x',
      'vendor/lib/x.go': 'x',
      'web/dist/app.js': 'x',
      'web/out/app.js.map': 'x',
      'web/yarn.lock': 'x',
      ...Object.fromEntries(Array.from({ length: 21 }, (_, index) => [`javadoc/${index}.html`, 'x'])),
    })
    await runInit(repository)
    expect(repository.read('.gitattributes')).toMatch(/\*\.md text\r\n.* merge=union\r\n$/)
    repository.commit()
    expect(await listScope(repository, 'kb/app')).toEqual(Object.keys(inScopeFiles).sort())
  })

  test('makes a rule of many files that are alike, and none of a single one', async () => {
    const packageEntries = Array.from({ length: 60 }, (_, index) => [
      [`pkg/${index}/zz_generated.deepcopy.go`, '// Code generated by a tool. DO NOT EDIT.\n'],
      [`pkg/${index}/types.go`, 'x'],
    ])
    const repository = createProject({
      ...Object.fromEntries(packageEntries.flat()),
      'tools/setup.ps1': Buffer.from('x', 'utf16le'),
    })
    await runInit(repository)
    const { deny_paths } = repository.json(getBindingPath('kb/app'))
    expect(deny_paths.filter((pattern) => /\.(go|ps1)$/.test(pattern))).toEqual(['tools/setup.ps1', '**/*.deepcopy.go'])
  })

  test('never denies a whole language', async () => {
    const repository = createProject(
      Object.fromEntries([...'abc'].map((name) => [`api/${name}.pb.go`, '// @generated\n'])),
    )
    expect(await runInit(repository)).toMatch(/Generated code +3 +\*\*\/\*\.pb\.go\n/)
  })

  test('a second run leaves a paused build paused, on a binding with no sync too', async () => {
    const repository = createProject(
      createWorkspaceFiles({ 'kb/app': { operations: createLoopOperations('build', 'verify') } }),
    )
    await runInit(repository)
    repository.edit(getBindingPath('kb/app'), ({ operations }) =>
      Object.assign(operations.build, { trigger: 'manual' }),
    )
    await runInit(repository)
    expect(listTriggers(repository, 'kb/app')).toEqual(['build manual', 'verify loop'])
  })

  test("the engine that it downloads serves a later run's script, and the command that a check prints", async (context) => {
    const mirror = await startMirror(buildReleaseAssets())
    context.onTestFinished(mirror.close)
    const repository = new Project(SOURCE_FILES, {
      PATH: PATH_WITHOUT_ENGINE,
      RUNNER_TOOL_CACHE: createTempDirectory(),
    })
    expect(await runInit(repository, '--memstead-mirror', mirror.url)).toContain('export PATH=')
    expect((await repository.cli(['run', '--json', '--command', SCRIPTED_AGENT])).report.result).toBe('progress')
    const base = repository.commit()
    const { report } = await repository.write({ 'src/a.ts': null }).cli(['check', '--json', '--base', base])
    expect(report.repair).toContain(`${repository.env.RUNNER_TOOL_CACHE}/memstead-cli/`)
  })

  test('leaves for a sync what changed after the mem was last written', async () => {
    const repository = createQuickstartProject()
    createEntity(repository, 'Module a', [{ artifact: 'src/a.ts', grain: 'file', class: 'anchored' }])
    repository.push()
    repository.push({ 'src/a.ts': '// changed\n' })
    await runInit(repository)
    expect((await repository.cli(['status', '--json'])).report.health).toMatchObject([{ pending: 1 }])
  })

  test('a second run names the secret of the workflow that it keeps, and refuses what it would ignore', async () => {
    const repository = createProject({ 'web/x.ts': 'x' })
    await runInit(repository, '--workspace', 'src', '--agent', 'codex')
    repository.commit()
    expect(await runInit(repository, '--workspace', 'src')).toMatch(/secret CODEX_API_KEY.*\n.* Push or merge.*\n$/)
    for (const [args, expectedMessage] of [
      [['--workspace', 'src', '--uses', 'OWNER/memstead-loop@v'], 'does not have "uses: '],
      [['--workspace', 'web'], 'it runs another workspace'],
      [['--workspace', 'src', '--publish', 'push'], 'does not have "publish: push"'],
    ]) {
      expect(await repository.cli(['init', ...args])).toMatchObject({
        code: 1,
        stdout: expect.stringContaining(expectedMessage),
      })
    }
  })

  test('says to check out a source that lies outside the repository', async () => {
    const repository = createProject(
      createWorkspaceFiles({ 'kb/app': { sources: [createSource('**/*', { pointer: '../other' })] } }),
    )
    expect(await runInit(repository.write({ '../other/a.ts': 'x' }))).toContain('check out ../other too')
  })

  test("with a mem at the repository root, the printed command takes its entities and none of a person's drafts", async () => {
    const repository = new Directory(createTempDirectory(), WITH_ENGINE)
    runEngine(repository, ['quickstart', '--name', 'notes'])
    repository.git('init')
    repository.write({ ...SOURCE_FILES, 'draft.md': '---\ntype: post\n---\n' }).git('add', 'src')
    repository.git('commit', '--message', 'Start')
    repository.exec('bash', ['-c', /\$ (git add .*)/.exec(await runInit(repository))[1]])
    expect(repository.git('status', '--porcelain').split('\n')).toEqual(['?? .mcp.json', '?? draft.md'])
  })

  test('after quickstart, keeps the mem, and a file that an entity describes', async () => {
    const repository = createQuickstartProject({ LICENSE: 'x', 'yarn.lock': 'x' })
    createEntity(repository, 'Licence', [buildFileAnchor(repository, 'LICENSE')])
    runEngine(repository, ['projection', 'exclude', 'app/app', '--exclusions', '{"src/c.ts":"trivial"}'])
    const stdout = await runInit(repository)
    const { deny_paths } = repository.json(getBindingPath('app/app'))
    expect([deny_paths.includes('**/*.lock'), deny_paths.includes('**/LICENSE')]).toEqual([true, false])
    expect([repository.has('kb'), runEngine(repository, ['list'])._total]).toEqual([false, 2])
    expect(stdout).toContain('git add --force -- .memstead/state/advance/app/app.json')
  })

  test("leaves a person's scopes, baselines and one-shot builds alone", async () => {
    const withManualTriggers = (operations) =>
      Object.fromEntries(
        Object.entries(operations).map(([name, operation]) => [name, { ...operation, trigger: 'manual' }]),
      )
    const bindings = {
      'a/app': { operations: withManualTriggers(createLoopOperations('build', 'sync')) },
      'b/app': { operations: withManualTriggers(ONE_SHOT) },
    }
    const repository = createProject({ ...createWorkspaceFiles(bindings), 'src/yarn.lock': 'x' }).seed('a/app')
    repository.push({ 'src/a.ts': '// changed\n' })
    const { operations: _, ...scope } = repository.json(getBindingPath('a/app'))
    await runInit(repository)
    expect(repository.json(getBindingPath('a/app'))).toEqual({ ...scope, operations: expect.anything() })
    expect(['a/app', 'b/app'].map((bindingId) => listTriggers(repository, bindingId))).toEqual([
      ['build loop', 'sync loop'],
      ['build manual'],
    ])
    expect((await repository.cli(['status', '--json'])).report.health).toMatchObject([{ binding: 'a/app', pending: 1 }])
  })

  test('binds a mem that has no binding', async () => {
    const repository = createProject(createWorkspaceFiles({}, ['notes']))
    await runInit(repository)
    expect(listTriggers(repository, 'notes/code')).toEqual(['build loop', 'sync loop', 'verify loop'])
  })

  test('on a branch, starts from a commit that outlasts a squash; and takes a name that is free', async () => {
    const repository = createProject({ 'kb/index.ts': 'x' })
    const mainCommit = repository.git('rev-parse', 'HEAD')
    repository.git('switch', '--create', 'feature')
    repository.commit({ 'src/d.ts': 'x' })
    await runInit(repository)
    expect(Object.values(repository.json('knowledge/.memstead/config.json').syncState)).toEqual([mainCommit])
  })

  test.for([
    [[], { agent: 'claude', publish: 'pull-request' }],
    [
      ['--agent', ' Codex', '--publish', 'PUSH', '--workspace', 'a: #b'],
      { agent: 'codex', publish: 'push', workspace: 'a: #b' },
    ],
  ])('with %j, writes a short workflow that the linters pass', async ([args, inputs]) => {
    const repository = createProject({ 'a: #b/x.ts': 'x' })
    await runInit(repository, ...args)
    const text = repository.read(WORKFLOW_PATH)
    const { loop, check } = parse(text).jobs
    expect([loop.steps.at(-1).with, check.steps.at(-1).with['fail-on']]).toMatchObject([inputs, 'never'])
    expect(/^ {2}loop:\n( {4}.*\n)+/m.exec(text)[0].trimEnd().split('\n').length).toBeLessThanOrEqual(20)
    if (findTool('actionlint')) repository.exec('actionlint', [WORKFLOW_PATH])
    if (findTool('zizmor'))
      repository.exec('zizmor', ['--offline', '--config', `${ROOT}/.github/zizmor.yml`, WORKFLOW_PATH])
  })

  const createRepositoryWithoutCommit = () => {
    const directory = new Directory(createTempDirectory(), WITH_ENGINE).write(SOURCE_FILES)
    directory.git('init')
    return directory
  }

  test.for([
    ['no repository', () => new Directory(createTempDirectory(), WITH_ENGINE), [], 'is in no git repository'],
    ['no commit', createRepositoryWithoutCommit, [], 'Commit first'],
    ['a workflow of that name', () => createProject({ [WORKFLOW_PATH]: 'name: Mine\n' }), [], 'init did not write it'],
    ['a mem-repo', createMemRepoProject, [], 'examples/mem-repo.yml'],
    ['a workspace further down', () => createProject({ 'sub/.memstead/workspace.toml': '' }), [], 'a workspace in sub'],
    [
      'a broken binding',
      () => createQuickstartProject().write({ [getBindingPath('app/app')]: '{' }),
      [],
      'app.json is not valid JSON',
    ],
    [
      'an ignored mem',
      () => createProject({ '.gitignore': 'kb\n', '.gitattributes': '* text\n' }),
      [],
      'kb/.memstead/config.json, which the workflow needs',
    ],
    ['an ignored workflow', () => createQuickstartProject({ '.gitignore': '.github\n' }), [], 'git ignores .github/'],
    ['a file in the way', () => createProject({ '.github': 'x' }), [], '.github'],
  ])('with %s, says why and leaves nothing', async ([, createDirectory, args, expectedMessage]) => {
    const directory = createDirectory()
    const checksumsBefore = listChecksums(directory)
    const { code, stdout } = await directory.cli(['init', ...args])
    expect([code, stdout, listChecksums(directory)]).toEqual([
      1,
      expect.stringContaining(expectedMessage),
      checksumsBefore,
    ])
    expect(stdout).not.toContain('An error in memstead-loop')
  })

  test('with a download that fails, says why and leaves nothing', async ({ onTestFinished }) => {
    const mirror = await startMirror(new Map())
    onTestFinished(mirror.close)
    const repository = new Project(SOURCE_FILES)
    const checksumsBefore = listChecksums(repository)
    const { code, stdout } = await repository.cli(['init', '--memstead-mirror', mirror.url], {
      env: { RUNNER_TOOL_CACHE: createTempDirectory() },
    })
    expect([code, stdout, listChecksums(repository)]).toEqual([
      1,
      expect.stringContaining('Could not download'),
      checksumsBefore,
    ])
  })

  test('leaves nothing when it is interrupted', async () => {
    const repository = createProject()
    const script = `#!/bin/sh\ncase "$*" in *delete*) kill -INT $PPID;; esac\nexec "${ENGINE_PATH}" "$@"\n`
    const binDirectory = new Directory(createTempDirectory()).write({ memstead: script })
    chmodSync(binDirectory.resolvePath('memstead'), 0o755)
    const checksumsBefore = listChecksums(repository)
    const { code, stdout } = await repository.cli(['init'], {
      env: { PATH: binDirectory.path + delimiter + process.env.PATH },
    })
    expect([code, stdout, listChecksums(repository)]).toEqual([
      1,
      expect.stringContaining('Cancelled'),
      checksumsBefore,
    ])
  })
})
