// The CLI shares its checkout with a user, who works in it during a run. SEED picks other cases.
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import {
  createEntityCall as createCall,
  createDescribedProject,
  createToolCall,
  runCliWithModel,
} from '../support/agents.js'
import { runEngine } from '../support/engine.js'
import {
  ADVANCE_COMMAND,
  ANCHORS_PATH,
  COMMIT_COMMAND,
  createPopulatedProject,
  formatEntityText,
  readSavedPatch,
  TEST_SECRET,
  VALID_ENTITY_COMMAND,
} from '../support/populated-project.js'
import { createTempDirectory, Directory, ENV, startProcess } from '../support/project.js'
import { AGENT_BIN_DIRECTORY, canRunAgents, ENGINE_PATH, findTool, ROOT } from '../support/tools.js'

const CASE_COUNT = Number(process.env.CASES ?? 10)
const PUSH_FLAGS = ['--publish', 'push']
const LEAK_COMMAND = 'echo "$A_TOKEN" >> kb/module-c.md'

/** Runs a script with the environment of the user's own shell. A command calls it, so the timing is deterministic. */
const toUserCommand = (script) => `(unset GIT_COMMITTER_NAME; ${script})`
const USER_COMMIT_COMMAND = toUserCommand(
  'echo mine > mine.txt; git add mine.txt; git commit --quiet --message Mine mine.txt',
)
const USER_ENTITY_COMMAND = toUserCommand(`echo '${formatEntityText('Draft', 'My own words')}' > kb/draft.md`)

const runCli = (repository, command, ...flags) =>
  repository.cli(['run', '--json', '--command', command, ...flags], { env: { A_TOKEN: TEST_SECRET } })
const listRemoteFiles = (repository) => repository.remote.git('ls-tree', '-r', '--name-only', 'main').split('\n')

/** The branch `feature` has an entity and a source file that main lacks. */
function createRepositoryWithBranch() {
  const repository = createPopulatedProject()
  repository.git('switch', '--create', 'feature')
  repository.commit({ 'kb/private.md': formatEntityText('Private'), 'src/private.ts': '// private\n' })
  repository.git('switch', 'main')
  return repository
}

