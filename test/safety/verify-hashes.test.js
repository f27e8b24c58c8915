// A verify records nothing about content that is in no commit, and hides no change that is still to be synced.
import { describe, expect, test } from 'vitest'
import { createLoopOperations } from '../support/project.js'
import { ENGINE_PATH } from '../support/tools.js'
import { ACCEPT_COMMAND, createWorkspace, runPass } from './file-runs.js'

const ANCHORS_FILE = 'kb/.memstead/anchors.json'
const BINDING = { operations: createLoopOperations('sync', 'verify') }

describe.skipIf(!ENGINE_PATH).concurrent('a verify', () => {
  test('fills in no hash for a file that is unavailable or has a pending change', async () => {
    const files = { 'src/edited.ts': 'a\n', 'src/pending.ts': 'b\n', 'src/unchanged.ts': 'c\n' }
    const repository = createWorkspace(files, Object.keys(files), BINDING)
    const listAnchors = ({ entities }) => Object.values(entities).flat()
    repository.edit(ANCHORS_FILE, (file) => {
      for (const anchor of listAnchors(file)) Object.assign(anchor, { hash: undefined, hash_source: undefined })
    })
    repository.commit({ 'src/pending.ts': 'b2\n' })
    repository.write({ 'src/edited.ts': 'local\n' })
    const { code, ran } = await runPass(repository, ACCEPT_COMMAND, '--operation', 'verify')
    const hashedArtifacts = listAnchors(repository.json(ANCHORS_FILE)).flatMap(({ hash, artifact }) =>
      hash ? artifact : [],
    )
    expect([code, ran, hashedArtifacts]).toEqual([0, 'kb/app#verify', ['src/unchanged.ts']])
  })

  test('is due again once a local edit is reverted, and finds the drift on that file', async () => {
    const repository = createWorkspace({ 'src/a.ts': 'a\n' }, ['src/a.ts'], BINDING)
    const runNextPass = async () => (await runPass(repository, ACCEPT_COMMAND)).ran
    repository.commit({ 'src/a.ts': 'a2\n' })
    repository.seed('kb/app').write({ 'src/a.ts': 'local\n' })
    expect([await runNextPass(), await runNextPass()]).toEqual(['kb/app#verify', ''])
    repository.write({ 'src/a.ts': 'a2\n' })
    expect([await runNextPass(), await runNextPass()]).toEqual(['kb/app#verify', 'kb/app#sync'])
  })
})
