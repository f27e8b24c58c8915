// What a run is shown of a file that it accepted or excluded, and that has changed again.
import { describe, expect, test } from 'vitest'
import { runEngine, WITH_ENGINE } from '../support/engine.js'
import { Directory } from '../support/project.js'
import { ENGINE_PATH } from '../support/tools.js'
import {
  ACCEPT_COMMAND,
  ADVANCE_STORE_PATH,
  createLines,
  createWorkspace,
  EXCLUDE_COMMAND,
  runPass,
} from './file-runs.js'

const LARGE_CONTENT = createLines(500, 'x')

describe.skipIf(!ENGINE_PATH)('an excluded file that grows is shown', () => {
  test('while another change keeps the baseline in place', async () => {
    const repository = createWorkspace({ 'src/a.ts': 'a\n' }, ['src/a.ts'])
    repository.commit({ 'src/a.ts': 'a2\n', 'src/new.ts': '' })
    await runPass(repository, 'memstead-loop accept src/new.ts --exclude empty')
    expect(repository.json(ADVANCE_STORE_PATH).exclusions).toEqual({ 'src/new.ts': 'empty (reviewed at 0 bytes)' })
    repository.commit({ 'src/new.ts': LARGE_CONTENT })
    expect((await runPass(repository, ACCEPT_COMMAND)).brief).toContain('const x499')
  })

  test.each([
    ['after it was deleted', (repository) => repository.commit({ 'src/file.ts': null }) && repository.seed('kb/app')],
    ['after the baseline is lost', (repository) => setBaseline(repository, 'f'.repeat(40))],
  ])('%s', async (_, loseEarlierSize) => {
    const repository = createWorkspace({ 'src/a.ts': 'a\n', 'src/file.ts': '' })
    runEngine(repository, ['projection', 'exclude', 'kb/app', '--exclusions', '{"src/file.ts":"by a person"}'])
    loseEarlierSize(repository)
    repository.commit({ 'src/file.ts': LARGE_CONTENT })
    expect((await runPass(repository, EXCLUDE_COMMAND)).brief).toContain('const x499')
  })
})

function setBaseline(repository, commit) {
  repository.edit('kb/.memstead/config.json', ({ syncState }) => {
    syncState['kb/app/code#synced'] = commit
  })
}

describe.skipIf(!ENGINE_PATH)('a file that changes again before the baseline moves', () => {
  async function createReopenedFile() {
    const repository = createWorkspace({ 'src/a.ts': LARGE_CONTENT, 'src/b.ts': 'b\n' }, ['src/a.ts', 'src/b.ts'])
    const acceptedCommit = repository.commit({ 'src/a.ts': `${LARGE_CONTENT}// first\n`, 'src/b.ts': 'b2\n' })
    await runPass(repository, 'memstead-loop accept src/a.ts')
    repository.commit({ 'src/a.ts': `${LARGE_CONTENT}// second\n` })
    return { repository, acceptedCommit }
  }

  test('is shown as a diff from the accepted commit, which a shallow clone fetches', async () => {
    const { repository } = await createReopenedFile()
    repository.push()
    repository.git('clone', '--depth=1', repository.url, '../shallow')
    const { brief } = await runPass(new Directory(repository.resolvePath('../shallow'), WITH_ENGINE), ACCEPT_COMMAND)
    expect(brief).toContain('-// first\n+// second')
  })

  test('is shown whole if the accepted commit no longer exists', async () => {
    const { repository, acceptedCommit } = await createReopenedFile()
    repository.commit({
      [ADVANCE_STORE_PATH]: repository.read(ADVANCE_STORE_PATH).replace(acceptedCommit, 'f'.repeat(40)),
    })
    expect((await runPass(repository, ACCEPT_COMMAND)).brief).toContain(`${LARGE_CONTENT}// second`)
  })
})
