import { describe, expect, test } from 'vitest'
import { cloneMemRepo, createMemRepoProject, runEngine, WITH_ENGINE } from '../support/engine.js'
import {
  ADVANCE_COMMAND,
  ANCHORS_PATH,
  COMMIT_COMMAND,
  CONFIG_PATH,
  CORRUPT_ENTITY_COMMAND,
  createPopulatedProject,
  formatCreateCommand,
  formatEntityText,
  getLoadErrors,
  getPopulatedFiles,
  listPublishablePaths,
  readSavedPatch,
  runExamplePushScript,
  runSingleStep,
  TEST_SECRET,
  VALID_ENTITY_COMMAND,
  WRITE_OTHER_MEM_COMMAND,
} from '../support/populated-project.js'
import {
  createProject,
  createTempDirectory,
  Directory,
  getBindingPath,
  MOUNTS_PATH,
  ONE_SHOT,
  Project,
} from '../support/project.js'
import { Job } from '../support/runner.js'
import { ENGINE_PATH } from '../support/tools.js'

const IN_SCOPE_PATHS = [ANCHORS_PATH, 'kb/.memstead/changes.jsonl', 'kb/module-f.md']
/** The engine may record its version in the config. */
const withoutConfig = (paths) => paths.filter((path) => !path.endsWith('.memstead/config.json'))
const expectOnlyInScopePaths = (job, expectedPaths = IN_SCOPE_PATHS) =>
  expect(withoutConfig(listPublishablePaths(job))).toEqual(expectedPaths)
const getRenamedFiles = (renamePath) =>
  Object.fromEntries(Object.entries(getPopulatedFiles()).map(([path, text]) => [renamePath(path), text]))

describe.skipIf(!ENGINE_PATH).concurrent('on a runner', () => {
  test("only the mem's changes reach main, and the rest is named", async () => {
    const repository = createPopulatedProject()
    const outOfScopeCommand = `echo x >> src/a.ts; echo >> ${getBindingPath('kb/app')}; echo "$A_TOKEN" | tee agent.log >> src/b.ts`
    const command = `${VALID_ENTITY_COMMAND}; ${outOfScopeCommand}; ${WRITE_OTHER_MEM_COMMAND}`
    const { job, ...stepResult } = await runSingleStep(repository, command, {}, { env: { A_TOKEN: TEST_SECRET } })
    expect([stepResult.code, stepResult.outputs.result]).toEqual([0, 'progress'])
    for (const name of ['src/a.ts', 'agent.log', 'kb/app.json']) expect(stepResult.notes).toContain(name)
    expect(readSavedPatch(stepResult)).toMatch(/^\+x$[\s\S]*^\+\*\*\*$/m)
    runExamplePushScript(job)
    expect(withoutConfig(repository.remote.git('diff', '--name-only', 'main~', 'main').split('\n'))).toEqual(
      IN_SCOPE_PATHS,
    )
    expect([job.read('agent.log'), job.git('status', '--porcelain')]).toEqual([`${TEST_SECRET}\n`, ''])
  })

  test.each([
    [
      'odd names',
      String.raw`touch -- 'a b ' '#c' '!d' '*' '[e]' ':(top)f' '-g' 'h\i' $'j\nk' $'l\r' é $'m\xff'; git add .`,
    ],
    ['a file that .gitignore lets back in', 'echo x > keep.log'],
    ['a file behind an edited .gitignore', 'echo hidden > .gitignore; touch hidden a.log'],
    ['a new .gitignore', "echo '!*.log' > src/.gitignore; touch src/a.log"],
    ['a forced add', 'touch a.log; git add --force a.log'],
    ['repositories', 'git init -q empty; git init -q full; git -C full commit -q --allow-empty -m x'],
    ['links', 'ln -s ../src/a.ts kb/link.md; ln -sf a.ts src/b.ts'],
    ['a file and a directory that swap types', 'rm -r src/a.ts other; mkdir src/a.ts; touch src/a.ts/x other'],
    ['a lock', 'echo x >> src/a.ts; git add src; touch .git/index.lock'],
    ['3,000 files', 'mkdir out; cd out; seq 3000 | xargs touch'],
  ])('%s', async (_, outOfScopeCommand) => {
    const { job, code, notes } = await runSingleStep(
      createPopulatedProject({ '.gitignore': '*.log\n!keep.log\n' }),
      `${VALID_ENTITY_COMMAND}; ${outOfScopeCommand}`,
    )
    expect(code, notes).toBe(0)
    expectOnlyInScopePaths(job)
  })

  test('an entity that git ignores reaches main', async () => {
    const repository = createPopulatedProject({ '.gitignore': 'secrets*\n' })
    runExamplePushScript((await runSingleStep(repository, formatCreateCommand('Secrets handling', 'src/f.ts'))).job)
    expect(repository.pull().has('kb/secrets-handling.md')).toBe(true)
  })

  test('links that a rename rewrites in another mem are part of the work', async () => {
    const settingsPath = '.memstead/workspace.toml'
    const repository = createPopulatedProject({
      [settingsPath]: `${getPopulatedFiles()[settingsPath]}\n[cross_mem_links]\nother = ["kb"]\n`,
      'other/user.md': formatEntityText(
        'User',
        'See [[kb:module-a]]\n\n## Relationships\n- **REFERENCES**: [[kb:module-a]]',
      ),
    })
    const { job, notes } = await runSingleStep(repository, 'memstead --quiet rename --auto-hash kb--module-a "Part a"')
    expect(notes).not.toContain('outside its mem')
    expect(job.read('other/user.md')).toContain('part-a')
    expect(listPublishablePaths(job)).toEqual(expect.arrayContaining(['other/user.md', 'kb/part-a.md']))

    const editStep = await runSingleStep(repository, 'sed -i "s/module-a/module-b/; s/One/Two/" other/user.md')
    expect(listPublishablePaths(editStep.job)).toEqual([])
  })

  test.each([true, false])('a one-shot build with archive_source %s', async (archive_source) => {
    const binding = {
      ...JSON.parse(getPopulatedFiles()[getBindingPath('kb/app')]),
      sources: [{ name: 'notes', type: 'graph', pointer: 'other', scope: [{ path: '*', mode: 'allow' }] }],
      operations: { build: { ...ONE_SHOT.build, post_actions: { archive_source } } },
    }
    const repository = createPopulatedProject({ [getBindingPath('kb/app')]: binding })
    const remainingMounts = repository.json(MOUNTS_PATH)
    remainingMounts.mounts.pop()
    const stepResult = await runSingleStep(
      repository,
      `${formatCreateCommand('Summary')}; rm -r other; echo '${JSON.stringify(remainingMounts)}' > ${MOUNTS_PATH}`,
    )
    expect(stepResult.code, stepResult.notes).toBe(0)
    const paths = listPublishablePaths(stepResult.job)
    expect([paths.includes(MOUNTS_PATH), paths.includes('other/.memstead/config.json')]).toEqual([
      archive_source,
      archive_source,
    ])
    expect((await stepResult.job.step({ command: 'false' })).reasons['kb/app#build']).toBe('one-shot-done')
  })

  test("the command keeps the user's variables, and loses only the step's", async () => {
    const env = { STATE_BUCKET: 'b', INPUT_DIR: 'd' }
    const command = 'echo "<$STATE_BUCKET $INPUT_DIR $INPUT_COMMAND>"'
    expect((await runSingleStep(createProject(), command, {}, { env })).stdout).toContain('<b d >')
    expect((await createProject().cli(['run', '--command', command], { env })).stderr).toContain('<b d >')
  })
})

