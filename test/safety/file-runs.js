// A synced workspace, and a CLI run that records which files were assigned to its command.

import { runEngine, WITH_ENGINE } from '../support/engine.js'
import { formatEntityText } from '../support/populated-project.js'
import { createLoopOperations, createSource, createWorkspaceFiles, Project } from '../support/project.js'

export const ACCEPT_COMMAND = 'memstead-loop accept --all'
export const EXCLUDE_COMMAND = `${ACCEPT_COMMAND} --exclude 'needs no entity'`
export const ADVANCE_STORE_PATH = '.memstead/state/advance/kb/app.json'

export function createLines(lineCount, identifierPrefix) {
  return Array.from(
    { length: lineCount },
    (_, index) => `const ${identifierPrefix}${index} = '${identifierPrefix}'\n`,
  ).join('')
}

/** `anchorSpecs` has an artifact, or an anchor, for each entity to create. */
export function createWorkspace(files, anchorSpecs = [], binding = {}) {
  const anchors = anchorSpecs.map((anchor, index) => [
    `kb--e${index}`,
    [
      {
        grain: 'file',
        class: 'anchored',
        hash_stability: 'stable',
        ...(anchor.artifact ? anchor : { artifact: anchor }),
      },
    ],
  ])
  const repository = new Project(
    {
      ...files,
      ...createWorkspaceFiles({
        'kb/app': { sources: [createSource()], operations: createLoopOperations('sync'), ...binding },
      }),
      ...Object.fromEntries(anchorSpecs.map((_, index) => [`kb/e${index}.md`, formatEntityText(`e${index}`)])),
      'kb/.memstead/anchors.json': { version: 3, entities: Object.fromEntries(anchors) },
      '.gitignore': '.memstead.cache/\n',
    },
    WITH_ENGINE,
  )
  runEngine(repository, ['verify-anchors', '--mem', 'kb'])
  return repository.seed('kb/app')
}

/** The result's `given` lists the assigned paths, or is undefined if the command was not started. */
export async function runPass(repository, command, ...flags) {
  const script = `cp "$MEMSTEAD_TASK_FILE" "$MEMSTEAD_BRIEF_FILE" ..\n${command}`
  repository.write({ '../task.json': 'null', '../brief.md': '' })
  const run = await repository.cli(['run', '--json', '--hold-hours', '0', '--command', script, ...flags])
  const task = repository.json('../task.json')
  return { ...run, task, given: task?.given.map(({ path }) => path), brief: repository.read('../brief.md') }
}

export function getBaseline(repository) {
  return repository.json('kb/.memstead/config.json').syncState['kb/app/code#synced']
}

export function listStaleArtifacts(repository) {
  const { anchors } = runEngine(repository, ['anchors', '--mem', 'kb'])
  return anchors.filter(({ state }) => state !== 'resolves').map(({ artifact }) => artifact)
}
