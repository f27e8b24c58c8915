// Deny patterns that would match no file, or more files than they name.
import { describe, expect, test } from 'vitest'
import { runEngine, WITH_ENGINE } from '../support/engine.js'
import {
  createLoopOperations,
  createProject,
  createSource,
  getBindingPath,
  Project,
  SOURCE_FILES,
} from '../support/project.js'
import { ENGINE_PATH, isWindows } from '../support/tools.js'

const PRIVATE_FILES = { 'customers/eu/list.txt': 'private\n', 'app/[id]/page.ts': 'private\n' }
const OPERATIONS = { ...createLoopOperations('verify'), build: { trigger: 'loop', mode: 'discovery', batch_size: 50 } }
const COPY_TASK_COMMAND = 'cp "$MEMSTEAD_TASK_FILE" ../task.json'

function createBinding(field, pattern) {
  const scope = [{ path: '**', mode: 'allow' }, ...(field === 'scope' ? [{ path: pattern, mode: 'deny' }] : [])]
  return {
    sources: [createSource('', { scope })],
    deny_paths: field === 'scope' ? [] : [pattern],
    operations: OPERATIONS,
  }
}

const createProjectWithDeny = (field, pattern, files) =>
  createProject({ 'kb/app': createBinding(field, pattern) }, { ...PRIVATE_FILES, ...files })
const runBuild = (repository) =>
  repository.cli(['run', '--json', '--operation', 'build', '--command', COPY_TASK_COMMAND])

describe.concurrent('a deny that matches nothing', () => {
  test.each([
    ['deny_paths', '/customers/', 'customers/**'],
    ['deny_paths', './customers', 'customers/**'],
    ['deny_paths', 'customers\\eu', 'customers/eu/**'],
    ['deny_paths', 'customers\\**', 'customers/**'],
    ['deny_paths', ' customers/** ', 'customers/**'],
    ['deny_paths', '{keys, customers}/**', '{keys,customers}/**'],
    ['deny_paths', '**/customers/', '**/customers/**'],
    ['deny_paths', '**/app/[id]/**', '**/app/\\[id\\]/**'],
    ['deny_paths', '**/eu', '**/eu/**'],
    ['deny_paths', '**/*.TXT', '**/*.txt'],
    ['deny_paths', 'Customers/EU/**', 'customers/eu/**'],
    ['deny_paths', 'eu', '**/eu/**'],
    ['deny_paths', 'list.txt', '**/list.txt'],
    ['deny_paths', '/home/me/project/customers/eu', 'customers/eu/**'],
    ['scope', '/customers/', 'customers/**'],
    ['scope', 'customers', 'customers/**'],
    ['scope', 'customers//eu/*', 'customers/eu/*'],
  ])('in %s, %j is an error that advises %j', async (field, pattern, expectedPattern) => {
    const repository = createProjectWithDeny(field, pattern)
    const { code, notes } = await runBuild(repository)
    expect([code, repository.has('../task.json')]).toEqual([1, false])
    for (const text of [
      getBindingPath('kb/app'),
      JSON.stringify(pattern),
      `Write ${JSON.stringify(expectedPattern)}.`,
    ]) {
      expect(notes).toContain(text)
    }

    repository
      .edit(getBindingPath('kb/app'), (binding) => Object.assign(binding, createBinding(field, expectedPattern)))
      .commit()
    expect((await runBuild(repository)).code).toBe(0)
    const files = repository.json('../task.json').batch.files.sort()
    expect(files.filter((file) => file in PRIVATE_FILES)).toHaveLength(1)
    if (ENGINE_PATH)
      expect(runEngine(repository, ['projection', 'verify', 'kb/app']).report.coverage.uncovered.sort()).toEqual(files)
  })

  test.each([
    ['deny_paths', 'eu/**', 'customers/eu/**'],
    ['scope', 'customers/eu/**', 'eu/**'],
  ])('in %s, %j starts at the wrong directory, for check too', async (field, pattern, expectedPattern) => {
    const binding = createBinding(field, pattern)
    binding.sources[0].pointer = 'customers'
    const repository = createProject({ 'kb/app': binding }, PRIVATE_FILES)
    const expectedAdvice = expect.stringContaining(`Write ${JSON.stringify(expectedPattern)}.`)
    expect(await runBuild(repository)).toMatchObject({ code: 1, notes: expectedAdvice })
    if (!ENGINE_PATH) return
    repository.write({ 'customers/eu/list.txt': 'edited\n' })
    const checkResult = await repository.cli(['check', '--base', 'origin/main', '--json'], { env: WITH_ENGINE })
    expect(checkResult).toMatchObject({ code: 1, notes: expectedAdvice })
  })

  test.each([
    ['scope', ['foo\\.ts', '*_pb\\.ts', 'dist']],
    ['deny_paths', ['src/gen/*/', 'app/[id]/**', 'eu/**', '/absent/**', '']],
  ])('in %s, %j are no error, since no correction of them denies a file in scope', async (field, patterns) => {
    const repository = createProjectWithDeny(field, 'keys/**').write({ 'dist/untracked.js': '' })
    repository.edit(getBindingPath('kb/app'), (binding) => {
      if (field === 'scope') binding.sources[0].scope.push(...patterns.map((path) => ({ path, mode: 'deny' })))
      else binding.deny_paths = patterns
    })
    expect([(await runBuild(repository)).code, repository.has('../task.json')]).toEqual([0, true])
  })

  test.each([
    ['deny_paths', 'ignored', { '.gitignore': '.memstead.cache/\n/build/\n' }],
    ['scope', 'ignored', { '.gitignore': '.memstead.cache/\n/build\n' }],
    ['deny_paths', 'untracked', {}, { 'build/out.js': '' }],
  ])('in %s is no error if it names an %s path', async (field, _, files, untrackedFiles = {}) => {
    const repository = createProjectWithDeny(field, 'build')
    repository.commit({ ...files, 'src/build/plan.ts': 'plan\n' })
    expect((await runBuild(repository.write(untrackedFiles))).code).toBe(0)
    expect(repository.json('../task.json').batch.files).toContain('src/build/plan.ts')
  })

  test('is an error if it does not compile', async () => {
    const { code, notes } = await runBuild(createProjectWithDeny('deny_paths', '**/{customers,keys/**'))
    expect([code, notes]).toEqual([1, expect.stringContaining('"**/{customers,keys/**" has an unclosed "{"')])
  })
})