describe.skipIf(!ENGINE_PATH).concurrent("an agent's commits", () => {
  test.each([
    ['on the branch', `${ADVANCE_COMMAND}; ${COMMIT_COMMAND}`, true],
    ['before the baseline is advanced', `${COMMIT_COMMAND}; ${ADVANCE_COMMAND}`, true],
    ['on a new branch', `git checkout -b mine; ${COMMIT_COMMAND}; ${ADVANCE_COMMAND}`, false],
    ['with a change outside the mem', `echo x >> src/a.ts; ${COMMIT_COMMAND}; ${ADVANCE_COMMAND}`, false],
    ['that amend', `git add --all; git commit --amend --message Mine; ${ADVANCE_COMMAND}`, false],
  ])('%s reach main, with a baseline that survives a rebase', async (_, commitCommand, shouldKeepCommits) => {
    const repository = createPopulatedProject()
    const { job, outputs, notes } = await runSingleStep(repository, `${VALID_ENTITY_COMMAND}; ${commitCommand}`)
    expect(outputs.changed, notes).toBe('true')
    repository.push({ 'meanwhile.txt': '' })
    runExamplePushScript(job)
    expect([repository.pull().has('kb/module-f.md'), repository.read('src/a.ts')]).toEqual([true, '// a\n'])
    expect(repository.json(CONFIG_PATH).syncState['kb/app/code#synced']).toBe(job.env.GITHUB_SHA)
    expect(repository.git('log', '--format=%s').includes('Mine')).toBe(shouldKeepCommits)
  })

  test.each([
    ['a change outside the mem', 'echo x >> src/a.ts', 0, 'pushed them itself'],
    ['damage', `truncate -s 9 ${ANCHORS_PATH}`, 1, 'Revert it on the remote'],
  ])('are never rewound once pushed, even with %s', async (_, changeCommand, expectedCode, expectedMessage) => {
    const repository = createPopulatedProject()
    const { job, ...stepResult } = await runSingleStep(
      repository,
      `${VALID_ENTITY_COMMAND}; ${changeCommand}; ${COMMIT_COMMAND}; git push origin main; echo y >> src/a.ts`,
    )
    expect([stepResult.code, stepResult.notes]).toEqual([expectedCode, expect.stringContaining(expectedMessage)])
    const pushedCommit = repository.remote.git('rev-parse', 'main')
    expect(job.git('rev-parse', 'HEAD')).toBe(pushedCommit)
    if (expectedCode === 0) expect(listPublishablePaths(job, pushedCommit)).not.toContain('src/a.ts')
  })
})

