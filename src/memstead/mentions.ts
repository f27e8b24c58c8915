// Finds the entities whose text names a file that was deleted or renamed.

import { posix } from 'node:path'
import { appendToGroup } from '../util/collections.js'
import { listAncestors } from '../util/paths.js'

const NAME_SEPARATOR = /[\s`'"()[\]<>{},;:#|*]+/

/** `src/a/b.ts`, `a/b.ts` and `b.ts`. */
const listPathSuffixes = (path: string) => path.split('/').map((_, index, segments) => segments.slice(index).join('/'))

/**
 * Returns a function that lists the entities that name a path. A name such as `index.ts` is skipped if it also matches
 * one of `existingPaths` or their directories.
 */
export function indexMentions(
  entities: Map<string, string>,
  existingPaths: string[],
): (deletedPath: string) => string[] {
  const entityIdsByName = new Map<string, string[]>()
  for (const [id, text] of entities) {
    const names = text.split(NAME_SEPARATOR).map((token) => token.replace(/^\.\/|[.?!]{1,3}$/g, ''))
    for (const name of new Set(names)) appendToGroup(entityIdsByName, name, id)
  }
  const existingSuffixes = new Set([...new Set(existingPaths.flatMap(listAncestors))].flatMap(listPathSuffixes))
  const findMentioningEntities = (name: string) =>
    NAME_SEPARATOR.test(name)
      ? [...entities].flatMap(([id, text]) => (text.includes(name) ? id : []))
      : (entityIdsByName.get(name) ?? [])
  return (deletedPath) => {
    const listUnambiguousSuffixes = (paths: string[]) =>
      paths.flatMap(listPathSuffixes).filter((name) => !existingSuffixes.has(name))
    // Without a slash, a directory's name is just a word.
    const directoryNames = listUnambiguousSuffixes(listAncestors(posix.dirname(deletedPath))).flatMap((directory) => [
      `${directory}/`,
      ...(directory.includes('/') ? [directory] : []),
    ])
    return [...new Set([...listUnambiguousSuffixes([deletedPath]), ...directoryNames].flatMap(findMentioningEntities))]
  }
}
