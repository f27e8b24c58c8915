import { describe, expect, test } from 'vitest'
import {
  buildFileAnchor,
  cloneMemRepo,
  createEntity,
  createMemRepoProject,
  createQuickstartProject,
  enableAllLoops,
  runEngine,
  SCRIPTED_AGENT,
  WITH_ENGINE,
} from '../support/engine.js'
import {
  AGENT_COMMANDS,
  createLoopOperations,
  createSource,
  createWorkspaceFiles,
  ONE_SHOT,
  Project,
  SOURCE_FILES,
} from '../support/project.js'
import { createScheduledWorkflow } from '../support/runner.js'
import { ENGINE_PATH } from '../support/tools.js'

const createEngineProject = (bindings, files) =>
  new Project({ ...SOURCE_FILES, ...createWorkspaceFiles(bindings), ...files }, WITH_ENGINE)
const summarizeSteps = (stepResults) =>
  stepResults.map(({ outputs }) => `${outputs.operation} ${outputs.result}`.trim())

describe.skipIf(!ENGINE_PATH).concurrent('the loop on the real engine', () => {
  async function expectConvergence(repository, bindingId, runPass) {
    const stepResults = [await runPass()]
    repository.push({ 'src/a.ts': '// a, changed\n' })
    stepResults.push(await runPass(), await runPass())
    expect(summarizeSteps(stepResults)).toEqual(['build progress', 'sync progress', 'verify verified'])
    expect(stepResults[0].brief).toMatch(/accept --all[\s\S]+- spec: .+ identity\*, purpose\*[\s\S]+"src\/a\.ts"/)
    expect(stepResults[1].task.changes).toEqual({ added: [], modified: ['src/a.ts'], deleted: [] })

    const laterSteps = []
    for (let index = 0; index < 5; index++) laterSteps.push(await runPass())
    expect(summarizeSteps(laterSteps)).toEqual([
      'build no-progress',
      'build no-progress',
      'idle',
      'build no-progress',
      'idle',
    ])
    for (const { reasons } of laterSteps)
      expect(reasons).toMatchObject({ [`${bindingId}#sync`]: 'up-to-date', [`${bindingId}#verify`]: 'up-to-date' })
  }

  test('a quickstart workspace converges, although each result is committed', async (context) => {
    const repository = createQuickstartProject()
    enableAllLoops(repository, 'app/app')
    repository.push()
    const { runPass } = await createScheduledWorkflow(repository, context, { command: SCRIPTED_AGENT })
    await expectConvergence(repository, 'app/app', runPass)
    expect(runEngine(repository.pull(), ['projection', 'verify', 'app/app', '--full']).rollup.findings_total).toBe(0)
  })

  test('so does a mem-repo workspace', async (context) => {
    const repository = createMemRepoProject()
    const { job } = await createScheduledWorkflow(repository, context)
    await expectConvergence(repository, 'kb/app', async () => {
      const currentJob = job()
      cloneMemRepo(currentJob, repository)
      const stepResult = await currentJob.step({ command: SCRIPTED_AGENT })
      if (stepResult.outputs.changed === 'true') {
        runEngine(currentJob, ['push', '--all'])
        currentJob.publish()
      }
      await currentJob.end()
      return stepResult
    })
  })

  test('a missing mem-repo, or a plain clone of it, blocks with the fix', async (context) => {
    const repository = createMemRepoProject()
    const currentJob = (await createScheduledWorkflow(repository, context)).job()
    expect((await currentJob.step({ command: 'true' })).notes).toMatch(/mem-repo .* is missing/)
    currentJob.git('clone', repository.memRemote, 'mem-repo')
    const stepResult = await currentJob.step({ command: 'true' })
    expect([stepResult.code, stepResult.ran]).toEqual([1, ''])
    expect(stepResult.notes).toContain('git fetch --update-head-ok')
  })

  test('a reference mem in a mem-repo moves its binding, and converges on advance', async () => {
    const repository = createMemRepoProject()
    runEngine(repository, ['mem', 'init', 'terms'])
    enableAllLoops(repository, 'kb/app', { reference_mems: ['terms'] })
    repository.commit()
    runEngine(repository, ['projection', 'advance', 'kb/app'])
    const runSync = () => repository.cli(['run', '--json', '--sync-command', SCRIPTED_AGENT, '--operation', 'sync'])
    expect((await runSync()).report.result).toBe('idle')
    createEntity(repository, 'A term', [], { mem: 'terms' })
    expect((await runSync()).report.result).toBe('progress')
    expect((await runSync()).report.result).toBe('idle')
  })

  test('under quickstart defaults, build backs off, and re-running advance is no progress', async (context) => {
    const repository = createQuickstartProject()
    const { runPass, runPasses } = await createScheduledWorkflow(repository, context, {
      command: 'memstead projection advance "$MEMSTEAD_BINDING"',
    })
    expect((await runPass()).outputs).toMatchObject({ result: 'progress', changed: 'true' })
    const secondStep = await runPass()
    expect(secondStep.job.git('status', '--porcelain')).toContain('config.json')
    expect(secondStep.outputs).toMatchObject({ result: 'no-progress', changed: 'false' })
    expect(await runPasses(6)).toBe('- build - - build -')
  })

  test('the commands that we print for manual triggers and a missing baseline work', async () => {
    const repository = createQuickstartProject()
    const runSuggestedCommand = async (reason) => {
      const { report } = await repository.cli(['status', '--json'])
      repository.exec('bash', ['-c', report.pairs.find((pair) => pair.reason === reason).command])
    }
    await runSuggestedCommand('not-looping')
    await runSuggestedCommand('no-baseline')
    expect((await repository.cli(['status', '--json'])).reasons['app/app#sync']).toBe('up-to-date')
    repository.commit({ 'src/a.ts': 'changed' })
    expect((await repository.cli(['status', '--json'])).reasons['app/app#sync']).toBe('queued')
  })

  test('the baseline is there for the engine, and the brief has the changed files that the engine would miss', async (context) => {
    const repository = createEngineProject({
      'kb/app': { sources: [createSource('**/*.{ts,md}')], operations: createLoopOperations('sync') },
    }).seed('kb/app')
    const baseline = repository.json('kb/.memstead/config.json').syncState['kb/app/code#synced']
    repository.push({ 'src/ü.ts': 'new' })
    const { runPass } = await createScheduledWorkflow(repository, context, { command: `git cat-file -e ${baseline}` })
    for (const _ of ['fetched to decide', 'decided from memory']) {
      const stepResult = await runPass()
      expect(stepResult.outputs.result).toBe('no-progress')
      expect(stepResult.brief).toContain('File "src/ü.ts": added')
    }
  })

  test('a file with a non-ASCII name can be disposed under that name', async () => {
    const repository = createEngineProject({ 'kb/app': { operations: createLoopOperations('sync') } }).seed('kb/app')
    repository.commit({ 'src/café.ts': 'new' })
    const command = `memstead projection advance kb/app --dispositions '{"src/café.ts":"worked"}'`
    const { report, reasons } = await repository.cli(['run', '--json', '--max-runs', '2', '--command', command])
    expect([report.result, reasons['kb/app#sync']]).toEqual(['progress', 'up-to-date'])
  })

  test('so it can by an agent that is a later step, and drops variables that look like secrets', async (context) => {
    const repository = createEngineProject({ 'kb/app': { operations: createLoopOperations('sync') } }).seed('kb/app')
    repository.push({ 'src/café.ts': 'new' })
    const job = (await createScheduledWorkflow(repository, context)).job()
    await job.step({ mode: 'select' })
    const envAssignments = Object.entries(job.env).flatMap(([name, value]) =>
      /KEY|TOKEN/.test(name) ? [] : `${name}=${value}`,
    )
    job.exec('env', [
      ...envAssignments,
      'memstead',
      'projection',
      'advance',
      'kb/app',
      '--dispositions',
      '{"src/café.ts":"worked"}',
    ])
    expect((await job.step({ mode: 'record' })).outputs.result).toBe('progress')
    job.publish()
    expect((await repository.pull().cli(['status', '--json'])).reasons).toEqual({ 'kb/app#sync': 'up-to-date' })
  })

  test('a file that git ignores makes nothing due, and is not named to the agent', async () => {
    const verifyOperation = { trigger: 'loop', batch_size: 9 }
    const repository = createEngineProject(
      { 'kb/app': { operations: { ...createLoopOperations('sync'), verify: verifyOperation } } },
      { '.gitignore': '.env\n' },
    )
    const command = 'cat "$MEMSTEAD_BRIEF_FILE" "$MEMSTEAD_TASK_FILE"'
    const { stderr, report } = await repository
      .write({ 'src/.env': 'x' })
      .cli(['run', '--json', '--max-runs', '2', '--command', command])
    expect([report.findings[0].count, stderr.includes('src/a.ts'), stderr.includes('.env')]).toEqual([3, true, false])
  })

  test("a change to a folder reference mem stays due until a sync changes the mem or follows the brief's advice", async () => {
    const repository = new Project(
      createWorkspaceFiles(
        { 'kb/app': { reference_mems: ['terms'], sources: [], operations: createLoopOperations('sync') } },
        ['terms'],
      ),
      WITH_ENGINE,
    )
    const runSync = async (command) => (await repository.cli(['run', '--json', '--command', command])).report.result
    await runSync('true')
    repository.write({ 'terms/term.md': '---\ntype: spec\n---\n\n# Term\n' })
    expect([
      await runSync(AGENT_COMMANDS.apologetic),
      await runSync('memstead-loop accept --all'),
      await runSync('false'),
    ]).toEqual(['no-progress', 'progress', 'idle'])
  })

  test('a hash backfill in a folder reference mem starts no sync', async () => {
    const repository = createEngineProject({
      'kb/app': { reference_mems: ['terms'], sources: [], operations: createLoopOperations('sync') },
      'terms/app': { operations: createLoopOperations('verify') },
    })
    const anchors = [{ artifact: 'src/a.ts', grain: 'file', class: 'anchored', hash_stability: 'stable' }]
    repository.commit({
      'terms/a.md': '---\ntype: spec\n---\n\n# A\n',
      'terms/.memstead/anchors.json': { version: 2, entities: { 'terms--a': anchors } },
    })
    const { ran, report, reasons } = await repository.cli(['run', '--json', '--max-runs', '2', '--command', 'true'])
    expect([ran, report.changed, reasons['kb/app#sync']]).toEqual(['terms/app#verify', true, 'up-to-date'])
  })

  test('work stays held when a backfill had landed before it, and a verify followed it', async (context) => {
    const repository = createEngineProject({ 'kb/app': { operations: createLoopOperations('sync', 'verify') } }).seed(
      'kb/app',
    )
    createEntity(repository, 'A', [{ ...buildFileAnchor(repository, 'src/a.ts'), content: undefined }], { mem: 'kb' })
    repository.push()
    const { runPass } = await createScheduledWorkflow(repository, context, { command: SCRIPTED_AGENT })
    expect((await runPass()).outputs).toMatchObject({ result: 'verified', changed: 'true' })
    expect((await runPass({ 'max-runs': 2 }, { to: 'pull-request' })).ran).toBe('kb/app#sync kb/app#verify')
    expect(Object.values((await runPass()).reasons)).toEqual(['held', 'held'])
  })

  test('findings persist in the cache, and exclusions land with the work', async (context) => {
    const repository = createEngineProject({
      'kb/app': { operations: { ...createLoopOperations('sync'), verify: { trigger: 'loop', batch_size: 9 } } },
    }).seed('kb/app')
    const exclusions = JSON.stringify(Object.fromEntries(Object.keys(SOURCE_FILES).map((path) => [path, 'generated'])))
    const { runPass } = await createScheduledWorkflow(repository, context, {
      command: `memstead projection exclude kb/app --exclusions '${exclusions}'`,
    })
    expect(await runPass()).toMatchObject({ ran: 'kb/app#verify', summary: expect.stringContaining('3 findings') })
    const syncStep = await runPass()
    expect(syncStep.task.findings.map(({ target }) => target.artifact).sort()).toEqual(Object.keys(SOURCE_FILES))
    expect(syncStep.outputs).toMatchObject({ result: 'progress', changed: 'true' })
    expect(repository.pull().git('show', '--name-only', '--format=')).toBe('.memstead/state/advance/kb/app.json')
    expect((await runPass()).reasons).toEqual({ 'kb/app#sync': 'up-to-date', 'kb/app#verify': 'up-to-date' })
  })

  test('a sync that changed the mem waits for a verify before it runs on findings again', async (context) => {
    const repository = createEngineProject({ 'kb/app': { operations: createLoopOperations('sync', 'verify') } }).seed(
      'kb/app',
    )
    const { runPass } = await createScheduledWorkflow(repository, context, { command: AGENT_COMMANDS.productive })
    await runPass()
    expect((await runPass({ operation: 'sync' })).outputs.result).toBe('progress')
    expect((await runPass({ operation: 'sync' })).reasons['kb/app#sync']).toBe('awaiting-verify')
  })

  test('files that a build has anchored since the verify start no sync, unless that work does not land', async () => {
    const verifyOperation = { trigger: 'loop', batch_size: 9 }
    const repository = createEngineProject({
      'kb/app': { operations: { ...createLoopOperations('build', 'sync'), verify: verifyOperation } },
    }).seed('kb/app')
    const runLoop = (...flags) =>
      repository.cli(['run', '--json', '--hold-hours', '0', '--command', SCRIPTED_AGENT, ...flags])
    const getStatus = () => repository.cli(['status', '--json'])
    expect((await runLoop('--max-runs', '3')).ran).toBe('kb/app#build kb/app#verify kb/app#build')
    expect((await getStatus()).reasons).toMatchObject({ 'kb/app#sync': 'up-to-date', 'kb/app#verify': 'selected' })
    repository.git('clean', '-fd', 'kb')
    repository.git('checkout', 'kb')
    expect((await getStatus()).reasons['kb/app#sync']).toBe('selected')
  })

  test.each([
    ['a tree', { artifact: 'a', grain: 'tree', class: 'informed-by' }],
    ['a path from one pointer', { artifact: 'i.ts', grain: 'file', class: 'informed-by', source: 'a' }],
  ])('a new anchor on %s closes the findings that the next verify closes', async (_, anchor) => {
    const sources = ['a', 'b'].map((name) => createSource('**', { name, pointer: name }))
    const operations = createLoopOperations('sync', 'verify')
    const repository = createEngineProject({ 'kb/app': { sources, operations } }, { 'a/i.ts': 'a', 'b/i.ts': 'b' })
    const countOpenFindings = async (...args) => (await repository.cli([...args, '--json'])).report.findings[0]?.count
    expect(await countOpenFindings('run')).toBe(2)
    createEntity(repository, 'A', [anchor], { mem: 'kb' })
    expect([await countOpenFindings('status'), await countOpenFindings('run')]).toEqual([1, 1])
  })

  test('after a lost cache, a build goes on with the files that have no anchor', async (context) => {
    const files = Object.fromEntries([...'defgh'].map((name) => [`src/${name}.ts`, name]))
    const inputs = { command: SCRIPTED_AGENT, 'rest-after': 1 }
    const repository = createEngineProject({ 'kb/app': { operations: createLoopOperations('build', 'sync') } }, files)
    const { runPass, service } = await createScheduledWorkflow(repository, context, inputs)
    const assignedPaths = []
    for (let index = 0; index < 4; index++) {
      assignedPaths.push(...(await runPass()).task.batch.files)
      if (index === 1) service.evict()
    }
    expect(assignedPaths.sort()).toEqual(Object.keys({ ...SOURCE_FILES, ...files }))
  })

  test('a one-shot build runs once, and the engine honours our record of that', async () => {
    const repository = createEngineProject({
      'kb/app': { operations: { ...ONE_SHOT, sync: { trigger: 'manual', batch_size: 2 } } },
    })
    expect((await repository.cli(['run', '--json', '--command', SCRIPTED_AGENT, '--max-runs', '4'])).ran).toBe(
      'kb/app#build',
    )
    expect(runEngine(repository, ['projection', 'brief', '--all']).brief).toBeUndefined()
  })

  test("verify's hash backfill is worth publishing, and makes nothing due", async (context) => {
    const repository = createEngineProject({ 'kb/app': { operations: createLoopOperations('build', 'verify') } })
    createEntity(repository, 'A', [{ ...buildFileAnchor(repository, 'src/a.ts'), content: undefined }], { mem: 'kb' })
    repository.push()
    const { runPass, runPasses } = await createScheduledWorkflow(repository, context, {
      command: AGENT_COMMANDS.apologetic,
    })
    expect(await runPasses(2, { operation: 'build' })).toBe('build build')
    expect((await runPass({ operation: 'verify' })).outputs).toMatchObject({ result: 'verified', changed: 'true' })
    expect((await runPass()).reasons).toEqual({ 'kb/app#build': 'backing-off', 'kb/app#verify': 'up-to-date' })
  })

  test('an mtime source is compared by content, across fresh clones', async (context) => {
    const repository = createEngineProject({
      'kb/app': {
        sources: [createSource('src/**', { change_detection: 'mtime' })],
        operations: createLoopOperations('build', 'sync'),
      },
    })
    const { runPass, runPasses } = await createScheduledWorkflow(repository, context, { command: SCRIPTED_AGENT })
    expect((await runPass({ command: 'memstead projection advance kb/app' })).outputs.result).toBe('progress')
    expect(await runPasses(2, { operation: 'sync' })).toBe('- -')
    repository.push({ 'src/a.ts': '// A\n' })
    const syncStep = await runPass({ operation: 'sync', command: 'true' })
    expect(syncStep.task.changes).toEqual({ added: [], modified: ['src/a.ts'], deleted: [] })
  })

  test('an mtime baseline that was written by hand, outside git, is recognised by its times', async () => {
    const repository = createEngineProject({ 'kb/app': { operations: createLoopOperations('sync') } }).write({
      '.git': null,
    })
    runEngine(repository, ['projection', 'advance', 'kb/app'])
    const runSync = () => repository.cli(['run', '--json', '--command', 'true'])
    expect((await runSync()).reasons['kb/app#sync']).toBe('up-to-date')
    repository.write(SOURCE_FILES)
    expect((await runSync()).reasons['kb/app#sync']).toBe('up-to-date')
    repository.write({ 'src/a.ts': 'changed' })
    expect((await runSync()).ran).toBe('kb/app#sync')
  })

  test('findings stay open under rules whose numbers JavaScript hashes differently', async () => {
    const repository = createEngineProject({
      'kb/app': { rules: { weight: 'N' }, operations: createLoopOperations('sync', 'verify') },
    })
    const file = '.memstead/projections/kb/app.json'
    repository.commit({ [file]: repository.read(file).replace('"N"', '1.0') })
    const { ran } = await repository.cli(['run', '--json', '--command', 'true', '--max-runs', '2'])
    expect(ran).toBe('kb/app#verify kb/app#sync')
  })

  test("a verify-command that calls the engine does not step the engine's rotations twice", async () => {
    const repository = createEngineProject({ 'kb/app': { operations: createLoopOperations('verify') } })
    await repository.cli(['run', '--verify-command', 'memstead projection verify kb/app'])
    const { verify_runs, rotations } = repository.json('.memstead.cache/ingest/refinement/kb/app.json')
    expect([verify_runs, rotations['uncovered-files'].cursor]).toEqual([1, 2])
  })
})