describe.skipIf(!ENGINE_PATH).concurrent('during a CLI run, the user', () => {
  test.each([
    ['an accepted run', VALID_ENTITY_COMMAND, [], 0],
    ['a refused run', `${VALID_ENTITY_COMMAND}; ${LEAK_COMMAND}`, [], 1],
    ['a published run', VALID_ENTITY_COMMAND, PUSH_FLAGS, 0],
  ])('commits, and keeps that commit after %s', async (_, command, flags, expectedCode) => {
    const repository = createPopulatedProject()
    const { code, notes } = await runCli(repository, `${command}; ${USER_COMMIT_COMMAND}`, ...flags)
    expect([code, repository.git('log', '-1', '--format=%s', 'main')], notes).toEqual([expectedCode, 'Mine'])
    expect(repository.git('status', '--porcelain', '--', 'mine.txt')).toBe('')
    expect(notes).not.toMatch(/mine\.txt|moved HEAD/)
    expect(listRemoteFiles(repository)).not.toContain('mine.txt')
    expect(listRemoteFiles(repository).includes('kb/module-f.md')).toBe(flags === PUSH_FLAGS)
  })

  test('commits a change to a file of the run, whose new anchor then gets no hash of that unread content', async () => {
    const repository = createPopulatedProject()
    await runCli(
      repository,
      `${VALID_ENTITY_COMMAND}; ${toUserCommand('echo new >> src/f.ts; git commit --message Mine src/f.ts')}`,
    )
    expect(repository.json(ANCHORS_PATH).entities['kb--module-f']).toEqual([
      expect.not.objectContaining({ hash: expect.any(String) }),
    ])
  })

  test('commits, and no later pass of the call describes that unpushed commit', async () => {
    const repository = createPopulatedProject()
    const { ran, notes } = await runCli(
      repository,
      `${VALID_ENTITY_COMMAND}; ${USER_COMMIT_COMMAND}`,
      ...PUSH_FLAGS,
      '--max-runs',
      '2',
    )
    expect([ran, notes]).toEqual(['kb/app#build', expect.stringContaining("is not on origin's main")])
  })

  test.each([
    ['is not published', VALID_ENTITY_COMMAND, PUSH_FLAGS],
    ['is not rolled back', `${VALID_ENTITY_COMMAND}; ${LEAK_COMMAND}`, []],
  ])('switches to a branch whose mem differs, and that mem %s', async (_, command, flags) => {
    const repository = createRepositoryWithBranch()
    const { code } = await runCli(repository, `${command}; ${toUserCommand('git switch feature')}`, ...flags)
    expect([code, repository.git('branch', '--show-current')]).toEqual([1, 'feature'])
    expect([repository.has('kb/private.md'), repository.has('kb/module-f.md')]).toEqual([true, flags === PUSH_FLAGS])
    expect(listRemoteFiles(repository)).not.toContain('kb/private.md')
  })

  test.each([
    ['refused', `${VALID_ENTITY_COMMAND}; ${LEAK_COMMAND}`, []],
    ['published', VALID_ENTITY_COMMAND, PUSH_FLAGS],
  ])('writes an entity, and the patch that holds it is named when a command is %s', async (_, command, flags) => {
    const stepResult = await runCli(createPopulatedProject(), `${command}; ${USER_ENTITY_COMMAND}`, ...flags)
    expect(stepResult.notes).toContain('with any edits of yours')
    expect(readSavedPatch(stepResult)).toContain('+My own words')
  })

  test.skipIf(!canRunAgents()).each([
    ['refused', 'DO-NOT-PUBLISH-0123456789', 1],
    ['published', 'One', 0],
  ])("writes an entity, which stays theirs when a built-in agent's run is %s", async (_, identity, expectedCode) => {
    const repository = createDescribedProject(['b'])
    const { _hash } = runEngine(repository, ['entity', 'app--file-b'])
    // The user's edit is made by a wrapper of the MCP server, which starts after the snapshot.
    const wrapperScript = `#!/bin/sh\necho '${formatEntityText('Draft')}' > app/draft.md\nexec '${findTool('memstead-mcp')}' "$@"\n`
    const binDirectory = new Directory(createTempDirectory()).write({ 'memstead-mcp': wrapperScript })
    chmodSync(binDirectory.resolvePath('memstead-mcp'), 0o755)
    const steps = [
      createCall('a', identity),
      createToolCall('rename', { id: 'app--file-b', expected_hash: _hash, new_title: 'Part b' }),
    ]
    const env = {
      A_TOKEN: 'DO-NOT-PUBLISH-0123456789',
      PATH: [binDirectory.path, AGENT_BIN_DIRECTORY, ENV.PATH].join(delimiter),
    }
    const stepResult = await runCliWithModel(
      repository,
      ['run', '--agent', 'claude', '--operation', 'build', ...PUSH_FLAGS],
      {
        steps,
        env,
      },
    )
    expect([stepResult.code, repository.git('status', '--porcelain')], stepResult.notes).toEqual([
      expectedCode,
      '?? app/draft.md',
    ])
    expect(listRemoteFiles(repository).filter((path) => /^app\/[^/]+-[abt]\.md|draft/.test(path))).toEqual(
      expectedCode === 0 ? ['app/file-a.md', 'app/part-b.md'] : ['app/file-b.md'],
    )
  })
})

describe.skipIf(!ENGINE_PATH).concurrent("in the CLI, a command's commits stay", () => {
  test('and its work is still published', async () => {
    const repository = createPopulatedProject()
    const { code, notes } = await runCli(repository, `${VALID_ENTITY_COMMAND}; ${COMMIT_COMMAND}`, ...PUSH_FLAGS)
    expect([code, repository.git('log', '-1', '--format=%s')], notes).toEqual([0, 'Mine'])
    expect(notes).toContain('The command moved HEAD')
    expect(listRemoteFiles(repository)).toContain('kb/module-f.md')
  })

  test('and fail the run if they hold a secret, even one that a later commit removes', async () => {
    const command = `${LEAK_COMMAND}; ${COMMIT_COMMAND}; git checkout HEAD~ -- kb; ${VALID_ENTITY_COMMAND}; ${COMMIT_COMMAND}`
    const { code, notes } = await runCli(createPopulatedProject(), command)
    expect([code, notes]).toEqual([1, expect.stringMatching(/A_TOKEN into a commit[\s\S]*may hold the refused work/)])
  })
})

