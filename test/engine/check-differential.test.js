// Compares the check with the engine's full verify on random changes. ROUNDS and SEED set the round count and seed.
import { lstatSync, symlinkSync } from 'node:fs'
import { posix } from 'node:path'
import { describe, expect, test } from 'vitest'
import { VERIFY_BINDING } from '../support/check.js'
import { runEngine, WITH_ENGINE } from '../support/engine.js'
import { createSource, createTempDirectory, createWorkspaceFiles, Directory, Project } from '../support/project.js'
import { createSeededRandom } from '../support/random.js'
import { ENGINE_PATH, isWindows } from '../support/tools.js'

const ROUND_COUNT = Number(process.env.ROUNDS ?? 6)
const ANCHORS_PATH = 'kb/.memstead/anchors.json'
const STALE_CLASSES = ['drifted', 'unresolvable-anchor']
const LAYOUTS = [
  { pointer: '.', scope: 'app/src/**' },
  { pointer: 'app', scope: 'src/**' },
  { pointer: 'app/src', scope: '**/*.ts' },
]
const FILES = ['a', 'b', 'é f', 'd/c', 'd/e', 'd/g/h', 'k/l', 'k/m'].map((name) => `app/src/${name}.ts`)
const TREES = ['app/src/d', 'app/src/d/g', 'app/src/k']
const LINK_PATH = 'app/src/link.ts'
const OUT_OF_SCOPE_PATH = 'outside/o.ts'
const ENTITY_INDEXES = [0, 1, 2, 3, 4]

const formatEntity = (index, extraText = '') =>
  `---\ntype: spec\n---\n\n# E${index}\n\n## Identity\nOne. ${extraText}\n\n## Purpose\nTwo.\n`
const getFindingKey = (findingClass, { entity = '', artifact }) => `${findingClass} ${entity} ${artifact}`

/** Runs in a copy of `repository`, because the verify writes files. */
function runFullVerify(repository) {
  const copy = new Directory(createTempDirectory())
  repository.exec('cp', ['-a', '.', copy.path])
  // The check judges as in a clean clone, which has no empty directory.
  copy.exec('find', ['app', '-type', 'd', '-empty', '-delete'])
  runEngine(copy, ['projection', 'verify', 'kb/app', '--full'])
  const { findings } = copy.json('.memstead/state/findings/kb/app.json').batches[0]
  return findings.map((finding) => getFindingKey(finding.class, finding.target)).sort()
}

