import { truncateSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { runEngine } from '../support/engine.js'
import {
  ADVANCE_COMMAND,
  ANCHORS_PATH,
  COMMIT_COMMAND,
  CONFIG_PATH,
  CORRUPT_ENTITY_COMMAND,
  createPopulatedProject,
  formatEntityText,
  getPopulatedFiles,
  listPublishablePaths,
  readSavedPatch,
  runSingleStep,
  TEST_SECRET,
  VALID_ENTITY_COMMAND,
} from '../support/populated-project.js'
import { AGENT_COMMANDS, createProject, createWorkspaceFiles, getBindingPath, ONE_SHOT } from '../support/project.js'
import { createScheduledWorkflow, Job } from '../support/runner.js'
import { ENGINE_PATH } from '../support/tools.js'

const PRINT_CONFLICT_MARKERS = String.raw`printf '<<<<<<< HEAD\nOne\n=======\nTwo\n>>>>>>> theirs\n'`

function expectRejected(stepResult, expectedMessage) {
  expect(stepResult.notes).toMatch(expectedMessage)
  expect([stepResult.code, stepResult.outputs.result, stepResult.outputs.changed]).toEqual([1, 'failed', 'false'])
  expect(listPublishablePaths(stepResult.job)).toEqual([])
}
const expectAccepted = ({ code, outputs, notes }) => expect([code, outputs.result], notes).toEqual([0, 'progress'])

describe.skipIf(!ENGINE_PATH).concurrent('a run that damages the mem is rolled back', () => {
  test.each([
    [`truncate -s 100 ${ANCHORS_PATH}`, /anchors\.json.*JSON/],
    [`: > ${ANCHORS_PATH}; exit 1`, /anchors\.json is empty/],
    [`${PRINT_CONFLICT_MARKERS} >> kb/module-a.md; exit 1`, /module-a\.md has conflict markers/],
    [String.raw`printf '\xff\xfe' >> kb/module-a.md`, /module-a\.md is not UTF-8/],
    [': > kb/module-a.md', /module-a\.md is empty/],
    ["echo 'Only prose' > kb/module-a.md", /module-a\.md has lost its front matter/],
    [String.raw`cp kb/module-a.md kb/$'\xff'.md; git add .`, /name of kb.* is not UTF-8/],
    [CORRUPT_ENTITY_COMMAND, /cannot load kb\/module-a\.md/],
    ['rm kb/*.md', /deleted 5 of 5 entities/],
    ['rm kb/module-[abc].md src/[abc].ts', /deleted 3 of 5 entities/],
    [`rm ${ANCHORS_PATH}`, /5 of 5 entities, or all their anchors/],
    ['rm -r kb', /refused its work/],
    [`echo '{' > ${CONFIG_PATH}; ${COMMIT_COMMAND}`, /config\.json/],
  ])('%s', async (corruptCommand, expectedMessage) => {
    const stepResult = await runSingleStep(createPopulatedProject(), `${VALID_ENTITY_COMMAND}; ${corruptCommand}`)
    expectRejected(stepResult, expectedMessage)
    expect(readSavedPatch(stepResult)).toContain('diff --git a/kb/')
  })

  test('only the first of two passes is published, when the second breaks its config', async () => {
    const command = `${AGENT_COMMANDS.working}; [ "$MEMSTEAD_BINDING" = a/app ] || echo '{' > b/.memstead/config.json`
    const stepResult = await runSingleStep(createProject({ 'a/app': {}, 'b/app': {} }), command, { 'max-runs': 2 })
    expect([stepResult.code, stepResult.ran, stepResult.outputs.changed]).toEqual([
      1,
      'a/app#build b/app#build',
      'true',
    ])
    expect(new Set(listPublishablePaths(stepResult.job).map((path) => path[0]))).toEqual(new Set(['a']))
  })

  test('mode: record checks what an earlier step of the workflow did', async () => {
    const job = new Job(createPopulatedProject())
    await job.step({ mode: 'select' })
    job.exec('bash', [
      '-c',
      `${VALID_ENTITY_COMMAND}; git checkout -b mine; truncate -s 100 ${ANCHORS_PATH}; echo x >> src/a.ts; ${COMMIT_COMMAND}`,
    ])
    expectRejected({ job, ...(await job.step({ mode: 'record' })) }, /anchors\.json/)
    expect(job.git('branch', '--show-current')).toBe('main')
  })

  test('what was broken before, and markers in a code block, do not fail a run', async () => {
    const repository = createPopulatedProject({ 'kb/broken.md': '<<<<<<< a\n=======\n>>>>>>> b\n' })
    const codeBlockCommand = `{ echo '~~~'; ${PRINT_CONFLICT_MARKERS}; echo '~~~'; } >> kb/module-a.md`
    expectAccepted(
      await runSingleStep(repository, `${VALID_ENTITY_COMMAND}; ${codeBlockCommand}; echo More >> kb/broken.md`),
    )
  })
})

describe.skipIf(!ENGINE_PATH).concurrent('a run may delete entities', () => {
  test('two at a time', async () =>
    expectAccepted(await runSingleStep(createPopulatedProject(), 'rm kb/module-[ab].md')))
  test('with allow-mass-deletion', async () =>
    expectAccepted(await runSingleStep(createPopulatedProject(), 'rm kb/*.md', { 'allow-mass-deletion': true })))

  test('when their sources are gone', async () => {
    const repository = createPopulatedProject()
    repository.push({ 'src/a.ts': null, 'src/b.ts': null, 'src/c.ts': null })
    expectAccepted(await runSingleStep(repository, 'for it in a b c; do memstead --quiet delete kb--module-$it; done'))
  })

  test('by renaming them', async () => {
    const renameCommand = 'for it in a b c d; do memstead --quiet rename --auto-hash kb--module-$it "Part $it"; done'
    const stepResult = await runSingleStep(createPopulatedProject(), renameCommand)
    expectAccepted(stepResult)
    expect(listPublishablePaths(stepResult.job)).toContain('kb/part-d.md')
  })
})

describe.skipIf(!ENGINE_PATH).concurrent('a new Markdown file with no front matter', () => {
  const WRITE_NOTES_COMMAND = `${VALID_ENTITY_COMMAND}; echo 'To do' > kb/notes.md`

  test.each([WRITE_NOTES_COMMAND, `${WRITE_NOTES_COMMAND}; ${COMMIT_COMMAND}`])(
    'is removed, and the rest of the work is kept (%#)',
    async (command) => {
      const stepResult = await runSingleStep(createPopulatedProject(), command)
      expectAccepted(stepResult)
      expect(stepResult.notes).toMatch(/no front matter.*: kb\/notes\.md/)
      expect(readSavedPatch(stepResult)).toContain('+To do')
      expect([
        stepResult.job.has('kb/notes.md'),
        listPublishablePaths(stepResult.job).filter((path) => path.endsWith('.md')),
      ]).toEqual([false, ['kb/module-f.md']])
    },
  )

  test('is left in the CLI, where it may be a draft, and is no part of the work', async () => {
    const repository = createPopulatedProject()
    const { report } = await repository.cli(['run', '--json', '--command', WRITE_NOTES_COMMAND])
    expect([report.result, repository.has('kb/notes.md'), report.paths.includes('kb/notes.md')]).toEqual([
      'progress',
      true,
      false,
    ])
  })

  test('fails a run that wrote no real entity', async () => {
    expectRejected(
      await runSingleStep(createPopulatedProject(), "echo 'To do' > kb/notes.md"),
      /only Markdown with no front matter: kb\/notes\.md/,
    )
  })

  test('does not fail a run whose work was to delete an entity', async () => {
    expectAccepted(await runSingleStep(createPopulatedProject(), "rm kb/module-a.md; echo 'To do' > kb/notes.md"))
  })

  test('does not fail a build that excluded its files', async () => {
    const command = "echo 'To do' > kb/notes.md; memstead-loop accept --all --exclude trivial"
    expect((await runSingleStep(createPopulatedProject(), command)).outputs.result).toBe('progress')
  })

  test('is not one whose front matter has a blank line', async () => {
    const stepResult = await runSingleStep(
      createPopulatedProject(),
      "printf -- '---\\n\\ntype: spec\\n---\\n# Gap\\n' > kb/gap.md",
    )
    expect(listPublishablePaths(stepResult.job)).toContain('kb/gap.md')
  })

  test('stays if it may be an older one under a new name', async () => {
    const stepResult = await runSingleStep(
      createPopulatedProject({ 'kb/old.md': 'By hand\n' }),
      'mv kb/old.md kb/new.md',
    )
    expect(listPublishablePaths(stepResult.job)).toEqual(['kb/new.md', 'kb/old.md'])
  })
})

describe.skipIf(!ENGINE_PATH).concurrent('secrets', () => {
  const runWithApiKey = (repository, command) =>
    runSingleStep(repository, command, {}, { env: { VENDOR_API_KEY: TEST_SECRET } })

  test('a key in an entity is refused, and is masked in the patch and the report', async () => {
    const stepResult = await runWithApiKey(
      createPopulatedProject(),
      `${VALID_ENTITY_COMMAND}; echo "Use $VENDOR_API_KEY" >> kb/module-a.md`,
    )
    expectRejected(stepResult, /the value of VENDOR_API_KEY into kb\/module-a\.md/)
    expect(readSavedPatch(stepResult)).toContain('+Use ***')
    expect(JSON.stringify(stepResult.report) + stepResult.summary).not.toContain(TEST_SECRET)
  })

  test('a key in the name of a file outside the mem is masked', async () => {
    const stepResult = await runWithApiKey(
      createPopulatedProject(),
      `${VALID_ENTITY_COMMAND}; touch "$VENDOR_API_KEY.log"`,
    )
    expect(stepResult.notes).toContain('***.log')
    expect(JSON.stringify(stepResult.report) + stepResult.summary).not.toContain(TEST_SECRET)
  })

  test('a commit that held a key is dropped, though a later one took the key out', async () => {
    const leakCommand = `echo "$VENDOR_API_KEY" >> kb/module-f.md; ${COMMIT_COMMAND}; sed -i '$d' kb/module-f.md; ${COMMIT_COMMAND}`
    const stepResult = await runWithApiKey(createPopulatedProject(), `${VALID_ENTITY_COMMAND}; ${leakCommand}`)
    expectAccepted(stepResult)
    expect(stepResult.job.git('rev-parse', 'HEAD')).toBe(stepResult.job.env.GITHUB_SHA)
  })

  test('a value that a tracked file already held is masked, and the run is accepted', async () => {
    const stepResult = await runWithApiKey(
      createPopulatedProject({ 'public.txt': TEST_SECRET }),
      'echo "Use $VENDOR_API_KEY" >> kb/module-a.md',
    )
    expectAccepted(stepResult)
    expect(stepResult.job.read('kb/module-a.md')).toMatch(/Use \*{3}\n$/)
  })
})

describe.skipIf(!ENGINE_PATH).concurrent('the gate has the engine hash new anchors', () => {
  test.each(['kb', 'other'])('new anchors in %s get a hash, and older ones in either mem get none', async (mem) => {
    const repository = createPopulatedProject({
      [getBindingPath('other/app')]: createWorkspaceFiles({ 'other/app': {} })[getBindingPath('other/app')],
    })
    const createAnchorRows = (artifact) => [{ artifact, grain: 'file', class: 'anchored', hash_stability: 'stable' }]
    const { entities, ...formatFields } = repository.json(ANCHORS_PATH)
    const createAnchorsFile = (memName, extraEntities) => ({
      ...formatFields,
      entities: {
        ...(memName === 'kb' && entities),
        [`${memName}--old`]: createAnchorRows('src/a.ts'),
        ...extraEntities,
      },
    })
    for (const memName of ['kb', 'other'])
      repository.write({
        [`${memName}/old.md`]: formatEntityText('Old'),
        [`${memName}/.memstead/anchors.json`]: createAnchorsFile(memName),
      })
    repository.push()
    const anchorsJson = JSON.stringify(createAnchorsFile(mem, { [`${mem}--new`]: createAnchorRows('src/f.ts') }))
    const command = `echo '${formatEntityText('New')}' > ${mem}/new.md; echo '${anchorsJson}' > ${mem}/.memstead/anchors.json`
    const { job, ...stepResult } = await runSingleStep(repository, command, { binding: `${mem}/app` })
    expectAccepted(stepResult)
    const getAnchorHash = (memName, name) =>
      job.json(`${memName}/.memstead/anchors.json`).entities[`${memName}--${name}`][0].hash
    expect([getAnchorHash(mem, 'new'), getAnchorHash('kb', 'old'), getAnchorHash('other', 'old')]).toEqual([
      expect.any(String),
      undefined,
      undefined,
    ])
    expect(listPublishablePaths(job).filter((path) => !path.startsWith(`${mem}/`))).toEqual([])
  })

  test('the hash is of the file as the agent found it', async () => {
    const { job } = await runSingleStep(createPopulatedProject(), `echo edited >> src/f.ts; ${VALID_ENTITY_COMMAND}`)
    const getAnchorState = () =>
      runEngine(job, ['anchors', '--mem=kb']).anchors.find((anchor) => anchor.artifact === 'src/f.ts').state
    expect([job.read('src/f.ts'), getAnchorState()]).toEqual(['// f\n', 'resolves'])
    expect(job.write({ 'src/f.ts': 'later' }) && getAnchorState()).toBe('drifted')
  })
})

describe.skipIf(!ENGINE_PATH).concurrent('what a run achieved', () => {
  test.each([
    'echo >> kb/module-a.md',
    'for it in Two One; do memstead --quiet update kb--module-a --auto-hash --section identity=$it; done',
  ])('%s is no progress', async (command) => {
    const { job, outputs } = await runSingleStep(createPopulatedProject(), command)
    expect([outputs.result, outputs.changed, listPublishablePaths(job)]).toEqual(['no-progress', 'false', []])
  })

  test('a one-shot build that only apologises is not done', async (context) => {
    const { runPass } = await createScheduledWorkflow(createProject({ 'kb/app': { operations: ONE_SHOT } }), context)
    expect(await runPass({ command: AGENT_COMMANDS.apologetic })).toMatchObject({
      code: 1,
      notes: expect.stringContaining('is not done'),
    })
    expect((await runPass({ command: AGENT_COMMANDS.working })).reasons['kb/app#build']).toBe('failure-wait')
  })

  test("the run's report lists what it created, rewrote, deleted and excluded", async () => {
    const repository = createPopulatedProject()
    const head = repository.push({ 'src/g.ts': '', 'src/b.ts': '// b, changed\n' })
    const anchor = JSON.stringify({
      artifact: 'src/b.ts',
      grain: 'file',
      class: 'anchored',
      content: '// b, changed\n',
    })
    const command = [
      VALID_ENTITY_COMMAND,
      'memstead --quiet update kb--module-a --auto-hash --section identity=Two',
      `memstead --quiet update kb--module-b --auto-hash --anchor '${anchor}'`,
      'memstead --quiet delete kb--module-c',
      `memstead --quiet projection exclude kb/app --exclusions '{"src/g.ts":"Empty"}'`,
      ADVANCE_COMMAND,
    ]
    const { report, summary } = await runSingleStep(repository, command.join(' && '))
    expect(report.runs[0].receipt).toMatchObject({
      created: ['kb--module-f'],
      rewritten: ['kb--module-a'],
      repinned: ['kb--module-b'],
      deleted: ['kb--module-c'],
      excluded: ['src/g.ts'],
      baselines: [{ to: head }],
      before: { files: 7, covered: 5, excluded: 0, stale: 1 },
      after: { files: 7, covered: 5, excluded: 1, stale: 0 },
    })
    expect(summary).toContain('Nothing checks that its prose is true')
  })
})

describe.skipIf(!ENGINE_PATH).concurrent('files past their limit', () => {
  test.each([
    [ANCHORS_PATH, 257, 256],
    [ANCHORS_PATH, 600, 256],
    [CONFIG_PATH, 17, 16],
    ['kb/module-a.md', 17, 16],
  ])('%s of %i MB starts no run', async (file, sizeMb, limitMb) => {
    const repository = createPopulatedProject()
    truncateSync(repository.resolvePath(file), sizeMb * 2 ** 20)
    const { code, ran, notes } = await repository.cli(['run', '--json', '--command', VALID_ENTITY_COMMAND])
    expect([code, ran, notes]).toEqual([1, '', expect.stringMatching(`${file}.* ${limitMb} MB`)])
  })

  test('a run that grows a file past its limit is rolled back', async () => {
    const stepResult = await runSingleStep(createPopulatedProject(), 'truncate -s 17M kb/module-a.md')
    expectRejected(stepResult, /module-a\.md.* 16 MB/)
    expect(stepResult.job.read('kb/module-a.md')).toBe(getPopulatedFiles()['kb/module-a.md'])
  })
})