/** Starts the CLI, and sends it SIGKILL at its `gitCallCount`th call of git, or when its command runs `$KILL`. */
async function runUntilKilled(repository, command, flags, gitCallCount = -1) {
  const controlDirectory = new Directory(createTempDirectory())
  const killCommand = `kill -KILL $(cat ${controlDirectory.resolvePath('pid')})`
  const countCommand = `echo >> ${controlDirectory.resolvePath('calls')}; [ $(wc -l < ${controlDirectory.resolvePath('calls')}) != ${gitCallCount} ] || ${killCommand}`
  controlDirectory.write({ git: `#!/bin/sh\n${countCommand}\nexec '${findTool('git')}' "$@"\n` })
  chmodSync(controlDirectory.resolvePath('git'), 0o755)
  // The command's own git calls are not counted, so that none of the user's is interrupted.
  const script = `PATH=\${PATH//${controlDirectory.path.replaceAll('/', '\\/')}:/}\n${command.replaceAll('$KILL', `${killCommand}; sleep 60`)}`
  const env = { ...ENV, A_TOKEN: TEST_SECRET, PATH: controlDirectory.path + delimiter + ENV.PATH }
  const args = [join(ROOT, 'dist/cli/index.js'), 'run', '--json', '--command', script, ...flags]
  const { child, done } = startProcess(process.execPath, args, { cwd: repository.path, env })
  controlDirectory.write({ pid: `${child.pid}` })
  const { code, stdout } = await done
  // A dead process's locks go stale after 30 seconds, which the test does not wait for.
  for (const name of repository.has('.memstead.cache') ? readdirSync(repository.resolvePath('.memstead.cache')) : []) {
    if (name.endsWith('.lock')) rmSync(repository.resolvePath(`.memstead.cache/${name}`), { recursive: true })
  }
  return { code, stdout }
}

describe.skipIf(!ENGINE_PATH).concurrent('after a SIGKILL of the CLI', () => {
  test('the command is killed too, and the next run rolls back the key that it wrote', async () => {
    const repository = createPopulatedProject()
    const pidFile = join(createTempDirectory(), 'pid')
    await runUntilKilled(repository, `echo $$ > ${pidFile}; ${VALID_ENTITY_COMMAND}; ${LEAK_COMMAND}; $KILL`, [])
    const cmdlinePath = `/proc/${readFileSync(pidFile, 'utf8').trim()}/cmdline`
    await vi.waitFor(() => expect(existsSync(cmdlinePath) ? readFileSync(cmdlinePath, 'utf8') : '').toBe(''), 30_000)

    const nextRun = await runCli(repository, 'false')
    expect([nextRun.code, nextRun.notes]).toEqual([1, expect.stringMatching(/killed.*A_TOKEN into kb\/module-c\.md/)])
    expect(repository.git('status', '--porcelain')).toBe('')
    expect((await runCli(repository, 'false')).reasons['kb/app#build']).toBe('failure-wait')
  })

  test('the next run keeps the valid work that was left, and publishes no later edit of the user', async () => {
    const repository = createPopulatedProject()
    await runUntilKilled(repository, `${VALID_ENTITY_COMMAND}; $KILL`, PUSH_FLAGS)
    repository.write({ 'kb/draft.md': formatEntityText('Draft') })
    const nextRun = await repository.cli(['run', '--json', '--command', 'false', ...PUSH_FLAGS], {
      env: { TMPDIR: createTempDirectory() },
    })
    expect(nextRun.report.runs, nextRun.notes).toMatchObject([{ delivery: 'checkout' }])
    expect([repository.has('kb/module-f.md'), repository.has('kb/draft.md')]).toEqual([true, true])
    expect(listRemoteFiles(repository)).not.toContain('kb/draft.md')
  })

  test('a run in a live process is not taken for a killed one', async () => {
    const nestedCommand = `${VALID_ENTITY_COMMAND}; "$NODE" ${join(ROOT, 'dist/cli/index.js')} run --json --command false > ../nested.json`
    const repository = createPopulatedProject()
    expect((await runCli(repository, nestedCommand)).code).toBe(0)
    expect(repository.json('../nested.json')).toMatchObject({ runs: [], pairs: [{ reason: 'claimed' }, {}] })
  })
})

