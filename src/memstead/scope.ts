// Decides which files a source covers.

import { dirname, resolve } from 'node:path'
import { catchUserError, UserError } from '../util/errors.js'
import { computeDigest } from '../util/files.js'
import { compileGlob, getLiteralPrefix, type PathMatcher } from '../util/glob.js'
import { getPathPrefix, getRelativePath, isAtOrUnder, resolveRealPath } from '../util/paths.js'
import { getArtifactPath } from './anchors.js'
import type { Source } from './binding.js'
import { scanEntityFiles } from './mems.js'
import type { Workspace } from './workspace.js'

const METADATA_DIRECTORY_PATTERN = /(?:^|\/)\.(?:memstead|memstead\.cache|git|hg|svn)\//

/** Memstead's own files, which are never a source. */
export interface MemsteadFileMatcher {
  id: string
  has: PathMatcher
}

export function createMemsteadFileMatcher({ root, mounts }: Workspace): MemsteadFileMatcher {
  const storagePaths = mounts.flatMap(({ storage }) => {
    const storagePath = storage.type === 'git-branch' ? dirname(storage.gitdir) : storage.path
    return storagePath === undefined ? [] : getRelativePath(root, resolveRealPath(resolve(root, storagePath)))
  })
  const memsteadPaths = new Set([...storagePaths, ...(storagePaths.includes('') ? scanEntityFiles(root, true) : [])])
  return {
    id: computeDigest(storagePaths.join('\0')),
    has(path) {
      for (let slashIndex = path.indexOf('/'); slashIndex !== -1; slashIndex = path.indexOf('/', slashIndex + 1)) {
        if (memsteadPaths.has(path.slice(0, slashIndex))) return true
      }
      return memsteadPaths.has(path) || METADATA_DIRECTORY_PATTERN.test(path)
    },
  }
}

/** An entry of `deny_paths` also denies every path under the text before its first wildcard. */
export function createDenyMatcher(pattern: string): PathMatcher {
  const literalPrefix = getLiteralPrefix(pattern).replace(/\/+$/, '')
  const glob = catchUserError(() => compileGlob(pattern))
  return (path) =>
    (literalPrefix !== '' && isAtOrUnder(path, literalPrefix)) || (!(glob instanceof UserError) && glob(path))
}

/** A file that may be in scope. `path` starts at the source's directory, and `artifact` at the workspace root. */
export interface CandidateFile {
  path: string
  artifact: string
  isTree: boolean
}

interface Rule {
  /** Equal for rules that reject the same files. */
  id: string
  rejects(file: CandidateFile): boolean
}

/**
 * The files that one source covers. Its methods take paths relative to the source's directory, which Memstead calls its
 * pointer.
 */
export class Scope {
  /** Equal for sources that declare the same files. */
  readonly id: string
  /** The source's directory, with symbolic links resolved. */
  readonly base: string
  /** Whether the source's directory lies outside the workspace root, as with the pointer `..`. */
  readonly isOutsideRoot: boolean
  /** The source's directory as it was declared. Artifact ids are built from this one. */
  private readonly pointer: string
  private readonly allows: string[]
  private readonly denies: string[]
  private readonly prefixByDirectory = new Map<string, string>()
  private compiledRules?: Rule[]

  constructor(
    private readonly root: string,
    { pointer, scope }: Pick<Source, 'pointer' | 'scope'>,
    private readonly denyPaths: readonly string[],
    private readonly memsteadFiles: MemsteadFileMatcher,
  ) {
    this.id = computeDigest(JSON.stringify([pointer, scope, denyPaths]))
    this.pointer = resolve(root, pointer)
    this.base = resolveRealPath(this.pointer)
    this.isOutsideRoot = getPathPrefix(root, this.pointer).startsWith('../')
    this.allows = scope.filter(({ mode }) => mode === 'allow').map(({ path }) => path)
    this.denies = scope.filter(({ mode }) => mode === 'deny').map(({ path }) => path)
  }

  /** A scope with no allow pattern covers no file, as in the engine. */
  get isEmpty(): boolean {
    return this.allows.length === 0
  }

  /** The deepest directory, with its final slash, that contains everything in scope. */
  get commonDirectory(): string {
    const literalPrefixes = this.allows.map((pattern) => getLiteralPrefix(pattern.replace(/^\.\/|\\.*/g, '')))
    let commonPrefix = literalPrefixes[0] ?? ''
    while (
      commonPrefix !== '' &&
      !(commonPrefix.endsWith('/') && literalPrefixes.every((literalPrefix) => literalPrefix.startsWith(commonPrefix)))
    ) {
      commonPrefix = commonPrefix.slice(0, -1)
    }
    return commonPrefix
  }

