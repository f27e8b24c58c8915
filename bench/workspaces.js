// Builds workspaces of given shapes with nothing to do: every baseline is current, and every build is backing off.
import { createHash } from 'node:crypto'
import { runEngine, WITH_ENGINE } from '../test/support/engine.js'
import {
  createLoopOperations,
  createSource,
  createWorkspaceFiles,
  MOUNTS_PATH,
  Project,
} from '../test/support/project.js'

const TIMESTAMP = '2027-01-01T00:00:00.000Z'
const QUICKSTART_DENIES = ['**/.DS_Store', '**/.git/**', '**/node_modules/**', '**/Thumbs.db']
const ALL_OPERATIONS = ['build', 'sync', 'verify']
const LARGE = { bindings: 100, files: 50_000, entities: 10_000 }

export const SHAPES = {
  small: { bindings: 2, files: 500, entities: 100 },
  large: LARGE,
  'large, all three looping': { ...LARGE, loops: ALL_OPERATIONS },
  'large, mem-repo': { ...LARGE, memRepo: true },
  // The engine's verify takes minutes for each binding of the large shape.
  '100 small bindings': { bindings: 100, files: 2000, entities: 500 },
  'one huge binding': { ...LARGE, bindings: 1 },
  '100 overlapping scopes': { ...LARGE, overlapping: true },
  '100 different baselines': { ...LARGE, baselineEach: true },
  'ten times large': { bindings: 1000, files: 500_000, entities: 100_000 },
}

const createRange = (count) => Array.from({ length: count }, (_, index) => index)
export const getSourcePath = (binding, index) => `src/p${binding}/d${index % 20}/file-${index}.ts`
const formatSource = (path) => `export const name = '${path}'\n`

const formatEntity = (index) =>
  `---\ntype: spec\ncreated_date: 2027-01-01T00:00:00Z\nlast_modified: 2027-01-01T00:00:00Z\nlevel: M0\n---\n\n# E${index}\n\n` +
  `## Identity\nModule ${index}.\n\n## Purpose\n${'It does one thing for the rest of the program. '.repeat(10)}\n`

function createMemFiles(binding, count) {
  const createAnchor = (artifact) => {
    const hash = createHash('sha256').update(formatSource(artifact).trimEnd()).digest('hex').slice(0, 16)
    return { artifact, grain: 'file', class: 'anchored', hash, hash_stability: 'stable' }
  }
  const anchors = createRange(count).map((index) => [
    `m${binding}--e${index}`,
    [createAnchor(getSourcePath(binding, index))],
  ])
  return {
    ...Object.fromEntries(createRange(count).map((index) => [`e${index}.md`, formatEntity(index)])),
    '.memstead/anchors.json': { version: 2, entities: Object.fromEntries(anchors) },
  }
}

/** Moves each folder mem onto a branch of a mem-repo. */
function moveToMemRepo(repository, mems) {
  const runGit = (...args) => repository.git('-C', 'mem-repo', ...args)
  repository.git('init', 'mem-repo')
  const createBranch = (name, files) => {
    const tree = repository.resolvePath('../tree')
    repository.exec('rm', ['-rf', tree, 'mem-repo/.git/index'])
    repository.write(Object.fromEntries(Object.entries(files).map(([path, content]) => [`../tree/${path}`, content])))
    runGit('--work-tree', tree, 'add', '--all')
    runGit('update-ref', `refs/heads/${name}`, runGit('commit-tree', '-m', name, runGit('write-tree')))
    return runGit('rev-parse', name)
  }
  createBranch(
    '__MEMSTEAD',
    Object.fromEntries(
      mems.map(({ name }) => [`mems/${name}/config.json`, repository.read(`${name}/.memstead/config.json`)]),
    ),
  )
  for (const mem of mems) mem.token = createBranch(mem.name, mem.files)
  repository.edit(MOUNTS_PATH, ({ mounts }) => {
    for (const mount of mounts)
      mount.storage = { type: 'git-branch', gitdir: 'mem-repo/.git', branch: `refs/heads/${mount.mem}` }
  })
  repository.push({ '.gitignore': 'mem-repo/\n', ...Object.fromEntries(mems.map(({ name }) => [name, null])) })
}

