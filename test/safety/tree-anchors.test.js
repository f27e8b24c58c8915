// A tree anchor has the same hash and state in a person's checkout as in a clean clone.
import { describe, expect, test } from 'vitest'
import { createAnchoredProject } from '../support/check.js'
import { runEngine } from '../support/engine.js'
import { createLoopOperations } from '../support/project.js'
import { Job } from '../support/runner.js'
import { ENGINE_PATH, isWindows } from '../support/tools.js'
import { ACCEPT_COMMAND, createWorkspace, runPass } from './file-runs.js'

const TREE_ANCHOR = { artifact: 'src/lib', grain: 'tree', class: 'anchored', source: 'code' }
const FILES = { 'src/lib/x.py': 'x = 1\n', '.gitignore': '__pycache__/\n.memstead.cache/\n' }
const IGNORED_FILES = { 'src/lib/__pycache__/x.pyc': '\0' }
const EDITED_FILES = { 'src/lib/x.py': 'x = 2\n' }

function createTreeAnchorProject(operation) {
  const repository = createAnchoredProject(() => [TREE_ANCHOR], { operations: createLoopOperations(operation) }, FILES)
  runEngine(repository, ['verify-anchors', '--mem', 'kb'])
  return repository.seed('kb/app').write(IGNORED_FILES)
}

function readStatesInClone(repository) {
  repository.push()
  return runEngine(new Job(repository), ['anchors', '--mem', 'kb']).anchors.map(({ state }) => state)
}

const getCheckResult = async (repository) =>
  (await repository.cli(['check', '--base', 'origin/main', '--json'])).report.result

describe.skipIf(!ENGINE_PATH || isWindows).concurrent('beside a git-ignored file', () => {
  test('accept --base and check agree with a clean clone, and count a new uncommitted file', async () => {
    const repository = createTreeAnchorProject('verify').write({ ...EDITED_FILES, 'src/lib/new.py': 'y = 1\n' })
    expect(await getCheckResult(repository)).toBe('failed')
    expect((await repository.cli(['accept', '--base', 'origin/main'])).code).toBe(0)
    expect(await getCheckResult(repository)).toBe('passed')
    expect(readStatesInClone(repository)).toEqual(['resolves'])
  })

  test("check fails on a hash that includes the ignored file, as a clone's would", async () => {
    const repository = createTreeAnchorProject('verify').write(EDITED_FILES)
    repository.edit('kb/.memstead/anchors.json', ({ entities }) => delete entities['kb--module-a'][0].hash)
    runEngine(repository, ['verify-anchors', '--mem', 'kb'])
    expect([await getCheckResult(repository), readStatesInClone(repository)]).toEqual(['failed', ['drifted']])
  })

  test('accept in a run leaves out untracked files too', async () => {
    const repository = createTreeAnchorProject('sync')
    repository.push(EDITED_FILES)
    repository.write({ 'src/lib/scratch.py': 'draft\n' })
    const { report } = await repository.cli(['run', '--json', '--command', 'memstead-loop accept --all'])
    expect(report.runs[0].receipt).toMatchObject({ repinned: ['kb--module-a'], after: { stale: 0 } })
    expect(readStatesInClone(repository.write({ 'src/lib/scratch.py': null }))).toEqual(['resolves'])
  })

  test.each(['keeps its hash', 'gets its first hash'])(
    'a verify starts no sync for an anchor that %s',
    async (kind) => {
      const files = { 'src/lib/x.py': 'x = 1\n', 'src/.gitignore': '__pycache__/\n' }
      const repository = createWorkspace(files, [TREE_ANCHOR, 'src/.gitignore'], {
        operations: createLoopOperations('sync', 'verify'),
      })
      if (kind === 'gets its first hash') {
        repository.edit('kb/.memstead/anchors.json', ({ entities }) => delete entities['kb--e0'][0].hash).commit()
      }
      repository.write(IGNORED_FILES)
      expect((await runPass(repository, ACCEPT_COMMAND)).ran).toBe('kb/app#verify')
      expect((await runPass(repository, ACCEPT_COMMAND)).ran).toBe('')
      expect(readStatesInClone(repository)).toEqual(['resolves', 'resolves'])
    },
  )

  test('a directory whose tracked files are deleted is gone, for check and for accept', async () => {
    const repository = createTreeAnchorProject('verify').write({ 'src/lib/x.py': null })
    const anchors = repository.read('kb/.memstead/anchors.json')
    const { code, stdout, stderr } = await repository.cli(['accept', '--base', 'origin/main'])
    expect([code, stdout + stderr]).toEqual([1, expect.stringContaining('src/lib is gone')])
    expect([repository.read('kb/.memstead/anchors.json'), await getCheckResult(repository)]).toEqual([
      anchors,
      'failed',
    ])
  })

  test('the gate hashes a new anchor as a clone would', async () => {
    const repository = createTreeAnchorProject('build')
    const sections = '--section identity=One --section purpose=Demo'
    const command = `memstead create --mem kb --type spec --title All ${sections} --anchor '${JSON.stringify({ ...TREE_ANCHOR, artifact: 'src' })}'`
    const { report } = await repository.cli(['run', '--json', '--command', command])
    expect(report.runs[0].receipt).toMatchObject({ created: ['kb--all'], before: { stale: 0 }, after: { stale: 0 } })
    expect(readStatesInClone(repository)).toEqual(['resolves', 'resolves'])
  })
})
