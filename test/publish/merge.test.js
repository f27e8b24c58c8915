// Merge results on the real engine. The pure merge tests are in test/unit/merge.test.js.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { buildFileAnchor, createEntity, createQuickstartProject, runEngine } from '../support/engine.js'
import { ANCHORS_PATH, mergeTextFiles, sideArbitrary, verifyMerge } from '../support/merge-fixtures.js'
import { createTempDirectory, createWorkspaceFiles, Directory } from '../support/project.js'
import { ENGINE_PATH } from '../support/tools.js'

describe('a conflict', () => {
  test.skipIf(!ENGINE_PATH)('has the real engine ask again for the files of that entity, and for no others', () => {
    const project = createQuickstartProject()
    const advanceBaseline = (...args) => runEngine(project, ['projection', 'advance', 'app/app', ...args])
    const updateEntity = (name, section, ...flags) =>
      runEngine(project, ['update', `app--${name}`, '--auto-hash', '--section', section, ...flags])
    const repairEntity = (name) =>
      updateEntity(name, 'identity=Ours', '--anchor', JSON.stringify(buildFileAnchor(project, `src/${name}.ts`)))
    const paths = ['a.md', 'b.md', '.memstead/anchors.json', '.memstead/config.json', '.memstead/changes.jsonl']
    const readMem = () => Object.fromEntries(paths.map((path) => [`app/${path}`, project.read(`app/${path}`)]))

    for (const name of ['a', 'b']) createEntity(project, name, [buildFileAnchor(project, `src/${name}.ts`)])
    advanceBaseline()
    const sources = { 'src/a.ts': '// A\n', 'src/b.ts': '// B\n', 'src/c.ts': '// C\n' }
    project.commit(sources)
    const base = readMem()
    for (const name of ['a', 'b']) repairEntity(name)
    expect(advanceBaseline('--dispositions', '{"src/c.ts":"skipped"}').completed).toBe(true)
    const ours = readMem()
    project.write(base)
    updateEntity('a', 'identity=Theirs')
    updateEntity('b', 'purpose=Theirs')

    const storePath = '.memstead/state/advance/app/app.json'
    const { files, conflicts, json } = mergeTextFiles(base, ours, readMem(), {
      [storePath]: Object.fromEntries(Object.keys(sources).map((path) => [path, 'worked'])),
    })
    expect(conflicts).toEqual(['app/a.md'])
    expect(files['app/b.md']).toMatch(/Ours.*Theirs/s)
    expect(json(storePath).dispositions).toEqual({ 'src/b.ts': 'worked', 'src/c.ts': 'worked' })

    project.write(files)
    expect(advanceBaseline).toThrow(expect.objectContaining({ stdout: expect.stringContaining('src/a.ts (app--a)') }))
    repairEntity('a')
    expect(advanceBaseline()).toMatchObject({ completed: true, disposed: 3 })
  })
})

describe('any two sets of edits', () => {
  test.skipIf(!ENGINE_PATH)('give a mem that the real engine loads', () => {
    const expectMemToLoad = (ours, theirs) => {
      const files = verifyMerge(ours, theirs)
      const directory = new Directory(createTempDirectory('merge')).write({
        ...createWorkspaceFiles({ 'kb/app': {} }),
        ...files,
      })
      const health = runEngine(directory, ['health'])
      expect(health.load_errors).toBeUndefined()
      expect(health.real_nodes).toBe(Object.keys(files).filter((path) => path.endsWith('.md')).length)
      const anchors = Object.values(JSON.parse(files[ANCHORS_PATH]).entities).flat()
      expect(runEngine(directory, ['anchors', '--mem', 'kb']).anchors).toHaveLength(anchors.length)
    }
    fc.assert(fc.property(sideArbitrary, sideArbitrary, expectMemToLoad), { numRuns: 30 })
  })
})