  /** The engine's id for a file: its path from the workspace root. */
  toArtifact(path: string): string {
    // With a pointer such as `..`, some directories lie inside the workspace root again, and their ids have no `../`.
    // So each directory's id is computed separately in that case.
    const splitIndex = this.isOutsideRoot ? path.lastIndexOf('/') + 1 : 0
    const directory = path.slice(0, splitIndex)
    let prefix = this.prefixByDirectory.get(directory)
    if (prefix === undefined) {
      prefix = getPathPrefix(this.root, resolve(this.pointer, directory))
      this.prefixByDirectory.set(directory, prefix)
    }
    return prefix + path.slice(splitIndex)
  }

  createCandidate(path: string, isTree: boolean): CandidateFile {
    return { path, artifact: this.toArtifact(path), isTree }
  }

  /**
   * The artifact id of a file that is in scope. A tree, such as a submodule, is in scope if any file in it could be.
   */
  findArtifactInScope(path: string, isTree = false): string | undefined {
    if (path.startsWith('../')) return undefined
    const file = this.createCandidate(path, isTree)
    return this.rules.some(({ rejects }) => rejects(file)) ? undefined : file.artifact
  }

  /** Returns `admit` for paths that are relative to `repositoryRoot`. */
  createArtifactResolver(repositoryRoot: string): (path: string, isTree?: boolean) => string | undefined {
    const prefix = getPathPrefix(repositoryRoot, this.base)
    if (prefix.startsWith('../')) {
      return (path, isTree) =>
        this.findArtifactInScope(getRelativePath(this.base, resolve(repositoryRoot, path)), isTree)
    }
    return (path, isTree) =>
      path.startsWith(prefix) ? this.findArtifactInScope(path.slice(prefix.length), isTree) : undefined
  }

  /** Whether an anchor's artifact, which may be a path from the pointer or from the workspace root, is in scope. */
  containsAnchor({ artifact, grain }: { artifact: string; grain: string }): boolean {
    const path = getArtifactPath(artifact)
    return [path, this.fromArtifact(path)].some(
      (candidatePath) => this.findArtifactInScope(candidatePath, grain === 'tree') !== undefined,
    )
  }

  fromArtifact(artifact: string): string {
    return getRelativePath(this.pointer, resolve(this.root, artifact))
  }

  /** A file is in scope if none of these rejects it. */
  get rules(): Rule[] {
    this.compiledRules ??= [
      createAllowRule(this.allows),
      ...this.denies.map((pattern) => createDenyRule('path', pattern, compileGlob(pattern))),
      { id: `owned ${this.memsteadFiles.id}`, rejects: ({ artifact }) => this.memsteadFiles.has(artifact) },
      ...this.denyPaths.map((pattern) => createDenyRule('artifact', pattern, createDenyMatcher(pattern))),
    ]
    return this.compiledRules
  }
}

function createAllowRule(patterns: string[]): Rule {
  const matchers = patterns.flatMap((pattern) => [compileGlob(pattern), ...createLenientMatchers(pattern)])
  return {
    id: `allow ${JSON.stringify(patterns)}`,
    rejects: ({ path, isTree }) =>
      !matchers.some((isAllowed) => isAllowed(path)) &&
      !(isTree && patterns.some((pattern) => canMatchUnder(pattern, path))),
  }
}

const createDenyRule = (field: 'path' | 'artifact', pattern: string, isMatch: PathMatcher): Rule => ({
  id: `${field} ${pattern}`,
  rejects: (file) => isMatch(file.isTree ? `${file[field]}/` : file[field]),
})

const stripLeadingDot = (pattern: string) => pattern.replace(/^\.\/(?=.)/, '')

/**
 * When the engine lists changes with git, it also accepts a plain directory name and a leading `./`. These match the
 * same.
 */
function createLenientMatchers(pattern: string): PathMatcher[] {
  const path = stripLeadingDot(pattern)
  if (getLiteralPrefix(path) !== path) return path === pattern ? [] : [compileGlob(path)]
  const directory = path.replace(/\/+$/, '')
  return directory === '' ? [] : [(filePath) => directory === '.' || isAtOrUnder(filePath, directory)]
}

function canMatchUnder(pattern: string, directory: string): boolean {
  const path = stripLeadingDot(pattern)
  const literalPrefix = getLiteralPrefix(path)
  return literalPrefix.startsWith(`${directory}/`) || (literalPrefix !== path && directory.startsWith(literalPrefix))
}
