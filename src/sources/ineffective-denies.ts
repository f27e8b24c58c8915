// Finds deny patterns that leave the files they name in scope, from where an agent would get them. Such a pattern is an
// error, and is not corrected silently, because the engine reads the same pattern and must find the same files.

import { existsSync } from 'node:fs'
import { join, posix } from 'node:path'
import { findRepository } from '../git/environment.js'
import { listCheckoutFiles, listIgnoredPaths } from '../git/files.js'
import { type Binding, getBindingFilePath, isPathSource, type Source } from '../memstead/binding.js'
import { createDenyMatcher, type Scope } from '../memstead/scope.js'
import { catchUserError, UserError } from '../util/errors.js'
import { isDirectory } from '../util/files.js'
import { compileGlob, getLiteralPrefix, type PathMatcher } from '../util/glob.js'
import { listCandidateFiles } from './mtime-tracker.js'
import type { Sources } from './sources.js'

/** What the patterns of one field of a binding are matched against. */
interface DenyTarget {
  /** Where the patterns start. */
  directory: string
  allPaths: string[]
  pathsInScope: string[]
  compile(pattern: string): PathMatcher
  /**
   * Converts a pattern that starts at the wrong directory: a source's pointer for the workspace root, or vice versa.
   */
  rebase(pattern: string): string[]
}

/** An escape sequence, which stays, or whitespace at either end of a pattern or after a comma in braces. */
const EXTRA_WHITESPACE = /(\\.)|^\s+|\s+$|(?<=(?<!\\)\{[^}]*,)\s+/gs
const ABSOLUTE_PATH = /^\s*([a-z]:)?[/\\]/i

/** `pattern` as a normalized relative path: as it is, with backslashes as separators, and with literal brackets. */
function listNormalizedForms(pattern: string): string[] {
  const trimmedPattern = pattern.replace(EXTRA_WHITESPACE, '$1')
  return [trimmedPattern, trimmedPattern.replaceAll('\\', '/'), trimmedPattern.replace(/[[\]]/g, '\\$&')]
    .map((form) => posix.normalize(form).replace(/^\.?\/|^\.$/, ''))
    .filter(Boolean)
}

/** An absolute path may be from another machine, so any of its directories may be the workspace root. */
function listSuffixes(path: string): string[] {
  const segments = path.split('/')
  return segments.map((_, index) => segments.slice(index).join('/')).filter((suffix) => getLiteralPrefix(suffix) !== '')
}

/** Whether `pattern` names one path that exists in `directory`, or that git ignores, so that a fresh clone lacks it. */
async function isKnownPath(pattern: string, directory: string): Promise<boolean> {
  const path = pattern.replace(/\/\**$/, '')
  if (getLiteralPrefix(path) !== path) return false
  if (existsSync(join(directory, path))) return true
  // A rule such as `/build/` matches a missing `build` only as the parent of another path.
  return findRepository(directory) !== undefined && (await listIgnoredPaths(directory, [`${path}/_`])).length > 0
}

/** What a `pattern` that matches no file may have meant if it starts at the wrong directory, most likely first. */
function listRelocatedForms(pattern: string, { rebase }: DenyTarget): string[] {
  const normalizedForms = listNormalizedForms(pattern)
  const rebasedPatterns = ABSOLUTE_PATH.test(pattern)
    ? normalizedForms.flatMap(listSuffixes)
    : normalizedForms.flatMap(rebase)
  // As in .gitignore, only a name with no inner slash may mean any depth: `vendor/**` does not name `src/vendor/`.
  const recursivePatterns = normalizedForms.filter((form) => !/\/./.test(form)).map((name) => `**/${name}`)
  return [...rebasedPatterns, ...recursivePatterns]
}

/** If `pattern` misses a file in scope only by case: `pattern` with that file's segments, and in lower case. */
function listRecasedForms(pattern: string, { compile, pathsInScope }: DenyTarget): string[] {
  const matcher = catchUserError(() => compile(pattern.toLowerCase()))
  const path = matcher instanceof UserError ? undefined : pathsInScope.find((path) => matcher(path.toLowerCase()))
  if (path === undefined) return []
  const segmentsByLowerCase = new Map(path.split('/').map((segment) => [segment.toLowerCase(), segment]))
  return [
    pattern.replace(/[^/]+/g, (segment) => segmentsByLowerCase.get(segment.toLowerCase()) ?? segment),
    pattern.toLowerCase(),
  ]
}

