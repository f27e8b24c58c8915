// Warns when a binding's own settings keep a change from being checked.

import { findRepository } from '../../git/environment.js'
import { type Binding, type BindingScope, isPathSource, type Source } from '../../memstead/binding.js'
import { type Review, readBaseBindingScope } from '../../review/review.js'
import { describeEmptySource } from '../../sources/baselines.js'
import { catchUserError, createDiagnostic, type Diagnostic, UserError } from '../../util/errors.js'
import { getPathPrefix } from '../../util/paths.js'
import { formatTruncatedList } from '../../util/text.js'

export function findUncheckedBindings({ workspace, changedPaths }: Review): Diagnostic[] {
  return [...changedPaths.paths.keys()].flatMap((path) => {
    const id = /^\.memstead\/projections\/(.+\/.+)\.json$/s.exec(path)?.[1]
    const binding = workspace.bindings.find((candidate) => candidate.id === id)
    if (!id || binding?.operations.verify || workspace.invalidBindings.some((brokenBinding) => brokenBinding.id === id))
      return []
    const changeDescription = binding ? `leaves ${id} with no verify block` : `removes the binding ${id}`
    return createDiagnostic('warning', `This change ${changeDescription}, so its sources were not checked.`)
  })
}

/** Files that the change edits, and also removes from the binding's scope. */
export function findDroppedFiles(review: Review, binding: Binding): Diagnostic[] {
  const listChangedFiles = (bindingScope: BindingScope) =>
    Object.values(review.changedPaths.getScopeChanges(bindingScope)).flat()
  const baseScope = readBaseBindingScope(review, binding.id)
  const baseScopePaths = baseScope && catchUserError(() => listChangedFiles(baseScope))
  if (!baseScopePaths || baseScopePaths instanceof UserError) return []
  const inScopePaths = new Set(listChangedFiles(binding))
  const droppedPaths = [...new Set(baseScopePaths)].filter((path) => !inScopePaths.has(path))
  const message = `This change edits files and takes them out of ${binding.id}, so they were not checked: ${formatTruncatedList(droppedPaths)}.`
  return droppedPaths.length > 0 ? [createDiagnostic('warning', message)] : []
}

/** Only a source in the repository under review is checked. */
async function isEmptySource({ sources, repository }: Review, binding: Binding, source: Source): Promise<boolean> {
  const scope = sources.createScope(binding, source)
  if (source.change_detection === 'mtime' || findRepository(scope.base) !== repository.root) return false
  const prefix = getPathPrefix(repository.root, scope.base)
  const getArtifact = scope.createArtifactResolver(repository.root)
  const hasArtifacts = async (directory: string) =>
    (await repository.listEntriesUnder(directory)).some(({ path, submodule }) => getArtifact(path, submodule))
  // The scope's directory may be inside a submodule, whose tree entry is an ancestor of it.
  return !(await hasArtifacts(prefix + scope.commonDirectory)) && !(await hasArtifacts(prefix))
}

/** Warns of a source whose scope matches no file. No change ever affects it, so every check would pass silently. */
export async function findEmptySources(review: Review, bindings: Binding[]): Promise<Diagnostic[]> {
  const diagnostics: Diagnostic[] = []
  for (const binding of bindings) {
    for (const source of binding.sources.filter(isPathSource)) {
      if (await isEmptySource(review, binding, source)) diagnostics.push(describeEmptySource(binding.id, source.name))
    }
  }
  return diagnostics
}
