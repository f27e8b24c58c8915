// Parses what git prints with `-z`.

const SUBMODULE_MODE = '160000'

/** A path's content in a tree. */
export interface TreeEntry {
  path: string
  id: string
  submodule: boolean
}

/** A path that differs between two trees. A side is absent where there is no file or submodule, as for a link. */
export interface Difference {
  path: string
  submodule: boolean
  /** git's letter: `A`dded, `D`eleted, `M`odified, or changed in `T`ype. */
  status: string
  from?: TreeEntry
  to?: TreeEntry
  /** Each side as `git update-index --index-info` takes it, links and absent files included. */
  entries: { from: string; to: string }
}

/** Undefined for a symbolic link, which the engine does not list. */
function createTreeEntry(path: string, mode: string, id: string): TreeEntry | undefined {
  const isSubmodule = mode.startsWith(SUBMODULE_MODE)
  return isSubmodule || mode.startsWith('100') ? { path, id, submodule: isSubmodule } : undefined
}

export function parseTreeRecord(record: string): TreeEntry | undefined {
  const tabIndex = record.indexOf('\t')
  return createTreeEntry(
    record.slice(tabIndex + 1),
    record,
    record.slice(record.lastIndexOf(' ', tabIndex) + 1, tabIndex),
  )
}

/** Raw diffs, by the commit id that precedes each. A diff with no such heading is under ''. */
export function parseDiffs(records: readonly string[]): Map<string, Difference[]> {
  let currentDiff: Difference[] = []
  const diffs = new Map([['', currentDiff]])
  for (let index = 0; index < records.length; index++) {
    const record = records[index] as string
    if (record.startsWith(':')) {
      const [fromMode = '', toMode = '', fromId = '', toId = '', status = ''] = record.slice(1).split(' ')
      const path = records[++index] as string
      const isSubmodule = fromMode === SUBMODULE_MODE || toMode === SUBMODULE_MODE
      const from = createTreeEntry(path, fromMode, fromId)
      const to = createTreeEntry(path, toMode, toId)
      const entries = { from: `${fromMode} ${fromId}\t${path}`, to: `${toMode} ${toId}\t${path}` }
      currentDiff.push({ path, submodule: isSubmodule, status, from, to, entries })
    } else {
      currentDiff = []
      diffs.set(record, currentDiff)
    }
  }
  return diffs
}

export const parseDiff = (records: readonly string[]): Difference[] => parseDiffs(records).get('') ?? []