function createFixture(seed, { pointer, scope }) {
  const nextRandom = createSeededRandom(seed)
  const pickRandom = (items) => items[Math.floor(nextRandom() * items.length)]
  const binding = { ...VERIFY_BINDING, sources: [createSource(scope, { pointer })] }
  const sourceFiles = Object.fromEntries(
    [...FILES, OUT_OF_SCOPE_PATH, 'app/src/kept.ts'].map((path) => [path, `// ${path}\nquoted\n`]),
  )
  const repository = new Project({ ...sourceFiles, ...createWorkspaceFiles({ 'kb/app': binding }) }, WITH_ENGINE)
  const retargetSymlink = () => {
    repository.exec('rm', ['-f', LINK_PATH])
    symlinkSync(
      posix.relative('app/src', pickRandom([OUT_OF_SCOPE_PATH, pickRandom(FILES)])),
      repository.resolvePath(LINK_PATH),
    )
  }
  const createAnchorBase = (path) => ({
    artifact: pickRandom([path, posix.relative(pointer, path)]),
    source: 'code',
    class: 'anchored',
    hash_stability: 'stable',
  })
  const createRandomAnchor = () =>
    pickRandom([
      () => ({ ...createAnchorBase(pickRandom(FILES)), grain: 'file' }),
      () => ({ ...createAnchorBase(pickRandom(FILES)), grain: 'file', class: 'informed-by' }),
      () => ({ ...createAnchorBase(pickRandom(FILES)), grain: 'file', hash_stability: 'unstable' }),
      () => ({ ...createAnchorBase(pickRandom(FILES)), grain: 'span', span: 'quoted' }),
      () => ({ ...createAnchorBase(`${pickRandom(FILES)}#L1-L2`), grain: 'span' }),
      () => ({ ...createAnchorBase(pickRandom(TREES)), grain: 'tree' }),
      () => ({ ...createAnchorBase(LINK_PATH), grain: 'file' }),
    ])()
  const backfillHashes = () => runEngine(repository, ['verify-anchors', '--mem', 'kb'])
  const editAnchors = (editRows) =>
    repository.edit(ANCHORS_PATH, ({ entities }) => editRows(entities[`kb--e${pickRandom(ENTITY_INDEXES)}`] ?? []))
  const removePath = (path) =>
    lstatSync(repository.resolvePath(path), { throwIfNoEntry: false }) && repository.exec('rm', ['-r', path])
  const mutations = [
    () =>
      repository.write({
        [pickRandom([...FILES, OUT_OF_SCOPE_PATH])]: `${nextRandom()}\n${pickRandom(['quoted', 'other'])}\n`,
      }),
    () => repository.write({ [pickRandom([...FILES, OUT_OF_SCOPE_PATH])]: `${nextRandom()}\nquoted\n` }),
    () => repository.write({ [`${pickRandom(TREES)}/new.ts`]: `${nextRandom()}` }),
    () => removePath(pickRandom([...FILES, ...TREES, LINK_PATH, OUT_OF_SCOPE_PATH])),
    (path = pickRandom(FILES)) =>
      repository.has(path) && repository.exec('mv', [path, path.replace('.ts', '-moved.ts')]),
    retargetSymlink,
    (index = pickRandom(ENTITY_INDEXES)) =>
      repository.write({ [`kb/e${index}.md`]: formatEntity(index, `See \`${pickRandom(FILES)}\`.`) }),
    () => removePath(`kb/e${pickRandom(ENTITY_INDEXES)}.md`),
    () => editAnchors((rows) => rows.pop()),
    () => editAnchors((rows) => rows.push({ ...createRandomAnchor(), hash: '0'.repeat(16) })),
  ]
  retargetSymlink()
  repository.write({
    ...Object.fromEntries(ENTITY_INDEXES.map((index) => [`kb/e${index}.md`, formatEntity(index)])),
    [ANCHORS_PATH]: {
      version: 2,
      entities: Object.fromEntries(
        ENTITY_INDEXES.map((index) => [
          `kb--e${index}`,
          [createRandomAnchor(), createRandomAnchor(), createRandomAnchor()],
        ]),
      ),
    },
  })
  backfillHashes()
  return { repository, change: () => [0, 1].map(() => pickRandom(mutations)()) }
}

describe.skipIf(!ENGINE_PATH || isWindows).concurrent("the check agrees with the engine's full verify", () => {
  test.for(LAYOUTS)('with the pointer $pointer', { timeout: 30_000 * ROUND_COUNT }, async (layout) => {
    const { repository, change: applyRandomChanges } = createFixture(
      `${process.env.SEED ?? 1} ${layout.pointer}`,
      layout,
    )
    // Creates drift that predates the base commit.
    applyRandomChanges()
    const base = repository.commit()
    const findingsBefore = runFullVerify(repository)
    let failureCount = 0
    for (let round = 0; round < ROUND_COUNT; round++) {
      applyRandomChanges()
      if (round % 2) repository.commit()
      const { report, notes } = await repository.cli(['check', '--json', '--base', base])
      const findingsAfter = runFullVerify(repository)
      const listCheckFindings = (predicate) =>
        report.findings.filter(predicate).map((finding) => getFindingKey(finding.class, finding))
      const failureMessage = `round ${round}\n${repository.git('diff', '--stat', base)}\n${notes}`
      const isNew = (key) => !findingsBefore.includes(key)
      // A binding that is not touched is not measured, and the change must then have caused nothing.
      if (report.checked.length > 0)
        expect([...new Set(listCheckFindings(() => true))].sort(), failureMessage).toEqual([...new Set(findingsAfter)])
      expect(
        listCheckFindings((finding) => finding.isTheChanges),
        failureMessage,
      ).toEqual(expect.arrayContaining(findingsAfter.filter(isNew)))
      const shouldFail = findingsAfter.filter(isNew).some((key) => STALE_CLASSES.includes(key.split(' ')[0]))
      if (shouldFail) expect(report.result, failureMessage).toBe('failed')
      if (!findingsAfter.some((key) => STALE_CLASSES.includes(key.split(' ')[0])))
        expect(
          listCheckFindings((finding) => finding.fails),
          failureMessage,
        ).toEqual([])
      failureCount += shouldFail
      repository.git('reset', '--hard', base)
      repository.git('clean', '-fd')
    }
    expect(failureCount).toBeGreaterThan(0)
  })
})