describe.skipIf(!ENGINE_PATH).concurrent('in the CLI', () => {
  const getUncommittedChanges = (directory) => [
    directory.git('diff'),
    directory.git('diff', '--cached'),
    directory.git('status', '--porcelain'),
  ]
  function createDirtyRepository() {
    const repository = createPopulatedProject()
    repository.write({ 'src/a.ts': 'staged\n', 'new.txt': 'staged\n' }).git('add', '--all')
    const entity = `${repository.read('kb/module-b.md')}\nMy own words.\n`
    return repository.write({ 'src/a.ts': 'unstaged\n', 'kb/module-b.md': entity, 'notes.txt': 'untracked\n' })
  }

  test("a rollback leaves a person's staged and unstaged work as it was", async () => {
    const repository = createDirtyRepository()
    const changesBefore = getUncommittedChanges(repository)
    const { code } = await repository.cli([
      'run',
      '--command',
      `${VALID_ENTITY_COMMAND}; rm kb/module-[a-e].md; git add kb`,
    ])
    expect([code, ...getUncommittedChanges(repository)]).toEqual([1, ...changesBefore])
  })

  test("changes outside the mem are left and named, and only the run's own files are listed", async () => {
    const repository = createDirtyRepository()
    const [, stagedDiff] = getUncommittedChanges(repository)
    const { report, notes } = await repository.cli([
      'run',
      '--json',
      '--command',
      `${VALID_ENTITY_COMMAND}; echo x >> src/c.ts`,
    ])
    expect(withoutConfig(report.paths)).toEqual(IN_SCOPE_PATHS)
    expect(notes).toMatch(/left as they are.*: src\/c\.ts\.$/m)
    expect([repository.read('src/c.ts'), getUncommittedChanges(repository)[1]]).toEqual(['// c\nx\n', stagedDiff])
  })

  test('uncommitted work that the command throws away can be had back', async () => {
    const repository = createDirtyRepository()
    const stepResult = await repository.cli(['run', '--json', '--command', 'git checkout HEAD src; rm notes.txt'])
    repository.git('apply', '--reverse', /\S+\.patch/.exec(stepResult.notes)[0])
    expect([repository.read('src/a.ts'), repository.read('notes.txt')]).toEqual(['unstaged\n', 'untracked\n'])
  })

  test('a run that breaks the list of mems is rolled back, and the list is left with a patch that repairs it', async () => {
    const repository = createPopulatedProject()
    const { code, notes } = await repository.cli([
      'run',
      '--json',
      '--command',
      `${VALID_ENTITY_COMMAND}; echo '{' > ${MOUNTS_PATH}`,
    ])
    expect([code, repository.git('status', '--porcelain')]).toEqual([1, `M ${MOUNTS_PATH}`])
    repository.git('apply', '--reverse', /\S+left\.patch/.exec(notes)[0])
    expect(repository.git('status', '--porcelain')).toBe('')
  })

  test('a workspace outside git is checked too', async () => {
    const directory = new Directory(createTempDirectory(), WITH_ENGINE).write(getPopulatedFiles())
    const runLoop = (command, ...flags) => directory.cli(['run', '--json', '--command', command, ...flags])
    expect((await runLoop(`${VALID_ENTITY_COMMAND}; rm kb/*.md`)).notes).toContain('deleted 5 of 5')
    expect(directory.read(ANCHORS_PATH)).toBe(getPopulatedFiles()[ANCHORS_PATH])
    expect(
      withoutConfig((await runLoop(VALID_ENTITY_COMMAND, '--force', '--operation', 'build')).report.paths),
    ).toEqual(IN_SCOPE_PATHS)
    expect([directory.has('kb/module-a.md'), directory.has('.git'), getLoadErrors(directory)]).toEqual([
      true,
      false,
      [],
    ])
  })
})

