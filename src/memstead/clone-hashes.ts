// Gives tree anchors the hash and state that they have in a clean clone. The engine hashes every file on disk that is
// in scope, including those that git ignores, so its result depends on whose checkout it runs in.

import { existsSync } from 'node:fs'
import { join, relative } from 'node:path'
import { findRepository } from '../git/environment.js'
import { listCheckoutFiles, listIgnoredPaths } from '../git/files.js'
import { compareText } from '../util/collections.js'
import { listFiles } from '../util/files.js'
import { compileGlob } from '../util/glob.js'
import { getRelativePath, resolveRealPath } from '../util/paths.js'
import { type Anchor, getAnchorIdentity, getAnchorPath, getTargetKey, isHashedAnchor, readAnchors } from './anchors.js'
import type { BindingScope, Source } from './binding.js'
import type { AnchorState } from './engine.js'
import { hashFile, hashTree } from './hash.js'
import { createMemsteadFileMatcher, Scope } from './scope.js'
import type { Workspace } from './workspace.js'

/** The files under `tree` that the engine hashes for `source`. All paths are from the workspace root. */
function listHashedFiles(workspace: Workspace, bindingScope: BindingScope, source: Source, tree: string): string[] {
  const scope = new Scope(workspace.root, source, bindingScope.deny_paths, createMemsteadFileMatcher(workspace))
  // `admit` also takes a plain directory name as an allow pattern, and the engine's hash does not.
  const allowMatchers = source.scope.filter(({ mode }) => mode === 'allow').map(({ path }) => compileGlob(path))
  return listFiles(join(workspace.root, tree), (name) => name === '.git')
    .map((file) => scope.fromArtifact(join(tree, file)))
    .filter(
      (path) => allowMatchers.some((isAllowed) => isAllowed(path)) && scope.findArtifactInScope(path) !== undefined,
    )
    .map((path) => scope.toArtifact(path))
    .sort(compareText)
}

/** The absolute paths of the files that a clone of `repository` has, with those of its submodules. */
async function listCloneFiles(repository: string, includesUntracked: boolean): Promise<Set<string>> {
  const trackedFiles = await listCheckoutFiles(repository, ['tracked-with-submodules'])
  const untrackedFiles = includesUntracked ? await listCheckoutFiles(repository, ['untracked']) : []
  // On macOS, git composes a name that is decomposed on disk.
  return new Set([...trackedFiles, ...untrackedFiles].map((path) => join(repository, path).normalize()))
}

/**
 * Those of `trees`, which are paths from the workspace root, that are on disk only because of files that a clone lacks.
 * A directory that git ignores itself is not among them: it is outside git, and only the disk has it.
 */
export async function listLocalOnlyTrees(
  root: string,
  bindingScope: BindingScope,
  trees: string[],
  includesUntracked = false,
) {
  const shouldIncludeUntracked =
    includesUntracked || bindingScope.sources.some((source) => source.change_detection === 'mtime')
  const listings = new Map<string, string[]>()
  const localOnlyTrees = new Set<string>()
  for (const tree of new Set(trees)) {
    const directory = resolveRealPath(join(root, tree))
    const repository = existsSync(directory) && findRepository(directory)
    if (!repository || repository === directory) continue
    const files = listings.get(repository) ?? [...(await listCloneFiles(repository, shouldIncludeUntracked))]
    listings.set(repository, files)
    // A submodule that is not checked out is listed by its own path.
    const path = directory.normalize()
    const prefix = join(directory, '/').normalize()
    if (files.some((file) => (file === path || file.startsWith(prefix)) && existsSync(file))) continue
    if ((await listIgnoredPaths(repository, [`./${getRelativePath(repository, directory)}`])).length === 0)
      localOnlyTrees.add(tree)
  }
  return localOnlyTrees
}