/** Each action gets a unique `marker` to write, so that the test can search for it afterwards. */
const USER_ACTIONS = [
  (marker) => `echo ${marker} > ${marker}.txt; git add ${marker}.txt; git commit --message ${marker} ${marker}.txt`,
  (marker) => `echo ${marker} >> src/a.ts; git commit --all --message ${marker}`,
  (marker) => `echo ${marker} >> kb/module-e.md; git commit --message ${marker} kb/module-e.md`,
  (marker) => `echo ${marker} >> src/b.ts; git add src/b.ts`,
  (marker) => `echo ${marker} >> src/c.ts`,
  (marker) => `echo ${marker} > ${marker}.txt`,
  (marker) => `echo ${marker} >> kb/module-d.md`,
  (marker) => `echo '${formatEntityText(marker)}' > kb/${marker}.md`,
  (marker) => `git switch --create ${marker}`,
  () => 'git switch feature',
]
const AGENT_ACTIONS = [
  VALID_ENTITY_COMMAND,
  ADVANCE_COMMAND,
  LEAK_COMMAND,
  'rm kb/module-[abc].md',
  `truncate -s 7 ${ANCHORS_PATH}`,
]
/** The refs, and all that is staged or on disk outside the mem. */
const SNAPSHOT_COMMAND = `git for-each-ref refs/heads; git symbolic-ref HEAD; git ls-files --stage -- src '*.txt'; grep -rH '' src --include='*.ts' | sort; ls *.txt 2>&1; true`

const scenarioArbitrary = fc.record({
  actions: fc.array(fc.oneof(fc.constantFrom(...USER_ACTIONS), fc.constantFrom(...AGENT_ACTIONS)), {
    minLength: 3,
    maxLength: 8,
    size: 'max',
  }),
  flags: fc.constantFrom([], PUSH_FLAGS),
  kill: fc.oneof(
    fc.constant({}),
    fc.record({ line: fc.nat(8) }),
    fc.record({ gitCallCount: fc.noBias(fc.integer({ min: 1, max: 90 })) }),
  ),
})

test.skipIf(!ENGINE_PATH)(
  "whatever the user does, and wherever the CLI is killed, none of the user's work is lost",
  () =>
    fc.assert(
      fc.asyncProperty(scenarioArbitrary, async ({ actions, flags, kill: killPoint }) => {
        const repository = createRepositoryWithBranch()
        const takeSnapshot = () => repository.exec('bash', ['-c', SNAPSHOT_COMMAND])
        const initialCommit = repository.git('rev-parse', 'HEAD')
        repository.write({ '../snapshot': takeSnapshot(), '../words': '' })
        const lines = actions.map((action, index) => {
          if (typeof action === 'string') return action
          const script = action(`userword${index}`)
          const recordCommand = script.includes('kb/') ? `echo userword${index} >> ../words;` : ''
          return toUserCommand(`${script}; ${recordCommand} (${SNAPSHOT_COMMAND}) > ../snapshot`)
        })
        if (killPoint.line !== undefined) lines.splice(killPoint.line, 0, '$KILL')

        const cliResults = [
          await runUntilKilled(repository, ['set +e', ...lines].join('\n'), flags, killPoint.gitCallCount),
        ]
        if (cliResults[0].code === null) cliResults.push(await runCli(repository, 'true', ...flags))
        const output = cliResults.map(({ stdout }) => stdout).join()
        expect(output).not.toMatch(/cannot be judged|An error in memstead-loop/)
        expect(takeSnapshot()).toBe(repository.read('../snapshot').trim())

        const publishedLog = repository.remote.git('log', '--format=%s', '--name-only', `${initialCommit}..main`)
        expect(publishedLog).not.toMatch(/^userword|^src\/|\.txt$|private/m)
        expect(repository.remote.git('log', '--patch', 'main')).not.toContain(TEST_SECRET)
        const entities = repository.exec('sh', ['-c', 'cat kb/*.md'])
        const commits = repository.git('log', '--patch', '--branches')
        if (!commits.includes(TEST_SECRET)) expect(entities).not.toContain(TEST_SECRET)
        const patches = (output.match(/\/\S+\.patch/g) ?? []).map((patchPath) => readFileSync(patchPath, 'utf8'))
        for (const marker of repository.read('../words').split('\n').filter(Boolean)) {
          expect([entities, commits, ...patches].join()).toContain(marker)
        }
      }),
      { numRuns: CASE_COUNT, endOnFailure: true },
    ),
)