describe.skipIf(!ENGINE_PATH).concurrent('other layouts', () => {
  test('a workspace in a subdirectory', async () => {
    const repository = new Project(
      { ...getRenamedFiles((path) => `my [docs]/${path}`), '.gitignore': '*-f.md\n', top: '' },
      WITH_ENGINE,
    )
    const inputs = { workspace: 'my [docs]' }
    const { job } = await runSingleStep(
      repository,
      `${VALID_ENTITY_COMMAND}; echo x | tee ../top ../new src/a.ts`,
      inputs,
    )
    expectOnlyInScopePaths(
      job,
      IN_SCOPE_PATHS.map((path) => `my [docs]/${path}`),
    )
    const unloadableStep = await runSingleStep(repository, `${VALID_ENTITY_COMMAND}; ${CORRUPT_ENTITY_COMMAND}`, inputs)
    expect([unloadableStep.code, listPublishablePaths(unloadableStep.job)]).toEqual([1, []])
  })

  test('a mem at the root owns its entities, and not the Markdown or bindings beside them', async () => {
    const files = getRenamedFiles((path) => path.replace(/^kb\//, ''))
    const mounts = JSON.parse(files[MOUNTS_PATH])
    mounts.mounts[0].storage.path = '.'
    const repository = new Project({ ...files, [MOUNTS_PATH]: mounts, 'docs/guide.md': '# Guide\n' }, WITH_ENGINE)
    const outOfScopeCommand = `echo x | tee -a docs/guide.md README.md plan.md; echo >> ${getBindingPath('kb/app')}`
    const { job, notes, code } = await runSingleStep(repository, `${VALID_ENTITY_COMMAND}; ${outOfScopeCommand}`)
    expect(code, notes).toBe(0)
    expectOnlyInScopePaths(
      job,
      IN_SCOPE_PATHS.map((path) => path.slice('kb/'.length)),
    )
    const massDeletionStep = await runSingleStep(repository, 'rm module-*.md')
    expect([massDeletionStep.notes, listPublishablePaths(massDeletionStep.job)]).toEqual([
      expect.stringContaining('deleted 5 of 5'),
      [],
    ])
  })

  test('a mem-repo', async () => {
    const repository = createMemRepoProject()
    runEngine(repository, ['mem', 'init', 'other'])
    runEngine(repository, ['push', '--all'])
    repository.push()
    async function runStep(command) {
      const job = new Job(repository, undefined, { env: { A_TOKEN: TEST_SECRET } })
      cloneMemRepo(job, repository)
      const listBranchTips = () =>
        job.git('-C', 'mem-repo', 'for-each-ref', '--format=%(refname:short) %(objectname)', 'refs/heads').split('\n')
      const tipsBefore = listBranchTips()
      const stepResult = await job.step({ command: `${formatCreateCommand('Module a', 'src/a.ts')}; ${command}` })
      return {
        ...stepResult,
        job,
        moved: listBranchTips().flatMap((tip) => (tipsBefore.includes(tip) ? [] : tip.split(' ')[0])),
      }
    }

    const validStep = await runStep(`${formatCreateCommand('Elsewhere', '', 'other')}; ${ADVANCE_COMMAND}`)
    expect([validStep.code, validStep.moved, validStep.notes]).toEqual([
      0,
      ['__MEMSTEAD', 'kb'],
      expect.stringContaining('other:elsewhere.md'),
    ])
    expect(validStep.job.git('-C', 'mem-repo', 'show', 'kb:.memstead/anchors.json')).toContain('"hash"')

    const updateCommand = 'memstead --quiet update kb--module-a --auto-hash --section'
    const leakStep = await runStep(
      `${updateCommand} "identity=$A_TOKEN"; ${updateCommand} identity=Clean; ${ADVANCE_COMMAND}`,
    )
    expect([leakStep.code, leakStep.moved, leakStep.notes]).toEqual([
      1,
      [],
      expect.stringContaining("A_TOKEN into the mem-repo's history"),
    ])

    const linkCommand = formatCreateCommand('User', '', 'other').replace(
      'purpose=Demo',
      "'purpose=See [[kb:module-a]]'",
    )
    repository.exec('bash', [
      '-c',
      `${formatCreateCommand('Term')}; memstead workspace grant-cross-link other kb; ${linkCommand.replace('module-a', 'term')}`,
    ])
    runEngine(repository, ['push', '--all'])
    repository.push()
    const renameStep = await runStep('memstead --quiet rename --auto-hash kb--term Word')
    expect(renameStep.job.git('-C', 'mem-repo', 'show', 'other:user.md'), renameStep.notes).toContain('word]]')

    const deleteCommand = 'memstead --quiet delete other--leak'
    const deletedLeakStep = await runStep(
      `${formatCreateCommand('Leak', '', 'other').replace('purpose=Demo', '"purpose=$A_TOKEN"')}; ${deleteCommand}`,
    )
    expect(deletedLeakStep.job.git('-C', 'mem-repo', 'log', '--patch', '--branches')).not.toContain(TEST_SECRET)
  })
})