describe.concurrent('a deny that matches a whole directory', () => {
  test.each(['src/**/*.test.ts', 'src*.test.ts'])('%s gets a warning with the pattern to write', async (pattern) => {
    const { code, notes } = await runBuild(createProjectWithDeny('deny_paths', pattern))
    expect([code, notes]).toEqual([0, expect.stringContaining(`"${pattern}" denies all of src/`)])
    expect(notes).toContain(`write "**/${pattern}"`)
  })

  test.each(['src', 'src/', 'src/**', 'src/**/*', '**/src/**/*.test.ts', 'src/a*.ts'])(
    '%s gets none',
    async (pattern) => {
      const { code, notes } = await runBuild(createProjectWithDeny('deny_paths', pattern))
      expect([code, notes]).toEqual([0, expect.not.stringContaining('deny_paths')])
    },
  )
})

describe.skipIf(!ENGINE_PATH || isWindows)('init', () => {
  async function initProject(files) {
    const repository = new Project({ ...SOURCE_FILES, ...files }, WITH_ENGINE)
    expect((await repository.cli(['init'])).code).toBe(0)
    repository.commit()
    const { code, notes } = await runBuild(repository)
    expect([code, notes]).toEqual([0, expect.not.stringContaining('deny_paths')])
    return repository.json('../task.json').batch.files.sort()
  }

  test('writes no pattern that gets an error or a warning', async () => {
    const binaryPaths = ['app/[id]/a.one', 'data/{a, b}.two', 'data/c.three ', 'data/d\\e.four', 'data/f*.five']
    const files = Object.fromEntries([...binaryPaths, 'vendor/x.go', 'yarn.lock'].map((path) => [path, '\0']))
    expect(await initProject(files)).toEqual(Object.keys(SOURCE_FILES))
  })

  test('keeps text in scope that git calls binary', async () => {
    const encodeUtf16 = (text) => Buffer.from(`\uFEFF${text}\r\n`, 'utf16le')
    const textFiles = {
      'db/a.sql': encodeUtf16('select 1'),
      'db/b.sql': encodeUtf16('select 2'),
      'db/c.sql': encodeUtf16('select 3').swap16(),
      'db/d.bas': 'PRINT 1\rPRINT 2\r',
    }
    expect(await initProject({ ...textFiles, 'db/e.dat': '\0\x01' })).toEqual(
      Object.keys({ ...textFiles, ...SOURCE_FILES }),
    )
  })
})