export function buildWorkspace({ bindings, files, entities, loops = ['build'], overlapping, baselineEach, memRepo }) {
  const operations = Object.fromEntries(
    Object.entries(createLoopOperations(...ALL_OPERATIONS)).map(([name, operation]) => [
      name,
      { ...operation, batch_size: 20, trigger: loops.includes(name) ? 'loop' : 'manual' },
    ]),
  )
  const mems = createRange(bindings).map((index) => ({
    name: `m${index}`,
    id: `m${index}/app`,
    token: TIMESTAMP,
    paths: createRange(files / bindings).map((file) => getSourcePath(index, file)),
    files: createMemFiles(index, entities / bindings),
    binding: {
      operations,
      sources: [createSource(overlapping ? '**/*' : `src/p${index}/**`)],
      deny_paths: [...QUICKSTART_DENIES, ...(overlapping ? [`src/p${(index + 1) % bindings}/d0`] : [])],
    },
  }))
  const repository = new Project({ 'README.md': 'A repository\n' }, WITH_ENGINE)
  repository.write(createWorkspaceFiles(Object.fromEntries(mems.map(({ id, binding }) => [id, binding]))))
  for (const { name, paths, files: filesInMem } of mems) {
    repository.write(Object.fromEntries(paths.map((path) => [path, formatSource(path)])))
    repository.write(
      Object.fromEntries(Object.entries(filesInMem).map(([path, content]) => [`${name}/${path}`, content])),
    )
    repository.write({
      [`${name}/.memstead/changes.jsonl`]: `{"ts":"${TIMESTAMP}","kind":"create","entity":"${name}--e0"}\n`,
    })
  }
  let baseline = repository.commit()
  for (const { name, id } of mems) {
    if (baselineEach) {
      repository.write({ 'README.md': name }).git('commit', '--message', name, 'README.md')
      baseline = repository.git('rev-parse', 'HEAD')
    }
    const syncState = { [`${id}/code#synced`]: baseline, [`${id}/code#verified`]: baseline }
    repository.edit(`${name}/.memstead/config.json`, (config) => Object.assign(config, { syncState }))
  }
  repository.push()
  if (memRepo) moveToMemRepo(repository, mems)
  repository.remote.git('repack', '-adq')
  const loadedCount = runEngine(repository, ['list', '--mem', 'm0'])._total
  if (loadedCount !== entities / bindings) throw new Error(`The engine loaded ${loadedCount} entities of m0.`)

  const createBackoffEntries = (operation) =>
    mems.map(({ id, token }) => [`${id}#${operation}`, { skip_remaining: 100_000, skip_level: 10, snapshot: token }])
  const createStateFiles = (waitingOperations, rotations) => ({
    '.memstead.cache/ingest/ingest-backoff.json': Object.fromEntries(waitingOperations.flatMap(createBackoffEntries)),
    ...Object.fromEntries(
      mems.map(({ id, paths }) => [
        `.memstead.cache/ingest/refinement/${id}.json`,
        JSON.stringify(
          {
            verify_runs: 1,
            rotations: Object.fromEntries(
              rotations.map((rotationName) => [rotationName, { rotation: 0, cursor: 20, order: paths }]),
            ),
          },
          null,
          2,
        ),
      ]),
    ),
  })
  return Object.assign(repository, {
    mems,
    // A looping verify is due when there is no saved state, so it needs a wait too.
    loopState: createStateFiles(
      loops.filter((operation) => operation !== 'sync'),
      ['build-files', 'uncovered-files'],
    ),
    engineState: createStateFiles(['build'], ['uncovered-files']),

    /**
     * Sets every baseline to HEAD, without committing. The engine is idle only then, and a commit cannot hold its own
     * id.
     */
    pinBaselines(directory) {
      const head = directory.git('rev-parse', 'HEAD')
      for (const { name } of memRepo ? [] : mems) {
        const file = `${name}/.memstead/config.json`
        directory.write({ [file]: directory.read(file).replace(/[0-9a-f]{40}/g, head) })
      }
    },
  })
}
