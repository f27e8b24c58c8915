// Makes a workspace's bindings ready to loop: their scope, their triggers and their first baseline.

import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { findRepository } from '../../git/environment.js'
import { findLastChange, findMergeBase } from '../../git/history.js'
import type { Repository } from '../../git/repository.js'
import { readAnchors, readCoverage } from '../../memstead/anchors.js'
import { type Binding, getBindingFilePath } from '../../memstead/binding.js'
import { readMemFile, writeBaselines } from '../../memstead/mem-files.js'
import { ANCHORS_FILE } from '../../memstead/mems.js'
import { OPERATION_KINDS } from '../../memstead/operations.js'
import type { Workspace } from '../../memstead/workspace.js'
import { getBaselineKey, listSourceFiles } from '../../sources/baselines.js'
import type { BindingFiles } from '../../status/binding-status.js'
import { readBindingFiles } from '../../status/checkout.js'
import { throwIfError } from '../../util/errors.js'
import { writeFileAtomically } from '../../util/files.js'
import { encodeJson } from '../../util/json.js'
import { getRelativePath } from '../../util/paths.js'
import { type DenyRule, findDenyRules } from './denies.js'

const QUICKSTART_DENIES = ['**/.DS_Store', '**/.git/**', '**/node_modules/**', '**/Thumbs.db']

export interface PreparedBinding {
  id: string
  /** Absent if the user has customized its scope, which is then not changed. */
  denies?: DenyRule[]
  /** The files in its scope, from the workspace root. */
  files: string[]
  /** The operations that now loop. */
  loopOperations: string[]
  /** The directories of its sources that are not in the workspace's repository. */
  externalDirectories: string[]
  /** The commits that became baselines. */
  baselines: string[]
}

/** True if the binding still has the engine's default scope (all files) and default denies. */
function hasDefaultScope({ sources: [source, ...otherSources], deny_paths }: Binding): boolean {
  const scope = source?.scope.map(({ mode, path }) => `${mode} ${path}`).join()
  const isAllFiles = source?.type === 'codebase' && source.pointer === '.' && scope === 'allow **/*'
  return isAllFiles && otherSources.length === 0 && deny_paths.join() === QUICKSTART_DENIES.join()
}

/**
 * The commit from which changes count. If the mem already has anchors, that is when they were last committed, so that
 * a sync reviews what has changed since. It is never a commit on a feature branch, which a squash would drop.
 */
async function chooseBaseline({ root, head }: Repository, anchorsFile: string): Promise<string> {
  const anchorsCommit = (await findLastChange(root, head, getRelativePath(root, anchorsFile))) ?? head
  for (const branch of ['origin/HEAD', 'origin/main', 'origin/master']) {
    const mergeBase = await findMergeBase({ directory: root }, anchorsCommit, `refs/remotes/${branch}`)
    if (mergeBase) return mergeBase
  }
  return anchorsCommit
}

/** The engine's `projection edit` would load the whole workspace for each binding. */
function editBinding(root: string, id: string, enabledOperations: string[], denyPaths: string[] | undefined): void {
  const file = join(root, getBindingFilePath(id))
  const binding = JSON.parse(readFileSync(file, 'utf8'))
  for (const name of enabledOperations) binding.operations[name].trigger = 'loop'
  if (denyPaths) binding.deny_paths = [...new Set(denyPaths)]
  if (denyPaths || enabledOperations.length > 0) writeFileAtomically(file, encodeJson(binding))
}

/** The baselines that `init` sets: a sync's, for each source in git. The first build sets those of other sources. */
const listCommitBaselines = ({ binding, sources }: BindingFiles) =>
  sources.flatMap(({ name, repository, scope }) =>
    binding.operations.sync && repository && scope
      ? { key: getBaselineKey(binding.id, name, 'synced'), repository }
      : [],
  )

/** Returns the commits that became baselines. */
async function setMissingBaselines(workspace: Workspace, bindingFiles: BindingFiles): Promise<string[]> {
  const { mem } = bindingFiles
  const baselines: Record<string, string> = {}
  for (const { key, repository } of listCommitBaselines(bindingFiles).filter(({ key }) => !mem.baselines[key])) {
    const anchors = await readMemFile(workspace, mem.name, ANCHORS_FILE)
    baselines[key] = await chooseBaseline(repository, join(workspace.root, anchors.name))
  }
  if (Object.keys(baselines).length > 0) await writeBaselines(workspace, mem.name, baselines, 'Set the first baselines')
  return Object.values(baselines)
}

async function prepareBinding(
  workspace: Workspace,
  bindingFiles: BindingFiles,
  generatedFiles: string[],
): Promise<PreparedBinding> {
  const { root } = workspace
  const { binding, mem, sources } = bindingFiles
  // An anchor may name the hash of its binding, which a new deny would change. The engine would then skip it.
  const canAddDenies =
    hasDefaultScope(binding) && !(await readAnchors(workspace, mem.name)).some((anchor) => anchor.binding)
  const denies = canAddDenies ? await findDenyRules(root, await readCoverage(workspace, binding)) : undefined
  // A one-shot build may archive its source, so only its owner may start it.
  const enabledOperations = Object.entries(binding.operations).flatMap(([name, block]) =>
    block && block.trigger !== 'loop' && !('mode' in block && block.mode === 'one-shot') ? name : [],
  )
  editBinding(
    root,
    binding.id,
    enabledOperations,
    denies && [...binding.deny_paths, ...denies.map((deny) => deny.pattern), ...generatedFiles],
  )
  const deniedFiles = new Set(denies?.flatMap((deny) => deny.files))
  const directories = sources.flatMap(({ scope }) => scope?.base ?? [])
  return {
    id: binding.id,
    denies,
    loopOperations: OPERATION_KINDS.filter(
      (operation) => enabledOperations.includes(operation) || binding.operations[operation]?.trigger === 'loop',
    ),
    files: (await listSourceFiles(bindingFiles)).filter((file) => !deniedFiles.has(file)),
    externalDirectories: directories.filter((directory) => findRepository(directory) !== findRepository(root)),
    baselines: await setMissingBaselines(workspace, bindingFiles),
  }
}

/** A second `init` must not restart an operation that a user has paused since the first. */
function wasPrepared(bindingFiles: BindingFiles): boolean {
  const baselines = listCommitBaselines(bindingFiles)
  return baselines.length === 0 || baselines.some(({ key }) => bindingFiles.mem.baselines[key])
}

/** `generatedFiles` are the files that `init` writes, relative to the workspace root. */
export async function prepareBindings(workspace: Workspace, generatedFiles: string[], isRerun: boolean) {
  const { bindings } = await readBindingFiles(workspace, workspace.bindings, {})
  const preparedBindings: PreparedBinding[] = []
  for (const bindingFiles of [...bindings.values()].map(throwIfError)) {
    if (!(isRerun && wasPrepared(bindingFiles)))
      preparedBindings.push(await prepareBinding(workspace, bindingFiles, generatedFiles))
  }
  return preparedBindings
}
