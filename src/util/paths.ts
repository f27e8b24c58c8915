// Works with paths and symbolic links. Relative paths have forward slashes on every system, as in git and Memstead.

import { existsSync, readlinkSync, realpathSync } from 'node:fs'
import { basename, dirname, join, posix, relative, resolve, sep } from 'node:path'

export const getRelativePath = (from: string, to: string): string => relative(from, to).replaceAll(sep, '/')

/** The path of `directory` relative to `from`, with a trailing slash. Empty if they are the same. */
export function getPathPrefix(from: string, directory: string): string {
  const path = getRelativePath(from, directory)
  return path && `${path}/`
}

/** The path with its links resolved, which is how git and the engine name a file. */
export const resolveRealPath = (path: string): string => (existsSync(path) ? realpathSync.native(path) : path)

/** The nearest directory, from `startDirectory` upwards, for which `predicate` is true. */
export function findAncestorDirectory(
  startDirectory: string,
  predicate: (directory: string) => boolean,
): string | undefined {
  if (predicate(startDirectory)) return startDirectory
  return dirname(startDirectory) === startDirectory
    ? undefined
    : findAncestorDirectory(dirname(startDirectory), predicate)
}

/** The path itself, then each ancestor directory. */
export function listAncestors(path: string): string[] {
  const parent = posix.dirname(path)
  return parent === path ? [path] : [path, ...listAncestors(parent)]
}

export const isAtOrUnder = (path: string, directory: string): boolean =>
  path.startsWith(directory) && (path.length === directory.length || path[directory.length] === '/')

/** As `isAtOrUnder`, for the path of an anchor, where "." is the whole workspace. */
export const isInTree = (path: string, tree: string): boolean => tree === '.' || isAtOrUnder(path, tree)

const MAX_LINKS = 40

function readLink(path: string): string | undefined {
  try {
    return readlinkSync(path)
  } catch {
    return undefined
  }
}

/** Unlike `realpath`, it also resolves a link whose target was deleted. */
function followLinks(path: string, cache: Map<string, string>, linkCount = 0): string {
  if (!cache.has(path) && dirname(path) !== path && linkCount < MAX_LINKS) {
    const directory = followLinks(dirname(path), cache, linkCount)
    const resolvedPath = join(directory, basename(path))
    const target = readLink(resolvedPath)
    cache.set(path, target === undefined ? resolvedPath : followLinks(resolve(directory, target), cache, linkCount + 1))
  }
  return cache.get(path) ?? path
}

/** Returns a function that follows the links in a path. Both that path and the result are relative to `root`. */
export function createLinkResolver(root: string): (path: string) => string {
  const cache = new Map<string, string>()
  return (path) => getRelativePath(root, followLinks(resolve(root, path), cache)) || '.'
}

/** The entry file of another bundle in `dist/`. The running one may have been started through a symbolic link. */
export function getBundlePath(name: 'cache' | 'cli' | 'install'): string {
  return join(realpathSync(process.argv[1] as string), '../..', name, 'index.js')
}
