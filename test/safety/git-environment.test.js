// Inherited git variables, repository ownership, and git's own limits.
import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { createAnchoredProject, SOURCE_EDIT } from '../support/check.js'
import { buildFileAnchor, cloneMemRepo, createMemRepoProject } from '../support/engine.js'
import { createLoopOperations, createProject, Directory } from '../support/project.js'
import { Job } from '../support/runner.js'
import { ENGINE_PATH, isRoot, isWindows, ROOT } from '../support/tools.js'

const CLI_COMMAND = `"$NODE" "${join(ROOT, 'dist/cli/index.js')}"`

function installHook(repository, name, script) {
  repository.write({ [`.git/hooks/${name}`]: `#!/bin/sh\n${script}\n` })
  chmodSync(repository.resolvePath(`.git/hooks/${name}`), 0o755)
}

describe.skipIf(isWindows)('inherited git variables', () => {
  test("a hook in a linked worktree leaves the repository's config unchanged", () => {
    const repository = createProject()
    const worktree = new Directory(repository.resolvePath('../linked'))
    repository.git('checkout', '--detach')
    repository.git('worktree', 'add', worktree.path, 'main')
    const config = repository.read('.git/config')
    installHook(
      repository,
      'pre-commit',
      `${CLI_COMMAND} run --publish push --dry-run --command true --json > ../report.json`,
    )
    worktree.commit()
    expect(repository.read('.git/config')).toBe(config)
    expect(repository.json('../report.json').pairs).toMatchObject([{ pair: 'kb/app#build', reason: 'selected' }])
  })

  test("a command gets none that git calls local, and keeps the user's settings", async () => {
    const repository = createProject()
    const localNames = repository.git('rev-parse', '--local-env-vars').split('\n')
    const names = [...localNames.filter((name) => !name.startsWith('GIT_CONFIG_')), 'GIT_LITERAL_PATHSPECS']
    const env = {
      ...Object.fromEntries(names.map((name) => [name, repository.resolvePath('../missing')])),
      GIT_CONFIG_COUNT: '1',
      GIT_CONFIG_KEY_0: 'demo.first',
      GIT_CONFIG_VALUE_0: 'one',
      GIT_CONFIG_PARAMETERS: "'demo.second=two'",
    }
    const command = `env | cut -d= -f1 > ../names; git config --get-regexp '^demo' > ../settings`
    expect((await repository.cli(['run', '--json', '--command', command], { env })).code).toBe(0)
    expect(
      repository
        .read('../names')
        .split('\n')
        .filter((name) => names.includes(name)),
    ).toEqual([])
    expect(repository.read('../settings')).toBe('demo.first one\ndemo.second two\n')
  })

  test.skipIf(!ENGINE_PATH)('check in a pre-commit hook rejects only the commit that causes drift', () => {
    const repository = createAnchoredProject()
    installHook(repository, 'pre-commit', `${CLI_COMMAND} check --base HEAD`)
    repository.write({ 'src/b.ts': '// edited\n' }).git('commit', '--all', '--message', 'No anchor')
    expect(() => repository.write(SOURCE_EDIT).git('commit', '--all', '--message', 'Drift')).toThrow('kb--module-a')
  })
})

