// Distinguishes a deleted binding from one that only this checkout lacks, and prunes the state of deleted bindings.

import { posix } from 'node:path'
import { findRepository } from '../git/environment.js'
import { readCommitTime } from '../git/history.js'
import { readBranches } from '../git/refs.js'
import { listTreePaths } from '../git/trees.js'
import { getBindingFilePath } from '../memstead/binding.js'
import { listBindingIds, type Workspace } from '../memstead/workspace.js'
import { listKnownBindings, pruneState } from '../schedule/prune.js'
import type { State } from '../schedule/schemas.js'
import { toUserError, UserError } from '../util/errors.js'
import { getPathPrefix } from '../util/paths.js'

/**
 * A binding counts as deleted once HEAD was committed after its last run, and neither HEAD nor a local
 * branch has its file. Otherwise a re-run of an old job, a sparse checkout or a person's other branch would wipe the
 * state of a live binding, and its work would be paid for again.
 */
async function listDeletedBindings(workspace: Workspace, state: State): Promise<string[]> {
  const lastRunTimes = listKnownBindings(state)
  for (const bindingId of listBindingIds(workspace)) lastRunTimes.delete(bindingId)
  const repositoryRoot = lastRunTimes.size > 0 && findRepository(workspace.root)
  if (!repositoryRoot) return [...lastRunTimes.keys()]

  const committedAt = await readCommitTime({ directory: repositoryRoot }, 'HEAD')
  const branches = Object.values(await readBranches(repositoryRoot))
  const getBindingPath = (bindingId: string) =>
    getPathPrefix(repositoryRoot, workspace.root) + getBindingFilePath(bindingId)
  let deletedBindings = [...lastRunTimes].flatMap(([bindingId, lastRunTime]) =>
    lastRunTime < committedAt ? bindingId : [],
  )
  for (const commit of ['HEAD', ...branches]) {
    if (deletedBindings.length === 0) break
    const paths = new Set(
      await listTreePaths({ directory: repositoryRoot }, commit, [`:(literal)${posix.dirname(getBindingPath('*'))}`]),
    )
    deletedBindings = deletedBindings.filter((bindingId) => !paths.has(getBindingPath(bindingId)))
  }
  return deletedBindings
}

/** If git fails, as before the first commit, no binding counts as deleted. */
export async function pruneDeletedBindings(workspace: Workspace, state: State, now: number): Promise<State> {
  const deletedBindings = await listDeletedBindings(workspace, state).catch(toUserError)
  const declarations = [
    ...workspace.bindings,
    ...workspace.invalidBindings.flatMap(({ bindingScope }) => bindingScope ?? []),
  ]
  const mems = declarations.map(({ destination_mem }) => destination_mem)
  return pruneState(state, deletedBindings instanceof UserError ? [] : deletedBindings, mems, now)
}
