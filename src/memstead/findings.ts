// Reads the findings that the engine's verify has stored for a binding, such as drifted anchors and uncovered files.
import * as z from 'zod/mini'
import { type Binding, getCoverageSemantics } from './binding.js'
import { computeBindingHash } from './binding-hash.js'

export const FINDINGS_DIRECTORY = '.memstead/state/findings'
export const getFindingsPath = (bindingId: string): string => `${FINDINGS_DIRECTORY}/${bindingId}.json`

const findingSchema = z.object({
  class: z.string(),
  detail: z._default(z.string(), ''),
  target: z.object({
    kind: z.string(),
    artifact: z.string(),
    entity: z.optional(z.string()),
    section: z.optional(z.string()),
  }),
})

const batchSchema = z.object({
  key: z.object({ binding_hash: z.string() }),
  recorded_at: z.string(),
  findings: z.array(findingSchema),
})

export const findingsSchema = z.object({ batches: z._default(z.array(batchSchema), []) })

export type Finding = z.infer<typeof findingSchema>
export type FindingsStore = z.infer<typeof findingsSchema>
type FindingsBatch = FindingsStore['batches'][number]

/** Each verify stores one batch. If several are equally recent, this returns the last. */
export const findNewestBatch = (batches: readonly FindingsBatch[]): FindingsBatch | undefined =>
  batches.toSorted((a, b) => Number(a.recorded_at) - Number(b.recorded_at)).at(-1)

/** Each release of the engine may hash a binding with another version. That of 0.25 is tried first. */
const PREPARATION_VERSIONS = [4, 0, 1, 2, 3, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]

function findCurrentBatch(
  { batches }: FindingsStore,
  binding: Binding,
  engineHash?: string,
): FindingsBatch | undefined {
  if (batches.length === 0) return undefined
  const findBatchByHash = (hash?: string) => findNewestBatch(batches.filter(({ key }) => key.binding_hash === hash))
  let batch = findBatchByHash(engineHash)
  for (const version of PREPARATION_VERSIONS) batch ??= findBatchByHash(computeBindingHash(binding, version))
  return batch
}

/**
 * The findings that require a sync. `engineHash` is the engine's own hash of this binding, if a verify has shown it.
 * Ours can differ, because JavaScript writes a number such as 1.0 as 1.
 */
export function listOpenFindings(
  store: FindingsStore,
  binding: Binding,
  isCoveredOrExcluded: (artifact: string) => boolean,
  engineHash?: string,
) {
  const isCurated = getCoverageSemantics(binding) === 'curated'
  return (findCurrentBatch(store, binding, engineHash)?.findings ?? []).filter(
    (finding) => finding.class !== 'uncovered' || !(isCurated || isCoveredOrExcluded(finding.target.artifact)),
  )
}

export const listUncoveredArtifacts = (findings: readonly Finding[]): string[] =>
  findings.filter((finding) => finding.class === 'uncovered').map(({ target }) => target.artifact)

/** The store without the findings that `isDropped` accepts. It keeps the fields that only the engine reads. */
export function removeFindings(bytes: Uint8Array, isDropped: (finding: Finding) => boolean): Uint8Array {
  const store: FindingsStore = JSON.parse(Buffer.from(bytes).toString())
  for (const batch of store.batches) batch.findings = batch.findings.filter((finding) => !isDropped(finding))
  return Buffer.from(JSON.stringify(store, null, 2))
}
