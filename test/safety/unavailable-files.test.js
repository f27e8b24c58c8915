// A file with an uncommitted change, or of which there is only an LFS pointer, waits and blocks no other.
import { chmodSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { createLoopOperations, createSource, Directory, Project } from '../support/project.js'
import { ENGINE_PATH } from '../support/tools.js'
import {
  ACCEPT_COMMAND,
  createWorkspace,
  EXCLUDE_COMMAND,
  getBaseline,
  listStaleArtifacts,
  runPass,
} from './file-runs.js'

const FILES = { 'src/a.ts': 'a\n', 'src/b.ts': 'b\n' }
const LOCAL_EDIT = 'a2\nlocal-only text\n'
const LFS_POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 5\n`
const LFS_FILES = { '.gitattributes': '*.mp4 filter=lfs\n', 'src/demo.mp4': LFS_POINTER }

function createChangedWorkspace(anchoredPaths = Object.keys(FILES)) {
  const repository = createWorkspace(FILES, anchoredPaths)
  repository.commit({ 'src/a.ts': 'a2\n', 'src/b.ts': 'b2\n' })
  return repository.write({ 'src/a.ts': LOCAL_EDIT })
}

describe.skipIf(!ENGINE_PATH)('a tracked file with an uncommitted change', () => {
  test.each([
    ['unstaged', ['status']],
    ['staged', ['add', 'src/a.ts']],
    ['hidden by assume-unchanged', ['update-index', '--assume-unchanged', 'src/a.ts']],
  ])('waits while it is %s, and is synced once it is reverted', async (_, gitArguments) => {
    const repository = createChangedWorkspace()
    const baseline = getBaseline(repository)
    repository.git(...gitArguments)
    const firstPass = await runPass(repository, ACCEPT_COMMAND)
    expect([firstPass.given, firstPass.task.changes.modified]).toEqual([['src/b.ts'], ['src/b.ts']])
    expect(firstPass.brief).not.toContain('local-only')
    expect([getBaseline(repository), listStaleArtifacts(repository)]).toEqual([baseline, ['src/a.ts']])

    const secondPass = await runPass(repository, ACCEPT_COMMAND, '--force')
    expect([secondPass.code, secondPass.ran, secondPass.reasons['kb/app#sync']]).toEqual([0, '', 'waiting-for-files'])
    expect(secondPass.notes).toContain('uncommitted changes in src/a.ts')

    repository.write({ 'src/a.ts': 'a2\n' })
    expect((await runPass(repository, ACCEPT_COMMAND)).given).toEqual(['src/a.ts'])
    expect(getBaseline(repository)).toBe(repository.git('rev-parse', 'HEAD'))
  })

  test('is not pinned through an anchor on its directory', async () => {
    const repository = createWorkspace(FILES, [{ artifact: 'src', grain: 'tree', source: 'code' }])
    repository.commit({ 'src/b.ts': 'b2\n' })
    repository.write({ 'src/a.ts': LOCAL_EDIT })
    expect((await runPass(repository, ACCEPT_COMMAND)).given).toEqual(['src/b.ts'])
    expect(listStaleArtifacts(repository)).toEqual(['src'])
  })

  test("is not passed by the engine's advance", async () => {
    const repository = createChangedWorkspace(['src/b.ts'])
    const baseline = getBaseline(repository)
    const advanceCommand = `memstead projection advance kb/app --dispositions '{"src/a.ts":"irrelevant"}'`
    expect((await runPass(repository, `${ACCEPT_COMMAND} && ${advanceCommand}`)).report.result).toBe('progress')
    expect(getBaseline(repository)).toBe(baseline)
  })

  test('causes no finding, and so no sync after it is reverted', async () => {
    const repository = createWorkspace(FILES, Object.keys(FILES), {
      operations: createLoopOperations('sync', 'verify'),
    })
    expect((await runPass(repository.write({ 'src/a.ts': LOCAL_EDIT }), ACCEPT_COMMAND)).ran).toBe('kb/app#verify')
    expect((await runPass(repository.write(FILES), ACCEPT_COMMAND, '--max-runs', '2')).ran).toBe('kb/app#verify')
  })

  test('waits in a submodule too', async () => {
    const library = new Project({ 'lib.ts': 'lib\n' })
    const repository = createWorkspace(FILES, ['src/b.ts'])
    repository.git('submodule', 'add', library.url, 'src/lib')
    repository.commit({ 'src/b.ts': 'b2\n' })
    new Directory(repository.resolvePath('src/lib')).write({ 'lib.ts': LOCAL_EDIT })
    const { given: assignedPaths, notes } = await runPass(repository, ACCEPT_COMMAND)
    expect([assignedPaths, notes]).toEqual([['src/b.ts'], expect.stringContaining('uncommitted changes in src/lib')])
  })

  test('does not wait for a change of mode alone', async () => {
    const repository = createChangedWorkspace().write({ 'src/a.ts': 'a2\n' })
    chmodSync(repository.resolvePath('src/a.ts'), 0o755)
    expect((await runPass(repository, ACCEPT_COMMAND)).given).toEqual(['src/a.ts', 'src/b.ts'])
  })

  test('starts no build until it is reverted', async () => {
    const repository = createWorkspace(FILES, ['src/b.ts'], { operations: createLoopOperations('build') })
    const waitingPass = await runPass(repository.write({ 'src/a.ts': LOCAL_EDIT }), EXCLUDE_COMMAND)
    expect([waitingPass.code, waitingPass.ran, waitingPass.notes]).toEqual([0, '', expect.stringContaining('src/a.ts')])
    expect((await runPass(repository.write(FILES), EXCLUDE_COMMAND)).given).toEqual(['src/a.ts'])
  })
})

describe.skipIf(!ENGINE_PATH)('an LFS pointer', () => {
  test('that is added in scope blocks no other change, and costs nothing', async () => {
    const repository = createWorkspace(FILES, Object.keys(FILES))
    repository.commit({ ...LFS_FILES, 'src/a.ts': 'a2\n' })
    expect((await runPass(repository, ACCEPT_COMMAND)).given).toEqual(['src/a.ts'])
    const idlePass = await runPass(repository, ACCEPT_COMMAND)
    expect([idlePass.code, idlePass.ran, idlePass.notes]).toEqual([
      0,
      '',
      expect.stringContaining('pointer of src/demo.mp4'),
    ])

    repository.git('mv', 'src/b.ts', 'src/moved.ts')
    repository.commit()
    const renamePass = await runPass(repository, 'false')
    expect([renamePass.ran, renamePass.given, listStaleArtifacts(repository)]).toEqual(['kb/app#sync', undefined, []])
  })

  test('resumes a build when its content arrives', async () => {
    const repository = createWorkspace({ ...FILES, ...LFS_FILES }, Object.keys(FILES), {
      operations: createLoopOperations('build'),
    })
    expect((await runPass(repository, EXCLUDE_COMMAND, '--rest-after', '0')).ran).toBe('')
    // Like git-lfs, this filter turns the content back into its pointer.
    repository.git('config', 'filter.lfs.clean', `cat >/dev/null; printf '${LFS_POINTER}'`)
    repository.write({ 'src/demo.mp4': 'video' }).git('add', 'src/demo.mp4')
    expect((await runPass(repository, EXCLUDE_COMMAND, '--rest-after', '0')).given).toEqual(['src/demo.mp4'])
  })
})

describe.skipIf(!ENGINE_PATH)('a cached count', () => {
  test('does not hide a new file under change_detection: none', async () => {
    const binding = {
      sources: [createSource('src/**', { change_detection: 'none' })],
      operations: createLoopOperations('build'),
    }
    const repository = createWorkspace(FILES, Object.keys(FILES), binding)
    expect((await runPass(repository, EXCLUDE_COMMAND, '--rest-after', '0')).ran).toBe('')
    repository.commit({ 'src/new.ts': 'new\n' })
    expect((await runPass(repository, EXCLUDE_COMMAND, '--rest-after', '0')).given).toEqual(['src/new.ts'])
  })

  test('does not hide an edit of an untracked, anchored file from health', async () => {
    const repository = createWorkspace(FILES, Object.keys(FILES))
    repository.git('rm', '--cached', 'src/a.ts')
    repository.git('commit', '--message', 'Untrack a file')
    const countStaleEntities = async () =>
      (await runPass(repository, 'false', '--max-runs-per-day', '0')).report.health[0].stale
    expect(await countStaleEntities()).toBe(0)
    repository.write({ 'src/a.ts': LOCAL_EDIT })
    expect(await countStaleEntities()).toBe(1)
  })
})