describe.skipIf(!isRoot)("another user's repository", () => {
  test.each([['status'], ['run', '--command', 'true'], ['check', '--base', 'HEAD']])(
    '%s runs none of its filters, and names the fix',
    async (...args) => {
      const repository = createProject(undefined, { '.gitattributes': '*.ts filter=demo\n' })
      repository.git('config', 'filter.demo.clean', 'touch ../filter-ran; cat')
      repository.write({ 'src/a.ts': '// A\n' }).exec('chown', ['-R', '12345', '.'])
      const { code, notes } = await repository.cli([...args, '--json'])
      expect([code, repository.has('../filter-ran')]).toEqual([1, false])
      expect(notes).toContain(`git config --global --add safe.directory ${repository.path}`)
    },
  )

  test('the CLI uses it once the user has trusted it', async () => {
    const repository = createProject().write({ '../gitconfig': '[safe]\ndirectory = *\n' })
    repository.exec('chown', ['-R', '12345', '.'])
    const env = { GIT_CONFIG_GLOBAL: repository.resolvePath('../gitconfig') }
    expect((await repository.cli(['run', '--json', '--command', 'true'], { env })).ran).toBe('kb/app#build')
  })

  test.skipIf(!ENGINE_PATH)('on a runner, accept works for an agent that drops the git settings', async () => {
    const repository = createMemRepoProject()
    const job = new Job(repository)
    cloneMemRepo(job, repository)
    job.exec('chown', ['-R', '12345', '.'])
    const command = 'env -u GIT_CONFIG_PARAMETERS memstead-loop accept --all --exclude generated'
    const stepResult = await job.step({ command, operation: 'build' })
    expect([stepResult.code, stepResult.stdout]).toEqual([0, expect.stringContaining('This run is complete.')])
  })
})

describe.skipIf(!ENGINE_PATH || isWindows)("git's limits", () => {
  const createModule = (index) =>
    Array.from({ length: 10 }, (_, lineIndex) => `export const value${index}_${lineIndex} = ${lineIndex}\n`).join('')

  function createModules(moduleCount, extension, suffix = '') {
    const indexes = Array.from({ length: moduleCount }, (_, index) => index)
    return Object.fromEntries(indexes.map((index) => [`src/lib/m${index}.${extension}`, createModule(index) + suffix]))
  }

  test('a sync gets 1,100 edited renames as renames', async () => {
    const repository = createProject(
      { 'kb/app': { operations: createLoopOperations('sync') } },
      createModules(1100, 'js'),
    ).seed('kb/app')
    repository.write({ 'src/lib': null }).commit(createModules(1100, 'ts', 'export {}\n'))
    await repository.cli(['run', '--command', 'cp "$MEMSTEAD_TASK_FILE" ../task.json'])
    expect(new Set(repository.json('../task.json').given.map(({ how }) => how))).toEqual(new Set(['renamed']))
  })

  test("accept --base follows renames beyond the user's diff.renameLimit", async () => {
    const repository = createAnchoredProject(
      (directory) => [buildFileAnchor(directory, 'src/lib/m0.js')],
      {},
      createModules(3, 'js'),
    )
    repository.git('config', 'diff.renameLimit', '1')
    repository.write({ 'src/lib': null }).commit(createModules(3, 'ts', 'export {}\n'))
    expect((await repository.cli(['accept', '--base', 'origin/main'])).code).toBe(0)
    expect(repository.json('kb/.memstead/anchors.json').entities['kb--module-a']).toMatchObject([
      { artifact: 'src/lib/m0.ts' },
    ])
  })

  test.each(['src/lib/a\nb.ts', 'src/lib/Icon\r'])('the path %j is read with its own bytes', async (path) => {
    const files = { [path]: '// odd\n', 'src/lib/Icon': '// icon\n', 'src/lib/z.ts': '// z\n' }
    const repository = createAnchoredProject(
      () => [{ artifact: 'src/lib', grain: 'tree', class: 'anchored', source: 'code' }],
      {},
      files,
    )
    repository.exec('memstead', ['verify-anchors', '--mem', 'kb'])
    repository.push()
    repository.commit({ [path]: '// odd, edited\n', 'src/lib/z.ts': '// z, edited\n' })
    expect((await repository.cli(['accept', '--base', 'origin/main'])).code).toBe(0)
    // With the wrong bytes, the anchor would seem stale at the base, and would get no pin.
    expect(repository.json('kb/.memstead/anchors.json').entities['kb--module-a']).toMatchObject([
      { hash_source: 'author' },
    ])
  })
})