/** Returns a function that hashes a tree without the files that a clone lacks. Undefined if that changes nothing. */
function createTreeHasher(workspace: Workspace, includesUntracked: boolean) {
  const listings = new Map<string, Set<string>>()
  return async (bindingScope: BindingScope, source: Source, tree: string): Promise<string | undefined> => {
    const declaredDirectory = join(workspace.root, tree)
    const directory = resolveRealPath(declaredDirectory)
    const repository = findRepository(directory)
    // Only the engine can compute a code map.
    if (!repository || source.preparation === 'code-map') return undefined
    // A source that is tracked by mtime has untracked files in every run.
    const shouldIncludeUntracked = includesUntracked || source.change_detection === 'mtime'
    const key = `${repository}\0${shouldIncludeUntracked}`
    const listing = listings.get(key) ?? (await listCloneFiles(repository, shouldIncludeUntracked))
    listings.set(key, listing)

    const files = listHashedFiles(workspace, bindingScope, source, tree)
    const toRealPath = (file: string) =>
      join(directory, relative(declaredDirectory, join(workspace.root, file))).normalize()
    const cloneFiles = files.filter((file) => listing.has(toRealPath(file)))
    // If git has none of the files, the directory is outside git, or is one of `listLocalOnlyTrees`.
    if (cloneFiles.length === files.length || cloneFiles.length === 0) return undefined
    return hashTree(cloneFiles, (file) => hashFile(join(workspace.root, file)))
  }
}

/**
 * By identity, the hashes of those tree anchors among `anchors` for which the engine would hash files that a clone
 * lacks. With `includesUntracked`, an untracked file that git does not ignore counts as about to be committed.
 */
export async function readCloneHashes(
  workspace: Workspace,
  mem: string,
  anchors: Anchor[],
  includesUntracked: boolean,
) {
  const bindings = workspace.bindings.filter(({ destination_mem }) => destination_mem === mem)
  const sources = bindings.flatMap((binding) => binding.sources.map((source) => ({ binding, source })))
  const hashCloneTree = createTreeHasher(workspace, includesUntracked)
  const hashesByTree = new Map<string, string | undefined>()
  const hashes = new Map<string, string>()
  for (const anchor of anchors.filter((anchor) => anchor.grain === 'tree' && isHashedAnchor(anchor))) {
    const { binding, source } = sources.find(({ source }) => source.name === anchor.source) ?? {}
    if (!binding || !source) continue
    const tree = getAnchorPath(workspace.root, anchor, binding)
    const key = `${source.name}\0${tree}`
    if (!hashesByTree.has(key)) hashesByTree.set(key, await hashCloneTree(binding, source, tree))
    const hash = hashesByTree.get(key)
    if (hash) hashes.set(getAnchorIdentity(anchor), hash)
  }
  return hashes
}

/**
 * By `getTargetKey`, the state in a clean clone of each tree anchor of `mem` for which the engine's state may differ.
 */
export async function readCloneStates(workspace: Workspace, mem: string, includesUntracked = false) {
  const { root, bindings } = workspace
  const anchors = (await readAnchors(workspace, mem)).filter(({ grain }) => grain === 'tree')
  const hashedAnchors = anchors.filter(({ hash }) => hash)
  const hashes = await readCloneHashes(workspace, mem, hashedAnchors, includesUntracked)
  const states = new Map<string, string>()
  for (const anchor of hashedAnchors.filter((anchor) => hashes.has(getAnchorIdentity(anchor)))) {
    const mismatchState = anchor.hash_stability === 'unstable' ? 'recheck' : 'drifted'
    states.set(getTargetKey(anchor), anchor.hash === hashes.get(getAnchorIdentity(anchor)) ? 'resolves' : mismatchState)
  }
  const sources = bindings.flatMap((binding) => (binding.destination_mem === mem ? binding.sources : []))
  const bindingScope: BindingScope = { destination_mem: mem, sources, reference_mems: [], deny_paths: [] }
  const getPath = (anchor: Anchor) => getAnchorPath(root, anchor, bindingScope)
  const localOnlyTrees = await listLocalOnlyTrees(root, bindingScope, anchors.map(getPath), includesUntracked)
  for (const anchor of anchors) if (localOnlyTrees.has(getPath(anchor))) states.set(getTargetKey(anchor), 'orphaned')
  return states
}

/** The engine's `states` for the anchors of `mem`, with each tree anchor compared as in a clean clone. */
export async function correctTreeStates<State extends AnchorState>(
  workspace: Workspace,
  mem: string,
  states: State[],
  includesUntracked = false,
): Promise<State[]> {
  if (!states.some(({ grain }) => grain === 'tree')) return states
  const cloneStates = await readCloneStates(workspace, mem, includesUntracked)
  return states.map((row) => ({
    ...row,
    state: (row.grain === 'tree' && cloneStates.get(getTargetKey(row))) || row.state,
  }))
}
