// Compares a binding's sources with their baselines, which are their versions at the last sync and the last verify.
// Contents are compared, so a commit that changes nothing in scope does not count as a change.

import { type Changes, createEmptyChanges } from '../git/changes.js'
import type { Repository } from '../git/repository.js'
import { type Binding, getBindingFilePath, isPathSource } from '../memstead/binding.js'
import type { Mem } from '../memstead/mems.js'
import { sortUniqueStrings } from '../util/collections.js'
import { createDiagnostic, type Diagnostic, toUserError, UserError } from '../util/errors.js'
import { computeDigest } from '../util/files.js'
import type { TrackedSource } from './sources.js'
import { type SourceDigest, type SourceDigests, UNKNOWN_DIGEST } from './tracker.js'

export type BaselineKind = 'synced' | 'verified'

export interface BindingSources {
  binding: Binding
  mem: Mem
  sources: TrackedSource[]
}

/** How one source compares with one of its baselines. */
export interface SourceStatus {
  source: TrackedSource
  token?: string
  status: 'current' | 'moved' | 'missing'
  baselineDigest?: SourceDigest
}

export interface BaselineComparison extends Record<BaselineKind, SourceStatus[] | UserError> {
  sourcesDigest: string
  /** The digests that were used, to cache for the next comparison. */
  digests: SourceDigests
  diagnostics: Diagnostic[]
}

const EMPTY_DIGEST = computeDigest('')
const INTERNAL_BASELINE_TOKEN = 'own'
/** The prefix of a baseline that is a digest of a mem's entities. */
export const CONTENT_TOKEN_PREFIX = 'content-'
export const getDigestKey = (source: TrackedSource, token = INTERNAL_BASELINE_TOKEN): string => `${source.id} ${token}`

export const getBaselineKey = (bindingId: string, sourceName: string, kind: BaselineKind): string =>
  `${bindingId}/${sourceName}#${kind}`

function getBaselineToken(
  { binding, mem }: BindingSources,
  source: TrackedSource,
  kind: BaselineKind,
): string | undefined {
  if (source.ownBaseline) return kind === 'synced' ? INTERNAL_BASELINE_TOKEN : undefined
  return mem.baselines[getBaselineKey(binding.id, source.name, kind)]
}

/** The digest that a run wrote into the mem's config, for a source for which the engine keeps no baseline. */
function readCommittedDigest({ binding, mem }: BindingSources, source: TrackedSource): string | undefined {
  const token = source.ownBaseline && mem.baselines[getBaselineKey(binding.id, source.name, 'synced')]
  return token?.startsWith(CONTENT_TOKEN_PREFIX) ? token.slice(CONTENT_TOKEN_PREFIX.length) : undefined
}

/**
 * The baseline of a source mem for which no run has written a digest yet. It is the mem's current content, unless git
 * shows a change to its entities since the binding's last sync.
 */
async function inferMemBaseline(bindingSources: BindingSources, source: TrackedSource): Promise<SourceDigest> {
  for (const sibling of bindingSources.sources) {
    const commit = sibling.scope && getBaselineToken(bindingSources, sibling, 'synced')
    if (commit && sibling.repository && (await source.hasChangedSince?.(sibling.repository, commit)))
      return { digest: commit }
  }
  return source.getCurrentDigest()
}

const getBaselineKinds = ({ operations }: Binding): BaselineKind[] =>
  operations.verify ? ['synced', 'verified'] : ['synced']

/** Queries each repository for all of its unknown baselines at once, so that git is started only a few times. */
export async function fetchBaselines(bindings: [BindingSources, cachedDigests: SourceDigests][]): Promise<void> {
  const commitsByRepository = new Map<Repository, string[]>()
  for (const [bindingSources, cachedDigests] of bindings) {
    for (const source of bindingSources.sources) {
      if (!source.repository || source.silent) continue
      const tokens = getBaselineKinds(bindingSources.binding).flatMap(
        (kind) => getBaselineToken(bindingSources, source, kind) ?? [],
      )
      const commits = commitsByRepository.get(source.repository) ?? []
      commits.push(...tokens.filter((token) => !cachedDigests[getDigestKey(source, token)]))
      commitsByRepository.set(source.repository, commits)
    }
  }
  await Promise.all([...commitsByRepository].map(([repository, commits]) => repository.compareBaselines(commits)))
}

