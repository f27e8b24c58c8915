// What the gate rejects, keeps and reports.
import { chmodSync } from 'node:fs'
import { delimiter } from 'node:path'
import { describe, expect, test } from 'vitest'
import { WITH_ENGINE } from '../support/engine.js'
import {
  createPopulatedProject,
  formatEntityText,
  getPopulatedFiles,
  listPublishablePaths,
  runSingleStep,
  VALID_ENTITY_COMMAND,
} from '../support/populated-project.js'
import { createProject, createTempDirectory, Directory, ENV, MOUNTS_PATH, Project } from '../support/project.js'
import { ENGINE_PATH, findTool } from '../support/tools.js'

/** An environment in which `script` runs before each call of the real program. */
function wrapProgram(name, script) {
  const binDirectory = new Directory(createTempDirectory()).write({
    [name]: `#!/bin/sh\n${script}\nexec '${findTool(name)}' "$@"\n`,
  })
  chmodSync(binDirectory.resolvePath(name), 0o755)
  return { PATH: binDirectory.path + delimiter + ENV.PATH }
}

describe.concurrent('mass deletion', () => {
  const entities = Array.from({ length: 25 }, (_, index) => [`kb/e${index + 10}.md`, formatEntityText(`E ${index}`)])
  const createRepository = () => createProject(undefined, Object.fromEntries(entities))
  const createDeleteCommand = (deleteCount) => `ls kb/e*.md | sed -n 1,${deleteCount}p | xargs rm`
  const runForced = (repository, command, ...flags) =>
    repository.cli(['run', '--json', '--force', '--command', command, ...flags])
  const countEntities = (repository) => Number(repository.exec('sh', ['-c', 'ls kb/*.md | wc -l']))

  test.each([25, 6])('of %i entities is refused with force, and needs allow-mass-deletion', async (deleteCount) => {
    const repository = createRepository()
    const rejectedRun = await runForced(repository, createDeleteCommand(deleteCount))
    expect([rejectedRun.code, countEntities(repository)]).toEqual([1, 25])
    expect(rejectedRun.notes).toContain('run it with allow-mass-deletion')
    const acceptedRun = await runForced(repository, createDeleteCommand(deleteCount), '--allow-mass-deletion')
    expect([acceptedRun.code, countEntities(repository)]).toEqual([0, 25 - deleteCount])
  })

  test.each([
    [4, 21],
    [1, 20],
  ])('of %i entities a run counts as one loss', async (deleteCount, expectedCount) => {
    const repository = createRepository()
    let stepResult
    do stepResult = await runForced(repository, createDeleteCommand(deleteCount))
    while (stepResult.code === 0)
    expect([countEntities(repository), stepResult.notes]).toEqual([
      expectedCount,
      expect.stringContaining(`Earlier runs had already deleted ${25 - expectedCount}.`),
    ])
    await runForced(repository, createDeleteCommand(deleteCount), '--allow-mass-deletion')
    expect((await runForced(repository, createDeleteCommand(1))).code).toBe(0)
  })

  test('does not accumulate where new entities replace the deleted ones', async () => {
    const repository = createRepository()
    const createAddCommand = (prefix) =>
      `for n in 1 2 3 4; do echo '${formatEntityText('New')}' ${prefix}$n > kb/new-${prefix}$n.md; done`
    for (const command of [
      createDeleteCommand(4),
      createAddCommand('a'),
      `${createDeleteCommand(4)}; ${createAddCommand('b')}`,
      createDeleteCommand(4),
    ]) {
      const { code, notes } = await runForced(repository, command)
      expect(code, notes).toBe(0)
    }
  })
})

describe.skipIf(!ENGINE_PATH).concurrent('the gate', () => {
  test.each(['(docs)/kb', 'a)/[b]/kb'])('publishes an entity that git ignores, in a mem at %s', async (path) => {
    const files = Object.entries(getPopulatedFiles()).map(([name, text]) => [name.replace(/^kb\//, `${path}/`), text])
    const mounts = JSON.parse(getPopulatedFiles()[MOUNTS_PATH])
    mounts.mounts[0].storage.path = path
    const repository = new Project(
      { ...Object.fromEntries(files), [MOUNTS_PATH]: mounts, '.gitignore': '*-f.md\n' },
      WITH_ENGINE,
    )
    const { notes } = await runSingleStep(repository, VALID_ENTITY_COMMAND, { publish: 'push' })
    expect(repository.pull().has(`${path}/module-f.md`), notes).toBe(true)
  })

  test.each([
    ['*.jsonl', 'kb/.memstead/changes.jsonl'],
    ['kb/**/*.md', 'kb/*.md'],
  ])('refuses a mem with %s in Git LFS before anything is spent', async (pattern, expectedName) => {
    const repository = createPopulatedProject({ '.gitattributes': `${pattern} filter=lfs diff=lfs merge=lfs -text\n` })
    const { code, notes, job, report } = await runSingleStep(repository, 'touch started', { publish: 'push' })
    expect([code, job.has('started'), report.today.paidRuns]).toEqual([1, false, 0])
    expect(notes).toContain(`puts ${expectedName} in Git LFS`)
  })

  test.each([
    ['"at": "noon"', '"at": "midnight"'],
    ['last_modified: by the server', 'last_modified: by the client'],
    ['not able', 'notable'],
  ])('keeps an edit from %s to %s', async (oldText, newText) => {
    const repository = createPopulatedProject({ 'kb/clock.md': formatEntityText('Clock', oldText) })
    const { job, outputs } = await runSingleStep(repository, `sed -i 's/${oldText}/${newText}/' kb/clock.md`)
    expect([outputs.result, listPublishablePaths(job)]).toEqual(['progress', ['kb/clock.md']])
  })

  test.each([
    ['times out', 'exec sleep 60', 'timed out'],
    [
      'finds the disk full',
      `echo '{"code":"IO","message":"No space left on device (os error 28)"}'; exit 1`,
      'No space',
    ],
  ])('names the true cause when the engine %s', async (_, failureScript, expectedCause) => {
    const env = wrapProgram('memstead', `case "$*" in *verify-anchors*) ${failureScript};; esac`)
    const { code, notes, job } = await runSingleStep(
      createPopulatedProject(),
      VALID_ENTITY_COMMAND,
      { 'timeout-minutes': 0.2 },
      { env },
    )
    expect([code, listPublishablePaths(job)]).toEqual([1, []])
    expect(notes).toMatch(new RegExp(`could not be checked.*${expectedCause}`))
    expect(notes).not.toContain('refused')
  })

  test.each([
    ['published', VALID_ENTITY_COMMAND, { delivery: 'push', outcome: 'progress' }],
    ['published, though it failed', `${VALID_ENTITY_COMMAND}; false`, { delivery: 'push', outcome: 'failed' }],
  ])('reports a run that was %s even if the clean-up fails', async (_, command, expectedRun) => {
    const repository = createPopulatedProject()
    const pushCheckCommand = `'${findTool('git')}' --git-dir '${repository.remote.path}' cat-file -e main:kb/module-f.md`
    const env = wrapProgram(
      'git',
      `case "$*" in *--untracked-files=all*) if ${pushCheckCommand}; then exit 128; fi;; esac`,
    )
    const { report, notes } = await repository.cli(['run', '--json', '--publish', 'push', '--command', command], {
      env,
    })
    expect(report.runs).toMatchObject([expectedRun])
    expect(notes).toContain('could not be taken out of the checkout')
  })
})
