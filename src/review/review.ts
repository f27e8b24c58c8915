// Reads the change under review, with Memstead's own files as they were before it.

import { join } from 'node:path'
import { type BaseSpec, type BranchDiff, readBaseFiles, readBranchDiff } from '../git/branch-diff.js'
import { findRepository } from '../git/environment.js'
import { findRenamesOnDisk } from '../git/renames.js'
import type { Repository } from '../git/repository.js'
import { listAbsentSubmodules } from '../git/submodules.js'
import { type Anchor, parseAnchors } from '../memstead/anchors.js'
import { type BindingScope, bindingScopeSchema, getBindingFilePath } from '../memstead/binding.js'
import { type FileChange, findMemFile } from '../memstead/mem-locations.js'
import { ANCHORS_FILE, getMaxMegabytes } from '../memstead/mems.js'
import type { Workspace } from '../memstead/workspace.js'
import type { StepContext } from '../runtime/step-context.js'
import { Sources } from '../sources/sources.js'
import { catchUserError, UserError } from '../util/errors.js'
import { isDirectory, readFileWithLimit } from '../util/files.js'
import { parseJson } from '../util/json.js'
import { ChangedPaths } from './changed-paths.js'

/** A review is a change, such as a pull request, with all that `check` and `accept --base` need to judge it. */
export interface Review extends Omit<BranchDiff, 'paths'> {
  step: StepContext
  workspace: Workspace
  sources: Sources
  repository: Repository
  changedPaths: ChangedPaths
  /** Untracked files that git does not ignore are part of the change. */
  includesUntracked: boolean
  /** The changed files of mems, bindings and advance stores, by their path from the workspace root. */
  files: Map<string, FileChange>
}

export async function readReview(step: StepContext, workspace: Workspace, baseSpec: BaseSpec): Promise<Review> {
  const { root } = workspace
  const repositoryRoot = findRepository(root)
  if (!repositoryRoot)
    throw new UserError(`${root} is in no git repository, so there is no change to compare.`, 'Check one out.')
  const sources = new Sources(workspace, { token: step.options.token })
  const repository = await sources.openRepository(repositoryRoot)
  const { paths, ...change } = await readBranchDiff(repository, baseSpec)
  const changedPaths = new ChangedPaths(workspace, repositoryRoot, paths, sources)

  const memsteadFiles = [...changedPaths.paths].flatMap(([name, path]) => {
    const memFile = findMemFile(changedPaths.memLocations, name)
    const isMemsteadFile = memFile || /^\.memstead\/(projections|state\/advance)\/.+\.json$/s.test(name)
    return isMemsteadFile && !path.submodule ? { name, path, inMem: memFile } : []
  })
  const baseContents = await readBaseFiles(
    repository,
    memsteadFiles.map(({ path }) => path),
  )
  const files = memsteadFiles.map(({ name, path, inMem: memFile }, index): [string, FileChange] => {
    const contentAfter = path.how === 'deleted' ? undefined : readFileWithLimit(root, name, getMaxMegabytes(name))
    return [name, { name, ...memFile, before: baseContents[index], after: contentAfter }]
  })
  const includesUntracked = baseSpec.workingTree ?? false
  return {
    ...change,
    step,
    workspace,
    sources,
    repository,
    changedPaths,
    includesUntracked,
    files: new Map(files),
  }
}

/** Undefined if the change does not edit the mem's anchors file. Empty if the base version does not parse. */
export function readBaseAnchors({ files }: Review, mem: string): Anchor[] | undefined {
  const change = [...files.values()].find((fileChange) => fileChange.mem === mem && fileChange.file === ANCHORS_FILE)
  const anchors = change && catchUserError(() => parseAnchors(change.name, change.before))
  return anchors instanceof UserError ? [] : anchors
}

/** What a binding read before the change. Undefined unless the change edits a binding that could be parsed. */
export function readBaseBindingScope({ files }: Review, bindingId: string): BindingScope | undefined {
  const { name = '', before } = files.get(getBindingFilePath(bindingId)) ?? {}
  const bindingScope = before && catchUserError(() => parseJson(name, before, bindingScopeSchema))
  return bindingScope instanceof UserError ? undefined : bindingScope
}

/** The files that the change renames: new paths by old, from the workspace root. */
export async function readRenames({ repository: { root }, changedPaths, base }: Review): Promise<Map<string, string>> {
  const listPaths = (changeKind: string) =>
    [...changedPaths.paths.values()].flatMap(({ path, how, submodule }) =>
      how === changeKind && !submodule ? path : [],
    )
  const deletedPaths = listPaths('deleted')
  const addedPaths = listPaths('added').filter((path) => !isDirectory(join(root, path)))
  const renames =
    deletedPaths.length > 0 && addedPaths.length > 0
      ? await findRenamesOnDisk(root, base, [...deletedPaths, ...addedPaths])
      : []
  return new Map(renames.map(({ from, to }) => [changedPaths.toWorkspacePath(from), changedPaths.toWorkspacePath(to)]))
}

/** The submodules that are not checked out, and that the change does not delete. From the workspace root. */
export async function listMissingSubmodules({ repository, changedPaths }: Review): Promise<string[]> {
  const directories = (await listAbsentSubmodules(repository.root)).map((path) => changedPaths.toWorkspacePath(path))
  return directories.filter((directory) => changedPaths.paths.get(directory)?.how !== 'deleted')
}