/** `cachedDigests` holds digests from earlier comparisons. */
export async function compareWithBaselines(
  bindingSources: BindingSources,
  cachedDigests: SourceDigests,
): Promise<BaselineComparison> {
  const { binding } = bindingSources
  const digests: SourceDigests = {}
  async function getOrComputeDigest(key: string, computeSourceDigest: () => Promise<SourceDigest>) {
    digests[key] ??= cachedDigests[key] ?? (await computeSourceDigest())
    return digests[key]
  }
  const monitoredSources = bindingSources.sources.filter(({ silent }) => !silent)
  const currentDigests = await Promise.all(
    monitoredSources.map((source) =>
      source.token
        ? getOrComputeDigest(getDigestKey(source, source.token), source.getCurrentDigest)
        : source.getCurrentDigest(),
    ),
  )
  const compareSources = (kind: BaselineKind) =>
    Promise.all(
      monitoredSources.map(async (source, index): Promise<SourceStatus> => {
        const token = getBaselineToken(bindingSources, source, kind)
        if (token === undefined) return { source, status: 'missing' }
        const committedDigest = readCommittedDigest(bindingSources, source)
        const storedDigest = await getOrComputeDigest(getDigestKey(source, token), async () => {
          if (committedDigest) return { digest: committedDigest }
          return source.ownBaseline ? inferMemBaseline(bindingSources, source) : source.getBaselineDigest(token)
        })
        // A committed digest takes precedence. The state's digest is a fallback while the mem's config has none.
        const baselineDigest = committedDigest ? { digest: committedDigest } : storedDigest
        const isCurrent = baselineDigest.digest === (currentDigests[index] as SourceDigest).digest
        return { source, token, baselineDigest, status: isCurrent ? 'current' : 'moved' }
      }),
    ).catch(toUserError)
  const syncedStatuses = await compareSources('synced')
  const verifiedStatuses = getBaselineKinds(binding).includes('verified') ? await compareSources('verified') : []

  const emptySourceWarnings = binding.sources
    .filter((source) => isPathSource(source) && source.change_detection !== 'none')
    .filter(
      ({ name }) =>
        (currentDigests[monitoredSources.findIndex((source) => source.name === name)]?.digest ?? EMPTY_DIGEST) ===
        EMPTY_DIGEST,
    )
    .map(({ name }) => describeEmptySource(binding.id, name))
  const newlyLostStatuses = (syncedStatuses instanceof UserError ? [] : syncedStatuses).filter(
    ({ source, token, baselineDigest }) =>
      baselineDigest?.digest === UNKNOWN_DIGEST && !cachedDigests[getDigestKey(source, token)],
  )
  return {
    synced: syncedStatuses,
    verified: verifiedStatuses,
    digests,
    sourcesDigest: computeDigest(currentDigests.map(({ digest }) => digest).join()),
    diagnostics: [
      ...emptySourceWarnings,
      ...newlyLostStatuses.map((status) => describeLostBaseline(binding.id, status)),
    ],
  }
}

export function describeEmptySource(bindingId: string, sourceName: string): Diagnostic {
  const fix = 'Its scope needs an "allow" pattern, written from the pointer.'
  return createDiagnostic('warning', `${getBindingFilePath(bindingId)}: source "${sourceName}" covers no file. ${fix}`)
}

export function describeLostBaseline(bindingId: string, { source, token }: SourceStatus): Diagnostic {
  const cause = source.repository
    ? `its baseline ${token} is no longer on the remote, as after a force-push or a squash merge`
    : 'the content at its mtime baseline is not on record'
  const effect = 'Everything in scope counts as changed until a sync advances.'
  return createDiagnostic('warning', `${bindingId}, source "${source.name}": ${cause}. ${effect}`)
}

/**
 * The files in scope that changed since the baselines, except for `disposedPaths`, which a sync has already
 * processed. Also fetches each baseline commit, because the engine needs it too.
 */
export async function listChanges(statuses: SourceStatus[], disposedPaths: ReadonlySet<string> = new Set()) {
  const changeSets: Changes[] = []
  const lostStatuses: SourceStatus[] = []
  for (const sourceStatus of statuses) {
    const { source, token, baselineDigest, status } = sourceStatus
    if (token === undefined || !baselineDigest) continue
    changeSets.push(await source.listChangesSince(token, baselineDigest))
    if (status !== 'moved' || !source.repository) continue
    if (
      baselineDigest.digest === UNKNOWN_DIGEST ||
      (await source.repository.compareBaselines([token])).get(token) === 'gone'
    )
      lostStatuses.push(sourceStatus)
  }
  const changes = createEmptyChanges()
  for (const changeKind of ['added', 'modified', 'deleted'] as const) {
    changes[changeKind] = sortUniqueStrings(
      changeSets.flatMap((changeSet) => changeSet[changeKind]).filter((path) => !disposedPaths.has(path)),
    )
  }
  return { changes, lostSources: lostStatuses }
}

export async function listSourceFiles({ sources }: BindingSources): Promise<string[]> {
  const fileLists = await Promise.all(sources.map((source) => source.listFiles()))
  // One source's list is sorted already, and sorting a large one again is slow.
  return fileLists.length > 1 ? sortUniqueStrings(fileLists.flat()) : (fileLists[0] ?? [])
}