/** What `pattern` may have meant, most likely first. */
async function listCorrections(pattern: string, target: DenyTarget): Promise<string[]> {
  const normalizedForms = listNormalizedForms(pattern)
  // A pattern that matches some files may still have a misspelt alternative, as in `{keys, customers}/**`.
  if (target.allPaths.some(target.compile(pattern))) return normalizedForms
  const [normalizedPattern] = normalizedForms
  if (!normalizedPattern) return []
  const isKnown = await isKnownPath(normalizedPattern, target.directory)
  const relocatedForms = isKnown ? [] : listRelocatedForms(pattern, target)
  return [...normalizedForms, ...listRecasedForms(normalizedPattern, target), ...relocatedForms].flatMap((glob) => [
    glob,
    posix.join(glob, '**'),
  ])
}

/** A correction keeps one of the words of `pattern`, so only a path with such a word needs the slower glob tests. */
function filterRelatedPaths(pattern: string, paths: string[]): string[] {
  const words = pattern.match(/[\p{L}\p{N}]+/gu) ?? []
  const wordPattern = new RegExp(words.join('|'), 'i')
  return paths.filter((path) => wordPattern.test(path))
}

async function assertEffectiveDeny(location: string, pattern: string, fullTarget: DenyTarget): Promise<void> {
  const target = { ...fullTarget, pathsInScope: filterRelatedPaths(pattern, fullTarget.pathsInScope) }
  if (target.pathsInScope.length === 0) return
  const corrections = new Set(await listCorrections(pattern, target))
  corrections.delete(pattern)
  for (const correction of corrections) {
    const matcher = catchUserError(() => compileGlob(correction))
    const path = matcher instanceof UserError ? undefined : target.pathsInScope.find(matcher)
    if (path === undefined) continue
    throw new UserError(
      `${location}: the pattern ${JSON.stringify(pattern)} does not deny ${path}.`,
      `Write ${JSON.stringify(correction)}. If that file belongs in scope, remove the pattern.`,
    )
  }
}

/** The files under a source's pointer, as paths from there. */
function listCandidates(source: Source, { base }: Scope): Promise<string[]> {
  const isInGit = source.change_detection !== 'mtime' && findRepository(base) !== undefined
  return isInGit ? listCheckoutFiles(base, ['tracked-with-submodules']) : listCandidateFiles(base)
}

async function readSourcePaths(sources: Sources, binding: Binding, source: Source) {
  const scope = sources.createScope(binding, source)
  const allPaths = scope.isEmpty || !isDirectory(scope.base) ? [] : await listCandidates(source, scope)
  return {
    source,
    scope,
    allPaths,
    pathsInScope: allPaths.filter((path) => scope.findArtifactInScope(path) !== undefined),
  }
}

/**
 * Throws a `UserError` for the first deny pattern of `binding` that has a correction which matches a file in scope. It
 * lists every file, so the idle run does not call it.
 */
export async function assertEffectiveDenies(sources: Sources, binding: Binding): Promise<void> {
  const file = getBindingFilePath(binding.id)
  const listings = await Promise.all(
    binding.sources.filter(isPathSource).map((source) => readSourcePaths(sources, binding, source)),
  )
  for (const { source, scope, ...paths } of listings) {
    const target = {
      ...paths,
      directory: scope.base,
      compile: compileGlob,
      rebase: (pattern: string) => [scope.fromArtifact(pattern)],
    }
    for (const { path } of source.scope.filter(({ mode }) => mode === 'deny')) {
      await assertEffectiveDeny(`${file}: source "${source.name}"`, path, target)
    }
  }
  const target: DenyTarget = {
    directory: sources.workspace.root,
    allPaths: listings.flatMap(({ scope, allPaths }) => allPaths.map((path) => scope.toArtifact(path))),
    pathsInScope: listings.flatMap(({ scope, pathsInScope }) => pathsInScope.map((path) => scope.toArtifact(path))),
    compile: createDenyMatcher,
    rebase: (pattern) => listings.map(({ scope }) => scope.toArtifact(pattern)),
  }
  for (const pattern of binding.deny_paths) await assertEffectiveDeny(`${file}: deny_paths`, pattern, target)
}
