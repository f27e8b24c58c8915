// Selects a scope's files from a commit. A hundred scopes may cover nearly the same 50,000 files, so all that does not
// depend on one scope is computed once and shared.

import { createHash } from 'node:crypto'
import type { Difference, TreeEntry } from '../git/output.js'
import type { Repository } from '../git/repository.js'
import type { CandidateFile, Scope } from '../memstead/scope.js'
import { compareText } from '../util/collections.js'
import { UserError } from '../util/errors.js'

/** Consecutive entries of a listing, from `start` up to but not including `end`. */
type IndexRange = [start: number, end: number]

/** The files of one scope. */
export interface ScopedFiles {
  listArtifacts(options?: { withSubmodules: boolean }): string[]
  /** A digest of their paths and contents, before `revertedDifferences`, which must all be in scope. */
  computeDigest(revertedDifferences?: Difference[]): string
}

const ADMITTED = 1
const REJECTED = 2

/** What an entry adds to a digest. Saved state holds such digests, so this must not change. */
const formatRecord = ({ id, path }: TreeEntry) => `\0${id}${path}`

/** A commit's files under one directory, in git's order. */
class Listing {
  private readonly files: CandidateFile[]
  /** The records of all entries, and where each one starts. */
  private readonly records: Buffer
  private readonly offsets = [0]
  /**
   * For each rule, its result for each entry, or 0 if not evaluated. Scopes mostly have the same rules, such as
   * the one that denies node_modules. Only the last scope's rules are kept, to limit the memory used.
   */
  private ruleResults = new Map<string, Uint8Array>()

  constructor(
    private readonly entries: TreeEntry[],
    toCandidate: (entry: TreeEntry) => CandidateFile,
  ) {
    this.files = entries.map(toCandidate)
    this.records = Buffer.from(entries.map(formatRecord).join(''))
    for (let offset = 0; offset !== -1; ) {
      offset = this.records.indexOf(0, offset + 1)
      this.offsets.push(offset === -1 ? this.records.length : offset)
    }
  }

  select(scope: Scope): ScopedFiles {
    const { files } = this
    const rules = scope.rules.map((rule) => ({
      ...rule,
      ruleResults: this.ruleResults.get(rule.id) ?? new Uint8Array(files.length),
    }))
    this.ruleResults = new Map(rules.map(({ id, ruleResults }) => [id, ruleResults]))

    let ranges: IndexRange[] = [[0, files.length]]
    for (const { rejects, ruleResults } of rules) {
      const admittedRanges: IndexRange[] = []
      for (let [start, end] of ranges) {
        for (let index = start; index < end; index++) {
          ruleResults[index] ||= rejects(files[index] as CandidateFile) ? REJECTED : ADMITTED
          if (ruleResults[index] === ADMITTED) continue
          if (start < index) admittedRanges.push([start, index])
          start = index + 1
        }
        if (start < end) admittedRanges.push([start, end])
      }
      ranges = admittedRanges
    }
    return {
      listArtifacts: (options) => this.listArtifacts(ranges, options?.withSubmodules),
      computeDigest: (revertedDifferences = []) => this.computeDigest(ranges, revertedDifferences),
    }
  }

  private listArtifacts(ranges: IndexRange[], withSubmodules = false): string[] {
    const artifacts: string[] = []
    for (const [start, end] of ranges) {
      for (let index = start; index < end; index++) {
        const { artifact, isTree } = this.files[index] as CandidateFile
        if (withSubmodules || !isTree) artifacts.push(artifact)
      }
    }
    return artifacts
  }

  private computeDigest(ranges: IndexRange[], revertedDifferences: Difference[]): string {
    const chunks: Buffer[] = []
    const appendRange = (start: number, end: number) =>
      chunks.push(this.records.subarray(this.offsets[start], this.offsets[end]))
    const appendOldRecord = ({ from }: Difference) => from && chunks.push(Buffer.from(formatRecord(from)))
    // In reverse order, so that the next one is always at the end.
    const pendingDifferences = revertedDifferences.toSorted((a, b) => compareText(b.path, a.path))
    for (let [start, end] of ranges) {
      for (let nextDifference = pendingDifferences.at(-1); nextDifference; nextDifference = pendingDifferences.at(-1)) {
        const index = this.findLowerBound(nextDifference.path, start, end)
        if (index === end) break
        appendRange(start, index)
        appendOldRecord(pendingDifferences.pop() as Difference)
        start = this.entries[index]?.path === nextDifference.path ? index + 1 : index
      }
      appendRange(start, end)
    }
    for (const difference of pendingDifferences.reverse()) appendOldRecord(difference)

    const hash = createHash('sha256')
    // A record starts with a separator, which the first one does not need.
    chunks
      .filter(({ length }) => length > 0)
      .forEach((chunk, index) => void hash.update(index ? chunk : chunk.subarray(1)))
    return hash.digest('hex').slice(0, 20)
  }

  /** The index of the first entry from `start` whose path is not before `path`, or `end` if there is none. */
  private findLowerBound(path: string, start: number, end: number): number {
    if (start === end) return start
    const middle = (start + end) >> 1
    return compareText((this.entries[middle] as TreeEntry).path, path) < 0
      ? this.findLowerBound(path, middle + 1, end)
      : this.findLowerBound(path, start, middle)
  }
}

async function readListing(repository: Repository, scope: Scope, prefix: string): Promise<Listing> {
  let entries = await repository.listEntriesUnder(prefix + scope.commonDirectory)
  // The scope's directory may lie in a submodule, whose entry is further up.
  if (entries.length === 0) entries = await repository.listEntriesUnder(prefix)
  if (entries.length === 0 && prefix !== '') {
    throw new UserError(
      `git tracks nothing in ${scope.base}.`,
      'Commit it, check it out (submodules: recursive), or give the source "change_detection": "mtime".',
    )
  }
  return new Listing(entries, ({ path, submodule }) => scope.createCandidate(path.slice(prefix.length), submodule))
}

const listingCache = new WeakMap<Repository, Map<string, Promise<Listing>>>()

/**
 * The listing of the directory that contains a scope. `prefix` is the path from the repository's root to the pointer.
 */
export function openListing(repository: Repository, scope: Scope, prefix: string): Promise<Listing> {
  const listingsByKey = listingCache.get(repository) ?? new Map<string, Promise<Listing>>()
  // Two pointers that reach one directory through different links give its files different artifact ids.
  const key = [prefix, scope.commonDirectory, scope.toArtifact('')].join('\0')
  const listing = listingsByKey.get(key) ?? readListing(repository, scope, prefix)
  listingCache.set(repository, listingsByKey.set(key, listing))
  return listing
}
